"""The main paths, in a real Firefox."""

from magicnumbers import load_deck


def test_a_card_is_written_mended_and_saved(firefox, workshop, harbour):
    firefox.goto(workshop.url)
    firefox.click("Write a card")
    firefox.fill("Title", "Hat Trick")
    firefox.fill("Rules text", "Drw a card.")
    firefox.click("Draw a card.")
    firefox.wait_for("The game understands this")
    firefox.click("Save")
    firefox.wait_for("Hat Trick", within=".gallery a")
    assert load_deck(harbour).cards[-1].text == "Draw a card."

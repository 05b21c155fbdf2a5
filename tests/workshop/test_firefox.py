"""The main paths, in a real Firefox."""

import base64

from magicnumbers import load_deck
from magicnumbers.api.pictures import focuses
from tests.workshop.test_pictures import flag


def test_a_game_is_made_reviewed_printed_and_played(firefox, start_workshop, tmp_path):
    firefox.goto(start_workshop(None).url)
    firefox.fill("Its name", "Plot")
    firefox.click("Start the deck")
    firefox.click("Give it rules")
    firefox.fill("A new rule", "Each player starts with 4 seeds.")
    firefox.click("Add the rule")
    firefox.wait_for("4 seeds", within=".rules")

    firefox.click("Cards")
    firefox.click("Write a card")
    firefox.fill("Title", "Sunflower")
    firefox.fill("Copies", "12")
    firefox.fill("Rules text", "Gian 2 seeds")
    firefox.click("Gain 2 seeds", among=".ideas button")
    firefox.click("full stop", among='[aria-disabled="false"]')
    (picture := tmp_path / "flag.png").write_bytes(base64.b64decode(flag()))
    firefox.choose_file("Choose a picture", picture)
    firefox.click("The part of the picture to keep", among=".crop")
    firefox.reload()
    assert firefox.value("Rules text") == "Gain 2 seeds. "
    firefox.click("Save")
    firefox.wait_for("Sunflower", within=".gallery a")

    firefox.click("Import")
    firefox.fill("Paste the cards", "Title,Type,Text\nWeed,Thing,Draw it.")
    firefox.click("Read the cards")
    firefox.click("Add 1 card")
    firefox.click("Reject")
    firefox.wait_for("Nothing is waiting.")
    firefox.click("Undo removing “Weed”")
    firefox.wait_for("Undid removing")

    firefox.click("Print")
    firefox.click("PDF of all cards")
    assert firefox.downloaded("plot.pdf").startswith(b"%PDF")

    firefox.click("Play")
    firefox.click("Deal")
    firefox.wait_for("Sunflower", within=".hand button")
    deck = load_deck(tmp_path / "plot.yaml")
    assert [card.title for card in deck.cards] == ["Sunflower", "Weed"]
    assert (deck.cards[0].text, bool(focuses(deck)[0])) == ("Gain 2 seeds.", True)


def test_a_card_is_played_and_the_game_is_found_after_a_reload(firefox, workshop):
    firefox.goto(workshop.url + "#play")
    firefox.click("Deal")
    firefox.click("Pass")
    firefox.wait_for("It is your turn.")
    firefox.reload()
    firefox.click("Play Two Tugs")
    firefox.wait_for("Player plays Two Tugs", within=".story")

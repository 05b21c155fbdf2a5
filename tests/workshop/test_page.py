"""The page in a real browser."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from magicnumbers.api.exporting import FORMATS
from magicnumbers.base.bundled import DECKS
from tests.browsers import button
from tests.helpers import cli, write
from tests.workshop.pages import tab, tiles

DUEL = """
    game: dvorak
    cards:
      - {title: Medal, type: Thing, text: Gain 1 point., copies: 8}
      - {title: Checkmate, type: Action, text: You win the game., copies: 8}
    """


def downloaded(page, name, folder):
    with page.expect_download(timeout=60_000) as download:
        button(page, name).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def choose(page, control):
    """Makes a move, and waits for the bots to answer it."""
    with page.expect_response("**/move"):
        control.click()
    expect(page.locator("[aria-busy]")).to_have_count(0)


def tab_to(page, control):
    for _ in range(40):
        if control.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {control}")


def test_write_a_card_mend_it_save_it_play_it_and_print_it(visit, harbour, tmp_path):
    before, page = harbour.read_text(), visit(harbour)
    page.get_by_role("link", name="Write a card").click()
    page.get_by_label("Title").fill("Hat Trick")
    page.get_by_label("Rules text").fill("Gain three piont.")
    expect(page.get_by_text("Worth 3, from “Hat Trick” in its title.")).to_be_visible()
    expect(page.locator("mark")).to_have_text("piont")

    page.get_by_role("button", name=re.compile(r"Gain three points?\.")).first.click()
    expect(page.locator(".steps")).to_contain_text("3 points")
    button(page, "Save").click()
    expect(tiles(page)).to_have_count(4)
    assert harbour.read_text().startswith(before)
    assert "Gain three point" in harbour.read_text()

    page.get_by_role("link", name="Hat Trick").click()
    button(page, "Try it").click()
    choose(page, button(page, "Play Hat Trick"))
    expect(page.locator(".story ol")).to_contain_text("Player gains 3 points")
    playtest = downloaded(page, "Save as a playtest", tmp_path)
    assert "Player plays Hat Trick" in playtest.read_text()
    assert cli("playtest", playtest).exit_code == 0

    tab(page, "Print & export")
    with pypdfium2.PdfDocument(downloaded(page, "PDF of all cards", tmp_path)) as pdf:
        assert any("Hat Trick" in sheet.get_textpage().get_text_range() for sheet in pdf)
    expect(page.get_by_role("button", name="Export:")).to_have_count(len(FORMATS))
    assert "Hat Trick" in downloaded(page, "Export: Spreadsheet", tmp_path).read_text("utf-8")


def test_a_card_changed_in_the_file_while_it_is_being_edited(visit, harbour):
    page = visit(harbour)
    page.get_by_role("link", name="Force Nine").click()
    harbour.write_text(harbour.read_text().replace("Destroy a Ship.", "Steal a Ship."))
    expect(page.get_by_label("Rules text")).to_have_value("Steal a Ship.")

    page.get_by_label("Flavour").fill("Batten down.")
    harbour.write_text(theirs := harbour.read_text().replace("Steal a Ship.", "Draw a card."))
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Rules text: Draw a card.")
    expect(page.get_by_role("alert")).to_be_focused()
    assert harbour.read_text() == theirs

    button(page, "Put my changes on top").click()
    button(page, "Save").click()
    expect(tiles(page)).to_have_count(3)
    assert harbour.read_text() == theirs + "    flavor: Batten down.\n"


def test_the_keyboard_alone_finds_edits_saves_and_plays_a_card(visit, harbour):
    page = visit(harbour)
    page.keyboard.type("/ship th")
    expect(tiles(page)).to_have_count(2)
    tab_to(page, tiles(page).first)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Title")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Rules text")).to_be_focused()
    page.keyboard.type("Drw a card.")
    expect(button(page, "Draw a card.")).to_be_visible()
    tab_to(page, button(page, "Draw a card."))
    page.keyboard.press("Enter")
    page.keyboard.press("Control+s")
    expect(page.get_by_role("link", name="Three Masts")).to_be_focused()
    assert "Draw a card." in harbour.read_text()

    page.keyboard.press("Enter")
    tab_to(page, button(page, "Try it"))
    page.keyboard.press("Enter")
    expect(page.locator(".prompt h2")).to_be_focused()
    tab_to(page, page.locator('.hand [tabindex="0"]'))
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".story ol")).to_contain_text("Player plays")
    expect(page.locator(".prompt h2")).to_be_focused()


def test_a_card_that_is_not_understood_is_kept_as_a_draft_and_can_be_removed(visit, harbour):
    before, page = harbour.read_text(), visit(harbour)
    page.get_by_role("link", name="Write a card").click()
    page.get_by_label("Title").fill("Six Oars")
    page.get_by_label("Rules text").fill("Draw it.")
    tab(page, "Cards")
    page.get_by_role("link", name="Go back to it").click()
    button(page, "Save").click()
    button(page.get_by_role("dialog"), "Save").click()
    expect(tiles(page).last).to_contain_text("Draft")
    assert "draft: true" in harbour.read_text()

    tiles(page).last.click()
    button(page, "Remove").click()
    expect(tiles(page)).to_have_count(3)
    assert harbour.read_text() == before


def test_imported_text_stays_text_and_no_view_is_wider_than_a_phone(visit, harbour):
    markup = "<img src=x onerror=alert(1)> 4"
    page = visit(harbour)
    page.set_viewport_size({"width": 360, "height": 740})

    def check():
        assert page.locator("img[src=x]").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    tab(page, "Import")
    page.get_by_label("Paste the cards").fill(f"Title\tType\tFlavor\n{markup}\tThing\t{markup}")
    button(page, "Read the cards").click()
    expect(page.locator(".arrivals")).to_contain_text(markup)
    check()
    button(page, "Add 1 card").click()
    expect(tiles(page)).to_have_count(4)
    check()
    tiles(page).last.click()
    expect(page.get_by_label("Title")).to_have_value(markup)
    check()
    button(page, "Try it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Trying {markup}")
    check()


def test_an_import_shows_a_difference_applies_it_and_keeps_an_extra_column(visit, harbour):
    page = visit(harbour)
    tab(page, "Import")
    rows = "Title,Type,Copies,Cost\nTwo Tugs,Thing - Ship,3,\nFour Oars,Thing,1,A card"
    page.get_by_label("Paste the cards").fill(rows)
    button(page, "Read the cards").click()
    expect(page.locator(".arrivals")).to_contain_text("Copies: 14 → 3")
    button(page, "Update 1 card, and add any others").click()
    expect(page.get_by_label("Title")).to_have_value("Four Oars")
    assert "copies: 3\n" in harbour.read_text()
    assert "# Cost: A card" in harbour.read_text()


def test_dvorak_is_played_to_the_end_and_simulated(visit, tmp_path):
    page = visit(write(tmp_path / "duel.yaml", DUEL))
    page.get_by_role("link", name="Checkmate").click()
    button(page, "Try it").click()
    choose(page, button(page, "Play Checkmate").last)
    expect(page.locator(".prompt h2")).to_contain_text("Player wins")
    button(page, "Undo").click()
    expect(page.locator(".prompt h2")).to_have_text("It is your turn.")

    tab(page, "Simulate")
    page.get_by_label("Games").fill("10")
    page.get_by_label("Players").fill("2")
    button(page, "Run the simulation").click()
    expect(page.get_by_text("The bots played 10 games.")).to_be_visible()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Checkmate")


def test_pinks_is_played_by_picking_cards_and_changed_only_in_a_copy(visit, tmp_path):
    bundled, page = (DECKS / "pinks.yaml").read_bytes(), visit("pinks")
    tab(page, "Play")
    button(page, "Deal").click()
    while "Pick your" not in page.locator(".yours .prompt h2").inner_text():
        choose(page, button(page, "Use 2 cards"))
    page.get_by_role("button", name="Pick").first.click()
    page.get_by_role("button", name="Pick").last.click()
    choose(page, page.get_by_role("button", name=re.compile(r"Play \d+, \d+")))
    expect(page.get_by_role("list", name="Player’s table").locator("li").nth(1)).to_be_visible()

    tab(page, "Cards")
    tiles(page).first.click()
    page.get_by_label("Flavour").fill("Mine.")
    button(page, "Save").click()
    button(page, "Make the copy").click()
    expect(page.get_by_text("Saved “1”.")).to_be_visible()
    assert "Mine." in (tmp_path / "my-pinks.yaml").read_text(encoding="utf-8")
    assert (DECKS / "pinks.yaml").read_bytes() == bundled

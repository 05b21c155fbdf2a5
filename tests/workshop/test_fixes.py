"""Fixes, `plays_as` and cards in doubt, in a real browser."""

import pytest
from playwright.sync_api import expect

from magicnumbers import Card, load_deck
from magicnumbers.base.problems import Fix, Place, Problem
from magicnumbers.workshop.editor import ideas_json
from tests.helpers import write
from tests.workshop.test_page import button, tab, tiles

OLD_CARDS = """
    cards:
      - title: Windfall
        type: Action
        text: Fortune smiles upon thee.
        plays_as: Gain 3 points.
        copies: 20
      - {title: Mime, type: Action, text: Act out a film., manual: true}
      - {title: Read Me, type: Rules}
    """


@pytest.fixture
def deck(tmp_path):
    return write(tmp_path / "old.yaml", OLD_CARDS)


def offer(page, *fixes, examples=()):
    """Has any problem come with these, so that the test does not depend on what compiles."""
    problem = Problem(Place("card"), "oops", fixes=fixes, examples=examples)

    def answer(route):
        route.fulfill(json=ideas_json(Card(**route.request.post_data_json["card"]), [problem]))

    page.route("**/rewrites", answer)


def test_editing_a_card_keeps_what_it_plays_as(visit, deck):
    before, page = deck.read_text(), visit(deck)
    page.get_by_role("link", name="Windfall").click()
    expect(page.get_by_label("Plays as", exact=True)).to_be_visible()
    page.get_by_label("Rules text").fill("Fortune grins.")
    expect(page.locator(".steps")).to_contain_text("3 points")
    button(page, "Save").click()

    expect(tiles(page)).to_have_count(3)
    assert deck.read_text() == before.replace("smiles upon thee", "grins")


def test_a_slip_in_plays_as_is_marked_and_mended_there(visit, deck):
    page = visit(deck)
    page.get_by_role("link", name="Windfall").click()
    plays_as = page.get_by_label("Plays as", exact=True)
    plays_as.fill("Draw two crads.")
    expect(page.locator("details mark")).to_have_text("crads")
    button(page, "Draw two cards.").click()

    expect(plays_as).to_have_value("Draw two cards.")
    expect(page.get_by_label("Rules text")).to_have_value("Fortune smiles upon thee.")


def test_a_remark_moves_to_the_flavour_and_examples_are_only_to_read(visit, deck):
    page = visit(deck)
    offer(page, Fix("flavor", "Draw a card.", flavor="Zounds!"), examples=("Gain 1 point.",))
    page.get_by_role("link", name="Write a card").click()
    page.get_by_label("Flavour").fill("At last.")
    page.get_by_label("Rules text").fill("Draw a card zounds!")
    expect(page.locator(".ideas")).to_contain_text("Other cards, whose wording may help:Gain 1")
    expect(page.locator(".ideas button")).to_have_count(1)
    page.get_by_role("button", name="Move to Flavour: Zounds!").click()

    expect(page.get_by_label("Rules text")).to_have_value("Draw a card.")
    expect(page.get_by_label("Flavour")).to_have_value("At last. Zounds!")


def test_a_counter_is_declared_with_a_click(visit, deck):
    page = visit(deck)
    offer(page, Fix("counter", "Gain 2 mojo.", counter="mojo"))
    page.get_by_role("link", name="Write a card").click()
    page.get_by_label("Rules text").fill("Gain 2 mojo.")
    button(page, "Add mojo to the deck’s counters").click()

    expect(page.get_by_role("heading", name="The game understands this")).to_be_visible()
    assert load_deck(deck).counters == ("mojo",)


def test_a_slip_in_a_type_stops_play_until_it_is_mended(visit, deck):
    deck.write_text(deck.read_text().replace("Rules", "Thnig - Book"))
    page = visit(deck)
    expect(page.get_by_text("Check its type")).to_be_visible()
    tab(page, "Play")
    button(page, "Deal").click()
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "Thing"?')

    tab(page, "Cards")
    page.get_by_role("link", name="Read Me").click()
    button(page, "Change the type to Thing - Book").click()
    button(page, "Save").click()
    expect(tiles(page)).to_have_count(3)
    assert load_deck(deck).cards[2].type == "Thing - Book"


def test_the_table_shows_what_a_card_plays_as_and_names_the_cards_in_doubt(visit, deck):
    page = visit(deck)
    tab(page, "Play")
    button(page, "Deal").click()
    expect(page.locator(".doubts li")).to_have_text(
        [
            "Manual cards are applied by hand: Mime.",
            "Never dealt, being neither Things nor Actions: Read Me (Rules).",
        ]
    )
    button(page, "Play Windfall").first.hover()
    expect(page.locator(".plays-as")).to_have_text("Plays as: Gain 3 points.")

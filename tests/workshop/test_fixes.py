"""Fixes, `plays_as` and cards in doubt, in a real browser."""

import pytest
from playwright.sync_api import expect

from magicnumbers import load_deck
from magicnumbers.workshop.guiding import marked_changes
from tests.browsers import button, slow
from tests.helpers import write
from tests.workshop.pages import tab, tiles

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
    expect(page.locator("mark")).to_have_text("crads")
    button(page, "Draw two cards.").click()

    expect(plays_as).to_have_value("Draw two cards.")
    expect(page.get_by_label("Rules text")).to_have_value("Fortune smiles upon thee.")


def test_a_remark_moves_to_the_flavour_and_examples_are_only_to_read(visit, deck):
    page = visit(deck)
    page.get_by_role("link", name="Write a card").click()
    page.get_by_label("Rules text").fill("Draw draw a card points gain.")
    expect(page.locator(".ideas")).to_contain_text("Other cards, whose wording may help:")
    expect(page.locator(".ideas button")).to_have_count(0)

    page.get_by_label("Flavour").fill("At last.")
    page.get_by_label("Rules text").fill("Draw a card. Zounds, what larks!")
    page.get_by_role("button", name="Move to Flavour: Zounds, what larks!").click()
    expect(page.get_by_label("Rules text")).to_have_value("Draw a card.")
    expect(page.get_by_label("Flavour")).to_have_value("At last. Zounds, what larks!")


def test_a_missing_word_is_defined_with_a_click(visit, deck):
    page = visit(deck)
    page.get_by_role("link", name="Write a card").click()
    page.get_by_label("Rules text").fill("Gain 2 mojo.")
    button(page, "Make mojo a number that each player has").click()
    expect(page.get_by_role("heading", name="The game understands this")).to_be_visible()

    page.get_by_label("Rules text").fill("A Thing becomes soggy.")
    button(page, "Add the special rule A Thing can be soggy.").click()
    expect(page.get_by_role("heading", name="The game understands this")).to_be_visible()
    assert load_deck(deck).counters == ("mojo",)
    assert load_deck(deck).special_rules[0].text == "A Thing can be soggy."


def test_each_reading_of_an_ambiguous_text_is_shown_with_its_steps(visit, deck):
    page = visit(deck)
    page.get_by_role("link", name="Write a card").click()
    page.get_by_label("Rules text").fill("Destroy a Thing and draw a card or gain 2 points.")
    expect(page.locator(".ideas button .steps")).to_have_count(2)
    first, second = page.locator(".ideas button .steps").all_text_contents()
    assert first != second

    page.locator(".ideas button").last.click()
    expect(page.locator(".reading.good > .steps")).to_have_text(second)


def test_a_reading_that_needs_brackets_is_played_and_not_printed(visit, deck):
    text, page = (
        "Each opponent discards a card and loses 1 point unless they pay you 2 points.",
        visit(deck),
    )
    page.get_by_role("link", name="Write a card").click()
    page.get_by_label("Title").fill("Toll")
    page.get_by_role("radio", name="Action").check()
    page.get_by_label("Rules text").fill(text)
    page.get_by_role("button", name="The printed words stay as they are.").first.click()
    expect(page.locator(".reading.good")).to_be_visible()
    button(page, "Save").click()

    expect(tiles(page)).to_have_count(4)
    toll = load_deck(deck).cards[3]
    assert toll.text == text and "[" in toll.plays_as


def test_a_text_is_written_from_the_words_on_offer_alone(visit, deck):
    page = visit(deck)
    page.get_by_role("link", name="Write a card").click()
    page.get_by_role("radio", name="Action").check()
    text, words = page.get_by_label("Rules text"), page.locator(".next-words")
    text.fill("Dra")
    expect(page.get_by_role("heading", name="Not finished yet")).to_be_visible()
    button(words, "Draw").click()
    words.get_by_role("button", name="a card").first.click()
    button(words, "full stop").click()

    expect(text).to_have_value("Draw a card. ")
    expect(text).to_be_focused()
    expect(page.get_by_role("heading", name="The game understands this")).to_be_visible()


def test_a_slow_answer_about_an_earlier_text_offers_nothing(visit, deck):
    page = visit(deck)
    page.get_by_role("link", name="Write a card").click()
    with slow(page, "**/fixes"):
        with page.expect_request("**/fixes"):
            page.get_by_label("Rules text").fill("Drw a card.")
        page.get_by_label("Rules text").fill("Draw a card. Then gian a point.")
    expect(page.locator(".ideas button del")).to_have_text(["gian"])
    expect(page.locator(".ideas button ins")).to_have_text(["gain"])


def test_the_marks_show_just_what_a_fix_changes():
    marked = marked_changes("Draw a card, then a crad.", "Draw a card, then a card.")
    assert marked == [
        ("kept", "Draw a card, then a "),
        ("out", "crad"),
        ("in", "card"),
        ("kept", "."),
    ]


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
    button(page, "Read Windfall").first.hover()
    expect(page.locator(".plays-as")).to_have_text("Plays as: Gain 3 points.")

"""The table in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browsers import PHONE, button, fits_the_screen, slow
from tests.helpers import write

FETE = """
    name: Fete
    rules: {target_score: 10, hand_size: 8, hand_limit: 20, draw_per_turn: 0}
    cards:
      - {title: Tombola, type: Thing, copies: 5, text: "Action: Gain 1 point."}
      - {title: Gust, type: Action, copies: 4, text: Return a Thing to its controller's hand.}
      - {title: Charade, type: Action, copies: 4, manual: true, text: Mime something.}
      - {title: Bunting, type: Thing, copies: 4}
"""
JOUST = """
    name: Joust
    rules: {hand_size: 6}
    special_rules:
      - Knights, Lances and Favours are Things.
      - Each player starts with 9 honour. A player with no honour loses.
      - Each player starts with a Knight in play.
      - A Knight's corner shows its might/mail.
      - Damage to a player reduces their honour. Damage to a Knight reduces its mail.
      - Once per turn, each of your Knights may attack an opponent or an opponent's Knight.
      - In an attack, the attacker deals damage equal to its might to the defender.
      - Lances are played onto one of your Knights.
      - Favours form a separate face-down pile called the stand.
    cards:
      - {title: Sir Kay, type: Knight, corner: 2/5, copies: 2}
      - {title: Ash Lance, type: Lance, copies: 16, text: The equipped Knight gets +1 might.}
      - {title: Silk Scarf, type: Favour, copies: 3}
"""


@pytest.fixture
def sit(open_page, start_workshop, tmp_path):
    """Deals a game against one careless bot, and gives the page."""

    def deal(deck, **options):
        deck = write(tmp_path / "deck.yaml", deck) if isinstance(deck, str) else deck
        page = open_page(start_workshop(deck).url + "#play", **options)
        page.get_by_label("Your name").fill("Nina")
        page.get_by_label("Bots").select_option("random")
        button(page, "Deal").click()
        expect(page.locator(".yours")).to_be_visible()
        return page

    return deal


def story(page):
    return page.locator(".story ol")


def seat(page, name):
    return page.get_by_role("region", name=name)


def make(page, label):
    with page.expect_response("**/move"):
        button(page, label).first.click()
    expect(page.locator(".game")).not_to_have_attribute("aria-busy", "true")


def test_a_game_outlasts_a_reload_a_new_game_and_a_second_tab(sit, open_page):
    page = sit(FETE)
    make(page, "Play Tombola")
    page.reload()
    expect(seat(page, "Nina")).to_contain_text("Tombola")

    other = open_page(page.url, beside=page)
    expect(button(other, "Use Tombola")).to_be_visible()
    make(page, "Use Tombola")
    button(other, "Use Tombola").dispatch_event("click")
    expect(other.locator(".remark")).to_contain_text("another tab")
    expect(story(other).get_by_text("Nina gains 1 point.")).to_have_count(1)

    page.get_by_role("link", name="New game").click()
    button(page, "Deal").click()
    expect(story(page)).not_to_contain_text("Nina plays")
    page.get_by_role("link", name="New game").click()
    page.get_by_role("link", name="Carry on").last.click()
    expect(seat(page, "Nina")).to_contain_text("1 point")


def test_a_click_on_a_card_reads_it_and_a_double_click_makes_one_move(sit):
    page = sit(FETE)
    # Under the second click, wherever it lands, is another card's button.
    with slow(page, "**/move") as sent:
        button(page, "Play Tombola").first.dblclick()
        button(page, "Play Gust").first.click(force=True)
    assert len(sent) == 1
    expect(button(page, "Use Tombola")).to_be_enabled()
    button(page, "Play Gust").first.dispatch_event("click", {"detail": 2})

    button(seat(page, "Nina"), "Read Tombola").dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("Action: Gain 1 point.")
    button(page, "Close").click()
    button(page.get_by_role("list", name="Your hand"), "Read Bunting").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("A turn allows one Thing")
    button(page, "Close").click()
    expect(story(page).get_by_text("Nina plays")).to_have_count(1)
    expect(story(page)).not_to_contain_text("Nina uses")


def test_a_target_can_be_read_and_a_known_card_is_counted_in_its_hand(sit):
    page = sit(FETE)
    hers = page.get_by_role("list", name="Ada’s table").locator(".tile")
    while button(page, "Done").count() or not hers.count():
        make(page, "Done" if button(page, "Done").count() else "End your turn")
        expect(page.locator(".yours")).to_be_visible()
    make(page, "Play Bunting")
    held = int(seat(page, "Ada").locator(".in-hand b").inner_text())
    make(page, "Play Gust")
    expect(page.locator(".prompt")).to_contain_text("Choose a card to put into a hand.")
    hers.first.click()
    expect(story(page)).not_to_contain_text("Nina chooses")
    page.get_by_role("dialog").get_by_role("button", name="Ada's").click()
    expect(seat(page, "Ada")).to_contain_text("Seen in their hand")
    expect(seat(page, "Ada")).to_contain_text(f"{held + 1} in hand")


def test_done_applies_the_line_that_is_still_in_the_box(sit):
    page = sit(FETE)
    make(page, "Play Charade")
    page.get_by_label("What happens?").fill("Nina gains 3 pionts")
    button(page, "Done").click()
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "points"?')
    page.get_by_label("What happens?").fill("I gain 3 points")
    button(page, "Done").click()
    expect(seat(page, "Nina")).to_contain_text("3 points")
    expect(page.locator(".prompt h2")).to_have_text("It is your turn.")
    button(page, "Save as a playtest").click()
    expect(page.get_by_text("It stops before the first line done by hand")).to_be_visible()


def test_a_phone_shows_the_numbers_the_news_and_why_a_move_is_missing(sit, harbour):
    page = sit(harbour, size=PHONE)
    make(page, "Pass")
    for place in (0, 10_000):
        page.evaluate("y => scrollTo(0, y)", place)
        expect(page.locator(".race").get_by_text("Magic Number")).to_be_in_viewport(ratio=1)
        expect(page.locator(".latest").get_by_text("The Magic Number is").last).to_be_in_viewport()
        expect(page.get_by_text("must play a Thing each turn")).to_be_in_viewport(ratio=1)
    assert fits_the_screen(page)
    button(page, "How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("Be first to 50 points.")
    expect(page.get_by_role("dialog")).to_contain_text("The tally is the total")
    button(page, "Close").click()
    page.locator(".latest").click()
    expect(page.get_by_role("dialog")).to_contain_text("Nina is dealt")


def test_special_rules_show_their_stats_attachments_damage_and_piles(sit):
    page = sit(JOUST)
    expect(page.locator(".goal")).to_contain_text("A player with no honour loses. The last player")
    expect(page.locator(".pile", has_text="Stand")).to_contain_text("3")
    assert "Silk Scarf" not in page.content()
    make(page, "Play Ash Lance")
    expect(seat(page, "Nina")).to_contain_text("on Sir Kay")
    expect(seat(page, "Nina").locator(".stat.up")).to_have_text("3 might")
    button(page, "Attack with Sir Kay…").click()
    expect(button(seat(page, "Ada"), "Attack Ada with Sir Kay")).to_be_visible()
    button(seat(page, "Ada"), "Attack Ada's Sir Kay with Sir Kay").click()
    expect(seat(page, "Ada")).to_contain_text("3 damage")
    expect(seat(page, "Ada").locator(".stat.down")).to_have_text("2 mail")
    expect(seat(page, "Nina")).to_contain_text("has attacked")
    button(page, "How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("Lances are played onto")

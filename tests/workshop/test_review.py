"""The cards that need attention, the review queue, and imports."""

import re

from playwright.sync_api import expect

from magicnumbers import load_deck
from tests.browsers import button, slow
from tests.helpers import write
from tests.workshop.pages import is_understood, tab, tiles
from tests.workshop.test_tasks import wait_for

PLANTED = f"""
    game: magic-numbers
    cards:
      - {{title: Fine 1, type: Thing}}
      - {{title: Not understood 2, type: Thing, text: Draw it.}}
      - {{title: Needs a value, type: Thing}}
      - {{title: Check its type 3, type: Thnig}}
      - {{title: Check its picture 4, type: Thing, image: missing.png}}
      - {{title: Check its picture 5, type: Thing, image: planted.yaml}}
      - {{title: Does not fit 6, type: Thing, flavor: {"Word " * 390}}}
      - {{title: Will not print 7, type: Thing, flavor: 嵐}}
      - {{title: Shares its title 8, type: Thing}}
      - {{title: Shares its title 8, type: Action}}
      - {{title: Has a mistake 9, type: Thing, flavr: Hot.}}
      - {{title: Has a mistake 10, type: Thing, color: red}}
      - {{title: Worth a look 99, type: Thing}}
    """

CONTRIBUTIONS = """
    rules: {target_score: 6, hand_size: 2}
    cards:
      - {title: Pebble, type: Action, text: Gain 1 point., copies: 10}
      - {title: Stone, type: Action, text: Gain 2 points., copies: 10}
      - {title: Nonsense, type: Action, text: Draw it., draft: true}
      - {title: Later, type: Action, text: Steal it.}
      - {title: Boulder, type: Action, text: Gian 9 points., creator: Bob, draft: true}
    """


def test_each_kind_of_problem_needs_attention(start_workshop, tmp_path):
    workshop = start_workshop(write(tmp_path / "planted.yaml", PLANTED))
    cards = workshop.get("/deck").json["cards"]
    troubles = wait_for(workshop, "/deck/troubles", "cards")["cards"]
    labels = [troubles.get(card["key"], {"label": "Fine"})["label"] for card in cards]
    assert labels == [re.sub(r" \d+$", "", card["title"]) for card in cards]


def test_a_draft_that_is_mended_goes_into_the_game(open_page, start_workshop, tmp_path):
    path = write(tmp_path / "stones.yaml", CONTRIBUTIONS)
    page = open_page(start_workshop(path).url)
    with slow(page, "**/deck/troubles"):
        page.reload()
        page.get_by_label("Show").select_option("Needing attention")
        expect(page.get_by_text("Still checking the cards…")).to_be_visible()
    expect(tiles(page)).to_have_count(3)

    tiles(page).first.click()
    page.get_by_label("Rules text").fill("Draw a card.")
    button(page, "Save and put it in the game").click()
    expect(tiles(page)).to_have_count(2)
    assert not load_deck(path).cards[2].draft


def test_each_card_in_the_queue_is_rejected_put_aside_or_mended_weighed_and_accepted(
    visit, tmp_path
):
    page = visit(path := write(tmp_path / "stones.yaml", CONTRIBUTIONS))
    expect(page.get_by_role("link", name="Review")).to_have_text("Review3")
    tab(page, "Review")
    expect(page.get_by_text("A draft · Not understood · 2 more after this")).to_be_visible()
    button(page, "Reject").click()
    expect(page.get_by_label("Title")).to_have_value("Later")
    button(page, "Accept").click()
    button(page.get_by_role("dialog"), "Save").click()
    expect(page.get_by_text("A draft by Bob")).to_be_visible()

    with page.expect_response("**/tasks/impact"):
        button(page, "Gain 9 points.").click()
    page.reload()
    expect(page.get_by_role("heading", name="Too strong.")).to_be_visible(timeout=180_000)
    page.locator(".verdict button").first.click()
    expect(page.get_by_label("Rules text")).to_have_value(re.compile(r"Gain [1-5] points?\."))
    is_understood(page)
    button(page, "Accept").click()
    expect(page.get_by_label("Title")).to_have_value("Later")
    button(page, "Skip").click()
    expect(page.get_by_text("That was the last. 1 card can wait")).to_be_visible()
    cards = load_deck(path).cards[2:]
    assert [(card.title, card.draft) for card in cards] == [("Later", True), ("Boulder", False)]


def test_an_import_names_its_bad_rows_and_shows_all_that_will_go_in(visit, harbour, tmp_path):
    page = visit(harbour)
    tab(page, "Import")
    pasted = page.get_by_label("Paste the cards")
    pasted.fill("Title,Type,Text\nOne Oar,Thing,\nTwo Oars,Thing,Draw a card,then stop,now")
    button(page, "Read the cards").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 3: This row has 5 cells")
    expect(page.get_by_role("alert")).to_contain_text("Two Oars,Thing")

    pasted.fill("Title,Type,Copies,Flavour,Creator,Image\nOne Oar,Thing,3,Wet.,Ann,oar.png")
    page.reload()
    file = write(tmp_path / "more.csv", "Title,Type\nRead Me,Rules")
    page.get_by_label("Or choose files").set_input_files(file)
    button(page, "Read the cards").click()
    expect(page.locator(".arrivals li")).to_have_text(
        ["Read Me RulesNever dealt", "One Oar ThingReady to playWet.3 copies · oar.png · by Ann"]
    )
    expect(page.get_by_text("These pictures are missing")).to_be_visible()
    button(page, "Add 4 cards (2 different)").click()
    expect(page.get_by_text("Added 4 cards (2 different).")).to_be_visible()

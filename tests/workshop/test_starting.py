"""From an empty folder to a game, on the start page and the Deck tab."""

import os
import re

from playwright.sync_api import expect

from magicnumbers import check, load_deck
from magicnumbers.deck.settings import values_of
from tests.browsers import PHONE, button, fits_the_screen
from tests.helpers import write
from tests.workshop.pages import is_understood, tab, tiles, write_a_card


def add_rule(page, text):
    page.get_by_label("A new rule").fill(text)
    button(page, "Add the rule").click()
    expect(page.get_by_label("A new rule")).to_have_value("")


def test_a_game_is_made_from_nothing_on_a_phone(open_page, start_workshop, tmp_path):
    page = open_page(start_workshop(None).url, size=PHONE)
    page.get_by_label("Its name").fill("Tom & Zoë’s Plot")
    assert fits_the_screen(page)
    button(page, "Start the deck").click()
    page.get_by_role("link", name="Give it rules").click()

    page.get_by_label("A new rule").fill("Crops are Things.")
    expect(page.locator(".reading .steps")).to_have_text("Every Crop is a Thing.")
    add_rule(page, "Crops are Things.")
    add_rule(page, "A Crop's corner shows its height.")
    add_rule(page, "Each player starts with 4 seeds.")
    page.get_by_label("Cards dealt").fill("2")
    page.get_by_label("Crop", exact=True).fill("#336633")
    page.get_by_label("Card size").select_option("bridge")
    assert fits_the_screen(page)

    tab(page, "Cards")
    write_a_card(page, "Sunflower", "Gain 2 seeds.")
    expect(page.get_by_text("It still needs its height.")).to_be_visible()
    page.get_by_label("Height").fill("3")
    page.get_by_label("Copies").fill("12")
    assert fits_the_screen(page)
    button(page, "Save").click()
    expect(tiles(page)).to_have_count(1)
    tab(page, "Play")
    button(page, "Deal").click()
    expect(page.get_by_role("button", name="Sunflower").first).to_be_visible()

    deck = load_deck(tmp_path / "tom-zoes-plot.yaml")
    assert (deck.name, deck.rules.hand_size) == ("Tom & Zoë’s Plot", 2)
    assert (deck.cards[0].type, deck.cards[0].stats) == ("Crop", {"height": 3})
    assert values_of(deck)["theme", "type_colors", "crop"] == "#336633"
    assert values_of(deck)["theme", "card_size"] == "bridge"
    assert check(deck).problems == ()


def test_rules_and_settings_are_mended_moved_and_removed(visit, tmp_path):
    rules = "special_rules:\n- Each player is delt six cards.\n- The hand limit is eight.\n"
    path = write(tmp_path / "tea.yaml", f"{rules}cards: [{{title: Cup, type: Thing}}]")
    page = visit(path)
    page.get_by_role("link", name="Go to the rules").click()
    page.get_by_role("button", name="Edit the rule: Each player").click()
    button(page, "Each player is dealt six cards.").click()
    page.reload()
    button(page, "Save the rule").click()
    expect(button(page, "Save the rule")).to_have_count(0)
    expect(page.locator(".rules .problems")).to_have_count(0)

    page.get_by_role("button", name="Edit the rule: The hand").click()
    button(page, "Move up").click()
    expect(page.locator(".rules > li").first).to_contain_text("Save the rule")
    button(page, "Remove").click()
    expect(page.locator(".rules > li")).to_have_count(1)
    assert [rule.text for rule in load_deck(path).special_rules] == [
        "Each player is dealt six cards."
    ]

    page.get_by_label("Most turns").fill("lots")
    page.get_by_label("Credits").fill("By Ann")
    expect(page.get_by_role("alert")).to_contain_text("This must be a whole number from 1 to")
    page.reload()
    expect(page.get_by_role("button", name="Undo changing “Credits”")).to_be_visible()
    assert (load_deck(path).credits, load_deck(path).rules.max_turns) == ("By Ann", 500)

    page.get_by_text("Ideas to start from").click()
    ideas = "".join(f"- {idea}\n" for idea in page.locator(".rule-ideas button").all_inner_texts())
    cards = "cards: [{title: Tug, type: Ship, corner: 1/1}, {title: Row, type: Order}]"
    assert check(write(tmp_path / "ideas.yaml", f"special_rules:\n{ideas}{cards}")).problems == ()


def test_the_folders_decks_are_listed_latest_first(start_workshop, tmp_path):
    files = {
        "old.yaml": "name: Old\ncards: []",
        "broken.yaml": "cards: [",
        "tests.yaml": "cards: []\nplaytests: []",
        "other.yml": "colour: red",
        "new.yaml": "name: New\ncards: []",
    }
    for age, (name, text) in enumerate(files.items()):
        os.utime(write(tmp_path / name, text), (age, age))
    own = start_workshop(None).get("/folder").json["own"]
    assert [each["name"] for each in own] == ["New", "broken.yaml", "Old"]
    assert "line 1" in own[1]["unreadable"]


def test_a_copy_is_found_again_after_a_restart(open_page, start_workshop):
    workshop = start_workshop(None)
    page = open_page(workshop.url)
    button(page, "Make a copy of PINKs").click()
    page.get_by_label("Name of the copy").fill("Tom & Jerry")
    button(page, "Make the copy").click()
    write_a_card(page, "11")

    workshop.close()
    notice = page.locator("#notices").get_by_text("The workshop has stopped.")
    expect(notice).to_be_visible()
    again = start_workshop(None, port=workshop.port)
    expect(notice).to_have_count(0)
    button(page, "Save").click()
    expect(page.get_by_text("Saved “11”.")).to_be_visible()
    assert again.get("/deck").json["file"] == "tom-jerry.yaml"

    page.get_by_role("link", name="All decks").click()
    expect(page.get_by_role("button", name=re.compile("Tom & Jerry.*open now"))).to_be_visible()


def test_a_deck_is_imported_with_the_rules_that_it_needs(open_page, start_workshop, tmp_path):
    page = open_page(start_workshop(None).url)
    page.get_by_role("link", name="Import a deck").click()
    page.get_by_label("Paste the cards").fill("Title,Type,Text\nTug,Ship,Action: Draw a card.")
    button(page, "Read the cards").click()
    expect(page.locator(".arrivals .badge")).to_have_text("Never dealt")
    button(page, "Use these rules").click()
    expect(page.locator(".arrivals .badge")).to_have_text("Ready to play")
    page.get_by_label("The deck’s name").fill("Fleet")
    button(page, "Make the deck").click()

    tiles(page).click()
    is_understood(page)
    assert load_deck(tmp_path / "fleet.yaml").cards[0].kind == "Thing"

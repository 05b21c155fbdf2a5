"""What is typed outlasts reloads, slow answers, other tabs, a text editor and slips."""

import json

from playwright.sync_api import expect

from magicnumbers import load_deck
from tests.browsers import button, slow
from tests.helpers import write
from tests.workshop.pages import edit_file, is_understood, tab, tiles, write_a_card


def titles(deck):
    return [card.title for card in load_deck(deck).cards]


def test_unsaved_cards_outlast_a_reload_a_cancel_and_a_text_editor(visit, harbour):
    page = visit(harbour)
    write_a_card(page, "Four Bells", "Draw a card.")
    page.reload()
    expect(page.get_by_label("Rules text")).to_have_value("Draw a card.")
    button(page, "Cancel").click()
    button(page, "Undo").click()
    expect(page.get_by_label("Title")).to_have_value("Four Bells")

    tab(page, "Cards")
    page.get_by_role("link", name="Force Nine").click()
    page.get_by_label("Flavour").fill("Batten down.")
    edit_file(
        harbour,
        "Force Nine\n    type: Action\n    text: Destroy",
        "Dinghy 1\n    type: Action\n    text: Steal",
    )
    expect(page.get_by_role("alert")).to_contain_text("no longer in harbour.yaml")
    button(page, "Keep it as a new card").click()
    button(page, "Save").click()
    expect(page.get_by_text("“Four Bells” has changes that are not saved.")).to_be_visible()
    assert [card.text for card in load_deck(harbour).cards[2:]] == [
        "Steal a Ship.",
        "Destroy a Ship.",
    ]

    page.get_by_role("link", name="Two Tugs").click()
    page.get_by_label("Creator").fill("Ann")
    edit_file(harbour, "Two Tugs", "Six Tugs")
    edit_file(harbour, "  # Weather\n", "  - {title: Ten Oars, type: Thing}\n")
    expect(page.get_by_role("alert")).to_contain_text("Title: Six Tugs")
    button(page, "Put my changes on top").click()
    button(page, "Save").click()
    expect(tiles(page)).to_have_count(5)
    assert (titles(harbour)[0], load_deck(harbour).cards[0].creator) == ("Six Tugs", "Ann")


def test_typing_starting_another_card_or_reloading_while_a_save_is_slow(visit, harbour):
    page = visit(harbour)
    write_a_card(page, "Four Bells")
    with slow(page, "**/cards/save"):
        with page.expect_request("**/cards/save"):
            button(page, "Save").click()
        page.get_by_label("Flavour").fill("Typed meanwhile.")
    expect(page.get_by_role("heading", name="Edit a card")).to_be_visible()
    expect(page.get_by_label("Flavour")).to_have_value("Typed meanwhile.")

    with slow(page, "**/cards/save"):
        with page.expect_request("**/cards/save"):
            button(page, "Save").click()
        tab(page, "Cards")
        write_a_card(page, "Five Bells")
    expect(page.get_by_role("button", name="Undo saving “Four Bells”")).to_be_visible()
    expect(page.get_by_label("Title")).to_have_value("Five Bells")

    # The server makes this save, and the page never hears its answer.
    page.route("**/cards/save", lambda route: route.fetch())
    with page.expect_request("**/cards/save"):
        button(page, "Save").click()
    expect(page.get_by_role("button", name="Undo saving “Five Bells”")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Edit a card")).to_be_visible()
    button(page, "Save").click()
    expect(tiles(page)).to_have_count(5)
    assert titles(harbour)[3:] == ["Four Bells", "Five Bells"]
    assert load_deck(harbour).cards[3].flavor == "Typed meanwhile."


def test_a_save_that_is_sent_twice_is_made_once(workshop, harbour):
    request = {"card": {"title": "Four Bells", "type": "Thing"}, "token": "once"}
    assert workshop.post("/cards/save", request).json == workshop.post("/cards/save", request).json
    assert titles(harbour).count("Four Bells") == 1


def test_two_tabs_share_an_unsaved_card_and_the_open_deck(visit, open_page, harbour):
    other = write(harbour.with_name("other.yaml"), "name: Other\ncards: []")
    first = visit(harbour)
    first.get_by_role("link", name="Force Nine").click()
    first.get_by_label("Flavour").fill("Batten down.")
    second = open_page(first.url, beside=first)
    second.get_by_label("Creator").fill("Ann")
    expect(first.get_by_label("Creator")).to_have_value("Ann")
    button(second, "Save").click()
    expect(first.get_by_role("button", name="Undo saving")).to_be_visible()
    expect(first.get_by_role("alert")).to_have_count(0)
    assert "flavor: Batten down.\n    creator: Ann" in harbour.read_text()

    first.get_by_label("Flavour").fill("Not saved.")
    second.get_by_role("link", name="All decks").click()
    second.get_by_role("button", name="other.yaml").click()
    expect(first.get_by_text("Three steps to a game")).to_be_visible()
    first.get_by_role("link", name="All decks").click()
    first.get_by_role("button", name="Harbour").click()
    first.get_by_role("link", name="Go back to it").click()
    expect(first.get_by_label("Flavour")).to_have_value("Not saved.")
    assert titles(other) == []


def test_a_change_meant_for_another_deck_is_refused(workshop, harbour):
    other, seen = write(harbour.with_name("other.yaml"), "cards: []"), workshop.get("/deck").json
    workshop.post("/folder/open", {"file": "other.yaml"})
    card = {"title": "Four Bells", "type": "Thing"}
    assert workshop.post("/cards/save", {"card": card, "deck": seen["id"]}).status == 400
    assert titles(other) == []


def test_every_kind_of_change_is_undone_and_redone_byte_for_byte(workshop, harbour):
    rows = {"files": [{"name": "rows.csv", "data": "VGl0bGUsVHlwZQpTaXggT2FycyxUaGluZwo="}]}
    key = workshop.card("Two Tugs")["key"]
    states = [harbour.read_bytes()]
    for change in (
        lambda: workshop.post("/cards/remove", {"key": key}),
        lambda: workshop.post("/rules/save", {"text": "Each player is dealt four cards."}),
        lambda: workshop.post("/counters/add", {"word": "mojo"}),
        lambda: edit_file(harbour, "# Weather", "# Storms"),
        lambda: workshop.post("/counters/remove", {"word": "mojo"}),
        lambda: workshop.post("/deck/set", {"path": ["game"], "value": "dvorak", "label": "Game"}),
        lambda: workshop.post("/import/add", rows | workshop.post("/import/read", rows).json),
    ):
        change()
        states.append(harbour.read_bytes())
    assert len(set(states)) == len(states)

    for way, wanted in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in wanted:
            step = {"step": workshop.get("/deck").json[way]["id"]}
            assert workshop.post(f"/deck/{way}", step).status == 200
            assert harbour.read_bytes() == state
        assert workshop.get("/deck").json[way] is None


def test_an_undo_never_takes_back_a_later_change_than_the_one_on_show(workshop, harbour):
    workshop.post("/counters/add", {"word": "mojo"})
    step = {"step": workshop.get("/deck").json["undo"]["id"]}
    edit_file(harbour, "# Weather", "# Storms")
    assert workshop.post("/deck/undo", step).status == 400
    assert "# Storms" in harbour.read_text()


def test_a_card_that_another_names_is_renamed_duplicated_and_removed(visit, harbour):
    edit_file(harbour, "Destroy a Ship.", "Destroy a Two Tugs.")
    page = visit(harbour)
    page.get_by_role("link", name="Two Tugs. Thing").click()
    page.get_by_label("Title").fill("Eight Tugs")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("Force Nine: Destroy")
    button(page.get_by_role("dialog"), "Save").click()
    page.get_by_role("link", name="Eight Tugs. Thing").click()
    renamed = harbour.read_text()
    assert "Destroy an Eight Tugs." in renamed

    button(page, "Remove").click()
    button(page, "Remove it anyway").click()
    expect(tiles(page)).to_have_count(2)
    page.keyboard.press("Control+z")
    page.get_by_role("link", name="Force Nine").click()
    button(page, "Duplicate").click()
    expect(page.get_by_label("Title")).to_have_value("Force Nine again")
    is_understood(page)
    button(page, "Save").click()
    expect(tiles(page)).to_have_count(4)
    assert harbour.read_text().startswith(renamed)


def test_only_texts_that_name_a_card_are_told_of(start_workshop, tmp_path):
    cards = [
        {"title": "Draw", "type": "Thing"},
        {"title": "Peek", "type": "Action", "text": "Draw a card."},
        {"title": "Teacup", "type": "Thing"},
        {"title": "Party", "type": "Action", "text": "If you control two Teacups, you win."},
    ]
    deck = {"special_rules": ["Each player starts with a Teacup in play."], "cards": cards}
    workshop = start_workshop(path := write(tmp_path / "tea.yaml", json.dumps(deck)))
    assert workshop.post("/cards/remove", {"key": workshop.card("Draw")["key"]}).json == {}

    mug = {"key": workshop.card("Teacup")["key"], "card": {"title": "Mug", "type": "Thing"}}
    assert [m["name"] for m in workshop.post("/cards/save", mug).json["mentions"]] == [
        "Party",
        "Rule 1",
    ]
    workshop.post("/cards/save", mug | {"rename": True})
    assert "two Mugs" in path.read_text()
    assert "a Mug in play" in path.read_text()


def test_mistakes_in_the_file_stay_until_they_are_mended(visit, harbour):
    edit_file(
        harbour, "Destroy a Ship.\n", "Destroy a Ship.\n    copies: three\n    flavor: We're #1\n"
    )
    before, page = harbour.read_text(), visit(harbour)
    page.get_by_role("link", name="Force Nine").click()
    page.get_by_label("Creator").fill("Ann")
    button(page, "Save").click()
    expect(tiles(page).last).to_contain_text("Has a mistake")
    assert harbour.read_text() == before + "    creator: Ann\n"

    tiles(page).last.click()
    button(page, "Put “We're #1” in Flavour").click()
    button(page, "Use what is shown here").click()
    page.get_by_label("Copies").fill("")
    button(page, "Save").click()
    page.get_by_role("link", name="Write a card").click()
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_have_text("Give the card a title first.")
    card = load_deck(harbour).cards[-1]
    assert (card.title, card.flavor, card.copies) == ("Force Nine", "We're #1", 1)

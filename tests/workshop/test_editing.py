"""Previews, and what saving does to the deck's file."""

import base64
import io
import re
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from PIL import Image

from magicnumbers import Card, Deck, check
from magicnumbers.base.bundled import DECKS
from magicnumbers.deck import SpecialRule
from magicnumbers.workshop import guiding

FORCE_NINE = {"title": "Force Nine", "type": "Action", "text": "Destroy two Ships."}


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def preview(workshop, **card):
    return workshop.post("/preview", {"card": {"type": "Action", **card}}).json


def test_a_preview_has_the_face_the_value_and_the_steps(workshop, harbour):
    before = harbour.read_bytes()
    shown = preview(workshop, title="Hat Trick", text="Destroy a Ship.")
    assert (shown["worth"], shown["worthFrom"]) == (3, "from “Hat Trick” in its title")
    assert (shown["status"], shown["problems"]) == ("compiled", [])
    assert "Destroy a Ship" in shown["explanation"]
    face = Image.open(io.BytesIO(base64.b64decode(shown["face"].partition(",")[2])))
    assert face.width / face.height == pytest.approx(2.5 / 3.5, abs=0.01)
    assert harbour.read_bytes() == before


def test_saving_a_card_keeps_its_stats(workshop, harbour):
    edit(harbour, "text: Destroy a Ship.", "stats: {cost: 3}\n    draft: true")
    card = workshop.card("Force Nine")
    fields = {name: card[name] for name in ("title", "type", "stats", "draft")}
    saved = workshop.post("/cards/save", {"key": card["key"], "card": fields | {"flavor": "Brr."}})
    assert saved.status == 200
    assert "stats: {cost: 3}\n    draft: true\n    flavor: Brr." in harbour.read_text()


def test_a_title_with_no_number_yet_is_not_scolded(workshop):
    shown = preview(workshop, title="Teapot")
    assert (shown["worth"], shown["problems"], shown["misprints"]) == (None, [], [])


def test_a_preview_marks_the_words_not_understood(workshop):
    card = {"title": "Take Five", "type": "Action", "text": "Draw a card.\nThen destory a Thing."}
    (problem,) = preview(workshop, **card)["problems"]
    assert (problem["before"], problem["words"]) == ("Draw a card.\nThen ", "destory")
    fixes = workshop.post("/fixes", {"card": card}).json["fixes"]
    assert fixes[0]["changes"] == {"text": "Draw a card.\nThen destroy a Thing."}


def test_a_preview_knows_the_names_that_the_deck_has_now(workshop, harbour):
    card = {"title": "Two Tugs", "text": "Destroy a Buoy."}
    before = preview(workshop, **card)
    assert (len(before["problems"]), before["hasNamesake"]) == (1, True)
    edit(harbour, "Two Tugs ", "Buoy ")
    after = preview(workshop, **card)
    assert (len(after["problems"]), after["hasNamesake"]) == (0, False)


def test_advice_is_about_the_form_and_not_about_yaml(workshop):
    cards = [
        {"title": "Take Five", "text": "Xq zzv wwk."},
        {"title": "Take Five", "text": "Draw a card.", "manual": True},
        {"title": "Ninety", "type": "Thing"},
        {"title": "Take Five", "color": "green"},
    ]
    for card in cards:
        (problem,) = preview(workshop, **card)["problems"]
        assert problem["fix"]
        assert not re.search(r"(manual|value|copies|color|flavor):", problem["fix"])


def test_saving_changes_only_that_card(workshop, harbour):
    before = harbour.read_text()
    key = workshop.card("Force Nine")["key"]
    saved = workshop.post("/cards/save", {"key": key, "card": FORCE_NINE})
    assert harbour.read_text() == before.replace("Destroy a Ship.", "Destroy two Ships.")
    assert saved.json["key"] == workshop.card("Force Nine")["key"] != key


def test_an_edit_elsewhere_to_another_card_is_kept(workshop, harbour):
    key = workshop.card("Force Nine")["key"]
    edit(harbour, "  # Weather\n", "  - {title: Six Oars, type: Thing}\n  # Weather\n")
    theirs = harbour.read_text()
    assert workshop.post("/cards/save", {"key": key, "card": FORCE_NINE}).status == 200
    assert harbour.read_text() == theirs.replace("Destroy a Ship.", "Destroy two Ships.")


def test_an_edit_elsewhere_to_the_same_card_is_never_overwritten(workshop, harbour):
    key = workshop.card("Force Nine")["key"]
    edit(harbour, "Destroy a Ship.", "Steal a Ship.")
    theirs = harbour.read_bytes()
    assert workshop.post("/cards/save", {"key": key, "card": FORCE_NINE}).status == 409
    assert workshop.post("/cards/remove", {"key": key}).status == 409
    assert harbour.read_bytes() == theirs


def test_each_of_two_identical_cards_can_be_edited(workshop, harbour):
    edit(harbour, "  # Weather\n", "  - {title: Six Oars, type: Thing}\n" * 2)
    second = workshop.get("/deck").json["cards"][3]
    card = {"title": "Eight Oars", "type": "Thing"}
    workshop.post("/cards/save", {"key": second["key"], "card": card})
    titles = [card["title"] for card in workshop.get("/deck").json["cards"]]
    assert titles[2:4] == ["Six Oars", "Eight Oars"]


def test_a_file_that_cannot_be_read_is_waited_for_and_not_saved_over(workshop, harbour):
    whole, key = harbour.read_bytes(), workshop.card("Force Nine")["key"]
    harbour.write_text("half a thought")
    deck = workshop.get("/deck").json
    assert "holds no deck" in deck["unreadable"]
    assert len(deck["cards"]) == 3
    assert workshop.post("/cards/save", {"key": key, "card": FORCE_NINE}).status == 400
    assert harbour.read_text() == "half a thought"
    harbour.write_bytes(whole)
    assert workshop.get("/deck").json["unreadable"] == ""


def test_a_crash_while_saving_leaves_the_file_whole(workshop, harbour, monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise MemoryError

    before, key = harbour.read_bytes(), workshop.card("Force Nine")["key"]
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert workshop.post("/cards/save", {"key": key, "card": FORCE_NINE}).status == 500
    assert harbour.read_bytes() == before


def test_a_bundled_deck_is_changed_only_in_a_copy(start_workshop, tmp_path):
    bundled = (DECKS / "magic-numbers.yaml").read_bytes()
    workshop = start_workshop("magic-numbers")
    card = {"card": {"title": "Four Bells", "type": "Thing"}}
    assert workshop.post("/cards/save", card).status == 400
    assert workshop.post("/folder/copy", {"file": "magic-numbers", "name": "Ours"}).status == 200
    assert workshop.post("/cards/save", card).status == 200
    assert "Four Bells" in (tmp_path / "ours.yaml").read_text(encoding="utf-8")
    assert (DECKS / "magic-numbers.yaml").read_bytes() == bundled


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_the_command_serves_the_page_until_ctrl_c(harbour):
    command = [
        sys.executable,
        "-m",
        "magicnumbers",
        "workshop",
        harbour,
        "--port=0",
        "--no-browser",
    ]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert b"Card workshop" in page.read()
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("text", "index", "status"),
    [
        ("Whenever a Ship is destroyed, its owner gains 1 rum.", None, "compiled"),
        ("A Ship can be wet. Wet Ships can't be destroyed.", None, "compiled"),
        ("Barges are Ships.", None, "compiled"),
        ("Each player starts with 9 rum.", None, "failed"),
        ("Each player starts with 9 rum.", 1, "compiled"),
        ("Whenever a Ship is", None, "failed"),
        ("A player with no grog loses.", 0, "failed"),
    ],
)
def test_a_rule_is_previewed_as_it_will_be_checked(text, index, status):
    def deck_of(rules):
        cards = (Card("Tug", "Ship"),)
        return Deck("Fleet", cards, special_rules=tuple(map(SpecialRule, rules)))

    rules = ["Ships are Things.", "Each player starts with 5 rum."]
    shown = guiding.rule_preview(deck_of(rules), text, index=index)
    at = len(rules) if index is None else index
    saved = check(deck_of([*rules[:at], text, *rules[at + 1 :]])).rules[at]

    assert (shown["status"], shown["explanation"]) == (status, saved.explanation)
    assert [
        f"Rule {at + 1}: {each['message']}".removesuffix(" yet") for each in shown["problems"]
    ] == [problem.message for problem in saved.problems]

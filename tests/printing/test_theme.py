"""Colours by type, icons, and the point that a picture is cropped about."""

import json
import re

import pytest
from PIL import Image

from magicnumbers.api.decks import load_deck
from magicnumbers.api.printing import print_deck
from magicnumbers.base.problems import InputError
from magicnumbers.printing.theme import read_theme, theme_problems
from tests.helpers import ROOT
from tests.printing.paper import Rect, colour_at, deck_file, header_colour, printed, squeezed

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def stripes(path, *, upright):
    """Red, green and blue thirds of a long picture, from the top or from the left."""
    picture = Image.new("RGB", (3, 1))
    picture.putdata([RED, GREEN, BLUE])
    picture = picture.resize((1500, 300), Image.Resampling.NEAREST)
    (picture.transpose(Image.Transpose.TRANSPOSE) if upright else picture).save(path)


def test_the_narrowest_type_gives_the_colour_unless_the_card_has_its_own(tmp_path):
    types = ["Thing - Ship", "Thing - Ship, Wreck", "Goal", "Thing"]
    cards = [*({"type": name} for name in types), {"type": "Thing - Ship", "color": "#000"}]
    theme = {"type_colors": {"wreck": "#0f0", "Ships": "#f00", "Goal": "#00f"}}
    [page] = printed(deck_file(tmp_path, *cards, theme=theme))
    colours = [header_colour(page, card) for card in page.cards()]
    assert colours == [RED, GREEN, BLUE, (0x1B, 0x4B, 0x82), (0, 0, 0)]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Gain 2 {luck}.", "Gain 2 ♣."),
        ("**Pay {Luck}{luck}:** draw.", "Pay ♣♣: draw."),
        ("Gain 2 {rum}.", "Gain 2 rum."),
        ("Keep {2}, {} and {{luck}}.", "Keep {2}, {} and {{luck}}."),
    ],
)
def test_a_word_in_braces_is_its_icon_or_else_the_word(tmp_path, text, shown):
    [page] = printed(deck_file(tmp_path, {"text": text}, theme={"icons": {"luck": "♣"}}))
    assert page.text(page.cards()[0]).endswith(squeezed(shown))


def test_plain_words_in_braces_do_not_run_together(tmp_path):
    [braced] = printed(deck_file(tmp_path, {"text": "Pay 2{rum}{rum}."}))
    [spaced] = printed(deck_file(tmp_path, {"text": "Pay 2 rum rum."}))
    assert braced.letters() == spaced.letters()


@pytest.mark.parametrize("icon", ["rum.png", {"glyph": "■", "color": "#0f0"}])
def test_an_icon_stands_between_its_words(tmp_path, icon):
    Image.new("RGB", (64, 64), GREEN).save(tmp_path / "rum.png")
    [page] = printed(deck_file(tmp_path, {"text": "x {rum} z"}, theme={"icons": {"rum": icon}}))
    x, z = (letter.box for letter in page.letters(page.cards()[0]) if letter.char in "xz")
    assert 12 < z.left - x.right < 20
    assert colour_at(page, *Rect(x.right, x.bottom, z.left, z.top).centre) == GREEN


def test_the_rules_cards_say_what_each_icon_means(tmp_path):
    deck = deck_file(tmp_path, description="Win {luck}.", theme={"icons": {"luck": "♣"}})
    [page] = printed(deck)
    assert page.text(page.cards()[0]).endswith("Win♣.♣luck")


@pytest.mark.parametrize(("icon", "cause"), [("rum.png", "cannot be read"), ("酒", "no font has")])
def test_an_icon_that_cannot_be_drawn_is_an_error_or_else_its_word(tmp_path, icon, cause):
    (tmp_path / "rum.png").write_text("no picture")
    deck = deck_file(tmp_path, {"text": "Gain {rum}."}, theme={"icons": {"rum": icon}})
    with pytest.raises(InputError, match=cause) as refusal:
        printed(deck)
    assert 'the icon for "rum"' in str(refusal.value) and "harbour.yaml:4:" in str(refusal.value)
    assert "Gainrum." in printed(deck, carry_on=True)[0].text()


def test_a_theme_knows_all_its_files(tmp_path):
    (tmp_path / "rum.png").touch()
    deck = load_deck(deck_file(tmp_path, theme={"icons": {"rum": "rum.png", "luck": "♣"}}))
    assert [file.name for file in read_theme(deck)[0].files] == ["rum.png"]


@pytest.mark.parametrize(
    ("upright", "focus", "colour"),
    [
        (True, {"Teapot": "top"}, RED),
        (True, {"Teapot": "center"}, GREEN),
        (True, {"art.png": "50% 85%"}, BLUE),
        (True, {"art.png": "bottom", "teapot": "top-left"}, RED),
        (False, {"Teapot": "0% 0%"}, RED),
        (False, {"Teapot": "right"}, BLUE),
    ],
)
def test_a_picture_fills_its_window_about_its_focus(tmp_path, upright, focus, colour):
    stripes(tmp_path / "art.png", upright=upright)
    card = {"image": "art.png", "text": "Draw a card."}
    [page] = printed(deck_file(tmp_path, card, theme={"focus": focus}))
    [box] = page.cards()
    corners = [(x, box.top - down) for x in (box.left + 15, box.right - 15) for down in (72, 160)]
    assert {colour_at(page, *corner) for corner in corners} == {colour}


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        ({"type_colors": {"Ship": "blue"}}, "3 or 6 hex digits"),
        ({"type_colors": ["Ship"]}, '"key: value" lines'),
        ({"colors": {"Ship": "#063"}}, 'belongs under "type_colors"'),
        ({"icons": {"rum": "bottle"}}, "a picture's file, or a glyph"),
        ({"icons": {"rum": None}}, "a picture's file, or a glyph"),
        ({"icons": {"rum": ["a"]}}, "must be plain text"),
        ({"icons": {"rum": {"color": "#063"}}}, "has no glyph"),
        ({"icons": {"{rum}": "♣"}}, "without braces"),
        ({"icons": {"rum": "gone.png"}}, "is not in the deck's folder"),
        ({"icons": {"rum": "../rum.png"}}, "outside the deck's folder"),
        ({"focus": {"Tug": "120% 5%"}}, "a point in the picture"),
        ({"focus": {"Tug": "left right"}}, "a point in the picture"),
        ({"focus": {"Tug": None}}, "a point in the picture"),
        ({"tokens": "many"}, "a whole number from 0 to 100"),
    ],
)
def test_a_mistake_has_a_place_and_a_fix(tmp_path, theme, words):
    tug = {"title": "Tug", "type": "Thing - Ship", "image": "tug.png"}
    deck = deck_file(tmp_path, tug, theme=theme)
    [problem] = theme_problems(load_deck(deck))
    assert words in str(problem) and problem.fix and problem.place.line in (3, 4, 5)
    with pytest.raises(InputError):
        printed(deck)


def test_the_manuals_examples_are_sound(tmp_path):
    manual = (ROOT / "docs" / "printing.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(theme:.*?)```", manual.partition("### ")[2], re.S)
    (tmp_path / "art").mkdir()
    for name in ("rum", "gull"):
        Image.new("RGB", (600, 600), GREEN).save(tmp_path / "art" / f"{name}.png")
    tug = {"title": "Tug", "type": "Thing - Ship, Wreck", "image": "art/gull.png"}
    assert len(examples) == 3
    for example in examples:
        deck = deck_file(tmp_path, tug)
        deck.write_text(deck.read_text("utf-8") + example, "utf-8")
        assert not print_deck(deck, tmp_path / "cards.pdf").warnings


def test_a_name_that_fits_no_card_gets_a_warning(tmp_path):
    stripes(tmp_path / "tug.png", upright=False)
    tug = {"title": "Tugboat", "type": "Thing - Ship", "image": "tug.png"}
    theme = {"type_colors": {"Shipp": "#063", "Buoy": "#063"}, "focus": {"Tugbaot": "top"}}
    deck = deck_file(tmp_path, tug, {"type": "Thing - Buoy", "draft": True}, theme=theme)
    warnings = print_deck(deck, tmp_path / "cards.pdf", only=["Tugboat"]).warnings
    assert [w.fix for w in warnings] == ['Did you mean "Ship"?', 'Did you mean "Tugboat"?']


@pytest.mark.parametrize(
    ("change", "pulled"),
    [
        ({"type_colors": {"Ship": "#063"}}, ["Tug"]),
        ({"icons": {"rum": "♣"}}, ["Inn"]),
        ({"icons": {"rum": "art.png"}}, ["Inn"]),
        ({"focus": {"Gull": "top"}}, ["Gull"]),
        ({"icons": {"wind": "≋"}, "align": "left"}, []),
    ],
)
def test_a_changed_colour_icon_or_focus_reprints_its_cards(tmp_path, change, pulled):
    stripes(tmp_path / "art.png", upright=True)
    cards = [
        {"title": "Tug", "type": "Thing - Ship"},
        {"title": "Inn", "text": "Gain {rum}."},
        {"title": "Gull", "image": "art.png"},
    ]
    printed(deck_file(tmp_path, *cards), remember=True)
    deck = deck_file(tmp_path, *cards, theme=change)
    pull = print_deck(deck, tmp_path / "cards.pdf", changed=True).pull
    assert [line.split()[0] for line in pull] == pulled


def test_a_record_in_format_1_still_matches_a_deck_that_uses_none_of_this(tmp_path):
    tug = {"title": "Tug", "text": "Draw a card.", "corner": "4/5", "stats": {"cost": 3}}
    deck = deck_file(tmp_path, {**tug, "draft": True}, description="Set sail.")
    box = [["Tug", "3d7a747b8dbfb7f7", 1], ["Rules cards", "f46960566d8e0617", 1]]
    record = {"format": 1, "runs": [{"run": 1, "date": "2026-01-01", "box": box}]}
    (tmp_path / "harbour.printed.json").write_text(json.dumps(record))
    result = print_deck(deck, tmp_path / "cards.pdf", changed=True, drafts=True)
    assert (result.pages, result.pull) == (0, ())

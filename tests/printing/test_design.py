import random
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

import magicnumbers
from magicnumbers.api.decks import load_deck
from magicnumbers.base.problems import InputError
from magicnumbers.printing import fonts
from magicnumbers.printing.theme import theme_problems
from tests.helpers import ROOT, cli
from tests.printing.paper import (
    MM,
    Rect,
    colour_at,
    deck_file,
    header_colour,
    numbered,
    pages_of,
    printed,
    squeezed,
)


def noise(path, size=(300, 200)):
    Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1])).save(path)


def test_things_are_blue_and_actions_red_and_they_differ_in_grey(tmp_path):
    [page] = printed(deck_file(tmp_path, {"type": "Thing"}, {"type": "Action"}, {"type": "Goal"}))
    thing, action, goal = (header_colour(page, card) for card in page.cards())
    assert max(thing) == thing[2] and max(action) == action[0] and max(goal) == goal[1]
    greys = [Image.new("RGB", (1, 1), c).convert("L").getpixel((0, 0)) for c in (thing, action)]
    assert greys[1] - greys[0] > 30


@pytest.mark.parametrize("color", ["", "#ffee55", "#ffffff", "#000000", "#808080"])
def test_a_title_reads_in_grey_on_any_colour(tmp_path, color):
    [page] = printed(deck_file(tmp_path, {"title": "Mmm", "color": color}))
    darkest, lightest = (
        page.image(150).convert("L").crop(page.pixels(page.letters()[0].box, 150)).getextrema()
    )
    assert lightest - darkest > 100


def test_the_value_is_large_and_shows_in_a_fanned_hand(tmp_path):
    [page] = printed(deck_file(tmp_path, "Bakers' Dozen", game="magic-numbers"))
    [card] = page.cards()
    corner = Rect(card.left, card.top - 18 * MM, card.left + 18 * MM, card.top)
    assert page.text(corner) == "13"
    assert page.letters(corner)[0].points >= 22


def test_a_title_with_no_number_prints_with_a_warning(tmp_path):
    result = cli(
        "print", deck_file(tmp_path, "Boat", game="magic-numbers"), "-o", tmp_path / "c.pdf"
    )
    assert result.exit_code == 0 and '"Boat" has no number in its title' in result.stderr


def test_a_card_with_no_text_has_its_number_as_its_art(tmp_path):
    [page] = printed(deck_file(tmp_path, {"title": "Boat", "value": 7}, "3 Boats"))
    art = [max(page.letters(card), key=lambda letter: letter.points) for card in page.cards()]
    assert [letter.char for letter in art] == ["7", "B"], "a digit would pass for a value"
    assert art[0].points > 40


def test_blank_cards(tmp_path):
    [page] = printed(deck_file(tmp_path, {"title": "", "type": "Action"}), blanks=2)
    assert [page.text(card) for card in page.cards()] == ["Action", *["☐Thing☐Action"] * 2]


def test_a_long_description_flows_over_rules_cards(tmp_path):
    paragraphs = [f"Rule {n}: " + "sail with the wind, " * 12 for n in range(12)]
    deck = deck_file(tmp_path, "Boat", description="\n".join(paragraphs), rules={"hand_limit": 7})
    [page] = printed(deck, only=[], rules=True)
    cards = [page.text(card.grown(-9)) for card in page.cards()]
    heads = [f"HarbourRules{n + 1}of{len(cards)}" for n in range(len(cards))]
    bodies = [card.removeprefix(head) for card, head in zip(cards, heads, strict=True)]
    assert "".join(bodies) == squeezed("".join(paragraphs)) + "Handlimit:7"
    assert len(printed(deck, rules=False)[0].cards()) == 1


def test_a_deck_overrides_the_theme(tmp_path):
    theme = {"card_size": "bridge", "colors": {"thing": "#063"}, "sizes": {"text": 8}}
    [page] = printed(deck_file(tmp_path, {"text": "Zzz"}, theme=theme))
    [card] = page.cards((162, 252))
    assert header_colour(page, card) == (0, 0x66, 0x33)
    assert 7 < page.letters(card)[-1].points <= 8


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        ({"colurs": {}}, 'Did you mean "colors"?'),
        ({"colors": {"thing": "blue"}}, "3 or 6 hex digits"),
        ({"sizes": {"text": "huge"}}, "number of points"),
        ({"card_size": "pokr"}, 'Did you mean "poker"?'),
        ({"fonts": {"text": "gone.ttf"}}, "is not in the deck's folder"),
        ({"fonts": {"text": "../other.ttf"}}, "outside the deck's folder"),
        ({"fonts": "mine.ttf"}, '"key: value" lines'),
    ],
)
def test_a_mistake_in_a_theme_has_a_place_and_a_fix(tmp_path, theme, words):
    deck = deck_file(tmp_path, "Boat", theme=theme)
    [problem] = theme_problems(load_deck(deck))
    assert words in str(problem) and problem.place.line in (3, 4)
    with pytest.raises(InputError):
        printed(deck)


def test_checking_a_theme_loads_nothing_heavy():
    code = "import sys, magicnumbers.printing.theme; print({'reportlab', 'PIL'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_file_that_is_no_font_is_explained(tmp_path):
    (tmp_path / "bad.ttf").write_text("not a font")
    with pytest.raises(InputError, match=r'"bad\.ttf" cannot be embedded'):
        printed(deck_file(tmp_path, "Boat", theme={"fonts": {"title": "bad.ttf"}}))


@pytest.mark.parametrize("name", ["art.png", "art.jpg"])
def test_a_picture_on_many_cards_is_stored_once(tmp_path, name):
    noise(tmp_path / name)
    pages = printed(deck_file(tmp_path, *({"title": t, "image": name} for t in numbered(20))))
    assert (tmp_path / "cards.pdf").read_bytes().count(b"/Subtype /Image") == 1
    assert sum(shown.type == 3 for page in pages for shown in page.page.get_objects()) == 20


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L", "LA", "1", "I;16", "CMYK"])
def test_pictures_of_every_kind_show(tmp_path, mode):
    name = "art.jpg" if mode == "CMYK" else "art.png"
    picture = Image.new("RGB", (60, 60), "black").convert("L").convert(mode)
    (picture.point(lambda level: level + 3000) if mode == "I;16" else picture).save(tmp_path / name)
    [page] = printed(deck_file(tmp_path, {"image": name}))
    assert max(colour_at(page, *page.cards()[0].centre)) < 60


def test_a_photo_from_a_phone_is_turned_upright(tmp_path):
    photo, tags = Image.new("RGB", (200, 200), "black"), Image.Exif()
    photo.paste("white", (100, 0, 200, 200))
    tags[0x0112] = 6
    photo.save(tmp_path / "photo.jpg", exif=tags)
    [page] = printed(deck_file(tmp_path, {"image": "photo.jpg"}))
    x, y = page.cards()[0].centre
    assert max(colour_at(page, x + 40, y + 20)) < 30 < 225 < min(colour_at(page, x - 40, y - 80))


@pytest.mark.parametrize("name", ["../secret.png", "..\\secret.png", "ABSOLUTE", "link.png"])
def test_a_picture_outside_the_decks_folder_is_never_read(tmp_path, name):
    noise(tmp_path / "secret.png")
    (folder := tmp_path / "deck").mkdir()
    if name == "link.png":
        try:
            (folder / name).symlink_to(tmp_path / "secret.png")
        except OSError:
            pytest.skip("this account may not make links")
    deck = deck_file(folder, {"image": name.replace("ABSOLUTE", str(tmp_path / "secret.png"))})
    with pytest.raises(InputError, match="the deck's folder"):
        printed(deck)
    printed(deck, carry_on=True)
    assert b"/Subtype /Image" not in (folder / "cards.pdf").read_bytes()


def test_a_missing_picture_is_a_warning_and_a_broken_one_an_error(tmp_path):
    deck = deck_file(tmp_path, {"image": "art.png"})
    missing = cli("print", deck, "-o", tmp_path / "cards.pdf")
    assert missing.exit_code == 0 and "is not in the deck's folder" in missing.stderr
    noise(tmp_path / "art.png")
    (tmp_path / "art.png").write_bytes((tmp_path / "art.png").read_bytes()[:500])
    broken = cli("print", deck, "-o", tmp_path / "cards.pdf")
    assert broken.exit_code == 1 and '"Teapot", "art.png", cannot be read' in broken.stderr


def test_a_picture_can_be_the_back(tmp_path):
    Image.new("RGB", (50, 50), (10, 200, 30)).save(tmp_path / "back.png")
    deck = deck_file(tmp_path, "Boat", theme={"back": {"image": "back.png"}})
    _, back = printed(deck, backs="duplex")
    [card] = back.cards()
    assert colour_at(back, card.left + 3, card.top - 3) == (10, 200, 30) and not back.text()


def test_the_manual_covers_every_option_and_its_theme_example_prints(tmp_path):
    manual = (ROOT / "docs" / "printing.md").read_text(encoding="utf-8")
    options = set(re.findall(r"--[a-z-]{3,}", cli("print", "--help").stdout)) - {"--help"}
    assert options <= set(re.findall(r"--[a-z-]+", manual))
    shutil.copy(fonts.FOLDER / "DejaVuSans.ttf", tmp_path / "NotoSansJP-Regular.ttf")
    deck = deck_file(tmp_path, "Boat")
    deck.write_text(deck.read_text() + re.search(r"```yaml\n(theme:.*?)```", manual, re.S)[1])
    assert printed(deck, backs="duplex")[1].text() == "Ahoy!"


@pytest.mark.parametrize(
    ("game", "card"),
    [
        ("magic-numbers", {"title": "1984"}),
        ("dvorak", {"title": "1984", "value": 1984}),
        ("dvorak", {"title": "Ace", "corner": "Ace"}),
    ],
)
def test_a_title_that_is_also_the_corner_is_still_the_title(tmp_path, game, card):
    [page] = printed(deck_file(tmp_path, card, game=game))
    [box] = page.cards()
    assert page.text(box._replace(bottom=box.top - 52)).count(card["title"]) == 2
    assert "Harbour" not in page.text(box)


def test_stats_follow_the_type(tmp_path):
    card = {"stats": {"cost": 3, "strength": -2}, "draft": True}
    [page] = printed(deck_file(tmp_path, card), drafts=True)
    assert squeezed("Thing · cost: 3, strength: -2") in page.text()


@pytest.mark.parametrize(("side", "warnings"), [(48, 2), (600, 0)])
def test_a_small_picture_gets_a_warning_on_either_side(tmp_path, side, warnings):
    Image.new("RGB", (side, side), "teal").save(tmp_path / "art.png")
    deck = deck_file(tmp_path, {"image": "art.png"}, theme={"back": {"image": "art.png"}})
    result = cli("print", deck, "-o", tmp_path / "cards.pdf", "--backs", "duplex")
    assert (result.exit_code, result.stderr.count("has a low resolution")) == (0, warnings)
    assert result.stderr.count("48 x 48 pixels") == warnings


def test_the_functions_that_the_manual_offers_are_exported(tmp_path):
    deck = magicnumbers.load_deck(deck_file(tmp_path, "Tug"))
    assert magicnumbers.card_image(deck, deck.cards[0]).data.startswith(b"\x89PNG")
    assert len(pages_of(magicnumbers.print_calibration(deck, tmp_path / "test.pdf").path)) == 2
    assert {"card_image", "print_calibration"} <= set(magicnumbers.__all__)

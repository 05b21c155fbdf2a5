import os
import re
import shutil
from itertools import pairwise

import pytest
from fontTools.ttLib import TTFont

from magicnumbers.api.decks import load_deck
from magicnumbers.api.printing import print_deck
from magicnumbers.base.problems import InputError
from magicnumbers.printing import fonts
from tests.helpers import DATA, cli, cli_process
from tests.printing.paper import deck_file, pages_of, printed, squeezed

SAFE_MARGIN = 9


def face(folder, **card):
    [page] = printed(deck_file(folder, card))
    [box] = page.cards()
    return page, box.grown(-SAFE_MARGIN)


def in_font(page, font):
    return "".join(letter.char for letter in page.letters() if letter.font == font)


@pytest.mark.parametrize(
    ("deck", "card_size", "points"),
    [
        ("magic-numbers", "poker", (180, 252)),
        ("magic-numbers", "mini", (126, 180)),
        ("pinks", "bridge", (162, 252)),
        (DATA / "practice.yaml", "poker", (180, 252)),
    ],
)
def test_every_word_of_every_card_is_inside_its_safe_area(tmp_path, deck, card_size, points):
    loaded = load_deck(deck).in_use()
    pages = pages_of(print_deck(loaded, tmp_path / "cards.pdf", card_size=card_size).path)
    faces = [page.text(box.grown(-SAFE_MARGIN)) for page in pages for box in page.cards(points)]
    cards = [card for card in loaded.cards for _ in range(card.copies)]
    for card, text in zip(cards, faces[: len(cards)], strict=True):
        for words in (card.title, card.type, card.text, card.flavor, card.creator, card.corner):
            assert squeezed(words).replace("*", "") in text.replace("*", ""), card.title
    rules = "".join(faces[len(cards) :])
    assert all(word in rules for word in loaded.description.replace("*", "").split())


@pytest.mark.parametrize(
    "card",
    [
        {"text": "\n".join(f"Line {number}" for number in range(17))},
        {"title": "The Extraordinarily Long and Winding Title of a Rather Small Card", "value": 12},
        {"text": "Say " + "Llanfairpwllgwyngyll" * 5},
        {"title": "W" * 40},
        {"text": "Draw a card and then discard one. " * 25, "flavor": "Phew.", "creator": "Ann"},
        {"type": "Thing - " + "Animal, " * 7, "value": 1_000_000, "corner": "or more"},
    ],
    ids=["short lines", "long title", "long word", "long title word", "long text", "long type"],
)
def test_text_shrinks_to_fit_but_never_below_the_floor(tmp_path, card):
    page, safe = face(tmp_path, **card)
    assert all(squeezed(str(words)) in page.text(safe) for words in card.values())
    assert min(letter.points for letter in page.letters(safe)) >= 6


@pytest.mark.parametrize("field", ["text", "flavor", "title", "type", "creator", "corner"])
def test_what_cannot_fit_is_refused_by_name_unless_told_to_carry_on(tmp_path, field):
    deck = deck_file(tmp_path, "Boat", {"title": "Saga", field: "Saga goes on and on. " * 90})
    output = tmp_path / "cards.pdf"
    refused = cli("print", deck, "-o", output)
    assert refused.exit_code == 1 and list(tmp_path.iterdir()) == [deck]
    assert re.search(f'error: the {field} of "Saga.*" does not fit, even at 6', refused.stderr)

    forced = cli("print", deck, "-o", output, "--carry-on")
    assert forced.exit_code == 0 and "warning: the" in forced.stderr
    [page] = pages_of(output)
    safe = page.cards()[1].grown(-SAFE_MARGIN)
    assert "…" in page.text(safe)
    assert page.letters(safe) == page.letters(page.cards()[1].grown(5))


@pytest.mark.parametrize(
    "text",
    [
        "Zażółć gęślą jaźń",
        "Τράβηξε μία κάρτα",
        "Возьмите карту, їжак",
        "♠ ♥ ♦ ♣ ⚀ ⚁ ⚂ ⚃ ⚄ ⚅",
        "<b & </para> &amp; {{ x }}",
        "(a) \\n %s ) Tj",
        "2 * 3 * 4 and 2*3*4",
        "(*) or (*), */*, *one, two**x",
    ],
)
def test_text_prints_as_typed(tmp_path, text):
    page, safe = face(tmp_path, title=text, text=text, flavor=text)
    assert page.text(safe).count(squeezed(text)) == 3


@pytest.mark.parametrize(
    ("text", "bold", "italic", "both"),
    [
        ("Gain **two** *now*.", "two", "now", ""),
        ("***All***, at once", "", "", "All"),
        ("*a **b** c*", "", "ac", "b"),
        ("**a *b***", "a", "", "b"),
        ("Action: Draw. Action: Rest.", "Action:Action:", "", ""),
        ("**Action:** Draw an Action: any.", "Action:", "", ""),
    ],
)
def test_emphasis(tmp_path, text, bold, italic, both):
    page, _ = face(tmp_path, text=text)
    assert in_font(page, "FiraSans-Bold") == "Thing" + bold
    assert in_font(page, "FiraSans-Italic") == italic
    assert in_font(page, "FiraSans-BoldItalic") == both
    assert "*" not in page.text()


def test_letters_are_kerned(tmp_path):
    page, _ = face(tmp_path, title="Boat", text="AVA")
    a, v = [letter.box for letter in page.letters() if letter.char in "AV"][:2]
    assert v.left < a.right


@pytest.mark.parametrize("emoji", ["🎲", "😀", "❤️", "⭐", "👍🏽", "👨‍👩‍👧", "🇬🇧", "1️⃣"])
def test_an_emoji_is_one_glyph_that_leaves_ink(tmp_path, emoji):
    page, safe = face(tmp_path, text=emoji)
    [box] = {c.box for c in page.letters(safe) if c.font.startswith(("NotoEmoji", "DejaVu"))}
    assert min(box.size) > 5
    assert page.image(150).convert("L").crop(page.pixels(box, 150)).getextrema()[0] < 100


def test_every_font_is_one_of_ours_and_embedded_and_has_its_licence(tmp_path):
    face(tmp_path, text="**a** *b* ***c*** ♠ 🎲")
    pdf = (tmp_path / "cards.pdf").read_bytes()
    named = [name.decode() for name in re.findall(rb"/BaseFont /(?:\w+\+)?([\w-]+)", pdf)]
    assert sorted(f"{name}.ttf" for name in named) == sorted(fonts.BUNDLED.values())
    assert pdf.count(b"/FontFile2") == len(named)
    assert all((fonts.FOLDER / f"{name.split('-')[0]}-LICENSE.txt").is_file() for name in named)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Draw 日", "no font has U+65E5"),
        ("שלום", "right-to-left text (U+05E9"),
        ("مرحبا", "right-to-left text (U+0645"),
        ("किताब", "letters join or stack (U+0915"),
    ],
)
def test_what_cannot_be_set_correctly_is_refused(tmp_path, text, cause):
    deck = deck_file(tmp_path, {"text": text})
    with pytest.raises(InputError) as refusal:
        printed(deck)
    [problem] = refusal.value.problems
    assert cause in problem.message and '"Teapot"' in problem.message
    assert problem.place.source.strip().startswith("text:")
    assert not (tmp_path / "cards.pdf").exists()
    [page] = printed(deck, carry_on=True)
    assert "□" in page.text() and text[-1] not in page.text()


def test_a_deck_can_bring_a_font_for_characters_that_ours_lack(tmp_path):
    font = TTFont(fonts.FOLDER / "Bitter-ExtraBold.ttf")
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap.update(dict.fromkeys(map(ord, "日本語。"), "M"))
    font.save(tmp_path / "cjk.ttf")
    text = "日本語。" * 12
    [page] = printed(deck_file(tmp_path, {"text": text}, theme={"fonts": {"fallback": "cjk.ttf"}}))
    letters = [c for c in page.letters(page.cards()[0]) if c.char in text]
    assert "".join(c.char for c in letters) == text
    assert letters[0].points > 9, "it wraps between letters, and does not shrink to one line"
    starts = [b.char for a, b in pairwise(letters) if b.box.left < a.box.left]
    assert starts and "。" not in starts


def test_a_deck_can_change_a_font(tmp_path):
    shutil.copy(fonts.FOLDER / "DejaVuSans.ttf", tmp_path / "mine.ttf")
    [page] = printed(deck_file(tmp_path, {"text": "Draw."}, theme={"fonts": {"text": "mine.ttf"}}))
    assert "".join(c.char for c in page.letters() if c.font.startswith("Deck")) == "Draw."


def test_the_same_deck_gives_the_same_bytes_in_any_process_and_locale(tmp_path):
    deck = deck_file(tmp_path, {"title": "Ёжик", "text": "Żółw 🎲 👍🏽"}, description="Ωμέγα")
    print_deck("pinks", tmp_path / "other.pdf")
    expected = print_deck(deck, tmp_path / "here.pdf", backs="duplex").path.read_bytes()
    for seed, locale in enumerate(("C", "C.UTF-8")):
        settings = {"LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        environment = {**os.environ, **settings, "PYTHONHASHSEED": str(seed)}
        output = tmp_path / f"{seed}.pdf"
        cli_process("print", deck, "-o", output, "--backs", "duplex", env=environment, check=True)
        assert output.read_bytes() == expected

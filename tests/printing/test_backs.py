import pytest

from tests.helpers import cli
from tests.printing.paper import MM, Rect, deck_file, numbered, pages_of, printed


def through_the_paper(box, page, flip):
    """Where a box on the back lies as seen from the front, and whether that inverts it."""
    width, height = page.size
    hinge_is_upright = (flip == "long") == (height > width)
    if hinge_is_upright:
        return Rect(width - box.right, box.bottom, width - box.left, box.top), False
    return Rect(box.left, height - box.top, box.right, height - box.bottom), True


def side_of(page):
    text = page.text()
    return "+".join(side for side, word in (("front", "Boat"), ("back", "Harbour")) if word in text)


@pytest.mark.parametrize("backs", ["duplex", "separate"])
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_every_front_meets_its_own_back(tmp_path, flip, orientation, backs):
    deck = deck_file(tmp_path, *numbered(10), description="Sail.", theme={"back": {"text": "Ahoy"}})
    pages = printed(deck, backs=backs, flip=flip, orientation=orientation)
    sheets = (pages[:2], pages[2:]) if backs == "duplex" else (pages[::2], pages[1::2])
    met = []
    for front, back in sheets:
        assert len(back.cards()) == len(front.cards())
        for card in back.cards():
            seen, inverted = through_the_paper(card, back, flip)
            [face] = [box for box in front.cards() if box == pytest.approx(seen, abs=0.01)]
            assert {letter.upside_down for letter in back.letters(card)} == {inverted}
            met.append(("Sail." in front.text(face), back.text(card)))
    assert len(sheets[1][0].cards()) < len(sheets[0][0].cards()), "the last sheet is part-filled"
    assert sorted(met) == [(False, "Ahoy")] * 10 + [(True, "Rules")]


def test_an_offset_moves_the_backs_alone_and_by_just_that_much(tmp_path):
    deck = deck_file(tmp_path, *numbered(4))
    front, back = printed(deck, backs="duplex")
    same_front, moved_back = printed(deck, backs="duplex", offset=(1.5, "-0.1in"))
    assert same_front.image().tobytes() == front.image().tobytes()
    assert len(back.cards()) == 4
    for before, after in zip(back.cards(), moved_back.cards(), strict=True):
        moved = [b - a for a, b in zip(before, after, strict=True)]
        assert moved == pytest.approx([1.5 * MM, -7.2] * 2, abs=0.01)


@pytest.mark.parametrize("options", [[], ["--bleed", "3"]], ids=["portrait", "landscape"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_sheet_reads_the_offset_that_cancels_an_error(tmp_path, flip, options):
    # The offset stands in for a printer that puts its backs 5 mm left and 5 mm high.
    sheet, cards = tmp_path / "sheet.pdf", tmp_path / "cards.pdf"
    common = [deck_file(tmp_path, "Boat"), "--flip", flip, *options]
    cli("print", *common, "--calibrate", "--offset=-5,5", "-o", sheet)
    cli("print", *common, "-o", cards)
    front, back = pages_of(sheet)
    assert front.size == pages_of(cards)[0].size
    x, y = through_the_paper(back.marks()[0], back, flip)[0].centre
    [x_label] = [c.box for c in front.letters(Rect(0, 0, 999, y + 99)) if c.char == "X"]
    [y_label] = [c.box for c in front.letters(Rect(0, 0, 999, y + 99)) if c.char == "Y"]
    assert front.text(Rect(x - 6, x_label.top, x + 6, x_label.top + 20)) == "5"
    assert front.text(Rect(y_label.right, y - 5, y_label.right + 25, y + 5)) == "-5"


def test_folding_lays_each_back_on_its_front(tmp_path):
    pages = printed(deck_file(tmp_path, *numbered(7)), backs="fold")
    folded = 0
    for page in pages:
        middle = page.size[0] / 2
        assert sum(abs(mark.centre[0] - middle) < 0.01 for mark in page.marks()) > 10
        backs = [card for card in page.cards() if card.left > middle]
        for card in (card for card in page.cards() if card.right < middle):
            mirrored = (2 * middle - card.right, card.bottom, 2 * middle - card.left, card.top)
            [back] = [box for box in backs if box == pytest.approx(mirrored, abs=0.01)]
            assert "Boat" in page.text(card) and page.text(back) == "Harbour"
            folded += 1
    assert folded == 7


@pytest.mark.parametrize(
    ("backs", "sequence"),
    [
        ("none", ["front", "front"]),
        ("duplex", ["front", "back", "front", "back"]),
        ("separate", ["front", "front", "back", "back"]),
        ("fold", ["front+back"] * 3),
    ],
)
def test_pages_come_in_the_order_to_print_them(tmp_path, backs, sequence):
    pages = printed(deck_file(tmp_path, *numbered(10)), backs=backs)
    assert [side_of(page) for page in pages] == sequence

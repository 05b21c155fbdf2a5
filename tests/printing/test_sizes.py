import itertools

import pytest

from magicnumbers.base.problems import UsageError
from tests.helpers import cli
from tests.printing.paper import MM, POKER, Rect, deck_file, numbered, printed

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210), "a3": (297, 420)}
CARDS = {
    "poker": (63.5, 88.9),
    "63x88": (63, 88),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "70x70mm": (70, 70),
    "3.5x2in": (88.9, 50.8),
}


def in_points(millimetres, more=0):
    return [(side + more) * MM for side in millimetres]


def inked(image):
    return image.convert("L").point(lambda level: 255 * (level < 200)).getbbox()


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("paper", PAPERS)
def test_a_card_is_its_true_size_on_every_paper(tmp_path, paper, card):
    [page] = printed(deck_file(tmp_path, "Boat"), paper=paper, card_size=card)
    assert sorted(page.size) == pytest.approx(in_points(PAPERS[paper]), abs=0.01)
    [trim] = page.cards(in_points(CARDS[card]))
    assert trim.size == pytest.approx(in_points(CARDS[card]), abs=0.1 * MM)
    cuts_across = {round(m.centre[0], 2) for m in page.marks() if m.size[0] < 1}
    cuts_down = {round(m.centre[1], 2) for m in page.marks() if m.size[1] < 1}
    assert sorted(cuts_across) == pytest.approx([trim.left, trim.right], abs=0.02)
    assert sorted(cuts_down) == pytest.approx([trim.bottom, trim.top], abs=0.02)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_fit_the_usual_papers(tmp_path, paper):
    [page] = printed(deck_file(tmp_path, *numbered(9)), paper=paper)
    assert len(page.cards()) == 9


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pdf_asks_for_no_scaling_and_carries_a_true_ruler(tmp_path, paper):
    [page] = printed(deck_file(tmp_path, "Boat"), paper=paper)
    assert b"/PrintScaling /None" in (tmp_path / "cards.pdf").read_bytes()
    assert "5cm" in page.text() and "2in" in page.text()
    rulers = sorted(max(mark.size) - 0.5 for mark in page.marks() if min(mark.size) > 2)
    assert rulers == pytest.approx([50 * MM, 144], abs=0.1 * MM)


@pytest.mark.parametrize("paper", [*PAPERS, "4x6in"])
def test_all_marks_stay_on_the_page_and_off_the_cards_or_the_run_is_refused(tmp_path, paper):
    deck, made = deck_file(tmp_path, {"title": "Boat", "copies": 24}), 0
    for card, bleed, (marks, backs) in itertools.product(
        ("poker", "3.5x2in"), (0, 8), (("crop", "none"), ("lines", "none"), ("crop", "fold"))
    ):
        options = {"card_size": card, "bleed": bleed, "marks": marks, "backs": backs}
        try:
            page = printed(deck, paper=paper, **options)[0]
        except UsageError as error:
            assert "does not fit on paper" in str(error)
            continue
        made += 1
        cards, lines = page.cards(in_points(CARDS[card], 2 * bleed)), page.marks()
        assert cards and lines
        assert all(page.box.grown(-5.9 * MM).holds(box) for box in cards), options
        assert all(page.box.grown(-2 * MM).holds(box) for box in lines), options
        for face in (box.grown(-bleed * MM - 0.01) for box in cards):
            assert not any(face.overlaps(line) for line in lines), options
        for one, other in itertools.combinations(cards, 2):
            assert not one.grown(-0.01).overlaps(other), options
    assert made


def test_bleed_costs_cards_a_page_and_never_their_size(tmp_path):
    first, _ = printed(deck_file(tmp_path, *numbered(9)), bleed=3)
    cards = first.cards(in_points(CARDS["poker"], 6))
    assert len(cards) == 8
    cuts = sorted({round(m.centre[0], 2) for m in first.marks() if m.size[0] < 1})
    assert [b - a for a, b in zip(cuts[::2], cuts[1::2], strict=True)] == pytest.approx(
        [POKER[0]] * 4, abs=0.02
    )


@pytest.mark.parametrize("bleed", [0, 3])
def test_bleed_runs_the_colour_on_by_the_amount_asked(tmp_path, bleed):
    deck = deck_file(tmp_path, {"value": 3})
    [page] = printed(deck, paper="a5", bleed=bleed, marks="none")
    [card] = page.cards(in_points(CARDS["poker"], 2 * bleed))
    image = page.image(600).crop(page.pixels(card.grown(5), 600))
    left, top, right, bottom = inked(image)
    measured = [(right - left) * 25.4 / 600, (bottom - top) * 25.4 / 600]
    assert measured == pytest.approx([63.5 + 2 * bleed, 88.9 + 2 * bleed], abs=0.1)
    middle = (top + bottom) // 2
    assert (
        image.getpixel((left + 3, middle)) == image.getpixel((right - 3, middle)) == (27, 75, 130)
    )


def test_cutting_lines_can_run_the_whole_way(tmp_path):
    [page] = printed(deck_file(tmp_path, *numbered(9)), marks="lines")
    for card in page.cards():
        for axis, edge in itertools.product((0, 1), (0, 2)):
            [line] = [m for m in page.marks() if abs(m.centre[axis] - card[axis + edge]) < 0.3]
            assert max(line.size) > 3 * POKER[1 - axis]


def test_marks_show_on_paper(tmp_path):
    [page] = printed(deck_file(tmp_path, "Boat"), paper="a5")
    image = page.image(300).convert("L")
    ticks = [mark for mark in page.marks() if min(mark.size) < 1]
    assert len(ticks) == 8
    for tick in ticks:
        x, y = tick.centre
        across = Rect(x - 2, y - 0.12, x + 2, y + 0.12)
        if tick.size[0] > 1:
            across = Rect(x - 0.12, y - 2, x + 0.12, y + 2)
        levels = image.crop(page.pixels(across, 300)).tobytes()
        assert min(levels) < 30
        assert sum(255 - level for level in levels) / 255 >= 1.9, "two dots wide"


def test_low_ink_uses_a_fraction_of_the_ink(tmp_path):
    def ink(**options):
        [page] = printed(deck_file(tmp_path, *numbered(9)), **options)
        assert "BoatI" in page.text()
        return sum(255 - level for level in page.image().convert("L").tobytes())

    assert ink(low_ink=True) < ink() / 6


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--paper", "leter"], 'Did you mean "letter"?'),
        (["--card-size", "2.5x3.5"], 'For inches, end the size with "in"'),
        (["--card-size", "200x200", "--paper", "a5"], "does not fit on paper"),
        (["--bleed", "nan"], "must be a length"),
        (["--bleed", "-1"], "from 0 to 10 mm"),
        (["--offset", "1"], "two lengths"),
        (["--offset", "1,1"], "Add --backs duplex"),
        (["--offset", "30,0", "--backs", "duplex"], "off the paper"),
        (["--blanks", "-1"], "from 0 to 1,000"),
        (["--only", "Bote"], 'no card called "Bote"'),
    ],
)
def test_a_wrong_option_is_explained_and_nothing_is_written(tmp_path, options, words):
    deck = deck_file(tmp_path, "Boat")
    result = cli("print", deck, "-o", tmp_path / "cards.pdf", *options)
    assert result.exit_code == 2 and words in result.stderr
    assert list(tmp_path.iterdir()) == [deck]

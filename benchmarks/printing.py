"""Printing beside a bare reportlab loop, and as decks grow. Run: python benchmarks/printing.py

Times are CPU seconds, the least of several turns taken in rotation, with fonts already loaded on
both sides. Every card is distinct, so that nothing is gained from copies.
"""

import platform
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from xml.sax.saxutils import escape

from PIL import Image
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from magicnumbers.api.decks import load_deck
from magicnumbers.api.printing import card_image, print_deck
from magicnumbers.deck import Deck
from magicnumbers.printing import fonts
from magicnumbers.printing.front import corner_of

TURNS = 9


def deck_of(size: int) -> Deck:
    deck = load_deck().in_use()
    cards = (
        replace(card, title=f"{card.title} {at}", value=deck.value_of(card), copies=1)
        for at, card in enumerate(islice(cycle(deck.cards), size))
    )
    return replace(deck, cards=tuple(cards), description="")


def bare_loop(deck: Deck, output: Path) -> Callable[[], None]:
    """The same paragraphs in the same fonts, with no fitting, kerning, fallback or art."""

    def style(role: str, size: float) -> ParagraphStyle:
        registerFont(TTFont(role, fonts.FOLDER / fonts.BUNDLED[role]))
        return ParagraphStyle(role, fontName=role, fontSize=size, leading=size * 1.2)

    roles = (
        ("title", 28),
        ("title", 15),
        ("bold", 6.5),
        ("text", 10.5),
        ("italic", 8.5),
        ("text", 6),
    )
    styles = [style(*role) for role in roles]

    def run() -> None:
        canvas = Canvas(str(output), A4, invariant=1)
        for at, card in enumerate(deck.cards):
            if at and at % 9 == 0:
                canvas.showPage()
            x, y = 36 + at % 3 * 180, 790 - at % 9 // 3 * 252
            texts = corner_of(deck, card), card.title, card.type, card.text, card.flavor
            for text, paragraph_style in zip([*texts, card.creator], styles, strict=True):
                if text:
                    paragraph = Paragraph(escape(text), paragraph_style)
                    y -= paragraph.wrap(150, 252)[1]
                    paragraph.drawOn(canvas, x, y)
        canvas.save()

    return run


def race(jobs: dict[str, Callable[[], object]]) -> dict[str, float]:
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(TURNS):
        for name, job in jobs.items():
            start = time.process_time()
            job()
            best[name] = min(best[name], time.process_time() - start)
    return best


def pictured_size(folder: Path, cards: int) -> int:
    """The size of a PDF in which this many cards show one picture."""
    plain = replace(deck_of(cards), path=folder / "deck.yaml")
    pictured = replace(plain, cards=tuple(replace(card, image="art.jpg") for card in plain.cards))
    return print_deck(pictured, folder / "art.pdf").path.stat().st_size


def main() -> int:
    small, large = deck_of(120), deck_of(1200)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        times = race(
            {
                "bare reportlab, 120 cards": bare_loop(small, folder / "bare.pdf"),
                "print, 120 cards": lambda: print_deck(small, folder / "small.pdf"),
                "print, 1,200 cards": lambda: print_deck(large, folder / "large.pdf"),
                "preview, one card": lambda: card_image(small, small.cards[2]),
            }
        )
        Image.effect_noise((1200, 800), 60).convert("RGB").save(folder / "art.jpg", quality=92)
        one, many = pictured_size(folder, 1), pictured_size(folder, 120)
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for job, seconds in times.items():
        print(f"{job:28}{seconds:7.3f} s")
    bare, ours, tenfold, _ = times.values()
    print(f"one picture on 1 card: {one:,} bytes; on 120 cards: {many:,} bytes")
    ratios = {
        "print / bare reportlab": (ours / bare, 3),
        "1,200 cards / 120 cards": (tenfold / ours, 12),
        "PDF size, 120 pictured / 1": (many / one, 2),
    }
    for what, (ratio, limit) in ratios.items():
        print(f"{what:28}{ratio:7.2f}   (limit {limit})")
    return int(any(ratio > limit for ratio, limit in ratios.values()))


if __name__ == "__main__":
    sys.exit(main())

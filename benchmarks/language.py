"""How fast card text compiles, how that scales, and how much of a deck it understands.

python benchmarks/language.py
"""

import gc
import os
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from magicnumbers import Card, Deck, check, load_deck
from magicnumbers.language import Checker, check_deck, parser

DATA = Path(__file__).parent.parent / "tests" / "data"

LIMIT = 2_000
HARD_TEXTS = {
    "short sentences, the last misspelt": "Draw a card. " * 152 + "Draw a crad.",
    "every sentence misspelt": "Destory a thing and drw two cards. " * 57,
    "long chains, the last cut short": (
        "Draw a card and discard a card or destroy a Thing, then " * 5 + "gain 1 point. "
    )
    * 6
    + "Destroy a",
    "piled-up details": (
        "Destroy a Thing worth the value of a Thing you control in play except a Thing in play "
        "with the highest value except a Thing you control in play worth 3 or more. "
    )
    * 12,
    "one endless sentence": "draw a card and " * 125,
    "one endless word": "x" * LIMIT,
}


def seconds(job: Callable[[], object]) -> float:
    parser.forget()
    gc.collect()
    start = time.process_time()
    job()
    return time.process_time() - start


def peak_bytes(job: Callable[[], object]) -> int:
    parser.forget()
    gc.collect()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def per_card(deck: Deck) -> None:
    checker, times = Checker(deck), []
    for card in (card for card in deck.cards if card.text):
        parser.forget()
        start = time.process_time()
        checker.check(card)
        times.append(time.process_time() - start)
    print(f"A card, uncached: {statistics.median(times) * 1000:.1f} ms (median of {len(times)})")


def hard_texts(deck: Deck) -> None:
    for name, text in HARD_TEXTS.items():
        card, checker = Card("Hard", "Action", text[:LIMIT]), Checker(deck)
        taken = seconds(lambda card=card, checker=checker: checker.check(card))
        print(f"{len(card.text):,} characters, {name}: {taken:.2f} s with rewrites")


def scaling(deck: Deck) -> None:
    """Ten renamed copies of some cards, with nothing remembered from one card to the next."""
    some = [card for card in deck.cards if card.text and card.title not in card.text][::4]

    def job(times: int) -> Callable[[], object]:
        cards = [replace(c, title=f"{c.title} {n}") for n in range(times) for c in some]
        checker = Checker(replace(deck, cards=(*deck.cards[:6], *cards)), rewrites=False)
        return lambda: [(parser.forget(), checker.check(card)) for card in cards]

    for what, measure in (("time", seconds), ("memory", peak_bytes)):
        ratio = measure(job(10)) / measure(job(1))
        print(f"{10 * len(some)} cards against {len(some)}: {ratio:.1f} times the {what}")


def cache() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MAGICNUMBERS_CACHE"] = folder
        first, again = (seconds(lambda: check(DATA / "practice.yaml")) for _ in range(2))
    print(f"The practice deck: {first:.2f} s, and unchanged {again:.2f} s")


def coverage() -> None:
    for path in (DATA / "practice.yaml", DATA / "fresh" / "held-out.yaml"):
        checked = check_deck(replace(load_deck(path), path=None), rewrites=False)
        statuses = [card.status for card in checked.cards if card.card.text]
        print(f"{path.name}: {statuses.count('compiled')} of {len(statuses)} texts compile")


def main() -> None:
    deck = replace(load_deck(DATA / "practice.yaml"), path=None)
    print(f"Building the parser: {seconds(parser.phrase_names):.2f} s")
    per_card(deck)
    hard_texts(deck)
    scaling(deck)
    cache()
    coverage()


if __name__ == "__main__":
    main()

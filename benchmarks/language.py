"""How fast `check` is, how that scales, and how much of a deck it understands.

    python benchmarks/language.py [FILE...]

Each FILE is a deck, or anything that `import` reads, and is added to the count of what compiles.
Times are CPU time, so other work on the machine matters little.
"""

import gc
import os
import platform
import re
import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

from magicnumbers import Card, Deck, check, import_deck, load_deck
from magicnumbers.deck.writer import deck_yaml
from magicnumbers.language import Checker, check_deck, diagnosis
from magicnumbers.language.automata import automata
from magicnumbers.language.cache import FOLDER_VARIABLE

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
BUNDLED, PRACTICE = ROOT / "decks" / "magic-numbers.yaml", DATA / "practice.yaml"
LOOSE, HELD_OUT = DATA / "wiki-style.yaml", DATA / "fresh" / "held-out.yaml"
REFUSED = (DATA / "must-fail.yaml", DATA / "meaning" / "must-refuse.yaml")

LAPS = 5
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
    start = time.process_time()
    job()
    return time.process_time() - start


def peak_bytes(job: Callable[[], object]) -> int:
    gc.collect()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def uncached(path: Path) -> Deck:
    """A deck with no path is never looked up on disk."""
    return replace(load_deck(path), path=None)


def first_check(path: Path) -> tuple[float, float]:
    return seconds(automata), seconds(partial(check, path))


def cold_checks() -> None:
    print("check, in a new process with an empty cache (goal: under 15 ms a card)")
    for path in (BUNDLED, PRACTICE, LOOSE):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            grammar, taken = process.submit(first_check, path).result()
        texts = len({card.text for card in load_deck(path).cards if card.text})
        print(
            f"  {path.name}: {taken / texts * 1000:.1f} ms for each of {texts} texts,"
            f" after {grammar:.2f} s to load the grammar"
        )


def misspelt(card: Card) -> Card:
    """Swaps two letters of its longest word."""
    word = max(re.findall(r"[A-Za-z]+", card.text), key=len)
    return replace(card, text=card.text.replace(word, word[0] + word[2] + word[1] + word[3:], 1))


def times_to_refuse(deck: Deck, cards: Iterable[Card]) -> list[float]:
    times = []
    for card in cards:
        checker = Checker(deck)  # One checker looks for the fixes of only so many cards.
        taken = seconds(partial(checker.check, card))
        if checker.check(card).status == "failed":
            times.append(taken * 1000)
    return times


def failing_cards() -> None:
    print("A card that fails, with its fixes (goal: under 100 ms)")
    practice = uncached(PRACTICE)
    slips = [misspelt(card) for card in practice.cards if card.text]
    groups = {
        "practice cards with a slip": times_to_refuse(practice, slips),
        "cards that must be refused": [
            taken for deck in map(uncached, REFUSED) for taken in times_to_refuse(deck, deck.cards)
        ],
    }
    for name, times in groups.items():
        print(
            f"  {len(times)} {name}: median {statistics.median(times):.0f} ms,"
            f" 95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms,"
            f" slowest {max(times):.0f} ms, {sum(taken >= 100 for taken in times)} over the goal"
        )
    print(f"Awkward texts of up to {LIMIT:,} characters, with their fixes")
    for name, text in HARD_TEXTS.items():
        job = partial(Checker(practice).check, Card("Hard", "Action", text[:LIMIT]))
        print(f"  {name}: {seconds(job):.2f} s")


def deck_of(size: int) -> Deck:
    """The bundled deck's cards, over and over. A new title makes each a new compile."""
    deck = uncached(BUNDLED)
    cards = (
        replace(card, title=f"{card.title} ({at})", value=deck.value_of(card), copies=1)
        if at >= len(deck.cards)
        else replace(card, copies=1)
        for at, card in enumerate(islice(cycle(deck.cards), size))
    )
    return replace(deck, cards=tuple(cards))


def written(deck: Deck, path: Path) -> Path:
    path.write_text(deck_yaml(deck), "utf-8")
    return path


def scaling(folder: Path) -> None:
    print("1,200 cards against 120, with an empty cache (goal: at most 12 times the time)")
    small, large = deck_of(120), deck_of(1_200)
    check_deck(small)  # What is done once in a process would flatter the ratio.

    def job(deck: Deck, name: str) -> Callable[[], object]:
        gc.collect()
        return partial(check, written(deck, folder / f"{name}-{len(deck.cards)}.yaml"))

    def lap_of(lap: int) -> tuple[float, float]:
        """A machine's speed drifts, so the small deck gets as long, half before and half after."""
        before = [seconds(job(small, f"before{lap}{n}")) for n in range(5)]
        many = seconds(job(large, f"lap{lap}"))
        after = [seconds(job(small, f"after{lap}{n}")) for n in range(5)]
        return statistics.mean(before + after), many

    laps = [lap_of(lap) for lap in range(LAPS)]
    few, many = map(statistics.median, zip(*laps, strict=True))
    least, *_, most = ratios = sorted(whole / part for part, whole in laps)
    print(f"  {many:.2f} s against {few:.2f} s (medians of {LAPS} laps)")
    print(f"  {statistics.median(ratios):.1f} times the time (by lap, {least:.1f} to {most:.1f})")
    few, many = (peak_bytes(job(deck, "memory")) for deck in (small, large))
    print(f"  {many / few:.1f} times the memory")


def adding_a_card(folder: Path) -> None:
    print("A deck of 1,200 cards (goal: adding one does not compile the rest again)")
    deck = deck_of(1_200)
    card = Card("Three Cheers", "Action", "Each opponent discards three cards at random.")
    grown = replace(deck, cards=(*deck.cards, card))
    for name, version in (("at first", deck), ("unchanged", deck), ("with a card added", grown)):
        path = written(version, folder / "growing.yaml")
        with patch.object(diagnosis, "read", wraps=diagnosis.read) as read:
            taken = seconds(partial(check, path))
        print(f"  {name}: {taken:.2f} s, {read.call_count:,} compiled")


def coverage(files: Iterable[Path], folder: Path) -> None:
    print("Texts that compile")
    for at, file in enumerate(files):
        path = file
        if file.suffix != ".yaml":
            import_deck(file, path := folder / f"imported-{at}.yaml")
        deck = uncached(path)
        cards = tuple(replace(card, manual=False) for card in deck.cards)
        checked = check_deck(replace(deck, cards=cards), rewrites=False)
        statuses = [card.status for card in checked.cards if card.status != "plain"]
        print(f"  {file.name}: {statuses.count('compiled')} of {len(statuses)}")


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ[FOLDER_VARIABLE] = str(folder / "cache")
        cold_checks()
        automata()
        failing_cards()
        scaling(folder)
        adding_a_card(folder)
        coverage([PRACTICE, HELD_OUT, LOOSE, *map(Path, sys.argv[1:])], folder)


if __name__ == "__main__":
    main()

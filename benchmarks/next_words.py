"""How fast next words are, and how much typing they save.

    python -m benchmarks.next_words [TEXTS]

So many texts of each set (20 if not given) are written by picking an offer where one fits, and else
typing a letter. Every call is timed. Times are CPU time, beside that of compiling the same texts.
"""

import platform
import random
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from magicnumbers import Deck, load_deck, next_words
from magicnumbers.language import Checker
from magicnumbers.language.compiler import compile_text
from magicnumbers.language.next_words import NextWords
from magicnumbers.language.source import Source
from tests.language.picking import effort_to_write

ROOT = Path(__file__).parent.parent
SPECIAL = ROOT / "decks" / "any-other-business.yaml"
HELD_OUT = ROOT / "tests" / "data" / "fresh" / "held-out.yaml"

#: A deck, a type of card, and a text for it.
Task = tuple[Deck, str, Source]


def cards_of(deck: Deck, count: int) -> Iterator[Task]:
    checker, cards = Checker(deck, rewrites=False), list(deck.cards)
    random.Random(0).shuffle(cards)
    compiled = (card for card in cards if checker.check(card).status == "compiled")
    for card in islice(compiled, count):
        yield deck, card.type, checker.source_of(card)


def rules_of(deck: Deck, count: int) -> Iterator[Task]:
    book, rules = Checker(deck).rulebook, deck.special_rules
    for rule in random.Random(0).sample(rules, min(count, len(rules))):
        others = tuple(other for other in rules if other is not rule)
        yield replace(deck, special_rules=others, path=None), "Thing", book.source_of(rule)


def report(name: str, tasks: Iterator[Task]) -> None:
    times, compiles, offers, unoffered = [], [], [], []
    picks = letters = length = words = false_alarms = 0
    for deck, type, source in tasks:

        def timed(text: str, deck: Deck = deck, type: str = type, of: Source = source) -> NextWords:
            nonlocal false_alarms
            start = time.process_time()
            found = next_words(deck, text, type, of.title, of.is_rule)
            times.append(time.process_time() - start)
            offers.extend([len(found.offers)] * (not text[-1:].strip()))
            false_alarms += found.wrong_from is not None and not text[-1:].strip()
            return found

        next_words(deck, "", type, rule=source.is_rule)  # As an editor does when it opens.
        effort = effort_to_write(source.text, timed)
        picks, letters = picks + effort.picks, letters + effort.letters
        length, words = length + len(source.text), words + len(source.text.split())
        unoffered += effort.unoffered
        start = time.process_time()
        compile_text(source)
        compiles.append(time.process_time() - start)
    median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(
        f"{name}: {len(compiles)} texts, {len(times)} calls\n"
        f"  median {median * 1000:.0f} ms, 95th percentile {high * 1000:.0f} ms;"
        f" one compile takes {statistics.median(compiles) * 1000:.0f} ms\n"
        f"  between words: {statistics.mean(offers):.1f} offers,"
        f" and {false_alarms} of {len(offers)} good texts called wrong\n"
        f"  {picks} picks and {letters} letters for {length} characters;"
        f" {len(unoffered)} of {words} words never offered: {' '.join(unoffered)}"
    )


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 20
    print(f"Python {platform.python_version()} on {platform.machine()}")
    bundled, start = load_deck(), time.process_time()
    next_words(bundled, "")
    print(f"The first call, which loads the grammar: {time.process_time() - start:.1f} s")
    report("Magic Numbers", cards_of(bundled, count))
    report("Cards under special rules", cards_of(load_deck(SPECIAL), count))
    report("Special rules", rules_of(load_deck(SPECIAL), count))
    report("Held-out cards, not learnt from", cards_of(load_deck(HELD_OUT), count))


if __name__ == "__main__":
    main()

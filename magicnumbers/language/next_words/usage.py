"""How likely a word is after others, going by the ordinary cards and rules in usage.txt.

That file only ranks: what may be offered is for the grammar and the compiler to say.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from math import log
from pathlib import Path

from magicnumbers.language.next_words.vocabulary import COUNTER, TYPE, TYPES, class_of

FILE = Path(__file__).with_name("usage.txt")
RULE, END = "rule", "<end>"
#: What a line's game must have, if plain Dvorak will not do.
ROUNDS, SPECIAL = "rounds", "special"

#: The cost of a name that no card of the deck has.
FOR_A_STRANGER = 8.0

_REMEMBERED, _DISCOUNT = 3, 0.8
#: What is said of Things can be said of a deck's own types, and so on.
_OWN = {"thing": TYPE, "things": TYPES, "action": "<action>", "actions": "<actions>"}
_PLAIN = {own: word for word, own in _OWN.items()} | {COUNTER: "points"}
_OWN |= {"point": COUNTER, "points": COUNTER}

#: The last few usages.
Context = tuple[str, ...]


def after(context: Context, *usages: str) -> Context:
    return (*context, *usages)[-_REMEMBERED:]


def _lines(kind: str, features: frozenset[str]) -> Iterator[tuple[list[str], float]]:
    """The usages of each text that suits a game, with its weight. The first is its kind."""
    for line in FILE.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        heading, text = line.split("\t")
        (of_kind, *needs), usages = heading.split(), [*text.split(), END]
        if features.issuperset(needs) and (of_kind != RULE or kind == RULE):
            weight = 1.0 if of_kind == kind else 0.3
            yield [of_kind, *usages], weight
            for swaps in (_OWN, _PLAIN) if of_kind != RULE else ():
                if (swapped := [swaps.get(usage, usage) for usage in usages]) != usages:
                    yield [of_kind, *swapped], weight / 4


class Usage:
    """Counts of runs of words, with longer runs trusted as far as they have been seen."""

    def __init__(self, kind: str, features: frozenset[str]) -> None:
        self._next: defaultdict[Context, dict[str, float]] = defaultdict(Counter)  # type: ignore[arg-type]
        self._next_class: defaultdict[str, dict[str, float]] = defaultdict(Counter)  # type: ignore[arg-type]
        for (of_kind, *usages), weight in _lines(kind, features):
            said = (f"<{of_kind} text>", *usages)
            for at, usage in enumerate(usages, 1):
                self._next_class[class_of(said[at - 1])][class_of(usage)] += weight
                for start in range(max(0, at - _REMEMBERED), at + 1):
                    self._next[said[start:at]][usage] += weight
        self._in_class: dict[str, float] = defaultdict(float)
        for usage, count in self._next[()].items():
            self._in_class[class_of(usage)] += count
        self.start: Context = (f"<{kind} text>",)
        self._shares: dict[Context, tuple[dict[str, float], float]] = {}
        self._class_shares = {key: _shares(counts) for key, counts in self._next_class.items()}
        self._all = sum(self._in_class.values())
        self.likeliest = lru_cache(maxsize=4096)(self._likeliest)
        self.cost = lru_cache(maxsize=32_768)(self._cost)

    def _cost(self, context: Context, usage: str) -> float:
        """Minus the logarithm of its chance."""
        chance, left = 0.0, 1.0
        for start in range(len(context)):
            if (run := context[start:]) in self._next:
                if run not in self._shares:
                    self._shares[run] = _shares(self._next[run])
                shares, unseen = self._shares[run]
                chance, left = chance + left * shares.get(usage, 0), left * unseen
        of_class = class_of(usage)
        in_class = self._in_class.get(of_class, 0) + 0.5
        shares, unseen = self._class_shares.get(class_of(context[-1]), ({}, 1))
        class_chance = shares.get(of_class, 0) + unseen * in_class / self._all
        return -log(chance + left * class_chance * (self.count(usage) + 0.5) / in_class)

    def count(self, usage: str) -> float:
        return self._next[()].get(usage, 0)

    def is_seen(self, context: Context, usage: str) -> bool:
        """Whether it, or a word of its class, has come after such a word as the last."""
        return class_of(usage) in self._next_class.get(class_of(context[-1]), ())

    def _likeliest(self, context: Context) -> tuple[str, ...]:
        """What has been seen after the last word, or else after its class."""
        seen = self._next.get(context[-1:]) or self._next_class.get(class_of(context[-1])) or {}
        return tuple(sorted(seen, key=lambda usage: self._cost(context, usage)))


def _shares(counts: dict[str, float]) -> tuple[dict[str, float], float]:
    """Each one's chance, and that of something new. What was seen once is hardly trusted."""
    total = sum(counts.values())
    shares = {key: (n - _DISCOUNT * min(n, 1)) / total for key, n in counts.items()}
    return shares, 1 - sum(shares.values())


usage_for = cache(Usage)

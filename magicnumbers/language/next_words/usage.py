"""How ordinary cards and rules go on after some words, going by those in usage.txt.

That file only ranks: what may be offered is for the grammar and the compiler to say.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from math import log
from pathlib import Path
from typing import NamedTuple

from magicnumbers.effects.schema import ACTION, THING
from magicnumbers.language.next_words.vocabulary import PLAIN_FOR, QUOTE, TITLE, class_of
from magicnumbers.language.tokens import STOP

FILE = Path(__file__).with_name("usage.txt")
RULE = "rule"
#: What a line's game must have, if plain Dvorak will not do.
ROUNDS, SPECIAL = "rounds", "special"

#: How much a line of the second kind counts for a text of the first.
_WEIGHTS = {(THING, ACTION): 0.3, (ACTION, THING): 0.3, (RULE, THING): 0.2, (RULE, ACTION): 0.1}
_OWN_FOR = {plain: own for own, plain in PLAIN_FOR.items()} | {"point": "<counter>"}
_DISCOUNT = 0.8
_MOST_COMPARED, _MOST_TAILS = 250, 20


class Context(NamedTuple):
    """What matters of the usages so far."""

    #: The last few. A text begins with its kind.
    recent: tuple[str, ...]
    #: The first of this sentence, and of the one before.
    opening: str = ""
    earlier: str = ""
    is_past_a_comma: bool = False

    def then(self, usage: str) -> "Context":
        recent = (*self.recent[-3:], usage)
        if usage in (STOP, QUOTE):
            return Context(recent, "", self.opening)
        is_past_a_comma = self.is_past_a_comma or usage in (",", ":")
        return Context(recent, self.opening or usage, self.earlier, is_past_a_comma)

    @property
    def last(self) -> str:
        return self.recent[-1]

    def keys(self) -> tuple[Hashable, ...]:
        """From the most telling to the least."""
        recent = self.recent
        return (
            (self.opening, self.is_past_a_comma, recent[-2:]),
            recent[-3:],
            recent[-2:],
            recent[-1],
        )


def start_of(kind: str) -> Context:
    return Context((f"<{kind} text>",))


class _Line(NamedTuple):
    kind: str
    needs: list[str]
    usages: tuple[str, ...]
    #: The one before each usage.
    contexts: list[Context]
    is_as_written: bool


@cache
def _lines() -> list[_Line]:
    """What is said of Things can be said of a deck's own types, so a card is there both ways."""
    lines = []
    for line in FILE.read_text(encoding="utf-8").splitlines()[1:]:
        heading, text = line.split("\t")
        (kind, *needs), written = heading.split(), tuple(text.split())
        swaps = ({}, _OWN_FOR, PLAIN_FOR) if kind != RULE else ({},)
        for usages in dict.fromkeys(tuple(swap.get(u, u) for u in written) for swap in swaps):
            contexts = list(accumulate(usages, Context.then, initial=start_of(kind)))
            lines.append(_Line(kind, needs, usages, contexts, usages == written))
    return lines


class Usage:
    """For one kind of text, in a game with some features."""

    def __init__(self, kind: str, features: frozenset[str]) -> None:
        self._kind = kind
        counts: defaultdict[Hashable, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        classes: defaultdict[Hashable, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._counts: dict[str, float] = defaultdict(float)
        self._class_counts: dict[str, float] = defaultdict(float)
        #: The places in the lines, by the two usages before each, the one, and its class.
        self._places: defaultdict[Hashable, list[tuple[int, int]]] = defaultdict(list)
        for number, line in enumerate(_lines()):
            weight = _WEIGHTS.get((kind, line.kind), line.kind == kind)
            if not weight or not features.issuperset(line.needs):
                continue
            weight /= 1 if line.is_as_written else 4
            for at, (context, usage) in enumerate(zip(line.contexts, line.usages, strict=False)):
                for key in context.keys():  # noqa: SIM118
                    counts[key][usage] += weight
                classes[class_of(context.last)][class_of(usage)] += weight
                self._counts[usage] += weight
                self._class_counts[class_of(usage)] += weight
                for key in _place_keys(context) if line.is_as_written else ():
                    self._places[key].append((number, at))
        self._next = {key: _shares(each) for key, each in counts.items()}
        self._next_class = {key: _shares(each) for key, each in classes.items()}
        self._total = sum(self._counts.values())
        for places in self._places.values():
            places.sort(key=lambda place: len(_lines()[place[0]].usages) - place[1])
        self.likeliest = lru_cache(maxsize=2048)(self._likeliest)
        self._tails = lru_cache(maxsize=2048)(self._best_tails)

    def cost(self, context: Context, usage: str) -> float:
        """Minus the logarithm of its chance. A verb that no line has is like others of its form."""
        chance, left = 0.0, 1.0
        for key in context.keys():  # noqa: SIM118
            shares, unseen = self._next.get(key, _NOTHING_SEEN)
            chance, left = chance + left * shares.get(usage, 0), left * unseen
        of_class = class_of(usage)
        in_class = self._class_counts.get(of_class, 0) + 0.5
        shares, unseen = self._next_class.get(class_of(context.last), _NOTHING_SEEN)
        class_chance = shares.get(of_class, 0) + unseen * in_class / self._total
        return -log(chance + left * class_chance * (self._counts.get(usage, 0) + 0.5) / in_class)

    def is_used(self, usage: str) -> bool:
        return usage in self._counts

    def classes_after(self, context: Context) -> dict[str, float]:
        return self._next_class.get(class_of(context.last), _NOTHING_SEEN)[0]

    def seen_after(self, context: Context) -> dict[str, float]:
        """What has come after the last usage, or else after others of its class."""
        return self._next.get(context.last, _NOTHING_SEEN)[0] or self.classes_after(context)

    def _likeliest(self, context: Context) -> tuple[str, ...]:
        return tuple(sorted(self.seen_after(context), key=lambda usage: self.cost(context, usage)))

    def tails(self, context: Context) -> Iterator[tuple[str, ...]]:
        """How texts have ended from such a place as this, the shortest and most alike first."""
        for key in _place_keys(context):
            yield from self._tails(key, context)

    def _best_tails(self, key: Hashable, context: Context) -> tuple[tuple[str, ...], ...]:
        merit: dict[tuple[str, ...], float] = {}
        for number, at in self._places.get(key, [])[:_MOST_COMPARED]:
            line = _lines()[number]
            tail, other = line.usages[at:], line.contexts[at]
            likeness = (
                (other.recent == context.recent)
                + (other.recent[-3:] == context.recent[-3:])
                + 2 * (other.opening == context.opening)
                + 2 * (other.is_past_a_comma == context.is_past_a_comma)
                + 2 * (bool(other.earlier) == bool(context.earlier))
                + 2 * (other.earlier == context.earlier)
                + 2 * (line.kind == self._kind)
            )
            merit[tail] = merit.get(tail, 0) + 2 ** (
                likeness - 0.7 * len(tail) - 3 * (TITLE in tail)
            )
        return tuple(sorted(merit, key=lambda tail: -merit[tail])[:_MOST_TAILS])


usage_for = cache(Usage)

_NOTHING_SEEN: tuple[dict[str, float], float] = {}, 1


def _place_keys(context: Context) -> dict[Hashable, None]:
    recent = tuple(PLAIN_FOR.get(usage, usage) for usage in context.recent[-2:])
    return dict.fromkeys((recent, recent[-1], class_of(recent[-1])))


def _shares(counts: dict[str, float]) -> tuple[dict[str, float], float]:
    """Each one's chance, and that of something new. What was seen once is hardly trusted."""
    total = sum(counts.values())
    shares = {key: (n - _DISCOUNT * min(n, 1)) / total for key, n in counts.items()}
    return shares, 1 - sum(shares.values())

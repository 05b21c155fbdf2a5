"""The wordings of each category as one automaton, whose states are made as they are reached."""

import gc
from collections.abc import Iterator
from functools import cache, cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from magicnumbers.base.garbage import uncollected
from magicnumbers.base.once import built_once
from magicnumbers.language.lexicon import Wording, lexicon, read
from magicnumbers.language.notation import Hole, Pattern

#: More words than any sentence needs.
NEVER = 99
#: A sentence in which something links each clause to the last. The grammar also lets clauses abut,
#: for a list of dice results, and by that nearly any word could follow any other.
LINKED = "linked_sentence"
#: A sentence of a special rule, which may declare something and then go on as a card would.
RULE_SENTENCE = "rule_sentence"
_OWN_CATEGORIES = {
    LINKED: "[{linked_sentence} {link}] {piece}",
    RULE_SENTENCE: "({linked_sentence} | {declaration} [, {linked_sentence}])",
}


def symbol_for(category: str) -> str:
    """A symbol is a word of the lexicon, or a category in angle brackets."""
    return f"<{category}>"


class _Slot(NamedTuple):
    """A place in a wording: the symbol that fills it, and what may follow."""

    symbol: str
    after: "_Rest"
    #: Whether it is the first of its synonyms, in a wording that is no synonym itself.
    is_plain: bool


class _Rest:
    """The ways in which a wording can go on from some place, and the fewest words that takes."""

    __slots__ = ("fewest", "finished", "slots")

    def __init__(self, slots: tuple[_Slot, ...], finished: Wording | None, fewest: int) -> None:
        self.slots, self.finished, self.fewest = slots, finished, fewest


class State:
    """Where some words could have got to in all the wordings of one category."""

    def __init__(self, category: str, rests: frozenset[_Rest]) -> None:
        self.category, self._rests = category, rests
        #: The wordings that could stop here.
        self.finished = [rest.finished for rest in rests if rest.finished]
        self.fewest = min(rest.fewest for rest in rests)

    def _slots(self) -> Iterator[_Slot]:
        return (slot for rest in self._rests for slot in rest.slots)

    @cached_property
    def moves(self) -> dict[str, "State"]:
        reached: dict[str, set[_Rest]] = {}
        for slot in self._slots():
            reached.setdefault(slot.symbol, set()).add(slot.after)
        return {s: _state(self.category, frozenset(rests)) for s, rests in reached.items()}

    @cached_property
    def holes(self) -> list[tuple[str, "State"]]:
        return [move for move in self.moves.items() if move[0] in automata().starts]

    @cached_property
    def plain(self) -> frozenset[str]:
        return frozenset(slot.symbol for slot in self._slots() if slot.is_plain)

    @cached_property
    def quickest(self) -> frozenset[str]:
        """The words and terms that begin the shortest ways to finish; plain ones if any do."""
        grammar = automata()
        best = {s for s, to in self.moves.items() if grammar.fewest(s) + to.fewest == self.fewest}
        return frozenset[str]().union(
            *(
                grammar.starts[symbol].quickest if symbol in grammar.starts else {symbol}
                for symbol in best & self.plain or best
            )
        )


_state = cache(State)


class Automata:
    def __init__(self) -> None:
        own = (Wording(name, read(text), (), tuple) for name, text in _OWN_CATEGORIES.items())
        wordings = [*lexicon().wordings, *own]
        self._fewest = {symbol_for(wording.category): NEVER for wording in wordings}
        is_settled = False
        while not is_settled:
            is_settled = True
            for wording in wordings:
                category = symbol_for(wording.category)
                if 0 < (length := self._length(wording.pattern)) < self._fewest[category]:
                    self._fewest[category], is_settled = length, False
        rests: dict[str, set[_Rest]] = {}
        for wording, is_plain in _with_plainness(wordings):
            first = self._before(wording.pattern, _Rest((), wording, 0), is_plain)
            rests.setdefault(symbol_for(wording.category), set()).add(first)
        self.starts = {category: _state(category, frozenset(r)) for category, r in rests.items()}
        #: For each symbol, the state that it leads to in each category that it can begin.
        self.begun_by: dict[str, list[State]] = {}
        for start in self.starts.values():
            for symbol, state in start.moves.items():
                self.begun_by.setdefault(symbol, []).append(state)

    def fewest(self, symbol: str) -> int:
        return self._fewest.get(symbol, 1)

    def _length(self, pattern: Pattern) -> int:
        length = 0
        for item in pattern:
            if isinstance(item, str):
                length += 1
            elif isinstance(item, Hole):
                length += self.fewest(symbol_for(item.category))
            else:
                length += min(map(self._length, item.options))
        return length

    def _before(self, pattern: Pattern, rest: _Rest, is_plain: bool) -> _Rest:
        for item in reversed(pattern):
            if isinstance(item, str | Hole):
                symbol = item if isinstance(item, str) else symbol_for(item.category)
                slot = _Slot(symbol, rest, is_plain)
                rest = _Rest((slot,), None, rest.fewest + self.fewest(symbol))
            else:
                ways = [
                    self._before(option, rest, is_plain and not at)
                    for at, option in enumerate(item.options)
                ]
                rest = _Rest(
                    tuple(slot for way in ways for slot in way.slots),
                    next((way.finished for way in ways if way.finished), None),
                    min(way.fewest for way in ways),
                )
        return rest


@built_once
def automata() -> Automata:
    """Looking through the grammar for garbage would take longer than compiling a card."""
    with uncollected():
        built = Automata()
        gc.freeze()
    return built


def _with_plainness(wordings: list[Wording]) -> Iterator[tuple[Wording, bool]]:
    """A paraphrase is not plain, nor is a verb's line if an earlier one has the same roles."""
    seen = set()
    for wording in wordings:
        verb_and_roles = getattr(wording.meaning, "args", None)
        key = wording.category, verb_and_roles or wording
        yield wording, not isinstance(wording.meaning, str) and key not in seen
        seen.add(key)


@cache
def corners(category: str) -> dict[str, int]:
    """The categories that can begin one, and the fewest words that must then follow each."""
    found: dict[str, int] = {}
    pending = [(0, category)]
    while pending:
        words, inner = heappop(pending)
        if inner not in found:
            found[inner] = words
            for hole, state in automata().starts[inner].holes:
                heappush(pending, (words + state.fewest, hole))
    return found

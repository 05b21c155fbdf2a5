"""What the grammar allows after some words, and how few more could finish the sentence.

This is an Earley recogniser. It takes a word at a time and builds no meaning, so it is quick, and
sentences that begin alike share the work.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache

from magicnumbers.language.automata import NEVER, State, automata, corners, symbol_for
from magicnumbers.language.lexicon import Wording, lexicon
from magicnumbers.language.terms import Term

#: A phrase that is under way, and the words before it.
_Item = tuple[State, "Prefix"]
#: Some words, and a symbol that those since then can be.
_Step = tuple["Prefix", str]


class _Prediction:
    """The categories that could begin at some place."""

    def __init__(self, categories: frozenset[str]) -> None:
        self._categories = categories
        self._begun_by: dict[str, list[State]] = {}

    def begun_by(self, symbol: str) -> list[State]:
        if (found := self._begun_by.get(symbol)) is None:
            states = automata().begun_by.get(symbol, ())
            found = self._begun_by[symbol] = [s for s in states if s.category in self._categories]
        return found

    @cached_property
    def plain(self) -> frozenset[str]:
        return frozenset[str]().union(*(automata().starts[c].plain for c in self._categories))


_prediction = cache(_Prediction)


@lru_cache(maxsize=4096)
def _predicted(holes: frozenset[str]) -> _Prediction:
    return _prediction(frozenset[str]().union(*map(corners, holes)))


class Prefix:
    """The first words of a phrase of the category `goal`. It is false if there is none."""

    def __init__(self, goal: str, steps: Iterable[_Step]) -> None:
        self.goal = goal
        self._moves: dict[str, tuple[_Item, ...]] = {}
        self._needs: dict[str, int] = {}
        #: How each item came about.
        self._causes: dict[_Item, list[_Step]] = {}
        #: The phrases that end here, by where they begin and their category.
        self._ended: dict[_Step, list[State]] = {}
        self._latest: tuple[list[_Step], Prefix] | None = None
        self._is_empty = not (pending := list(steps))
        while pending:
            before, symbol = step = pending.pop()
            for item in before.moves(symbol):
                state, origin = item
                if item not in self._causes and state.finished:
                    if (phrase := (origin, state.category)) not in self._ended:
                        pending.append(phrase)
                    self._ended.setdefault(phrase, []).append(state)
                self._causes.setdefault(item, []).append(step)
        self._items = [item for item in self._causes if item[0].moves]
        #: Whether the phrase could stop here.
        self.is_whole = any(origin._is_empty and c == goal for origin, c in self._ended)

    def then(self, steps: list[_Step]) -> "Prefix":
        """Only the latest is kept: enough for words that many sentences in a row begin with."""
        if not (latest := self._latest) or latest[0] != steps:
            while latest:
                # With no links onward, it is freed at once and not left for the collector.
                dropped = latest[1]
                latest, dropped._latest, dropped._moves = dropped._latest, None, {}
            latest = self._latest = steps, Prefix(self.goal, steps)
        return latest[1]

    def __bool__(self) -> bool:
        return self._is_empty or bool(self._causes)

    @cached_property
    def _prediction(self) -> _Prediction:
        holes = (hole for state, _ in self._items for hole, _ in state.holes)
        return _predicted(frozenset([self.goal] if self._is_empty else holes))

    def moves(self, symbol: str) -> tuple[_Item, ...]:
        """What a symbol leads to."""
        if (known := self._moves.get(symbol)) is None:
            found = [(s.moves[symbol], origin) for s, origin in self._items if symbol in s.moves]
            if begun := self._prediction.begun_by(symbol):
                found += [(state, self) for state in begun]
            known = self._moves[symbol] = tuple(found)
        return known

    @cached_property
    def plain(self) -> frozenset[str]:
        """The symbols that can come next, and are no synonyms."""
        return self._prediction.plain.union(*{state.plain for state, _ in self._items})

    def quickest(self) -> tuple[int, set[str]]:
        """The fewest words that could finish it, and the symbols that could begin them."""
        ways = [(s.fewest + origin._needed_after(s.category), s) for s, origin in self._items]
        if self._is_empty:
            ways = [((start := automata().starts[self.goal]).fewest, start)]
        fewest = min((words for words, state in ways if state.fewest), default=NEVER)
        return fewest, set[str]().union(*(s.quickest for n, s in ways if n == fewest and s.fewest))

    def fewest_after(self, symbols: Iterable[str]) -> int:
        """How many words at least must follow one that could be any of these."""
        fewest = NEVER
        for symbol in symbols:
            for state, origin in self.moves(symbol):
                if state.fewest < fewest:
                    fewest = min(fewest, state.fewest + origin._needed_after(state.category))
        return fewest

    @cached_property
    def _awaited(self) -> list[tuple[int, dict[str, int]]]:
        fewest = {self.goal: 0} if self._is_empty else {}
        for state, origin in self._items:
            for hole, after in state.holes:
                if after.fewest < (least := fewest.get(hole, NEVER)):
                    fewest[hole] = min(least, after.fewest + origin._needed_after(state.category))
        return [(words, corners(hole)) for hole, words in fewest.items()]

    def _needed_after(self, category: str) -> int:
        """The fewest words that must follow a phrase that begins here."""
        if (needed := self._needs.get(category)) is None:
            ways = [words + inner[category] for words, inner in self._awaited if category in inner]
            needed = self._needs[category] = min(ways, default=NEVER)
        return needed

    def wordings(self, start: "Prefix", category: str) -> set[Wording]:
        """All that take part in some reading of the words since `start` as one phrase."""
        found: set[Wording] = set()
        seen: set[tuple[Prefix, _Item]] = set()
        phrases = {(self, (start, category))}
        pending = [(self, (state, start)) for state in self._ended.get((start, category), ())]
        found.update(wording for _, (state, _) in pending for wording in state.finished)
        while pending:
            if (place := pending.pop()) in seen:
                continue
            seen.add(place)
            end, (state, origin) = place
            for before, symbol in end._causes[state, origin]:
                if before is not origin:
                    pending += [
                        (before, item)
                        for item in before._items
                        if item[1] is origin and item[0].moves.get(symbol) is state
                    ]
                if (phrase := (end, (before, symbol))) not in phrases:
                    phrases.add(phrase)
                    for inner in end._ended.get((before, symbol), ()):
                        found.update(inner.finished)
                        pending.append((end, (inner, before)))
        return found


@cache
def empty(category: str) -> Prefix:
    return Prefix(symbol_for(category), ())


def symbols_of(word: str) -> tuple[str, ...]:
    """Which article it is depends on the next word, so each stands for both."""
    return ("a", "an") if word in ("a", "an") else (word, *lexicon().inflections.get(word, ()))


def prefixes_of(words: Sequence[str], terms: Sequence[Term], category: str) -> list[Prefix]:
    """One for each number of the words, from none to all."""
    prefixes = [empty(category)]
    for end, word in enumerate(words, 1):
        steps = [(prefixes[-1], symbol) for symbol in symbols_of(word)]
        steps += [(prefixes[t.start], symbol_for(t.category)) for t in terms if t.end == end]
        prefixes.append(prefixes[-1].then(steps))
    return prefixes


@cache
def _places() -> dict[Wording, int]:
    return {wording: at for at, wording in enumerate(lexicon().wordings)}


def wordings_used(words: Sequence[str], terms: Sequence[Term], category: str) -> list[Wording]:
    """All that take part in some reading of the words, in the lexicon's order."""
    prefixes = prefixes_of(words, terms, category)
    return sorted(prefixes[-1].wordings(prefixes[0], prefixes[0].goal), key=_places().__getitem__)


def stuck_at(words: Sequence[str], terms: Sequence[Term], category: str) -> int | None:
    """The first word that no reading gets past; their number if they run out; None if neither."""
    prefixes = prefixes_of(words, terms, category)
    return None if prefixes[-1].is_whole else max(at for at, got in enumerate(prefixes) if got)

"""Finds the likeliest ways to finish a text, by a best-first search within the grammar."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from magicnumbers.language.next_words.automata import NEVER
from magicnumbers.language.next_words.typed import Typed
from magicnumbers.language.next_words.usage import after
from magicnumbers.language.next_words.vocabulary import FULL_STOP, OPENING_QUOTE, TITLE, Word
from magicnumbers.language.next_words.writer import Writer

#: What a word that is still owed is taken to cost. It is high, so that the search presses on.
_OWED = 3.5
_BRANCHES, _STEPS = 5, 40
#: An ending that names one card suits fewer texts.
_FOR_A_TITLE = 2.0


class Ending(NamedTuple):
    #: The whole text.
    text: str
    words: tuple[Word, ...]
    #: The text before its last full stop.
    unstopped: Typed


def endings(writer: Writer, typed: Typed) -> Iterator[Ending]:
    """Each is asked for because the last was refused.

    That may be for what it says or for what it leaves unsaid, such as how long a ban lasts. So
    each new ending is followed by a longer one that begins with it.
    """
    if typed.context[-1] == FULL_STOP.usage:
        yield Ending(typed.text, (), typed)
    for ending in _searched(writer, typed, ()):
        yield ending
        yield from islice(_searched(writer, ending.unstopped, ending.words[:-1], goes_on=True), 1)


def _searched(
    writer: Writer, typed: Typed, words: tuple[Word, ...], *, goes_on: bool = False
) -> Iterator[Ending]:
    order, cost = count(), 0.0
    pending: list[tuple[float, int, float, Typed, tuple[Word, ...]]] = []
    for step in range(_STEPS):
        for more, ahead, word in _next(writer, typed):
            if step or not (goes_on and word is FULL_STOP):
                way = cost + more, typed, (*words, word)
                heappush(pending, (cost + more + ahead, next(order), *way))
        while pending and pending[0][-1][-1] is FULL_STOP:
            _, _, _, before, words = heappop(pending)
            yield Ending(before.spelt(FULL_STOP), words, before)
        if not pending:
            return
        _, _, cost, before, words = heappop(pending)
        typed = before.then(words[-1])


def _next(writer: Writer, typed: Typed) -> Iterator[tuple[float, float, Word]]:
    """The best few words, each with its cost and a guess at the cost of what must follow."""
    usage, vocabulary, context = writer.usage, writer.vocabulary, typed.context
    seen = (
        (usage.cost(context, key), owed, word)
        for key in usage.likeliest(context)
        for word in vocabulary.by_usage.get(key, ())[:1]
        if word is not FULL_STOP and (owed := _owed_after(typed, word)) < NEVER
    )
    found = list(islice(seen, _BRANCHES))
    if typed.prefix.is_whole:
        yield usage.cost(context, FULL_STOP.usage), 0, FULL_STOP
    else:
        fewest, symbols = typed.prefix.quickest()
        if all(owed >= fewest for _, owed, _ in found):
            # No card has shown the way from here, so the grammar must.
            ways = sorted((usage.cost(context, w.usage), w) for w in vocabulary.fitting(symbols))
            found += [(cost, _owed_after(typed, word), word) for cost, word in ways[:2]]
    for cost, owed, word in found:
        # The grammar would let a sentence stop at many a word where nobody does.
        to_stop = min(_OWED, usage.cost(after(context, word.usage), FULL_STOP.usage))
        if owed < NEVER:
            yield cost + _FOR_A_TITLE * (word.usage == TITLE), _OWED * owed + to_stop, word


def _owed_after(typed: Typed, word: Word) -> int:
    """How many words at least must follow one, if it can come next at all."""
    owed = typed.prefix.fewest_after(word.symbols)
    if word is OPENING_QUOTE:
        return NEVER if owed or typed.is_in_quotes else 1
    return owed

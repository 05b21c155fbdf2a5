"""Ways to finish a text: as other texts have ended, or else as the grammar leads."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from magicnumbers.language.automata import NEVER
from magicnumbers.language.next_words.typed import Typed
from magicnumbers.language.next_words.vocabulary import FULL_STOP, OPENING_QUOTE, TITLE, Word
from magicnumbers.language.next_words.writer import Writer

#: What a word that is still owed is taken to cost. It is high, so that the search presses on.
_OWED = 3.0
_BRANCHES, _STEPS = 5, 30
#: An ending that names one card suits fewer texts.
_FOR_A_TITLE = 2.0


class Ending(NamedTuple):
    #: The whole text.
    text: str
    words: tuple[Word, ...]


def borrowed(writer: Writer, typed: Typed) -> Iterator[Ending]:
    """Those of other texts that the grammar allows here. They make sense more often than not."""
    if typed.context.last == FULL_STOP.usage:
        yield Ending(typed.text, ())
    for tail in writer.usage.tails(typed.context):
        longer, words = typed, []
        for usage in tail:
            if not (word := writer.vocabulary.word_for(usage)) or not longer.allows(word):
                break
            longer = longer.then(word)
            words.append(word)
        else:
            yield Ending(longer.text, tuple(words))


def invented(writer: Writer, typed: Typed) -> Iterator[Ending]:
    """For where no other text has been.

    One may be refused for what it says, or for what it leaves unsaid, such as how long a ban lasts.
    So each is followed by a longer one that begins with it.
    """
    for before, words in _searched(writer, typed, ()):
        yield Ending(before.spelt(FULL_STOP), (*words, FULL_STOP))
        longer = (way for way in _searched(writer, before, words) if way[1] != words)
        for further, more in islice(longer, 1):
            yield Ending(further.spelt(FULL_STOP), (*more, FULL_STOP))


def _searched(
    writer: Writer, typed: Typed, words: tuple[Word, ...]
) -> Iterator[tuple[Typed, tuple[Word, ...]]]:
    """Whole sentences without their stops, and the words that were added: the best first."""
    order, cost = count(), 0.0
    pending: list[tuple[float, int, float, Typed, tuple[Word, ...], Word]] = []
    for _ in range(_STEPS):
        for more, ahead, word in _next(writer, typed):
            heappush(pending, (cost + more + ahead, next(order), cost + more, typed, words, word))
        while pending and pending[0][-1] is FULL_STOP:
            yield heappop(pending)[3:5]
        if not pending:
            return
        _, _, cost, before, words, word = heappop(pending)
        typed, words = before.then(word), (*words, word)


def _next(writer: Writer, typed: Typed) -> Iterator[tuple[float, float, Word]]:
    """The best few words, each with its cost and a guess at the cost of what must follow."""
    usage, vocabulary, context = writer.usage, writer.vocabulary, typed.context
    seen = (
        (usage.cost(context, key), _owed_after(typed, word), word)
        for key in usage.likeliest(context)
        for word in vocabulary.by_usage.get(key, ())[:1]
        if word is not FULL_STOP and typed.allows(word)
    )
    found = list(islice(seen, _BRANCHES))
    if typed.prefix.is_whole:
        yield usage.cost(context, FULL_STOP.usage), 0, FULL_STOP
    else:
        fewest, symbols = typed.prefix.quickest()
        if all(owed >= fewest for _, owed, _ in found):
            ways = sorted((usage.cost(context, w.usage), w) for w in vocabulary.fitting(symbols))
            # A word that the grammar insists on is no surprise, however rare it is.
            found += [(min(cost, _OWED), _owed_after(typed, w), w) for cost, w in ways[:2]]
    for cost, owed, word in found:
        # The grammar would let a sentence stop at many a word where nobody does.
        to_stop = min(_OWED, usage.cost(context.then(word.usage), FULL_STOP.usage))
        if owed < NEVER and typed.allows(word):
            yield cost + _FOR_A_TITLE * (word.usage == TITLE), _OWED * owed + to_stop, word


def _owed_after(typed: Typed, word: Word) -> int:
    """How many words at least must follow one."""
    return 1 if word is OPENING_QUOTE else typed.prefix.fewest_after(word.symbols)

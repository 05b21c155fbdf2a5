"""The words that the grammar allows next, or that finish a half-typed one, the likeliest first."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from math import log
from typing import NamedTuple

from magicnumbers.base.text import straighten
from magicnumbers.language.next_words.typed import Sentence, Typed
from magicnumbers.language.next_words.usage import FOR_A_STRANGER
from magicnumbers.language.next_words.vocabulary import ARTICLE, FULL_STOP, MOST_ALIKE, Word
from magicnumbers.language.next_words.writer import Writer
from magicnumbers.language.notation import INFLECTED

#: How much less likely than the best a word can be, as a cost, and still be worth its room.
_SPREAD = 7.5
_FOR_A_SYNONYM = 4.0
_MOST_AFTER_AN_ARTICLE = 8


class Candidate(NamedTuple):
    cost: float
    #: The text without any letters that the words replace.
    before: Typed
    words: tuple[Word, ...]

    @property
    def typed(self) -> Typed:
        return reduce(Typed.then, self.words, self.before)


def likely(writer: Writer, sentence: Sentence) -> list[Candidate]:
    count = len(sentence.tokens)
    whole = sentence.up_to(count)
    found: list[Candidate] = []
    for kept in range(max(0, count - writer.vocabulary.longest), count):
        letters = straighten(whole.text[sentence.tokens[kept].start :]).casefold()
        if begun := writer.vocabulary.beginning(letters):
            found += _among(writer, sentence.up_to(kept), begun, letters)
    if whole.prefix:
        # The last word may be whole already, and then it has a chance of its own to allow for.
        paid = writer.usage.cost(whole.context[:-1], whole.context[-1]) if found else 0
        paid += FOR_A_STRANGER * (bool(found) and sentence.ends_in_a_stranger)
        usual = _among(writer, whole, _usual(writer, whole))
        usual = [each._replace(cost=each.cost + paid) for each in usual]
        least = min((each.cost for each in (*usual, *found)), default=0)
        found += [each for each in usual if each.cost < least + _SPREAD]
    return sorted(found, key=lambda each: (each.cost, each.words))


def unlikely(writer: Writer, sentence: Sentence) -> Iterator[Candidate]:
    """For when none of the likely ones leads anywhere."""
    whole = sentence.up_to(len(sentence.tokens))
    words = writer.vocabulary.fitting(whole.prefix.plain | whole.prefix.quickest()[1])
    yield from sorted(_among(writer, whole, words), key=lambda each: (each.cost, each.words))


def _usual(writer: Writer, typed: Typed) -> set[Word]:
    """What has been seen after such a word as the last. A new verb counts as any other verb."""
    usage, vocabulary = writer.usage, writer.vocabulary
    seen = usage.likeliest(typed.context)
    words = {word for key in seen for word in vocabulary.by_usage.get(key, ())[:MOST_ALIKE]}
    plain = vocabulary.fitting(typed.prefix.plain)
    return {FULL_STOP, *words, *(w for w in plain if usage.is_seen(typed.context, w.usage))}


def _among(
    writer: Writer, typed: Typed, words: Iterable[Word], letters: str = ""
) -> list[Candidate]:
    """An article alone says nothing, so it comes with the word after it."""
    found = []
    for cost, word in _ranked(writer, typed, words):
        if word.usage != ARTICLE:
            found += [Candidate(cost, typed, (word,))] * (word.text.casefold() != letters)
            continue
        longer = typed.then(word)
        nouns = (
            n for n in _ranked(writer, longer, _usual(writer, longer)) if n[1].text[0].isalnum()
        )
        found += [
            Candidate(cost + more, typed, (word, noun))
            for more, noun in islice(nouns, _MOST_AFTER_AN_ARTICLE)
            if longer.spelt(noun)[len(typed.text) :].strip().casefold().startswith(letters)
        ]
    return found


def _ranked(writer: Writer, typed: Typed, words: Iterable[Word]) -> Iterator[tuple[float, Word]]:
    """Those that fit. Of synonyms, and of the forms of one verb, only the likeliest."""
    usage, prefix = writer.usage, typed.prefix
    ranked = []
    for word in words:
        if prefix.is_whole if word is FULL_STOP else any(map(prefix.moves, word.symbols)):
            is_a_synonym = prefix.plain.isdisjoint(word.symbols) and not usage.count(word.usage)
            cost = usage.cost(typed.context, word.usage) + log(1 + writer.vocabulary.rank[word])
            ranked.append((cost + _FOR_A_SYNONYM * is_a_synonym, word))
    said: set[object] = set()
    for cost, word in sorted(ranked):
        if word.usage.isalpha() and not word.family:
            leads_to = frozenset(move for symbol in word.symbols for move in prefix.moves(symbol))
            verbs = (s for s in word.symbols if s.endswith(INFLECTED) and prefix.moves(s))
            if not said.isdisjoint(meanings := {leads_to, *verbs}):
                continue
            said |= meanings
        yield cost, word

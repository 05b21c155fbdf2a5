"""The words that the grammar allows next, or that finish a half-typed one, the likeliest first."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from math import log
from typing import NamedTuple

from magicnumbers.base.text import straighten
from magicnumbers.language.next_words.typed import Sentence, Typed
from magicnumbers.language.next_words.vocabulary import (
    ARTICLE,
    CANT,
    FULL_STOP,
    MOST_ALIKE,
    Word,
    class_of,
)
from magicnumbers.language.next_words.writer import Writer
from magicnumbers.language.notation import INFLECTED

#: How much less likely than the best a word can be, as a cost, and still be worth its room.
_SPREAD = 7.5
_FOR_A_SYNONYM, _FOR_A_STRANGER = 4.0, 8.0
_MOST_AFTER_AN_ARTICLE = 8
#: So that the second and third of a class leave room for other words.
_FOR_RANK = 1.5
_RARE = 1e-4


class Candidate(NamedTuple):
    cost: float
    #: The text without any letters that the words replace.
    before: Typed
    words: tuple[Word, ...]
    #: Whether its first letters have been typed.
    is_begun: bool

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
        paid = (
            writer.usage.cost(sentence.up_to(count - 1).context, whole.context.last) if found else 0
        )
        paid += _FOR_A_STRANGER * (bool(found) and sentence.ends_in_a_stranger)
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
    seen = usage.seen_after(typed.context)
    words = {word for key in seen for word in vocabulary.by_usage.get(key, ())[:MOST_ALIKE]}
    plain, classes = vocabulary.fitting(typed.prefix.plain), usage.classes_after(typed.context)
    return {FULL_STOP, *words, *(w for w in plain if class_of(w.usage) in classes)}


def _among(
    writer: Writer, typed: Typed, words: Iterable[Word], letters: str = ""
) -> list[Candidate]:
    found = []
    for cost, word in _ranked(writer, typed, words):
        if word.usage != ARTICLE and _goes_past(word.text, letters):
            found.append(Candidate(cost, typed, (word,), bool(letters)))
        for more, longer, second in _partners(writer, typed, word):
            if _goes_past(longer.spelt(second)[len(typed.text) :].strip(), letters):
                found.append(Candidate(cost + more, typed, (word, second), bool(letters)))
    return found


def _goes_past(words: str, letters: str) -> bool:
    return len(words) > len(letters) and straighten(words).casefold().startswith(letters)


def _partners(writer: Writer, typed: Typed, word: Word) -> list[tuple[float, Typed, Word]]:
    """An article alone says nothing, so it comes with the word after it. "Can't" is two words."""
    if word.usage not in (ARTICLE, CANT[0]):
        return []
    longer = typed.then(word)
    after = _usual(writer, longer) if word.usage == ARTICLE else writer.vocabulary.by_usage[CANT[1]]
    ranked = _ranked(writer, longer, (word for word in after if word.text[0].isalnum()))
    return [(cost, longer, second) for cost, second in islice(ranked, _MOST_AFTER_AN_ARTICLE)]


def _ranked(writer: Writer, typed: Typed, words: Iterable[Word]) -> Iterator[tuple[float, Word]]:
    """Those that fit. Of synonyms, and of the forms of one verb, only the likeliest."""
    usage, prefix, classes = writer.usage, typed.prefix, writer.usage.classes_after(typed.context)
    ranked, forms = [], dict[str, tuple[float, Word]]()
    for word in filter(typed.allows, words):
        is_a_synonym = prefix.plain.isdisjoint(word.symbols) and not usage.is_used(word.usage)
        cost = usage.cost(typed.context, word.usage) + _FOR_RANK * log(
            1 + writer.vocabulary.rank[word]
        )
        verb = next((s for s in word.symbols if s.endswith(INFLECTED) and prefix.moves(s)), "")
        ranked.append((cost + _FOR_A_SYNONYM * is_a_synonym, word, "" if word.is_own else verb))
        # All verbs together say more of which form belongs here than any one of them does.
        as_a_form = cost - 2 * log(classes.get(class_of(word.usage), _RARE)), word
        if not word.is_own:
            forms[verb] = min(forms.get(verb, as_a_form), as_a_form)
    meanings = set()
    for cost, word, verb in sorted(ranked):
        if verb and forms[verb][1] is not word:
            continue
        if word.usage.isalpha() and not word.is_own:
            leads_to = frozenset(move for symbol in word.symbols for move in prefix.moves(symbol))
            if leads_to in meanings:
                continue
            meanings.add(leads_to)
        yield cost, word

"""Picks the words to offer: the likeliest that fit, if some ending after them compiles."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import NamedTuple

from magicnumbers.language.diagnosis import read
from magicnumbers.language.next_words.candidates import Candidate, likely, unlikely
from magicnumbers.language.next_words.endings import Ending, borrowed, invented
from magicnumbers.language.next_words.typed import Sentence, Typed
from magicnumbers.language.next_words.vocabulary import ARTICLE, QUOTE
from magicnumbers.language.next_words.writer import Fault, Writer
from magicnumbers.language.tokens import Refusal

MOST_OFFERS = 12
#: Work is counted in words compiled, and not timed, so that a slow machine gets the same offers.
_WORK, _MOST_WORK = 150, 600
_WORK_OF_A_COMPILE, _WORK_OF_A_SEARCH = 6, 3
#: After so many words in a row that lead nowhere, the less likely ones are not tried.
_MOST_MISSES = 3
#: The endings that are tried after a word: once there is something to offer, and until then.
_TRIES, _TRIES_TO_FIND_ONE = 2, 3
#: Words that cost less than this are all but sure to follow an offer, and are made part of it.
_SURE, _LONGEST_PHRASE = 0.1, 4
#: From here the quickest way out comes first, so that taking the first offer cannot go on for ever.
_A_LONG_SENTENCE = 14
_MOST_STEPS_BACK = 4
_IN_A_WORD = re.compile(r"[\w']")


@dataclass(frozen=True)
class Offer:
    #: What to show.
    words: str
    #: What replaces the text from `start` to `end`. It has the spaces that it needs.
    text: str
    start: int
    end: int
    #: The proof: a whole text that goes on this way and compiles. It may be a silly one.
    example: str

    def applied_to(self, text: str) -> str:
        return text[: self.start] + self.text + text[self.end :]


@dataclass(frozen=True)
class NextWords:
    offers: tuple[Offer, ...]
    #: Whether the text compiles as it is.
    may_end: bool
    #: If it does not and nothing can be offered, where it went wrong, and how.
    wrong_from: int | None = None
    message: str = ""

    def to_json(self) -> dict[str, object]:
        offers = [
            {"words": offer.words, "text": offer.text, "start": offer.start, "end": offer.end}
            for offer in self.offers
        ]
        wrong = {"wrong_from": self.wrong_from, "message": self.message}
        return {"offers": offers, "may_end": self.may_end, **wrong}


class _Proven(NamedTuple):
    candidate: Candidate
    ending: Ending


def offers_after(writer: Writer, text: str) -> NextWords:
    try:
        sentence = Sentence(writer.source_of(text), writer.start)
    except Refusal as refusal:
        return NextWords((), False, refusal.span[0], refusal.message)
    whole = sentence.up_to(len(sentence.tokens))
    # An empty text comes up again and again, and its compiles are remembered.
    trial = _Trial(writer, is_thorough=not text)
    could_end = writer.is_rule or whole.prefix.is_whole or whole.is_at_a_start
    may_end = could_end and not trial.fault_in(text)
    proven = list(islice(trial.proven(likely(writer, sentence), may_end), MOST_OFFERS))
    if not may_end:
        proven = proven or _as_promised(writer, whole)
        proven = proven or list(islice(trial.proven(unlikely(writer, sentence), False), 1))
        if not proven:
            closing = whole.is_in_quotes and _closing(writer, text)
            return closing or NextWords((), False, *_going_wrong(writer, sentence, trial.fault))
        if len(sentence.tokens) >= _A_LONG_SENTENCE:
            proven.sort(key=lambda each: len(each.ending.words))
    offers: dict[str, Offer] = {}
    for offer in (_offer(writer, text, each) for each in proven):
        offers.setdefault(offer.applied_to(text), offer)
    return NextWords(tuple(offers.values()), may_end)


def _as_promised(writer: Writer, typed: Typed) -> list[_Proven]:
    """The way on that an offer was proven by, in case it has been taken and not found again."""
    if not (words := writer.promised.get(typed.text)):
        return []
    ending = Ending(reduce(Typed.worded, words, typed).text, words[1:])
    return [_Proven(Candidate(0, typed, words[:1], False), ending)]


def _closing(writer: Writer, text: str) -> NextWords | None:
    """Quotes that hold no ability may hold a name, or a word to look for."""
    closed = text.rstrip() + QUOTE
    after = offers_after(writer, f"{closed} ")
    if after.wrong_from is not None:
        return None
    example = closed if after.may_end else after.offers[0].example
    return NextWords((Offer(QUOTE, f"{QUOTE} ", len(closed) - 1, len(text), example),), False)


class _Trial:
    """Tries candidates in turn, for as long as one keystroke allows."""

    def __init__(self, writer: Writer, *, is_thorough: bool = False) -> None:
        self._writer, self._is_thorough, self._work = writer, is_thorough, 0
        #: That of the likeliest ending that was refused.
        self.fault: Fault | None = None

    def fault_in(self, text: str) -> Fault | None:
        # The parse of an earlier sentence is remembered, so its words count for less.
        words = len(text.split()) + len(text.rpartition(". ")[2].split())
        self._work += _WORK_OF_A_COMPILE + words // 3
        return self._writer.fault_in(text)

    def proven(self, candidates: Iterable[Candidate], has_a_way: bool) -> Iterator[_Proven]:
        misses = 0
        for candidate in candidates:
            if has_a_way and not self._is_thorough:
                if self._work >= _WORK or misses >= _MOST_MISSES:
                    return
            elif self._work >= _MOST_WORK:
                return
            tries = _TRIES if has_a_way else _TRIES_TO_FIND_ONE
            misses += 1
            if ending := self.ending(candidate.typed, tries, candidate.is_begun or not has_a_way):
                has_a_way, misses = True, 0
                yield _Proven(candidate, ending)

    def ending(self, typed: Typed, tries: int, may_invent: bool) -> Ending | None:
        for way in (borrowed, invented) if may_invent else (borrowed,):
            self._work += _WORK_OF_A_SEARCH * (5 if way is invented else 1)
            for ending in islice(_distinct(way(self._writer, typed)), tries):
                if not (fault := self.fault_in(ending.text)):
                    return ending
                self.fault = self.fault or fault
        return None


def _distinct(endings: Iterator[Ending]) -> Iterator[Ending]:
    seen = set()
    for ending in endings:
        if ending.text not in seen:
            seen.add(ending.text)
            yield ending


def _offer(writer: Writer, text: str, proven: _Proven) -> Offer:
    candidate, ending = proven
    phrase = example = reduce(Typed.worded, candidate.words, candidate.before)
    rest = ending.words
    is_sure = candidate.words[-1].text[0].isalnum()
    for count, word in enumerate(ending.words, 1):
        is_sure &= len(candidate.words) + count <= _LONGEST_PHRASE and word.usage.isalpha()
        is_sure = is_sure and writer.usage.cost(example.context, word.usage) < _SURE
        example = example.worded(word)
        if is_sure and word.usage != ARTICLE:
            phrase, rest = example, ending.words[count:]
    written = phrase.text + " " * (not (phrase.is_in_quotes and phrase.is_at_a_start))
    writer.promise(written, rest)
    kept = candidate.before.text
    start = next((at for at, letter in enumerate(kept) if written[at] != letter), len(kept))
    if _IN_A_WORD.match(written, start) or _IN_A_WORD.match(text, start):
        start = len(re.sub(r"\w+\Z", "", written[:start]))
    return Offer(written[start:].strip(), written[start:], start, len(text), example.text)


def _going_wrong(writer: Writer, sentence: Sentence, fault: Fault | None) -> tuple[int, str]:
    """Where a text that leads nowhere went wrong, and how."""
    tokens, count = sentence.tokens, sentence.understood
    if count == len(tokens):
        text = sentence.up_to(count).text
        fault = fault or writer.fault_in(text) or Fault("nothing can follow")
        if fault.is_unparsed and fault.start < (tokens[0].start if tokens else len(text)):
            # An earlier sentence is at fault, and `check` knows best how to say so.
            finding = read(writer.source_of(text), helps=False).findings[0]
            return finding.start, finding.message
        if not tokens or (not fault.is_unparsed and fault.start <= tokens[-1].start):
            return fault.start, fault.message
        # The grammar lets through some words that mean nothing together.
        for count in reversed(range(len(tokens))[-_MOST_STEPS_BACK:]):
            if _Trial(writer).ending(sentence.up_to(count), _TRIES, True):
                break
        return tokens[count].start, f'no way was found to go on from "{tokens[count].typed}"'
    return tokens[count].start, f'"{tokens[count].typed}" is not understood here'

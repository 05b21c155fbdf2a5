"""Picks the words to offer: the likeliest that fit, if some ending after them compiles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from magicnumbers.language.next_words.candidates import Candidate, likely, unlikely
from magicnumbers.language.next_words.endings import Ending, endings
from magicnumbers.language.next_words.typed import Sentence, Typed
from magicnumbers.language.next_words.vocabulary import ARTICLE
from magicnumbers.language.next_words.writer import Fault, Writer
from magicnumbers.language.tokens import Refusal

MOST_OFFERS = 12
#: Work is counted in words compiled, and not timed, so that a text always gets the same offers.
_WORK, _WORK_TO_FIND_ONE, _WORK_OF_A_COMPILE = 190, 500, 6
#: The endings that are tried after a word: once there is something to offer, and until then.
_TRIES, _TRIES_TO_FIND_ONE = 2, 6
#: Words that cost less than this are all but sure to follow an offer, and are made part of it.
_SURE, _LONGEST_PHRASE = 0.2, 4
#: From here the quickest way out comes first, so that taking the first offer cannot go on for ever.
_A_LONG_SENTENCE = 14
_MOST_STEPS_BACK = 4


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
        sentence = Sentence(writer.source_of(text), writer.usage.start)
    except Refusal as refusal:
        return NextWords((), False, refusal.span[0], refusal.message)
    whole = sentence.up_to(len(sentence.tokens))
    # An empty text comes up again and again, and its compiles are remembered.
    trial = _Trial(writer, is_thorough=not text)
    could_end = writer.is_rule or whole.prefix.is_whole or whole.is_at_a_start
    may_end = could_end and not trial.fault_in(text)
    proven = list(islice(trial.proven(likely(writer, sentence), may_end), MOST_OFFERS))
    if not may_end:
        proven = proven or list(islice(trial.proven(unlikely(writer, sentence), False), 1))
        if not proven:
            return NextWords((), False, *_going_wrong(writer, sentence, trial.fault))
        if len(sentence.tokens) >= _A_LONG_SENTENCE:
            proven.sort(key=lambda each: len(each.ending.words))
    offers = {(offer := _offer(writer, text, each)).words: offer for each in proven}
    return NextWords(tuple(offers.values()), may_end)


class _Trial:
    """Tries candidates in turn, for as long as one keystroke allows."""

    def __init__(self, writer: Writer, *, is_thorough: bool = False) -> None:
        self._writer, self._work = writer, -_WORK_TO_FIND_ONE * is_thorough
        #: That of the likeliest ending that was refused.
        self.fault: Fault | None = None
        self._ending_of: dict[object, Ending | None] = {}

    def fault_in(self, text: str) -> Fault | None:
        self._work += _WORK_OF_A_COMPILE + len(text.split()) * 2 // 3
        return self._writer.fault_in(text)

    def proven(self, candidates: Iterable[Candidate], has_a_way: bool) -> Iterator[_Proven]:
        for candidate in candidates:
            family = candidate.before.text, *((w.usage, w.family) for w in candidate.words)
            work, tries = (_WORK, _TRIES) if has_a_way else (_WORK_TO_FIND_ONE, _TRIES_TO_FIND_ONE)
            if family not in self._ending_of and self._work < work:
                self._ending_of[family] = self.ending(candidate.typed, tries)
            if ending := self._ending_of.get(family):
                has_a_way = True
                yield _Proven(candidate, ending)

    def ending(self, typed: Typed, tries: int) -> Ending | None:
        self._work += _WORK_OF_A_COMPILE
        for ending in islice(endings(self._writer, typed), tries):
            if not (fault := self.fault_in(ending.text)):
                return ending
            self.fault = self.fault or fault
        return None


def _offer(writer: Writer, text: str, proven: _Proven) -> Offer:
    candidate, ending = proven
    phrase = example = candidate.typed
    is_sure = candidate.words[-1].text[0].isalnum()
    for length, word in enumerate(ending.words, len(candidate.words)):
        is_sure &= length < _LONGEST_PHRASE and word.usage.isalpha()
        is_sure = is_sure and writer.usage.cost(example.context, word.usage) < _SURE
        example = example.then(word)
        if is_sure and word.usage != ARTICLE:
            phrase = example
    written = phrase.text + " " * (not (phrase.is_in_quotes and phrase.is_at_a_start))
    kept = candidate.before.text
    start = next((at for at, letter in enumerate(kept) if written[at] != letter), len(kept))
    while start and written[start - 1].isalnum() and written[start].isalnum():
        start -= 1
    return Offer(written[start:].strip(), written[start:], start, len(text), example.text)


def _going_wrong(writer: Writer, sentence: Sentence, fault: Fault | None) -> tuple[int, str]:
    """Where a text that leads nowhere went wrong, and how."""
    tokens, count = sentence.tokens, sentence.understood
    if count == len(tokens):
        fault = fault or writer.fault_in(sentence.up_to(count).text) or Fault("nothing can follow")
        if not tokens or (not fault.is_unparsed and fault.start <= tokens[-1].start):
            return fault.start, fault.message
        # The grammar lets through some words that mean nothing together.
        for count in reversed(range(len(tokens))[-_MOST_STEPS_BACK:]):
            if _Trial(writer).ending(sentence.up_to(count), _TRIES):
                break
    return tokens[count].start, f'"{tokens[count].typed}" is not understood here'

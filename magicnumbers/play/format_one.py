"""Opens saves of format 1, which hold each card's text and not its program.

Every text is compiled afresh. Where that gives several readings, or none, the one is taken with
which the saved moves lead to the saved tables.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from magicnumbers.base.text import listed
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.fields import MAX_TEXT_LENGTH
from magicnumbers.language import CheckedCard, Checker
from magicnumbers.play.meanings import held_back, title_of, with_meaning
from magicnumbers.play.misreads import is_misread
from magicnumbers.play.replaying import Replay

#: How many times the moves may be replayed in search of readings that fit.
_MOST_REPLAYS = 25
_DEALT = re.compile(r"\s*(thing|action)s?\b", re.IGNORECASE)


def as_it_was_dealt(deck: Deck) -> Deck:
    """That release dealt only the types that begin with Thing or Action."""
    cards = (held_back(c) if c.kind and not _DEALT.match(c.type) else c for c in deck.cards)
    return replace(deck, cards=tuple(cards), special_rules=())


class Readings:
    """A reading for each card of a deck, and for each that was written during its game."""

    def __init__(self, deck: Deck, written: Sequence[Card], *, drafts: bool) -> None:
        self._today: list[CheckedCard] = []
        #: For each card in doubt, by its place, all its readings.
        self._doubts: dict[int, list[CheckedCard]] = {}
        checker = Checker(deck, rewrites=False)
        for card in deck.cards:
            self._read(checker, card, is_dealt=bool(card.copies) and (drafts or not card.draft))
        for at, card in enumerate(written, 1):
            so_far = replace(deck, cards=(*deck.cards, *written[:at]))
            self._read(Checker(so_far, rewrites=False), card, is_dealt=True)
        self.cards = [self._doubts.get(at, [today])[0] for at, today in enumerate(self._today)]

    def _read(self, checker: Checker, card: Card, *, is_dealt: bool) -> None:
        # The grammar takes a moment to load, which a save of a later format need not pay.
        from magicnumbers.play.old_readings import old_readings

        at, deck, today = len(self._today), checker.deck, checker.check(card)
        self._today.append(today)
        is_refused = today.status == "failed"
        if is_dealt and (
            is_refused or (today.status == "compiled" and is_misread(card.rules_text))
        ):
            is_readable = len(card.rules_text) <= MAX_TEXT_LENGTH
            programs = old_readings(checker.source_of(card)) if is_readable else []
            old = [with_meaning(deck, card, program) for program in programs]
            by_hand = with_meaning(deck, replace(card, manual=True), None)
            # A known misreading is kept only if the moves need it.
            self._doubts[at] = (old or [by_hand]) if is_refused else [today, *old]

    def fitted(self, replay: Callable[[Sequence[CheckedCard]], Replay]) -> Replay:
        """Changes one reading at a time, for as long as that takes the replay further."""
        best, replays = replay(self.cards), 1
        while not best.is_whole:
            for at, other in self._others(best)[: _MOST_REPLAYS - replays]:
                cards = [*self.cards[:at], other, *self.cards[at + 1 :]]
                tried, replays = replay(cards), replays + 1
                if tried.made > best.made:
                    self.cards, best = cards, tried
                    break
            else:
                break
        return best

    def _others(self, replay: Replay) -> list[tuple[int, CheckedCard]]:
        """The readings not in use, with those of the cards under suspicion first."""
        others = [
            (at, reading)
            for at, readings in self._doubts.items()
            for reading in readings
            if reading.program != self.cards[at].program
        ]
        return sorted(others, key=lambda other: title_of(other[1].card) not in replay.suspects)

    def notes(self) -> list[str]:
        told: dict[str, list[str]] = {}
        for at in self._doubts:
            taken, today = self.cards[at], self._today[at]
            if taken.status == "manual":
                note = "The text of {} is no longer understood, so it is now applied by hand."
            elif today.status == "failed":
                note = (
                    "This version of magicnumbers refuses the text of {}. This game keeps the "
                    "meaning that it most likely had."
                )
            elif taken.program != today.program:
                note = (
                    "This version of magicnumbers reads the text of {} differently. This game "
                    "keeps the meaning with which it was played."
                )
            else:
                note = (
                    "The version that saved this game misread wordings like that of {}. "
                    "The text is now played as it is written."
                )
            told.setdefault(note, []).append(title_of(taken.card))
        return [note.format(listed(dict.fromkeys(titles))) for note, titles in told.items()]

"""Looks for other numbers with which a card that is too strong, or dead, measures as fine."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from magicnumbers.deck import Card, Deck
from magicnumbers.lab.dials import Dial, Setting, dials
from magicnumbers.lab.impact import Suggestion
from magicnumbers.lab.study import Study
from magicnumbers.language import Checker
from magicnumbers.play.designs import design_of

#: Where to aim, from the deck's average card at 0 to too strong at 1.
_AIM = 0.4
#: A setting that measures above this would take long to be shown fine, and is passed over.
_TOO_NEAR = 0.6
#: A dead card has come to life when it does something in this share of its trials.
_ALIVE = 0.25
#: The trials that a setting gets during the search, and how many settings then get a full test.
_GLANCE, _ATTEMPTS = 24, 4


class Tuner:
    def __init__(self, study: Study, deck: Deck) -> None:
        self._study = study
        # Without its path, so that these trial texts stay out of the deck's cache.
        self._checker = Checker(replace(deck, path=None), rewrites=False)
        self._keys: dict[str, int | None] = {}

    def suggestions(self, card: Card, *, is_dead: bool) -> Iterator[Suggestion]:
        """One for each of its numbers that can mend it alone."""
        deck = self._checker.deck
        for dial in dials(deck, deck.ruled(card), is_dead=is_dead):
            if (at := self._first_enough(dial, is_dead=is_dead)) is not None:
                yield from self._confirmed(card, dial, at, is_dead=is_dead)

    def _first_enough(self, dial: Dial, *, is_dead: bool) -> int | None:
        """The setting nearest to the card that seems to go far enough, from a few trials each."""
        study = self._study

        def is_enough(at: int, *, barely: bool = False) -> bool:
            if (key := self._key(dial[at])) is None:
                return False
            study.test([key], _GLANCE)
            evidence = study.evidence(key)
            if is_dead:
                return evidence.use(study.designs[key]) > (0 if barely else _ALIVE)
            return evidence.average <= study.scale.line * (1 if barely else _AIM)

        while dial and self._key(dial[-1]) is None:
            dial.pop()
        if not dial or not is_enough(len(dial) - 1, barely=True):
            return None
        return bisect_left(range(len(dial) - 1), True, key=is_enough)

    def _confirmed(self, card: Card, dial: Dial, at: int, *, is_dead: bool) -> Iterator[Suggestion]:
        study = self._study
        for _ in range(_ATTEMPTS):
            if not 0 <= at < len(dial) or (key := self._key(dial[at])) is None:
                return
            for trials in study.scale.looks[:3]:
                study.test([key], trials)
                judgement, evidence = study.judged(key), study.evidence(key)
                if judgement.is_clear or evidence.average > _TOO_NEAR * study.scale.line:
                    break
            if judgement.verdict == "fine" and evidence.total:
                yield Suggestion(card, *dial[at], evidence.total, evidence.trials)
                return
            is_strong = evidence.total is not None and evidence.total.high >= study.scale.line
            # A few trials can be far out, so it goes a third of the way that is left.
            at += max(1, (len(dial) - at) // 3) if is_strong != is_dead else -1

    def _key(self, setting: Setting) -> int | None:
        """None if the card would not compile so."""
        name = f"{setting.card.title}\n{setting.wording}"
        if name not in self._keys:
            checked, key = self._checker.check(replace(setting.card, nodes={})), None
            if checked.status != "failed":
                key = self._study.invite(design_of(checked), setting.card.copies or 1)
            self._keys[name] = key
        return self._keys[name]

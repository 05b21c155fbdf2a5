"""Judges a card by its trials, against the rest of its deck."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from magicnumbers.base.text import counted
from magicnumbers.core.library import Design
from magicnumbers.lab.ablation import Yardstick
from magicnumbers.lab.cards import has_effect
from magicnumbers.lab.statistics import Estimate, mean
from magicnumbers.lab.tally import Tally

Verdict = Literal["too strong", "dead", "fine", "can't tell"]

#: The trials needed for any verdict, and for saying that something never happens.
_ENOUGH, _ENOUGH_FOR_NEVER = 20, 50
#: A card's trials are looked at up to this often, which is as many chances to be unlucky.
_LOOKS = 5
#: Bots have no use for a card that they choose in less than this share of trials.
_SELDOM = 0.05
#: In a deck of large numbers, a card must also bring this many times what a typical one does.
_TIMES_TYPICAL = 2


class Standard(NamedTuple):
    """What a card of this deck is held to."""

    scale: Yardstick
    typical: float

    @classmethod
    def of(cls, scale: Yardstick, gains: Sequence[float]) -> "Standard":
        """The typical gain is the mean of the middle half, which broken cards cannot move."""
        quarter = len(gains) // 4
        middle = sorted(gains)[quarter : len(gains) - quarter]
        return cls(scale, max(0, fmean(middle)) if middle else 0)

    @property
    def line(self) -> float:
        """The gain above which a card is too strong."""
        above = max(self.typical + self.scale.margin, self.typical * _TIMES_TYPICAL)
        return min(above, self.scale.ceiling)


class Judgement(NamedTuple):
    verdict: Verdict
    reason: str
    #: Whether more trials could hardly change it.
    is_clear: bool = True


class Evidence:
    """One card's trials, read by whichever way of playing it did better."""

    def __init__(self, tally: Tally, subject: int, scale: Yardstick) -> None:
        self._tally, self._subject, self._scale = tally, subject, scale
        self.trials = tally[f"own {subject}"].total()
        self.way = max(("own", "keen"), key=self._sum)
        self.total = self.gain(self.way)

    def _sum(self, way: str) -> int:
        return sum(gain * n for gain, n in self._tally[f"{way} {self._subject}"].items())

    def gain(self, part: str, questions: int = 1) -> Estimate | None:
        found = mean(self._tally[f"{part} {self._subject}"], questions=questions)
        return found and Estimate(*(number * self._scale.scale for number in found))

    def count(self, what: str) -> int:
        return self._tally[what][self._subject]


def judge(design: Design, evidence: Evidence, standard: Standard, *, is_manual: bool) -> Judgement:
    count, total, strict = evidence.trials, evidence.total, evidence.gain(evidence.way, _LOOKS)
    played, effective = evidence.count("played"), evidence.count("effective")
    scale, line = standard.scale, standard.line
    trials = counted(count, scale.trial)
    unread = "It is manual, so bots played it as a blank and its text went untested."
    if total is None or strict is None or count < _ENOUGH:
        few = f"It was in a hand in only {trials}." if count else "No trial had it in a hand."
        return Judgement("can't tell", unread if is_manual else few)
    how = " if played whenever it could be" if evidence.way == "keen" else ""
    worth = (
        f"Over {trials}, it gave its holder {total.as_change()} {scale.unit}{how}. "
        f"A typical card here gives {standard.typical:+,.1f}, and more than {line:,.1f} "
        "is too strong."
    )
    if strict.low > line:
        return Judgement("too strong", worth)
    is_below = total.high < line
    if is_manual:
        return Judgement("can't tell", unread, is_below)
    if loops := evidence.count("loops"):
        return Judgement("can't tell", f"It was part of an endless loop in {loops:,} of {trials}.")
    if not played and not effective:
        reason = f"It was held in {trials}, and the rules never let it be played."
        return _dead_if(count >= _ENOUGH_FOR_NEVER, reason)
    if has_effect(design) and not effective:
        reason = f"It was played in {played:,} of {trials}, and its text never changed anything."
        return _dead_if(played >= _ENOUGH_FOR_NEVER, reason)
    if 2 * evidence.count("unfinished") > count:
        return Judgement("can't tell", f"Most of its {trials} ended with no winner.")
    if not is_below:
        return Judgement("can't tell", f"{worth} More trials may settle it.", is_clear=False)
    chosen = evidence.count("chosen")
    if has_effect(design) and chosen < _SELDOM * count and not _pays_when_forced(evidence):
        deed = "use its ability" if design.usable else "play it"
        reason = (
            f"Bots chose to {deed} in {chosen:,} of {trials}, and did no better when made to. "
            "It may be weak, or need a plan or a bluff that is beyond them."
        )
        return Judgement("can't tell", reason, count >= _ENOUGH_FOR_NEVER)
    return Judgement("fine", worth)


def _pays_when_forced(evidence: Evidence) -> bool:
    own, keen = evidence.gain("own"), evidence.gain("keen")
    return own is not None and keen is not None and keen.low > own.value


def _dead_if(is_sure: bool, reason: str) -> Judgement:
    return Judgement("dead" if is_sure else "can't tell", reason, is_sure)

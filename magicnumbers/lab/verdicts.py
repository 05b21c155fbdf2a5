"""Judges a card by its trials, against the rest of its deck."""

from typing import Literal, NamedTuple

from magicnumbers import effects as fx
from magicnumbers.base.text import counted
from magicnumbers.core.library import Design
from magicnumbers.lab.ablation import KEEN, OWN, PATIENT, WAYS
from magicnumbers.lab.cards import has_effect
from magicnumbers.lab.statistics import Estimate, mean
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.yardstick import Yardstick

Verdict = Literal["too strong", "dead", "fine", "can't tell"]

#: The trials needed for any verdict, and for saying that something never happens.
ENOUGH, _ENOUGH_FOR_NEVER = 20, 50
#: Bots have no use for a card that they choose in less than this share of trials.
_SELDOM = 0.05
#: A card from a pile of its own has to be earned, so it may be this many times as strong.
_EARNED = 2
#: No number of trials can place a card that is on the line. So one that measures over it need only
#: be shown to be over this share of it, and one that looks ordinary to be under this multiple.
_NEAR, _FAR = 0.75, 1.5
#: A card looks ordinary if it measures under this share of the line.
_ORDINARY = 0.25
_HOW = {OWN: "", KEEN: " of using it at every chance", PATIENT: " of keeping it until late"}


class Judgement(NamedTuple):
    verdict: Verdict
    reason: str
    #: Whether more trials could hardly change it.
    is_clear: bool = True


class Evidence:
    """One card's trials, read by whichever way of playing it did best."""

    def __init__(self, tally: Tally, key: int, scale: Yardstick) -> None:
        self._tally, self._key, self._scale = tally, key, scale
        deals = {way: tally[f"{way} {key}"].total() for way in WAYS}
        self.deals = max(deals.values())
        self.trials, self.own_trials = self.deals * scale.seats, deals[OWN] * scale.seats
        #: The ways that have been played in every deal, the best first.
        self.ways = sorted((w for w in WAYS if deals[w] == self.deals), key=self._sum, reverse=True)
        self.way = self.ways[0]
        total = self.gain(self.way)
        self.total = total and scale.possible(total)
        #: The mean gain, which one deal is enough for.
        self.average = self._sum(self.way) * scale.scale / (self.deals or 1)

    def _sum(self, way: str) -> int:
        return sum(gain * n for gain, n in self._tally[f"{way} {self._key}"].items())

    @property
    def scatter(self) -> float:
        """The sum of the squares of each deal's distance from the average."""
        gains = self._tally[f"{self.way} {self._key}"].items()
        return sum(n * (gain * self._scale.scale - self.average) ** 2 for gain, n in sorted(gains))

    def gain(self, part: str, questions: int = 1) -> Estimate | None:
        found = mean(self._tally[f"{part} {self._key}"], questions=questions)
        if found and found.low == found.high:
            # The rule of three: that many deals in so many may yet go otherwise.
            least = found.value * max(0, 1 - 3 / self._tally[f"{part} {self._key}"].total())
            found = Estimate(found.value, min(found.value, least), max(found.value, least))
        return found and Estimate(*(number * self._scale.scale for number in found))

    def count(self, what: str) -> int:
        return self._tally[what][self._key]

    def use(self, design: Design) -> float:
        """The share of its trials in which it was chosen, and came to something."""
        worked = self.count("effective" if has_effect(design) else "played")
        return min(worked / (self.trials or 1), self.count("chosen") / (self.own_trials or 1))


def judge(design: Design, evidence: Evidence, scale: Yardstick, *, is_manual: bool) -> Judgement:
    count, total = evidence.trials, evidence.total
    # Each early look at the trials is another chance to be unlucky.
    strict = evidence.gain(evidence.way, len(scale.looks) if count < scale.looks[-1] else 1)
    trials = counted(count, scale.trial)
    unread = "It is manual, so bots played it as a blank and its text went untested."
    if total is None or strict is None or count < ENOUGH:
        few = f"It was in a hand in only {trials}." if count else "No trial had it in a hand."
        return Judgement("can't tell", unread if is_manual else few)
    chosen, own = evidence.count("chosen"), evidence.gain(OWN) or total
    how = _HOW[evidence.way] if total.value - own.value > scale.line / 4 else ""
    line, limit = scale.line, "More"
    if _starts_apart(design):
        line, limit = _EARNED * line, "For a card from a pile of its own, more"
    worth = (
        f"Over {trials}{how}, {scale.told(total)}. {limit} than {scale.level(line)} is too strong."
    )
    if total.value > line and strict.low > _NEAR * line:
        return Judgement("too strong", worth)
    if total.value < _ORDINARY * line:
        is_below = total.high < _FAR * line
    else:
        is_below = total.high < line and count > scale.looks[0]
    if is_manual:
        return Judgement("can't tell", unread, is_below)
    if doubt := _doubt(design, evidence, trials, is_late=count >= scale.looks[-2]):
        return doubt
    if not is_below:
        close = "This one is strong, but too near that line to call."
        if total.value < line / 2:
            close = "It would take more trials to rule that out."
        return Judgement("can't tell", f"{worth} {close}", is_clear=False)
    is_neglected = (has_effect(design) or design.stats) and chosen < _SELDOM * evidence.own_trials
    if is_neglected and not _pays_when_forced(evidence):
        deed = "use its ability" if design.usable else "play it"
        trials = counted(evidence.own_trials, scale.trial)
        reason = (
            f"Bots chose to {deed} in {chosen:,} of {trials}, and did no better when made to. "
            "It may be weak, or need a plan or a bluff that is beyond them."
        )
        return Judgement("can't tell", reason, count >= _ENOUGH_FOR_NEVER)
    return Judgement("fine", worth)


def _doubt(design: Design, evidence: Evidence, trials: str, *, is_late: bool) -> Judgement | None:
    """Why its gain says nothing about it, if so."""
    played, effective = evidence.count("played"), evidence.count("effective")
    if loops := evidence.count("loops"):
        return Judgement("can't tell", f"It was part of an endless loop in {loops:,} of {trials}.")
    if not played and not effective:
        reason = f"It was held in {trials}, and could never be played."
        is_dead = evidence.trials >= _ENOUGH_FOR_NEVER
        return Judgement("dead" if is_dead else "can't tell", reason, is_dead)
    if has_effect(design) and not effective:
        reason = f"It was played in {played:,} of {trials}, and its text never changed anything."
        is_dead = played >= _ENOUGH_FOR_NEVER
        return Judgement("dead" if is_dead else "can't tell", reason, is_dead and is_late)
    if 2 * evidence.count("unfinished") > evidence.trials:
        return Judgement("can't tell", f"Most of its {trials} ended with no winner.")
    return None


def _pays_when_forced(evidence: Evidence) -> bool:
    own, best = evidence.gain(OWN), evidence.total
    return own is not None and best is not None and best.low > own.value


def _starts_apart(design: Design) -> bool:
    return any(design.is_a(t) for pile in design.schema.all(fx.SeparatePile) for t in pile.types)

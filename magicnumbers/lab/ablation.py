"""Plays one deal with a card in each player's hand in turn.

With the cards as they were dealt, the players' gains would add up to nothing. So the luck of the
deal and of the seats cancels, and what is left is what the card brings beyond an average one.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from magicnumbers.core.library import Design
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.engine import Chance, Remark, derive_seed
from magicnumbers.games import CardGame
from magicnumbers.games.weights import Weights
from magicnumbers.lab.bench import Bench, Guest, copies_of, stand_in
from magicnumbers.lab.cards import works_silently
from magicnumbers.lab.keen import Keen
from magicnumbers.lab.recording import IDLE
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Pulse, Setup, Trial

_PLAYING = ("play", "arrive")


class Subject(NamedTuple):
    """A card to test: one of the deck's, by its number, or a guest."""

    card: int | Guest
    #: The same card with no text, if that is to be played too.
    twin: Design | None = None
    #: Whether bots would single it out once it is in play.
    is_a_threat: bool = False


@dataclass(frozen=True)
class Batch:
    """Some deals, and the subjects to test in them, by the numbers that they are tallied under."""

    deals: range
    subjects: Mapping[int, Subject]
    #: Others, of which only a few are tested in each deal, in turn.
    surveyed: Sequence[tuple[int, Subject]]
    surveyed_a_deal: int
    #: The deck's cards that are dealt to nobody but in their own trials.
    absent: tuple[int, ...]

    def survey_of(self, number: int) -> list[tuple[int, Subject]]:
        first = (number - 1) * self.surveyed_a_deal
        places = range(first, first + self.surveyed_a_deal)
        return [self.surveyed[place % len(self.surveyed)] for place in places]

    def guests(self) -> list[Guest]:
        subjects = self.subjects.values()
        twins = [Guest(subject.twin) for subject in subjects if subject.twin]
        return [subject.card for subject in subjects if isinstance(subject.card, Guest)] + twins


@dataclass
class Ablation:
    """A job that tallies each subject's gains, both in bots' own hands and in keen ones."""

    setup: Setup
    weights: Weights | None
    _latest: tuple[Batch, Bench] | None = field(default=None, init=False)

    def __call__(self, numbers: range, pulse: Pulse, batch: Batch) -> Tally:
        if (latest := self._latest) is None or latest[0] is not batch:
            latest = self._latest = batch, Bench(self.setup, self.weights, batch.guests())
        tally = Tally()
        for number in (batch.deals[at - 1] for at in numbers):
            deal = _Deal(latest[1], batch, number, tally, pulse)
            for key, subject in batch.subjects.items():
                deal.test(key, subject, is_thorough=True)
            for key, subject in batch.survey_of(number):
                deal.test(key, subject, is_thorough=False)
        return tally


class _Played(NamedTuple):
    gain: int
    game: CardGame
    log: list[Remark]


class _Deal:
    def __init__(self, bench: Bench, batch: Batch, number: int, tally: Tally, pulse: Pulse) -> None:
        self._bench, self._number, self._tally, self._pulse = bench, number, tally, pulse
        self._dealt = bench.deal(number, batch.absent)
        self._by_rounds = bench.setup.box.game == MAGIC_NUMBERS
        self._target = bench.setup.box.rules.target_score or 1
        if self._by_rounds:
            # Scores from some stage of a game, so that cards which look at them get their chance.
            chance = Chance(derive_seed(bench.setup.seed, number, "scores"))
            stage, scores = chance.below(self._target), self._dealt.scores
            scores[:] = [score + stage - chance.below(stage // 2 + 1) for score in scores]

    def test(self, key: int, subject: Subject, *, is_thorough: bool) -> None:
        card, dealt = subject.card, self._dealt
        design = card.design if isinstance(card, Guest) else dealt.designs[card]
        seats = range(len(dealt.names))
        starts = [start for seat in seats if (start := self._bench.holding(dealt, seat, design))]
        if len(starts) < len(seats):
            return
        copies, tally = copies_of(dealt, design), self._tally
        gains: Counter[str] = Counter()
        for seat, start in enumerate(starts):
            own = keen = self._play(start, seat)
            is_chosen = _did(own, seat, copies, ("use",) if design.usable else _PLAYING)
            is_neglected = not is_chosen and bool(design.program.abilities or design.stats)
            if is_thorough and (is_neglected or subject.is_a_threat):
                keen = self._play(start, seat, keen_on=copies)
            bare = self._play(stand_in(start, seat, subject.twin), seat) if subject.twin else None
            for way, played in (("own", own), ("keen", keen)):
                gains[way] += played.gain
                if bare or not design.program.abilities:
                    gains[f"{way} text"] += played.gain - (bare or played).gain
                    gains[f"{way} value"] += (bare or played).gain
            outcomes = [played.game.outcome for played in (own, keen) if played.game.outcome]
            tally["chosen"][key] += is_chosen
            tally["played"][key] += any(_did(p, seat, copies, _PLAYING) for p in (own, keen))
            tally["effective"][key] += any(_worked(p, copies, bare) for p in (own, keen))
            tally["unfinished"][key] += [o.ending for o in outcomes] == ["limit", "limit"]
            tally["loops"][key] += any(design.title in outcome.loop for outcome in outcomes)
        for part, gain in gains.items():
            tally[f"{part} {key}"][gain] += 1

    def _play(self, start: CardGame, seat: int, keen_on: Sequence[int] = ()) -> _Played:
        """The gain is kept whole: the seat's points times the seats, less everyone's."""
        game, seats = start.clone(), range(len(start.names))
        game.open()
        game.run()
        coaches = {seat: partial(Keen, game, keen_on)} if keen_on else {}
        trial = Trial(self._bench.setup, self._number, game, coaches)
        next(trial.play(self._pulse, ("deal",)), None)
        outcome, win = game.outcome, self._target if self._by_rounds else 1
        winners = outcome.winners if outcome else ()
        if self._by_rounds and not (outcome and winners and outcome.ending != "score"):
            points = [game.scores[each] - start.scores[each] for each in seats]
        else:
            points = [win * (each in winners) for each in seats]
        # No lead is worth more than the game.
        most = win * (len(seats) - 1)
        gain = max(-most, min(most, points[seat] * len(seats) - sum(points)))
        return _Played(gain, game, game.log or [])


def _did(played: _Played, seat: int, copies: list[int], kinds: tuple[str, ...]) -> bool:
    return any(
        remark.kind in kinds and remark.player == seat and remark.cards[0] in copies
        for remark in played.log
    )


def _worked(played: _Played, copies: list[int], bare: _Played | None) -> bool:
    """Whether the text changed anything. A standing rule shows only beside a game without it."""
    if any(remark.source in copies and remark.kind not in IDLE for remark in played.log):
        return True
    is_silent = works_silently(played.game.designs[copies[0]])
    return is_silent and bare is not None and _story(played) != _story(bare)


def _story(played: _Played) -> list[tuple[str, int | None, int]]:
    return [(remark.kind, remark.player, remark.number) for remark in played.log]

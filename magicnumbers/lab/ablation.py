"""Plays one deal with a card in hand, and again with a blank in its place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from magicnumbers.core.library import Design
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.engine import Chance, Remark, derive_seed
from magicnumbers.games import CardGame
from magicnumbers.games.weights import Weights
from magicnumbers.lab.bench import Bench, Guest, copies_of
from magicnumbers.lab.cards import works_silently
from magicnumbers.lab.keen import Keen
from magicnumbers.lab.recording import IDLE
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Pulse, Setup, Trial

#: A deal, whether its blank is a Thing, and the card in a hand that the blank stands in for.
Baseline = tuple[int, bool, int | None]

#: Later deals are played only once, so their baselines are not worth keeping.
_DEALS_KEPT = 200


class Subject(NamedTuple):
    """A card to test: one of the deck's, by its number, or a guest."""

    card: int | Guest
    #: The same card with no text, if that is to be played too.
    twin: Design | None = None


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
    #: The gains that earlier batches found with a blank.
    baselines: Mapping[Baseline, int]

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
        self._dealt, self._seat = bench.deal(number, batch.absent), bench.holder(number)
        self._baselines = {key: gain for key, gain in batch.baselines.items() if key[0] == number}
        self._by_rounds = bench.setup.box.game == MAGIC_NUMBERS
        self._target = bench.setup.box.rules.target_score or 1
        if self._by_rounds:
            # Scores from some stage of a game, so that cards which look at them get their chance.
            chance = Chance(derive_seed(bench.setup.seed, number, "scores"))
            stage, scores = chance.below(self._target), self._dealt.scores
            scores[:] = [score + stage - chance.below(stage // 2 + 1) for score in scores]

    def test(self, key: int, subject: Subject, *, is_thorough: bool) -> None:
        dealt, tally = self._dealt, self._tally
        design = (
            subject.card.design if isinstance(subject.card, Guest) else dealt.designs[subject.card]
        )
        if not (spare := self._bench.spare_copies(dealt, self._number, design)):
            return
        card, copies = spare[0], copies_of(dealt, design)
        baseline = self._baseline(card)
        own = keen = self._play(card, card)
        is_chosen = self._did(own, copies, ("use",) if design.usable else _PLAYING)
        if is_thorough and not is_chosen and (design.program.abilities or design.stats):
            keen = self._play(card, card, keen_on=copies)
        bare = None if design.program.abilities else own
        if subject.twin:
            bare = self._play(dealt.designs.index(subject.twin), card)
        for way, played in (("own", own), ("keen", keen)):
            tally[f"{way} {key}"][played.gain - baseline] += 1
            if bare:
                text = played.gain - bare.gain if subject.twin else 0
                tally[f"{way} text {key}"][text] += 1
                tally[f"{way} value {key}"][played.gain - baseline - text] += 1
        outcomes = [played.game.outcome for played in (own, keen) if played.game.outcome]
        tally["chosen"][key] += is_chosen
        tally["played"][key] += any(self._did(p, copies, _PLAYING) for p in (own, keen))
        tally["effective"][key] += any(_worked(p, copies, bare) for p in (own, keen))
        tally["unfinished"][key] += [o.ending for o in outcomes] == ["limit", "limit"]
        tally["loops"][key] += any(design.title in outcome.loop for outcome in outcomes)

    def _did(self, played: _Played, copies: list[int], kinds: tuple[str, ...]) -> bool:
        return any(
            remark.kind in kinds and remark.player == self._seat and remark.cards[0] in copies
            for remark in played.log
        )

    def _baseline(self, card: int) -> int:
        """One game with a blank serves for every card that the deal left in no hand."""
        dealt = self._dealt
        key = self._number, dealt.designs[card].stays, card if dealt.in_hand(card) else None
        if key not in self._baselines:
            blank = dealt.designs.index(self._bench.blanks[key[1]])
            self._baselines[key] = self._play(blank, key[2]).gain
            if self._number <= _DEALS_KEPT and key[2] is None:
                self._tally["baselines"][key] = self._baselines[key]
        return self._baselines[key]

    def _play(self, card: int, instead_of: int | None, keen_on: Sequence[int] = ()) -> _Played:
        setup, number, seat, dealt = self._bench.setup, self._number, self._seat, self._dealt
        game = self._bench.holding(dealt, number, card, instead_of)
        game.open()
        game.run()
        coaches = {seat: partial(Keen, game, keen_on)} if keen_on else {}
        next(Trial(setup, number, game, coaches).play(self._pulse, ("deal",)), None)
        winners = game.outcome.winners if game.outcome else ()
        if not self._by_rounds:
            return _Played(seat in winners, game, game.log or [])
        if game.outcome and winners and game.outcome.ending != "score":
            points = [self._target * (each in winners) for each in range(setup.players)]
        else:
            points = [now - then for now, then in zip(game.scores, dealt.scores, strict=True)]
        # Leads are kept whole by not dividing by the opponents. None is worth more than the game.
        most = self._target * (setup.players - 1)
        lead = max(-most, min(most, points[seat] * setup.players - sum(points)))
        return _Played(lead, game, game.log or [])


_PLAYING = ("play", "arrive")


def _worked(played: _Played, copies: list[int], bare: _Played | None) -> bool:
    """Whether the text changed anything. A standing rule shows only beside a game without it."""
    if any(remark.source in copies and remark.kind not in IDLE for remark in played.log):
        return True
    is_silent = works_silently(played.game.designs[copies[0]])
    return is_silent and bare is not None and _story(played) != _story(bare)


def _story(played: _Played) -> list[tuple[str, int | None, int]]:
    return [(remark.kind, remark.player, remark.number) for remark in played.log]

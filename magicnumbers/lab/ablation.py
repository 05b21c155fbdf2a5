"""Plays one deal with a card in hand, and again with a blank in its place."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from magicnumbers.core.library import Design
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.effects.schema import HAND
from magicnumbers.engine import Chance, Remark, derive_seed
from magicnumbers.games import CardGame
from magicnumbers.lab.bench import Bench, copies_of, spare_copy
from magicnumbers.lab.cards import works_silently
from magicnumbers.lab.keen import Keen
from magicnumbers.lab.recording import IDLE
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Pulse, Setup, Trial


class Yardstick(NamedTuple):
    """What a card's holder gains by it.

    In Magic Numbers that is their lead over the average opponent in one round, since a later round
    is dealt afresh and adds only noise. In Dvorak it is their chance of winning the game.
    """

    unit: str
    #: What one trial is called.
    trial: str
    #: Turns a tallied gain into the unit.
    scale: float
    #: A card that brings this much more than the deck's typical card is too strong.
    margin: float
    #: So is one that brings this much, whatever the others do.
    ceiling: float


def yardstick(setup: Setup) -> Yardstick:
    if setup.box.game == MAGIC_NUMBERS:
        win = _target(setup)
        return Yardstick("points a round", "round", 1 / (setup.players - 1), win / 7, win / 2)
    win_rate = 100 * (1 - 1 / setup.players)
    return Yardstick("points of win rate", "game", 100, win_rate * 0.4, win_rate * 0.7)


class Batch(NamedTuple):
    """Some deals, and the bench's subjects to test in them, by their places on it."""

    deals: range
    subjects: Sequence[int]
    #: Others, of which only a few are tested in each deal, in turn.
    surveyed: Sequence[int] = ()
    surveyed_a_deal: int = 0

    def survey_of(self, number: int) -> list[int]:
        first = (number - self.deals.start) * self.surveyed_a_deal
        places = range(first, first + self.surveyed_a_deal)
        return [self.surveyed[place % len(self.surveyed)] for place in places]


class _Played(NamedTuple):
    gain: int
    game: CardGame
    log: list[Remark]


class Ablation:
    """A job that tallies each subject's gains, both in bots' own hands and in keen ones."""

    def __init__(self, bench: Bench, batch: Batch) -> None:
        self._bench, self._batch = bench, batch

    def __call__(self, numbers: range, pulse: Pulse) -> Tally:
        tally, batch = Tally(), self._batch
        for number in (batch.deals[at - 1] for at in numbers):
            deal = _Deal(self._bench, number, pulse)
            for subject in batch.subjects:
                deal.test(subject, tally, is_thorough=True)
            for subject in batch.survey_of(number):
                deal.test(subject, tally, is_thorough=False)
        return tally


class _Deal:
    def __init__(self, bench: Bench, number: int, pulse: Pulse) -> None:
        self._bench, self._number, self._pulse = bench, number, pulse
        self._dealt, self._seat = bench.deal(number), bench.holder(number)
        self._baselines: dict[tuple[bool, int | None], int] = {}

    def test(self, subject: int, tally: Tally, *, is_thorough: bool) -> None:
        design, original, _ = self._bench.subjects[subject]
        card = spare_copy(self._dealt, original, self._seat) if original else None
        if original and card is None:
            return
        baseline = self._baseline(design, card)
        own = keen = self._play(design, card)
        is_chosen = self._did(own, design, "use" if design.usable else "play")
        if is_thorough and design.program.abilities and not is_chosen:
            keen = self._play(design, card, is_keen=True)
        bare = None if design.program.abilities else own
        if textless := self._bench.textless(design):
            bare = self._play(textless, card)
        for way, played in (("own", own), ("keen", keen)):
            tally[f"{way} {subject}"][played.gain - baseline] += 1
            if bare:
                tally[f"{way} text {subject}"][played.gain - bare.gain] += 1
        if bare:
            tally[f"value {subject}"][bare.gain - baseline] += 1
        outcomes = [played.game.outcome for played in (own, keen) if played.game.outcome]
        tally["chosen"][subject] += is_chosen
        tally["played"][subject] += any(self._did(p, design, "play") for p in (own, keen))
        tally["effective"][subject] += any(_worked(p, design, bare) for p in (own, keen))
        tally["unfinished"][subject] += [o.ending for o in outcomes] == ["limit", "limit"]
        tally["loops"][subject] += any(design.title in outcome.loop for outcome in outcomes)

    def _did(self, played: _Played, design: Design, deed: str) -> bool:
        copies = copies_of(played.game, design)
        kinds = ("play", "arrive") if deed == "play" else (deed,)
        return any(
            remark.kind in kinds and remark.player == self._seat and remark.cards[0] in copies
            for remark in played.log
        )

    def _baseline(self, design: Design, card: int | None) -> int:
        """One game with a blank serves for every card that the deal left in a pile."""
        dealt = self._dealt
        is_in_a_hand = card is not None and dealt.layout.name[dealt.place[card]] == HAND
        key = design.stays, card if is_in_a_hand else None
        if key not in self._baselines:
            self._baselines[key] = self._play(self._bench.blanks[design.stays], key[1]).gain
        return self._baselines[key]

    def _play(self, design: Design, card: int | None, *, is_keen: bool = False) -> _Played:
        setup, number, seat = self._bench.setup, self._number, self._seat
        by_rounds = setup.box.game == MAGIC_NUMBERS
        dealt = self._dealt
        if by_rounds:
            dealt = dealt.clone()
            dealt.scores = [a + b for a, b in zip(dealt.scores, self._scores(), strict=True)]
        game = self._bench.holding(dealt, number, design, card)
        coaches = {seat: partial(Keen, copies_of(game, design))} if is_keen else {}
        next(Trial(setup, number, game, coaches).play(self._pulse, ("deal",)), None)
        winners = game.outcome.winners if game.outcome else ()
        if not by_rounds:
            return _Played(seat in winners, game, game.log or [])
        if game.outcome and winners and game.outcome.ending != "score":
            points = [_target(setup) * (each in winners) for each in range(setup.players)]
        else:
            points = [now - then for now, then in zip(game.scores, dealt.scores, strict=True)]
        # Leads are kept whole by not dividing by the opponents. None is worth more than the game.
        most = _target(setup) * (setup.players - 1)
        lead = max(-most, min(most, points[seat] * setup.players - sum(points)))
        return _Played(lead, game, game.log or [])

    def _scores(self) -> list[int]:
        """Scores from some stage of a game, so that cards which look at them get their chance."""
        setup = self._bench.setup
        chance = Chance(derive_seed(setup.seed, self._number, "scores"))
        stage = chance.below(_target(setup))
        return [stage - chance.below(stage // 2 + 1) for _ in range(setup.players)]


def _worked(played: _Played, design: Design, bare: _Played | None) -> bool:
    """Whether the text changed anything. A standing rule shows only beside a game without it."""
    copies = copies_of(played.game, design)
    if any(remark.source in copies and remark.kind not in IDLE for remark in played.log):
        return True
    if not works_silently(design):
        return False
    if bare is None:
        return any(r.kind in ("play", "arrive") and r.cards[0] in copies for r in played.log)
    return _story(played) != _story(bare)


def _story(played: _Played) -> list[tuple[str, int | None, int]]:
    return [(remark.kind, remark.player, remark.number) for remark in played.log]


def _target(setup: Setup) -> int:
    return setup.box.rules.target_score or 1

"""Plays one deal with a card in each player's hand in turn.

With the cards as they were dealt, the players' gains would add up to nothing. So the luck of the
deal and of the seats cancels, and what is left is what the card brings beyond an average one.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import median_low
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.bots.bot import Bot
from magicnumbers.core.library import Design
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.effects.lowered import Call
from magicnumbers.engine import Chance, Remark, derive_seed
from magicnumbers.games import CardGame
from magicnumbers.games.weights import Weights
from magicnumbers.lab.bench import Bench, Guest, copies_of, stand_in
from magicnumbers.lab.cards import works_silently
from magicnumbers.lab.keen import Keen
from magicnumbers.lab.recording import IDLE
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Pulse, Setup, Trial

#: The ways to play a card: as bots like, at the first chance, or late in the game.
OWN, KEEN, PATIENT = WAYS = "own", "keen", "patient"

_PLAYING, _TAKING = ("play", "arrive"), ("steal", "arrive")
#: A usual game's length is judged from so many games.
_TIMED = 5
#: A patient holder waits for this share of a usual game or round. A game has turns to spare, so
#: there they wait longer with a card that grows.
_LATE, _LATER = 0.55, 0.75
#: A deadlock is given up after this many times a usual game, and never before so many turns.
_DEADLOCK, _FEWEST_TURNS = 6, 40


class Subject(NamedTuple):
    """A card to test: one of the deck's, by its number, or a guest."""

    card: int | Guest
    ways: tuple[str, ...] = (OWN,)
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
    usual_turns: int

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
    """A job that tallies each subject's gains, in each of the ways that it is played."""

    setup: Setup
    weights: Weights | None
    _latest: tuple[Batch, Bench] | None = field(default=None, init=False)

    def __call__(self, numbers: range, pulse: Pulse, batch: Batch) -> Tally:
        if (latest := self._latest) is None or latest[0] is not batch:
            latest = self._latest = batch, Bench(self.setup, self.weights, batch.guests())
        tally = Tally()
        for number in (batch.deals[at - 1] for at in numbers):
            deal = _Deal(latest[1], batch, number, tally, pulse)
            for key, subject in (*batch.subjects.items(), *batch.survey_of(number)):
                deal.test(key, subject)
        return tally


def usual_turns(bench: Bench, absent: Sequence[int], pulse: Pulse) -> int:
    """The median length of a game, or in Magic Numbers of a round."""
    games = (_finished(bench, n, bench.deal(n, absent), pulse) for n in range(1, _TIMED + 1))
    return median_low(game.turns for game in games)


def is_lasting(design: Design) -> bool:
    """Whether its text goes on working, so that a turn's delay may lose much of its worth."""
    return design.stays and bool(design.laws or design.usable)


def grows(design: Design) -> bool:
    """Whether what it does as it is played depends on what has built up by then."""
    played = tuple(it for it in design.program.abilities if isinstance(it, fx.OnPlay))
    return any(
        argument in (fx.Change.MULTIPLY, fx.Change.SET)
        or (isinstance(argument, fx.Amount) and fx.contains(argument, fx.Gauge, fx.Count))
        or isinstance(argument, fx.AllCards)
        for node in fx.walk(played)
        if isinstance(node, Call)
        for argument in node.arguments
    )


def _finished(
    bench: Bench,
    number: int,
    game: CardGame,
    pulse: Pulse,
    coaches: Mapping[int, Callable[[Bot], Bot]] | None = None,
) -> CardGame:
    """Plays the game, or in Magic Numbers one round of it."""
    game.open()
    game.run()
    next(Trial(bench.setup, number, game, coaches).play(pulse, ("deal",)), None)
    return game


class _Played(NamedTuple):
    gain: int
    game: CardGame
    log: list[Remark]


class _Deal:
    def __init__(self, bench: Bench, batch: Batch, number: int, tally: Tally, pulse: Pulse) -> None:
        self._bench, self._number, self._tally, self._pulse = bench, number, tally, pulse
        self._dealt = bench.deal(number, batch.absent)
        self._usual_turns = batch.usual_turns
        rules, longest = self._dealt.rules, max(_FEWEST_TURNS, _DEADLOCK * batch.usual_turns)
        self._dealt.rules = replace(rules, max_turns=min(rules.max_turns, longest))
        self._by_rounds = bench.setup.box.game == MAGIC_NUMBERS
        self._target = bench.setup.box.rules.target_score or 1
        if self._by_rounds:
            # Scores from some stage of a game, so that cards which look at them get their chance.
            chance = Chance(derive_seed(bench.setup.seed, number, "scores"))
            stage, scores = chance.below(self._target), self._dealt.scores
            scores[:] = [score + stage - chance.below(stage // 2 + 1) for score in scores]

    def test(self, key: int, subject: Subject) -> None:
        card, dealt = subject.card, self._dealt
        design = card.design if isinstance(card, Guest) else dealt.designs[card]
        seats = range(len(dealt.names))
        starts = [start for seat in seats if (start := self._bench.holding(dealt, seat, design))]
        if len(starts) < len(seats):
            return
        copies, tally = copies_of(dealt, design), self._tally
        gains: Counter[str] = Counter()
        for seat, start in enumerate(starts):
            games = self._in_each_way(start, seat, subject, copies)
            bare = self._play(stand_in(start, seat, subject.twin), seat) if subject.twin else None
            for way, played in games.items():
                gains[way] += played.gain
                if bare or not design.program.abilities:
                    gains[f"{way} text"] += played.gain - (bare or played).gain
                    gains[f"{way} value"] += (bare or played).gain
            outcomes = [played.game.outcome for played in games.values()]
            tally["chosen"][key] += OWN in games and _used(games[OWN], seat, copies)
            tally["played"][key] += any(_did(p, seat, copies, _PLAYING) for p in games.values())
            tally["effective"][key] += any(_worked(p, copies, bare) for p in games.values())
            tally["unfinished"][key] += all(o and o.ending == "limit" for o in outcomes)
            tally["loops"][key] += any(o and design.title in o.loop for o in outcomes)
        for part, gain in gains.items():
            tally[f"{part} {key}"][gain] += 1

    def _in_each_way(
        self, start: CardGame, seat: int, subject: Subject, copies: list[int]
    ) -> dict[str, _Played]:
        games: dict[str, _Played] = {}
        for way in subject.ways:
            if way == OWN:
                games[way] = self._play(start, seat)
            elif way == PATIENT:
                can_wait = not self._by_rounds and grows(start.designs[copies[0]])
                late_turn = round((_LATER if can_wait else _LATE) * self._usual_turns)
                games[way] = self._play(start, seat, copies, late_turn)
            elif OWN in games and not subject.is_a_threat and _was_keen(games[OWN], seat, copies):
                games[way] = games[OWN]
            else:
                games[way] = self._play(start, seat, copies)
        return games

    def _play(
        self, start: CardGame, seat: int, keen_on: Sequence[int] = (), from_turn: int = 0
    ) -> _Played:
        """The gain is kept whole: the seat's points times the seats, less everyone's."""
        game, seats = start.clone(), range(len(start.names))
        coaches = {seat: partial(Keen, game, keen_on, from_turn)} if keen_on else {}
        game.loyalties = dict.fromkeys(keen_on, seat)
        _finished(self._bench, self._number, game, self._pulse, coaches)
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


def _used(played: _Played, seat: int, copies: list[int]) -> bool:
    is_usable = played.game.designs[copies[0]].usable
    return _did(played, seat, copies, ("use",) if is_usable else _PLAYING)


def _was_keen(played: _Played, seat: int, copies: list[int]) -> bool:
    """Whether a bot did about what a keen holder would, which saves playing that game."""
    if is_lasting(played.game.designs[copies[0]]):
        if any(r.kind in _TAKING and r.player != seat and r.cards[0] in copies for r in played.log):
            return False
        turns = [at for at, r in enumerate(played.log) if r.kind == "turn" and r.player == seat]
        played = played._replace(log=played.log[: turns[1]]) if turns[1:] else played
    return _used(played, seat, copies)


def _worked(played: _Played, copies: list[int], bare: _Played | None) -> bool:
    """Whether the text changed anything. A standing rule shows only beside a game without it."""
    if any(remark.source in copies and remark.kind not in IDLE for remark in played.log):
        return True
    is_silent = works_silently(played.game.designs[copies[0]])
    return is_silent and bare is not None and _story(played) != _story(bare)


def _story(played: _Played) -> list[tuple[str, int | None, int]]:
    return [(remark.kind, remark.player, remark.number) for remark in played.log]

"""Magic Numbers, by Jeff Chaffee: rounds, the Magic Number, the tally and scoring."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul
from typing import ClassVar

from magicnumbers import effects as fx
from magicnumbers.core import limits, lookups, playing, reading, zones
from magicnumbers.core.events import announce, is_heard
from magicnumbers.core.laws import ADJUST, BAN, MARK
from magicnumbers.core.primitives.ending import may_win
from magicnumbers.core.primitives.piles import Draw
from magicnumbers.core.resolving import by_the_rules
from magicnumbers.core.scope import Event
from magicnumbers.core.table import clamped
from magicnumbers.deck import Rules
from magicnumbers.effects.schema import SET_ASIDE, VALUE, WITH_A_TALLY, Schema
from magicnumbers.engine import Decision, Move, Outcome, Shortlist
from magicnumbers.engine.moves import CONTRIBUTES, DEALS, PASSES, moves_by_card
from magicnumbers.engine.records import record
from magicnumbers.games import hunches, prospects
from magicnumbers.games.card_game import CardGame
from magicnumbers.games.position import Position
from magicnumbers.games.turns import Phase, PhaseWith, opening, start_turn

MAGIC_NUMBER, TALLY = WITH_A_TALLY.numbers
GO_OUT, FINISH_ROUND = "go out", "finish a round"
#: The marks that a card can have in this game. The others say how many times it scores.
UNTALLIED = "untallied"
SCORING = {"scores nothing": 0, "scores double": 2, "scores triple": 3}

_CHANGES_VALUES, _UNTALLIED = ADJUST[VALUE], MARK[UNTALLIED]
_CHANGES_THE_TARGET = ADJUST[MAGIC_NUMBER]
_FACTORS = {MARK[mark]: factor for mark, factor in SCORING.items()}
_CHANGES_THE_SCORE = frozenset(_FACTORS)
_CHANGES_THE_WORTH = _CHANGES_THE_SCORE | {_CHANGES_VALUES}


@dataclass(slots=True, eq=False, repr=False)
class MagicNumbers(CardGame):
    schema: ClassVar[Schema] = WITH_A_TALLY
    must_play_thing: ClassVar[bool] = True

    round: int = 1
    shuffler: int = 0
    magic_number: int = 0
    tally_offset: int = 0
    #: The players who have let a turn go by since a card was played, one bit a seat.
    idle_turns: int = 0
    round_is_called: bool = False
    doubled: frozenset[int] = frozenset()
    #: How the round ended, until the next is dealt.
    round_ended: str | None = None

    def clear_round(self) -> None:
        """Every lasting effect ends with the round."""
        self.magic_number = self.tally_offset = self.turns = self.idle_turns = 0
        self.round_is_called = False
        self.doubled, self.round_ended = frozenset(), None
        self.direction, self.extra_turns, self.skips, self.jump_to = 1, (), {}, None
        self.round_began, self.last_turns, self.watches_met = len(self.history), {}, frozenset()
        self.uses = self.uses and tuple(use for use in self.uses if use[0] is fx.Span.GAME)
        self.active = self.in_rotation = self.shuffler

    @classmethod
    def cards_needed(cls, rules: Rules, players: int) -> int:
        return rules.hand_size * players + rules.reveal

    def open(self) -> None:
        self.reserved = self.rules.reveal
        self.then(*_start_of_a_round(*self.turn_order(self.active)))

    def set_out(self, position: Position) -> None:
        self.magic_number = position.magic_number

    def number(self, name: str) -> int:
        return self.tally() if name == TALLY else self.target()

    def tally(self) -> int:
        total = self.printed_total + self.tally_offset
        if _CHANGES_VALUES in self.in_force or _UNTALLIED in self.in_force:
            worth = reading.revalued(self) if _CHANGES_VALUES in self.in_force else {}
            for card in reading.covered(self, _UNTALLIED) if _UNTALLIED in self.in_force else ():
                if self.in_play(card) and self.holder(card) is not None:
                    worth[card] = 0
            for card, value in worth.items():
                total += value - self.designs[card].value
        return total if total > 0 else 0

    def target(self) -> int:
        """The Magic Number, as the rules in force have changed it."""
        number = self.magic_number
        if _CHANGES_THE_TARGET in self.in_force:
            number = reading.adjusted(self, MAGIC_NUMBER, self.active, number)
        return number if number > 0 else 0

    def add_to_number(self, name: str, change: int) -> None:
        if name == TALLY:
            self.tally_offset += change
        else:
            self.magic_number += change

    def after_effect(self) -> None:
        """Scores are looked at only when a round has been scored."""

    def refusal_by_the_rules(self, player: int, card: int) -> str:
        is_last = BAN[GO_OUT] in self.in_force and self.hand(player) == [card]
        if is_last and (ban := reading.ban_on(self, Event(GO_OUT, player))):
            return playing.forbidden_by(self, ban)
        if self.rules.reach != "exact" or not self.designs[card].stays:
            return ""
        trial = limits.as_if_in_play(self, player, card)
        if trial.number(TALLY) > trial.number(MAGIC_NUMBER):
            return "it would take the tally past the Magic Number, and the reach is exact"
        return ""

    def is_interrupted(self) -> bool:
        went_out: tuple[int, ...] = ()
        for seat in self.played_in_chain:
            if not self.hand(seat) and seat not in self.out and seat not in went_out:
                went_out += (seat,)
        if self.round_is_called or went_out:
            return self._end_round("card" if self.round_is_called else "out", went_out)
        tally, target = self.tally(), self.target()
        if tally == target or (tally > target and self.rules.reach != "exact"):
            return self._end_round("number")
        return False

    def is_last_turn(self) -> bool:
        self.idle_turns = 0 if self.has_played_card else self.idle_turns | 1 << self.active
        if self.idle_turns and all(self.idle_turns >> seat & 1 for seat in self.turn_order(0)):
            return self._end_round("stall")
        return self.turns >= self.rules.max_turns and self._end_round("limit")

    def _end_round(self, ending: str, went_out: tuple[int, ...] = ()) -> bool:
        self.tell("round ends", next(iter(went_out), None), number=self.tally(), words=ending)
        self.then(PhaseWith(_score, (ending, went_out)))
        if is_heard(self, GO_OUT) or is_heard(self, FINISH_ROUND):
            by_the_rules(self, self.active)
            for seat in went_out:
                announce(self, GO_OUT, seat)
            announce(self, FINISH_ROUND, self.active)
        return True

    def round_score(self, player: int) -> int:
        """What a player's own Things score. Doubling applies once, however it comes."""
        times = 2 if player in self.doubled else 1
        if _CHANGES_THE_SCORE.isdisjoint(self.in_force):
            return times * self.table_value(player)
        things = self.things(player)
        factors = dict.fromkeys(things, times)
        for topic, factor in _FACTORS.items():
            for card in reading.covered(self, topic) if topic in self.in_force else ():
                if factors.get(card):
                    factors[card] = factor and max(factor, factors[card])
        return sum(map(mul, factors.values(), reading.values(self, things)))

    def scores_as_printed(self) -> bool:
        """Whether every Thing would score its printed value."""
        return not self.doubled and _CHANGES_THE_WORTH.isdisjoint(self.in_force)

    def figures(self, player: int | None) -> Mapping[str, int]:
        if player is not None:
            # A bare super() fails in a dataclass with slots.
            return CardGame.figures(self, player)
        return {"round": self.round} | {name: self.number(name) for name in self.schema.numbers}

    def prospects(self, player: int) -> float:
        return prospects.in_magic_numbers(self, player)

    def shortlists(self, moves: Sequence[Move]) -> Iterator[Shortlist]:
        return hunches.shortlists(self, moves)


@cache
def _start_of_a_round(*seats: int) -> tuple[object, ...]:
    first, contributions = seats[:1], map(Contribute, seats)
    return PhaseWith(opening, first), Phase(_reveal), *contributions, PhaseWith(start_turn, first)


def _reveal(game: MagicNumbers) -> None:
    game.reserved = 0
    zones.stock_up(game, game.rules.reveal)
    cards = game.zones[game.layout.stock][: -game.rules.reveal - 1 : -1]
    for card in cards:
        zones.relocate(game, card, game.layout.first[SET_ASIDE])
        game.magic_number += game.designs[card].value
    game.tell("turn up", None, tuple(cards), number=game.magic_number)


@record
class Contribute:
    player: int

    def run(self, game: MagicNumbers) -> None:
        player = self.player
        cards = zones.distinct(game, game.hand(player))
        contributions = map(moves_by_card(player, CONTRIBUTES).__getitem__, cards)
        moves = (*contributions, moves_by_card(player, PASSES)[None])
        game.ask(self, Decision(player, "choice", moves, "a contribution to the Magic Number"))

    def answer(self, game: MagicNumbers, move: Move) -> None:
        if move.card is None:
            game.tell("pass", move.player)
            return
        zones.relocate(game, move.card, game.layout.first[SET_ASIDE])
        game.magic_number += game.designs[move.card].value
        game.tell("contribute", move.player, (move.card,), number=game.magic_number)
        game.start_chain()
        by_the_rules(game, move.player, Draw(move.player, 1))


def _score(game: MagicNumbers, ending: str, went_out: tuple[int, ...]) -> None:
    game.round_ended = ending
    seats = game.turn_order(game.shuffler)
    exact = bool(went_out) and game.tally() == game.target()
    whole_table = sum(map(game.table_value, seats)) if exact else 0
    is_changed = not _CHANGES_THE_SCORE.isdisjoint(game.in_force)
    for seat, points in zip(seats, [*map(game.round_score, seats)], strict=True):
        how = "double" if seat in game.doubled else "own"
        if is_changed and how == "own" and points != game.table_value(seat):
            how = "changed"
        if exact and seat in went_out and whole_table >= points:
            how, points = "exact", whole_table
        game.scores[seat] = clamped(game.scores[seat] + points)
        game.tell("score", seat, number=points, total=game.scores[seat], words=how)
    leaders = _leaders_at_the_target(game, seats)
    if len(leaders) == 1:
        game.finish(Outcome(leaders, "score"))
    elif game.round >= game.rules.max_rounds:
        game.finish(Outcome((), "limit"))
    else:
        if leaders:
            game.tell("tie", number=game.scores[leaders[0]])
        game.stack.append(NextRound())


def _leaders_at_the_target(game: MagicNumbers, seats: Sequence[int]) -> tuple[int, ...]:
    scores, target = game.scores, game.rules.target_score or 0
    if max(scores) < target:
        return ()
    able = [seat for seat in seats if scores[seat] >= target and may_win(game, seat)]
    return tuple(lookups.ranked(able, True, scores.__getitem__))


@record
class NextRound:
    """The scored table stays as it is until the next shuffler deals."""

    def run(self, game: MagicNumbers) -> None:
        shuffler = (game.shuffler + 1) % len(game.names)
        while shuffler in game.out:
            shuffler = (shuffler + 1) % len(game.names)
        moves = (moves_by_card(shuffler, DEALS)[None],)
        game.ask(self, Decision(shuffler, "deal", moves, "dealing the next round", None, True))

    def answer(self, game: MagicNumbers, move: Move) -> None:
        game.round += 1
        game.shuffler = move.player
        game.clear_round()
        game.tell("round", move.player, number=game.round)
        game.deal()
        game.open()

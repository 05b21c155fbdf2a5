"""Magic Numbers, by Jeff Chaffee: rounds, the Magic Number, the tally and scoring."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from magicnumbers import effects as fx
from magicnumbers.deck import Rules
from magicnumbers.engine import Decision, Move, Outcome
from magicnumbers.engine.moves import CONTRIBUTES, DEALS, PASSES, moves_by_card
from magicnumbers.engine.records import record
from magicnumbers.games import prospects
from magicnumbers.games.card_game import CardGame
from magicnumbers.games.turns import Opening, StartTurn
from magicnumbers.interpreter import limits, queries, topics, zones
from magicnumbers.interpreter.events import announce, is_awaited
from magicnumbers.interpreter.resolving import by_the_rules
from magicnumbers.interpreter.table import ASIDE, DRAW_PILE, answers, runs
from magicnumbers.interpreter.verbs.turns import may_win

_DRAW_ONE = fx.Draw(fx.Number(1))
_MAGIC_NUMBER_RULES = topics.ADJUST["magic number"]


@record
class Reveal:
    """Cards are turned up to make the Magic Number."""


@record
class Contribute:
    player: int


@record
class Score:
    ending: str
    went_out: tuple[int, ...]


@record
class NextRound:
    """The scored table stays as it is until the next shuffler deals."""


@dataclass(slots=True, eq=False, repr=False)
class MagicNumbers(CardGame):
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
        self.round_events, self.watches_met = (), frozenset()
        self.uses = frozenset(use for use in self.uses if use[0] == "game")
        self.active = self.in_rotation = self.shuffler

    @classmethod
    def cards_needed(cls, rules: Rules, players: int) -> int:
        return rules.hand_size * players + rules.reveal

    def open(self) -> None:
        self.reserved = self.rules.reveal
        contributions = map(Contribute, self.turn_order(self.active))
        self.then(Opening(self.active), Reveal(), *contributions, StartTurn(self.active))

    def game_number(self, name: str) -> int:
        return self.tally() if name == "tally" else self.target()

    def tally(self) -> int:
        total = self.printed_total + self.tally_offset
        if not self.printed_only and (
            topics.REVALUE in self.in_force or topics.UNTALLIED in self.in_force
        ):
            worth = queries.revalued(self)
            self.printed_only = True
            for entry in queries.rules(self, topics.UNTALLIED):
                for card in queries.cards(self, entry.scope, entry.rule.cards):
                    if self.in_play(card):
                        worth[card] = 0
            self.printed_only = False
            for card, value in worth.items():
                total += value - self.designs[card].value
        return total if total > 0 else 0

    def target(self) -> int:
        """The Magic Number, as the rules in force have changed it."""
        number = self.magic_number
        if not self.printed_only and _MAGIC_NUMBER_RULES in self.in_force:
            self.printed_only = True
            number = queries.setting(self, "magic number", self.active, number)
            self.printed_only = False
        return number if number > 0 else 0

    def set_game_number(self, name: str, number: int) -> None:
        change = number - self.game_number(name)
        if name == "tally":
            self.tally_offset += change
        else:
            self.magic_number += change

    def call_round(self) -> None:
        self.round_is_called = True

    def double_score(self, player: int) -> None:
        self.doubled |= {player}

    def after_effect(self) -> None:
        """Scores are looked at only when a round has been scored."""

    def refuses_thing(self, player: int, card: int) -> str:
        if not self.restricts_things:
            return ""
        trial = limits.as_if_played(self, player, card)
        if trial.game_number("tally") > trial.game_number("magic number"):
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
        self.then(Score(ending, went_out))
        if is_awaited(self, "go out") or is_awaited(self, "round end"):
            by_the_rules(self, self.active)
            for seat in went_out:
                announce(self, "go out", seat)
            announce(self, "round end", self.active)
        return True

    def round_score(self, player: int) -> int:
        """What a player's own Things score. Doubling applies once, however it comes."""
        times = 2 if player in self.doubled else 1
        if topics.SCORES not in self.in_force:
            return times * self.table_value(player)
        score = 0
        for card in self.things(player):
            factors = [times] + [
                entry.rule.times
                for entry in queries.rules(self, topics.SCORES)
                if queries.includes(self, entry.scope, entry.rule.cards, card)
            ]
            score += queries.value(self, card) * (max(factors) if all(factors) else 0)
        return score

    def figures(self, player: int | None) -> Mapping[str, int]:
        if player is not None:
            # A bare super() fails in a dataclass with slots.
            return CardGame.figures(self, player)
        return {"round": self.round} | {
            name: self.game_number(name) for name in ("magic number", "tally")
        }

    def prospects(self, player: int) -> float:
        return prospects.in_magic_numbers(self, player)


@runs(Reveal)
def _reveal(game: MagicNumbers, frame: Reveal) -> None:
    game.reserved = 0
    zones.stock_up(game, game.rules.reveal)
    cards = game.zones[DRAW_PILE][: -game.rules.reveal - 1 : -1]
    for card in cards:
        zones.relocate(game, card, ASIDE)
        game.magic_number += game.designs[card].value
    game.tell("turn up", None, tuple(cards), number=game.magic_number)


@runs(Contribute)
def _ask_contribution(game: MagicNumbers, frame: Contribute) -> None:
    player = frame.player
    cards = zones.distinct(game, game.hand(player))
    contributions = map(moves_by_card(player, CONTRIBUTES).__getitem__, cards)
    moves = (*contributions, moves_by_card(player, PASSES)[None])
    game.ask(frame, Decision(player, "choice", moves, "a contribution to the Magic Number"))


@answers(Contribute)
def _contribute(game: MagicNumbers, frame: Contribute, move: Move) -> None:
    if move.card is None:
        game.tell("pass", move.player)
        return
    zones.relocate(game, move.card, ASIDE)
    game.magic_number += game.designs[move.card].value
    game.tell("contribute", move.player, (move.card,), number=game.magic_number)
    game.start_chain()
    by_the_rules(game, move.player, _DRAW_ONE)


@runs(Score)
def _score(game: MagicNumbers, frame: Score) -> None:
    game.round_ended = frame.ending
    seats = game.turn_order(game.shuffler)
    exact = bool(frame.went_out) and game.tally() == game.target()
    whole_table = sum(map(game.table_value, seats)) if exact else 0
    for seat, points in [(seat, game.round_score(seat)) for seat in seats]:
        how = "double" if seat in game.doubled else "own"
        if exact and seat in frame.went_out and whole_table >= points:
            how, points = "exact", whole_table
        game.scores[seat] = queries.clamped(game.scores[seat] + points)
        game.tell("score", seat, number=points, total=game.scores[seat], words=how)
    contenders = [seat for seat in seats if may_win(game, seat)]
    best = max((game.scores[seat] for seat in contenders), default=0)
    leaders = tuple(seat for seat in contenders if game.scores[seat] == best)
    reached = best >= (game.rules.target_score or 0)
    if reached and len(leaders) == 1:
        game.finish(Outcome(leaders, "score"))
    elif game.round >= game.rules.max_rounds:
        game.finish(Outcome((), "limit"))
    else:
        if reached and leaders:
            game.tell("tie", number=best)
        game.then(NextRound())


@runs(NextRound)
def _ask_deal(game: MagicNumbers, frame: NextRound) -> None:
    seats = len(game.names)
    shuffler = next(
        s % seats for s in range(game.shuffler + 1, 2 * seats + 1) if s % seats not in game.out
    )
    game.ask(
        frame,
        Decision(shuffler, "deal", (Move(shuffler, DEALS),), "dealing the next round", forced=True),
    )


@answers(NextRound)
def _deal(game: MagicNumbers, frame: NextRound, move: Move) -> None:
    game.round += 1
    game.shuffler = move.player
    game.clear_round()
    game.tell("round", move.player, number=game.round)
    game.deal()
    game.open()

"""The course of a turn, in Dvorak and in Magic Numbers alike."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar

from magicnumbers import effects as fx
from magicnumbers.core import standing, zones
from magicnumbers.core.events import announce, event_of, is_heard, is_stopped_by_ban
from magicnumbers.core.laws import GRANTED, PLAYS_FROM, SORTIE, WATCH
from magicnumbers.core.primitives.moving import SpendSome
from magicnumbers.core.primitives.piles import Draw
from magicnumbers.core.replacing import Would, chances, is_replaceable
from magicnumbers.core.resolving import by_the_rules, end_loans
from magicnumbers.engine import Decision, Move, Outcome
from magicnumbers.engine.moves import ATTACKS, ENDS_TURN, PLAYS, USES, moves_by_card
from magicnumbers.engine.records import record
from magicnumbers.games import attacks
from magicnumbers.games.allowances import DRAWS, HAND_LIMIT, Allowances, WhichAbility

#: A turn of this many moves is someone repeating a free ability for ever.
MAX_MOVES_A_TURN = 1_000

# The moments of a turn, as the verbs that cards wait for.
OPEN_WITH, START_TURN, END_TURN = "open with", "start a turn", "end a turn"
TURN_DRAW, AFTER_DRAW = "take the turn's draw", "finish the draw phase"
TURN_DISCARD, AFTER_DISCARD = "discard to the limit", "finish the discard phase"
SKIP = "skip"


@dataclass(slots=True, eq=False, repr=False)
class TurnTaking(Allowances):
    #: Whether a turn must include a Thing, if one can be played.
    must_play_thing: ClassVar[bool] = False

    turns: int = 0
    moves_this_turn: int = 0
    has_played_thing: bool = False
    has_played_card: bool = False
    turn_is_over: bool = False
    #: Whose turn it would be, were it not for extra turns.
    in_rotation: int = 0
    extra_turns: tuple[int, ...] = ()
    skips: Mapping[int, int] = field(default_factory=dict)
    jump_to: int | None = None
    #: The cards that the active player has had since this turn began, if any card asks.
    whole_turners: tuple[int, ...] = ()

    @abstractmethod
    def is_interrupted(self) -> bool:
        """Called once a play, or a turn's start or end, has fully resolved. May end the round."""

    @abstractmethod
    def is_last_turn(self) -> bool:
        """Called when a turn has ended. May end the round or the game."""


@record
class Phase:
    """A frame for a part of the rules that asks nothing."""

    run: Callable[[Any], None]


@record
class PhaseWith:
    """A phase that takes more than the game."""

    carry_out: Callable[..., None]
    arguments: tuple[Any, ...]

    def run(self, game: TurnTaking) -> None:
        self.carry_out(game, *self.arguments)


def opening(game: TurnTaking, first: int) -> None:
    if OPEN_WITH in game.library.awaited:
        game.start_chain()
        by_the_rules(game, first)
        for seat in game.turn_order(first):
            for card in filter(game.library.openers.__contains__, game.hand(seat)):
                announce(game, OPEN_WITH, seat, card)


def _mark(game: TurnTaking, moment: str) -> None:
    """A moment of the turn, with whatever it sets off."""
    if game.active not in game.out and (
        is_heard(game, moment) or WATCH in game.in_force or game.layout.is_special
    ):
        by_the_rules(game, game.active)
        announce(game, moment, game.active)


def start_turn(game: TurnTaking, player: int) -> None:
    library = game.library
    game.active = player
    game.turns += 1
    game.things_played = game.actions_played = game.moves_this_turn = 0
    game.has_played_thing = game.has_played_card = game.turn_is_over = False
    game.free_plays, game.turn_began = (), len(game.history)
    if game.uses:
        game.uses = tuple(use for use in game.uses if use[0] is not fx.Span.TURN)
    game.start_chain()
    game.tell("turn", player)
    if game.timed:
        end_loans(game, standing.revise(game, standing.at_turn_start))
    for card in game.states:
        zones.put_in_state(game, card, fx.NEW, is_so=False)
    if zones.AGE in library.gauges:
        for card in game.things(player):
            zones.count_up(game, card, zones.AGE)
    if zones.TURNS_HELD in library.gauges:
        game.whole_turners = tuple(game.things(player))
    game.stack.append(CHECKPOINT)
    if AFTER_DRAW in library.awaited:
        game.stack.append(PhaseWith(_mark, (AFTER_DRAW,)))
    if game.rules.draw_per_turn or DRAWS in library.gauges:
        game.stack.append(_TURN_DRAW)
    if game.in_force or game.layout.is_special or START_TURN in library.always_awaited:
        _mark(game, START_TURN)


def _turn_draw(game: TurnTaking, serial: int = 0) -> None:
    """`serial` is set once replacements have had their chance."""
    player = game.active
    count = game.setting(DRAWS, player)
    if not count or player in game.out or game.turn_is_over or serial in game.stopped:
        return
    if TURN_DRAW in game.library.awaited:
        event = event_of(game, TURN_DRAW, player, amount=count, serial=game.next_serial())
        if is_stopped_by_ban(game, event):
            return
        if not serial and is_replaceable(game, TURN_DRAW):
            game.then(PhaseWith(_turn_draw, (event.serial,)))
            by_the_rules(game, player, Would(event))
            return
    by_the_rules(game, player, Draw(player, count))


def _checkpoint(game: TurnTaking) -> None:
    """Goes on to the main phase, unless the round has ended."""
    if not game.is_interrupted():
        MAIN_PHASE.run(game)


@cache
def _moves_of(player: int) -> tuple[Mapping[int | None, Move], Mapping[int | None, Move], Move]:
    return moves_by_card(player, PLAYS), moves_by_card(player, USES), Move(player, ENDS_TURN)


@cache
def _no_more_moves(player: int) -> Decision:
    return Decision(player, "turn", (Move(player, ENDS_TURN),))


@record
class _MainPhase:
    """The active player may play, use an ability or end the turn."""

    def run(self, game: TurnTaking) -> None:
        player = game.active
        if game.turn_is_over or player in game.out:
            _end_turn(game)
            return
        if game.is_rehearsal:
            game.ask(self, _no_more_moves(player))
            return
        plays, uses, ending = _moves_of(player)
        cards = game.playable(player)
        moves = [*map(plays.__getitem__, cards)]
        if game.abilities_in_play or GRANTED in game.in_force or game.library.usable_rules:
            moves += map(uses.__getitem__, game.usable(player))
        owes_a_thing = game.must_play_thing and not game.has_played_thing
        may_end = not owes_a_thing or game.library.things.isdisjoint(cards)
        if owes_a_thing and PLAYS_FROM in game.in_force:
            may_end = game.library.things.isdisjoint({*cards} & {*game.hand(player)})
        if SORTIE in game.in_force:
            moves += attacks.attacks(game, player)
            may_end = may_end and attacks.owed(game, moves) is None
        if may_end:
            moves.append(ending)
        game.ask(self, Decision(player, "turn", tuple(moves)))

    def answer(self, game: TurnTaking, move: Move) -> None:
        game.start_chain()
        if move.card is None:
            game.tell("end turn", move.player)
            _end_turn(game)
            return
        game.moves_this_turn += 1
        if game.moves_this_turn > MAX_MOVES_A_TURN:
            game.finish(Outcome((), "limit", (game.designs[move.card].title,)))
            return
        game.stack.append(CHECKPOINT)
        if move.verb == USES:
            game.stack.append(WhichAbility(move.player, move.card))
        elif move.verb == ATTACKS:
            attacks.make(game, move)
        else:
            game.has_played_card = True
            game.has_played_thing |= game.designs[move.card].stays
            game.play_on_turn(move.player, move.card)


def _end_turn(game: TurnTaking) -> None:
    game.stack.append(_PASS_TURN)
    if AFTER_DISCARD in game.library.awaited:
        game.stack.append(PhaseWith(_mark, (AFTER_DISCARD,)))
    if game.rules.hand_limit is not None or HAND_LIMIT in game.library.gauges:
        game.stack.append(_DISCARD_DOWN)
    for card in game.whole_turners:
        if card in game.things(game.active):
            zones.count_up(game, card, zones.TURNS_HELD)
    if game.in_force or END_TURN in game.library.always_awaited:
        _mark(game, END_TURN)


def _discard_down(game: TurnTaking) -> None:
    player = game.active
    hand, limit = game.hand(player), game.setting(HAND_LIMIT, player)
    if len(hand) > limit and not is_stopped_by_ban(game, event_of(game, TURN_DISCARD, player)):
        by_the_rules(game, player, SpendSome(player, tuple(hand), len(hand) - limit, "discard"))
        game.tell("hand limit", player, number=limit)


def _pass_turn(game: TurnTaking) -> None:
    """The turn is over; lasting effects run out."""
    if game.library.remembered:
        game.last_turns = {**game.last_turns, game.active: (game.turn_began, len(game.history))}
    if game.timed:
        game.stack.append(_NEXT_PLAYER)
        end_loans(game, standing.revise(game, standing.at_turn_end))
        by_the_rules(game, game.active)
    else:
        _next_player(game)


def _next_player(game: TurnTaking) -> None:
    if not game.is_interrupted() and not game.is_last_turn():
        _advance(game)


def _advance(game: TurnTaking) -> None:
    extra = game.extra_turns and tuple(seat for seat in game.extra_turns if seat not in game.out)
    if extra:
        player, game.extra_turns = extra[0], extra[1:]
    else:
        jump, game.jump_to = game.jump_to, None
        player = game.next_player(game.in_rotation) if jump is None or jump in game.out else jump
        game.in_rotation = player
    if not game.skips.get(player):
        start_turn(game, player)
        return
    game.skips = {**game.skips, player: game.skips[player] - 1}
    game.start_chain()
    event = event_of(game, SKIP, player, serial=game.next_serial())
    game.then(PhaseWith(_skip_turn, (player, event.serial)))
    by_the_rules(game, player, *chances(game, event))


def _skip_turn(game: TurnTaking, player: int, serial: int) -> None:
    if serial in game.stopped:
        game.then(PhaseWith(start_turn, (player,)))
        return
    game.tell("skip", player)
    game.then(Phase(_advance))
    if is_heard(game, SKIP):
        by_the_rules(game, player)
        announce(game, SKIP, player)


CHECKPOINT, MAIN_PHASE, _TURN_DRAW = Phase(_checkpoint), _MainPhase(), Phase(_turn_draw)
_DISCARD_DOWN, _PASS_TURN = Phase(_discard_down), Phase(_pass_turn)
_NEXT_PLAYER = Phase(_next_player)

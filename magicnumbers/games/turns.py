"""The course of a turn, in Dvorak and in Magic Numbers alike."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from magicnumbers import effects as fx
from magicnumbers.deck import Rules
from magicnumbers.engine import Decision, Move, Outcome
from magicnumbers.engine.moves import ENDS_TURN, PLAYS, USES, moves_by_card
from magicnumbers.engine.records import record
from magicnumbers.interpreter import playing, queries, standing, topics
from magicnumbers.interpreter.events import announce, is_awaited, is_stopped_by_ban
from magicnumbers.interpreter.replacing import Would, chances, is_replaceable, proposal
from magicnumbers.interpreter.resolving import by_the_rules, end_loans
from magicnumbers.interpreter.table import Table, answers, runs

#: A turn of this many moves is someone repeating a free ability for ever.
MAX_MOVES_A_TURN = 1_000


@dataclass(slots=True, eq=False, repr=False)
class TurnTaking(Table):
    #: Whether a turn must include a Thing, if one can be played.
    must_play_thing: ClassVar[bool] = False

    rules: Rules = field(default_factory=Rules)
    turns: int = 0
    moves_this_turn: int = 0
    has_played_thing: bool = False
    has_played_card: bool = False
    #: Whose turn it would be, were it not for extra turns.
    in_rotation: int = 0

    @abstractmethod
    def is_interrupted(self) -> bool:
        """Called once a play, or a turn's start or end, has fully resolved. May end the round."""

    @abstractmethod
    def is_last_turn(self) -> bool:
        """Called when a turn has ended. May end the round or the game."""


@record
class Opening:
    first: int


@record
class StartTurn:
    player: int


@record
class TurnDraw:
    #: Set once replacements have had their chance.
    serial: int = 0


@record
class Checkpoint:
    """Goes on to the main phase, unless the round has ended."""


@record
class MainPhase:
    """The active player may play, use an ability or end the turn."""


@record
class DiscardDown:
    """After the end-of-turn triggers, the hand limit applies."""


@record
class PassTurn:
    """The turn is over; lasting effects run out."""


@record
class NextPlayer:
    """Finds whose turn is next, unless the round has ended."""


@record
class SkipTurn:
    player: int
    serial: int


_TURN_DRAW, _CHECKPOINT, _MAIN_PHASE = TurnDraw(), Checkpoint(), MainPhase()
_DISCARD_DOWN, _PASS_TURN, _NEXT_PLAYER = DiscardDown(), PassTurn(), NextPlayer()


@runs(Opening)
def _opening(game: TurnTaking, frame: Opening) -> None:
    if game.library.has_openers:
        game.start_chain()
        by_the_rules(game, frame.first)
        for seat in game.turn_order(frame.first):
            for card in game.hand(seat):
                if "opening" in game.designs[card].own_triggers:
                    announce(game, "opening", seat, card)


def _mark(game: TurnTaking, kind: fx.EventKind, player: int) -> None:
    """A moment of the turn, with whatever it sets off."""
    if is_awaited(game, kind) or topics.WATCH in game.in_force:
        by_the_rules(game, player)
        announce(game, kind, player)


@runs(StartTurn)
def _take_up_turn(game: TurnTaking, frame: StartTurn) -> None:
    _start_turn(game, frame.player)


def _start_turn(game: TurnTaking, player: int) -> None:
    game.active = player
    game.turns += 1
    game.things_played = game.actions_played = game.moves_this_turn = 0
    game.has_played_thing = game.has_played_card = game.turn_is_over = False
    game.turn_events = game.free_plays = ()
    if game.uses:
        game.uses = frozenset(use for use in game.uses if use[0] != "turn")
    game.start_chain()
    game.tell("turn", player)
    if game.timed:
        end_loans(game, standing.revise(game, standing.at_turn_start))
    game.stack.append(_CHECKPOINT)
    if game.rules.draw_per_turn or "draws" in game.library.adjusted:
        game.stack.append(_TURN_DRAW)
    if game.in_force:
        _mark(game, "turn start", player)


@runs(TurnDraw)
def _turn_draw(game: TurnTaking, frame: TurnDraw) -> None:
    player = game.active
    count = queries.setting(game, "draws", player, game.rules.draw_per_turn)
    if not count or player in game.out or game.turn_is_over or frame.serial in game.stopped:
        return
    event = proposal(game, "turn draw", player, amount=count)
    if is_stopped_by_ban(game, event):
        return
    if not frame.serial and is_replaceable(game, "turn draw"):
        game.then(TurnDraw(event.serial))
        by_the_rules(game, player, Would(event))
    else:
        by_the_rules(game, player, fx.Draw(fx.Number(count)))


@runs(Checkpoint)
def _checkpoint(game: TurnTaking, frame: Checkpoint) -> None:
    if not game.is_interrupted():
        _offer_turn(game, _MAIN_PHASE)


@runs(MainPhase)
def _offer_turn(game: TurnTaking, frame: MainPhase) -> None:
    player = game.active
    if game.turn_is_over or player in game.out:
        _end_turn(game)
        return
    cards = playing.playable(game, player)
    moves = tuple(map(moves_by_card(player, PLAYS).__getitem__, cards)) if cards else ()
    if game.abilities_in_play and (things := playing.usable_things(game, player)):
        moves += tuple(map(moves_by_card(player, USES).__getitem__, things))
    if game.has_played_thing or not game.must_play_thing or game.library.things.isdisjoint(cards):
        moves += (moves_by_card(player, ENDS_TURN)[None],)
    game.ask(frame, Decision(player, "turn", moves))


@answers(MainPhase)
def _take_turn(game: TurnTaking, frame: MainPhase, move: Move) -> None:
    game.start_chain()
    if move.card is None:
        game.tell("end turn", move.player)
        _end_turn(game)
        return
    game.moves_this_turn += 1
    if game.moves_this_turn > MAX_MOVES_A_TURN:
        game.finish(Outcome((), "limit", (game.designs[move.card].title,)))
        return
    game.stack.append(_CHECKPOINT)
    if move.verb == USES:
        game.then(playing.WhichAbility(move.player, move.card))
    else:
        game.has_played_card = True
        game.has_played_thing |= game.designs[move.card].is_thing
        playing.play_on_turn(game, move.player, move.card)


def _end_turn(game: TurnTaking) -> None:
    game.stack += (_NEXT_PLAYER, _PASS_TURN)
    if game.rules.hand_limit is not None or "hand limit" in game.library.adjusted:
        game.stack.append(_DISCARD_DOWN)
    if game.in_force and game.active not in game.out:
        _mark(game, "turn end", game.active)


@runs(DiscardDown)
def _discard_down(game: TurnTaking, frame: DiscardDown) -> None:
    player, base = game.active, game.rules.hand_limit
    limit = queries.setting(game, "hand limit", player, queries.LARGEST if base is None else base)
    if (extra := len(game.hand(player)) - limit) > 0:
        hand = fx.AllCards(fx.Zone("hand", fx.You()))
        choose = fx.ChooseCards(hand, fx.Number(extra), 1, purpose="discard")
        by_the_rules(
            game, player, choose, fx.Move(fx.ThoseCards(1), fx.Zone("discard pile"), "discard")
        )
        game.tell("hand limit", player, number=limit)


@runs(PassTurn)
def _pass_turn(game: TurnTaking, frame: PassTurn) -> None:
    if game.timed:
        end_loans(game, standing.revise(game, standing.at_turn_end))
        by_the_rules(game, game.active)


@runs(NextPlayer)
def _next_player(game: TurnTaking, frame: NextPlayer) -> None:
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
        _start_turn(game, player)
        return
    game.skips = {**game.skips, player: game.skips[player] - 1}
    game.start_chain()
    event = proposal(game, "skip", player)
    game.then(SkipTurn(player, event.serial))
    by_the_rules(game, player, *chances(game, event))


@runs(SkipTurn)
def _skip_turn(game: TurnTaking, frame: SkipTurn) -> None:
    if frame.serial in game.stopped:
        game.then(StartTurn(frame.player))
    else:
        game.tell("skip", frame.player)
        _advance(game)

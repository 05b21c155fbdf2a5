"""The primitives by which cards change the course of turns and rounds."""

from magicnumbers.core.events import event_of, is_stopped_by_ban
from magicnumbers.core.primitives import instant
from magicnumbers.core.table import MAX_CHAIN
from magicnumbers.games.magic_numbers import MagicNumbers
from magicnumbers.games.turns import SKIP, TurnTaking


@instant
def add_turns(game: TurnTaking, who: int, count: int) -> None:
    count = min(max(0, count), MAX_CHAIN)
    game.extra_turns += (who,) * count
    game.tell("extra turn", who, number=count)


@instant
def skip_turns(game: TurnTaking, who: int, count: int) -> None:
    if is_stopped_by_ban(game, event_of(game, SKIP, who)):
        game.shortfalls += 1
        return
    count = min(max(0, count), MAX_CHAIN)
    game.skips = {**game.skips, who: game.skips.get(who, 0) + count}
    game.tell("will skip", who, number=count)


@instant
def go_next(game: TurnTaking, who: int) -> None:
    game.jump_to = who
    game.tell("goes next", who)


@instant
def reverse_order(game: TurnTaking) -> None:
    game.direction = -game.direction
    game.tell("reverse")


@instant
def cut_turn_short(game: TurnTaking) -> None:
    game.turn_is_over = True
    game.tell("turn cut short", game.active)


@instant
def call_round(game: MagicNumbers, who: int) -> None:
    game.round_is_called = True
    game.tell("calls round", who)


@instant
def double_score(game: MagicNumbers, who: int) -> None:
    game.doubled |= {who}
    game.tell("will double", who)

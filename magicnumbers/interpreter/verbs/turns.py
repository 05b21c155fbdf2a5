"""Effects on turns and rounds, and winning and losing."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.engine import Outcome
from magicnumbers.engine.records import record
from magicnumbers.interpreter import queries, zones
from magicnumbers.interpreter.events import announce, event_of, is_banned, is_stopped_by_ban
from magicnumbers.interpreter.replacing import chances, proposal
from magicnumbers.interpreter.scope import Event
from magicnumbers.interpreter.table import DISCARD_PILE, MAX_CHAIN, Table, runs


@record
class Conclude:
    """Players are about to win, or to lose, together."""

    events: tuple[Event, ...]


@runs(fx.ExtraTurns)
def _extra_turns(table: Table, effect: fx.ExtraTurns) -> None:
    count = min(max(0, queries.amount(table, table.scope, effect.count)), MAX_CHAIN)
    table.extra_turns += (table.scope.actor,) * count
    table.tell("extra turn", table.scope.actor, number=count)


@runs(fx.SkipTurns)
def _skip_turns(table: Table, effect: fx.SkipTurns) -> None:
    player = table.scope.actor
    if is_stopped_by_ban(table, event_of(table, "skip", player)):
        table.fall_short()
        return
    count = min(max(0, queries.amount(table, table.scope, effect.count)), MAX_CHAIN)
    table.skips = {**table.skips, player: table.skips.get(player, 0) + count}
    table.tell("will skip", player, number=count)


@runs(fx.TakeNextTurn)
def _take_next_turn(table: Table, effect: fx.TakeNextTurn) -> None:
    table.jump_to = table.scope.actor
    table.tell("goes next", table.scope.actor)


@runs(fx.ReverseOrder)
def _reverse(table: Table, effect: fx.ReverseOrder) -> None:
    table.direction = -table.direction
    table.tell("reverse")


@runs(fx.EndTurn)
def _end_turn(table: Table, effect: fx.EndTurn) -> None:
    table.turn_is_over = True
    table.tell("turn cut short", table.active)


@runs(fx.EndRound)
def _end_round(table: Table, effect: fx.EndRound) -> None:
    table.call_round()
    table.tell("calls round", table.scope.actor)


@runs(fx.ScoreDouble)
def _score_double(table: Table, effect: fx.ScoreDouble) -> None:
    table.double_score(table.scope.actor)
    table.tell("will double", table.scope.actor)


@runs(fx.Win)
@runs(fx.Lose)
def _win_or_lose(table: Table, effect: fx.Win | fx.Lose) -> None:
    kind: fx.EventKind = "win game" if isinstance(effect, fx.Win) else "lose game"
    seats = queries.players(table, table.scope, effect.players)
    proposed = [proposal(table, kind, seat) for seat in seats]
    events = tuple(event for event in proposed if not is_stopped_by_ban(table, event))
    table.then(*chances(table, *events), Conclude(events))


@runs(Conclude)
def _conclude(table: Table, frame: Conclude) -> None:
    seats = [
        e.player for e in frame.events if e.player is not None and e.serial not in table.stopped
    ]
    if not seats:
        table.fall_short()
    elif frame.events[0].kind == "win game":
        table.finish(Outcome(tuple(sorted(seats)), "card"))
    else:
        _eliminate(table, seats)


def _eliminate(table: Table, seats: Sequence[int]) -> None:
    for seat in seats:
        table.tell("out of the game", seat)
        announce(table, "lose game", seat)
    for seat in seats:
        for card in (*table.hand(seat), *table.things(seat)):
            zones.relocate(table, card, DISCARD_PILE)
    table.out |= set(seats)
    if len(left := table.turn_order(0)) < 2:
        table.finish(Outcome(tuple(left), "last standing"))


def may_win(table: Table, player: int) -> bool:
    return player not in table.out and not is_banned(table, "win game", player)

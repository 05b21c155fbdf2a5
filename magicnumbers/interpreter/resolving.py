"""The life of one effect: it starts, may be cancelled, finishes, and then its triggers run."""

from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.interpreter import queries, standing, zones
from magicnumbers.interpreter.events import Triggered
from magicnumbers.interpreter.feasibility import can_do
from magicnumbers.interpreter.limits import EnforceLimits
from magicnumbers.interpreter.scope import Scope, Timed
from magicnumbers.interpreter.table import DISCARD_PILE, RESOLVING, Table, runs, table_zone


class Finish(NamedTuple):
    """The end of an effect. It holds what was going on outside it."""

    scope: Scope
    waiting: tuple[object, ...]
    held: tuple[object, ...] | None
    #: The card to discard if it is still being resolved.
    card: int | None
    #: Whether this is part of the outer effect, whose end its triggers must wait for.
    inner: bool


class Resume(NamedTuple):
    scope: Scope
    waiting: tuple[object, ...]
    held: tuple[object, ...] | None


class CheckWatches(NamedTuple):
    """Looks for standing conditions that have come true."""


def begin(
    table: Table, scope: Scope, *frames: object, card: int | None = None, inner: bool = False
) -> None:
    """Resolve `frames` in a scope of their own."""
    finish = Finish(table.scope, table.waiting, table.held, card, inner)
    table.scope, table.waiting, table.held = scope, (), None
    table.then(*frames, finish)
    table.count_step()


def by_the_rules(table: Table, player: int, *frames: object) -> None:
    """Resolve what the rules do for a player, with no card behind it."""
    begin(table, Scope(player, player), *frames)


@runs(Triggered)
def _run_trigger(table: Table, triggered: Triggered) -> None:
    scope = triggered.scope
    if scope.you not in table.out:
        begin(table, scope._replace(play=0, actor=scope.you), triggered.effect)
        table.tell("trigger", scope.you)


@runs(Finish)
def _finish(table: Table, finish: Finish) -> None:
    if finish.card is not None and table.place[finish.card] == RESOLVING:
        zones.relocate(table, finish.card, DISCARD_PILE)
    waiting = table.waiting
    if finish.inner:
        _resume(table, Resume(finish.scope, finish.waiting + waiting, finish.held))
        return
    if table.timed:
        end_loans(table, standing.revise(table, lambda timed: _while_in_play(table, timed)))
    in_force = table.in_force
    next_up: list[object] = []
    if (fx.AtMost, "") in in_force:
        next_up.append(EnforceLimits())
    if next_up or (fx.Watch, "") in in_force:
        next_up.append(CheckWatches())
    else:
        table.after_effect()
    if waiting:
        order = {seat: at for at, seat in enumerate(table.turn_order(table.active))}
        next_up += sorted(
            waiting, key=lambda w: order.get(w.scope.you, 0) if isinstance(w, Triggered) else -1
        )
    resume = Resume(finish.scope, finish.waiting, finish.held)
    if next_up:
        table.waiting = ()
        table.then(*next_up, resume)
    else:
        _resume(table, resume)


@runs(Resume)
def _resume(table: Table, resume: Resume) -> None:
    table.scope, table.waiting, table.held = resume
    if resume.scope.play in table.stopped:
        # It was cancelled meanwhile, so the rest of it is dropped.
        while table.stack and not isinstance(table.stack[-1], Finish):
            table.stack.pop()


def _while_in_play(table: Table, timed: Timed) -> Timed | None:
    this = timed.scope.this
    over = timed.until == "while in play" and (this is None or not table.in_play(this))
    return None if over or timed.whose in table.out else timed


def end_loans(table: Table, ended: list[Timed]) -> None:
    """Send home the Things that were borrowed for a time now over."""
    for timed in reversed(ended):
        for card, owner in timed.loans:
            if table.in_play(card) and owner not in table.out and table.holder(card) != owner:
                zones.relocate(table, card, table_zone(owner))
                table.tell("loan ends", owner, card)


@runs(CheckWatches)
def _check_watches(table: Table, frame: CheckWatches) -> None:
    order = table.turn_order(table.active)
    watches = list(queries.rules(table, fx.Watch))
    met: dict[tuple[int | None, int, int], tuple[fx.Watch, Scope]] = {}
    for seat in order:
        for watch, entry in watches:
            scope = entry.scope._replace(actor=seat) if seat != entry.scope.actor else entry.scope
            if (
                seat in queries.players(table, entry.scope, watch.players)
                and queries.holds(table, scope, watch.condition)
                and can_do(table, scope, fx.steps_of(watch.effect)[0])
            ):
                twins = [w for w, e in watches if e.scope.source == scope.source]
                met[scope.source, twins.index(watch), seat] = (watch, scope)
    # Each fires as its condition comes true, and not again until it has been false.
    fresh = next((key for key in met if key not in table.watches_met), None)
    table.watches_met = table.watches_met.intersection(met)
    if fresh is None:
        table.after_effect()
        return
    table.watches_met |= {fresh}
    watch, scope = met[fresh]
    begin(table, scope._replace(play=0), watch.effect)
    table.tell("condition met", scope.actor)

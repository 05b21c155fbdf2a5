"""The life of one effect: it starts, may be cancelled, finishes, and then its triggers run."""

from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.interpreter import queries, standing, zones
from magicnumbers.interpreter.events import Triggered
from magicnumbers.interpreter.feasibility import can_start
from magicnumbers.interpreter.limits import EnforceLimits
from magicnumbers.interpreter.scope import Scope, Timed
from magicnumbers.interpreter.table import DISCARD_PILE, RESOLVING, Table, runs, table_zone


class Finish(NamedTuple):
    """The end of an effect."""

    outer: "Resume"
    #: The card to discard if it is still being resolved.
    card: int | None
    #: Whether this is part of the outer effect, whose end its triggers must wait for.
    inner: bool


class Resume(NamedTuple):
    """What was going on outside an effect."""

    scope: Scope
    waiting: tuple[object, ...]
    held: tuple[object, ...] | None


class CheckWatches(NamedTuple):
    """Looks for standing conditions that have come true."""


def begin(
    table: Table, scope: Scope, *frames: object, card: int | None = None, inner: bool = False
) -> None:
    """Resolve `frames` in a scope of their own."""
    table.then(*frames, Finish(Resume(table.scope, table.waiting, table.held), card, inner))
    table.scope, table.waiting, table.held = scope, (), None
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
    outer, card, inner = finish
    if card is not None and table.place[card] == RESOLVING:
        zones.relocate(table, card, DISCARD_PILE)
    waiting = table.waiting
    if inner:
        _resume(table, outer._replace(waiting=outer.waiting + waiting) if waiting else outer)
        return
    if table.timed:
        end_loans(table, standing.revise(table, lambda timed: _while_in_play(table, timed)))
    checks: tuple[object, ...] = ()
    if table.in_force:
        if (fx.AtMost, "") in table.in_force:
            checks = (EnforceLimits(), CheckWatches())
        elif (fx.Watch, "") in table.in_force:
            checks = (CheckWatches(),)
    if not checks:
        table.after_effect()
    if checks or waiting:
        # The play is over, so nothing that follows is dropped if it was cancelled.
        table.scope, table.waiting = table.scope._replace(play=0), ()
        table.then(*checks, *sorted(waiting, key=lambda frame: _priority(table, frame)), outer)
    else:
        _resume(table, outer)


def _priority(table: Table, frame: object) -> int:
    """Chances to respond come first, then triggers in turn order from the active player."""
    return _place_in_turn(table, frame.scope.you) if isinstance(frame, Triggered) else -1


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
    met = {
        (entry.scope.source, watch): entry.scope
        for watch, entry in queries.rules(table, fx.Watch)
        if queries.holds(table, entry.scope, watch.condition)
        and can_start(table, entry.scope, watch.effect)
    }
    # Each fires as its condition comes true, and not again until it has been false.
    fresh = [key for key in met if key not in table.watches_met]
    table.watches_met = table.watches_met.intersection(met)
    if not fresh:
        table.after_effect()
        return
    first = min(fresh, key=lambda key: _place_in_turn(table, met[key].you))
    table.watches_met |= {first}
    scope = met[first]
    begin(table, scope._replace(play=0, actor=scope.you), first[1].effect)
    table.tell("condition met", scope.you)


def _place_in_turn(table: Table, player: int) -> int:
    return (player - table.active) * table.direction % len(table.names)

"""The life of one effect: it starts, may be cancelled, finishes, and then its triggers run."""

from collections.abc import Sequence

from magicnumbers.engine.records import record
from magicnumbers.interpreter import queries, standing, topics, zones
from magicnumbers.interpreter.events import Triggered
from magicnumbers.interpreter.feasibility import can_start
from magicnumbers.interpreter.limits import EnforceLimits
from magicnumbers.interpreter.scope import Scope, Timed, rules_scope
from magicnumbers.interpreter.table import DISCARD_PILE, RESOLVING, Table, runs, table_zone


@record
class Finish:
    """The end of an effect."""

    #: What was going on outside it.
    scope: Scope
    waiting: tuple[object, ...]
    held: tuple[object, ...] | None
    #: The card to discard if it is still being resolved.
    card: int | None
    #: Whether this is part of the outer effect, whose end its triggers must wait for.
    inner: bool


@record
class Resume:
    """Goes back to what was going on outside an effect, once its triggers have run."""

    finish: Finish


@record
class CheckWatches:
    """Looks for standing conditions that have come true."""


def begin(
    table: Table,
    scope: Scope,
    frames: Sequence[object] = (),
    card: int | None = None,
    inner: bool = False,
) -> None:
    """Resolve `frames` in a scope of their own."""
    table.stack.append(Finish(table.scope, table.waiting, table.held, card, inner))
    table.stack += frames[::-1]
    table.scope, table.waiting, table.held = scope, (), None
    table.count_step()


def by_the_rules(table: Table, player: int, *frames: object) -> None:
    """Resolve what the rules do for a player, with no card behind it."""
    begin(table, rules_scope(player), frames)


@runs(Triggered)
def _run_trigger(table: Table, triggered: Triggered) -> None:
    scope = triggered.scope
    if scope.you not in table.out:
        begin(table, scope, (triggered.effect,))
        table.tell("trigger", scope.you)


@runs(Finish)
def _finish(table: Table, finish: Finish) -> None:
    if finish.card is not None and table.place[finish.card] == RESOLVING:
        zones.relocate(table, finish.card, DISCARD_PILE)
    waiting = table.waiting
    if finish.inner:
        _go_back(table, finish)
        table.waiting += waiting
        return
    if table.timed:
        end_loans(table, standing.revise(table, _while_in_play))
    checks: tuple[object, ...] = ()
    if topics.AT_MOST in table.in_force:
        checks = (EnforceLimits(), CheckWatches())
    elif topics.WATCH in table.in_force:
        checks = (CheckWatches(),)
    else:
        table.after_effect()
    if checks or waiting:
        # The play is over, so nothing that follows is dropped if it was cancelled.
        table.scope, table.waiting = table.scope.set_off_by(table.scope.event), ()
        if len(waiting) > 1:
            waiting = tuple(sorted(waiting, key=lambda frame: _priority(table, frame)))
        table.then(*checks, *waiting, Resume(finish))
    else:
        _go_back(table, finish)


def _priority(table: Table, frame: object) -> int:
    """Chances to respond come first, then triggers in turn order from the active player."""
    return _place_in_turn(table, frame.scope.you) if isinstance(frame, Triggered) else -1


@runs(Resume)
def _resume(table: Table, resume: Resume) -> None:
    _go_back(table, resume.finish)


def _go_back(table: Table, finish: Finish) -> None:
    table.scope, table.waiting, table.held = finish.scope, finish.waiting, finish.held
    if finish.scope.play in table.stopped:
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
                table.tell("loan ends", owner, (card,))


@runs(CheckWatches)
def _check_watches(table: Table, frame: CheckWatches) -> None:
    met = {
        (entry.scope.source, entry.rule): entry.scope
        for entry in queries.rules(table, topics.WATCH)
        if queries.holds(table, entry.scope, entry.rule.condition)
        and can_start(table, entry.scope, entry.rule.effect)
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
    begin(table, scope.set_off_by(scope.event), (first[1].effect,))
    table.tell("condition met", scope.you)


def _place_in_turn(table: Table, player: int) -> int:
    return (player - table.active) * table.direction % len(table.names)

"""The life of one effect: it starts, may be cancelled, finishes, and then its triggers run."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import zip_longest

from magicnumbers import effects as fx
from magicnumbers.core import reading, standing, zones
from magicnumbers.core.laws import AT_MOST, AWAY, ENDS, WATCH, InForce, Routine, Timed
from magicnumbers.core.scope import AT_REST, NEWLY, Scope, Slots, rules_scope
from magicnumbers.core.table import Table, clamped
from magicnumbers.core.trials import can_do
from magicnumbers.effects.lowered import slot
from magicnumbers.effects.schema import DRAW_PILE, REMOVED
from magicnumbers.engine.records import changed, record


def begin(
    table: Table,
    scope: Scope,
    frames: Sequence[object] = (),
    card: int | None = None,
    inner: bool = False,
) -> None:
    """Resolve `frames` in a scope of their own."""
    outer, slots, waiting, held = table.scope, table.slots, table.waiting, table.held
    if outer is AT_REST and held is None and not (slots or waiting or table.shortfalls or inner):
        table.stack.append(_coming_to_rest(card))
    else:
        table.stack.append(Finish(outer, slots, table.shortfalls, waiting, held, card, inner))
        table.waiting, table.held = (), None
    table.stack.extend(reversed(frames))
    table.scope, table.slots = scope, {**scope.slots}
    table.count_step()


@cache
def _coming_to_rest(card: int | None) -> "Finish":
    """Most effects are part of no other, and so end alike."""
    return Finish(AT_REST, {}, 0, (), None, card, inner=False)


def by_the_rules(table: Table, player: int, *frames: object) -> None:
    """Resolve what the rules do for a player, with no card behind it."""
    begin(table, rules_scope(player), frames)


@record
class Triggered:
    """A trigger waiting for the effect that set it off to finish."""

    effect: Routine
    scope: Scope

    def run(self, table: Table) -> None:
        if self.scope.you not in table.out:
            begin(table, self.scope, (self.effect,))
            table.tell("trigger", self.scope.you)


@record
class Finish:
    """The end of an effect."""

    #: What was going on outside it.
    scope: Scope
    slots: Slots
    shortfalls: int
    waiting: tuple[object, ...]
    held: tuple[object, ...] | None
    #: The card that is spent if it is still being resolved.
    card: int | None
    #: Whether this is part of the outer effect, whose end its triggers must wait for.
    inner: bool

    def run(self, table: Table) -> None:
        if self.card is not None and table.place[self.card] == table.layout.resolving:
            zones.relocate(table, self.card, table.layout.spent)
        waiting = table.waiting
        if self.inner:
            self.go_back(table)
            table.waiting += waiting
            return
        for timed in table.timed:
            if not standing.while_in_play(table, timed):
                end_loans(table, standing.revise(table, standing.while_in_play))
                break
        if table.bonuses or reading.REPOINT in table.in_force:
            count_bonuses(table)
        checks: tuple[object, ...] = ()
        if AT_MOST in table.in_force or table.hosts or table.layout.is_special:
            checks = (table.check_of_limits(), _CHECK_WATCHES)
        elif WATCH in table.in_force:
            checks = (_CHECK_WATCHES,)
        else:
            table.after_effect()
        if not checks and not waiting:
            self.go_back(table)
        elif table.outcome is None:
            # The play is over, so nothing that follows is dropped if it was cancelled.
            table.scope, table.waiting = table.scope.set_off_by(table.scope.event), ()
            if len(waiting) > 1:
                waiting = tuple(sorted(waiting, key=lambda frame: _priority(table, frame)))
            table.then(*checks, *waiting, _Resume(self))

    def go_back(self, table: Table) -> None:
        table.scope, table.waiting, table.held = self.scope, self.waiting, self.held
        table.slots, table.shortfalls = {**self.slots}, self.shortfalls
        if table.stopped and self.scope.play in table.stopped:
            # It was cancelled meanwhile, so the rest of it is dropped.
            while table.stack and not isinstance(table.stack[-1], Finish):
                table.stack.pop()


def count_bonuses(table: Table) -> None:
    """Bring the scores up to date with what the Things are now worth."""
    seats, designs = range(len(table.names)), table.designs
    bonuses = [
        sum(reading.points_of(table, card) - designs[card].points for card in table.things(seat))
        for seat in seats
    ]
    for seat, (old, new) in enumerate(zip_longest(table.bonuses, bonuses, fillvalue=0)):
        table.scores[seat] = clamped(table.scores[seat] + new - old)
    table.bonuses = tuple(bonuses) if any(bonuses) else ()


@record
class _Resume:
    """Goes back to what was going on outside an effect, once its triggers have run."""

    finish: Finish

    def run(self, table: Table) -> None:
        self.finish.go_back(table)


def _priority(table: Table, frame: object) -> int:
    """Responses, then special rules, then cards, in turn order from the active player."""
    if not isinstance(frame, Triggered):
        return -1
    is_of_a_card = frame.scope.source not in table.library.rules
    return _place_in_turn(table, frame.scope.you) + len(table.names) * is_of_a_card


def _place_in_turn(table: Table, player: int) -> int:
    return (player - table.active) * table.direction % len(table.names)


def end_loans(table: Table, ended: list[Timed]) -> None:
    """Send home the cards that were borrowed for a time now over."""
    for timed in reversed(ended):
        for card, owner in timed.loans:
            if timed.state == AWAY:
                _bring_back(table, card, owner)
            elif timed.state:
                zones.put_in_state(table, card, timed.state, is_so=False)
                table.tell("cease", None, (card,), words=timed.state)
            elif any(card in dict(t.loans) and _is_lent_on(t, timed) for t in table.timed):
                standing.revise(table, partial(_passed_on, timed, card, owner))
            elif table.in_play(card) and owner not in table.out and table.holder(card) != owner:
                zones.relocate(table, card, table.layout.tables[owner])
                table.tell("loan ends", owner, (card,))


def _bring_back(table: Table, card: int, zone: int) -> None:
    layout = table.layout
    if layout.name[table.place[card]] == REMOVED and layout.owner[zone] not in table.out:
        table.tell("comes back", cards=(card,))
        zones.relocate(table, card, zone)
        if layout.in_play[zone]:
            table.then(table.arrival_of(card))


def _is_lent_on(later: Timed, loan: Timed) -> bool:
    return later.serial > loan.serial and not later.state


def _passed_on(loan: Timed, card: int, owner: int, _: Table, later: Timed) -> Timed:
    """A card that was borrowed from its borrower goes straight home, when that loan is over."""
    if card not in dict(later.loans) or not _is_lent_on(later, loan):
        return later
    return changed(later, loans=tuple((dict(later.loans) | {card: owner}).items()))


def _whose(entry: InForce) -> int:
    """Tells apart the players for whom one special rule holds."""
    return -1 if entry.scope.this is not None or entry.law.is_unowned else entry.scope.you


_Met = tuple[int | None, object, int, int]
_NOBODY = -1


def _watches_met(table: Table) -> dict[_Met, InForce]:
    """The standing conditions that hold, once for each player that they hold of."""
    met: dict[_Met, InForce] = {}
    for entry in reading.rules(table, WATCH):
        law, scope = entry.law, entry.scope
        if law.holds:
            seats: Sequence[int] = (_NOBODY,) * law.holds(table, scope, scope.slots)
        else:
            seats = law.players(table, scope, scope.slots)
        for seat in seats:
            if can_do(table, law.effect.check, _scope_for(entry, (seat,))):
                met[scope.source, law, _whose(entry), seat] = entry
    return met


def _scope_for(entry: InForce, seats: tuple[int, ...]) -> Scope:
    scope = entry.scope.set_off_by(entry.scope.event)
    return changed(scope, slots={**scope.slots, slot(NEWLY, fx.Part.PLAYER): seats})


def catch_the_stock_empty(table: Table) -> bool:
    """Once it is rebuilt, what waits for it to run out would never see that.

    Returns whether a special rule ends the game for it, so that it is to stay empty.
    """
    for key, entry in _watches_met(table).items() if WATCH in table.in_force else ():
        if _is_of_the_stock(entry) and key not in table.watches_met:
            table.watches_met |= {key}
            table.waiting += (Triggered(entry.law.effect, _scope_for(entry, ())),)
            standing.spend(table, entry)
    return any(
        _is_of_the_stock(entry) and entry.law.holds and entry.law.holds(table, entry.scope, {})
        for entry in reading.rules(table, ENDS["win"])
    )


def _is_of_the_stock(entry: InForce) -> bool:
    watched = fx.walk(getattr(entry.law.rule, "condition", None))
    return any(getattr(node, "zone", "") == DRAW_PILE for node in watched)


@record
class _CheckWatches:
    """Each standing condition fires as it comes true, and not again until it has been false."""

    def run(self, table: Table) -> None:
        met = _watches_met(table)
        fresh = [key for key in met if key not in table.watches_met]
        table.watches_met = table.watches_met.intersection(met)
        if not fresh:
            table.after_effect()
            return
        first = min(fresh, key=lambda key: _place_in_turn(table, met[key].scope.you))
        entry, together = met[first], [key for key in fresh if key[:-1] == first[:-1]]
        table.watches_met |= {*together}
        standing.spend(table, entry)
        begin(table, _scope_for(entry, tuple(key[-1] for key in together)), (entry.law.effect,))
        table.tell("condition met", entry.scope.you)


_CHECK_WATCHES = _CheckWatches()

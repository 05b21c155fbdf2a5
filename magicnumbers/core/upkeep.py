"""After every effect, rows are refilled, then cards go, then players lose, then they win."""

from magicnumbers import effects as fx
from magicnumbers.core import reading, zones
from magicnumbers.core.events import is_banned
from magicnumbers.core.laws import ENDS, PERISHES
from magicnumbers.core.primitives import ending, moving
from magicnumbers.core.resolving import begin
from magicnumbers.core.scope import AT_REST, CONDEMNED, CONDEMNED_BY, Scope
from magicnumbers.core.table import NO_HOST, Table
from magicnumbers.engine.records import record


def begins_something(table: Table) -> bool:
    """Whatever it begins is an effect, whose end brings all this round again."""
    for row in table.layout.schema.all(fx.Row):
        _refill(table, row)
    return _clears_cards(table) or _ends(table, ending.LOSE) or _ends(table, ending.WIN)


def _refill(table: Table, row: fx.Row) -> None:
    layout = table.layout
    zone, stock = layout.first[row.name], layout.first[row.pile] if row.pile else layout.stock
    for _ in range(row.size - len(table.zones[zone])):
        if not row.pile:
            zones.stock_up(table, 1)
        if len(table.zones[stock]) > (0 if row.pile else table.reserved):
            zones.relocate(table, card := table.zones[stock][-1], zone)
            # The effect that has just ended did not do this.
            outer, table.scope = table.scope, AT_REST
            table.tell("refill", None, (card,), words=row.name)
            table.scope = outer


def _doomed(table: Table) -> dict[int, int | None]:
    """The cards that are to go, each with the rule that says so."""
    you, spent = table.scope.you, table.layout.schema.spent
    doomed: dict[int, int | None] = {}
    for card, host in table.hosts.items():
        if host == NO_HOST:
            doomed[card] = None
    for entry in reading.rules(table, PERISHES):
        for card in entry.law.cards(table, entry.scope, entry.scope.slots):
            doomed[card] = entry.scope.source
    if not doomed:
        return doomed
    outer = table.scope
    for card, source in list(doomed.items()):
        table.scope = Scope(you, source)
        if table.in_play(card) and moving.is_safe(table, you, card, "destroy", spent):
            del doomed[card]
    table.scope = outer
    return doomed


def is_doomed(table: Table, card: int) -> bool:
    return card in _doomed(table)


def _clears_cards(table: Table) -> bool:
    if not (doomed := _doomed(table)):
        return False
    ruled = {card: source for card, source in doomed.items() if source is not None}
    reasons = {CONDEMNED: tuple(ruled), CONDEMNED_BY: tuple(ruled.values())}
    # They count as destroyed by the player whose effect has brought them to this.
    scope = Scope(table.scope.you, next(iter(ruled.values()), None), slots=reasons)
    begin(table, scope, (_Clear(tuple(doomed)),))
    return True


@record
class _Clear:
    cards: tuple[int, ...]

    def run(self, table: Table) -> None:
        moving.move(table, table.scope.you, self.cards, "", "", table.layout.schema.spent, None)


def _ends(table: Table, verb: str) -> bool:
    causes = {
        seat: entry.scope.source
        for entry in reading.rules(table, ENDS[verb])
        if entry.law.holds and entry.law.holds(table, entry.scope, entry.scope.slots)
        for seat in entry.law.players(table, entry.scope, entry.scope.slots)
        if not is_banned(table, verb, seat)
    }
    if causes:
        seat, source = next(iter(causes.items()))
        begin(table, Scope(seat, source), (_End(verb, tuple(causes)),))
        table.tell("condition met", seat)
    return bool(causes)


@record
class _End:
    verb: str
    seats: tuple[int, ...]

    def run(self, table: Table) -> None:
        ending.conclude(table, self.verb, self.seats)

"""Gains and losses of a player's points and counters."""

from magicnumbers import effects as fx
from magicnumbers.core import reading
from magicnumbers.core.events import event_of, is_heard, is_stopped_by_ban, notice
from magicnumbers.core.laws import BOUND
from magicnumbers.core.replacing import chances
from magicnumbers.core.scope import Event
from magicnumbers.core.table import Table, clamped, natural
from magicnumbers.engine.records import changed, record


def credit(
    table: Table, player: int, name: str, by: int, is_replaceable: bool = True, told_as: str = ""
) -> int:
    """Start a gain or a loss, and return its size. Counters stop at zero; scores do not."""
    if name != fx.POINTS:
        by = max(by, -reading.stock(table, player, name))
    if by > 0 and name in table.layout.ceilings:
        by = max(0, min(by, table.layout.ceilings[name] - reading.stock(table, player, name)))
    if BOUND in table.in_force:
        by = _within_bounds(table, player, name, by)
    if not by:
        return 0
    verb = "gain" if by > 0 else "lose"
    if verb not in table.library.awaited:
        _add(table, verb, player, name, abs(by), told_as)
        return abs(by)
    event = event_of(table, verb, player, None, abs(by), name, serial=table.next_serial())
    if is_stopped_by_ban(table, event):
        return 0
    table.then(*(chances(table, event) if is_replaceable else ()), Credit(event, told_as))
    return abs(by)


def spare(table: Table, player: int, name: str, size: int) -> int:
    """How much of a loss a player can bear, under any rule that their number can't go so low."""
    return -_within_bounds(table, player, name, -size) if BOUND in table.in_force else size


def _within_bounds(table: Table, player: int, name: str, by: int) -> int:
    """A bound stops a change. It does not move a number that is beyond it already."""
    held = reading.stock(table, player, name)
    for entry in reading.rules(table, BOUND):
        law, scope = entry.law, entry.scope
        if law.rule.gauge.name == name and player in law.players(table, scope, scope.slots):
            gap = law.amount(table, scope, scope.slots, player) - held
            is_a_floor = law.rule.change is fx.Change.FLOOR
            by = max(by, min(gap, 0)) if is_a_floor else min(by, max(gap, 0))
    return by


@record
class Credit:
    """A gain or loss that is about to happen."""

    event: Event
    #: To the cards a payment is a loss like any other, but the story tells them apart.
    told_as: str = ""

    def run(self, table: Table) -> None:
        event = self.event
        if event.player is not None and event.serial not in table.stopped:
            _add(table, event.verb, event.player, event.stock, event.amount, self.told_as)
            if is_heard(table, event.verb):
                notice(table, event)


def _add(table: Table, verb: str, player: int, name: str, size: int, told_as: str) -> None:
    number = reading.stock(table, player, name) + (size if verb == "gain" else -size)
    if name == fx.POINTS:
        table.scores[player] = clamped(number)
    else:
        table.stocks = {**table.stocks, (player, name): natural(number)}
    table.tell(told_as or verb, player, number=size, words=name)


def pay_a_price(
    table: Table, player: int, name: str, size: int, told_as: str = "pay price"
) -> None:
    """Nothing can forbid or replace this, or what it buys would be free."""
    event = event_of(table, "lose", player, None, size, name)
    Credit(event, told_as).run(table)
    if is_heard(table, "pay"):
        notice(table, changed(event, verb="pay"))

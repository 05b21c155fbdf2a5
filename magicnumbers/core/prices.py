"""What a card costs to play, under the rules in force."""

from magicnumbers import effects as fx
from magicnumbers.core import reading, standing
from magicnumbers.core.laws import FARE, PRICE, TOLL, InForce, Routine
from magicnumbers.core.scope import Event, Scope
from magicnumbers.core.stocks import spare
from magicnumbers.core.table import Table


def price(table: Table, player: int, card: int) -> dict[str, int]:
    """How much of each of the player's numbers. A new price holds whatever else applies."""
    total: dict[str, int] = {}
    entries = reading.covering(table, PRICE, card)
    for law in table.designs[card].own.get(PRICE, ()):
        scope = Scope(player, card, card)
        entries += [InForce(law, scope)] * (not law.when or law.when(table, scope, {}))
    for entry in sorted(entries, key=_order):
        law, scope = entry.law, entry.scope
        if player in law.players(table, scope, scope.slots):
            size = law.amount(table, scope, scope.slots, card)
            for name in [law.rule.stock] if law.rule.stock else list(total):
                total[name] = reading.applied(law.rule, total.get(name, 0), size)
    return {name: size for name, size in total.items() if size > 0}


def tolls(table: Table, player: int, card: int) -> list[Routine]:
    """What rules have a player do to play a card, besides paying its price."""
    entries = reading.covering(table, TOLL, card)
    return [e.law.effect for e in entries if player in e.law.players(table, e.scope, e.scope.slots)]


def fare(table: Table, attack: Event) -> dict[str, int] | None:
    """What an attack costs; None if its player cannot pay that."""
    total: dict[str, int] = {}
    for entry in reading.rules(table, FARE):
        rule = entry.law.rule
        if reading.binds(table, entry, attack):
            total[rule.stock] = total.get(rule.stock, 0) + rule.amount
    return None if _lack(table, attack.player or 0, total) else total


def spend_offers(table: Table, player: int, card: int) -> None:
    """End the changes of price that were for the next card alone."""
    for entry in reading.covering(table, PRICE, card):
        if entry.once and player in entry.law.players(table, entry.scope, entry.scope.slots):
            standing.spend(table, entry)


def _order(entry: InForce) -> tuple[bool, bool]:
    return entry.law.rule.change is fx.Change.SET, not entry.law.rule.stock


def shortage(table: Table, player: int, card: int) -> str:
    """Why a player cannot pay for a card; empty if they can."""
    return _lack(table, player, price(table, player, card))


def _lack(table: Table, player: int, cost: dict[str, int]) -> str:
    for name, size in cost.items():
        if (held := reading.stock(table, player, name)) < size:
            return f"it costs {size:,} {name}, and {table.names[player]} has {held:,}"
        if spare(table, player, name, size) < size:
            return f"it costs {size:,} {name}, and a rule keeps that from going so low"
    return ""

"""The start of a game with special rules: they come into force, and cards are set out."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core import standing, zones
from magicnumbers.core.table import Table
from magicnumbers.effects.schema import RULES, SUPPLY
from magicnumbers.engine import Chance


def starting_stocks(table: Table) -> None:
    for start in table.layout.schema.all(fx.StartingStock):
        if start.name == fx.POINTS:
            table.scores = [start.amount] * len(table.names)
        else:
            amounts = {(seat, start.name): start.amount for seat in range(len(table.names))}
            table.stocks = {**table.stocks, **amounts}


def bring_in_rules(table: Table, tokens: Sequence[int]) -> None:
    zones.fill(table, table.layout.first[SUPPLY], tokens)
    zones.fill(table, table.layout.first[RULES], table.library.rules)
    for rule in table.library.rules:
        standing.enforce_rule(table, rule)


def deal(table: Table, chance: Chance, size: int) -> None:
    """Cards that start in play or in a pile of their own leave the deck first."""
    layout, library, schema = table.layout, table.library, table.layout.schema
    bring_in_rules(table, library.tokens)
    seats, cards = table.turn_order(table.active), chance.shuffled(library.dealt)
    for start in schema.all(fx.SetOut):
        for seat in seats if start.is_owned else (None,):
            fitting = [c for c in cards if start.card.key in table.designs[c].names]
            taken = _own(table, fitting, seat)[: start.count]
            zone = layout.middle if seat is None else layout.tables[seat]
            for card in taken:
                cards.remove(card)
                zones.add(table, zone, card)
            if any(token.name == start.card for token in schema.all(fx.Token)):
                taken = _tokens_set_out(table, start, zone)
            table.tell("set out" if start.is_owned else "set out for nobody", seat, tuple(taken))
    for pile in schema.all(fx.SeparatePile):
        keys = {kind.key for kind in pile.types}
        apart = [card for card in cards if not keys.isdisjoint(table.designs[card].names)]
        zones.fill(table, layout.first[pile.name], apart)
        cards = [card for card in cards if card not in apart]
    for seat in seats:
        hand = _own(table, cards, seat)[::-1][:size]
        zones.fill(table, layout.hands[seat], hand)
        table.tell("deal", seat, tuple(hand), witnesses=(seat,))
        cards = [card for card in cards if card not in hand]
    for seat in seats:
        zones.fill(table, layout.stocks[seat], _own(table, cards, seat))


def _tokens_set_out(table: Table, start: fx.SetOut, zone: int) -> list[int]:
    supply = table.zones[table.layout.first[SUPPLY]]
    tokens = [card for card in supply if start.card.key in table.designs[card].names][: start.count]
    for token in tokens:
        zones.relocate(table, token, zone)
    return tokens


def _own(table: Table, cards: list[int], seat: int | None) -> list[int]:
    return [c for c in cards if seat is None or not table.owners or table.owners[c] == seat]

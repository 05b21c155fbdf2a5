"""Primitives that draw, show, shuffle and order cards."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core import zones
from magicnumbers.core.events import announce, event_of, is_heard, is_stopped_by_ban, notice
from magicnumbers.core.primitives import instant
from magicnumbers.core.replacing import Would, is_replaceable
from magicnumbers.core.resolving import catch_the_stock_empty
from magicnumbers.core.scope import MOVED, SHOWN
from magicnumbers.core.table import Table
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES
from magicnumbers.engine.records import changed, record

FAIL_TO_DRAW = "fail to draw"


def draw(table: Table, who: int, count: int, pile: str = "", from_below: bool = False) -> None:
    """In a trial one card will do, since a draw takes as many as there are."""
    table.slots[MOVED] = ()
    Draw(who, min(count, 1) if table.is_trial else count, 0, pile, from_below).run(table)


@record
class Draw:
    player: int
    left: int
    #: Set once replacements have had their chance at this card.
    serial: int = 0
    #: A pile other than the stock. It is never refilled.
    pile: str = ""
    from_below: bool = False

    def run(self, table: Table) -> None:
        player, serial, layout = self.player, self.serial, table.layout
        zone = layout.first[self.pile] if self.pile else layout.stocks[player]
        is_awaited = "draw" in table.library.awaited
        for left in range(min(self.left, len(table.designs)), 0, -1):
            if is_awaited and not serial:
                event = event_of(table, "draw", player, amount=1, serial=table.next_serial())
                if is_stopped_by_ban(table, event):
                    table.shortfalls += 1
                    return
                if is_replaceable(table, "draw"):
                    table.then(Would(event), changed(self, left=left, serial=event.serial))
                    return
            is_replaced, serial = serial in table.stopped, 0
            if is_replaced:
                continue
            pile = table.zones[zone]
            if len(pile) <= table.reserved:
                if not self.pile and not catch_the_stock_empty(table):
                    _stock_up(table, table.reserved + 1, player, player)
                if len(pile := table.zones[zone]) <= table.reserved:
                    table.tell("nothing to draw", player)
                    if not self.pile:
                        announce(table, FAIL_TO_DRAW, player)
                    table.shortfalls += 1
                    return
            zones.relocate(table, card := pile[0 if self.from_below else -1], layout.hands[player])
            table.tell("draw", player, (card,), witnesses=(player,))
            table.slots[MOVED] = (*table.slots.get(MOVED, ()), card)
            if is_awaited and is_heard(table, "draw", card):
                notice(table, event_of(table, "draw", player, card, 1))


def _stock_up(table: Table, needed: int, whose: int, shuffler: int) -> None:
    if zones.stock_up(table, needed, whose):
        announce(table, "shuffle", shuffler)


@instant
def restock(table: Table, seats: Sequence[int], needed: int) -> None:
    """Comes before any use of the stock's top or bottom cards."""
    for seat in seats or (0,):
        _stock_up(table, needed, seat, table.scope.you)
        table.shortfalls += not table.zones[table.layout.stocks[seat]]


@instant
def dig(table: Table, who: int, found: Sequence[int]) -> None:
    """Turn cards up from the stock as far as the one found, or else all of them."""
    pile = table.zones[table.place[found[0]] if found else table.layout.stocks[who]][::-1]
    turned = pile[: pile.index(found[0]) + 1] if found else pile
    show(table, who, turned, range(len(table.names)))
    table.shortfalls += not found and not table.is_trial


@instant
def show(table: Table, who: int, cards: Sequence[int], seats: Sequence[int]) -> None:
    zones.make_known(table, cards, seats)
    table.slots[MOVED] = shown = tuple(cards)
    table.slots[SHOWN] = table.slots.get(SHOWN, ()) + shown
    if len(seats) >= len(table.names) - len(table.out):
        table.tell("reveal", who, shown)
    else:
        for seat in seats:
            table.tell("look", seat, shown, witnesses=(seat,))


@instant
def shuffle(table: Table, who: int, zone: str, seats: Sequence[int] | None) -> None:
    layout, first = table.layout, table.layout.first[zone]
    for seat in (0,) if first < layout.shared else seats or (who,):
        zones.shuffle(table, first + layout.stride * seat)
    table.tell("shuffle", who, words=zone)


def arrange(table: Table, who: int, cards: Sequence[int], pile: str, end: fx.End) -> None:
    """Put cards on a pile in an order of the player's choosing."""
    for card in cards:
        zones.relocate(table, card, table.layout.first[pile], end is fx.End.BOTTOM)
    zones.make_known(table, cards, [who])
    _Arrange(who, tuple(cards), end, 0).run(table)


@record
class _Arrange:
    player: int
    cards: tuple[int, ...]
    end: fx.End
    placed: int

    def run(self, table: Table) -> None:
        seat = self.player
        if left := zones.distinct(table, self.cards):
            moves = tuple(Move(seat, CHOOSES, card) for card in left)
            about, source = "the next card, from the top down", table.source_for(seat)
            table.ask(self, Decision(seat, "choice", moves, about, source, len(moves) == 1))
        else:
            table.tell("arrange", seat, number=self.placed, words=self.end.value)

    def answer(self, table: Table, move: Move) -> None:
        assert move.card is not None
        pile = table.zones[table.place[move.card]]
        pile.remove(move.card)
        pile.insert(len(pile) - self.placed if self.end is fx.End.TOP else 0, move.card)
        table.seen[move.card] = 1 << move.player
        left = tuple(card for card in self.cards if card != move.card)
        table.then(_Arrange(self.player, left, self.end, self.placed + 1))

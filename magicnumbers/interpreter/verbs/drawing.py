"""Drawing, showing, shuffling and ordering cards."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES
from magicnumbers.engine.records import record
from magicnumbers.interpreter import queries, topics, zones
from magicnumbers.interpreter.events import announce, event_of, is_stopped_by_ban
from magicnumbers.interpreter.replacing import Would, is_replaceable, proposal
from magicnumbers.interpreter.scope import SHOWN
from magicnumbers.interpreter.table import (
    DRAW_PILE,
    Table,
    answers,
    hand_zone,
    runs,
)

_ARRANGING = -13


@record
class DrawOne:
    slot: int | None
    left: int
    #: Set once replacements have had their chance at this card.
    serial: int = 0


@record
class Arranging:
    top: bool
    placed: int


@runs(fx.Draw)
def _draw(table: Table, effect: fx.Draw) -> None:
    table.scope = table.scope.with_cards(effect.slot, ())
    _draw_one(table, DrawOne(effect.slot, queries.amount(table, table.scope, effect.count)))


@runs(DrawOne)
def _draw_one(table: Table, frame: DrawOne) -> None:
    player = table.scope.actor
    slot, left, serial = frame.slot, frame.left, frame.serial
    for remaining in range(min(left, len(table.designs)), 0, -1):
        if topics.BAN["draw"] in table.in_force and is_stopped_by_ban(
            table, event_of(table, "draw", player)
        ):
            table.fall_short()
            return
        if not serial and is_replaceable(table, "draw"):
            event = proposal(table, "draw", player, amount=1)
            table.then(Would(event), DrawOne(slot, remaining, event.serial))
            return
        replaced, serial = serial in table.stopped, 0
        if replaced:
            continue
        zones.stock_up(table, table.reserved + 1)
        pile = table.zones[DRAW_PILE]
        if len(pile) <= table.reserved:
            table.tell("nothing to draw", player)
            table.fall_short()
            return
        card = pile[-1]
        zones.relocate(table, card, hand_zone(player))
        table.tell("draw", player, (card,), witnesses=(player,))
        if slot is not None:
            table.scope = table.scope.with_cards(slot, (*table.scope.cards_in(slot), card))
        announce(table, "draw", player, card, amount=1)


@runs(fx.Dig)
def _dig(table: Table, effect: fx.Dig) -> None:
    scope = table.scope

    def wanted() -> int | None:
        pile = table.zones[DRAW_PILE][::-1]
        found = queries.passing(table, scope, effect.tests, pile)
        return pile.index(found[0]) if found else None

    if wanted() is None:
        zones.stock_up(table, len(table.designs))
    depth = wanted()
    turned = tuple(table.zones[DRAW_PILE][::-1][: None if depth is None else depth + 1])
    table.scope = scope.with_cards(effect.all_slot, turned).with_cards(
        effect.slot, () if depth is None else turned[-1:]
    )
    _show_cards(table, turned, range(len(table.names)))
    if depth is None:
        table.fall_short()


@runs(fx.Show)
def _show(table: Table, effect: fx.Show) -> None:
    cards = tuple(zones.gather(table, effect.cards))
    _show_cards(table, cards, queries.players(table, table.scope, effect.to))


def _show_cards(table: Table, cards: tuple[int, ...], seats: Sequence[int]) -> None:
    zones.show(table, cards, seats)
    table.scope = table.scope.with_cards(SHOWN, table.scope.cards_in(SHOWN) + cards)
    if len(seats) >= len(table.names) - len(table.out):
        table.tell("reveal", table.scope.actor, cards)
    else:
        for seat in seats:
            table.tell("look", seat, cards, witnesses=(seat,))


@runs(fx.Shuffle)
def _shuffle(table: Table, effect: fx.Shuffle) -> None:
    zones.shuffle(table)
    table.tell("shuffle", table.scope.actor)


@runs(fx.Arrange)
def _arrange(table: Table, effect: fx.Arrange) -> None:
    cards = tuple(zones.gather(table, effect.cards))
    for card in cards:
        zones.relocate(table, card, DRAW_PILE, bottom=not effect.top)
    zones.show(table, cards, [table.scope.actor])
    table.scope = table.scope.with_cards(_ARRANGING, cards)
    table.then(Arranging(effect.top, 0))


@runs(Arranging)
def _ask_next(table: Table, frame: Arranging) -> None:
    scope = table.scope
    if left := zones.distinct(table, scope.cards_in(_ARRANGING)):
        moves = tuple(Move(scope.actor, CHOOSES, card) for card in left)
        about = "the next card, from the top down"
        table.ask(
            frame, Decision(scope.actor, "choice", moves, about, scope.source, len(moves) == 1)
        )
    else:
        table.tell(
            "arrange", scope.actor, number=frame.placed, words="top" if frame.top else "bottom"
        )


@answers(Arranging)
def _place_next(table: Table, frame: Arranging, move: Move) -> None:
    assert move.card is not None
    pile = table.zones[DRAW_PILE]
    pile.remove(move.card)
    pile.insert(len(pile) - frame.placed if frame.top else 0, move.card)
    table.seen[move.card] = 1 << move.player
    left = tuple(card for card in table.scope.cards_in(_ARRANGING) if card != move.card)
    table.scope = table.scope.with_cards(_ARRANGING, left)
    table.then(Arranging(frame.top, frame.placed + 1))

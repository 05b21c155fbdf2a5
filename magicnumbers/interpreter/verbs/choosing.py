"""Choosing players, cards and numbers."""

from magicnumbers import effects as fx
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES, DECLINES, moves_by_card
from magicnumbers.engine.records import record
from magicnumbers.interpreter import queries, zones
from magicnumbers.interpreter.events import Window, event_of, is_awaited, notice
from magicnumbers.interpreter.feasibility import choosable, targetable
from magicnumbers.interpreter.scope import SHOWN
from magicnumbers.interpreter.table import DRAW_PILE, Table, answers, runs

_PICKED = -12
_MOST_NUMBERS = 1_000


@record
class Picking:
    """Cards are being chosen, one move each."""

    choice: fx.ChooseCards
    #: None for any number.
    left: int | None


@record
class Targeted:
    """A target has been chosen, and stands unless a response has redirected it."""

    serial: int
    slot: int | None
    is_card: bool


@runs(fx.ChoosePlayer)
def _ask_player(table: Table, choice: fx.ChoosePlayer) -> None:
    scope = table.scope
    seats = targetable(table, scope, choice)
    if not seats:
        table.scope = scope.with_numbers(choice.slot, ())
        table.fall_short()
    elif choice.random:
        seat = seats[table.chance.below(len(seats))]
        table.scope = scope.with_numbers(choice.slot, (seat,))
        table.tell("chance picks", other=seat)
    else:
        moves = tuple(Move(scope.actor, CHOOSES, seat=seat) for seat in seats)
        table.ask(
            choice,
            Decision(scope.actor, "choice", moves, "a player", scope.source, len(moves) == 1),
        )


@answers(fx.ChoosePlayer)
def _take_player(table: Table, choice: fx.ChoosePlayer, move: Move) -> None:
    assert move.seat is not None
    is_target = choice.targets and _targets_are_heard(table)
    options = targetable(table, table.scope, choice) if is_target else []
    table.scope = table.scope.with_numbers(choice.slot, (move.seat,))
    table.tell("choose player", move.player, other=move.seat)
    if is_target:
        _target(table, choice.slot, move.seat, None, options)


def _targets_are_heard(table: Table) -> bool:
    responders = table.library.responders.get(("target", False), ())
    heard = table.any_held(responders) or is_awaited(table, "target")
    return heard and table.scope.source is not None


def _target(
    table: Table, slot: int | None, seat: int | None, card: int | None, options: list[int]
) -> None:
    event = event_of(
        table, "target", seat, card, options=tuple(options), serial=table.next_serial()
    )
    notice(table, event)
    if ("target", False) in table.library.responders:
        table.then(Window(event), Targeted(event.serial, slot, card is not None))


@runs(Targeted)
def _settle_target(table: Table, frame: Targeted) -> None:
    pending = dict(table.redirected)
    new, table.redirected = pending.pop(frame.serial, None), pending
    if new is not None and frame.is_card:
        table.scope = table.scope.with_cards(_PICKED, (*table.scope.cards_in(_PICKED)[:-1], new))
    elif new is not None:
        table.scope = table.scope.with_numbers(frame.slot, (new,))


@runs(fx.ChooseCards)
def _start_picking(table: Table, choice: fx.ChooseCards) -> None:
    pool = zones.gather(table, choice.among)
    size = choice.count
    count = None if size is None else max(0, queries.amount(table, table.scope, size))
    if not choice.random and DRAW_PILE in map(table.place.__getitem__, pool):
        zones.show(table, pool, [table.scope.actor])
    table.scope = table.scope.with_cards(_PICKED, ())
    _ask_card(table, Picking(choice, count))


def _remaining(table: Table, choice: fx.ChooseCards) -> list[int]:
    scope = table.scope
    picked = scope.cards_in(_PICKED)
    pool = queries.cards(table, scope, choice.among)
    if picked:
        pool = [card for card in pool if card not in picked]
    return choosable(table, scope, choice, pool)


def _is_blind(table: Table, pool: list[int]) -> bool:
    """Whether the actor is picking from a hand that they have not seen."""
    actor = table.scope.actor
    unseen = [card for card in pool if table.in_hand(card) and table.holder(card) != actor]
    if not unseen:
        return False
    shown = {c for c in table.scope.cards_in(SHOWN) if table.seen.get(c, 0) >> actor & 1}
    return not (shown | zones.open_to(table, actor)).issuperset(unseen)


@runs(Picking)
def _ask_card(table: Table, picking: Picking) -> None:
    choice, left = picking.choice, picking.left
    pool = _remaining(table, choice) if left != 0 else []
    actor = table.scope.actor
    if pool and (choice.random or _is_blind(table, pool)):
        picked = table.chance.shuffled(pool)[:left]
        _stop_picking(table, choice, picked, short=len(picked) < (left or 0))
    elif pool:
        # Sorted, since the order of a searched pile is not the chooser's to know.
        ordered = sorted(pool) if table.place[pool[0]] == DRAW_PILE else pool
        moves = [*map(moves_by_card(actor, CHOOSES).__getitem__, zones.distinct(table, ordered))]
        if may_stop := choice.up_to or left is None:
            moves.append(Move(actor, DECLINES))
        forced = not may_stop and (len(moves) == 1 or len(pool) <= (left or 0))
        about = "a card" if choice.purpose == "choose" else f"a card to {choice.purpose}"
        table.ask(
            picking, Decision(actor, "choice", tuple(moves), about, table.scope.source, forced)
        )
    else:
        _stop_picking(table, choice, [], short=bool(left))


@answers(Picking)
def _take_card(table: Table, picking: Picking, move: Move) -> None:
    choice, left = picking.choice, picking.left
    if move.card is None:
        _stop_picking(table, choice, [], short=False)
        return
    is_target = table.in_play(move.card) and _targets_are_heard(table)
    options = _remaining(table, choice) if is_target else []
    table.scope = table.scope.with_cards(_PICKED, (*table.scope.cards_in(_PICKED), move.card))
    table.then(Picking(choice, left and left - 1))
    if table.in_play(move.card):
        table.tell("choose card", move.player, (move.card,), other=table.holder(move.card))
    if is_target:
        _target(table, None, None, move.card, options)


def _stop_picking(table: Table, choice: fx.ChooseCards, more: list[int], *, short: bool) -> None:
    picked = (*table.scope.cards_in(_PICKED), *more)
    _bind(table, picked, choice.slot, choice.holder_slot)
    optional = choice.up_to or choice.count is None
    if not picked if optional else short:
        table.fall_short()
    if short and not picked:
        table.tell("no target", table.scope.actor, words=choice.purpose)


@runs(fx.Note)
def _note(table: Table, note: fx.Note) -> None:
    _bind(table, tuple(zones.gather(table, note.cards)), note.slot, note.holder_slot)


@runs(fx.NoteNumber)
def _note_number(table: Table, note: fx.NoteNumber) -> None:
    size = queries.amount(table, table.scope, note.amount)
    table.scope = table.scope.with_numbers(note.slot, (size,))


def _bind(table: Table, cards: tuple[int, ...], slot: int | None, holder_slot: int | None) -> None:
    table.scope = table.scope.with_cards(slot, cards)
    if holder_slot is not None:
        holders = tuple(seat for card in cards if (seat := table.holder(card)) is not None)
        table.scope = table.scope.with_numbers(holder_slot, holders)


@runs(fx.ChooseNumber)
def _ask_number(table: Table, choice: fx.ChooseNumber) -> None:
    scope = table.scope
    most = min(max(0, queries.amount(table, scope, choice.most)), _MOST_NUMBERS)
    moves = [
        Move(scope.actor, CHOOSES, number=number)
        for number in range(min(choice.least, most), most + 1)
    ]
    moves += [] if choice.least else [Move(scope.actor, DECLINES)]
    decision = Decision(
        scope.actor,
        "choice",
        tuple(moves),
        "a number",
        scope.source,
        most == 0,
    )
    table.ask(choice, decision)


@answers(fx.ChooseNumber)
def _take_number(table: Table, choice: fx.ChooseNumber, move: Move) -> None:
    table.scope = table.scope.with_numbers(choice.slot, (move.number or 0,))
    table.tell("choose number", move.player, number=move.number or 0)
    if not move.number:
        table.fall_short()

"""Chances to respond, and what responses do: cancel, prevent, redirect and copy."""

from collections.abc import Sequence
from dataclasses import replace

from magicnumbers import effects as fx
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES, LETS_IT_GO, PLAYS, USES
from magicnumbers.interpreter import playing, queries, zones
from magicnumbers.interpreter.events import Window, announce, is_banned
from magicnumbers.interpreter.feasibility import can_afford
from magicnumbers.interpreter.library import is_payment
from magicnumbers.interpreter.resolving import begin
from magicnumbers.interpreter.scope import Scope
from magicnumbers.interpreter.table import RESOLVING, Table, answers, runs


def _seats(table: Table, window: Window) -> Sequence[int]:
    cause = window.event.cause
    return table.turn_order(table.active if cause is None else cause + table.direction)


def _scope_for(table: Table, window: Window, seat: int, card: int) -> Scope:
    outer = table.scope
    busy = (*outer.busy, card)
    return Scope(
        seat, seat, card, card, True, event=window.event, replacing=window.would, busy=busy
    )


def _response(table: Table, window: Window, seat: int, card: int) -> fx.Response | None:
    """What a card could answer this chance with."""
    event, from_hand = window.event, table.in_hand(card)
    if card in window.used or card in table.scope.busy:
        return None
    scope = _scope_for(table, window, seat, card)
    for response in table.designs[card].responses:
        if (response.from_hand, response.would) != (from_hand, window.would):
            continue
        if event.cause == seat and (response.is_action or not window.would):
            continue  # Nobody responds to their own card.
        if window.eligible is None:
            fits = queries.matches(table, scope, response.happening, event)
        else:
            fits = response.happening.kind == event.kind and (card, seat) in window.eligible
        if fits and _is_allowed(table, scope, card, response):
            return response
    return None


def _is_allowed(table: Table, scope: Scope, card: int, response: fx.Response) -> bool:
    if not response.from_hand:
        return not playing.refusal_to_use(table, scope, card, response)
    if playing.refusal_to_play(table, scope.you, card, responding=True):
        return False
    if not is_payment(fx.steps_of(response.effect)[0]):
        return True
    trial = table.sketch()
    zones.relocate(trial, card, RESOLVING)
    return can_afford(trial, scope, response.effect)


@runs(Window)
def _go_round(table: Table, window: Window) -> None:
    if window.event.serial in table.stopped or window.event.serial in table.redirected:
        return
    responders = table.library.responders[window.event.kind, window.would]
    if not table.any_held(responders):
        return
    for position, seat in enumerate(_seats(table, window)):
        if position < window.position:
            continue
        held = filter(responders.__contains__, table.hand(seat) + table.things(seat))
        if able := [card for card in held if _response(table, window, seat, card)]:
            moves = [
                Move(seat, PLAYS if table.in_hand(c) else USES, c)
                for c in zones.distinct(table, able)
            ]
            decision = Decision(
                seat,
                "response",
                (*moves, Move(seat, LETS_IT_GO)),
                window.event.kind,
                window.event.through,
            )
            table.ask(window.at(position), decision)
            return


@answers(Window)
def _respond(table: Table, window: Window, move: Move) -> None:
    seat, card = move.player, move.card
    if card is None:
        table.then(window.at(window.position + 1))
        return
    response = _response(table, window, seat, card)
    assert response is not None
    scope = replace(_scope_for(table, window, seat, card), play=table.next_serial())
    if not window.would:
        table.then(replace(window, used=(*window.used, card)))
    if response.from_hand:
        playing.play(table, scope, card, response.effect, inner=window.would)
    else:
        playing.use(
            table, replace(scope, is_action=response.is_action), response, inner=window.would
        )


@runs(fx.Cancel)
def _cancel(table: Table, effect: fx.Cancel) -> None:
    event = table.scope.event
    if event is None or not event.play or event.through is None:
        table.fall_short()
    elif is_banned(table, "cancel", event.cause, event.through) or _resists(table, event.through):
        table.tell("banned", event.cause, (event.through,), words="cancel")
        table.fall_short()
    else:
        table.stopped |= {event.play, event.serial} - {0}
        table.tell("cancel", table.scope.actor, (event.through,))
        announce(table, "cancel", event.cause, event.through)


def _resists(table: Table, card: int) -> bool:
    """Whether a card says that it can't be cancelled, which counts before it is in play."""
    return fx.Ban(fx.Happening("cancel", cards=fx.This())) in table.designs[card].program.abilities


@runs(fx.Prevent)
def _prevent(table: Table, effect: fx.Prevent) -> None:
    if (event := table.scope.event) is not None and event.serial:
        table.stopped |= {event.serial}
        table.tell("instead", table.scope.you, words=event.kind)
        if event.kind == "lose game":
            table.watches_met = frozenset()  # What made them lose may well still hold.


@runs(fx.Redirect)
def _ask_new_target(table: Table, effect: fx.Redirect) -> None:
    scope, event = table.scope, table.scope.event
    actor = scope.actor
    moves: list[Move] = []
    if event is None or event.kind != "target":
        pass
    elif event.card is None and not isinstance(effect.to, fx.CardRef):
        seats = queries.players(table, scope, effect.to) if effect.to else event.options
        moves = [Move(actor, CHOOSES, seat=seat) for seat in seats if seat != event.player]
    elif event.card is not None:
        options = [card for card in event.options if card != event.card and table.in_play(card)]
        if isinstance(effect.to, fx.CardRef):
            options = [card for card in options if queries.includes(table, scope, effect.to, card)]
        elif effect.to is not None:
            seats = queries.players(table, scope, effect.to)
            options = [card for card in options if table.holder(card) in seats]
        moves = [Move(actor, CHOOSES, card) for card in zones.distinct(table, options)]
    if moves:
        table.ask(
            effect,
            Decision(actor, "choice", tuple(moves), "a new target", scope.source, len(moves) == 1),
        )
    else:
        table.fall_short()


@answers(fx.Redirect)
def _redirect(table: Table, effect: fx.Redirect, move: Move) -> None:
    event, new = table.scope.event, move.seat if move.card is None else move.card
    assert event is not None
    assert new is not None
    table.redirected = {**table.redirected, event.serial: new}
    chosen = () if move.card is None else (move.card,)
    table.tell("redirect", move.player, chosen, other=move.seat)


@runs(fx.Copy)
def _copy(table: Table, effect: fx.Copy) -> None:
    scope, event = table.scope, table.scope.event
    cards = [card for card in queries.cards(table, scope, effect.cards) if card not in scope.busy]
    if not cards:
        table.fall_short()
        return
    card = cards[0]
    if cards[1:]:
        table.scope = scope = replace(scope, busy=(*scope.busy, card))
        table.then(effect)
    design = table.designs[card]
    used = event.ability if event and event.card == card else None
    table.tell("copy", scope.actor, (card,))
    copy = Scope(scope.actor, scope.actor, card, None, True, busy=(*scope.busy, card))
    begin(
        table,
        copy,
        (playing.AskFacts(), used or (fx.NOTHING if design.is_thing else design.on_play)),
        inner=True,
    )

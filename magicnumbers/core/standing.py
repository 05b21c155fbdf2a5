"""Keeps the index of the rules in force, and lets lasting ones run out."""

from collections.abc import Callable, Sequence
from functools import cache

from magicnumbers import effects as fx
from magicnumbers.core.laws import InForce, Law, Timed
from magicnumbers.core.reading import wear_key
from magicnumbers.core.scope import STRAYED, Scope, cards_in, holds_cards
from magicnumbers.core.table import NO_HOST, Table, clamped
from magicnumbers.effects.lowered import slot
from magicnumbers.engine.records import changed

_STRAYED = slot(STRAYED, fx.Part.CARDS)


def scope_of(table: Table, card: int, you: int) -> Scope:
    """The scope in which the abilities of a card in play are read."""
    notes = table.notes.get(card)
    return _plain_scope(card, you) if notes is None else Scope(you, card, card, slots=notes)


@cache
def _plain_scope(card: int, you: int) -> Scope:
    return Scope(you, card, card)


def enforce_card(table: Table, card: int, controller: int) -> None:
    """Put a card's rules in force for its controller. They keep their age if it had another."""
    design = table.designs[card]
    if design.usable:
        table.abilities_in_play |= {card}
    if table.timed:
        revise(table, lambda _, timed: _for_its_controller(timed, card, controller))
    if not design.laws:
        return
    scope, in_force = scope_of(table, card, controller), {**table.in_force}
    for law in design.laws:
        entry = InForce(law, scope)
        for topic in law.topics:
            entries = in_force.get(topic, ())
            for at, old in enumerate(entries):
                if old.law is law and old.scope.this == card:
                    in_force[topic] = (*entries[:at], entry, *entries[at + 1 :])
                    break
            else:
                in_force[topic] = (*entries, entry)
    table.in_force = in_force


def _for_its_controller(timed: Timed, card: int, controller: int) -> Timed:
    """What a Thing waits for, as with "the next time", goes with it when it changes hands."""
    scope = timed.scope
    goes = timed.tied and scope.this == card and timed.until is fx.Until.THIS_LEAVES
    return changed(timed, scope=changed(scope, you=controller)) if goes else timed


def enforce_rule(table: Table, rule: int) -> None:
    """Put a special rule in force, for each player if it has a "you"."""
    for law in table.designs[rule].laws:
        seats = (0,) if law.is_unowned else table.turn_order(0)
        entries = tuple(InForce(law, Scope(seat, rule)) for seat in seats)
        table.in_force = {**table.in_force} | {
            topic: table.in_force.get(topic, ()) + entries for topic in law.topics
        }


def release(table: Table, player: int) -> None:
    """The special rules no longer hold for a player who is out."""
    for rule in table.library.rules:
        for law in (law for law in table.designs[rule].laws if not law.is_unowned):
            _lift(table, law, lambda entry: entry.scope.you == player)


def count_points(table: Table, card: int, controller: int, sign: int) -> None:
    points = sign * table.designs[card].points
    table.scores[controller] = clamped(table.scores[controller] + points)


def lift_card(table: Table, card: int) -> None:
    """A card has left play: its rules end, and all that it gathered there is forgotten."""
    table.abilities_in_play -= {card}
    for law in table.designs[card].laws:
        _lift(table, law, lambda entry: entry.scope.this == card)
    if card in table.counters or card in table.stats or card in table.notes:
        table.counters = {key: held for key, held in table.counters.items() if key != card}
        table.stats = {key: held for key, held in table.stats.items() if key != card}
        table.notes = {key: held for key, held in table.notes.items() if key != card}
    if card in table.states:
        table.states = {key: held for key, held in table.states.items() if key != card}
    if table.hosts:
        table.hosts = {c: NO_HOST if h == card else h for c, h in table.hosts.items() if c != card}
    if table.watches_met:
        table.watches_met = frozenset(met for met in table.watches_met if met[0] != card)
    if table.timed:
        revise(table, lambda _, timed: _without(timed, card))


def _without(timed: Timed, card: int) -> Timed | None:
    law, scope = timed.law, timed.scope
    if law and scope.this == card and timed.tied:
        return None
    if law and isinstance(law.rule, fx.Trigger) and not law.bearers:
        # A delayed step may well mean a card that has left: "return it at the end of the turn".
        return timed
    if law and scope.this == card and law.is_about_this:
        return None
    loans = tuple(loan for loan in timed.loans if loan[0] != card)
    slots = {
        key: tuple(c for c in held if c != card) if holds_cards(key) else held
        for key, held in scope.slots.items()
    }
    if loans == timed.loans and slots == scope.slots:
        return timed
    adjusted = getattr(getattr(law and law.rule, "gauge", None), "cards", None)
    if isinstance(adjusted, fx.CardRef) and not slots.get(slot(adjusted.label, adjusted.part)):
        return None  # Every card that it changed has gone.
    return changed(timed, loans=loans, scope=changed(scope, slots=slots))


def lose_track(table: Table, cards: Sequence[int]) -> None:
    """Cards are changing places, so another card's delayed step will not find them."""

    def noting(_: Table, timed: Timed) -> Timed:
        scope = timed.scope
        is_delayed = timed.law and isinstance(timed.law.rule, fx.Trigger)
        if not is_delayed or scope.source == table.scope.source:
            return timed
        known = {scope.this, *cards_in(scope.slots)}.difference(scope.slots.get(_STRAYED, ()))
        if not (lost := tuple(card for card in cards if card in known)):
            return timed
        slots = {**scope.slots, _STRAYED: scope.slots.get(_STRAYED, ()) + lost}
        return changed(timed, scope=changed(scope, slots=slots))

    revise(table, noting)


def _lift(table: Table, law: Law, is_it: Callable[[InForce], bool]) -> None:
    in_force = dict(table.in_force)
    for topic in law.topics:
        entries = in_force.pop(topic, ())
        if kept := tuple(entry for entry in entries if not (entry.law is law and is_it(entry))):
            in_force[topic] = kept
    table.in_force = in_force


def start_timer(table: Table, timed: Timed) -> None:
    table.timed += (timed,)
    _enforce_timed(table, timed)


def _enforce_timed(table: Table, timed: Timed) -> None:
    is_last = timed.until is fx.Until.DURING_LAST_TURN
    is_during = is_last or timed.until is fx.Until.DURING_TURNS
    is_waiting = (is_during and not timed.begun) or (is_last and timed.turns > 1)
    if timed.law and not is_waiting:
        entry = InForce(timed.law, timed.scope, timed.serial, timed.once)
        in_force = {**table.in_force}
        for topic in timed.law.topics:
            in_force[topic] = (*in_force.get(topic, ()), entry)
        table.in_force = in_force


def revise(table: Table, change: Callable[[Table, Timed], Timed | None]) -> list[Timed]:
    """Replace each timer by `change` of it, and return those that this ended."""
    kept, ended = [], []
    for old in table.timed:
        new = change(table, old)
        if new is not old and old.law:
            _lift(table, old.law, lambda entry, serial=old.serial: entry.serial == serial)  # type: ignore[misc]
        if new is None:
            ended.append(old)
            continue
        kept.append(new)
        if new is not old:
            _enforce_timed(table, new)
    table.timed = tuple(kept)
    return ended


def spend(table: Table, entry: InForce, size: int = 1) -> None:
    card, rule = entry.scope.this, entry.law.wear
    if rule and card is not None and table.in_play(card):
        stats, key = table.stats.get(card, {}), wear_key(table, card, rule)
        table.stats = {**table.stats, card: {**stats, key: stats.get(key, 0) + size}}
    elif entry.once:
        revise(table, lambda _, timed: None if timed.serial == entry.serial else timed)


def while_in_play(table: Table, timed: Timed) -> Timed | None:
    this = timed.scope.this
    is_over = timed.until is fx.Until.THIS_LEAVES and (this is None or not table.in_play(this))
    return None if is_over or timed.whose in table.out else timed


def at_attack_end(table: Table, timed: Timed) -> Timed | None:
    return None if timed.until is fx.Until.ATTACK_ENDS else timed


def at_turn_start(table: Table, timed: Timed) -> Timed | None:
    if timed.whose != table.active:
        return timed
    if timed.until is fx.Until.NEXT_TURN_STARTS and timed.turns == 1:
        return None
    return changed(timed, begun=True)


def at_turn_end(table: Table, timed: Timed) -> Timed | None:
    is_over = timed.until in (fx.Until.TURN_ENDS, fx.Until.ATTACK_ENDS)
    if is_over or (timed.begun and timed.turns == 1):
        return None
    return changed(timed, begun=False, turns=timed.turns - 1) if timed.begun else timed

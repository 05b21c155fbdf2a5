"""Keeps the index of the rules in force, and lets lasting ones run out."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.interpreter import queries
from magicnumbers.interpreter.library import Clause, clause_of
from magicnumbers.interpreter.scope import InForce, Scope, Timed
from magicnumbers.interpreter.table import Table


def enforce_thing(table: Table, card: int, controller: int) -> None:
    """Put a Thing's rules in force for its controller. They keep their age if it had another."""
    design = table.designs[card]
    if design.usable:
        table.abilities_in_play |= {card}
    if not design.clauses:
        return
    scope = Scope(controller, controller, card, card)
    in_force = {**table.in_force}
    for topic, rule, conditions in design.clauses:
        entry, entries = InForce(rule, conditions, scope), in_force.get(topic, ())
        for at, old in enumerate(entries):
            if old.rule is rule and old.scope.this == card:
                in_force[topic] = (*entries[:at], entry, *entries[at + 1 :])
                break
        else:
            in_force[topic] = (*entries, entry)
    table.in_force = in_force


def lift_thing(table: Table, card: int) -> None:
    """A Thing has left play: its rules end, and lasting rules forget it."""
    table.abilities_in_play -= {card}
    for clause in table.designs[card].clauses:
        _lift(table, clause, lambda scope: scope.this == card)
    if table.watches_met:
        table.watches_met = frozenset(met for met in table.watches_met if met[0] != card)
    if table.timed:
        revise(table, lambda _, timed: _without(timed, card))


def _without(timed: Timed, card: int) -> Timed | None:
    loans = tuple(loan for loan in timed.loans if loan[0] != card)
    if isinstance(timed.rule, fx.Trigger):
        # A delayed step may well mean a card that has left: "return it at the end of the turn".
        return timed
    if timed.rule is not None and timed.scope.this == card and fx.contains(timed.rule, fx.This):
        return None
    slots = {key: tuple(c for c in held if c != card) for key, held in timed.scope.cards.items()}
    if loans == timed.loans and slots == timed.scope.cards:
        return timed
    return replace(timed, loans=loans, scope=replace(timed.scope, cards=slots))


def _lift(table: Table, clause: Clause, is_its: Callable[[Scope], bool]) -> None:
    in_force = dict(table.in_force)
    entries = in_force.pop(clause.topic, ())
    if kept := tuple(e for e in entries if not (e.rule is clause.rule and is_its(e.scope))):
        in_force[clause.topic] = kept
    table.in_force = in_force


def start_timer(
    table: Table,
    duration: fx.Duration,
    rule: fx.Rule | None = None,
    *,
    once: bool = False,
    loans: tuple[tuple[int, int], ...] = (),
) -> None:
    """Make a rule or a loan last, as the current scope reads it."""
    scope = replace(table.scope, is_action=False, play=table.next_serial())
    whose = queries.players(table, scope, duration.whose) if duration.whose else (None,)
    for player in whose:
        spent_by = table.next_serial() if once else 0
        theirs = scope if player is None else scope.acting(player)
        timed = Timed(rule, theirs, duration.kind, player, duration.turns, False, spent_by, loans)
        table.timed += (timed,)
        _enforce_timed(table, timed)


def _enforce_timed(table: Table, timed: Timed) -> None:
    if timed.rule is not None and (timed.until != "during turns" or timed.begun):
        topic, rule, conditions = clause_of(timed.rule)
        entry = InForce(rule, conditions, timed.scope, timed.once)
        table.in_force = {**table.in_force, topic: (*table.in_force.get(topic, ()), entry)}


def revise(table: Table, change: Callable[[Table, Timed], Timed | None]) -> list[Timed]:
    """Replace each timer by `change` of it, and return those that this ended."""
    kept, ended = [], []
    for old in table.timed:
        new = change(table, old)
        if new is not old and old.rule is not None:
            _lift(table, clause_of(old.rule), old.scope.__eq__)
        if new is None:
            ended.append(old)
            continue
        kept.append(new)
        if new is not old:
            _enforce_timed(table, new)
    table.timed = tuple(kept)
    return ended


def spend(table: Table, entry: InForce[Any]) -> None:
    if entry.once:
        revise(table, lambda _, timed: None if timed.once == entry.once else timed)


def at_turn_start(table: Table, timed: Timed) -> Timed | None:
    if timed.whose != table.active:
        return timed
    if timed.until == "until turn starts" and timed.turns == 1:
        return None
    return replace(timed, begun=True)


def at_turn_end(table: Table, timed: Timed) -> Timed | None:
    if timed.until == "this turn" or (timed.begun and timed.turns == 1):
        return None
    return replace(timed, begun=False, turns=timed.turns - 1) if timed.begun else timed

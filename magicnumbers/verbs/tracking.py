"""What a reference to a card finds, once that card or its host may have moved."""

from functools import partial
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.core.scope import WAS_ATTACHED, WAS_UNDER
from magicnumbers.effects.schema import UNDER
from magicnumbers.verbs.entry import VERBS


def hosts_chosen(program: fx.Program) -> list[int]:
    return [
        node.other.label
        for ability in program.abilities
        if isinstance(ability, fx.OnPlay)
        for node in fx.steps_of(ability.effect)
        if isinstance(node, fx.Do) and (node.verb, node.cards) == ("attach", fx.THIS)
        if isinstance(node.other, fx.LabelledCards)
    ]


def on_its_host(node: Any, chosen: fx.CardRef) -> Any:
    """Standing rules follow an attachment that is moved. A step may run once its host has gone."""
    if isinstance(node, fx.Effect):
        return node
    if node == chosen:
        return fx.Host(fx.THIS)
    return fx.with_children(node, partial(on_its_host, chosen=chosen))


def as_it_left(leaving: fx.Happening, node: fx.Node) -> fx.Node:
    """The cards on a host that has just left play are those that it had."""
    hosts = {fx.CardRef(leaving.label), *([fx.THIS] if leaving.cards == fx.THIS else [])}
    if not isinstance(node, fx.AllCards) or not isinstance(node.among, fx.Place):
        return node
    others = tuple(t for t in node.tests if not (isinstance(t, fx.AttachedTo) and t.cards in hosts))
    carried = fx.CardRef(WAS_UNDER if node.among.zone == UNDER else WAS_ATTACHED)
    return node if others == node.tests else fx.changed(node, among=carried, tests=others)


def moves_cards(do: fx.Do) -> bool:
    return do.verb in ("play", "exchange") or bool(VERBS[do.verb].destination(do))


def is_noted(cards: fx.Cards) -> bool:
    return isinstance(cards, fx.CardRef) or isinstance(getattr(cards, "among", None), fx.CardRef)


def told_of(ability: fx.Ability, own: set[int]) -> set[fx.Cards]:
    """The cards that a trigger or a response moves without choosing them, or asking after them.

    `own` are the labels that its effect defines.
    """
    if not isinstance(ability, fx.Trigger | fx.Response):
        return set()
    nodes = list(fx.walk(ability.effect))
    tests = [node.condition for node in nodes if isinstance(node, fx.If)]
    asked = {node for test in tests if fx.contains(test, fx.Place) for node in fx.walk(test)}
    moved = {node.cards for node in nodes if isinstance(node, fx.Do) and moves_cards(node)}
    return {
        cards
        for cards in moved - asked
        if isinstance(cards, fx.This) or (isinstance(cards, fx.CardRef) and cards.label not in own)
    }

"""A deck's cards, sorted once into the shapes that the interpreter looks up."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.interpreter.topics import Topic, topic_of

#: Events that a card notices about itself even when it is not in play.
_OWN_EVENTS = ("play", "draw", "discard", "opening", "cancel")


class Clause(NamedTuple):
    """A standing rule, with the conditions that were wrapped round it."""

    topic: Topic[Any]
    rule: fx.Rule
    conditions: tuple[fx.Condition, ...]


def clause_of(rule: fx.Rule) -> Clause:
    conditions = []
    while isinstance(rule, fx.While):
        conditions.append(rule.condition)
        rule = rule.rule
    return Clause(topic_of(rule), rule, tuple(conditions))


def is_payment(step: fx.Effect) -> bool:
    """Whether a step is a cost, so that an effect which opens with it must be able to pay."""
    match step:
        case fx.Pay() | fx.Change(how="pay") | fx.Transfer(paying=True, giver=fx.Actor()):
            return True
    return False


class Design:
    """What all copies of one card share."""

    def __init__(
        self, title: str, is_thing: bool, subtypes: Iterable[str], value: int, program: fx.Program
    ) -> None:
        self.title = title
        self.is_thing = is_thing
        self.value = value
        self.program = program
        self.names = frozenset(map(name_key, (title, *subtypes))) - {"thing", "action"} | {
            "thing" if is_thing else "action"
        }
        abilities = program.abilities
        self.on_play = fx.in_sequence(*(a.effect for a in abilities if isinstance(a, fx.OnPlay)))
        self.cost = fx.in_sequence(*(a.cost for a in abilities if isinstance(a, fx.PlayCost)))
        self.conditions = [a.condition for a in abilities if isinstance(a, fx.PlayOnlyIf)]
        self.into = next((a.players for a in abilities if isinstance(a, fx.PlayInto)), None)
        self.usable = [a for a in abilities if isinstance(a, fx.Usable)]
        self.responses = [a for a in abilities if isinstance(a, fx.Response)]
        self.only_responds = self.on_play == fx.NOTHING and not is_thing and bool(self.responses)
        self.is_free = False
        self.own_triggers: dict[str, list[fx.Trigger]] = {}
        self.clauses: list[Clause] = []
        for rule in (a for a in abilities if isinstance(a, fx.Rule)):
            self._file(rule)
        self.facts = list(dict.fromkeys(n for n in fx.walk(program) if isinstance(n, fx.Fact)))
        #: Whether anything happens as it arrives.
        self.acts_on_arrival = is_thing and (self.on_play != fx.NOTHING or bool(self.facts))
        opening = fx.steps_of(self.on_play)[:1]
        self.is_costly = self.cost != fx.NOTHING or any(map(is_payment, opening))

    def _file(self, rule: fx.Rule) -> None:
        match rule:
            case fx.Trigger(fx.Happening(kind, cards=fx.This())) if kind in _OWN_EVENTS:
                self.own_triggers.setdefault(kind, []).append(rule)
            case fx.FreePlay(cards=fx.This()):
                self.is_free = True
            case _:
                self.clauses.append(clause_of(rule))

    def __repr__(self) -> str:
        return f"<{self.title}>"


def _needs_an_action(cards: fx.CardRef | None) -> bool:
    return isinstance(cards, fx.AllCards) and fx.Named("action", "Action") in cards.tests


class Library:
    """The design of every card in a game, by card number, with indexes over them."""

    def __init__(self, designs: Iterable[Design]) -> None:
        self.designs = tuple(designs)
        #: The cards that could answer an event, by its kind and whether it only "would" happen.
        self.responders: dict[tuple[str, bool], set[int]] = {}
        for card, design in enumerate(self.designs):
            for response in design.responses:
                key = (response.happening.kind, response.would)
                self.responders.setdefault(key, set()).add(card)
        copies = Counter(self.designs)
        distinct = list(copies)
        #: The cards of which there are several copies.
        self.twins = {card for card, design in enumerate(self.designs) if copies[design] > 1}
        nodes = [node for design in distinct for node in fx.walk(design.program)]
        #: The kinds of event that some card asks about afterwards.
        self.remembered = {n.happening.kind for n in nodes if isinstance(n, fx.Happened)}
        if any(isinstance(node, fx.LastPlayed) for node in nodes):
            self.remembered.add("play")
        #: The kinds of event that can be answered afterwards. Others are answered as they happen.
        self.answered = {kind for kind, would in self.responders if not would} - {"play", "target"}
        self.always_awaited = self.remembered | self.answered
        #: The cards that could answer a Thing being played, and not only Actions.
        self.answer_things = {
            card
            for card, design in enumerate(self.designs)
            for response in design.responses
            if response.happening.kind == "play" and not _needs_an_action(response.happening.cards)
        }
        self.answer_actions = self.responders.get(("play", False), set())
        #: Whether any card does something from an opening hand.
        self.has_openers = any(isinstance(n, fx.Happening) and n.kind == "opening" for n in nodes)
        #: The numbers in the rules that some card changes.
        self.adjusted = {node.setting for node in nodes if isinstance(node, fx.Adjust)}
        self.facts = sorted({fact.key for design in distinct for fact in design.facts})
        #: The cards with a reason of their own that could stop them being played on a turn.
        self.particular = {
            card
            for card, design in enumerate(self.designs)
            if design.only_responds or design.conditions or design.is_costly
        }
        self.things = {card for card, design in enumerate(self.designs) if design.is_thing}
        self.actions = set(range(len(self.designs))) - self.things
        self.free = {card for card, design in enumerate(self.designs) if design.is_free}

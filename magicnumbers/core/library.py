"""A deck's cards, sorted once into the shapes that the core looks up."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.core.generator import Script
from magicnumbers.core.laws import BAN, PRICE, TRIGGER, Law, topics_of
from magicnumbers.effects.lowered import Call, Query
from magicnumbers.effects.schema import ACTION, PLAIN, THING, Schema

#: Events that a card notices about itself even when it is not in play.
OWN_EVENTS = frozenset({"play", "draw", "discard", "open with", "cancel"})
TITLE_WORDS, TITLE_LETTERS = "title words", "title letters"
#: The kind of a special rule, which the core treats as a card that is never anywhere.
RULE = "rule"


@dataclass(frozen=True)
class Print:
    """What is on a card's face, apart from what its text means."""

    title: str
    kind: str
    subtypes: tuple[str, ...] = ()
    value: int = 0
    #: Its text, the name of its colour, and its creator.
    fields: Mapping[fx.Field, str] = field(default_factory=dict)
    #: The points and counters that its text speaks of.
    stocks: tuple[str, ...] = ()
    stats: Mapping[str, int] = field(default_factory=dict)


class Design:
    """What all copies of one card share."""

    def __init__(self, face: Print, lowered: fx.Program, schema: Schema = PLAIN) -> None:
        self.face, self.program = face, lowered
        self.title, self.kind, self.value = face.title, face.kind, face.value
        self.stays = face.kind == schema.staying_kind
        #: The kind that its effect counts as playing. That of a card which stays counts as none.
        self.counts_as = "" if self.stays else face.kind
        self.names = frozenset(map(name_key, (face.title, *face.subtypes, face.kind)))
        self.subtypes = self.names - {name_key(face.title), face.kind, fx.ANY_TOKEN.key}
        self.schema, self.is_token = schema, False
        #: The stats that it gives as dice.
        self.dice = {a.name: a.dice for a in lowered.abilities if isinstance(a, fx.Has) and a.dice}
        self.stats: Mapping[str, int] = face.stats
        #: The stat that damage to it counts against, and the same again if damage reduces it.
        self.wounded_in = self.reduced_in = ""
        if schema.is_special:
            self._apply(schema)
        title = name_key(face.title)
        self.printed = {key: name_key(words) for key, words in face.fields.items()}
        self.printed |= {fx.Field.TITLE: title, fx.Field.INITIAL: re.sub(r"^\W+", "", title)}
        self.printed_stats = {
            TITLE_WORDS: len(title.split()),
            TITLE_LETTERS: sum(map(str.isalpha, title)),
        }
        laws = Script(lowered, schema).laws

        def of(kind: type) -> list[Law]:
            return [law for law in laws if isinstance(law.rule, kind) and not law.bearers]

        self.on_play = next((law.effect for law in of(fx.OnPlay)), None)
        self.acts_only_if_played = any(law.rule.if_played for law in of(fx.OnPlay))
        self.cost = next((law.effect for law in of(fx.PlayCost)), None)
        self.into = next(iter(of(fx.PlayInto)), None)
        self.conditions, self.usable = of(fx.PlayOnlyIf), of(fx.Usable)
        self.responses = of(fx.Response)
        self.points: int = sum(law.rule.points for law in of(fx.Worth))
        self.only_responds = not self.on_play and not self.stays and bool(self.responses)
        self.is_costly = bool(self.cost or (self.on_play and self.on_play.check))
        self.facts = list(dict.fromkeys(_facts_in(lowered)))
        self.is_free = False
        self._heeds_its_choices: bool | None = None
        #: Its rules about itself that hold wherever it is, by topic.
        self.own: dict[str, list[Law]] = {}
        self.laws: list[Law] = []
        for law in laws:
            self._file(law)

    def _apply(self, schema: Schema) -> None:
        self.is_token = fx.ANY_TOKEN.key in map(name_key, self.face.subtypes)
        said = {has.name: has.number for has in self.program.abilities if isinstance(has, fx.Has)}
        self.stats = {**self.stats, **said}
        wounds = (w for w in schema.all(fx.Wounds) if w.type and self.is_a(w.type))
        if wound := next((w for w in wounds if w.name in self.stats), None):
            self.wounded_in, self.reduced_in = wound.name, wound.name * wound.reduces
        if any(self.is_a(rule.type) for rule in schema.all(fx.NotAThing)):
            self.names -= {schema.staying_kind}

    @property
    def heeds_its_choices(self) -> bool:
        """Whether its text asks what a chosen card was, or whose."""
        # A cached_property would give some designs a dict, and slow every look at any of them.
        if self._heeds_its_choices is None:
            self._heeds_its_choices = any(
                node.part is fx.Part.HOLDER
                if isinstance(node, fx.PlayerRef)
                else not isinstance(node, Call | Query | fx.Count)
                and any(isinstance(part, fx.CardRef) for part in fx.parts(node).values())
                for node in fx.walk(self.program)
            )
        return self._heeds_its_choices

    def is_a(self, kind: fx.IsA) -> bool:
        return kind == fx.ANY_CARD or kind.key in self.names

    def _file(self, law: Law) -> None:
        match law.rule:
            case _ if law.bearers:
                self.laws.append(law)
            case fx.Trigger(fx.Happening(verbs, cards=fx.This())) | fx.Ban(
                fx.Happening(verbs, cards=fx.This())
            ) if OWN_EVENTS.issuperset(verbs):
                self._keep_everywhere(law)
            case fx.Trigger(fx.Happening(verbs, cards=fx.CardGroup(members))) if (
                fx.THIS in members and OWN_EVENTS.issuperset(verbs)
            ):
                self.laws.append(law)
                self._keep_everywhere(law)
            case fx.Price(cards=fx.This()):
                self.own.setdefault(PRICE, []).append(law)
            case fx.FreePlay(cards=fx.This()) if not law.when:
                self.is_free = True
            case fx.Rule():
                self.laws.append(law)

    def _keep_everywhere(self, law: Law) -> None:
        for topic in law.topics:
            self.own.setdefault(topic, []).append(law)

    def __repr__(self) -> str:
        return f"<{self.title}>"


def _facts_in(program: fx.Program) -> Iterable[fx.Fact]:
    return (fx.changed(n, player=fx.YOU) for n in fx.walk(program) if isinstance(n, fx.Fact))


class Nameable(NamedTuple):
    """Something that a player can name: a title, a subtype, a kind or a letter."""

    sort: str
    words: str

    @property
    def key(self) -> str:
        return name_key(self.words)

    @property
    def is_letter(self) -> bool:
        return self.sort == "letter"


class Library:
    """The design of every card in a game, by card number, with indexes over them."""

    def __init__(self, designs: Iterable[Design]) -> None:
        self.designs = tuple(designs)
        copies = Counter(self.designs)
        nodes = [node for design in copies for node in fx.walk(design.program)]
        cards = list(enumerate(self.designs))
        self.values = [design.value for design in self.designs]
        #: The schema of the special rules, if there are any.
        self.special = next((d.schema for d in copies if d.schema.is_special), None)
        self.rules = [card for card, design in cards if design.kind == RULE]
        self.tokens = [card for card, design in cards if design.is_token]
        self.dealt = [card for card, d in cards if d.kind != RULE and not d.is_token]
        self.usable_rules = [card for card in self.rules if self.designs[card].usable]
        self.states = {node.state for node in nodes if isinstance(node, fx.InState)}
        #: The cards of which there are several copies.
        self.twins = {card for card, design in cards if copies[design] > 1}
        #: The cards that could answer a verb, by it and by whether it only "would" be done.
        self.responders: dict[tuple[str, bool], set[int]] = {}
        #: The cards that could answer the playing of a card of each kind.
        self.answering: dict[str, set[int]] = {design.kind: set() for design in copies}
        self.things = {card for card, design in cards if design.kind == THING}
        self.actions = {card for card, design in cards if design.kind == ACTION}
        for card, design in cards:
            for law in design.responses:
                self._file_response(card, law.rule)
        #: The verbs that any card speaks of. No event is built for the others.
        self.awaited = {verb for n in nodes if isinstance(n, fx.Happening) for verb in n.verbs}
        #: Those that some card asks about afterwards.
        self.remembered = {v for n in nodes if isinstance(n, fx.Times) for v in n.happening.verbs}
        if any(isinstance(node, fx.LastPlayed) for node in nodes):
            self.remembered.add("play")
        self.awaited |= self.remembered
        #: The topics of all bans but those on playing, and whether any is a card's about itself.
        self.bans = {t for n in nodes if isinstance(n, fx.Ban) for t in topics_of(n)} - {
            BAN["play"]
        }
        self.has_own_bans = any(not self.bans.isdisjoint(design.own) for design in copies)
        #: Those that can be answered afterwards. The others are answered as they happen.
        self.answered = {verb for verb, would in self.responders if not would} - {"play", "target"}
        self.always_awaited = self.remembered | self.answered
        #: The settings and stats that any card reads or changes.
        self.gauges = {n.name for n in nodes if isinstance(n, fx.Setting | fx.Stat)}
        self.facts = sorted({fact.key for design in copies for fact in design.facts})
        #: The cards with a reason of their own that could stop them being played on a turn.
        self.particular = {card for card, d in cards if d.conditions or d.is_costly}
        self.only_responding = {card for card, design in cards if design.only_responds}
        #: What a turn allows, by whether a Thing may still be played and whether an Action may.
        self.allowed = {
            (True, True): set(range(len(cards))) - self.only_responding,
            (True, False): self.things,
            (False, True): self.actions - self.only_responding,
            (False, False): set(),
        }
        #: Whether any ability is for someone other than its controller to use.
        self.shares_abilities = any(isinstance(n, fx.Usable) and n.users != fx.YOU for n in nodes)
        #: The cards that do something in an opening hand.
        self.openers = {card for card, design in cards if TRIGGER["open with"] in design.own}
        self.free = {card for card, design in cards if design.is_free}

    def _file_response(self, card: int, response: fx.Response) -> None:
        pattern = response.happening
        for verb in pattern.verbs:
            self.responders.setdefault((verb, response.would), set()).add(card)
        if "play" in pattern.verbs:
            tests = pattern.cards.tests if isinstance(pattern.cards, fx.AllCards) else ()
            for kind in [k for k in self.answering if fx.IsA(k) in tests] or self.answering:
                self.answering[kind].add(card)

    @cached_property
    def nameable(self) -> list[Nameable]:
        """In an order that a card added later does not disturb."""
        found = [Nameable("letter", letter.upper()) for letter in ascii_lowercase]
        for face in (design.face for design in dict.fromkeys(self.designs) if design.kind != RULE):
            found += [Nameable("title", face.title), Nameable("kind", face.kind.capitalize())]
            found += [Nameable("subtype", subtype) for subtype in face.subtypes]
        return list(dict.fromkeys(found))

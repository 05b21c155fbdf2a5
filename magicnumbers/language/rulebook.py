"""A deck's special rules, read together: they may come in any order, and use each other's words."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.base.problems import Problem
from magicnumbers.deck import Deck, SpecialRule
from magicnumbers.effects.schema import THING, Schema
from magicnumbers.language.cache import Cache
from magicnumbers.language.card_faults import rule_lacking
from magicnumbers.language.consistency import faults_of_rules
from magicnumbers.language.evidence import evidence_in, with_them_declared
from magicnumbers.language.glossary import glossary_of, schema_of
from magicnumbers.language.names import Name, Names, Sort, names_in, names_of_rules
from magicnumbers.language.reading import Reading
from magicnumbers.language.source import Source


@dataclass(frozen=True)
class CheckedRule:
    rule: SpecialRule
    status: Literal["compiled", "failed"]
    explanation: str
    problems: tuple[Problem, ...]
    program: fx.Program
    canonical: str = ""

    def to_json(self) -> dict[str, object]:
        said = {"text": self.rule.text, "status": self.status, "explanation": self.explanation}
        return {**said, "canonical": self.canonical}


def with_rules(deck: Deck, programs: Sequence[fx.Program]) -> Deck:
    """The deck with the glossary of some rules that have been compiled already."""
    if not deck.special_rules:
        return deck
    return deck.with_glossary(glossary_of(schema_of(deck, programs), programs))


class Rulebook:
    """With no special rules, it holds just the deck's names and its game's schema."""

    def __init__(self, deck: Deck, cache: Cache, read: Callable[[Source], Reading]) -> None:
        #: All that the rules declare, even those that are then refused.
        self.schema: Schema = schema_of(
            deck, [_vocabulary(deck, cache)] if deck.special_rules else []
        )
        self.deck = deck.with_glossary(glossary_of(self.schema, ())) if deck.special_rules else deck
        self._names, self._own_names = names_in(self.deck), names_of_rules(self.schema)
        readings = [read(self.source_of(rule)) for rule in deck.special_rules]
        programs = with_them_declared(
            self.schema.declared, [reading.program or fx.Program() for reading in readings]
        )
        #: Every node of every rule.
        self.nodes = list(fx.walk(tuple(programs)))
        #: The schema that games are played with.
        self.played = schema_of(deck, programs)
        if deck.special_rules:
            self.deck = deck.with_glossary(glossary_of(self.schema, programs))
        self.rules = self._checked(readings, programs)

    def names_near(self, text: str) -> tuple[Name, ...]:
        meanings = (name.kind for name in self._own_names if name.sort is Sort.SYNONYM)
        return (*self._own_names, *self._names.near(" ".join((text, *meanings))))

    def source_of(self, rule: SpecialRule) -> Source:
        return Source(rule.text, "", THING, self.schema, self.names_near(rule.text), is_rule=True)

    def _checked(
        self, readings: list[Reading], programs: list[fx.Program]
    ) -> tuple[CheckedRule, ...]:
        faults = list(faults_of_rules(self.deck, self.schema, programs))
        are_all_read = all(reading.program for reading in readings)
        checked = []
        for at, (rule, reading) in enumerate(zip(self.deck.special_rules, readings, strict=True)):
            severity: Literal["error", "warning"] = "warning" if reading.program else "error"
            problems = [
                Problem(rule.place(f.start, f.end), f.message, f.advice, severity, f.fixes)
                for f in reading.findings
            ]
            problems += [
                Problem(rule.place(), f.message, f.advice, "error" if f.is_error else "warning")
                for f in faults
                if f.at == at
            ]
            lack, advice = rule_lacking(self.deck, self.nodes, programs[at])
            problems += [Problem(rule.place(), lack, advice)] * bool(lack and are_all_read)
            named = tuple(
                replace(p, message=f"Rule {at + 1}: {p.message}") for p in dict.fromkeys(problems)
            )
            if any(problem.severity == "error" for problem in named):
                checked.append(CheckedRule(rule, "failed", "", named, fx.Program()))
            else:
                said = reading.explanation, named, programs[at], reading.canonical
                checked.append(CheckedRule(rule, "compiled", *said))
        return tuple(checked)


def _vocabulary(deck: Deck, cache: Cache) -> fx.Program:
    texts = [rule.text for rule in deck.special_rules]
    types = {kind for card in deck.cards for kind in card.written_types} - {"Thing", "Action"}
    titled = Names(
        [Name(Sort.TITLE, card.title) for card in deck.cards if card.title.strip(" .?!")]
    )
    names = (
        *(Name(Sort.SUBTYPE, kind) for kind in sorted(types)),
        *titled.near(" ".join(texts)),
        *(Name(Sort.COUNTER, counter) for counter in deck.counters),
    )
    names = tuple(name for name in names if name.words)
    evidence = evidence_in(deck)
    key = json.dumps([texts, deck.game, [name.typed for name in names], evidence])
    if (reading := cache.get(key)) is None:
        # The grammar takes a moment to load, which an unchanged deck never pays.
        from magicnumbers.language.rule_words import vocabulary

        among = Source("", "", THING, schema_of(deck, ()), names, is_rule=True)
        cache.put(key, reading := Reading(fx.Program(vocabulary(texts, among, evidence))))
    return reading.program or fx.Program()

"""Checks a whole deck: every card's value and text, and how the cards sit together."""

import json
import re
from dataclasses import dataclass, field, replace
from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.base.garbage import uncollected
from magicnumbers.base.problems import Problem, has_errors, in_order
from magicnumbers.base.text import name_key
from magicnumbers.deck import ACTION, MAGIC_NUMBERS, PINKS, THING, Card, Deck
from magicnumbers.deck.fields import MAX_TEXT_LENGTH
from magicnumbers.deck.titles import MAX_VALUE, read_title
from magicnumbers.deck.type_slips import type_slip
from magicnumbers.effects.schema import PLAIN, Schema
from magicnumbers.language.cache import Cache
from magicnumbers.language.card_faults import rule_lacking, stat_problems
from magicnumbers.language.idle_cards import why_idle, wrong_noun
from magicnumbers.language.reading import Reading
from magicnumbers.language.rulebook import CheckedRule, Rulebook
from magicnumbers.language.source import Source

_BREAK = re.compile(r"[.;\n]|,(?!\d{3}\b)")

Status = Literal["compiled", "plain", "manual", "failed"]

#: Rewrites take a few compiles each, so a deck of thousands of bad cards gets them for the first.
_CARDS_WITH_REWRITES = 100


@dataclass(frozen=True)
class CheckedCard:
    card: Card
    value: int | None
    status: Status
    #: What it will do, a step a line. Deeper steps are indented.
    explanation: str
    problems: tuple[Problem, ...]
    program: fx.Program
    #: Its meaning, as a card text that compiles to the same program.
    canonical: str = ""
    #: That of the special rules which it is played under.
    schema: Schema = field(default=PLAIN, compare=False, repr=False)

    def to_json(self) -> dict[str, object]:
        card = self.card
        return {
            "title": card.title,
            "type": card.type,
            "value": self.value,
            "copies": card.copies,
            "draft": card.draft,
            "status": self.status,
            "explanation": self.explanation,
            "canonical": self.canonical,
        }


@dataclass(frozen=True)
class CheckedDeck:
    deck: Deck
    cards: tuple[CheckedCard, ...]
    #: Those of the file and of every card, in the order of the file.
    problems: tuple[Problem, ...]
    rules: tuple[CheckedRule, ...] = ()

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)

    def to_json(self) -> dict[str, object]:
        return {
            "special_rules": [rule.to_json() for rule in self.rules],
            "cards": [card.to_json() for card in self.cards],
            "problems": [problem.to_json() for problem in self.problems],
        }


@uncollected()
def check_deck(deck: Deck, *, rewrites: bool = True) -> CheckedDeck:
    checker = Checker(deck, rewrites=rewrites)
    cards = tuple(checker.check(card) for card in deck.cards)
    checker.cache.save()
    problems = (
        *deck.problems,
        *checker.rule_problems,
        *_title_clashes(deck),
        *(p for card in cards for p in card.problems),
    )
    return CheckedDeck(checker.deck, cards, in_order(problems), checker.rulebook.rules)


def with_glossary(deck: Deck, cache: Cache | None = None) -> Deck:
    """The deck with what its special rules make of each card, whether or not they all compile."""
    if not deck.special_rules:
        return deck
    checker = Checker(deck, rewrites=False, cache=cache)
    checker.cache.save(is_whole=False)
    return checker.deck


class Checker:
    """Checks cards one at a time, among the names of one deck."""

    def __init__(self, deck: Deck, *, rewrites: bool = True, cache: Cache | None = None) -> None:
        self.cache, self._game = cache or Cache(deck.path), deck.game
        self._rewrites_left = _CARDS_WITH_REWRITES if rewrites else 0
        self.rulebook = Rulebook(deck, self.cache, self._read)
        #: With its glossary.
        self.deck = self.rulebook.deck
        self.rule_problems = [p for rule in self.rulebook.rules for p in rule.problems]

    def source_of(self, card: Card) -> Source:
        text, kind, book = (
            card.rules_text,
            (self.deck.ruled(card).kind or "").lower(),
            self.rulebook,
        )
        return Source(text, card.title, kind, book.schema, book.names_near(text))

    def check(self, card: Card) -> CheckedCard:
        card = self.deck.ruled(card)
        checked = replace(self._with_its_text(card), schema=self.rulebook.played)
        if card.kind is None or checked.status == "failed" or self._game == PINKS:
            return checked
        if has_errors(self.rule_problems):
            return checked  # What the rules ask of it is not known yet.
        problems = list(stat_problems(self.deck, card, checked.program))
        rules = self.rulebook.nodes
        lack, advice = rule_lacking(self.deck, rules, checked.program)
        if not lack and checked.status == "compiled" and "this " in card.rules_text.lower():
            lack, advice = wrong_noun(self.deck, card, self.source_of(card).names)
        if self.deck.special_rules and not lack:
            lack, advice = next(why_idle(self.deck, card, rules, checked.program), ("", ""))
        if lack:
            problems.append(Problem(card.place(card.rules_key), f"{card.title}: {lack}", advice))
        if not problems:
            return checked
        problems = [replace(p, severity="warning") if card.draft else p for p in problems]
        problems = [*checked.problems, *problems]
        return CheckedCard(card, checked.value, "failed", "", tuple(problems), fx.Program())

    def stat_line(self, card: Card) -> tuple[fx.Has, ...]:
        """The stats that a text gives. One that does not compile may open with some that do."""
        if not (stats := self.deck.glossary.stats):
            return ()
        whole = self.check(replace(card, manual=False))
        said = list(whole.program.abilities)
        parts = () if whole.status == "compiled" else _BREAK.split(card.rules_text)
        for part in filter(str.strip, parts):
            found = self.check(Card("", ACTION, part, value=0)).program.abilities
            if not found or not all(isinstance(ability, fx.Has) for ability in found):
                break
            said += found
        return tuple(has for has in said if isinstance(has, fx.Has) and has.name in stats)

    def _with_its_text(self, card: Card) -> CheckedCard:
        value = self.deck.value_of(card)
        problems = _value_problems(self.deck, card, value)

        def checked(status: Status, explanation: str) -> CheckedCard:
            return CheckedCard(card, value, status, explanation, tuple(problems), fx.Program())

        if slip := type_slip(card):
            problems.append(slip if card.draft else slip.as_error())
        if card.kind is None or self.deck.game == PINKS:
            return checked(
                "plain", "" if self.deck.game == PINKS else "It is printed, but never dealt."
            )
        if not card.rules_text.strip():
            return checked("plain", "It has no rules text.")
        if len(card.rules_text) > MAX_TEXT_LENGTH:
            return checked("failed", "")
        reading = self._read(self.source_of(card), wants_help=not card.manual)
        if card.manual:
            if reading.program is not None and not reading.findings:
                fix = 'Remove "manual: true" to have it played automatically.'
                problems.append(
                    Problem(
                        card.place("manual"),
                        f"{card.title} is manual, but its text compiles",
                        fix,
                        "warning",
                    )
                )
            manual = checked("manual", "People apply its text; bots play it as a blank.")
            return replace(manual, program=fx.Program(self.stat_line(card)))
        failed = reading.program is None
        for message, start, end, advice, examples, fixes in reading.findings:
            severity: Literal["error", "warning"] = (
                "error" if failed and not card.draft else "warning"
            )
            named = f"{card.title}: {message}" if card.title else message
            place = card.place_in_text(start, end)
            problems.append(Problem(place, named, advice, severity, fixes, examples))
        if reading.program is None:
            return checked("failed", "")
        compiled = checked("compiled", reading.explanation)
        return replace(compiled, program=reading.program, canonical=reading.canonical)

    def _read(self, source: Source, *, wants_help: bool = True) -> Reading:
        helps = wants_help and self._rewrites_left > 0
        names = [[name.sort.value, name.typed, name.kind] for name in source.names]
        key = json.dumps([*source[:3], self._game, names, source.is_rule, source.schema.digest])
        reading = self.cache.get(key)
        if reading is None or (helps and reading.program is None and not reading.is_helpful):
            # The grammar takes a moment to load, which an unchanged deck never pays.
            from magicnumbers.language.diagnosis import read

            self.cache.put(key, reading := read(source, helps=helps))
        self._rewrites_left -= reading.program is None
        return reading if helps else reading.without_help()


def _value_problems(deck: Deck, card: Card, value: int | None) -> list[Problem]:
    if deck.game != MAGIC_NUMBERS or card.kind is None:
        return []
    if value is None:
        words = read_title(card.title).words
        cause = (
            f'"{words}" is no whole number from 0 to {MAX_VALUE:,}'
            if words
            else "its title has no number"
        )
        fix = 'Give the card a value, with a line such as "value: 3".'
        return [
            Problem(
                card.place(),
                f"{card.title or 'a blank card'}: {cause}",
                fix,
                "warning" if card.draft else "error",
            )
        ]
    target = deck.rules.target_score
    if card.kind == THING and target is not None and value >= target:
        message = (
            f"{card.title} is worth {value:,}, which alone reaches the target score of {target:,}"
        )
        return [
            Problem(
                card.place(),
                message,
                'Make it an Action, or give it a smaller "value:".',
                "warning",
            )
        ]
    return []


def _title_clashes(deck: Deck) -> list[Problem]:
    first: dict[str, Card] = {}
    problems = []
    for card in (card for card in deck.cards if card.title):
        twin = first.setdefault(name_key(card.title), card)
        if not twin.is_like(card):
            message = f'a different card on line {twin.place().line} is also called "{card.title}"'
            problems.append(
                Problem(card.place(), message, "Give one of them another title.", "warning")
            )
    return problems

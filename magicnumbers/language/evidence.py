"""What a deck's cards show of words that its rules only use. It is read without the grammar."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.deck import Deck
from magicnumbers.effects.schema import VALUE
from magicnumbers.language.names import words_of

_LONE_WORD = re.compile(r"(?m)(?:^|(?<=[.,] ))[A-Z][a-z]+(?=[.,]|$)")
ENDED = r"(?:no longer|stops? being)"
STATE = re.compile(rf"\b(?:becomes?|comes? into play|enters? play|{ENDED}) (\w+)")
ASKED = re.compile(r"(?<!become )(?<!becomes )(?<!play )(?<!longer )(?<!being )\b\w+")
_NAMING = ("name", "state", "words")


class Evidence(NamedTuple):
    """What the cards show of the words in the rules."""

    #: Those that stand alone in a card's text.
    labels: list[str]
    #: Those that a card gives a number under `stats`, each with that card's type.
    stats: list[tuple[str, str]]
    #: Those that a card's text says, other than as what a card becomes.
    asked: list[str]


def evidence_in(deck: Deck) -> Evidence:
    said = f" {' '.join(word for rule in deck.special_rules for word in words_of(rule.text))} "
    labels = {
        word.casefold() for card in deck.cards for word in _LONE_WORD.findall(card.rules_text)
    }
    stats = {
        (name_key(s), kind) for c in deck.cards for s in c.stats for kind in c.written_types[:1]
    }
    states = set(STATE.findall(said))
    texts = (card.rules_text.casefold() for card in deck.cards) if states else ()
    return Evidence(
        sorted(word for word in labels if f" {word} " in said),
        sorted((stat, kind) for stat, kind in stats if f" {stat} " in said and stat != VALUE),
        sorted(states.intersection(word for text in texts for word in ASKED.findall(text))),
    )


def with_them_declared(
    declared: Sequence[fx.Declaration], rules: list[fx.Program]
) -> list[fx.Program]:
    """The first rule that uses an implied word declares it, for the games that are played."""
    said = {word for rule in fx.walk(tuple(rules)) for word in _declared_by(rule)}
    unsaid = [rule for rule in declared if said.isdisjoint(_declared_by(rule))]
    done = []
    for program in rules:
        used = {getattr(node, part, "") for node in fx.walk(program) for part in _NAMING}
        new = [rule for rule in unsaid if not used.isdisjoint(_declared_by(rule))]
        unsaid = [rule for rule in unsaid if rule not in new]
        done.append(fx.Program((*new, *program.abilities)))
    return done


def _declared_by(rule: fx.Node) -> tuple[str, ...]:
    match rule:
        case fx.Keyword(word) | fx.CanBe(_, word):
            return (word,)
        case fx.HasStats(_, words) | fx.Corner(_, words):
            return words
    return ()

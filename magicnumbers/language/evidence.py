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
    #: Those that a card gives a number under `stats`.
    stats: list[str]
    #: Those that a card's text says, other than as what a card becomes.
    asked: list[str]


def evidence_in(deck: Deck) -> Evidence:
    said = f" {' '.join(word for rule in deck.special_rules for word in words_of(rule.text))} "
    labels = {
        word.casefold() for card in deck.cards for word in _LONE_WORD.findall(card.rules_text)
    }
    stats = {name_key(stat) for card in deck.cards for stat in card.stats} - {VALUE}
    asked = {word for card in deck.cards for word in ASKED.findall(card.rules_text.casefold())}
    found = (labels, stats, asked & {*STATE.findall(said)})
    return Evidence(*(sorted(w for w in words if f" {w} " in said) for words in found))


def with_them_declared(
    declared: Sequence[fx.Declaration], rules: list[fx.Program]
) -> list[fx.Program]:
    """The first rule that uses an implied word declares it, for the games that are played."""
    said = {word for rule in fx.walk(tuple(rules)) for word in _declared_by(rule)}
    unsaid = {word: rule for rule in declared for word in _declared_by(rule)}
    done = []
    for program in rules:
        used = (getattr(node, part, "") for node in fx.walk(program) for part in _NAMING)
        new = [unsaid.pop(word) for word in used if word in unsaid and word not in said]
        done.append(fx.Program((*dict.fromkeys(new), *program.abilities)))
    return done


def _declared_by(rule: fx.Node) -> tuple[str, ...]:
    match rule:
        case fx.Keyword(word) | fx.CanBe(_, word):
            return (word,)
        case fx.HasStats(_, words) | fx.Corner(_, words):
            return words
    return ()

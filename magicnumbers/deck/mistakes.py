"""The lines of a card that could not be read as they were meant, and how to mend each."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from magicnumbers.base.problems import Problem
from magicnumbers.deck.cards import card_fields
from magicnumbers.deck.loader import CARD_KEYS
from magicnumbers.deck.model import Card
from magicnumbers.deck.nodes import Node, Scalar
from magicnumbers.deck.type_slips import type_warning


class Mistake(NamedTuple):
    #: The key whose line it is, which may be no key that a card has.
    key: str
    problem: Problem
    #: What the file has after the key.
    typed: str
    #: The fields to set as the line is written afresh or removed, so that what it says is kept.
    changes: dict[str, str]


def mistakes_among(
    pairs: Mapping[str, tuple[Node, Node]], card: Card, problems: Sequence[Problem]
) -> list[Mistake]:
    """`pairs` is a card's keys and values, and `problems` those of the whole file, in order."""
    starts = sorted(((key.row, key.column), name) for name, (key, _) in pairs.items())
    last_row = max((_last_row(value) for _, value in pairs.values()), default=-1)
    found: dict[str, Mistake] = {}
    first_row = starts[0][0][0] if starts else 0
    low, high = (
        bisect(problems, row, key=lambda p: p.place.line) for row in (first_row, last_row + 1)
    )
    for problem in problems[low:high]:
        spot = (problem.place.line - 1, problem.place.column - 1)
        earlier = [name for start, name in starts if start <= spot]
        if earlier and not _is_of_no_line(problem, card):
            found.setdefault(
                earlier[-1], _mistake(earlier[-1], pairs[earlier[-1]][1], card, problem)
            )
    return list(found.values())


def _last_row(node: Node) -> int:
    """A block ends where the next thing starts."""
    parts = getattr(node, "items", None) or [value for _, value in getattr(node, "pairs", ())]
    return _last_row(parts[-1]) if parts else max(node.row, node.end_row - (node.end_column == 0))


def _is_of_no_line(problem: Problem, card: Card) -> bool:
    """A doubtful type is told of when the card is checked, and a missing key has no line."""
    return problem == type_warning(card) or problem.message.startswith("this card has no")


def _mistake(key: str, value: Node, card: Card, problem: Problem) -> Mistake:
    typed = (
        value.text if isinstance(value, Scalar) else value.source.line(value.row)[value.column :]
    )
    if problem.message.startswith("the # starts a comment"):
        whole = f"{typed} {problem.place.source[problem.place.column - 1 :]}".strip()
        return Mistake(key, problem, whole, {key: whole})
    unset = [name for name in CARD_KEYS if name not in card_fields(card)]
    meant = [] if key in CARD_KEYS else get_close_matches(key, unset, n=1)
    return Mistake(key, problem, typed, dict.fromkeys(meant, typed))

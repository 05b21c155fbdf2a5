"""What `check` says of special rules: what each will do, and the words that they define."""

from collections.abc import Iterable, Iterator
from textwrap import fill, indent
from typing import TYPE_CHECKING

from magicnumbers.api.decks import type_rules
from magicnumbers.base.text import listed

if TYPE_CHECKING:
    from magicnumbers.api.playing import CheckedDeck

_WIDTH, _MARGIN = 100, 15


def explained(checked: "CheckedDeck") -> Iterator[str]:
    """A paragraph for each rule: its text, and then what it will do."""
    for number, each in enumerate(checked.rules, 1):
        steps = each.explanation if each.status == "compiled" else "It cannot be enforced as it is."
        yield f"Rule {number}: {each.rule.text}\n{indent(steps, '    ')}\n"


def vocabulary(checked: "CheckedDeck") -> list[str]:
    """An index with a heading for each sort of word, or nothing if the rules define none."""
    words = checked.deck.glossary
    sorts = {
        "Types": [_noted(name, kinds) for name, kinds in words.types.items()],
        "Numbers": [f"{name} (starts at {start:,})" for name, start in words.numbers.items()],
        "Stats": [
            _noted(name, [f"paid in {words.costs[name]}"] if name in words.costs else [])
            for name in words.stats
        ],
        "States": list(words.states),
        "Keywords": list(words.keywords),
        "Verbs": list(words.verbs),
        "Tokens": [
            _noted(token.name, [*token.types, *(f"{name} {n:,}" for name, n in token.stats)])
            for token in words.tokens
        ],
        "Piles": [f"{p.name} (face {'up' if p.face_up else 'down'})" for p in words.piles],
        "Other words": [f'"{word}" means "{meant}"' for word, meant in words.synonyms.items()],
    }
    lines = [
        fill(
            listed(entries),
            _WIDTH,
            initial_indent=f"  {sort}".ljust(_MARGIN),
            subsequent_indent=" " * _MARGIN,
        )
        for sort, entries in sorts.items()
        if entries
    ]
    return ["Vocabulary", *lines, ""] if lines else []


def types_without_rules(checked: "CheckedDeck") -> list[str]:
    """Without this, a deck of Creatures that no rule defines would only hear "No problems"."""
    if not (guesses := type_rules(checked.deck)):
        return []
    types = listed((f'"{name}"' for name in guesses), "or")
    said = (
        f"Cards of type {types} are printed, but never dealt. To have them dealt, add to the "
        'deck\'s "special_rules:" whether they are Things or Actions. These are guesses:'
    )
    return [fill(said, _WIDTH), *(f"  - {rule}" for rule in guesses.values()), ""]


def _noted(name: str, notes: Iterable[str]) -> str:
    return f"{name} ({note})" if (note := ", ".join(notes)) else name

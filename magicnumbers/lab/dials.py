"""The numbers on a card that could be changed, and the card with each at other settings."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from magicnumbers.base.text import listed
from magicnumbers.deck import MAGIC_NUMBERS, THING, Card, Deck
from magicnumbers.deck.titles import MAX_VALUE
from magicnumbers.language.terms import numbers_in
from magicnumbers.language.tokens import tokenised
from magicnumbers.language.words import WORDS

#: The numbers that a designer would write.
_ROUND = sorted(
    {
        *range(9),
        12,
        *(n * 10**power for n in (10, 15, 20, 25, 30, 40, 50, 75) for power in range(5)),
    }
)
_IN_WORDS = {int(number): word for word, number in WORDS["numbers"].items() if int(number) <= 10}
_MOST_IN_A_TEXT = 4
_COUNTED = "card|point|turn|time|token|counter|marker|thing|action|player|opponent|coin"


class Setting(NamedTuple):
    card: Card
    #: The change, as a sentence.
    wording: str


#: Settings ever further from the card as it is.
Dial = list[Setting]


class _Number(NamedTuple):
    start: int
    end: int
    size: int


def dials(deck: Deck, card: Card, *, is_dead: bool) -> list[Dial]:
    """The likeliest to help come first. Whether a number in a text helps or hinders is unknown."""
    costs = [name for name in card.all_stats if name in deck.glossary.costs]
    others = [name for name, size in card.all_stats.items() if name not in costs and size > 0]
    groups = list(_groups(deck, card))[:_MOST_IN_A_TEXT]

    def of_text(numbers: Sequence[_Number], *, up: bool) -> Dial:
        return _dial([n.size for n in numbers], partial(_with_text, card, numbers), up=up)

    def of_stats(names: Sequence[str], *, up: bool, least: int = 1) -> Dial:
        sizes = [card.all_stats[name] for name in names]
        return _dial(sizes, partial(_with_stats, deck, card, names), up=up, least=least)

    found = [of_text(group, up=False) for group in groups]
    if is_dead:
        found.insert(0, of_stats(costs, up=False, least=0))
    else:
        found += [of_stats(others, up=False), of_stats(costs, up=True)]
        if card.kind == THING and (deck.game == MAGIC_NUMBERS or card.value):
            found.append(_dial([deck.value_of(card) or 0], partial(_with_value, card), up=False))
    found += [of_text(group, up=True) for group in groups]
    if len(groups) > 1:
        found.append(of_text([number for group in groups for number in group], up=False))
    return [dial for dial in found if dial]


def _dial(
    sizes: Sequence[int], setting: Callable[[list[int]], Setting], *, up: bool, least: int = 1
) -> Dial:
    """The largest number steps through round ones, and the others keep in proportion."""
    if not sizes:
        return []
    top = max(sizes)
    if up:
        steps = [n for n in _ROUND if top < n <= min(MAX_VALUE, max(4 * top, top + 15))]
    else:
        steps = [n for n in reversed(_ROUND) if least <= n < top]
    return [
        setting([max(least, round(size * step / top)) if top else step for size in sizes])
        for step in steps
    ]


def _groups(deck: Deck, card: Card) -> Iterator[list[_Number]]:
    """Each number of the text, with "+2/+2" as one. A text that is not what is played has none."""
    if card.manual or card.plays_as:
        return
    text, tokens = card.text, tokenised(card.text)
    titles = (t for t in {other.title for other in deck.cards} if t in text and not t.isdigit())
    named = [found.span() for title in titles for found in re.finditer(re.escape(title), text)]
    numbers: list[_Number] = []
    for term in sorted(numbers_in(tokens), key=lambda term: (term.start, -term.end)):
        start, end = tokens[term.start].start, tokens[term.end - 1].end
        is_taken = any(a <= start < b for a, b in (*named, *(n[:2] for n in numbers)))
        if isinstance(term.value, int) and term.value and not is_taken:
            numbers.append(_Number(start + (text[start] in "+-−–"), end, abs(term.value)))
    for _, group in groupby(numbers, lambda number: len(text[: number.start].rpartition(" ")[0])):
        yield list(group)


def _with_text(card: Card, numbers: Sequence[_Number], sizes: list[int]) -> Setting:
    text = card.text
    for (start, end, old), new in reversed(list(zip(numbers, sizes, strict=True))):
        typed, rest = text[start:end], text[end:]
        words = str(new) if typed[0].isdigit() else _IN_WORDS.get(new, str(new))
        if (old == 1) != (new == 1):
            noun = rf"^( (?:(?!or |of |to |for |from )\w+ )?(?:{_COUNTED}))s?\b"
            rest = re.sub(noun, r"\1" if new == 1 else r"\1s", rest, flags=re.IGNORECASE)
        text = text[:start] + (words.capitalize() if typed[0].isupper() else words) + rest
    return Setting(replace(card, text=text), f'Write "{" ".join(text.split())}"')


def _with_stats(deck: Deck, card: Card, names: Sequence[str], sizes: list[int]) -> Setting:
    """Each goes where the card has it: among its stats, or in its corner."""
    glossary, new = deck.glossary, dict(zip(names, sizes, strict=True))
    stats = {name: new.get(glossary.stat_called(name), n) for name, n in card.stats.items()}
    rest = {n: size for n, size in new.items() if n not in map(glossary.stat_called, card.stats)}
    corner, shown = card.corner, glossary.corner_of(glossary.lineage(card.written_types))
    if corner and any(name in rest for name in shown):
        corner = "/".join(str(rest.pop(name, card.all_stats.get(name))) for name in shown)
    changed = replace(card, stats=stats | rest, corner=corner, ruled=None)
    return Setting(changed, f"Make {_stats_told(new)}.")


def _stats_told(stats: Mapping[str, int]) -> str:
    return listed(f"its {name} {size:,}" for name, size in stats.items())


def _with_value(card: Card, sizes: list[int]) -> Setting:
    return Setting(replace(card, value=sizes[0]), f"Make its value {sizes[0]:,}.")

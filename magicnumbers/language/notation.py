"""The notation in which wordings are written. grammar/README.md describes it."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, Union

#: After a word, this stands for any form of that verb.
INFLECTED = "~"

_PART = re.compile(r"\{[\w:]+\}|<\w+>|[()\[\]|]|[^\s()\[\]|]+(?:\(\w+\))?")


class Hole(NamedTuple):
    """Where a phrase of some category goes, and the name that its meaning is passed by."""

    name: str
    category: str


class Choice(NamedTuple):
    options: tuple["Pattern", ...]


Item = Union[str, Hole, Choice]  # noqa: UP007
Pattern = tuple[Item, ...]


def read_pattern(text: str, phrases: Mapping[str, str]) -> Pattern:
    """`phrases` holds what each <name> stands for."""
    parts = iter(_PART.findall(text))
    items: list[Item] = []
    for part in parts:
        if part == "|":
            joined = (items.pop(), _item(next(parts), parts, phrases))
            items.append(Choice(tuple(option for item in joined for option in _options(item))))
        else:
            items.append(_item(part, parts, phrases))
    return tuple(items)


def _options(item: Item) -> tuple[Pattern, ...]:
    return item.options if isinstance(item, Choice) else ((item,),)


def _item(part: str, rest: Iterator[str], phrases: Mapping[str, str]) -> Item:
    if part[0] == "{":
        name, _, category = part[1:-1].partition(":")
        return Hole(name, category or name)
    if part[0] == "<":
        return read_pattern(f"({phrases[part[1:-1]]})", phrases)[0]
    if part not in "([":
        stem, _, ending = part.rstrip(")").partition("(")
        return Choice(((stem,), (stem + ending,))) if ending else stem
    options: list[list[Item]] = [[]]
    while (inner := next(rest)) not in ")]":
        if inner == "|":
            options.append([])
        else:
            options[-1].append(_item(inner, rest, phrases))
    return Choice((*map(tuple, options), *([()] if part == "[" else [])))


def with_inflected_head(pattern: Pattern) -> Pattern:
    head = pattern[0]
    if isinstance(head, Choice):
        return (Choice(tuple(map(with_inflected_head, head.options))), *pattern[1:])
    return (head.rstrip(INFLECTED) + INFLECTED, *pattern[1:]) if isinstance(head, str) else pattern


def leaves(pattern: Pattern) -> Iterator[str | Hole]:
    for item in pattern:
        if isinstance(item, Choice):
            for option in item.options:
                yield from leaves(option)
        else:
            yield item


def plainest(pattern: Pattern) -> list[str | Hole]:
    """The first of every choice, and nothing that is optional."""
    words: list[str | Hole] = []
    for item in pattern:
        if not isinstance(item, Choice):
            words.append(item)
        elif () not in item.options:
            words += plainest(item.options[0])
    return words

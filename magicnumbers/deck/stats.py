"""A card's stats: whole numbers with names, such as a cost."""

import re
from collections.abc import Mapping

from magicnumbers.deck.fields import Reader, shortened
from magicnumbers.deck.nodes import Node
from magicnumbers.deck.titles import MAX_VALUE

_NAME = re.compile(r"[^\W\d_][\w '’-]{0,39}")


def is_stat_name(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def read_stats(reader: Reader, node: Node | None) -> dict[str, int]:
    stats = {}
    for key, value in reader.pairs(node, "stats"):
        if not is_stat_name(name := key.text.strip()):
            message = f'"{shortened(name)}" cannot be the name of a stat'
            reader.report(key, message, "Write a word, a colon, a space and a number: cost: 3")
        elif (number := reader.number(value, name, -MAX_VALUE, MAX_VALUE)) is not None:
            stats[name] = number
        elif not getattr(value, "text", "?").strip():
            reader.report(key, f"the stat {name} has no number", f"Write, for example: {name}: 3")
    return stats


def stats_text(stats: Mapping[str, int]) -> str:
    """As they are typed in a form or a spreadsheet's cell: "cost: 3, strength: 2"."""
    return ", ".join(f"{name}: {number}" for name, number in stats.items())


def typed_stats(text: str) -> list[tuple[str, str]]:
    """The names and numbers in a text like that of `stats_text`, still unchecked."""
    parts = re.split(r"[;\n]|,(?!\d{3}\b)", text.strip().strip("{}"))
    pairs = (re.fullmatch(r"(.*?)[\s:=]*([-+]?[\d.,]*)", part.strip()) for part in parts)
    return [(pair[1], pair[2]) for pair in pairs if pair and pair[0]]

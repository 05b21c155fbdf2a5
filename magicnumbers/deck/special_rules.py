"""Reads a deck's special rules as texts with places. The language says what they mean."""

import re
from dataclasses import dataclass, field

from magicnumbers.base.problems import InputError, Place, Problem
from magicnumbers.deck.fields import MAX_TEXT_LENGTH, Reader, is_absent
from magicnumbers.deck.nodes import Mapping, Node, Scalar

MAX_RULES = 200
#: In a spreadsheet, the column for rules, whose rows hold no card.
RULE_COLUMN = "special_rule"


@dataclass(frozen=True)
class SpecialRule:
    text: str
    #: The text in the file that holds it, and where in that it begins.
    node: Scalar | None = field(default=None, compare=False, repr=False)
    offset: int = field(default=0, compare=False, repr=False)

    def place(self, start: int = 0, end: int | None = None) -> Place:
        """Where `text[start:end]` stands."""
        end = len(self.text) if end is None else end
        if self.node:
            return self.node.place_of(self.offset + start, self.offset + end)
        return Place("special rules", 1, start + 1, end - start, self.text)


def read_special_rules(reader: Reader, node: Node | None) -> tuple[SpecialRule, ...]:
    """From a list, or from one text with a rule on each line."""
    if node is None or is_absent(node):
        return ()
    if isinstance(node, Scalar):
        text = reader.text(node, "the special rules", MAX_RULES * MAX_TEXT_LENGTH, is_rules=True)
        lines = re.finditer(r"^[^\S\n]*(?:[-*•][^\S\n]+)?(\S.*?)[^\S\n]*$", text, re.MULTILINE)
        rules = [SpecialRule(line[1], node, line.start(1)) for line in lines]
    else:
        items = map(_as_text, reader.items(node, "special_rules"))
        rules = [
            SpecialRule(text, item)
            for item in items
            if (text := reader.rules_text(item, "a special rule")) and isinstance(item, Scalar)
        ]
    for at, rule in enumerate(rules, 1):
        if at > MAX_RULES or len(rule.text) > MAX_TEXT_LENGTH:
            limits = f"{MAX_RULES} special rules, of {MAX_TEXT_LENGTH:,} characters each"
            refusal = Problem(rule.place(0, 1), f"a deck can have at most {limits}", "Use fewer.")
            raise InputError([*reader.problems, refusal])
    return tuple(rules)


def _as_text(item: Node) -> Node:
    """YAML takes a rule with a colon in it for a key and its value."""
    if not isinstance(item, Mapping) or item.flow or len(item.pairs) != 1:
        return item
    key, value = item.pairs[0]
    if not isinstance(value, Scalar) or key.row != value.end_row:
        return item
    text = item.source.line(key.row)[key.column : value.end_column]
    return Scalar(item.source, key.row, key.column, value.end_row, value.end_column, text)

"""Works out which characters of a deck file to change, so that an edit fits the file's style."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, takewhile

from magicnumbers.deck.cards import Field, card_fields
from magicnumbers.deck.encoding import Splice
from magicnumbers.deck.fields import key_of
from magicnumbers.deck.loader import CARD_KEYS
from magicnumbers.deck.model import Card
from magicnumbers.deck.nodes import Mapping, Node, Scalar, Sequence
from magicnumbers.deck.writer import (
    Style,
    card_in_brackets,
    card_yaml,
    field_in_brackets,
    field_yaml,
    scalar_yaml,
)

_DASH = re.compile(r"([ \xa0]*)-([ \xa0]+|$)")
_COMMA = re.compile(r"(?:\s|#.*)*+,")
_CLOSE_COMMENT = re.compile(r"[ \t]#|[ \t]++#\S")
_NOTHING_MORE = re.compile(r"[ \t]*,?[ \t]*(#.*)?$", re.MULTILINE)


class Layout:
    """A deck's text and nodes. Each method gives splices, which the caller must verify."""

    def __init__(self, text: str, root: Mapping, *, windows_1252: bool) -> None:
        self._text, self._root = text, root
        self._lines = root.source.lines
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        is_json = root.flow and any(_is_quoted(key) for key, _ in root.pairs)
        self._style = Style(is_json, windows_1252)
        self._list = _pairs(root).get("cards", (None, None))[1]
        items = self._list.items if isinstance(self._list, Sequence) else []
        self._cards = [item for item in items if isinstance(item, Mapping)]

    def add(self, cards: Collection[Card]) -> list[Splice]:
        found = self._list
        if found is None:
            return []
        if isinstance(found, Sequence) and not found.flow:
            return [self._add_to_lines(found, cards)]
        if self._root.flow or (isinstance(found, Sequence) and found.items):
            written = [card_in_brackets(card, self._style) for card in cards]
            if isinstance(found, Sequence):
                return self._add_in_brackets(found, written)
            return [self._over(found, f" [{', '.join(written)}]")]
        indent = self._root.column + 2
        lines = "".join(f"\n{card_yaml(card, indent=indent, style=self._style)}" for card in cards)
        start, end = self._start(found), self._end(found)
        if "#" in self._text[start:end]:
            inside = ", ".join(card_in_brackets(card, self._style) for card in cards)
            return [Splice(start + 1, start + 1, inside)]
        after = self._line_end(max(start, end))
        return [Splice(self._trimmed(start), end), Splice(after, after, lines)]

    def replace(
        self, index: int, old: Card, new: Card, faulty_rows: Collection[int]
    ) -> Iterator[list[Splice]]:
        """Ways to replace a card, the gentlest first. A field with a mistake is written afresh."""
        item, before, after = self._cards[index], card_fields(old), card_fields(new)
        pairs = _pairs(item)
        changed = {
            name
            for name in CARD_KEYS
            if before.get(name) != after.get(name)
            or (name in pairs and pairs[name][1].row in faulty_rows)
        }
        yield list(self._change_fields(item, changed, after))
        # A card that borrows from another with "<<" or "*" has to be written out in full.
        if not pairs or pairs.keys() - {*CARD_KEYS, "<<"}:
            return
        if item.flow:
            yield [self._over(item, card_in_brackets(new, self._style))]
        else:
            key = item.pairs[0][0]
            written = card_yaml(new, step=key.column, style=self._style)[key.column :]
            end = self._line_end(self._end(item))
            yield [Splice(self._start(key), end, written)]

    def remove(self, index: int) -> list[Splice]:
        item = self._cards[index]
        if isinstance(self._list, Sequence) and self._list.flow:
            return self._remove_in_brackets(self._start(item), self._end(item))
        row = self._dash_row(item)
        end = self._line_end(self._end(item))
        is_followed = self._text[end + 1 : self._line_end(end + 1)].strip()
        # One blank line is enough between the cards that are left.
        is_last = item is self._cards[-1]
        if not self._lines[row - 1].strip() and (is_last or not is_followed):
            row -= 1
        elif index == 0 and not is_last and not is_followed:
            end = self._line_end(end + 1)
        return [Splice(self._starts[row] - 1, end)]

    def set_key(self, key: str, value: str) -> list[Splice]:
        """Sets one of the deck's own keys."""
        return list(self._change_fields(self._root, {key}, {key: value}, at_top=True))

    def add_counter(self, word: str) -> list[Splice]:
        root, written = self._root, scalar_yaml(word, self._style, in_brackets=True)
        key, found = _pairs(root).get("counters", (None, None))
        if isinstance(found, Sequence) and found.flow:
            return self._add_in_brackets(found, [written])
        if isinstance(found, Sequence):
            last = found.items[-1]
            end = self._line_end(self._end(last))
            return [Splice(end, end, f"\n{self._lines[last.row][: last.column]}{written}")]
        if key and found:
            return list(self._change_value(key, found, f"[{written}]"))
        if root.flow:
            name = '"counters"' if self._style.json else "counters"
            return self._add_in_brackets(root, [f"{name}: [{written}]"])
        line, margin = f"counters: [{written}]", "\n" + " " * root.pairs[0][0].column
        # Above the cards, and above any comment that introduces them.
        above = list(takewhile(lambda pair: pair[1] is not self._list, root.pairs))
        if not above:
            start = self._start(root.pairs[0][0])
            return [Splice(start, start, line + margin)]
        end = self._line_end(max(map(self._end, above[-1])))
        return [Splice(end, end, margin + line)]

    def _add_to_lines(self, found: Sequence, cards: Iterable[Card]) -> Splice:
        dash = next(filter(None, map(_DASH.match, self._lines[found.row :])), None)
        indent, step = (len(dash[1]), max(len(dash[2]) + 1, 2)) if dash else (found.column, 2)
        last = self._cards[-1] if self._cards else None
        gap = "\n\n" if last and not self._lines[self._dash_row(last) - 1].strip() else "\n"
        written = (
            f"{' ' * indent}{'-':{step}}{card_in_brackets(card, self._style)}"
            if last and last.flow
            else card_yaml(card, indent=indent, step=step, style=self._style)
            for card in cards
        )
        # Comments that are indented like the last card's keys are that card's.
        own_comments = re.compile(rf".*(\n {{{indent + 1},}}#.*)*")
        rest = own_comments.match(self._text, self._end(found))
        end = rest.end() if rest else self._end(found)
        return Splice(end, end, "".join(gap + card for card in written))

    def _add_in_brackets(self, within: Sequence | Mapping, written: list[str]) -> list[Splice]:
        parts = (
            [(item, item) for item in within.items]
            if isinstance(within, Sequence)
            else within.pairs
        )
        if not parts:
            end = self._end(within) - 1
            return [Splice(end, end, ", ".join(written))]
        first, last = parts[-1]
        end = self._end(last)
        if self._lines[first.row][: first.column].strip():
            return [Splice(end, end, "".join(f", {part}" for part in written))]
        margin = "\n" + self._lines[first.row][: first.column]
        lines = margin + f",{margin}".join(written)
        if not (rest := _NOTHING_MORE.match(self._text, end)):
            return [Splice(end, end, f",{lines}")]
        if _COMMA.match(self._text, end):
            return [Splice(rest.end(), rest.end(), f"{lines},")]
        return [Splice(end, end, ","), Splice(rest.end(), rest.end(), lines)]

    def _remove_in_brackets(self, start: int, end: int) -> list[Splice]:
        """Takes out one part, the comma that went with it, and its line if it had one to itself."""
        before = self._trimmed(start)
        line_start = self._text.rfind("\n", 0, start)
        rest = _NOTHING_MORE.match(self._text, end) if before <= line_start else None
        if comma := _COMMA.match(self._text, end):
            if rest and comma.end() <= rest.end():
                return [Splice(line_start, rest.end())]
            return [Splice(start, comma.end() + self._text.startswith(" ", comma.end()))]
        gone = Splice(line_start, rest.end()) if rest else Splice(start, end)
        if before > line_start and self._text[before - 1] == ",":
            return [Splice(before - 1, end)]
        if self._style.json and self._text[before - 1] == ",":
            return [Splice(before - 1, before), gone]
        return [gone]

    def _change_fields(
        self, item: Mapping, changed: set[str], new: dict[str, Field], *, at_top: bool = False
    ) -> Iterator[Splice]:
        pairs = _pairs(item)
        column = item.pairs[0][0].column if item.pairs else 0

        def written(name: str, style: Style) -> str:
            if item.flow:
                return field_in_brackets(name, new[name], style)
            return field_yaml(name, new[name], column, style)

        for name in changed & pairs.keys():
            key, value = pairs[name]
            if name not in new:
                yield from self._remove_field(item, key, value)
                continue
            # Without quotes, a comment close behind would look like a part of the text cut off.
            is_crowded = _CLOSE_COMMENT.match(self._text, self._end(value)) is not None
            text = written(name, self._style._replace(quotes=is_crowded)).partition(": ")[2]
            yield from self._change_value(key, value, text)
        added = [written(name, self._style) for name in new if name in changed - pairs.keys()]
        margin = "\n" + " " * column
        if added and item.flow:
            yield from self._add_in_brackets(item, added)
        elif added and at_top:
            start = self._start(item.pairs[0][0])
            yield Splice(start, start, "".join(field + margin for field in added))
        elif added:
            end = self._line_end(self._end(item))
            yield Splice(end, end, "".join(margin + field for field in added))

    def _change_value(self, key: Node, value: Node, written: str) -> Iterator[Splice]:
        colon = self._text.find(":", self._end(key)) + 1
        start, end = self._start(value), self._end(value)
        if start < colon:  # An alias, whose text stands at its anchor.
            return
        head, newline, body = written.partition("\n")
        if value.row == key.row and start < end:
            yield Splice(start, end, head)
        else:
            yield Splice(colon, max(end, colon), f" {head}")
        # A comment after the value has to stay on the key's line, outside a block of text.
        after = self._line_end(max(end, colon))
        yield Splice(after, after, newline + body)

    def _remove_field(self, item: Mapping, key: Node, value: Node) -> list[Splice]:
        start, end = self._start(key), max(self._end(value), self._end(key))
        if item.flow:
            return self._remove_in_brackets(start, end)
        end = self._line_end(end)
        if not self._lines[key.row][: key.column].strip():
            return [Splice(self._starts[key.row] - 1, end)]
        return [Splice(start, min(end + 1 + key.column, len(self._text)))]

    def _dash_row(self, item: Node) -> int:
        return next((row for row in range(item.row, 0, -1) if _DASH.match(self._lines[row])), 1)

    def _over(self, node: Node, text: str) -> Splice:
        return Splice(self._start(node), max(self._start(node), self._end(node)), text)

    def _start(self, node: Node) -> int:
        return self._offset(node.row, node.column)

    def _end(self, node: Node) -> int:
        """Just past the node's last visible character."""
        return self._trimmed(self._offset(node.end_row, node.end_column))

    def _offset(self, row: int, column: int) -> int:
        return min(self._starts[min(row, len(self._lines))] + column, len(self._text))

    def _trimmed(self, offset: int) -> int:
        while offset and self._text[offset - 1] in " \t\n":
            offset -= 1
        return offset

    def _line_end(self, offset: int) -> int:
        end = self._text.find("\n", offset)
        return len(self._text) if end < 0 else end


def _pairs(node: Mapping) -> dict[str, tuple[Node, Node]]:
    keyed = ((key, value) for key, value in reversed(node.pairs) if isinstance(key, Scalar))
    return {key_of(key.text): (key, value) for key, value in keyed}


def _is_quoted(node: Node) -> bool:
    return isinstance(node, Scalar) and node.style == '"'

"""Works out which characters of a deck file to change, and leaves all the others alone."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, takewhile
from typing import NamedTuple

from magicnumbers.base.reading import WINDOWS_1252, Decoded
from magicnumbers.deck.cards import Field, card_fields
from magicnumbers.deck.fields import is_absent, key_of
from magicnumbers.deck.loader import CARD_KEYS
from magicnumbers.deck.model import Card
from magicnumbers.deck.nodes import Mapping, Node, Scalar, Sequence
from magicnumbers.deck.special_rules import SpecialRule
from magicnumbers.deck.writer import (
    Style,
    card_in_brackets,
    card_yaml,
    comment,
    field_in_brackets,
    field_yaml,
    scalar_yaml,
)
from magicnumbers.deck.yaml_reader import read_yaml

_DASH = re.compile(r"([ \xa0]*)-([ \xa0]+|$)")
#: What stands before a rule on its line of a text.
_OPENING = re.compile(r" *([-*•] +)?")
_CLOSE_COMMENT = re.compile(r"[ \t]#|[ \t]++#\S")
_COMMENT = re.compile(r"[ \t]*(#[^\r\n]*)")
_BLOCK_OPENING = re.compile(r"[ \t]*[|>][-+\d]*")
_UNSET = Card("", "")


class Splice(NamedTuple):
    """Puts `text` in the place of `start:end`, which are offsets into the file as it was saved."""

    start: int
    end: int
    text: str = ""


class Layout:
    """A deck's text and nodes. Each edit gives splices, whose result the caller must verify."""

    def __init__(self, file: Decoded) -> None:
        root = read_yaml(file.text, file.name, [])
        assert isinstance(root, Mapping), "this text was read as a deck before"
        self._file, self._text, self._root = file, file.as_saved, root
        self._lines = root.source.lines
        ends = re.findall("\r\n?|\n", self._text)
        self._newline = Counter(ends or ["\n"]).most_common(1)[0][0]
        self._starts = [0, *accumulate(map(len, map(str.__add__, self._lines, [*ends, ""])))]
        is_json = root.flow and any(getattr(key, "style", "") == '"' for key, _ in root.pairs)
        self._style = Style(is_json, file.codec == WINDOWS_1252)
        self._list = _pairs(root).get("cards", (None, None))[1]
        items = self._list.items if isinstance(self._list, Sequence) else []
        self._cards = [item for item in items if isinstance(item, Mapping)]

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        """The file with the splices made, in its own encoding and line ends."""
        pieces, done = [], 0
        for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
            pieces += [self._text[done:start], text.replace("\n", self._newline)]
            done = max(done, end)
        # What the encoding lacks is in quotes, where YAML reads Python's escapes.
        return "".join([*pieces, self._text[done:]]).encode(self._file.codec, "backslashreplace")

    def add(self, cards: Collection[tuple[Card, Collection[str]]]) -> list[Splice]:
        """Each card comes with the notes to put above it."""
        if (found := self._list) is None:
            return []
        has_items = isinstance(found, Sequence) and bool(found.items)
        if self._root.flow or (isinstance(found, Sequence) and found.flow and has_items):
            written = [
                "".join(f"{line}\n  " for line in comment(notes, 1))
                + card_in_brackets(card, self._style)
                for card, notes in cards
            ]
            return self._add_in_brackets(found, written)
        dashes = filter(None, map(_DASH.match, self._lines[found.row :] if has_items else ()))
        dash = next(dashes, None)
        indent, step = (len(dash[1]), max(len(dash[2]) + 1, 2)) if dash else (2, 2)
        last = self._cards[-1] if self._cards else None
        gap = "\n\n" if last and not self._lines[self._dash_row(last) - 1].strip() else "\n"
        lines = ""
        for card, notes in cards:
            item = card_yaml(card, indent=indent, step=step, style=self._style)
            if last and last.flow:
                item = item[: indent + step] + card_in_brackets(card, self._style)
            lines += gap + "\n".join([*comment(notes, indent), item])
        start, end = self._start(found), self._end(found)
        if not has_items:
            return [Splice(self._trimmed(start), end), self._after_line(max(start, end), lines)]
        # Comments that are indented like the last card's keys are that card's.
        own = re.compile(rf"[^\r\n]*((\r\n?|\n) {{{indent + 1},}}#[^\r\n]*)*").match(
            self._text, end
        )
        return [self._after_line(own.end() if own else end, lines)]

    def replace(
        self, index: int, old: Card, new: Card, mend: Collection[str], *, has_mistakes: bool
    ) -> Iterator[list[Splice]]:
        """Ways to replace a card, the gentlest first.

        The keys in `mend` are written afresh, or else removed, although they read the same.
        """
        item, before, after = self._cards[index], card_fields(old), card_fields(new)
        pairs = _pairs(item)
        changed = {name for name in CARD_KEYS if before.get(name) != after.get(name)}
        changed |= pairs.keys() & set(mend)
        for name in (changed & pairs.keys() & set(CARD_KEYS)) - after.keys():
            # The line stays for the sake of its comment, and says what leaving it out would.
            unset = getattr(_UNSET, name)
            if unset is not None and self._comment_on(*pairs[name]) and name not in mend:
                after[name] = unset
        yield list(self._change_fields(item, changed, after))
        # A card that borrows from another with "<<" or "*" has to be written out in full.
        if has_mistakes or not pairs or pairs.keys() - {*CARD_KEYS, "<<"}:
            return
        if item.flow:
            yield [Splice(self._start(item), self._end(item), card_in_brackets(new, self._style))]
        else:
            key = item.pairs[0][0]
            written = card_yaml(new, step=key.column, style=self._style)[key.column :]
            yield [Splice(self._start(key), self._line_end(self._end(item)), written)]

    def remove(self, index: int) -> list[Splice]:
        item = self._cards[index]
        if isinstance(self._list, Sequence) and self._list.flow:
            return [self._remove_in_brackets(self._start(item), self._end(item))]
        row = self._dash_row(item)
        # The blank line that set the card apart goes with it.
        row -= row > 1 and not self._lines[row - 1].strip()
        return [Splice(self._line_end(self._starts[row - 1]), self._line_end(self._end(item)))]

    def set_key(self, key: str, value: str) -> list[Splice]:
        """Sets one of the deck's own keys."""
        if key in _pairs(self._root) or self._root.flow:
            return list(self._change_fields(self._root, {key}, {key: value}))
        first = self._root.pairs[0][0]
        line = f"{field_yaml(key, value, first.column, self._style)}\n{' ' * first.column}"
        return [Splice(self._start(first), self._start(first), line)]

    def keys_of(self, index: int) -> dict[str, tuple[Node, Node]]:
        """All that a card has in the file, whether or not a card can have it."""
        return _pairs(self._cards[index])

    def set_path(self, path: tuple[str, ...], value: Field) -> list[Splice]:
        """Sets a value at any depth, such as that of ("theme", "colors", "ink")."""
        within, pair, rest = self._find(path)
        if pair and not rest:
            return list(self._change_fields(within, {key_of(path[-1])}, {key_of(path[-1]): value}))
        if pair and (within.flow or self._start(pair[1]) < self._end(pair[1])):
            return list(self._change_value(*pair, f"{{{self._nested(rest, value, None)}}}"))
        if within.flow:
            return self._add_in_brackets(within, [self._nested(rest, value, None)])
        column = within.pairs[0][0].column + 2 * bool(pair)
        lines = self._nested(rest, value, column)
        if within is self._root and not pair:
            return self._above_the_cards(lines)
        end = self._end(pair[0]) if pair else max(map(self._end, within.pairs[-1]))
        return [self._after_line(end, f"\n{' ' * column}{lines}")]

    def clear_path(self, path: tuple[str, ...]) -> list[Splice]:
        """Takes out a value, and whatever held nothing else. Comments stay."""
        within, pair, rest = self._find(path)
        if rest or not pair:
            return []
        if len(within.pairs) == 1 and path[1:]:
            _, holder, _ = self._find(path[:-1])
            assert holder is not None, "the path leads through it"
            span = self._text[self._start(holder[0]) : self._line_end(self._end(within))]
            if not re.search(r"\s#", span):
                return self.clear_path(path[:-1])
        return [self._remove_field(within, *pair)]

    def _find(
        self, path: tuple[str, ...]
    ) -> tuple[Mapping, tuple[Node, Node] | None, tuple[str, ...]]:
        """The last mapping on a path, its pair that is on it, and the keys that the file lacks."""
        within = self._root
        while (pair := _pairs(within).get(key_of(path[0]))) and path[1:]:
            if not isinstance(pair[1], Mapping):
                break
            within, path = pair[1], path[1:]
        return within, pair, path[1:] if pair else path

    def _nested(self, keys: tuple[str, ...], value: Field, column: int | None) -> str:
        """Keys within keys. With no `column` for the first, they are written in brackets."""
        key = scalar_yaml(keys[0], self._style, in_brackets=column is None)
        if column is None and keys[1:]:
            return f"{key}: {{{self._nested(keys[1:], value, None)}}}"
        if column is None:
            return f"{key}: {scalar_yaml(value, self._style, in_brackets=True)}"
        if keys[1:]:
            return f"{key}:\n{' ' * (column + 2)}{self._nested(keys[1:], value, column + 2)}"
        return field_yaml(key, value, column, self._style)

    def remove_item(self, name: str, node: Node) -> list[Splice]:
        """From one of the deck's own lists."""
        found = _pairs(self._root)[name][1]
        if isinstance(found, Sequence) and found.flow:
            return [self._remove_in_brackets(self._start(node), self._end(node))]
        if remark := _COMMENT.match(self._text, self._end(node)):
            row = self._dash_row(node)
            return [Splice(self._starts[row] + self._lines[row].index("-"), remark.start(1))]
        start = self._line_end(self._starts[self._dash_row(node) - 1])
        return [Splice(start, self._line_end(self._end(node)))]

    def remove_rule(self, old: SpecialRule) -> Iterator[list[Splice]]:
        """Ways to take out a special rule, the gentlest first."""
        assert old.node is not None, "this rule was read from the file"
        if isinstance(_pairs(self._root)["special_rules"][1], Sequence):
            yield self.remove_item("special_rules", old.node)
        row = old.place().line - 1
        yield [Splice(self._line_end(self._starts[row - 1]), self._line_end(self._starts[row]))]
        yield from self.replace_rule(old, "")

    def add_counter(self, word: str) -> list[Splice]:
        return self._add_item("counters", word, in_brackets=True)

    def add_rule(self, text: str) -> list[Splice]:
        """After the last special rule, whether they are a list or one text."""
        key, found = _pairs(self._root).get("special_rules", (None, None))
        if not (key and isinstance(found, Scalar)) or is_absent(found):
            return self._add_item("special_rules", text, in_brackets=False)
        if found.style == "|" and found.text.strip() and self._style.can_show(text):
            end = self._end(found)
            opening = _OPENING.match(self._text[:end].splitlines()[-1])
            return [self._after_line(end, f"\n{opening[0] if opening else ''}{text}")]
        whole = f"{found.text.rstrip()}\n{text}".lstrip()
        return self.set_key("special_rules", whole)

    def replace_rule(self, old: SpecialRule, text: str) -> Iterator[list[Splice]]:
        """Ways to reword a special rule, the gentlest first."""
        assert old.node is not None, "this rule was read from the file"
        start, end = self._start(old.node), self._end(old.node)
        for found in re.compile(re.escape(old.text)).finditer(self._text, start, end):
            yield [Splice(*found.span(), text)]
        before, after = old.node.text[: old.offset], old.node.text[old.offset + len(old.text) :]
        written = scalar_yaml(before + text + after, self._style._replace(quotes=True))
        yield [Splice(start, end, written)]

    def _add_item(self, name: str, item: str, *, in_brackets: bool) -> list[Splice]:
        """To the end of one of the deck's own lists. `in_brackets` is how a new list is written."""
        root, written = self._root, scalar_yaml(item, self._style, in_brackets=True)
        bare, margin = scalar_yaml(item, self._style), "\n" + " " * root.pairs[0][0].column
        key, found = _pairs(root).get(name, (None, None))
        if isinstance(found, Sequence) and found.flow:
            return self._add_in_brackets(found, [written])
        if isinstance(found, Sequence):
            last = found.items[-1]
            line = f"\n{self._lines[last.row][: last.column]}{bare}"
            return [self._after_line(self._end(last), line)]
        if key and found:
            return list(self._change_value(key, found, f"[{written}]"))
        if root.flow:
            name = f'"{name}"' if self._style.json else name
            return self._add_in_brackets(root, [f"{name}: [{written}]"])
        line = f"{name}: [{written}]" if in_brackets else f"{name}:{margin}  - {bare}"
        return self._above_the_cards(line)

    def _above_the_cards(self, line: str) -> list[Splice]:
        """And above any comment that introduces them."""
        root = self._root
        margin = "\n" + " " * root.pairs[0][0].column
        if above := list(takewhile(lambda pair: pair[1] is not self._list, root.pairs)):
            return [self._after_line(max(map(self._end, above[-1])), margin + line)]
        start = self._start(root.pairs[0][0])
        return [Splice(start, start, line + margin)]

    def _add_in_brackets(self, within: Node, written: list[str]) -> list[Splice]:
        parts = getattr(within, "pairs", [(item, item) for item in getattr(within, "items", ())])
        if not parts:
            return [Splice(self._end(within) - 1, self._end(within) - 1, ", ".join(written))]
        first, last = parts[-1]
        margin = self._lines[first.row][: first.column]
        comma = ", " if margin.strip() else f",\n{margin}"
        return [Splice(self._end(last), self._end(last), comma + comma.join(written))]

    def _remove_in_brackets(self, start: int, end: int) -> Splice:
        """Takes out one part, and the comma that went with it."""
        if self._text[self._trimmed(start) - 1] == ",":
            return Splice(self._trimmed(start) - 1, end)
        comma = re.compile(r"\s*,[ \t]*").match(self._text, end)
        return Splice(start, comma.end() if comma else end)

    def _change_fields(
        self, item: Mapping, changed: set[str], new: dict[str, Field]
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
                yield self._remove_field(item, key, value)
                continue
            cut_off = _COMMENT.match(self._text, self._end(value))
            if cut_off and cut_off[1].strip() in str(new[name]):
                # It was no comment, but the end of the text.
                yield Splice(*cut_off.span())
            # Without quotes, a comment close behind would look like a part of the text cut off.
            is_crowded = _CLOSE_COMMENT.match(self._text, self._end(value)) is not None
            text = written(name, self._style._replace(quotes=is_crowded)).partition(": ")[2]
            yield from self._change_value(key, value, text)
        added = [written(name, self._style) for name in new if name in changed - pairs.keys()]
        if added and item.flow:
            yield from self._add_in_brackets(item, added)
        elif added:
            yield self._after_line(self._end(item), "".join(f"\n{' ' * column}{f}" for f in added))

    def _change_value(self, key: Node, value: Node, written: str) -> Iterator[Splice]:
        colon = self._text.find(":", self._end(key)) + 1
        start, end = self._start(value), self._end(value)
        if start < colon:  # An alias, whose text stands at its anchor.
            return
        head, newline, body = written.partition("\n")
        if (remark := self._comment_on(key, value)) and remark.end() < end:
            head += f"  {remark[1]}"
        if value.row == key.row and start < end:
            yield Splice(start, end, head)
        else:
            yield Splice(colon, max(end, colon), f" {head}")
        # A comment after the value has to stay on the key's line, outside a block of text.
        yield self._after_line(max(end, colon), newline + body)

    def _remove_field(self, item: Mapping, key: Node, value: Node) -> Splice:
        start, end = self._start(key), max(self._end(value), self._end(key))
        if item.flow:
            return self._remove_in_brackets(start, end)
        end = self._line_end(end)
        if remark := self._comment_on(key, value):
            return Splice(start, end, remark[1])
        if key.row and not self._lines[key.row][: key.column].strip():
            return Splice(self._line_end(self._starts[key.row - 1]), end)
        # The first key of all, or one that shares its line with the dash: the next line moves up.
        return Splice(start, len(self._text) - len(self._text[end:].lstrip()))

    def _comment_on(self, key: Node, value: Node) -> re.Match[str] | None:
        """The comment that ends a key's line."""
        colon = self._text.find(":", self._end(key)) + 1
        is_on_its_line = value.end_row == key.row and self._end(value) > colon
        opening = _BLOCK_OPENING.match(self._text, colon)
        after = opening.end() if opening else self._end(value) if is_on_its_line else colon
        return _COMMENT.match(self._text, after)

    def _dash_row(self, item: Node) -> int:
        return next((row for row in range(item.row, 0, -1) if _DASH.match(self._lines[row])), 1)

    def _start(self, node: Node) -> int:
        return self._offset(node.row, node.column)

    def _end(self, node: Node) -> int:
        """Just past the node's last visible character."""
        return self._trimmed(self._offset(node.end_row, node.end_column))

    def _offset(self, row: int, column: int) -> int:
        return min(self._starts[min(row, len(self._lines))] + column, len(self._text))

    def _trimmed(self, offset: int) -> int:
        return len(self._text[:offset].rstrip(" \t\r\n"))

    def _line_end(self, offset: int) -> int:
        found = re.compile("[\r\n]").search(self._text, offset)
        return found.start() if found else len(self._text)

    def _after_line(self, offset: int, text: str) -> Splice:
        return Splice(self._line_end(offset), self._line_end(offset), text)


def _pairs(node: Mapping) -> dict[str, tuple[Node, Node]]:
    keyed = ((key, value) for key, value in reversed(node.pairs) if isinstance(key, Scalar))
    return {key_of(key.text): (key, value) for key, value in keyed}

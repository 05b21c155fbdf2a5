"""YAML text to nodes that know their places, within limits."""

import re
from dataclasses import dataclass

import yaml

from magicnumbers.base.bundled import YAML_LOADER
from magicnumbers.base.problems import InputError, Place, Problem
from magicnumbers.deck.nodes import Mapping, Node, Scalar, Sequence, Source
from magicnumbers.deck.yaml_errors import Slip, explain
from magicnumbers.deck.yaml_masks import Masks, masked, missing_quotes, other_quotes, plain_lines

MAX_DEPTH = 30
MAX_NODES = 600_000
#: A long text counts as one more value for each run of this many characters.
_CHARACTERS_A_NODE = 100

_TOO_DEEP = f"this is nested more than {MAX_DEPTH} levels deep"
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|bool|seq|map)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def read_yaml(text: str, name: str, problems: list[Problem]) -> Node | None:
    """The document in `text`, or None if it has none. Missing quotes are added to `problems`.

    Raises InputError at any other syntax error, and when the file is past a limit.
    """
    source, lines = Source(name, text), plain_lines(text)
    if odd := _UNPRINTABLE.search(text):
        at = odd.start()
        place = source.place(text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1)
        message = f"this line holds an invisible control character (U+{ord(odd[0]):04X})"
        raise InputError([*problems, Problem(place, message, "Delete it, or type the line again.")])
    builder = _Builder(source, lines, quotes := other_quotes(lines))
    try:
        try:
            return builder.build()
        except Slip:
            unquoted = missing_quotes(source, masked(lines, quotes))
            builder = _Builder(source, lines, quotes | unquoted)
            root = builder.build()
    except Slip as slip:
        raise InputError([*problems, *builder.slips(), explain(source, slip)]) from slip
    problems.extend(builder.slips())
    return root


@dataclass(slots=True)
class _Open:
    node: Sequence | Mapping
    anchor: str | None
    size_before: int
    key: Node | None = None


class _Builder:
    """Builds from events, since PyYAML's own composer recurses and counts no aliases."""

    def __init__(self, source: Source, lines: list[str], masks: Masks) -> None:
        self._source, self._lines, self._masks = source, lines, masks

    def build(self) -> Node | None:
        self._met: Masks = {}
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused: dict[str, tuple[int, int]] = {}
        self._size, self._last_end = 0, (0, 0)
        self._root: Node | None = None
        try:
            for event in yaml.parse("\n".join(masked(self._lines, self._masks)), YAML_LOADER):
                self._take(event)
        except yaml.MarkedYAMLError as error:
            marks = (error.problem_mark, error.context_mark)
            spots = [(mark.line, mark.column) for mark in marks if mark]
            # The parser looks ahead, and may see it first.
            if "nesting depth" in str(error.problem):
                raise _refusal(self._source.place(*spots[0]), _TOO_DEEP) from error
            raise Slip(f"{error.context} {error.problem}", spots[0], spots[-1]) from error
        if len(self._met) < len(self._masks):
            self._masks = self._met
            return self.build()
        for spot in self._unused.values():
            # "title: &c and so on" is an anchor to YAML, and would lose its first word.
            raise Slip("YAML mark", spot, spot)
        return self._root

    def slips(self) -> list[Problem]:
        return [mask.problem for mask in self._met.values() if mask.problem]

    def _take(self, event: yaml.Event) -> None:
        start, end = event.start_mark, event.end_mark
        if start is None or end is None:
            return
        spot = (start.line, start.column)
        span = (self._source, *spot, end.line, end.column)
        if (tag := getattr(event, "tag", None)) and not _STANDARD_TAG.fullmatch(tag):
            raise Slip("YAML mark", spot, spot)
        # YAML ends an indented list or mapping at whatever follows it, comments and all.
        if not isinstance(event, yaml.CollectionEndEvent) or self._open[-1].node.flow:
            self._last_end = (end.line, end.column)
        if isinstance(event, yaml.ScalarEvent):
            text = event.value
            # Quotes round only the first words of a text are part of that text.
            if (mask := self._masks.get(spot)) and len(text) == mask.width:
                self._met[spot], text = mask, mask.meant
            node, size = Scalar(*span, text, event.style or ""), 1 + len(text) // _CHARACTERS_A_NODE
            if event.anchor:
                self._anchors[event.anchor], self._unused[event.anchor] = (node, size), spot
            self._add(node, size)
        elif isinstance(event, yaml.CollectionStartEvent):
            kind = Mapping if isinstance(event, yaml.MappingStartEvent) else Sequence
            self._add(collection := kind(*span, flow=bool(event.flow_style)), 1)
            self._open.append(_Open(collection, event.anchor, self._size))
            if len(self._open) > MAX_DEPTH:
                raise _refusal(collection.place, _TOO_DEEP)
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._open.pop()
            closed.node.end_row, closed.node.end_column = self._last_end
            if closed.anchor:
                self._anchors[closed.anchor] = (closed.node, self._size - closed.size_before + 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Slip("YAML mark", spot, spot)
            self._unused.pop(event.anchor, None)
            self._add(*self._anchors[event.anchor])

    def _add(self, node: Node, size: int) -> None:
        self._size += size
        if self._size > MAX_NODES:
            message = f"with its aliases written out, this file passes {MAX_NODES:,} values"
            raise _refusal(node.place, message)
        if not self._open:
            if self._root is None:
                self._root = node
            elif not (isinstance(node, Scalar) and node.is_absent):
                fix = 'Remove the line of three dashes ("---") above.'
                raise InputError([Problem(node.place, "a second document starts here", fix)])
        elif isinstance((parent := self._open[-1]).node, Sequence):
            parent.node.items.append(node)
        elif parent.key is None:
            parent.key = node
        else:
            parent.node.pairs.append((parent.key, node))
            parent.key = None


def _refusal(place: Place, message: str) -> InputError:
    return InputError([Problem(place, message, "Write the cards out as a plain list.")])

"""YAML text to nodes, within limits, carrying on past the slips that people make."""

import re
from dataclasses import dataclass

import yaml

from magicnumbers.base.bundled import YAML_LOADER
from magicnumbers.base.problems import InputError, Problem
from magicnumbers.deck.nodes import Mapping, Node, Scalar, Sequence, Source
from magicnumbers.deck.yaml_repair import Draft, Slip

MAX_DEPTH = 30
MAX_NODES = 600_000
# Each repair costs one more parse, so a large file gets fewer of them.
_REPAIR_BUDGET_CHARS = 20_000_000
_MAX_REPAIRS = 300

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def read_yaml(text: str, name: str, problems: list[Problem]) -> Node | None:
    """The document in `text`, or None if it has none. Slips are added to `problems`.

    Raises InputError when the file is past a limit or cannot be read on.
    """
    source = Source(name, text)
    if _UNPRINTABLE.search(text):
        problems.extend(_unprintable(source))
    draft = Draft(source, [_UNPRINTABLE.sub(" ", line) for line in source.lines])
    for _ in range(min(_MAX_REPAIRS, _REPAIR_BUDGET_CHARS // (len(text) + 1) + 1)):
        try:
            return _Builder(draft).build()
        except Slip as slip:
            problem, mended = draft.repair(slip)
            problems.append(problem)
            if not mended:
                break
        except InputError as error:
            problems.extend(error.problems)
            break
    raise InputError(problems)


def _unprintable(source: Source) -> list[Problem]:
    return [
        Problem(
            source.place(row, found.start()),
            f"this line holds an invisible control character (U+{ord(found[0]):04X})",
            "Delete it, or type the line again.",
        )
        for row, line in enumerate(source.lines)
        if (found := _UNPRINTABLE.search(line))
    ]


@dataclass(slots=True)
class _Open:
    node: Sequence | Mapping
    anchor: str | None
    size_before: int
    key: Node | None = None


class _Builder:
    """Builds from events, since PyYAML's own composer recurses and counts no aliases."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused: dict[str, Scalar] = {}
        self._size = 0
        self._last_end = (0, 0)
        self._root: Node | None = None

    def build(self) -> Node | None:
        try:
            for event in yaml.parse("\n".join(self._draft.lines), YAML_LOADER):
                self._take(event)
        except yaml.MarkedYAMLError as error:
            marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
            spots = [(mark.line, mark.column) for mark in marks]
            raise Slip(f"{error.context or ''} {error.problem}", *spots) from error
        for node in self._unused.values():
            # "title: &c and so on" is an anchor to YAML, and would lose its first word.
            raise Slip("unused anchor", (node.row, node.column))
        return self._root

    def _take(self, event: yaml.Event) -> None:
        start, end = event.start_mark, event.end_mark
        if start is None or end is None:
            return
        span = (self._draft.source, start.line, start.column, end.line, end.column)
        if getattr(event, "tag", None):
            raise Slip("tag", (start.line, start.column))
        # YAML ends an indented list or mapping at whatever follows it, comments and all.
        if not isinstance(event, yaml.CollectionEndEvent) or self._open[-1].node.flow:
            self._last_end = (end.line, end.column)
        if isinstance(event, yaml.ScalarEvent):
            text = self._draft.restore(start.line, start.column, event.value)
            node = Scalar(*span, text, event.style or "")
            if event.anchor:
                self._anchors[event.anchor] = (node, 1)
                self._unused[event.anchor] = node
            self._add(node, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            kind = Mapping if isinstance(event, yaml.MappingStartEvent) else Sequence
            collection = kind(*span, flow=bool(event.flow_style))
            if len(self._open) >= MAX_DEPTH:
                raise _refusal(collection, f"this is nested more than {MAX_DEPTH} levels deep")
            self._add(collection, 1)
            self._open.append(_Open(collection, event.anchor, self._size))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._open.pop()
            closed.node.end_row, closed.node.end_column = self._last_end
            if closed.anchor:
                self._anchors[closed.anchor] = (closed.node, self._size - closed.size_before + 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Slip("undefined alias", (start.line, start.column))
            self._unused.pop(event.anchor, None)
            self._add(*self._anchors[event.anchor])

    def _add(self, node: Node, size: int) -> None:
        self._size += size
        if self._size > MAX_NODES:
            raise _refusal(
                node, f"with its aliases written out, this file passes {MAX_NODES:,} values"
            )
        if not self._open:
            if self._root is None:
                self._root = node
            elif not (isinstance(node, Scalar) and node.is_absent):
                fix = 'Remove the line of three dashes ("---") above.'
                raise InputError([Problem(node.place, "a second document starts here", fix)])
            return
        parent = self._open[-1]
        if isinstance(parent.node, Sequence):
            parent.node.items.append(node)
        elif parent.key is None:
            parent.key = node
        else:
            parent.node.pairs.append((parent.key, node))
            parent.key = None


def _refusal(node: Node, message: str) -> InputError:
    return InputError([Problem(node.place, message, "Write the cards out as a plain list.")])

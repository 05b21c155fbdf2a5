"""YAML text to nodes, within limits, carrying on past the slips that people make."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import yaml

from magicnumbers.base.bundled import YAML_LOADER
from magicnumbers.base.problems import InputError, Place, Problem
from magicnumbers.deck.nodes import Mapping, Node, Scalar, Sequence, Source
from magicnumbers.deck.yaml_draft import UNPRINTABLE, Draft
from magicnumbers.deck.yaml_repair import Mender, Slip

MAX_DEPTH = 30
MAX_NODES = 600_000
#: A long text counts as one more value for each run of this many characters.
_CHARACTERS_A_NODE = 100
# Each repair costs one more reading, so a large file gets fewer of them.
_READING_BUDGET_CHARACTERS = 5_000_000
_FEWEST_READINGS, _MOST_READINGS = 4, 300
_MOST_UNPRINTABLE = 100

_TOO_DEEP = f"this is nested more than {MAX_DEPTH} levels deep"
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|bool|seq|map)")


def read_yaml(text: str, name: str, problems: list[Problem]) -> Node | None:
    """The document in `text`, or None if it has none. Slips are added to `problems`.

    Raises InputError when the file is past a limit or cannot be read on.
    """
    source = Source(name, text)
    if UNPRINTABLE.search(text):
        problems.extend(islice(_unprintable(source), _MOST_UNPRINTABLE))
    draft = Draft(source, text)
    mender = Mender(draft)
    readings = _READING_BUDGET_CHARACTERS // (len(text) + 1)
    for _ in range(min(_MOST_READINGS, max(_FEWEST_READINGS, readings))):
        try:
            root = _Builder(draft).build()
            if not draft.drop_wrong_guesses():
                problems.extend(draft.confirmed_problems())
                return root
        except Slip as slip:
            problem, is_mended = mender.repair(slip)
            problems.append(problem)
            if not is_mended:
                break
        except InputError as error:
            problems.extend(error.problems)
            break
    else:
        place = problems[-1].place if problems else source.place(0, 0)
        message = "reading stopped here, after too many slips"
        problems.append(Problem(replace(place, source=""), message, "Mend these, and check again."))
    problems.extend(draft.confirmed_problems())
    raise InputError(problems)


def _unprintable(source: Source) -> Iterator[Problem]:
    return (
        Problem(
            source.place(row, found.start()),
            f"this line holds an invisible control character (U+{ord(found[0]):04X})",
            "Delete it, or type the line again.",
        )
        for row, line in enumerate(source.lines)
        if (found := UNPRINTABLE.search(line))
    )


@dataclass(slots=True)
class _Open:
    node: Sequence | Mapping
    anchor: str | None
    size_before: int
    key: Node | None = None
    #: How many levels lie inside it, those that aliases bring included.
    depth: int = 0


class _Builder:
    """Builds from events, since PyYAML's own composer recurses and counts no aliases."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._unused: dict[str, Scalar] = {}
        self._size = 0
        self._last_end = (0, 0)
        self._root: Node | None = None

    def build(self) -> Node | None:
        try:
            for event in yaml.parse(self._draft.text(), YAML_LOADER):
                self._take(event)
        except yaml.MarkedYAMLError as error:
            marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
            spots = [(mark.line, mark.column) for mark in marks]
            if "nesting depth" in str(
                error.problem
            ):  # The parser looks ahead, and may see it first.
                raise _refusal(self._draft.source.place(*spots[0]), _TOO_DEEP) from error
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
        if (tag := getattr(event, "tag", None)) and not _STANDARD_TAG.fullmatch(tag):
            raise Slip("tag", (start.line, start.column))
        # YAML ends an indented list or mapping at whatever follows it, comments and all.
        if not isinstance(event, yaml.CollectionEndEvent) or self._open[-1].node.flow:
            self._last_end = (end.line, end.column)
        if isinstance(event, yaml.ScalarEvent):
            text = self._draft.restore(start.line, start.column, event.value)
            node = Scalar(*span, text, event.style or "")
            if event.anchor:
                self._anchors[event.anchor] = (node, 1 + len(text) // _CHARACTERS_A_NODE, 0)
                self._unused[event.anchor] = node
            self._add(node, 1 + len(text) // _CHARACTERS_A_NODE)
        elif isinstance(event, yaml.CollectionStartEvent):
            kind = Mapping if isinstance(event, yaml.MappingStartEvent) else Sequence
            collection = kind(*span, flow=bool(event.flow_style))
            self._add(collection, 1, 1)
            self._open.append(_Open(collection, event.anchor, self._size))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._open.pop()
            closed.node.end_row, closed.node.end_column = self._last_end
            if self._open:
                self._open[-1].depth = max(self._open[-1].depth, closed.depth + 1)
            if closed.anchor:
                size = self._size - closed.size_before + 1
                self._anchors[closed.anchor] = (closed.node, size, closed.depth + 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Slip("undefined alias", (start.line, start.column))
            self._unused.pop(event.anchor, None)
            self._add(*self._anchors[event.anchor])

    def _add(self, node: Node, size: int, depth: int = 0) -> None:
        if len(self._open) + depth > MAX_DEPTH:
            raise _refusal(node.place, _TOO_DEEP)
        self._size += size
        if self._size > MAX_NODES:
            raise _refusal(
                node.place, f"with its aliases written out, this file passes {MAX_NODES:,} values"
            )
        if not self._open:
            if self._root is None:
                self._root = node
            elif not (isinstance(node, Scalar) and node.is_absent):
                fix = 'Remove the line of three dashes ("---") above.'
                raise InputError([Problem(node.place, "a second document starts here", fix)])
            return
        parent = self._open[-1]
        if depth > parent.depth:
            parent.depth = depth
        if isinstance(parent.node, Sequence):
            parent.node.items.append(node)
        elif parent.key is None:
            parent.key = node
        else:
            parent.node.pairs.append((parent.key, node))
            parent.key = None


def _refusal(place: Place, message: str) -> InputError:
    return InputError([Problem(place, message, "Write the cards out as a plain list.")])

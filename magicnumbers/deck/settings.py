"""All that a deck's file says apart from its cards, by path: ("theme", "colors", "ink")."""

from dataclasses import replace

from magicnumbers.deck.cards import Field
from magicnumbers.deck.fields import is_absent, key_of
from magicnumbers.deck.model import Deck
from magicnumbers.deck.nodes import Mapping, Node, Scalar, Sequence, Source

Path = tuple[str, ...]
Values = dict[Path, str]

_NOWHERE = (Source("", ""), 0, 0, 0, 0)


def values_of(deck: Deck) -> Values:
    """Each as it is typed. Its keys are spelt as `key_of` spells them."""
    values: Values = {}

    def gather(path: Path, node: Node) -> None:
        if isinstance(node, Mapping):
            for key, value in node.pairs:
                gather((*path, key_of(getattr(key, "text", ""))), value)
        elif isinstance(node, Sequence):
            for at, item in enumerate(node.items):
                gather((*path, str(at)), item)
        elif isinstance(node, Scalar) and not is_absent(node):
            values[path] = node.text

    for name, node in deck.nodes.items():
        if name != "cards":
            gather((name,), node)
    return values


def with_value(values: Values, path: Path, value: Field | None) -> Values:
    """The value replaces all that was on its path, above or below."""
    path = tuple(map(key_of, path))
    others = {at: text for at, text in values.items() if at[: len(path)] != path}
    if value is None:
        return others
    return {at: text for at, text in others.items() if path[: len(at)] != at} | {path: str(value)}


def as_if_set(deck: Deck, path: Path, text: str | None) -> Deck:
    """The deck with another value in its theme, for drawing it before anything is saved."""

    def changed(node: Node | None, keys: Path) -> Node:
        if not keys:
            return Scalar(*_NOWHERE, text or "", "'")
        pairs = node.pairs if isinstance(node, Mapping) else []
        found = [p for p in pairs if key_of(getattr(p[0], "text", "")) == key_of(keys[0])]
        others = [pair for pair in pairs if pair not in found]
        if text is not None or keys[1:]:
            key, old = found[0] if found else (Scalar(*_NOWHERE, keys[0], "'"), None)
            others.append((key, changed(old, keys[1:])))
        return Mapping(*_NOWHERE, others)

    return replace(deck, nodes={**deck.nodes, path[0]: changed(deck.nodes.get(path[0]), path[1:])})

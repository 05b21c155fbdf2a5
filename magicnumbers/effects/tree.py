"""What all nodes of an effect tree share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
class Node:
    """Every subclass is a frozen dataclass, so trees compare, hash and can be shared freely."""

    FIELDS: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        cls.FIELDS = cast(Any, cls).__match_args__


def parts(node: Node) -> dict[str, Any]:
    return {name: getattr(node, name) for name in node.FIELDS}


def walk(tree: object) -> Iterator[Node]:
    """Every node of a tree, parents first, in written order."""
    pending = [tree]
    while pending:
        item = pending.pop()
        if isinstance(item, Node):
            yield item
            pending += filter(None, reversed(item.__dict__.values()))  # Most fields are empty.
        elif isinstance(item, tuple):
            pending += item[::-1]


def contains(tree: object, *kinds: type) -> bool:
    return any(map(isinstance, walk(tree), repeat(kinds)))


def changed(node: T, **changes: object) -> T:
    """A copy of `node` with some fields replaced."""
    assert changes.keys() <= node.__dict__.keys(), changes
    twin = object.__new__(type(node))
    twin.__dict__.update(node.__dict__, **changes)
    return twin


def with_children(tree: T, change: Callable[[Any], Any]) -> T:
    """A copy with `change` applied, in written order, to each node directly inside."""
    if isinstance(tree, tuple):
        return cast(T, tuple([_inside(item, change) for item in tree]))
    twin = object.__new__(type(tree))
    fields = twin.__dict__
    fields.update(tree.__dict__)
    for name in cast(Node, tree).FIELDS:
        if part := fields[name]:
            fields[name] = _inside(part, change)
    return twin


def _inside(item: object, change: Callable[[Any], Any]) -> object:
    if isinstance(item, Node):
        return change(item)
    return with_children(item, change) if isinstance(item, tuple) else item


def rewrite(tree: T, change: Callable[[Node], Node]) -> T:
    """A copy of a tree with `change` applied to every node, children first."""
    if isinstance(tree, tuple):
        return cast(T, tuple([rewrite(item, change) for item in tree]))
    if not isinstance(tree, Node):
        return tree
    twin = object.__new__(type(tree))
    fields = twin.__dict__
    fields.update(tree.__dict__)
    for name in tree.FIELDS:
        if part := fields[name]:
            fields[name] = rewrite(part, change)
    return cast(T, change(twin))


def swapped(tree: T, old: Node, new: Node) -> T:
    return rewrite(tree, lambda node: new if node == old else node) if old in walk(tree) else tree

"""What all nodes of an effect tree share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
class Node:
    """Every subclass is a frozen dataclass, so trees compare, hash and can be shared freely."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        NODE_TYPES[cls.__name__] = cls


NODE_TYPES: dict[str, type[Node]] = {}


def parts(node: Node) -> dict[str, Any]:
    return {field.name: getattr(node, field.name) for field in fields(cast(Any, node))}


def walk(tree: object) -> Iterator[Node]:
    """Every node of a tree, parents first, in written order."""
    if isinstance(tree, tuple):
        for item in tree:
            yield from walk(item)
    elif isinstance(tree, Node):
        yield tree
        for part in parts(tree).values():
            yield from walk(part)


def contains(tree: object, *kinds: type[Node]) -> bool:
    return any(isinstance(node, kinds) for node in walk(tree))


def changed(node: T, **changes: object) -> T:
    """A copy of `node` with some fields replaced."""
    return cast(T, replace(cast(Any, node), **changes))


def rewrite(tree: T, change: Callable[[Node], Node]) -> T:
    """A copy of a tree with `change` applied to every node, children first."""
    if isinstance(tree, tuple):
        return cast(T, tuple(rewrite(item, change) for item in tree))
    if isinstance(tree, Node):
        rebuilt = type(tree)(**{name: rewrite(part, change) for name, part in parts(tree).items()})
        return cast(T, change(rebuilt))
    return tree

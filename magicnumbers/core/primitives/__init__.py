"""The few things that can really happen, each written once. Every verb is lowered to them.

A primitive takes the table first. It does what it can at once and puts the rest on the stack.
If it cannot do all that it is told, it adds to `table.shortfalls`.
"""

from collections.abc import Callable
from typing import TypeVar

Primitive = TypeVar("Primitive", bound=Callable[..., None])


def instant(primitive: Primitive) -> Primitive:
    """Marks one that never uses the stack, so that generated code can run straight on."""
    primitive.is_instant = True  # type: ignore[attr-defined]
    return primitive

"""What effects are lowered to: `Steps` and `If`, round calls of the core's primitives."""

from collections.abc import Callable

from magicnumbers.effects.selectors import Part, Players
from magicnumbers.effects.steps import Effect
from magicnumbers.effects.tree import Node


class Call(Effect):
    """Selectors among the arguments are read first. The table comes before them all."""

    primitive: Callable[..., None]
    arguments: tuple[object, ...] = ()


class Later(Effect):
    """An effect as an argument, for a primitive to run when it sees fit."""

    effect: Effect
    #: What must be possible for it to be offered.
    check: Effect | None = None


class Query(Node):
    """A selector as an argument, for a primitive to read when it sees fit."""

    selector: Node


class Seat(Node):
    """The one player whom a selector is known to find."""

    player: Players


def call(primitive: Callable[..., None], *arguments: object) -> Call:
    return Call(primitive, arguments)


def slot(label: int, part: Part) -> int:
    """Where a running effect keeps one part of a label."""
    return label * len(Part) + part.value

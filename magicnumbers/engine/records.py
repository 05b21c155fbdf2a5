"""The small values that a game makes by the million: decisions, remarks and pending work."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")

RECORD_TYPES: set[type] = set()


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A dataclass that never changes, so that clones of a game can share it.

    Only the type checker enforces that: frozen dataclasses and named tuples are slow to build.
    """
    made = dataclass(slots=True)(cls)
    RECORD_TYPES.add(made)
    return made

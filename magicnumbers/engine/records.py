"""The small values that a game makes by the million: decisions, remarks and pending work."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, TypeVar, dataclass_transform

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


class _Copiers(dict[type, Callable[[Any], Any]]):
    def __missing__(self, kind: type) -> Callable[[Any], Any]:
        lines = [f"twin.{field.name} = it.{field.name}" for field in fields(kind)]
        names: dict[str, Any] = {"new": object.__new__, "kind": kind}
        exec("; ".join(["def copy(it): twin = new(kind)", *lines, "return twin"]), names)
        return self.setdefault(kind, names["copy"])


#: For each slotted dataclass, a function that makes a shallow copy of one.
COPIERS = _Copiers()


def changed(original: T, **changes: object) -> T:
    """Like `dataclasses.replace` for a slotted dataclass, but several times quicker."""
    twin: T = COPIERS[type(original)](original)
    for name in changes:
        setattr(twin, name, changes[name])
    return twin

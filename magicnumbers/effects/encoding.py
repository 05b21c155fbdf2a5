"""Programs as JSON, and back. Decoding trusts nothing: every part must be of its declared type."""

from dataclasses import MISSING, fields
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from magicnumbers import effects as fx

MAX_DEPTH = 100

_NODES = {
    name: kind
    for name, kind in vars(fx).items()
    if isinstance(kind, type) and issubclass(kind, fx.Node)
}
#: Families such as Cards, which nothing is just an instance of.
_FAMILIES = {base for kind in _NODES.values() for base in kind.__mro__[1:]}


def encoded(part: object) -> Any:
    """A node is an object whose "is" names its class. Fields at their defaults are left out."""
    if isinstance(part, fx.Node):
        kind = type(part)
        said = {n: v for n, v in fx.parts(part).items() if v != getattr(kind, n, MISSING)}
        return {"is": kind.__name__} | {name: encoded(value) for name, value in said.items()}
    if isinstance(part, Enum):
        return part.name
    return [encoded(item) for item in part] if isinstance(part, tuple) else part


def decoded(data: object) -> fx.Program:
    """Raises ValueError."""
    program: fx.Program = _decoded(data, fx.Program, 0)
    return program


@cache
def _hints(kind: Any) -> tuple[dict[str, Any], set[str]]:
    hints = get_type_hints(kind)
    required = {field.name for field in fields(kind) if field.default is MISSING}
    return {name: hints[name] for name in kind.FIELDS}, required


def _decoded(data: object, wanted: Any, depth: int) -> Any:
    if depth > MAX_DEPTH:
        raise ValueError(f"its parts are nested more than {MAX_DEPTH} deep")
    options = get_args(wanted) if isinstance(wanted, UnionType) else (wanted,)
    for option in options:
        if get_origin(option) is tuple:
            if isinstance(data, list):
                return tuple(_decoded(item, get_args(option)[0], depth + 1) for item in data)
        elif issubclass(option, fx.Node):
            kind = _NODES.get(str(data.get("is"))) if isinstance(data, dict) else None
            if (
                isinstance(data, dict)
                and kind
                and issubclass(kind, option)
                and kind not in _FAMILIES
            ):
                return _node(
                    kind, {name: part for name, part in data.items() if name != "is"}, depth
                )
        elif issubclass(option, Enum):
            if isinstance(data, str) and data in option.__members__:
                return option[data]
        elif type(data) is option or (data is None and option is NoneType):
            return data
    raise ValueError(f"{str(data)[:40]} is not {' or '.join(o.__name__ for o in options)}")


def _node(kind: type, given: dict[str, object], depth: int) -> object:
    hints, required = _hints(kind)
    if not required <= given.keys() <= hints.keys():
        raise ValueError(f"a {kind.__name__} has the parts {', '.join(hints) or 'none'}")
    return kind(**{name: _decoded(part, hints[name], depth + 1) for name, part in given.items()})

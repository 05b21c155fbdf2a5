"""What has changed between two JSON values, so that a message is as large as its news."""

from collections.abc import Iterator
from typing import Any

#: `[path]` deletes, `[path, value]` sets, and `[path, start, count, items]` splices a list.
Change = list[Any]


def changes(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    if old is new or old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            yield from (
                changes(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
            )
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, (one, other) in enumerate(zip(old, new, strict=True)):
            yield from changes(one, other, (*path, at))
    elif isinstance(old, list) and isinstance(new, list):
        start = common_start(old, new)
        end = common_start(old[start:][::-1], new[start:][::-1])
        yield [list(path), start, len(old) - start - end, new[start : len(new) - end]]
    else:
        yield [list(path), new]


def common_start(old: list[Any], new: list[Any]) -> int:
    """How many items two lists share before they differ."""
    if old == new[: len(old)]:
        return len(old)
    pairs = enumerate(zip(old, new, strict=False))
    return next((at for at, (one, other) in pairs if one != other), len(new))

"""Seeded chance that is free to copy, and the same on every machine and Python version."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import shake_128
from struct import unpack
from typing import TypeVar

T = TypeVar("T")


def derive_seed(*parts: int | str) -> int:
    """An independent seed for each list of parts, such as a run's seed and a game's number."""
    return int.from_bytes(shake_128(repr(parts).encode()).digest(8))


def shuffled_without(seed: int, count: int, left_out: Iterable[int]) -> list[int]:
    """The numbers below `count` but for some. It is quick for a seed that was used lately."""
    numbers = _shuffled(seed, count).copy()
    for number in left_out:
        del numbers[number]
    return [*numbers]


@lru_cache(maxsize=256)
def _shuffled(seed: int, count: int) -> dict[int, None]:
    return dict.fromkeys(Chance(derive_seed(seed, "cards")).order(count))


class Chance:
    """The nth result depends on the seed and n alone, so the whole state is two integers."""

    __slots__ = ("seed", "used")

    def __init__(self, seed: int, used: int = 0) -> None:
        self.seed = seed
        self.used = used

    def copy(self) -> "Chance":
        return Chance(self.seed, self.used)

    def below(self, limit: int) -> int:
        return int.from_bytes(self._bytes(8)) % limit

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return [items[at] for at in self.order(len(items))]

    def order(self, count: int) -> list[int]:
        """The numbers below `count`, shuffled."""
        # Floats sort in half the time of such large integers, and in the same order.
        keys = [*map(float, unpack(f"<{count}I", self._bytes(4 * count)))]
        return sorted(range(count), key=keys.__getitem__)

    def _bytes(self, count: int) -> bytes:
        self.used += 1
        return shake_128(b"%d/%d" % (self.seed, self.used)).digest(count)

"""The geometry of the report's charts. Positions are percentages, so a chart fits any width."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from magicnumbers.lab.course import Resource, median
from magicnumbers.lab.statistics import Estimate, Share, mean

_MOST_COLUMNS = 24
_MOST_TICKS = 8
_MOST_LEVELS = 4
_LONG_LABEL = 24


class Bar(NamedTuple):
    label: str
    share: Share
    #: The share that luck alone would give, if there is one to mark.
    fair: float | None = None


@dataclass(frozen=True)
class Bars:
    """Shares side by side, each with its interval."""

    title: str
    caption: str
    bars: list[Bar]
    kind = "bars"

    @property
    def has_long_labels(self) -> bool:
        return any(len(bar.label) > _LONG_LABEL for bar in self.bars)


class Column(NamedTuple):
    #: The values that it covers, in words.
    label: str
    share: Share
    #: What to write under it, if anything.
    tick: str


@dataclass(frozen=True)
class Histogram:
    title: str
    caption: str
    average: Estimate | None
    median: int | None
    columns: list[Column]
    kind = "histogram"

    @property
    def tallest(self) -> float:
        return max(column.share.estimate.high for column in self.columns)


@dataclass(frozen=True)
class Lines:
    """A resource from stage to stage. Each point is a share of the width and one of the height."""

    title: str
    caption: str
    resource: Resource
    #: The values at which lines are ruled, from the bottom to the top.
    levels: range
    kind = "lines"

    def points(self, values: list[float]) -> list[tuple[float, float]]:
        return [(at / (len(values) - 1), self.height(value)) for at, value in enumerate(values)]

    def height(self, value: float) -> float:
        return (value - self.levels[0]) / (self.levels[-1] - self.levels[0])

    @property
    def ticks(self) -> list[tuple[float, int]]:
        stages = len(self.resource.winners)
        every = next(step for step in _steps() if stages <= step * _MOST_TICKS)
        return [((at - 1) / (stages - 1), at) for at in range(every, stages + 1, every)]


Chart = Bars | Histogram | Lines


def lines(resource: Resource, caption: str) -> Lines:
    values = (0, *resource.winners, *resource.others)
    low, high = min(values), max(values)
    step = next(step for step in _steps() if high - low <= step * _MOST_LEVELS)
    levels = range(floor(low / step) * step, ceil(high / step) * step + 1, step)
    return Lines(resource.name[0].upper() + resource.name[1:], caption, resource, levels)


def _steps() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def bars(title: str, caption: str, rows: list[Bar]) -> Bars | None:
    """None when there is nothing to draw."""
    return Bars(title, caption, rows) if any(row.share.total for row in rows) else None


def histogram(title: str, caption: str, counts: Mapping[int, int]) -> Histogram | None:
    if not counts:
        return None
    low, high, total = min(counts), max(counts), sum(counts.values())
    step = next(step for step in _steps() if high // step - low // step < _MOST_COLUMNS)
    binned: Counter[int] = Counter()
    for value, times in counts.items():
        binned[value // step] += times
    bins = range(low // step, high // step + 1)
    every = next(every for every in (1, 2, 5) if len(bins) <= every * _MOST_TICKS)
    columns = [
        Column(
            f"{at:,}" if step == 1 else f"{at * step:,} to {at * step + step - 1:,}",
            Share(binned[at], total),
            "" if at % every else f"{at * step:,}",
        )
        for at in bins
    ]
    return Histogram(title, caption, mean(counts), median(counts), columns)

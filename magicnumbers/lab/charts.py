"""The geometry of the report's charts. Positions are percentages, so a chart fits any width."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from magicnumbers.lab.statistics import Estimate, Share, mean

_MOST_COLUMNS = 24
_MOST_TICKS = 8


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
    columns: list[Column]
    kind = "histogram"

    @property
    def tallest(self) -> float:
        return max(column.share.estimate.high for column in self.columns)


def bars(title: str, caption: str, rows: list[Bar]) -> Bars | None:
    """None when there is nothing to draw."""
    return Bars(title, caption, rows) if any(row.share.total for row in rows) else None


def histogram(title: str, caption: str, counts: Mapping[int, int]) -> Histogram | None:
    if not counts:
        return None
    low, high, total = min(counts), max(counts), sum(counts.values())
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high // step - low // step < _MOST_COLUMNS)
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
    return Histogram(title, caption, mean(counts), columns)

"""Estimates with 95% intervals, and the correction for asking many questions at once."""

from collections import Counter
from collections.abc import Mapping
from math import exp, lgamma, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

ALPHA = 0.05


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def excludes(self, number: float) -> bool:
        return not self.low <= number <= self.high

    def to_json(self) -> dict[str, float]:
        # Adding zero turns -0.0 into 0.0.
        return {name: round(number, 4) + 0.0 for name, number in self._asdict().items()}

    def as_share(self) -> str:
        return f"{self.value:.1%} ({self.low * 100:.1f} to {self.high * 100:.1f})"

    def as_number(self) -> str:
        return f"{self.value:,.1f} ({self.low:,.1f} to {self.high:,.1f})"

    def as_change(self, scale: float = 1) -> str:
        value, low, high = (round(number * scale, 1) + 0.0 for number in self)
        return f"{value:+,.1f} ({low:+,.1f} to {high:+,.1f})"


def json_of(estimate: Estimate | None) -> dict[str, float] | None:
    return None if estimate is None else estimate.to_json()


class Share(NamedTuple):
    """Something that happened `hits` times out of `total`."""

    hits: int
    total: int

    @property
    def estimate(self) -> Estimate:
        """Wilson's interval, which stays honest near 0% and 100%. No data gives 0 to 100%."""
        if not self.total:
            return Estimate(0, 0, 1)
        z, share = _normal(), self.hits / self.total
        pull = z * z / self.total
        middle = (share + pull / 2) / (1 + pull)
        reach = z * sqrt((share * (1 - share) + pull / 4) / self.total) / (1 + pull)
        return Estimate(
            share, max(0, min(share, middle - reach)), min(1, max(share, middle + reach))
        )

    def differs_from(self, expected: float, *, questions: int = 1) -> bool:
        """An exact binomial test, strict enough that of `questions` such tests, chance alone
        passes any in only one run in twenty."""
        if not self.total or not 0 < expected < 1:
            return False
        above = self.hits > expected * self.total
        tail = 0.0
        for hits in range(self.hits, self.total + 1) if above else range(self.hits, -1, -1):
            term = _binomial(hits, self.total, expected)
            tail += term
            if term <= tail * 1e-9:
                break
        return 2 * tail < ALPHA / questions

    def to_json(self) -> dict[str, float]:
        return {"count": self.hits, "of": self.total, **self.estimate.to_json()}

    def __str__(self) -> str:
        return self.estimate.as_share() if self.total else "no data"


def rate(answers: Counter[bool]) -> Share:
    return Share(answers[True], answers.total())


def mean(histogram: Mapping[int, int], *, questions: int = 1) -> Estimate | None:
    """The mean of values given with how often each came up; None for fewer than two."""
    count = sum(histogram.values())
    if count < 2:
        return None
    total = sum(value * times for value, times in histogram.items())
    squares = sum(value * value * times for value, times in histogram.items())
    variance = (count * squares - total * total) / (count * (count - 1))
    return around(total / count, sqrt(variance / count), count, questions=questions)


def around(value: float, error: float, count: int, *, questions: int = 1) -> Estimate:
    """Student's interval from a standard error, widened for the number of questions."""
    z, freedom = _normal(questions), max(1, count - 1)
    # The Cornish-Fisher series for Student's t.
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return Estimate(value, value - t * error, value + t * error)


def _normal(questions: int = 1) -> float:
    return NormalDist().inv_cdf(1 - ALPHA / 2 / questions)


def _binomial(hits: int, total: int, chance: float) -> float:
    ways = lgamma(total + 1) - lgamma(hits + 1) - lgamma(total - hits + 1)
    return exp(ways + hits * log(chance) + (total - hits) * log(1 - chance))

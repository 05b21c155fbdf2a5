"""Two decks, or two sets of rules, on the same seeds."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import product
from math import sqrt
from typing import NamedTuple

from magicnumbers.base.text import counted, listed
from magicnumbers.lab.request import Request
from magicnumbers.lab.results import RECORDERS
from magicnumbers.lab.running import Control, run
from magicnumbers.lab.statistics import Estimate, around
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Pulse, Setup

#: With fewer games, the intervals cannot be trusted to call anything a difference.
_ENOUGH_GAMES = 30


class _Measure(NamedTuple):
    """A total divided by another: wins by games, or turns by rounds."""

    name: str
    is_share: bool
    table: str
    #: The entry to count. With none, the table is a histogram and its values are added up.
    entry: object = None
    #: The table whose total is the divisor; by default the same one.
    among: str = ""

    def of(self, game: Tally) -> tuple[int, int]:
        counts = game[self.table]
        total = game[self.among or self.table].total()
        if self.is_share:
            return counts[self.entry], total
        return sum(value * times for value, times in counts.items()), total


def _measures(setup: Setup) -> list[_Measure]:
    seats = range(setup.players if setup.players > 2 else 1)
    bots = list(dict.fromkeys(setup.bots))
    rounds = {"number": "on the number", "out": "by going out", "card": "by a card"}
    return [
        *(_Measure(f"Seat {seat + 1}'s wins", True, "wins by seat", seat) for seat in seats),
        *(_Measure(f"Wins by {bot}", True, "wins by bot", bot) for bot in bots if len(bots) > 1),
        _Measure("Turns in a game", False, "turns"),
        _Measure("Rounds in a game", False, "rounds"),
        _Measure("Turns in a round", False, "round turns"),
        _Measure("Games won by a card", True, "endings", "card"),
        _Measure("Games won by a special rule", True, "endings", "rule"),
        _Measure("Games that never end", True, "endings", "limit"),
        *(_Measure(f"Rounds ending {how}", True, "round endings", k) for k, how in rounds.items()),
        _Measure("Rounds that stall", True, "round endings", "stall"),
        _Measure("Exact-number bonuses", True, "scores", "exact", "round endings"),
        _Measure("Comebacks", True, "comebacks", True),
        _Measure("Winning margin", False, "margins"),
        _Measure("Handicap", False, "handicaps"),
        _Measure("Stock runs out", True, "ran short", True),
    ]


@dataclass(frozen=True)
class Difference:
    name: str
    #: Whether the figures are shares from 0 to 1.
    is_share: bool
    first: float
    second: float
    #: The second less the first.
    change: Estimate
    #: Whether it is more than chance would give among so many measures.
    is_real: bool

    def to_json(self) -> dict[str, object]:
        return {
            "name": self.name,
            "first": round(self.first, 4),
            "second": round(self.second, 4),
            "change": self.change.to_json(),
            "is_real": self.is_real,
        }


@dataclass(frozen=True)
class Comparison:
    #: The games that finished on each side.
    games: int
    measures: tuple[Difference, ...]
    stopped: bool
    _sides: tuple[Request, Request] = field(repr=False, compare=False)

    @property
    def differences(self) -> tuple[Difference, ...]:
        return tuple(measure for measure in self.measures if measure.is_real)

    def to_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "stopped": self.stopped,
            "first": self._sides[0].to_json(),
            "second": self._sides[1].to_json(),
            "differences": [measure.name for measure in self.differences],
            "measures": [measure.to_json() for measure in self.measures],
        }

    def summary(self) -> list[str]:
        first, second = self._sides
        alike = first.deck.name == second.deck.name and first.source != second.source
        lines = [
            f"{label}: {side.name}{f' ({side.source})' * alike}"
            for label, side in (("A", first), ("B", second))
        ]
        lines.append(f"{counted(self.games, 'game')} each, on the same seeds: {first.table}.")
        if self.stopped:
            lines.append("Stopped early; these are the games that had finished.")
        lines += ["", self._headline()]
        if self.measures:
            width = max(len(measure.name) for measure in self.measures)
            lines += ["", f"  {'':{width}}  {'A':>7}  {'B':>7}  Change"]
            for measure in self.measures:
                style, scale = (">7.1%", 100) if measure.is_share else (">7,.1f", 1)
                lines.append(
                    f"{'*' if measure.is_real else ' '} {measure.name:{width}}  "
                    f"{measure.first:{style}}  {measure.second:{style}}  "
                    f"{measure.change.as_change(scale)}"
                )
            lines += ["", "A * marks more than chance. Ranges in brackets are 95% intervals."]
        return lines + list(dict.fromkeys(first.assumptions() + second.assumptions()))

    def _headline(self) -> str:
        if self.games < _ENOUGH_GAMES:
            return f"Too few games to tell: it takes at least {_ENOUGH_GAMES}."
        if not self.differences:
            return "No difference shows."
        changes = (
            f"{d.name[0].lower()}{d.name[1:]} ({'up' if d.change.value > 0 else 'down'})"
            for d in self.differences
        )
        return f"B differs from A in {listed(changes)}."


def compare(first: Request, second: Request, games: int, control: Control) -> Comparison:
    tally, done = run(partial(_play_pairs, first.setup, second.setup), games, control)
    # A measure that one game lacks, or that never came up, is left out.
    measures = [
        measure
        for measure in _measures(first.setup)
        if (sums := tally[measure.name])[0, 2] and sums[0, 4] and (sums[0, 1] or sums[0, 3])
    ]
    found = [_difference(m, tally[m.name], done, len(measures)) for m in measures if done > 1]
    return Comparison(done, tuple(found), done < games, (first, second))


def _play_pairs(first: Setup, second: Setup, numbers: range, pulse: Pulse) -> Tally:
    """For each measure, the sums of the products of 1 and its four totals, two at a time."""
    tally, measures = Tally(), _measures(first)
    for number in numbers:
        one, other = (_play(setup, number, pulse) for setup in (first, second))
        for measure in measures:
            terms = enumerate((1, *measure.of(one), *measure.of(other)))
            sums = tally[measure.name]
            for (row, left), (column, right) in product(terms, repeat=2):
                sums[row, column] += left * right
    return tally


def _play(setup: Setup, number: int, pulse: Pulse) -> Tally:
    recorder = RECORDERS[setup.box.game](setup, Tally())
    recorder.record(number, pulse)
    return recorder.tally


def _difference(
    measure: _Measure, sums: Counter[tuple[int, int]], games: int, among: int
) -> Difference:
    """The change in a ratio, with its error by the delta method over pairs of games."""
    first, second = Fraction(sums[0, 1], sums[0, 2]), Fraction(sums[0, 3], sums[0, 4])
    weights = {
        1: Fraction(-1, sums[0, 2]),
        2: first / sums[0, 2],
        3: Fraction(1, sums[0, 4]),
        4: -second / sums[0, 4],
    }
    spread = sum(weights[i] * weights[j] * sums[i, j] for i, j in product(weights, repeat=2))
    change, error = float(second - first), sqrt(spread * games / (games - 1))
    is_real = games >= _ENOUGH_GAMES and around(change, error, games, questions=among).excludes(0)
    estimate = around(change, error, games)
    return Difference(
        measure.name, measure.is_share, float(first), float(second), estimate, is_real
    )

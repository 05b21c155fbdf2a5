"""How games went: how long they ran, what decided them, and what the players had on the way."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from magicnumbers.core.library import RULE, Library
from magicnumbers.lab.recording import HAND, THINGS
from magicnumbers.lab.statistics import Share
from magicnumbers.lab.tally import Tally
from magicnumbers.play.designs import rule_text

#: A game has run away when it is more than this many times as long as the median.
RUNAWAY = 3
#: A resource is followed while this share of the games is still going on.
_STILL_GOING = 0.1


def median(histogram: Mapping[int, int]) -> int | None:
    """The lower of the middle two, so that it is a length which some game had."""
    values, half = sorted(histogram), sum(histogram.values()) / 2
    so_far = accumulate(histogram[value] for value in values)
    return next((value for value, n in zip(values, so_far, strict=True) if n >= half), None)


def runaways(tally: Tally) -> Share:
    """Of the games that somebody won."""
    lengths = tally["turns to a win"]
    most = RUNAWAY * (median(lengths) or 0)
    return Share(sum(n for turns, n in lengths.items() if turns > most), lengths.total())


class Decider(NamedTuple):
    """A card or a special rule that ended games with a winner."""

    kind: str
    #: A card's title, or a rule's text.
    name: str
    games: Share

    def to_json(self) -> dict[str, object]:
        return {"kind": self.kind, "name": self.name, "games": self.games.hits}


def deciders(library: Library, tally: Tally) -> list[Decider]:
    """The commonest first."""
    games: dict[tuple[str, str], int] = {}
    for card, count in tally["decided by"].items():
        design = library.designs[card]
        key = ("rule", rule_text(design)) if design.kind == RULE else ("card", design.title)
        games[key] = games.get(key, 0) + count
    total = tally["totals"]["games"]
    commonest = sorted(games, key=lambda key: (-games[key], key))
    return [Decider(*key, Share(games[key], total)) for key in commonest]


class Resource(NamedTuple):
    """A number's average at each stage, for those who went on to win and for the others."""

    name: str
    winners: list[float]
    others: list[float]


def resources(tally: Tally) -> list[Resource]:
    """Those that change, the players' own numbers first."""
    sums, counts = tally["resources"], tally["stages"]
    stages = 0
    while min(counts[stages, True], counts[stages, False]) > _STILL_GOING * counts[0, True]:
        stages += 1

    def averages(name: str, *, won: bool) -> list[float]:
        return [round(sums[name, at, won] / counts[at, won], 2) for at in range(stages)]

    names = sorted({name for name, _, _ in sums}, key=lambda name: (name in (HAND, THINGS), name))
    found = (Resource(n, averages(n, won=True), averages(n, won=False)) for n in names)
    return [each for each in found if stages > 1 and len({*each.winners, *each.others}) > 1]

"""What a card's strength is measured in, and how much of it is too much."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.games.weights import DECISIVE
from magicnumbers.lab.trial import Setup

#: In a deck of large numbers, a card must also bring this many times what a typical one does.
_TIMES_TYPICAL = 2


class Yardstick(NamedTuple):
    """What a card's holder gains by it.

    In Magic Numbers that is their lead over the average opponent in one round, since a later round
    is dealt afresh and adds only noise. In Dvorak it is their chance of winning the game.
    """

    unit: str
    #: What one trial is called.
    trial: str
    #: Turns a tallied gain into the unit.
    scale: float
    #: A card that brings this much more than the deck's typical card is too strong.
    margin: float
    #: So is one that brings this much, whatever the others do.
    ceiling: float
    #: What bots must have learned a text to be worth, for it to be suspect before any trial.
    alarming: float
    #: How many trials a card has had each time that its verdict is looked at.
    looks: tuple[int, ...]
    #: How many of the deck's other cards are tried in each of the first deals, to compare with.
    surveyed: int

    @classmethod
    def of(cls, setup: Setup) -> "Yardstick":
        if setup.box.game == MAGIC_NUMBERS:
            win, looks = setup.box.rules.target_score or 1, (24, 48, 96, 192, 384)
            scale = 1 / (setup.players - 1)
            return cls("points a round", "round", scale, win / 7, win / 2, win / 3, looks, 8)
        win, looks = 100 - 100 // setup.players, (24, 48, 96, 192, 288)
        return cls("points of win rate", "game", 100, win * 0.4, win * 0.7, DECISIVE / 2, looks, 2)


class Standard(NamedTuple):
    """What a card of this deck is held to."""

    scale: Yardstick
    typical: float

    @classmethod
    def of(cls, scale: Yardstick, gains: Sequence[float]) -> "Standard":
        """The typical gain is the mean of the middle half, which broken cards cannot move."""
        quarter = len(gains) // 4
        middle = sorted(gains)[quarter : len(gains) - quarter]
        return cls(scale, max(0, fmean(middle)) if middle else 0)

    @property
    def line(self) -> float:
        """The gain above which a card is too strong."""
        above = max(self.typical + self.scale.margin, self.typical * _TIMES_TYPICAL)
        return min(above, self.scale.ceiling)

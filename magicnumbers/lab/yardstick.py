"""What a card's strength is measured in, and how much of it is too much."""

from typing import NamedTuple

from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.games.weights import DECISIVE
from magicnumbers.lab.statistics import Estimate
from magicnumbers.lab.trial import Setup


class Yardstick(NamedTuple):
    """How far ahead a card puts its holder, where the deck's average card leaves them even.

    In Magic Numbers that is their lead over the average opponent in one round, since a later round
    is dealt afresh and adds only noise. In Dvorak it is their chance of winning the game.
    """

    unit: str
    #: What one trial is called.
    trial: str
    #: A deal is one trial for each seat.
    seats: int
    #: Turns what is tallied for a deal into the unit.
    scale: float
    #: A card that brings more than this is too strong.
    line: float
    #: What bots must have learned a text to be worth, for it to be suspect before any trial.
    alarming: float
    #: How many trials a card has had each time that its verdict is looked at.
    looks: tuple[int, ...]
    #: How many of the deck's other cards are tried in each of the first deals, to rank it among.
    surveyed: int
    #: The share of games that an average card's holder wins, if that is what is measured.
    fair: float | None = None

    def possible(self, gain: Estimate) -> Estimate:
        """Nobody wins more than all games, or fewer than none."""
        if (fair := self.fair) is None:
            return gain
        return Estimate(*(min(100 - fair, max(-fair, number)) for number in gain))

    def level(self, gain: float) -> str:
        """A gain as a player would say it: as a share of games won, or else as a lead."""
        return f"{gain:+,.1f}" if self.fair is None else f"{self.fair + gain:.0f}%"

    def told(self, gain: Estimate) -> str:
        value, low, high = map(self.level, gain)
        if self.fair is None:
            return f"it was worth {value} {self.unit} ({low} to {high}) against an average card"
        return (
            f"its holder won {value} ({low} to {high}), where an average card wins {self.level(0)}"
        )

    @classmethod
    def of(cls, setup: Setup) -> "Yardstick":
        seats = setup.players
        if setup.box.game == MAGIC_NUMBERS:
            win, scale = setup.box.rules.target_score or 1, 1 / seats / (seats - 1)
            looks: tuple[int, ...] = (48, 96, 192, 384, 768)
            return cls("points a round", "round", seats, scale, win / 8, win / 3, looks, 10)
        line, scale, looks = 30 - 30 / seats, 100 / seats**2, (32, 64, 128, 256)
        unit, fair = "points of win rate", 100 / seats
        return cls(unit, "game", seats, scale, line, DECISIVE / 2, looks, 4, fair)

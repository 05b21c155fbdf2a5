"""Finds the values that put the Magic Number out of reach."""

from math import sqrt
from statistics import fmean, pvariance

from magicnumbers.core.library import Design
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.lab.trial import Setup

#: How far above the average a deal's Things can be, in standard deviations.
_LUCKY = 2


def out_of_reach(setup: Setup, design: Design) -> str:
    """A warning, if this card alone is worth more than the Things of a lucky deal."""
    box = setup.box
    others = [box.library.designs[c] for c in box.library.dealt]
    values = sorted(other.value * other.stays for other in others if other is not design)
    if box.game != MAGIC_NUMBERS or not values or design.value <= values[len(values) // 2]:
        return ""
    # One huge Thing must not excuse another.
    values = values[: len(values) - len(values) // 20]
    # Hands that are refilled can go on playing until the draw pile has run out.
    held = len(values) if box.rules.draw_per_turn else setup.players * box.rules.hand_size
    usual = held * fmean(values)
    if not usual or design.value <= usual + _LUCKY * sqrt(held * pvariance(values)):
        return ""
    return (
        f"{design.title} is worth {design.value:,}, and all the Things that {setup.players} "
        f"players hold come to about {usual:,.0f}. When it is turned up or contributed, the Magic "
        "Number is out of reach."
    )

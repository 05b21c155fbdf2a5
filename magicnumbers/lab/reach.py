"""Finds the values that put the Magic Number out of reach."""

from collections.abc import Iterable
from math import sqrt
from statistics import fmean

from magicnumbers.core.library import Design
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.lab.trial import Setup

#: How far above the average a lucky deal's Things are, in standard deviations.
_LUCKY = 2


def out_of_reach(setup: Setup, designs: Iterable[Design]) -> dict[str, str]:
    """By title, a warning for each card that alone is worth more than a lucky deal's Things."""
    box = setup.box
    if box.game != MAGIC_NUMBERS:
        return {}
    dealt = map(box.library.designs.__getitem__, box.library.dealt)
    values = sorted(design.value * design.stays for design in dealt)
    # One huge Thing must not excuse itself, or another.
    largest = values[len(values) * 19 // 20 - 1]
    values = [min(value, largest) for value in values]
    # Hands that are refilled can go on playing until the draw pile has run out.
    held = len(values) if box.rules.draw_per_turn else setup.players * box.rules.hand_size
    mean = fmean(values)
    reach = held * mean + _LUCKY * sqrt(held * fmean((value - mean) ** 2 for value in values))
    return {
        design.title: f"{design.title} is worth {design.value:,}, and all the Things that "
        f"{setup.players} players hold come to about {held * mean:,.0f}. When it is turned up or "
        "contributed, the Magic Number is out of reach."
        for design in designs
        if 0 < reach < design.value
    }

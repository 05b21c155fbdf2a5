"""Engraved rosettes like a banknote's, as PDF paths. A card's number decides the petals."""

from cmath import rect
from functools import cache
from itertools import pairwise
from math import ceil, cos, pi, sin, tau

#: The share of a rosette's radius that is left clear in the middle.
HOLLOW = 0.46
#: No ornament spreads further than this many radii.
MAX_REACH = 20


def petals_for(number: int) -> int:
    """The number itself where that makes a good rosette, or else a multiple or a factor of it."""
    if number < 1:
        return 16
    if number < 5:
        return {1: 11, 2: 10, 3: 6, 4: 8}[number]
    return next((count for count in range(24, 4, -1) if number % count == 0), 5 + number % 19)


@cache
def rosette(petals: int) -> str:
    """Nested petals, round a woven ring."""
    nested = [
        _wave(petals, 0.60 + 0.27 * share, 0.035 + 0.095 * share)
        for share in (step / 6 for step in range(7))
    ]
    between = [
        _turned(_wave(petals, 0.60 + 0.20 * share, 0.035 + 0.075 * share), pi / petals, 1)
        for share in (step / 3 for step in range(4))
    ]
    ring = _turned(_wave(12, HOLLOW + 0.05, 0.05), tau / 48, 4)
    return "\n".join([*nested, *between, ring])


def ripples(reach: float) -> str:
    """Waves that spread from a rosette to at least `reach` times its radius."""
    return _ripples(ceil(2 * min(reach, MAX_REACH - 1)) / 2)


@cache
def _ripples(reach: float) -> str:
    radii = (1.08 + (reach - 1.08) * step / 16 for step in range(17))
    return "".join(_wave(24, radius, 0.013 * radius) for radius in radii)


@cache
def outline(petals: int) -> str:
    """Just two rows of petals, to save ink."""
    return _wave(petals, 0.8, 0.12) + _turned(_wave(petals, 0.7, 0.1), pi / petals, 1)


@cache
def silhouette(petals: int) -> str:
    """The outermost petals, filled."""
    return _wave(petals, 0.87, 0.13, "f")


@cache
def lattice() -> str:
    """A wide woven band, for the back."""
    return _turned(_wave(9, 0.8, 0.2), tau / 72, 8)


def _wave(crests: int, radius: float, swing: float, operator: str = "s") -> str:
    """A ring whose radius swings, with a crest at the top. Each Bézier curve is half a wave."""
    step = pi / crests
    points = [(radius + swing * (-1) ** at, pi / 2 + at * step) for at in range(2 * crests + 1)]
    curves = [f"{_xy(rect(*points[0]))} m"]
    for start, end in pairwise(points):
        leaving = rect(*start) * (1 + 0.38j * step)
        arriving = rect(*end) * (1 - 0.38j * step)
        curves.append(f"{_xy(leaving)} {_xy(arriving)} {_xy(rect(*end))} c")
    return f"{' '.join(curves)} {operator}\n"


def _turned(paths: str, angle: float, times: int) -> str:
    turn = f"{cos(angle):.5f} {sin(angle):.5f} {-sin(angle):.5f} {cos(angle):.5f} 0 0 cm "
    return f"q {(turn + paths) * times}Q"


def _xy(point: complex) -> str:
    return f"{point.real:.3f} {point.imag:.3f}"

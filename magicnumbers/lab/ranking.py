"""Places well-tried cards among others that have had only a few trials each."""

from collections.abc import Mapping, Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean

from magicnumbers.lab.verdicts import Evidence


def ranks(tried: Mapping[int, Evidence], surveyed: Sequence[Evidence]) -> dict[int, int]:
    """From 1, the strongest first. A surveyed card counts by the chance that it is the stronger."""
    beliefs = _beliefs(surveyed)
    gains = {key: each.average if each.deals else -inf for key, each in tried.items()}
    return {
        key: place + round(sum(1 - belief.cdf(gains[key]) for belief in beliefs))
        for place, key in enumerate(sorted(gains, key=lambda key: -gains[key]), 1)
    }


def _beliefs(cards: Sequence[Evidence]) -> list[NormalDist]:
    """Each card's true gain, by empirical Bayes: the spread that luck cannot explain is real."""
    if not (seen := [card for card in cards if card.deals]):
        return []
    middle = fmean(card.average for card in seen)
    luck = sum(card.scatter for card in seen) / max(1, sum(card.deals - 1 for card in seen))
    spread = fmean((card.average - middle) ** 2 - luck / card.deals for card in seen)
    # Cards are never all alike, though a small survey may fail to show it.
    spread = max(spread, luck / 100, 1e-6)
    beliefs = []
    for card in cards:
        trust = spread / (spread + luck / card.deals) if card.deals else 0
        doubt = sqrt(spread * (1 - trust)) or 1e-6
        beliefs.append(NormalDist(middle + trust * (card.average - middle), doubt))
    return beliefs

"""Learns what matters in a deck from a short, seeded self-play. It knows nothing by name."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean
from weakref import WeakKeyDictionary

from magicnumbers.core.library import Design, Library
from magicnumbers.deck import Rules
from magicnumbers.games.weights import Weights
from magicnumbers.learning import cache
from magicnumbers.learning.fitting import fitted
from magicnumbers.learning.probing import probed
from magicnumbers.learning.self_play import Duel, Pulse

__all__ = ["Duel", "learned", "with_cards"]

_known: WeakKeyDictionary[Library, dict[tuple[str, Rules], Weights]] = WeakKeyDictionary()


def learned(duel: Duel, pulse: Pulse = lambda: None) -> Weights:
    """It depends on the cards and the rules alone, so a cached answer is the same as a new one."""
    known, key = _known.setdefault(duel.library, {}), (duel.game, duel.rules)
    if key not in known:
        if (weights := cache.load(duel)) is None:
            cache.save(duel, weights := _learn(duel, pulse))
        known[key] = weights
    return known[key]


def with_cards(duel: Duel, designs: Iterable[Design], pulse: Pulse = lambda: None) -> Weights:
    """What is `learned`, and the worth of some cards that are not in the deck."""
    weights = learned(duel, pulse)
    new = [design for design in dict.fromkeys(designs) if design not in duel.library.designs]
    return _rounded(probed(duel, weights, new, pulse)) if new else weights


def _learn(duel: Duel, pulse: Pulse) -> Weights:
    dealt = [duel.library.designs[card] for card in duel.library.dealt]
    weights = probed(duel, _rounded(Weights(fitted(duel, pulse))), dict.fromkeys(dealt), pulse)
    if gains := [weights.on_play[d] for d in dealt if not d.stays and d in weights.on_play]:
        weights = replace(weights, usual_action=fmean(gains))
    return _rounded(weights)


def _rounded(weights: Weights) -> Weights:
    """Versions of Python add floats differently, in the last few digits."""
    return Weights(
        {asset: float(f"{weight:.3g}") for asset, weight in weights.assets.items()},
        {design: round(weight, 2) for design, weight in weights.in_play.items()},
        {design: round(weight, 2) for design, weight in weights.on_play.items()},
        round(weights.usual_action, 2),
    )

"""Learns what matters in a deck from a short, seeded self-play. It knows nothing by name."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean
from weakref import WeakKeyDictionary

from magicnumbers.core.library import Design, Library
from magicnumbers.deck import Rules
from magicnumbers.games.weights import Promise, Weights, first_guess
from magicnumbers.learning import cache
from magicnumbers.learning.fitting import fitted
from magicnumbers.learning.probing import probed
from magicnumbers.learning.self_play import Duel, Pulse

__all__ = ["Duel", "learned", "promises"]

_known: WeakKeyDictionary[Library, dict[tuple[str, Rules], Weights]] = WeakKeyDictionary()


def learned(duel: Duel, pulse: Pulse = lambda: None) -> Weights:
    """It depends on the cards and the rules alone, so a cached answer is the same as a new one."""
    known, key = _known.setdefault(duel.library, {}), (duel.game, duel.rules)
    if key not in known:
        if (weights := cache.load(duel)) is None:
            cache.save(duel, weights := _learn(duel, pulse))
        known[key] = weights
    return known[key]


def promises(
    duel: Duel, designs: Iterable[Design], pulse: Pulse = lambda: None
) -> dict[Design, Promise]:
    """What some cards that are not in the deck would bring to it."""
    weights, designs = learned(duel, pulse), list(designs)
    found = probed(duel, weights, designs, pulse)
    return {design: found.get(design) or weights.promise(design) for design in designs}


def _learn(duel: Duel, pulse: Pulse) -> Weights:
    dealt = [duel.library.designs[card] for card in duel.library.dealt]
    # Versions of Python add floats differently, in the last few digits.
    assets = {asset: float(f"{weight:.3g}") for asset, weight in fitted(duel, pulse).items()}
    weights = replace(first_guess(duel.library, None), assets=assets)
    cards = probed(duel, weights, dict.fromkeys(dealt), pulse)
    if gains := [cards[d].on_play for d in dealt if not d.stays and d in cards]:
        weights = replace(weights, usual_action=round(fmean(gains), 2))
    return weights.knowing(cards)

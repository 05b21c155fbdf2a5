"""The check that a save keeps after each move. It is part of the save format."""

import hashlib
import json

from magicnumbers.engine import Game
from magicnumbers.games import CardGame

#: What a check covers. Fixed here, so that a figure or pile added later cannot spoil old saves.
_FIGURES = ("score", "wins", "handicap", "total", "magic number", "tally")
_PILES = ("hand", "table", "draw pile", "discard pile", "NOS", "chosen", "stock")


def fingerprint(game: Game) -> str:
    """A fingerprint of where the cards are and how the players stand."""
    piles = sorted(
        (name, owner or 0, [game.title(card) for card in cards if card is not None])
        for name, owner, cards in game.piles(None)
        if name in _PILES
    )
    all_figures = map(game.figures, (None, *range(len(game.names))))
    numbers = [[figures.get(key) for key in _FIGURES] for figures in all_figures]
    winners = game.outcome and game.outcome.winners
    parts: list[object] = [piles, numbers, winners]
    if isinstance(game, CardGame):
        on_things = ((game.title(c), sum(held.values())) for c, held in game.counters.items())
        counts = (game.stocks.items(), on_things)
        parts += [game.active, *(sorted(pair for pair in pairs if pair[1]) for pairs in counts)]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:8]

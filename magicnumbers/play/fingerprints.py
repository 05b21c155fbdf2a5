"""The check that a save keeps after each move. It is part of the save format."""

import hashlib
import json

from magicnumbers import effects as fx
from magicnumbers.core.lookups import hosts_of
from magicnumbers.effects.schema import MIDDLE, UNDER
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
        parts += _under_special_rules(game) if game.layout.is_special else []
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:8]


def _under_special_rules(game: CardGame) -> list[object]:
    """The deck's own piles, and the damage, states and host of each card in play."""
    own = {MIDDLE, UNDER, *(pile.name for pile in game.layout.schema.piles)}
    declared = {rule.state for rule in game.layout.schema.all(fx.CanBe)}
    piles = sorted(
        (name, [game.title(card) for card in cards if card is not None])
        for name, _, cards in game.piles(None)
        if name in own and cards
    )
    marks = [
        (
            game.stats.get(card, {}).get(fx.DAMAGE, 0),
            sorted(declared.intersection(game.states.get(card, ()))),
            list(map(game.title, hosts_of(game, [card]))),
        )
        for seat in range(len(game.names))
        for card in game.things(seat)
    ]
    return [piles, marks]

"""Starts a game with one named card in a player's first hand."""

from collections.abc import Sequence
from typing import Any

from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import name_key
from magicnumbers.deck import PINKS
from magicnumbers.engine import Chance, Game, derive_seed
from magicnumbers.games import CARD_GAMES
from magicnumbers.games.pinks import Pinks
from magicnumbers.games.pinks_table import HAND_SIZE, NOS_SIZE, Grid, Racer, packs_for
from magicnumbers.games.position import Position, Seat
from magicnumbers.play.setup import Box


def stacked(
    box: Box, names: Sequence[str], seed: int, title: str, seat: int
) -> tuple[Game, dict[str, Any]]:
    """The game, and the keys with which a playtest sets out the same deal."""
    is_pinks = box.game == PINKS
    designs = box.library.designs * (packs_for(len(names)) if is_pinks else 1)
    cards = Chance(derive_seed(seed, "stacked")).shuffled(designs)
    wanted = next((card for card in cards if name_key(card.title) == name_key(title)), None)
    if wanted is None:
        fix = did_you_mean(title, (card.title for card in cards))
        raise UsageError(f'This deck deals no card called "{title}". {fix}'.strip())
    size = HAND_SIZE if is_pinks else box.rules.hand_size
    cards.remove(wanted)
    # With no opening hands, it is the card that the player would draw in the first lap.
    cards.insert(seat * (size or box.rules.draw_per_turn), wanted)
    hands = [tuple(cards[at * size : (at + 1) * size]) for at in range(len(names))]
    rest = cards[size * len(names) :]
    if is_pinks:
        stock = [card.value for card in rest]
        racers = tuple(
            Racer(name, tuple(c.value for c in hand), tuple(stock.pop() for _ in range(NOS_SIZE)))
            for name, hand in zip(names, hands, strict=True)
        )
        pack = [card.value for card in box.library.designs]
        players = {r.name: {"hand": list(r.hand), "nos": list(r.nos)} for r in racers}
        race = Pinks.from_grid(pack, Grid(racers, tuple(stock)), box.rules, seed)
        return race, {"players": players, "draw_pile": stock}
    seats = tuple(Seat(name, hand) for name, hand in zip(names, hands, strict=True))
    position = Position(seats, tuple(rest), start="deal", seed=seed)
    game = CARD_GAMES[box.game].from_position(position, box.rules)
    game.facts = {}  # A position takes them all to be false; people are asked.
    return game, {
        "start": "deal",
        "players": {s.name: {"hand": [card.title for card in s.hand]} for s in seats},
        "draw_pile": [card.title for card in rest],
    }

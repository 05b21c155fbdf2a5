"""The table between moves, as plain data that does not depend on how the engine got there.

A save falls back on this when its moves no longer lead where they did. The keys are part of
the save format.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from magicnumbers.core import zones
from magicnumbers.core.library import Design, Library
from magicnumbers.deck import PINKS
from magicnumbers.engine import Game, derive_seed
from magicnumbers.games import CARD_GAMES, CardGame
from magicnumbers.games.magic_numbers import MagicNumbers
from magicnumbers.games.pinks import Pinks
from magicnumbers.games.pinks_table import DECLARING, Grid, Racer
from magicnumbers.games.turns import MAIN_PHASE
from magicnumbers.play.setup import Box

#: A snapshot's keys for whole numbers, and the attributes that hold them.
_NUMBERS = {
    "on_turn": "active",
    "in_rotation": "in_rotation",
    "direction": "direction",
    "turns": "turns",
    "deals": "deals",
    "things_played": "things_played",
    "actions_played": "actions_played",
    "has_played_thing": "has_played_thing",
    "has_played_card": "has_played_card",
}
_ROUND_NUMBERS = {
    "round": "round",
    "shuffler": "shuffler",
    "magic_number": "magic_number",
    "tally_offset": "tally_offset",
}


def can_take(game: Game) -> bool:
    """Whether nothing is half done: a player is on turn, or a round of PINKs is just dealt."""
    if isinstance(game, Pinks):
        return game.phase == DECLARING and not game.asked
    return game.decision is not None and game.decision.kind == "turn"


def take(game: Game, entries: Mapping[Design, int]) -> dict[str, Any]:
    """A card is written as its place in the deck, from `entries`; in PINKs, as its number."""
    if isinstance(game, Pinks):
        return _take_pinks(game)
    assert isinstance(game, CardGame)
    seats = range(len(game.names))
    piles = [
        (name, owner, [c for c in cards if c is not None])
        for name, owner, cards in game.piles(None)
    ]
    order = [card for _, _, cards in piles for card in cards]
    return {key: int(getattr(game, name)) for key, name in _numbers(game).items()} | {
        "piles": [
            [name, owner, [entries[game.designs[c]] for c in cards]] for name, owner, cards in piles
        ],
        "counters_on": [[order.index(card), dict(held)] for card, held in game.counters.items()],
        "scores": list(game.scores),
        "counters": [[seat, name, count] for (seat, name), count in game.stocks.items()],
        "facts": [[seat, key, true] for (seat, key), true in game.facts.items()],
        "out": sorted(game.out),
        "extra_turns": list(game.extra_turns),
        "skips": [game.skips.get(seat, 0) for seat in seats],
    }


def _numbers(game: CardGame) -> dict[str, str]:
    return _NUMBERS | (_ROUND_NUMBERS if isinstance(game, MagicNumbers) else {})


def _take_pinks(game: Pinks) -> dict[str, Any]:
    return {
        "round": game.round,
        "lead": game.lead,
        "hands": [game.numbers_of(cards) for cards in game.hands],
        "nos": [game.numbers_of(cards) for cards in game.nos],
        "handicaps": list(game.handicaps),
        "wins": list(game.wins),
        "stock": game.numbers_of(game.stock),
        "used": game.numbers_of(game.used),
        "discards": [game.numbers_of(cards) for cards in game.discards],
    }


def restore(
    box: Box,
    designs: Sequence[Design | None],
    names: Sequence[str],
    seed: int,
    table: Mapping[str, Any],
) -> Game:
    """`designs` has one for each card of the deck that is dealt."""
    if box.game == PINKS:
        return _restore_pinks(box, names, seed, table)
    cards = [designs[entry] for _, _, entries in table["piles"] for entry in entries]
    if not all(cards):
        raise ValueError("a card that is never dealt is on the table")
    game = CARD_GAMES[box.game].empty(Library(filter(None, cards)), box.rules, names, seed)
    places = {(game.layout.name[z], game.layout.owner[z]): z for z in range(len(game.zones))}
    first = 0
    for name, owner, entries in table["piles"]:
        zone, numbered = places[name, owner], range(first, first + len(entries))
        zones.fill(game, zone, numbered[::-1] if zone < game.layout.shared else numbered)
        first += len(entries)
    for key, name in _numbers(game).items():
        setattr(game, name, type(getattr(game, name))(table[key]))
    game.counters = {int(card): dict(held) for card, held in table["counters_on"]}
    game.scores = [int(table["scores"][seat]) for seat in range(len(names))]
    game.stocks = {(seat, name): int(count) for seat, name, count in table["counters"]}
    game.facts = {(seat, key): bool(true) for seat, key, true in table["facts"]}
    game.out, game.extra_turns = frozenset(table["out"]), tuple(table["extra_turns"])
    game.skips = dict(enumerate(map(int, table["skips"])))
    game.log = []
    game.tell("turn", game.active)
    game.then(MAIN_PHASE)
    game.run()
    return game


def _restore_pinks(box: Box, names: Sequence[str], seed: int, table: Mapping[str, Any]) -> Game:
    def numbers(key: str, seat: int | None = None) -> tuple[int, ...]:
        return tuple(map(int, table[key] if seat is None else table[key][seat]))

    if not all(table["hands"]):
        raise ValueError("a player has no hand")
    handicaps, wins = numbers("handicaps"), numbers("wins")
    racers = tuple(
        Racer(
            name,
            numbers("hands", s),
            numbers("nos", s),
            handicaps[s],
            wins[s],
            numbers("discards", s),
        )
        for s, name in enumerate(names)
    )
    grid = Grid(racers, numbers("stock"), numbers("used"), int(table["round"]), int(table["lead"]))
    pack = [design.value for design in box.library.designs]
    # With the game's own seed, fresh packs would be shuffled just as the first were.
    return Pinks.from_grid(pack, grid, box.rules, derive_seed(seed, "restored", grid.round))

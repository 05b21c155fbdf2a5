"""The table between moves, as plain data that does not depend on how the engine got there.

A save falls back on this when its moves no longer lead where they did. The keys are part of
the save format.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.core import standing, zones
from magicnumbers.core.library import Design, Library
from magicnumbers.core.table import natural
from magicnumbers.deck import PINKS, Deck
from magicnumbers.effects.schema import MIDDLE, RULES, SUPPLY
from magicnumbers.engine import Game, derive_seed
from magicnumbers.games import CARD_GAMES, CardGame, setting_up
from magicnumbers.games.magic_numbers import MagicNumbers
from magicnumbers.games.pinks import Pinks
from magicnumbers.games.pinks_table import DECLARING, Grid, Racer
from magicnumbers.games.turns import MAIN_PHASE
from magicnumbers.play.designs import TOKENS_OF_A_NAME, plain_token
from magicnumbers.play.faces import piles_in_sight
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
    """A card is written as its place in the deck, from `entries`, and a token as its name.

    In PINKs, a card is its number.
    """
    if isinstance(game, Pinks):
        return _take_pinks(game)
    assert isinstance(game, CardGame)
    seats = range(len(game.names))
    piles = [
        (name, owner, [c for c in cards if c is not None])
        for name, owner, cards in piles_in_sight(game, None)
    ]
    order = [card for _, _, cards in piles for card in cards]

    def entry(card: int) -> int | str:
        design = game.designs[card]
        return design.title if design.is_token else entries[design]

    return {key: int(getattr(game, name)) for key, name in _numbers(game).items()} | {
        "piles": [[name, owner, list(map(entry, cards))] for name, owner, cards in piles],
        "counters_on": [[order.index(card), dict(held)] for card, held in game.counters.items()],
        "scores": list(game.scores),
        "counters": [[seat, name, count] for (seat, name), count in game.stocks.items()],
        "facts": [[seat, key, true] for (seat, key), true in game.facts.items()],
        "out": sorted(game.out),
        "extra_turns": list(game.extra_turns),
        "skips": [game.skips.get(seat, 0) for seat in seats],
        **(_take_marks(game, order) if game.layout.is_special else {}),
    }


def _take_marks(game: CardGame, order: Sequence[int]) -> dict[str, Any]:
    """What special rules add. A card is written as its place in `order`."""
    at = {card: place for place, card in enumerate(order)}
    damage = {card: stats.get(fx.DAMAGE, 0) for card, stats in game.stats.items()}
    return {
        "damage": [[at[card], size] for card, size in damage.items() if size],
        "states": [[at[card], sorted(states)] for card, states in game.states.items()],
        "hosts": [[at[card], at[host]] for card, host in game.hosts.items() if host in at],
        "owners": [game.owners[card] for card in order] if game.owners else [],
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
    deck: Deck,
    names: Sequence[str],
    seed: int,
    table: Mapping[str, Any],
) -> Game:
    """`designs` has one for each card of the deck that is dealt."""
    if box.game == PINKS:
        return _restore_pinks(box, names, seed, table)
    listed = [entry for _, _, entries in table["piles"] for entry in entries]
    library = _library(box.library, designs, deck, listed)
    game = CARD_GAMES[box.game].empty(library, box.rules, names, seed)
    layout = game.layout
    places = {
        (MIDDLE if zone == layout.middle else layout.name[zone], layout.keeper[zone]): zone
        for zone in range(len(game.zones))
        if layout.name[zone] not in (SUPPLY, RULES)
    }
    if layout.is_special:
        setting_up.bring_in_rules(game, [card for card in library.tokens if card >= len(listed)])
        _restore_marks(game, table, len(listed))
    first = 0
    for name, owner, entries in table["piles"]:
        zone, numbered = places[name, owner], range(first, first + len(entries))
        zones.fill(game, zone, numbered[::-1] if layout.owner[zone] is None else numbered)
        first += len(entries)
    for key, name in _numbers(game).items():
        setattr(game, name, type(getattr(game, name))(table[key]))
    game.counters = {int(card): dict(held) for card, held in table["counters_on"]}
    game.scores = [int(table["scores"][seat]) for seat in range(len(names))]
    game.stocks = {(seat, name): int(count) for seat, name, count in table["counters"]}
    game.facts = {(seat, key): bool(true) for seat, key, true in table["facts"]}
    game.out, game.extra_turns = frozenset(table["out"]), tuple(table["extra_turns"])
    game.skips = dict(enumerate(map(int, table["skips"])))
    for seat in game.out:
        standing.release(game, seat)
    game.log = []
    game.tell("turn", game.active)
    game.then(MAIN_PHASE)
    game.run()
    return game


def _library(
    boxed: Library, designs: Sequence[Design | None], deck: Deck, entries: Sequence[int | str]
) -> Library:
    """The cards of the entries, in their order, and then the rules and the spare tokens."""
    tokens = {boxed.designs[card].title: boxed.designs[card] for card in boxed.tokens}
    for title in dict.fromkeys(entry for entry in entries if isinstance(entry, str)):
        # A line done by hand may have made a token that no text names.
        if title not in tokens and boxed.special:
            tokens[title] = plain_token(deck, boxed.special, title)
    found = [tokens[entry] if isinstance(entry, str) else designs[entry] for entry in entries]
    if not all(found):
        raise ValueError("a card that is never dealt is on the table")
    used = Counter(found)
    spare = [token for token in tokens.values() for _ in range(TOKENS_OF_A_NAME - used[token])]
    return Library([*filter(None, found), *(boxed.designs[rule] for rule in boxed.rules), *spare])


def _restore_marks(game: CardGame, table: Mapping[str, Any], size: int) -> None:
    cards, seats = range(size), range(len(game.names))
    game.stats = {cards[card]: {fx.DAMAGE: natural(int(n))} for card, n in table["damage"]}
    game.states = {cards[card]: frozenset(map(str, states)) for card, states in table["states"]}
    game.hosts = {cards[card]: cards[host] for card, host in table["hosts"]}
    if game.owners:
        owners = [seats[table["owners"][card]] for card in cards]
        game.owners = (*owners, *[0] * (len(game.designs) - size))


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

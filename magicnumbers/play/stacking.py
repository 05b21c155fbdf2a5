"""Starts a game with one named card in a player's first hand."""

from collections.abc import Sequence
from typing import Any

from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import name_key
from magicnumbers.core import zones
from magicnumbers.core.library import Design
from magicnumbers.deck import PINKS
from magicnumbers.effects.schema import MIDDLE
from magicnumbers.engine import Chance, Game, derive_seed
from magicnumbers.games import CARD_GAMES, CardGame
from magicnumbers.games.pinks import Pinks
from magicnumbers.games.pinks_table import HAND_SIZE, NOS_SIZE, Grid, Racer, packs_for
from magicnumbers.games.position import Position, Seat
from magicnumbers.play.setup import Box


def stacked(
    box: Box, names: Sequence[str], seed: int, title: str, seat: int
) -> tuple[Game, dict[str, Any] | None]:
    """The game, and the keys with which a playtest sets out the same deal, if one can."""
    is_pinks = box.game == PINKS
    designs = [box.library.designs[card] for card in box.library.dealt]
    designs *= packs_for(len(names)) if is_pinks else 1
    cards = Chance(derive_seed(seed, "stacked")).shuffled(designs)
    wanted = next((card for card in cards if name_key(card.title) == name_key(title)), None)
    if wanted is None:
        fix = did_you_mean(title, (card.title for card in cards))
        raise UsageError(f'This deck deals no card called "{title}". {fix}'.strip())
    if box.library.special:
        return _under_special_rules(box, names, seed, wanted, seat)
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


def _under_special_rules(
    box: Box, names: Sequence[str], seed: int, wanted: Design, seat: int
) -> tuple[Game, dict[str, Any] | None]:
    """The rules set the table out as usual, and then the card changes places with another."""
    library, kind = box.library, CARD_GAMES[box.game]
    dealt = kind.empty(library, box.rules, names, seed)
    dealt.deal()
    _bring_to_hand(dealt, wanted, seat)
    layout, has_own = dealt.layout, bool(dealt.owners)

    def pile(zone: int) -> tuple[Design, ...]:
        cards = dealt.zones[zone][:: -1 if layout.owner[zone] is None else 1]
        return tuple(dealt.designs[card] for card in cards)

    def titles(**piles: Sequence[Design]) -> dict[str, Any]:
        return {key: [card.title for card in cards] for key, cards in piles.items() if cards}

    seats = tuple(
        Seat(
            name,
            pile(layout.hands[at]),
            pile(layout.tables[at]),
            draw_pile=pile(layout.stocks[at]) if has_own else (),
        )
        for at, name in enumerate(names)
    )
    own = (MIDDLE, *(each.name for each in layout.schema.piles))
    piles = {name: cards for name in own if (cards := pile(layout.first[name]))}
    position = Position(
        seats,
        () if has_own else pile(layout.stock),
        start="deal",
        seed=seed,
        fixtures=tuple(library.designs[card] for card in (*library.rules, *library.tokens)),
        piles=piles,
    )
    game = kind.from_position(position, box.rules)
    game.facts = {}
    if MIDDLE in piles:
        return game, None
    players = {s.name: titles(hand=s.hand, table=s.table, draw_pile=s.draw_pile) for s in seats}
    keys = {"start": "deal", "players": players, **titles(draw_pile=position.draw_pile)}
    return game, keys | ({"piles": titles(**piles)} if piles else {})


def _bring_to_hand(game: CardGame, wanted: Design, seat: int) -> None:
    """Unless every copy starts in play. The hand keeps its size."""
    copies = [
        card
        for card, design in enumerate(game.designs)
        if design is wanted and not game.in_play(card)
        if not game.owners or game.owners[card] == seat
    ]
    hand = game.hand(seat)
    if not copies or any(card in hand for card in copies):
        return
    holder = game.holder(copies[0])
    room = game.layout.stocks[seat] if holder is None else game.layout.hands[holder]
    if hand:
        zones.relocate(game, hand[-1], room, bottom=True)
    zones.relocate(game, copies[0], game.layout.hands[seat])

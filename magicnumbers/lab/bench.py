"""Deals a game with one chosen card in one player's opening hand."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core.library import Design, Library
from magicnumbers.effects.schema import HAND, REMOVED
from magicnumbers.engine import Chance, derive_seed
from magicnumbers.games import CARD_GAMES, CardGame
from magicnumbers.games.weights import Promise, Weights
from magicnumbers.lab.trial import Setup


class Guest(NamedTuple):
    """A card that is not in the deck, such as a draft."""

    design: Design
    copies: int = 1
    promise: Promise = Promise()


def textless(design: Design) -> Design:
    """Its twin with no text, but the same title, value and stats."""
    stats = {name: n for name, n in design.stats.items() if name in design.schema.stats}
    return Design(replace(design.face, stats=stats), fx.Program(), design.schema)


class Bench:
    """A deck, and beside it some guests, which no shuffle deals."""

    def __init__(self, setup: Setup, weights: Weights | None, guests: Sequence[Guest]) -> None:
        self.setup, self._deck = setup, setup.box.library
        copies = (guest.design for guest in guests for _ in range(guest.copies))
        self._library = Library((*self._deck.designs, *copies))
        self._weights = weights and weights.knowing({g.design: g.promise for g in guests})

    def deal(self, number: int, absent: Collection[int]) -> CardGame:
        """The cards are dealt, but for those `absent`, and nothing has happened yet."""
        setup, box = self.setup, self.setup.box
        seed = setup.deal_seed(number)
        game = CARD_GAMES[box.game].empty(self._deck, box.rules, setup.names, seed)
        game.facts, game.weights = setup.facts(number), self._weights
        game.deal()
        game.extend(self._library)
        game.log, layout = [], game.layout
        for card in absent:
            if layout.name[game.place[card]] == layout.schema.stock:
                _put(game, card, layout.first[REMOVED])
        for seat in range(setup.players):
            for card in [card for card in game.hand(seat) if card in absent]:
                if stock := game.zones[layout.stocks[seat]]:
                    _put(game, stock[0], layout.hands[seat], game.hand(seat).index(card))
                    _put(game, card, layout.first[REMOVED])
        return game

    def holding(self, dealt: CardGame, seat: int, design: Design) -> CardGame | None:
        """A copy of the card changes places with the seat's first. None if it can have none."""
        game, layout = dealt.clone(), dealt.layout
        if game.owners:
            size = len(self._deck.designs)
            game.owners = game.owners[:size] + (seat,) * (len(game.designs) - size)
        spare = (card for card in copies_of(game, design) if not game.in_play(card))
        if not (copies := [card for card in spare if not game.owners or game.owners[card] == seat]):
            return None
        (card, *others), removed, hand = copies, layout.first[REMOVED], game.hand(seat)
        if hand and card not in hand:
            zone = game.place[card]
            if layout.name[zone] in (HAND, layout.schema.stock):
                _put(game, hand[0], zone, game.zones[zone].index(card))
            else:
                _put(game, hand[0], removed)
        _put(game, card, layout.hands[seat])
        # A card may count on meeting more of itself.
        chance, stock = Chance(derive_seed(game.deal_seed, "copies")), layout.stocks[seat]
        for copy in others:
            if game.place[copy] == removed:
                _put(game, copy, stock, chance.below(len(game.zones[stock]) + 1))
        return game


def stand_in(game: CardGame, seat: int, design: Design) -> CardGame:
    """The same game, with a guest in place of the seat's first card."""
    game = game.clone()
    _put(game, game.hand(seat)[0], game.layout.first[REMOVED])
    _put(game, game.designs.index(design), game.layout.hands[seat])
    return game


def copies_of(game: CardGame, design: Design) -> list[int]:
    return [card for card, other in enumerate(game.designs) if other is design]


def _put(game: CardGame, card: int, zone: int, at: int = 0) -> None:
    """Nobody sees it move."""
    game.zones[game.place[card]].remove(card)
    game.zones[zone].insert(at, card)
    game.place[card] = zone

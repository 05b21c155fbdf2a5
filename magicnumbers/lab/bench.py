"""Deals a game with one chosen card in one player's opening hand."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core.library import Design, Library, Print
from magicnumbers.effects.schema import ACTION, HAND, PLAIN, REMOVED, THING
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
    """A deck, and beside it some guests and two blanks, which no shuffle deals."""

    def __init__(self, setup: Setup, weights: Weights | None, guests: Iterable[Guest]) -> None:
        self.setup, self._deck = setup, setup.box.library
        schema = self._deck.special or PLAIN
        #: By whether they stay in play.
        self.blanks = {
            kind == THING: Design(Print("", kind), fx.Program(), schema) for kind in (THING, ACTION)
        }
        guests = [*map(Guest, self.blanks.values()), *guests]
        copies = (guest.design for guest in guests for _ in range(guest.copies))
        self._library = Library((*self._deck.designs, *copies))
        self._weights = weights and weights.knowing({g.design: g.promise for g in guests})

    def holder(self, number: int) -> int:
        """Bots move round a seat each game, so the card moves more slowly, to meet them all."""
        return (number - 1) // len(self.setup.bots) % self.setup.players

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
        if game.owners:
            guests = len(game.designs) - len(self._deck.designs)
            game.owners = game.owners[:-guests] + (self.holder(number),) * guests
        return game

    def spare_copies(self, dealt: CardGame, number: int, design: Design) -> list[int]:
        """Those that are not set out, nor from another's own deck. Any in hands come last."""
        seat, owners = self.holder(number), dealt.owners
        cards = (card for card in copies_of(dealt, design) if not dealt.in_play(card))
        return sorted((c for c in cards if not owners or owners[c] == seat), key=dealt.in_hand)

    def holding(self, dealt: CardGame, number: int, card: int, instead_of: int | None) -> CardGame:
        """`card` takes the place of the holder's first, which takes that of `instead_of`."""
        game, seat, layout = dealt.clone(), self.holder(number), dealt.layout
        removed, hand = layout.first[REMOVED], game.hand(seat)
        if hand and (displaced := hand[0]) != instead_of:
            _put(game, displaced, removed)
            if instead_of is not None:
                zone = game.place[instead_of]
                if layout.name[zone] in (HAND, layout.schema.stock):
                    _put(game, displaced, zone, game.zones[zone].index(instead_of))
        if instead_of is not None:
            _put(game, instead_of, removed)
        _put(game, card, layout.hands[seat])
        # A card may count on meeting more of itself.
        chance, stock = Chance(derive_seed(self.setup.seed, number, "copies")), layout.stocks[seat]
        for copy in self.spare_copies(game, number, game.designs[card]):
            if game.place[copy] == removed:
                _put(game, copy, stock, chance.below(len(game.zones[stock]) + 1))
        return game


def copies_of(game: CardGame, design: Design) -> list[int]:
    return [card for card, other in enumerate(game.designs) if other is design]


def _put(game: CardGame, card: int, zone: int, at: int = 0) -> None:
    """Nobody sees it move."""
    game.zones[game.place[card]].remove(card)
    game.zones[zone].insert(at, card)
    game.place[card] = zone

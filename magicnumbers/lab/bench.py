"""Deals a game with one chosen card in one player's opening hand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core.library import Design, Library, Print
from magicnumbers.effects.schema import ACTION, HAND, PLAIN, REMOVED, THING
from magicnumbers.engine import Chance, derive_seed
from magicnumbers.games import CARD_GAMES, CardGame
from magicnumbers.games.weights import Weights
from magicnumbers.lab.trial import Pulse, Setup
from magicnumbers.learning import Duel, with_cards


class Subject(NamedTuple):
    """A card to test."""

    design: Design
    #: The card of the deck whose place it takes: itself, or another wording. None for a draft.
    original: Design | None
    #: For a draft, how many copies the deck would have.
    copies: int = 1


class Bench:
    """A deck, and beside it the cards that are not dealt: drafts, blanks and cards without text."""

    def __init__(self, setup: Setup, deck: Library, subjects: Sequence[Subject]) -> None:
        self.setup, self.subjects, self._deck = setup, tuple(subjects), deck
        schema = deck.special or PLAIN
        #: By whether they stay in play.
        self.blanks = {
            kind == THING: Design(Print("", kind), fx.Program(), schema) for kind in (THING, ACTION)
        }
        self._textless: dict[Design, Design] = {}
        self._outsiders = [
            s.design for s in subjects if s.design is not s.original for _ in range(s.copies)
        ]
        self._library = Library((*deck.designs, *self._outsiders, *self.blanks.values()))
        self._weights: Weights | None = None

    def learn(self, pulse: Pulse) -> None:
        if self.setup.bots_think:
            box = self.setup.box
            weights = with_cards(Duel(box.game, box.rules, self._deck), self._outsiders, pulse)
            idle = dict.fromkeys((*self.blanks.values(), *self._textless.values()), 0)
            self._weights = replace(weights, on_play={**weights.on_play, **idle})

    def add_textless(self, designs: Sequence[Design]) -> None:
        """Make a twin of each with no text. It keeps its title, its value and its stats."""
        for old in designs:
            stats = {name: n for name, n in old.stats.items() if name in old.schema.stats}
            self._textless[old] = Design(replace(old.face, stats=stats), fx.Program(), old.schema)
        self._library = Library((*self._library.designs, *map(self._textless.__getitem__, designs)))

    def textless(self, design: Design) -> Design | None:
        return self._textless.get(design)

    def holder(self, number: int) -> int:
        """Bots move round a seat each game, so the card moves more slowly, to meet them all."""
        return (number - 1) // len(self.setup.bots) % self.setup.players

    def deal(self, number: int) -> CardGame:
        """The cards are dealt, and nothing has happened yet."""
        setup, box = self.setup, self.setup.box
        seed = setup.deal_seed(number)
        game = CARD_GAMES[box.game].empty(self._deck, box.rules, setup.names, seed)
        game.facts, game.weights = setup.facts(number), self._weights
        game.deal()
        game.extend(self._library)
        game.log = []
        return game

    def holding(
        self, dealt: CardGame, number: int, design: Design, original: int | None = None
    ) -> CardGame:
        """The holder's first card changes places with `original`, which then becomes `design`."""
        game, seat, layout = dealt.clone(), self.holder(number), dealt.layout
        removed, hand = layout.first[REMOVED], game.hand(seat)
        if hand and hand[0] != original:
            displaced = hand[0]
            _put(game, displaced, removed)
            if original is not None:
                zone = game.place[original]
                if layout.name[zone] in (HAND, layout.schema.stock):
                    _put(game, displaced, zone, game.zones[zone].index(original))
        if original is not None:
            _put(game, original, removed)
        is_itself = original is not None and game.designs[original] is design
        card = original if original is not None and is_itself else game.designs.index(design)
        _put(game, card, layout.hands[seat])
        self._shuffle_in_copies(game, number, card)
        game.open()
        game.run()
        return game

    def _shuffle_in_copies(self, game: CardGame, number: int, card: int) -> None:
        """A draft may count on meeting more of itself."""
        seat, chance = self.holder(number), Chance(derive_seed(self.setup.seed, number, "copies"))
        if card < len(self._deck.designs):
            return
        stock, copies = game.layout.stocks[seat], copies_of(game, game.designs[card])
        game.owners = tuple(seat if c in copies else o for c, o in enumerate(game.owners))
        for copy in copies[1:]:
            _put(game, copy, stock, chance.below(len(game.zones[stock]) + 1))


def copies_of(game: CardGame, design: Design) -> list[int]:
    return [card for card, other in enumerate(game.designs) if other is design]


def spare_copy(game: CardGame, design: Design, seat: int) -> int | None:
    """One that the rules have not set out, and that is not from another player's own deck."""
    spare = (card for card in copies_of(game, design) if not game.in_play(card))
    return next((card for card in spare if not game.owners or game.owners[card] == seat), None)


def _put(game: CardGame, card: int, zone: int, at: int = 0) -> None:
    """Nobody sees it move."""
    game.zones[game.place[card]].remove(card)
    game.zones[zone].insert(at, card)
    game.place[card] = zone

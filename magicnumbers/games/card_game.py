"""What Dvorak and Magic Numbers share: a table of compiled cards behind the Game interface."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from magicnumbers.core import reading, secrecy, zones
from magicnumbers.core.layout import layout_of
from magicnumbers.core.library import Design, Library
from magicnumbers.deck import Rules
from magicnumbers.effects.schema import PLAIN, REMOVED, Schema
from magicnumbers.engine import Chance, IllegalMove, Move, Pile, View, derive_seed
from magicnumbers.games import refusals
from magicnumbers.games.position import Position
from magicnumbers.games.turns import Phase, TurnTaking, opening, start_turn


@dataclass(slots=True, eq=False, repr=False)
class CardGame(TurnTaking):
    """Start one with `shuffled` or `from_position`."""

    schema: ClassVar[Schema] = PLAIN

    #: Deals have their own seed, so that what players do cannot change later ones.
    deal_seed: int = 0
    deals: int = 0

    @classmethod
    def empty(cls, library: Library, rules: Rules, names: Sequence[str], seed: int) -> Self:
        """A table with no card set out yet."""
        layout = layout_of(cls.schema)
        return cls(
            library,
            library.designs,
            layout,
            tuple(names),
            Chance(seed),
            zones=[[] for _ in range(layout.count(len(names)))],
            place=[layout.first[REMOVED]] * len(library.designs),
            scores=[0] * len(names),
            rules=rules,
            deal_seed=derive_seed(seed, "deals"),
        )

    @classmethod
    def shuffled(
        cls,
        library: Library,
        rules: Rules,
        names: Sequence[str],
        seed: int,
        *,
        facts: Mapping[tuple[int, str], bool] | None = None,
        logged: bool = False,
    ) -> Self:
        """A whole game. A fact that is not given is asked when a card first needs it."""
        game = cls.empty(library, rules, names, seed)
        game.facts = facts or {}
        game.log = [] if logged else None
        game.deal()
        game.open()
        game.run()
        return game

    @classmethod
    def from_position(cls, position: Position, rules: Rules) -> Self:
        designs: list[Design] = []

        def numbered(cards: Sequence[Design]) -> range:
            designs.extend(cards)
            return range(len(designs) - len(cards), len(designs))

        layout = layout_of(cls.schema)
        piles = {
            layout.stock: numbered(position.draw_pile)[::-1],
            layout.spent: numbered(position.discard_pile)[::-1],
        }
        for at, seat in enumerate(position.seats):
            piles[layout.hands[at]], piles[layout.tables[at]] = (
                numbered(seat.hand),
                numbered(seat.table),
            )
        game = cls.empty(
            Library(designs), rules, [seat.name for seat in position.seats], position.seed
        )
        game.log = []
        game.set_out(position)
        game.scores = [seat.score for seat in position.seats]
        for zone, cards in piles.items():
            zones.fill(game, zone, cards)
        seats = list(enumerate(position.seats))
        game.stocks = {(at, name): n for at, seat in seats for name, n in seat.counters.items()}
        game.facts = {
            (at, key): key in seat.facts for at, seat in seats for key in game.library.facts
        }
        game.dice, game.coins = position.dice, position.coins
        if position.start == "turn":
            game.then(Phase(start_turn, (0,)))
        else:
            if position.start == "shuffle":
                game.deal()
            game.open()
        game.run()
        return game

    @classmethod
    @abstractmethod
    def cards_needed(cls, rules: Rules, players: int) -> int: ...

    def set_out(self, position: Position) -> None:
        """Take from a position what only this game has."""

    def open(self) -> None:
        """Queue all that comes between the deal and the first turn."""
        self.then(Phase(opening, (self.active,)), Phase(start_turn, (self.active,)))

    def deal(self) -> None:
        """Gather every card, shuffle, and deal from the active player on."""
        cards = Chance(self.deal_seed, self.deals).order(len(self.designs))
        self.deals += 1
        self.zones = [[] for _ in self.zones]
        self.seen, self.counters, self.in_force, self.timed = {}, {}, {}, ()
        self.stats, self.notes, self.printed_total, self.abilities_in_play = {}, {}, 0, frozenset()
        size = self.rules.hand_size
        for seat in self.turn_order(self.active):
            cut = max(0, len(cards) - size)
            zones.fill(self, self.layout.hands[seat], cards[cut:])
            self.tell("deal", seat, tuple(cards[cut:]), witnesses=(seat,))
            del cards[cut:]
        zones.fill(self, self.layout.stock, cards)

    def add_card(self, design: Design) -> None:
        """Shuffle a newly written card into the draw pile."""
        self.library = Library((*self.designs, design))
        self.designs = self.library.designs
        self.place.append(self.layout.stock)
        self.zones[self.layout.stock].append(len(self.designs) - 1)
        zones.shuffle(self, self.layout.stock)

    def legal_moves(self) -> tuple[Move, ...]:
        return self.decision.moves if self.decision else ()

    def apply(self, move: Move) -> None:
        if self.decision is None or move not in self.decision.moves:
            raise IllegalMove(f"The rules refuse this move: {self.why_not(move)}.")
        self.answer(move)
        self.run()

    def why_not(self, move: Move) -> str:
        return refusals.why_not(self, move)

    def view(self, player: int) -> View:
        blind = secrecy.blinded(self, player)
        blind.deal_seed = 0
        return View(player, blind.decision, blind)

    def redeal(self, player: int, seed: int) -> Self:
        world = secrecy.redealt(self, player, seed)
        world.deal_seed = seed + 1
        world.run()
        return world

    def title(self, card: int) -> str:
        return self.designs[card].title

    def describe(self, move: Move) -> str:
        what = move.words or ("" if move.number is None else str(move.number))
        if move.seat is not None:
            what = self.names[move.seat]
        elif move.card is not None:
            what = self.title(move.card)
            rivals = [
                m.card for m in self.legal_moves() if m.card is not None and m.verb == move.verb
            ]
            holders = {self.holder(card) for card in rivals if self.title(card) == what}
            if (holder := self.holder(move.card)) is not None and (
                len(holders) > 1 or what in self.names
            ):
                what = f"{self.names[holder]}'s {what}"
            twins = [
                card
                for card in rivals
                if (self.title(card), self.holder(card)) == (self.title(move.card), holder)
            ]
            if move.card in twins[1:]:
                what += f" ({twins.index(move.card) + 1})"
        return f"{self.names[move.player]} {move.verb} {what}".rstrip()

    def piles(self, player: int | None) -> tuple[Pile, ...]:
        hidden = set() if player is None else set(secrecy.hidden_from(self, player))
        return tuple(
            Pile(
                self.layout.name[zone],
                self.layout.owner[zone],
                tuple(
                    None if card in hidden else card
                    for card in (cards[::-1] if zone < self.layout.shared else cards)
                ),
            )
            for zone, cards in enumerate(self.zones)
        )

    def figures(self, player: int | None) -> Mapping[str, int]:
        if player is None:
            return {"turn": self.turns}
        stocks = {name: n for (seat, name), n in self.stocks.items() if seat == player}
        return {"score": self.scores[player], **stocks}

    def census(self) -> Counter[str]:
        return Counter(self.title(card) for zone in self.zones for card in zone)

    @abstractmethod
    def prospects(self, player: int) -> float: ...

    def table_value(self, player: int) -> int:
        return sum(reading.values(self, self.things(player)))

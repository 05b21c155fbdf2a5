"""What Dvorak and Magic Numbers share: a table of compiled cards behind the Game interface."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from magicnumbers import effects as fx
from magicnumbers.core import reading, secrecy, zones
from magicnumbers.core.layout import layout_of
from magicnumbers.core.library import Design, Library
from magicnumbers.core.resolving import count_bonuses
from magicnumbers.deck import Rules
from magicnumbers.effects.schema import MIDDLE, PLAIN, REMOVED, RULES, SUPPLY, UNDER, Schema
from magicnumbers.engine import (
    NO_HUNCH,
    Chance,
    IllegalMove,
    Move,
    Pile,
    Shortlist,
    View,
    derive_seed,
)
from magicnumbers.games import describing, refusals, setting_up
from magicnumbers.games.position import Position, Spot
from magicnumbers.games.turns import PhaseWith, TurnTaking, opening, start_turn
from magicnumbers.games.weights import Weights


@dataclass(slots=True, eq=False, repr=False)
class CardGame(TurnTaking):
    """Start one with `shuffled` or `from_position`."""

    schema: ClassVar[Schema] = PLAIN

    #: Deals have their own seed, so that what players do cannot change later ones.
    deal_seed: int = 0
    deals: int = 0
    #: What bots have learned about the deck. Only `prospects` reads it.
    weights: Weights | None = None

    @classmethod
    def empty(cls, library: Library, rules: Rules, names: Sequence[str], seed: int) -> Self:
        """A table with no card set out yet."""
        layout = layout_of(library.special or cls.schema)
        for start in layout.schema.all(fx.HandSize):
            rules = replace(rules, hand_size=start.cards)
        game = cls(
            library,
            library.designs,
            layout,
            tuple(names),
            Chance(seed),
            zones=[[] for _ in range(layout.count(len(names)))],
            place=[layout.first[REMOVED]] * len(library.designs),
            scores=[0] * len(names),
            is_discreet=rules.is_discreet,
            rules=rules,
            deal_seed=derive_seed(seed, "deals"),
        )
        setting_up.starting_stocks(game)
        if layout.schema.all(fx.OwnDecks):
            # The copies of the deck come one after another.
            size = max(1, len(library.dealt) // len(names))
            game.owners = tuple(card // size % len(names) for card in range(len(game.designs)))
        return game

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
        seats = list(enumerate(position.seats))
        layout = layout_of(Library(position.fixtures).special or cls.schema)
        piles = [
            (layout.stock, position.draw_pile, 0),
            (layout.spent, position.discard_pile, 0),
            *((layout.first[name], cards, 0) for name, cards in position.piles.items()),
        ]
        for at, seat in seats:
            piles += [(layout.hands[at], seat.hand, at), (layout.tables[at], seat.table, at)]
            piles += [
                (layout.stocks[at], seat.draw_pile, at),
                (layout.spents[at], seat.discard_pile, at),
            ]
        designs = [design for _, cards, _ in piles for design in cards]
        library = Library([*designs, *position.fixtures])
        game = cls.empty(library, rules, [seat.name for _, seat in seats], position.seed)
        game.log = []
        game.set_out(position)
        if game.owners and position.start != "shuffle":
            owners = [owner for _, cards, owner in piles for _ in cards]
            game.owners = (*owners, *[0] * len(position.fixtures))
        if library.special:
            setting_up.bring_in_rules(game, [c for c in library.tokens if c >= len(designs)])
        for at, seat in seats:
            game.scores[at] = game.scores[at] if seat.score is None else seat.score
            game.stocks = {**game.stocks} | {(at, name): n for name, n in seat.counters.items()}
        first = 0
        for zone, cards, _ in piles:
            numbers = range(first, first := first + len(cards))
            if cards:
                zones.fill(game, zone, numbers[::-1] if layout.owner[zone] is None else numbers)

        def card_at(spot: Spot) -> int:
            return game.things(spot[0])[spot[1]]

        for spot, size in position.damage.items():
            zones.count_up(game, card_at(spot), fx.DAMAGE, size)
        game.hosts = {card_at(spot): card_at(host) for spot, host in position.attached.items()}
        game.states = {card_at(spot): held for spot, held in position.states.items() if held}
        game.facts = {
            (at, key): key in seat.facts for at, seat in seats for key in game.library.facts
        }
        count_bonuses(game)
        game.dice, game.coins = position.dice, position.coins
        if position.start == "turn":
            game.then(PhaseWith(start_turn, (0,)))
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
        self.then(PhaseWith(opening, (self.active,)), PhaseWith(start_turn, (self.active,)))

    def deal(self) -> None:
        """Gather every card, shuffle, and deal from the active player on."""
        chance = Chance(self.deal_seed, self.deals)
        self.deals += 1
        for zone in self.zones:
            zone.clear()
        self.seen, self.counters, self.in_force, self.timed = {}, {}, {}, ()
        self.stats, self.notes, self.printed_total, self.abilities_in_play = {}, {}, 0, frozenset()
        self.states, self.hosts, size = {}, {}, self.rules.hand_size
        if self.layout.is_special:
            setting_up.deal(self, chance, size)
            return
        cards = chance.order(len(self.designs))
        self.zones[self.layout.stock], self.place = cards, [self.layout.stock] * len(cards)
        for seat in self.turn_order(self.active):
            cut = max(0, len(cards) - size)
            zones.fill(self, self.layout.hands[seat], cards[cut:])
            self.tell("deal", seat, tuple(cards[cut:]), witnesses=(seat,))
            del cards[cut:]

    def add_card(self, design: Design) -> None:
        """Shuffle a newly written card into the draw pile."""
        self.library = Library((*self.designs, design))
        self.designs = self.library.designs
        self.owners += (self.active,) * bool(self.owners)
        self.place.append(stock := self.layout.stocks[self.active])
        self.zones[stock].append(len(self.designs) - 1)
        zones.shuffle(self, stock)

    def extend(self, library: Library) -> None:
        """Take on a library that has more cards at its end. They begin removed from the game."""
        new, zone = range(len(self.designs), len(library.designs)), self.layout.first[REMOVED]
        self.library, self.designs = library, library.designs
        self.owners += (self.active,) * len(new) * bool(self.owners)
        self.place += [zone] * len(new)
        self.zones[zone] += new

    def legal_moves(self) -> tuple[Move, ...]:
        return self.decision.moves if self.decision else ()

    def apply(self, move: Move) -> None:
        if self.decision is None or move not in self.decision.moves:
            raise IllegalMove(f"The rules refuse this move: {self.why_not(move)}.")
        # This is `answer` and then `run`, which would be a twentieth of a simulated game's time.
        self.decision, stack = None, self.stack
        stack.pop().answer(self, move)
        while self.decision is None and self.outcome is None:
            stack.pop().run(self)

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
        return describing.described(self, move)

    def piles(self, player: int | None) -> tuple[Pile, ...]:
        hidden = set() if player is None else set(secrecy.hidden_from(self, player))
        layout = self.layout
        return tuple(
            Pile(
                MIDDLE if zone == layout.middle else layout.name[zone],
                layout.keeper[zone],
                tuple(
                    None if card in hidden else card
                    for card in (cards[::-1] if layout.owner[zone] is None else cards)
                ),
            )
            for zone, cards in enumerate(self.zones)
            if layout.name[zone] != RULES
            and (cards or not (layout.name[zone] in (UNDER, SUPPLY) or zone == layout.middle))
        )

    def figures(self, player: int | None) -> Mapping[str, int]:
        if player is None:
            return {"turn": self.turns}
        stocks = {name: n for (seat, name), n in self.stocks.items() if seat == player}
        return {"score": self.scores[player], **stocks}

    def census(self) -> Counter[str]:
        cards = (card for zone in self.zones for card in zone if card not in self.library.rules)
        return Counter(map(self.title, cards))

    @abstractmethod
    def prospects(self, player: int) -> float: ...

    def shortlists(self, moves: Sequence[Move]) -> Iterator[Shortlist]:
        yield dict.fromkeys(moves, NO_HUNCH)

    def rehearsal(self) -> Self:
        twin = self.sketch()
        twin.is_rehearsal = True
        return twin

    def luck(self) -> object:
        return self.chance.used, self.glimpses, len(self.zones[self.layout.stocks[self.active]])

    def table_value(self, player: int) -> int:
        things = self.things(player)
        if reading.REVALUE in self.in_force:
            return sum(reading.values(self, things))
        return sum(map(self.library.values.__getitem__, things))

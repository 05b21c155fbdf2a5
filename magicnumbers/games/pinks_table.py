"""Where the cards of a game of PINKs are, and who may know it."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, Self

from magicnumbers.deck import Rules
from magicnumbers.engine import Chance, Decision, Outcome, Remark

HAND_SIZE = NOS_SIZE = 4
MAX_RACERS = 8
#: The pack of a playtest that names no deck.
STANDARD_PACK = tuple(number for number in range(1, 11) for _ in range(4))

DECLARING, PICKING, BOOSTING, SCORED = "declaring", "picking", "boosting", "scored"

Cards = tuple[int, ...]


class Racer(NamedTuple):
    name: str
    hand: tuple[int, ...]
    nos: tuple[int, ...] = ()
    handicap: int = 0
    wins: int = 0
    discards: tuple[int, ...] = ()


class Grid(NamedTuple):
    """A game just after a deal. A card is its number, and piles are listed top first."""

    racers: tuple[Racer, ...]
    stock: tuple[int, ...] = ()
    used: tuple[int, ...] = ()
    round: int = 1
    lead: int = 0


def packs_for(players: int) -> int:
    return (players + 1) // 2


def forced_by(numbers: Sequence[int]) -> int:
    """How many NOS cards the sets among some played cards force from every other player."""
    return sum([numbers.count(number) > 1 for number in numbers])


class PinksTable:
    """Only the lists and `chance` change in place; clones share all the rest."""

    def __init__(
        self,
        pack: Sequence[int],
        numbers: Sequence[int],
        rules: Rules,
        names: Sequence[str],
        seed: int,
    ) -> None:
        seats = len(names)
        self.names, self.rules, self.chance = tuple(names), rules, Chance(seed)
        self.pack = tuple(pack)
        fresh = self.pack * packs_for(seats)
        # All the packs that the longest game could open exist from the start, so that no card
        # ever comes from nowhere.
        longest = (rules.wins - 1) * seats + 1
        spares = -(-HAND_SIZE * seats * longest // len(fresh))
        #: The number on each card. Those from `opened` on are still in their boxes.
        self.numbers = tuple(numbers) + fresh * (spares if rules.when_short == "new-pack" else 0)
        self.opened = len(numbers)

        self.stock: Cards = ()
        #: The cards that were face up in earlier rounds.
        self.used: Cards = ()
        self.hands: list[Cards] = [()] * seats
        self.nos: list[Cards] = [()] * seats
        self.chosen: list[Cards] = [()] * seats
        self.shown: list[Cards] = [()] * seats
        self.discards: list[Cards] = [()] * seats

        self.wins, self.handicaps = [0] * seats, [0] * seats
        self.declared, self.totals = [0] * seats, [0] * seats
        self.round, self.lead = 1, 0
        self.phase = DECLARING
        #: How many moves this phase has had.
        self.asked = 0
        self.lap_changed = False
        self.passes = 0

        self.decision: Decision | None = None
        self.outcome: Outcome | None = None
        self.log: list[Remark] | None = None

    @property
    def active(self) -> int:
        return (self.lead + self.asked) % len(self.names)

    def seat_order(self) -> list[int]:
        return [*range(self.lead, len(self.names)), *range(self.lead)]

    def numbers_of(self, cards: Iterable[int]) -> list[int]:
        return [self.numbers[card] for card in cards]

    def clone(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {k: v[:] if type(v) is list else v for k, v in self.__dict__.items()}
        twin.chance = self.chance.copy()
        return twin

    def deal_out(self, each: int) -> list[Cards]:
        """Take cards from the stock, one at a time from the lead on. The result is by seat."""
        seats = len(self.names)
        dealt, self.stock = self.stock[: each * seats], self.stock[each * seats :]
        return [dealt[(seat - self.lead) % seats :: seats] for seat in range(seats)]

    def restock(self) -> None:
        """Put enough cards for a deal under the stock."""
        seats = len(self.names)
        if self.rules.when_short == "reshuffle":
            spent = self.used + tuple([card for cards in self.discards for card in cards])
            self.used, self.discards = (), [()] * seats
            self.stock += tuple(self.chance.shuffled(spent))
            return
        while len(self.stock) < HAND_SIZE * seats:
            first, self.opened = self.opened, self.opened + len(self.pack) * packs_for(seats)
            self.stock += tuple(self.chance.shuffled(range(first, self.opened)))

    def hidden_from(self, player: int) -> list[int]:
        """The cards that a player has not seen, their own NOS included, in order of place."""
        hidden = list(self.stock)
        for seat, nos in enumerate(self.nos):
            hidden += nos
            if seat != player:
                hidden += self.hands[seat] + self.chosen[seat] + self.discards[seat]
        return hidden

    def with_hidden(self, player: int, cards: Sequence[int], chance: Chance) -> Self:
        """A copy with `cards` in the places that `hidden_from` lists, and no past or future."""
        twin, supply = self.clone(), iter(cards)
        twin.chance, twin.log = chance, None
        twin.stock = tuple(islice(supply, len(self.stock)))
        for seat in range(len(self.names)):
            secret = () if seat == player else (twin.hands, twin.chosen, twin.discards)
            for piles in (twin.nos, *secret):
                piles[seat] = tuple(islice(supply, len(piles[seat])))
        return twin

"""What one resolving card or ability knows: who it works for, and what its slots hold."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from magicnumbers import effects as fx

NO_LAP = -1
#: The slot of the cards that an effect has shown so far.
SHOWN = -10

#: Contents by slot and by the player whose lap of an "each player" filled it.
Slots = Mapping[tuple[int, int], tuple[int, ...]]
_EMPTY: Slots = {}
Renumber = Callable[[int], int]


class Event(NamedTuple):
    """Something that happens, or is about to."""

    kind: fx.EventKind
    player: int | None
    card: int | None = None
    amount: int = 0
    stock: str = ""
    #: Who had the card at the time.
    holder: int | None = None
    #: The controller and card of the effect behind it.
    cause: int | None = None
    through: int | None = None
    #: Whether that effect is an Action, as an `Action:` ability is too.
    by_action: bool = False
    #: Numbers by which the event, or the whole play behind it, can be stopped.
    serial: int = 0
    play: int = 0
    #: For "target": everything that could have been chosen.
    options: tuple[int, ...] = ()
    #: For "play": the ability used, if it was no card from hand.
    ability: fx.Effect | None = None

    def renumbered(self, new: Renumber) -> "Event":
        return self._replace(
            card=None if self.card is None else new(self.card),
            through=None if self.through is None else new(self.through),
        )


class Scope(NamedTuple):
    you: int
    actor: int
    #: The card whose text is running. `this` differs only in a copy, which has no card.
    source: int | None = None
    this: int | None = None
    is_action: bool = False
    play: int = 0
    event: Event | None = None
    lap: int = NO_LAP
    cards: Slots = _EMPTY
    numbers: Slots = _EMPTY
    #: How many steps have fallen short of what they were told to do.
    shortfalls: int = 0
    #: A substitute event cannot be replaced again.
    replacing: bool = False
    #: The cards already answering or being copied further up this chain.
    busy: tuple[int, ...] = ()

    def with_cards(self, slot: int | None, cards: tuple[int, ...]) -> "Scope":
        if slot is None:
            return self
        return self._replace(cards={**self.cards, (slot, self.lap): cards})

    def with_numbers(self, slot: int | None, numbers: tuple[int, ...]) -> "Scope":
        if slot is None:
            return self
        return self._replace(numbers={**self.numbers, (slot, self.lap): numbers})

    def cards_in(self, slot: int) -> tuple[int, ...]:
        if self.event and slot in (fx.EVENT_CARD, fx.EVENT_ACTION):
            card = self.event.card if slot == fx.EVENT_CARD else self.event.through
            return () if card is None else (card,)
        return self._read(self.cards, slot)

    def numbers_in(self, slot: int) -> tuple[int, ...]:
        """The numbers, or seats, in a slot."""
        if fx.EVENT_PLAYER <= slot < 0 and (event := self.event):
            number = {
                fx.EVENT_PLAYER: event.player,
                fx.EVENT_AMOUNT: event.amount,
                fx.EVENT_CAUSE: event.cause,
                fx.EVENT_HOLDER: event.holder,
            }[slot]
            return () if number is None else (number,)
        return self._read(self.numbers, slot)

    def _read(self, slots: Slots, slot: int) -> tuple[int, ...]:
        """Inside a player's lap, their own share; outside, everyone's together."""
        if (found := slots.get((slot, self.lap))) is not None:
            return found
        if self.lap != NO_LAP:
            return slots.get((slot, NO_LAP), ())
        return tuple(item for (key, _), items in slots.items() if key == slot for item in items)

    def renumbered(self, new: Renumber) -> "Scope":
        return self._replace(
            source=None if self.source is None else new(self.source),
            this=None if self.this is None else new(self.this),
            event=self.event and self.event.renumbered(new),
            cards={key: tuple(map(new, cards)) for key, cards in self.cards.items()},
            busy=tuple(map(new, self.busy)),
        )


class InForce(NamedTuple):
    """A standing rule, and the scope in which its words are read."""

    rule: fx.Rule
    conditions: tuple[fx.Condition, ...]
    scope: Scope
    #: The serial of its Timed record, if its first use spends it.
    once: int = 0


class Timed(NamedTuple):
    """A lasting rule, or a loan of Things, waiting for its duration to run out."""

    rule: fx.Rule | None
    scope: Scope
    until: str
    whose: int | None
    turns: int
    #: Whether one of the turns that it counts is under way.
    begun: bool = False
    once: int = 0
    #: Each borrowed Thing, and who gets it back.
    loans: tuple[tuple[int, int], ...] = ()

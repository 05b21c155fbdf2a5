"""What one resolving card or ability knows: who it works for, and what its slots hold."""

from collections.abc import Callable, Mapping
from dataclasses import field, replace
from functools import cache
from typing import Generic

from magicnumbers import effects as fx
from magicnumbers.engine.records import record
from magicnumbers.interpreter.topics import R

NO_LAP = -1
#: The slot of the cards that an effect has shown so far.
SHOWN = -10

#: Contents by slot and by the player whose lap of an "each player" filled it.
Slots = Mapping[tuple[int, int], tuple[int, ...]]
Renumber = Callable[[int], int]


@record
class Event:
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
        return replace(
            self,
            card=None if self.card is None else new(self.card),
            through=None if self.through is None else new(self.through),
        )


@record
class Scope:
    you: int
    actor: int
    #: The card whose text is running. `this` differs only in a copy, which has no card.
    source: int | None = None
    this: int | None = None
    is_action: bool = False
    play: int = 0
    event: Event | None = None
    lap: int = NO_LAP
    cards: Slots = field(default_factory=dict)
    numbers: Slots = field(default_factory=dict)
    #: How many steps have fallen short of what they were told to do.
    shortfalls: int = 0
    #: A substitute event cannot be replaced again.
    replacing: bool = False
    #: The cards already answering or being copied further up this chain.
    busy: tuple[int, ...] = ()

    def acting(self, actor: int) -> "Scope":
        return self.in_lap(actor, self.lap)

    def in_lap(self, actor: int, lap: int) -> "Scope":
        if actor == self.actor and lap == self.lap:
            return self
        return self._with(actor, lap, self.cards, self.numbers, self.shortfalls)

    def with_cards(self, slot: int | None, cards: tuple[int, ...]) -> "Scope":
        if slot is None:
            return self
        slots = {**self.cards, (slot, self.lap): cards}
        return self._with(self.actor, self.lap, slots, self.numbers, self.shortfalls)

    def with_numbers(self, slot: int | None, numbers: tuple[int, ...]) -> "Scope":
        if slot is None:
            return self
        slots = {**self.numbers, (slot, self.lap): numbers}
        return self._with(self.actor, self.lap, self.cards, slots, self.shortfalls)

    def fallen_short(self) -> "Scope":
        return self._with(self.actor, self.lap, self.cards, self.numbers, self.shortfalls + 1)

    # These two name every field, since `replace` is several times slower.
    # fmt: off
    def _with(self, actor: int, lap: int, cards: Slots, numbers: Slots, shortfalls: int) -> "Scope":
        return Scope(
            self.you, actor, self.source, self.this, self.is_action, self.play, self.event,
            lap, cards, numbers, shortfalls, self.replacing, self.busy,
        )

    def set_off_by(self, event: Event | None) -> "Scope":
        """The scope in which a standing rule's effect runs. No play is behind that."""
        return Scope(
            self.you, self.you, self.source, self.this, self.is_action, 0, event,
            self.lap, self.cards, self.numbers, self.shortfalls, self.replacing, self.busy,
        )
    # fmt: on

    def cards_in(self, slot: int) -> tuple[int, ...]:
        if self.event and slot in (fx.EVENT_CARD, fx.EVENT_ACTION):
            card = self.event.card if slot == fx.EVENT_CARD else self.event.through
            return () if card is None else (card,)
        found = self.cards.get((slot, self.lap))
        return self._from_other_laps(self.cards, slot) if found is None else found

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
        found = self.numbers.get((slot, self.lap))
        return self._from_other_laps(self.numbers, slot) if found is None else found

    def _from_other_laps(self, slots: Slots, slot: int) -> tuple[int, ...]:
        """Inside a player's lap, what was filled outside it; outside, everyone's together."""
        if self.lap != NO_LAP:
            return slots.get((slot, NO_LAP), ())
        return tuple(item for (key, _), items in slots.items() if key == slot for item in items)

    def renumbered(self, new: Renumber) -> "Scope":
        return replace(
            self,
            source=None if self.source is None else new(self.source),
            this=None if self.this is None else new(self.this),
            event=self.event and self.event.renumbered(new),
            cards={key: tuple(map(new, cards)) for key, cards in self.cards.items()},
            busy=tuple(map(new, self.busy)),
        )


@cache
def rules_scope(player: int) -> Scope:
    """The scope of what the rules do for a player, with no card behind it."""
    return Scope(player, player)


@record
class InForce(Generic[R]):
    """A standing rule, and the scope in which its words are read."""

    rule: R
    conditions: tuple[fx.Condition, ...]
    scope: Scope
    #: The serial of its Timed record, if its first use spends it.
    once: int = 0


@record
class Timed:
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

"""What a resolving card knows: who it works for, what set it off, and what its labels hold."""

from collections.abc import Callable, Mapping
from dataclasses import field
from functools import cache
from typing import Any

from magicnumbers.effects import Part
from magicnumbers.effects.lowered import PARTS, slot
from magicnumbers.engine.records import changed, record

#: The seats, cards or numbers in each slot.
Slots = Mapping[int, tuple[int, ...]]
NO_SLOTS: Slots = {}
Renumber = Callable[[int], int]

# No text has these labels. The first holds what the latest primitive did.
MOVED, AMOUNT = slot(0, Part.CARDS), slot(0, Part.AMOUNT)
SHOWN, PICKED = slot(-1, Part.CARDS), slot(-2, Part.CARDS)
#: The cards that have moved on since a rule noted them, and the players whom a watch has just met.
STRAYED, NEWLY = -6, -7
#: What lay under the card of an event, and what was attached to it, as that happened.
WAS_UNDER, WAS_ATTACHED = -8, -9
#: Those of a step's cards that no ban or replacement has saved from it.
AFFECTED = -10
#: The cards that standing rules destroy together, and the rule behind each, for the story.
CONDEMNED, CONDEMNED_BY = slot(-11, Part.CARDS), slot(-11, Part.SOURCE)
#: Added to a slot once for each seat, to keep what it held in that player's lap of a loop.
LAP = slot(100_000, Part.PLAYER)

_OF_CARDS = (Part.CARDS.value, Part.SOURCE.value)


def rolls_of(card: int) -> int:
    """The slot for what this effect has rolled for the stats that a card gives as dice."""
    return slot(-100 - card, Part.AMOUNT)


def holds_cards(key: int) -> bool:
    return key % PARTS in _OF_CARDS


def cards_in(slots: Slots) -> list[int]:
    return [card for key, held in slots.items() if holds_cards(key) for card in held]


def renumbered_slots(slots: Slots, new: Renumber) -> dict[int, tuple[int, ...]]:
    return {key: tuple(map(new, held)) if holds_cards(key) else held for key, held in slots.items()}


@record
class Event:
    """A verb being done, or about to be."""

    verb: str
    player: int | None
    card: int | None = None
    amount: int = 0
    stock: str = ""
    #: The other player concerned.
    other: int | None = None
    #: Who had the card at the time, and the zone that it goes to.
    holder: int | None = None
    zone: int | None = None
    #: The controller and card of the effect behind it, and the kind that this counts as.
    cause: int | None = None
    through: int | None = None
    kind: str = ""
    #: Numbers by which the event, or the whole play behind it, can be stopped.
    serial: int = 0
    play: int = 0
    #: For "target": everything that could have been chosen.
    options: tuple[int, ...] = ()
    #: For "play": the routine of the ability used, if it was no card from hand.
    ability: Any = None

    def renumbered(self, new: Renumber) -> "Event":
        card = None if self.card is None else new(self.card)
        through = None if self.through is None else new(self.through)
        if card == self.card and through == self.through:
            return self
        return changed(self, card=card, through=through)


@record
class Scope:
    you: int
    #: The card whose text is running. `this` differs only in a copy, which has no card.
    source: int | None = None
    this: int | None = None
    #: The kind of card that this effect counts as playing, if it does.
    kind: str = ""
    play: int = 0
    event: Event | None = None
    #: What the labels hold as it begins.
    slots: Slots = field(default_factory=dict)
    #: A substitute event cannot be replaced again.
    replacing: bool = False
    #: The cards already answering or being copied further up this chain.
    busy: tuple[int, ...] = ()
    #: Whether the source was hidden from the other players as this began.
    secret: bool = False

    def set_off_by(self, event: Event | None) -> "Scope":
        """The scope in which a standing rule's effect runs. No play is behind that."""
        return Scope(
            self.you, self.source, self.this, self.kind, 0, event, self.slots, self.replacing,
            self.busy, self.secret,
        )  # fmt: skip

    def renumbered(self, new: Renumber) -> "Scope":
        return Scope(
            self.you,
            None if self.source is None else new(self.source),
            None if self.this is None else new(self.this),
            self.kind,
            self.play,
            self.event and self.event.renumbered(new),
            self.slots and renumbered_slots(self.slots, new),
            self.replacing,
            self.busy and tuple(map(new, self.busy)),
            self.secret,
        )


@cache
def rules_scope(player: int) -> Scope:
    """The scope of what the rules do for a player, with no card behind it."""
    return Scope(player)


#: The scope between effects.
AT_REST = Scope(0)

"""The whole state of a card game, and the loop that works through what is pending."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from magicnumbers.core.laws import InForce, Timed
from magicnumbers.core.layout import Layout
from magicnumbers.core.scope import AT_REST, Event, Scope, Slots, cards_in
from magicnumbers.engine import Chance, Decision, Move, Outcome, Remark
from magicnumbers.engine.records import COPIERS, record

if TYPE_CHECKING:
    from magicnumbers.core.library import Design, Library

MAX_CHAIN = 10_000
_LONG_CHAIN = MAX_CHAIN - 500
#: Repeated doubling stops here, well before numbers grow too long to print.
LARGEST = 10**15
#: In `seen`, every seat's bit.
EVERYONE = -1
#: In `hosts`, for a card whose host has left play.
NO_HOST = -1

#: Remarks that change nothing, so that a hidden card can keep them to itself.
_TALK = frozenset({"trigger", "accepts", "declines", "cannot", "no target", "choose mode"})


@lru_cache(maxsize=4096)
def _seats_from(first: int, direction: int, count: int, out: frozenset[int]) -> tuple[int, ...]:
    seats = ((first + step * direction) % count for step in range(count))
    return tuple(seat for seat in seats if seat not in out)


@record
class Departed:
    """What a Thing was as it left play, for the rest of the chain to refer to."""

    value: int
    counters: Mapping[str, int]
    holder: int | None
    stats: Mapping[str, int]
    states: frozenset[str]


@dataclass(slots=True, eq=False, repr=False)
class Table(ABC):
    """Only the lists, `seen`, `slots` and `chance` change in place; clones share all the rest."""

    library: "Library"
    designs: "tuple[Design, ...]"
    layout: Layout
    names: tuple[str, ...]
    chance: Chance
    #: A pile's top is its end.
    zones: list[list[int]]
    #: The zone of each card.
    place: list[int]
    scores: list[int]
    #: For a hidden card, the players who know it anyway, one bit a seat.
    seen: dict[int, int] = field(default_factory=dict)
    #: How often hidden cards have been shown, or taken unseen from someone else's hand.
    glimpses: int = 0
    #: The printed values of all cards in play.
    printed_total: int = 0
    #: How much of each score is owed to rules that change what Things are worth; or empty.
    bonuses: tuple[int, ...] = ()
    stocks: Mapping[tuple[int, str], int] = field(default_factory=dict)
    counters: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    #: A card's stats that play has built up, such as its age.
    stats: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    states: Mapping[int, frozenset[str]] = field(default_factory=dict)
    #: The card that each is attached to, or lies under.
    hosts: Mapping[int, int] = field(default_factory=dict)
    #: Whose deck each card is from, if the players have their own.
    owners: tuple[int, ...] = ()
    #: What was chosen as each Thing arrived, if its other abilities refer to that.
    notes: Mapping[int, Slots] = field(default_factory=dict)
    facts: Mapping[tuple[int, str], bool] = field(default_factory=dict)
    dice: tuple[int, ...] = ()
    coins: tuple[bool, ...] = ()

    active: int = 0
    direction: int = 1
    out: frozenset[int] = frozenset()
    #: The events that some card asks about afterwards. The turns mark their places in it.
    history: tuple[Event, ...] = ()
    round_began: int = 0
    turn_began: int = 0
    last_turns: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    #: How many cards draws must leave in the stock.
    reserved: int = 0

    in_force: Mapping[str, tuple[InForce, ...]] = field(default_factory=dict)
    abilities_in_play: frozenset[int] = frozenset()
    timed: tuple[Timed, ...] = ()
    watches_met: frozenset[tuple[int | None, object, int, int]] = frozenset()

    #: Frames: immutable records with a `run`, and an `answer` if they ask.
    stack: list[Any] = field(default_factory=list)
    scope: Scope = field(default_factory=lambda: AT_REST)
    slots: dict[int, tuple[int, ...]] = field(default_factory=dict)
    #: How many steps of this effect have fallen short of what they were told to do.
    shortfalls: int = 0
    #: Triggers that wait for this effect to finish, and moves that wait to be made together.
    waiting: tuple[Any, ...] = ()
    held: tuple[Any, ...] | None = None
    serial: int = 0
    stopped: frozenset[int] = frozenset()
    #: The new target for each targeting, by its serial.
    redirected: Mapping[int, int] = field(default_factory=dict)
    departed: Mapping[int, Departed] = field(default_factory=dict)
    chain: int = 0
    culprits: frozenset[str] = frozenset()
    #: Who has played a card from hand in this chain.
    played_in_chain: tuple[int, ...] = ()
    #: The topics being read just now, which are left out meanwhile so that none rests on itself.
    reading: tuple[str, ...] = ()
    #: Set in a copy that is only finding out whether something can be done.
    is_trial: bool = False
    #: Set in a copy where a bot tries one move. Nobody responds, and no next move is offered.
    is_rehearsal: bool = False
    #: For a card that the lab is testing, its holder. Its text fails anyone who takes it away.
    loyalties: Mapping[int, int] = field(default_factory=dict)
    #: Whoever might have a choice, for all that the others know, is asked. So being asked gives
    #: no hand away.
    is_discreet: bool = False

    decision: Decision | None = None
    outcome: Outcome | None = None
    log: list[Remark] | None = None
    #: The kinds of remark that its reader has no use for.
    unlogged: frozenset[str] = frozenset()

    @abstractmethod
    def chance_to_respond(
        self, event: Event, *, would: bool = False, afterwards: bool = False
    ) -> object:
        """A frame that offers the players their responses to an event."""

    @abstractmethod
    def arrival_of(self, card: int) -> object:
        """A frame for a card that has come into play with no effect behind it."""

    @abstractmethod
    def check_of_limits(self) -> object:
        """A frame that has the players keep to the limits on what they control."""

    @abstractmethod
    def number(self, name: str) -> int:
        """One of the schema's numbers, as it stands."""

    @abstractmethod
    def add_to_number(self, name: str, change: int) -> None: ...

    @abstractmethod
    def setting(self, name: str, player: int) -> int:
        """A number in the rules, as it stands for a player. LARGEST means no limit."""

    @abstractmethod
    def refusal_by_the_rules(self, player: int, card: int) -> str:
        """Why the game's own rules bar playing a card; empty if they do not."""

    @abstractmethod
    def after_effect(self) -> None:
        """Called whenever an effect has finished."""

    def clone(self) -> Self:
        twin = self.sketch()
        twin.log = None if self.log is None else self.log[:]
        return twin

    def sketch(self) -> Self:
        """A clone that keeps no log, to try something in."""
        twin: Self = COPIERS[type(self)](self)
        twin.zones = [*map(list.copy, self.zones)]
        twin.place = self.place.copy()
        twin.seen = self.seen.copy()
        twin.slots = self.slots.copy()
        twin.scores = self.scores.copy()
        twin.stack = self.stack.copy()
        twin.chance = Chance(self.chance.seed, self.chance.used)
        twin.log = None
        return twin

    def run(self) -> None:
        """Work through the stack until someone must decide or the game is over."""
        stack = self.stack
        while self.decision is None and self.outcome is None:
            stack.pop().run(self)

    def ask(self, frame: object, decision: Decision) -> None:
        """Wait for a move. Running `frame` again must ask the same, and change nothing."""
        self.stack.append(frame)
        self.decision = decision

    def answer(self, move: Move) -> None:
        self.decision = None
        self.stack.pop().answer(self, move)

    def then(self, *frames: object) -> None:
        """Run these next, in the order given."""
        self.stack += frames[::-1]

    def finish(self, outcome: Outcome) -> None:
        if self.outcome is None:
            self.tell("game over", words=outcome.ending)
            self.outcome = outcome
            self.stack.clear()

    def start_chain(self) -> None:
        self.chain = 0
        self.played_in_chain = ()
        if self.stopped or self.departed or self.culprits:
            self.stopped, self.culprits = frozenset(), frozenset()
            # A delayed step may yet ask what a card was, and whose.
            noted = {card for timed in self.timed for card in cards_in(timed.scope.slots)}
            self.departed = {card: was for card, was in self.departed.items() if card in noted}

    def count_step(self) -> None:
        """Stop a chain that will not stop itself, naming the cards still busy near its end."""
        self.chain += 1
        if self.chain > _LONG_CHAIN:
            if self.scope.source is not None:
                self.culprits |= {self.designs[self.scope.source].title}
            if self.chain > MAX_CHAIN:
                self.finish(Outcome((), "limit", tuple(sorted(self.culprits))))

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def tell(
        self,
        kind: str,
        player: int | None = None,
        cards: tuple[int, ...] = (),
        other: int | None = None,
        number: int = 0,
        total: int = 0,
        words: str = "",
        witnesses: tuple[int, ...] | None = None,
    ) -> None:
        secret = False
        if self.scope.secret and (source := self._hidden_source()) is not None:
            if secret := kind in _TALK and player == self.scope.you:
                witnesses = (self.scope.you,)
            else:
                # A card has to be shown before it can do anything.
                self.seen[source] = EVERYONE
                self.tell("reveal", self.scope.you, (source,))
        if self.log is not None and kind not in self.unlogged and self.outcome is None:
            source = self.scope.source
            self.log.append(
                Remark(kind, player, cards, other, number, total, words, source, witnesses, secret)
            )

    def tell_apart(self, player: int, kind: str, kind_for_others: str, words: str) -> None:
        """Tell a player one thing, and the others something that gives no hand away."""
        if self.log is None or (self.scope.secret and self._hidden_source() is not None):
            self.tell(kind, player, words=words)
            return
        others = tuple(seat for seat in range(len(self.names)) if seat != player)
        for told, seats in ((kind, (player,)), (kind_for_others, others)):
            source = self.scope.source
            self.log.append(
                Remark(told, player, words=words, source=source, witnesses=seats, secret=True)
            )

    def _hidden_source(self) -> int | None:
        is_hidden = any(self.source_for(seat) is None for seat in range(len(self.names)))
        return self.scope.source if is_hidden else None

    def source_for(self, player: int) -> int | None:
        """The card whose text is running, unless it is hidden from the player."""
        source = self.scope.source
        if self.scope.secret and source is not None and player != self.scope.you:
            is_hidden = self.layout.hidden[self.place[source]]
            return None if is_hidden and not self.seen.get(source, 0) >> player & 1 else source
        return source

    def hand(self, player: int) -> list[int]:
        return self.zones[self.layout.hands[player]]

    def things(self, player: int) -> list[int]:
        return self.zones[self.layout.tables[player]]

    def holder(self, card: int) -> int | None:
        """Whose hand or table a card is in."""
        return self.layout.owner[self.place[card]]

    def in_play(self, card: int) -> bool:
        return self.layout.in_play[self.place[card]]

    def in_hand(self, card: int) -> bool:
        holder = self.holder(card)
        return holder is not None and self.place[card] == self.layout.hands[holder]

    def might_respond(self, cards: Iterable[int]) -> bool:
        """Whether any of these responses is in a hand or in play, or must be taken to be."""
        if self.is_rehearsal:
            return False
        shared, place = self.layout.shared, self.place
        for card in cards:
            if place[card] >= shared or self.is_discreet:
                return True
        return False

    def feigns(self, player: int) -> bool:
        """Whether to offer a choice that the player cannot take, as their hand may be why."""
        return self.is_discreet and not self.is_trial and bool(self.hand(player))

    def turn_order(self, first: int) -> tuple[int, ...]:
        """The players still in the game, from `first` on."""
        return _seats_from(first, self.direction, len(self.names), self.out)

    def rivals(self, player: int) -> Sequence[int]:
        """The other players still in the game, from the next on."""
        seats = self.turn_order(player)
        return seats if player in self.out else seats[1:]

    def next_player(self, player: int) -> int:
        if self.out:
            return next(iter(self.turn_order(player + self.direction)), player)
        return (player + self.direction) % len(self.names)


def clamped(number: int) -> int:
    return LARGEST if number > LARGEST else -LARGEST if number < -LARGEST else number


def natural(number: int) -> int:
    """Like `clamped`, for a number that cannot go below zero."""
    return LARGEST if number > LARGEST else 0 if number < 0 else number

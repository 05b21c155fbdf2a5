"""The whole state of a card game, and the loop that works through what is pending."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, Self, TypeVar

from magicnumbers.engine import Chance, Decision, Move, Outcome, Remark
from magicnumbers.engine.records import record
from magicnumbers.interpreter.library import Design, Library
from magicnumbers.interpreter.scope import Event, InForce, Scope, Timed, rules_scope
from magicnumbers.interpreter.topics import Topic

MAX_CHAIN = 10_000
MAX_SEATS = 64

# Zones are numbered: these five, then a hand and a table for each seat. A pile's top is its end.
DRAW_PILE, DISCARD_PILE, REMOVED, ASIDE, RESOLVING, FIRST_HAND = range(6)

Handler = TypeVar("Handler", bound=Callable[..., None])
_RUNNERS: dict[type, Callable[[Any, Any], None]] = {}
_ANSWERERS: dict[type, Callable[[Any, Any, Move], None]] = {}


def runs(frame: type) -> Callable[[Handler], Handler]:
    """Marks the function that runs one kind of frame: an effect, or any immutable record."""
    return lambda handler: _register(_RUNNERS, frame, handler)


def answers(frame: type) -> Callable[[Handler], Handler]:
    """Marks the function that takes the move that a kind of frame asked for."""
    return lambda handler: _register(_ANSWERERS, frame, handler)


def _register(handlers: dict[type, Any], frame: type, handler: Handler) -> Handler:
    handlers[frame] = handler
    return handler


def hand_zone(player: int) -> int:
    return FIRST_HAND + 2 * player


def table_zone(player: int) -> int:
    return FIRST_HAND + 2 * player + 1


HANDS = frozenset(map(hand_zone, range(MAX_SEATS)))
TABLES = frozenset(map(table_zone, range(MAX_SEATS)))


@cache
def _seats_from(first: int, direction: int, count: int) -> tuple[int, ...]:
    return tuple((first + step * direction) % count for step in range(count))


@record
class Departed:
    """What a Thing was as it left play, for the rest of the chain to refer to."""

    value: int
    counters: Mapping[str, int]


@cache
def _state_of(kind: type["Table"]) -> Callable[["Table"], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind)))


@dataclass(slots=True, eq=False, repr=False)
class Table(ABC):
    """Only the lists, `seen` and `chance` change in place; clones share all the rest."""

    library: Library
    designs: tuple[Design, ...]
    names: tuple[str, ...]
    chance: Chance
    zones: list[list[int]]
    #: The zone of each card.
    place: list[int]
    scores: list[int]
    #: For a hidden card, the players who know it anyway, one bit a seat.
    seen: dict[int, int] = field(default_factory=dict)
    #: The printed values of all Things in play.
    printed_total: int = 0
    stocks: Mapping[tuple[int, str], int] = field(default_factory=dict)
    counters: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    facts: Mapping[tuple[int, str], bool] = field(default_factory=dict)
    dice: tuple[int, ...] = ()
    coins: tuple[bool, ...] = ()

    active: int = 0
    direction: int = 1
    out: frozenset[int] = frozenset()
    extra_turns: tuple[int, ...] = ()
    skips: Mapping[int, int] = field(default_factory=dict)
    jump_to: int | None = None
    turn_is_over: bool = False
    things_played: int = 0
    actions_played: int = 0
    #: This turn's plays under rules that allow only so many: the rule, its card and its serial.
    free_plays: tuple[tuple[object, int | None, int], ...] = ()
    uses: frozenset[tuple[str, int, int, int]] = frozenset()
    turn_events: tuple[Event, ...] = ()
    round_events: tuple[Event, ...] = ()
    #: How many cards draws must leave in the draw pile.
    reserved: int = 0
    #: Whether `refuses_thing` ever refuses.
    restricts_things: bool = False

    in_force: Mapping[Topic[Any], tuple[InForce[Any], ...]] = field(default_factory=dict)
    abilities_in_play: frozenset[int] = frozenset()
    timed: tuple[Timed, ...] = ()
    watches_met: frozenset[tuple[int | None, object]] = frozenset()

    stack: list[object] = field(default_factory=list)
    scope: Scope = field(default_factory=lambda: rules_scope(0))
    waiting: tuple[object, ...] = ()
    held: tuple[object, ...] | None = None
    serial: int = 0
    stopped: frozenset[int] = frozenset()
    #: The new target for each targeting, by its serial.
    redirected: Mapping[int, int] = field(default_factory=dict)
    departed: Mapping[int, Departed] = field(default_factory=dict)
    chain: int = 0
    culprits: frozenset[str] = frozenset()
    #: Who has played a card from hand in this chain.
    played_in_chain: tuple[int, ...] = ()
    #: Set while a changed value is worked out, so that none depends on itself.
    printed_only: bool = False

    decision: Decision | None = None
    outcome: Outcome | None = None
    log: list[Remark] | None = None

    # The game's side of the bargain: the interpreter knows tallies and rounds only through these.

    @abstractmethod
    def game_number(self, name: str) -> int:
        """The "tally" or the "magic number"."""

    @abstractmethod
    def set_game_number(self, name: str, number: int) -> None: ...

    @abstractmethod
    def call_round(self) -> None:
        """A card says that the round ends."""

    @abstractmethod
    def double_score(self, player: int) -> None: ...

    @abstractmethod
    def refuses_thing(self, player: int, card: int) -> str:
        """Why the game's own rules bar playing a Thing; empty if they do not."""

    @abstractmethod
    def after_effect(self) -> None:
        """Called whenever an effect has finished."""

    def clone(self) -> Self:
        twin = self.sketch()
        twin.log = None if self.log is None else self.log[:]
        return twin

    def sketch(self) -> Self:
        """A clone that keeps no log, to try something in."""
        twin = type(self)(*_state_of(type(self))(self))
        twin.zones = [zone[:] for zone in self.zones]
        twin.place = self.place[:]
        twin.seen = self.seen.copy()
        twin.scores = self.scores[:]
        twin.stack = self.stack[:]
        twin.chance = self.chance.copy()
        twin.log = None
        return twin

    def run(self) -> None:
        """Work through the stack until someone must decide or the game is over."""
        stack = self.stack
        while self.decision is None and self.outcome is None:
            frame = stack.pop()
            _RUNNERS[type(frame)](self, frame)

    def ask(self, frame: object, decision: Decision) -> None:
        """Wait for a move. Running `frame` again must ask the same, and change nothing."""
        self.stack.append(frame)
        self.decision = decision

    def answer(self, move: Move) -> None:
        frame = self.stack.pop()
        self.decision = None
        _ANSWERERS[type(frame)](self, frame, move)
        self.run()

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
            self.stopped, self.culprits, self.departed = frozenset(), frozenset(), {}

    def count_step(self) -> None:
        """Stop a chain that will not stop itself, naming the cards still busy near its end."""
        self.chain += 1
        if self.chain > MAX_CHAIN - 500:
            if self.scope.source is not None:
                self.culprits |= {self.designs[self.scope.source].title}
            if self.chain > MAX_CHAIN:
                self.finish(Outcome((), "limit", tuple(sorted(self.culprits))))

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def fall_short(self) -> None:
        self.scope = self.scope.fallen_short()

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
        if self.log is not None and self.outcome is None:
            self.log.append(
                Remark(
                    kind, player, cards, other, number, total, words, self.scope.source, witnesses
                )
            )

    def hand(self, player: int) -> list[int]:
        return self.zones[FIRST_HAND + 2 * player]

    def things(self, player: int) -> list[int]:
        return self.zones[FIRST_HAND + 2 * player + 1]

    def holder(self, card: int) -> int | None:
        """Whose hand or table a card is in."""
        zone = self.place[card]
        return (zone - FIRST_HAND) >> 1 if zone >= FIRST_HAND else None

    def in_play(self, card: int) -> bool:
        return self.place[card] in TABLES

    def in_hand(self, card: int) -> bool:
        return self.place[card] in HANDS

    def any_held(self, cards: Iterable[int]) -> bool:
        """Whether any of these cards is in a hand or in play."""
        for card in cards:
            if self.place[card] >= FIRST_HAND:
                return True
        return False

    def turn_order(self, first: int) -> Sequence[int]:
        """The players still in the game, from `first` on."""
        seats = _seats_from(first, self.direction, len(self.names))
        return [seat for seat in seats if seat not in self.out] if self.out else seats

    def next_player(self, player: int) -> int:
        if self.out:
            return self.turn_order(player + self.direction)[0]
        return (player + self.direction) % len(self.names)

    def owner_of(self, zone: int) -> int | None:
        return (zone - FIRST_HAND) >> 1 if zone >= FIRST_HAND else None

    def zone_name(self, zone: int) -> str:
        if zone < FIRST_HAND:
            return ("draw pile", "discard pile", "removed", "set aside", "being played")[zone]
        return "table" if (zone - FIRST_HAND) & 1 else "hand"

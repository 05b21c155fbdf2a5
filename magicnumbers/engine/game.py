"""The one interface through which scripts, bots and people play every game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple, Protocol, Self

from magicnumbers.base.problems import MagicNumbersError
from magicnumbers.engine.moves import Decision, Move
from magicnumbers.engine.records import record


class IllegalMove(MagicNumbersError):
    """The rules refuse a move. The game is as it was."""


class Outcome(NamedTuple):
    """How a game ended."""

    winners: tuple[int, ...]
    #: "score", "card", "rule", "last standing" or "limit".
    ending: str
    #: The titles in an endless chain of effects, if that is what stopped the game.
    loop: tuple[str, ...] = ()


class Pile(NamedTuple):
    """Some cards as one player sees them, top or oldest first. A hidden card is None."""

    name: str
    owner: int | None
    cards: tuple[int | None, ...]


@record
class Remark:
    """One thing that happened. It is data; `play.narration` puts it into words."""

    kind: str
    player: int | None = None
    cards: tuple[int, ...] = ()
    other: int | None = None
    number: int = 0
    #: What `number` brought a running total to.
    total: int = 0
    words: str = ""
    #: The card whose text did it; None when the rules did.
    source: int | None = None
    #: The players who saw which cards they were; None when all did.
    witnesses: tuple[int, ...] | None = None
    #: Only the witnesses know that it happened at all.
    secret: bool = False


#: The prospects that a move is expected to leave its maker with, and the most that it might.
Hunch = tuple[float, float]
NO_HUNCH: Hunch = (-inf, inf)
#: Moves to weigh against each other. None stands for leaving them all, for the next shortlist.
Shortlist = Mapping[Move | None, Hunch]


class Game(Protocol):
    """A game in progress. Players are seats from 0, and cards are small integers.

    Exactly one of `decision` and `outcome` is set. A game is plain data: it pickles, and a
    clone shares nothing that changes.
    """

    names: tuple[str, ...]
    decision: Decision | None
    outcome: Outcome | None
    #: Set this to a list to have remarks added to it. A clone gets its own copy.
    log: list[Remark] | None

    def legal_moves(self) -> tuple[Move, ...]: ...

    def apply(self, move: Move) -> None:
        """Make a move and run on to the next decision. Raises IllegalMove."""

    def clone(self) -> Self: ...

    def view(self, player: int) -> "View": ...

    def title(self, card: int) -> str: ...

    def describe(self, move: Move) -> str:
        """A move as a playtest step: "Ann plays Teapot"."""

    def why_not(self, move: Move) -> str:
        """The rule that refuses a move."""

    def piles(self, player: int | None) -> tuple[Pile, ...]:
        """Every card in the game, as a player sees them; None sees all."""

    def figures(self, player: int | None) -> Mapping[str, int]:
        """A player's public numbers, such as their score; for None, those of the game."""

    def census(self) -> Counter[str]:
        """How many cards of each title exist, wherever they are."""

    def prospects(self, player: int) -> float:
        """A rough guess at how well a player stands, for bots. Higher is better."""

    def shortlists(self, moves: Sequence[Move]) -> Iterator[Shortlist]:
        """Those of some pending moves that a bot should weigh, judged from what is in sight."""

    def rehearsal(self) -> Self:
        """A clone to try one move in. It may leave out responses, and the next turn's moves."""

    def luck(self) -> object:
        """Something that changes whenever chance or a hidden card has a say."""

    def redeal(self, player: int, seed: int) -> Self:
        """A copy in which what `player` cannot see is dealt afresh from `seed`."""


@record
class View:
    """All that one player knows, and nothing else."""

    player: int
    #: Set only when it is this player's to make.
    decision: Decision | None
    #: The game with its chance removed and its hidden cards put in a fixed order.
    _blind: Game

    @property
    def names(self) -> tuple[str, ...]:
        return self._blind.names

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self._blind.piles(self.player)

    def figures(self, player: int | None = None) -> Mapping[str, int]:
        return self._blind.figures(player)

    def title(self, card: int) -> str:
        return self._blind.title(card)

    def describe(self, move: Move) -> str:
        return self._blind.describe(move)

    def shortlists(self, moves: Sequence[Move]) -> Iterator[Shortlist]:
        return self._blind.shortlists(moves)

    def sample(self, seed: int) -> Game:
        """A whole game that fits this view, to try moves in."""
        return self._blind.redeal(self.player, seed)

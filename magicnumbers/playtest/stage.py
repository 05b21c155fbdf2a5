"""What the runner needs to know of a game to play a script of it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from magicnumbers.deck.nodes import Node, Scalar
from magicnumbers.engine import Game, Move


class Step(NamedTuple):
    """A move as a script wrote it."""

    player: int
    verb: str
    #: The words after the verb.
    what: str
    node: Scalar


class Check(NamedTuple):
    """One thing that an `expect` says."""

    label: str
    expected: object
    actual: Callable[[Game], object]
    node: Node


class Stage(Protocol):
    """Made from a Script and a Reader, to which it reports whatever it cannot make out."""

    names: tuple[str, ...]
    #: The verbs of this game's steps, and whether each takes more words.
    verbs: dict[str, bool]
    seed: int

    def start(self) -> Game:
        """The position as a game with its log on."""

    def check_step(self, step: Step) -> None:
        """Report a step that names something that does not exist."""

    def moves_for(self, game: Game, step: Step) -> list[Move]:
        """The legal moves that a step could mean."""

    def refusal(self, game: Game, step: Step) -> str:
        """The rule against a step that no legal move fits."""

    def checks(self, expect: Node) -> list[Check]: ...

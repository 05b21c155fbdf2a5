"""One game among bots. It depends on the setup and its own number, and on nothing else."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from magicnumbers.bots import make_bot
from magicnumbers.bots.bot import Bot
from magicnumbers.bots.plugins import PluginBot
from magicnumbers.engine import Chance, Game, Move, View, derive_seed
from magicnumbers.games import CardGame
from magicnumbers.learning import Duel, learned
from magicnumbers.play.setup import Box

#: Called before every move; it raises to abandon the game.
Pulse = Callable[[], None]

_FINENESS = 1_000_000


@dataclass(frozen=True)
class Setup:
    """All that decides how the games of a run go. Games are numbered from 1."""

    box: Box
    players: int
    bots: tuple[str, ...]
    seed: int
    #: How often a fact about a player, such as wearing glasses, is true.
    fact_rate: float
    #: How often an offer or a dare is accepted.
    offer_rate: float

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(f"Player {seat + 1}" for seat in range(self.players))

    @property
    def bots_think(self) -> bool:
        """Whether any bot could use what is learned about the deck."""
        return any(name != "random" for name in self.bots)

    def lineup(self, number: int) -> list[str]:
        """The bot in each seat. They move round by one seat a game."""
        bots, players = self.bots, self.players
        return [bots[(seat + number - 1) % players % len(bots)] for seat in range(players)]

    def facts(self, number: int) -> dict[tuple[int, str], bool]:
        # Each has its own seed, so that a card with a new fact leaves the others as they were.
        return {
            (seat, key): _happens(derive_seed(self.seed, number, seat, key), self.fact_rate)
            for key in self.box.library.facts
            for seat in range(self.players)
        }

    def deal_seed(self, number: int) -> int:
        return derive_seed(self.seed, number)

    def start(self, number: int) -> Game:
        seed = self.deal_seed(number)
        return self.box.start(self.names, seed, facts=self.facts(number), logged=True)


class Trial:
    """A game and the bots that play it."""

    def __init__(
        self,
        setup: Setup,
        number: int,
        game: Game | None = None,
        coaches: Mapping[int, Callable[[Bot], Bot]] | None = None,
    ) -> None:
        """A `game` takes the place of the usual deal. A seat's coach makes a bot of its bot."""
        self.number, self._coaches = number, coaches or {}
        self.game = game or setup.start(number)
        self.lineup = setup.lineup(number)
        self.moves: list[Move] = []
        self._setup = setup

    def play(self, pulse: Pulse, pausing_at: Container[str] = ()) -> Iterator[None]:
        """Play to the end, yielding before each decision of the kinds named."""
        game, setup, made = self.game, self._setup, self.moves
        bots = [
            make_bot(name, derive_seed(setup.seed, self.number, seat))
            for seat, name in enumerate(self.lineup)
        ]
        is_trusted = [not isinstance(bot, PluginBot) for bot in bots]
        for seat, coach in self._coaches.items():
            bots[seat] = coach(bots[seat])
        if isinstance(game, CardGame) and game.weights is None and setup.bots_think:
            box = setup.box
            game.weights = learned(Duel(box.game, box.rules, box.library), pulse)
        manners = Chance(derive_seed(setup.seed, self.number, "offers"))

        def look() -> View:
            assert decision is not None
            if is_trusted[decision.player]:
                # Blinding takes a copy, and all that these bots ask of a view is blind already.
                return View(decision.player, decision, game)
            return game.view(decision.player)

        while (decision := game.decision) is not None:
            kind, moves = decision.kind, decision.moves
            if kind in pausing_at:
                yield
            pulse()
            if len(moves) == 1:
                move = moves[0]
            elif kind == "offer":
                accepts, declines = moves
                move = accepts if _happens(manners.below(_FINENESS), setup.offer_rate) else declines
            else:
                move = bots[decision.player].choose(decision, look)
            game.apply(move)
            made.append(move)


def _happens(roll: int, rate: float) -> bool:
    return roll % _FINENESS < rate * _FINENESS

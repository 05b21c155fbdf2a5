"""A player who is set on using one card, so that a bot's neglect or haste cannot hide its worth."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from magicnumbers.bots.bot import Bot
from magicnumbers.bots.greedy import prospects_after
from magicnumbers.core import prices, reading
from magicnumbers.engine import Decision, Game, Move, View
from magicnumbers.engine.moves import PLAYS, USES
from magicnumbers.games import CardGame
from magicnumbers.games.prospects import WON
from magicnumbers.games.weights import Promise

#: A free ability could be used for ever.
_MOST_USES = 40


class Keen:
    """Keeps the card, saves up for it, and then uses it at every chance. A bot does the rest.

    Before the game's turn `from_turn`, the card is played only if that wins.

    Only this player knows what the card will bring, and its text does nothing for a thief. One that
    wins the game for whoever has it would otherwise be stolen so often as to seem harmless.
    """

    def __init__(self, game: CardGame, copies: Sequence[int], from_turn: int, bot: Bot) -> None:
        self._game, self._copies, self._from_turn, self._bot = game, copies, from_turn, bot
        self._design, self._uses = game.designs[copies[0]], 0
        self._is_waiting = True
        self._known = game.weights
        game.weights = self._common = game.weights and game.weights.knowing(
            {self._design: Promise()}
        )

    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        self._game.weights = self._known
        move = self._chosen(decision, look)
        self._game.weights = self._common
        return move

    def _chosen(self, decision: Decision, look: Callable[[], View]) -> Move:
        is_early = self._game.turns < self._from_turn
        for move in decision.moves:
            if move.card in self._copies and move.verb in (PLAYS, USES) and self._uses < _MOST_USES:
                if (
                    is_early
                    and move.verb == PLAYS
                    and prospects_after(look().sample(0), move) < WON
                ):
                    continue
                self._uses += 1
                self._is_waiting &= move.verb == PLAYS and bool(self._design.usable)
                return move
        if self._is_waiting:
            moves = tuple(move for move in decision.moves if move.card not in self._copies)
            if (
                decision.kind == "turn"
                and not is_early
                and (wanted := self._wanted(decision.player))
            ):
                world = look().sample(0)
                moves = tuple(move for move in moves if not _spends(world, move, wanted))
            decision = replace(decision, moves=moves or decision.moves)
        return decision.moves[0] if len(decision.moves) == 1 else self._bot.choose(decision, look)

    def _wanted(self, player: int) -> list[str]:
        """The numbers that the player may be short of, for a copy that they have."""
        game, design = self._game, self._design
        card = next((card for card in self._copies if game.holder(card) == player), None)
        if card is None:
            return []
        if game.in_play(card):
            return list(design.face.stocks)
        price = prices.price(game, player, card)
        short = [name for name, size in price.items() if reading.stock(game, player, name) < size]
        return short + list(design.face.stocks) * bool(design.is_costly or design.conditions)


def _spends(world: Game, move: Move, names: Sequence[str]) -> bool:
    assert isinstance(world, CardGame)
    if move.verb not in (PLAYS, USES):
        return False
    after = world.clone()
    after.apply(move)
    return any(
        reading.stock(after, move.player, name) < reading.stock(world, move.player, name)
        for name in names
    )

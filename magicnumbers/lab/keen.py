"""A player who is set on using one card, so that a bot's neglect cannot hide its worth."""

from collections.abc import Callable, Container
from dataclasses import replace

from magicnumbers.bots.bot import Bot
from magicnumbers.engine import Decision, Move, View
from magicnumbers.engine.moves import PLAYS, USES

#: A free ability could be used for ever.
_MOST_USES = 40


class Keen:
    """Keeps the card until it can be played, then uses it at every chance. A bot does the rest."""

    def __init__(self, copies: Container[int], bot: Bot) -> None:
        self._copies, self._bot, self._uses = copies, bot, 0

    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        for move in decision.moves:
            if move.card in self._copies and move.verb in (PLAYS, USES) and self._uses < _MOST_USES:
                self._uses += 1
                return move
        if not self._uses:
            others = tuple(move for move in decision.moves if move.card not in self._copies)
            decision = replace(decision, moves=others or decision.moves)
        return decision.moves[0] if len(decision.moves) == 1 else self._bot.choose(decision, look)

"""Manual cards: the game waits while people do what the text says."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.engine import Decision, Game, Move
from magicnumbers.games.card_game import CardGame
from magicnumbers.games.turns import Checkpoint
from magicnumbers.interpreter.resolving import begin
from magicnumbers.interpreter.scope import Scope
from magicnumbers.interpreter.table import Table, answers, runs

IS_DONE = "is done"

_CARDS, _PLAYER = 1, 2
#: How an effect given to `carry_out` refers to its `cards` and to its `other` player.
THE_CARDS, THE_OTHER = fx.ThoseCards(_CARDS), fx.ThosePlayers(_PLAYER)


class WaitForPeople(fx.Effect):
    """All that a manual card does when there are people to apply it."""


#: It waits where the text would have run, so that a round cannot end before it is applied.
MANUAL_PROGRAM = fx.Program((fx.OnPlay(WaitForPeople()),))


@runs(WaitForPeople)
def _wait(table: Table, frame: WaitForPeople) -> None:
    you, source = table.scope.you, table.scope.source
    table.ask(frame, Decision(you, "choice", (Move(you, IS_DONE),), "its text", source, True))


@answers(WaitForPeople)
def _go_on(table: Table, frame: WaitForPeople, move: Move) -> None:
    pass


def is_waiting(game: Game) -> bool:
    return game.decision is not None and game.decision.moves[0].verb == IS_DONE


def is_at_rest(game: Game) -> bool:
    """Whether the table can be changed without pulling cards from under an effect."""
    decision = game.decision
    if decision is None:
        return False
    return is_waiting(game) or (decision.source is None and decision.kind != "response")


def carry_out(
    game: CardGame, player: int, effect: fx.Effect, *, cards: Sequence[int] = (), other: int = 0
) -> None:
    """Have a player do something, with all that it sets off, and then ask again what was asked."""
    assert game.decision is not None
    if game.decision.kind == "turn":
        game.start_chain()
        game.stack[-1] = Checkpoint()
    game.decision = None
    scope = Scope(player, player).with_cards(_CARDS, tuple(cards)).with_numbers(_PLAYER, (other,))
    begin(game, scope, (effect,))
    game.run()

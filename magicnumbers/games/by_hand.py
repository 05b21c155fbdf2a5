"""Manual cards: the game waits while people do what the text says."""

from magicnumbers import effects as fx
from magicnumbers.core.generator import Script
from magicnumbers.core.resolving import begin
from magicnumbers.core.scope import Scope, Slots
from magicnumbers.core.table import Table
from magicnumbers.effects.lowered import call
from magicnumbers.engine import Decision, Game, Move
from magicnumbers.engine.records import record
from magicnumbers.games.card_game import CardGame
from magicnumbers.games.turns import CHECKPOINT

IS_DONE = "is done"


@record
class _WaitForPeople:
    def run(self, table: Table) -> None:
        you, source = table.scope.you, table.scope.source
        table.ask(self, Decision(you, "choice", (Move(you, IS_DONE),), "its text", source, True))

    def answer(self, table: Table, move: Move) -> None:
        pass


def wait_for_people(table: Table) -> None:
    table.then(_WaitForPeople())


#: It waits where the text would have run, so that a round cannot end before it is applied.
MANUAL_PROGRAM = fx.Program((fx.OnPlay(call(wait_for_people)),))


def is_waiting(game: Game) -> bool:
    return game.decision is not None and game.decision.moves[0].verb == IS_DONE


def is_at_rest(game: Game) -> bool:
    """Whether the table can be changed without pulling cards from under an effect."""
    decision = game.decision
    if decision is None:
        return False
    return is_waiting(game) or (decision.source is None and decision.kind != "response")


def carry_out(game: CardGame, player: int, lowered: fx.Program, slots: Slots) -> None:
    """Have a player do something, with all that it sets off, and then ask again what was asked."""
    assert game.decision is not None
    if game.decision.kind == "turn":
        game.start_chain()
        game.stack[-1] = CHECKPOINT
    game.decision = None
    begin(
        game,
        Scope(player, slots=slots),
        [law.effect for law in Script(lowered, game.layout.schema).laws],
    )
    game.run()

"""Says which rule refuses a move."""

from magicnumbers.core import playing
from magicnumbers.engine import Move
from magicnumbers.engine.moves import ATTACKS, BLOCKS, CHOOSES, CONTRIBUTES, ENDS_TURN, PLAYS, USES
from magicnumbers.games import attacks
from magicnumbers.games.turns import TurnTaking


def why_not(game: TurnTaking, move: Move) -> str:
    """Empty if the move is legal."""
    decision, player, card = game.decision, move.player, move.card
    if decision is None:
        return "the game is over"
    if move in decision.moves:
        return ""
    if not 0 <= player < len(game.names) or not 0 <= (card or 0) < len(game.designs):
        return "there is no such player or card"
    name = game.names[player]
    held = game.hand(player) + playing.within_reach(game, player)
    if card is not None and move.verb in (PLAYS, CONTRIBUTES) and card not in held:
        return f"{name} does not hold that card"
    if decision.player != player:
        if move.verb in (PLAYS, USES):
            return f"it is not {name}'s move, and that card has nothing to respond to"
        return f"it is {game.names[decision.player]} who must decide"
    if decision.kind == "turn":
        return _on_turn(game, move)
    if move.verb in (CHOOSES, BLOCKS) and decision.kind == "choice":
        return "that is not one of the options"
    return f"{name} must first decide on {decision.about or 'the question at hand'}"


def _on_turn(game: TurnTaking, move: Move) -> str:
    player, card = move.player, move.card
    if move.verb == ENDS_TURN:
        if (attacker := attacks.owed(game, attacks.attacks(game, player))) is not None:
            return f"{game.designs[attacker].title} must attack first"
        return "a player must play a Thing each turn, if they can"
    if move.verb == ATTACKS and card is not None and 0 <= (move.number or 0) < len(game.designs):
        return attacks.refusal(game, move)
    if card is None or move.verb not in (PLAYS, USES):
        return "there is nothing of that kind to decide: it is time to play or to end the turn"
    design = game.designs[card]
    if move.verb == USES:
        if abilities := playing.abilities_of(game, card):
            return game.refusal_to_use(player, card, abilities[0])
        return "it only responds" if design.responses else "it has no ability to use"
    if refusal := playing.refusal_to_play(game, player, card):
        return refusal
    allowance = "Thing" if design.stays else "Action or one ability"
    return f"a turn allows one {allowance}, and that is spent"

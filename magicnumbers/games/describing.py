"""Puts a move of a card game into the words of a playtest's step."""

from collections.abc import Iterable

from magicnumbers.core.table import Table
from magicnumbers.engine import Move
from magicnumbers.engine.moves import ATTACKS


def described(table: Table, move: Move) -> str:
    alike = [m for m in table.decision.moves if m.verb == move.verb] if table.decision else []
    what = move.words or ("" if move.number is None else str(move.number))
    if move.seat is not None:
        what = table.names[move.seat]
    elif move.verb == ATTACKS and move.number is not None:
        what = _called(table, move.number, (other.number for other in alike))
    elif move.card is not None:
        what = _called(table, move.card, (other.card for other in alike))
    if move.verb == ATTACKS and move.card is not None:
        what += f" with {_called(table, move.card, (other.card for other in alike))}"
    return f"{table.names[move.player]} {move.verb} {what}".rstrip()


def _called(table: Table, card: int, rivals: Iterable[int | None]) -> str:
    """Its title, with as much more as tells it from the other cards on offer."""
    title, holder = table.designs[card].title, table.holder(card)
    others = (other for other in dict.fromkeys(rivals) if other is not None)
    namesakes = [other for other in others if table.designs[other].title == title]
    twins = [other for other in namesakes if table.holder(other) == holder]
    if holder is not None and (len(set(map(table.holder, namesakes))) > 1 or title in table.names):
        title = f"{table.names[holder]}'s {title}"
    return f"{title} ({twins.index(card) + 1})" if card in twins[1:] else title

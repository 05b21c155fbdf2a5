"""Notes how things stood before an effect began, for the steps that ask afterwards."""

from typing import Any

from magicnumbers import effects as fx
from magicnumbers.core.primitives import flow
from magicnumbers.effects.lowered import Query, call, slot


def noting(earlier: fx.Earlier, label: int) -> fx.Effect:
    """What is asked of a player is noted for all, since it may be any of them."""
    key, player = slot(label, fx.Part.AMOUNT), _player_in(earlier)
    if player is None:
        return call(flow.note, key, earlier.amount)
    amount = _said_of(earlier.amount, player, fx.PlayerRef(label))
    return call(flow.note_of_everyone, label, Query(amount))


def as_noted(earlier: fx.Earlier, label: int) -> fx.Amount:
    return fx.AmountRef(label, _player_in(earlier))


def labels_awaited(earlier: fx.Earlier) -> set[int]:
    """Those that must be known before it can be noted."""
    player = _player_in(earlier)
    return {node.label for node in fx.walk(earlier) if isinstance(node, fx.Ref) and node != player}


def _player_in(earlier: fx.Earlier) -> fx.Players | None:
    if _said_of(earlier, fx.THEM, fx.YOU) != earlier:
        return fx.THEM
    players = {node for node in fx.walk(earlier) if isinstance(node, fx.PlayerRef)}
    return players.pop() if len(players) == 1 and not fx.are_several(*players) else None


def _said_of(node: Any, player: fx.Players, other: fx.Players) -> Any:
    if node == player:
        return other
    if isinstance(node, fx.AllPlayers) and player == fx.THEM:
        # Within it, "they" are its own members.
        return fx.changed(node, but=node.but and _said_of(node.but, player, other))
    return fx.with_children(node, lambda part: _said_of(part, player, other))

"""Tells, without playing it, when an Action has no card to work on."""

from functools import lru_cache
from inspect import signature

from magicnumbers import effects as fx
from magicnumbers.core.laws import Routine
from magicnumbers.core.layout import layout_of
from magicnumbers.core.library import Design
from magicnumbers.core.primitives.choosing import choose_cards
from magicnumbers.core.primitives.moving import exchange, move
from magicnumbers.core.scope import NO_SLOTS
from magicnumbers.core.standing import scope_of
from magicnumbers.core.table import Table
from magicnumbers.effects.lowered import Call, Later, Query

_CHOOSING = signature(choose_cards)
#: A selector made only of these reads nothing but the faces of cards, and where they lie.
_PLAIN = (
    *(fx.AllCards, fx.Place, fx.You, fx.AllPlayers, fx.Itself, fx.Rank, fx.IsA, fx.Except),
    *(fx.Either, fx.Such, fx.Compare, fx.Comparison, fx.Stat, fx.Number),
)


def has_no_target(table: Table, player: int, card: int) -> bool:
    """It looks only at cards in plain sight, and says False when in doubt."""
    for pool, is_a_theft in _pools(table.designs[card]):
        cards = pool.run(table, scope_of(table, card, player), NO_SLOTS)
        if not cards or (is_a_theft and all(table.holder(each) == player for each in cards)):
            return True
    return False


@lru_cache(maxsize=2048)
def _pools(design: Design) -> list[tuple[Routine, bool]]:
    """Of a text that only chooses cards and moves them: the cards on offer at each choice, and
    whether they are to be stolen."""
    match design.program.abilities:
        case (fx.OnPlay(Later(fx.Steps((*choices, Call(deed, given))), None)),):
            assert design.on_play is not None
        case _:
            return []
    pools = []
    for choice in choices if deed in (move, exchange) else ():
        if not isinstance(choice, Call) or choice.primitive is not choose_cards:
            return []
        said = _CHOOSING.bind(None, *choice.arguments).arguments
        among, label, verb = said["among"], said["label"], said["verb"]
        is_moved = any(isinstance(it, fx.CardRef) and it.label == label for it in given)
        if is_moved and isinstance(among, Query) and _is_in_sight(design, among.selector):
            pools.append((design.on_play.script.queries[among], verb == "steal"))
    return pools


def _is_in_sight(design: Design, selector: fx.Node) -> bool:
    layout = layout_of(design.schema)
    return all(
        isinstance(node, _PLAIN)
        and not (isinstance(node, fx.Place) and layout.hidden[layout.first[node.zone]])
        for node in fx.walk(selector)
    )

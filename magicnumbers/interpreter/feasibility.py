"""Whether an effect could be done in full: asked of costs, and before anyone is offered a "may"."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.interpreter import queries, topics
from magicnumbers.interpreter.library import is_payment
from magicnumbers.interpreter.scope import Event, Scope
from magicnumbers.interpreter.table import DISCARD_PILE, DRAW_PILE, Table

_CHOICES = (fx.ChooseCards, fx.ChoosePlayer, fx.ChooseNumber, fx.Note)
#: The event that each purpose of a choice leads to.
_HARMS: dict[str, fx.EventKind] = {
    "destroy": "destroy",
    "discard": "discard",
    "steal": "steal",
    "return": "return",
    "remove": "remove",
}
#: The bans that could keep a card from being chosen.
_SHIELDS = frozenset(topics.BAN[kind] for kind in (*_HARMS, "retrieve", "affect", "target"))


def forbids(
    table: Table,
    scope: Scope,
    kind: fx.EventKind,
    player: int | None,
    card: int | None = None,
    stock: str = "",
) -> bool:
    """Whether a ban would stop this scope from causing such an event."""
    if topics.BAN[kind] not in table.in_force:
        return False
    cause = None if scope.source is None else scope.you
    event = Event(kind, player, card, 0, stock, None, cause, scope.source, scope.is_action)
    return queries.ban_on(table, event) is not None


def is_safe(table: Table, scope: Scope, card: int, purpose: str) -> bool:
    """Whether a ban keeps a card from what is to be done with it."""
    if _SHIELDS.isdisjoint(table.in_force):
        return False
    if table.place[card] == DISCARD_PILE:
        return purpose not in ("choose", "copy") and forbids(
            table, scope, "retrieve", scope.actor, card
        )
    if table.in_play(card) and forbids(table, scope, "affect", None, card):
        return True
    if purpose not in _HARMS or table.in_play(card) == (purpose == "discard"):
        return False
    doer = table.holder(card) if purpose == "discard" else scope.actor
    return forbids(table, scope, _HARMS[purpose], doer, card)


def choosable(table: Table, scope: Scope, choice: fx.ChooseCards, pool: Sequence[int]) -> list[int]:
    if choice.purpose == "copy":
        pool = [card for card in pool if card not in scope.busy]
    if _SHIELDS.isdisjoint(table.in_force):
        return list(pool)
    return [
        card
        for card in pool
        if not is_safe(table, scope, card, choice.purpose)
        and (
            choice.random
            or not (table.in_play(card) and forbids(table, scope, "target", None, card))
        )
    ]


def targetable(table: Table, scope: Scope, choice: fx.ChoosePlayer) -> list[int]:
    aimed = choice.targets and not choice.random
    seats = reachable(table, scope, choice.among)
    return [seat for seat in seats if not (aimed and forbids(table, scope, "target", seat))]


def reachable(table: Table, scope: Scope, ref: fx.PlayerRef) -> Sequence[int]:
    """The players meant, less any who are immune to another player's card."""
    seats = queries.players(table, scope, ref)
    if topics.BAN["affect"] not in table.in_force:
        return seats
    return [
        seat for seat in seats if seat == scope.you or not forbids(table, scope, "affect", seat)
    ]


def can_start(table: Table, scope: Scope, effect: fx.Effect) -> bool:
    """Whether the first thing an effect does is possible. What follows may depend on it."""
    if isinstance(effect, fx.Attempt):
        return can_start(table, scope, effect.effect)
    steps = tuple(step for step in fx.steps_of(effect) if not _is_bookkeeping(step))
    verb = next((at for at, step in enumerate(steps) if not isinstance(step, _CHOICES)), len(steps))
    return _can_do_all(table, scope, steps[: verb + 1])


def _is_bookkeeping(step: fx.Effect) -> bool:
    return isinstance(step, fx.Attempt) and step.effect == fx.NOTHING


def can_afford(table: Table, scope: Scope, effect: fx.Effect) -> bool:
    """Whether the cost that an effect opens with, if any, can be paid."""
    for step in fx.steps_of(effect):
        if not _is_bookkeeping(step):
            if isinstance(step, fx.Attempt) and isinstance(step.effect, fx.Pay):
                step = step.effect
            return not is_payment(step) or can_do(table, scope, step)
    return True


def can_do(table: Table, scope: Scope, effect: fx.Effect) -> bool:
    match effect:
        case fx.Steps(steps):
            return _can_do_all(table, scope, steps)
        case fx.ChooseCards() | fx.ChoosePlayer():
            return _can_do_all(table, scope, (effect,))
        case fx.Attempt(inner) | fx.Pay(inner) | fx.AtOnce(inner):
            return can_do(table, scope, inner)
        case fx.As(ref, inner):
            seats = queries.players(table, scope, ref)
            return any(can_do(table, scope.acting(seat), inner) for seat in seats)
        case fx.Modes(modes):
            return any(can_start(table, scope, mode.effect) for mode in modes)
        case fx.Move(ref, _, manner):
            movable = queries.cards(table, scope, ref)
            if isinstance(ref, fx.EndCards) and ref.is_of_draw_pile:
                return bool(movable or table.zones[DISCARD_PILE])
            if manner == "destroy" and isinstance(ref, fx.This):
                movable = [card for card in movable if table.in_play(card)]
            return any(not is_safe(table, scope, card, manner) for card in movable) or (
                not movable and not isinstance(ref, fx.This | fx.EndCards)
            )
        case fx.Play(ref):
            return bool(queries.cards(table, scope, ref))
        case fx.Draw():
            left = len(table.zones[DRAW_PILE]) + len(table.zones[DISCARD_PILE]) - table.reserved
            return left > 0 and not forbids(table, scope, "draw", scope.actor)
        case fx.Change(what, "pay" | "subtract" as how, size):
            unlimited = how == "subtract" and what == fx.Stock(fx.POINTS)
            return unlimited or queries.amount(table, scope, what) >= queries.amount(
                table, scope, size
            )
        case fx.Transfer(name, size, giver, _, paying) if paying or name != fx.POINTS:
            owed = queries.amount(table, scope, size)
            return all(
                queries.stock(table, s, name) >= owed for s in queries.players(table, scope, giver)
            )
        case fx.Win(ref) | fx.Lose(ref):
            kind: fx.EventKind = "win game" if isinstance(effect, fx.Win) else "lose game"
            return any(
                not forbids(table, scope, kind, s) for s in queries.players(table, scope, ref)
            )
    return True


def _can_do_all(
    table: Table, scope: Scope, steps: Sequence[fx.Effect], spent: tuple[int, ...] = ()
) -> bool:
    """Tries the choices on the way, so that later steps see slots filled and cards used up."""
    for at, step in enumerate(steps):
        if isinstance(step, fx.ChoosePlayer):
            return any(
                _can_do_all(table, scope.with_numbers(step.slot, (seat,)), steps[at + 1 :], spent)
                for seat in targetable(table, scope, step)
            )
        if isinstance(step, fx.ChooseCards):
            pool = choosable(table, scope, step, queries.cards(table, scope, step.among))
            pool = [card for card in pool if card not in spent]
            exact = step.count is not None and not step.up_to
            needed = queries.amount(table, scope, step.count) if exact and step.count else 0
            if len(pool) < needed and not _is_secret(table, scope, step):
                return False
            scope = scope.with_cards(step.slot, tuple(pool[:needed]))
            spent += tuple(pool[:needed])
        elif isinstance(step, fx.Note):
            scope = scope.with_cards(step.slot, tuple(queries.cards(table, scope, step.cards)))
        elif not can_do(table, scope, step):
            return False
    return True


def _is_secret(table: Table, scope: Scope, choice: fx.ChooseCards) -> bool:
    """Whether saying "there is no such card" would tell the actor what they cannot know."""
    match choice.among:
        case fx.AllCards(fx.Zone("draw pile"), tests):
            return bool(tests)
        case fx.AllCards(fx.Zone("hand", owner), tests) if tests:
            return owner is None or list(queries.players(table, scope, owner)) != [scope.actor]
    return False

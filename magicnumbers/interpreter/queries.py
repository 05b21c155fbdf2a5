"""Asks what a selector finds, and what the rules in force make of a card or a number.

Nothing here changes the game. Values are here too: a rule that changes them has selectors, and
selectors test them.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from magicnumbers import effects as fx
from magicnumbers.interpreter import topics
from magicnumbers.interpreter.scope import Event, InForce, Scope
from magicnumbers.interpreter.table import DISCARD_PILE, DRAW_PILE, REMOVED, TABLES, Table
from magicnumbers.interpreter.topics import R, Topic

#: Repeated doubling stops here, well before numbers grow too long to print.
LARGEST = 10**15

PILES = {"draw pile": DRAW_PILE, "discard pile": DISCARD_PILE, "removed": REMOVED}

RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}

Reader = TypeVar("Reader", bound=Callable[..., object])
_PLAYERS: dict[type, Callable[[Table, Scope, Any], Sequence[int]]] = {}
_CARDS: dict[type, Callable[[Table, Scope, Any], Sequence[int]]] = {}
_TESTS: dict[type, Callable[[Table, Scope, Any, Sequence[int], bool], Sequence[int]]] = {}
_AMOUNTS: dict[type, Callable[[Table, Scope, Any], int]] = {}
_CONDITIONS: dict[type, Callable[[Table, Scope, Any], bool]] = {}
_FAMILIES: dict[type, dict[type, Any]] = {
    fx.PlayerRef: _PLAYERS,
    fx.CardRef: _CARDS,
    fx.Zone: _CARDS,
    fx.CardTest: _TESTS,
    fx.Amount: _AMOUNTS,
    fx.Condition: _CONDITIONS,
}


def reads(selector: type[fx.Node]) -> Callable[[Reader], Reader]:
    """Marks the function that reads one kind of selector."""
    (readers,) = (found for family, found in _FAMILIES.items() if issubclass(selector, family))

    def register(reader: Reader) -> Reader:
        readers[selector] = reader
        return reader

    return register


def players(table: Table, scope: Scope, ref: fx.PlayerRef) -> Sequence[int]:
    """The players meant, in turn order from "you"."""
    return _PLAYERS[type(ref)](table, scope, ref)


def cards(table: Table, scope: Scope, ref: fx.CardRef | fx.Zone) -> Sequence[int]:
    """The cards meant. Those of a pile come top first."""
    return _CARDS[type(ref)](table, scope, ref)


def amount(table: Table, scope: Scope, size: fx.Amount) -> int:
    return _AMOUNTS[type(size)](table, scope, size)


def holds(table: Table, scope: Scope, condition: fx.Condition) -> bool:
    return _CONDITIONS[type(condition)](table, scope, condition)


def all_hold(table: Table, scope: Scope, conditions: Sequence[fx.Condition]) -> bool:
    for condition in conditions:
        if not holds(table, scope, condition):
            return False
    return True


def passing(
    table: Table,
    scope: Scope,
    tests: Sequence[fx.CardTest],
    pool: Sequence[int],
    as_action: bool = False,
) -> Sequence[int]:
    """The cards that pass every test. With `as_action`, their abilities are what is tested."""
    for test in tests:
        if pool:
            pool = _TESTS[type(test)](table, scope, test, pool, as_action)
    return pool


def includes(
    table: Table, scope: Scope, ref: fx.CardRef, card: int, as_action: bool = False
) -> bool:
    """Whether a card is among those meant."""
    if type(ref) is fx.AllCards and ref.rank is None:
        there = ref.among is None or card in cards(table, scope, ref.among)
        return there and bool(passing(table, scope, ref.tests, (card,), as_action))
    if type(ref) is fx.CardGroup:
        return any(includes(table, scope, member, card, as_action) for member in ref.members)
    return not as_action and card in cards(table, scope, ref)


def ranked(items: Sequence[int], rank: fx.Rank, sizes: Sequence[int]) -> list[int]:
    best = (max if rank.most else min)(sizes, default=0)
    return [item for item, size in zip(items, sizes, strict=True) if size == best]


def matches(table: Table, scope: Scope, pattern: fx.Happening, event: Event) -> bool:
    if pattern.kind != event.kind or pattern.stock != event.stock:
        return False
    if pattern.who is not None and event.player not in players(table, scope, pattern.who):
        return False
    if pattern.cause is not None and event.cause not in players(table, scope, pattern.cause):
        return False
    if pattern.through:
        if event.through is None:
            return False
        is_ability = event.by_action and table.designs[event.through].is_thing
        if not passing(table, scope, pattern.through, (event.through,), is_ability):
            return False
    if pattern.cards is None:
        return True
    if event.card is None:
        return False
    if pattern.who is not None and event.player is not None:
        scope = scope.acting(event.player)  # "Their" is whoever did it.
    if event.ability is None:
        return includes(table, scope, pattern.cards, event.card)
    # An ability is an Action but no card, so only a pattern that asks for Actions sees it.
    return pattern.names_actions and includes(table, scope, pattern.cards, event.card, True)


def rules(table: Table, topic: Topic[R]) -> Sequence[InForce[R]]:
    """The rules on a topic that hold now, oldest first."""
    entries = table.in_force.get(topic, ())
    for entry in entries:
        if entry.conditions:
            return [one for one in entries if all_hold(table, one.scope, one.conditions)]
    return entries


def ban_on(table: Table, event: Event) -> InForce[fx.Ban] | None:
    """The rule that forbids an event, if any."""
    for ban in table.in_force.get(topics.BAN[event.kind], ()):
        scope = ban.scope
        if matches(table, scope, ban.rule.happening, event) and all_hold(
            table, scope, ban.conditions
        ):
            return ban
    return None


def setting(table: Table, name: fx.Setting, player: int, base: int) -> int:
    """A number from the rules as cards have changed it for a player. LARGEST means no limit."""
    topic = topics.ADJUST[name]
    if topic not in table.in_force:
        return base
    increases = []
    for entry in rules(table, topic):
        rule = entry.rule
        if player in players(table, entry.scope, rule.players):
            size = amount(table, entry.scope.acting(player), rule.amount)
            # A new limit replaces the base, whenever it came; increases then apply on top of it.
            if rule.how in ("add", "times"):
                increases.append((rule.how, size))
            else:
                base = _ADJUSTMENTS[rule.how](base, size)
    for how, size in increases:
        base = _ADJUSTMENTS[how](base, size)
    return natural(base)


_ADJUSTMENTS: dict[fx.Adjustment, Callable[[int, int], int]] = {
    "add": operator.add,
    "times": operator.mul,
    "set": lambda number, size: size,
    "halve": lambda number, rounding: (number + rounding) // 2,
    "unlimited": lambda number, size: LARGEST,
}


def value(table: Table, card: int) -> int:
    return values(table, (card,))[0]


def values(table: Table, some: Sequence[int]) -> list[int]:
    """What cards are worth now. One that has just left play is worth what it was then."""
    changed = revalued(table) if topics.REVALUE in table.in_force else {}
    found = []
    for card in some:
        if card in changed:
            found.append(changed[card])
        elif card in table.departed and table.place[card] not in TABLES:
            found.append(table.departed[card].value)
        else:
            found.append(table.designs[card].value)
    return found


def revalued(table: Table) -> dict[int, int]:
    """The Things in play that a rule gives a new value, with those values."""
    changed: dict[int, int] = {}
    if table.printed_only:
        return changed
    table.printed_only = True
    for entry in rules(table, topics.REVALUE):
        rule = entry.rule
        adjust, size = _ADJUSTMENTS[rule.how], amount(table, entry.scope, rule.amount)
        for card in set(cards(table, entry.scope, rule.cards)):
            if table.place[card] in TABLES:
                changed[card] = adjust(changed.get(card, table.designs[card].value), size)
    table.printed_only = False
    for card, number in changed.items():
        changed[card] = natural(number)
    return changed


def stock(table: Table, player: int, name: str) -> int:
    return table.scores[player] if name == fx.POINTS else table.stocks.get((player, name), 0)


def counters_on(table: Table, card: int, name: str) -> int:
    gone = card in table.departed and not table.in_play(card)
    counters = table.departed[card].counters if gone else table.counters.get(card, {})
    return counters.get(name, 0) if name else sum(counters.values())


def clamped(number: int) -> int:
    return LARGEST if number > LARGEST else -LARGEST if number < -LARGEST else number


def natural(number: int) -> int:
    """Like `clamped`, for a number that cannot go below zero."""
    return LARGEST if number > LARGEST else 0 if number < 0 else number

"""Reads selectors against the table. Nothing here changes the game.

Values and types are here too: a rule that changes them has selectors, and selectors test them.
"""

import operator
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.interpreter.scope import Event, InForce, Scope
from magicnumbers.interpreter.table import DISCARD_PILE, DRAW_PILE, REMOVED, Table

#: Repeated doubling stops here, well before numbers grow too long to print.
LARGEST = 10**15

PILES = {"draw pile": DRAW_PILE, "discard pile": DISCARD_PILE, "removed": REMOVED}

T = TypeVar("T")
R = TypeVar("R", bound=fx.Rule)
C = TypeVar("C", fx.Untallied, fx.Scores)

_RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/ down": lambda top, bottom: top // bottom if bottom else 0,
    "/ up": lambda top, bottom: -(-top // bottom) if bottom else 0,
    "at most": min,
    "difference": lambda one, other: abs(one - other),
}


def players(table: Table, scope: Scope, ref: fx.PlayerRef) -> Sequence[int]:
    """The players meant, in turn order from "you"."""
    match ref:
        case fx.You():
            return (scope.you,)
        case fx.Actor():
            return (scope.actor,)
        case fx.AllPlayers(but, where, rank):
            seats = table.turn_order(scope.you)
            if but is not None:
                excluded = players(table, scope, but)
                seats = [seat for seat in seats if seat not in excluded]
            if where is not None:
                seats = [seat for seat in seats if holds(table, _about(scope, seat), where)]
            if rank is not None and (measure := rank.measure) is not None:
                return _ranked(seats, rank, lambda s: amount(table, _about(scope, s), measure))
            return seats
        case fx.ThosePlayers(slot):
            return [seat for seat in dict.fromkeys(scope.numbers_in(slot)) if seat not in table.out]
        case fx.ActivePlayer():
            return (table.active,)
        case fx.Neighbour(of, side):
            step = 1 if side == "left" else -1
            orders = (table.turn_order(seat) for seat in players(table, scope, of))
            return [order[step % len(order)] for order in orders]
        case fx.Holder(held):
            holders = (table.holder(card) for card in cards(table, scope, held))
            return [seat for seat in dict.fromkeys(holders) if seat is not None]
        case fx.PlayerGroup(members):
            chosen = {seat for member in members for seat in players(table, scope, member)}
            return [seat for seat in table.turn_order(scope.you) if seat in chosen]
    raise TypeError(ref)


def _about(scope: Scope, seat: int) -> Scope:
    return scope._replace(actor=seat, lap=seat)


def _ranked(items: Sequence[int], rank: fx.Rank, measure: Callable[[int], int]) -> list[int]:
    sizes = [measure(item) for item in items]
    best = (max if rank.most else min)(sizes, default=0)
    return [item for item, size in zip(items, sizes, strict=True) if size == best]


def cards(table: Table, scope: Scope, ref: fx.CardRef | fx.Zone) -> Sequence[int]:
    """The cards meant. Those of a pile come top first."""
    match ref:
        case fx.ThoseCards(slot):
            return scope.cards_in(slot)
        case fx.This():
            return () if scope.this is None else (scope.this,)
        case fx.AllCards(among, tests, rank):
            pool = cards(table, scope, among or fx.Zone("table"))
            for test in tests:
                pool = _passing(table, scope, test, pool)
            return _ranked(pool, rank, lambda card: value(table, card)) if rank else pool
        case fx.Zone(kind, owner):
            if kind in PILES:
                return table.zones[PILES[kind]][::-1]
            seats = table.turn_order(scope.you) if owner is None else players(table, scope, owner)
            zone = table.hand if kind == "hand" else table.things
            return [card for seat in seats for card in zone(seat)]
        case fx.EndCards(pile, count, top):
            ordered = cards(table, scope, pile)
            return (ordered if top else ordered[::-1])[: max(0, amount(table, scope, count))]
        case fx.LastPlayed(tests):
            for event in reversed(table.round_events):
                card = event.card
                earlier = event.kind == "play" and not event.ability and card != scope.source
                if earlier and card is not None and passes(table, scope, tests, card):
                    return (card,)
            return ()
        case fx.CardGroup(members):
            return list(dict.fromkeys(c for member in members for c in cards(table, scope, member)))
    raise TypeError(ref)


def includes(
    table: Table, scope: Scope, ref: fx.CardRef, card: int, *, as_action: bool = False
) -> bool:
    """Whether a card is among those meant. With `as_action`, its ability is what is tested."""
    if isinstance(ref, fx.AllCards) and ref.rank is None:
        there = ref.among is None or card in cards(table, scope, ref.among)
        return there and passes(table, scope, ref.tests, card, as_action=as_action)
    if isinstance(ref, fx.CardGroup):
        return any(includes(table, scope, m, card, as_action=as_action) for m in ref.members)
    return not as_action and card in cards(table, scope, ref)


def passes(
    table: Table, scope: Scope, tests: Sequence[fx.CardTest], card: int, *, as_action: bool = False
) -> bool:
    for test in tests:  # noqa: SIM110 (faster than a generator, and called very often)
        if not _passes(table, scope, test, card, as_action):
            return False
    return True


def _passing(table: Table, scope: Scope, test: fx.CardTest, pool: Sequence[int]) -> list[int]:
    """The cards that pass one test. The commonest tests are made of all the cards at once."""
    if isinstance(test, fx.OneOf):
        meant = cards(table, scope, test.cards)
        return [card for card in pool if card in meant]
    if isinstance(test, fx.Named):
        return [card for card in pool if is_named(table, card, test.key)]
    return [card for card in pool if _passes(table, scope, test, card, False)]


def _passes(table: Table, scope: Scope, test: fx.CardTest, card: int, as_action: bool) -> bool:
    match test:
        case fx.Named(key):
            return key == "action" if as_action else is_named(table, card, key)
        case fx.OneOf(ref):
            return card in cards(table, scope, ref)
        case fx.Except(inner):
            return not _passes(table, scope, inner, card, as_action)
        case fx.Worth(relation, size):
            return _RELATIONS[relation](value(table, card), amount(table, scope, size))
        case fx.OddValue():
            return value(table, card) % 2 == 1
        case fx.Either(options):
            return any(passes(table, scope, tests, card, as_action=as_action) for tests in options)
        case fx.HasCounters(name, relation, size):
            return _RELATIONS[relation](counters_on(table, card, name), amount(table, scope, size))
        case fx.Matched(count):
            holder = table.holder(card)
            things = () if holder is None else table.things(holder)
            return sum(value(table, other) == value(table, card) for other in things) >= count
        case fx.TitleHas(words):
            title = name_key(table.designs[card].title)
            return re.search(rf"(?<!\w){re.escape(name_key(words))}(?!\w)", title) is not None
    raise TypeError(test)


def amount(table: Table, scope: Scope, size: fx.Amount) -> int:
    match size:
        case fx.Number(number):
            return number
        case fx.Count(ref):
            return len(cards(table, scope, ref))
        case fx.ThatNumber(slot):
            return sum(scope.numbers_in(slot))
        case fx.Stock(name):
            return stock(table, scope.actor, name)
        case fx.ValueOf(ref):
            return sum(value(table, card) for card in cards(table, scope, ref))
        case fx.CountersOn(ref, name):
            return sum(counters_on(table, card, name) for card in cards(table, scope, ref))
        case fx.CountPlayers(ref):
            return len(players(table, scope, ref))
        case fx.Tally():
            return table.game_number("tally")
        case fx.MagicNumber():
            return table.game_number("magic number")
        case fx.Arithmetic(left, sign, right):
            return clamped(
                _OPERATORS[sign](amount(table, scope, left), amount(table, scope, right))
            )
        case fx.Measure(ref, each, combine):
            seats = players(table, scope, ref)
            sizes = [amount(table, scope._replace(actor=seat), each) for seat in seats]
            return (
                sum(sizes) if combine == "sum" else (max if combine == "max" else min)(sizes or [0])
            )
    raise TypeError(size)


def holds(table: Table, scope: Scope, condition: fx.Condition) -> bool:
    match condition:
        case fx.Compare(left, relation, right):
            return _RELATIONS[relation](amount(table, scope, left), amount(table, scope, right))
        case fx.Not(inner):
            return not holds(table, scope, inner)
        case fx.AllOf(conditions):
            return all(holds(table, scope, inner) for inner in conditions)
        case fx.AnyOf(conditions):
            return any(holds(table, scope, inner) for inner in conditions)
        case fx.TrueOf(ref, inner, every):
            seats = players(table, scope, ref)
            results = (holds(table, scope._replace(actor=seat), inner) for seat in seats)
            return all(results) if every else any(results)
        case fx.Outcome(slot):
            return any(scope.numbers_in(slot))
        case fx.TookPart(slot):
            return bool(scope.numbers_in(slot))
        case fx.IsOdd(size):
            return amount(table, scope, size) % 2 == 1
        case fx.CardIs(ref, tests):
            return any(passes(table, scope, tests, card) for card in cards(table, scope, ref))
        case fx.Fact(key):
            return table.facts.get((scope.actor, key), False)
        case fx.OnTurn():
            return scope.actor == table.active
        case fx.Happened(happening, within):
            events = table.turn_events if within == "turn" else table.round_events
            earlier = (
                event
                for event in events
                if not scope.play or event.play != scope.play or event.kind != "play"
            )
            return any(matches(table, scope, happening, event) for event in earlier)
    raise TypeError(condition)


def matches(table: Table, scope: Scope, pattern: fx.Happening, event: Event) -> bool:
    if pattern.kind != event.kind or pattern.stock != event.stock:
        return False
    for ref, seat in ((pattern.who, event.player), (pattern.cause, event.cause)):
        if ref is not None and seat not in players(table, scope, ref):
            return False
    if pattern.through:
        if event.through is None:
            return False
        is_ability = event.by_action and table.designs[event.through].is_thing
        if not passes(table, scope, pattern.through, event.through, as_action=is_ability):
            return False
    if pattern.cards is None:
        return True
    if event.card is None:
        return False
    if pattern.who is not None and event.player is not None and event.player != scope.actor:
        scope = scope._replace(actor=event.player)  # "Their" is whoever did it.
    if event.ability is None:
        return includes(table, scope, pattern.cards, event.card)
    # An ability is an Action but no card, so only a pattern that asks for Actions sees it.
    wanted = any(isinstance(n, fx.Named) and n.key == "action" for n in fx.walk(pattern.cards))
    return wanted and includes(table, scope, pattern.cards, event.card, as_action=True)


def rules(table: Table, kind: type[R], concern: str = "") -> list[tuple[R, InForce]]:
    """The rules of one kind that hold now, oldest first."""
    entries: Any = table.in_force.get((kind, concern))
    if not entries:
        return []
    return [
        (entry.rule, entry)
        for entry in entries
        if not entry.conditions or all(holds(table, entry.scope, c) for c in entry.conditions)
    ]


def ban_on(table: Table, event: Event) -> InForce | None:
    """The rule that forbids an event, if any."""
    if (fx.Ban, event.kind) in table.in_force:
        for ban, entry in rules(table, fx.Ban, event.kind):
            if matches(table, entry.scope, ban.happening, event):
                return entry
    return None


def setting(table: Table, name: fx.Setting, player: int, base: int) -> int:
    """A number from the rules as cards have changed it for a player. LARGEST means no limit."""
    if (fx.Adjust, name) not in table.in_force:
        return base
    changes = [
        (rule.how, amount(table, entry.scope._replace(actor=player), rule.amount))
        for rule, entry in rules(table, fx.Adjust, name)
        if player in players(table, entry.scope, rule.players)
    ]
    # A new limit replaces the base, whenever it came; increases then apply on top of it.
    return _adjusted(base, sorted(changes, key=lambda change: change[0] in ("add", "times")))


def _adjusted(number: int, changes: list[tuple[fx.Adjustment, int]]) -> int:
    for how, by in changes:
        results = {"add": number + by, "set": by, "times": number * by, "halve": (number + by) // 2}
        number = results.get(how, LARGEST)
    return max(0, clamped(number))


def value(table: Table, card: int) -> int:
    printed = table.designs[card].value
    if not table.in_play(card):
        return table.departed[card].value if card in table.departed else printed
    if (fx.Revalue, "") not in table.in_force or table.printed_only:
        return printed

    def changes() -> list[tuple[fx.Adjustment, int]]:
        return [
            (rule.how, amount(table, entry.scope, rule.amount))
            for rule, entry in rules(table, fx.Revalue)
            if includes(table, entry.scope, rule.cards, card)
        ]

    return _adjusted(printed, unaided(table, changes))


def unaided(table: Table, read: Callable[[], T]) -> T:
    """Read printed values and the unchanged Magic Number, so that no rule depends on itself."""
    before, table.printed_only = table.printed_only, True
    result = read()
    table.printed_only = before
    return result


def is_named(table: Table, card: int, key: str) -> bool:
    if key in table.designs[card].names:
        return True
    if key == "thing" and table.in_play(card):
        return True
    entries = table.in_force.get((fx.CountsAs, ""))
    if not entries:
        return False
    # The rules are lifted while they are read, so that none can depend on itself.
    in_force = table.in_force
    table.in_force = {**in_force, (fx.CountsAs, ""): ()}
    found = any(
        isinstance(rule := entry.rule, fx.CountsAs)
        and rule.name.key == key
        and all(holds(table, entry.scope, condition) for condition in entry.conditions)
        and includes(table, entry.scope, rule.cards, card)
        for entry in entries
    )
    table.in_force = in_force
    return found


def stock(table: Table, player: int, name: str) -> int:
    return table.scores[player] if name == fx.POINTS else table.stocks.get((player, name), 0)


def covering(table: Table, kind: type[C], card: int) -> list[C]:
    """The rules of one kind that apply to a Thing."""
    return [
        rule for rule, entry in rules(table, kind) if includes(table, entry.scope, rule.cards, card)
    ]


def counters_on(table: Table, card: int, name: str) -> int:
    gone = card in table.departed and not table.in_play(card)
    counters = table.departed[card].counters if gone else table.counters.get(card, {})
    return counters.get(name, 0) if name else sum(counters.values())


def clamped(number: int) -> int:
    return max(-LARGEST, min(LARGEST, number))

"""Points, counters, dice and coins."""

from dataclasses import replace

from magicnumbers import effects as fx
from magicnumbers.engine.records import record
from magicnumbers.interpreter import queries
from magicnumbers.interpreter.events import announce, event_of, is_stopped_by_ban
from magicnumbers.interpreter.feasibility import can_do, is_safe, reachable
from magicnumbers.interpreter.replacing import chances, proposal
from magicnumbers.interpreter.scope import Event
from magicnumbers.interpreter.table import Table, hand_zone, runs, table_zone
from magicnumbers.interpreter.verbs.moving import swap_zones


@record
class Credit:
    """A gain or loss that is about to happen."""

    event: Event


@runs(fx.Change)
def _change(table: Table, effect: fx.Change) -> None:
    scope = table.scope
    size = queries.amount(table, scope, effect.amount)
    if effect.how == "pay" and _cannot_pay(table, effect):
        return

    def difference(current: int) -> int:
        if effect.how == "set":
            return size - current
        return max(0, size) if effect.how == "add" else -max(0, size)

    match effect.what:
        case fx.Stock(name):
            change = difference(queries.stock(table, scope.actor, name))
            moved = _adjust(table, scope.actor, name, change, replaceable=effect.how != "set")
        case fx.CountersOn(ref, name):
            things = [c for c in queries.cards(table, scope, ref) if table.in_play(c)]
            things = [card for card in things if not is_safe(table, scope, card, "change")]
            changes = [difference(queries.counters_on(table, card, name)) for card in things]
            moved = sum(
                _mark(table, card, name, by) for card, by in zip(things, changes, strict=True)
            )
        case _:
            name = "tally" if isinstance(effect.what, fx.Tally) else "magic number"
            current = table.game_number(name)
            table.set_game_number(name, queries.natural(current + difference(current)))
            moved = size
            table.tell(name, scope.actor, number=table.game_number(name))
    table.scope = table.scope.with_numbers(effect.slot, (moved,))
    if effect.how != "set" and moved < size:
        table.fall_short()


def _cannot_pay(table: Table, payment: fx.Effect) -> bool:
    """A payment is made in full or not at all."""
    if can_do(table, table.scope, payment):
        return False
    table.tell("cannot", table.scope.actor, words="pay")
    table.fall_short()
    return True


def _adjust(table: Table, player: int, name: str, change: int, *, replaceable: bool = True) -> int:
    """Start a gain or a loss, and return its size. Counters stop at zero; scores do not."""
    if name != fx.POINTS:
        change = max(change, -queries.stock(table, player, name))
    event = proposal(table, "gain" if change > 0 else "lose", player, None, abs(change), name)
    if not change or is_stopped_by_ban(table, event):
        return 0
    table.then(*(chances(table, event) if replaceable else ()), Credit(event))
    return abs(change)


@runs(Credit)
def _credit(table: Table, frame: Credit) -> None:
    event = frame.event
    kind, player, size, name = event.kind, event.player, event.amount, event.stock
    if player is None or event.serial in table.stopped:
        return
    _set_stock(
        table,
        player,
        name,
        queries.stock(table, player, name) + (size if kind == "gain" else -size),
    )
    table.tell(kind, player, number=size, words=name)
    announce(table, kind, player, amount=size, stock=name)


def _set_stock(table: Table, player: int, name: str, number: int) -> None:
    if name == fx.POINTS:
        table.scores[player] = queries.clamped(number)
    else:
        table.stocks = {**table.stocks, (player, name): queries.natural(number)}


def _mark(table: Table, card: int, name: str, change: int) -> int:
    """Add or remove counters. Removing unnamed ones takes those of any name."""
    counters = dict(table.counters.get(card, {}))
    before = sum(counters.values())
    if change > 0:
        counters[name] = queries.clamped(counters.get(name, 0) + change)
    owed = max(0, -change)
    for kind in [name] if name else list(counters):
        taken = min(owed, counters.get(kind, 0))
        counters[kind] = counters.get(kind, 0) - taken
        owed -= taken
    after = sum(counters.values())
    table.counters = {**table.counters, card: {kind: n for kind, n in counters.items() if n}}
    if after != before:
        table.tell("counters", table.scope.actor, (card,), number=after, words=name)
    if before and not after:
        announce(table, "last counter", table.scope.actor, card)
    return abs(after - before)


@runs(fx.Transfer)
def _transfer(table: Table, effect: fx.Transfer) -> None:
    if effect.paying and _cannot_pay(table, effect):
        return
    scope, total = table.scope, 0
    size = max(0, queries.amount(table, scope, effect.amount))
    for giver in reachable(table, scope, effect.giver):
        for taker in queries.players(table, scope, effect.taker):
            has = size if effect.stock == fx.POINTS else queries.stock(table, giver, effect.stock)
            loss = event_of(table, "lose", giver, stock=effect.stock)
            is_theft = taker == scope.actor and not effect.paying
            is_barred = giver == taker or is_stopped_by_ban(table, loss)
            is_barred = is_barred or (
                is_theft and is_stopped_by_ban(table, replace(loss, kind="rob"))
            )
            moved = 0 if is_barred else min(size, has)
            if moved:
                _credit(table, Credit(replace(loss, amount=moved)))
                _adjust(table, taker, effect.stock, moved)
            if moved < size:
                table.fall_short()
            total += moved
    table.scope = table.scope.with_numbers(effect.slot, (total,))


@runs(fx.SwapAll)
def _swap(table: Table, effect: fx.SwapAll) -> None:
    pair = [
        seat
        for ref in (effect.first, effect.second)
        for seat in reachable(table, table.scope, ref)[:1]
    ]
    if len(set(pair)) < 2:
        table.fall_short()
    elif effect.what in ("hand", "table"):
        swap_zones(table, *map(hand_zone if effect.what == "hand" else table_zone, pair))
    else:
        one, other = pair
        gap = queries.stock(table, other, effect.what) - queries.stock(table, one, effect.what)
        _adjust(table, other, effect.what, -gap, replaceable=False)
        _adjust(table, one, effect.what, gap, replaceable=False)


@runs(fx.Roll)
def _roll(table: Table, effect: fx.Roll) -> None:
    given, table.dice = table.dice[: effect.dice], table.dice[effect.dice :]
    total = sum(given) + sum(
        table.chance.below(effect.sides) + 1 for _ in range(effect.dice - len(given))
    )
    table.scope = table.scope.with_numbers(effect.slot, (total,))
    table.tell("roll", table.scope.actor, number=total)


@runs(fx.Flip)
def _flip(table: Table, effect: fx.Flip) -> None:
    given, table.coins = table.coins[: effect.coins], table.coins[effect.coins :]
    heads = [*given, *(table.chance.below(2) == 1 for _ in range(effect.coins - len(given)))]
    table.scope = table.scope.with_numbers(effect.slot, (sum(heads),))
    table.tell("flip", table.scope.actor, words=", ".join("heads" if h else "tails" for h in heads))

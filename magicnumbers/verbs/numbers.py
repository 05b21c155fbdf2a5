"""Verbs for points, counters and other numbers."""

from collections.abc import Callable

from magicnumbers import effects as fx
from magicnumbers.core.primitives import counting, flow
from magicnumbers.effects.lowered import Later, call, slot
from magicnumbers.effects.schema import TABLE
from magicnumbers.verbs.cards import pair
from magicnumbers.verbs.entry import doer, enter, enter_event

ADD, SUBTRACT, SET, MULTIPLY = fx.Change.ADD, fx.Change.SUBTRACT, fx.Change.SET, fx.Change.MULTIPLY


def _of_the_doer(do: fx.Do, change: fx.Change) -> fx.Effect:
    return call(counting.change_stock, do.who, do.stock, change, do.amount, "", do.floor)


def _in_full(do: fx.Do, payment: fx.Effect) -> fx.Effect:
    held = fx.Stock(do.who, do.stock or "")
    has_enough = fx.Compare(held, fx.Comparison(fx.Relation.AT_LEAST, do.amount))
    cost = Later(fx.in_sequence(call(counting.require, has_enough), payment))
    return call(flow.pay, do.who, cost, None)


def _hand_over(do: fx.Do) -> fx.Effect:
    return call(counting.transfer, do.verb, do.who, do.player, do.stock, do.amount)


enter(
    "gain",
    """
    gain|get|score|earn|receive|collect|take|regain|acquire|obtain|win|produce|generate|grab|claim
        {sum}
    gain|get|take|collect|grab {sum} from <bank>
    suffer {sum:damage}
    give yourself {sum}
    go|move up {sum}
    gain|get|score|take {a:sum} or {b:sum} = [gain {a} or gain {b}]
    gain|get|earn|receive|collect|take {a:sum} ([,] plus | , and) {b:sum} <for_each> {e:each}
        = [gain {a}; gain {b} for each {e}]
    gain|get|score {a:sum} , or {b:sum} [instead] if {c:condition}
        = [gain {a}; if {c}, gain {b} instead]
    score {n:worth} = gain [{n}] points
    add {sum} to your|their score|total
    """,
    lambda do: _of_the_doer(do, ADD),
    raises_events=True,
)
enter(
    "lose",
    """
    lose|forfeit|discard|remove|drop {sum}
    give up {sum}
    go|move down {sum}
    lose {a:sum} , or {b:sum} [instead] if {c:condition} = [lose {a}; if {c}, lose {b} instead]
    get rid of {sum}
    lose {sum} from your|their score
    """,
    lambda do: _of_the_doer(do, SUBTRACT),
    raises_events=True,
    is_price=True,
)
enter(
    "pay",
    """
    pay|spend|sacrifice {sum} [(to | into) <bank>]
    pay|spend {a:sum} for {b:sum} = [pay {a} to gain {b}]
    """,
    lambda do: _in_full(
        do, call(counting.change_stock, do.who, do.stock, SUBTRACT, do.amount, "pay")
    ),
    is_price=True,
    is_payment=True,
    can_be_replaced=False,
)
enter(
    "pay to",
    "pay {sum} to {player}\npay {player} {sum}",
    lambda do: _in_full(do, _hand_over(do)),
    raises_events=True,
    is_price=True,
    is_payment=True,
    can_be_replaced=False,
)
enter(
    "transfer",
    """
    transfer|pass|donate|hand {sum} [over] to {player}
    hand|pass {player} {sum}
    hand over {sum} to {player}
    """,
    _hand_over,
    raises_events=True,
    is_price=True,
    can_be_replaced=False,
)
enter(
    "award",
    "give|grant|award {sum} to {player}\ngive|grant|award {player} {sum}",
    heard_as=("transfer",),
    settle=lambda do, _: fx.Do("gain", do.player or do.who, amount=do.amount, stock=do.stock),
)
enter(
    "steal stock",
    """
    steal|take|swipe|pinch|nick|collect|grab|get {sum} [away] (from|off|off of) {player}
        [and add(s) (it | them) to (your | their) (score | own)]
    steal|swipe|pinch|nick {sum}
    rob {player} of {sum}
    """,
    lambda do: call(counting.transfer, do.verb, do.player, do.who, do.stock, do.amount),
    raises_events=True,
)
enter(
    "strip",
    "remove|subtract|deduct {sum} from {player}",
    heard_as=("lose",),
    settle=lambda do, _: fx.Do("lose", do.player or do.who, amount=do.amount, stock=do.stock),
)
enter(
    "swap stock",
    """
    swap|exchange|trade|switch|change [your|their] {stock} [total(s)] with {player}
    swap|exchange|trade|switch [their] {stock} [total(s)]
    swap|exchange|trade|switch [your|their] score(s) with {player} = swap points with {player}
    swap|exchange|trade|switch [their] scores = swap points
    """,
    lambda do: call(counting.swap_stocks, pair(do), do.stock),
    raises_events=True,
    is_heard=False,
    is_joint=True,
)


def _on_cards(do: fx.Do, cards: fx.Cards | None, change: fx.Change) -> fx.Effect:
    return call(counting.change_counters, doer(do), cards, do.stock or "", change, do.amount)


enter(
    "add counters",
    """
    put|place|add|stick|drop {sum} on|onto|to {cards}
    add {sum:counters} = put {sum} on this card
    put|place {sum} here = put {sum} on this card
    distribute|spread|divide|split {n:count} {s:stock} <among> [any number of] {c:cards}
        = [[put 1 {s} on one of {c}] {n} times]
    """,
    lambda do: _on_cards(do, do.cards, ADD),
    reach=(TABLE,),
    is_impersonal=True,
)
enter(
    "remove counters",
    """
    remove|take {sum} (from|off|off of) {cards}
    take off {sum:counters} = remove {sum} from this card
    take {sum:counters} off = remove {sum} from this card
    """,
    lambda do: _on_cards(do, do.cards, SUBTRACT),
    reach=(TABLE,),
    is_price=True,
    is_impersonal=True,
)
enter_event(
    "remove the last counter",
    "remove the last counter from {cards}\nremove the last [<counter>] (from|off) {cards}",
)
enter(
    "move counters",
    """
    move|transfer|shift {sum} from {cards} to|onto {other}
    move|shift {s:counters} to|onto {o:one_card} = move {s} from this card to {o}
    """,
    lambda do: fx.in_sequence(
        _on_cards(do, do.cards, SUBTRACT),
        _on_cards(fx.changed(do, amount=fx.AmountRef(0)), do.other, ADD),
    ),
    reach=(TABLE,),
    is_impersonal=True,
)

#: How each verb changes a gauge.
CHANGES = {"increase": ADD, "reduce": SUBTRACT, "set": SET, "multiply": MULTIPLY}
_FROZEN = -4


def _turn(do: fx.Do) -> fx.Effect:
    change, size = CHANGES[do.verb], do.amount
    match do.gauge:
        case fx.Stock(players, name):
            return call(counting.change_stock, players, name, change, size, "", do.floor)
        case fx.CountersOn(cards, name):
            return call(counting.change_counters, doer(do), cards, name, change, size)
        case fx.GameNumber(name) if not do.duration:
            return call(counting.change_number, doer(do), name, change, size)
    # What is changed, and by how much, is fixed now.
    gauge, until = do.gauge, do.duration or fx.Duration(fx.Until.GAME_ENDS)
    fixing = [call(flow.note, slot(_FROZEN, fx.Part.AMOUNT), size)]
    if isinstance(gauge, fx.Stat):
        fixing.append(call(flow.note_cards, _FROZEN, gauge.cards))
        gauge = fx.Stat(fx.CardRef(_FROZEN), gauge.name)
    assert gauge is not None
    rule = fx.Adjust(gauge, change, fx.AmountRef(_FROZEN), do.floor)
    return fx.in_sequence(*fixing, install(rule, until))


def install(
    rule: fx.Rule, time: fx.Duration, *, once: bool = False, tied: bool = False
) -> fx.Effect:
    return call(flow.install, rule, time.until, time.whose or (), time.turns, once, tied)


def _as_a_gain(verb: str) -> Callable[[fx.Do, str], fx.Effect]:
    def settle(do: fx.Do, zone: str) -> fx.Effect:
        match do.gauge:
            case fx.Stock(players, name) if not fx.are_several(players):
                return fx.Do(verb, players, amount=do.amount, stock=name, floor=do.floor)
        return do

    return settle


enter(
    "increase",
    """
    increase|raise|boost|up {gauge} by {amount} [point(s)|card(s)]
    increase|raise it by {n:amount} = increase the number in question by {n}
    add {amount} [point(s)] to {gauge}
    add {n:count} {s:stat_name} to {c:cards} = increase the {s} of {c} by {n}
    give {c:cards} {b:boosts} = [{c} gets {b}]
    put|place a {a:signed} / {b:signed} <counter> on {c:cards} = [{c} gets {a} / {b}]
    put|place {n:count} {a:signed} / {b:signed} <counter> on {c:cards}
        = [choose {c}; [it gets {a} / {b}] {n} times]
    distribute|spread|divide|split {n:count} {a:signed} / {b:signed} <counter> <among>
        [any number of] {c:cards} = [[choose one of {c}; it gets {a} / {b}] {n} times]
    """,
    _turn,
    settle=_as_a_gain("gain"),
    can_last=True,
    is_impersonal=True,
)
enter(
    "reduce",
    """
    reduce|decrease|lower|cut {gauge} by {amount} [point(s)|card(s)]
    reduce|decrease|lower it by {n:amount} = reduce the number in question by {n}
    subtract|deduct|take|remove|knock {amount} [point(s)] from|off {gauge}
    remove|take|strip|subtract {n:count} {s:stat_name} (from | off | off of) {c:cards}
        = reduce the {s} of {c} by {n}
    """,
    _turn,
    settle=_as_a_gain("lose"),
    can_last=True,
    is_impersonal=True,
)
enter(
    "set",
    """
    set|reset|change|reduce|raise|refill|restore {gauge} [back] [equal] to {amount} [point(s)]
    set|reset it [back] to {n:amount} = set the number in question to {n}
    halve {gauge} = set {gauge} to half
    """,
    _turn,
    can_last=True,
    is_impersonal=True,
)
enter(
    "multiply",
    """
    multiply {gauge} by {amount}
    double {gauge} = multiply {gauge} by 2
    triple {gauge} = multiply {gauge} by 3
    """,
    _turn,
    can_last=True,
    is_impersonal=True,
)

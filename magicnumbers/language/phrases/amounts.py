"""Phrases for numbers: quantities, amounts, comparisons, sums, gauges and dice."""

from collections.abc import Callable

from magicnumbers import effects as fx
from magicnumbers.core import zones
from magicnumbers.effects import Operator, Relation
from magicnumbers.effects.schema import HAND, IN_POINTS, VALUE
from magicnumbers.games import allowances
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, Quantity, Sum
from magicnumbers.language.phrases.cards import ITS_VALUE, result_of
from magicnumbers.language.phrases.entry import constants, merged, phrase, phrases

GAP: fx.Amount = d.AmountGap()


def _bound(relation: Relation) -> Callable[..., object]:
    return lambda amount: (
        None if fx.contains(amount, fx.PickNumber) else fx.Comparison(relation, amount)
    )


def _rolling(who: fx.Players | None) -> d.Occurs:
    return d.Occurs(who, (fx.Do("roll", d.DOER, amount=fx.Dice(1, 6)),))


def _sum(operator: Operator) -> Callable[..., object]:
    return lambda left, right: fx.Arithmetic(left, operator, right)


constants(
    same_gauge=d.SameGauge(),
    a=Quantity(Many.A),
    target=Quantity(Many.A, is_target=True),
    any=Quantity(Many.ANY),
    the=Quantity(Many.THE),
    each=Quantity(Many.EACH),
    all=Quantity(Many.ALL),
    no=Quantity(Many.NO),
    any_number=Quantity(Many.ANY_NUMBER),
    **{
        f"{nth}_time": fx.Comparison(Relation.EXACTLY, fx.Number(at))
        for at, nth in enumerate(("first", "second", "third"), 1)
    },
    one=fx.ONE,
    two=fx.Number(2),
    three=fx.Number(3),
    unknown=d.Unknown(),
    unlimited=d.Unlimited(),
    that_many=d.ThatMany(),
    the_roll=d.ThatMany("roll"),
    own_roll=d.ThatMany("roll", d.DOER),
    the_number=d.ThatMany("choose"),
    heads=d.ThatMany("flip"),
    tails=d.Tails(),
    the_total=d.Total(),
    half=d.Share(2),
    third=d.Share(3),
    odd=fx.Compare(GAP, fx.Comparison(Relation.ODD)),
    even=fx.Compare(GAP, fx.Comparison(Relation.EVEN)),
    points=Sum(d.BARE, fx.POINTS),
    markers=Sum(d.BARE, "", is_marker=True),
    hand_limit=allowances.HAND_LIMIT,
    draws=allowances.DRAWS,
    thing_plays=allowances.THINGS,
    action_plays=allowances.ACTIONS,
    extra_plays=allowances.CARDS,
    value=VALUE,
    in_points=IN_POINTS,
    age=zones.AGE,
    turns_held=zones.TURNS_HELD,
    uses=zones.USES,
    magic_number=fx.GameNumber("magic number"),
    tally=fx.GameNumber("tally"),
    most=True,
    least=False,
)
phrases(
    **{relation.name.lower(): _bound(relation) for relation in list(Relation)[:5]},
    **{
        operator.name.lower(): _sum(operator)
        for operator in Operator
        if operator is not Operator.AT_MOST
    },
    lesser=_sum(Operator.AT_MOST),
    number=fx.Number,
    worth_of=lambda amount: None if fx.contains(amount, fx.PickNumber) else amount,
    up_to=fx.PickNumber,
    total_of=d.Total,
    earlier=fx.Earlier,
    counted=d.Counted,
    counted_players=fx.CountPlayers,
    largest_set=fx.LargestSet,
    stat_of=lambda name, cards: fx.Stat(cards, name),
    stat_owned=fx.Stat,
    setting=fx.Setting,
    setting_of=lambda name, players: fx.Setting(players, name),
    score=lambda owner: fx.Stock(owner, fx.POINTS),
    hand_size=lambda owner: d.Counted(
        d.SomeCards(has_noun=True, plural=True, place=fx.Place(HAND, owner))
    ),
    roll_of=lambda owner: d.ThatMany("roll", owner),
    amount_tag=lambda letter, of: d.TagRef(letter, fx.Part.AMOUNT, of=of),
    share_of=lambda share, amount: fx.changed(share, of=amount),
    exactly_so_many=lambda amount: Quantity(Many.NUMBER, amount),
    bounded=lambda bound: Quantity(Many.NUMBER, bound.amount, bound.relation),
    all_but=lambda amount: Quantity(Many.ALL_BUT, amount),
    extreme=lambda most, cards: d.Extreme(cards, most),
    comparing=lambda bound: fx.Compare(GAP, bound),
    equalling=lambda amount: (
        None
        if fx.contains(amount, fx.PickNumber)
        else fx.Compare(GAP, fx.Comparison(Relation.EXACTLY, amount))
    ),
    unequal=lambda comparison: fx.Not(comparison),
    either_comparison=lambda one, other: fx.AnyOf((one, *getattr(other, "conditions", (other,)))),
    cards_equal_to=lambda cards, amount: merged(cards, d.SomeCards(Quantity(Many.NUMBER, amount))),
    as_many_as_had=d.Whole,
    counter=lambda name: Sum(d.BARE, name),
    named_markers=lambda name: Sum(d.BARE, name, is_marker=True),
    by_value=lambda most: fx.Rank(most, ITS_VALUE),
    by_counters=lambda most, stock: (
        fx.Rank(most, fx.CountersOn(fx.ITSELF, stock.stock)) if stock.is_marker else None
    ),
    by_measure=fx.Rank,
    by_the_same_measure=lambda most: fx.Rank(most, d.SameMeasure()),
    rolls_of=lambda owner: _rolling(owner),
    any_rolls=lambda: _rolling(None),
    attack_rolls_of=lambda owner: fx.changed(_rolling(owner), means=fx.Means.ATTACK),
    attack_rolls_by=lambda cards: fx.changed(_rolling(None), through=cards, means=fx.Means.ATTACK),
    number_to_pick=lambda least, most: fx.PickNumber(most, least),
    some_dice=lambda count, sides: (
        fx.Dice(count.value, sides or 6)
        if isinstance(count, fx.Number) and count.value and sides != 0
        else None
    ),
)


@phrase
def extra(quantity: Quantity) -> Quantity | None:
    if quantity.many is Many.A:
        return Quantity(Many.NUMBER, fx.ONE, extra=True)
    is_count = quantity.many in (Many.NUMBER, Many.ANY_NUMBER) and not quantity.extra
    return fx.changed(quantity, extra=True) if is_count else None


@phrase
def within(distance: fx.Amount, mark: fx.Amount) -> fx.Condition:
    gap = fx.Arithmetic(GAP, Operator.DIFFERENCE, mark)
    return fx.Compare(gap, fx.Comparison(Relation.AT_MOST, distance))


@phrase
def between(low: fx.Amount, high: fx.Amount) -> fx.Condition:
    bounds = fx.Comparison(Relation.AT_LEAST, low), fx.Comparison(Relation.AT_MOST, high)
    return fx.AllOf(tuple(fx.Compare(GAP, bound) for bound in bounds))


@phrase
def so_much(quantity: Quantity, stock: Sum) -> Sum | None:
    return fx.changed(stock, quantity=quantity)


@phrase
def so_much_of_it(quantity: Quantity) -> Sum | None:
    return Sum(quantity, None) if quantity.many in (Many.NUMBER, Many.ANY, Many.NO) else None


@phrase
def sum_equal_to(stock: Sum, amount: fx.Amount) -> Sum:
    return fx.changed(stock, quantity=Quantity(Many.NUMBER, amount))


@phrase
def sum_owned(quantity: Quantity | None, owner: fx.Players, stock: Sum) -> Sum | None:
    if quantity and quantity.many in (Many.A, Many.THE):
        return None
    return fx.changed(stock, quantity=quantity or Quantity(Many.ALL), owner=owner)


@phrase
def sums(one: Sum, other: Sum) -> Sum | None:
    shares_its_number = other.quantity == d.BARE != one.quantity  # "10 gold and points".
    are_named = one.stock is not None is not other.stock
    return fx.changed(one, also=other) if are_named and not shares_its_number else None


@phrase
def only_counters(counters: Sum) -> Sum | None:
    return counters if counters.is_marker or counters.stock is None else None


@phrase
def stock_of(owner: fx.Players, stock: Sum) -> fx.Amount | None:
    return fx.Stock(owner, stock.stock or "token")


@phrase
def stock_held(stock: Sum, owner: fx.Players) -> fx.Amount | None:
    return stock_of(owner, stock)


@phrase
def stock_once_held(stock: Sum, owner: fx.Players) -> fx.Amount:
    return fx.Earlier(fx.Stock(owner, stock.stock or "token"))


@phrase
def counters_on(stock: Sum, cards: fx.Cards) -> fx.Amount | None:
    return fx.CountersOn(cards, stock.stock or "") if stock.stock != fx.POINTS else None


@phrase
def stock_dealt_with(stock: Sum, who: fx.Players | None, deed: d.Deed) -> fx.Amount | None:
    result = result_of(deed, who, None)
    return fx.changed(stock, result=result) if result and fx.contains(deed, d.SumGap) else None


@phrase
def measure_of_cards(cards: d.SomeCards) -> fx.Amount | None:
    """ "The most Animals"."""
    if not cards.plural or cards.quantity != d.BARE or not cards.has_noun:
        return None
    if cards.owner or (cards.place and cards.place.owner):
        return d.Counted(cards)
    return d.Counted(fx.changed(cards, owner=d.DOER))


@phrase
def measure_of_stock(stock: Sum) -> fx.Amount | None:
    return stock_of(d.DOER, stock)


@phrase
def per_group(size: int, amount: fx.Amount | fx.Cards) -> fx.Amount | None:
    """ "For every 3 gold"."""
    if isinstance(amount, d.SomeCards):
        amount = d.Counted(amount) if amount.quantity == d.BARE else None  # type: ignore[assignment]
    if not isinstance(amount, fx.Amount) or not size:
        return None
    return fx.Arithmetic(amount, Operator.OVER, fx.Number(size)) if size > 1 else amount


def _is(relation: Relation, number: int) -> tuple[fx.Comparison, ...]:
    return (fx.Comparison(relation, fx.Number(number)),)


constants(
    on_heads=d.Outcomes("flip", (_is(Relation.EXACTLY, 1),)),
    on_tails=d.Outcomes("flip", (_is(Relation.EXACTLY, 0),)),
)


@phrase
def throw_of(comparison: fx.Condition) -> d.Outcomes | None:
    """Only plain numbers, so that "roll two dice" is never a result."""
    options = comparison.conditions if isinstance(comparison, fx.AnyOf) else (comparison,)
    parts = [option.conditions if isinstance(option, fx.AllOf) else (option,) for option in options]
    bounds = [
        [p.comparison for p in part if isinstance(p, fx.Compare) and p.amount == GAP]
        for part in parts
    ]
    if list(map(len, bounds)) != list(map(len, parts)):
        return None
    is_plain = all(isinstance(b.amount, fx.Number | None) for option in bounds for b in option)
    return d.Outcomes("roll", tuple(map(tuple, bounds))) if is_plain else None

"""Verbs for points, counters, dice, coins, and the numbers that cards turn up and down."""

from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, picking
from magicnumbers.language.binding.context import Context, NumberMention, misread, refuse
from magicnumbers.language.binding.meanings import AMOUNTS, CARDS, PLAYERS, STEPS, Quantity
from magicnumbers.language.binding.players import EVERYONE, measured, settle
from magicnumbers.language.binding.rules import lay_down
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import COUNTER, DICE, NUMBER

MAX_DICE = 100

Turn = Literal["add", "subtract", "set", "times", "halve"]


def _change(
    ctx: Context, what: fx.Amount, how: Literal["add", "subtract", "pay", "set"], size: fx.Amount
) -> fx.Change:
    slot = ctx.new_slot()
    ctx.number = NumberMention(fx.ThatNumber(slot, "that many"))
    return fx.Change(what, how, size, slot)


def _for(ctx: Context, who: fx.PlayerRef, step: fx.Effect) -> None:
    ctx.emit(step if who in (ctx.acting, fx.Actor()) else fx.As(who, step))


@STEPS.of("gain")
def _gain(ctx: Context, phrase: Phrase) -> None:
    total = phrase.one("sum")
    if total.get("owner") or (total.name == "bare_sum" and phrase.has("take")):
        raise misread(phrase)
    name, said = amounts.sum_of(ctx, total)
    ctx.emit(_change(ctx, fx.Stock(name), "add", amounts.definite(ctx, said, None, phrase)))


@STEPS.of("lose")
def _lose(ctx: Context, phrase: Phrase) -> None:
    total = phrase.one("sum")
    if phrase.has("discard") and not total.says(COUNTER, "STOCK"):
        raise misread(phrase)
    name, said = amounts.sum_of(ctx, total)
    size = amounts.definite(ctx, said, fx.Stock(name), phrase)
    ctx.emit(
        _change(ctx, fx.Stock(name), "pay" if phrase.has("pay", "spend") else "subtract", size)
    )


def _transfer(
    ctx: Context,
    name: str,
    size: fx.Amount,
    giver: fx.PlayerRef,
    taker: fx.PlayerRef,
    *,
    paying: bool = False,
) -> None:
    slot = ctx.new_slot()
    ctx.emit(fx.Transfer(name, size, giver, taker, paying, slot))
    ctx.number = NumberMention(fx.ThatNumber(slot, "that many"))


def _sums(ctx: Context, phrase: Phrase) -> list[amounts.Sum]:
    sums = phrase.all("sum")
    if any(total.name == "bare_sum" for total in sums) and any(m.is_spread for m in ctx.cards):
        raise misread(phrase)
    return [amounts.sum_of(ctx, total) for total in sums]


@STEPS.of("steal_stock")
def _steal_stock(ctx: Context, phrase: Phrase) -> None:
    giver = settle(ctx, PLAYERS(ctx, phrase.one("players")))
    for name, said in _sums(ctx, phrase):
        size = amounts.definite(ctx, said, measured(ctx, giver, fx.Stock(name)), phrase)
        _transfer(ctx, name, size, giver, fx.Actor())


@STEPS.of("give_stock")
def _give_stock(ctx: Context, phrase: Phrase) -> None:
    """Points that are paid, or are the giver's own, change hands. Otherwise they come from the supply."""
    taker = settle(ctx, PLAYERS(ctx, phrase.one("players")))
    own = (
        phrase.has("pay")
        or any(total.get("owner") for total in phrase.all("sum"))
        or ctx.acting != fx.You()
    )
    for name, said in _sums(ctx, phrase):
        if own:
            size = amounts.definite(ctx, said, fx.Stock(name), phrase)
            _transfer(ctx, name, size, fx.Actor(), taker, paying=phrase.has("pay"))
        else:
            size = amounts.definite(ctx, said, None, phrase)
            size = (
                size if isinstance(size, fx.Number | fx.ThatNumber) else fx.Measure(ctx.you, size)
            )
            _for(ctx, taker, _change(ctx, fx.Stock(name), "add", size))


@STEPS.of("add_counters", "remove_counters", "arrives_with")
def _counters(ctx: Context, phrase: Phrase) -> None:
    said, cards = amounts.quantity(ctx, phrase.one("quantity")), phrase.get("cards")
    if cards is None and not ctx.is_thing:
        raise refuse(phrase, "only a Thing comes into play")
    things = (
        picking.pick(ctx, CARDS(ctx, cards), "mark", "table", allowed=("table",))
        if cards
        else picking.this(ctx)
    )
    if things.ref == fx.This() and not ctx.is_thing:
        raise refuse(phrase, "counters go on Things, and this card is an Action")
    counters = fx.CountersOn(things.ref, phrase.words(COUNTER)[0].key)
    removing = phrase.name == "remove_counters"
    size = amounts.definite(ctx, said, counters if removing else None, phrase)
    ctx.emit(_change(ctx, counters, "subtract" if removing else "add", size))


@STEPS.of("dial_up", "dial_down", "dial_set", "dial_becomes", "dial_changed")
def _turn_dial(ctx: Context, phrase: Phrase) -> None:
    down = phrase.name == "dial_down" or phrase.has("reduced", "reduce")
    how: Turn = (
        "set" if phrase.name in ("dial_set", "dial_becomes") else "subtract" if down else "add"
    )
    turn(ctx, phrase.one("dial"), how, phrase)


@STEPS.of("dial_scale", "dial_scaled")
def _scale_dial(ctx: Context, phrase: Phrase) -> None:
    turn(ctx, phrase.one("dial"), "halve" if phrase.has("halve", "halved") else "times", phrase)


@STEPS.of("dial_either")
def _either_way(ctx: Context, phrase: Phrase) -> None:
    dial = phrase.one("dial")
    if dial.name not in ("tally_dial", "magic_dial"):
        raise misread(phrase)
    modes = []
    for word in phrase.words("increase", "reduce"):
        how: Turn = "add" if word.word == "increase" else "subtract"
        effect = ctx.collect(lambda how=how: turn(ctx, dial, how, phrase))  # type: ignore[misc]
        modes.append(fx.Mode(f"{word.typed.lower()} {ctx.typed(dial)}", effect))
    ctx.emit(fx.Modes(tuple(modes)))


def _by(ctx: Context, phrase: Phrase) -> fx.Amount:
    if total := phrase.get("sum"):
        if total.name == "bare_sum":
            raise misread(phrase)
        name, said = amounts.sum_of(ctx, total)
        if name != fx.POINTS:
            raise misread(phrase)
        return amounts.definite(ctx, said, None, phrase)
    size = phrase.get("amount")
    return AMOUNTS(ctx, size) if size else fx.Number(3 if phrase.has("triple") else 2)


def turn(ctx: Context, dial: Phrase, how: Turn, phrase: Phrase) -> None:
    """Changes what a `dial` names, by the amount in `phrase`."""
    name = ctx.dial if dial.name == "your_dial" else dial.name
    if name not in ("stock_dial", "limit_dial") and dial.name == "your_dial":
        raise misread(dial)
    ctx.dial = name
    is_stated = phrase.rule != "action" and phrase.has("is")
    stands = name == "magic_dial" and (
        ctx.duration or (is_stated and ctx.is_thing and not ctx.parts)
    )
    if name in ("limit_dial", "value_dial") or stands:
        _set_rule(ctx, dial, name, how, phrase)
        return
    if name == "stock_dial":
        owner, noun = dial.get("owner"), dial.get("stock")
        whose = settle(ctx, PLAYERS(ctx, owner)) if owner else ctx.you
        what: fx.Amount = fx.Stock(amounts.stock_name(ctx, noun) if noun else ctx.stock)
    else:
        whose, what = ctx.acting, AMOUNTS(ctx, dial)
    with ctx.meanwhile(acting=fx.Actor() if whose != ctx.acting else whose):
        size = _by(ctx, phrase)
    if how in ("times", "halve"):
        result = (
            fx.Arithmetic(what, "*", size) if how == "times" else picking.halved(ctx, what, phrase)
        )
        _for(ctx, whose, _change(ctx, what, "set", result))
    else:
        _for(ctx, whose, _change(ctx, what, how, size))


def _set_rule(ctx: Context, dial: Phrase, name: str, how: Turn, phrase: Phrase) -> None:
    if how == "halve":
        raise refuse(phrase, "this cannot be halved", "Reduce it by a number.")
    adjustment: fx.Adjustment = "add" if how == "subtract" else how
    is_command = phrase.rule == "action" or phrase.has("become")
    if name == "value_dial":
        lot = CARDS(ctx, dial.one("card_owner", "cards"))
        cards = (
            picking.pick(ctx, lot, "change", "table", allowed=("table",)).ref
            if is_command or picking.is_single(lot)
            else picking.pattern(ctx, lot, "table")
        )
    size = _by(ctx, phrase)
    size = negative(size) if how == "subtract" else size
    if name == "value_dial":
        # A command changes a value for as long as the Thing stays in play.
        lay_down(
            ctx,
            phrase,
            fx.Revalue(cards, adjustment, size),
            fx.Duration("game") if is_command else None,
        )
    elif name == "magic_dial":
        ctx.need_rounds(dial)
        lay_down(ctx, phrase, fx.Adjust("magic number", EVERYONE, adjustment, size))
    else:
        owner = dial.get("owner")
        whose = (
            settle(ctx, PLAYERS(ctx, owner))
            if owner
            else ctx.you
            if dial.has("yours")
            else EVERYONE
        )
        lay_down(ctx, phrase, fx.Adjust("hand limit", whose, adjustment, size))


def negative(size: fx.Amount) -> fx.Amount:
    return (
        fx.Number(-size.value)
        if isinstance(size, fx.Number)
        else fx.Arithmetic(fx.Number(0), "-", size)
    )


@STEPS.of("dial_is")
def _dial_is(ctx: Context, phrase: Phrase) -> None:
    how: Turn = "add" if phrase.has("more") else "subtract" if phrase.has("less") else "set"
    dial = phrase.one("dial")
    if dial.name in ("stock_dial", "tally_dial") and (how != "set" or ctx.is_thing):
        raise refuse(
            phrase,
            "say what changes it",
            'Write, for example, "Increase ... by 2" or "Set ... to 2".',
        )
    turn(ctx, dial, how, phrase)


def _how_many(ctx: Context, phrase: Phrase, already: int = 0) -> int:
    said = phrase.get("quantity")
    kind, size, _ = amounts.quantity(ctx, said) if said else Quantity("exactly")
    if kind not in ("exactly", "the") or not isinstance(size, fx.Number):
        raise misread(phrase)
    count = size.value * (already or 1)
    if not 1 <= count <= MAX_DICE:
        raise refuse(phrase, f"between 1 and {MAX_DICE} dice or coins can be thrown at once")
    return count


@STEPS.of("roll")
def _roll(ctx: Context, phrase: Phrase) -> None:
    dice = phrase.words(DICE)[0]
    count, sides, slot = _how_many(ctx, phrase, dice.number), int(dice.key), ctx.new_slot()
    if sides < 2:
        raise refuse(dice, "a die needs at least two sides")
    ctx.emit(fx.Roll(count, sides, slot))
    ctx.number = NumberMention(
        fx.ThatNumber(slot, "the roll"), "dice", ctx.in_loop, count, count * sides
    )


@STEPS.of("flip")
def _flip(ctx: Context, phrase: Phrase) -> None:
    count, slot = _how_many(ctx, phrase), ctx.new_slot()
    ctx.emit(fx.Flip(count, slot))
    ctx.number = NumberMention(
        fx.ThatNumber(slot, "the number of heads"), "coins", ctx.in_loop, count, count
    )


@STEPS.of("choose_number")
def _choose_number(ctx: Context, phrase: Phrase) -> None:
    least, most = map(amounts.number, phrase.words(NUMBER))
    if least.value > most.value:
        raise misread(phrase)
    slot = ctx.new_slot()
    ctx.emit(fx.ChooseNumber(most, slot, least.value))
    ctx.number = NumberMention(fx.ThatNumber(slot, "the chosen number"))

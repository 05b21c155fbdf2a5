"""Verbs for points, counters, dice and coins."""

from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, picking
from magicnumbers.language.binding.context import Context, NumberMention, misread, refuse
from magicnumbers.language.binding.meanings import AMOUNTS, CARDS, PLAYERS, STEPS, Quantity
from magicnumbers.language.binding.players import measured, settle
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import COUNTER, DICE, NUMBER, STOCK


def changing(
    ctx: Context, what: fx.Amount, how: Literal["add", "subtract", "pay", "set"], size: fx.Amount
) -> fx.Change:
    slot = ctx.new_slot()
    ctx.number = NumberMention(fx.ThatNumber(slot, "that many"))
    return fx.Change(what, how, size, slot)


def done_by(ctx: Context, who: fx.PlayerRef, step: fx.Effect) -> None:
    ctx.emit(step if who in (ctx.acting, fx.Actor()) else fx.As(who, step))


@STEPS.of("gain")
def _gain(ctx: Context, phrase: Phrase) -> None:
    for total in phrase.all("sum"):
        if total.name == "part_of_stock" or (
            total.name in ("bare_sum", "amount_sum") and phrase.has("take")
        ):
            raise misread(phrase)
        ctx.stock = fx.POINTS if phrase.has("score") else ctx.stock
        name, said = amounts.sum_of(ctx, total)
        ctx.emit(changing(ctx, fx.Stock(name), "add", amounts.definite(ctx, said, None, phrase)))


@STEPS.of("gain_either")
def _gain_either(ctx: Context, phrase: Phrase) -> None:
    modes = []
    for total in phrase.all("sum"):
        name, said = amounts.sum_of(ctx, total)
        if said.kind != "exactly" or not total.get("stock"):
            raise misread(phrase)
        modes.append(
            fx.Mode(f"gain {ctx.typed(total)}", fx.Change(fx.Stock(name), "add", said.amount))
        )
    if len({mode.effect.what for mode in modes if isinstance(mode.effect, fx.Change)}) < 2:
        raise misread(phrase)
    ctx.emit(fx.Modes(tuple(modes)))


@STEPS.of("count")
def _count(ctx: Context, phrase: Phrase) -> None:
    slot = ctx.new_slot()
    ctx.emit(fx.NoteNumber(AMOUNTS(ctx, phrase.one("measure")), slot))
    ctx.number = NumberMention(fx.ThatNumber(slot, "that amount"))


@STEPS.of("lose")
def _lose(ctx: Context, phrase: Phrase) -> None:
    for total in phrase.all("sum"):
        if phrase.has("discard", "remove", "destroy") and not total.says(COUNTER, STOCK):
            raise misread(phrase)
        if phrase.has("remove") and not total.get("owner"):
            raise misread(phrase)
        name, said = amounts.sum_of(ctx, total)
        size = amounts.definite(ctx, said, fx.Stock(name), phrase)
        ctx.emit(
            changing(ctx, fx.Stock(name), "pay" if phrase.has("pay", "spend") else "subtract", size)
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
    if any(total.says(COUNTER) and not total.tokens()[-1].key for total in sums):
        raise misread(phrase)
    if any(total.name == "bare_sum" for total in sums) and any(m.is_spread for m in ctx.cards):
        raise misread(phrase)
    return [amounts.sum_of(ctx, total) for total in sums]


@STEPS.of("lose_signed")
def _lose_signed(ctx: Context, phrase: Phrase) -> None:
    stock = fx.Stock(amounts.stock_name(ctx, phrase.one("stock")))
    ctx.emit(changing(ctx, stock, "subtract", amounts.number(phrase.words(NUMBER)[0])))


@STEPS.of("remove_stock")
def _remove_stock(ctx: Context, phrase: Phrase) -> None:
    if phrase.one("players").says("them") and ctx.cards:
        raise misread(phrase)
    ((name, said),), whose = _sums(ctx, phrase), settle(ctx, PLAYERS(ctx, phrase.one("players")))
    done_by(
        ctx,
        whose,
        changing(
            ctx,
            fx.Stock(name),
            "subtract",
            amounts.definite(ctx, said, fx.Stock(name) if said.kind == "all" else None, phrase),
        ),
    )


@STEPS.of("steal_stock")
def _steal_stock(ctx: Context, phrase: Phrase) -> None:
    who = PLAYERS(ctx, phrase.one("players"))
    giver = settle(ctx, who)
    for name, said in _sums(ctx, phrase):
        if who.how == "each" and said.kind != "exactly":
            raise refuse(phrase, "say how many are taken from each player")
        size = amounts.definite(ctx, said, measured(ctx, giver, fx.Stock(name)), phrase)
        _transfer(ctx, name, size, giver, fx.Actor())


@STEPS.of("give_stock")
def _give_stock(ctx: Context, phrase: Phrase) -> None:
    """Points and tokens that you give come from the supply. All else changes hands."""
    taker = settle(ctx, PLAYERS(ctx, phrase.one("players")))
    own = (
        phrase.has("pay")
        or any(total.name == "part_of_stock" for total in phrase.all("sum"))
        or ctx.acting != fx.You()
    )
    if not own and phrase.says(STOCK):
        own, fix = True, 'Write "pay" or "of your" to say so, or have that player "gain" it.'
        ctx.warnings += (refuse(phrase, "this is read as giving away your own", fix),)
    for name, said in _sums(ctx, phrase):
        if own:
            size = amounts.definite(ctx, said, fx.Stock(name), phrase)
            _transfer(ctx, name, size, fx.Actor(), taker, paying=phrase.has("pay"))
        else:
            size = amounts.definite(ctx, said, None, phrase)
            size = (
                size if isinstance(size, fx.Number | fx.ThatNumber) else fx.Measure(ctx.you, size)
            )
            done_by(ctx, taker, changing(ctx, fx.Stock(name), "add", size))


@STEPS.of("add_counters", "remove_counters", "remove_own_counters", "arrives_with")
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
    name = next((token.key for token in phrase.words(COUNTER)), ctx.counter)
    if name is None or (phrase.name == "remove_own_counters" and ctx.counter is None):
        raise refuse(
            phrase, "say where they are removed from", 'Write "from this card", or "lose".'
        )
    ctx.counter = name if things.ref == fx.This() else ctx.counter
    counters = fx.CountersOn(things.ref, name)
    removing = phrase.name.startswith("remove")
    said = Quantity("exactly") if said.kind == "the" else said
    size = amounts.definite(ctx, said, counters if removing else None, phrase)
    ctx.emit(changing(ctx, counters, "subtract" if removing else "add", size))


@STEPS.of("move_counters")
def _move_counters(ctx: Context, phrase: Phrase) -> None:
    name = phrase.words(COUNTER)[0].key
    source, target = (
        picking.pick(ctx, CARDS(ctx, cards), "mark", "table", allowed=("table",))
        for cards in phrase.all("cards")
    )
    if target.plural or not name:
        raise refuse(phrase, "counters of one name can be moved, and to one Thing")
    held = fx.CountersOn(source.ref, name)
    size = amounts.definite(ctx, amounts.quantity(ctx, phrase.one("quantity")), held, phrase)
    removal = changing(ctx, held, "subtract", size)
    assert ctx.number is not None
    addition = fx.Change(fx.CountersOn(target.ref, name), "add", ctx.number.amount)
    has_target = fx.Compare(fx.Count(target.ref), ">=", picking.ONE)
    ctx.emit(fx.If(has_target, fx.in_sequence(removal, addition)))


def _how_many(ctx: Context, phrase: Phrase) -> int:
    said = phrase.get("quantity")
    kind, size, _ = amounts.quantity(ctx, said) if said else Quantity("exactly")
    if kind not in ("exactly", "the") or not isinstance(size, fx.Number):
        raise misread(phrase)
    if not 1 <= size.value <= amounts.MAX_DICE:
        raise refuse(phrase, f"from 1 to {amounts.MAX_DICE} dice or coins can be thrown at once")
    return size.value


@STEPS.of("roll")
def _roll(ctx: Context, phrase: Phrase) -> None:
    dice = phrase.words(DICE)[0]
    amounts.roll(ctx, dice, _how_many(ctx, phrase) * (dice.number or 1))


@STEPS.of("steal_part")
def _steal_part(ctx: Context, phrase: Phrase) -> None:
    giver, name = (
        settle(ctx, PLAYERS(ctx, phrase.one("owner"))),
        amounts.stock_name(ctx, phrase.one("stock")),
    )
    said = amounts.quantity(ctx, phrase.one("quantity"))
    if giver == ctx.acting or (
        said.kind in ("all", "half") and phrase.one("owner").says("each", "all")
    ):
        raise misread(phrase)
    _transfer(
        ctx,
        name,
        amounts.definite(ctx, said, measured(ctx, giver, fx.Stock(name)), phrase),
        giver,
        fx.Actor(),
    )


@STEPS.of("flip")
def _flip(ctx: Context, phrase: Phrase) -> None:
    count, slot = _how_many(ctx, phrase), ctx.new_slot()
    ctx.emit(fx.Flip(count, slot))
    ctx.number = ctx.throw = NumberMention(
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

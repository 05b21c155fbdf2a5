"""Verbs that turn a number up or down: a score, a value, a hand limit, the Magic Number."""

from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, picking
from magicnumbers.language.binding.context import Context, misread, refuse
from magicnumbers.language.binding.meanings import AMOUNTS, CARDS, PLAYERS, STEPS, Lot, Quantity
from magicnumbers.language.binding.number_verbs import changing, done_by
from magicnumbers.language.binding.players import EVERYONE, settle
from magicnumbers.language.binding.rules import lay_down
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import COUNTER, NUMBER, Token

Turn = Literal["add", "subtract", "set", "times", "halve", "unlimited"]


@STEPS.of("dial_up", "dial_down", "dial_set", "dial_becomes", "dial_changed", "dial_signed")
def _turn_dial(ctx: Context, phrase: Phrase) -> None:
    down = phrase.name == "dial_down" or phrase.has("reduced", "reduce", "-")
    how: Turn = (
        "set" if phrase.name in ("dial_set", "dial_becomes") else "subtract" if down else "add"
    )
    turn(ctx, phrase.one("dial"), how, phrase)


@STEPS.of("dial_unlimited")
def _dial_unlimited(ctx: Context, phrase: Phrase) -> None:
    if phrase.one("dial").name != "limit_dial":
        raise misread(phrase)
    turn(ctx, phrase.one("dial"), "unlimited", phrase)


@STEPS.of("dial_scale", "dial_scaled")
def _scale_dial(ctx: Context, phrase: Phrase) -> None:
    turn(ctx, phrase.one("dial"), "halve" if phrase.has("halve", "halved") else "times", phrase)


@STEPS.of("dial_either")
def _either_way(ctx: Context, phrase: Phrase) -> None:
    dial = phrase.one("dial")

    def mode(word: Token) -> fx.Mode:
        how: Turn = "add" if word.word in ("increase", "add") else "subtract"
        with ctx.meanwhile(number=ctx.number, cards=ctx.cards):
            effect = ctx.collect(lambda: turn(ctx, dial, how, phrase))
        return fx.Mode(f"{word.typed.lower().removeprefix('or ')} {ctx.typed(dial)}", effect)

    ctx.emit(fx.Modes(tuple(map(mode, phrase.words("increase", "reduce", "add", "subtract")))))


def _by(ctx: Context, phrase: Phrase) -> fx.Amount:
    size = phrase.get("amount")
    if size is None:
        return next(
            map(amounts.number, phrase.words(NUMBER)), fx.Number(3 if phrase.has("triple") else 2)
        )
    said = Quantity("up to" if phrase.has("up to") else "exactly", AMOUNTS(ctx, size))
    return amounts.definite(ctx, said, None, phrase)


def turn(ctx: Context, dial: Phrase, how: Turn, phrase: Phrase) -> None:
    """Changes what a `dial` names, by the amount in `phrase`."""
    if dial.name == "same_dial":
        if (
            ctx.last_dial is None
            or ctx.last_dial.name not in ("tally_dial", "magic_dial")
            or ctx.cards
        ):
            raise misread(dial)
        dial = ctx.last_dial
    name = ctx.last_dial.name if dial.name == "your_dial" and ctx.last_dial else dial.name
    if name not in ("stock_dial", "limit_dial") and dial.name == "your_dial":
        raise misread(dial)
    ctx.last_dial = ctx.last_dial if dial.name == "your_dial" else dial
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
    elif name == "counter_dial":
        things = picking.pick(
            ctx, CARDS(ctx, dial.one("cards")), "mark", "table", allowed=("table",)
        )
        if things.plural:
            raise misread(dial)
        whose, what = ctx.acting, fx.CountersOn(things.ref, dial.words(COUNTER)[0].key)
    else:
        whose, what = ctx.acting, AMOUNTS(ctx, dial)
    with ctx.meanwhile(acting=fx.Actor() if whose != ctx.acting else whose):
        size = _by(ctx, phrase)
    if how in ("times", "halve"):
        result = (
            fx.Arithmetic(what, "*", size) if how == "times" else picking.halved(ctx, what, phrase)
        )
        done_by(ctx, whose, changing(ctx, what, "set", result))
    elif how != "unlimited":
        done_by(ctx, whose, changing(ctx, what, how, size))


def _set_rule(ctx: Context, dial: Phrase, name: str, how: Turn, phrase: Phrase) -> None:
    def adjustment() -> tuple[fx.Adjustment, fx.Amount]:
        if how == "halve":
            half = picking.halved(ctx, picking.ONE, phrase)
            return how, fx.Number(int(isinstance(half, fx.Arithmetic) and half.operator == "/ up"))
        size = _by(ctx, phrase)
        return ("add", amounts.negative(size)) if how == "subtract" else (how, size)

    if name == "value_dial":
        lot = CARDS(ctx, dial.one("card_owner", "cards", "lot"))
        # A command, or a change that a trigger makes, lasts for as long as the Thing stays in play.
        is_command = (
            phrase.rule == "action"
            or not phrase.has("is")
            or bool(ctx.parts and not ctx.parts[-1].steps)
        )
        is_chosen = is_command or picking.is_single(lot)
        cards = (
            picking.pick(ctx, lot, "change", "table", allowed=("table",)).ref
            if is_chosen
            else picking.pattern(ctx, lot, "table")
        )
        how_much, size = adjustment()
        rule = fx.Revalue(cards, how_much, fixed(ctx, size) if is_command else size)
        lay_down(ctx, phrase, rule, fx.Duration("game") if is_command else None)
    elif name == "magic_dial":
        ctx.need_rounds(dial)
        lay_down(ctx, phrase, fx.Adjust("magic number", EVERYONE, *adjustment()))
    else:
        owner = dial.get("owner")
        unsaid = EVERYONE if dial.has("the") or phrase.has("is") else ctx.you
        whose = (
            settle(ctx, PLAYERS(ctx, owner)) if owner else ctx.you if dial.has("yours") else unsaid
        )
        with ctx.meanwhile(acting=fx.Actor()):
            lay_down(ctx, phrase, fx.Adjust("hand limit", whose, *adjustment()))


def fixed(ctx: Context, size: fx.Amount) -> fx.Amount:
    """An amount as it is now, for a rule that will go on being read."""
    if isinstance(size, fx.Number):
        return size
    slot = ctx.new_slot()
    ctx.emit(fx.NoteNumber(size, slot))
    return fx.ThatNumber(slot, "that amount")


@STEPS.of("swap_values")
def _swap_values(ctx: Context, phrase: Phrase) -> None:
    if any(token.number != 2 for token in phrase.words(NUMBER)):
        raise misread(phrase)
    lots: list[Phrase | None] = [*phrase.all("lot")] or [None, None]
    things = [
        picking.pick(
            ctx,
            CARDS(ctx, lot) if lot else Lot(phrase, other=bool(at), noun="Thing"),
            "change",
            "table",
            allowed=("table",),
        ).ref
        for at, lot in enumerate(lots)
    ]
    values = [fixed(ctx, fx.ValueOf(thing)) for thing in things]
    for thing, value in zip(things, values[::-1], strict=True):
        lay_down(ctx, phrase, fx.Revalue(thing, "set", value), fx.Duration("game"))


@STEPS.of("dial_is")
def _dial_is(ctx: Context, phrase: Phrase) -> None:
    how: Turn = "add" if phrase.has("more") else "subtract" if phrase.has("less") else "set"
    dial = phrase.one("dial")
    if phrase.says("hand size") and not ctx.is_thing and not ctx.duration:
        raise misread(phrase)
    if dial.name in ("stock_dial", "tally_dial", "counter_dial") and (how != "set" or ctx.is_thing):
        raise refuse(
            phrase,
            "say what changes it",
            'Write, for example, "Increase ... by 2" or "Set ... to 2".',
        )
    turn(ctx, dial, how, phrase)

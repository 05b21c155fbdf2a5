"""One clause, with the words that ride on its verb: how often, how long, how many at most."""

from collections.abc import Callable
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, durations
from magicnumbers.language.binding.allowances import is_allowance
from magicnumbers.language.binding.context import Context, Tried, misread, refuse
from magicnumbers.language.binding.meanings import AMOUNTS, CONDITIONS, PLAYERS, RULES, STEPS
from magicnumbers.language.binding.players import settle
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER

_CHOICES = (fx.ChooseCards, fx.ChoosePlayer, fx.ChooseNumber, fx.Note)


class Clause(NamedTuple):
    #: The word before it: "and", ",", "then", "or" or "to"; empty for the first.
    link: str
    subject: Phrase | None
    mood: str
    verb: Phrase
    riders: tuple[Phrase, ...]
    phrase: Phrase

    @property
    def is_rule(self) -> bool:
        """Whether it takes all of its subjects at once, and a "may" in it is a permission."""
        if self.verb.name == "play_cards":
            return is_allowance(self.verb) or (
                self.mood == "may" and any(r.name == "lasting" for r in self.riders)
            )
        return self.verb.name in RULES.by_name


def _resized(
    effect: fx.Effect, rider: Phrase, resize: Callable[[fx.Amount, fx.Amount], fx.Amount]
) -> fx.Effect:
    """A draw, gain or repeat, with its amount changed by the number in a rider."""
    number = amounts.number(rider.words(NUMBER)[0])
    for name in ("count", "amount", "times"):
        if isinstance(size := getattr(effect, name, None), fx.Amount):
            return fx.changed(effect, **{name: resize(size, number)})
    raise refuse(rider, "it is not clear which amount this changes")


def bind_clause(ctx: Context, clause: Clause) -> None:
    riders = {rider.name: rider for rider in clause.riders}
    if len(riders) < len(clause.riders):
        raise misread(clause.phrase)
    if "excepting" in riders or ("recurring" in riders and not ctx.recurring):
        raise misread(clause.phrase)
    lasting, rounding, chooser = (riders.get(name) for name in ("lasting", "rounding", "chooser"))
    duration = durations.duration_of(ctx, lasting.one("duration")) if lasting else ctx.duration
    repeats = riders.get("for_each") or riders.get("times") or _each_card(ctx, clause)
    at_random = any(command.has("at random") for command in clause.phrase.all("command"))
    offered = ctx.offer
    with ctx.meanwhile(
        duration=duration,
        rounding=rounding.tokens()[0].word if rounding else "",
        chooser=settle(ctx, PLAYERS(ctx, chooser.one("owner", "players"))) if chooser else None,
        at_random=at_random,
        permitted=clause.mood == "may",
    ):
        # In "put a counter on this for each counter on it", the pronoun needs the verb's object.
        needs_verb = repeats is not None and repeats.says("it", "them") and not ctx.cards
        times = repetitions(ctx, repeats) if repeats and not needs_verb else None
        effect = ctx.collect(lambda: (RULES if clause.is_rule else STEPS)(ctx, clause.verb))
        times = repetitions(ctx, repeats) if repeats and needs_verb else times
    nodes = list(fx.walk((effect, times)))
    if lasting and duration not in nodes:
        raise refuse(
            lasting,
            "this step happens once, so it cannot last",
            'To delay it, write "At the start of your next turn, ...".',
        )
    halves = (
        getattr(node, "operator", "")[:1] == "/" or getattr(node, "how", "") == "halve"
        for node in nodes
    )
    if rounding and not any(halves):
        raise misread(rounding)
    is_theirs = any(
        isinstance(node, fx.As) and isinstance(node.effect, fx.ChooseCards) for node in nodes
    )
    if (
        chooser
        and PLAYERS(ctx, chooser.one("owner", "players")).ref != ctx.acting
        and (clause.link == "or" or not is_theirs)
    ):
        raise refuse(
            chooser,
            "it is not clear what this player chooses",
            "Make that choice a sentence of its own.",
        )
    if at_random and not any(getattr(node, "random", False) for node in nodes):
        raise misread(clause.phrase)
    if times is not None:
        effect = repeated(effect, times, clause.phrase)
    if other := riders.get("or_else"):
        with ctx.meanwhile(cards=ctx.cards):
            condition = CONDITIONS(ctx, other.one("condition"))
        if any(
            amounts.stock_name(ctx, noun) != getattr(getattr(effect, "what", None), "name", None)
            for noun in other.all("stock")
        ):
            raise misread(other)
        effect = fx.If(condition, _resized(effect, other, lambda _, number: number), effect)
    if cap := riders.get("capped"):
        effect = _resized(effect, cap, lambda size, most: fx.Arithmetic(size, "at most", most))
    if (
        ctx.offer != offered
        or clause.verb.name == "request"
        or all(isinstance(step, fx.Lasting) for step in fx.steps_of(effect))
    ):
        ctx.emit(*fx.steps_of(effect))
        return
    slot = ctx.new_slot()
    ctx.emit(fx.Attempt(effect, slot))
    ctx.tried = Tried(slot, ctx.acting, ctx.in_loop)


def _each_card(ctx: Context, clause: Clause) -> Phrase | None:
    """With no players for it to be about, the "each" of "gain 2 points each" counts cards."""
    if ctx.in_loop or clause.is_rule or clause.verb.rule != "action" or clause.verb.get("players"):
        return None
    return next((rider for rider in clause.riders if rider.has("each")), None)


def repetitions(ctx: Context, phrase: Phrase) -> fx.Amount:
    if not (measure := phrase.get("measure")):
        said = phrase.get("plain_number", "scaled")
        if phrase.has("for each", "each"):
            return amounts.last_counted(ctx, phrase)
        return AMOUNTS(ctx, said) if said else fx.Number(2)
    with ctx.meanwhile(cards=ctx.cards):
        size = AMOUNTS(ctx, measure)
    number = next(map(amounts.number, phrase.words(NUMBER)), None)
    if measure.name == "measure_number" and not (number or measure.has("point")):
        raise misread(phrase)
    return fx.Arithmetic(size, "/ down", number) if number else size


def repeated(effect: fx.Effect, times: fx.Amount, phrase: Phrase) -> fx.Effect:
    """An amount is multiplied, so that it is one gain or one draw; anything else is done again."""

    def scaled(size: fx.Amount) -> fx.Amount:
        return times if size == fx.Number(1) else fx.Arithmetic(size, "*", times)

    match effect:
        case fx.Draw(count):
            return fx.changed(effect, count=scaled(count))
        case fx.Change(_, "add" | "subtract" | "pay", size) | fx.Transfer(_, size):
            return fx.changed(effect, amount=scaled(size))
        case fx.Lasting(fx.Adjust(how="add") | fx.Revalue(how="add") as rule):
            return fx.changed(effect, rule=fx.changed(rule, amount=scaled(rule.amount)))
        case fx.Steps((*choices, fx.Transfer() | fx.Change() | fx.Lasting() as last)) if all(
            isinstance(c, _CHOICES) for c in choices
        ):
            return fx.in_sequence(*choices, repeated(last, times, phrase))
    if fx.contains(effect, fx.Lasting):
        raise misread(phrase)
    return fx.Repeat(times, effect)

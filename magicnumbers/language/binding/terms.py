"""Sentences about how a card is played: its conditions, its cost, and where it goes."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import (
    abilities,
    amounts,
    clauses,
    picking,
    runs,
    slots,
)
from magicnumbers.language.binding.conditions import negated
from magicnumbers.language.binding.context import Context, misread, refuse
from magicnumbers.language.binding.kinds import named
from magicnumbers.language.binding.meanings import (
    CONDITIONS,
    PLAYERS,
    SENTENCES,
)
from magicnumbers.language.binding.placing import bind_body
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NAME


@SENTENCES.of("played_as")
def _played_as(ctx: Context, phrase: Phrase) -> None:
    if not ctx.is_thing:
        raise misread(phrase)
    abilities.start(ctx)
    lasts = fx.Duration("while in play")
    modes = (
        fx.Mode(name.typed, fx.Lasting(fx.CountsAs(fx.This(), named(name)), lasts))
        for name in phrase.words(NAME)
    )
    abilities.add_steps(ctx, phrase, fx.Modes(tuple(modes)))


@SENTENCES.of("play_to")
def _play_to(ctx: Context, phrase: Phrase) -> None:
    after_opening = any(event.kind == "opening" for event in ctx.events)
    if ctx.is_thing or (phrase.has("otherwise") and not after_opening):
        raise misread(phrase)
    abilities.start(ctx)
    bind_body(ctx, phrase, runs.runs_of(ctx, phrase.one("body")))


@SENTENCES.of("play_only_if", "no_play_if")
def _play_only_if(ctx: Context, phrase: Phrase) -> None:
    if (who := phrase.get("players")) and not who.says("you"):
        raise misread(phrase)
    with ctx.meanwhile(steps=()):
        condition = CONDITIONS(ctx, phrase.one("condition"))
        if ctx.steps or slots.read_slots(condition):
            raise refuse(
                phrase, "a condition for playing cannot depend on a choice or an earlier step"
            )
    picking.this(ctx)
    ctx.abilities += (
        fx.PlayOnlyIf(negated(condition, when=phrase.has("cant") and not phrase.has("unless"))),
    )


@SENTENCES.of("play_cost")
def _play_cost(ctx: Context, phrase: Phrase) -> None:
    chain = clauses.clauses_of(ctx, phrase.one("chain"))
    if any(clause.mood == "may" for clause in chain):
        raise misread(phrase)
    cost = clauses.as_cost(ctx.collect(lambda: clauses.bind_chain(ctx, chain)), phrase)
    ctx.abilities += (fx.PlayCost(cost),)
    ctx.tried = None
    if ctx.is_thing:
        ctx.forget()
        picking.this(ctx)


@SENTENCES.of("price")
def _price(ctx: Context, phrase: Phrase) -> None:
    if abilities.is_explicit(ctx) and not phrase.has("play"):
        fix = 'Add "to play", or start the ability with "Pay ... to".'
        raise refuse(phrase, "it is not clear whether the card or the ability costs this", fix)
    name, said = amounts.sum_of(ctx, phrase.one("sum"))
    if said.kind != "exactly":
        raise misread(phrase)
    ctx.abilities += (fx.PlayCost(fx.Change(fx.Stock(name), "pay", said.amount)),)


@SENTENCES.of("requires")
def _requires(ctx: Context, phrase: Phrase) -> None:
    with ctx.meanwhile(cards=ctx.cards):
        ctx.abilities += (fx.PlayOnlyIf(CONDITIONS(ctx, phrase.one("holding"))),)


@SENTENCES.of("play_into")
def _play_into(ctx: Context, phrase: Phrase) -> None:
    if phrase.has("put") and (ctx.parts or phrase.says("it") or not ctx.is_thing):
        raise misread(phrase)
    if not ctx.is_thing:
        raise refuse(phrase, "only a Thing is played into someone's control")
    under = phrase.get("under")
    who = PLAYERS(ctx, under.one("owner", "players") if under else phrase.one("players"))
    if who.how in ("each", "none", "random"):
        raise misread(phrase)
    ctx.abilities += (
        fx.PlayInto(fx.PlayerGroup((fx.You(), who.ref)) if phrase.has("may") else who.ref),
    )
    ctx.given_away = phrase.tokens()[-1].end
    abilities.start(ctx)
    picking.this(ctx)

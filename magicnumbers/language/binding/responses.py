"""Sentences that answer another card, or an event that would happen."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import (
    abilities,
    card_verbs,
    clauses,
    events,
    picking,
    runs,
    waiting,
)
from magicnumbers.language.binding.context import Context, misread, refuse
from magicnumbers.language.binding.meanings import (
    CARDS,
    EVENTS,
    SENTENCES,
    Lot,
    When,
)
from magicnumbers.language.binding.placing import bind_body
from magicnumbers.language.binding.usage import just_labelled
from magicnumbers.language.parser import Phrase


def responses(when: When, phrase: Phrase, *, from_hand: bool) -> list[fx.Response]:
    if (
        not when.happenings
        or when.condition
        or any(h.kind in ("turn start", "turn end", "round end") for h in when.happenings)
    ):
        raise refuse(phrase, "a response answers something that another player does")
    waiting.rules_for(when, phrase)
    return [
        fx.Response(happening, fx.NOTHING, from_hand, when.would) for happening in when.happenings
    ]


@SENTENCES.of("response")
def _response(ctx: Context, phrase: Phrase) -> None:
    if ctx.is_thing:
        raise (
            misread(phrase)
            if phrase.has("if")
            else refuse(phrase, "only an Action can be played as a response")
        )
    before = ctx.parts[0].steps if len(ctx.parts) == 1 and not abilities.is_explicit(ctx) else ()
    if before and not ctx.cancels:
        ctx.parts = ()  # "Draw a card. Play when ...": the effect came first.
    abilities.start(ctx)
    if event := phrase.get("event"):
        when = EVENTS(ctx, event)
    else:
        lot = CARDS(ctx, phrase.one("cards"))
        owner, lot.owner = lot.owner, None
        when = When(
            (
                fx.Happening(
                    "play", owner.ref if owner else fx.AllPlayers(), picking.pattern(ctx, lot)
                ),
            )
        )
    events.introduce(ctx, when)
    abilities.open_part(ctx, phrase, *responses(when, phrase, from_hand=True))
    if before and not fx.contains(before, fx.Cancel):
        abilities.add_steps(ctx, phrase, fx.in_sequence(*before))
    elif before:
        raise refuse(phrase, "say when it is played first, and then what it does")
    if body := phrase.get("body"):
        bind_body(ctx, body, runs.runs_of(ctx, body))


@SENTENCES.of("cancel_targeting")
def _cancel_targeting(ctx: Context, phrase: Phrase) -> None:
    if ctx.is_thing and not just_labelled(ctx):
        raise refuse(phrase, "a Thing can cancel only with an ability", 'Start with "Action:".')
    ctx.parts = () if ctx.is_thing else ctx.parts
    abilities.start(ctx)
    when = events.targeting(ctx, phrase, "target")
    events.introduce(ctx, when)
    abilities.open_part(ctx, phrase, *responses(when, phrase, from_hand=not ctx.is_thing))
    abilities.add_steps(ctx, phrase, fx.Cancel())


@SENTENCES.of("skips_draw")
def _skips_draw(ctx: Context, phrase: Phrase) -> None:
    if not ctx.is_thing:
        raise refuse(phrase, "the turn's draw is over by the time an Action is played")
    abilities.start(ctx)
    happening = fx.Happening("turn draw", fx.You())
    abilities.open_part(
        ctx,
        phrase,
        fx.Response(happening, fx.NOTHING, from_hand=False, would=True, is_action=False),
    )
    bind_body(ctx, phrase, runs.runs_of(ctx, phrase.one("body")))


@SENTENCES.of("would_be")
def _would_be(ctx: Context, phrase: Phrase) -> None:
    abilities.start(ctx)
    when = When(tuple(events.fates(ctx, phrase)), would=True)
    events.introduce(ctx, when)
    abilities.open_part(ctx, phrase, *waiting.rules_for(when, phrase))
    lot = Lot(phrase, known=ctx.cards[-1])
    abilities.add_steps(
        ctx, phrase, ctx.collect(lambda: card_verbs.fate(ctx, lot, phrase.one("passive")))
    )


@SENTENCES.of("prevention")
def _prevention(ctx: Context, phrase: Phrase) -> None:
    labelled = just_labelled(ctx)
    if labelled:
        ctx.parts = ()
    abilities.start(ctx)
    when = When(tuple(events.fates(ctx, phrase)), would=True)
    heads = responses(when, phrase, from_hand=not ctx.is_thing)
    abilities.open_part(
        ctx, phrase, *(fx.changed(head, is_action=labelled or not ctx.is_thing) for head in heads)
    )
    events.introduce(ctx, when)
    effect: fx.Effect = fx.Prevent()
    if chain := phrase.get("chain"):
        price = clauses.clauses_of(ctx, chain)
        if price[0].subject and not price[0].subject.says("you"):
            raise misread(phrase)
        price[0] = price[0]._replace(mood="")
        effect = fx.Pay(
            clauses.as_cost(ctx.collect(lambda: clauses.bind_chain(ctx, price)), phrase), effect
        )
    abilities.add_steps(ctx, phrase, effect)

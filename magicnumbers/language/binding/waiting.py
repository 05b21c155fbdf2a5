"""The rules that wait for an event, before they are given their effect."""

from typing import TypeVar

from magicnumbers import effects as fx
from magicnumbers.language.binding import events
from magicnumbers.language.binding.context import Context, refuse
from magicnumbers.language.binding.meanings import EVENTS, When
from magicnumbers.language.binding.rules import UNSAID
from magicnumbers.language.parser import Phrase

N = TypeVar("N", bound=fx.Node)

_REPLACEABLE = (
    "destroy",
    "discard",
    "steal",
    "return",
    "remove",
    "draw",
    "turn draw",
    "gain",
    "lose",
    "skip",
    "win game",
    "lose game",
)


def rules_for(when: When, phrase: Phrase) -> list[fx.Rule]:
    """The triggers, replacements or watch that wait for something, yet to get their effect."""
    if not when.happenings:
        assert when.condition is not None
        return [fx.Watch(when.condition, fx.NOTHING)]
    if any(h.kind == "rob" for h in when.happenings):
        raise refuse(phrase, "a theft cannot be waited for", 'Write "Whenever you lose ...".')
    if when.would and any(h.kind == "draw" and h.cards for h in when.happenings):
        raise refuse(phrase, "nobody knows what a card is until it has been drawn")
    if when.would and any(h.kind not in _REPLACEABLE for h in when.happenings):
        raise refuse(phrase, "this cannot be replaced")
    kind = fx.Replacement if when.would else fx.Trigger
    rules: list[fx.Rule] = [kind(happening, fx.NOTHING) for happening in when.happenings]
    return [fx.While(when.condition, rule) for rule in rules] if when.condition else rules


def delayed(ctx: Context, lead: Phrase) -> list[fx.Lasting]:
    """A trigger that a step sets up for later."""
    once = lead.has("the next time")
    when = EVENTS(ctx, lead)
    known = ctx.player
    events.introduce(ctx, when)
    duration = when.duration or ctx.duration or (fx.Duration("game") if once else UNSAID)
    if when.duration:
        ctx.player = known if duration.whose in (None, ctx.you) else ctx.player
    rules = rules_for(when, lead)
    if duration.whose not in (None, ctx.you):
        rules = [
            fx.rewrite(rule, lambda node: fx.Actor() if node == duration.whose else node)
            for rule in rules
        ]
    return [fx.Lasting(rule, duration, once) for rule in rules]


def filled(head: N, effect: fx.Effect) -> N:
    """A head with its effect put in."""
    if isinstance(head, fx.Lasting | fx.While):
        return fx.changed(head, rule=filled(head.rule, effect))
    return fx.changed(head, effect=effect)

"""Files what one sentence says: as standing rules, or as steps of the open ability."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import (
    abilities,
    runs,
    slots,
)
from magicnumbers.language.binding.context import Context, misread, refuse
from magicnumbers.language.binding.rules import UNSAID
from magicnumbers.language.binding.runs import Run
from magicnumbers.language.binding.usage import first_words, open_free_ability
from magicnumbers.language.parser import Phrase

_DURATION_FIX = 'Add how long, such as "until your next turn" or "this turn".'


def bind_body(ctx: Context, phrase: Phrase, body: list[Run]) -> None:
    says_instead = any(
        x.name == "instead" for rule in ("lead", "rider") for x in phrase.within(rule)
    )
    in_place = [rider for rider in phrase.within("rider") if rider.name == "in_place_of_discard"]
    if in_place and (ctx.is_thing or not phrase.says("this", "SELF")):
        raise misread(in_place[0])
    if phrase.says("in its stead") and not ctx.would:
        raise refuse(phrase, 'only after "would" can something happen "in its place"')
    earlier = ctx.last_sentence
    branches = ctx.branches
    effect = ctx.collect(lambda: runs.bind_runs(ctx, body))
    if ctx.branches == branches:
        ctx.branches = ()
    replaces = ctx.would or any(isinstance(n, fx.Replacement) for n in fx.walk(effect))
    if ctx.needs_instead and not says_instead and not fx.contains(effect, fx.Prevent, fx.Cancel):
        raise refuse(phrase, 'after "would", say what happens "instead"')
    ctx.needs_instead = False
    head = ctx.parts[-1].heads[0] if ctx.parts else None
    if (
        isinstance(head, fx.Trigger)
        and head.happening.kind in ("draw", "gain", "lose", "discard")
        and any(clause.phrase.says("extra", "other") for run in body for clause in run.clauses)
    ):
        abilities.change_heads(
            ctx, *(fx.changed(each, ignores_itself=True) for each in ctx.parts[0].heads)
        )
    is_redirect = fx.contains(effect, fx.Redirect)
    is_fallback = any(
        x.name in ("did", "otherwise")
        for rule in ("predicate", "lead")
        for x in phrase.within(rule)
    )
    if says_instead and not (
        replaces or is_redirect or (is_fallback and phrase.says("cant", "not", "otherwise"))
    ):
        effect = _in_place_of_last(ctx, phrase, effect, earlier)
    place(ctx, phrase, effect)


def place(ctx: Context, phrase: Phrase, effect: fx.Effect) -> None:
    """Files what one sentence says: as standing rules, or as steps of the open ability."""
    is_fresh = bool(ctx.parts) and not ctx.parts[-1].steps
    rules = abilities.standing_rules(effect)
    can_stand = ctx.is_thing or rules == [fx.Ban(fx.Happening("cancel", cards=fx.This()))]
    if rules and can_stand and not is_fresh and not slots.loose_slots(tuple(rules)):
        if ctx.is_thing:
            abilities.start(ctx)
        ctx.abilities += tuple(rules)
        return
    watch = abilities.as_watch(effect) if ctx.is_thing else None
    if watch and not is_fresh and _outlasts(ctx, effect):
        abilities.start(ctx)
    if ctx.is_thing and not abilities.is_explicit(ctx):
        if watch:
            abilities.start(ctx)
            abilities.open_part(ctx, phrase, fx.changed(watch, effect=fx.NOTHING))
            effect = watch.effect
        else:
            _check_bare_offer(ctx, phrase, effect)
            if any(map(_tests_a_rule_once, fx.walk(effect))):
                fix = 'Write "as long as", or start with "When this comes into play,".'
                raise refuse(phrase, "it is not clear when this condition is looked at", fix)
            effect = fx.rewrite(
                effect, lambda node: fx.Duration("while in play") if node == UNSAID else node
            )
    if UNSAID in fx.walk(effect):
        raise refuse(phrase, "this lasts, but does not say for how long", _DURATION_FIX)
    if (
        len(ctx.parts) > 1
        and not is_fresh
        and all(isinstance(step, fx.Lasting) for step in fx.steps_of(effect))
    ):
        abilities.close_innermost(ctx)
    abilities.add_steps(ctx, phrase, effect)


def _tests_a_rule_once(node: fx.Node) -> bool:
    is_of_a_result = fx.contains(getattr(node, "condition", None), fx.ThatNumber, fx.Outcome)
    return isinstance(node, fx.If) and not is_of_a_result and UNSAID in fx.walk(node)


def _outlasts(ctx: Context, effect: fx.Effect) -> bool:
    """Whether a way to win or lose stands by itself, though it follows a trigger."""
    head = ctx.parts[0].heads[0] if ctx.parts else None
    if (
        not fx.contains(effect, fx.Win, fx.Lose)
        or slots.loose_slots(effect)
        or not isinstance(head, fx.Trigger)
    ):
        return False
    happens_once = head.happening.kind in ("play", "arrive") and head.happening.cards == fx.This()
    return happens_once or not fx.contains(effect, fx.If)


def _check_bare_offer(ctx: Context, phrase: Phrase, effect: fx.Effect) -> None:
    """A Thing's unlabelled "You may pay to ..." is surely meant for later, but how often?"""
    first = next(iter(fx.steps_of(effect)), None)
    if isinstance(first, fx.Pay) and not ctx.parts and _uses_itself_up(first):
        open_free_ability(ctx, phrase, first_words(ctx, phrase))
        return
    offer = first.effect if isinstance(first, fx.As) else first
    if not isinstance(offer, fx.May) or not isinstance(
        cost := next(iter(fx.steps_of(offer.effect)), None), fx.Pay
    ):
        return
    if not _uses_itself_up(cost) or offer is not first:
        fix = 'Start with "Action:", "Once per turn," or "When this comes into play,".'
        raise refuse(phrase, "say when this may be done", fix)
    open_free_ability(ctx, phrase, offer.words)


def _uses_itself_up(payment: fx.Pay) -> bool:
    return any(isinstance(n, fx.Move) and n.cards == fx.This() for n in fx.walk(payment.cost))


def _in_place_of_last(ctx: Context, phrase: Phrase, effect: fx.Effect, count: int) -> fx.Effect:
    """ "Gain 2 points. If ..., gain 5 instead": the earlier step becomes the other branch."""
    if not ctx.parts or not count or not isinstance(effect, fx.If):
        raise refuse(phrase, 'nothing comes before this for it to happen "instead" of')
    part = ctx.parts[-1]
    choices, old = slots.split_choices(fx.in_sequence(*part.steps[-count:]))
    if not slots.bound_slots(choices) & slots.read_slots(effect):
        choices, old = (), fx.in_sequence(*part.steps[-count:])
    kept: tuple[fx.Effect, ...] = ()
    attempts = [node for node in fx.walk(old) if isinstance(node, fx.Attempt)]
    if len(attempts) > 1:
        *before, last = fx.steps_of(old)
        if _verbs(last) != _verbs(effect.then):
            raise refuse(
                phrase,
                'it is not clear which step this happens "instead" of',
                'Use "If ... Otherwise, ...".',
            )
        kept, old = tuple(before), last
    if slots.bound_slots(old) & slots.read_slots(effect):
        raise refuse(
            phrase, "this asks about the very step that it replaces", 'Use "If ... Otherwise, ...".'
        )
    ctx.parts = (*ctx.parts[:-1], part._replace(steps=part.steps[:-count] + choices + kept))
    return fx.changed(effect, otherwise=old)


def _verbs(effect: fx.Effect) -> set[type]:
    return {type(node) for node in fx.walk(effect) if isinstance(node, fx.Effect)} - {
        fx.Steps,
        fx.Attempt,
    }

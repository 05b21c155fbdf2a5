"""Makes a program of a card's abilities, settling which of them are responses."""

from typing import Any

from magicnumbers import effects as fx
from magicnumbers.language.normal_form import needed
from magicnumbers.language.resolving.discourse import Discourse
from magicnumbers.language.resolving.program_checks import (
    ANSWERS,
    YOUR_HAND,
    check_program,
    has_a_step,
)
from magicnumbers.language.resolving.special_rules import as_a_rule, check_rules_allow
from magicnumbers.language.tokens import Refusal
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.lowering import labels_read

_EMPTY = (fx.OnPlay(fx.NOTHING), fx.OnPlay(fx.NOTHING, if_played=True))


def finished(discourse: Discourse, abilities: list[Any]) -> fx.Program:
    played = [a for a in abilities if isinstance(a, fx.OnPlay)]
    empty = [a for a in abilities if isinstance(a, fx.Response) and a.effect == fx.NOTHING]
    if played and empty and not discourse.is_thing:
        # "Play when ..." came after what the card does.
        abilities = [
            fx.changed(a, effect=played[0].effect) if a in empty else a
            for a in abilities
            if a not in played
        ]
    if discourse.ranked[1:]:
        abilities = [fx.rewrite(a, lambda n: _with_ranks_first(discourse, n)) for a in abilities]
    done = [part for ability in abilities for part in _settled(discourse, ability)]
    done = [ability for ability in done if ability not in _EMPTY]
    if not discourse.source.schema.has_rounds:
        done = [fx.rewrite(a, lambda node: _without_rounds(discourse, node)) for a in done]
    if discourse.source.is_rule:
        done = [as_a_rule(discourse, ability) for ability in done]
    program = fx.Program(tuple(done))
    check_rules_allow(discourse, program)
    check_program(discourse, program)
    return program


def _without_rounds(discourse: Discourse, node: fx.Node) -> fx.Node:
    """A round of the table has one turn of yours, so for an ability the two limits are the same."""
    limit = getattr(node, "limit", None)
    if limit is None or limit.per is not fx.Span.ROUND:
        return node
    if not isinstance(node, fx.Usable):
        raise Refusal("only Magic Numbers has rounds", discourse.whole, 'Say "per turn".')
    return fx.changed(node, limit=fx.changed(limit, per=fx.Span.TURN))


def _with_ranks_first(discourse: Discourse, node: fx.Node) -> fx.Node:
    """The richest player and the poorest are both found before either has paid."""
    steps = node.steps if isinstance(node, fx.Steps) else ()
    found = [s for s in steps if fx.unlabelled(s) in discourse.ranked and not needed(s)]
    if not found[1:]:
        return node
    at = steps.index(found[0])
    return fx.in_sequence(*steps[:at], *found, *(s for s in steps[at:] if s not in found))


def _settled(discourse: Discourse, ability: Any) -> list[fx.Ability]:
    match ability:
        case fx.While(condition, fx.Ban(fx.Happening(("play",), None | fx.You(), fx.This()))):
            return _settled(discourse, fx.PlayOnlyIf(fx.negated(condition)))
        case fx.PlayOnlyIf(condition):
            # The card itself is in hand when this is asked.
            others = fx.changed(YOUR_HAND, tests=(fx.Except((fx.OneOf(fx.THIS),)),))
            is_empty = (fx.Compare(fx.Count(cards), fx.NONE) for cards in (YOUR_HAND, others))
            return [fx.swapped(ability, *is_empty)]
        case fx.OnPlay() | fx.Usable() if (
            answered := labels_read(ability) & discourse.answered.keys()
        ):
            return _answering(discourse, ability, answered)
        case fx.Trigger(happening, effect) | fx.Replacement(happening, effect):
            would = isinstance(ability, fx.Replacement)
            first, *rest = fx.steps_of(effect) or (fx.NOTHING,)
            may = fx.unlabelled(first)
            is_optional = isinstance(may, fx.May) and may.who == fx.YOU
            is_a_card = not discourse.source.is_rule
            if (
                is_a_card
                and (would or has_a_step(effect, *ANSWERS))
                and (is_optional or not discourse.is_thing)
            ):
                if isinstance(may, fx.May) and is_optional:
                    effect = _taken_up(first, may, rest)
                ability = fx.Response(
                    happening,
                    effect,
                    not discourse.is_thing,
                    would,
                    optional=is_optional and discourse.is_thing,
                    limit=ability.limit,
                )
    return [fx.rewrite(ability, lambda node: _with_substitute(discourse, node))]


def _taken_up(first: fx.Effect, may: fx.May, rest: list[fx.Effect]) -> fx.Effect:
    """A response's "you may" is the choice to make it, so "if you do" always holds."""
    done = fx.Done(getattr(first, "label", 0))
    sure = [
        step.then
        if isinstance(step, fx.If) and step.condition == done and not step.otherwise
        else step
        for step in rest
    ]
    return fx.in_sequence(may.effect, *sure)


def _with_substitute(discourse: Discourse, node: fx.Node) -> fx.Node:
    """ "If this would be destroyed, return it to your hand" means instead."""
    would = isinstance(node, fx.Replacement) or (isinstance(node, fx.Response) and node.would)
    if (
        not would
        or not isinstance(node, fx.Replacement | fx.Response)
        or has_a_step(node.effect, "prevent", "cancel")
    ):
        return node
    pattern, first = node.happening, fx.unlabelled(next(iter(fx.steps_of(node.effect)), fx.NOTHING))
    card = fx.THIS if pattern.cards == fx.THIS else fx.CardRef(pattern.label)
    if isinstance(first, fx.Do) and first.cards == card and VERBS[first.verb].destination(first):
        return fx.changed(node, effect=fx.in_sequence(fx.Do("prevent"), node.effect))
    span = discourse.spans.get(node, discourse.whole)
    raise Refusal(
        "it is not clear whether this still happens",
        span,
        'Add "instead", or say "Whenever" with no "would".',
    )


def _answering(
    discourse: Discourse, ability: fx.OnPlay | fx.Usable, answered: set[int]
) -> list[fx.Ability]:
    """ "Cancel an Action" makes a response of its ability, or of its one option."""
    whole = discourse.whole
    label, effect, others = min(answered), ability.effect, list[fx.Ability]()
    (happening, would), first = discourse.answered[label], fx.unlabelled(effect)
    if isinstance(first, fx.Modes) and first.most == 1:
        (own, *more), rest = (
            [m for m in first.modes if (label in labels_read(m)) == is_it]
            for is_it in (True, False)
        )
        effect = own.effect
        others = (
            [
                fx.changed(
                    ability,
                    effect=fx.changed(first, modes=tuple(rest)) if rest[1:] else rest[0].effect,
                )
            ]
            if rest and not more
            else []
        )
    is_limited = isinstance(ability, fx.Usable) and (
        ability.limit or ability.condition or ability.users != fx.YOU
    )
    optional = getattr(ability, "optional", False)
    if isinstance(may := fx.unlabelled(effect), fx.May) and may.who == fx.YOU:
        effect, optional = may.effect, True
    is_free_for_ever = discourse.is_thing and isinstance(ability, fx.OnPlay) and not optional
    if (
        len(answered) > 1
        or is_limited
        or is_free_for_ever
        or any(fx.contains(s, fx.May) and label in labels_read(s) for s in fx.steps_of(effect)[1:2])
        or any(
            label in labels_read(n) for n in fx.walk(effect) if isinstance(n, fx.Modes | fx.Lasting)
        )
    ):
        raise Refusal(
            "it is not clear when this cancelling is done",
            whole,
            'Begin with "Play when" or "Action: When".',
        )
    kinds = getattr(ability, "kinds", ())
    return [
        fx.Response(
            happening, effect, not discourse.is_thing, would, kinds, optional and discourse.is_thing
        ),
        *others,
    ]

"""Opens and closes the abilities that a card's sentences divide into."""

from magicnumbers import effects as fx
from magicnumbers.language.binding.context import Context, Part, refuse
from magicnumbers.language.binding.rules import UNSAID
from magicnumbers.language.binding.slots import read_slots
from magicnumbers.language.binding.waiting import filled
from magicnumbers.language.parser import Phrase

_ON_PLAY = fx.OnPlay(fx.NOTHING)


def start(ctx: Context) -> None:
    """Closes what is open, for a new ability to begin."""
    while ctx.parts:
        close_innermost(ctx)
    ctx.forget()


def open_part(ctx: Context, phrase: Phrase, *heads: fx.Node) -> None:
    ctx.parts += (Part(heads, phrase),)


def is_explicit(ctx: Context) -> bool:
    """Whether a label or a trigger has opened an ability, for later sentences to continue."""
    return bool(ctx.parts) and ctx.parts[0].heads != (_ON_PLAY,)


def add_steps(ctx: Context, phrase: Phrase, effect: fx.Effect) -> None:
    if effect == fx.NOTHING:
        return
    if not ctx.parts:
        open_part(ctx, phrase, _ON_PLAY)
    part = ctx.parts[-1]
    steps = part.steps + fx.steps_of(effect)
    ctx.parts = (*ctx.parts[:-1], part._replace(steps=steps, cancels=ctx.cancels))
    ctx.last_sentence = len(fx.steps_of(effect))


def change_heads(ctx: Context, *heads: fx.Node) -> None:
    ctx.parts = (ctx.parts[0]._replace(heads=heads), *ctx.parts[1:])


def close_innermost(ctx: Context) -> None:
    *outer, part = ctx.parts
    ctx.parts = tuple(outer)
    effect = fx.in_sequence(*part.steps)
    if effect == fx.NOTHING:
        raise refuse(part.phrase, "this says when, but not what then happens")
    if outer and isinstance(part.heads[0], fx.Lasting):
        delayed = (filled(head, effect) for head in part.heads if isinstance(head, fx.Lasting))
        add_steps(ctx, part.phrase, fx.in_sequence(*delayed))
        return
    for head in part.heads:
        ctx.abilities += _finished(ctx, part, head, effect)


def _finished(ctx: Context, part: Part, head: fx.Node, effect: fx.Effect) -> tuple[fx.Ability, ...]:
    assert isinstance(head, fx.Ability)
    first, *rest = fx.steps_of(effect)
    if isinstance(head, fx.OnPlay | fx.Usable) and part.cancels:
        return _with_cancel(ctx, part, head, effect)
    if isinstance(head, fx.Replacement) and isinstance(first, fx.If) and not rest:
        # The event is replaced only if the condition holds.
        if min(read_slots(first.condition), default=0) < 0:
            raise refuse(part.phrase, "put this condition into the words before the comma")
        return tuple(
            fx.While(first.condition, rule) if isinstance(rule, fx.Rule) else _too_tangled(part)
            for rule in _finished(ctx, part, head, first.then)
        )
    answers = fx.contains(effect, fx.Cancel, fx.Redirect)
    if isinstance(head, fx.Replacement | fx.Trigger) and (
        answers or (isinstance(head, fx.Replacement) and isinstance(first, fx.May))
    ):
        if not isinstance(first, fx.May) and ctx.is_thing:
            raise refuse(
                part.phrase,
                "a Thing answers a card only when its controller chooses",
                'Start with "Action:", or write "you may".',
            )
        head = fx.Response(
            head.happening,
            effect,
            not ctx.is_thing,
            isinstance(head, fx.Replacement),
            not ctx.is_thing,
        )
    if isinstance(head, fx.Usable | fx.Response) and isinstance(first, fx.May):
        # Using it is the yes, so "if you do" then holds.
        effect = fx.in_sequence(fx.Attempt(fx.NOTHING, first.slot), first.effect, *rest)
        head = fx.changed(head, optional=True)
    if (
        isinstance(head, fx.Response)
        and head.would
        and not fx.contains(effect, fx.Prevent, fx.Cancel)
    ):
        effect = fx.in_sequence(effect, fx.Prevent())
    if (
        isinstance(head, fx.Response)
        and answers
        and head.happening.kind not in ("play", "target")
        and not head.would
    ):
        raise refuse(part.phrase, "by then it is too late to cancel it", 'Write "would be".')
    return (filled(head, effect),)


def _too_tangled(part: Part) -> fx.Ability:
    raise refuse(part.phrase, 'a "you may ... instead" cannot have a condition after it')


def _with_cancel(
    ctx: Context, part: Part, head: fx.OnPlay | fx.Usable, effect: fx.Effect
) -> tuple[fx.Ability, ...]:
    """Text that cancels is a response. Of several modes, only those that cancel are."""
    assert part.cancels is not None
    if ctx.is_thing and isinstance(head, fx.OnPlay):
        raise refuse(
            part.phrase, "a Thing can cancel only with an ability", 'Start with "Action:".'
        )
    response = fx.Response(
        part.cancels, fx.NOTHING, not ctx.is_thing, is_action=getattr(head, "is_action", True)
    )
    if isinstance(head, fx.Usable) and (head.once_per or head.users != fx.You()):
        raise refuse(part.phrase, "a response cannot be limited or shared")
    part = part._replace(cancels=None)
    modes = effect.effect if isinstance(effect, fx.Attempt) else effect
    if not isinstance(modes, fx.Modes) or modes.count > 1:
        return _finished(ctx, part, response, effect)
    cancelling = tuple(mode for mode in modes.modes if fx.contains(mode, fx.Cancel))
    others = tuple(mode for mode in modes.modes if mode not in cancelling)
    own_turn = (filled(head, fx.Modes(others)),) if others else ()
    return (*own_turn, filled(response, fx.Modes(cancelling)))


def standing_rules(effect: fx.Effect) -> list[fx.Rule] | None:
    """The effect as rules that stand, if that is all it is."""
    match effect:
        case fx.Lasting(rule, duration) if duration == UNSAID:
            return [rule]
        case fx.Attempt(inner):
            return standing_rules(inner)
        case fx.If(condition, then, None) if not read_slots(condition):
            rules = standing_rules(then)
            return rules and [fx.While(condition, rule) for rule in rules]
        case fx.Steps(steps) if steps:
            parts = [standing_rules(step) for step in steps]
            return [rule for part in parts if part for rule in part] if all(parts) else None
    return None


def as_watch(effect: fx.Effect) -> fx.Watch | None:
    """A Thing's "If ..., you win" is looked at all the time, and not just as it arrives."""
    match effect:
        case fx.Attempt(inner):
            return as_watch(inner)
        case fx.If(condition, then, None) if not read_slots(condition):
            ends = fx.contains(then, fx.Win, fx.Lose, fx.EndRound)
            leaves = any(
                isinstance(node, fx.Move) and fx.This() in _members(node.cards)
                for node in fx.walk(then)
            )
            return fx.Watch(condition, then) if ends or leaves else None
        case fx.Win(fx.AllPlayers(where=fx.Condition()) as who) | fx.Lose(
            fx.AllPlayers(where=fx.Condition()) as who
        ):
            return fx.Watch(fx.Compare(fx.CountPlayers(who), ">=", fx.Number(1)), effect)
    return None


def _members(cards: fx.CardRef) -> tuple[fx.CardRef, ...]:
    return cards.members if isinstance(cards, fx.CardGroup) else (cards,)

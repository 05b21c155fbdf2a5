"""What an effect opens with, which must be possible for it to be offered."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives.ending import LOSE
from magicnumbers.verbs.entry import VERBS


def opening(effect: fx.Effect) -> fx.Effect | None:
    """The first thing that an effect does, if that could be impossible."""
    match effect:
        case fx.Steps(steps):
            doing = [s for s in steps if getattr(fx.unlabelled(s), "verb", "") != "prevent"]
            chooses = len(doing) > 1 and getattr(fx.unlabelled(doing[0]), "verb", "") == "choose"
            second = opening(doing[1]) if chooses else None
            return (
                fx.in_sequence(doing[0], second) if second else opening(doing[0]) if doing else None
            )
        case fx.Step(inner) | fx.Repeat(_, inner):
            return opening(inner)
        case fx.Pay(cost):
            return cost
        case fx.Modes(modes=modes):
            firsts = (fx.changed(mode, effect=opening(mode.effect) or fx.NOTHING) for mode in modes)
            return fx.changed(effect, modes=tuple(firsts), least=1, most=1)
    return effect if isinstance(effect, fx.Do) else None


def cost_of(effect: fx.Effect) -> fx.Effect | None:
    """The cost that an effect opens with, if any."""
    if _provides_for_failing(effect):
        return None
    steps = [fx.unlabelled(step) for step in fx.steps_of(fx.unlabelled(effect))]
    match [step for step in steps if getattr(step, "verb", "") != "prevent"]:
        case [fx.Pay(cost, rest), *_]:
            return fx.in_sequence(cost, cost_of(rest) or fx.NOTHING)
        case [fx.Do("remove counters", cards=fx.This(), amount=fx.Number()) as first, _, *_]:
            return first  # What follows is what the counters were saved up for.
        case [fx.Do(verb, fx.You()) as first, *_] if VERBS[verb].is_payment:
            return first
    return None


def _provides_for_failing(effect: fx.Effect) -> bool:
    """ "Pay 1 gold. If you can't, destroy this" could never come to that if it were a cost."""
    first, *rest = fx.steps_of(effect) or (fx.NOTHING,)
    if not isinstance(first, fx.Step) or not isinstance(first.effect, fx.Do):
        return False
    done = fx.Done(first.label)
    return any(
        node.condition == fx.Not(done) or (node.condition == done and node.otherwise)
        for node in fx.walk(tuple(rest))
        if isinstance(node, fx.If)
    )


def needs_a_host(effect: fx.Effect) -> fx.Effect | None:
    """A card that attaches itself as it arrives cannot be played with nothing to go on."""
    first = fx.unlabelled(next(iter(fx.steps_of(effect)), fx.NOTHING))
    return (
        first
        if isinstance(first, fx.Do) and (first.verb, first.cards) == ("attach", fx.THIS)
        else None
    )


def is_price(effect: fx.Effect | None, *, own: bool = False) -> bool:
    """With `own`, destroying counts only if it is sure to be of your own cards."""
    steps = [fx.unlabelled(step) for step in fx.steps_of(effect or fx.NOTHING)]
    return any(
        isinstance(step, fx.Do)
        and VERBS[step.verb].is_price
        and not (own and step.verb == "destroy" and not fx.contains(step.cards, fx.You, fx.This))
        for step in steps
    )


def buys_safety(ability: fx.Ability) -> bool:
    """Whether a loss is put off at a price, which must then be paid."""
    if not isinstance(ability, fx.Replacement):
        return False
    price = opening(ability.effect)
    is_a_loss = all(
        VERBS[v].is_price or v in (LOSE, "steal", "deal") for v in ability.happening.verbs
    )
    is_chosen = fx.contains(price, fx.PickCards) or getattr(price, "verb", "") == "remove counters"
    return (
        is_a_loss
        and is_chosen
        and is_price(price, own=True)
        and getattr(price, "who", None) == fx.YOU
    )

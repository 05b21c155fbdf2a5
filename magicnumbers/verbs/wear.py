"""Makes standing rules of a Thing's "the first time" and "the next 3 damage".

They then go wherever its text does: to a thief, to a card that is granted it, and not while blank.
"""

from collections.abc import Sequence
from zlib import crc32

from magicnumbers import effects as fx
from magicnumbers.effects.lowered import Unworn

#: A rule that waited for these from the start would be spent on its own card's coming.
_OF_ITS_COMING = frozenset({"arrive", "play", "resolve"})


def as_it_wears(ability: fx.Ability, keyword: str = "") -> tuple[fx.Ability, ...]:
    """An ability of a card that stays in play, or of a keyword."""
    match ability:
        case fx.OnPlay(effect, if_played=False) | fx.Trigger(
            fx.Happening(("arrive",), None, fx.This()), effect
        ):
            steps = fx.steps_of(effect)
            rules = {step: _standing(step, keyword) for step in steps if _is_apart(step, steps)}
            rest = fx.in_sequence(*(step for step in steps if not rules.get(step)))
            kept = (fx.changed(ability, effect=rest),) * (rest != fx.NOTHING)
            return (*filter(None, rules.values()), *kept) if any(rules.values()) else (ability,)
    return (ability,)


def _is_apart(step: fx.Effect, steps: Sequence[fx.Effect]) -> bool:
    """Whether it leans on nothing else that is done on arrival, and waits for none of it."""
    others = [other for other in steps if not isinstance(other, fx.Lasting)]
    done = {node.verb for node in fx.walk(tuple(others)) if isinstance(node, fx.Do)}
    nodes = list(fx.walk(step))
    own = {node.label for node in nodes if not isinstance(node, fx.Ref) and hasattr(node, "label")}
    return all(
        done.isdisjoint(node.verbs) if isinstance(node, fx.Happening) else node.label in own
        for node in nodes
        if isinstance(node, fx.Happening | fx.Ref)
    )


def _standing(step: fx.Effect, keyword: str) -> fx.Rule | None:
    if not isinstance(step, fx.Lasting) or step.duration.until is not fx.Until.THIS_LEAVES:
        return None
    rule = step.rule
    pattern = getattr(rule, "happening", None)
    if pattern is None or _OF_ITS_COMING.intersection(pattern.verbs):
        return None
    size = rule.amount if isinstance(rule, fx.Shield) else fx.ONE if step.once else None
    is_fixed = isinstance(size, fx.Number) or getattr(size, "cards", None) == fx.THIS
    if size is None or not is_fixed or fx.contains(pattern, fx.PickCards, fx.PickPlayers):
        return None
    return fx.While(Unworn(f"wear {crc32(repr(rule).encode()):x}", size, keyword), rule)

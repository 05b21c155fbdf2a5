"""Makes standing rules of a Thing's "the first time" and "the next 3 damage".

They then go wherever its text does: to a thief, to a card that is granted it, and not while blank.
"""

from zlib import crc32

from magicnumbers import effects as fx
from magicnumbers.effects.lowered import Unworn

#: A rule that waited for these from the start would be spent on its own card's coming.
_OF_ITS_COMING = frozenset({"arrive", "play", "resolve"})


def as_it_wears(ability: fx.Ability) -> tuple[fx.Ability, ...]:
    """An ability of a card that stays in play, or of a keyword."""
    match ability:
        case fx.OnPlay(effect, if_played=False) | fx.Trigger(
            fx.Happening(("arrive",), None, fx.This()), effect
        ):
            rules = [_standing(step) for step in fx.steps_of(effect)]
            if rules and all(rules):
                return tuple(filter(None, rules))
    return (ability,)


def _standing(step: fx.Effect) -> fx.Rule | None:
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
    return fx.While(Unworn(f"wear {crc32(repr(rule).encode()):x}", size), rule)

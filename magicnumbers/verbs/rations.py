"""Holds a trigger, a replacement or a response to its "once per turn"."""

from typing import Any
from zlib import crc32

from magicnumbers import effects as fx
from magicnumbers.core.primitives import counting, flow
from magicnumbers.effects.lowered import Call, Later, Unspent, call


def rationed(ability: Any, lowered: Later) -> fx.Ability:
    """The ability with its lowered effect. An offer that is declined is no use of it."""
    if isinstance(ability, fx.Usable) or not getattr(ability, "limit", None):
        return fx.changed(ability, effect=lowered)  # type: ignore[no-any-return]
    unspent = Unspent(f"{crc32(repr(ability).encode()):x}", ability.limit)
    use = call(flow.use_up, unspent.key)
    if isinstance(fx.unlabelled(fx.steps_of(ability.effect)[0]), fx.May):
        offer = next(
            n for n in fx.walk(lowered.effect) if isinstance(n, Call) and n.primitive is flow.may
        )
        taken: Any = offer.arguments[-1]
        counted = fx.changed(taken, effect=fx.in_sequence(use, taken.effect))
        body = fx.swapped(lowered.effect, taken, counted)
    else:
        body = fx.in_sequence(use, lowered.effect)
    check = fx.in_sequence(call(counting.require, unspent), lowered.check or fx.NOTHING)
    # One effect can set a trigger off twice before either has run.
    held = fx.changed(ability, effect=Later(fx.If(unspent, body), check))
    return fx.While(unspent, held) if isinstance(held, fx.Trigger) else held

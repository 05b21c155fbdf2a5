"""Which slots a piece of an effect tree fills, and which it reads."""

from magicnumbers import effects as fx


def split_choices(effect: fx.Effect) -> tuple[tuple[fx.Effect, ...], fx.Effect]:
    """The choices that an effect opens with, and the rest of it."""
    first, *others = fx.steps_of(effect) or (fx.NOTHING,)
    if isinstance(first, fx.Attempt):
        choices, rest = split_choices(first.effect)
        return choices, fx.in_sequence(fx.Attempt(rest, first.slot), *others)
    if isinstance(first, fx.ChooseCards | fx.ChoosePlayer | fx.Note):
        choices, rest = split_choices(fx.in_sequence(*others))
        return (first, *choices), rest
    return (), effect


def bound_slots(tree: object) -> set[int]:
    nodes = (node for node in fx.walk(tree) if isinstance(node, fx.Effect))
    return {
        slot
        for node in nodes
        for name, slot in fx.parts(node).items()
        if name.endswith("slot") and slot
    }


def read_slots(tree: object) -> set[int]:
    readers = (fx.ThoseCards, fx.ThosePlayers, fx.ThatNumber, fx.Outcome, fx.TookPart)
    return {node.slot for node in fx.walk(tree) if isinstance(node, readers)}


def loose_slots(tree: object) -> set[int]:
    """The slots that a tree reads, and that neither it nor an event fills."""
    return {slot for slot in read_slots(tree) if slot > 0} - bound_slots(tree)

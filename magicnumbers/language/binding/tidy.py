"""The last pass over a card's abilities: drops the bookkeeping that nothing turned out to need."""

from collections import Counter

from magicnumbers import effects as fx
from magicnumbers.language.binding.slots import read_slots


def tidy(abilities: tuple[fx.Ability, ...]) -> fx.Program:
    """Readings that mean the same come out equal, with their slots numbered alike."""
    tree = fx.rewrite(abilities, _join_loops)
    read = read_slots(tree)
    tree = fx.rewrite(tree, lambda node: _without_unread(node, read))
    tree = fx.rewrite(tree, _join_moves)
    uses = Counter(node.slot for node in fx.walk(tree) if isinstance(node, fx.ThoseCards))
    tree = fx.rewrite(tree, lambda node: _inline_notes(node, uses))
    numbers: dict[int, int] = {}

    def renumber(node: fx.Node) -> fx.Node:
        slots = {
            name: slot
            for name, slot in fx.parts(node).items()
            if name.endswith("slot") and slot and slot > 0
        }
        return (
            fx.changed(
                node,
                **{
                    name: numbers.setdefault(slot, len(numbers) + 1) for name, slot in slots.items()
                },
            )
            if slots
            else node
        )

    return fx.Program(fx.rewrite(tree, renumber))


def _join_loops(node: fx.Node) -> fx.Node:
    """ "They" continues an "each player": every player finishes before the next begins."""
    if not isinstance(node, fx.Steps):
        return node
    steps: list[fx.Effect] = []
    for step in node.steps:
        last = steps[-1] if steps else None
        loop = (
            last.effect if isinstance(last, fx.Attempt) and isinstance(last.effect, fx.As) else last
        )
        if (
            isinstance(step, fx.As)
            and isinstance(loop, fx.As)
            and loop.each
            and loop.slot
            and step.players == fx.ThosePlayers(loop.slot)
        ):
            steps[-1] = fx.changed(loop, effect=fx.in_sequence(loop.effect, step.effect))
        else:
            steps.append(step)
    return fx.in_sequence(*steps)


def _without_unread(node: fx.Node, read: set[int]) -> fx.Node:
    if not isinstance(node, fx.Effect):
        return node
    unread = {
        name: None
        for name, slot in fx.parts(node).items()
        if name.endswith("slot") and slot not in read
    }
    node = fx.changed(node, **unread) if unread else node
    if isinstance(node, fx.Attempt) and node.slot is None:
        return node.effect
    return fx.in_sequence(*node.steps) if isinstance(node, fx.Steps) else node


def _join_moves(node: fx.Node) -> fx.Node:
    """In "take a card and put it on top", the card makes one move and not two."""
    if not isinstance(node, fx.Steps):
        return node
    steps: list[fx.Effect] = []
    for step in node.steps:
        last = steps[-1] if steps else None
        if (
            isinstance(last, fx.Move)
            and isinstance(step, fx.Move)
            and step.cards == last.cards
            and step.manner == "put"
            and last == fx.Move(last.cards, fx.Zone(last.to.kind, fx.Actor()))
            and (last.to.kind == "hand" or step.to.owner)
        ):
            steps.pop()
        steps.append(step)
    return fx.in_sequence(*steps)


def _inline_notes(node: fx.Node, uses: Counter[int]) -> fx.Node:
    """Cards noted only for the very next step can be named in it."""
    if not isinstance(node, fx.Steps):
        return node
    steps: list[fx.Effect] = []
    for step in node.steps:
        note = steps[-1] if steps else None
        if (
            isinstance(note, fx.Note)
            and isinstance(step, fx.Move | fx.Show | fx.Copy | fx.Arrange | fx.Play)
            and isinstance(step.cards, fx.ThoseCards)
            and (step.cards.slot, uses[step.cards.slot], note.holder_slot) == (note.slot, 1, None)
        ):
            steps[-1] = fx.changed(step, cards=note.cards)
        else:
            steps.append(step)
    return fx.in_sequence(*steps)

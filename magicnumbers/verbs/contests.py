"""Has two numbers that are compared in several ways be read, or rolled, just once."""

from collections.abc import Iterator, Sequence

from magicnumbers import effects as fx

Pair = tuple[fx.Amount, fx.Amount]
_UNSETTLED = (fx.Itself, fx.Them, fx.Earlier, fx.PickCards, fx.PickPlayers, fx.PickNumber, fx.Dice)


def _uses(tree: object) -> Iterator[tuple[Pair, object]]:
    """Each pair of numbers, and what is asked of it."""
    for node in fx.walk(tree):
        match node:
            case fx.Compare(one, fx.Comparison(relation, other)) if other:
                yield (one, other), relation
            case fx.Arithmetic(one, fx.Operator.DIFFERENCE, other):
                yield (one, other), node.operator


def contest_opened_by(steps: Sequence[fx.Effect]) -> Pair | None:
    """What the first step asks, if it or a later one asks something else of the same numbers."""
    first = steps[0]
    while isinstance(first, fx.If):
        for pair, _ in _uses(first.condition):
            ways = {way for each, way in _uses(tuple(steps)) if each == pair}
            is_fixed = any(isinstance(side, fx.Number | fx.AmountRef) for side in pair)
            if len(ways) > 1 and not is_fixed and not fx.contains(pair, *_UNSETTLED):
                return pair
        first = next(iter(fx.steps_of(first.then)), fx.NOTHING)
    return None


def as_noted(effect: fx.Effect, pair: Pair, noted: Pair) -> fx.Effect:
    def read(node: fx.Node) -> fx.Node:
        match node:
            case fx.Compare(one, fx.Comparison(relation, other)) if (one, other) == pair:
                return fx.Compare(noted[0], fx.Comparison(relation, noted[1]))
            case fx.Arithmetic(one, fx.Operator.DIFFERENCE, other) if (one, other) == pair:
                return fx.Arithmetic(noted[0], node.operator, noted[1])
        return node

    return fx.rewrite(effect, read)

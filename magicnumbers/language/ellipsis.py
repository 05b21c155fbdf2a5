"""Puts back the noun that "one of yours" and "if you have none" leave out."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.effects.schema import HAND
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import SomeCards
from magicnumbers.language.pieces import Piece


def with_nouns_restored(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """It is the noun last said, if that was a plain one for cards."""
    said: list[fx.Node] = []

    def restored(node: fx.Node) -> fx.Node:
        if isinstance(node, d.Has) and _lacks_a_noun(node.held):
            assert isinstance(node.held, SomeCards)
            return fx.changed(node, held=_with_noun(node.held, said))
        if isinstance(node, SomeCards) and _lacks_a_noun(node) and node.owner:
            return _with_noun(node, said)
        if isinstance(node, d.Sum | fx.Stock | fx.CountersOn) or getattr(node, "has_noun", False):
            said.append(node)
        return node

    return [fx.rewrite(pieces, restored) for pieces in sentences]


def _lacks_a_noun(cards: object) -> bool:
    return isinstance(cards, SomeCards) and not (cards.has_noun or cards.tests or cards.of)


def _with_noun(cards: SomeCards, said: Sequence[fx.Node]) -> SomeCards:
    noun = said[-1] if said else None
    if noun is None and cards.place:
        return cards
    if not isinstance(noun, SomeCards) or not all(isinstance(t, fx.IsA | fx.Either) for t in noun.tests):
        raise cards.refusal("it is not clear whether these are cards, or which", "Add the noun.")
    in_hand = noun.place and noun.place.zone == HAND
    place = cards.place or (fx.Place(HAND) if in_hand else None)
    return fx.changed(cards, tests=noun.tests, names=noun.names, has_noun=True, place=place)

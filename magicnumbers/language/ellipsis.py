"""Puts back the noun that "one of yours" and "if you have none" leave out."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.effects.schema import HAND
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import SomeCards
from magicnumbers.language.pieces import Piece


def with_nouns_restored(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """It is the noun last said, if that was a plain one for cards."""
    counted = [node for node in fx.walk(tuple(sentences)) if _says_what_is_counted(node)]
    said = sorted((node for node in counted if isinstance(node, d.Draft)), key=lambda n: n.span[1])

    def restored(node: fx.Node) -> fx.Node:
        cards = node.held if isinstance(node, d.Has) else node
        if not isinstance(cards, SomeCards) or cards.has_noun or cards.tests or cards.of:
            return node
        before = [noun for noun in said if noun.span[1] <= cards.span[0]]
        if isinstance(node, d.Has):
            return fx.changed(node, held=_with_noun(cards, before))
        return _with_noun(cards, before) if cards.owner else node

    return [fx.rewrite(pieces, restored) for pieces in sentences]


def _says_what_is_counted(node: fx.Node) -> bool:
    is_of_a_stock = isinstance(node, d.Beats | d.Ranked | d.SomePlayers) and fx.contains(
        node, fx.Stock
    )
    return is_of_a_stock or isinstance(node, d.Sum) or getattr(node, "has_noun", False)


def _with_noun(cards: SomeCards, said: Sequence[fx.Node]) -> SomeCards:
    noun = said[-1] if said else None
    if noun is None and cards.place:
        return cards
    if not isinstance(noun, SomeCards | d.It) or not all(
        isinstance(t, fx.IsA | fx.Either) for t in noun.tests
    ):
        raise cards.refusal("it is not clear whether these are cards, or which", "Add the noun.")
    in_hand = getattr(getattr(noun, "place", None), "zone", "") == HAND
    place = cards.place or (fx.Place(HAND) if in_hand else None)
    return fx.changed(
        cards, tests=noun.tests, names=getattr(noun, "names", ()), has_noun=True, place=place
    )

"""Spells out a comparison that a text leans on: "the lower", "they are equal", "the difference"."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.pieces import Link, Piece

_ORDERS = (fx.Relation.ABOVE, fx.Relation.BELOW, fx.Relation.AT_LEAST, fx.Relation.AT_MOST)


def with_contests_spelt_out(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    if not fx.contains(tuple(sentences), d.Outmatched, d.ComparedAgain, d.Margin):
        return list(sentences)
    sentences = [part for each in _with_both_in_full(sentences) for part in _with_ties_apart(each)]
    done: list[tuple[Piece, ...]] = []
    latest: fx.Compare | None = None
    for sentence in map(_for_either_side, sentences):
        pieces = []
        for piece in sentence:
            latest = next(filter(None, map(_as_a_contest, fx.walk(piece))), latest)
            pieces.append(_leaning_on(latest, piece) if latest else piece)
        done.append(tuple(pieces))
    return done


def _with_ties_apart(sentence: tuple[Piece, ...]) -> list[tuple[Piece, ...]]:
    """ "..., and on a tie ..." is a case beside the two others, and no part of either."""
    for at, piece in enumerate(sentence):
        if fx.contains(sentence[:at], d.Outmatched) and fx.contains(piece.leads, d.ComparedAgain):
            return [sentence[:at], (fx.changed(piece, link=Link.NONE), *sentence[at + 1 :])]
    return [sentence]


def _with_both_in_full(sentences: Sequence[tuple[Piece, ...]]) -> Sequence[tuple[Piece, ...]]:
    """ "The Ship with the lower speed is destroyed, and on a tie both are"."""
    for piece in (piece for sentence in sentences for piece in sentence):
        card = _outmatched_in(piece)
        if card and isinstance(piece.core, p.Passive):
            both = fx.swapped(
                piece.core, card, d.Joined(_sides(card), is_either=False).at(card.span)
            )
            return fx.swapped(tuple(sentences), p.BothAre(), both)
    return sentences


def _outmatched_in(piece: Piece) -> d.Outmatched | None:
    return next((n for n in fx.walk(piece.core) if isinstance(n, d.Outmatched)), None)


def _sides(card: d.Outmatched) -> tuple[fx.Cards, ...]:
    return tuple(d.Combatant(attacks, card.tests).at(card.span) for attacks in (True, False))


def _as_a_contest(node: fx.Node) -> fx.Compare | None:
    """A comparison of two numbers that can each be named again, and be the same."""
    if not isinstance(node, fx.Compare) or node.comparison.relation not in _ORDERS:
        return None
    is_vague = fx.contains(node, d.SomeCards, d.SomePlayers, d.AmountGap, fx.Itself, fx.Dice)
    return None if is_vague else node


def _leaning_on(contest: fx.Compare, piece: Piece) -> Piece:
    one, other = contest.amount, contest.comparison.amount
    assert other is not None

    def spelt_out(node: fx.Node) -> fx.Node:
        if isinstance(node, d.ComparedAgain):
            return fx.Compare(one, fx.Comparison(node.relation, other))
        return fx.Arithmetic(one, fx.Operator.DIFFERENCE, other) if node == d.Margin() else node

    return fx.rewrite(piece, spelt_out)


def _for_either_side(sentence: tuple[Piece, ...]) -> tuple[Piece, ...]:
    """From "the Ship with the lower speed" on, a sentence is said once of each side."""
    for at, first in enumerate(sentence):
        card = _outmatched_in(first)
        if card is None:
            continue
        rest, span = (fx.changed(first, leads=(), link=Link.NONE), *sentence[at + 1 :]), card.span
        sides = _sides(card)
        one, other = (fx.Stat(side, card.stat) for side in sides)
        orders = _ORDERS[:2] if card.most else _ORDERS[1::-1]
        cases = tuple(
            Piece(
                p.Group(fx.swapped(rest, card, side)),
                leads=(p.If(fx.Compare(one, fx.Comparison(order, other))).at(span),),
                link=link,
                is_whole=True,
            ).at(first.span)
            for side, order, link in zip(sides, orders, (Link.NONE, Link.SEMICOLON), strict=True)
        )
        whole = fx.changed(first, core=p.Group(cases), subject=None, tails=(), is_whole=True)
        return *sentence[:at], fx.changed(whole, modal=p.Modal.NONE)
    return sentence

"""Settles whose turns "each turn" and the like are, and what they make of a draw or a play."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.games.magic_numbers import FINISH_ROUND
from magicnumbers.games.turns import AFTER_DRAW, START_TURN, TURN_DRAW
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Many
from magicnumbers.language.pieces import Link, Modal, Piece, Whether, deed_in

_SAY_PLAYS = 'Say "an extra card", or "only one card each turn".'


def is_allowance(do: fx.Do | None, *, is_timed: bool) -> bool:
    """Whether a verb speaks of how many cards a turn allows, and not of doing something now."""
    cards = do and do.cards
    if do and isinstance(cards, d.Joined) and not cards.is_either:
        return all(
            is_allowance(fx.changed(do, cards=member), is_timed=is_timed)
            for member in cards.members
        )
    if do is None or not isinstance(cards, d.SomeCards) or cards.place or cards.of or do.player:
        return False
    is_extra = cards.quantity.extra or cards.other
    return (do.verb == "play" and (is_extra or is_timed)) or (do.verb == "draw" and is_timed)


def with_the_draw_optional(piece: Piece, is_a_rule: bool) -> Piece:
    """A turn's draw is no choice, so more cards that a player "may" draw are offered after it."""
    do, frames = deed_in(piece), (*piece.leads, *piece.tails)
    if not (do and do.verb == "draw" and is_allowance(do, is_timed=True)):
        return piece
    time = next((frame for frame in frames if _is_at_the_draw(frame)), None)
    if not time or piece.modal is not Modal.MAY or fx.contains(frames, p.Use):
        return piece
    quantity: d.Quantity = getattr(do.cards, "quantity", d.BARE)
    size, usual = getattr(quantity.amount, "value", 0), p.InsteadOfNumber(1)
    if usual in piece.tails and size > 1:
        piece = fx.changed(piece, tails=tuple(tail for tail in piece.tails if tail != usual))
        piece = fx.swapped(piece, quantity, fx.changed(quantity, amount=fx.Number(size - 1)))
    elif not quantity.extra and (is_a_rule or quantity.many is not Many.A):
        return piece
    whose = fx.YOU if piece.subject in (None, fx.YOU) else d.They(is_possessive=True)
    if isinstance(time, p.During):
        if whose != fx.YOU or time.duration.whose not in (fx.YOU, d.DOER):
            return piece
        moment = d.Moment(AFTER_DRAW, whose, turns=1)
    else:
        moment = d.Moment(AFTER_DRAW, getattr(getattr(time, "what", time), "whose", None) or whose)
    return fx.swapped(piece, time, p.When(moment.at(time.span)).at(time.span))


def _is_at_the_draw(frame: p.Frame) -> bool:
    match frame:
        case p.When(d.Moment(verb, _, 0, False)):
            return verb == TURN_DRAW
        case p.During(fx.Duration(fx.Until.DURING_TURNS, _, 1)):
            return True
    return isinstance(frame, p.OnTurns) and frame.each


def with_turns_settled(piece: Piece, before: Sequence[Piece], whether: Whether) -> Piece:
    def settled(frame: p.Frame) -> p.Frame:
        is_a_draw = is_allowance(do, is_timed=True) and do and do.verb == "draw"
        match frame:
            case p.When(d.Moment(verb, whose, 0, False)) if is_a_draw and (
                verb == TURN_DRAW
                or (verb == START_TURN and fx.contains(piece.tails, p.InsteadOfNumber))
            ):
                return p.OnTurns(whose, each=True).at(frame.span)
            case p.When(d.Moment(verb)) if (
                verb == FINISH_ROUND
                and isinstance(piece.core, p.Statement)
                and "scores" in getattr(piece.core.rule, "mark", "")
            ):
                return p.Now()  # That is when all Things are scored.
            case p.When(d.Fits(d.It(), tests) as state) if before and all(
                isinstance(test, fx.IsA) for test in tests
            ):
                return p.If(state).at(frame.span)  # What a card is does not come about later.
            case p.When(fx.Condition() as state) if (
                is_rule and not fx.contains(state, d.Occurs) and frame in piece.tails
            ):
                return p.While(state).at(frame.span)
            case p.When(d.Moment(verb) as moment) if verb == TURN_DRAW:
                return fx.changed(frame, what=fx.changed(moment, verb=AFTER_DRAW))
            case p.OnTurns(whose, each) if not (is_rule or is_allowance(do, is_timed=True)):
                if do and do.verb == "play" and isinstance(do.cards, d.Joined):
                    raise piece.refusal("it is not clear whether this is an extra play", _SAY_PLAYS)
                if piece.modal is Modal.MAY or any(isinstance(f, p.Use) for f in frames):
                    says_how_often = any(
                        isinstance(f, p.Use) and (f.limit or f.is_unlimited) for f in frames
                    )
                    if whose not in (None, fx.YOU) and not isinstance(whose, d.They):
                        raise frame.refusal("an ability is used on its user's own turn")
                    return p.Use(
                        limit=fx.Limit(1, fx.Span.TURN) if each and not says_how_often else None
                    ).at(frame.span)
                if piece.modal is Modal.MUST and do and do.verb == "play":
                    raise piece.refusal("a player cannot be made to play a card on their turn")
                # An extra income comes on top of the usual one, on its player's own turn.
                is_extra = any(getattr(node, "extra", False) for node in fx.walk(piece.core))
                if whose is None and (is_extra or whether(frame.span, "whose turns are meant")):
                    whose = (
                        d.They(is_possessive=True)
                        if piece.subject not in (None, fx.YOU)
                        else fx.YOU
                    )
                return p.When(d.Moment(START_TURN, whose).at(frame.span)).at(frame.span)
        return frame

    do, frames = deed_in(piece), (*piece.leads, *piece.tails)
    is_rule = piece.is_whole or isinstance(piece.core, p.Statement | p.Limited)
    is_rule |= piece.modal is Modal.CANT or bool(
        before and before[-1].modal is Modal.CANT and piece.link is Link.OR
    )
    if (
        piece.modal is Modal.NONE
        and not piece.subject
        and any(o.modal is Modal.MAY for o in before)
        and piece.link in (Link.PURPOSE, Link.AND)
    ):
        settled_as = fx.changed(piece, modal=Modal.MAY)
        return fx.changed(with_turns_settled(settled_as, (), whether), modal=Modal.NONE)
    piece = fx.changed(
        piece, leads=tuple(map(settled, piece.leads)), tails=tuple(map(settled, piece.tails))
    )
    return _with_subject_in_the_event(_on_their_controllers_turn(piece))


def _on_their_controllers_turn(piece: Piece) -> Piece:
    """ "Ships rust at the end of their controller's turn" is about each player's, in turn."""
    cards = next((node for node in fx.walk(piece.core) if isinstance(node, d.SomeCards)), None)
    for tail in piece.tails:
        moment = getattr(tail, "what", None)
        whose = moment.whose if isinstance(moment, d.Moment) and not moment.turns else None
        is_theirs = isinstance(whose, d.Controller) and isinstance(whose.cards, d.It)
        is_general = cards and (cards.quantity.many is not Many.A or piece.is_whole)
        if whose and is_theirs and cards and is_general and not (cards.whose or piece.subject):
            they = d.They(is_named=True, many=False).at(tail.span)
            theirs = fx.changed(cards, quantity=d.Quantity(Many.ALL), plural=True, owner=they)
            each = d.SomePlayers(d.Quantity(Many.EACH)).at(tail.span)
            return fx.swapped(fx.swapped(piece, cards, theirs), whose, each)
    return piece


def _with_subject_in_the_event(piece: Piece) -> Piece:
    """ "Players gain whenever they draw" is "whenever a player draws, they gain"."""
    if not isinstance(subject := piece.subject, d.SomePlayers):
        return piece
    for frame in (*piece.leads, *piece.tails):
        what = frame.what if isinstance(frame, p.When) else getattr(frame, "condition", None)
        role = "whose" if isinstance(what, d.Moment) else "who"
        is_each = subject.plural or subject.where or subject.quantity.many in (Many.EACH, Many.ANY)
        is_event = isinstance(frame, p.When) or (isinstance(what, d.Occurs) and what.would)
        if (
            is_event
            and is_each
            and isinstance(getattr(what, role, None), d.They)
            and not getattr(what, "turns", 0)
        ):
            anyone = (
                fx.changed(subject, quantity=d.Quantity(Many.ANY)) if subject.where else subject
            )
            piece = fx.swapped(piece, what, fx.changed(what, **{role: anyone}))  # type: ignore[arg-type]
            return fx.changed(piece, subject=d.They().at(subject.span))
    return piece

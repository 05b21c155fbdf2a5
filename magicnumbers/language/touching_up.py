"""Folds into a clause the words that only qualify it, such as "rounded up" or "except you"."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core.primitives.attacking import ATTACK
from magicnumbers.core.primitives.wounding import DEAL
from magicnumbers.effects.schema import DRAW_PILE, HAND
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Form, Many
from magicnumbers.language.ellipsis import with_its_subject
from magicnumbers.language.pieces import Link, Modal, Piece, Whether, deed_in
from magicnumbers.language.recasting import (
    put_first,
    sparing,
    with_options_settled,
    with_prices_settled,
    with_saving_settled,
    with_the_time_first,
    with_x_counted,
    without,
)
from magicnumbers.language.turn_times import with_the_draw_optional, with_turns_settled
from magicnumbers.verbs import VERBS

_SHARING = (Link.AND, Link.OR, Link.THEN)


def touched_up(pieces: Sequence[Piece], whether: Whether, is_a_rule: bool) -> list[Piece]:
    done: list[Piece] = []
    for piece in with_prices_settled(with_saving_settled(with_options_settled(pieces))):
        has_subject = any(other.subject for other in (*done, piece)) or piece.is_whole
        if not has_subject and Form.PLAIN not in piece.form:
            raise piece.refusal(
                "this does not say who does it", 'Begin with "You" or "Each player".'
            )
        _check_nothing_is_shared(piece, done)
        piece = _in_place_of_their_own(piece)
        done = _with_the_same_object(piece, done)
        piece = with_its_subject(piece, done)
        piece = _drawn_up_to(_as_a_draw(_with_modal_settled(piece)), done)
        piece = _as_if_held(piece)
        if any(isinstance(lead, p.IfYouLike) for lead in piece.leads):
            leads = tuple(lead for lead in piece.leads if not isinstance(lead, p.IfYouLike))
            piece = fx.changed(piece, leads=leads, tails=(p.IfYouLike(), *piece.tails))
        if (
            piece.subject
            and piece.leads
            and isinstance(lead := piece.leads[-1], p.During)
            and lead.duration.whose == d.DOER
        ):
            # "Next turn, nobody may ..." is about each player's own.
            piece = fx.changed(piece, leads=piece.leads[:-1], tails=(*piece.tails, lead))
        done, piece = with_x_counted(done, piece)
        for tail in piece.tails:
            piece = (
                _folded(fx.changed(piece, tails=without(piece.tails, tail)), tail, done) or piece
            )
        piece = with_the_draw_optional(piece, is_a_rule)
        # A rule's income comes on each player's own turn.
        is_income = is_a_rule and getattr(deed_in(piece), "verb", "") == "gain"
        piece = with_turns_settled(piece, done, (lambda *_: True) if is_income else whether)
        if any(isinstance(frame, p.First) for frame in (*piece.leads, *piece.tails)):
            done = put_first(piece, done)
        else:
            done = [*_before(piece, done), piece]
    return [
        fx.changed(piece, tails=_needed(piece.tails, at < len(done)))
        for at, piece in enumerate(with_the_time_first(done), 1)
    ]


def _in_place_of_their_own(piece: Piece) -> Piece:
    """In "opponents lose 1 point instead of drawing", it is they who would draw."""
    subject = piece.subject
    if not isinstance(subject, d.SomePlayers | d.They):
        return piece
    if piece.modal is not Modal.MAY and any(getattr(tail, "kinds", ()) for tail in piece.tails):
        raise piece.refusal("it is not clear whose play this takes the place of", 'Say "may".')
    for frame in (*piece.leads, *piece.tails):
        if isinstance(frame, p.When) and frame.replaces and isinstance(frame.what, d.Occurs):
            they = d.They().at(subject.span)
            return fx.swapped(piece, frame.what, fx.changed(frame.what, who=they))
    return piece


def _check_nothing_is_shared(piece: Piece, before: Sequence[Piece]) -> None:
    """In "draw and reveal five cards", the draw is not of one."""
    core = piece.core.effect if isinstance(piece.core, d.Deed) else piece.core
    opening = core.pieces[0] if isinstance(core, p.Group) else piece
    first, second = deed_in(before[-1]) if before else None, deed_in(opening)
    if first and second and piece.link in _SHARING and isinstance(second.cards, d.SomeCards):
        start, end = before[-1].words
        is_bare = first.verb in ("draw", "discard") and end - start <= len(first.verb) + 1
        is_one_each = second.verb in ("draw", "discard") and second.cards.quantity.many is Many.A
        if is_bare and not is_one_each and not piece.subject:
            raise piece.refusal(
                f"it is not clear how many cards to {first.verb}", "Say it after each verb."
            )


def _with_the_same_object(piece: Piece, before: list[Piece]) -> list[Piece]:
    """In "tap or untap a Ship", it is not this card that is tapped."""
    first, second = deed_in(before[-1]) if before else None, deed_in(piece)
    if not first or not second or piece.link is not Link.OR or piece.subject:
        return before
    if first == fx.Do(ATTACK, d.DOER) and (second.cards or second.player):
        both = fx.changed(first, cards=second.cards, player=second.player)
        return [*before[:-1], fx.swapped(before[-1], first, both)]
    is_bare = first.cards == fx.THIS and before[-1].words[1] - before[-1].words[0] <= len(
        first.words or ""
    )
    if not is_bare or first.words != second.words or not second.cards:
        return before
    return [*before[:-1], fx.swapped(before[-1], fx.THIS, second.cards)]


def _needed(tails: tuple[p.Frame, ...], has_more: bool) -> tuple[p.Frame, ...]:
    """ "Now" matters only as a contrast with what comes after."""
    return tuple(tail for tail in tails if has_more or not isinstance(tail, p.Now))


def _with_modal_settled(piece: Piece) -> Piece:
    subject = piece.subject
    if isinstance(subject, d.SomePlayers) and subject.quantity.many is Many.NO:
        if piece.modal is Modal.CANT:
            raise piece.refusal("this is denied twice")
        everyone = fx.changed(subject, quantity=d.Quantity(Many.ALL), plural=True)
        return fx.changed(piece, subject=everyone, modal=Modal.CANT)
    if isinstance(piece.core, p.Passive):
        none = [
            n
            for n in fx.walk(piece.core)
            if isinstance(n, d.SomeCards | d.Sum | d.SomePlayers) and n.quantity.many is Many.NO
        ]
        if none and piece.modal is Modal.MAY:
            piece = fx.swapped(
                piece,
                none[0],
                fx.changed(
                    none[0],
                    quantity=d.Quantity(Many.ALL) if isinstance(none[0], d.SomePlayers) else d.BARE,
                ),
            )
            return fx.changed(piece, modal=Modal.CANT)
    if piece.modal is Modal.ONLY:
        return _only(piece)
    return piece


def _as_a_draw(piece: Piece) -> Piece:
    """To take an extra card from the draw pile is to draw one, for allowances too."""
    do = deed_in(piece)
    cards = do and do.cards
    if (
        do
        and do.verb == "take"
        and isinstance(cards, d.SomeCards)
        and cards.quantity.extra
        and cards.place == fx.Place(DRAW_PILE)
        and not cards.tests
    ):
        return fx.swapped(
            piece, do, fx.changed(do, verb="draw", cards=fx.changed(cards, place=None))
        )
    return piece


def _as_if_held(piece: Piece) -> Piece:
    """ "You may play Ships from the discard pile" gives no number, so it is a standing leave."""
    do, cards = deed_in(piece), _chosen_in(piece)
    if not (do and cards and do.verb == "play" and piece.modal is Modal.MAY and not do.player):
        return piece
    is_open = cards.plural and cards.quantity == d.BARE
    if not is_open or not cards.place or cards.place.zone == HAND:
        return piece
    return fx.changed(piece, core=p.Statement(fx.PlaysFrom(d.DOER, cards)).at(piece.span))


def _drawn_up_to(piece: Piece, before: Sequence[Piece]) -> Piece:
    """After "with fewer than three cards", to "draw up to three" is to fill the hand."""
    do = deed_in(piece)
    quantity = getattr(do and do.cards, "quantity", d.BARE)
    if not do or do.verb != "draw" or quantity.relation is not fx.Relation.AT_MOST:
        return piece
    if fx.contains(quantity.amount, fx.Setting):
        return fx.swapped(piece, do, fx.Do("draw up", do.who, amount=quantity.amount))
    held = [n.held for n in fx.walk((*before, piece)) if isinstance(n, d.Has)]
    sizes = {
        cards.quantity.amount
        for cards in held
        if isinstance(cards, d.SomeCards) and not cards.tests
    }
    is_free = any(other.modal is Modal.MAY for other in (*before, piece))
    is_a_hand = getattr(quantity.amount, "value", 0) >= d.A_FULL_HAND or any(
        getattr(deed_in(other), "verb", "") == "discard down" for other in before
    )
    is_a_hand |= any(getattr(n, "zone", "") == HAND for n in fx.walk(quantity.amount))
    if sizes - {quantity.amount} or (is_a_hand and not sizes and not is_free):
        advice = 'Say "draw until you have" that many, or "you may draw".'
        raise piece.refusal("this number could be the cards drawn or the size of the hand", advice)
    return (
        fx.swapped(piece, do, fx.Do("draw up", do.who, amount=quantity.amount)) if sizes else piece
    )


def _only(piece: Piece) -> Piece:
    """ "Only ... if" is "can't ... unless", and "only two" is "can't ... more than two"."""
    for tail in piece.tails:
        condition = tail.what if isinstance(tail, p.When) else getattr(tail, "condition", None)
        if isinstance(tail, p.If | p.When | p.While) and isinstance(condition, fx.Condition):
            tails = (*without(piece.tails, tail), p.Unless(condition).at(tail.span))
            return fx.changed(piece, modal=Modal.CANT, tails=tails)
    what = piece.core.what if isinstance(piece.core, p.Passive) else None
    by = what.through if what else None
    # In "this can only be destroyed by Ships", and not in "Ships can only attack players".
    if (
        isinstance(piece.core, p.Passive)
        and isinstance(by, d.SomeCards)
        and by.span[0] > piece.span[0]
    ):
        others = d.SomeCards(tests=(d.Unlike(by).at(by.span),), has_noun=True).at(by.span)
        return fx.changed(
            piece,
            modal=Modal.CANT,
            core=fx.changed(piece.core, what=fx.changed(piece.core.what, through=others)),
        )
    for node in fx.walk(piece.core):
        if (
            isinstance(node, d.Quantity)
            and node.many is Many.NUMBER
            and node.relation in (None, fx.Relation.AT_MOST)
        ):
            more = fx.swapped(piece.core, node, fx.changed(node, relation=fx.Relation.ABOVE))
            return fx.changed(piece, modal=Modal.CANT, core=more)
    raise piece.refusal('it is not clear what "only" rules out', 'Say what "can\'t" be done.')


def _card_dealt_to(piece: Piece) -> fx.Cards | None:
    do = piece.core.what.deeds[0] if isinstance(piece.core, p.Passive) else None
    return do.cards if do and do.verb == DEAL else None


def _so_many(count: int) -> d.Quantity:
    return d.Quantity(Many.NUMBER, fx.Number(count))


def _chosen_in(piece: Piece) -> d.SomeCards | None:
    cards = getattr(deed_in(piece), "cards", None)
    return cards if isinstance(cards, d.SomeCards) else None


def _folded(piece: Piece, tail: p.Frame, before: Sequence[Piece]) -> Piece | None:
    subject = piece.subject
    match tail:
        case p.Rounded(False) if any(
            isinstance(other, p.Per) and fx.contains(other, fx.Arithmetic) for other in piece.tails
        ):
            return piece  # "For every two" counts only whole pairs anyway.
        case p.Rounded(up):
            if not fx.contains(piece, d.Share):
                raise tail.refusal("there is nothing here to round")
            return fx.rewrite(
                piece, lambda n: fx.changed(n, rounds_up=up) if isinstance(n, d.Share) else n
            )
        case p.Where(amount):
            if not fx.contains(piece, d.Unknown):
                raise tail.refusal("there is no X here")
            return fx.swapped(piece, d.Unknown(), amount)
        case p.Excepting(players) if isinstance(subject, d.SomePlayers) and not subject.but:
            return fx.changed(piece, subject=fx.changed(subject, but=players))
        case p.OfWhich(count, owner) if cards := _chosen_in(piece):
            rest = getattr(cards.quantity.amount, "value", 0) - count
            if rest > 0 and not (cards.owner or cards.quantity.relation):
                own = fx.changed(cards, quantity=_so_many(count), owner=owner)
                both = d.Joined((own, fx.changed(cards, quantity=_so_many(rest), other=True)))
                return fx.changed(piece, core=fx.swapped(piece.core, cards, both.at(cards.span)))
        case p.ExceptingCards(spared):
            return sparing(piece, spared)
        case p.Including(players) if isinstance(subject, d.SomePlayers):
            return fx.changed(piece, subject=fx.changed(subject, including=players))
        case p.IfYouLike() if piece.modal is Modal.MAY or any(o.modal is Modal.MAY for o in before):
            return piece
        case p.IfYouLike() if (
            piece.modal is Modal.NONE
            and not piece.is_whole
            and piece.link not in (Link.AND, Link.OR, Link.PURPOSE)
        ):
            return fx.changed(piece, modal=Modal.MAY, form=Form.PLAIN | Form.SINGULAR)
        case p.OnlySoMany() if counts := [
            n
            for n in fx.walk(piece.core)
            if isinstance(n, d.Quantity) and n.amount and not n.relation
        ]:
            return fx.swapped(piece, counts[0], fx.changed(counts[0], relation=fx.Relation.EXACTLY))
        case p.Chooser(is_you) if piece.link in (Link.OR, Link.COMMA_OR):
            subjects = {
                other.subject for other in (*before, piece) if other.subject not in (None, fx.YOU)
            }
            # The subject of all the options chooses between them, and otherwise you do.
            return piece if is_you == (not subjects or piece.subject is not None) else None
        case p.Chooser(is_you) if getattr(deed_in(piece), "verb", "") == "create":
            is_a_choice = fx.contains(piece.core, fx.Either, d.Joined)
            return piece if is_a_choice and is_you == (subject in (None, fx.YOU)) else None
        case p.During() if tail in piece.leads:
            return piece
        case p.Idle(True) if any(isinstance(f, p.Instead) for f in (*piece.leads, *piece.tails)):
            raise piece.refusal("it is not clear what happens if this cannot be done")
        case p.Idle():
            return piece
        case p.Apiece() if any(other.subject not in (None, fx.YOU) for other in (*before, piece)):
            return piece
        case p.Apiece() if piece.is_whole and getattr(_card_dealt_to(piece), "plural", False):
            return piece
        case p.Excepting() | p.Including() | p.Apiece():
            raise tail.refusal("it is not clear which players this is about")
    return None


def _before(piece: Piece, before: list[Piece]) -> list[Piece]:
    """To take a card and then put it somewhere is only to choose it."""
    taken, moved = deed_in(before[-1]) if before else None, deed_in(piece)
    if not (
        taken
        and moved
        and taken.verb in ("take", "retrieve", "pick up")
        and isinstance(moved.cards, d.It)
    ):
        return before
    verb = VERBS[moved.verb]
    is_moved_on = verb.destination(moved) and not piece.subject and not piece.leads
    if not is_moved_on or piece.link not in (Link.AND, Link.THEN, Link.COMMA) or before[-1].tails:
        return before
    if taken.verb != "take" and not (
        getattr(taken.cards, "place", None)
        or (taken.verb == "pick up" and getattr(taken.cards, "tests", None))
    ):
        return before
    chosen = fx.changed(before[-1].core, effect=fx.changed(taken, verb="choose"))
    return [*before[:-1], fx.changed(before[-1], core=chosen)]

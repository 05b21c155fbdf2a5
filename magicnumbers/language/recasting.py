"""Recasts a run of clauses as the plainer run that it stands for."""

from collections.abc import Sequence
from itertools import pairwise

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives.attacking import ATTACK
from magicnumbers.core.primitives.ending import WIN
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Form
from magicnumbers.language.pieces import Link, Modal, Piece, deed_in
from magicnumbers.verbs import VERBS

_IN_ORDER = (Link.AND, Link.THEN, Link.COMMA, Link.COMMA_AND)


def with_x_counted(before: list[Piece], piece: Piece) -> tuple[list[Piece], Piece]:
    """An X that several clauses share is counted before any of them can change it."""
    where = next((tail for tail in piece.tails if isinstance(tail, p.Where)), None)
    at = next((at for at, other in enumerate(before) if fx.contains(other, d.Unknown)), None)
    if where is None or at is None:
        return before, piece
    first, *rest = before[at:]
    is_plain = all(q.subject in (None, fx.YOU) and q.modal is Modal.NONE for q in (*before, piece))
    if not is_plain or first.link not in (Link.NONE, *_IN_ORDER):
        raise where.refusal("it is not clear when X is counted", 'Begin with "Count".')
    count = d.Deed(fx.Do("count", d.DOER, amount=where.amount)).at(where.span)
    counting = fx.changed(first, core=count, tails=(), is_whole=False, form=Form.PLAIN)
    then = fx.changed(first, leads=(), link=Link.THEN)
    return [*before[:at], counting, then, *rest], fx.changed(
        piece, tails=without(piece.tails, where)
    )


def with_prices_settled(pieces: Sequence[Piece]) -> list[Piece]:
    """In "you may discard a card; draw two", the draw is not had for nothing."""
    done = list(pieces)
    for at, (offer, piece) in enumerate(pairwise(pieces)):
        price = deed_in(offer) if offer.modal is Modal.MAY else None
        if not (price and VERBS[price.verb].is_price) or piece.leads:
            continue
        is_an_outcome = isinstance(piece.core, p.Passive | p.Boost) and piece.modal is Modal.NONE
        is_an_ability = fx.contains(pieces[0].leads, p.Use) and offer.subject in (None, fx.YOU)
        if piece.link in (Link.AND, Link.COMMA_AND) and is_an_outcome and is_an_ability:
            done[at] = fx.changed(offer, modal=Modal.NONE)  # An ability is a choice anyway.
        elif piece.link is not Link.SEMICOLON or fx.contains(tuple(pieces), p.Menu):
            continue
        elif piece.subject or piece.is_whole:
            advice = 'Begin this with "If you do,", or give it a sentence of its own.'
            raise piece.refusal("it is not clear whether this must be paid for", advice)
        done[at + 1] = fx.changed(piece, link=Link.PURPOSE)
    return done


def with_the_time_first(pieces: list[Piece]) -> list[Piece]:
    """In "pay 1 gold at the end of your turn, or destroy this", that is when the choice comes."""
    first, *rest = pieces
    times = [f for piece in pieces for f in (*piece.leads, *piece.tails) if isinstance(f, p.When)]
    has_options = (
        rest and rest[0].link in (Link.OR, Link.COMMA_OR) and first.modal is not Modal.CANT
    )
    if not has_options or len(times) != 1 or times[0] not in first.tails:
        return pieces
    tails = without(first.tails, times[0])
    return [fx.changed(first, leads=(*first.leads, times[0]), tails=tails), *rest]


def with_options_settled(pieces: Sequence[Piece]) -> list[Piece]:
    is_a_menu = any(isinstance(lead, p.Menu) for piece in pieces for lead in piece.leads)
    link = Link.SEMICOLON if is_a_menu else Link.COMMA_OR
    pieces = [fx.changed(q, link=link) if q.link is Link.SEMICOLON_OR else q for q in pieces]
    has_options = any(piece.link in (Link.OR, Link.COMMA_OR) for piece in pieces)
    modal = Modal.MUST if has_options else Modal.MAY
    return [fx.changed(q, modal=modal) if q.modal is Modal.WHETHER else q for q in pieces]


def with_saving_settled(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """ "Pay 1 to stop X being destroyed" is "when X would be destroyed, pay 1 to prevent that"."""
    *others, last = pieces
    if not isinstance(saving := last.core, p.Saving):
        return pieces
    if last.tails or pieces[0].leads or (others and last.link is not Link.PURPOSE):
        raise last.refusal("it is not clear when this is done", 'Say "If ... would be ...".')
    prevention = d.Deed(fx.Do("prevent", d.DOER), last.form).at(last.span)
    first, *rest = *others, fx.changed(last, core=prevention)
    when = p.When(fx.changed(saving.what, would=True).at(last.span)).at(last.span)
    return [fx.changed(first, leads=(when,)), *rest]


def without(frames: tuple[p.Frame, ...], frame: p.Frame) -> tuple[p.Frame, ...]:
    return tuple(other for other in frames if other is not frame)


def put_first(piece: Piece, before: list[Piece]) -> list[Piece]:
    frames = {
        side: tuple(f for f in getattr(piece, side) if not isinstance(f, p.First))
        for side in ("leads", "tails")
    }
    piece = fx.changed(piece, **frames)
    if not before:
        return [piece]
    if (
        piece.link is not Link.BUT
        or piece.leads
        or any(o.subject not in (None, fx.YOU) or o.modal is Modal.MAY for o in before)
    ):
        raise piece.refusal(
            "it is not clear what this comes before", "Say the steps in their order."
        )
    head = fx.changed(before[0], leads=(), link=Link.THEN)
    return [fx.changed(piece, leads=before[0].leads, link=before[0].link), head, *before[1:]]


def with_bans_as_replacements(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """ "This can't be stolen. Instead, ..." says what happens if it would be."""
    done: list[tuple[Piece, ...]] = []
    for sentence in sentences:
        if done and len(done[-1]) == 1 and _is_in_place_of(done[-1][0], sentence[0]):
            sentence = (*done.pop(), *sentence)
        match sentence:
            case (Piece(p.Passive(occurs)) as ban, first, *rest) if _is_in_place_of(ban, first):
                when = p.When(fx.changed(occurs, would=True).at(ban.span)).at(ban.span)
                sentence = (fx.changed(first, leads=(when, *first.leads), link=Link.NONE), *rest)
        done.append(sentence)
    return done


def _is_in_place_of(ban: Piece, piece: Piece) -> bool:
    is_a_ban = isinstance(ban.core, p.Passive) and ban.modal is Modal.CANT
    is_sure = piece.modal in (Modal.NONE, Modal.MUST) and piece.leads == (p.Instead(),)
    return is_a_ban and is_sure and not (ban.leads or ban.tails)


def sparing(piece: Piece, spared: fx.Cards) -> Piece | None:
    """A clause with some cards left out of those that it chooses; None if it chooses none."""
    said = getattr(deed_in(piece), "cards", None)
    chosen = [c for c in getattr(said, "members", (said,)) if isinstance(c, d.SomeCards)]
    test = d.Unlike(spared).at(getattr(spared, "span", piece.span))
    for cards in chosen:
        piece = fx.swapped(piece, cards, fx.changed(cards, tests=(*cards.tests, test)))
    return piece if chosen else None


def with_exceptions_joined(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """ "Exception: the Crown." belongs to the one choice of cards in the sentence before it."""
    done: list[tuple[Piece, ...]] = []
    for sentence in sentences:
        match sentence:
            case (Piece(p.ExceptingCards(spared), leads=(), tails=()),) if done:
                changed = [sparing(piece, spared) for piece in done[-1]]
                if sum(map(bool, changed)) == 1:
                    pairs = zip(changed, done.pop(), strict=True)
                    sentence = tuple(new or old for new, old in pairs)
        done.append(sentence)
    return done


def with_provisos_as_bans(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """ "..., but not on the turn it comes into play" is a ban of its own, which a card can lift."""
    done: list[tuple[Piece, ...]] = []
    for *earlier, last in sentences:
        tail = next((tail for tail in last.tails if isinstance(tail, p.NotWhile)), None)
        attacks = [n for n in fx.walk(last.core) if isinstance(n, fx.Do) and n.verb == ATTACK]
        by = attacks[0].by if len(attacks) == 1 else None
        if not (tail and isinstance(by, d.SomeCards) and isinstance(tail.time, d.SomeCards)):
            done.append((*earlier, last))
            continue
        such = d.SomeCards(
            tests=by.tests + tail.time.tests, has_noun=True, plural=True, names=by.names
        )
        ban = p.Passive(d.Occurs(None, (fx.Do(ATTACK, d.DOER),), such.at(by.span)).at(tail.span))
        done.append((*earlier, fx.changed(last, tails=without(last.tails, tail))))
        done.append((Piece(ban, modal=Modal.CANT, is_whole=True).at(tail.span),))
    return done


def with_the_old_replaced(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """ "Only one Port can be in play. A new one replaces the old" is one trigger."""
    done: list[tuple[Piece, ...]] = []
    for sentence in sentences:
        if done and isinstance(sentence[0].core, p.ReplacesTheOld):
            sentence = (*done.pop(), *sentence)
        match sentence:
            case (
                Piece(p.OnlyOne(d.SomeCards() as noun, owner)) as first,
                Piece(p.ReplacesTheOld()),
            ):
                one = fx.changed(noun, quantity=d.Quantity(d.Many.A), plural=False)
                others = fx.changed(
                    noun, quantity=d.Quantity(d.Many.ALL), plural=True, other=True, owner=owner
                )
                clears = d.Deed(fx.Do("destroy", d.DOER, others)).at(first.span)
                ways = [d.Occurs(None, (fx.Do("arrive", d.DOER, fx.changed(one, owner=owner)),))]
                ways += [d.Occurs(owner, (fx.Do("gain control", d.DOER, one),))] * bool(owner)
                whens = (p.When(way.at(first.span)).at(first.span) for way in ways)
                done += [(Piece(clears, leads=(when,)).at(first.span),) for when in whens]
                continue
        done.append(sentence)
    return done


def with_the_end_decided(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """ "When ..., the game ends. The richest player wins" says when they win."""
    done: list[tuple[Piece, ...]] = []
    for first, *rest in sentences:
        if isinstance(first.core, p.GameEnds) and rest and _has_a_winner(rest[0]):
            done.append((first,))
            first = fx.changed(rest.pop(0), link=Link.NONE)
        match done[-1:]:
            case [(Piece(p.GameEnds()) as end,)] if not first.leads and _has_a_winner(first):
                done.pop()
                first = fx.changed(first, leads=(*end.leads, *end.tails))
        done.append((first, *rest))
    return done


def _has_a_winner(piece: Piece) -> bool:
    return getattr(p.deed_in(piece), "verb", "") == WIN


def without_what_attachments_do(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """After "Sails are played onto a Ship", it goes without saying that they sink with it."""
    onto = [node for node in fx.walk(tuple(sentences)) if isinstance(node, fx.PlayedOnto)]

    def is_said(piece: Piece) -> bool:
        lost = piece.core
        return (
            isinstance(lost, p.LostWithItsHost)
            and not (piece.leads or piece.tails)
            and any(
                _types_of(lost.host or rule.others) == _types_of(rule.others)
                and _types_of(lost.attached or rule.cards) == _types_of(rule.cards)
                for rule in onto
            )
        )

    kept = (tuple(piece for piece in pieces if not is_said(piece)) for pieces in sentences)
    return [pieces for pieces in kept if pieces]


def _types_of(cards: fx.Cards) -> set[fx.IsA]:
    return {test for test in getattr(cards, "tests", ()) if isinstance(test, fx.IsA)}


def with_blows_apart(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """In "Ships may attack, dealing damage equal to their guns", the blow is a rule of its own."""
    done = []
    for *leave, last in sentences:
        verbs = [{getattr(n, "verb", "") for n in fx.walk(it)} for it in (tuple(leave), last.leads)]
        if ATTACK in verbs[0] and CLASH in verbs[1]:
            done += [tuple(leave), (fx.changed(last, link=Link.NONE),)]
        else:
            done.append((*leave, last))
    return done

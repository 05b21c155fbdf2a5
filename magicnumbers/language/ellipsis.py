"""Puts back what is left out: the noun of "one of yours", the subject of "and can't block"."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives.wounding import DEAL
from magicnumbers.effects.schema import HAND, TABLE, THING
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import SomeCards
from magicnumbers.language.pieces import Link, Modal, Piece
from magicnumbers.verbs import VERBS

_JOINS = (Link.AND, Link.BUT, Link.COMMA_AND, Link.COMMA, Link.OR, Link.COMMA_OR)
_JUST_ONE = d.Quantity(d.Many.NUMBER, fx.ONE)


def with_nouns_restored(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """It is the noun last said, if that was a plain one for cards."""
    nodes = list(fx.walk(tuple(sentences)))
    if not any(isinstance(n, d.SameMeasure) or not getattr(n, "has_noun", True) for n in nodes):
        return list(sentences)
    places = [id(node.cards) for node in nodes if isinstance(node, d.Like)]  # "This is in play".
    counted = [node for node in nodes if _says_what_is_counted(node) and id(node) not in places]
    said = sorted((node for node in counted if isinstance(node, d.Draft)), key=lambda n: n.span[1])

    discarded = [
        n.cards
        for n in nodes
        if isinstance(n, fx.Do) and n.verb == "discard" and isinstance(n.cards, SomeCards)
        if fx.IsA(THING) in n.cards.tests or n.cards.names
        if not n.cards.place
    ]
    ranks = [n.measure for n in nodes if isinstance(n, fx.Rank)]
    measures = set(ranks) - {d.SameMeasure()}

    def restored(node: fx.Node) -> fx.Node:
        if isinstance(node, d.SameMeasure) and len(measures) == 1:
            return next(iter(measures))
        cards = node.held if isinstance(node, d.Has) else node
        if not isinstance(cards, SomeCards) or cards.has_noun or cards.of:
            return node
        if cards.tests and not (cards.owner and fx.contains(cards.tests, fx.InState)):
            return node
        before = [noun for noun in said if noun.span[1] <= cards.span[0]]
        # In "all Ships that are not Tugs or yours", the whole phrase gives the noun.
        before += [
            fx.changed(noun, tests=tuple(t for t in noun.tests if isinstance(t, fx.IsA)))
            for noun in said
            if isinstance(noun, SomeCards) and noun.span[0] < cards.span[0] < noun.span[1]
        ]
        if isinstance(node, d.Has):
            in_doubt = () if node.zone else discarded
            return fx.changed(node, held=_with_noun(_as_a_pronoun(cards, before), before, in_doubt))
        return _with_noun(cards, before) if cards.owner else node

    return [fx.rewrite(pieces, restored) for pieces in sentences]


def _says_what_is_counted(node: fx.Node) -> bool:
    is_of_a_stock = isinstance(node, d.Beats | d.Ranked | d.SomePlayers) and fx.contains(
        node, fx.Stock
    )
    return is_of_a_stock or isinstance(node, d.Sum) or getattr(node, "has_noun", False)


def _as_a_pronoun(cards: SomeCards, said: Sequence[fx.Node]) -> SomeCards:
    """The "one" of "if you have one" is a number only after another number."""
    earlier = getattr(said[-1] if said else None, "quantity", d.BARE)
    is_one = cards.quantity == _JUST_ONE
    is_a_pronoun = is_one and earlier.amount in (None, fx.ONE) and not earlier.relation
    return fx.changed(cards, quantity=d.Quantity(d.Many.A)) if is_a_pronoun else cards


def _with_noun(
    cards: SomeCards, said: Sequence[fx.Node], discarded: Sequence[fx.Node] = ()
) -> SomeCards:
    if cards.place and cards.place.zone == TABLE:
        # In "draw a card for each one you control", it is not the card that is drawn.
        said = [noun for noun in said if getattr(noun, "tests", True)] or said
    noun = said[-1] if said else None
    if noun is None and cards.place:
        return cards
    is_a_pronoun = isinstance(noun, d.It) and not noun.has_noun
    if (
        is_a_pronoun
        or not isinstance(noun, SomeCards | d.It)
        or not all(isinstance(t, fx.IsA | fx.Either) for t in noun.tests)
    ):
        raise cards.refusal("it is not clear whether these are cards, or which", "Add the noun.")
    if cards.quantity == d.BARE and cards.plural and isinstance(noun, SomeCards):
        # "Swap a Ship for an opponent's".
        if noun.plural and noun.quantity.amount:
            raise cards.refusal("this does not say how many", "Give a number.")
        if not noun.plural and noun.quantity.many is not d.Many.EACH:
            cards = fx.changed(cards, plural=False)
    in_hand = getattr(getattr(noun, "place", None), "zone", "") == HAND
    if noun in discarded and not (cards.place or cards.owner):
        raise cards.refusal("these could be in hand or in play", 'Add "in hand" or "in play".')
    place = cards.place or (fx.Place(HAND) if in_hand else None)
    return fx.changed(
        cards,
        tests=noun.tests + cards.tests,
        names=getattr(noun, "names", ()),
        has_noun=True,
        place=place,
    )


def with_bounds_shared(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """ "At least one Ship and one Port" says it of both. So does "one Ship and one Port"."""
    return [fx.rewrite(pieces, _with_its_bound_shared) for pieces in sentences]


def _with_its_bound_shared(node: fx.Node) -> fx.Node:
    match node:
        case fx.AllOf(parts) if all(isinstance(part, d.Has) for part in parts):
            held = [getattr(part, "held", None) for part in parts]
        case d.Has(d.Joined(members, is_either=False)) | d.Exists(
            d.Joined(members, is_either=False)
        ):
            held = [*members]
        case d.Has(d.Sum(also=d.Sum() as second) as first):
            held = [first, second]
        case _:
            return node
    bound = getattr(held[0], "quantity", d.BARE).relation
    are_a_set = all(
        isinstance(one, SomeCards) and one.names and one.quantity.many is not d.Many.NO
        for one in held
    )
    if bound is not fx.Relation.AT_LEAST and (bound or not are_a_set):
        return node
    for one in held:
        if isinstance(one, SomeCards | d.Sum) and one.quantity == _JUST_ONE:
            least = fx.changed(_JUST_ONE, relation=fx.Relation.AT_LEAST)
            node = fx.swapped(node, one, fx.changed(one, quantity=least))
    return node


def with_its_subject(piece: Piece, before: Sequence[Piece]) -> Piece:
    """In "your Ships get +1 speed and can't be blocked", it is they that can't."""
    is_joined = piece.link in _JOINS and not piece.leads
    last = before[-1] if before and is_joined else None
    cards = _card_that_does(last) if last else None
    if (
        isinstance(piece.core, p.StatLine)
        and before
        and not isinstance(before[-1].core, p.StatLine)
    ):
        raise piece.refusal("a card's own stats and keywords stand in a sentence by themselves")
    if not fx.contains(_opening(piece), d.Implied):
        does = [node for node in fx.walk(piece.core) if isinstance(node, fx.Do)]
        is_a_cards_deed = not before and all(VERBS[do.verb].by_cards for do in does)
        is_unsaid = piece.modal is Modal.CANT and not (piece.subject or piece.is_whole)
        if is_unsaid and (cards or is_a_cards_deed):
            raise piece.refusal("this does not say who cannot")
        if last and _is_said_of_cards(last) and _is_someone_taking_damage(piece):
            raise piece.refusal("it is not clear who takes this damage", "Say so.")
        return piece
    follows_a_player = last or (before and piece.link is Link.THEN and not piece.leads)
    if follows_a_player and not cards and any(earlier.subject for earlier in before):
        raise piece.refusal("this is said of a card, and not of a player")
    if isinstance(cards, SomeCards) and cards.quantity.many in (d.Many.A, d.Many.NUMBER):
        cards = d.It(many=cards.plural).at(piece.span)
    elif isinstance(cards, SomeCards) and last and _may_change_who_fits(last, cards):
        cards = d.It(many=True).at(piece.span)
    return fx.swapped(piece, d.Implied(), cards or fx.THIS)


def _is_said_of_cards(piece: Piece) -> bool:
    """ "Ships come into play rusty" has been recast as a trigger, which spans all its words."""
    is_recast = any(lead.span[1] >= piece.words[1] for lead in piece.leads)
    return (piece.is_whole or is_recast) and not piece.subject


def _is_someone_taking_damage(piece: Piece) -> bool:
    do = p.deed_in(piece)
    if not do or do.verb != "gain" or piece.subject:
        return False
    return getattr(do.amount, "stock", "") == fx.DAMAGE


def _may_change_who_fits(piece: Piece, cards: SomeCards) -> bool:
    """In "your sleeping Ships wake and get +1 speed", none is sleeping any more."""
    is_a_step = isinstance(piece.core, p.Passive) and piece.modal is Modal.NONE
    return is_a_step and fx.contains(cards.tests, fx.InState, fx.Such)


def _opening(piece: Piece) -> fx.Effect:
    """The later clauses of a group lean on their neighbours within it."""
    core = piece.core.effect if isinstance(piece.core, d.Deed) else piece.core
    return _opening(core.pieces[0]) if isinstance(core, p.Group) else core


def _card_that_does(piece: Piece) -> fx.Cards | None:
    match piece.core:
        case p.Boost(cards) | p.Gains(cards):
            return cards
        case p.Statement(fx.Marked(cards) | fx.CountsAs(cards) | fx.Adjust(fx.Stat(cards))):
            return cards
        case d.Deed(fx.Do(by=fx.Cards() as cards)) if not piece.subject:
            return cards
        case p.Passive(d.Occurs(_, (do, *_), through)) | p.DamageChanged(
            d.Occurs(_, (do, *_), through)
        ):
            said = [c for c in (do.cards or getattr(do.gauge, "cards", None), through) if c]
            return min(said, key=lambda cards: _start_of(cards, piece), default=None)
    return None


def _start_of(cards: fx.Cards, piece: Piece) -> int:
    """ "This" has no place of its own, so it comes first unless another phrase does."""
    return cards.span[0] if isinstance(cards, d.Draft) else piece.words[0] + 1


def in_an_attack(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    """A special rule that has the attacker or the defender hit or destroyed is about attacks."""
    verbs = {node.verb for node in fx.walk(pieces) if isinstance(node, fx.Do)}
    is_governed = fx.contains(pieces, p.When, p.Use, p.While, p.During, p.DamageChanged) or any(
        piece.modal is not Modal.NONE for piece in pieces
    )
    is_governed |= fx.InState(fx.ATTACKING) in fx.walk(pieces)
    is_a_blow = fx.contains(pieces, d.Combatant) and not verbs.isdisjoint((DEAL, "destroy"))
    if is_governed or not (is_a_blow or fx.contains(pieces, d.WasBlocked)):
        return pieces
    first, *rest = pieces
    when = p.When(d.Occurs(None, (fx.Do(CLASH),))).at(first.span)
    return (fx.changed(first, leads=(when, *first.leads)), *rest)


def with_nouns_of_states(
    sentences: Sequence[tuple[Piece, ...]], states: Sequence[fx.CanBe]
) -> Sequence[tuple[Piece, ...]]:
    """In a rule with no noun, the "yours" of "untap all of yours" are whatever can be tapped."""
    nodes = list(fx.walk(tuple(sentences)))
    if any(isinstance(node, SomeCards) and node.has_noun for node in nodes):
        return sentences
    for do in (node for node in nodes if isinstance(node, fx.Do)):
        kinds = [rule.type for rule in states if rule.state == do.words]
        if isinstance(cards := do.cards, SomeCards) and cards.owner and len(kinds) == 1:
            named = {"tests": (kinds[0],), "names": (d.Named(kinds[0], THING),), "has_noun": True}
            sentences = fx.swapped(tuple(sentences), cards, fx.changed(cards, **named))
    return sentences


def with_measures_restored(sentences: Sequence[tuple[Piece, ...]]) -> list[tuple[Piece, ...]]:
    """It is the one number that its sentence has asked about."""
    done = []
    for pieces in sentences:
        asked = [node.amount for node in fx.walk(pieces) if isinstance(node, fx.Compare)]
        if len(asked) == 1 and isinstance(asked[0], fx.Gauge):
            is_definite = not fx.contains(asked[0], SomeCards, d.SomePlayers, d.AmountGap)
            pieces = fx.swapped(pieces, d.SameGauge(), asked[0]) if is_definite else pieces
        done.append(pieces)
    return done

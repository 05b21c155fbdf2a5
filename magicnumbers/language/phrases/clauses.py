"""Phrases for clauses, the words that govern them, and the links between them."""

from collections.abc import Callable

from magicnumbers import effects as fx
from magicnumbers.core.reading import BLANK, TYPELESS
from magicnumbers.effects.schema import ACTION, THING
from magicnumbers.games import magic_numbers
from magicnumbers.games.turns import TURN_DRAW
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, Form
from magicnumbers.language.phrases.cards import NO_CARDS
from magicnumbers.language.phrases.conditions import filled
from magicnumbers.language.phrases.entry import constants, phrase, phrases, with_a_card_as_subject
from magicnumbers.language.pieces import Link, Modal, Piece
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.piles import NAMEABLE

_SCORING = {factor: mark for mark, factor in magic_numbers.SCORING.items()}
_PRESENT = Form.PLAIN | Form.SINGULAR
_FIRM = (Link.COLON, Link.SEMICOLON, Link.SEMICOLON_OR)


def deed_of(verb: str, roles: tuple[str, ...], *parts: object) -> Deed:
    """The meaning of any line of a verb's entry."""
    given = {
        "amount" if role == "sum" else role: part for role, part in zip(roles, parts, strict=True)
    }
    if isinstance(stock := given.get("stock"), d.Sum):
        given["stock"] = stock.stock or "token"
    return Deed(fx.Do(verb, d.DOER, **given))  # type: ignore[arg-type]


def _whole(core: fx.Effect, modal: Modal = Modal.NONE) -> Piece:
    return Piece(core, modal=modal, is_whole=True)


def _marked(mark: str) -> Callable[..., object]:
    return lambda cards: _whole(p.Statement(fx.Marked(cards, mark)))


constants(
    **{f"link_{link.name.lower()}": link for link in Link if link is not Link.NONE},
    **{modal.name.lower(): modal for modal in (Modal.MUST, Modal.MAY, Modal.CANT, Modal.ONLY)},
    **{"_".join(("name", *sort.lower().split()[1:])): sort for sort in NAMEABLE},
    otherwise=p.Otherwise(),
    then=p.Then(),
    instead=p.Instead(),
    instead_of_discarding=p.InsteadOfDiscarding(),
    first=p.First(),
    now=p.Now(),
    to_play=p.ToPlay(),
    if_you_like=p.IfYouLike(),
    only_so_many=p.OnlySoMany(),
    you_choose=p.Chooser(is_you=True),
    they_choose=p.Chooser(is_you=False),
    nothing_happens=_whole(p.NothingHappens()),
    idle=p.Idle(),
    for_free=p.ForFree(),
    if_able=p.Idle(is_a_proviso=True),
    apiece=p.Apiece(),
    rounded_up=p.Rounded(True),
    rounded_down=p.Rounded(False),
    every_turn=p.OnTurns(None, each=True),
    action_kind=(ACTION,),
    thing_kind=(THING,),
    both_kinds=(THING, ACTION),
    freely=p.Use(kinds=()),
    as_often_as_wished=p.Use(kinds=(), is_unlimited=True),
    likewise=Piece(p.Likewise(), _PRESENT),
    all_who_tie=_whole(p.Ties(takes_all=True)),
    one_who_ties=_whole(p.Ties(takes_all=False)),
    per_turn=fx.Span.TURN,
    per_round=fx.Span.ROUND,
    per_game=fx.Span.GAME,
)
phrases(
    first_piece=lambda piece: (piece,),
    tailed_before=lambda tail, piece: fx.changed(piece, tails=(*piece.tails, tail)),
    chooses_whether=lambda piece: with_modal(Modal.WHETHER, piece),
    grouped=lambda pieces: Deed(p.Group(pieces), _PRESENT),
    frame_if=p.If,
    unless=p.Unless,
    frame_while=p.While,
    when=p.When,
    next_time=lambda what: p.When(what, once=True),
    instead_of=lambda what: (
        p.When(fx.changed(what, would=True), replaces=True)
        if what.deeds[0].verb in ("draw", TURN_DRAW)
        else None
    ),
    instead_of_number=p.InsteadOfNumber,
    during=p.During,
    on_turn=lambda whose: p.OnTurns(whose, each=False),
    on_each_turn=lambda whose: p.OnTurns(whose, each=True),
    per=p.Per,
    repeated=p.Repeated,
    capped=p.Capped,
    bonus_capped=lambda most: p.Capped(most, is_signed=True),
    floored=p.Floored,
    regardless=p.EvenIf,
    of_which=p.OfWhich,
    excepting_cards=p.ExceptingCards,
    exception=lambda cards: _whole(p.ExceptingCards(cards)),
    where=p.Where,
    excepting=p.Excepting,
    including=p.Including,
    step_tag=p.Tag,
    played_to=p.PlayedTo,
    menu=lambda who, count: p.Menu(count, count, who) if count else None,
    menu_of_up_to=lambda who, least, most: p.Menu(least, most, who) if most > least else None,
    label=lambda kinds: p.Use(kinds, is_label=True),
    in_place_of=p.Use,
    in_place_of_a_type=lambda name: (
        p.Use((name.kind,)) if name.kind and not name.is_title else None
    ),
    limited=lambda times, per: (
        p.Use(limit=fx.Limit(times.value, per))
        if isinstance(times, fx.Number) and times.value
        else None
    ),
    used_by=lambda users: p.Use(users=users),
    used_only_if=lambda condition: p.Use(condition=condition),
    note=_whole,
    you_pick=lambda: _whole(p.Chooser(is_you=True)),
    they_pick=lambda: _whole(p.Chooser(is_you=False)),
    nth_time=lambda nth, what: p.When(fx.changed(what, times=nth)) if not what.times else None,
    never=lambda occurs: _whole(p.Passive(occurs), Modal.CANT),
    play_when=lambda what: _whole(p.PlayWhen(what)),
    are_such=lambda cards, noun: counts_as(cards, noun) if noun.names else None,
    erased=lambda cards: _whole(p.Erasure(cards)),
    is_no_longer=lambda cards, noun: (
        _whole(p.Statement(fx.CountsAs(cards, noun.tests[0], is_so=False)))
        if len(noun.tests) == 1 and noun.names and not noun.names[0].is_title
        else None
    ),
    never_below=lambda gauge, size: _whole(p.Statement(fx.Adjust(gauge, fx.Change.FLOOR, size))),
    never_above=lambda gauge, size: _whole(p.Statement(fx.Adjust(gauge, fx.Change.CEILING, size))),
    plays_from=lambda cards: Piece(p.Statement(fx.PlaysFrom(d.DOER, cards))),
    is_typeless=_marked(TYPELESS),
    is_blank=_marked(BLANK),
    is_untallied=_marked(magic_numbers.UNTALLIED),
    scores_so=lambda cards, factor: _whole(p.Statement(fx.Marked(cards, _SCORING[factor.value]))),
    gains_text=lambda cards, text: _whole(p.Gains(cards, text)),
    is_waived=lambda cards, kinds: _whole(
        p.Waived(cards, kinds[0] if kinds and len(kinds) == 1 else "")
    ),
    sees=lambda cards: Piece(p.Statement(fx.Sees(d.DOER, cards))),
    plays_freely=lambda cards, most: Piece(p.Statement(fx.FreePlay(d.DOER, cards, most))),
    controls_so_many=lambda cards: Piece(p.Limited(cards)),
    controls_alike=lambda cards: Piece(p.Limited(cards, of_each_value=True)),
    signed_sum=lambda count, stock: bare_sum(count, stock, is_signed=True),
    negative=lambda number: -number,
    gain_of=lambda number: fx.Number(number) if number > 0 else None,
    loss_of=lambda number: fx.Number(-number) if number < 0 else None,
    nothing=lambda: fx.ZERO,
)


@phrase
def tailed(piece: Piece, tail: p.Frame) -> Piece | None:
    if isinstance(tail, p.If) and any(isinstance(other, p.If) for other in piece.tails):
        return None
    if isinstance(tail, p.ExceptingCards) and not getattr(p.deed_in(piece), "place", None):
        return None  # With nothing between them, it is part of its noun's phrase.
    return fx.changed(piece, tails=(*piece.tails, tail))


@phrase
def counts_as(cards: fx.Cards, noun: d.SomeCards) -> Piece | None:
    match noun.tests:
        case (fx.IsA() as kind,):
            return _whole(p.Statement(fx.CountsAs(cards, kind)))
    return None


@phrase
def bare_sum(count: int, stock: d.Sum, *, is_signed: bool = False) -> Piece:
    quantity = d.Quantity(d.Many.NUMBER, fx.Number(abs(count)))
    return _whole(
        p.BareSum(fx.changed(stock, quantity=quantity), -1 if count < 0 else 1, is_signed)
    )


@phrase
def led(lead: p.Frame, piece: Piece) -> Piece | None:
    leads = (lead, *piece.leads)
    is_a_range = (
        sum(isinstance(getattr(frame, "condition", None), d.Outcomes) for frame in leads[:2]) == 2
    )
    if isinstance(lead, p.Per) and piece.leads[:1] == (p.Then(),):
        return None  # In "..., for each Ship, then draw", it is what came before that is counted.
    is_unsigned = isinstance(piece.core, p.BareSum) and not piece.core.is_signed
    if is_unsigned and not isinstance(getattr(lead, "condition", None), d.Outcomes):
        return None
    # In "when a player discards at the end of their turn", the time is part of the event.
    is_run_on = (
        isinstance(lead, p.When)
        and isinstance(lead.what, d.Occurs)
        and any(
            isinstance(frame, p.When)
            and isinstance(frame.what, d.Moment)
            and isinstance(frame.what.whose, d.They)
            and not frame.what.turns
            for frame in leads[1:2]
        )
    )
    return None if is_a_range or is_run_on else fx.changed(piece, leads=leads)


@phrase
def said_of_each(subject: fx.Players, piece: Piece) -> Piece | None:
    if isinstance(subject, d.They):
        subject = fx.changed(subject, many=True)
    return None if subject == fx.YOU else said_of(subject, piece)


@phrase
def next_piece(pieces: tuple[Piece, ...], link: Link, piece: Piece) -> tuple[Piece, ...] | None:
    if piece.leads[:1] == (p.Then(),) and link not in _FIRM:
        return None  # That "then" is part of the link.
    if (
        isinstance(piece.core, p.BareSum)
        and not piece.leads
        and link not in _FIRM
        and not isinstance(pieces[-1].core, p.BareSum)
    ):
        return None  # "Lose 3 gold and 3 points" is one sum.
    if isinstance(before := pieces[-1].core, p.BareSum) and not before.is_signed and piece.subject:
        return None  # "Five tokens and you win" is a condition.
    if isinstance(pieces[-1].core, p.Use) and link is Link.COMMA and not pieces[1:]:
        return None  # "Once per turn, draw a card" is one clause.
    if (
        isinstance(pieces[-1].core, p.StatLine)
        and isinstance(piece.core, p.StatLine)
        and link is Link.COMMA
    ):
        return None  # That comma is part of the line.
    goes_on = isinstance(pieces[-1].core, p.Boost) and not pieces[-1].tails and link is Link.AND
    if goes_on and isinstance(piece.core, p.Boost) and piece.core.cards == d.Implied():
        return None  # "Gains Flying and gets +1 speed" is one change.
    if link is Link.PURPOSE and (piece.leads or piece.is_whole or not piece.form & Form.PLAIN):
        return None
    if link is Link.PURPOSE and piece.subject and piece.modal is not Modal.CAUSED:
        return None
    return (*pieces, fx.changed(piece, link=link))


def _is_a_case(piece: Piece) -> bool:
    return any(isinstance(lead, p.If) and fx.contains(lead, d.Outcomes) for lead in piece.leads[:1])


@phrase
def next_case(pieces: tuple[Piece, ...], piece: Piece) -> tuple[Piece, ...] | None:
    """ "If heads you win if tails you lose" needs no comma."""
    is_run_on = _is_a_case(piece) and _is_a_case(pieces[-1]) and piece.subject
    return (*pieces, fx.changed(piece, link=Link.COMMA)) if is_run_on else None


@phrase
def in_case_of(outcomes: d.Outcomes, piece: Piece) -> Piece | None:
    """ "5 or 6 you gain 3 points"."""
    is_plain = piece.subject == fx.YOU or isinstance(piece.subject, d.They)
    return led(p.If(outcomes).at(outcomes.span), piece) if is_plain else None


@phrase
def several_deeds(occurs: d.Occurs) -> Piece | None:
    """ "... destroy or steal Things", which only a "can't" makes sense of."""
    is_shared = occurs.deeds[1:] and len({do.cards for do in occurs.deeds}) == 1
    return Piece(p.Passive(occurs).at(occurs.span)) if is_shared else None


@phrase
def cannot_with(who: fx.Players, modal: Modal, occurs: d.Occurs, cards: fx.Cards) -> Piece | None:
    if occurs.deeds[0].verb not in ("target", "affect", "destroy", "steal"):
        return None
    return Piece(p.Passive(fx.changed(occurs, through=cards)).at(occurs.span), _PRESENT, who, modal)


@phrase
def predicate(deed: Deed) -> Piece | None:
    if not deed.form & _PRESENT:
        return None
    piece = Piece(deed, deed.form)
    piece.__dict__["words"] = deed.span
    return piece


@phrase
def with_modal(modal: Modal, piece: Piece) -> Piece | None:
    if not piece.form & Form.PLAIN or piece.modal not in (Modal.NONE, Modal.CAUSED):
        return None
    if modal is Modal.MAY and p.OnlySoMany() in piece.tails:
        return None  # "May only" is a modal of its own.
    if piece.modal is Modal.CAUSED:
        return fx.changed(
            piece, core=p.Group((piece,)), subject=None, modal=modal, tails=(), leads=()
        )
    return fx.changed(piece, modal=modal, form=_PRESENT)


@phrase
def with_modal_and_aside(modal: Modal, aside: p.Frame, piece: Piece) -> Piece | None:
    return with_modal(modal, fx.changed(piece, tails=(*piece.tails, aside)))


@phrase
def randomly(piece: Piece) -> Piece | None:
    chosen = next((n for n in fx.walk(piece) if isinstance(n, d.SomeCards | d.SomePlayers)), None)
    return fx.swapped(piece, chosen, fx.changed(chosen, random=True)) if chosen else None


@phrase
def said_of(subject: fx.Players, piece: Piece) -> Piece | None:
    if piece.modal is Modal.CAUSED:
        piece = fx.changed(piece, core=p.Group((piece,)), modal=Modal.NONE, tails=(), leads=())
    return fx.changed(piece, subject=subject) if piece.form & _PRESENT else None


@phrase
def caused(subject: fx.Players, piece: Piece) -> Piece | None:
    if piece.modal is not Modal.NONE or not piece.form & Form.PLAIN:
        return None
    return fx.changed(piece, subject=subject, modal=Modal.CAUSED, form=_PRESENT)


@phrase
def prevented(
    cause: fx.Players | fx.Cards, modal: Modal, who: fx.Players, deeds: tuple[Deed, ...]
) -> Piece | None:
    """ "Other players can't make you discard"."""
    done = tuple(deed.effect for deed in deeds if isinstance(deed.effect, fx.Do))
    if modal is not Modal.CANT or len(done) < len(deeds):
        return None
    by = {"cause": cause} if isinstance(cause, fx.Players) else {"through": cause}
    return _whole(p.Passive(d.Occurs(who, done, **by)), modal)


@phrase
def saving(subject: fx.Node, occurs: d.Occurs) -> Piece | None:
    whole = filled(occurs, subject)
    return Piece(p.Saving(whole), _PRESENT) if whole else None


@phrase
def passive(occurs: d.Occurs) -> Piece:
    return _whole(p.Passive(occurs))


@phrase
def modal_passive(subject: fx.Node, modal: Modal, occurs: d.Occurs) -> Piece | None:
    whole = filled(occurs, subject)
    return _whole(p.Passive(whole), modal) if whole else None


@phrase
def card_cannot(cards: fx.Cards, modal: Modal, occurs: d.Occurs) -> Piece | None:
    """ "Actions can't destroy ..."."""
    if any(do.words and do.cards == d.Implied() for do in occurs.deeds):
        return None  # "It doesn't untap" is about what is done to it.
    banned = with_a_card_as_subject(occurs, cards)
    is_nothing = cards == NO_CARDS  # It has a paraphrase that covers the rules too.
    is_a_fighter = cards == d.It() and all(VERBS[do.verb].by_cards for do in occurs.deeds)
    if is_nothing or not (getattr(cards, "has_noun", True) or is_a_fighter):
        return None
    is_denied = any(isinstance(n, d.Quantity) and n.many is d.Many.NO for n in fx.walk(cards))
    is_a_ban = modal is Modal.CANT or (modal is Modal.ONLY and not is_denied)
    return _whole(p.Passive(banned), modal) if is_a_ban != is_denied else None


@phrase
def by_paying(deed: Deed, price: Deed) -> Deed | None:
    """ "Destroy this by paying 2 gold" is "pay 2 gold to destroy this"."""
    if not (isinstance(price.effect, fx.Do) and VERBS[price.effect.verb].is_price):
        return None
    effects, cards = [price.effect, deed.effect], getattr(deed.effect, "cards", None)
    links = [Link.NONE, Link.PURPOSE]
    if isinstance(cards, d.SomeCards) and fx.contains(price.effect, d.It):
        # "Its cost" is that of a card that has yet to be chosen.
        bought = fx.changed(deed.effect, cards=d.It().at(deed.span))
        effects = [fx.Do("choose", d.DOER, cards), price.effect, bought]
        links = [Link.NONE, Link.THEN, Link.PURPOSE]
    pieces = tuple(
        Piece(Deed(effect).at(span), link=link).at(span)
        for effect, link in zip(effects, links, strict=True)
        for span in [price.span if effect is price.effect else deed.span]
    )
    return Deed(p.Group(pieces), deed.form) if Form.ING in price.form else None


@phrase
def said_of_the_last(pieces: tuple[Piece, ...], piece: Piece) -> tuple[Piece, ...] | None:
    """ "... to an opponent, who draws a card"."""
    is_bare = not (piece.subject or piece.leads or piece.is_whole)
    if not is_bare or pieces[-1].tails:
        return None
    they = d.They(is_named=True).at(piece.span)
    return *pieces, fx.changed(piece, subject=they, link=Link.THEN)

"""Phrases that use the words of special rules: stats, keywords, states, prices and hosts."""

from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core.primitives.defined import CARRY_OUT, PERFORM
from magicnumbers.core.primitives.marking import BECOME, CEASE
from magicnumbers.core.zones import ARRIVAL
from magicnumbers.deck.glossary import COST
from magicnumbers.effects.schema import ACTION, DISCARD_PILE, DRAW_PILE, UNDER, VALUE
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, Form, Many, Occurs, SomeCards
from magicnumbers.language.phrases.cards import measuring, passing
from magicnumbers.language.phrases.conditions import filled
from magicnumbers.language.phrases.entry import constants, merged, phrase, phrases
from magicnumbers.language.pieces import Modal, Piece, as_a_clause
from magicnumbers.verbs import VERBS

_GAP = d.CardsGap()
_PRESENT = Form.PLAIN | Form.SINGULAR


class OwnWord(NamedTuple):
    """A verb or a keyword of the deck, as it stands in a text."""

    name: str
    #: The role that must follow it. For a verb of a state, whether it is BECOME or CEASE.
    takes: str
    form: Form = Form.PLAIN


def _its(name: str) -> fx.Stat:
    return fx.Stat(fx.ITSELF, name)


def _change(verb: str, name: str, size: fx.Amount) -> tuple[fx.Do, ...]:
    return (fx.Do(verb, d.DOER, amount=size, gauge=fx.Stat(_GAP, name)),)


def _in_state(verb: str, cards: fx.Cards, state: str) -> p.Passive:
    return p.Passive(Occurs(None, (fx.Do(verb, d.DOER, cards, words=state),)))


def _left_alone(verb: str, cards: fx.Cards, state: str) -> Piece:
    passive = _in_state(verb, cards, state)
    return as_a_clause(p.Passive(fx.changed(passive.what, means=fx.Means.RULES)), Modal.CANT)


constants(
    is_new=passing(fx.InState(fx.NEW)),
    is_damaged=passing(fx.Such(fx.at_least(_its(fx.DAMAGE)))),
    is_undamaged=passing(fx.Except((fx.Such(fx.at_least(_its(fx.DAMAGE))),))),
    newest=SomeCards(rank=fx.Rank(True, _its(ARRIVAL))),
    oldest=SomeCards(rank=fx.Rank(False, _its(ARRIVAL))),
    arrival=ARRIVAL,
    replaces_the_old=as_a_clause(p.ReplacesTheOld()),
    no_price=fx.Do("set", amount=fx.ZERO),
)
phrases(
    keyword_as_a_stat=lambda keyword: keyword.name if keyword.takes else None,
    stat_is=lambda name, comparison: measuring(_its(name), comparison),
    extreme_stat=lambda most, stat, cards: d.Extreme(cards, most, stat),
    costing=lambda comparison: measuring(_its(COST), comparison),
    so_much_of_a_stat=lambda comparison, name: measuring(_its(name), comparison),
    none_of_a_stat=lambda name: passing(fx.Such(fx.Compare(_its(name), fx.NONE))),
    newer_than=lambda cards: stat_beats(True, ARRIVAL, cards),
    older_than=lambda cards: stat_beats(False, ARRIVAL, cards),
    of_corner=lambda *sizes: passing(
        *(fx.Such(fx.at_least(_its(str(at)), n)) for at, n in enumerate(sizes))
    ),
    changes_state=lambda cards, word: (
        as_a_clause(_in_state(word.takes, cards, word.name)) if word.form & _PRESENT else None
    ),
    with_keyword=lambda keyword: passing(fx.Such(fx.at_least(_its(keyword.name)))),
    by_stat=lambda most, name: fx.Rank(most, _its(name)),
    in_state=lambda state: passing(fx.InState(state)),
    not_in_state=lambda state: passing(fx.Except((fx.InState(state),))),
    attached_to=lambda cards: SomeCards(tests=(fx.AttachedTo(cards),), place=fx.Place("table")),
    lying_under=lambda cards: SomeCards(tests=(fx.AttachedTo(cards),), place=fx.Place(UNDER)),
    one_card=lambda cards: None if getattr(cards, "plural", False) else cards,
    a_player=lambda noun: None if noun.plural else fx.changed(noun, quantity=d.Quantity(Many.A)),
    host=lambda head: None if head.plural else d.TheHost(head.tests),
    host_of=fx.Host,
    host_of_this=lambda head, _: None if head.plural else d.TheHost(head.tests),
    host_by_its_card=lambda _, head: (
        d.TheHost(head.tests) if head.names and not head.plural else None
    ),
    only_this=lambda cards: cards if cards == fx.THIS else None,
    draw_pile_of=lambda owner: None if owner == fx.YOU else fx.Place(DRAW_PILE, owner),
    discard_pile_of=lambda owner: None if owner == fx.YOU else fx.Place(DISCARD_PILE, owner),
    both_boosts=lambda some, more: some + more,
    raised_by=lambda size, name: _change("increase", name, size),
    set_to=lambda size, name: _change("set", name, size),
    set_at=lambda name, size: _change("set", name, size),
    lowered_by=lambda size, name: _change("reduce", name, size),
    loses_keyword=lambda keyword: _change("set", keyword.name, fx.ZERO),
    stat_printed=lambda name, number: (fx.Has(name, number),),
    printed_first=lambda number, name: (fx.Has(name, number),),
    stat_rolled=lambda name, dice: (fx.Has(name, dice.count * dice.sides, dice),),
    stat_lacked=lambda name: (fx.Has(name, 0),),
    passed_over=lambda word: (
        _left_alone(CEASE, d.Implied(), word.name) if word.takes == CEASE else None
    ),
    next_priced=lambda cards, price: as_a_clause(
        p.Priced(fx.changed(cards, owner=fx.YOU), price, once=True)
    ),
    only_one=lambda head: as_a_clause(p.OnlyOne(head)) if head.names else None,
    only_one_each=lambda head: as_a_clause(p.OnlyOne(head, fx.YOU)) if head.names else None,
    by_stat_first=lambda most, name: SomeCards(rank=fx.Rank(most, _its(name))),
    game_ends=lambda: as_a_clause(p.GameEnds()),
    lost_with_its_host=lambda host, attached: as_a_clause(p.LostWithItsHost(host, attached)),
    lost_with_it=lambda: as_a_clause(p.LostWithItsHost(None)),
    both_are=lambda: as_a_clause(p.BothAre()),
    lost_with_that=lambda host: as_a_clause(p.LostWithItsHost(host)),
    stays_so=lambda cards, state: _left_alone(CEASE, cards, state),
    is_passed_over=lambda cards, word: (
        _left_alone(CEASE, cards, word.name) if word.takes == CEASE else None
    ),
    stat_line=lambda stats: as_a_clause(p.StatLine(stats)),
    ceases=lambda cards, state: as_a_clause(_in_state(CEASE, cards, state)),
    is_made_so=lambda cards, state: as_a_clause(_in_state(BECOME, cards, state)),
    boost_after=lambda name, size: boost_by(size, name),
    price_by_stock=lambda size, stock, more: price_by(size, more, stock),
    price_up=lambda size, stock: price_by(size, True, stock),
    host_limit=lambda hosts, cards, most: (
        as_a_clause(p.Arrangement(fx.HostLimit(cards, hosts, most)))
        if getattr(hosts, "has_noun", True)  # "No one" is no host.
        else None
    ),
)


@phrase
def stat_beats(more: bool, name: str, rival: fx.Cards) -> SomeCards:
    relation = fx.Relation.ABOVE if more else fx.Relation.BELOW
    return passing(fx.Such(fx.Compare(_its(name), fx.Comparison(relation, fx.Stat(rival, name)))))


@phrase
def on_a_host(noun: SomeCards, host: fx.Cards) -> SomeCards | None:
    """ "The Sails on a Ship"."""
    is_a_card = not isinstance(host, SomeCards) or (host.names and not host.end)
    attached = SomeCards(tests=(fx.AttachedTo(host),), place=fx.Place("table"))
    return merged(noun, attached) if noun.names and is_a_card else None


@phrase
def carrying(cards: fx.Cards) -> SomeCards | None:
    many = cards.quantity.many if isinstance(cards, SomeCards) else None
    if many not in (Many.A, Many.BARE, Many.ANY, Many.NO) or not getattr(cards, "tests", ()):
        return None
    test = fx.OneOf(fx.Host(fx.changed(cards, quantity=d.BARE, place=fx.Place("table"))))
    return passing(fx.Except((test,)) if many is Many.NO else test)


@phrase
def only_tokens(cards: fx.Cards) -> fx.Cards | None:
    is_new = isinstance(cards, SomeCards) and not (cards.owner or cards.of or cards.result)
    return (
        cards if is_new and any(not name.is_title for name in getattr(cards, "names", ())) else None
    )


@phrase
def definite(cards: fx.Cards) -> fx.Cards | None:
    """Cards that can be spoken of twice, and be the same."""
    is_a_choice = isinstance(cards, SomeCards) and not (cards.plural and not cards.quantity.amount)
    return None if is_a_choice else cards


@phrase
def an_action(cards: fx.Cards) -> fx.Cards | None:
    is_named = any(name.kind == ACTION for name in getattr(cards, "names", ()))
    is_said = fx.IsA(ACTION) in getattr(cards, "tests", ())
    return cards if isinstance(cards, d.It) or is_said or is_named else None


def _with_object(verb: str, word: OwnWord, given: fx.Node | None) -> fx.Do | None:
    do = fx.Do(verb, d.DOER, words=word.name)
    kind = {"player": fx.Players, "cards": fx.Cards, "amount": fx.Amount}.get(word.takes, ())
    if given is None:
        return do
    return fx.changed(do, **{word.takes: given}) if isinstance(given, kind) else None


@phrase
def own_deed(word: OwnWord, given: fx.Node | None) -> Deed | None:
    do = _with_object(PERFORM, word, given)
    return Deed(do, word.form) if do else None


@phrase
def own_gapped(word: OwnWord) -> Deed | None:
    gap = {"player": d.PlayersGap(), "cards": _GAP}.get(word.takes)
    return own_deed(word, gap) if gap else None


@phrase
def defining(word: OwnWord, given: fx.Node | None) -> p.When | None:
    do = _with_object(CARRY_OUT, word, given)
    is_whole = word.form & Form.PLAIN and bool(word.takes) == bool(given)
    return p.When(Occurs(None, (do,))) if do and is_whole else None


@phrase
def state_deed(word: OwnWord, cards: fx.Cards | None) -> Deed:
    return Deed(fx.Do(word.takes, d.DOER, cards or d.Implied(), words=word.name), word.form)


@phrase
def cannot_become(cards: fx.Cards, modal: Modal, state: str) -> Piece | None:
    return as_a_clause(_in_state(BECOME, cards, state), modal) if modal is Modal.CANT else None


@phrase
def cannot_cease(cards: fx.Cards, modal: Modal, state: str) -> Piece | None:
    return as_a_clause(_in_state(CEASE, cards, state), modal) if modal is Modal.CANT else None


@phrase
def made_to_befall(cards: fx.Cards, occurs: Occurs) -> Piece | None:
    """ "You may have this become rusty"."""
    whole = filled(occurs, cards)
    if not whole or whole.deeds[1:] or not VERBS[whole.deeds[0].verb].body:
        return None
    return Piece(Deed(whole.deeds[0]).at(occurs.span), _PRESENT)


@phrase
def boost_by(size: int, name: str) -> tuple[fx.Do, ...]:
    return _change("reduce" if size < 0 else "increase", name, fx.Number(abs(size)))


@phrase
def boost_of_corner(*sizes: int | None) -> tuple[fx.Do, ...]:
    """Its stats are named by their places, until the rule for the corner is looked at."""
    return sum((boost_by(size, str(at)) for at, size in enumerate(sizes) if size is not None), ())


@phrase
def gains_keyword(keyword: OwnWord, number: int | None) -> tuple[fx.Do, ...] | None:
    is_whole = bool(keyword.takes) == (number is not None)
    return (
        _change("set", keyword.name, fx.Number(number or 1)) if is_whole and number != 0 else None
    )


@phrase
def keyword_printed(keyword: OwnWord, number: int | None) -> tuple[fx.Has, ...] | None:
    return (fx.Has(keyword.name, number or 1),) if gains_keyword(keyword, number) else None


@phrase
def boosted(cards: fx.Cards, changes: tuple[fx.Do, ...]) -> Piece | None:
    is_only_value = all(do.gauge == fx.Stat(_GAP, VALUE) for do in changes)
    is_a_card = getattr(cards, "has_noun", True) or isinstance(cards, d.It)
    return as_a_clause(p.Boost(cards, changes)) if is_a_card and not is_only_value else None


@phrase
def all_boosted(cards: fx.Cards, changes: tuple[fx.Do, ...]) -> Piece | None:
    """Only the verb shows that "your Undead" are several."""
    is_bare = isinstance(cards, SomeCards) and cards.quantity == d.BARE and cards.names
    return boosted(fx.changed(cards, plural=True) if is_bare else cards, changes)


@phrase
def full_price(size: d.Sum) -> fx.Do | None:
    quantity = size.quantity
    if not size.stock or quantity.many not in (Many.A, Many.NUMBER) or quantity.relation:
        return None
    if getattr(quantity.amount, "left", None) == d.ThatMany():
        return None  # "2 less gold" is no whole price.
    return fx.Do(
        "increase" if quantity.extra else "set", amount=quantity.amount or fx.ONE, stock=size.stock
    )


@phrase
def price_by(size: fx.Amount, more: bool, stock: d.Sum | None) -> fx.Do:
    return fx.Do("increase" if more else "reduce", amount=size, stock=stock.stock if stock else "")


@phrase
def priced(cards: fx.Cards, price: fx.Do) -> Piece | None:
    """What this card itself costs is a cost of playing it, like any other."""
    is_own_cost = cards == fx.THIS and price.verb != "reduce" and price.stock
    return None if is_own_cost else as_a_clause(p.Priced(cards, price))


@phrase
def played_onto_at_most(
    cards: fx.Cards, hosts: fx.Cards, most: int, noun: SomeCards | None, host: SomeCards | None
) -> Piece | None:
    """ "Sails go on your Ships, one per Ship"."""
    if not (isinstance(cards, SomeCards) and isinstance(hosts, SomeCards)):
        return None
    if (noun and noun.tests != cards.tests) or (host and host.tests != hosts.tests):
        return None
    any_host = SomeCards(d.Quantity(Many.A), hosts.tests, has_noun=True, names=hosts.names)
    rules = fx.PlayedOnto(cards, hosts), fx.HostLimit(cards, any_host, fx.Number(most))
    first, second = (
        as_a_clause(p.Arrangement(rule).at(cards.span)).at(cards.span) for rule in rules
    )
    return as_a_clause(p.Group((first, fx.changed(second, link=p.Link.SEMICOLON))))


@phrase
def played_onto(cards: fx.Cards, hosts: fx.Cards) -> Piece | None:
    return as_a_clause(p.Arrangement(fx.PlayedOnto(cards, hosts))) if cards != fx.THIS else None

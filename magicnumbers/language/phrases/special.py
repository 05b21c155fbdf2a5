"""Phrases that use the words of special rules: stats, keywords, states, prices and combat."""

from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives.defined import CARRY_OUT, PERFORM
from magicnumbers.core.primitives.marking import BECOME, CEASE
from magicnumbers.core.zones import ARRIVAL
from magicnumbers.deck.glossary import COST
from magicnumbers.effects.schema import ACTION, DISCARD_PILE, DRAW_PILE, UNDER, VALUE
from magicnumbers.games.attacks import ATTACKS_A_TURN, GUARDS, MUST_ATTACK
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, Form, Many, Occurs, SomeCards
from magicnumbers.language.phrases.cards import measuring, passing
from magicnumbers.language.phrases.conditions import filled
from magicnumbers.language.phrases.entry import constants, merged, phrase, phrases
from magicnumbers.language.pieces import Modal, Piece
from magicnumbers.verbs import VERBS

_GAP = d.CardsGap()
#: What a Thing can be said to do, though it is its controller who does.
_FOR_ITS_CONTROLLER = ("discard", "sacrifice", "give up", "redirect")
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


def _whole(core: fx.Effect, modal: Modal = Modal.NONE) -> Piece:
    return Piece(core, modal=modal, is_whole=True)


def _in_state(verb: str, cards: fx.Cards, state: str) -> p.Passive:
    return p.Passive(Occurs(None, (fx.Do(verb, d.DOER, cards, words=state),)))


def _left_alone(verb: str, cards: fx.Cards, state: str) -> Piece:
    passive = _in_state(verb, cards, state)
    return _whole(p.Passive(fx.changed(passive.what, means=fx.Means.RULES)), Modal.CANT)


def _attacks(cards: fx.Cards, change: fx.Change, times: fx.Amount) -> Piece:
    return _whole(p.Statement(fx.Adjust(fx.Stat(cards, ATTACKS_A_TURN), change, times)))


constants(
    is_new=passing(fx.InState(fx.NEW)),
    is_attacking=passing(fx.InState(fx.ATTACKING)),
    is_damaged=passing(fx.Such(fx.at_least(_its(fx.DAMAGE)))),
    is_undamaged=passing(fx.Except((fx.Such(fx.at_least(_its(fx.DAMAGE))),))),
    newest=SomeCards(rank=fx.Rank(True, _its(ARRIVAL))),
    oldest=SomeCards(rank=fx.Rank(False, _its(ARRIVAL))),
    arrival=ARRIVAL,
    is_a_player_attacked=d.PlayerAttacked(),
    is_a_card_attacked=fx.Not(d.PlayerAttacked()),
    attacker=d.Combatant(is_attacker=True),
    defender=d.Combatant(is_attacker=False),
    attacking_player=d.Controller(d.Combatant(is_attacker=True)),
    defending_player=d.Defending(),
    in_an_attack=p.When(Occurs(None, (fx.Do(CLASH),))),
    is_sure=p.Sure(),
    was_sure=_whole(p.Sure()),
    no_price=fx.Do("set", amount=fx.ZERO),
)
phrases(
    keyword_as_a_stat=lambda keyword: keyword.name if keyword.takes else None,
    stat_is=lambda name, comparison: measuring(_its(name), comparison),
    survives=lambda cards: fx.Not(d.WornOut(cards)),
    healing=lambda size, stat: d.Sum(d.Quantity(Many.NUMBER, size), stat),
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
        _whole(_in_state(word.takes, cards, word.name)) if word.form & _PRESENT else None
    ),
    with_keyword=lambda keyword: passing(fx.Such(fx.at_least(_its(keyword.name)))),
    by_stat=lambda most, name: fx.Rank(most, _its(name)),
    in_state=lambda state: passing(fx.InState(state)),
    not_in_state=lambda state: passing(fx.Except((fx.InState(state),))),
    attached_to=lambda cards: SomeCards(tests=(fx.AttachedTo(cards),), place=fx.Place("table")),
    lying_under=lambda cards: SomeCards(tests=(fx.AttachedTo(cards),), place=fx.Place(UNDER)),
    one_card=lambda cards: None if getattr(cards, "plural", False) else cards,
    only_damage=lambda size: size if size.stock in (fx.DAMAGE, None) else None,
    a_player=lambda noun: None if noun.plural else fx.changed(noun, quantity=d.Quantity(Many.A)),
    host=lambda head: None if head.plural else d.TheHost(head.tests),
    host_of=fx.Host,
    host_of_this=lambda head, _: None if head.plural else d.TheHost(head.tests),
    host_by_its_card=lambda _, head: (
        d.TheHost(head.tests) if head.names and not head.plural else None
    ),
    only_this=lambda cards: cards if cards == fx.THIS else None,
    attacking_card=lambda head: d.Combatant(True, head.tests),
    defending_card=lambda head: d.Combatant(False, head.tests),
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
    combat_damage=lambda name: (
        d.Sum(d.BARE, name, means=fx.Means.ATTACK) if name == fx.DAMAGE else None
    ),
    passed_over=lambda word: (
        _left_alone(CEASE, d.Implied(), word.name) if word.takes == CEASE else None
    ),
    not_then=lambda time: p.NotWhile(time),
    slain_by_it=d.WornOut,
    next_priced=lambda cards, price: _whole(
        p.Priced(fx.changed(cards, owner=fx.YOU), price, once=True)
    ),
    stays_so=lambda cards, state: _left_alone(CEASE, cards, state),
    is_passed_over=lambda cards, word: (
        _left_alone(CEASE, cards, word.name) if word.takes == CEASE else None
    ),
    attacks_so_often=lambda cards, times: (
        _attacks(cards, fx.Change.SET, times) if times != fx.ONE else None
    ),
    attacks_more_often=lambda cards, times: _attacks(cards, fx.Change.ADD, times),
    must_attack=lambda cards: _whole(p.Statement(fx.Marked(cards, MUST_ATTACK))),
    guards=lambda cards: _whole(p.Statement(fx.Marked(cards, GUARDS))),
    shield=lambda size, occurs: _whole(p.Shielding(occurs, size)),
    stat_line=lambda stats: _whole(p.StatLine(stats)),
    ceases=lambda cards, state: _whole(_in_state(CEASE, cards, state)),
    is_made_so=lambda cards, state: _whole(_in_state(BECOME, cards, state)),
    boost_after=lambda name, size: boost_by(size, name),
    price_by_stock=lambda size, stock, more: price_by(size, more, stock),
    price_up=lambda size, stock: price_by(size, True, stock),
    damage_taken=lambda victim: some_damage(victim, None),
    damage_from=lambda agent, victim: some_damage(victim, agent),
    less_by=lambda size: fx.Do("reduce", amount=size),
    more_by=lambda size: fx.Do("increase", amount=size),
    times_by=lambda size: fx.Do("multiply", amount=size),
    damage_changed=lambda occurs, change: _whole(p.DamageChanged(occurs, change)),
    next_damage_changed=lambda occurs, change: _whole(p.DamageChanged(occurs, change, once=True)),
    damage_prevented=lambda occurs: _whole(p.Passive(occurs), Modal.CANT),
    may_block=lambda cards: _whole(p.Arrangement(fx.MayBlock(cards))),
    host_limit=lambda hosts, cards, most: (
        _whole(p.Arrangement(fx.HostLimit(cards, hosts, most)))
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
        cards
        if is_new
        and any(name.is_token or name.test == fx.ANY_TOKEN for name in getattr(cards, "names", ()))
        else None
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
    return _whole(_in_state(BECOME, cards, state), modal) if modal is Modal.CANT else None


@phrase
def cannot_cease(cards: fx.Cards, modal: Modal, state: str) -> Piece | None:
    return _whole(_in_state(CEASE, cards, state), modal) if modal is Modal.CANT else None


def _done_by(cards: fx.Cards, deed: Deed, form: Form) -> Deed | None:
    do = deed.effect
    if not isinstance(do, fx.Do) or not VERBS[do.verb].by_cards or do.by or not deed.form & form:
        return None
    is_a_card = getattr(cards, "has_noun", True) or isinstance(cards, d.It)
    return fx.changed(deed, effect=fx.changed(do, by=cards)) if is_a_card else None


@phrase
def by_a_card(cards: fx.Cards, deed: Deed) -> Piece | None:
    done = _done_by(cards, deed, _PRESENT)
    return Piece(done) if done else None


@phrase
def made_to_befall(cards: fx.Cards, occurs: Occurs) -> Piece | None:
    """ "You may have this become rusty"."""
    whole = filled(occurs, cards)
    if not whole or whole.deeds[1:] or not VERBS[whole.deeds[0].verb].body:
        return None
    return Piece(Deed(whole.deeds[0]).at(occurs.span), _PRESENT)


@phrase
def card_may(cards: fx.Cards, modal: Modal, deed: Deed) -> Piece | None:
    done = _done_by(cards, deed, Form.PLAIN)
    if cards == fx.THIS and getattr(deed.effect, "verb", "") in _FOR_ITS_CONTROLLER:
        done = deed
    return Piece(done, modal=modal) if done and modal is Modal.MAY else None


@phrase
def card_at_times(cards: fx.Cards, modal: Modal, occurs: Occurs, time: SomeCards) -> Piece | None:
    """ "... can't attack on the turn it comes into play"."""
    if not all(VERBS[do.verb].by_cards for do in occurs.deeds):
        return None
    if isinstance(cards, SomeCards):
        subject = merged(cards, time)
    else:
        subject = passing(fx.OneOf(cards), *time.tests)
    occurs = fx.changed(occurs, who=None, through=subject)
    if modal is Modal.MAY:
        return _whole(p.Permitted(occurs))
    is_a_condition = not isinstance(cards, SomeCards) and time.tests != (fx.InState(fx.NEW),)
    return _whole(p.Passive(occurs), modal) if modal is Modal.CANT and not is_a_condition else None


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
    return _whole(p.Boost(cards, changes)) if is_a_card and not is_only_value else None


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
    return None if is_own_cost else _whole(p.Priced(cards, price))


@phrase
def some_damage(victim: fx.Node | None, agent: fx.Node | None) -> Occurs:
    do = fx.Do("deal", d.DOER, amount=d.Sum(d.BARE, fx.DAMAGE))
    role = "cards" if isinstance(victim, fx.Cards) else "player"
    who = agent if isinstance(agent, fx.Players) else None
    through = agent if isinstance(agent, fx.Cards) else None
    return Occurs(who, (fx.changed(do, **{role: victim}),), through)


@phrase
def in_combat(occurs: Occurs) -> Occurs | None:
    """Only damage and rolls are known to be part of an attack."""
    fits = all(
        do.verb == "roll" or getattr(do.amount, "stock", "") == fx.DAMAGE for do in occurs.deeds
    )
    return fx.changed(occurs, means=fx.Means.ATTACK) if fits and not occurs.means else None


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
    first, second = (_whole(p.Arrangement(rule).at(cards.span)).at(cards.span) for rule in rules)
    return _whole(p.Group((first, fx.changed(second, link=p.Link.SEMICOLON))))


@phrase
def played_onto(cards: fx.Cards, hosts: fx.Cards) -> Piece | None:
    return _whole(p.Arrangement(fx.PlayedOnto(cards, hosts))) if cards != fx.THIS else None

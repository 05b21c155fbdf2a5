"""Phrases for attacks, blocks and damage."""

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives.attacking import ATTACK, BLOCK
from magicnumbers.core.primitives.wounding import SPILLS
from magicnumbers.games.attacks import ATTACKS_A_TURN, GUARDS, MUST_ATTACK
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, Form, Many, Occurs, SomeCards
from magicnumbers.language.phrases.cards import passing
from magicnumbers.language.phrases.entry import constants, merged, phrase, phrases
from magicnumbers.language.phrases.special import OwnWord
from magicnumbers.language.pieces import Modal, Piece, as_a_clause
from magicnumbers.verbs import VERBS

_PRESENT = Form.PLAIN | Form.SINGULAR
#: What a Thing can be said to do, though it is its controller who does.
_FOR_ITS_CONTROLLER = ("discard", "sacrifice", "give up", "redirect")


def _changes_whoever(verb: str, word: OwnWord, noun: SomeCards | None = None) -> Piece | None:
    """ "Attacking taps the attacker"."""
    anyone = fx.changed(noun or SomeCards(has_noun=True), quantity=d.Quantity(d.Many.A))
    when = p.When(Occurs(None, (fx.Do(verb, d.DOER),), anyone))
    deed = Deed(fx.Do(word.takes, d.DOER, d.Combatant(verb == ATTACK), words=word.name))
    return Piece(deed, leads=(when,), is_whole=True) if Form.SINGULAR in word.form else None


def _attacks(cards: fx.Cards, change: fx.Change, times: fx.Amount) -> Piece:
    return as_a_clause(p.Statement(fx.Adjust(fx.Stat(cards, ATTACKS_A_TURN), change, times)))


constants(
    is_blocking=passing(fx.InState(fx.BLOCKING)),
    is_attacking=passing(fx.InState(fx.ATTACKING)),
    was_blocked=d.WasBlocked(is_so=True),
    was_not_blocked=d.WasBlocked(is_so=False),
    is_a_player_attacked=d.PlayerAttacked(),
    is_a_card_attacked=fx.Not(d.PlayerAttacked()),
    attacker=d.Combatant(is_attacker=True),
    defender=d.Combatant(is_attacker=False),
    attacking_player=d.Controller(d.Combatant(is_attacker=True)),
    defending_player=d.Defending(),
    in_an_attack=p.When(Occurs(None, (fx.Do(CLASH),))),
    is_sure=p.Sure(),
    on_a_tie=p.If(d.ComparedAgain(fx.Relation.EXACTLY)),
    was_sure=as_a_clause(p.Sure()),
)
phrases(
    outmatched=lambda head, most, stat: (
        None if head.plural else d.Outmatched(most, stat, head.tests)
    ),
    outmatched_one=d.Outmatched,
    spills=lambda cards: as_a_clause(p.Statement(fx.Marked(cards, SPILLS))),
    attacking_changes_one=lambda word, noun: _changes_whoever(ATTACK, word, noun),
    attacking_changes=lambda word: _changes_whoever(ATTACK, word),
    blocking_changes=lambda word: _changes_whoever(BLOCK, word),
    survives=lambda cards: fx.Not(d.WornOut(cards)),
    healing=lambda size, stat: d.Sum(d.Quantity(Many.NUMBER, size), stat),
    only_damage=lambda size: size if size.stock in (fx.DAMAGE, None) else None,
    attacking_card=lambda head: d.Combatant(True, head.tests),
    defending_card=lambda head: d.Combatant(False, head.tests),
    combat_damage=lambda name: (
        d.Sum(d.BARE, name, means=fx.Means.ATTACK) if name == fx.DAMAGE else None
    ),
    fare=lambda paid, occurs: (
        as_a_clause(p.Fared(occurs, paid.stock, paid.quantity.amount.value))
        if paid.stock and isinstance(paid.quantity.amount, fx.Number) and not paid.quantity.relation
        else None
    ),
    not_then=lambda time: p.NotWhile(time),
    slain_by_it=d.WornOut,
    attacks_so_often=lambda cards, times: (
        _attacks(cards, fx.Change.SET, times) if times != fx.ONE else None
    ),
    attacks_more_often=lambda cards, times: _attacks(cards, fx.Change.ADD, times),
    must_attack=lambda cards: as_a_clause(p.Statement(fx.Marked(cards, MUST_ATTACK))),
    guards=lambda cards: as_a_clause(p.Statement(fx.Marked(cards, GUARDS))),
    shield=lambda size, occurs: as_a_clause(p.Shielding(occurs, size)),
    damage_taken=lambda victim: some_damage(victim, None),
    damage_from=lambda agent, victim: some_damage(victim, agent),
    less_by=lambda size: fx.Do("reduce", amount=size),
    more_by=lambda size: fx.Do("increase", amount=size),
    times_by=lambda size: fx.Do("multiply", amount=size),
    damage_changed=lambda occurs, change: as_a_clause(p.DamageChanged(occurs, change)),
    next_damage_changed=lambda occurs, change: as_a_clause(
        p.DamageChanged(occurs, change, once=True)
    ),
    damage_prevented=lambda occurs: as_a_clause(p.Passive(occurs), Modal.CANT),
    may_block=lambda cards: as_a_clause(p.Arrangement(fx.MayBlock(cards))),
)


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
        return as_a_clause(p.Permitted(occurs))
    is_a_condition = not isinstance(cards, SomeCards) and time.tests != (fx.InState(fx.NEW),)
    return (
        as_a_clause(p.Passive(occurs), modal)
        if modal is Modal.CANT and not is_a_condition
        else None
    )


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

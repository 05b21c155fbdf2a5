"""What is said of stats, keywords, prices, damage, blocks and attachments."""

import re

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives.attacking import AFTER_ATTACK, ATTACK, BLOCK, UNBLOCKED
from magicnumbers.core.primitives.wounding import DEAL
from magicnumbers.effects.schema import DISCARD_PILE, HAND, TABLE, THING
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Many, SomeCards
from magicnumbers.language.resolving import events
from magicnumbers.language.resolving.discourse import Context, Taken, Use, reads
from magicnumbers.language.resolving.outcomes import is_after_a_blow
from magicnumbers.language.resolving.pools import takes_all
from magicnumbers.language.resolving.rules import chosen_now, lasting, ruled_cards
from magicnumbers.verbs.numbers import CHANGES

_FIGHTS = (ATTACK, BLOCK, CLASH, AFTER_ATTACK, UNBLOCKED)
_BLOCKED = re.compile(r"\bis blocked|and its blocker")
_SOME = (Many.A, Many.NUMBER)


def _attack_in(c: Context, draft: d.Draft) -> Taken:
    fights = [t for t in c.discourse.taken if t.happening and t.verbs[0] in _FIGHTS]
    if not fights:
        raise draft.refusal("no attack has been spoken of", 'Begin with "In an attack," or "When".')
    return fights[-1]


def _narrowed(c: Context, cards: fx.Cards, tests: tuple[fx.CardTest, ...]) -> fx.Cards:
    c.discourse.mention(cards, many=False, zone=TABLE, tests=tests, kind=THING)
    return cards


@reads(d.Combatant)
def _combatant(c: Context, draft: d.Combatant) -> fx.Cards:
    fight = _attack_in(c, draft)
    is_blocked = fight.verbs[0] == BLOCK or _BLOCKED.search(c.discourse.source.text)
    if not is_blocked and c.discourse.says("blocker", "blocking", within=draft.span):
        advice = 'Say "the defender", or "When this is blocked".'
        raise draft.refusal("there may be no blocker in this attack", advice)
    acts = draft.is_attacker != (fight.verbs[0] == BLOCK)
    return _narrowed(
        c, fx.CardRef(fight.label, fx.Part.SOURCE if acts else fx.Part.CARDS), draft.tests
    )


@reads(d.Defending)
def _defending(c: Context, draft: d.Defending) -> fx.Players:
    """The player who is attacked, or whose card is."""
    fight = _attack_in(c, draft)
    if fight.verbs[0] == BLOCK:
        return fx.PlayerRef(fight.label)
    return fx.PlayerRef(fight.label, fx.Part.DEFENDER)


@reads(d.PlayerAttacked)
def _player_attacked(c: Context, draft: d.PlayerAttacked) -> fx.Condition:
    label = _attack_in(c, draft).label
    c.discourse.mention(fx.PlayerRef(label, fx.Part.DEFENDER), many=False)
    return fx.Compare(fx.Count(fx.CardRef(label)), fx.NONE)


@reads(d.WasBlocked)
def _was_blocked(c: Context, draft: d.WasBlocked) -> fx.Condition:
    fight = _attack_in(c, draft)
    if fight.verbs[0] != CLASH:
        advice = 'Say "When this is blocked", or "When this attacks and is not blocked".'
        raise draft.refusal("nobody has had the chance to block yet", advice)
    return fx.Compare(fx.AmountRef(fight.label), fx.SOME if draft.is_so else fx.NONE)


@reads(p.Fared)
def _fared(c: Context, draft: p.Fared) -> fx.Effect:
    pattern = events.pattern_of(c, draft.what)
    if pattern.verbs != (ATTACK,) or draft.stock == fx.DAMAGE:
        raise draft.refusal("only an attack can be charged for in this way")
    return lasting(c, draft, fx.Fare(pattern, draft.stock, draft.size))


@reads(d.WornOut)
def _worn_out(c: Context, draft: d.WornOut) -> fx.Condition:
    if not is_after_a_blow(c, draft.cards):
        raise draft.refusal("no damage has just been dealt to that card")
    return fx.Doomed(c.looking.read(draft.cards))


@reads(d.TheHost)
def _the_host(c: Context, draft: d.TheHost) -> fx.Cards:
    if not c.discourse.is_thing:
        raise draft.refusal("only a Thing can be attached to anything")
    event = c.event.happening if c.event and not c.would else None
    has_left = event and event.cards == fx.THIS and not {"destroy", "leave"}.isdisjoint(event.verbs)
    if has_left or any(m.ref == fx.THIS and m.zone == DISCARD_PILE for m in c.discourse.mentions):
        raise draft.refusal("a card that has left play is attached to nothing", "Do this first.")
    return _narrowed(c, fx.Host(fx.THIS), draft.tests)


@reads(p.Boost)
def _boost(c: Context, draft: p.Boost) -> fx.Effect:
    discourse, cards, steps = c.discourse, draft.cards, []
    changes = [do for do in _with_names(c, draft) if do.amount != fx.ZERO or do.verb == "set"]
    is_in_an_attack = c.event and CLASH in c.event.verbs
    if is_in_an_attack and not c.duration and any(do.verb == "increase" for do in changes):
        advice = 'Say "Attacking Things get ...", or add "this turn" or "for good".'
        raise draft.refusal("it is not clear how long this change lasts", advice)
    is_had = discourse.says("has", "have", within=draft.span)
    is_a_step = c.event or (discourse.is_in_an_ability and isinstance(cards, d.It))
    so_far = discourse.source.text[: draft.span[1]]
    is_beside_a_timed_one = re.search(r"(?is)(until|this turn).*\balso\b", so_far)
    if ((is_a_step and is_had) or is_beside_a_timed_one) and not (c.duration or c.only_while):
        advice = 'Say "while ...", or add "this turn" or "for good".'
        raise draft.refusal("it is not clear how long this change lasts", advice)
    is_standing = c.at_top and discourse.is_thing and not c.duration
    if changes[1:] and isinstance(cards, SomeCards) and not takes_all(cards) and not is_standing:
        chosen = fx.changed(cards, place=cards.place or fx.Place(TABLE))
        choice = d.Deed(fx.Do("choose", d.DOER, chosen)).at(draft.span)
        steps, known = [c.but(duration=None).read(choice)], discourse.taken[-1].cards
        cards = known.ref if known else cards
    mentions = list(discourse.mentions)
    for do in changes:
        discourse.mentions = list(mentions)
        occurs = d.Occurs(None, (fx.swapped(do, d.CardsGap(), cards),))
        steps.append(c.read(p.Passive(occurs).at(draft.span)))
    if not changes:
        raise draft.refusal("this changes nothing")
    return fx.in_sequence(*steps)


def _with_names(c: Context, draft: p.Boost) -> tuple[fx.Do, ...]:
    """ "+1/+1" follows the order of the corner."""
    places = [n for n in fx.walk(draft.changes) if isinstance(n, fx.Stat) and n.name.isdigit()]
    corners = [rule for rule in c.discourse.source.schema.all(fx.Corner) if rule.names[1:]]
    named = [rule for rule in corners if rule.type in getattr(draft.cards, "tests", ())]
    orders = {rule.names for rule in named or corners if len(rule.names) == len(places)}
    if places and len(orders) != 1:
        raise draft.refusal("no one rule says which stats these are", "Name each stat.")
    changes = draft.changes
    for stat, name in zip(places, next(iter(orders), ()), strict=False):
        changes = fx.swapped(changes, stat, fx.changed(stat, name=name))
    return changes


def _measure(c: Context, amount: fx.Amount | None) -> fx.Amount:
    """An amount in which "its" is the card that a rule is being applied to."""
    its = fx.rewrite(amount, lambda node: fx.ITSELF if isinstance(node, d.It) else node)
    return c.looking.but(picks_players=False).read(its)  # type: ignore[no-any-return]


def _any_of(c: Context, cards: fx.Cards) -> fx.Cards:
    """Wherever they are."""
    return c.looking.but(use=Use.PATTERN, picks_players=False).read(cards)  # type: ignore[no-any-return]


@reads(p.Priced)
def _priced(c: Context, draft: p.Priced) -> fx.Effect:
    cards, do = draft.cards, draft.change
    payers: fx.Players = fx.YOU if cards == fx.THIS else fx.EVERYONE
    if isinstance(cards, SomeCards):
        played = cards.result if cards.result and cards.result.verb == "play" else None
        owner = cards.owner or (played.who if played else None)
        payers = c.looking.but(picks_players=False).read(owner) or payers
        cards = fx.changed(cards, owner=None, result=None if played else cards.result)
        if cards.place and cards.place.zone != HAND:
            raise cards.refusal("a price is paid as a card is played, and not as it is taken")
    if do.stock == fx.DAMAGE or fx.contains(do.amount, fx.Dice, fx.PickNumber):
        raise draft.refusal("a price must be a plain amount of something that players have")
    size = _measure(c, do.amount)
    # A rule's price is charged, and a card's takes the place of that.
    change = fx.Change.ADD if c.discourse.source.is_rule and do.stock and do.verb == "set" else None
    rule = fx.Price(payers, _any_of(c, cards), do.stock or "", change or CHANGES[do.verb], size)
    if draft.once and not c.duration:
        c = c.but(duration=_until_it_is_spent(c))
    return lasting(c, draft, rule, once=draft.once)


@reads(p.Tolled)
def _tolled(c: Context, draft: p.Tolled) -> fx.Effect:
    is_a_rule = c.discourse.source.is_rule
    if draft.who is None and not is_a_rule:
        raise draft.refusal("this does not say who must", 'Say "you must", or "a player must".')
    who = c.looking.but(picks_players=False).read(draft.who) or fx.YOU
    is_of_another = who != fx.YOU and not is_a_rule
    if fx.contains(draft.deed, fx.This, d.It) or (
        is_of_another and fx.contains(draft.deed, fx.You)
    ):
        raise draft.refusal("this price can speak only of the player who pays it")
    deed = fx.rewrite(draft.deed, lambda node: fx.YOU if isinstance(node, d.They) else node)
    effect = Context(c.discourse, is_paying=True).read(deed)
    payers = fx.YOU if is_a_rule and who == fx.EVERYONE else who
    return lasting(c, draft, fx.Toll(payers, _any_of(c, draft.cards), effect))


@reads(p.DamageChanged)
def _damage_changed(c: Context, draft: p.DamageChanged) -> fx.Effect:
    for cards in (draft.what.through, draft.what.deeds[0].cards):
        if isinstance(cards, SomeCards) and c.duration and cards.quantity.many in _SOME:
            choice, ref = chosen_now(c, cards)
            return fx.in_sequence(choice, _damage_changed(c, fx.swapped(draft, cards, ref)))
    victim = draft.what.deeds[0].player
    if c.duration and isinstance(victim, d.SomePlayers) and victim.quantity.many in _SOME:
        raise victim.refusal("it is not clear which player this is", "Choose the player first.")
    pattern, do = events.pattern_of(c, draft.what.at(draft.span)), draft.change
    if fx.contains(do.amount, fx.Dice) or (fx.contains(do.amount, d.It) and not pattern.cards):
        raise draft.refusal("it is not clear by how much")
    if draft.once and not c.duration:
        c = c.but(duration=_until_it_is_spent(c))
    rule = fx.DamageChange(pattern, CHANGES[do.verb], _measure(c, do.amount))
    return lasting(c, draft, rule, once=draft.once)


def _until_it_is_spent(c: Context) -> fx.Duration:
    is_a_step = c.discourse.is_in_an_ability or (
        c.discourse.is_continuing and c.discourse.says("when")
    )
    is_printed = c.at_top and c.discourse.is_thing and not is_a_step
    return fx.Duration(fx.Until.THIS_LEAVES if is_printed else fx.Until.GAME_ENDS)


@reads(p.Shielding)
def _shielding(c: Context, draft: p.Shielding) -> fx.Effect:
    c, do = c.but(duration=c.duration or _until_it_is_spent(c)), draft.what.deeds[0]
    if isinstance(do.cards, SomeCards) and do.cards.quantity.many in _SOME:
        choice, ref = chosen_now(c, do.cards)
        return fx.in_sequence(choice, _shielding(c, fx.swapped(draft, do.cards, ref)))
    is_printed = c.at_top and c.discourse.is_thing and not c.discourse.is_continuing
    if isinstance(do.cards, SomeCards) and do.cards.quantity.many is Many.EACH:
        if is_printed:
            raise do.cards.refusal("later cards would have no shield", "Give them a keyword.")
        each, label = ruled_cards(c, do.cards), c.discourse.label()
        one = _shielding(c, fx.swapped(draft, do.cards, fx.CardRef(label)))
        return fx.ForEach(each, label, one)
    is_anyones = isinstance(do.player, d.SomePlayers) or not (do.cards or do.player)
    if is_anyones or c.per_turn or c.only_while or c.discourse.source.is_rule:
        advice = 'Say "Prevent the next 3 damage to you this turn", or to a card.'
        raise draft.refusal("it is not clear whom this shields, or how often", advice)
    pattern = events.pattern_of(c, draft.what.at(draft.span))
    return lasting(c, draft, fx.Shield(pattern, c.looking.read(draft.size)))


def made_sure(effect: fx.Effect, said: d.Draft, before: str = "") -> fx.Effect:
    """An effect whose damage can't be prevented. `before` are its earlier sentences."""
    blows = [node for node in fx.walk(effect) if isinstance(node, fx.Do) and node.verb == DEAL]
    if not blows:
        raise said.refusal("no damage has just been dealt")
    if len(re.findall(r"(?i)\bdamage\b[^.]*\.", before)) > 1:
        advice = 'Say "unpreventable damage" of each.'
        raise said.refusal("it is not clear which damage this is", advice)
    return fx.rewrite(effect, lambda n: fx.changed(n, is_sure=True) if n in blows else n)


@reads(p.Permitted)
def _permitted(c: Context, draft: p.Permitted) -> fx.Effect:
    if c.discourse.source.is_rule:
        raise draft.refusal("only a card can make an exception to a rule")
    return lasting(c, draft, fx.Permit(events.pattern_of(c, draft.what.at(draft.span))))


def _in_play(c: Context, draft: d.Draft, cards: fx.Cards) -> fx.Cards:
    """All that "one of your Ships" could be."""
    if isinstance(cards, SomeCards):
        is_many = cards.quantity.many is Many.ANY_NUMBER
        if is_many or cards.quantity.amount not in (None, fx.ONE) or cards.random or cards.chooser:
            raise draft.refusal("only one card can be chosen here")
        owner = fx.YOU if isinstance(cards.owner, d.They) else cards.owner
        place = cards.place or fx.Place(TABLE)
        cards = fx.changed(cards, quantity=d.Quantity(Many.ALL), owner=owner, place=place)
    return c.looking.but(picks_players=False).read(cards)  # type: ignore[no-any-return]


def _arranged(c: Context, draft: p.Arrangement) -> fx.Rule:
    match draft.rule:
        case fx.MayBlock(SomeCards(owner=None) as cards):
            return fx.MayBlock(_in_play(c, draft, fx.changed(cards, owner=fx.YOU)))
        case fx.MayBlock(blockers):
            return fx.MayBlock(_in_play(c, draft, blockers))
        case fx.PlayedOnto(attached, hosts):
            return fx.PlayedOnto(_any_of(c, attached), _in_play(c, draft, hosts))
    rule = draft.rule
    assert isinstance(rule, fx.HostLimit)
    hosts, most = _in_play(c, draft, rule.others), _measure(c, rule.amount)
    return fx.HostLimit(_any_of(c, rule.cards), hosts, most)


@reads(p.Arrangement)
def _arrangement(c: Context, draft: p.Arrangement) -> fx.Effect:
    return lasting(c, draft, _arranged(c, draft))

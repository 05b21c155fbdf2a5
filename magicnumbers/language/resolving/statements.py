"""Clauses that stand for a deed without being a command: passives, "do the same", "+2 points"."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives.marking import BECOME
from magicnumbers.effects.schema import (
    IN_POINTS,
    VALUE,
)
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, Many, SomeCards
from magicnumbers.language.names import words_of
from magicnumbers.language.resolving import rules
from magicnumbers.language.resolving.card_pronouns import mentioned_cards
from magicnumbers.language.resolving.deeds import deed
from magicnumbers.language.resolving.discourse import Context, reads
from magicnumbers.language.resolving.pools import is_single

_ONCE_OR_ALWAYS = "on a Thing, this could happen once or all the time"
_PLURAL_VERBS = ("are", "get", "become", "stop", "go", "take", "heal", "return", "die")


@reads(p.Passive)
def _passive(c: Context, passive: p.Passive) -> fx.Effect:
    """ "All Things are destroyed" is a command, and "your hand limit is reduced" a rule."""
    occurs = passive.what
    do = occurs.deeds[0]
    if occurs.deeds[1:] or occurs.through or occurs.who:
        raise passive.refusal("this does not say what is to be done", "Say it as a command.")
    has_rounds = c.discourse.source.schema.has_rounds
    if isinstance(do.gauge, fx.Stat) and do.gauge.name == IN_POINTS and has_rounds:
        do = fx.changed(do, gauge=fx.changed(do.gauge, name=VALUE))
    if isinstance(bare := do.cards, SomeCards) and bare.quantity == d.BARE and bare.names:
        # Only the verb shows that "your Staff" are several.
        verb = words_of(c.discourse.source.text[bare.span[1] : passive.span[1]])[:1]
        if verb and verb[0] in _PLURAL_VERBS:
            do = fx.changed(do, cards=fx.changed(bare, plural=True))
    if do.verb == "eliminate":
        raise passive.refusal("this is better said of the player", 'Say "... loses the game".')
    is_how_it_is = do.verb == BECOME and c.discourse.says("is", "are", within=passive.span)
    if is_how_it_is and c.at_top and c.discourse.is_thing and not (c.event or c.discourse.taken):
        raise passive.refusal(_ONCE_OR_ALWAYS, 'Say "becomes", and when.')
    said = Deed(do).at(passive.span)
    is_of_the_ability = c.discourse.is_in_an_ability and fx.contains(do.gauge, d.It, fx.CardRef)
    # "While this is tapped, it has ..." is no part of the ability before it.
    is_of_the_ability &= not (
        c.only_while and [m.ref for m in mentioned_cards(c)[-1:]] == [fx.THIS]
    )
    is_standing = c.at_top and c.discourse.is_thing and not is_of_the_ability
    # A bonus for a time, to one card, is counted once.
    holder = getattr(do.gauge, "cards", None)
    is_of_one = holder == d.It() or (isinstance(holder, SomeCards) and is_single(holder))
    is_counted_now = is_of_one and fx.contains(do.amount, d.Counted) and not c.only_while
    if isinstance(do.gauge, fx.Stat | fx.Setting | fx.GameNumber) and (
        (not is_counted_now if c.duration else is_standing) or isinstance(do.gauge, fx.Setting)
    ):
        return rules.adjustment(c, said, do)
    if getattr(do.gauge, "name", "") == IN_POINTS and isinstance(holder, SomeCards):
        raise passive.refusal(rules.HOW_LONG, rules.SAY_HOW_LONG)
    is_a_law = c.at_top and c.discourse.source.is_rule and not c.event
    if isinstance(cards := do.cards, SomeCards) and (_is_general(cards) or is_a_law):
        if c.at_top and c.discourse.is_thing and not is_a_law:
            raise passive.refusal(
                _ONCE_OR_ALWAYS,
                'Begin with "When this comes into play," or "Whenever".',
            )
        said = fx.swapped(said, cards, fx.changed(cards, quantity=d.Quantity(Many.ALL)))
    if (
        isinstance(players := do.player, d.SomePlayers)
        and players.where
        and players.quantity.many in (Many.ANY, Many.THE)
    ):
        each = fx.changed(players, quantity=d.Quantity(Many.EACH))
        said = fx.swapped(said, players, each)
    if (
        isinstance(do.amount, d.Sum)
        and do.verb in ("gain", "lose", "pay", "pay to", "transfer", "steal stock")
        and not do.amount.owner
    ):
        raise passive.refusal("this does not say who does it")
    return deed(c, said)


def _is_general(cards: SomeCards) -> bool:
    """ "Ships are destroyed" and "any Ship that ... is destroyed" both mean all."""
    many, is_narrowed = (
        cards.quantity.many,
        not all(isinstance(test, fx.IsA) for test in cards.tests),
    )
    is_tied = bool(cards.owner or cards.result)
    return (cards.plural and many is Many.BARE) or (
        many is Many.ANY and (is_narrowed or cards.plural or cards.other or is_tied)
    )


@reads(p.Likewise)
def _likewise(c: Context, draft: p.Likewise) -> fx.Effect:
    earlier = c.discourse.last_deed
    if (
        earlier is None
        or fx.contains(earlier, d.It, d.They, d.SomePlayers, fx.You)
        or sum(t.sentence >= c.discourse.sentence - 1 for t in c.discourse.taken) > 1
    ):
        raise draft.refusal("it is not clear what is to be done again", "Say it in full.")
    return deed(c, earlier)


@reads(p.NothingHappens)
def _nothing_happens(c: Context, draft: p.NothingHappens) -> fx.Effect:
    return fx.Do("prevent") if c.would else fx.NOTHING


@reads(p.BareSum)
def _bare_sum(c: Context, draft: p.BareSum) -> fx.Effect:
    is_alone = len(words_of(c.discourse.source.text)) <= 3
    if c.discourse.is_thing and not (c.discourse.is_continuing or c.event or c.discourse.taken):
        advice = 'Say "gain", and when.'
        raise draft.refusal("on a Thing, this could be gained once or be what it is worth", advice)
    if not (
        draft.is_signed
        or is_alone
        or any(not {"roll", "flip"}.isdisjoint(t.verbs) for t in c.discourse.taken)
    ):
        raise draft.points.refusal(
            "this does not say what is done with these", 'Say "gain", or "if you have".'
        )
    do = fx.Do("gain" if draft.sign > 0 else "lose", d.DOER, amount=draft.points)
    return deed(c, Deed(do).at(draft.span))

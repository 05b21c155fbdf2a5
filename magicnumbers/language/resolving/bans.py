"""What "can't" forbids: a deed, more than so many in a turn, or more than so many in play."""

import re

from magicnumbers import effects as fx
from magicnumbers.effects.schema import TABLE
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, Many, SomeCards
from magicnumbers.language.resolving import events
from magicnumbers.language.resolving.discourse import Context, reads
from magicnumbers.language.resolving.rules import (
    THIS_TURN,
    bound_by,
    chosen_now,
    lasting,
    ruled_cards,
)
from magicnumbers.verbs import VERBS


def _picked_out(c: Context, occurs: d.Occurs, cards: fx.Cards | None) -> SomeCards | None:
    """ "A Thing can't be destroyed" is about one Thing; "nobody may destroy a Thing" about all."""
    is_a_fight = VERBS[occurs.deeds[0].verb].by_cards and not isinstance(cards, SomeCards)
    subject = occurs.through if is_a_fight else cards
    if not isinstance(subject, SomeCards) or not (occurs.who is None or subject.quantity.is_target):
        return None
    many = subject.quantity.many
    return subject if many is Many.NUMBER or (many is Many.A and c.duration) else None


@reads(p.Forbidden)
def _forbidden(c: Context, draft: p.Forbidden) -> fx.Effect:
    match draft.effect:
        case p.Limited(limited, of_each_value):
            return _at_most(c, draft, limited, of_each_value)
        case p.Passive(occurs):
            pass
        case Deed(fx.Do() as do):
            occurs = d.Occurs(d.DOER, (do,)).at(draft.span)
        case _:
            raise draft.refusal("this cannot be forbidden")
    cards = occurs.deeds[0].cards
    if isinstance(cards, SomeCards) and (
        cards.quantity.extra or cards.quantity.relation is fx.Relation.ABOVE
    ):
        return no_more_than(c, draft, occurs, cards)
    said = c.discourse.source.text[slice(*draft.span)]
    if occurs.deeds[0].verb == "draw" and re.search(
        r"(?i)\bdo(es)? ?n.?t (get to |\w+ly )?draw", said
    ):
        advice = 'Say "can\'t draw", or "skip your draw".'
        raise draft.refusal("this could be the turn's draw, or every draw", advice)
    if c.per_turn:
        raise draft.refusal(
            '"each turn" needs a number here', 'Say "more than one card each turn".'
        )
    cards = cards.cards if isinstance(cards, d.Abilities) else cards
    if chosen := _picked_out(c, occurs, cards):
        choice, ref = chosen_now(c, chosen)
        rest = fx.changed(draft, effect=p.Passive(fx.swapped(occurs, chosen, ref)))
        return fx.in_sequence(choice, _forbidden(c, rest))
    patterns = [events.pattern_of(c, fx.changed(occurs, deeds=(do,))) for do in occurs.deeds]
    if len({fx.changed(pattern, verbs=()) for pattern in patterns}) == 1:
        patterns = [
            fx.changed(
                patterns[0], verbs=tuple(dict.fromkeys(v for each in patterns for v in each.verbs))
            )
        ]
    return fx.in_sequence(*(lasting(c, draft, fx.Ban(pattern)) for pattern in patterns))


def no_more_than(c: Context, draft: p.Forbidden, occurs: d.Occurs, cards: SomeCards) -> fx.Effect:
    """A ban on those who have had their share this turn."""
    if occurs.who != d.DOER or not (c.per_turn or c.duration == THIS_TURN or cards.quantity.extra):
        raise draft.refusal("this does not say in what time", 'Add "each turn".')
    any_one = fx.swapped(occurs, cards, fx.changed(cards, quantity=d.BARE))
    spares_one = c.discourse.says("extra", "additional", "second", within=cards.span)
    if spares_one and not c.per_turn and c.duration == THIS_TURN and occurs.deeds[0].verb == "draw":
        raise cards.refusal("this could be any more cards, or any but one", 'Say "any more cards".')
    if cards.quantity.extra and not c.per_turn and not spares_one:
        # "Any more Things" rules out even a first.
        return _forbidden(c, fx.changed(draft, effect=p.Passive(any_one)))
    theirs = events.pattern_of(c.but(bound=None, doer=fx.THEM), any_one)
    share = fx.ONE if cards.quantity.extra else c.looking.read(cards.quantity.amount)
    has_had_it = fx.Compare(
        fx.Times(theirs, fx.Span.TURN), fx.Comparison(fx.Relation.AT_LEAST, share)
    )
    return lasting(c, draft, fx.Ban(fx.changed(theirs, who=narrowed(bound_by(c), has_had_it))))


def narrowed(players: fx.Players, test: fx.Condition) -> fx.Players:
    if isinstance(players, fx.AllPlayers) and not players.rank:
        return fx.changed(players, where=fx.all_of(players.where, test))
    return fx.AllPlayers(where=fx.all_of(fx.Among(fx.THEM, players), test))


def _at_most(c: Context, draft: d.Draft, cards: fx.Cards, of_each_value: bool) -> fx.Effect:
    if isinstance(cards, SomeCards) and isinstance(most := cards.quantity.amount, fx.Number):
        of_each_value |= cards.together is fx.Likeness.SAME_VALUE
        of_each_title = cards.together is fx.Likeness.SAME_TITLE
        relation, is_loose = cards.quantity.relation, not cards.tests and not cards.place
        is_in_play = not cards.place or cards.place.zone == TABLE
        if (
            is_in_play
            and not cards.owner
            and (of_each_value or of_each_title or not is_loose)
            and (of_each_value or of_each_title or not cards.together)
            and relation in (fx.Relation.ABOVE, fx.Relation.AT_LEAST, None)
        ):
            limited = fx.changed(cards, quantity=d.BARE, plural=True, has_noun=True, together=None)
            count = most.value - (relation is not fx.Relation.ABOVE)
            return lasting(
                c,
                draft,
                fx.AtMost(
                    bound_by(c), ruled_cards(c, limited), count, of_each_value, of_each_title
                ),
            )
    raise draft.refusal(
        "this limit is not understood", 'Say "No player may control more than three Things."'
    )

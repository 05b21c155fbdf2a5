"""Reads a whole text, a sentence at a time, and the texts that it quotes."""

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.arranging import Arranger
from magicnumbers.language.contests import with_contests_spelt_out
from magicnumbers.language.ellipsis import (
    in_an_attack,
    with_bounds_shared,
    with_measures_restored,
    with_nouns_of_states,
    with_nouns_restored,
)
from magicnumbers.language.recasting import (
    with_bans_as_replacements,
    with_blows_apart,
    with_exceptions_joined,
    with_provisos_as_bans,
    with_the_end_decided,
    with_the_old_replaced,
    without_what_attachments_do,
)
from magicnumbers.language.resolving.cases import with_outcomes_joined
from magicnumbers.language.resolving.discourse import (
    HOW_IT_PARSES,
    Context,
    Discourse,
    Parses,
    reads,
)
from magicnumbers.language.resolving.dividing import Divider
from magicnumbers.language.resolving.finishing import finished
from magicnumbers.language.resolving.once_or_always import (
    check_openings,
    with_bonuses_standing,
)
from magicnumbers.language.resolving.rules import (
    lasting,
    ruled_cards,
)


def program_of(discourse: Discourse, parses: Parses) -> fx.Program:
    arranger = Arranger(discourse.source, discourse.choices.whether)
    parsed = [discourse.choices.either(each, span, HOW_IT_PARSES) for span, each in parses]
    parsed = with_the_old_replaced(with_contests_spelt_out(parsed))
    parsed = without_what_attachments_do(with_the_end_decided(parsed))
    if discourse.source.is_rule and parsed:
        parsed = with_blows_apart(parsed)
        parsed[0] = in_an_attack(parsed[0])
        parsed = [*with_nouns_of_states(parsed, discourse.source.schema.all(fx.CanBe))]
    check_openings(discourse, parsed)
    parsed = with_bonuses_standing(parsed) if discourse.is_thing else parsed
    restored = with_bounds_shared(with_measures_restored(with_nouns_restored(parsed)))
    sentences = with_bans_as_replacements(with_provisos_as_bans(with_exceptions_joined(restored)))
    drafts = with_outcomes_joined(
        discourse,
        [((each[0].span[0], each[-1].span[1]), arranger.arranged(each)) for each in sentences],
    )
    card = Divider(discourse)
    for at, (span, draft) in enumerate(drafts):
        discourse.sentence += 1
        discourse.refers_back = False
        starts = {
            kind: [n.span[1] for n in fx.walk(draft) if isinstance(n, kind)]
            for kind in (d.SomeCards, (d.It, d.He))
        }
        discourse.speaks_of_other_cards = min(starts[d.SomeCards], default=span[1]) < min(
            starts[d.It, d.He], default=0
        )
        discourse.speaks_of_its_host = fx.contains(draft, d.TheHost) or (
            discourse.speaks_of_its_host and not fx.contains(drafts[at - 1 : at + 1], fx.This)
        )
        ties = [
            n
            for n in fx.walk(tuple(later for _, later in drafts[at : at + 2]))
            if isinstance(n, p.Ties)
        ]
        if not isinstance(draft, p.Ties):
            discourse.ties = ties[0].takes_all if ties else None
            card.add(draft, span)
        if (
            ties
            and discourse.ties is not None
            and (fx.contains(draft, p.Ties) or at + 1 == len(drafts))
        ):
            raise ties[0].refusal('there is no "most" or "fewest" before this')
    return finished(discourse, card.abilities)


@reads(p.Ties)
def _ties(c: Context, ties: p.Ties) -> fx.Effect:
    """It has been heeded already, by the phrase that it is about."""
    return fx.NOTHING


@reads(p.OnlyOne)
def _only_one(c: Context, draft: p.OnlyOne) -> fx.Effect:
    advice = 'Add "A new one replaces the old", or say when one "can\'t be played".'
    raise draft.refusal("this does not say what happens when another is played", advice)


@reads(p.GameEnds)
def _game_ends(c: Context, draft: p.GameEnds) -> fx.Effect:
    raise draft.refusal("this does not say who wins", "Say so in the next sentence.")


@reads(p.LostWithItsHost)
def _lost_with_its_host(c: Context, draft: p.LostWithItsHost) -> fx.Effect:
    raise draft.refusal("no card has been named for this to refer to")


@reads(p.Gains)
def _gains(c: Context, draft: p.Gains) -> fx.Effect:
    outer = c.discourse
    cards = ruled_cards(c, draft.cards)
    source = outer.source._replace(title="", kind="thing", is_rule=False)
    inner = Discourse(source, outer.choices, outer.parse, outer.labels, outer.strangers)
    abilities = program_of(inner, outer.parse(draft.text.words, draft.text.offset)).abilities
    if not abilities or not all(
        isinstance(a, fx.Rule | fx.Usable) and not fx.contains(a, fx.Grants) for a in abilities
    ):
        raise draft.refusal("only a standing rule or an ability can be given to a card")
    if isinstance(cards, fx.LabelledCards):
        chosen, cards = (
            [fx.Do("choose", c.doer, cards)],
            fx.CardRef(cards.label, many=fx.are_several(cards)),
        )
    else:
        chosen = []
    return fx.in_sequence(
        *chosen, *(lasting(c, draft, fx.Grants(cards, ability)) for ability in abilities)
    )

"""Conditions about what has happened: an earlier step, a throw, or a past event."""

from magicnumbers import effects as fx
from magicnumbers.games.turns import END_TURN
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, SomeCards
from magicnumbers.language.resolving import card_pronouns, events
from magicnumbers.language.resolving.amounts import amount_of, with_amount
from magicnumbers.language.resolving.conditions import enough
from magicnumbers.language.resolving.discourse import Context, Role, Taken, reads

#: Steps that nobody can fail at or turn down.
_SURE = frozenset({"gain", "roll", "flip", "name", "count", "award", "extra turn", "shuffle"})


@reads(d.Did)
def _did(c: Context, did: d.Did) -> fx.Condition:
    steps = [t for t in c.discourse.taken if not t.happening and "choose player" not in t.verbs]
    steps = [t for t in steps if t.who == c.doer or (t.is_per_lap and c.doer == fx.THEM)]
    choices = [t for t in steps if not {"may", "offer"}.isdisjoint(t.verbs)]
    steps = (
        choices
        if did.is_about_an_offer
        else [t for t in steps if t in choices or not t.is_a_consequence]
    )
    could_fail = steps and (
        steps[-1] in choices or steps[-1].cards or not _SURE.issuperset(steps[-1].verbs)
    )
    if not could_fail or (
        steps[-1].only_if and steps[-1] not in choices and not did.is_about_being_able
    ):
        raise did.refusal("nothing has been asked of that player for this to refer to")
    is_a_demand = (
        steps[-1].stock is not None
        and steps[-1].who != c.you
        and not {"pay", "transfer"}.isdisjoint(steps[-1].verbs)
    )
    if is_a_demand and not did.is_about_being_able:
        raise did.refusal(
            "it is not clear whether they may refuse", 'Say "may pay", or "If they can\'t".'
        )
    c.discourse.refers_back = True
    return fx.Done(steps[-1].label, fx.THEM if c.doer == fx.THEM else None)


@reads(d.Outcomes)
def _outcomes(c: Context, outcomes: d.Outcomes) -> fx.Condition:
    compared = c.discourse.compared
    if (
        compared
        and outcomes.verb == "roll"
        and not any("roll" in t.verbs for t in c.discourse.taken)
        and not outcomes.of
    ):
        return _any_outcome(compared, outcomes)  # "If your score is odd, ... If it is even, ..."
    taken = with_amount(c, outcomes, outcomes.verb)
    if outcomes.verb == "flip" and taken.coins not in (None, fx.ONE):
        raise outcomes.refusal("several coins were flipped", 'Say "for each heads".')
    if outcomes.of and not taken.is_per_lap:
        amount = c.read(d.ThatMany(outcomes.verb, outcomes.of).at(outcomes.span))
    else:
        amount = amount_of(c, taken, outcomes.of)
    return _any_outcome(amount, outcomes)


def _any_outcome(amount: fx.Amount, outcomes: d.Outcomes) -> fx.Condition:
    options = [
        fx.all_of(*(fx.Compare(amount, bound) for bound in option)) for option in outcomes.options
    ]
    return fx.AnyOf(tuple(options)) if options[1:] else options[0]


def step_meant_by(c: Context, occurs: d.Occurs) -> Taken | None:
    """The earlier step that "if you discarded a Thing" asks about."""
    if occurs.within or occurs.would or occurs.through or occurs.cause or len(occurs.deeds) > 1:
        return None
    taken = card_pronouns.step_called(c, occurs.deeds[0].verb)
    is_own = isinstance(occurs.deeds[0].cards, fx.This)
    return None if taken is None or taken.happening or is_own else taken


@reads(d.Occurs)
def _occurred(c: Context, occurs: d.Occurs) -> fx.Condition:
    if taken := step_meant_by(c, occurs):
        return _of_a_step(c, occurs, taken)
    ends_turn = c.event and END_TURN in c.event.verbs
    within = occurs.within or (fx.Span.TURN if ends_turn and not occurs.during else None)
    if occurs.during == fx.YOU and ends_turn:
        within, occurs = fx.Span.TURN, fx.changed(occurs, during=None)
    if within is None or occurs.would or occurs.during:
        advice = (
            'Add "this turn" or "on your last turn".'
            if occurs.is_past
            else 'Begin the sentence with "Whenever".'
        )
        raise occurs.refusal("this does not say when", advice)
    wanted = c.read(occurs.times) or fx.Comparison(fx.Relation.AT_LEAST, fx.ONE)
    if isinstance(cards := occurs.deeds[0].cards, SomeCards) and cards.quantity.many in (
        Many.NUMBER,
        Many.NO,
    ):
        wanted = enough(c, cards, cards.quantity)
        occurs = fx.swapped(occurs, cards, fx.changed(cards, quantity=d.BARE))
    pattern = events.pattern_of(c.but(bound=None), fx.changed(occurs, within=None, times=None))
    return fx.Compare(fx.Times(pattern, within), wanted)


def _of_a_step(c: Context, occurs: d.Occurs, taken: Taken) -> fx.Condition:
    do, who = occurs.deeds[0], c.read(occurs.who)
    of = who if taken.is_per_lap and who != taken.who else None
    if (who not in (None, taken.who) and not of) or do.player or do.place:
        raise occurs.refusal("nothing before this has done that")
    c.discourse.refers_back = True
    if isinstance(do.amount, d.Outcomes):
        return c.read(fx.changed(do.amount, of=occurs.who))  # type: ignore[no-any-return]
    if isinstance(do.amount, d.Sum) and do.amount.stock == taken.stock:
        return fx.Compare(fx.AmountRef(taken.label, of), enough(c, do.amount, do.amount.quantity))
    if isinstance(do.cards, d.It):
        if taken.is_per_lap and c.discourse.mentions[-1].role is Role.SUPPOSED:
            raise occurs.refusal("it is not clear which of the players' cards this is")
        return fx.Done(taken.label, of)
    if not isinstance(do.cards, SomeCards) or do.cards.place or do.cards.owner:
        raise occurs.refusal("this cannot be asked of an earlier step", 'Say "If you do".')
    all_of_them, tests = fx.CardRef(taken.label, many=True, of=of), c.read(do.cards.tests)
    dealt_with = fx.AllCards(all_of_them, tests) if tests else all_of_them
    return fx.Compare(fx.Count(dealt_with), enough(c, do.cards, do.cards.quantity))

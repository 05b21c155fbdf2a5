"""Conditions about what has happened: an earlier step, a throw, or a past event."""

from magicnumbers import effects as fx
from magicnumbers.effects.schema import ACTION
from magicnumbers.games.turns import END_TURN
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, SomeCards
from magicnumbers.language.resolving import card_pronouns, events
from magicnumbers.language.resolving.amounts import amount_of, with_amount
from magicnumbers.language.resolving.conditions import enough
from magicnumbers.language.resolving.discourse import Context, Role, Taken, reads
from magicnumbers.language.words import stems_of
from magicnumbers.verbs import VERBS

#: Steps that nobody can fail at or turn down.
_SURE = frozenset({"gain", "roll", "flip", "name", "count", "award", "extra turn", "shuffle"})


_PRONOUNS = (None, SomeCards(d.Quantity(Many.NUMBER, fx.ONE)))


@reads(d.Did)
def _did(c: Context, did: d.Did) -> fx.Condition:
    steps = [t for t in c.discourse.taken if not t.happening and "choose player" not in t.verbs]
    steps = [t for t in steps if t.who == c.doer or (t.is_per_lap and c.doer == fx.THEM)]
    if did.again:
        steps = _restated(did.again, steps)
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
    last = steps[-1]
    is_of_a_group = c.doer == fx.THEM and getattr(last.among, "where", None)
    if is_of_a_group and last not in choices and not did.is_about_being_able:
        raise did.refusal("this could be about who they are or what they did", "Say it in full.")
    prices = [t for t in steps[:-1] if t.sentence == last.sentence and _is_a_price(t)]
    if prices and {"may", "offer", "cost", "or"}.isdisjoint(last.verbs):
        advice = 'Make them one cost: "... and ... to ...".'
        raise did.refusal("it is not clear which of the steps this asks about", advice)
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


def _restated(do: fx.Do, steps: list[Taken]) -> list[Taken]:
    """The step that these words say again, or the "may" round it; none if they add to it."""
    step = next((t for t in reversed(steps) if t.said and do.verb in t.verbs), None)
    if step is None or step.said is None:
        return []
    for role, part in fx.parts(do).items():
        is_a_pronoun = (
            part in _PRONOUNS or part in d.GAPS.values() or isinstance(part, d.It | d.They)
        )
        if role != "verb" and not is_a_pronoun and part != getattr(step.said, role):
            return []
    later = steps[steps.index(step) + 1 :]
    return [next((t for t in later if "may" in t.verbs and t.sentence == step.sentence), step)]


def _is_a_price(taken: Taken) -> bool:
    return any(verb in VERBS and VERBS[verb].is_price for verb in taken.verbs)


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
    if outcomes.verb == "flip" and taken.thrown not in (None, fx.ONE):
        raise outcomes.refusal("several coins were flipped", 'Say "for each heads".')
    if isinstance(taken.thrown, fx.Dice):
        _check_the_dice_can_show(c, outcomes, taken.thrown)
    if outcomes.of and not taken.is_per_lap:
        amount = c.read(d.ThatMany(outcomes.verb, outcomes.of).at(outcomes.span))
    else:
        amount = amount_of(c, taken, outcomes.of)
    return _any_outcome(amount, outcomes)


def _check_the_dice_can_show(c: Context, outcomes: d.Outcomes, dice: fx.Dice) -> None:
    def fits(total: int) -> bool:
        return any(
            all(bound.relation.holds(total, getattr(bound.amount, "value", 0)) for bound in option)
            for option in outcomes.options
        )

    discourse = c.discourse
    if "count" in discourse.taken[-1].verbs:
        return  # Something was added to the roll.
    if not any(map(fits, range(dice.count, dice.count * dice.sides + 1))):
        raise outcomes.refusal("the dice can never show this")
    numbers = [int(word) for word in stems_of(discourse.source.text) if word.isdigit()]
    is_a_face = all(option[0].relation is fx.Relation.EXACTLY for option in outcomes.options)
    is_a_total = discourse.says("total", "sum") or max(numbers, default=0) > dice.sides
    if dice.count > 1 and is_a_face and not is_a_total:
        raise outcomes.refusal("this could be one die or their total", 'Say "If the total is".')


def _any_outcome(amount: fx.Amount, outcomes: d.Outcomes) -> fx.Condition:
    options = [
        fx.all_of(*(fx.Compare(amount, bound) for bound in option)) for option in outcomes.options
    ]
    return fx.AnyOf(tuple(options)) if options[1:] else options[0]


def is_after_a_blow(c: Context, cards: fx.Cards | None) -> bool:
    """Whether these words are for one card, and the step before dealt damage to one."""
    steps = [taken for taken in c.discourse.taken if taken.said]
    hit = steps[-1].cards if steps and "deal" in steps[-1].verbs else None
    is_one = isinstance(cards, d.Combatant) or (
        isinstance(cards, d.It | d.TagRef) and not cards.many
    )
    return bool(hit and not hit.many and is_one)


def asks_if_it_died(c: Context, occurs: d.Occurs) -> bool:
    (do, *others), is_plain = occurs.deeds, not (occurs.would or occurs.within or occurs.who)
    return do.verb == "destroy" and not others and is_plain and is_after_a_blow(c, do.cards)


def step_meant_by(c: Context, occurs: d.Occurs) -> Taken | None:
    """The earlier step that "if you discarded a Thing" asks about."""
    if occurs.within or occurs.would or occurs.through or occurs.cause or len(occurs.deeds) > 1:
        return None
    taken = card_pronouns.step_called(c, occurs.deeds[0].verb)
    is_own = isinstance(occurs.deeds[0].cards, fx.This)
    return None if taken is None or taken.happening or is_own else taken


@reads(d.Occurs)
def _occurred(c: Context, occurs: d.Occurs) -> fx.Condition:
    if asks_if_it_died(c, occurs):
        return c.read(d.WornOut(occurs.deeds[0].cards).at(occurs.span))  # type: ignore[no-any-return,arg-type]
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
    is_past = occurs.is_past or c.discourse.says("been", within=occurs.span)
    if not (is_past or c.event):
        advice = 'Put it in the past, or begin with "This turn, whenever".'
        raise occurs.refusal("this could be about what has happened or what will", advice)
    wanted = c.read(occurs.times) or fx.SOME
    if isinstance(cards := occurs.deeds[0].cards, SomeCards) and cards.quantity.many in (
        Many.NUMBER,
        Many.NO,
    ):
        wanted = enough(c, cards, cards.quantity)
        if cards.quantity == d.Quantity(Many.NUMBER, fx.ONE):
            wanted = fx.SOME  # "If one of your Ships was sunk" holds if two were.
        occurs = fx.swapped(occurs, cards, fx.changed(cards, quantity=d.BARE))
    pattern = events.pattern_of(c.but(bound=None), fx.changed(occurs, within=None, times=None))
    if _would_count_itself(c, pattern, within, wanted):
        pool = pattern.cards
        assert isinstance(pool, fx.AllCards)
        tests = dict.fromkeys((*pool.tests, fx.Except((fx.OneOf(fx.THIS),))))
        pattern = fx.changed(pattern, cards=fx.changed(pool, tests=tuple(tests)))
    return fx.Compare(fx.Times(pattern, within), wanted)


def _would_count_itself(
    c: Context, pattern: fx.Happening, within: fx.Span, wanted: fx.Comparison
) -> bool:
    """On an Action, "if you have played an Action this turn" means another."""
    source, pool = c.discourse.source, pattern.cards
    is_as_it_is_played = not (source.is_rule or c.event or c.discourse.is_thing)
    is_yours = pattern.verbs == ("play",) and pattern.who in (None, fx.YOU)
    return (
        is_as_it_is_played
        and is_yours
        and within is not fx.Span.LAST_TURN
        and wanted.amount in (fx.ZERO, fx.ONE)
        and isinstance(pool, fx.AllCards)
        and pool.tests in ((), (fx.IsA(ACTION),))
    )


def _of_a_step(c: Context, occurs: d.Occurs, taken: Taken) -> fx.Condition:
    do, who = occurs.deeds[0], c.read(occurs.who)
    of = who if taken.is_per_lap and who != taken.who else None
    if (who not in (None, taken.who) and not of) or do.player or do.place:
        raise occurs.refusal("nothing before this has done that")
    rest = occurs.span[1], len(c.discourse.source.text)
    if isinstance(occurs.who, d.SomePlayers) and c.discourse.says("they", "player", within=rest):
        raise occurs.refusal("this could be several players", 'Begin with "Each player who".')
    c.discourse.refers_back = True
    same = _restated(do, [t for t in c.discourse.taken if t.who == taken.who])
    if same and "may" in same[0].verbs and not of:
        return fx.Done(same[0].label)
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

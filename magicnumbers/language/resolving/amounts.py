"""What a number in a text comes to."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives.defined import CARRY_OUT
from magicnumbers.effects.schema import TABLE, THING, VALUE
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, SomeCards
from magicnumbers.language.resolving import antecedents, card_pronouns, events
from magicnumbers.language.resolving.discourse import Context, Role, Taken, Use, reads
from magicnumbers.language.resolving.players import is_each
from magicnumbers.language.resolving.pools import is_single, kind_of, pool_of

_NOTHING_TO_COUNT = {
    "": "no amount has been named for this to refer to",
    "roll": "no die has been rolled",
    "flip": "no coin has been flipped",
    "choose": "no number has been chosen",
}


def with_amount(c: Context, draft: d.Draft, verb: str) -> Taken:
    fitting = [t for t in c.discourse.taken if t.has_amount and (not verb or verb in t.verbs)]
    if not fitting:
        raise draft.refusal(_NOTHING_TO_COUNT.get(verb, _NOTHING_TO_COUNT[""]))
    text = c.discourse.source.text
    so_far = text[text.rfind(".", 0, draft.span[0]) + 1 : draft.span[0]]
    if not verb and fitting[-1].sentence < c.discourse.sentence and "number of" in so_far.lower():
        raise draft.refusal("it is not clear which number this is", "Say it again in full.")
    if not verb:
        # "Gain that many points and lose that many gold" means the same number twice.
        fitting = [t for t in fitting if t.sentence == fitting[-1].sentence]
        return c.discourse.choices.either(fitting, draft.span, "which amount is meant")
    c.discourse.refers_back |= fitting[-1].sentence < c.discourse.sentence
    return fitting[-1]


def amount_of(c: Context, taken: Taken, of: fx.Players | None) -> fx.Amount:
    """`of` matters only after a loop, where each player has an amount of their own."""
    whose = c.looking.but(picks_players=False).read(of)
    if (taken.thrown or c.discourse.loops) and not of and c.doer not in (c.you, fx.THEM):
        whose = c.doer  # "Whoever rolled highest gains that much".
    return fx.AmountRef(taken.label, whose if taken.is_per_lap and whose != taken.who else None)


@reads(d.ThatMany)
def _that_many(c: Context, draft: d.ThatMany) -> fx.Amount:
    if draft.of and (
        own := [t for t in c.discourse.taken if draft.verb in t.verbs and not t.is_per_lap]
    ):
        whose = c.looking.but(picks_players=False).read(draft.of)
        if not (own := [taken for taken in own if taken.who == whose or taken.happening]):
            raise draft.refusal("that player has not rolled")
        return fx.AmountRef(own[-1].label)
    return amount_of(c, with_amount(c, draft, draft.verb), draft.of)


@reads(d.Tails)
def _tails(c: Context, draft: d.Tails) -> fx.Amount:
    flip = with_amount(c, draft, "flip")
    return fx.Arithmetic(flip.thrown or fx.ONE, fx.Operator.MINUS, amount_of(c, flip, draft.of))


@reads(d.SameMeasure)
def _same_measure(c: Context, draft: d.SameMeasure) -> fx.Amount:
    raise draft.refusal("this does not say the most or the least of what")


@reads(d.SameGauge)
def _same_gauge(c: Context, draft: d.SameGauge) -> fx.Amount:
    raise draft.refusal("this does not say which number is changed", "Name it.")


@reads(d.Total)
def _total(c: Context, draft: d.Total) -> fx.Amount:
    if draft.of:
        has_rolled = any("roll" in taken.verbs for taken in c.discourse.taken)
        roll, points = d.ThatMany("roll", draft.of).at(draft.span), fx.Stock(draft.of, fx.POINTS)
        return c.read(roll if has_rolled else points)  # type: ignore[no-any-return]
    if c.discourse.taken and "count" in c.discourse.taken[-1].verbs:
        return fx.AmountRef(c.discourse.taken[-1].label)
    if any("roll" in taken.verbs for taken in c.discourse.taken):
        return amount_of(c, with_amount(c, draft, "roll"), None)
    return fx.Stat(c.looking.read(d.It(many=True).at(draft.span)), VALUE)


@reads(d.Share)
def _share(c: Context, share: d.Share) -> fx.Amount:
    whole = c.read(share.of) if share.of else c.whole
    if whole is None:
        raise share.refusal("this does not say what it is a part of")
    operator = fx.Operator.OVER_ROUNDED_UP if share.rounds_up else fx.Operator.OVER
    return fx.Arithmetic(whole, operator, fx.Number(share.parts))


@reads(d.Whole)
def _whole(c: Context, draft: d.Whole) -> fx.Amount:
    whose, stock = c.read(draft.of), c.do and getattr(c.do.amount, "stock", None)
    if stock:
        return fx.Earlier(fx.Stock(whose, stock))
    if not c.do and not isinstance(c.whole, fx.Count):
        raise draft.refusal("this does not say what was had")
    return fx.Earlier(fx.Count(fx.AllCards(fx.Place("hand", whose))))


def parameter(c: Context) -> fx.Amount | None:
    """The N in the definition of a keyword or a verb."""
    if keyword := c.discourse.source.keyword:
        return fx.Stat(fx.THIS, keyword)
    defined = [t for t in c.discourse.taken if CARRY_OUT in t.verbs and t.has_amount]
    return fx.AmountRef(defined[-1].label) if defined else None


@reads(d.Unknown)
def _unknown(c: Context, draft: d.Unknown) -> fx.Amount:
    """X is the number that was paid or given up as "X" before."""
    if size := parameter(c):
        return size
    if chosen := [taken for taken in c.discourse.taken if "x" in taken.verbs]:
        return fx.AmountRef(chosen[-1].label)
    raise draft.refusal("nothing says what X is", 'Add ", where X is the number of ...".')


@reads(d.Counted)
def counted(c: Context, draft: d.Counted) -> fx.Amount:
    cards = draft.cards
    looking = c.looking
    if not isinstance(cards, SomeCards):
        return fx.Count(looking.read(cards))
    if (
        cards.quantity.many not in (Many.BARE, Many.THE, Many.ALL, Many.EACH)
        or cards.random
        or cards.together
    ):
        raise cards.refusal("these cards cannot be counted")
    if cards.result and cards.result.within:
        return events.times_dealt_with(c, cards, cards.result)
    if cards.end or cards.is_last:
        return fx.Count(looking.read(cards))
    whose = cards.whose
    if isinstance(whose, d.SomePlayers) and not c.picks_players and not is_each(whose):
        raise whose.refusal(
            "it is not clear which player this is",
            'Say "your opponents", or choose the player first.',
        )
    is_unplaced = not (cards.owner or cards.place or cards.of or cards.result)
    if (
        is_unplaced
        and kind_of(cards) == THING
        and fx.InState(fx.ATTACKING) not in cards.tests
        and antecedents.source_of(looking, cards) is None
        and c.discourse.choices.whether(cards.span, "where these cards are")
    ):
        cards = fx.changed(cards, owner=d.DOER)
    pool, zone, _ = pool_of(looking, cards)
    whole = (
        pool.among if isinstance(pool.among, fx.Cards) and not (pool.tests or pool.rank) else pool
    )
    if c.doer == fx.THEM and not cards.is_past:
        c.discourse.mention(whole, True, zone=zone, kind=kind_of(cards), role=Role.SUPPOSED)
    return fx.Earlier(fx.Count(whole)) if cards.is_past else fx.Count(whole)


@reads(fx.CountPlayers, fx.Stock, fx.Setting, fx.LargestSet)
def _looked_up(c: Context, amount: fx.Amount) -> fx.Amount:
    whose = getattr(amount, "players", None)
    if (
        isinstance(amount, fx.Stock | fx.Setting)
        and isinstance(whose, d.SomePlayers)
        and not c.picks_players
        and not is_each(whose)
    ):
        raise whose.refusal(
            "it is not clear which player this is", "Choose the player in a sentence of its own."
        )
    if isinstance(amount, fx.Stock):
        c.discourse.counted = amount.name
    picks = c.picks_players and not isinstance(amount, fx.CountPlayers)
    return fx.with_children(amount, c.looking.but(picks_players=picks).read)


@reads(fx.CountersOn)
def _counters_on(c: Context, counters: fx.CountersOn) -> fx.Amount:
    if counters.name == fx.DAMAGE:
        return fx.Stat(_measured(c.looking, counters.cards), fx.DAMAGE)
    is_only_here = counters.name in c.discourse.own_counters - c.discourse.counters_on_others
    if counters.cards == d.It() and is_only_here:
        return fx.CountersOn(c.read(fx.THIS), counters.name)
    return fx.CountersOn(
        _measured(c.looking.but(reach=()), counters.cards, on_table=True), counters.name
    )


@reads(fx.Stat)
def _stat(c: Context, stat: fx.Stat) -> fx.Amount:
    return fx.Stat(_measured(c.looking, stat.cards), stat.name)


def _measured(c: Context, cards: fx.Cards, *, on_table: bool = False) -> fx.Cards:
    """ "The value of a Thing" needs one to be chosen."""
    if isinstance(cards, d.It) and on_table:
        in_play = [m for m in card_pronouns.mentioned_cards(c) if m.zone in (TABLE, "")]
        c = c.but(reach=(TABLE,)) if in_play else c
    if not isinstance(cards, SomeCards) or not is_single(cards):
        return c.read(cards)  # type: ignore[no-any-return]
    if cards.end or cards.result or cards.is_last:
        return c.read(cards)  # type: ignore[no-any-return]
    if not c.picks_players and not (cards.names and cards.names[0].is_title):
        advice = "Choose it in a sentence of its own."
        raise cards.refusal("it is not clear which card this is", advice)
    return c.but(use=Use.PICK if c.picks_players else Use.SET).read(cards)  # type: ignore[no-any-return]


@reads(d.Extreme)
def _extreme(c: Context, draft: d.Extreme) -> fx.Amount:
    """All who tie are worth the same, so their mean is the value wanted."""
    among = c.looking.read(draft.cards)
    pool = among if isinstance(among, fx.AllCards) else fx.AllCards(among)
    if pool.rank or fx.contains(pool, fx.PickPlayers):
        raise draft.refusal("it is not clear which cards these are")
    tied = fx.changed(pool, rank=fx.Rank(draft.most, fx.Stat(fx.ITSELF, draft.stat)))
    return fx.Arithmetic(fx.Stat(tied, draft.stat), fx.Operator.OVER, fx.Count(tied))


@reads(d.Sum)
def _sum_dealt_with(c: Context, draft: d.Sum) -> fx.Amount:
    """ "For each gold spent"."""
    result = draft.result
    who = c.looking.but(picks_players=False).read(result and result.who)
    taken = result and card_pronouns.step_called(c, result.verb, who)
    if not taken or (taken.stock != draft.stock and (draft.stock or not draft.is_marker)):
        raise draft.refusal("nothing before this has done that")
    return amount_of(c, taken, result.who if result else None)


@reads(fx.Times)
def _times(c: Context, times: fx.Times) -> fx.Amount:
    occurs: object = times.happening
    assert isinstance(occurs, d.Occurs)
    return fx.Times(events.pattern_of(c, fx.changed(occurs, within=None)), times.within)

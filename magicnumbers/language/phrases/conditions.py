"""Phrases for conditions, and for clauses about things being done."""

from collections.abc import Callable

from magicnumbers import effects as fx
from magicnumbers.effects.schema import HAND, TABLE
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Deed, Form, Occurs
from magicnumbers.language.phrases.cards import as_tests
from magicnumbers.language.phrases.entry import constants, phrase, phrases, with_a_card_as_subject

_PRESENT = Form.PLAIN | Form.SINGULAR

constants(
    did=d.Did(),
    are_equal=d.ComparedAgain(fx.Relation.EXACTLY),
    unable=fx.Not(d.Did(is_about_being_able=True)),
    accepted=d.Did(is_about_an_offer=True),
)
phrases(
    negated=fx.negated,
    compared_again=lambda more: d.ComparedAgain(fx.Relation.ABOVE if more else fx.Relation.BELOW),
    ever=d.Ever,
    both_hold=fx.all_of,
    holds=d.Holds,
    exists=d.Exists,
    has=d.Has,
    ranked=d.Ranked,
    beats=lambda most, measure, rival: d.Beats(fx.Rank(most, measure), rival),
    is_among=lambda players: fx.Among(d.DOER, players),
    is_turn_of=lambda players: fx.Among(fx.ActivePlayer(), players),
    compared=lambda amount, comparison: fx.swapped(comparison, d.GAPS["gauge"], amount),
    fits=lambda cards, part: d.Fits(cards, as_tests(part)) if as_tests(part) else None,
    one_fits=lambda cards, part: fx.CardIs(cards, as_tests(part)),
    once_fitted=lambda cards, part: (
        d.Fits(cards, as_tests(fx.changed(part, is_past=bool(part.owner or part.place))))
        if as_tests(part)
        else None
    ),
    exist_on=lambda counters, cards: (
        d.Exists(fx.changed(counters, on=cards)) if counters.stock != fx.POINTS else None
    ),
    done_tag=lambda letter, of: d.TagRef(letter, fx.Part.DONE, of=of),
    not_done_tag=lambda letter, of: fx.Not(d.TagRef(letter, fx.Part.DONE, of=of)),
    did_step=lambda letter: d.TagRef(letter, fx.Part.DONE, of=d.DOER),
    took_part_in=lambda letter: fx.at_least(d.TagRef(letter, fx.Part.AMOUNT, of=d.DOER), 0),
    thrown=lambda outcomes: fx.changed(outcomes, of=d.DOER),
    controls=lambda held: _kept_in(held, zone=TABLE),
    holds_in_hand=lambda held: _kept_in(held, zone=HAND),
    had=lambda held: _kept_in(held, is_past=True),
)


@phrase
def either_holds(one: fx.Condition, other: fx.Condition) -> fx.Condition:
    parts = (c.conditions if isinstance(c, fx.AnyOf) else (c,) for c in (one, other))
    return fx.AnyOf(sum(parts, ()))


@phrase
def did_indeed(deed: Deed) -> d.Did | None:
    is_plain = isinstance(deed.effect, fx.Do) and deed.form & Form.PLAIN
    return d.Did(again=deed.effect) if is_plain and isinstance(deed.effect, fx.Do) else None


@phrase
def unable_to(deed: Deed) -> fx.Condition | None:
    did = did_indeed(deed)
    return did and fx.Not(fx.changed(did, is_about_being_able=True).at(deed.span))


@phrase
def reaches(amount: fx.Amount, mark: fx.Amount, *, is_exact: bool = False) -> fx.Condition | None:
    """To pass a mark is to reach it."""
    relation = fx.Relation.EXACTLY if is_exact or mark == fx.ZERO else fx.Relation.AT_LEAST
    is_fixed = not fx.contains(mark, fx.PickNumber)
    return d.Ever(fx.Compare(amount, fx.Comparison(relation, mark))) if is_fixed else None


@phrase
def hits(amount: fx.Amount, mark: fx.Amount) -> fx.Condition | None:
    """A number of the game's own is hit only by being equalled."""
    return reaches(amount, mark, is_exact=isinstance(mark, fx.GameNumber))


def _is_a_second_noun(held: fx.Condition) -> bool:
    """In "no Animals or Buildings", the "no" covers both."""
    cards = getattr(getattr(held, "conditions", (held,))[0], "held", None)
    is_a_noun = isinstance(cards, d.SomeCards | d.Sum) and cards.quantity == d.BARE
    return is_a_noun and getattr(cards, "plural", True)


@phrase
def holds_both(one: fx.Condition, other: fx.Condition) -> fx.Condition | None:
    ranks = [side.rank for side in (one, other) if isinstance(side, d.Ranked)]
    if ranks[1:] and ranks[0].most != ranks[1].most and fx.contains(one, d.SameMeasure):
        return None  # "The most and the fewest points" are two players.
    return None if _is_a_second_noun(other) else fx.all_of(one, other)


@phrase
def holds_either(one: fx.Condition, other: fx.Condition) -> fx.Condition | None:
    is_a_list = any(getattr(getattr(side, "held", None), "also", None) for side in (one, other))
    return None if is_a_list or _is_a_second_noun(other) else either_holds(one, other)


@phrase
def held_but_none(one: fx.Condition, other: fx.Condition) -> fx.Condition | None:
    """ "Gold but no Ships". In "nothing but Ships", "but" means "except"."""
    nones = [
        any(getattr(n, "many", None) is d.Many.NO for n in fx.walk(part)) for part in (one, other)
    ]
    return fx.all_of(one, other) if nones[1] and not nones[0] else None


@phrase
def is_alone(state: fx.Condition) -> fx.Condition:
    """ "... the only player wearing a hat"."""
    such = fx.CountPlayers(d.SomePlayers(d.Quantity(d.Many.ALL), plural=True, where=state))
    return fx.all_of(state, fx.Compare(such, fx.Comparison(fx.Relation.EXACTLY, fx.ONE)))


def _kept_in(held: fx.Condition, **changes: object) -> fx.Condition | None:
    """Says of all that a player has where it is kept, or when."""
    if fx.contains(held, fx.Fact):
        return None
    zone = changes.get("zone")

    def placed(node: fx.Node) -> fx.Node:
        match node:
            case d.Has():
                return fx.changed(node, **changes)
            case fx.Rank(most, d.Counted() | fx.Stock() as measure) if not zone:
                return fx.Rank(most, fx.Earlier(measure))
            case d.Counted(d.SomeCards(place=None, owner=d.Doer()) as cards) if isinstance(
                zone, str
            ):
                return fx.changed(node, cards=fx.changed(cards, place=fx.Place(zone)))
        return node

    return fx.rewrite(held, placed)


def _done(deeds: tuple[Deed, ...], forms: Form) -> tuple[fx.Do, ...]:
    """The verbs, if all are plain ones and in one of some forms."""
    plain = tuple(
        deed.effect for deed in deeds if isinstance(deed.effect, fx.Do) and deed.form & forms
    )
    return plain if len(plain) == len(deeds) else ()


def _active(forms: Form, **more: bool) -> Callable[..., object]:
    return lambda deeds: Occurs(d.DOER, done, **more) if (done := _done(deeds, forms)) else None  # type: ignore[arg-type]


phrases(
    one_deed=lambda deed: (deed,),
    deeds_or=lambda deed, others: (deed, *others),
    does=_active(_PRESENT),
    does_plainly=_active(Form.PLAIN),
    doing=_active(Form.ING),
    would_do=_active(Form.PLAIN, would=True),
    did_do=_active(Form.PAST, is_past=True),
    did_plainly=_active(Form.PLAIN, is_past=True),
    has_done=_active(Form.PARTICIPLE, is_past=True),
    done_by=lambda who, occurs: fx.changed(occurs, who=who),
    would_be=lambda occurs: fx.changed(occurs, would=True),
    was_done=lambda occurs: fx.changed(occurs, is_past=True),
    within_span=lambda occurs, span: fx.changed(occurs, within=span) if not occurs.within else None,
    so_often=lambda occurs, times: fx.changed(occurs, times=times) if not occurs.times else None,
    by_that_step=lambda occurs: fx.changed(occurs, is_of_a_step=True),
    not_by_this=lambda occurs: fx.changed(occurs, ignores_itself=True),
    event_tagged=lambda occurs, letter: fx.changed(occurs, letter=letter),
    on_the_turn_of=lambda occurs, whose: (
        fx.changed(occurs, during=whose) if not occurs.during else None
    ),
    times_it_occurs=lambda occurs: fx.Times(occurs, occurs.within) if occurs.within else None,
    filled=lambda subject, occurs: filled(occurs, subject),
)


@phrase
def sharing(deeds: tuple[Deed, ...], cards: fx.Cards) -> tuple[Deed, ...] | None:
    """ "Plays or discards a card"."""
    fit = deeds[1:] and all(
        fx.contains(deed, d.CardsGap) and not getattr(deed.effect, "place", None) for deed in deeds
    )
    return fx.swapped(deeds, d.CardsGap(), cards) if fit else None


@phrase
def done_through(cards: fx.Cards, occurs: Occurs) -> Occurs | None:
    """ "An Action destroys ..."."""
    is_hurt = any(
        do.verb == "gain" and getattr(do.amount, "stock", "") == fx.DAMAGE for do in occurs.deeds
    )
    if is_hurt or isinstance(cards, d.Abilities):
        return None
    return with_a_card_as_subject(occurs, cards)


@phrase
def caused_by(
    cause: fx.Players | fx.Cards, who: fx.Players, deeds: tuple[Deed, ...]
) -> Occurs | None:
    if not (done := _done(deeds, Form.PLAIN)):
        return None
    if isinstance(cause, fx.Players):
        return Occurs(who, done, cause=cause)
    return Occurs(who, done, through=cause)


@phrase
def suffered(deeds: tuple[Deed, ...], agent: fx.Players | fx.Cards | None) -> Occurs | None:
    """A passive, still without its subject."""
    if not (done := _done(deeds, Form.PARTICIPLE)):
        return None
    if isinstance(agent, fx.Players):
        return Occurs(agent, done)
    return Occurs(None, done, through=agent)


@phrase
def befalls(deeds: tuple[Deed, ...]) -> Occurs | None:
    return Occurs(None, done) if (done := _done(deeds, _PRESENT | Form.ING)) else None


@phrase
def event_caused_by(occurs: Occurs, cause: fx.Players | fx.Cards) -> Occurs | None:
    if isinstance(cause, fx.Players):
        return None if occurs.cause else fx.changed(occurs, cause=cause)
    return None if occurs.through else fx.changed(occurs, through=cause)


def filled(occurs: Occurs, subject: fx.Node) -> Occurs | None:
    """Puts a passive's subject in its gap."""
    kinds = {d.Sum: "sum", fx.Gauge: "gauge", fx.Cards: "cards", fx.Players: "players"}
    gaps = [d.GAPS[name] for kind, name in kinds.items() if isinstance(subject, kind)]
    if isinstance(subject, d.TagRef):
        gaps = [d.GAPS["cards" if subject.part in (fx.Part.CARDS, fx.Part.SOURCE) else "players"]]
    deeds = []
    for do in occurs.deeds:
        gap = next((node for node in fx.walk(do) if node in gaps), None)
        if gap is None or isinstance(subject, d.Abilities) > (do.verb == "use"):
            return None
        deeds.append(fx.swapped(do, gap, subject))
    return fx.changed(occurs, deeds=tuple(deeds))


@phrase
def aimed(occurs: Occurs) -> d.SomeCards | None:
    """ "... that targets you"."""
    return d.SomeCards(tests=(fx.Such(fx.changed(occurs, who=None, through=fx.ITSELF)),))

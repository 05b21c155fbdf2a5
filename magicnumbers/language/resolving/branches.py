"""'If', 'unless' and 'while', round a step or round a rule."""

import re

from magicnumbers import effects as fx
from magicnumbers.effects.schema import HAND
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.names import words_of
from magicnumbers.language.normal_form import needed
from magicnumbers.language.resolving import triggers
from magicnumbers.language.resolving.bans import narrowed
from magicnumbers.language.resolving.card_pronouns import step_called
from magicnumbers.language.resolving.conditions import EACH_OR_ALL, SAY_WHICH_CARDS, condition_of
from magicnumbers.language.resolving.discourse import Context, Role, Taken
from magicnumbers.language.resolving.outcomes import asks_if_it_died
from magicnumbers.language.resolving.rules import is_rule
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.lowering import labels_defined

_ONLY_LOOKING = {"choose", "choose player", "look", "reveal", "roll", "flip", "name", "count", "x"}
_LACKS = (fx.Relation.EXACTLY, fx.Relation.BELOW, fx.Relation.AT_MOST)

#: What a player does for themselves, so that it matters who is told to.
_ONES_OWN = ("draw", "discard", "gain", "lose")


def is_about_failing(part: fx.Node | None) -> bool:
    return any(
        isinstance(node, fx.Not) and isinstance(node.condition, d.Did) for node in fx.walk(part)
    )


def without_instead(effect: fx.Effect) -> fx.Effect:
    return fx.rewrite(
        effect,
        lambda n: n.effect if isinstance(n, p.Frames) and isinstance(n.frame, p.Instead) else n,
    )


def chosen_first(effect: fx.Effect, wanted: set[int]) -> tuple[list[fx.Effect], fx.Effect]:
    """Takes a step's choices out in front of it, if a condition on the step speaks of them."""
    do, before = fx.unlabelled(effect), []
    if isinstance(do, fx.Do):
        for role in ("cards", "player"):
            chosen = getattr(do, role)
            if isinstance(
                chosen, fx.LabelledCards | fx.LabelledPlayers
            ) and wanted & labels_defined(chosen):
                before.append(fx.changed(fx.Do("choose", do.who), **{role: chosen}))
                kind = fx.CardRef if role == "cards" else fx.PlayerRef
                effect = fx.swapped(effect, chosen, kind(chosen.label, many=fx.are_several(chosen)))
    return before, effect  # type: ignore[return-value]


def conditional(c: Context, draft: p.Frames, frame: p.If | p.Unless | p.While) -> fx.Effect:
    discourse, body = c.discourse, draft.effect
    match frame:
        case p.If(d.Holds(d.SomePlayers(d.Quantity(is_target=True)) as target)) if not (
            draft.is_tail or (c.at_top and discourse.is_thing and not discourse.is_continuing)
        ):
            choice = c.read(d.Deed(fx.Do("choose", d.DOER, player=target)).at(target.span))
            chosen = fx.swapped(draft, target, d.They(is_named=True, many=False).at(target.span))
            return fx.in_sequence(choice, c.read(chosen))
    body = without_instead(body) if is_about_failing(frame) and not c.would else body
    said = fx.Not(frame.condition) if isinstance(frame, p.Unless) else frame.condition
    is_in_a_rule = (
        c.duration
        or c.bound
        or isinstance(frame, p.While)
        or (c.at_top and not fx.contains(body, p.During))
    )
    if is_rule(body, is_timed=c.per_turn or c.duration is not None) and is_in_a_rule:
        is_one_off = (
            isinstance(frame, p.If)
            and not (c.duration or c.bound or c.per_turn)
            and (
                fx.contains(said, d.Did, d.Outcomes)
                or (not discourse.is_thing and not fx.contains(body, fx.This))
            )
        )
        is_one_off |= (
            not c.per_turn
            and not fx.contains(body, p.OnTurns)
            and not is_rule(body, is_timed=False)
        ) or (
            not c.duration
            and not c.per_turn
            and not fx.contains(body, p.OnTurns)
            and _is_an_extra_play(body)
        )
        # "Action: Choose a Ship. If you control a Port, it gets +1 speed".
        is_of_a_step = isinstance(getattr(body, "cards", None), d.It) and isinstance(body, p.Boost)
        is_one_off |= is_of_a_step and discourse.is_in_an_ability and not fx.contains(said, fx.This)
        is_one_off |= is_of_a_step and discourse.says("give", within=draft.span)
        is_one_off |= _asks_who_died(c, said)
        if not is_one_off or isinstance(frame, p.While):
            return _conditional_rule(c, draft, said)
    if isinstance(frame, p.If) and _is_at_every_turn(c, body) and not fx.contains(said, d.Did):
        # "If you control a Ship, gain 1 point at the end of your turn" is asked each time.
        assert isinstance(body, p.Frames)
        asked = fx.changed(body, effect=fx.changed(draft, effect=body.effect), is_tail=False)
        return c.read(asked)  # type: ignore[no-any-return]
    if (
        isinstance(frame, p.While)
        and isinstance(body, p.Frames)
        and (isinstance(body.frame, p.When) or triggers.is_event(c, body.frame))
    ):
        return _conditional_rule(c, draft, said)
    if isinstance(frame, p.While) and not (c.event and not draft.is_tail):
        raise frame.refusal("only a rule can hold while something is so", 'Say "if".')
    if isinstance(frame, p.Unless) and (price := _price_in(frame.condition)):
        return _unless_paid(c, draft, price)
    throw = step_called(c, "roll") or step_called(c, "flip")
    is_anothers = throw and throw.who not in (None, c.doer) and not throw.is_per_lap
    is_a_command = isinstance(body, d.Deed) and not discourse.says("you", "your", within=body.span)
    is_personal = getattr(getattr(body, "effect", None), "verb", "") in _ONES_OWN
    is_after_another = (is_anothers and fx.contains(said, d.Outcomes)) or (
        c.you != c.doer == fx.YOU and discourse.says("they", within=frame.span)
    )
    if is_after_another and is_a_command and is_personal:
        raise draft.refusal("it is not clear who does this", 'Say "you" or "they".')
    inner, steps, known = (
        c.but(at_top=False),
        len(discourse.taken),
        {m: m.zone for m in discourse.mentions},
    )
    if draft.is_tail and (titled := _sole_title(body)) and fx.contains(said, d.It):
        # "Destroy the Crown if it is in play" asks about the Crown before anything is done.
        said = fx.swapped(said, d.It(), titled)
    if draft.is_tail:
        for pair in (n for n in fx.walk(body) if isinstance(n, d.Joined) and not n.members[2:]):
            if discourse.says(",", "(", within=pair.span):
                raise frame.refusal(
                    "it is not clear which card this is about", 'Put the "if" first.'
                )
        zones, effect = known, inner.read(body)
        own, discourse.taken = discourse.taken[steps:], discourse.taken[:steps]
        condition = condition_of(c, said)
        discourse.taken += own
        before, effect = chosen_first(effect, needed(condition))
        sets = [getattr(getattr(step, "cards", None), "cards", None) for step in before]
        if any(isinstance(cards, fx.AllCards) for cards in sets) and discourse.says(
            "they", within=frame.span
        ):
            raise frame.refusal(EACH_OR_ALL, SAY_WHICH_CARDS)
        if needed(condition) & labels_defined(effect):
            raise frame.refusal(
                "this asks about something that has not happened yet", 'Put the "if" first.'
            )
    else:
        before, condition = [], _as_things_now_stand(c, condition_of(c, said), frame)
        discourse.clause += 1
        zones = {mention: mention.zone for mention in discourse.mentions}
        effect = inner.read(body)
    for taken in discourse.taken[steps:]:
        taken.is_a_consequence |= fx.contains(condition, fx.Done)
        taken.only_if = None if taken.is_a_consequence else said
    discourse.mentions = [m for m in discourse.mentions if m.role is not Role.SUPPOSED]
    for mention in discourse.mentions:
        mention.is_conditional |= mention not in known
        # A card that may have moved could be anywhere.
        mention.zone = mention.zone if zones.get(mention, mention.zone) == mention.zone else ""
    return fx.in_sequence(*before, fx.If(condition, effect))


def _asks_who_died(c: Context, condition: fx.Condition) -> bool:
    return any(
        isinstance(node, d.WornOut) or (isinstance(node, d.Occurs) and asks_if_it_died(c, node))
        for node in fx.walk(condition)
    )


def _is_at_every_turn(c: Context, body: fx.Effect) -> bool:
    moment = getattr(getattr(body, "frame", None), "what", None)
    is_standing = c.at_top and c.discourse.is_thing and not c.discourse.is_continuing
    return is_standing and isinstance(moment, d.Moment) and not (moment.turns or moment.is_current)


def _sole_title(body: fx.Effect) -> d.SomeCards | None:
    match [node for node in fx.walk(body) if isinstance(node, fx.Cards)]:
        case [d.SomeCards(place=None, owner=None, plural=False) as cards]:
            return cards if any(name.is_title for name in cards.names) else None
    return None


def may_have_changed(step: Taken, asked: fx.Node) -> bool:
    """Whether a step has touched the counters or the cards that are now asked about."""
    stocks = [node.name for node in fx.walk(asked) if isinstance(node, fx.Stock)]
    zones = {node.zone for node in fx.walk(asked) if isinstance(node, fx.Place)}
    homes = {HAND if verb == "draw" else VERBS[verb].home for verb in step.verbs if verb in VERBS}
    return step.stock in stocks or bool(step.cards and zones & homes)


def _asks_of_damage(condition: fx.Condition) -> bool:
    return any(getattr(node, "name", "") == fx.DAMAGE for node in fx.walk(condition))


def _is_about_before(c: Context, condition: fx.Condition, words: set[str]) -> bool:
    """ "If it was asleep" and "if you already have one" ask how things stood before the step."""
    steps = [t for t in c.discourse.taken if t.said and t.sentence >= c.discourse.sentence - 1]
    verbs = {verb for taken in steps if taken.said for verb in taken.verbs} - _ONLY_LOOKING
    if c.is_instead or not verbs or fx.contains(condition, fx.Earlier, fx.Done, fx.Times):
        return False
    is_of_a_state = fx.contains(condition, fx.InState) or _asks_of_damage(condition)
    has_changed = not verbs.isdisjoint(("become", "cease", "heal", "deal", "perform"))
    return "already" in words or (
        has_changed and is_of_a_state and not words.isdisjoint(("was", "were"))
    )


def _is_changed_by_the_event(c: Context, condition: fx.Condition) -> bool:
    """A trigger comes too late to ask whether a card was asleep before it woke."""
    verbs = set(c.event.verbs if c.event and not c.would else ())
    return bool(
        (_asks_of_damage(condition) and verbs & {"deal", "heal", "perform"})
        or (fx.contains(condition, fx.InState) and verbs & {"become", "cease", "perform"})
    )


def _beforehand(c: Context, condition: fx.Condition, frame: p.Frame) -> fx.Condition:
    if needed(condition) & {taken.label for taken in c.discourse.taken if taken.said}:
        raise frame.refusal("this asks about something that had not happened yet")
    match condition:
        case fx.Not() | fx.AllOf() | fx.AnyOf():
            return fx.with_children(condition, lambda part: _beforehand(c, part, frame))
        case fx.Compare(amount, comparison):
            return fx.Compare(fx.Earlier(amount), comparison)
        case fx.CardIs(cards, tests):
            return fx.at_least(fx.Earlier(fx.Count(fx.AllCards(cards, tests))))
    raise frame.refusal("the game does not remember that", "Ask it first.")


def _as_things_now_stand(c: Context, condition: fx.Condition, frame: p.Frame) -> fx.Condition:
    """After "they give you 1 gold", "if they have none" may well mean beforehand."""
    latest = c.discourse.taken[-1] if c.discourse.taken else None
    test = fx.negated(condition) if isinstance(condition, fx.Not) else condition
    words = set(words_of(c.discourse.source.text[slice(*frame.span)]))
    is_after_an_arrival = c.event and not {"play", "arrive"}.isdisjoint(c.event.verbs)
    if is_after_an_arrival and "already" in words and fx.contains(condition, fx.Count):
        raise frame.refusal("the new card would be counted too", 'Say "another".')
    if latest and latest.only_if and "also" in words and not isinstance(condition, fx.AllOf):
        raise frame.refusal('it is not clear whether the "if" before must hold too', "Say both.")
    is_after = not words.isdisjoint(("then", "now", "left", "still"))
    if words & {"was", "were", "already"} and _is_changed_by_the_event(c, condition):
        raise frame.refusal("by then the game does not remember that", 'Say "If ... would ...".')
    if _is_about_before(c, condition, words):
        return _beforehand(c, condition, frame)
    is_a_second_rank = latest and all(
        fx.contains(each, fx.Rank, d.Ranked) for each in (latest.only_if, condition)
    )
    if latest and is_a_second_rank and may_have_changed(latest, condition) and not is_after:
        advice = 'Say "Otherwise, if", or "If you now".'
        raise frame.refusal("the step before may have changed the answer", advice)
    if not latest or latest.happening or not isinstance(test, fx.Compare):
        return condition
    is_lack = isinstance(condition, fx.Not) or test.comparison.relation in _LACKS
    held = getattr(getattr(test.amount, "cards", None), "among", None)
    is_the_same = test.amount == fx.Stock(latest.who or fx.YOU, latest.stock or "") or (
        latest.cards and isinstance(held, fx.Place) and held.owner == latest.who
    )
    is_a_price = any(verb in VERBS and VERBS[verb].is_price for verb in latest.verbs)
    is_of_those = not words.isdisjoint(("none", "any", "one"))
    is_doubtful = (is_the_same and is_a_price and (latest.who != c.you or is_of_those)) or (
        is_of_those and "steal" in latest.verbs
    )
    is_about_the_step = "to" in words and not words.isdisjoint(latest.verbs)  # "None to destroy".
    is_of_one = latest.cards and not latest.cards.many
    if is_lack and is_about_the_step and is_of_one and "no" in words and not is_after:
        return fx.Not(fx.Done(latest.label))
    if is_lack and (is_about_the_step or (is_doubtful and not is_after)):
        raise frame.refusal(
            "it is not clear whether this is before or after",
            'Say "If they can\'t", or "If they then have no ...".',
        )
    return condition


def _is_an_extra_play(body: fx.Effect) -> bool:
    return any(isinstance(node, fx.May) for node in fx.walk(body)) and fx.contains(body, d.Deed)


def _conditional_rule(c: Context, draft: p.Frames, said: fx.Condition) -> fx.Effect:
    if draft.is_tail and fx.contains(draft.effect, fx.This):
        c.read(fx.THIS)
    earlier = [m for m in c.discourse.mentions if isinstance(m.ref, fx.Cards)]
    condition = condition_of(c.but(bound=None), said)
    c.discourse.mentions = [
        m
        for m in c.discourse.mentions
        if m.role is not Role.SUPPOSED or m.many
        # An "it" that comes before the condition means what was spoken of before that.
        if m in earlier or not (earlier and draft.is_tail and isinstance(m.ref, fx.Cards))
    ]
    if c.bound and fx.contains(said, d.They):
        return c.but(bound=narrowed(c.bound, condition)).read(draft.effect)  # type: ignore[no-any-return]
    in_play = fx.CardIs(fx.THIS, (fx.OneOf(fx.AllCards(fx.Place("table"))),))
    yours = fx.CardIs(fx.THIS, (fx.OneOf(fx.AllCards(fx.Place("table", fx.YOU))),))
    if condition in (in_play, yours) and c.discourse.is_thing and not c.duration:
        c = c.but(duration=None if stands_alone(c, draft) else fx.Duration(fx.Until.THIS_LEAVES))
        return c.read(draft.effect)  # type: ignore[no-any-return]
    return c.but(only_while=(*c.only_while, condition)).read(draft.effect)  # type: ignore[no-any-return]


def stands_alone(c: Context, draft: p.Frames) -> bool:
    """Whether a rule "while this is in play" is the card's own, and not one that a step makes."""
    discourse = c.discourse
    if not c.at_top or not discourse.is_continuing:
        return c.at_top
    if fx.contains(draft.effect, d.It, d.They, d.ThatName, d.ThatMany, d.Result):
        return False
    is_used = discourse.is_in_an_ability and not c.event
    return not is_used or discourse.choices.whether(draft.span, "whether the ability does this")


def _price_in(condition: fx.Condition) -> d.Occurs | None:
    """ "Unless they discard a card" offers a way out."""
    if (
        not isinstance(condition, d.Occurs)
        or condition.is_past
        or condition.would
        or condition.within
    ):
        return None
    is_price = all(
        VERBS[do.verb].is_price or do.verb in ("award", "reveal", "put", "skip")
        for do in condition.deeds
    )
    return condition if condition.who and is_price else None


def _unless_paid(c: Context, draft: p.Frames, price: d.Occurs) -> fx.Effect:
    assert price.who is not None
    inner, (start, end) = c.but(at_top=False), price.span
    start = max(start, getattr(price.who, "span", (0, 0))[1] - 1)
    # The player is asked in the words of the card, with "discards" as "discard".
    said = c.discourse.source.text[start:end].partition(" ")[2]
    words = re.sub(r"^([a-z]*[a-rt-z])s\b", r"\1", said)
    effect = inner.read(draft.effect)
    deeds = [d.Deed(do).at(price.span) for do in price.deeds]
    options = fx.Modes(d.DOER, tuple(fx.Mode(deed, deed.effect.verb) for deed in deeds))  # type: ignore[attr-defined]
    offer = inner.but(duration=None, is_paying=True).read(
        p.Subject(price.who, fx.May(d.DOER, options if deeds[1:] else deeds[0], words)).at(
            price.span
        )
    )
    before, effect = chosen_first(effect, needed(offer))
    if not isinstance(offer, fx.Step) or needed(offer) & labels_defined(effect):
        raise price.refusal(
            "it is not clear who may do this", 'Say "... may ... If they don\'t, ...".'
        )
    return fx.in_sequence(*before, offer, fx.If(fx.Not(fx.Done(offer.label)), effect))

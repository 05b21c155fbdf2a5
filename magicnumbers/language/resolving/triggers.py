"""'When' and 'at': triggers, replacements, delayed steps and standing conditions."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives.attacking import AFTER_ATTACK, ATTACK, BLOCK
from magicnumbers.games.magic_numbers import FINISH_ROUND
from magicnumbers.games.turns import END_TURN, SKIP
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Many, Moment, Occurs
from magicnumbers.language.resolving import events
from magicnumbers.language.resolving.conditions import condition_of
from magicnumbers.language.resolving.discourse import Context, Role, Taken
from magicnumbers.language.resolving.outcomes import asks_if_it_died, step_meant_by
from magicnumbers.language.resolving.rules import STANDING, THIS_TURN, lasting
from magicnumbers.verbs import VERBS

COST_OR_EVENT = "this could be a cost, or something that is waited for"
SAY_COST_OR_EVENT = 'Say "... to ...", or "Whenever".'
_FOR_GOOD = fx.Duration(fx.Until.GAME_ENDS)

_OF_DICE = ("roll", "rolls", "rolled", "throw", "throws", "thrown", "die", "dice")


def events_in(what: object) -> list[Occurs]:
    """The events that "when" waits for; none if it waits for a state."""
    if isinstance(what, d.Ever):
        return events_in(what.condition)
    if isinstance(what, fx.AllOf):
        return events_in(what.conditions[0])
    if isinstance(what, d.Holds) and isinstance(thrown := what.condition, d.Outcomes):
        return [
            Occurs(what.players, (fx.Do(thrown.verb, amount=fx.changed(thrown, of=None)),)).at(
                what.span
            )
        ]
    options = what.conditions if isinstance(what, fx.AnyOf) else (what,)
    return (
        [o for o in options if isinstance(o, Occurs)]
        if all(isinstance(o, Occurs) for o in options)
        else []
    )


def is_event(c: Context, frame: p.Frame) -> bool:
    """Whether an "if" means "whenever"."""
    found = events_in(frame.condition) if isinstance(frame, p.If) else []
    if c.discourse.says("been", within=frame.span) or (found and asks_if_it_died(c, found[0])):
        return False
    return bool(found) and not (found[0].is_past or found[0].within or step_meant_by(c, found[0]))


def within_event(c: Context, event: Taken, *, would: bool) -> Context:
    return Context(c.discourse, c.you, c.you, event=event, would=would)


def trigger(c: Context, draft: p.Frames, frame: p.When) -> fx.Effect:
    what, body = frame.what, draft.effect
    if isinstance(what, Moment):
        return _at_a_moment(c, draft, what)
    if not (found := events_in(what)):
        return _watch(c, draft, frame)
    if change := _of_that_very_damage(found, body, frame):
        return c.read(change)  # type: ignore[no-any-return]
    if found[0].deeds[0].verb == "roll" and not c.discourse.says(*_OF_DICE):
        raise frame.refusal("this does not say what the number counts", 'For a die, say "roll".')
    if c.discourse.says("who", "whoever", within=frame.span) and step_meant_by(c, found[0]):
        raise frame.refusal("this could be about the step before", 'Say "who did", or "Whenever".')
    first = found[0]
    is_a_payment = VERBS[first.deeds[0].verb].is_payment and first.who == fx.YOU and not first.would
    if is_a_payment and c.discourse.says("if", within=frame.span):
        raise frame.refusal(COST_OR_EVENT, SAY_COST_OR_EVENT)
    if first.deeds[0].verb in c.discourse.in_options and c.discourse.says("if", within=frame.span):
        raise frame.refusal("this could be about the choice before", "Say it in that option.")
    if c.discourse.says("after", within=frame.span) and first.deeds[0].verb in (ATTACK, BLOCK):
        if first.deeds[0].verb == BLOCK or found[1:] or first.deeds[1:]:
            raise frame.refusal("this would come before the attack is over", 'Say "when".')
        found = [fx.changed(first, deeds=(fx.changed(first.deeds[0], verb=AFTER_ATTACK),))]
    subjects = (first.who, first.through, first.deeds[0].cards)
    is_of_each = any(getattr(it, "quantity", d.BARE).many is Many.EACH for it in subjects)
    if is_of_each and (frame.once or (first.times and first.who != fx.YOU)):
        advice = 'Say "an opponent" or "one of", or give each card the text.'
        raise frame.refusal("this could be once in all, or once for each", advice)
    if frame.once and (c.per_turn or fx.contains(body, p.OnTurns)):
        advice = 'Only what you do can be counted: "The first time you ... each turn,".'
        raise frame.refusal("this could be once in all, or once each turn", advice)
    if any(occurs.is_past for occurs in found):
        raise frame.refusal("this has already happened", 'Say "if".')
    if draft.is_tail and isinstance(body, p.Boost) and VERBS[found[0].deeds[0].verb].by_cards:
        advice = 'Say "while it is attacking", or put the "when" first for a change that stays.'
        raise frame.refusal("it is not clear how long this change lasts", advice)
    if isinstance(what, fx.AllOf):
        body = p.Frames(p.If(fx.all_of(*what.conditions[1:])).at(frame.span), body).at(draft.span)
    if draft.is_tail and fx.contains(body, fx.This):
        c.read(fx.THIS)
    elif (
        draft.is_tail
        and fx.contains(body, d.It)
        and any(isinstance(do.cards, d.SomeCards) for do in found[0].deeds)
    ):
        raise frame.refusal('it is not clear which card "it" is', 'Put the "when" first.')
    is_first = found[0].times == fx.Comparison(fx.Relation.EXACTLY, fx.ONE) and not found[1:]
    if is_first and (found[0].would or found[0].who is None) and not fx.contains(body, fx.May):
        plain = fx.changed(frame, what=fx.changed(found[0], times=None))
        match trigger(c, draft, plain):
            case fx.Lasting(fx.Trigger() | fx.Replacement() as rule) as whole:
                return fx.changed(whole, rule=fx.changed(rule, limit=fx.Limit(1, fx.Span.TURN)))
        raise frame.refusal("this cannot be counted in this way", 'Begin with "Once per turn,".')
    if (nth := found[0].times) and not found[1:]:
        # An event is remembered before its triggers are looked for, so the first counts as one.
        found = [fx.changed(found[0], times=None)]
        pattern = events.pattern_of(c, found[0])
        if pattern.who != fx.YOU or found[0].would:
            raise frame.refusal("only what you do can be counted in this way")
        c = c.but(only_while=(*c.only_while, fx.Compare(fx.Times(pattern, fx.Span.TURN), nth)))
    single = [fx.changed(o, deeds=(do,)) for o in found for do in _one_outcome_each(o.deeds)]
    patterns = [events.pattern_of(c.but(bound=None), occurs) for occurs in single]
    if (
        len(
            {
                (fx.changed(pattern, verbs=()), o.would, o.during)
                for pattern, o in zip(patterns, single, strict=True)
            }
        )
        == 1
    ):
        verbs = tuple(dict.fromkeys(verb for pattern in patterns for verb in pattern.verbs))
        single, patterns = single[:1], [fx.changed(patterns[0], verbs=verbs)]
    return fx.in_sequence(
        *(_on_event(c, frame, body, *pair) for pair in zip(single, patterns, strict=True))
    )


def _of_that_very_damage(found: list[Occurs], body: fx.Effect, frame: p.When) -> fx.Effect | None:
    """In "when this deals damage, it deals 1 more", a trigger would come too late."""
    said = next((node for node in fx.walk(body) if isinstance(node, p.DamageChanged)), None)
    (occurs, *others), do = found, found[0].deeds[0]
    if not said or getattr(do.amount, "stock", "") != fx.DAMAGE:
        return None
    inner = body.effect if isinstance(getattr(body, "frame", None), p.During) else body  # type: ignore[attr-defined]
    blow = said.what.deeds[0]
    named = [part for part in (said.what.through, said.what.who, blow.cards, blow.player) if part]
    is_the_same = all(isinstance(part, d.It | d.They) or part in fx.walk(occurs) for part in named)
    if others or occurs.deeds[1:] or inner is not said or not is_the_same:
        raise frame.refusal(
            "by then the damage has been dealt", 'Say "Damage by ... is increased by".'
        )
    # In an event "a Ship" is any Ship, and not one to be chosen.
    any_one = fx.swapped(occurs, d.Quantity(d.Many.A), d.Quantity(d.Many.ANY))
    whole = fx.changed(said, what=fx.changed(any_one, would=False), once=frame.once)
    return fx.swapped(body, said, whole.at(frame.span))


def _one_outcome_each(deeds: tuple[fx.Do, ...]) -> list[fx.Do]:
    """ "A 5 or 6" is two events."""
    return [
        fx.changed(do, amount=fx.changed(do.amount, options=(option,))) if option else do
        for do in deeds
        for option in (do.amount.options if isinstance(do.amount, d.Outcomes) else (None,))
    ]


def _on_event(
    c: Context, frame: p.When, body: fx.Effect, occurs: Occurs, pattern: fx.Happening
) -> fx.Effect:
    discourse = c.discourse
    if (
        any(VERBS[verb].needs_rounds for verb in pattern.verbs)
        and not discourse.source.schema.has_rounds
    ):
        raise frame.refusal("only Magic Numbers has rounds")
    if occurs.during:
        whose = (
            c.looking.but(picks_players=False).read(occurs.during)
            if not (
                isinstance(occurs.during, d.They)
                or (
                    isinstance(occurs.during, d.SomePlayers)
                    and pattern.who != fx.YOU
                    and occurs.during.against != fx.YOU
                )
            )
            else None
        )
        if whose is None:
            raise frame.refusal("it is not clear whose turn this is", 'Say "during your turn".')
        c = c.but(only_while=(*c.only_while, fx.Among(fx.ActivePlayer(), whose)))
    if SKIP in pattern.verbs and (pattern.cause or pattern.through):
        raise frame.refusal("the game does not track why a turn is skipped", 'Say "you skip".')
    is_too_late = "win" in pattern.verbs or (
        "lose the game" in pattern.verbs and pattern.who == fx.YOU
    )
    if is_too_late and not occurs.would:
        raise frame.refusal("by then the game is over for you", 'Say "would", and "instead".')
    is_arrival = (
        pattern.cards == fx.THIS and pattern.verbs in (("arrive",), ("play",)) and not occurs.would
    )
    if is_arrival and c.at_top and not c.only_while and pattern.who in (None, fx.YOU):
        # It stands as a rule until it is lifted out of its sentence.
        if_played = discourse.is_thing and pattern.verbs == ("play",)
        return fx.Lasting(fx.OnPlay(Context(discourse).read(body), if_played), STANDING)  # type: ignore[arg-type]
    event = events.awaited(c, occurs, pattern)
    assert event.happening is not None
    if frame.replaces:
        body = _with_instead(body, frame)
    inner = within_event(c, event, would=occurs.would)
    effect = (inner.but(doer=c.doer) if c.doer != fx.THEM else inner).read(body)
    is_extra = any(
        (isinstance(node, d.Quantity) and node.extra)
        or (getattr(node, "other", None) is True and "draw" in pattern.verbs)
        for node in fx.walk(body)
    )
    is_extra |= discourse.says("again", "too", "well") and _feeds_itself(event.happening, effect)
    is_the_same = any(
        isinstance(node, fx.Do) and node.verb in pattern.verbs for node in fx.walk(effect)
    )
    is_scaled = any(
        isinstance(n, fx.Arithmetic) and fx.contains(n, d.ThatMany) for n in fx.walk(body)
    )
    is_a_cut = is_scaled and "deal" in pattern.verbs and discourse.says("less", "fewer")
    if is_a_cut and not occurs.would:
        raise frame.refusal("by then the damage has been dealt", 'Say "would" and "instead".')
    if (
        is_the_same
        and is_scaled
        and not (occurs.would or is_extra)
        and any(
            getattr(n, "who", None) in (pattern.who, fx.PlayerRef(event.label))
            for n in fx.walk(effect)
            if isinstance(n, fx.Do)
        )
    ):
        raise frame.refusal(
            "it is not clear whether this is as well or instead", 'Say "would" and "instead".'
        )
    is_of_one = any(
        isinstance(do.amount, d.Sum) and do.amount.quantity.many is d.Many.A for do in occurs.deeds
    )
    if occurs.would and is_the_same and is_of_one and not fx.contains(effect, fx.AmountRef):
        advice = 'Say "twice that many", or "that many plus 1".'
        raise frame.refusal("it is not clear what happens when there are several at once", advice)
    rule: fx.Rule = fx.Trigger(
        event.happening, effect, occurs.ignores_itself or (is_extra and is_the_same)
    )
    if occurs.would:
        rule = fx.Replacement(event.happening, effect)
    if frame.once and not c.duration:
        is_printed = c.at_top and discourse.is_thing
        c = c.but(duration=fx.Duration(fx.Until.THIS_LEAVES) if is_printed else _FOR_GOOD)
    is_a_response = occurs.would or any(
        getattr(n, "verb", "") in ("cancel", "redirect") for n in fx.walk(effect)
    )
    if is_a_response and c.at_top and not c.duration and not c.only_while:
        discourse.spans[rule] = frame.span
        return fx.Lasting(rule, STANDING)
    return lasting(c, frame, rule, once=frame.once)


def _feeds_itself(pattern: fx.Happening, effect: fx.Effect) -> bool:
    doers = (pattern.who, fx.PlayerRef(pattern.label))
    return pattern.cards is None and any(
        step.verb in pattern.verbs
        and (step.stock or "") == pattern.stock
        and (pattern.who is None or step.who in doers)
        for step in fx.walk(effect)
        if isinstance(step, fx.Do)
    )


def _with_instead(body: fx.Effect, frame: p.When) -> fx.Effect:
    if isinstance(body, p.Subject | fx.May):
        return fx.changed(body, effect=_with_instead(body.effect, frame))
    return p.Frames(p.Instead().at(frame.span), body).at(frame.span)


def _at_a_moment(c: Context, draft: p.Frames, moment: Moment) -> fx.Effect:
    discourse, verb = c.discourse, moment.verb
    if verb == FINISH_ROUND and not discourse.source.schema.has_rounds:
        raise moment.refusal("only Magic Numbers has rounds", 'Say "at the end of your turn".')
    is_standing = c.at_top and discourse.is_thing
    if (
        moment.is_current
        and is_standing
        and not discourse.is_continuing
        and not c.duration
        and discourse.choices.whether(moment.span, "which turn is meant")
    ):
        moment = fx.changed(moment, whose=fx.YOU, is_current=False)
    is_repeated = not (moment.turns or moment.is_current) and (
        is_standing or c.duration is not None
    )
    looking = c.looking.but(picks_players=not is_repeated)
    whose = looking.read(moment.whose)
    before: list[fx.Effect] = []
    if isinstance(whose, fx.LabelledPlayers):
        before, whose = [fx.Do("choose", c.doer, player=whose)], fx.PlayerRef(whose.label)
    if not is_repeated:
        c = c.but(duration=_wait_for(c, moment, whose))
    anyone = (
        None if whose == fx.EVERYONE or (not is_repeated and c.duration == THIS_TURN) else whose
    )
    occurs = Occurs(
        None if verb == FINISH_ROUND or moment.is_current else whose or fx.EVERYONE,
        (fx.Do(verb),),
        letter=moment.letter,
    )
    occurs = fx.changed(occurs, who=None) if whose == c.you else occurs
    event = events.awaited(c, occurs, fx.Happening((verb,), anyone))
    assert event.happening is not None
    inner = within_event(c, event, would=False)
    effect = (inner.but(doer=c.doer) if c.doer != fx.THEM else inner).read(draft.effect)
    rule = fx.Trigger(event.happening, effect)
    return fx.in_sequence(*before, lasting(c, moment, rule, once=not is_repeated))


def _wait_for(c: Context, moment: Moment, whose: fx.Players | None) -> fx.Duration:
    if c.duration:
        raise moment.refusal("this gives two different times")
    if moment.verb == FINISH_ROUND:
        return fx.Duration(fx.Until.ROUND_ENDS)
    if moment.turns:
        until = fx.Until.DURING_TURNS if moment.turns == 1 else fx.Until.DURING_LAST_TURN
        return fx.Duration(until, whose, moment.turns)
    is_own_turn = (whose == fx.YOU and not c.event) or (
        c.event
        and whose in (c.event.who, fx.PlayerRef(c.event.label))
        and c.event.verbs[0] != END_TURN
    )
    if moment.verb == END_TURN and (moment.is_current or is_own_turn):
        return THIS_TURN
    raise moment.refusal(
        "this does not say which turn", 'Say "your next turn", or for how long this goes on.'
    )


def _watch(c: Context, draft: p.Frames, frame: p.When) -> fx.Effect:
    assert isinstance(frame.what, fx.Condition)
    is_of_a_state = isinstance(frame.what, d.Fits) and fx.contains(
        frame.what.tests, fx.InState, fx.AttachedTo
    )
    is_of_damage = isinstance(frame.what, d.Fits) and fx.Stat(fx.ITSELF, fx.DAMAGE) in fx.walk(
        frame.what
    )
    if (is_of_a_state and isinstance(getattr(frame.what, "cards", None), d.SomeCards)) or (
        is_of_damage and "damage " not in c.discourse.source.text[slice(*frame.span)] + " "
    ):
        raise frame.refusal("this could be about each card or about any", 'Say "becomes".')
    if draft.is_tail and fx.contains(draft.effect, fx.This):
        c.read(fx.THIS)
    inside = getattr(draft.effect, "frame", None)
    is_run_on = not draft.is_tail and not c.discourse.says(",", within=frame.span)
    if isinstance(getattr(inside, "what", None), Moment) and is_run_on:
        raise frame.refusal("it is not clear when this is looked at", "Put the time first.")
    condition = condition_of(c, frame.what)
    for mention in c.discourse.mentions:
        mention.many |= mention.role is Role.SUPPOSED and isinstance(mention.ref, fx.Players)
    c.discourse.clause += 1
    effect = Context(c.discourse, c.you, c.you).read(draft.effect)
    if fx.contains(draft.effect, d.It) and fx.steps_of(effect)[1:] and not frame.once:
        effect = _for_each_that_fits(condition, effect)
    c = c.but(duration=_FOR_GOOD) if frame.once and not c.duration else c
    return lasting(c, frame, fx.Watch(condition, effect), once=frame.once)


def _for_each_that_fits(condition: fx.Condition, effect: fx.Effect) -> fx.Effect:
    """In "when a Ship has three tokens, destroy it and ...", two may come to have them at once."""
    pool = getattr(getattr(condition, "amount", None), "cards", None)
    if pool is None or condition != fx.at_least(fx.Count(pool)) or not fx.contains(pool, fx.Such):
        return effect
    for node in fx.walk(effect):
        if isinstance(node, fx.LabelledCards) and node.cards == fx.PickCards(pool, fx.ONE):
            return fx.ForEach(pool, node.label, fx.swapped(effect, node, fx.CardRef(node.label)))
    return effect


def first_to(c: Context, draft: p.Subject, players: d.SomePlayers) -> fx.Effect:
    """ "The first player to reach 20 points wins"."""
    assert players.where is not None
    anyone = fx.changed(players, where=None, first=False)
    they = p.Subject(d.They().at(players.span), draft.effect).at(draft.span)
    wins = any(getattr(node, "verb", "") == "win" for node in fx.walk(draft.effect))
    frame = p.When(d.Holds(anyone, players.where), once=not (wins and c.discourse.is_thing)).at(
        players.span
    )
    return _watch(c, p.Frames(frame, they).at(draft.span), frame)

"""Abilities that a player uses: what they take the place of, who may use them and how often."""

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Many, SomePlayers
from magicnumbers.language.phrases.entry import merged
from magicnumbers.language.resolving import events
from magicnumbers.language.resolving.conditions import condition_of
from magicnumbers.language.resolving.discourse import Context
from magicnumbers.language.resolving.program_checks import ANSWERS, has_a_step
from magicnumbers.language.resolving.rules import is_rule
from magicnumbers.language.resolving.steps import extended
from magicnumbers.language.resolving.triggers import (
    COST_OR_EVENT,
    SAY_COST_OR_EVENT,
    is_event,
    within_event,
)
from magicnumbers.verbs import VERBS


def is_a_bargain(draft: fx.Effect) -> bool:
    """ "You may pay 2 gold to draw a card". In a rule it holds for as long as a player can pay."""
    match draft:
        case p.Subject(players, fx.May(_, p.Cost())):
            return players == fx.YOU or (isinstance(players, SomePlayers) and not players.where)
    return False


def peeled(draft: fx.Effect, *, is_thing: bool, is_new: bool) -> tuple[p.Use | None, fx.Effect]:
    """All that a sentence says about being an ability, and the rest of it."""
    match draft:
        case p.Frames(p.Use() as use, inner):
            more, body = peeled(inner, is_thing=False, is_new=False)
            both = merged(use, more) if more else use
            if both is None or (both.limit and both.is_unlimited):
                raise use.refusal("this contradicts what is said of the same ability")
            return both, body
        case p.Frames(p.If(condition) | p.While(condition), inner) if is_thing:
            found, body = peeled(inner, is_thing=False, is_new=False)
            if found and not found.condition and not found.is_label:
                return fx.changed(found, condition=condition), body
        case p.Subject(_, inner) | fx.May(_, inner) | p.Frames(p.When(d.Occurs()), inner):
            found, body = peeled(inner, is_thing=False, is_new=False)
            if isinstance(draft, p.Frames) and not (
                found and found.limit and found == p.Use(limit=found.limit)
            ):
                return None, draft
            if found:
                return found, fx.changed(draft, effect=body)
    if is_thing and (
        (isinstance(draft, p.Cost) and draft.is_label) or (is_new and uses_itself_up(draft))
    ):
        return p.Use().at(getattr(draft, "span", (0, 0))), draft
    return None, draft


def uses_itself_up(draft: fx.Effect) -> bool:
    """ "You may sacrifice this to ..." can be done only once, so it is plainly an ability."""
    if isinstance(draft, p.Subject | fx.May):
        return uses_itself_up(draft.effect)
    spent = fx.walk(draft.cost) if isinstance(draft, p.Cost) else ()
    return any(
        isinstance(n, fx.Do) and n.cards == fx.THIS and VERBS[n.verb].is_price and not n.amount
        for n in spent
    )


def is_open_to_anyone(draft: fx.Effect) -> bool:
    """ "Any opponent may pay 4 gold to steal this", with no word on when."""
    match draft:
        case p.Subject(SomePlayers(d.Quantity(Many.ANY)), fx.May(_, p.Cost(_, bought))):
            return fx.contains(bought, fx.This, d.He)
    return False


def _so_long_as(body: fx.Effect) -> tuple[fx.Condition | None, fx.Effect]:
    """The condition of "you may draw, so long as you control a Ship", and the rest."""
    match body:
        case p.Frames(p.While(condition), inner, True) if not fx.contains(condition, d.It, d.They):
            return condition, inner
        case p.Subject(fx.You(), inner) | fx.May(_, inner):
            found, rest = _so_long_as(inner)
            return found, fx.changed(body, effect=rest)
    return None, body


def _waiting_first(body: fx.Effect) -> fx.Effect:
    """ "Pay 1 gold: When this is attacked, ..." is paid for only then."""
    match body:
        case p.Cost(
            _, p.Frames(p.When(d.Occurs()) | p.If(d.Occurs(is_past=False))) as waiting, True
        ):
            rest = waiting.effect
            rest = rest.effect if isinstance(rest, p.Subject) and rest.players == fx.YOU else rest
            rest = rest.effect if isinstance(rest, fx.May) else rest
            return fx.changed(waiting, effect=fx.changed(body, effect=rest))
    return body


def opened(top: Context, use: p.Use, body: fx.Effect, where: d.Draft) -> tuple[fx.Ability, Context]:
    """An ability, and the context in which later sentences add to it."""
    c, users, occurs = top.but(at_top=False), use.users or fx.YOU, None
    body = _waiting_first(body)
    if not use.condition and not is_rule(body):
        proviso, body = _so_long_as(body)
        use = fx.changed(use, condition=proviso)
    if isinstance(body, p.Frames) and isinstance(frame := body.frame, p.When | p.If):
        what = frame.what if isinstance(frame, p.When) else frame.condition
        if isinstance(what, d.Occurs) and (isinstance(frame, p.When) or is_event(c, frame)):
            if isinstance(frame, p.If) and what.who == fx.YOU and not what.would:
                raise frame.refusal(COST_OR_EVENT, SAY_COST_OR_EVENT)
            occurs, body = what, body.effect
        elif isinstance(frame, p.When):
            raise frame.refusal(
                "an ability is used when its player likes",
                "Make this a trigger or an ability, not both.",
            )
    if isinstance(body, p.Subject) and isinstance(body.effect, fx.May):
        subject = body.players
        is_anyone = isinstance(subject, SomePlayers) and (
            subject.plural or subject.quantity.many in (Many.ANY, Many.EACH) or not use.is_label
        )
        if subject == fx.YOU or (is_anyone and not use.is_label):
            users, body = subject, body.effect
        elif not use.is_label:
            advice = 'Say "any player may", or "At the start of their turn, they may".'
            raise body.refusal("it is not clear whose ability this is", advice)
    for do in (node for node in fx.walk(body) if isinstance(node, fx.Do) and use.is_unlimited):
        if isinstance(do.cards, d.SomeCards) and do.cards.plural and do.cards.quantity == d.BARE:
            raise do.cards.refusal("this could be one at a time, or all at once", 'Say "one of".')
    optional = isinstance(body, fx.May)
    body = body.effect if isinstance(body, fx.May) else body
    words = top.discourse.source.text[slice(*getattr(body, "span", where.span))]
    if occurs:
        is_own_turn = c.discourse.says("your", "their", "controller", "owner", within=use.span)
        whiles: list[fx.Condition] = [fx.Among(fx.ActivePlayer(), fx.YOU)] * is_own_turn
        whiles += [condition_of(top, use.condition)] if use.condition else []
        if users != fx.YOU or occurs.during:
            raise use.refusal("a response cannot be limited in this way")
        event = events.awaited(c, occurs, events.pattern_of(c, occurs))
        assert event.happening is not None
        c = within_event(c, event, would=occurs.would)
        effect = extended(c, fx.NOTHING, body, where.span)
        if use.limit and not (use.kinds or (optional and (occurs.would or _answers(effect)))):
            # Nothing is gained by offering it out of turn, so it waits as any trigger does.
            effect = fx.May(fx.YOU, effect, words) if optional else effect
            kind = fx.Replacement if occurs.would else fx.Trigger
            rule = kind(event.happening, effect, limit=use.limit)
            return fx.While(fx.all_of(*whiles), rule) if whiles else rule, c
        if use.condition or (is_own_turn and use.limit):
            raise use.refusal("a response cannot be limited in this way")
        kinds = use.kinds or ()
        return fx.Response(
            event.happening, effect, False, occurs.would, kinds, optional, use.limit
        ), c
    looking = top.looking.but(picks_players=False)
    who = looking.read(users)
    if top.discourse.source.is_rule and who == fx.EVERYONE:
        who = fx.YOU  # A rule's "you" is each player already.
        body = fx.rewrite(
            body, lambda n: fx.YOU if isinstance(n, d.They) and n.is_possessive else n
        )
    if who != fx.YOU:
        # From here on the user is "they", and "you" is whoever controls the card.
        c = c.but(you=fx.Holder(fx.THIS))
        top.discourse.mention(fx.YOU, many=False)
    condition = use.condition and condition_of(c, use.condition)
    effect = extended(c, fx.NOTHING, body, where.span)
    is_costly = any(isinstance(n, fx.Pay) for n in fx.walk(effect))
    if use == p.Use() and not is_costly:
        raise use.refusal(
            "this does not say how often", 'Say "once per turn", or "as often as you like".'
        )
    return fx.Usable(effect, use.kinds or (), who, use.limit, condition, optional, words), c


def _answers(effect: fx.Effect) -> bool:
    return has_a_step(effect, *ANSWERS)


def with_note(c: Context, ability: fx.Usable, note: p.Use) -> fx.Usable:
    """ "Use this only once per game", "Any player may use this ability"."""
    if note.is_unlimited and ability.limit:
        raise note.refusal("this contradicts what is said of the same ability")
    said = {
        "kinds": note.kinds,
        "limit": note.limit,
        "users": c.looking.but(picks_players=False).read(note.users),
        "condition": note.condition and condition_of(c, note.condition),
    }
    for name, value in said.items():
        if value is not None:
            if getattr(ability, name) not in (value, getattr(fx.Usable, name)):
                raise note.refusal("this contradicts what is said of the same ability")
            ability = fx.changed(ability, **{name: value})
    return ability

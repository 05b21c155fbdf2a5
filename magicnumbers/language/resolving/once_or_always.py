"""Tells an order from a standing rule, and refuses a sentence that could be either."""

from collections.abc import Sequence
from itertools import takewhile

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Many, SomePlayers
from magicnumbers.language.normal_form import needed
from magicnumbers.language.resolving.discourse import (
    Discourse,
)
from magicnumbers.language.resolving.rules import is_rule
from magicnumbers.language.tokens import Refusal
from magicnumbers.verbs import VERBS

_ENDINGS = ("win", "lose the game", "end the round")


_LEAD_UP = ("roll", "flip", "choose")


_SOMEONE = (d.Quantity(Many.A), d.Quantity(Many.ANY))


ONCE_OR_ALWAYS = "on a Thing, this could happen once or again and again"


def _check_it_is_an_order(price: p.Piece, purpose: p.Piece) -> None:
    """ "A player must pay 2 gold to destroy this" sets a price, which only a play can have."""
    if not any(isinstance(node, fx.Do) and node.verb == "play" for node in fx.walk(purpose.core)):
        advice = 'Say "may" for an offer. For a price, say "If ..., prevent that unless they pay".'
        raise price.refusal("this could be an order, or the price of doing something", advice)


def as_watch(
    discourse: Discourse, effect: fx.Effect, draft: fx.Effect, where: d.Draft, *, is_first: bool
) -> fx.Watch | None:
    """On a Thing, "If ..., you win" is a standing rule. Any other bare "if" could be.

    `is_first` if there is no ability for it to be part of.
    """
    frame = getattr(draft, "frame", None)
    says_then = isinstance(frame, p.If) and discourse.says("then", "now", within=frame.span)
    is_free = not (
        discourse.is_continuing and (discourse.refers_back or needed(effect) or says_then)
    )
    does = [node for node in fx.walk(effect) if isinstance(node, fx.Do)]
    ends = bool(does) and all(
        do.verb in _ENDINGS
        or do.verb == "score double"
        or (do.cards == fx.THIS and do.verb in ("destroy", "sacrifice", "discard"))
        for do in does
    )
    if isinstance(effect, fx.If) and not effect.otherwise and is_free and not needed(effect):
        asked = fx.swapped(effect.condition, fx.Except((fx.OneOf(fx.THIS),)), fx.ANY_CARD)
        is_of_this = any(do.cards == fx.THIS for do in does) and not fx.contains(asked, fx.This)
        if ends and is_of_this and discourse.is_continuing and not fx.contains(draft, d.Ever):
            ends = discourse.choices.whether(
                where.span, "whether this is part of what comes before"
            )
        if ends or fx.contains(draft, d.Ever):
            return fx.Watch(effect.condition, effect.then)
        if discourse.source.is_rule and is_first:
            return fx.Watch(effect.condition, effect.then)
        if is_first and not discourse.choices.whether(
            where.span, "whether this happens once or whenever it comes true"
        ):
            return fx.Watch(effect.condition, effect.then)
    step = fx.unlabelled(effect)
    pool = next((node for node in fx.walk(step) if isinstance(node, fx.AllCards)), None)
    if pool and getattr(step, "verb", "") in ("destroy", "remove"):
        # "A Ship with no armour is destroyed".
        is_passive, is_tested = isinstance(draft, p.Passive), fx.contains(pool, fx.Such)
        is_new = is_first or (is_passive and is_tested and is_free)
        if discourse.source.is_rule and is_new and (is_passive or is_tested):
            return fx.Watch(fx.at_least(fx.Count(pool)), effect)
        if is_passive and is_tested and is_free:
            raise where.refusal(ONCE_OR_ALWAYS, 'Say "Destroy", or begin with "Whenever".')
    subject = draft.players if isinstance(draft, p.Subject) else None
    if isinstance(effect, fx.ForEach) and isinstance(subject, SomePlayers) and is_free:
        if ends and subject.where and isinstance(effect.each, fx.Players):
            return fx.Watch(fx.at_least(fx.CountPlayers(effect.each)), effect)
        is_habit = subject.quantity.many is Many.BARE or (
            subject.quantity.many in (Many.A, Many.ANY, Many.THE) and subject.where
        )
        if is_habit and is_first and not fx.contains(effect, fx.Lasting, fx.Fact):
            raise where.refusal(
                ONCE_OR_ALWAYS,
                'Begin with "When this comes into play," or "At the start of your turn,".',
            )
    if is_first and not discourse.source.is_rule and not fx.contains(effect, fx.Lasting):
        _check_it_is_done_once(discourse, effect, where)
    first = fx.unlabelled(next(iter(fx.steps_of(effect)), fx.NOTHING))
    is_an_offer = isinstance(first, fx.May | fx.Pay) or (
        isinstance(first, fx.ForEach)
        and isinstance(fx.unlabelled(first.effect), fx.May)
        and getattr(subject, "quantity", d.BARE).many is Many.ANY
    )
    if is_an_offer and is_first and not discourse.answered:
        refusal = Refusal(ONCE_OR_ALWAYS, where.span, "Say how it is used.")
        if any(do.verb == "play" for do in does):
            raise where.refusal(ONCE_OR_ALWAYS, 'Add "this turn" or "each turn".')
        refusal.openings = ("When this comes into play, ", "Once per turn, ", "Action: ")
        raise refusal
    return None


def _check_it_is_done_once(discourse: Discourse, effect: fx.Effect, where: d.Draft) -> None:
    """ "Each player must pay to play a Ship" and "the richest wins if ..." sound like laws."""
    verbs = {node.verb for node in fx.walk(effect) if isinstance(node, fx.Do)} - {"choose"}
    if "play" in verbs and discourse.says("must", within=where.span):
        advice = 'Say when, or "If a player would play ..., prevent that unless they ...".'
        raise where.refusal(ONCE_OR_ALWAYS, advice)
    if verbs and verbs.issubset(_ENDINGS) and fx.contains(effect, fx.If):
        raise where.refusal(ONCE_OR_ALWAYS, 'Begin with "If", or say when.')


def _may_be_a_price(piece: p.Piece) -> bool:
    """Before a colon: a command that is no usual price, and does not lead up to a result."""
    verbs = {node.verb for node in fx.walk(piece.core) if isinstance(node, fx.Do)}
    is_unusual = any(not VERBS[verb].is_price for verb in verbs) and verbs.isdisjoint(_LEAD_UP)
    return is_unusual and not piece.leads and not piece.subject


def with_bonuses_standing(parsed: Sequence[tuple[p.Piece, ...]]) -> list[tuple[p.Piece, ...]]:
    """After a trigger that adds a counter, "it gets +1 for each counter on it" is no step."""
    done = list(parsed)
    for at, (piece, *others) in enumerate(parsed):
        rates = [tail.each for tail in piece.tails if isinstance(tail, p.Per)]
        is_a_bonus = isinstance(piece.core, p.Boost | p.Passive) and is_rule(piece.core)
        is_plain = not (others or piece.leads) and len(rates) == len(piece.tails) == 1
        is_of_this = fx.contains(tuple(parsed[:at]), fx.This) and not fx.contains(
            tuple(parsed[: at + 1]), d.SomeCards, d.TheHost, d.Combatant
        )
        if is_a_bonus and is_plain and is_of_this and fx.contains(rates[0], fx.CountersOn, d.Sum):
            done[at] = (fx.swapped(piece, d.It(), fx.THIS),)
    return done


def check_openings(discourse: Discourse, parsed: Sequence[tuple[p.Piece, ...]]) -> None:
    """Refuses a sentence that does not show whether it is an order, a price or a rule."""
    for first, *rest in (pieces for pieces in parsed if pieces[1:] and discourse.is_thing):
        second = rest[0]
        is_anyone = getattr(first.subject, "quantity", None) in _SOMEONE
        if is_anyone and not first.leads and second.link is p.Link.COMMA and second.subject:
            raise first.refusal(ONCE_OR_ALWAYS, 'Begin with "Whenever" or "When this arrives,".')
        if _may_be_a_price(first) and any(
            piece.link is p.Link.COLON for piece in takewhile(lambda q: not q.leads, rest)
        ):
            raise first.refusal(
                ONCE_OR_ALWAYS, 'Begin with "Action:", "Once per turn," or "When this arrives,".'
            )
    for first, second, *_ in (pieces for pieces in parsed if pieces[1:]):
        if first.modal is p.Modal.MUST and second.link is p.Link.PURPOSE and not first.leads:
            _check_it_is_an_order(first, second)
    for last in (pieces[0] for pieces in parsed[1:] if not pieces[1:]):
        if any(isinstance(frame, p.First) for frame in (*last.leads, *last.tails)):
            raise last.refusal("it is not clear what this comes before", "Say the steps in order.")

"""Phrases that lay down a rule: bans, limits, and what cards are worth or count as."""

from dataclasses import replace
from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.language.binding import amounts, durations, events, picking
from magicnumbers.language.binding.context import CardMention, Context, misread, refuse
from magicnumbers.language.binding.kinds import kinds_of, named
from magicnumbers.language.binding.meanings import (
    AMOUNTS,
    CARDS,
    PLAYERS,
    RULES,
    STEPS,
    Lot,
    Quantity,
)
from magicnumbers.language.binding.players import EVERYONE, any_of
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NAME, NUMBER, SELF

#: The duration of a rule whose words gave none. The sentence decides whether it may stand so.
UNSAID = fx.Duration("game", turns=0)
ZERO = fx.Number(0)


def lay_down(
    ctx: Context, phrase: Phrase, rule: fx.Rule, implied: fx.Duration | None = None
) -> None:
    duration = ctx.duration or implied or UNSAID
    if duration.whose is not None and duration.whose != ctx.you:
        # Each player's timer covers that player alone.
        rule = fx.rewrite(rule, lambda node: fx.Actor() if node == duration.whose else node)
    ctx.emit(fx.Lasting(rule, duration))


def _ban(ctx: Context, phrase: Phrase, happenings: list[fx.Happening]) -> None:
    for happening in happenings:
        if happening.kind == "draw" and happening.cards:
            raise refuse(phrase, "nobody knows what a card is until it has been drawn")
        lay_down(ctx, phrase, fx.Ban(happening))


def _subjects(
    ctx: Context, phrase: Phrase | None, home: fx.ZoneKind | None = "table"
) -> fx.CardRef:
    """What a rule is about. "Target Thing" is chosen; "Things" are whichever there are."""
    if phrase is None:
        return picking.this(ctx).ref
    lot = CARDS(ctx, phrase)
    is_one = picking.is_single(lot) and lot.quantity.kind == "exactly"
    is_chosen = (
        phrase.says("target")
        or lot.chooser
        or (is_one and (ctx.duration or ctx.parts or not ctx.is_thing))
    )
    if is_chosen and not lot.known and not (lot.owner and lot.plural):
        return picking.pick(ctx, lot, "choose", "table").ref
    return picking.pattern(ctx, lot, home)


@RULES.of("cannot")
def _cannot(ctx: Context, phrase: Phrase) -> None:
    acts = events.acts_of(phrase)
    if any(act.says("this", "SELF") and act.has("play") for act in acts):
        raise misread(phrase)
    _ban(
        ctx, phrase, [each for act in acts for each in events.happenings_of(ctx, act, ctx.subject)]
    )


@RULES.of("cannot_be_targeted")
def _cannot_be_targeted(ctx: Context, phrase: Phrase) -> None:
    is_about_this = (
        ctx.is_thing and not ctx.text[: phrase.tokens()[0].start].rstrip()[-1:].isalnum()
    )
    if is_about_this and not ctx.parts:
        raise misread(phrase)  # With no subject, it is the Thing that can't be targeted.
    if harm := phrase.get("cards"):
        _ban(ctx, phrase, [events.caused_by(ctx, fx.Happening("affect", ctx.subject), harm)])
    else:
        _ban(
            ctx,
            phrase,
            [events.with_agent(ctx, fx.Happening("target", ctx.subject), phrase.get("agent"))],
        )


@RULES.of("cannot_make")
def _cannot_make(ctx: Context, phrase: Phrase) -> None:
    victim = phrase.get("players")
    who = any_of(ctx, PLAYERS(ctx, victim)) if victim else ctx.subject
    cause = ctx.subject if victim else fx.AllPlayers(but=ctx.subject)
    happenings = events.happenings_of(ctx, phrase.one("act"), who)
    _ban(ctx, phrase, [fx.changed(happening, cause=cause) for happening in happenings])


@STEPS.of("cannot_be")
def _cannot_be(ctx: Context, phrase: Phrase) -> None:
    cards = phrase.get("cards")
    lot = CARDS(ctx, cards) if cards else Lot(phrase)
    # "No Things can be ..." is "Things can't be ...".
    none = phrase.has("none") or lot.quantity == Quantity("bound", ZERO, "==")
    if none == phrase.has("cant"):
        raise misread(phrase)
    subjects = (
        picking.pattern(ctx, replace(lot, quantity=Quantity("all")))
        if none
        else _subjects(ctx, cards, None)
    )
    happenings = (
        _fate_of(subjects, events.kind_of(word), lot, phrase) for word in phrase.all("fate_word")
    )
    _ban(
        ctx,
        phrase,
        [events.with_agent(ctx, happening, phrase.get("agent")) for happening in happenings],
    )


def _fate_of(cards: fx.CardRef, kind: fx.EventKind, lot: Lot, phrase: Phrase) -> fx.Happening:
    if cards == fx.This() and kind in ("play", "discard", "draw"):
        raise misread(phrase)
    if (
        isinstance(cards, fx.AllCards)
        and isinstance(cards.among, fx.Zone)
        and not lot.zone
        and kind in ("play", "cancel", "discard")
    ):
        # "Your Actions can't be cancelled": they are yours by who plays them.
        return fx.Happening(kind, cards.among.owner, fx.changed(cards, among=None))
    return fx.Happening(kind, cards=cards)


@STEPS.of("cannot_be_robbed")
def _cannot_be_robbed(ctx: Context, phrase: Phrase) -> None:
    _ban(ctx, phrase, [events.robbery(ctx, phrase)])


@STEPS.of("indestructible")
def _indestructible(ctx: Context, phrase: Phrase) -> None:
    _ban(ctx, phrase, [fx.Happening("destroy", cards=_subjects(ctx, phrase.one("cards"), None))])


@STEPS.of("cannot_retrieve")
def _cannot_retrieve(ctx: Context, phrase: Phrase) -> None:
    _ban(
        ctx,
        phrase,
        [fx.Happening("retrieve", cards=picking.pattern(ctx, CARDS(ctx, phrase.one("cards"))))],
    )


@STEPS.of("immune")
def _immune(ctx: Context, phrase: Phrase) -> None:
    *cards, harm = phrase.all("cards")
    happening = fx.Happening("affect", cards=_subjects(ctx, next(iter(cards), None)))
    _ban(ctx, phrase, [events.caused_by(ctx, happening, harm)])


@STEPS.of("abilities_banned")
def _abilities_banned(ctx: Context, phrase: Phrase) -> None:
    if not phrase.has("cant"):
        raise misread(phrase)
    cards = phrase.get("cards")
    _ban(ctx, phrase, [fx.Happening("use", cards=_subjects(ctx, cards) if cards else None)])


@RULES.of("not_both")
def _not_both(ctx: Context, phrase: Phrase) -> None:
    within: Literal["round", "turn"] = "round" if phrase.has("round") else "turn"
    if within == "round":
        ctx.need_rounds(phrase)
    if ctx.subject != ctx.you:
        raise refuse(phrase, 'this can be said only of "you"')
    pair = [picking.pattern(ctx, CARDS(ctx, lot)) for lot in phrase.all("lot")]
    ctx.mention(CardMention(fx.CardGroup(tuple(pair)), None, plural=True))
    plays = [fx.Happening("play", fx.You(), cards) for cards in pair]
    if fx.This() not in pair:
        for one, other in (plays, plays[::-1]):
            lay_down(ctx, phrase, fx.While(fx.Happened(one, within), fx.Ban(other)))
        return
    # About the card itself, it must hold from the hand, and outlast the card.
    own, other = plays if pair[0] == fx.This() else plays[::-1]
    lasting = fx.Lasting(
        fx.Ban(other), fx.Duration("round") if within == "round" else durations.THIS_TURN
    )
    ctx.abilities += (fx.PlayOnlyIf(fx.Not(fx.Happened(other, within))), fx.Trigger(own, lasting))


@RULES.of("at_most")
def _at_most(ctx: Context, phrase: Phrase) -> None:
    count = phrase.words(NUMBER)[0].number - (not phrase.has("more"))
    lot = kinds_of(phrase) if phrase.get("kind") else Lot(phrase)
    if not phrase.has("value") and not lot.tests and not phrase.has("control", "in play"):
        lay_down(ctx, phrase, fx.Adjust("hand limit", ctx.subject, "set", fx.Number(count)))
        return
    if count < 1:
        raise misread(phrase)
    lay_down(
        ctx,
        phrase,
        fx.AtMost(ctx.subject, picking.query(ctx, lot, None), count, phrase.has("value")),
    )


@RULES.of("face_up")
@STEPS.of("is_face_up")
def _face_up(ctx: Context, phrase: Phrase) -> None:
    lay_down(ctx, phrase, fx.Sees(EVERYONE, _always_seen(ctx, phrase)))


@RULES.of("may_see")
def _may_see(ctx: Context, phrase: Phrase) -> None:
    lay_down(ctx, phrase, fx.Sees(ctx.subject, _always_seen(ctx, phrase)))


def _always_seen(ctx: Context, phrase: Phrase) -> fx.CardRef:
    lot = CARDS(ctx, phrase.one("cards"))
    if not lot.end and not (lot.zone == "hand" and lot.quantity.kind == "all"):
        raise misread(phrase)
    if lot.owner and lot.owner.ref == ctx.acting and not lot.phrase.says("your"):
        lot.owner = lot.owner._replace(ref=ctx.subject if phrase.name == "face_up" else EVERYONE)
    return picking.query(ctx, lot, None)


@STEPS.of("is_worth")
def _is_worth(ctx: Context, phrase: Phrase) -> None:
    # What a trigger or an ability gives a Thing, it keeps. Things played later get nothing.
    is_gift = phrase.has("gain", "lose") and bool(ctx.parts)
    cards, said = _subjects(ctx, phrase.get("cards")), phrase.get("amount")
    if is_gift and isinstance(cards, fx.AllCards) and not ctx.duration:
        slot = ctx.new_slot()
        ctx.emit(fx.Note(cards, slot))
        cards = fx.ThoseCards(slot, "those Things")
    how: fx.Adjustment = (
        "add" if phrase.has("more", "less", "extra", "+", "-", "gain", "lose") else "set"
    )
    if said or phrase.has(NUMBER):
        size = AMOUNTS(ctx, said) if said else amounts.number(phrase.words(NUMBER)[0])
    else:
        how, size = "times", fx.Number(_times(phrase))
    if how == "set" and phrase.has("point") and ctx.game != MAGIC_NUMBERS:
        raise refuse(
            phrase,
            "in Dvorak a Thing's value scores no points",
            'Write "Gain 2 points", or give the card a "value:".',
        )
    size = amounts.negative(size) if phrase.has("less", "-", "lose") else size
    lay_down(ctx, phrase, fx.Revalue(cards, how, size), fx.Duration("game") if is_gift else None)


def _times(phrase: Phrase) -> int:
    return 2 if phrase.has("double", "twice") else 3 if phrase.has("triple") else 0


@STEPS.of("scores", "untallied")
def _in_scoring(ctx: Context, phrase: Phrase) -> None:
    ctx.need_rounds(phrase)
    said = phrase.get("cards")
    if said is None and not phrase.tokens()[0].plural:
        raise misread(phrase)
    if phrase.name == "scores" and phrase.has("count") and not phrase.has("round", "but"):
        raise refuse(
            phrase,
            "it is not clear whether this is for the tally too",
            'Write "scores double" or "is worth double".',
        )
    cards = _subjects(ctx, said)
    rule = fx.Untallied(cards) if phrase.name == "untallied" else fx.Scores(cards, _times(phrase))
    # In "This scores double at the end of the round", the last words are no trigger.
    is_trailed = ctx.text[phrase.tokens()[-1].end :].lstrip(", ").startswith(("at ", "when "))
    is_being_scored = any(event.kind == "round end" for event in ctx.events) and not is_trailed
    for_the_round = phrase.name == "scores" and (is_being_scored or not ctx.is_thing)
    lay_down(ctx, phrase, rule, fx.Duration("round") if for_the_round else None)


@STEPS.of("counts_as")
def _counts_as(ctx: Context, phrase: Phrase) -> None:
    if phrase.has("thing", "action"):
        raise refuse(phrase, "a card cannot change between Thing and Action")
    cards = _subjects(ctx, phrase.get("cards"))
    for name in phrase.words(NAME, SELF):
        lay_down(ctx, phrase, fx.CountsAs(cards, named(name)))


@STEPS.of("echo")
def _echo(ctx: Context, phrase: Phrase) -> None:
    lot = CARDS(ctx, phrase.one("cards"))
    player, lot.owner = lot.owner, None
    if lot.known or lot.zone:
        raise misread(phrase)
    resolved = fx.Happening(
        "resolve", any_of(ctx, player) if player else None, picking.pattern(ctx, lot)
    )
    again = fx.As(
        fx.ThosePlayers(fx.EVENT_PLAYER, "whoever played it"), fx.Copy(fx.ThoseCards(fx.EVENT_CARD))
    )
    lay_down(ctx, phrase, fx.Trigger(resolved, again))

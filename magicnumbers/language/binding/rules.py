"""Phrases that lay down a rule: bans, allowances, limits, and what cards are worth or count as."""

from dataclasses import replace
from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.language.binding import amounts, card_verbs, events, picking
from magicnumbers.language.binding.cards import kinds_of, named
from magicnumbers.language.binding.context import CardMention, Context, misread, refuse
from magicnumbers.language.binding.meanings import (
    AMOUNTS,
    CARDS,
    PLAYERS,
    RULES,
    STEPS,
    Lot,
    Quantity,
)
from magicnumbers.language.binding.players import EVERYONE, any_of, one_player
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER

#: The duration of a rule whose words gave none. The sentence decides whether it may stand so.
UNSAID = fx.Duration("game", turns=0)

_THING, _ACTION = (fx.Named("thing", "Thing"),), (fx.Named("action", "Action"),)
_SETTINGS: dict[tuple[fx.CardTest, ...], fx.Setting] = {
    (): "cards",
    _THING: "things",
    _ACTION: "actions",
    (fx.Either((_THING, _ACTION)),): "cards",
    (fx.Either((_ACTION, _THING)),): "cards",
}
_ZERO = fx.Number(0)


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
    acts = phrase.all("act")
    if any(act.says("this", "SELF") and act.has("play") for act in acts):
        raise misread(phrase)
    _ban(
        ctx, phrase, [each for act in acts for each in events.happenings_of(ctx, act, ctx.subject)]
    )


@RULES.of("cannot_be_targeted")
def _cannot_be_targeted(ctx: Context, phrase: Phrase) -> None:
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
    none = lot.quantity == Quantity("bound", _ZERO, "==")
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
        fx.Ban(other), fx.Duration("round") if within == "round" else events.THIS_TURN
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


def _adjust(
    ctx: Context,
    phrase: Phrase,
    setting: fx.Setting,
    how: fx.Adjustment,
    size: fx.Amount,
    implied: fx.Duration | None = None,
) -> None:
    lay_down(ctx, phrase, fx.Adjust(setting, ctx.subject, how, size), implied)


@RULES.of("no_hand_limit")
def _no_hand_limit(ctx: Context, phrase: Phrase) -> None:
    _adjust(ctx, phrase, "hand limit", "unlimited", _ZERO)


@RULES.of("has_hand_limit")
def _has_hand_limit(ctx: Context, phrase: Phrase) -> None:
    _adjust(ctx, phrase, "hand limit", "set", AMOUNTS(ctx, phrase.one("amount")))


@RULES.of("may_hold")
def _may_hold(ctx: Context, phrase: Phrase) -> None:
    kind, size, _ = amounts.quantity(ctx, phrase.one("quantity"))
    if kind not in ("exactly", "up to", "any number"):
        raise misread(phrase)
    _adjust(
        ctx,
        phrase,
        "hand limit",
        "unlimited" if kind == "any number" else "add" if phrase.has("extra") else "set",
        size,
    )


def _check_own_turn(ctx: Context, phrase: Phrase) -> None:
    for owner in (owner for turn in phrase.all("every_turn") for owner in turn.all("owner")):
        if PLAYERS(ctx, owner).ref != ctx.subject:
            raise misread(phrase)


@RULES.of("draw_each_turn")
def _draw_each_turn(ctx: Context, phrase: Phrase) -> None:
    _check_own_turn(ctx, phrase)
    lot = CARDS(ctx, phrase.one("cards"))
    is_extra = lot.extra or lot.other
    as_trigger = phrase.says("start") and not phrase.has("instead of") and not is_extra
    if (
        lot.tests
        or lot.known
        or lot.quantity.kind != "exactly"
        or as_trigger
        or lot.zone not in (None, "draw pile")
    ):
        raise misread(phrase)
    adds = is_extra or (lot.quantity.amount == picking.ONE and not phrase.has("instead of"))
    if ctx.permitted and adds:
        offer = fx.As(fx.ActivePlayer(), fx.May(fx.Draw(lot.quantity.amount), ctx.typed(phrase)))
        lay_down(ctx, phrase, fx.Trigger(fx.Happening("turn start", ctx.subject), offer))
    else:
        _adjust(ctx, phrase, "draws", "add" if adds else "set", lot.quantity.amount)


@RULES.of("draw_fewer")
def _draw_fewer(ctx: Context, phrase: Phrase) -> None:
    _check_own_turn(ctx, phrase)
    _adjust(ctx, phrase, "draws", "add", fx.Number(-phrase.words(NUMBER)[0].number))


@RULES.of("no_draw")
def _no_draw(ctx: Context, phrase: Phrase) -> None:
    _check_own_turn(ctx, phrase)
    if phrase.has("cant") and not phrase.says("start", "draw phase"):
        raise misread(phrase)
    if not (
        phrase.has("skip")
        or phrase.get("every_turn")
        or (ctx.duration and ctx.duration.kind == "during turns")
    ):
        raise misread(phrase)
    coming = fx.Duration("during turns", ctx.subject) if phrase.has("next") else None
    lay_down(ctx, phrase, fx.Ban(fx.Happening("turn draw", ctx.subject)), coming)


def is_allowance(action: Phrase) -> bool:
    """Whether "play ..." grants plays, as against playing a card there and then."""
    return (
        bool(action.get("every_turn"))
        or action.has("instead of")
        or action.one("cards").says("extra", "other", "any number of")
    )


@RULES.of("face_up")
@STEPS.of("is_face_up")
def _face_up(ctx: Context, phrase: Phrase) -> None:
    lay_down(ctx, phrase, fx.Sees(EVERYONE, _always_seen(ctx, phrase)))


@RULES.of("play_cards")
def _allowance(ctx: Context, phrase: Phrase) -> None:
    _check_own_turn(ctx, phrase)
    lot = CARDS(ctx, phrase.one("cards"))
    if phrase.get("under") or phrase.has("onto"):
        raise misread(phrase)
    stands = phrase.get("every_turn") or ctx.recurring or (ctx.is_thing and not ctx.parts)
    implied = None if stands else events.THIS_TURN
    for part in lot.members or (lot,):
        setting, kind = _SETTINGS.get(part.tests), part.quantity.kind
        if part.known or part.bare or part.zone not in (None, "hand"):
            raise misread(phrase)
        if setting is None and kind == "any number":
            lay_down(ctx, phrase, fx.FreePlay(ctx.subject, fx.AllCards(None, part.tests)), implied)
            continue
        adds = part.extra or part.other
        if (
            setting is None
            or kind not in ("exactly", "up to", "any number")
            or (setting == "cards" and not adds and kind != "any number")
        ):
            raise refuse(
                phrase,
                "an extra play can be of a Thing, an Action or a card",
                'Write "You may play an extra Thing this turn."',
            )
        how: fx.Adjustment = "unlimited" if kind == "any number" else "add" if adds else "set"
        _adjust(ctx, phrase, setting, how, part.quantity.amount, implied)


@STEPS.of("play_cards")
def _play_now(ctx: Context, phrase: Phrase) -> None:
    lot = card_verbs.lot_of(ctx, phrase.one("cards"))
    if lot.known and lot.known.ref == fx.This():
        raise misread(phrase)
    cards = picking.pick(
        ctx, lot, "play", "hand", fx.Actor(), ("hand", "draw pile", "discard pile")
    )
    if whose := next(
        (under.one("owner", "players") for under in phrase.all("under")), phrase.get("players")
    ):
        card_verbs.move(ctx, cards, fx.Zone("table", one_player(ctx, whose)))
    else:
        ctx.emit(fx.Play(cards.ref))
        ctx.mention(cards._replace(zone=None))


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


@STEPS.of("no_limit_at_all")
def _no_limit_at_all(ctx: Context, phrase: Phrase) -> None:
    lay_down(ctx, phrase, fx.Adjust("hand limit", EVERYONE, "unlimited", _ZERO))


@STEPS.of("is_worth")
def _is_worth(ctx: Context, phrase: Phrase) -> None:
    cards, said = _subjects(ctx, phrase.get("cards")), phrase.get("amount")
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
    # What a trigger or an ability gives a Thing, it keeps.
    is_gift = phrase.has("gain", "lose") and bool(ctx.parts)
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
    lay_down(
        ctx,
        phrase,
        rule,
        None if ctx.is_thing or phrase.name == "untallied" else fx.Duration("round"),
    )


@STEPS.of("counts_as")
def _counts_as(ctx: Context, phrase: Phrase) -> None:
    name = phrase.tokens()[-1]
    if name.word in ("thing", "action"):
        raise refuse(phrase, "a card cannot change between Thing and Action")
    lay_down(ctx, phrase, fx.CountsAs(_subjects(ctx, phrase.get("cards")), named(name)))


@STEPS.of("free_play")
def _free_play(ctx: Context, phrase: Phrase) -> None:
    cards = picking.pattern(ctx, CARDS(ctx, phrase.one("cards")))
    if cards == fx.This():
        ctx.abilities += (fx.FreePlay(fx.You(), cards),)
    else:
        lay_down(ctx, phrase, fx.FreePlay(ctx.you if phrase.says("your") else EVERYONE, cards))


@STEPS.of("echo")
def _echo(ctx: Context, phrase: Phrase) -> None:
    cards, who = phrase.get("cards"), phrase.get("players")
    lot = CARDS(ctx, cards) if cards else kinds_of(phrase)
    player = PLAYERS(ctx, who) if who else lot.owner
    lot.owner = None
    if lot.known or lot.zone:
        raise misread(phrase)
    resolved = fx.Happening("resolve", player and any_of(ctx, player), picking.pattern(ctx, lot))
    again = fx.As(
        fx.ThosePlayers(fx.EVENT_PLAYER, "whoever played it"), fx.Copy(fx.ThoseCards(fx.EVENT_CARD))
    )
    lay_down(ctx, phrase, fx.Trigger(resolved, again))

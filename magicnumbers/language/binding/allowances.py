"""Rules about how many cards a player may draw, hold and play."""

from typing import TypeGuard

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, durations, moving, picking
from magicnumbers.language.binding.context import Context, misread, refuse
from magicnumbers.language.binding.kinds import kinds_of
from magicnumbers.language.binding.meanings import (
    AMOUNTS,
    CARDS,
    PLAYERS,
    RULES,
    STEPS,
)
from magicnumbers.language.binding.players import EVERYONE, one_player
from magicnumbers.language.binding.rules import ZERO, lay_down
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER

_THING, _ACTION = (fx.Named("thing", "Thing"),), (fx.Named("action", "Action"),)
_SETTINGS: dict[tuple[fx.CardTest, ...], fx.Setting] = {
    (): "cards",
    _THING: "things",
    _ACTION: "actions",
    (fx.Either((_THING, _ACTION)),): "cards",
    (fx.Either((_ACTION, _THING)),): "cards",
}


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
    _adjust(ctx, phrase, "hand limit", "unlimited", ZERO)


@RULES.of("has_hand_limit")
def _has_hand_limit(ctx: Context, phrase: Phrase) -> None:
    size, owner = AMOUNTS(ctx, phrase.one("amount")), phrase.get("owner")
    if owner and PLAYERS(ctx, owner).ref != ctx.subject:
        raise misread(phrase)
    size = amounts.negative(size) if phrase.has("reduced") else size
    _adjust(ctx, phrase, "hand limit", "add" if owner else "set", size)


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
    as_trigger = phrase.says("start") and not phrase.has("instead of")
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


@RULES.of("play_cards")
def _allowance(ctx: Context, phrase: Phrase) -> None:
    _check_own_turn(ctx, phrase)
    lot = CARDS(ctx, phrase.one("cards"))
    if phrase.get("under") or phrase.has("onto"):
        raise misread(phrase)
    stands = phrase.get("every_turn") or ctx.recurring or (ctx.is_thing and not ctx.parts)
    implied = None if stands else durations.THIS_TURN
    for part in lot.members or (lot,):
        setting, kind = _SETTINGS.get(part.tests), part.quantity.kind
        if part.known or part.bare or part.zone not in (None, "hand"):
            raise misread(phrase)
        if setting is None and kind == "any number":
            lay_down(ctx, phrase, fx.FreePlay(ctx.subject, fx.AllCards(None, part.tests)), implied)
            continue
        adds = part.extra or part.other
        size = part.quantity.amount
        if setting is None and adds and kind in ("exactly", "up to") and _is_positive(size):
            cards = fx.AllCards(None, part.tests)
            lay_down(ctx, phrase, fx.FreePlay(ctx.subject, cards, size.value), implied)
            continue
        if (
            setting is None
            or kind not in ("exactly", "up to", "any number")
            or (setting == "cards" and not adds and kind != "any number")
        ):
            raise refuse(
                phrase,
                "say how many extra cards may be played",
                'Write "You may play an extra Thing this turn."',
            )
        how: fx.Adjustment = "unlimited" if kind == "any number" else "add" if adds else "set"
        _adjust(ctx, phrase, setting, how, part.quantity.amount, implied)


def _is_positive(size: fx.Amount) -> TypeGuard[fx.Number]:
    return isinstance(size, fx.Number) and size.value > 0


@RULES.of("one_a_turn")
def _one_a_turn(ctx: Context, phrase: Phrase) -> None:
    if phrase.words(NUMBER)[0].number != 1:
        raise refuse(phrase, "plays and draws can be limited only to one a turn")
    cards = picking.query(ctx, kinds_of(phrase), None)
    if phrase.has("draw") and cards != fx.AllCards(None):
        raise refuse(phrase, "nobody knows what a card is until it has been drawn")
    deed = fx.Happening("draw") if phrase.has("draw") else fx.Happening("play", cards=cards)
    has_done_it = fx.Happened(fx.changed(deed, who=fx.Actor()), "turn")
    who = fx.AllPlayers(fx.AllPlayers(but=ctx.subject), has_done_it)
    lay_down(ctx, phrase, fx.Ban(fx.changed(deed, who=who)))


@RULES.of("more_plays")
def _more_plays(ctx: Context, phrase: Phrase) -> None:
    stands = phrase.get("every_turn") or (ctx.is_thing and not ctx.parts)
    count = next(map(amounts.number, phrase.words(NUMBER)), picking.ONE)
    _adjust(
        ctx,
        phrase,
        "actions" if phrase.has("action") else "things",
        "add",
        count,
        None if stands else durations.THIS_TURN,
    )


@STEPS.of("play_cards")
def _play_now(ctx: Context, phrase: Phrase) -> None:
    lot = moving.lot_of(ctx, phrase.one("cards"))
    if lot.known and lot.known.ref == fx.This():
        raise misread(phrase)
    cards = picking.pick(
        ctx, lot, "play", "hand", fx.Actor(), ("hand", "draw pile", "discard pile")
    )
    if whose := next(
        (under.one("owner", "players") for under in phrase.all("under")), phrase.get("players")
    ):
        moving.move(ctx, cards, fx.Zone("table", one_player(ctx, whose)))
    else:
        ctx.emit(fx.Play(cards.ref))
        ctx.mention(cards._replace(zone=None))


@STEPS.of("no_limit_at_all")
def _no_limit_at_all(ctx: Context, phrase: Phrase) -> None:
    lay_down(ctx, phrase, fx.Adjust("hand limit", EVERYONE, "unlimited", ZERO))


@STEPS.of("free_play")
def _free_play(ctx: Context, phrase: Phrase) -> None:
    cards = picking.pattern(ctx, CARDS(ctx, phrase.one("cards")))
    if phrase.one("cards").says("it", "that") or (cards == fx.This() and not phrase.has("playing")):
        raise misread(phrase)  # That is a note on the sentence before.
    if cards == fx.This():
        ctx.abilities += (fx.FreePlay(fx.You(), cards),)
    else:
        lay_down(ctx, phrase, fx.FreePlay(ctx.you if phrase.says("your") else EVERYONE, cards))

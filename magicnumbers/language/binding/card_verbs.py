"""Verbs that draw, discard, destroy, take and put cards."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, events, picking
from magicnumbers.language.binding.context import (
    CardMention,
    Context,
    NumberMention,
    kinds_in,
    misread,
    refuse,
)
from magicnumbers.language.binding.meanings import CARDS, PLAYERS, STEPS, Lot, Quantity, When, Who
from magicnumbers.language.binding.moving import (
    DISCARD_PILE,
    DRAW_PILE,
    arrange,
    default_to_held,
    default_to_spread,
    keeping,
    lot_of,
    move,
    send,
    show,
)
from magicnumbers.language.binding.picking import home_of, pick
from magicnumbers.language.binding.players import EVERYONE, one_player
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER


def draw(ctx: Context, count: fx.Amount) -> None:
    slot = ctx.new_slot()
    ctx.emit(fx.Draw(count, slot))
    plural = count != picking.ONE
    drawn = fx.ThoseCards(slot, "the cards drawn" if plural else "the card drawn")
    ctx.mention(CardMention(drawn, "hand", plural, ctx.acting, "drawn", drawn, is_spread=plural))
    ctx.number = NumberMention(fx.Count(drawn))


@STEPS.of("draw", "draw_and_reveal")
def _draw(ctx: Context, phrase: Phrase) -> None:
    lot = CARDS(ctx, phrase.one("cards"))
    if phrase.one("cards").tokens()[0].word == "no":
        raise misread(phrase)
    if lot.among and lot.among.deed and lot.phrase.says("that many"):
        # "The same number of cards you discarded" only says how many.
        lot.quantity, lot.among = Quantity("exactly", fx.Count(lot.among.ref)), None
    if lot.zone in ("discard pile", "hand") or lot.end == "bottom" or lot.owner or lot.among:
        if lot.zone == "discard pile" and not (lot.tests or lot.end or lot.chooser or lot.random):
            lot.end = "top"
        _take(ctx, lot, phrase)
    elif lot.tests or lot.known or lot.members or lot.chooser or lot.zone == "table":
        fix = 'To find a particular card, write "Search the draw pile for ...".'
        raise refuse(lot.phrase, "a draw takes whatever is on top of the draw pile", fix)
    else:
        said = (
            Quantity("exactly")
            if lot.quantity.kind == "unsaid" and not lot.plural
            else lot.quantity
        )
        if said.kind == "up to" and said.amount == ctx.hand_short_of:
            said = Quantity("exactly", fx.Arithmetic(said.amount, "-", amounts.HAND_SIZE))
        elif said.kind == "up to" and amounts.is_hand_size(ctx.last_counted):
            fix = 'Write "draw until you have ...", or "you may draw ...".'
            raise refuse(phrase, '"up to" could be the cards drawn, or the size of the hand', fix)
        draw(ctx, amounts.definite(ctx, said, None, lot.phrase))
    if phrase.name == "draw_and_reveal":
        show(ctx, ctx.cards[-1], EVERYONE)


@STEPS.of("draw_as_many")
def _draw_as_many(ctx: Context, phrase: Phrase) -> None:
    draw(ctx, amounts.as_many(ctx, phrase))


def _hand_size(ctx: Context, phrase: Phrase) -> tuple[fx.Amount, fx.Amount]:
    """The actor's hand size, and the number that it is to come to."""
    owners = [*phrase.all("players"), *phrase.within("owner")]
    if any(PLAYERS(ctx, owner).ref != ctx.acting for owner in owners):
        raise misread(phrase)
    return amounts.HAND_SIZE, amounts.number(phrase.words(NUMBER)[0])


@STEPS.of("draw_until")
def _draw_until(ctx: Context, phrase: Phrase) -> None:
    size, wanted = _hand_size(ctx, phrase)
    draw(ctx, fx.Arithmetic(wanted, "-", size))


@STEPS.of("discard_down")
def _discard_down(ctx: Context, phrase: Phrase) -> None:
    size, wanted = _hand_size(ctx, phrase)
    lot = Lot(phrase, Quantity("exactly", fx.Arithmetic(size, "-", wanted)), plural=True)
    move(ctx, pick(ctx, lot, "discard", "hand", fx.Actor()), DISCARD_PILE, "discard")


@STEPS.of("mill")
def _mill(ctx: Context, phrase: Phrase) -> None:
    said = phrase.get("quantity")
    count = (
        amounts.definite(ctx, amounts.quantity(ctx, said), None, phrase)
        if said
        else amounts.number(phrase.words(NUMBER)[0])
    )
    top = Lot(
        phrase, Quantity("exactly", count), zone="draw pile", end="top", plural=count != picking.ONE
    )
    move(ctx, pick(ctx, top, "discard", None), DISCARD_PILE, "discard")


@STEPS.of("discard")
def _discard(ctx: Context, phrase: Phrase) -> None:
    lot = lot_of(ctx, phrase.one("cards"))
    if lot.other and ctx.cards and ctx.cards[-1].zone == "hand" and ctx.cards[-1].deed:
        lot.tests += (fx.Except(fx.OneOf(ctx.cards[-1].ref)),)  # Other than the card just got.
    lot.extra = lot.other = False
    if lot.owner and not lot.zone and kinds_in(lot.tests):
        lot.zone = "table"
    in_play = picking.zone_for(lot, "hand") == "table"
    cards = pick(
        ctx,
        lot,
        "destroy" if in_play else "discard",
        "hand",
        fx.Actor(),
        ("hand", "draw pile", "table"),
    )
    move(ctx, cards, DISCARD_PILE, "destroy" if in_play else "discard")


@STEPS.of("destroy", "remove_from_play")
def _destroy(ctx: Context, phrase: Phrase) -> None:
    lot = lot_of(ctx, phrase.one("cards"))
    if phrase.name == "remove_from_play":
        fix = 'Write "destroy", or "remove ... from the game".'
        raise refuse(phrase, "it is not clear where a removed card goes", fix)
    owner = fx.Actor() if phrase.has("sacrifice") else None
    if owner and lot.owner and lot.owner.ref != ctx.acting:
        raise refuse(phrase, "a player can sacrifice only their own Things", 'Write "destroy".')
    destroy(ctx, lot, owner)


def destroy(ctx: Context, lot: Lot, owner: fx.PlayerRef | None = None) -> None:
    if lot.known and lot.known.zone in ("hand", "discard pile") and lot.phrase.says("it"):
        # In "draw a card and destroy it", "it" must be something that was in play.
        lot.known = next(
            (m for m in reversed(ctx.cards) if m.zone == "table" and not m.plural), lot.known
        )
    if lot.known and lot.known.ref == fx.This() and not ctx.is_thing:
        raise refuse(lot.phrase, "an Action is not in play, so it cannot be destroyed")
    is_answered = lot.known is not None and lot.known.ref == fx.ThoseCards(fx.EVENT_CARD)
    was_an_action = is_answered and all(
        fx.Named("action", "Action") in getattr(event.cards, "tests", ()) for event in ctx.events
    )
    if fx.Named("action", "Action") in lot.tests or (ctx.events and was_an_action):
        raise refuse(lot.phrase, "only Things can be destroyed", 'Write "Cancel an Action."')
    default_to_held(ctx, lot)
    if lot.bare and not lot.among:
        lot = _like_the_last(ctx, lot)
    move(ctx, pick(ctx, lot, "destroy", "table", owner, ("table",)), DISCARD_PILE, "destroy")


def _like_the_last(ctx: Context, lot: Lot) -> Lot:
    """ "Destroy a Robot. If ..., destroy two instead": two more of the same."""
    if ctx.last_lot is None:
        raise refuse(lot.phrase, "say which cards", 'For example: "two Things".')
    zone, owner, tests, noun = ctx.last_lot
    who = Who(owner, "any", lot.phrase) if owner else None
    return Lot(
        lot.phrase, lot.quantity, zone=zone, owner=who, tests=tests, plural=lot.plural, noun=noun
    )


@STEPS.of("destroy_or_steal")
def _destroy_or_steal(ctx: Context, phrase: Phrase) -> None:
    def steal() -> None:
        cards = pick(ctx, lot_of(ctx, phrase.one("cards")), "steal", "table", allowed=("table",))
        move(ctx, cards, fx.Zone("table", fx.Actor()))

    verbs = {"destroy": lambda: destroy(ctx, lot_of(ctx, phrase.one("cards"))), "steal": steal}
    modes = []
    for verb in phrase.words(*verbs):
        with ctx.meanwhile(cards=ctx.cards):
            modes.append(fx.Mode(verb.typed.lower(), ctx.collect(verbs[verb.word])))
    ctx.emit(fx.Modes(tuple(modes)))


@STEPS.of("remove_from_game")
def _remove_from_game(ctx: Context, phrase: Phrase) -> None:
    remove(ctx, lot_of(ctx, phrase.one("cards")))


def remove(ctx: Context, lot: Lot) -> None:
    move(
        ctx,
        pick(ctx, lot, "remove", "table" if lot.tests or lot.members else None),
        fx.Zone("removed"),
    )


@STEPS.of("take")
def _take_verb(ctx: Context, phrase: Phrase) -> None:
    lot = lot_of(ctx, phrase.one("cards"))
    if phrase.has("gain") and (lot.bare or not (lot.zone or lot.owner)):
        raise misread(phrase)
    if (
        phrase.has("control")
        and not ctx.duration
        and (
            not ctx.text[: phrase.tokens()[0].start].rstrip().endswith("now")
            or (ctx.is_thing and not ctx.parts)
        )
    ):
        raise misread(phrase)  # Only "you now control ..." is an order.
    if phrase.has("gain control of", "control"):
        move(
            ctx, pick(ctx, lot, "steal", "table", allowed=("table",)), fx.Zone("table", fx.Actor())
        )
        return
    default_to_spread(ctx, lot)
    if not (lot.known or lot.zone or lot.among or lot.owner) and home_of(lot) == "hand":
        if phrase.has("take"):
            raise refuse(
                lot.phrase,
                "say where the card is taken from",
                'Write "draw", or add "from an opponent".',
            )
        lot.owner = Who(fx.AllPlayers(but=fx.Actor()), "one", phrase)
    _take(ctx, lot, phrase)


def _take(ctx: Context, lot: Lot, phrase: Phrase) -> None:
    """A Thing in play changes control; any other card goes to the taker's hand."""
    is_blind = not (lot.tests or lot.end == "bottom" or lot.chooser or phrase.says("any"))
    if lot.zone == "draw pile" and is_blind:
        draw(ctx, amounts.definite(ctx, lot.quantity, None, lot.phrase))
        return
    cards = pick(
        ctx,
        lot,
        "steal" if picking.zone_for(lot, home_of(lot)) == "table" else "take",
        home_of(lot),
    )
    move(ctx, cards, keeping(cards, fx.Actor()))


@STEPS.of("keep")
def _keep(ctx: Context, phrase: Phrase) -> None:
    lot = CARDS(ctx, phrase.one("cards"))
    if lot.zone == "hand" and lot.quantity.kind == "the":
        raise misread(phrase)
    if not (lot.known or lot.among) and not any(mention.is_spread for mention in ctx.cards):
        # "Keep two cards and discard the rest" only sets them apart.
        pick(ctx, lot, "keep", home_of(lot), fx.Actor())
        return
    if not (lot.known or lot.among):
        lot.among = picking.spread(ctx, phrase)
    cards = pick(ctx, lot, "keep", None, allowed=("hand", "draw pile", "discard pile"))
    if not (cards.zone == "hand" and (lot.known or lot.among or cards).deed == "drawn"):
        move(ctx, cards, fx.Zone("hand", fx.Actor()))


@STEPS.of("put")
def _put(ctx: Context, phrase: Phrase) -> None:
    for cards, place in zip(phrase.all("cards"), phrase.all("destination"), strict=True):
        if place.has("in play") and phrase.has("take", "gain", "draw"):
            raise misread(phrase)
        if phrase.has("shuffle") and not place.says("draw pile"):
            raise misread(phrase)
        lot = lot_of(ctx, cards)
        if origin := phrase.get("origin"):
            if lot.zone or lot.known or len(phrase.all("cards")) > 1:
                raise misread(phrase)
            lot.zone, lot.owner = picking.zone_of(ctx, origin.one("hand", "pile"))
        if under := phrase.get("under"):
            if place.name != "to_play" or place.get("under", "players"):
                raise misread(phrase)
            place = place._replace(parts=(*place.parts, under))
        send(ctx, lot, place, shuffled=phrase.has("shuffle"))


@STEPS.of("put_back")
def _put_back(ctx: Context, phrase: Phrase) -> None:
    lot = lot_of(ctx, phrase.one("cards"))
    came_from_pile = any(m.deed == "drawn" or m.zone == "draw pile" for m in ctx.cards)
    if not (came_from_pile or lot.zone == "draw pile") or phrase.has(
        "take", "gain", "shuffle", "draw"
    ):
        raise refuse(phrase, "say where the cards go", 'For example: "on top of the draw pile".')
    cards = pick(ctx, lot, "move", "hand", fx.Actor(), ("hand", "draw pile"))
    if phrase.has("rearrange", "in any order"):
        arrange(ctx, cards, top=True)
    elif cards.zone == "hand":
        move(ctx, cards, DRAW_PILE)


@STEPS.of("draw_level")
def _draw_level(ctx: Context, phrase: Phrase) -> None:
    drawer, other = phrase.all("players")
    if PLAYERS(ctx, drawer).ref != ctx.acting:
        raise misread(phrase)
    theirs, own = (
        fx.Count(fx.AllCards(fx.Zone("hand", who))) for who in (one_player(ctx, other), fx.Actor())
    )
    draw(ctx, fx.Arithmetic(theirs, "-", own))


@STEPS.of("passive_fate", "goes")
def _passive_fate(ctx: Context, phrase: Phrase) -> None:
    lot = lot_of(ctx, phrase.one("cards"))
    if phrase.tokens()[0].word == "any" and lot.phrase.get("detail") and picking.is_single(lot):
        lot.quantity = Quantity("all")  # "Any Thing worth 5 is destroyed" means each.
    fate(ctx, lot, phrase.get("passive") or phrase)


def fate(ctx: Context, lot: Lot, passive: Phrase) -> None:
    """ "... is destroyed", "... go back to their hands"."""
    word = passive.tokens()[0].word
    if under := passive.get("under"):
        cards = pick(ctx, lot, "steal", "table", allowed=("table",))
        move(ctx, cards, fx.Zone("table", one_player(ctx, under.one("owner", "players"))))
    elif place := passive.get("destination"):
        send(ctx, lot, place, shuffled=passive.has("shuffled"))
    elif word == "destroyed":
        destroy(ctx, lot)
    elif word == "removed":
        remove(ctx, lot)
    elif word == "discarded" and (lot.known or lot.zone):
        move(ctx, pick(ctx, lot, "discard", None), DISCARD_PILE, "discard")
    elif word == "cancelled":
        cancel(ctx, lot)
    else:
        raise misread(passive)


@STEPS.of("cancel", "no_effect")
def _cancel(ctx: Context, phrase: Phrase) -> None:
    cancel(ctx, CARDS(ctx, phrase.one("cards")))


def cancel(ctx: Context, lot: Lot) -> None:
    if ctx.events:
        if not lot.known and not picking.is_single(lot):
            raise misread(lot.phrase)
        if not lot.known and lot.tests not in ((), (fx.Named("action", "Action"),)):
            raise refuse(
                lot.phrase, "only the card being answered can be cancelled", 'Write "cancel it".'
            )
        about_event = ctx.would and not lot.phrase.says("action")
        ctx.emit(fx.Prevent() if about_event else fx.Cancel())
        return
    if lot.known or lot.zone or not picking.is_single(lot):
        raise refuse(
            lot.phrase,
            "there is no card being played for this to mean",
            'Write "Cancel an Action."',
        )
    owner, lot.owner = lot.owner, None
    ctx.cancels = fx.Happening("play", owner and owner.ref, picking.pattern(ctx, lot))
    ctx.emit(fx.Cancel())
    events.introduce(ctx, When((fx.changed(ctx.cancels, who=EVERYONE),)))
    ctx.events = ()


@STEPS.of("stays")
def _stays(ctx: Context, phrase: Phrase) -> None:
    if ctx.is_thing:
        raise refuse(phrase, "a Thing stays in play anyway")
    move(ctx, picking.this(ctx), fx.Zone("table", ctx.you))

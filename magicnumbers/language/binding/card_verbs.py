"""Verbs that draw, show, choose and move cards."""

from dataclasses import replace
from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, events, picking
from magicnumbers.language.binding.context import (
    CardMention,
    Context,
    NumberMention,
    misread,
    refuse,
)
from magicnumbers.language.binding.meanings import CARDS, PLAYERS, STEPS, Lot, Quantity, When, Who
from magicnumbers.language.binding.picking import home_of, pick
from magicnumbers.language.binding.players import EVERYONE, neighbour, one_player, settle
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER

DISCARD_PILE, DRAW_PILE = fx.Zone("discard pile"), fx.Zone("draw pile")
_DEEDS = {"hand": "returned", "removed": "removed", "table": "stolen", "discard pile": "discarded"}


def move(
    ctx: Context,
    cards: CardMention,
    to: fx.Zone,
    manner: fx.Manner = "put",
    position: Literal["top", "bottom", "shuffled"] = "top",
) -> None:
    slot = ctx.new_slot()
    until = (
        ctx.duration
        if to.kind in ("table", "possession") and cards.zone in ("table", None)
        else None
    )
    ctx.emit(fx.Move(cards.ref, to, manner, position, until, slot))
    done = fx.ThoseCards(slot, "the cards so moved")
    deed = "destroyed" if manner == "destroy" else _DEEDS.get(to.kind, "")
    ctx.mention(
        cards._replace(
            zone=None if to.kind == "possession" else to.kind,
            deed=deed,
            done=done,
            is_spread=cards.plural,
            picked=(),
        )
    )
    ctx.number = NumberMention(fx.Count(done))


def lot_of(ctx: Context, phrase: Phrase) -> Lot:
    """A verb's object. With no noun ("keep one"), it is some of the cards just laid open."""
    lot = CARDS(ctx, phrase)
    for part in lot.members or (lot,):
        latest = next((m for m in reversed(ctx.cards) if m.is_spread), None)
        is_open = latest is not None and latest.deed in ("revealed", "")
        if part.bare and is_open:
            part.among, part.extra = latest, False
    return lot


def _default_to_spread(ctx: Context, lot: Lot) -> None:
    """ "Look at a hand and pick a card": the card comes from there."""
    latest = next((m for m in reversed(ctx.cards) if m.is_spread), None)
    if (
        latest
        and latest.deed == "revealed"
        and not (lot.known or lot.zone or lot.owner or lot.among or lot.members)
    ):
        lot.among = latest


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
        draw(ctx, amounts.definite(ctx, said, None, lot.phrase))
    if phrase.name == "draw_and_reveal":
        _show(ctx, ctx.cards[-1], EVERYONE)


@STEPS.of("draw_as_many")
def _draw_as_many(ctx: Context, phrase: Phrase) -> None:
    draw(ctx, amounts.as_many(ctx, phrase))


def _hand_size(ctx: Context, phrase: Phrase) -> tuple[fx.Amount, fx.Amount]:
    """The actor's hand size, and the number that it is to come to."""
    owners = [*phrase.all("players"), *phrase.within("owner")]
    if any(PLAYERS(ctx, owner).ref != ctx.acting for owner in owners):
        raise misread(phrase)
    return fx.Count(fx.AllCards(fx.Zone("hand", fx.Actor()))), amounts.number(
        phrase.words(NUMBER)[0]
    )


@STEPS.of("draw_until")
def _draw_until(ctx: Context, phrase: Phrase) -> None:
    size, wanted = _hand_size(ctx, phrase)
    draw(ctx, fx.Arithmetic(wanted, "-", size))


@STEPS.of("discard_down")
def _discard_down(ctx: Context, phrase: Phrase) -> None:
    size, wanted = _hand_size(ctx, phrase)
    lot = Lot(phrase, Quantity("exactly", fx.Arithmetic(size, "-", wanted)), plural=True)
    move(ctx, pick(ctx, lot, "discard", "hand", fx.Actor()), DISCARD_PILE, "discard")


@STEPS.of("discard")
def _discard(ctx: Context, phrase: Phrase) -> None:
    lot = lot_of(ctx, phrase.one("cards"))
    lot.extra = lot.other = False
    if lot.owner and not lot.zone and lot.tests:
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
    if lot.known and lot.known.ref == fx.This() and not ctx.is_thing:
        raise refuse(lot.phrase, "an Action is not in play, so it cannot be destroyed")
    if fx.Named("action", "Action") in lot.tests:
        raise refuse(lot.phrase, "only Things can be destroyed", 'Write "Cancel an Action."')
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
    if phrase.has("control") and (
        not ctx.text[: phrase.tokens()[0].start].rstrip().endswith("now")
        or (ctx.is_thing and not ctx.parts)
    ):
        raise misread(phrase)  # Only "you now control ..." is an order.
    if phrase.has("gain control of", "control"):
        move(
            ctx, pick(ctx, lot, "steal", "table", allowed=("table",)), fx.Zone("table", fx.Actor())
        )
        return
    _default_to_spread(ctx, lot)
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
    move(ctx, cards, _keeping(cards, fx.Actor()))


def _keeping(cards: CardMention, player: fx.PlayerRef) -> fx.Zone:
    """Where cards go that a player is given."""
    return fx.Zone(
        "possession" if cards.zone is None else "table" if cards.zone == "table" else "hand", player
    )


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
        if phrase.has("shuffle") and not place.says("draw pile"):
            raise misread(phrase)
        lot = lot_of(ctx, cards)
        if origin := phrase.get("origin"):
            if lot.zone or lot.known or len(phrase.all("cards")) > 1:
                raise misread(phrase)
            lot.zone, lot.owner = picking.zone_of(ctx, origin.one("hand", "pile"))
        send(ctx, lot, place, shuffled=phrase.has("shuffle"))


def send(ctx: Context, lot: Lot, place: Phrase, *, shuffled: bool = False) -> None:
    """Moves cards to a `destination`."""
    if place.name == "to_play":
        if place.has("in play") and place.says("to"):
            raise misread(place)
        if lot.known and lot.known.ref == fx.This() and ctx.is_thing and not ctx.parts:
            raise misread(place)  # That is how the Thing is played.
        _default_to_spread(ctx, lot)
        is_control = (
            not place.has("into play", "in play", "play")
            and picking.zone_for(lot, "table") == "table"
        )
        cards = pick(
            ctx,
            lot,
            "steal" if is_control else "put into play",
            "table" if is_control else "hand",
            None if is_control else fx.Actor(),
        )
        under = place.get("under")
        whose = under.one("owner", "players") if under else place.get("players")
        move(ctx, cards, fx.Zone("table", one_player(ctx, whose) if whose else fx.Actor()))
        return
    _default_to_spread(ctx, lot)
    home = home_of(lot)
    if (
        place.name == "to_hand"
        and home == "hand"
        and not (lot.known or lot.among or lot.zone or lot.owner)
    ):
        home = "table"
    on_table = picking.zone_for(lot, home) == "table"
    to_discards = place.says("discard pile")
    purpose = "return" if place.name == "to_hand" and on_table else "move"
    if to_discards and picking.zone_for(lot, home) in ("table", "hand"):
        purpose = "destroy" if on_table else "discard"
    cards = pick(ctx, lot, purpose, home, fx.Actor() if home == "hand" else None)
    if place.name == "to_hand":
        hand = place.get("hand")
        move(ctx, cards, fx.Zone("hand", _whose_hand(ctx, hand, cards) if hand else ctx.you))
    elif to_discards:
        move(ctx, cards, DISCARD_PILE, "destroy" if on_table else "discard")
    elif place.has("in any order"):
        _arrange(ctx, cards, top=place.has("top"))
    else:
        inside = shuffled or (place.name == "to_pile" and not place.has("on", "onto"))
        move(
            ctx,
            cards,
            DRAW_PILE,
            position="shuffled" if inside else "bottom" if place.has("bottom", "under") else "top",
        )


def _whose_hand(ctx: Context, hand: Phrase, cards: CardMention) -> fx.PlayerRef | None:
    """None for each card's own controller."""
    owner = hand.get("owner", "players")
    if cards.zone == "table" and (
        owner is None
        or owner.says("controller")
        or (cards.plural and owner.has("their") and not ctx.in_loop)
    ):
        return None
    return one_player(ctx, owner) if owner else fx.Actor()


def _arrange(ctx: Context, cards: CardMention, *, top: bool) -> None:
    if cards.zone != "draw pile":
        move(ctx, cards, DRAW_PILE)
        cards = cards._replace(ref=ctx.cards[-1].done or cards.ref)
    ctx.emit(fx.Arrange(cards.ref, top))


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
        _arrange(ctx, cards, top=True)
    elif cards.zone == "hand":
        move(ctx, cards, DRAW_PILE)


@STEPS.of("give")
def _give(ctx: Context, phrase: Phrase) -> None:
    first = next(part for part in phrase.parts if isinstance(part, Phrase))
    who = phrase.get("players")
    takers = PLAYERS(ctx, who) if who and who.says("each", "each of") else None
    if takers and not ctx.in_loop and ctx.acting == fx.You():
        slot = ctx.new_slot()
        gift = ctx.collect(lambda: _hand_over(ctx, phrase, fx.ThosePlayers(slot)))
        ctx.emit(fx.As(takers.ref, fx.As(fx.You(), gift), each=True, slot=slot))
    else:
        _hand_over(ctx, phrase, one_player(ctx, first) if first is who else None)


def _hand_over(ctx: Context, phrase: Phrase, taker: fx.PlayerRef | None) -> None:
    who, lot = phrase.get("players"), lot_of(ctx, phrase.one("cards"))
    home = "table" if phrase.has("control") else home_of(lot)
    anyones = phrase.has("control") and lot.phrase.says("any", "target")
    cards = pick(ctx, lot, "give", home, None if anyones else fx.Actor())
    taker = taker or (one_player(ctx, who) if who else neighbour(fx.Actor(), phrase))
    move(ctx, cards, _keeping(cards, taker))


@STEPS.of("move_between")
def _move_between(ctx: Context, phrase: Phrase) -> None:
    lot, (giver, *takers) = CARDS(ctx, phrase.one("cards")), phrase.all("players")
    if lot.owner or lot.zone or lot.known or not lot.tests:
        raise misread(phrase)
    cards = pick(ctx, replace(lot, owner=PLAYERS(ctx, giver)), "steal", "table")
    is_another = not takers or takers[0].says("other")
    anyone_else = Who(fx.AllPlayers(but=cards.holder), "one", phrase)
    move(
        ctx,
        cards,
        fx.Zone("table", settle(ctx, anyone_else) if is_another else one_player(ctx, takers[0])),
    )


@STEPS.of("deal")
def _deal(ctx: Context, phrase: Phrase) -> None:
    lot, who = CARDS(ctx, phrase.one("cards")), PLAYERS(ctx, phrase.one("players"))
    if lot.tests or lot.known or lot.zone not in (None, "draw pile"):
        raise misread(phrase)
    count = amounts.definite(ctx, lot.quantity, None, phrase)
    ctx.emit(fx.As(settle(ctx, who), fx.Draw(count), each=who.how == "each"))


@STEPS.of("look_through")
def _look_through(ctx: Context, phrase: Phrase) -> None:
    zone, owner = picking.zone_of(ctx, phrase.one("hand", "pile"))
    _show(
        ctx,
        pick(
            ctx, Lot(phrase, Quantity("all"), zone=zone, owner=owner, plural=True), "reveal", zone
        ),
        fx.Actor(),
    )


@STEPS.of("exchange")
def _exchange(ctx: Context, phrase: Phrase) -> None:
    mine, theirs = phrase.all("cards")
    lot = CARDS(ctx, mine)
    if all(
        part.one("lot").name == "whole_zone" and part.says("hand")
        for part in (mine, theirs)
        if part.get("lot")
    ):
        other = CARDS(ctx, theirs)
        if lot.owner and other.owner and lot.zone == other.zone == "hand":
            ctx.emit(fx.SwapAll("hand", settle(ctx, lot.owner), settle(ctx, other.owner)))
            return
    first = pick(ctx, lot, "swap", home_of(lot), fx.Actor())
    lot = CARDS(ctx, theirs)
    if first.zone == "table" and not (lot.owner or lot.zone or lot.known):
        lot.owner, lot.other = Who(fx.AllPlayers(but=first.holder), "any", theirs), False
    second = pick(ctx, lot, "steal", "table" if lot.tests else first.zone)
    if (first.zone == "table") != (second.zone == "table") and not lot.tests:
        raise refuse(phrase, "only a Thing can take the place of a Thing in play")
    ctx.emit(fx.Exchange(first.ref, second.ref))


@STEPS.of("exchange_two")
def _exchange_two(ctx: Context, phrase: Phrase) -> None:
    lot = CARDS(ctx, phrase.one("cards"))
    if not lot.known and not lot.members:
        if lot.quantity != Quantity("exactly", fx.Number(2)) or lot.owner or not lot.tests:
            raise misread(phrase)
        lot.apart = True
    pair = pick(ctx, lot, "steal", "table", allowed=("table",)).ref
    if not isinstance(pair, fx.CardGroup) or len(pair.members) != 2:
        raise refuse(phrase, "say which two Things change places", 'Write "Swap two Things."')
    ctx.emit(fx.Exchange(*pair.members))


@STEPS.of("draw_level")
def _draw_level(ctx: Context, phrase: Phrase) -> None:
    drawer, other = phrase.all("players")
    if PLAYERS(ctx, drawer).ref != ctx.acting:
        raise misread(phrase)
    theirs, own = (
        fx.Count(fx.AllCards(fx.Zone("hand", who))) for who in (one_player(ctx, other), fx.Actor())
    )
    draw(ctx, fx.Arithmetic(theirs, "-", own))


@STEPS.of("swap")
def _swap(ctx: Context, phrase: Phrase) -> None:
    if (owner := phrase.get("owner")) and PLAYERS(ctx, owner).ref != ctx.acting:
        raise misread(phrase)
    if phrase.has("thing") and not phrase.words("thing")[0].plural:
        raise misread(phrase)
    stock = phrase.get("stock")
    what = amounts.stock_name(ctx, stock) if stock else "hand" if phrase.has("hand") else "table"
    ctx.emit(fx.SwapAll(what, fx.Actor(), one_player(ctx, phrase.one("players"))))


def _show(ctx: Context, cards: CardMention, to: fx.PlayerRef) -> None:
    ctx.emit(fx.Show(cards.ref, to))
    ctx.mention(cards._replace(deed="revealed", done=None, is_spread=cards.plural))


@STEPS.of("look", "reveal")
def _look(ctx: Context, phrase: Phrase) -> None:
    who, said = phrase.get("players"), phrase.get("cards")
    if said is None and not any(event.cards == fx.This() for event in ctx.events):
        raise refuse(phrase, "say which cards are revealed", 'For example: "Reveal your hand."')
    lot = lot_of(ctx, said) if said else Lot(phrase, known=picking.this(ctx))
    own = None if phrase.name == "look" else fx.Actor()
    if not own and not (lot.known or lot.zone or lot.owner or lot.among):
        raise refuse(lot.phrase, "say where these cards are")
    cards = pick(ctx, lot, "reveal", "hand", own, ("hand", "draw pile", "discard pile"))
    with ctx.meanwhile(player=ctx.player):
        to = settle(ctx, PLAYERS(ctx, who)) if who else EVERYONE if own else fx.Actor()
    _show(ctx, cards, to)


@STEPS.of("dig")
def _dig(ctx: Context, phrase: Phrase) -> None:
    lot = CARDS(ctx, phrase.one("cards"))
    if not picking.is_single(lot) or not lot.tests:
        raise misread(phrase)
    found, turned = ctx.new_slot(), ctx.new_slot()
    ctx.emit(fx.Dig((picking.as_test(ctx, lot),), found, turned))
    card = fx.ThoseCards(found, f"that {lot.noun}")
    ctx.mention(
        CardMention(
            fx.ThoseCards(turned, "the cards turned up"),
            "draw pile",
            True,
            None,
            "revealed",
            None,
            True,
            (card,),
        )
    )
    ctx.mention(CardMention(card, "draw pile"))


@STEPS.of("search")
def _search(ctx: Context, phrase: Phrase) -> None:
    lot = CARDS(ctx, phrase.one("cards"))
    pile: fx.ZoneKind = "discard pile" if phrase.says("discard pile") else "draw pile"
    pick(ctx, lot, "take", pile, allowed=(pile,))


@STEPS.of("shuffle")
def _shuffle(ctx: Context, phrase: Phrase) -> None:
    if phrase.has("it") and not any(
        mention.zone == "draw pile" or mention.deed for mention in ctx.cards
    ):
        raise misread(phrase)
    ctx.emit(fx.Shuffle())


@STEPS.of("choose_cards")
def _choose_cards(ctx: Context, phrase: Phrase) -> None:
    lot = lot_of(ctx, phrase.one("cards"))
    if lot.known or (lot.bare and not lot.among):
        raise misread(phrase)
    _default_to_spread(ctx, lot)
    home = home_of(lot)
    pick(ctx, lot, "choose", home, fx.Actor() if home == "hand" else None)


@STEPS.of("passive_fate", "goes")
def _passive_fate(ctx: Context, phrase: Phrase) -> None:
    lot = lot_of(ctx, phrase.one("cards"))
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

"""Verbs that look at, search, choose and shuffle cards."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import picking
from magicnumbers.language.binding.context import (
    CardMention,
    Context,
    misread,
    refuse,
)
from magicnumbers.language.binding.meanings import CARDS, PLAYERS, STEPS, Lot, Quantity
from magicnumbers.language.binding.moving import DISCARD_PILE, default_to_spread, lot_of, move, show
from magicnumbers.language.binding.picking import home_of, pick
from magicnumbers.language.binding.players import EVERYONE, one_player, settle
from magicnumbers.language.parser import Phrase


@STEPS.of("look_through")
def _look_through(ctx: Context, phrase: Phrase) -> None:
    zone, owner = picking.zone_of(ctx, phrase.one("hand", "pile"))
    show(
        ctx,
        pick(
            ctx, Lot(phrase, Quantity("all"), zone=zone, owner=owner, plural=True), "reveal", zone
        ),
        fx.Actor(),
    )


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
    show(ctx, cards, to)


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
    default_to_spread(ctx, lot)
    home = home_of(lot)
    pick(ctx, lot, "choose", home, fx.Actor() if home == "hand" else None)


@STEPS.of("choose_for")
def _choose_for(ctx: Context, phrase: Phrase) -> None:
    """You pick which of another player's cards goes."""
    lot, who = lot_of(ctx, phrase.one("cards")), one_player(ctx, phrase.one("players"))
    manner: fx.Manner = "discard" if phrase.has("discard") else "destroy"
    home: fx.ZoneKind = "hand" if manner == "discard" else "table"
    if lot.known or (lot.bare and not lot.among):
        raise misread(phrase)
    default_to_spread(ctx, lot)
    cards = pick(ctx, lot, manner, home, who, (home,))
    ctx.emit(fx.As(who, ctx.collect(lambda: move(ctx, cards, DISCARD_PILE, manner))))

"""What the verbs for cards share: finding their object, and sending it somewhere."""

from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.language.binding import picking
from magicnumbers.language.binding.context import (
    CardMention,
    Context,
    NumberMention,
    misread,
)
from magicnumbers.language.binding.meanings import CARDS, Lot
from magicnumbers.language.binding.picking import home_of, pick
from magicnumbers.language.binding.players import one_player
from magicnumbers.language.parser import Phrase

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
    if cards.plural or ctx.in_loop:
        ctx.number = NumberMention(fx.Count(done))
    elif ctx.number != ctx.throw:
        ctx.number = None  # "That many" does not count one card.


def lot_of(ctx: Context, phrase: Phrase) -> Lot:
    """A verb's object. With no noun ("keep one"), it is some of the cards just laid open."""
    lot = CARDS(ctx, phrase)
    for part in lot.members or (lot,):
        latest = next((m for m in reversed(ctx.cards) if m.is_spread), None)
        is_open = latest is not None and latest.deed in ("revealed", "")
        if part.bare and is_open:
            part.among, part.extra = latest, False
    return lot


def default_to_held(ctx: Context, lot: Lot) -> None:
    """ "Whoever has the most Ships destroys one": it is one of those Ships."""
    latest = ctx.cards[-1] if ctx.cards else None
    if lot.bare and not lot.among and latest and latest.are_theirs and latest.zone == "table":
        lot.among = picking.recall(ctx, lot.phrase)._replace(any_one=False)


def default_to_spread(ctx: Context, lot: Lot) -> None:
    """ "Look at a hand and pick a card": the card comes from there."""
    latest = next((m for m in reversed(ctx.cards) if m.is_spread), None)
    if (
        latest
        and latest.deed == "revealed"
        and not (lot.known or lot.zone or lot.owner or lot.among or lot.members)
    ):
        lot.among = latest


def keeping(cards: CardMention, player: fx.PlayerRef) -> fx.Zone:
    """Where cards go that a player is given."""
    return fx.Zone(
        "possession" if cards.zone is None else "table" if cards.zone == "table" else "hand", player
    )


def send(ctx: Context, lot: Lot, place: Phrase, *, shuffled: bool = False) -> None:
    """Moves cards to a `destination`."""
    if place.name == "to_play":
        if place.has("in play") and place.says("to"):
            raise misread(place)
        if lot.known and lot.known.ref == fx.This() and ctx.is_thing and not ctx.parts:
            raise misread(place)  # That is how the Thing is played.
        default_to_spread(ctx, lot)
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
    default_to_spread(ctx, lot)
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
        arrange(ctx, cards, top=place.has("top"))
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


def arrange(ctx: Context, cards: CardMention, *, top: bool) -> None:
    if cards.zone != "draw pile":
        move(ctx, cards, DRAW_PILE)
        cards = cards._replace(ref=ctx.cards[-1].done or cards.ref)
    ctx.emit(fx.Arrange(cards.ref, top))


def show(ctx: Context, cards: CardMention, to: fx.PlayerRef) -> None:
    ctx.emit(fx.Show(cards.ref, to))
    ctx.mention(cards._replace(deed="revealed", done=None, is_spread=cards.plural))

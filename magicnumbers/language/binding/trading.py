"""Verbs that give, deal and swap."""

from dataclasses import replace

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts
from magicnumbers.language.binding.context import (
    Context,
    misread,
    refuse,
)
from magicnumbers.language.binding.meanings import CARDS, PLAYERS, STEPS, Quantity, Who
from magicnumbers.language.binding.moving import default_to_held, keeping, lot_of, move
from magicnumbers.language.binding.picking import home_of, pick
from magicnumbers.language.binding.players import neighbour, one_player, settle
from magicnumbers.language.parser import Phrase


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
    default_to_held(ctx, lot)
    home = "table" if phrase.has("control") else home_of(lot)
    anyones = phrase.has("control") and lot.phrase.says("any", "target")
    cards = pick(ctx, lot, "give", home, None if anyones else fx.Actor())
    taker = taker or (one_player(ctx, who) if who else neighbour(fx.Actor(), phrase))
    move(ctx, cards, keeping(cards, taker))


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


@STEPS.of("swap")
def _swap(ctx: Context, phrase: Phrase) -> None:
    if (owner := phrase.get("owner")) and PLAYERS(ctx, owner).ref != ctx.acting:
        raise misread(phrase)
    if phrase.has("thing") and not phrase.words("thing")[0].plural:
        raise misread(phrase)
    stock = phrase.get("stock")
    what = amounts.stock_name(ctx, stock) if stock else "hand" if phrase.has("hand") else "table"
    ctx.emit(fx.SwapAll(what, fx.Actor(), one_player(ctx, phrase.one("players"))))

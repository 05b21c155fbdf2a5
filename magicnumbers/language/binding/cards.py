"""Phrases that describe cards. What a verb makes of a description is in `picking`."""

from dataclasses import replace
from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, picking
from magicnumbers.language.binding.context import CardMention, Context, kinds_in, misread, refuse
from magicnumbers.language.binding.details import add_detail
from magicnumbers.language.binding.kinds import kinds_of, named
from magicnumbers.language.binding.meanings import AMOUNTS, CARDS, PLAYERS, Lot, Quantity, Who
from magicnumbers.language.binding.picking import zone_of
from magicnumbers.language.binding.players import EVERYONE, yours_or_theirs
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NAME, NUMBER, SELF

_ALL = Quantity("all")


@CARDS.of("cards", "measure_lot")
def _cards(ctx: Context, phrase: Phrase) -> Lot:
    return CARDS(ctx, phrase.one("lot"))


@CARDS.of("group")
def _group(ctx: Context, phrase: Phrase) -> Lot:
    first, *others = members = [CARDS(ctx, lot) for lot in phrase.all("lot")]
    for lot in others:
        # In "all Robots and Vehicles" there is one lot of two kinds.
        shares_article = (
            lot.plural or first.quantity.kind == "all" or (first.plural and first.owner)
        )
        if (
            lot.known is None
            and lot.quantity.kind == "unsaid"
            and not lot.phrase.get("owner")
            and shares_article
        ):
            raise misread(phrase)
    # What "of lower value" compares with would be a member that has yet to be picked.
    compares = any(d.name == "compared" for lot in others for d in lot.phrase.within("detail"))
    if compares or any(lot.bare for lot in members):
        raise misread(phrase)
    members[1:] = (
        _of_the_same_kind(lot, first.tests, first.noun)
        if lot.phrase.says("yours", "theirs") and not any(lot.phrase.within("kind"))
        else lot
        for lot in others
    )
    last = members[-1]
    is_any_card_in_hand = last.zone == "hand" and not last.tests
    if last.zone and not last.known and last.phrase.get("detail") and not is_any_card_in_hand:
        # "A Robot and an Animal from the discard pile": both come from there.
        members = [
            lot
            if lot.known or lot.zone or lot.owner
            else replace(lot, zone=last.zone, owner=last.owner)
            for lot in members
        ]
    return Lot(phrase, members=tuple(members), plural=True)


@CARDS.of("this_card")
def _this_card(ctx: Context, phrase: Phrase) -> Lot:
    if any(token.plural for token in phrase.words(SELF)):
        raise misread(phrase)
    return Lot(phrase, known=picking.this(ctx))


@CARDS.of("this")
def _this(ctx: Context, phrase: Phrase) -> Lot:
    return _recalled(ctx, phrase) if phrase.has("it") else _this_card(ctx, phrase)


@CARDS.of("recalled", "pronoun", "that_card")
def _recalled(ctx: Context, phrase: Phrase) -> Lot:
    kind = next(phrase.within("kind"), None)
    nouns = kind.tokens() if kind else []
    plural = phrase.says("them", "they", "those", "both", "their") or any(n.plural for n in nouns)
    deed = next((past.tokens()[0].word for past in phrase.within("past")), "")
    if phrase.says("this") or any(t.number != 1 for t in phrase.tokens() if t.word == NUMBER):
        raise misread(phrase)
    kinds = kinds_in(tuple(named(noun) for noun in nouns if noun.word != "card"))
    known = picking.recall(ctx, phrase, plural=plural, deed=deed, not_this=bool(kind), kinds=kinds)
    return Lot(phrase, known=known, plural=known.plural)


@CARDS.of("card_owner")
def _card_owner(ctx: Context, phrase: Phrase) -> Lot:
    inner = phrase.get("this", "that_card")
    return CARDS(ctx, inner) if inner else _recalled(ctx, phrase)


@CARDS.of("described", "measure_cards")
def _described(ctx: Context, phrase: Phrase) -> Lot:
    lot = kinds_of(phrase)
    details, kinds = phrase.all("detail"), phrase.all("kind")
    if quantity := phrase.get("quantity"):
        lot.quantity = amounts.quantity(ctx, quantity)
        if lot.plural and [token.word for token in quantity.tokens()] == ["any"]:
            lot.quantity = Quantity("any")  # However many there are.
    if owner := phrase.get("owner"):
        lot.owner = PLAYERS(ctx, owner)
    unmarked = (
        lot.quantity.kind in ("unsaid", "the") and not lot.plural and phrase.name == "described"
    )
    if phrase.has("and") and (unmarked or lot.quantity.kind == "exactly"):
        raise misread(phrase)
    if phrase.has(",") and not phrase.has("and", "or"):
        raise misread(phrase)
    if (
        unmarked
        and not (details or owner or phrase.get("adjective"))
        and len(kinds) == 1
        and kinds[0].has(SELF)
    ):
        raise misread(phrase)
    for detail in details:
        add_detail(ctx, lot, detail)
    is_titled = any(kind.has(NAME, SELF) for kind in kinds)
    was_named = any(
        isinstance(m.ref, fx.ThoseCards) and (lot.noun in m.ref.noun or m.ref.slot < 0)
        for m in ctx.cards
    )
    is_bare = not (details or phrase.get("adjective"))
    if lot.quantity.kind == "the" and is_bare and (was_named or not is_titled):
        known = picking.recall(
            ctx, phrase, plural=lot.plural, not_this=True, kinds=kinds_in(lot.tests)
        )
        return Lot(phrase, known=known, plural=known.plural)
    return lot


@CARDS.of("bare_number")
def _bare_number(ctx: Context, phrase: Phrase) -> Lot:
    said = phrase.get("quantity")
    quantity = amounts.quantity(ctx, said) if said else Quantity("exactly")
    if quantity.kind in ("the", "half") or (
        said and said.name == "article" and not (said.has("all") or phrase.has("extra"))
    ):
        raise misread(phrase)
    plural = quantity != Quantity("exactly")
    extra = phrase.has("extra", "other")
    return Lot(
        phrase, quantity, random=phrase.has("at random"), plural=plural, extra=extra, bare=True
    )


@CARDS.of("some_of")
def _some_of(ctx: Context, phrase: Phrase) -> Lot:
    said = phrase.get("quantity")
    quantity = amounts.quantity(ctx, said) if said else _ALL
    inner = phrase.one("lot")
    lot = CARDS(ctx, inner)
    is_name = any(kind.has(NAME) for kind in inner.all("kind")) and bool(
        inner.get("owner")
    )  # Crew, Sheep
    if (
        lot.bare
        or not (lot.plural or is_name or (lot.known and lot.known.one_each))
        or quantity.kind == "the"
        or (quantity.kind == "half" and not (lot.quantity.kind == "the" or lot.known))
        or inner.name == "some_of"
    ):
        raise misread(phrase)
    if lot.quantity.kind not in ("unsaid", "the", "all"):
        raise misread(phrase)
    if quantity.kind == "all":
        return lot if lot.known else replace(lot, quantity=_ALL, plural=True)
    plural = quantity != Quantity("exactly")
    if lot.known:
        return Lot(phrase, quantity, among=lot.known, plural=plural)
    return replace(
        lot, phrase=phrase, quantity=quantity, plural=plural, other=lot.other or phrase.has("other")
    )


@CARDS.of("owned_things")
def _owned_things(ctx: Context, phrase: Phrase) -> Lot:
    if ctx.stock and not (ctx.cards or ctx.last_lot):
        # "Take a point from an opponent and give them one of yours" is not about Things.
        raise refuse(phrase, "it is not clear whether these are cards", 'Add "Things" or "points".')
    if who := phrase.get("players"):
        owner = PLAYERS(ctx, who)
    elif phrase.has("yours") or ctx.player:
        owner = yours_or_theirs(ctx, phrase)
    else:
        raise misread(phrase)
    said = phrase.get("quantity")
    quantity = amounts.quantity(ctx, said) if said else _ALL
    # "Swap a card in your hand for one of theirs" is about hands.
    zone = ctx.last_lot[0] if ctx.last_lot and ctx.last_lot[0] == "hand" else "table"
    lot = Lot(phrase, quantity, zone=zone, owner=owner, plural=quantity != Quantity("exactly"))
    return (
        _of_the_same_kind(lot, *ctx.last_lot[2:])
        if ctx.last_lot and ctx.last_lot[0] == zone
        else lot
    )


def _of_the_same_kind(lot: Lot, tests: tuple[fx.CardTest, ...], noun: str) -> Lot:
    """After "an opponent's Ship", "one of yours" is a Ship."""
    return replace(lot, tests=tuple(test for test in tests if kinds_in(test)), noun=noun)


@CARDS.of("all_but")
def _all_but(ctx: Context, phrase: Phrase) -> Lot:
    inner = phrase.get("lot")
    lot = (
        CARDS(ctx, inner)
        if inner
        else _described(ctx, phrase)
        if phrase.get("kind")
        else Lot(phrase, bare=True)
    )
    kept = Quantity("all but", amounts.number(phrase.words(NUMBER)[0]))
    if lot.known:
        return Lot(phrase, kept, among=lot.known, plural=True)
    return replace(lot, quantity=kept, plural=True)


@CARDS.of("the_rest")
def _the_rest(ctx: Context, phrase: Phrase) -> Lot:
    spread = next((mention for mention in reversed(ctx.cards) if mention.picked), None)
    if spread is not None:
        pool, zone, picked = spread.ref, spread.zone, spread.picked
    elif ctx.last_choice is not None:
        pool, chosen = ctx.last_choice
        zone, picked = chosen.zone, (chosen.ref,)
    else:
        raise refuse(phrase, "no cards have been set apart for these to be the rest")
    rest = fx.AllCards(pool, tuple(fx.Except(fx.OneOf(ref)) for ref in picked))
    return Lot(phrase, known=CardMention(rest, zone, plural=True), plural=True)


@CARDS.of("end_cards")
def _end_cards(ctx: Context, phrase: Phrase) -> Lot:
    number, pile = phrase.get("plain_number", "scaled"), phrase.get("pile")
    if not number and kinds_of(phrase).plural:
        raise refuse(phrase, "say how many cards", 'For example: "the top three cards".')
    count = AMOUNTS(ctx, number) if number else fx.Number(1)
    zone = zone_of(ctx, pile)[0] if pile else "draw pile"
    end: Literal["top", "bottom"] = "bottom" if phrase.has("bottom") else "top"
    if phrase.has("next", "first") and not pile:
        raise misread(phrase)
    if tests := kinds_of(phrase).tests:
        # The top Action is the Action nearest the top.
        nearest = fx.EndCards(fx.AllCards(fx.Zone(zone), tests), count, end == "top")
        return Lot(phrase, known=CardMention(nearest, zone, count != fx.Number(1)))
    return Lot(phrase, Quantity("exactly", count), zone=zone, end=end, plural=count != fx.Number(1))


@CARDS.of("whole_zone", "half_zone")
def _whole_zone(ctx: Context, phrase: Phrase) -> Lot:
    place = phrase.one("hand", "pile")
    zone, owner = zone_of(ctx, place)
    if owner and phrase.has("all") and not place.get("owner", "players"):
        owner = Who(EVERYONE, "each", phrase)
    return Lot(
        phrase,
        Quantity("half") if phrase.has("half") else _ALL,
        zone=zone,
        owner=owner,
        plural=True,
    )


@CARDS.of("last_played")
def _last_played(ctx: Context, phrase: Phrase) -> Lot:
    return Lot(phrase, known=CardMention(fx.LastPlayed(kinds_of(phrase).tests), None))

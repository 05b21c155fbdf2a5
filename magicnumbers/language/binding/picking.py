"""Turns a description of cards into a selector, emitting the choices that it calls for."""

from collections.abc import Collection
from dataclasses import replace

from magicnumbers import effects as fx
from magicnumbers.language.binding.context import (
    CardMention,
    Context,
    PlayerMention,
    kinds_in,
    misread,
    refuse,
)
from magicnumbers.language.binding.meanings import PLAYERS, Lot, Quantity, Who
from magicnumbers.language.binding.players import any_of, settle
from magicnumbers.language.parser import Phrase

ONE = fx.Number(1)


def this(ctx: Context) -> CardMention:
    old = next((mention for mention in ctx.cards if mention.ref == fx.This()), None)
    mention = old or ctx.untouched(CardMention(fx.This(), None))
    ctx.mention(mention)
    return mention


def recall(
    ctx: Context,
    phrase: Phrase,
    *,
    plural: bool | None = None,
    deed: str = "",
    not_this: bool = False,
    kinds: frozenset[str] = frozenset(),
) -> CardMention:
    """What a pronoun means: the latest cards that agree with it, those of its kind first."""
    latest_first = ctx.cards[::-1]
    for mention in (*(m for m in latest_first if _is_of_kind(m, kinds)), *latest_first):
        if mention.are_theirs:
            if not (ctx.player and ctx.player.how in ("chosen", "fixed", "event")):
                continue
            mention = belonging_to(mention, ctx.player.ref)
        if deed and mention.deed == deed:
            return mention._replace(ref=mention.done or mention.ref)
        # A hand is "it", though it holds many cards.
        agrees = (
            plural is None
            or mention.one_each
            or plural == mention.plural
            or (mention.is_spread and not plural and not not_this)
        )
        if not deed and agrees and not (not_this and mention.ref == fx.This()):
            return mention
    what = f"been {deed}" if deed else "been named"
    raise refuse(
        phrase,
        f'no card has {what} for "{ctx.typed(phrase)}" to mean',
        'Name the card, for example "a Thing" or "this card".',
    )


def _is_of_kind(mention: CardMention, kinds: frozenset[str]) -> bool:
    is_in_play = "thing" in kinds and mention.zone == "table"
    return is_in_play or not kinds.isdisjoint(mention.kinds)


def belonging_to(mention: CardMention, player: fx.PlayerRef) -> CardMention:
    ref = fx.rewrite(mention.ref, lambda node: player if node == fx.Actor() else node)
    return mention._replace(ref=ref, are_theirs=False)


def spread(ctx: Context, phrase: Phrase) -> CardMention:
    """The cards that "one of them" and "the rest" are taken from."""
    for mention in reversed(ctx.cards):
        if mention.is_spread:
            return mention
    raise refuse(phrase, f'no cards have been drawn or shown for "{ctx.typed(phrase)}" to refer to')


def known(lot: Lot) -> CardMention:
    if lot.known is None:
        raise refuse(
            lot.phrase, "this must be one particular card", 'Choose it first, then write "it".'
        )
    return lot.known


def is_single(lot: Lot) -> bool:
    return (
        lot.quantity.kind in ("unsaid", "the", "exactly", "up to")
        and lot.quantity.amount == ONE
        and not lot.plural
    )


def _tests(ctx: Context, lot: Lot) -> tuple[fx.CardTest, ...]:
    if not lot.other:
        return lot.tests
    said = (m for m in reversed(ctx.cards) if m.zone == "table" or not m.is_spread)
    earlier = next((mention for mention in said if mention.zone != "hand"), None)
    refs = [earlier.ref] if earlier else []
    if earlier is None or (ctx.is_thing and earlier.zone != "table"):
        refs.append(fx.This())  # It is all that is left for them to be other than.
    return (*lot.tests, *(fx.Except(fx.OneOf(ref)) for ref in dict.fromkeys(refs)))


def query(
    ctx: Context, lot: Lot, home: fx.ZoneKind | None, owner: fx.PlayerRef | None = None
) -> fx.CardRef:
    """All the cards that fit a description. `home` and `owner` stand for what it leaves unsaid."""
    if lot.known:
        return lot.known.ref
    if lot.members:
        return fx.CardGroup(tuple(query(ctx, member, home, owner) for member in lot.members))
    if lot.extra or lot.apart:
        raise misread(lot.phrase)
    among: fx.Zone | fx.CardRef | None = None
    if lot.among:
        among = lot.among.ref
        taken = tuple(fx.Except(fx.OneOf(ref)) for ref in lot.among.picked)
        return fx.AllCards(among, _tests(ctx, lot) + taken, lot.rank)
    if zone := lot.zone or home or ("table" if lot.owner else None):
        if lot.owner:
            owner = any_of(ctx, lot.owner)
        among = fx.Zone(
            zone, owner if zone in ("hand", "table") and (lot.owner or zone == home) else None
        )
        if lot.owner and among.owner is None:
            raise misread(lot.phrase)
    if lot.end and isinstance(among, fx.Zone):
        if lot.tests or lot.quantity.kind != "exactly":
            raise misread(lot.phrase)
        return fx.EndCards(among, lot.quantity.amount, lot.end == "top")
    return fx.AllCards(among, _tests(ctx, lot), lot.rank)


def pattern(ctx: Context, lot: Lot, home: fx.ZoneKind | None = None) -> fx.CardRef:
    """For an event or a rule, where "a Thing", "Things" and "all Things" mean the same."""
    for part in lot.members or (lot,):
        kind, amount, _ = part.quantity
        general = kind in ("unsaid", "any", "all", "the") or (kind == "exactly" and amount == ONE)
        if part.bare or part.random or part.chooser or not (general or part.end):
            raise misread(part.phrase)
    return query(ctx, lot, home)


def as_test(ctx: Context, lot: Lot) -> fx.CardTest:
    """A description as something that one card is or is not."""
    ref = pattern(ctx, lot)
    if isinstance(ref, fx.AllCards) and ref.among is None and ref.rank is None:
        return ref.tests[0] if len(ref.tests) == 1 else fx.Either((ref.tests,))
    return fx.OneOf(ref)


def zone_for(lot: Lot, home: fx.ZoneKind | None) -> fx.ZoneKind | None:
    source = lot.known or lot.among
    return source.zone if source else lot.zone or home


def home_of(lot: Lot) -> fx.ZoneKind:
    """Where cards are when the text does not say: a Thing is in play, a "card" is in a hand."""
    in_hand = not lot.tests or fx.Named("action", "Action") in lot.tests
    return "hand" if in_hand and not lot.members else "table"


def zone_of(ctx: Context, phrase: Phrase) -> tuple[fx.ZoneKind, Who | None]:
    """A `hand` or a `pile`. A hand with no owner is the actor's."""
    if phrase.rule == "pile":
        return "draw pile" if phrase.has("draw pile") else "discard pile", None
    owner = phrase.get("owner", "players")
    return "hand", PLAYERS(ctx, owner) if owner else Who(ctx.acting, "fixed", phrase)


def pick(
    ctx: Context,
    lot: Lot,
    purpose: str,
    home: fx.ZoneKind | None,
    owner: fx.PlayerRef | None = None,
    allowed: Collection[str] = (),
) -> CardMention:
    """The cards that a step acts on. They must lie in an `allowed` zone, if any is listed."""
    if lot.members or lot.apart:
        picked = [pick(ctx, member, purpose, home, owner, allowed) for member in lot.members]
        picked = picked or _pick_apart(ctx, lot, purpose)
        group = CardMention(fx.CardGroup(tuple(m.ref for m in picked)), picked[0].zone, plural=True)
        ctx.mention(group)
        return group
    if lot.known and lot.known.any_one:
        lot = Lot(lot.phrase, among=lot.known._replace(any_one=False))
    zone = zone_for(lot, home)
    if (allowed and zone and zone not in allowed) or not (zone or lot.known or lot.among):
        where = f"in {'play' if zone == 'table' else 'a hand' if zone == 'hand' else f'the {zone}'}"
        message = f"a card {where} is not one to {purpose}" if zone else "say where these cards are"
        raise refuse(
            lot.phrase,
            message,
            'A Thing in play is "destroyed"; a card in a hand is "discarded".' if zone else "",
        )
    if lot.known and not fx.contains(lot.known.ref, fx.AllCards, fx.LastPlayed):
        return lot.known
    if (
        lot.owner
        and lot.owner.how != "each"
        and (zone == "hand" or not is_single(lot) or lot.owner.how == "tie")
    ):
        # One Thing of an opponent's is one choice. A hand, or several Things, need the player.
        lot.owner = lot.owner._replace(ref=settle(ctx, lot.owner), how="fixed")
    if lot.owner and lot.owner.how == "each" and _means_one_each(ctx, lot):
        return _pick_from_each(ctx, lot, purpose, home)
    pool = query(ctx, lot, home, owner)
    slot, holder = ctx.new_slot(), ctx.new_slot()
    takes_all = _takes_all(ctx, lot)
    if takes_all:
        ctx.emit(fx.Note(pool, slot, holder))
    else:
        lot.random |= ctx.at_random
        _choose(ctx, lot, pool, purpose, slot, holder)
    plural = lot.plural or lot.quantity.kind == "all" or (takes_all and ctx.ties_all)
    noun = f"those {lot.noun}s".replace("ss", "s") if plural else f"that {lot.noun}"
    held = zone in ("table", "hand")
    mention = CardMention(
        fx.ThoseCards(slot, noun),
        zone,
        plural,
        fx.ThosePlayers(holder, "its controller") if held else None,
        kinds=kinds_in(lot.tests),
    )
    if lot.among:
        ctx.mention(lot.among._replace(is_spread=True, picked=(*lot.among.picked, mention.ref)))
    if zone == "table" and _names_its_owner(lot) and mention.holder:
        ctx.player = PlayerMention(fx.ThosePlayers(holder), "chosen")
    elif zone == "table" and not ctx.player and not plural and not lot.owner and owner is None:
        ctx.player = PlayerMention(fx.ThosePlayers(holder, "its controller"), "fixed")
    ctx.last_choice = None if takes_all else (pool, mention)
    ctx.last_lot = (zone, lot.owner.ref if lot.owner else owner, lot.tests, lot.noun)
    ctx.mention(mention)
    return mention


def _names_its_owner(lot: Lot) -> bool:
    """Whether picking it is what settles who "they" are."""
    how = lot.owner.how if lot.owner else ""
    return how in ("one", "any") or (how == "each" and is_single(lot))


def _pick_apart(ctx: Context, lot: Lot, purpose: str) -> list[CardMention]:
    one = replace(lot, quantity=Quantity("exactly"), plural=False, apart=False)
    first = pick(ctx, replace(one), purpose, "table")
    others = Who(fx.AllPlayers(but=first.holder), "any", lot.phrase)
    return [first, pick(ctx, replace(one, owner=others), purpose, "table")]


def _means_one_each(ctx: Context, lot: Lot) -> bool:
    """Tells "a card from each opponent" from "a Thing your opponents control"."""
    assert lot.owner is not None
    return lot.owner.phrase.says("each", "each of") and not _takes_all(ctx, lot)


def _pick_from_each(ctx: Context, lot: Lot, purpose: str, home: fx.ZoneKind | None) -> CardMention:
    assert lot.owner is not None
    if ctx.in_loop or ctx.acting != fx.You():
        raise refuse(
            lot.phrase,
            "this has every player pick from every other, which is too tangled to follow",
        )
    everyone, slot = lot.owner.ref, ctx.new_slot()
    lot.owner = lot.owner._replace(ref=fx.ThosePlayers(slot), how="fixed")
    choices = ctx.collect(lambda: pick(ctx, lot, purpose, home))
    ctx.emit(fx.As(everyone, fx.As(fx.You(), choices), each=True, slot=slot))
    ctx.player = PlayerMention(fx.ThosePlayers(slot), "each")
    ctx.mention(ctx.cards[-1]._replace(plural=True))
    return ctx.cards[-1]


def _takes_all(ctx: Context, lot: Lot) -> bool:
    kind = lot.quantity.kind
    if lot.known or lot.end or kind == "all":
        if lot.random or lot.chooser:
            raise misread(lot.phrase)
        return True
    if kind == "any":
        if not (lot.owner or lot.among or len(lot.tests) > 1):
            raise refuse(lot.phrase, "say how many", 'Write "all" or "any number of".')
        return True
    if kind not in ("unsaid", "the"):
        return False
    if (
        lot.plural
        and kind == "unsaid"
        and not (lot.owner or lot.zone or lot.among or len(lot.tests) > 1)
    ):
        raise refuse(
            lot.phrase, "say how many", 'Write "a", a number, "all" or "any number of" before it.'
        )
    if (
        lot.plural
        and kind == "unsaid"
        and lot.zone not in (None, "table")
        and not lot.phrase.get("owner")
    ):
        raise refuse(
            lot.phrase, "say how many", 'Write a number, "all" or "any number of" before it.'
        )
    return lot.plural or (lot.rank is not None and ctx.ties_all)


def _choose(ctx: Context, lot: Lot, pool: fx.CardRef, purpose: str, slot: int, holder: int) -> None:
    quantity: Quantity = lot.quantity
    if quantity.kind == "bound" and quantity.relation != "==":
        raise refuse(
            lot.phrase,
            "say exactly how many",
            'Write a number, "up to" a number, or "any number of".',
        )
    count = None if quantity.kind == "any number" else quantity.amount
    if quantity.kind == "all but":
        count = fx.Arithmetic(fx.Count(pool), "-", quantity.amount)
    if quantity.kind == "half":
        count = halved(ctx, fx.Count(pool), lot.phrase)
    if lot.random and quantity.kind in ("up to", "any number"):
        raise misread(lot.phrase)
    choice = fx.ChooseCards(
        pool, count, slot, quantity.kind == "up to", lot.random, purpose, holder
    )
    is_target = any(said.has("target") for said in lot.phrase.all("quantity")) and not ctx.in_loop
    chooser = lot.chooser or ctx.chooser or (fx.You() if is_target else ctx.acting)
    if chooser != ctx.acting:
        # The pool was described from the acting player's side, so it is fixed before another picks.
        fixed = ctx.new_slot()
        ctx.emit(
            fx.Note(pool, fixed),
            fx.As(chooser, fx.changed(choice, among=fx.ThoseCards(fixed, "those cards"))),
        )
    else:
        ctx.emit(choice)


def halved(ctx: Context, amount: fx.Amount, phrase: Phrase) -> fx.Amount:
    if not ctx.rounding:
        ctx.warnings += (
            refuse(
                phrase, "this half is rounded down", 'Add "rounded down" or "rounded up" to say so.'
            ),
        )
    return fx.Arithmetic(amount, "/ up" if ctx.rounding == "rounded up" else "/ down", fx.Number(2))

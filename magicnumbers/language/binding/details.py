"""The words after a noun that narrow a description of cards: "worth 3", "you control"."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, picking
from magicnumbers.language.binding.context import Context, misread, refuse
from magicnumbers.language.binding.kinds import named, parity
from magicnumbers.language.binding.meanings import AMOUNTS, CARDS, PLAYERS, Lot, Quantity, Who
from magicnumbers.language.binding.picking import zone_of
from magicnumbers.language.binding.players import settle, yours_or_theirs
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import COUNTER, NAME, NUMBER, QUOTED, SELF


def add_detail(ctx: Context, lot: Lot, detail: Phrase) -> None:
    match detail.name:
        case "controlled_by":
            first = detail.one("players", "owner").tokens()[0]
            if detail.has("that") and first.word in ("player", "opponent") and not first.plural:
                raise misread(detail)  # That is "that player".
            who = PLAYERS(ctx, detail.one("players", "owner"))
            if detail.has("not"):
                who = Who(fx.AllPlayers(but=settle(ctx, who)), "each", detail)
            elif detail.has("do"):
                raise misread(detail)
            is_held = detail.has("have") and not detail.has("in play") and not lot.tests
            _place(
                lot,
                detail,
                None if detail.has("have") and not detail.has("in play") else "table",
                who,
            )
            lot.zone = "hand" if is_held else lot.zone
        case "from_yours":
            if not ctx.last_lot or ctx.last_lot[0] != "hand":
                raise misread(detail)
            _place(lot, detail, "hand", yours_or_theirs(ctx, detail))
        case "of_yours":
            if detail.has("theirs") and not ctx.player:
                raise misread(detail)
            _place(lot, detail, None, yours_or_theirs(ctx, detail))
        case "in_play":
            _place(lot, detail, "table")
        case "in_zone":
            zone = detail.one("hand", "pile")
            _place(lot, detail, *zone_of(ctx, zone))
        case "from_end":
            _place(lot, detail, *zone_of(ctx, detail.one("pile")))
            lot.end = "top" if detail.has("top") else "bottom"
        case "from_player":
            if (
                detail.one("players").says("them")
                and any(m.is_spread for m in ctx.cards[-1:])
                and not ctx.player
            ):
                raise misread(detail)
            _place(lot, detail, None, PLAYERS(ctx, detail.one("players")))
        case "among_those":
            lot.among = picking.spread(ctx, detail)
            if detail.has("from") and detail.has("them") and ctx.player:
                raise misread(detail)
        case "done_to":
            lot.among = picking.recall(ctx, detail, deed=detail.one("past").tokens()[0].word)
        case "apart":
            if lot.quantity != Quantity("exactly", fx.Number(2)):
                raise misread(detail)
            lot.apart = True
        case "matched":
            if not isinstance(size := lot.quantity.amount, fx.Number) or size.value < 2:
                raise misread(detail)
            lot.tests += (fx.Matched(size.value),)
        case "played_by":
            _place(lot, detail, None, PLAYERS(ctx, detail.one("players")))
            if (
                lot.zone
                or not lot.tests
                or not any(isinstance(t, fx.Named) and t.key != "thing" for t in lot.tests)
            ):
                raise refuse(
                    detail,
                    "the game does not remember who played a Thing",
                    'Write "controlled by".',
                )
        case "plus":
            if lot.quantity.kind != "exactly":
                raise misread(detail)
            more = amounts.number(detail.words(NUMBER)[0])
            lot.quantity = Quantity(
                "exactly",
                fx.Arithmetic(lot.quantity.amount, "+" if detail.has("plus") else "-", more),
            )
        case "ranked":
            lot.rank = fx.Rank(detail.has("highest", "most"))
        case "at_random":
            lot.random = True
        case "chosen_by":
            lot.chooser = settle(ctx, PLAYERS(ctx, detail.one("owner")))
        case "equal_to":
            if lot.quantity.kind != "unsaid" or not lot.plural:
                raise misread(detail)
            lot.quantity = Quantity("exactly", AMOUNTS(ctx, detail.one("amount")))
        case _:
            lot.tests += _tests_of(ctx, lot, detail)


def _place(lot: Lot, detail: Phrase, zone: fx.ZoneKind | None, owner: Who | None = None) -> None:
    if (zone and lot.zone and zone != lot.zone) or (
        owner and lot.owner and owner.ref != lot.owner.ref
    ):
        raise misread(detail)
    lot.zone, lot.owner = zone or lot.zone, owner or lot.owner


def _tests_of(ctx: Context, lot: Lot, detail: Phrase) -> tuple[fx.CardTest, ...]:
    match detail.name:
        case "worth":
            return tuple(
                fx.Worth(*bound) for bound in amounts.comparison(ctx, detail.one("comparison"))
            )
        case "worth_at_least":
            return (fx.Worth(amounts.relation_in(detail), amounts.number(detail.words(NUMBER)[0])),)
        case "parity":
            return (parity(detail.words("odd", "even")[0].word),)
        case "same_value":
            other = picking.known(CARDS(ctx, detail.one("cards")))
            relation: fx.Relation = (
                ">" if detail.has("more") else "<" if detail.has("less") else "=="
            )
            return (fx.Worth(relation, fx.ValueOf(other.ref)),)
        case "compared":
            other = picking.recall(ctx, detail, plural=False)
            return (fx.Worth(amounts.relation_in(detail), fx.ValueOf(other.ref)),)
        case "with_counters":
            said = detail.get("quantity")
            relation, size = amounts.threshold(
                amounts.quantity(ctx, said) if said else Quantity("unsaid"), detail
            )
            test = fx.HasCounters(detail.words(COUNTER)[0].key, relation, size)
            return (fx.Except(test) if detail.has("without") else test,)
        case "named":
            return (named(detail.words(NAME, SELF, QUOTED)[0]),)
        case "title_has":
            return (fx.TitleHas(detail.words(QUOTED, NAME, SELF)[0].key),)
    excepted = CARDS(ctx, detail.one("cards"))
    if (
        not excepted.members
        and not excepted.known
        and excepted.quantity.kind == "exactly"
        and detail.has("except")
        and (lot.plural or lot.quantity.kind == "all")
    ):
        # "All Things except one" means choosing which; "a Thing except a Ship" does not.
        return (fx.Except(fx.OneOf(picking.pick(ctx, excepted, "choose", "table").ref)),)
    if (
        not excepted.known
        and not excepted.members
        and excepted.phrase.all("detail")
        and excepted.zone
    ):
        raise refuse(
            detail,
            "it is not clear what the last words describe",
            'Put "except ..." at the very end.',
        )
    return (fx.Except(picking.as_test(ctx, excepted)),)

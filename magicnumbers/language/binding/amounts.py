"""Phrases that mean numbers."""

from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.language.binding import picking
from magicnumbers.language.binding.context import Context, NumberMention, misread, refuse
from magicnumbers.language.binding.meanings import AMOUNTS, CARDS, PLAYERS, Lot, Quantity
from magicnumbers.language.binding.players import about_each, any_of, measured, settle
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import COUNTER, DICE, NUMBER, VARIABLE, Token

MAX_NUMBER = 1_000_000
MAX_DICE = 100
#: How many cards the actor holds.
HAND_SIZE = fx.Count(fx.AllCards(fx.Zone("hand", fx.Actor())))

Bound = tuple[fx.Relation, fx.Amount]
_RELATIONS: dict[str, fx.Relation] = {
    "at least": ">=",
    "or more": ">=",
    "+": ">=",
    "at most": "<=",
    "or less": "<=",
    "same or more": ">=",
    "same or less": "<=",
    "more": ">",
    "less": "<",
    "under": "<",
    "exactly": "==",
}


class Sum(NamedTuple):
    """So many points, or counters of a player's."""

    stock: str
    quantity: Quantity


def number(token: Token) -> fx.Number:
    if token.number > MAX_NUMBER:
        raise refuse(token, f"a number in a card's text can be at most {MAX_NUMBER:,}")
    return fx.Number(token.number)


def relation_in(phrase: Phrase) -> fx.Relation:
    return _RELATIONS[phrase.words(*_RELATIONS)[0].word]


def negative(size: fx.Amount) -> fx.Amount:
    return (
        fx.Number(-size.value)
        if isinstance(size, fx.Number)
        else fx.Arithmetic(fx.Number(0), "-", size)
    )


def quantity(ctx: Context, phrase: Phrase) -> Quantity:
    match phrase.name:
        case "article" if phrase.has("all", "each"):
            return Quantity("all")
        case "article" if phrase.has("the"):
            return Quantity("the")
        case "article" if phrase.has("no"):
            return Quantity("bound", fx.Number(0), "==")
        case "article":
            return Quantity("exactly", next(map(number, phrase.words(NUMBER)), picking.ONE))
        case "exactly" | "up_to":
            size = AMOUNTS(ctx, phrase.one("plain_number", "scaled"))
            return Quantity("exactly" if phrase.name == "exactly" else "up to", size)
        case "bounded":
            relation, size = bound_of(ctx, phrase.one("bound"))
            return Quantity("bound", size, relation)
    return Quantity("half" if phrase.name == "half" else "any number")


def threshold(said: Quantity, phrase: Phrase) -> Bound:
    """What having so many means: "three Ships" is three or more."""
    if said.kind == "exactly" and said.amount == fx.Number(0):
        return "==", said.amount
    if said.kind not in ("unsaid", "any", "the", "exactly", "bound"):
        raise misread(phrase)
    return said.relation, said.amount


def bound_of(ctx: Context, phrase: Phrase) -> Bound:
    inner = phrase.get("amount")
    return relation_in(phrase), AMOUNTS(ctx, inner) if inner else number(phrase.words(NUMBER)[0])


def comparison(ctx: Context, phrase: Phrase) -> list[Bound]:
    """The bounds that a number must all meet."""
    if phrase.name == "equals":
        return [("==", AMOUNTS(ctx, phrase.one("amount")))]
    if phrase.name == "bounded_by":
        return [bound_of(ctx, phrase.one("bound"))]
    first, *others = map(number, phrase.words(NUMBER))
    if phrase.name == "between":
        return [(">=", first), ("<=", others[0])]
    middle = AMOUNTS(ctx, phrase.one("term"))
    return [(">=", fx.Arithmetic(middle, "-", first)), ("<=", fx.Arithmetic(middle, "+", first))]


def stock_name(ctx: Context, phrase: Phrase) -> str:
    token = phrase.tokens()[0]
    if token.word == COUNTER and not token.key:
        raise refuse(
            token, "say what kind of counter a player gets", 'For example: "a gold counter".'
        )
    ctx.stock = fx.POINTS if token.word in ("point", "score") else token.key
    return ctx.stock


def sum_of(ctx: Context, phrase: Phrase) -> Sum:
    said, noun = phrase.get("quantity"), phrase.get("stock")
    if phrase.name == "amount_sum":
        return _amount_as_points(ctx, phrase)
    if phrase.name == "scaled_sum":
        name = stock_name(ctx, noun) if noun else ctx.stock
        if not name or not ctx.would:
            raise misread(phrase)
        return Sum(name, Quantity("exactly", _scale(ctx, _that_many(ctx, phrase), phrase)))
    if noun is None:
        # "You get 4 points and each other player gets 1."
        if not ctx.stock or said is None or said.name == "article":
            raise misread(phrase)
        return Sum(ctx.stock, _against_the_event(ctx, phrase, ctx.stock, quantity(ctx, said)))
    name = stock_name(ctx, noun)
    if said is None:
        size = (
            AMOUNTS(ctx, phrase.one("amount"))
            if phrase.name == "stock_equal_to"
            else as_many(ctx, phrase)
        )
        ctx.stock = name
        return Sum(name, Quantity("exactly", size))
    how_many = quantity(ctx, said)
    if more := phrase.get("amount"):
        size = fx.Arithmetic(
            definite(ctx, how_many, None, phrase),
            "+" if phrase.has("plus") else "-",
            AMOUNTS(ctx, more),
        )
        return Sum(name, Quantity("exactly", size))
    how_many = _against_the_event(ctx, phrase, name, how_many)
    if owner := phrase.get("owner"):
        whose = settle(ctx, PLAYERS(ctx, owner))
        held = measured(ctx, whose, fx.Stock(name))
        if how_many.kind in ("all", "half"):
            how_many = Quantity(
                "exactly", held if how_many.kind == "all" else picking.halved(ctx, held, phrase)
            )
        elif whose != ctx.acting:
            raise misread(phrase)
    return Sum(name, how_many)


def _against_the_event(ctx: Context, phrase: Phrase, name: str, said: Quantity) -> Quantity:
    """ "Gain 1 extra instead" is one more than would have been gained."""
    replaces = ctx.would and any(event.stock == name for event in ctx.events)
    if phrase.has("less") and not replaces:
        raise misread(phrase)
    if not (replaces and phrase.has("extra", "less")):
        return said
    change = definite(ctx, said, None, phrase)
    return Quantity(
        "exactly",
        fx.Arithmetic(_that_many(ctx, phrase), "-" if phrase.has("less") else "+", change),
    )


def _amount_as_points(ctx: Context, phrase: Phrase) -> Sum:
    """A value, or a number of the round's, is gained or lost as points: "score its value"."""
    if (
        not phrase.says("value", "worth", "tally", "magic number")
        or phrase.tokens()[0].word == NUMBER
    ):
        raise misread(phrase)
    return Sum(fx.POINTS, Quantity("exactly", AMOUNTS(ctx, phrase.one("amount"))))


def definite(
    ctx: Context, said: Quantity, available: fx.Amount | None, phrase: Phrase
) -> fx.Amount:
    """A quantity as one amount, emitting the choice that "up to" or "any number" calls for."""
    if said.kind == "exactly" or (said.kind, said.relation) == ("bound", "=="):
        return said.amount
    if said.kind == "up to" or (said.kind == "any number" and available):
        slot = ctx.new_slot()
        ctx.emit(
            fx.ChooseNumber(
                said.amount if said.kind == "up to" or not available else available, slot
            )
        )
        return fx.ThatNumber(slot, "the chosen number")
    if available and said.kind in ("all", "half"):
        return available if said.kind == "all" else picking.halved(ctx, available, phrase)
    raise refuse(phrase, "say exactly how many")


def as_many(ctx: Context, phrase: Phrase) -> fx.Amount:
    """The amount in "twice as many ... as they have Things"."""
    inner, who, measure = phrase.get("amount"), phrase.get("players"), phrase.get("measure")
    if inner:
        size = AMOUNTS(ctx, inner)
    elif who:
        ref = settle(ctx, PLAYERS(ctx, who))
        noun = phrase.get("stock")
        own = fx.Stock(stock_name(ctx, noun)) if noun else HAND_SIZE
        size = measured(ctx, ref, about_each(ctx, lambda: held(ctx, measure)) if measure else own)
    else:
        size = AMOUNTS(ctx, phrase.one("measure"))
    return _scale(ctx, size, phrase)


def _scale(ctx: Context, size: fx.Amount, phrase: Phrase) -> fx.Amount:
    if phrase.has("half"):
        return picking.halved(ctx, size, phrase)
    if phrase.has("twice", "double", "time"):
        return fx.Arithmetic(
            size, "*", number(phrase.words(NUMBER)[0]) if phrase.has("time") else fx.Number(2)
        )
    return size


def owned(ctx: Context, lot: Lot) -> fx.CardRef:
    """Cards that the actor has. Plain "cards" are in hand, and Things are in play."""
    if lot.owner and lot.owner.ref not in (fx.Actor(), ctx.acting, ctx.subject):
        raise misread(lot.phrase)
    home: fx.ZoneKind = lot.zone or picking.home_of(lot)
    if home not in ("hand", "table") or lot.bare or lot.random:
        raise misread(lot.phrase)
    if lot.known:
        return fx.AllCards(
            fx.Zone(lot.known.zone or "table", fx.Actor()), (fx.OneOf(lot.known.ref),)
        )
    if lot.rank and not lot.owner:
        # To control the highest Thing is to control the highest of everyone's.
        return fx.AllCards(fx.Zone(home, fx.Actor()), (fx.OneOf(picking.query(ctx, lot, home)),))
    return picking.query(ctx, lot, home, fx.Actor())


def is_hand_size(size: fx.Amount | None) -> bool:
    match size:
        case fx.Count(fx.AllCards(fx.Zone("hand"), ())):
            return True
    return False


def held(ctx: Context, measure: Phrase) -> fx.Amount:
    """How much of something the actor has."""
    if measure.name == "measure_cards":
        return fx.Count(owned(ctx, CARDS(ctx, measure)))
    if measure.name != "measure_stock":
        raise misread(measure)
    return AMOUNTS(ctx, measure)


@AMOUNTS.of("measure_stock")
def _measure_stock(ctx: Context, phrase: Phrase) -> fx.Amount:
    stock, who = fx.Stock(stock_name(ctx, phrase.one("stock"))), phrase.get("players")
    if phrase.get("past"):
        return _that_many(ctx, phrase)
    return measured(ctx, settle(ctx, PLAYERS(ctx, who)), stock) if who else stock


@AMOUNTS.of("measure_cards", "measure_lot")
def _measure_cards(ctx: Context, phrase: Phrase) -> fx.Amount:
    lot = CARDS(ctx, phrase)
    if not (lot.tests or lot.zone or lot.among or lot.known or lot.owner):
        if "card" not in ctx.typed(phrase).casefold():
            return last_counted(ctx, phrase)
        raise refuse(phrase, "say which cards are counted", 'For example: "card in your hand".')
    latest = ctx.cards[-1] if ctx.cards else None
    is_unplaced = not (lot.zone or lot.among or lot.known or lot.owner or lot.other)
    if is_unplaced and latest and latest.is_spread and latest.zone != "table":
        if latest.deed != "revealed":
            fix = 'Add "in play" or "among them".'
            raise refuse(phrase, "it is not clear where these cards are counted", fix)
        lot.among = latest
    if lot.owner and lot.owner.how == "one":
        lot.owner = lot.owner._replace(how="target")
    return fx.Count(picking.pattern(ctx, lot, "table"))


def last_counted(ctx: Context, phrase: Phrase) -> fx.Amount:
    """What a bare "for each" or "for each one" counts."""
    latest = ctx.cards[-1] if ctx.cards else None
    if latest and (latest.plural or latest.one_each):
        return fx.Count(latest.done or latest.ref)
    return _that_many(ctx, phrase)


@AMOUNTS.of("measure_counters")
def _measure_counters(ctx: Context, phrase: Phrase) -> fx.Amount:
    cards = picking.pattern(ctx, CARDS(ctx, phrase.one("cards")), "table")
    return fx.CountersOn(cards, phrase.words(COUNTER)[0].key)


@AMOUNTS.of("measure_players")
def _measure_players(ctx: Context, phrase: Phrase) -> fx.Amount:
    return fx.CountPlayers(any_of(ctx, PLAYERS(ctx, phrase)))


@AMOUNTS.of("measure_coins")
def _measure_coins(ctx: Context, phrase: Phrase) -> fx.Amount:
    if ctx.throw is None or ctx.throw.kind != "coins":
        raise refuse(phrase, "no coin has been flipped", 'Start with "Flip a coin."')
    heads = ctx.throw.amount
    return heads if phrase.has("heads") else fx.Arithmetic(fx.Number(ctx.throw.pieces), "-", heads)


@AMOUNTS.of("plain_number")
def _plain_number(ctx: Context, phrase: Phrase) -> fx.Amount:
    token = phrase.tokens()[0]
    if token.word == NUMBER:
        return number(token)
    if token.word == DICE:
        if not token.typed[-1].isdigit():
            raise misread(token)
        return roll(ctx, token, token.number or 1)
    if token.word != VARIABLE:
        return _that_many(ctx, phrase)
    if (value := dict(ctx.variables).get(token.key)) is None:
        raise refuse(
            token,
            f"nothing says what {token.typed} is",
            f'Add ", where {token.typed} is the number of ...".',
        )
    return value


def roll(ctx: Context, dice: Token, count: int) -> fx.Amount:
    sides, slot = int(dice.key), ctx.new_slot()
    if sides < 2 or not 1 <= count <= MAX_DICE:
        raise refuse(dice, f"a roll is of 1 to {MAX_DICE} dice, each with at least two sides")
    ctx.emit(fx.Roll(count, sides, slot))
    ctx.number = ctx.throw = NumberMention(
        fx.ThatNumber(slot, "the roll"), "dice", ctx.in_loop, count, count * sides
    )
    return ctx.number.amount


@AMOUNTS.of("result")
def _that_many(ctx: Context, phrase: Phrase) -> fx.Amount:
    if ctx.number is None:
        raise refuse(
            phrase, f'no amount has been named for "{ctx.typed(phrase)}" to mean', "Write a number."
        )
    return ctx.number.amount


@AMOUNTS.of("scaled")
def _scaled(ctx: Context, phrase: Phrase) -> fx.Amount:
    size = _that_many(ctx, phrase)
    if phrase.has("plus", "minus"):
        return fx.Arithmetic(
            size, "+" if phrase.has("plus") else "-", number(phrase.words(NUMBER)[0])
        )
    return _scale(ctx, size, phrase)


@AMOUNTS.of("amount", "number_term", "number_of")
def _inner(ctx: Context, phrase: Phrase) -> fx.Amount:
    return AMOUNTS(ctx, phrase.one("term", "plain_number", "scaled", "measure"))


@AMOUNTS.of("arithmetic", "difference")
def _arithmetic(ctx: Context, phrase: Phrase) -> fx.Amount:
    left, right = (AMOUNTS(ctx, term) for term in phrase.all("term"))
    return fx.Arithmetic(
        left, "+" if phrase.has("plus") else "-" if phrase.has("minus") else "difference", right
    )


@AMOUNTS.of("multiple")
def _multiple(ctx: Context, phrase: Phrase) -> fx.Amount:
    return _scale(ctx, AMOUNTS(ctx, phrase.one("term")), phrase)


@AMOUNTS.of("value_of")
def _value_of(ctx: Context, phrase: Phrase) -> fx.Amount:
    lot = CARDS(ctx, phrase.one("card_owner", "cards", "lot"))
    if lot.known or lot.plural:
        return fx.ValueOf(picking.pattern(ctx, lot, "table"))
    return fx.ValueOf(picking.pick(ctx, lot, "choose", "table").ref)


@AMOUNTS.of("stock_of")
def _stock_of(ctx: Context, phrase: Phrase) -> fx.Amount:
    whose, noun = settle(ctx, PLAYERS(ctx, phrase.one("owner"))), phrase.get("stock")
    if noun is None:
        return fx.Count(fx.AllCards(fx.Zone("hand", whose)))
    return measured(ctx, whose, fx.Stock(stock_name(ctx, noun)))


@AMOUNTS.of("size_of")
def _size_of(ctx: Context, phrase: Phrase) -> fx.Amount:
    return zone_size(ctx, phrase.one("hand", "pile"))


def zone_size(ctx: Context, zone: Phrase) -> fx.Amount:
    kind, owner = picking.zone_of(ctx, zone)
    return fx.Count(fx.AllCards(fx.Zone(kind, settle(ctx, owner) if owner else None)))


@AMOUNTS.of("measure_number", "tally", "magic_number", "tally_dial", "magic_dial")
def _game_number(ctx: Context, phrase: Phrase) -> fx.Amount:
    ctx.need_rounds(phrase)
    return fx.Tally() if phrase.has("tally") else fx.MagicNumber()

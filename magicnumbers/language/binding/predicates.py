"""Phrases that are true or false of one player, who is the actor when they are tested."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, events, picking
from magicnumbers.language.binding.conditions import all_of, negated
from magicnumbers.language.binding.context import (
    CardMention,
    Context,
    PlayerMention,
    kinds_in,
    misread,
    refuse,
)
from magicnumbers.language.binding.meanings import CARDS, CONDITIONS, PLAYERS
from magicnumbers.language.binding.players import EVERYONE, about_each, any_of
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import FACT, NUMBER

_ZERO = fx.Number(0)
_PAST = {"draw": "drawn", "reveal": "revealed", "discard": "discarded", "destroy": "destroyed"}


@CONDITIONS.of("has", "player_with")
def _has(ctx: Context, phrase: Phrase) -> fx.Condition:
    holding = phrase.one("holding")
    if ctx.tried and any(verb.typed.casefold() == "had" for verb in phrase.words("have")):
        fix = "Put this test before the step that changes it."
        raise refuse(phrase, "the game does not remember what a player had", fix)
    if phrase.has("hold") and any(not kind.has("card") for kind in holding.within("kind")):
        raise refuse(phrase, "say where these cards are", 'Write "control", or "have ... in hand".')
    if phrase.has("control") and holding.name == "holds_cards":
        condition = _has_cards(ctx, holding, on_table=True)
    else:
        condition = CONDITIONS(ctx, holding)
    match condition:
        case fx.Compare(counted, "<", size) if amounts.is_hand_size(counted):
            ctx.hand_short_of = size
    return negated(condition, when=phrase.has("not", "without"))


@CONDITIONS.of("player_who")
def _player_who(ctx: Context, phrase: Phrase) -> fx.Condition:
    return CONDITIONS(ctx, phrase.one("predicate"))


@CONDITIONS.of("holds_cards")
def _holds_cards(ctx: Context, phrase: Phrase) -> fx.Condition:
    return _has_cards(ctx, phrase, on_table=False)


def _has_cards(ctx: Context, phrase: Phrase, *, on_table: bool) -> fx.Condition:
    lot = CARDS(ctx, phrase.one("cards"))
    parts = lot.members or (lot,)
    if lot.known and isinstance(lot.known.ref, fx.CardGroup):
        # "If you control both": each of the cards that were named.
        table = fx.Zone("table", fx.Actor())
        counts = [
            fx.Count(fx.AllCards(table, _as_tests(member))) for member in lot.known.ref.members
        ]
        return all_of([fx.Compare(count, ">=", picking.ONE) for count in counts])
    conditions: list[fx.Condition] = []
    for part in parts:
        part.zone = part.zone or ("table" if on_table else None)
        if part.quantity.kind == "all" and not part.known and part.tests and not part.owner:
            everywhere = fx.Count(picking.query(ctx, part, "table"))
            own = fx.Count(amounts.owned(ctx, part))
            conditions += [fx.Compare(own, ">=", everywhere), fx.Compare(own, ">=", picking.ONE)]
        else:
            count = fx.Count(amounts.owned(ctx, part))
            conditions.append(fx.Compare(count, *amounts.threshold(part.quantity, phrase)))
    ctx.last_counted = next((c.left for c in conditions[-1:] if isinstance(c, fx.Compare)), None)
    if len(parts) == 1 and not lot.known and isinstance(ctx.last_counted, fx.Count):
        _mention_held(ctx, ctx.last_counted.cards, lot.zone or picking.home_of(lot), lot.plural)
    return all_of(conditions)


def _mention_held(ctx: Context, cards: fx.CardRef, zone: fx.ZoneKind, plural: bool) -> None:
    """Lets "it" or "one of them" mean cards that a player was just found to have."""
    held = CardMention(
        cards, zone, plural, any_one=not plural, kinds=kinds_in(cards), are_theirs=True
    )
    ctx.mention(held if ctx.acting == fx.Actor() else picking.belonging_to(held, ctx.acting))


def _as_tests(cards: fx.CardRef) -> tuple[fx.CardTest, ...]:
    return cards.tests if isinstance(cards, fx.AllCards) else (fx.OneOf(cards),)


@CONDITIONS.of("holds_this")
def _holds_this(ctx: Context, phrase: Phrase) -> fx.Condition:
    card = picking.known(CARDS(ctx, phrase.one("this"))).ref
    return fx.Compare(
        fx.Count(fx.AllCards(fx.Zone("table", fx.Actor()), (fx.OneOf(card),))), ">=", picking.ONE
    )


@CONDITIONS.of("holds_both")
def _holds_both(ctx: Context, phrase: Phrase) -> fx.Condition:
    return all_of([_holds_stock(ctx, phrase), CONDITIONS(ctx, phrase.one("holding"))])


@CONDITIONS.of("holds_as_before")
def _holds_as_before(ctx: Context, phrase: Phrase) -> fx.Condition:
    """ "If they have five or more" counts whatever was last counted or given."""
    counted = ctx.last_counted or (fx.Stock(ctx.stock) if ctx.stock else None)
    if counted is None or not phrase.says(NUMBER):
        raise misread(phrase)
    return fx.Compare(counted, *amounts.bound_of(ctx, phrase.one("bound")))


@CONDITIONS.of("holds_some")
def _holds_some(ctx: Context, phrase: Phrase) -> fx.Condition:
    return fx.Compare(fx.Stock(amounts.stock_name(ctx, phrase)), ">=", picking.ONE)


@CONDITIONS.of("own_fact")
def _own_fact(ctx: Context, phrase: Phrase) -> fx.Condition:
    if not _fact(phrase).words.casefold().startswith("your "):
        raise misread(phrase)
    return fx.TrueOf(ctx.you, _fact(phrase))


@CONDITIONS.of("holds_none")
def _holds_none(ctx: Context, phrase: Phrase) -> fx.Condition:
    counted = amounts.HAND_SIZE if phrase.has("empty") else ctx.last_counted
    if counted is None:
        raise refuse(phrase, "say none of what")
    return fx.Compare(counted, "==", _ZERO)


@CONDITIONS.of("holds_stock")
def _holds_stock(ctx: Context, phrase: Phrase) -> fx.Condition:
    relation, size = amounts.threshold(amounts.quantity(ctx, phrase.one("quantity")), phrase)
    ctx.last_counted = fx.Stock(amounts.stock_name(ctx, phrase.one("stock")))
    # A score can fall below zero, and "no points" covers that too.
    return fx.Compare(
        ctx.last_counted, "<=" if phrase.one("quantity").has("no") else relation, size
    )


@CONDITIONS.of("holds_score")
def _holds_score(ctx: Context, phrase: Phrase) -> fx.Condition:
    bounds = amounts.comparison(ctx, phrase.one("comparison"))
    return all_of([fx.Compare(fx.Stock(fx.POINTS), *bound) for bound in bounds])


@CONDITIONS.of("holds_at_least")
def _holds_at_least(ctx: Context, phrase: Phrase) -> fx.Condition:
    size = amounts.held(ctx, phrase.one("measure"))
    return fx.Compare(size, amounts.relation_in(phrase), amounts.number(phrase.words(NUMBER)[0]))


@CONDITIONS.of("holds_more")
def _holds_more(ctx: Context, phrase: Phrase) -> fx.Condition:
    size = about_each(ctx, lambda: amounts.held(ctx, phrase.one("measure")))
    with ctx.meanwhile(acting=fx.Actor()):
        who = PLAYERS(ctx, phrase.one("players"))
    more = phrase.has("more")
    if phrase.has("same", "that many"):
        mine = fx.Measure(ctx.subject, size)
        return fx.TrueOf(any_of(ctx, who), fx.Compare(size, "==", mine), every=who.how == "each")
    # "More than an opponent" needs only one with less; "than any" or "than each" needs all.
    hardest = more != (who.how == "one")
    rivals = any_of(ctx, who)
    if who.how in ("one", "any") and isinstance(rivals, fx.AllPlayers) and ctx.subject == ctx.you:
        beaten = fx.Compare(size, "<" if more else ">", fx.Measure(ctx.you, size))
        ctx.player = PlayerMention(fx.AllPlayers(ctx.you, beaten), "found")
    return fx.Compare(
        size, ">" if more else "<", fx.Measure(rivals, size, "max" if hardest else "min")
    )


@CONDITIONS.of("holds_more_of")
def _holds_more_of(ctx: Context, phrase: Phrase) -> fx.Condition:
    one, other = (amounts.held(ctx, measure) for measure in phrase.all("measure"))
    return fx.Compare(one, ">" if phrase.has("more") else "<", other)


@CONDITIONS.of("holds_most")
def _holds_most(ctx: Context, phrase: Phrase) -> fx.Condition:
    measure = phrase.get("measure")
    if measure and phrase.has("highest", "lowest") and measure.name != "measure_stock":
        raise misread(phrase)
    unsaid = amounts.HAND_SIZE if phrase.has("hand") else ctx.last_ranked
    size = about_each(ctx, lambda: amounts.held(ctx, measure)) if measure else unsaid
    if size is None:
        raise refuse(phrase, "say the most, or the fewest, of what")
    ctx.last_ranked = size
    if (
        isinstance(size, fx.Count)
        and isinstance(size.cards, fx.AllCards)
        and isinstance(size.cards.among, fx.Zone)
    ):
        # "Whoever has the most Things destroys one of them."
        _mention_held(ctx, size.cards, size.cards.among.kind, plural=True)
    most = phrase.has("most", "highest")
    return fx.Compare(
        size, ">=" if most else "<=", fx.Measure(EVERYONE, size, "max" if most else "min")
    )


@CONDITIONS.of("holds_odd")
def _holds_odd(ctx: Context, phrase: Phrase) -> fx.Condition:
    measure = phrase.get("measure")
    size = amounts.held(ctx, measure) if measure else fx.Stock(fx.POINTS)
    return negated(fx.IsOdd(size), when=phrase.has("even"))


@CONDITIONS.of("player_whose")
def _player_whose(ctx: Context, phrase: Phrase) -> fx.Condition:
    noun, bounds = phrase.get("stock"), phrase.get("comparison")
    if noun is None:
        return fx.Compare(amounts.HAND_SIZE, "!=" if phrase.has("not") else "==", _ZERO)
    size = fx.Stock(amounts.stock_name(ctx, noun))
    if bounds is None:
        return negated(fx.IsOdd(size), when=phrase.has("even") != phrase.has("not"))
    return negated(
        all_of([fx.Compare(size, *bound) for bound in amounts.comparison(ctx, bounds)]),
        when=phrase.has("not"),
    )


def _fact(phrase: Phrase) -> fx.Fact:
    token = phrase.words(FACT)[0]
    return fx.Fact(token.key, token.typed)


@CONDITIONS.of("has_fact", "player_fact")
def _has_fact(ctx: Context, phrase: Phrase) -> fx.Condition:
    return negated(_fact(phrase), when=phrase.has("not", "cant"))


@CONDITIONS.of("only_one")
def _only_one(ctx: Context, phrase: Phrase) -> fx.Condition:
    if any(token.number != 1 for token in phrase.words(NUMBER)):
        raise misread(phrase)
    fact = _fact(phrase)
    return fx.AllOf((fact, fx.Not(fx.TrueOf(fx.AllPlayers(but=fx.Actor()), fact))))


@CONDITIONS.of("did")
def _did(ctx: Context, phrase: Phrase) -> fx.Condition:
    tried = ctx.tried
    if tried is None:
        raise refuse(phrase, "no step comes before this for it to ask about")
    if tried.each and not ctx.in_loop:
        raise refuse(
            phrase,
            "every player has an answer, and this does not say whose",
            'Write "Each player who does ...".',
        )
    return negated(
        fx.Outcome(tried.slot, "that was done", "that was not done"), when=phrase.has("not", "cant")
    )


@CONDITIONS.of("answered")
def _answered(ctx: Context, phrase: Phrase) -> fx.Condition:
    asked = ctx.offer or ctx.tried
    if asked is None or (asked.each and not ctx.in_loop):
        raise refuse(phrase, "nobody has been offered anything to accept or refuse")
    return negated(fx.Outcome(asked.slot, "they accept", "they decline"), when=phrase.has("refuse"))


@CONDITIONS.of("has_done")
def _has_done(ctx: Context, phrase: Phrase) -> fx.Condition:
    cards = phrase.get("cards")
    lot = CARDS(ctx, cards) if cards else None
    if lot and lot.known and phrase.has("played"):
        raise misread(phrase)  # That is "the player who played it".
    none = bool(lot and lot.quantity.amount == _ZERO)
    if lot and none:
        lot.quantity = lot.quantity._replace(kind="all")
    if lot and (lot.owner or lot.zone):
        raise refuse(phrase, "the game does not remember whose those cards were")
    if phrase.has("this round"):
        ctx.need_rounds(phrase)
    happening = fx.Happening(
        events.kind_of(
            phrase.get("deed")
            or phrase._replace(parts=tuple(phrase.words("play", "played", "drawn")))
        ),
        fx.Actor(),
        picking.pattern(ctx, lot) if lot else None,
    )
    happened = fx.Happened(happening, "round" if phrase.has("this round") else "turn")
    return negated(happened, when=phrase.has("not") != none)


@CONDITIONS.of("turned_up")
def _turned_up(ctx: Context, phrase: Phrase) -> fx.Condition:
    """ "Draw a card. If you draw an Action, ..." asks about that card."""
    deed = _PAST[phrase.tokens()[0].word]
    if not any(mention.deed == deed for mention in ctx.cards):
        raise misread(phrase)
    cards = picking.recall(ctx, phrase, deed=deed)
    return fx.CardIs(cards.ref, (picking.as_test(ctx, CARDS(ctx, phrase.one("cards"))),))

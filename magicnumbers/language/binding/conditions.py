"""Phrases that are true or false of the game."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, events, picking
from magicnumbers.language.binding.context import (
    CardMention,
    Context,
    PlayerMention,
    misread,
    refuse,
)
from magicnumbers.language.binding.kinds import parity
from magicnumbers.language.binding.meanings import AMOUNTS, CARDS, CONDITIONS, PLAYERS, Lot
from magicnumbers.language.binding.players import about_each, any_of
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import COUNTER, NUMBER


def all_of(conditions: list[fx.Condition]) -> fx.Condition:
    return conditions[0] if len(conditions) == 1 else fx.AllOf(tuple(conditions))


def any_one_of(conditions: list[fx.Condition]) -> fx.Condition:
    return conditions[0] if len(conditions) == 1 else fx.AnyOf(tuple(conditions))


def negated(condition: fx.Condition, *, when: bool = True) -> fx.Condition:
    if not when:
        return condition
    return condition.condition if isinstance(condition, fx.Not) else fx.Not(condition)


def _joined(phrase: Phrase, conditions: list[fx.Condition]) -> fx.Condition:
    if phrase.has("and") and phrase.has("or"):
        raise refuse(
            phrase,
            'with both "and" and "or", this condition can be read two ways',
            "Make it two sentences.",
        )
    return all_of(conditions) if phrase.has("and") else any_one_of(conditions)


@CONDITIONS.of("condition")
def _condition(ctx: Context, phrase: Phrase) -> fx.Condition:
    return _joined(phrase, [CONDITIONS(ctx, test) for test in phrase.all("test")])


@CONDITIONS.of("about_players")
def _about_players(ctx: Context, phrase: Phrase) -> fx.Condition:
    predicates = phrase.all("predicate")
    who = PLAYERS(ctx, phrase.one("players"))
    ref = who.ref if who.how == "none" else any_of(ctx, who)

    def bind() -> fx.Condition:
        with ctx.meanwhile(subject=ref):
            return _joined(phrase, [CONDITIONS(ctx, predicate) for predicate in predicates])

    if all(predicate.name in ("did", "answered", "got", "turned_up") for predicate in predicates):
        if who.how not in ("fixed", "each") and ctx.tried and ctx.tried.each:
            with ctx.meanwhile(in_loop=True):
                condition = (
                    bind()
                )  # "If anyone does": outside a lap, a slot holds every player's answer.
            if isinstance(condition, fx.Outcome):
                return negated(condition, when=who.how == "none")
        if who.how != "fixed":
            raise refuse(
                phrase, "it is not clear whose result this is", 'Write "Each player who ...".'
            )
        return bind()
    if ref == ctx.acting:
        return bind()
    if who.how == "fixed":
        with ctx.meanwhile(acting=fx.Actor()):
            condition = bind()
        if ref != ctx.you and not ctx.player:
            ctx.player = PlayerMention(ref, "fixed")
        return fx.TrueOf(ref, condition)
    condition = about_each(ctx, bind)
    if who.how == "none":
        return fx.Not(fx.TrueOf(ref, condition))
    if who.how in ("one", "any") and isinstance(ref, fx.AllPlayers) and ref.where is None:
        ctx.player = PlayerMention(fx.changed(ref, where=condition), "found")
    return fx.TrueOf(ref, condition, every=who.how == "each")


@CONDITIONS.of("there_is")
def _there_is(ctx: Context, phrase: Phrase) -> fx.Condition:
    holding = phrase.one("holding")
    if holding.name != "holds_cards":
        raise misread(phrase)
    if phrase.has("destroy"):
        # "Destroy a Sheep. If there are none to destroy" asks whether there were any.
        if not (ctx.tried and holding.says("no")):
            raise misread(phrase)
        return fx.Not(fx.Outcome(ctx.tried.slot, "that was done", "that could not be done"))
    return _mentioning(ctx, _enough(ctx, holding.one("cards"), "table"))


def _mentioning(ctx: Context, condition: fx.Condition) -> fx.Condition:
    """Lets a later "it" or "them" mean the cards that a condition looks for."""
    if (
        isinstance(condition, fx.Compare)
        and isinstance(condition.left, fx.Count)
        and isinstance(found := condition.left.cards, fx.AllCards)
    ):
        zone = found.among.kind if isinstance(found.among, fx.Zone) else None
        is_one = (condition.relation, condition.right) == (">=", picking.ONE)
        ctx.mention(CardMention(found, zone, not is_one, any_one=is_one))
    return condition


def _enough(
    ctx: Context, cards: Phrase, zone: fx.ZoneKind, owner: fx.PlayerRef | None = None
) -> fx.Condition:
    lot = CARDS(ctx, cards)
    conditions: list[fx.Condition] = []
    for part in lot.members or (lot,):
        if part.bare or part.random:
            raise misread(cards)
        among = (
            fx.AllCards(fx.Zone(zone, owner), (fx.OneOf(part.known.ref),)) if part.known else None
        )
        count = fx.Count(among or picking.query(ctx, part, zone, owner))
        conditions.append(fx.Compare(count, *amounts.threshold(part.quantity, cards)))
    return all_of(conditions)


@CONDITIONS.of("card_is_in")
def _card_is_in(ctx: Context, phrase: Phrase) -> fx.Condition:
    place = phrase.get("hand", "pile")
    zone, owner = picking.zone_of(ctx, place) if place else ("table", None)
    there = _enough(ctx, phrase.one("cards"), zone, any_of(ctx, owner) if owner else None)
    if phrase.has("not"):
        return negated(there)
    return there if phrase.says("it", "this", "SELF", "that") else _mentioning(ctx, there)


@CONDITIONS.of("counters_test")
def _counters_test(ctx: Context, phrase: Phrase) -> fx.Condition:
    lot, said = CARDS(ctx, phrase.one("cards", "lot")), phrase.one("quantity")
    is_this = lot.known is not None and lot.known.ref == fx.This()
    unsaid = "" if said.has("any", "no") else ctx.counter if is_this and said.says(NUMBER) else None
    name = next((token.key for token in phrase.words(COUNTER)), unsaid)
    if name is None:
        raise misread(phrase)
    bound = amounts.threshold(amounts.quantity(ctx, said), phrase)
    if lot.known or lot.members or not phrase.has(COUNTER) or not picking.is_single(lot):
        return fx.Compare(fx.CountersOn(picking.known(lot).ref, name), *bound)
    lot.tests += (fx.HasCounters(name, *bound),)
    found = picking.pattern(ctx, lot, "table")
    ctx.mention(CardMention(found, "table", any_one=True))
    return fx.Compare(fx.Count(found), ">=", picking.ONE)


@CONDITIONS.of("no_counters")
def _no_counters(ctx: Context, phrase: Phrase) -> fx.Condition:
    if ctx.counter is None:
        raise misread(phrase)
    lot = phrase.get("lot")
    cards = picking.known(CARDS(ctx, lot)) if lot else picking.this(ctx)
    return fx.Compare(fx.CountersOn(cards.ref, ctx.counter), "==", fx.Number(0))


@CONDITIONS.of("compare", "parity_test")
def _compare(ctx: Context, phrase: Phrase) -> fx.Condition:
    left = phrase.get("amount")
    if (
        left is not None
        and left.says("result")
        and ctx.number
        and ctx.number.each
        and not ctx.in_loop
    ):
        raise misread(phrase)
    if left is not None:
        size = ctx.last_tested = AMOUNTS(ctx, left)
    elif ctx.last_tested is None or (
        any(mention.ref != fx.This() for mention in ctx.cards) and not _flips_parity(ctx, phrase)
    ):
        raise misread(phrase)
    else:
        size = ctx.last_tested
    if phrase.name == "parity_test":
        return negated(fx.IsOdd(size), when=phrase.has("even") != phrase.has("not"))
    bounds = amounts.comparison(ctx, phrase.one("comparison"))
    if phrase.has("reach") and not phrase.says("exactly"):
        bounds = [(">=" if relation == "==" else relation, limit) for relation, limit in bounds]
    return negated(all_of([fx.Compare(size, *bound) for bound in bounds]), when=phrase.has("not"))


def _flips_parity(ctx: Context, phrase: Phrase) -> bool:
    """After "If the tally is odd, draw a card", "if it is even" is still about the tally."""
    last = ctx.last_condition
    was_parity = last is not None and fx.IsOdd in (type(last), type(negated(last)))
    return was_parity and phrase.has("odd", "even") and phrase.tokens()[0].word == "it"


@CONDITIONS.of("zone_holds")
def _zone_holds(ctx: Context, phrase: Phrase) -> fx.Condition:
    said, zone = phrase.get("quantity"), phrase.one("hand", "pile")
    if any(
        not owner.has("your", "their", "her") and not owner.says("that")
        for owner in zone.all("owner")
    ):
        raise refuse(zone, "say who has the cards", 'For example: "if an opponent has no cards".')
    size = amounts.zone_size(ctx, zone)
    if said is None:
        return fx.Compare(size, "!=" if phrase.has("not") else "==", fx.Number(0))
    return fx.Compare(size, *amounts.threshold(amounts.quantity(ctx, said), phrase))


@CONDITIONS.of("only_thing")
def _only_thing(ctx: Context, phrase: Phrase) -> fx.Condition:
    picking.this(ctx)
    zone = fx.Zone("table", None if phrase.has("in play") else ctx.you)
    return fx.Compare(
        fx.Count(fx.AllCards(zone, (fx.Except(fx.OneOf(fx.This())),))), "==", fx.Number(0)
    )


@CONDITIONS.of("rolled", "got", "row")
def _rolled(ctx: Context, phrase: Phrase) -> fx.Condition:
    is_plain = phrase.name == "got" or phrase.says("heads", "tails")
    roll = ctx.throw if is_plain else ctx.number
    results = phrase.one("results").all("roll_result")
    wants_coin = any(result.has("heads", "tails") for result in results)
    if roll is None or roll.kind != ("coins" if wants_coin else "dice"):
        if phrase.name == "rolled" and not wants_coin:
            raise misread(phrase)
        start = "Flip a coin." if wants_coin else "Roll a die."
        raise refuse(
            phrase,
            "no coin has been flipped" if wants_coin else "no die has been rolled",
            f'Start with "{start}"',
        )
    if (
        phrase.has("result")
        and phrase.has("is")
        and not wants_coin
        and not phrase.one("results").has("or", ",")
        and not phrase.says("a", "-", "to", "+")
    ):
        raise misread(phrase)  # That is `compare`.
    if roll.each and not ctx.in_loop:
        raise refuse(
            phrase,
            "every player has a result, and this does not say whose",
            'Write "they" for that player.',
        )
    if wants_coin and roll.pieces > 1:
        raise refuse(phrase, "several coins were flipped", 'Write "for each heads".')
    return any_one_of([_result(roll.amount, roll.most, result) for result in results])


def _result(roll: fx.Amount, most: int, result: Phrase) -> fx.Condition:
    numbers = [amounts.number(token) for token in result.words(NUMBER)]
    if result.has("heads", "tails"):
        return fx.Compare(roll, "==", fx.Number(int(result.has("heads"))))
    if not numbers:
        return negated(fx.IsOdd(roll), when=result.has("even"))
    if numbers[0].value > most and not result.has("less", "or less", "at most"):
        raise refuse(result, f"the roll can be {most} at most")
    if len(numbers) == 2:
        return fx.AllOf((fx.Compare(roll, ">=", numbers[0]), fx.Compare(roll, "<=", numbers[1])))
    bare = len(result.parts) == 1
    return fx.Compare(
        roll, "==" if bare else ">=" if result.has("+") else amounts.relation_in(result), numbers[0]
    )


@CONDITIONS.of("card_is")
def _card_is(ctx: Context, phrase: Phrase) -> fx.Condition:
    about_a_roll = (
        ctx.number is not None and ctx.number.kind == "dice" and phrase.one("lot").says("it")
    )
    subject = CARDS(ctx, phrase.one("lot"))
    cards = (
        subject.known.ref
        if subject.known
        else picking.query(ctx, subject, None)
        if subject.end
        else None
    )
    if (
        cards is None
        or _flips_parity(ctx, phrase)
        or (
            (about_a_roll or (ctx.last_tested and cards == fx.This())) and phrase.has("odd", "even")
        )
    ):
        raise misread(phrase)
    _check_which_card(ctx, phrase, subject)
    if kind := phrase.get("cards"):
        described = CARDS(ctx, kind)
        if described.owner and subject.known and subject.known.zone not in ("table", None):
            raise refuse(kind, "that card is not in play, so nobody controls it")
        tests: tuple[fx.CardTest, ...] = (picking.as_test(ctx, described),)
    elif bounds := phrase.get("comparison"):
        tests = tuple(fx.Worth(*bound) for bound in amounts.comparison(ctx, bounds))
    else:
        tests = (parity(phrase.words("odd", "even")[0].word),)
    if subject.plural:
        raise refuse(
            phrase,
            "it is not clear whether one of these cards is meant, or all",
            'Write "for each ...".',
        )
    return fx.CardIs(cards, (fx.Except(fx.Either((tests,))),) if phrase.has("not") else tests)


def _check_which_card(ctx: Context, phrase: Phrase, subject: Lot) -> None:
    """In "Destroy a Thing and draw a card. If it was a Ship", "it" is hardly the card drawn."""
    is_past = any(verb.typed.casefold().startswith("was") for verb in phrase.words("is"))
    others = [m for m in ctx.cards if m != subject.known and m.ref != fx.This() and not m.plural]
    was_drawn = subject.known is not None and subject.known.deed == "drawn"
    if is_past and was_drawn and others and subject.phrase.says("it"):
        fix = 'Write "the drawn card", or ask before drawing.'
        raise refuse(subject.phrase, "it is not clear which card this is", fix)


@CONDITIONS.of("last_card")
def _last_card(ctx: Context, phrase: Phrase) -> fx.Condition:
    others = fx.AllCards(fx.Zone("hand", ctx.you), (fx.Except(fx.OneOf(fx.This())),))
    return fx.Compare(fx.Count(others), "==", fx.Number(0))


@CONDITIONS.of("whose_turn")
def _whose_turn(ctx: Context, phrase: Phrase) -> fx.Condition:
    whose = any_of(ctx, PLAYERS(ctx, phrase.one("owner")))
    return negated(fx.TrueOf(whose, fx.OnTurn()), when=phrase.has("not"))


@CONDITIONS.of("happened_to")
def _happened_to(ctx: Context, phrase: Phrase) -> fx.Condition:
    lot = CARDS(ctx, phrase.one("cards"))
    if lot.owner or lot.zone:
        raise refuse(phrase, "the game does not remember whose those cards were")
    happening = fx.Happening(
        events.kind_of(phrase.one("fate_word")), cards=picking.pattern(ctx, lot)
    )
    return negated(
        fx.Happened(happening, "round" if phrase.has("this round") else "turn"),
        when=phrase.has("not"),
    )


@CONDITIONS.of("if_so")
def _if_so(ctx: Context, phrase: Phrase) -> fx.Condition:
    if ctx.tried is None:
        raise refuse(phrase, 'there is nothing for "if so" to ask about')
    return fx.Outcome(ctx.tried.slot, "that was done", "that was not done")

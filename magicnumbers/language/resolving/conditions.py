"""What a condition asks of the game."""

from magicnumbers import effects as fx
from magicnumbers.effects.schema import HAND, TABLE, THING, VALUE
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, SomeCards
from magicnumbers.language.phrases.entry import merged
from magicnumbers.language.resolving import card_pronouns
from magicnumbers.language.resolving.cards import shared_out, tests_for
from magicnumbers.language.resolving.discourse import ANY_KIND, Context, Role, reads
from magicnumbers.language.resolving.players import group_of, is_each, took_part
from magicnumbers.language.resolving.pools import is_single, kind_of, pool_of
from magicnumbers.language.words import listed_under

Relation = fx.Relation
_ONE = d.Quantity(Many.NUMBER, fx.ONE)

EACH_OR_ALL = "this could be asked of each card, or of them all together"
SAY_WHICH_CARDS = 'Say which are meant, as in "all Things that are ...".'


def condition_of(c: Context, condition: fx.Condition) -> fx.Condition:
    return c.looking.but(picks_players=False).read(condition)  # type: ignore[no-any-return]


def enough(
    c: Context, draft: d.Draft, quantity: d.Quantity, *, is_a_hand: bool = False
) -> fx.Comparison:
    """ "Three Ships" is at least three, but "one card" is just one."""
    if quantity.many in (Many.BARE, Many.A, Many.ANY, Many.THE):
        return fx.SOME
    if quantity.many is Many.NO:
        return fx.NONE
    if quantity.many is not Many.NUMBER or quantity.extra:
        raise draft.refusal("it is not clear how many are needed", 'Say "at least" or "exactly".')
    amount = c.read(quantity.amount)
    is_exact = amount in (fx.ZERO, fx.ONE)
    end = draft.span[1] + len(" left")
    is_what_is_left = c.discourse.says("left", "remaining", within=(draft.span[0], end))
    if (is_a_hand or is_what_is_left) and not is_exact and not quantity.relation:
        is_exact = not c.discourse.choices.whether(draft.span, "whether more would do")
    return fx.Comparison(
        quantity.relation or (Relation.EXACTLY if is_exact else Relation.AT_LEAST), amount
    )


def _about_each_player(condition: fx.Condition) -> d.Holds | None:
    """ "An opponent's hand is empty" is said of one player, and not of all their hands together."""
    owners = [
        getattr(n, "owner", None) or getattr(n, "players", None)
        for n in fx.walk(condition)
        if isinstance(n, fx.Place | fx.Stock | fx.Setting | SomeCards)
    ]
    for owner in owners:
        if isinstance(owner, d.SomePlayers) and owner.quantity.many in (
            Many.A,
            Many.ANY,
            Many.EACH,
            Many.NO,
        ):
            return d.Holds(owner, fx.swapped(condition, owner, d.DOER)).at(owner.span)
    return None


@reads(fx.Compare)
def _compare(c: Context, compare: fx.Compare) -> fx.Condition:
    if said_of_players := _about_each_player(compare):
        return c.read(said_of_players)  # type: ignore[no-any-return]
    cards = getattr(compare.amount, "cards", None)
    if (
        isinstance(compare.amount, fx.Stat)
        and isinstance(cards, SomeCards)
        and cards.quantity.many in (Many.A, Many.ANY)
    ):
        # "A Ship's armour reaches 0" is said of one Ship.
        test = fx.Such(fx.changed(compare, amount=fx.changed(compare.amount, cards=fx.ITSELF)))
        return c.read(d.Fits(cards, (test,)).at(cards.span))  # type: ignore[no-any-return]
    if isinstance(cards, d.Combatant) and fx.contains(compare.comparison, d.It):
        # In "the attacker's speed is higher than its armour", nobody means the attacker's own.
        other = d.Combatant(not cards.is_attacker).at(cards.span)
        if c.looking.read(other) not in [m.ref for m in c.discourse.mentions[:-1]]:
            raise cards.refusal(
                'it is not clear whose "its" is', "Name the attacker or the defender."
            )
        c.discourse.mentions.pop()
        compare = fx.swapped(compare, d.It(), other)
    read = fx.with_children(compare, c.read)
    c.discourse.compared = None if fx.contains(read, fx.Itself, fx.Them) else read.amount
    return read


@reads(fx.Not)
def _not(c: Context, condition: fx.Not) -> fx.Condition:
    known = list(c.discourse.mentions)
    inner = c.read(condition.condition)
    c.discourse.mentions = [
        m for m in c.discourse.mentions if m in known or m.role is not Role.SUPPOSED
    ]
    return fx.negated(inner)


@reads(d.Ever)
def _ever(c: Context, ever: d.Ever) -> fx.Condition:
    """Whoever reads the whole sentence makes a standing rule of it."""
    return c.read(ever.condition)  # type: ignore[no-any-return]


@reads(fx.AllOf)
def _all_of(c: Context, both: fx.AllOf) -> fx.Condition:
    first, *rest = both.conditions
    someone = (
        isinstance(first, d.Holds)
        and isinstance(first.players, d.SomePlayers)
        and not is_each(first.players)
    )
    leans = any(
        isinstance(n, d.They) or (isinstance(n, d.SomePlayers) and n.other)
        for n in fx.walk(tuple(rest))
    )
    if isinstance(first, d.Holds) and someone and leans:
        # "Anyone has a Tool and no other player has" is all said of one player.
        return c.read(fx.changed(first, condition=fx.all_of(first.condition, *rest)))  # type: ignore[no-any-return]
    return fx.all_of(*c.read(both.conditions))


@reads(fx.AnyOf)
def _any_of(c: Context, either: fx.AnyOf) -> fx.Condition:
    options = c.read(either.conditions)
    return fx.AnyOf(
        tuple(part for o in options for part in (o.conditions if isinstance(o, fx.AnyOf) else (o,)))
    )


@reads(d.Holds)
def _holds(c: Context, holds: d.Holds) -> fx.Condition:
    players = holds.players
    if not isinstance(players, d.SomePlayers) or (
        players.quantity.many is Many.THE and not (players.where or players.rank or players.plural)
    ):
        who = c.read(players)
        if not fx.are_several(who):
            return c.but(doer=who).read(holds.condition)  # type: ignore[no-any-return]
        failing = fx.all_of(
            fx.Among(fx.THEM, who), fx.negated(c.but(doer=fx.THEM).read(holds.condition))
        )
        return fx.Compare(fx.CountPlayers(fx.AllPlayers(where=failing)), fx.NONE)
    if players.random or players.chooser or players.first:
        raise players.refusal("nobody can be chosen in a condition", "Choose the player first.")
    size = len(c.discourse.mentions)
    group = group_of(c, players)
    test = c.but(doer=fx.THEM).read(holds.condition)
    del c.discourse.mentions[size:]
    if took := took_part(holds, test) + took_part(holds, fx.negated(test)) * is_each(players):
        group = _narrowed(group, fx.all_of(*dict.fromkeys(took)))
    is_a_side = players.against and players.plural and players.quantity == d.BARE
    if is_a_side and fx.contains(holds.condition, d.Has) and fx.NONE not in fx.walk(test):
        advice = 'Say "an opponent" or "each opponent".'
        raise players.refusal("this could be each of them, or all of them together", advice)
    if is_each(players):
        return fx.Compare(fx.CountPlayers(_narrowed(group, fx.negated(test))), fx.NONE)
    quantity = players.quantity
    is_one = quantity.amount == fx.ONE and not quantity.relation
    wanted = enough(c, players, d.BARE if is_one else quantity)
    such = _narrowed(group, test)
    if wanted != fx.NONE:
        is_sole = fx.contains(holds.condition, d.Ranked) or fx.contains(test, fx.CountPlayers)
        c.discourse.mention(
            such,
            many=is_sole or (not c.event and c.at_top and c.discourse.is_thing),
            role=Role.SUPPOSED,
        )
    return fx.Compare(fx.CountPlayers(such), wanted)


def _narrowed(group: fx.AllPlayers, test: fx.Condition) -> fx.AllPlayers:
    if group.rank:
        return fx.AllPlayers(where=fx.all_of(fx.Among(fx.THEM, group), test))
    return fx.changed(group, where=fx.all_of(group.where, test))


def _is_lived_on(c: Context, name: str) -> bool:
    """To "have 2" of what damage wears down could well mean to be down to 2."""
    return fx.Wounds(None, name) in c.discourse.source.schema.all(fx.Wounds)


@reads(d.Has)
def _has(c: Context, has: d.Has) -> fx.Condition:
    held = card_pronouns.both_of(c, has.held) if isinstance(has.held, d.BothNamed) else has.held
    if isinstance(held, d.Joined):
        parts = tuple(fx.changed(has, held=member) for member in shared_out(c, held))
        return c.read((fx.AnyOf if held.is_either else fx.AllOf)(parts))  # type: ignore[no-any-return]
    if isinstance(held, d.Sum):
        name = (
            held.stock
            if held.stock is not None
            else next((t.stock for t in c.discourse.taken[-1:]), None) or c.discourse.counted
        )
        could_be_cards = getattr(c.discourse.last_noun, "tests", ()) and not c.discourse.counted
        could_be_cards = could_be_cards or any(t.cards for t in c.discourse.taken[-1:])
        could_be_another = c.discourse.counted not in (None, name)
        if (
            held.owner
            or name is None
            or (held.stock is None and (could_be_cards or could_be_another))
        ):
            raise held.refusal("this does not say what is counted")
        c.discourse.counted = name or "token"
        if (
            held.stock is None
            and held.quantity == _ONE
            and c.discourse.says("one", within=held.span)
        ):
            held = fx.changed(held, quantity=d.BARE)  # "Each player who had one".
        stock: fx.Amount = fx.Stock(c.doer, name or "token")
        test = fx.Compare(
            fx.Earlier(stock) if has.is_past else stock,
            enough(c, held, held.quantity, is_a_hand=_is_lived_on(c, name)),
        )
        return fx.all_of(test, c.read(fx.changed(has, held=held.also)) if held.also else None)
    if not isinstance(held, SomeCards) or held.rank or held.of or held.result:
        if has.is_past:
            raise has.refusal("the game does not remember who had that card")
        cards = c.but(reach=()).read(held)
        theirs = fx.OneOf(fx.AllCards(fx.Place(has.zone or TABLE, c.doer)))
        is_all = isinstance(held, SomeCards) and held.quantity.many in (Many.ALL, Many.EACH)
        if is_all or (isinstance(held, d.It) and held.many):
            return fx.Not(fx.CardIs(cards, (fx.Except((theirs,)),)))
        return fx.CardIs(cards, (theirs,))
    if held.owner and c.read(held.owner) == c.doer:
        held = fx.changed(held, owner=None)
    if (
        held.owner
        or not (held.has_noun or held.place)
        or (held.place and held.place.zone not in (HAND, TABLE))
    ):
        raise held.refusal("this does not say what is counted")
    place = held.place or (fx.Place(has.zone) if has.zone else None)
    is_shown = any(m.is_shown and m.is_pile and m.zone == HAND for m in c.discourse.mentions)
    if is_shown and not place and kind_of(held) == THING:
        raise held.refusal("these could be in hand or in play", 'Add "in hand", or say "control".')
    owned = {"owner": d.DOER} if not (place and place.owner) else {}
    return _exist(c, fx.changed(held, place=place, is_past=has.is_past, **owned))


def _exist(c: Context, cards: SomeCards) -> fx.Condition:
    if cards.random or cards.chooser or cards.end or cards.is_last:
        raise cards.refusal("these cards cannot be counted")
    if cards.is_joined:
        raise cards.refusal(
            "it is not clear whether one of each is needed", 'Say "a ... and a ...", or "or".'
        )
    pool, zone, source = pool_of(c, cards)
    is_any_one = source and cards.quantity == _ONE  # "If one is".
    wanted = enough(
        c,
        cards,
        d.BARE if is_any_one else cards.quantity,
        is_a_hand=zone == HAND and not cards.tests,
    )
    size: fx.Amount = fx.Count(pool)
    if cards.together is fx.Likeness.SAME_VALUE:
        size = fx.LargestSet(pool)
    elif isinstance(cards.together, fx.Comparison) and cards.quantity == d.BARE:
        size, wanted = fx.Stat(pool, VALUE), c.read(cards.together)
    elif cards.together:
        raise cards.refusal("these cards cannot be counted")
    if wanted != fx.NONE and not cards.is_past:
        nouns = tuple(test for test in cards.tests if isinstance(test, fx.IsA))
        # "Any of them" can go on as "it" or as "those".
        is_either = cards.of and cards.quantity.many is Many.ANY
        for many in (False, True) if is_either else (not is_single(cards),):
            c.discourse.mention(
                pool, many, zone=zone, tests=nouns, kind=kind_of(cards), role=Role.SUPPOSED
            )
    return fx.Compare(fx.Earlier(size) if cards.is_past else size, wanted)


@reads(d.Exists)
def _exists(c: Context, exists: d.Exists) -> fx.Condition:
    held = exists.held
    if getattr(held, "quantity", d.BARE).many not in (Many.A, Many.ANY, Many.BARE) and (
        said_of_players := _about_each_player(exists)
    ):
        return c.read(said_of_players)  # type: ignore[no-any-return]
    if isinstance(held, d.Joined):
        parts = tuple(fx.changed(exists, held=member) for member in shared_out(c, held))
        return c.read((fx.AnyOf if held.is_either else fx.AllOf)(parts))  # type: ignore[no-any-return]
    if isinstance(held, SomeCards) and (held.has_noun or held.of):
        drawn = c.discourse.taken[-1].cards if c.discourse.taken else None
        if drawn and drawn.is_drawn and drawn.many and not (held.of or held.place or held.owner):
            advice = 'Add "among them" or "in play".'
            raise held.refusal("this does not say where these cards are", advice)
        return _exist(c, held)
    if isinstance(held, d.Sum) and held.on and not held.owner and not held.also:
        name = held.stock if held.stock is not None else next(iter(c.discourse.own_counters), None)
        if name or (name is not None and c.discourse.says(*listed_under("markers"))):
            c.discourse.counted = c.discourse.counted if name else ANY_KIND
            return fx.Compare(c.read(fx.CountersOn(held.on, name)), enough(c, held, held.quantity))
    raise exists.refusal("this does not say what is counted")


@reads(d.Fits)
def _fits(c: Context, fits: d.Fits) -> fx.Condition:
    cards, (first, *others) = fits.cards, fits.tests
    cards = card_pronouns.both_of(c, cards) if isinstance(cards, d.BothNamed) else cards
    if isinstance(cards, d.Joined):
        parts = tuple(fx.changed(fits, cards=member) for member in cards.members)
        return c.read((fx.AnyOf if cards.is_either else fx.AllOf)(parts))  # type: ignore[no-any-return]
    if (
        isinstance(first, fx.Except)
        and not others
        and isinstance(cards, SomeCards)
        and cards.names
        and is_single(cards)
    ):
        return fx.negated(c.read(fx.changed(fits, tests=first.tests)))
    like = first.cards if isinstance(first, d.Like) and isinstance(first.cards, SomeCards) else None
    if isinstance(cards, SomeCards) and not (
        cards.end or cards.is_last or (cards.result and is_single(cards))
    ):
        if cards.plural and cards.owner and cards.quantity == d.BARE and not like:
            advice = 'Say "one of", or "the total value of".'
            raise fits.refusal("this could be said of one, of each or of all together", advice)
        if like and not others and (whole := merged(cards, like)):
            return _exist(c, whole)
        return _exist(c, fx.changed(cards, tests=cards.tests + fits.tests))
    if isinstance(first, fx.Such) and isinstance(first.condition, d.Exists) and not others:
        return c.read(fx.swapped(first.condition, fx.ITSELF, cards))  # type: ignore[no-any-return]
    is_of_a_state = isinstance(cards, d.It) and fx.contains(fits.tests, fx.InState)
    is_of_each = is_of_a_state and getattr(cards, "many", False)
    if is_of_each and not c.discourse.says("all", "both", "any", "each", within=fits.span):
        raise fits.refusal(EACH_OR_ALL, SAY_WHICH_CARDS)
    is_after_a_draw = any(m.is_drawn for m in c.discourse.mentions)
    found = (c.but(reach=(TABLE,)) if is_of_a_state and is_after_a_draw else c).read(cards)
    found = found.cards if isinstance(found, fx.LabelledCards) else found
    mention = c.discourse.mention_of(found)
    is_of_a_number = (
        isinstance(first, fx.Such)
        and getattr(getattr(first.condition, "comparison", None), "amount", 0) is None
    )
    has_a_number = c.discourse.compared or any("roll" in taken.verbs for taken in c.discourse.taken)
    if (
        is_of_a_number
        and has_a_number
        and (not mention or mention.is_conditional or found == fx.THIS)
    ):
        raise fits.refusal("this is said of a number, and not of a card")
    asks_where = any(
        isinstance(n, d.SomeCards) and n.place and not n.is_past for n in fx.walk(fits.tests)
    )
    is_hit = any(t.cards is mention and "deal" in t.verbs for t in c.discourse.taken if t.said)
    if asks_where and mention and is_hit:
        advice = "Ask whether it has none left of the stat that damage reduces."
        raise fits.refusal("damage destroys a card only once the whole effect is over", advice)
    if asks_where and mention and mention.is_dealt_with and not (like and like.owner):
        raise fits.refusal("that card has just been moved", 'Say "If you do" or "If you can\'t".')
    if (
        like
        and like.owner
        and not (others or like.rank or like.of or like.result or like.other)
        and isinstance(found, fx.CardRef)
        and mention
    ):
        if like.is_past:
            had = fx.Among(fx.PlayerRef(found.label, fx.Part.HOLDER), c.read(like.owner))
            nouns = tuple(test for test in like.tests if test != fx.IsA(mention.kind))
            return fx.all_of(had, fx.CardIs(found, c.read(nouns)) if nouns else None)
        if mention.zone not in (TABLE, HAND, ""):
            raise fits.refusal("nobody controls that card any more", 'Say "If it was ...".')
    tests = tuple(
        t
        for test in fits.tests
        for t in (tests_for(c, test.cards) if isinstance(test, d.Like) else (c.read(test),))
    )
    if found == fx.THIS and fx.contains(first, fx.AttachedTo) and not fx.contains(first, fx.Except):
        # In "if this is attached to a Ship, it can't be blocked", it is the Ship that can't.
        c.discourse.mention(fx.Host(fx.THIS), many=False, zone=TABLE, kind=THING)
    match tests:
        case (fx.Except((fx.OneOf(fx.AllCards(fx.Place(), ())),) as placed),) if not fx.are_several(
            found
        ):
            return fx.Not(fx.CardIs(found, placed))  # A card that was never found is nowhere.
    if mention:
        mention.tests += tuple(test for test in tests if isinstance(test, fx.IsA))
    if fx.are_several(found) and isinstance(cards, d.It):
        if fx.contains(tests, fx.Either, fx.Except):
            raise fits.refusal("it is not clear whether this is said of each card or of all")
        there_are = fx.at_least(fx.Count(found), 1 + c.discourse.says("both", within=fits.span))
        return fx.all_of(there_are, fx.Not(fx.CardIs(found, (fx.Except(tests),))))
    return fx.CardIs(found, tests)


@reads(d.Ranked)
def _ranked(c: Context, ranked: d.Ranked) -> fx.Condition:
    size = len(c.discourse.mentions)
    rank = c.but(doer=fx.THEM).read(ranked.rank)
    best = fx.AllPlayers(where=next(iter(took_part(ranked, rank.measure)), None), rank=rank)
    del c.discourse.mentions[size:]
    is_alone = fx.Compare(fx.CountPlayers(best), fx.Comparison(Relation.EXACTLY, fx.ONE))
    return fx.all_of(fx.Among(c.doer, best), is_alone if ranked.alone else None)


@reads(d.Beats)
def _beats(c: Context, beats: d.Beats) -> fx.Condition:
    rival, (most, measure) = beats.rival, (beats.rank.most, beats.rank.measure)
    size = len(c.discourse.mentions)
    if isinstance(rival, d.SomePlayers) and rival.quantity.many is not Many.THE:
        is_everyone = is_each(rival) or rival.quantity.many is Many.ANY
        if (
            is_everyone
            and not (rival.where or rival.rank or rival.but)
            and (rival.other or rival.against)
        ):
            return c.read(d.Ranked(beats.rank, alone=True))  # type: ignore[no-any-return]
        if is_everyone or c.doer == fx.THEM:
            raise rival.refusal(
                "it is not clear who must be beaten", 'Say "than every other player".'
            )
        lesser = d.Beats(fx.Rank(not most, measure), c.doer if c.doer != c.you else fx.YOU).at(
            beats.span
        )
        return c.read(d.Holds(rival, lesser))  # type: ignore[no-any-return]
    other = c.but(doer=c.you).read(rival) if isinstance(rival, d.They) else c.read(rival)
    if fx.are_several(other):
        raise beats.refusal("it is not clear who must be beaten")
    size = len(c.discourse.mentions)
    own, theirs = c.read(measure), c.but(doer=other).read(measure)
    del c.discourse.mentions[size:]
    return fx.Compare(own, fx.Comparison(Relation.ABOVE if most else Relation.BELOW, theirs))

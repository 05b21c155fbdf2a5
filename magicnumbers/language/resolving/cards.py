"""Which of the cards that a phrase describes are meant: all, some, or those on top."""

from magicnumbers import effects as fx
from magicnumbers.effects.schema import ACTION, HAND, TABLE, THING
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, SomeCards
from magicnumbers.language.resolving import antecedents, card_pronouns
from magicnumbers.language.resolving.card_pronouns import mentioned_cards
from magicnumbers.language.resolving.discourse import Context, Mention, Role, Use, reads
from magicnumbers.language.resolving.players import is_each
from magicnumbers.language.resolving.pools import PERSONAL, is_single, kind_of, pool_of, takes_all


@reads(SomeCards)
def some_cards(c: Context, cards: SomeCards) -> fx.Cards:
    if _is_this_in_play(c, cards):
        return c.read(fx.THIS)  # type: ignore[no-any-return]
    cards = antecedents.as_before(c, cards)
    quantity = cards.quantity
    if cards.is_past or (cards.result and cards.result.within):
        raise cards.refusal("the game does not remember which cards those were")
    if cards.is_last:
        return _mentioned(c, cards, _last_played(c, cards), "")
    if cards.is_joined and not takes_all(cards) and c.use is Use.PICK:
        raise cards.refusal(
            "it is not clear whether this is one card or several", 'Say "a ... and a ...", or "or".'
        )
    if takes_all(cards) and any(
        is_single(t.cards) and not t.cards.names
        for t in cards.tests
        if isinstance(t, d.Unlike) and isinstance(t.cards, SomeCards)
    ):
        raise cards.refusal(
            "it is not clear how many cards are spared",
            'Say "all but one", or "except" and a plural.',
        )
    hosts = [test.cards for test in cards.tests if isinstance(test, fx.AttachedTo)]
    is_any_host = any(getattr(host, "quantity", None) == d.Quantity(Many.A) for host in hosts)
    if is_any_host and takes_all(cards) and c.use is Use.PICK:
        advice = 'Choose it first, then say "attached to it".'
        raise cards.refusal("this could be about one host, or every host", advice)
    is_possessed = cards.owner and cards.quantity == d.BARE and not (cards.plural or cards.rank)
    if is_possessed and isinstance(cards.owner, d.They) and c.use is Use.PICK and _has_moved_one(c):
        raise cards.refusal("this could be the same card or another", 'Say "it", or "another".')
    if c.use is Use.PICK and distributive(cards):
        raise cards.refusal("this is done once for each player", "Give it a sentence of its own.")
    is_two = cards.has_noun and c.discourse.says("both", within=cards.span) and not cards.is_joined
    is_two = is_two and c.use is Use.PICK
    if is_two and quantity.many is Many.ALL and not (cards.owner or cards.result or cards.of):
        if pair := _this_and_the_other(c, cards):
            return c.read(pair)  # type: ignore[no-any-return]
        raise cards.refusal("there may be more than two", 'Say "all", or "those".')
    if cards.result and c.verb and c.verb.name == "draw":
        raise cards.refusal("a draw takes whatever is on top")
    if same := antecedents.same_by_title(c, cards):
        return same
    pool, zone, source = pool_of(c, cards)
    _check_it_is_plain_which(c, cards, zone, source)
    if cards.end or _comes_off_the_top(c, cards, zone, source):
        return _mentioned(c, cards, _end_cards(c, cards, pool), zone)
    whole: fx.Cards = (
        pool.among if isinstance(pool.among, fx.Cards) and not (pool.tests or pool.rank) else pool
    )
    if source and not source.many and is_single(cards) and cards.result:
        return source.ref  # type: ignore[no-any-return]
    if c.use is not Use.PICK:
        is_generic = quantity.many in (Many.A, Many.ANY, Many.BARE, Many.THE) or is_single(cards)
        if not (takes_all(cards) or is_generic) or cards.random or cards.chooser or cards.together:
            raise cards.refusal("cards cannot be counted out or chosen here")
        owner = cards.owner
        if cards.rank and isinstance(owner, d.SomePlayers) and owner.quantity.many is Many.EACH:
            raise cards.refusal("a rule cannot single out a card for each player")
        return whole
    if cards.rank and c.discourse.ties is not None:
        cards, c.discourse.ties = fx.changed(cards, plural=cards.plural or c.discourse.ties), None
    is_definite = (
        cards.rank or any(name.is_title for name in cards.names) or cards.chooser or cards.result
    )
    if quantity.many is Many.THE and not cards.plural and not is_definite:
        raise cards.refusal("it is not clear which card this is", 'Say "a", or "that card".')
    if takes_all(cards):
        _check_all_are_meant(c, cards, source)
        found = whole
    else:
        found = _picked(c, cards, whole)
    if source and isinstance(found, fx.CardRef):
        source.picked += [found] * (c.discourse.mention_of(found) is not source)
        if not c.discourse.mention_of(found):
            c.discourse.mention(found, True, zone=zone)
        return found
    if source:
        source.role = Role.SIFTED
    labelled = _mentioned(c, cards, found, zone)
    if isinstance(found, fx.PickCards) and not pool.rank:
        c.discourse.mentions[-1].pool = fx.rewrite(pool, as_reference)
    if cards.is_pile:
        c.discourse.mentions[-1].holder = fx.rewrite(
            getattr(pool.among, "owner", None), as_reference
        )
    if source:
        source.picked.append(c.discourse.mentions[-1].ref)
        c.discourse.mentions[-1].tests += source.tests
    if isinstance(found, fx.PickCards) and is_single(cards) and _has_some_owner(pool):
        c.discourse.mention(fx.PlayerRef(labelled.label, fx.Part.HOLDER), many=False)
    return labelled


def _this_and_the_other(c: Context, cards: SomeCards) -> fx.Cards | None:
    """In a Thing's ability that has picked one card, "both cards" are that one and this."""
    said = {m.ref: m for m in card_pronouns.mentioned_cards(c) if m.ref != fx.THIS}
    picked = [m for m in said.values() if m.role is not Role.SUPPOSED]
    is_plain = not (cards.names or cards.place) and c.discourse.is_in_an_ability
    if not is_plain or len(picked) != 1 or picked[0].many or picked[0].kind != THING:
        return None
    return d.Joined((picked[0].ref, fx.THIS)).at(cards.span)


def _check_it_is_plain_which(
    c: Context, cards: SomeCards, zone: str, source: Mention | None
) -> None:
    discourse, verb = c.discourse, c.verb.name if c.verb and c.use is Use.PICK else ""
    is_narrowed = any(not isinstance(test, fx.IsA) for test in cards.tests)
    is_any = cards.quantity.many is Many.ANY and not (cards.plural or cards.chooser)
    is_a_sweep = (source and cards.tests) or (c.event and is_narrowed)
    if is_any and is_a_sweep and verb in ("destroy", "discard"):
        raise cards.refusal("this could be one card or all that fit", 'Say "a", or "all".')
    seen = [m for m in card_pronouns.mentioned_cards(c) if m.is_shown and m.zone == HAND]
    deed = discourse.last_deed
    is_searched = (
        verb not in ("", "look") and deed and discourse.says("search", "through", within=deed.span)
    )
    if is_searched and zone == HAND and not seen and cards.whose not in (None, fx.YOU, d.DOER):
        advice = 'Begin with "Look at an opponent\'s hand."'
        raise cards.refusal("a card taken from a hand that is not seen is random", advice)


def _has_moved_one(c: Context) -> bool:
    return any(m.has_changed_hands for m in card_pronouns.mentioned_cards(c))


def _is_this_in_play(c: Context, cards: SomeCards) -> bool:
    """On Old Hob, "discard Old Hob from play" is of no other copy."""
    is_itself = cards.is_own_title and cards.quantity == d.BARE and cards.place == fx.Place(TABLE)
    return is_itself and c.discourse.is_thing and c.use is Use.PICK


def _has_some_owner(pool: fx.AllCards) -> bool:
    return isinstance(pool.among, fx.Place) and isinstance(pool.among.owner, fx.AllPlayers)


def _check_all_are_meant(c: Context, cards: SomeCards, source: Mention | None) -> None:
    is_bare = cards.quantity.many in (Many.BARE, Many.ANY)
    is_owned = (
        cards.owner and cards.owner != d.DOER and cards.quantity.many is Many.BARE and cards.tests
    )
    is_said = (
        is_owned
        or source
        or cards.rank
        or (cards.tests and cards.quantity.many is Many.ANY and cards.place)
    )
    if (
        (
            is_bare
            and not is_said
            and not (
                cards.owner
                and cards.quantity.many is Many.BARE
                and not (cards.place and cards.place.owner)
                and (not cards.place or cards.owner.__class__ is d.They)
            )
        )
        or cards.random
        or cards.together
        or cards.chooser
    ):
        raise cards.refusal("this does not say how many", 'Give a number, or say "all".')
    if not cards.has_noun and not (source or cards.owner or cards.place):
        raise cards.refusal("this does not say which cards")


def _comes_off_the_top(c: Context, cards: SomeCards, zone: str, source: Mention | None) -> bool:
    """Cards are taken from the draw pile unseen, unless the text has them looked for."""
    if source or c.verb is None or c.use is not Use.PICK or takes_all(cards):
        return False
    schema = c.discourse.source.schema
    is_drawn = c.verb.name == "draw" and any(zone == p.name for p in schema.all(fx.SeparatePile))
    if not (schema.is_face_down(zone) or is_drawn):
        return False
    if c.verb.finds_first:
        return True
    is_sought = bool(cards.tests or cards.rank or cards.chooser or cards.quantity.many is Many.ANY)
    if is_sought and c.verb.name in ("draw", "pick up", "turn up"):
        raise cards.refusal(
            "a draw takes whatever is on top", 'Say "Search the draw pile for ...".'
        )
    return not is_sought and c.verb.name != "choose"


def _end_cards(c: Context, cards: SomeCards, pool: fx.AllCards) -> fx.Cards:
    place = pool.among
    if not isinstance(place, fx.Place) or place.zone in PERSONAL or pool.rank:
        raise cards.refusal("only a pile has a top and a bottom")
    if cards.quantity.many in (Many.NUMBER, Many.A, Many.THE, Many.BARE) and not takes_all(cards):
        count = c.looking.but(whole=fx.Count(fx.AllCards(place))).read(
            cards.quantity.amount or fx.ONE
        )
        if cards.quantity.relation in (None, fx.Relation.EXACTLY, fx.Relation.AT_MOST):
            count = (
                fx.PickNumber(count) if cards.quantity.relation is fx.Relation.AT_MOST else count
            )
            tests = () if cards.other else pool.tests
            return fx.EndCards(fx.changed(place, end=cards.end or fx.End.TOP), count, tests)
    raise cards.refusal("this does not say how many", "Give a number.")


def _last_played(c: Context, cards: SomeCards) -> fx.Cards:
    result = cards.result
    bare = SomeCards(cards.quantity, cards.tests, cards.has_noun, names=cards.names, is_last=True)
    if fx.changed(cards, result=None) != bare or result != d.Result("play"):
        raise cards.refusal('only "the last card played" is remembered')
    return fx.LastPlayed(c.looking.read(cards.tests))


def _picked(c: Context, cards: SomeCards, pool: fx.Cards) -> fx.Cards:
    quantity = cards.quantity
    counting = c.looking.but(whole=fx.Count(pool))
    count = counting.read(quantity.amount or fx.ONE)
    if quantity.many is Many.NO or quantity.relation not in (
        None,
        fx.Relation.EXACTLY,
        fx.Relation.AT_MOST,
    ):
        raise cards.refusal("this does not say how many", "Give a number.")
    is_plain = quantity.many is Many.NUMBER and not (quantity.relation or cards.together)
    is_ranked = cards.rank or getattr(pool, "rank", None)
    if is_ranked and count != fx.ONE and not (is_plain and cards.are_the_best):
        raise cards.refusal("it is not clear which cards these are", 'Say "the two highest".')
    if quantity.many is Many.ALL_BUT:
        count = fx.Arithmetic(fx.Count(fx.rewrite(pool, as_reference)), fx.Operator.MINUS, count)
    count = fx.rewrite(count, as_reference) if fx.contains(quantity, d.Share, d.Whole) else count
    if cards.together in (fx.Likeness.SAME_TITLE, fx.Likeness.DIFFERENT_TITLES):
        raise cards.refusal(
            "cards cannot be chosen by whether their titles match", "Leave that out."
        )
    if cards.together and count == fx.ONE:
        raise cards.refusal("one card has nothing to be compared with", 'Say "worth" and a number.')
    return fx.PickCards(
        pool,
        None if quantity.many is Many.ANY_NUMBER else count,
        quantity.relation is fx.Relation.AT_MOST,
        cards.random,
        _chooser_of(c, cards),
        counting.read(cards.together),
    )


def _chooser_of(c: Context, cards: SomeCards) -> fx.Players | None:
    """None for whoever carries out the step."""
    is_target = cards.quantity.is_target and not cards.chooser
    chooser: fx.Players | None = c.you if is_target else c.looking.read(cards.chooser)
    if chooser in (None, c.doer):
        return None
    so_far = c.discourse.source.text[: cards.span[0]].rpartition(".")[2]
    if cards.chooser and " or " in so_far and not c.discourse.says("of", within=cards.span):
        advice = 'Begin with "Choose one:", or say "of your choice".'
        raise cards.refusal("it is not clear which choice this is about", advice)
    return chooser


def as_reference(node: fx.Node) -> fx.Node:
    """What is chosen in one place is only referred to in another."""
    if isinstance(node, fx.LabelledCards):
        return fx.CardRef(node.label, many=fx.are_several(node))
    return fx.PlayerRef(node.label) if isinstance(node, fx.LabelledPlayers) else node


def _mentioned(c: Context, cards: SomeCards, found: fx.Cards, zone: str) -> fx.LabelledCards:
    label, many = c.discourse.label(), fx.are_several(found)
    nouns = tuple(test for test in cards.tests if isinstance(test, fx.IsA))
    kind = THING if zone == TABLE else kind_of(cards)
    if c.use is Use.PICK:
        ref = fx.CardRef(label, many=many)
        c.discourse.mention(ref, many, zone=zone, tests=nouns, kind=kind, is_pile=cards.is_pile)
    return fx.LabelledCards(found, label)


@reads(d.Joined)
def _joined(c: Context, joined: d.Joined) -> fx.Cards:
    discourse, members = c.discourse, shared_out(c, joined)
    if joined.is_either and c.use is Use.PICK:
        if not all(isinstance(m, SomeCards) and is_single(m) and not m.end for m in members):
            raise joined.refusal(
                "only single cards can be chosen between",
                'Say "either ... or ..." with the verb each time.',
            )
        pools = [pool_of(c, member) for member in members]  # type: ignore[arg-type]
        zone = pools[0].zone if len({pool.zone for pool in pools}) == 1 else ""
        last = members[-1]
        assert isinstance(last, SomeCards)
        chooser = _chooser_of(c, fx.changed(last, quantity=getattr(members[0], "quantity", d.BARE)))
        is_random = any(getattr(member, "random", False) for member in members)
        among = fx.CardGroup(tuple(pool.cards for pool in pools))
        pick = fx.PickCards(among, fx.ONE, random=is_random, chooser=chooser)
        return _mentioned(c, SomeCards(), pick, zone)
    if (
        c.use is Use.PATTERN
        and not joined.is_either
        and any(isinstance(m, SomeCards) and is_single(m) for m in members)
    ):
        raise joined.refusal(
            "events come one card at a time", 'Say "or", or give each card a clause of its own.'
        )
    size = len(discourse.mentions)
    read: tuple[fx.Cards, ...] = ()
    for member in members:
        beside = fx.rewrite(read, as_reference) if isinstance(member, d.It) else ()
        read += (c.but(beside=beside).read(member),)
    group = fx.CardGroup(read)
    if c.use is not Use.PICK:
        return group
    known = (*discourse.mentions[size:], *filter(None, map(discourse.mention_of, read)))
    zones = {m.zone for m in known if isinstance(m.ref, fx.Cards)} - {""}
    if c.verb and c.verb.reach and zones & {*c.verb.reach} and (astray := zones - {*c.verb.reach}):
        raise joined.refusal(f"a card in the {min(astray)} is not one to {c.verb.name}")
    return _mentioned(c, SomeCards(), group, zones.pop() if len(zones) == 1 else "")


def shared_out(c: Context, joined: d.Joined) -> tuple[fx.Cards, ...]:
    """In "a Hen and a Barn you control", the last words may be meant for both."""
    *others, last = joined.members
    if isinstance(first := others[0], SomeCards) and first.owner and first.quantity == d.BARE:
        # "Their Hen and Goat".
        bare = [m for m in joined.members if isinstance(m, SomeCards) and m.quantity == d.BARE]
        if bare := [m for m in bare if not (m.owner or m.place or m.of)]:
            return tuple(
                fx.changed(m, owner=first.owner) if m in bare else m for m in joined.members
            )
    unplaced = [
        o
        for o in others
        if isinstance(o, SomeCards) and not (o.owner or o.place or o.of or o.result)
    ]
    unplaced = [
        o for o in unplaced if isinstance(last, SomeCards) and bool(o.tests) == bool(last.tests)
    ]
    if not unplaced or not isinstance(last, SomeCards) or not last.has_noun or last.is_pile:
        return joined.members
    ends_in_its_owner = getattr(last.owner, "span", (0, 0))[1] == last.span[1] or (
        last.owner and c.discourse.says("from", "belonging", within=last.span)
    )
    ends_in_chance = last.random and c.discourse.says("at", "randomly", within=last.span)
    if not (last.place or last.of or ends_in_its_owner or ends_in_chance):
        return joined.members
    doubt = "whether the last words cover all these cards"
    if not (joined.is_either and last.owner) and not c.discourse.choices.whether(
        joined.span, doubt
    ):
        return joined.members
    shared = {"place": last.place, "owner": last.owner, "of": last.of, "random": last.random}
    return tuple(fx.changed(m, **shared) if m in unplaced else m for m in joined.members)


@reads(fx.Such)
def _such(c: Context, test: fx.Such) -> fx.CardTest:
    """In "a Ship with more guns than its hull", there is no other card for "its" to be."""
    if not mentioned_cards(c):
        test = fx.rewrite(test, lambda node: fx.ITSELF if node == d.It() else node)
    return fx.with_children(test, c.read)


@reads(d.Unlike)
def _unlike(c: Context, test: d.Unlike) -> fx.CardTest:
    return fx.Except(tests_for(c, test.cards))


@reads(d.Like)
def _like(c: Context, test: d.Like) -> fx.CardTest:
    if test.is_past:
        raise test.refusal("the game does not remember where this card was")
    tests = tests_for(c, test.cards)
    return tests[0] if len(tests) == 1 else fx.Either((tests,))


def tests_for(c: Context, cards: fx.Cards) -> tuple[fx.CardTest, ...]:
    """What it takes for a card to be one of some cards."""
    if isinstance(cards, d.Joined):
        return (fx.Either(tuple(tests_for(c, member) for member in cards.members)),)
    looking = c.looking.but(picks_players=False, use=Use.PATTERN)
    if isinstance(cards, SomeCards):
        if fx.changed(cards, plural=False) == SomeCards(d.Quantity(Many.THE)):
            raise cards.refusal("this does not say which cards")
        if cards.quantity.many is Many.NUMBER and not cards.end:
            raise cards.refusal(
                "it is not clear which cards these are", 'Choose them first, then say "all other".'
            )
        if cards.owner and not cards.place:
            cards = fx.changed(cards, place=fx.Place(HAND if kind_of(cards) == ACTION else TABLE))
        looking = looking.but(use=Use.SET) if cards.rank else looking
    found = looking.read(cards)
    found = found.cards if isinstance(found, fx.LabelledCards) else found
    if isinstance(found, fx.AllCards) and found.among is None:
        return found.tests or (fx.OneOf(found),)
    return (fx.OneOf(found),)


@reads(d.ThatName)
def _that_name(c: Context, test: d.ThatName) -> fx.CardTest:
    named = [taken.label for taken in c.discourse.taken if "name" in taken.verbs]
    if test.letter:
        named = [label for label in named if label == c.discourse.tags.get(test.letter)]
    if not named:
        raise test.refusal(
            "nothing has been named", 'Begin with "Name a card." or "Name a subtype."'
        )
    return fx.AsNamed(named[-1])


def distributive(cards: SomeCards) -> d.SomePlayers | None:
    """The "each opponent" of "a Thing from each opponent"."""
    owner = cards.whose
    if not isinstance(owner, d.SomePlayers) or (takes_all(cards) and not cards.rank):
        return None
    is_of_hands = (cards.place.zone == HAND) if cards.place else kind_of(cards) != THING
    return (
        owner
        if owner.quantity.many is Many.EACH
        or (is_of_hands and is_each(owner) and is_single(cards) and owner.quantity.many is Many.ALL)
        else None
    )

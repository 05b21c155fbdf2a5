"""All the cards that a phrase describes: where they are, and what they must be."""

from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives.marking import BECOME
from magicnumbers.deck.glossary import COST
from magicnumbers.effects.schema import ACTION, DISCARD_PILE, DRAW_PILE, HAND, TABLE, THING, VALUE
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, SomeCards
from magicnumbers.language.resolving import antecedents
from magicnumbers.language.resolving.discourse import Context, Mention, Role, Use
from magicnumbers.language.resolving.players import some_victim
from magicnumbers.verbs.entry import UNSAID

_A_THING = fx.IsA(THING)
PERSONAL = (HAND, TABLE)


class Pool(NamedTuple):
    cards: fx.AllCards
    zone: str
    #: The cards already spoken of that these are some of.
    source: Mention | None = None


_A, _WORTH = d.Quantity(Many.A), fx.Stat(fx.ITSELF, VALUE)


def kind_of(cards: SomeCards) -> str:
    """Thing or Action, if the nouns say. A name whose cards are of both kinds counts as a Thing."""
    said = {n.key for n in cards.tests if isinstance(n, fx.IsA)} & {THING, ACTION}
    nouns = {
        n.key
        for t in cards.tests
        if isinstance(t, fx.Either)
        for n in fx.walk(t)
        if isinstance(n, fx.IsA)
    }
    is_denied = {t.tests[0] for t in cards.tests if isinstance(t, fx.Except)}
    named = {name.kind or THING for name in cards.names if name.test not in is_denied}
    kinds = said or (nouns & {THING, ACTION}) | named
    return kinds.pop() if len(kinds) == 1 else ""


def is_single(cards: SomeCards) -> bool:
    quantity = cards.quantity
    if quantity.many is Many.NUMBER:
        return quantity.amount == fx.ONE and not quantity.relation
    return quantity.many in (Many.A, Many.ANY, Many.THE, Many.BARE) and (
        not cards.plural or quantity.many is Many.A
    )


def pool_of(c: Context, cards: SomeCards) -> Pool:
    """Every card that a phrase describes."""
    discourse = c.discourse
    discourse.strangers += [(n.test.noun, cards.span) for n in cards.names if n.is_unwritten]
    if [name for name in cards.names if name.is_title] and cards.quantity.many in (
        Many.BARE,
        Many.THE,
    ):
        discourse.named.append(fx.changed(cards, owner=None, place=None))
    if sum(map(bool, (cards.result, cards.of, cards.end))) > 1 or (
        cards.end and (cards.random or cards.chooser or cards.together)
    ):
        raise cards.refusal("these words do not go together")
    is_in_points = discourse.says("point", "points", within=cards.span) and _WORTH in fx.walk(cards)
    if is_in_points and not discourse.source.schema.has_rounds:
        advice = (
            'For the number in its corner, leave out "points". Or say "whose value in points is".'
        )
        raise cards.refusal("this could be its value, or the points that it scores", advice)
    owner = cards.owner
    is_of_some = isinstance(owner, d.SomePlayers) and owner.where and owner.quantity == _A
    if is_of_some and takes_all(cards) and c.use is Use.PICK:
        advice = 'Say "players who", or choose the player first.'
        raise cards.refusal("this could be one such player's, or every such player's", advice)
    is_of_several = isinstance(owner, d.SomePlayers) and owner.plural and owner.quantity.amount
    is_uncounted = cards.quantity == d.BARE and not discourse.says("hands", within=cards.span)
    if is_of_several and is_uncounted and c.use is Use.PICK:
        advice = 'Say "two Things of your opponents", or choose the players first.'
        raise cards.refusal("this number could count the players or the cards", advice)
    is_in_an_attack = c.event and CLASH in c.event.verbs and c.use is Use.PICK
    is_of_all = cards.rank or cards.quantity.many is Many.EACH
    if is_in_an_attack and is_of_all and not (cards.whose or cards.place or cards.other):
        advice = 'Say "the attacker" and "the defender", or add "in play".'
        raise cards.refusal("these could be the two in the attack, or any", advice)
    if cards.is_inclusive and (cards.owner or cards.other or not takes_all(cards)):
        raise cards.refusal("these cards cannot include yours")
    latest = discourse.taken[-1] if discourse.taken else None
    is_after_each = latest and latest.is_per_lap and latest.cards
    if is_after_each and discourse.says("yours", "theirs", within=cards.span):
        raise cards.refusal("it is not clear which cards these are", "Say what was done to them.")
    source = antecedents.source_of(c, cards)
    is_supposed = source and source.role is Role.SUPPOSED and source.zone != HAND
    if is_supposed and _is_a_plain_discard(c, cards):
        raise cards.refusal("these could be those cards, or any from hand", "Add the noun.")
    if (
        not (source or cards.has_noun or cards.tests or cards.end)
        and c.verb
        and (c.verb.name != "draw" or c.use is Use.PATTERN)
    ):
        cards = _with_its_noun(c, cards)
    elif not (source or cards.has_noun or cards.end) and cards.tests and c.use is Use.PICK:
        # "Sacrifice a Ship and steal one worth less".
        noun = discourse.last_noun or SomeCards()
        nouns = tuple(test for test in noun.tests if isinstance(test, fx.IsA | fx.Either))
        cards = fx.changed(cards, tests=nouns + cards.tests, names=noun.names + cards.names)
    discourse.last_noun = cards if cards.has_noun else discourse.last_noun
    among: fx.Place | fx.Cards | None
    owner_tests: tuple[fx.CardTest, ...] = ()
    if source:
        among, zone = source.ref, source.zone
        if cards.owner and zone not in PERSONAL:
            raise cards.refusal("the game does not remember who had these cards")
        is_the_holders = source.holder and c.looking.read(cards.owner) == source.holder
        if cards.place or (cards.owner and not is_the_holders):
            is_in_it = zone == HAND and not cards.place  # "Each Ship that they have in it".
            place = _place_of(c, fx.changed(cards, place=fx.Place(HAND)) if is_in_it else cards)
            owner_tests = (fx.OneOf(fx.AllCards(place)),) if place else ()
    else:
        among = _place_of(c, cards)
        zone = among.zone if among else ""
        if among and isinstance(among.owner, fx.AllPlayers) and _takes_in_the_unowned(c, cards):
            own = fx.AllCards(fx.Place(zone, among.owner.but))
            among, owner_tests = fx.Place(zone), (fx.Except((fx.OneOf(own),)),)
    is_had = isinstance(owner, d.They) and discourse.says("have", "has", within=cards.span)
    is_hand_seen = any(m.is_shown and m.zone == HAND for m in discourse.mentions)
    if is_hand_seen and is_had and zone == TABLE and not cards.place:
        advice = 'Say "in their hand", or "they control".'
        raise cards.refusal("these could be in play or in the hand", advice)
    if source and c.use is Use.PICK and not isinstance(cards.of, d.TagRef):
        # "Keep one and discard one" is two different cards.
        gone = [
            ref for ref in source.picked if (m := discourse.mention_of(ref)) and m.is_dealt_with
        ]
        owner_tests += tuple(fx.Except((fx.OneOf(ref),)) for ref in gone)
    others = (antecedents.other_than(c, cards, zone),) if cards.other else ()
    size = len(discourse.mentions)
    testing = c.looking.but(picks_players=c.picks_players and c.use is Use.PICK)
    tests = (*testing.read(cards.tests), *owner_tests, *filter(None, others))
    rank = testing.read(_rank_of(c, cards))
    discourse.mentions[size:] = [
        m for m in discourse.mentions[size:] if isinstance(m.ref, fx.Players | fx.This)
    ]
    stat = getattr(rank and rank.measure, "name", "")
    if rank and not rank.most and stat in discourse.source.schema.stats and not cards.names:
        tests += (fx.Such(fx.at_least(rank.measure, 0)),) * (stat != COST)  # It must have one.
    for token in discourse.source.schema.all(fx.Token):
        if token.name in tests and fx.ANY_TOKEN in tests:
            whole = fx.IsA(f"{token.name.key} token", f"{token.name.noun} token")
            tests = (whole, *(test for test in tests if test not in (token.name, fx.ANY_TOKEN)))
    if cards.is_everything:
        tests = tuple(test for test in tests if test != _A_THING)
    if zone == TABLE and not source:
        if kind_of(cards) == ACTION:
            raise cards.refusal(
                "only Things are in play", 'Say where the card is, as in "from your hand".'
            )
        if not discourse.source.schema.all(fx.NotAThing):
            tests = tuple(_as_in_play(test) for test in tests if test != _A_THING)
    is_a_token = fx.ANY_TOKEN in cards.tests or any(
        n.is_token and n.test in tests for n in cards.names
    )
    if is_a_token and zone not in (TABLE, ""):
        raise cards.refusal("a token can only be in play")
    if isinstance(among, fx.AllCards) and not among.rank:
        tests, among = (*among.tests, *tests), among.among
    return Pool(fx.AllCards(among, tuple(dict.fromkeys(tests)), rank), zone, source)


def _takes_in_the_unowned(c: Context, cards: SomeCards) -> bool:
    """A card that nobody controls is one "that you don't control"."""
    has_unowned = any(not card.is_owned for card in c.discourse.source.schema.all(fx.SetOut))
    return has_unowned and cards.is_not_held


_PRICES = (COST, "price", "fee")


def _rank_of(c: Context, cards: SomeCards) -> fx.Rank | None:
    stats, measure = c.discourse.source.schema.stats, cards.rank and cards.rank.measure
    if not isinstance(measure, fx.Stat) or measure.name not in (d.SIZE, d.DEARNESS):
        return cards.rank
    if measure.name == d.SIZE and stats:
        advice = f'Say "with the highest {stats[0]}", or another stat.'
        raise cards.refusal("this does not say which stat is compared", advice)
    prices = [stat for stat in stats if stat.rpartition(" ")[2] in _PRICES]
    if measure.name == d.DEARNESS and prices[1:] and COST not in stats:
        raise cards.refusal("this does not say which stat is compared")
    name = COST if COST in stats else next(iter(prices), VALUE)
    return fx.swapped(cards.rank, measure, fx.Stat(fx.ITSELF, name))


def _as_in_play(test: fx.CardTest) -> fx.CardTest:
    """So that the "Thing" of "an Animal or Building Thing" need not be placed."""
    if not isinstance(test, fx.Either):
        return test
    return fx.Either(tuple(tuple(t for t in o if t != _A_THING) or o for o in test.options))


def _is_a_plain_discard(c: Context, cards: SomeCards) -> bool:
    """ "Each player with a Ship discards 2". Only the word "one" could be a pronoun."""
    is_bare = not (cards.has_noun or cards.of or c.discourse.says("one", within=cards.span))
    return bool(is_bare and cards.quantity.amount and c.verb and c.verb.name == "discard")


def _with_its_noun(c: Context, cards: SomeCards) -> SomeCards:
    """ "One" is a card from hand only if the text has been speaking of plain cards."""
    noun = c.discourse.last_noun
    if noun and cards.other and not (noun.whose or noun.place) and c.use is Use.PICK:
        return fx.changed(cards, tests=noun.tests, names=noun.names)  # "Another one".
    if c.use is Use.PATTERN or (
        noun
        and noun.tests
        and not (
            cards.owner
            or cards.place
            or (c.verb and c.verb.name == "discard" and kind_of(noun) == THING)
        )
    ):
        raise cards.refusal("it is not clear what this counts", "Add the noun.")
    if noun and cards.place and (noun.names or cards.place.zone != HAND):
        # "Steal a Ship, or take one from the discard pile".
        return fx.changed(cards, tests=noun.tests, names=noun.names)
    return cards


def _place_of(c: Context, cards: SomeCards) -> fx.Place | None:
    verb, owner = c.verb, cards.whose
    zone = cards.place.zone if cards.place else _usual_zone(c, cards)
    if not zone:
        return None
    if zone not in PERSONAL:
        if any(z.personal for z in c.discourse.source.schema.zones if z.name == zone):
            return fx.Place(zone, c.read(owner or d.DOER))
        if cards.place and cards.place.owner:
            raise cards.refusal(f"the {zone} belongs to nobody", f'Say "the {zone}".')
        if cards.owner not in (None, fx.YOU, d.DOER):
            raise cards.refusal(f"the {zone} belongs to nobody")
        return fx.Place(zone)
    if owner is None:
        if c.use is Use.PICK and zone == HAND and verb and verb.name in ("steal", "take", "look"):
            if verb.name != "steal":
                raise cards.refusal(
                    "this does not say where the card is",
                    'Add "from an opponent\'s hand", or another place.',
                )
            owner = some_victim(c, cards)
        elif zone == TABLE and (_is_returned_to_the_doer(c) or _is_a_cost_of_state(c)):
            owner = d.DOER
        elif zone == HAND or (verb and verb.own and c.use is Use.PICK and not cards.place):
            is_wide = cards.quantity.many is Many.ANY or (takes_all(cards) and c.doer == c.you)
            is_open = zone == TABLE and is_wide and verb and verb.name == "give"
            is_anyones = is_open and (
                c.discourse.source.text[: cards.span[0]].lower().endswith("control of ")
                or c.discourse.choices.whether(cards.span, "whose card this is")
            )
            owner = None if is_anyones else d.DOER
    if (
        cards.owner
        and cards.place
        and cards.place.owner
        and c.looking.read(cards.owner) != c.looking.read(cards.place.owner)
    ):
        raise cards.refusal("these cards are given two owners")
    # "An opponent's Thing" is one choice, and "an opponent's hand" is a choice of player.
    is_one_choice = (
        zone == TABLE
        and is_single(cards)
        and isinstance(owner, d.SomePlayers)
        and not (cards.rank or owner.random or owner.chooser or owner.where or owner.rank)
        and owner.quantity.many is not Many.THE
    )
    players = c.but(picks_players=c.picks_players and not is_one_choice).read(owner)
    return fx.Place(zone, None if players == fx.EVERYONE else players)


def _is_returned_to_the_doer(c: Context) -> bool:
    """Only a player's own Thing can go "back" to their hand."""
    goal, deed = c.do and c.do.place, c.discourse.last_deed
    if not goal or not deed or goal.zone != HAND or c.use is not Use.PICK:
        return False
    is_theirs = goal.owner == fx.YOU == c.doer or (
        isinstance(goal.owner, d.They | d.UnsaidOwner) and c.doer != c.you
    )
    return is_theirs and c.discourse.says("return", "returns", "back", within=deed.span)


def _is_a_cost_of_state(c: Context) -> bool:
    """A player pays by tapping a card of their own."""
    return c.is_paying and c.use is Use.PICK and c.verb is not None and c.verb.name == BECOME


def _usual_zone(c: Context, cards: SomeCards) -> str:
    verb, kind = c.verb, kind_of(cards)
    so_far = c.discourse.source.text[: cards.span[0]].lower()
    is_after_a_pile = any(pile.name in so_far for pile in c.discourse.source.schema.piles)
    is_more = verb and verb.name == "draw" and (cards.other or not cards.has_noun)
    if is_after_a_pile and is_more:
        raise cards.refusal("it is not clear which pile is meant", "Name it.")
    if cards.end:
        is_after_discards = so_far.rfind(DISCARD_PILE) > max(map(so_far.rfind, (DRAW_PILE, "deck")))
        if is_after_discards or is_after_a_pile:
            raise cards.refusal("it is not clear which pile is meant", "Name it.")
        return DRAW_PILE
    if c.use is Use.PATTERN and not cards.owner:
        return ""
    if verb is None:
        if kind != THING and not cards.owner:
            raise cards.refusal(
                "this does not say where these cards are", 'Add "in play" or "in your hand".'
            )
        return TABLE if kind == THING else HAND
    if (
        cards.owner
        and kind == THING
        and (not verb.reach or TABLE in verb.reach)
        and verb.name != "play"
    ):
        return TABLE
    if cards.owner and verb.home not in PERSONAL:
        return TABLE if kind == THING else HAND
    goal = c.do.place if c.do else None
    if goal and goal.zone == TABLE and goal.owner == d.DOER:
        return HAND
    rows = [row.name for row in c.discourse.source.schema.all(fx.Row)]
    if goal and goal.zone in rows and not (cards.owner or cards.tests):
        advice = 'Add "from your hand", or say "the top card of the draw pile".'
        raise cards.refusal("this does not say where the card comes from", advice)
    zone = verb.home if kind == THING else verb.loose_home or verb.home
    if (
        zone == HAND
        and goal
        and isinstance(goal.owner, d.Controller | d.UnsaidOwner)
        and not cards.owner
    ):
        return TABLE
    is_everything = (
        takes_all(cards)
        and not cards.owner
        and zone == HAND
        and (kind == THING) == (verb.name == "discard")
        and kind != ACTION
    )
    if zone == UNSAID or (is_everything and c.use is Use.PICK and verb.name != "reveal"):
        raise cards.refusal(
            "this does not say where these cards are", 'Add "in play" or "from your hand".'
        )
    if (
        zone == HAND
        and goal
        and goal.zone == HAND
        and goal.owner in (fx.YOU, d.DOER, d.UnsaidOwner())
        and not cards.owner
    ):
        raise cards.refusal(
            "this does not say where the card comes from",
            'Add "from the discard pile", or another place.',
        )
    return zone


def takes_all(cards: SomeCards) -> bool:
    many = cards.quantity.many
    return many in (Many.ALL, Many.EACH) or (
        many in (Many.BARE, Many.THE, Many.ANY) and cards.plural
    )

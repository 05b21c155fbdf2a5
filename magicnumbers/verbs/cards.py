"""Verbs that move cards."""

from collections.abc import Callable

from magicnumbers import effects as fx
from magicnumbers.core.primitives import moving, piles
from magicnumbers.core.primitives.moving import POSSESSION
from magicnumbers.effects.lowered import call
from magicnumbers.effects.schema import (
    BEING_PLAYED,
    DISCARD_PILE,
    DRAW_PILE,
    HAND,
    REMOVED,
    TABLE,
)
from magicnumbers.verbs.entry import UNSAID, VERBS, doer, enter, enter_event

Body = Callable[[fx.Do], fx.Effect]
_NOT_PILES = ("", HAND, TABLE, BEING_PLAYED, REMOVED)


def _move(do: fx.Do, owner: fx.Players | None = None, origin: str = "") -> fx.Effect:
    place, until = do.place or fx.Place(VERBS[do.verb].to, owner), do.duration
    loan = until and (until.until, until.whose or (), until.turns)
    return call(
        moving.move, doer(do), do.cards, do.verb, origin, place.zone, place.owner, place.end, loan
    )


def into_hand(do: fx.Do) -> fx.Do:
    return fx.changed(do, verb="put", place=fx.Place(HAND, do.who))


def _is_from_own_hand(do: fx.Do) -> bool:
    pool = getattr(do.cards, "among", None)
    return isinstance(pool, fx.AllCards) and pool.among == fx.Place(HAND, do.who)


def as_a_draw(do: fx.Do) -> fx.Do | None:
    """Taking unseen cards from the top of the draw pile is drawing them."""
    match do.cards:
        case fx.EndCards(fx.Place(zone, None, fx.End.BOTTOM) as place, count, ()):
            if do.verb == "draw" and zone != DISCARD_PILE:
                return fx.Do("draw", do.who, amount=count, place=place)
        case fx.EndCards(fx.Place(zone, owner, fx.End.TOP), count, ()) if owner in (None, do.who):
            if zone == DRAW_PILE:
                return fx.Do("draw", do.who, amount=count)
            if do.verb == "draw" and zone != DISCARD_PILE:
                return fx.Do("draw", do.who, amount=count, place=fx.Place(zone))
    return None


enter(
    "destroy",
    """
    destroy|kill|demolish|smash|annihilate|obliterate|slay|wreck|vaporise {cards}
    blow up {cards}
    wipe out {cards}
    choose and destroy(s) {cards}
    choose|pick {cards} to (destroy | be destroyed)
    """,
    lambda do: _move(do, origin=TABLE),
    reach=(TABLE, BEING_PLAYED),
    to=DISCARD_PILE,
    raises_events=True,
    is_price=True,
    is_impersonal=True,
)
enter(
    "sacrifice",
    """
    sacrifice|sac {cards}
    spend {cards:tokens}
    sacrifice {c:cards} for {s:sum} = [sacrifice {c} to gain {s}]
    choose and sacrifice(s) {cards}
    """,
    lambda do: _move(do, origin=TABLE),
    reach=(TABLE,),
    own=True,
    to=DISCARD_PILE,
    raises_events=True,
    is_price=True,
)
enter(
    "discard",
    """
    discard {cards}
    choose and discard(s) {cards}
    discard {c:cards} for {s:sum} = [discard {c} to gain {s}]
    discard it from play = discard it
    discard = discard a card
    discard at random = discard a random card
    mill [the top] {n:number} [cards] [of the <deck>] = discard the top {n} cards of the draw pile
    """,
    _move,
    home=HAND,
    reach=(HAND, DRAW_PILE, TABLE, BEING_PLAYED),
    to=DISCARD_PILE,
    raises_events=True,
    is_price=True,
)
# These looser words do not tell a card in play from one in hand, so the noun must.
enter(
    "get rid of",
    "get rid of {cards}\ntrash|scrap {cards}",
    loose_home=UNSAID,
    reach=(TABLE, HAND, BEING_PLAYED),
    to=DISCARD_PILE,
    settle=lambda do, zone: fx.changed(do, verb="discard" if zone == HAND else "destroy"),
    heard_as=("destroy",),
    is_price=True,
)
enter(
    "give up",
    "give up {cards}",
    loose_home=UNSAID,
    reach=(TABLE, HAND),
    own=True,
    to=DISCARD_PILE,
    settle=lambda do, zone: fx.changed(do, verb="discard" if zone == HAND else "sacrifice"),
    heard_as=("sacrifice",),
    is_price=True,
)
enter(
    "throw away",
    """
    throw|toss|chuck away|out {cards}
    throw|toss|chuck {cards} (away | out | (on | in | into | onto) the <discards>)
    dump|ditch|bin|chuck {cards}
    """,
    home=UNSAID,
    loose_home=HAND,
    reach=(HAND, DRAW_PILE, TABLE, BEING_PLAYED),
    to=DISCARD_PILE,
    settle=lambda do, _: fx.changed(do, verb="discard"),
    heard_as=("discard",),
    is_price=True,
)
enter(
    "discard down",
    """
    discard [card(s)] down to {amount} [card(s)] [<in_hand>]
    discard [card(s)] until <subject> [only] (<has> | hold(s)) [only|just] {amount} [card(s)]
        [<in_hand>] [left]
    """,
    settle=lambda do, _: fx.Do(
        "discard",
        do.who,
        fx.PickCards(
            hand_of(do), fx.Arithmetic(fx.Count(hand_of(do)), fx.Operator.MINUS, size_of(do))
        ),
    ),
    is_heard=False,
)
enter(
    "remove",
    """
    remove|take {cards} (from|out of) the|this game
        [permanently|forever|for good|completely|entirely]
    remove {cards} from play (permanently|for good|for the rest of the game)
    exile|banish {cards} [from the game]
    remove {c:cards} from play {d:duration} = [remove {c} from the game {d}]
    """,
    _move,
    loose_home=UNSAID,
    to=REMOVED,
    raises_events=True,
    can_last=True,
    is_price=True,
    is_impersonal=True,
)
enter(
    "steal",
    """
    steal|swipe|pinch|nick|capture|kidnap|nab {cards}
    steal|take <this> [away] from you = steal this card
    """,
    lambda do: _move(do, do.who),
    loose_home=HAND,
    to=POSSESSION,
    raises_events=True,
    can_last=True,
)
enter(
    "gain control",
    """
    gain|take|get|seize|assume|win control of|over {cards}
    take over {cards}
    take possession of {cards}
    seize|commandeer {cards}
    """,
    lambda do: _move(do, do.who),
    reach=(TABLE, BEING_PLAYED),
    to=POSSESSION,
    settle=lambda do, _: fx.changed(do, verb="steal"),
    can_last=True,
)
enter(
    "take",
    """
    take|grab|snatch|claim {cards}
    buy {cards} for {s:sum} = [pay {s} to take {cards}]
    buy {cards} by {d:deed} = take {cards} by {d}
    pull {cards:placed} = take {cards}
    get|receive {cards:placed} = take {cards}
    """,
    loose_home=HAND,
    settle=lambda do, zone: (
        fx.changed(do, verb="steal") if zone in (TABLE, HAND) else as_a_draw(do) or into_hand(do)
    ),
    can_last=True,
)
enter(
    "retrieve",
    """
    retrieve|recover|salvage|reclaim {cards}
    fetch|fish|rescue {cards:placed}
    take|get|bring back {cards}
    take|get|bring {cards} back
    take|get|bring {cards} back <from> {from:pile} = retrieve {cards} from {from}
    """,
    home=DISCARD_PILE,
    settle=lambda do, _: into_hand(do),
    heard_as=("take",),
)
enter(
    "pick up",
    """
    pick|scoop up {cards}
    pick|scoop {cards} up
    """,
    loose_home=DRAW_PILE,
    own=True,
    settle=lambda do, _: as_a_draw(do) or into_hand(do),
    heard_as=("draw",),
)
enter(
    "keep",
    "keep|retain {cards} [<in_hand>]\nkeep|hold back {cards}\nhold on to {cards}",
    home=HAND,
    is_heard=False,
    settle=lambda do, zone: (
        fx.changed(do, verb="choose") if zone == TABLE or _is_from_own_hand(do) else into_hand(do)
    ),
)
enter(
    "give",
    """
    give|pass|hand|donate|gift|transfer|lend [control of] {cards} [away|over|back] to {player}
    give|pass|hand|lend {player} [back] [control of] {cards}
    hand over {cards} to {player}
    give|pass|hand {cards} [to the] {side:side} = give {cards} to the player on one's {side}
    hand over {cards} = give {cards} to you
    give {cards} away = give {cards} to an opponent
    """,
    lambda do: _move(do, do.player),
    loose_home=HAND,
    own=True,
    to=POSSESSION,
    raises_events=True,
    is_price=True,
    can_last=True,
)
enter(
    "put",
    """
    put|place|send|move|return|add|stick|slide|tuck|pop|bounce|drop|lay {cards}
        [straight|directly] {place}
    take|get|bring {cards} [straight|directly] {place:into}
    put|place|send|move|return|add|take|bring|stick|slide|tuck|pop|get|bounce|drop {cards} back
        {place:not_into_play}
    put|place back {cards} {place:not_into_play}
    put|bring|return {cards} back <into_play> under your control = revive {cards}
    shuffle|reshuffle|mix {cards} [back] (into | in to | in | in with)
        [the | your | their | its owner 's] <deck>
        = put {cards} shuffled into the draw pile
    shuffle {cards} [back] (into | in to) {p:own_pile} = put {cards} shuffled into {p}
    shuffle {cards} back [in] = put {cards} shuffled into the draw pile
    shuffle [the] <deck> and [the] <discards> together
        = put the discard pile shuffled into the draw pile
    shuffle [the] <discards> and [the] <deck> together
        = put the discard pile shuffled into the draw pile
    put|return|take|bring|get {cards} back <from> {from:pile} {place}
        = put {cards} from {from} {place}
    put|place|return {cards} {place} [,] and {rest:cards} [back] {there:place}
        = [put {cards} {place} and put {rest} {there}]
    put|bring|return {cards} back <into_play> in front of you = revive {cards}
    return {cards} to play under your control = revive {cards}
    lay|set {cards} out = put {cards} into play
    lay out {cards} = put {cards} into play
    return {cards} = put {cards} where those before went
    bounce {cards} = put {cards} into its owner's hand
    """,
    _move,
    loose_home=HAND,
    raises_events=True,
    can_last=True,
    is_impersonal=True,
)
enter(
    "revive",
    """
    revive|resurrect {cards}
    """,
    home=DISCARD_PILE,
    settle=lambda do, _: fx.changed(do, verb="put", place=fx.Place(TABLE, do.who)),
    is_heard=False,
)
enter(
    "bring back",
    "return {cards} to play\nput|bring|return {cards} back <into_play>",
    home=DISCARD_PILE,
    # One that the text has already spoken of goes back to whoever had it.
    settle=lambda do, _: fx.changed(
        do, verb="put", place=fx.Place(TABLE, None if isinstance(do.cards, fx.CardRef) else do.who)
    ),
    is_heard=False,
)
enter(
    "put back",
    """
    put|place|return {cards} back [where (<subject> found (it | them) | it was | they were)]
    put|place|return {cards} back in the same order
    leave {cards} (there | on top | where (it (is | was) | they (are | were)))
    """,
    lambda do: fx.NOTHING,
    reach=(DRAW_PILE,),
    is_impersonal=True,
)
enter(
    "arrange",
    """
    put|place|return {cards} [back] {place} <any_order>
    put|place|return {cards} back <any_order>
    return|replace {cards} <any_order>
    rearrange|reorder {cards} [<any_order>|as you like|however you like]
    """,
    lambda do: call(
        piles.arrange, doer(do), do.cards, do.place and do.place.zone, do.place and do.place.end
    ),
    settle=lambda do, zone: fx.changed(
        do, place=do.place or fx.Place(DRAW_PILE if zone in _NOT_PILES else zone)
    ),
    home=HAND,
)
enter(
    "exchange",
    """
    exchange|swap|trade|switch [control of] {cards} for|with {other}
    exchange|swap|trade|switch control of {cards} and {other}
    exchange|swap|trade|switch [control of] two [target] {c:noun}
        = exchange one {c} for one other {c}
    """,
    lambda do: call(moving.exchange, doer(do), do.cards, do.other),
    loose_home=HAND,
    raises_events=True,
)


def hand_of(do: fx.Do) -> fx.Cards:
    return fx.AllCards(fx.Place(HAND, do.who))


def size_of(do: fx.Do) -> fx.Amount:
    assert do.amount is not None
    return do.amount


def pair(do: fx.Do) -> fx.Players:
    """The two players who swap."""
    return fx.PlayerGroup((do.who, do.player)) if do.player else do.who


def _trade(zone: str) -> Body:
    def body(do: fx.Do) -> fx.Effect:
        tests = do.cards.tests if isinstance(do.cards, fx.AllCards) else ()
        return call(moving.trade, pair(do), zone, fx.AllCards(fx.Place(zone, pair(do)), tests))

    return body


enter(
    "swap hands",
    """
    swap|exchange|trade|switch (hands|your hand|their hand) with {player}
    swap|exchange|trade|switch [their] hands
    """,
    _trade(HAND),
    raises_events=True,
    is_heard=False,
    is_joint=True,
)
enter(
    "swap all",
    "swap|exchange|trade|switch {cards:kinds} with {player}",
    _trade(TABLE),
    raises_events=True,
    is_heard=False,
    is_joint=True,
)
enter_event(
    "arrive",
    """
    {cards} come into|in play
    {cards} enter [play|the game]
    {cards} arrive
    {cards} hit the table
    """,
)
enter("leave", "{cards} leave (play|the table)")

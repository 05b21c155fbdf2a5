"""Verbs that move cards, and those that draw, show and choose them."""

from collections.abc import Callable

from magicnumbers import effects as fx
from magicnumbers.core.primitives import choosing, moving, piles
from magicnumbers.core.primitives.flow import note
from magicnumbers.core.primitives.moving import POSSESSION
from magicnumbers.core.scope import AMOUNT, MOVED
from magicnumbers.effects.lowered import call
from magicnumbers.effects.schema import (
    BEING_PLAYED,
    DISCARD_PILE,
    DRAW_PILE,
    HAND,
    REMOVED,
    TABLE,
)
from magicnumbers.verbs.entry import UNSAID, VERBS, doer, enter

Body = Callable[[fx.Do], fx.Effect]


def _move(do: fx.Do, owner: fx.Players | None = None, origin: str = "") -> fx.Effect:
    place, until = do.place or fx.Place(VERBS[do.verb].to, owner), do.duration
    loan = until and (until.until, until.whose or (), until.turns)
    return call(
        moving.move, doer(do), do.cards, do.verb, origin, place.zone, place.owner, place.end, loan
    )


def _into_hand(do: fx.Do) -> fx.Do:
    return fx.changed(do, verb="put", place=fx.Place(HAND, do.who))


def _as_a_draw(do: fx.Do) -> fx.Do | None:
    """Taking unseen cards from the top of the draw pile is drawing them."""
    match do.cards:
        case fx.EndCards(fx.Place(zone, _, fx.End.TOP), count, ()) if zone == DRAW_PILE:
            return fx.Do("draw", do.who, amount=count)
    return None


enter(
    "destroy",
    """
    destroy|kill|trash|demolish|smash|annihilate|obliterate|scrap|slay|wreck|vaporise {cards}
    get rid of {cards}
    blow up {cards}
    wipe out {cards}
    choose and destroy(s) {cards}
    """,
    lambda do: _move(do, origin=TABLE),
    reach=(TABLE, BEING_PLAYED),
    to=DISCARD_PILE,
    raises_events=True,
    is_price=True,
)
enter(
    "sacrifice",
    """
    sacrifice|sac {cards}
    give up {cards}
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
    discard|dump|ditch|bin|chuck {cards}
    throw|toss|chuck away|out {cards}
    throw|toss|chuck {cards} (away | out | (on | in | into | onto) the <discards>)
    choose and discard(s) {cards}
    discard = discard a card
    discard at random = discard a random card
    mill {n:number} [cards] = discard the top {n} cards of the draw pile
    """,
    _move,
    home=HAND,
    reach=(HAND, DRAW_PILE, TABLE, BEING_PLAYED),
    to=DISCARD_PILE,
    raises_events=True,
    is_price=True,
)
enter(
    "discard down",
    """
    discard [card(s)] down to {amount} [card(s)] [<in_hand>]
    discard [card(s)] until <subject> [only] (<has> | hold(s)) [only|just] {amount} [card(s)] [<in_hand>] [left]
    """,
    settle=lambda do, _: fx.Do(
        "discard",
        do.who,
        fx.PickCards(_hand(do), fx.Arithmetic(fx.Count(_hand(do)), fx.Operator.MINUS, _size(do))),
    ),
    is_heard=False,
)
enter(
    "remove",
    """
    remove|take {cards} (from|out of) the|this game [permanently|forever|for good|completely|entirely]
    remove {cards} from play (permanently|for good|for the rest of the game)
    exile|banish {cards} [from the game]
    """,
    _move,
    loose_home=UNSAID,
    to=REMOVED,
    raises_events=True,
    is_price=True,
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
    get|receive {cards:placed} = take {cards}
    """,
    loose_home=HAND,
    settle=lambda do, zone: (
        fx.changed(do, verb="steal") if zone in (TABLE, HAND) else _as_a_draw(do) or _into_hand(do)
    ),
    can_last=True,
)
enter(
    "retrieve",
    """
    retrieve|recover|salvage|reclaim|fetch|fish|rescue {cards}
    take|get|bring back {cards}
    take|get|bring {cards} back
    take|get|bring {cards} back from {from:pile} = retrieve {cards} from {from}
    """,
    home=DISCARD_PILE,
    settle=lambda do, _: _into_hand(do),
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
    settle=lambda do, _: _as_a_draw(do) or _into_hand(do),
    heard_as=("draw",),
)
enter(
    "keep",
    "keep {cards} [<in_hand>]",
    home=HAND,
    is_heard=False,
    settle=lambda do, zone: fx.changed(do, verb="choose") if zone == TABLE else _into_hand(do),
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
    put|place|send|move|return|add|stick|slide|tuck|pop|bounce|drop {cards} [straight|directly] {place}
    take|get|bring {cards} [straight|directly] {place:into}
    put|place|send|move|return|add|take|bring|stick|slide|tuck|pop|get|bounce|drop {cards} back {place:not_into_play}
    put|bring|return {cards} back <into_play> [under your control] = revive {cards}
    shuffle|reshuffle|mix {cards} [back] (into | in to | in | in with) [the|your] <deck> = put {cards} shuffled into the draw pile
    shuffle {cards} back [in] = put {cards} shuffled into the draw pile
    shuffle [the] <deck> and [the] <discards> together = put the discard pile shuffled into the draw pile
    shuffle [the] <discards> and [the] <deck> together = put the discard pile shuffled into the draw pile
    put|return|take|bring|get {cards} back from {from:pile} {place} = put {cards} from {from} {place}
    put|place|return {cards} {place} [,] and {rest:cards} [back] {there:place} = [put {cards} {place} and put {rest} {there}]
    return {cards} to play [under your control] = revive {cards}
    bounce {cards} = put {cards} into its owner's hand
    """,
    _move,
    loose_home=HAND,
    raises_events=True,
    can_last=True,
)
enter(
    "revive",
    """
    revive|resurrect {cards}
    """,
    home=DISCARD_PILE,
    settle=lambda do, _: fx.changed(do, verb="put", place=fx.Place(TABLE, do.who)),
    heard_as=("arrive",),
)
enter(
    "put back",
    "put|place|return {cards} back [where <subject> found (it | them)]",
    lambda do: fx.NOTHING,
    reach=(DRAW_PILE,),
)
enter(
    "arrange",
    """
    put|place|return {cards} [back] {place} <any_order>
    put|place|return {cards} back <any_order> = put {cards} on top of the draw pile in any order
    rearrange|reorder {cards} [<any_order>|as you like|however you like] = put {cards} on top of the draw pile in any order
    """,
    lambda do: call(piles.arrange, doer(do), do.cards, do.place and do.place.end),
    home=HAND,
)
enter(
    "exchange",
    """
    exchange|swap|trade|switch [control of] {cards} for|with {other}
    exchange|swap|trade|switch control of {cards} and {other}
    exchange|swap|trade|switch [control of] two [target] {c:noun} = exchange one {c} for one other {c}
    """,
    lambda do: call(moving.exchange, doer(do), do.cards, do.other),
    loose_home=HAND,
    raises_events=True,
)


def _hand(do: fx.Do) -> fx.Cards:
    return fx.AllCards(fx.Place(HAND, do.who))


def _size(do: fx.Do) -> fx.Amount:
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
enter(
    "draw",
    """
    draw|redraw [yourself] {cards}
    draw = draw a card
    deal yourself {cards}
    """,
    lambda do: call(piles.draw, doer(do), do.amount),
    home=DRAW_PILE,
    reach=(DRAW_PILE, DISCARD_PILE, HAND),
    to=HAND,
    settle=lambda do, _: _as_a_draw(do) or _into_hand(do),
    raises_events=True,
)
enter(
    "draw up",
    """
    draw [card(s)] [from the <deck>] until <subject> (<has> | hold(s) | <is> holding) [at least] {amount} [card(s)] [<in_hand>]
    keep drawing [cards] until <subject> (<has> | hold(s)) [at least] {amount} [card(s)] [<in_hand>]
    draw (back up to|back to|up to a hand of) {amount} [card(s)] [<in_hand>]
    draw up to {amount} card(s) <in_hand>
    refill|fill your|their hand [back] [up] to {amount} [card(s)]
    """,
    settle=lambda do, _: fx.Do(
        "draw", do.who, amount=fx.Arithmetic(_size(do), fx.Operator.MINUS, fx.Count(_hand(do)))
    ),
    is_heard=False,
)
enter(
    "reveal",
    """
    reveal|show|expose {cards}
    reveal|show {cards} to {player}
    show {player} {cards}
    reveal to {player} = reveal it to {player}
    """,
    lambda do: call(piles.show, doer(do), do.cards, do.player or fx.EVERYONE),
    home=HAND,
    reach=(HAND, DRAW_PILE, BEING_PLAYED, DISCARD_PILE),
    shows=True,
    settle=lambda do, _: fx.changed(do, player=None) if do.player == fx.EVERYONE else do,
)
enter(
    "turn up",
    """
    turn|flip over|up {cards}
    turn|flip {cards} (over|face up)
    flip {cards}
    """,
    home=DRAW_PILE,
    reach=(DRAW_PILE, HAND),
    settle=lambda do, _: fx.changed(do, verb="reveal"),
    heard_as=("reveal",),
)
enter(
    "look",
    """
    look at|through|over {cards}
    peek|peep|glance at {cards}
    take|have|sneak a look|peek at {cards}
    see|view|examine|inspect|check {cards}
    """,
    lambda do: call(piles.show, doer(do), do.cards, do.who),
    home=HAND,
    shows=True,
    reach=(HAND, DRAW_PILE, DISCARD_PILE),
)
enter(
    "dig",
    """
    reveal|flip|turn [over|up] cards [(from|off) [the top of] the <deck>] [one at a time|one by one] until <subject> reveal(s)|find(s)|hit(s)|get(s) {cards}
    reveal|flip|turn [over|up] cards [(from|off) [the top of] the <deck>] until {cards} (is revealed|turns up|comes up|appears|shows up)
    keep revealing|flipping|turning [over] cards [(from|off) [the top of] the <deck>] until <subject> reveal(s)|find(s)|hit(s)|get(s) {cards}
    """,
    lambda do: call(piles.dig, doer(do), do.cards),
    home=DRAW_PILE,
    reach=(DRAW_PILE,),
    finds_first=True,
    is_heard=False,
    shows=True,
)
enter(
    "shuffle",
    """
    shuffle|reshuffle {place:pile}
    shuffle|reshuffle = shuffle the draw pile
    """,
    lambda do: call(piles.shuffle, doer(do), do.place and do.place.zone),
)
enter(
    "choose",
    """
    choose|pick|select|nominate {cards}
    choose|pick|select|nominate|name {player}
    choose|pick|select|name {amount:number_to_pick}
    search|look|go|dig|rummage|hunt|sift|rifle [through] {from:pile} (for | and find(s)) {cards} = choose {cards} from {from}
    choose|pick {cards} for {who:players} to discard = [choose {cards} and make {who} discard it]
    search|go|dig|rummage [through] {from:pile} and (put(s) | add(s)) {cards} {place} = put {cards} from {from} {place}
    search|go|dig|rummage [through] {from:pile} and (take(s) | keep(s)) {cards} = put {cards} from {from} into one's hand
    search for {cards} = choose {cards} from the draw pile
    find {cards} in {from:pile} = choose {cards} from {from}
    """,
    lambda do: call(note, *((AMOUNT, do.amount) if do.amount else (MOVED, do.cards or ()))),
    loose_home=HAND,
    raises_events=True,
    is_heard=False,
)

enter("count", "count [up] {amount:counting}", lambda do: call(note, AMOUNT, do.amount))

#: What can be named, as the sorts of thing that a player is offered, and the letters allowed.
NAMEABLE = {
    "a card": (("title",), ""),
    "a subtype": (("subtype",), ""),
    "a card type": (("kind",), ""),
    "a letter": (("letter",), ""),
    "a vowel": (("letter",), "aeiou"),
}
enter(
    "name",
    """
    name {words:nameable}
    choose|pick|call|say|announce {what:not_a_card} = name {what}
    say the name|title of a card = name a card
    choose|pick a card name|title = name a card
    """,
    lambda do: call(choosing.choose_name, doer(do), *NAMEABLE[do.words or ""]),
)
enter(
    "arrive",
    "{cards} come into|in play\n{cards} enter [play|the game]\n{cards} arrive\n{cards} hit the table",
)
enter("leave", "{cards} leave (play|the table)")

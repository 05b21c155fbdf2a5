"""Verbs that draw, show, choose and name cards."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives import naming, piles
from magicnumbers.core.primitives.flow import note
from magicnumbers.core.scope import AMOUNT, MOVED
from magicnumbers.effects.lowered import call
from magicnumbers.effects.schema import (
    ACTION,
    BEING_PLAYED,
    DISCARD_PILE,
    DRAW_PILE,
    HAND,
    THING,
)
from magicnumbers.verbs.cards import as_a_draw, hand_of, into_hand, size_of
from magicnumbers.verbs.entry import doer, enter


def _draw(do: fx.Do) -> fx.Effect:
    place = do.place or fx.Place(DRAW_PILE)
    pile = "" if place.zone == DRAW_PILE else place.zone
    return call(piles.draw, doer(do), do.amount, pile, place.end is fx.End.BOTTOM)


enter(
    "draw",
    """
    draw|redraw [yourself] {cards}
    draw = draw a card
    draw {a:cards} , or {n:count} [card(s)] [instead] if {c:condition}
        = [draw {a}; if {c}, draw {n} cards instead]
    draw and reveal(s) {n:count} cards = [draw {n} cards and reveal them]
    deal yourself {cards}
    """,
    _draw,
    home=DRAW_PILE,
    reach=(DRAW_PILE, DISCARD_PILE, HAND),
    to=HAND,
    settle=lambda do, _: as_a_draw(do) or into_hand(do),
    raises_events=True,
)
enter(
    "draw up",
    """
    draw [card(s)] [from the <deck>] until <subject> (<has> | hold(s) | <is> holding) [at least]
        {amount} [card(s)] [<in_hand>]
    keep drawing [cards] until <subject> (<has> | hold(s)) [at least] {amount} [card(s)] [<in_hand>]
    draw (back up to|back to|up to a hand of) {amount} [card(s)] [<in_hand>]
    draw up to {amount} card(s) <in_hand>
    refill|fill your|their hand [back] [up] to {amount} [card(s)]
    """,
    settle=lambda do, _: fx.Do(
        "draw", do.who, amount=fx.Arithmetic(size_of(do), fx.Operator.MINUS, fx.Count(hand_of(do)))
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
    is_impersonal=True,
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
    take|have|sneak a look|peek at|through {cards}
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
    reveal|flip|turn [over|up] cards [(from|off) [the top of] the <deck>]
        [[,] (one at a time|one by one) [,]] until
        <subject> reveal(s)|find(s)|hit(s)|get(s) {cards}
    reveal|flip|turn [over|up] cards [(from|off) [the top of] the <deck>]
        [[,] (one at a time|one by one) [,]] until {cards}
        (is revealed|turns up|comes up|appears|shows up)
    keep revealing|flipping|turning [over] cards [(from|off) [the top of] the <deck>] until
        <subject> reveal(s)|find(s)|hit(s)|get(s) {cards}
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
    shuffle|reshuffle [the pile] = shuffle the draw pile
    """,
    lambda do: call(
        piles.shuffle, doer(do), do.place and do.place.zone, do.place and do.place.owner
    ),
    is_impersonal=True,
)
enter(
    "choose",
    """
    choose|pick|select|nominate {cards}
    choose|pick|select|nominate|name {player}
    choose|pick|select|name {amount:number_to_pick}
    search|look|go|dig|rummage|hunt|sift|rifle [through] {from:pile} (for | and find(s)) {cards}
        = choose {cards} from {from}
    search|look|go|dig|rummage|hunt|sift|rifle [through] {a:pile} (or | and | and / or) {b:pile}
        for {cards} = choose {cards} from [{a} or {b}]
    choose|pick {cards} for {who:players} to discard = [choose {cards} and make {who} discard it]
    search|go|dig|rummage [through] {from:pile} and (put(s) | add(s))
        {cards} [from (it | there)] {place}
        = put {cards} from {from} {place}
    search|go|dig|rummage [through] {from:pile} and (take(s) | keep(s)) {cards}
        = put {cards} from {from} into one's hand
    search [through] {who:some_players} 's hand for {cards}
        = [look at [{who}]'s hand and choose {cards} from it]
    search [through] {who:some_players} 's hand and take(s) {cards}
        = [look at [{who}]'s hand and take {cards} from it]
    search|look|hunt for {cards} in {from:pile} = choose {cards} from {from}
    search|look|hunt for {cards} in {a:pile} or [in] {b:pile} = choose {cards} from [{a} or {b}]
    search for {cards} = choose {cards} from the draw pile
    find {cards} in {from:pile} = choose {cards} from {from}
    """,
    lambda do: call(note, *((AMOUNT, do.amount) if do.amount else (MOVED, do.cards or ()))),
    loose_home=HAND,
    raises_events=True,
    is_heard=False,
    is_impersonal=True,
)

enter(
    "count",
    "count [up] {amount:counting}",
    lambda do: call(note, AMOUNT, do.amount),
    is_impersonal=True,
)

#: What can be named, as the sorts of thing that a player is offered, and the letters or the kind.
NAMEABLE = {
    "a card": (("title",), ""),
    "a Thing": (("title",), THING),
    "an Action": (("title",), ACTION),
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
    lambda do: call(naming.choose_name, doer(do), *NAMEABLE[do.words or ""]),
)

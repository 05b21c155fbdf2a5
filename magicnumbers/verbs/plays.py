"""Verbs about playing cards and answering them, and offers in the real world."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives import answering, flow
from magicnumbers.effects.lowered import call
from magicnumbers.effects.schema import BEING_PLAYED, DISCARD_PILE, DRAW_PILE, HAND
from magicnumbers.verbs.entry import doer, enter, enter_event

enter(
    "play",
    """
    play|cast {cards}
    play {cards} (onto|on|in front of) {player}
    play {cards} under|into {whose:owner} control = play {cards} onto {whose}
    put|lay down {cards}
    get|gain|have (an <extra> | another) action [play] = play an extra Action
    get|gain|have (an <extra> | another) thing play = play an extra Thing
    get|have an <extra> thing = play an extra Thing
    play {cards} as (if | though) (it | they) were (your own | yours | in your hand) = play {cards}
    """,
    lambda do: call(answering.play, doer(do), do.cards, do.player or ()),
    home=HAND,
    reach=(HAND, DRAW_PILE, DISCARD_PILE),
    raises_events=True,
    can_be_replaced=False,
)
PLAY_FREE = "play for free"
enter(
    PLAY_FREE,
    "play {cards} free of charge",
    lambda do: call(answering.play, doer(do), do.cards, do.player or (), True),
    home=HAND,
    reach=(HAND, DRAW_PILE, DISCARD_PILE),
    raises_events=True,
    is_heard=False,
)
enter_event(
    "use",
    """
    use|activate {cards:ability}
    {cards} use|activate its|their [own] {kind:ability_kind} = use {kind} of {cards}
    """,
    can_be_forbidden=True,
)
enter_event("resolve", "{cards} take effect\n{cards} resolve")
enter(
    "cancel",
    """
    cancel|negate|counter|counteract|nullify|veto|stop {cards} [from <taking_effect>]
        [as it is played]
    cancel|negate|counter {c:described} played by {who:players} = cancel {c} from {who}
    cancel|negate|counter {c:described} [that] {who:players} (plays | is playing | has just played)
        = cancel {c} from {who}
    block {cards:an_action} [from <taking_effect>] = cancel {cards}
    cancel|negate|ignore|nullify the effect(s) of {cards}
    cancel|negate {whose:card_owner} effect(s) = cancel {whose}
    """,
    lambda do: call(answering.cancel, doer(do)),
    home=BEING_PLAYED,
    raises_events=True,
)
enter(
    "prevent",
    "prevent|ignore (that [damage] | it | them | the damage)\n"
    "cancel|stop|prevent|negate|end the|that attack",
    lambda do: call(answering.prevent),
    raises_events=True,
    is_heard=False,
)
enter(
    "redirect",
    """
    choose|pick a new|different target [for (it|that action|that card|<the_attack>)]
    redirect|deflect|divert (it|that action|that card|<the_attack>) to|at|onto {player}
    redirect|deflect|divert (it|that action|that card|<the_attack>) to|at|onto {cards}
    choose|pick a new|different defender = choose a new target
    make|have {cards} [become|be] the [new] (defender | target) [instead] = redirect it to {cards}
    send|push|put {cards} [in] (to take | in) its place = redirect it to {cards}
    change its|the target to {player}
    change its|the target to {cards}
    change its|the target
    choose|pick {player} (to be | as) the [new] target [instead] = redirect it to {player}
    """,
    lambda do: call(answering.redirect, doer(do), do.player, do.cards),
)
enter(
    "copy",
    """
    copy|duplicate|mimic {cards} [[,] <as_if_played>]
    copy|duplicate|repeat|use|gain|get the effect(s)|text of {cards} [[,] <as_if_played>]
    copy|repeat|use|gain|get|perform|resolve|follow {whose:card_owner} effect(s)|text|instructions
        [[,] <as_if_played>] = copy {whose}
    carry out {whose:card_owner} effect(s)|text|instructions = copy {whose}
    do what|whatever it says [on it] = copy it
    carry it out [[,] <as_if_played>] = copy it
    """,
    lambda do: call(answering.copy, doer(do), do.cards),
    home=DISCARD_PILE,
)
enter_event(
    "target",
    """
    target {cards}
    target {player}
    target {player} or {cards}
    """,
    can_be_forbidden=True,
)
enter_event("affect", "affect|effect {cards}\naffect|effect {player}", can_be_forbidden=True)
enter(
    "offer",
    """
    offer {player} {words:offering}
    offer {words:offering} to {player}
    dare|challenge|ask|invite {player} {words:dare}
    """,
    lambda do: call(flow.offer, do.player or fx.YOU, do.words),
)

"""Verbs for turns and rounds, and for winning and losing."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives import ending
from magicnumbers.effects.lowered import call
from magicnumbers.games import magic_numbers, orders, turns
from magicnumbers.verbs.entry import doer, enter, enter_event

enter(
    "extra turn",
    """
    take|get|gain|have {amount:count} <extra> turn(s)|go(es) [<after_this>]
    take|get|gain|have (another | an <extra>) turn|go [<after_this>] = take 1 extra turn
    go|play again = take 1 extra turn
    """,
    lambda do: call(orders.add_turns, doer(do), do.amount),
)
enter(
    turns.SKIP,
    """
    skip|miss|lose|forfeit {amount:count} turn(s)|go(es)
    skip|miss|lose|forfeit your|their|his|her [whole|entire] [next] turn|go = skip 1 turn
    skip|miss|lose|forfeit your|their|his|her next {n:number} turns|goes = skip {n} turns
    skip|miss|lose|forfeit a turn|go = skip 1 turn
    sit out a|one turn = skip 1 turn
    """,
    lambda do: call(orders.skip_turns, doer(do), do.amount),
    raises_events=True,
)
enter(
    "go next",
    """
    take the next turn [[,] and play (continues | proceeds | carries on) from (them | there)]
    go next
    """,
    lambda do: call(orders.go_next, doer(do)),
)
enter(
    "reverse",
    "reverse|change <turn_order>\nreverse play|direction",
    lambda do: call(orders.reverse_order),
    is_impersonal=True,
)
enter(
    "end the turn",
    "end the|your|their|this turn",
    lambda do: call(orders.cut_turn_short),
    heard_as=(turns.END_TURN,),
    is_impersonal=True,
)
enter(
    "end the round",
    "end the|this round",
    lambda do: call(orders.call_round, doer(do)),
    needs_rounds=True,
    is_impersonal=True,
)
enter(
    "score double",
    "score double [points] [this round]",
    lambda do: call(orders.double_score, doer(do)),
    needs_rounds=True,
)
enter(
    ending.WIN,
    "win the game [outright]\nwin [outright]",
    lambda do: call(ending.conclude, do.verb, do.who),
    raises_events=True,
    is_joint=True,
)
enter(
    ending.LOSE,
    "lose the game\nlose",
    lambda do: call(ending.conclude, do.verb, do.who),
    raises_events=True,
    is_joint=True,
)
enter(
    "eliminate",
    "eliminate {player} [from the game]\nknock {player} out [of the game]\nknock out {player}",
    settle=lambda do, _: fx.Do(ending.LOSE, do.player or do.who),
    heard_as=(ending.LOSE,),
)

# These only happen.
enter_event(turns.START_TURN, "start|begin a|your|their turn")
enter_event(turns.END_TURN, "finish a|your|their turn")
enter(turns.TURN_DRAW, "take your|their normal|usual|regular draw")
enter_event(turns.AFTER_DRAW, "finish your|their draw phase|step")
enter_event(turns.TURN_DISCARD, "discard down to your|their hand limit", can_be_forbidden=True)
enter_event(turns.AFTER_DISCARD, "finish your|their discard phase|step")
enter_event(turns.OPEN_WITH, "open with {cards}")
enter_event(magic_numbers.GO_OUT, "go out", needs_rounds=True, can_be_forbidden=True)
enter_event(magic_numbers.FINISH_ROUND, "finish a round", needs_rounds=True)

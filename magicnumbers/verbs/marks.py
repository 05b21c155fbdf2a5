"""Verbs for states, attachments and tokens, and the entry that a deck's own verbs share."""

from magicnumbers import effects as fx
from magicnumbers.core import hosts
from magicnumbers.core.primitives import defined, marking
from magicnumbers.effects.lowered import ArrivesIn, call
from magicnumbers.effects.schema import HAND, TABLE, UNDER
from magicnumbers.verbs.entry import doer, enter


def _for_a_time(do: fx.Do) -> fx.Effect:
    change, time = call(marking.set_state, doer(do), do.cards, do.words, do.verb), do.duration
    ending = time and call(marking.end_later, do.words, time.until, time.whose or (), time.turns)
    return fx.in_sequence(change, ending) if ending else change


enter(
    marking.BECOME,
    """
    make|mark|turn {cards} [as] {words:condition_of_a_card}
    {cards} become|get|fall|go|start|turn {words:condition_of_a_card}
    """,
    _for_a_time,
    can_last=True,
    reach=(TABLE,),
    raises_events=True,
    is_price=True,
    suits=lambda do: fx.Except((fx.InState(do.words or ""),)),
    is_impersonal=True,
    can_be_replaced=False,
)
enter(
    marking.CEASE,
    """
    make {cards} no longer {words:condition_of_a_card}
    make|turn {cards} {words:opposite_condition}
    make {cards} not {words:condition_of_a_card} (any more | anymore)
    {cards} stop being {words:condition_of_a_card}
    {cards} stop {words:condition_of_a_card}
    {cards} cease to be {words:condition_of_a_card}
    {cards} become {words:opposite_condition}
    """,
    lambda do: call(marking.set_state, doer(do), do.cards, do.words, do.verb),
    reach=(TABLE,),
    raises_events=True,
    is_impersonal=True,
    suits=lambda do: fx.InState(do.words or ""),
    can_be_replaced=False,
)
enter(
    hosts.ATTACH,
    """
    attach|equip|fix|fasten {cards} to|onto {other}
    attach|equip [only] to {other} = attach this card to {other}
    equip {other} with {cards}
    put {cards} <into_play> [,] attached to {other}
    move {c:described} from {a:one_card} to|onto {o:one_card} = attach [{c} attached to {a}] to {o}
    move {c:one_card} to|onto {o:one_card} = attach {c} to {o}
    """,
    lambda do: call(marking.attach, doer(do), do.cards, do.other),
    raises_events=True,
    is_impersonal=True,
)
enter(
    "tuck",
    "put|place|tuck|slide|hide {cards} [face down] (under | beneath | underneath) {other:one_card}",
    lambda do: call(marking.tuck, doer(do), do.cards, do.other),
    home=HAND,
    to=UNDER,
    raises_events=True,
    is_heard=False,
)
enter(
    "create",
    """
    create|summon|spawn|make {cards:tokens} [<into_play>] [under your control]
    create|spawn {cards} [<into_play>] [under your control]
    create|summon|spawn|make {cards:tokens} for {player}
    create|summon|spawn|make {c:tokens} under {o:owner} control = create {c} for {o}
    gain|get|receive {cards:tokens}
    create|gain|get|receive {n:count} tokens [,] each [of which (is | can be | may be) | being]
        [either] {c:tokens} or {o:tokens} [<as_you_like>] = [[create {c} or {o}] {n} times]
    put|place {c:described} <into_play> with {k:keyword} = put {c} with {k} into play
    replace {old:cards} by|with {new:tokens} = [destroy {old} and create {new} for its owner]
    """,
    lambda do: call(marking.create, doer(do), do.player or do.who, do.words, do.amount),
    to=TABLE,
    raises_events=True,
)
enter(
    defined.PERFORM,
    "",
    lambda do: call(defined.perform, doer(do), do.words, do.cards, do.player, do.amount or 0),
    raises_events=True,
)
enter(defined.CARRY_OUT, "")


def as_it_arrives(ability: fx.Ability) -> ArrivesIn | None:
    """As a trigger, "Ships come into play rusty" would undo what the card does about that."""
    if not isinstance(ability, fx.Trigger) or ability.happening.verbs != ("arrive",):
        return None
    do, card = ability.effect, fx.CardRef(ability.happening.label)
    if isinstance(do, fx.Do) and do.verb in (marking.BECOME, marking.CEASE) and do.cards == card:
        is_plain = do.words and not (do.duration or ability.limit)
        return ArrivesIn(ability.happening, do.words or "", do.verb) if is_plain else None
    return None

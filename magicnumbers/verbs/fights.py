"""Verbs for damage and attacks. Special rules say what each comes to."""

from typing import Any

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives import attacking, wounding
from magicnumbers.effects.lowered import Sortie, call
from magicnumbers.effects.schema import TABLE
from magicnumbers.verbs.entry import doer, enter, enter_event

_PASSED_ON = "passed on"


def _deal(do: fx.Do) -> fx.Effect:
    blow = do.cards or (), do.player or (), do.amount, do.is_sure, do.words == _PASSED_ON
    return call(wounding.deal, doer(do), do.by, *blow)


def with_players_defending(program: fx.Program) -> fx.Program:
    """A lasting rule about damage to "the defender" holds for a player who is attacked, too."""
    attacks = {
        node.label
        for node in fx.walk(program)
        if isinstance(node, fx.Happening) and node.verbs == (attacking.ATTACK,) and not node.cards
    }

    def widened(node: fx.Node) -> fx.Node:
        match node:
            case fx.Happening((wounding.DEAL,), cards=fx.CardRef(label) as card, player=None) if (
                label in attacks and card.part is fx.Part.CARDS
            ):
                return fx.changed(node, player=fx.PlayerRef(label, fx.Part.OTHER), either=True)
        return node

    return fx.rewrite(program, widened) if attacks else program


def with_damage_passed_on(ability: Any, effect: fx.Effect) -> fx.Effect:
    """In place of some damage, "that much damage" is the same blow, and no new one."""
    would = isinstance(ability, fx.Replacement) or getattr(ability, "would", False)
    if not would or ability.happening.verbs != (wounding.DEAL,):
        return effect
    that_much = fx.AmountRef(ability.happening.label)

    def marked(node: fx.Node) -> fx.Node:
        is_a_blow = isinstance(node, fx.Do) and node.verb == wounding.DEAL
        is_the_same = is_a_blow and that_much in fx.walk(node)
        return fx.changed(node, words=_PASSED_ON) if is_the_same else node

    return fx.rewrite(effect, marked)


enter(
    wounding.DEAL,
    """
    deal|inflict|do|cause {sum} [back] (to | on) {cards}
    deal|inflict|do|cause {sum} [back] (to | on) {player}
    deal|inflict|do|cause {sum} to {cards} or [to] {player:target_player}
    deal|inflict|do|cause {sum} to {player} or [to] {cards}
    deal {sum} [back]
    deal|do {o:card_owner} {s:stat_name} (in | as) damage to {c:cards}
        = deal [{o} {s}] damage to {c}
    deal {cards} {sum}
    deal {player} {sum}
    deal|inflict|do {s:sum} to {c:cards} and [to] {p:players}
        = [deal {s} to {c} and deal {s} to {p}]
    deal|inflict|do {s:sum} to {p:players} and [to] {c:cards}
        = [deal {s} to {p} and deal {s} to {c}]
    deal|inflict|do {s:sum} to each|every {p:player_noun} and {c:noun}
        = [deal {s} to each {p} and deal {s} to each {c}]
    deal|inflict|do {s:sum} to each|every {c:noun} and {p:player_noun}
        = [deal {s} to each {c} and deal {s} to each {p}]
    deal|inflict|do {s:stock} to {c:cards} equal to {n:amount} = deal [{n}] {s} to {c}
    deal|inflict|do {s:stock} to {p:players} equal to {n:amount} = deal [{n}] {s} to {p}
    deal|inflict|do {s:sum} to any target = deal {s} to a Thing or a player
    deal|do {s:sum} to (a | an | any | target) {a:head} , {b:head} [,] or {p:player_noun}
        = deal {s} to a {a} or {b} or a {p}
    deal {a:sum} to {c:cards} [,] or {b:sum} to {p:players} = [deal {a} to {c} or deal {b} to {p}]
    deal {a:sum} to {p:players} [,] or {b:sum} to {c:cards} = [deal {a} to {p} or deal {b} to {c}]
    deal {s:sum} to each|every {p:player_noun} and (each of | all [of]) their {c:noun}
        = [for each {p}, [deal {s} to that player; deal {s} to each {c} that that player controls]]
    deal {a:sum} to {c:cards} and {b:sum} to {p:players} = [deal {a} to {c} and deal {b} to {p}]
    deal {a:sum} to {p:players} and {b:sum} to {c:cards} = [deal {a} to {p} and deal {b} to {c}]
    deal {a:sum} to {c:cards} and {b:sum} to {o:cards} = [deal {a} to {c} and deal {b} to {o}]
    deal {a:sum} to {v:cards} , or {b:sum} [instead] if {c:condition}
        = [deal {a} to {v}; if {c}, deal {b} to it instead]
    deal|inflict|do {n:count} unpreventable damage to {v:cards}
        = [deal {n} damage to {v} that can not be prevented]
    deal|inflict|do {n:count} unpreventable damage to {v:players}
        = [deal {n} damage to {v} that can not be prevented]
    damage|hurt|harm|wound {cards} = deal damage to {cards}
    damage|hurt|harm|wound {player} = deal damage to {player}
    damage|hurt|hit {cards} for {n:count} [damage] = deal {n} damage to {cards}
    damage|hurt|hit {player} for {n:count} [damage] = deal {n} damage to {player}
    {cards} take|suffer|receive {s:damage} = deal {s} to {cards}
    {cards} take|suffer|absorb (it | that damage | the damage) = deal that much damage to {cards}
    redirect|deflect (that | the) damage to|onto {cards}
        = [prevent that damage and deal that much damage to {cards}]
    redirect|deflect (that | the) damage to|onto {player}
        = [prevent that damage and deal that much damage to {player}]
    """,
    _deal,
    reach=(TABLE,),
    raises_events=True,
    is_impersonal=True,
    by_cards=True,
    has_target=True,
)
DIVIDE = "divide"
enter(
    DIVIDE,
    """
    divide|split|distribute|spread|share {sum:damage} [<as_you_like>] <among> {cards}
        [<as_you_like>]
    deal|inflict|do {sum:damage} [,] (divided | split | distributed | spread | shared)
        [<as_you_like>] <among> {cards} [<as_you_like>]
    deal|inflict|do {sum:damage} to {cards} [,] (divided | split | distributed) <as_you_like>
    """,
    lambda do: call(wounding.divide, doer(do), do.by, do.cards, do.amount),
    reach=(TABLE,),
    raises_events=True,
    is_heard=False,
    by_cards=True,
)
enter(
    "heal",
    """
    heal|repair|mend {cards} [fully | completely]
    heal|repair|mend {sum} (from | on | to | off) {cards}
    heal {player}
    heal {sum} (from | to) {player}
    heal {sum} (from | to) {cards} or {player}
    heal {player} (for | by | of) {sum}
    heal|repair|mend {cards} (for | by | of) {n:count} [damage] = heal {n} damage from {cards}
    heal {c:cards} or {p:players} (for | by | of) {n:count} [damage]
        = heal {n} damage from {c} or {p}
    restore|heal {c:cards} to full = heal {c}
    restore {s:sum} to {p:players} = heal {s} from {p}
    heal|repair|mend {cards} (for | by) {sum:healing}
    heal|repair|mend|restore {sum:healing} (on | to) {cards}
    {cards} regain|recover {sum:healing}
    {cards} heal [fully | completely]
    heal {s:damage} = heal {s} from yourself
    restore|recover {s:sum} = heal {s} from yourself
    {cards} heal|recover {s:damage} = heal {s} from {cards}
    """,
    lambda do: call(wounding.heal, do.cards or (), do.player or (), do.amount),
    reach=(TABLE,),
    is_impersonal=True,
    has_target=True,
)
enter(
    attacking.ATTACK,
    """
    attack {cards} [(with | using) {by:cards}]
    attack {player} [directly] [(with | using) {by:cards}]
    attack {cards} [,] or {player:target_player} [directly] [(with | using) {by:cards}]
    attack [either] {player} [directly] or {cards} [(with | using) {by:cards}]
    attack [(with | using) {by:cards}]
    declare|make an attack [(with | using) {by:cards}]
    declare|make (an | a free | an [immediate] <extra>) attack (on | against) {cards}
    declare|make (an | a free | an [immediate] <extra>) attack (on | against) {player}
    use|choose|pick|send {by:cards} to attack {cards}
    use|choose|pick|send {by:cards} to attack {player}
    use|choose|pick|send {by:cards} to attack {player} or {cards}
    use|choose|pick|send {by:cards} to attack {cards} or {player:target_player}
    """,
    lambda do: call(attacking.attack, do.by, do.cards or (), do.player or ()),
    reach=(TABLE,),
    raises_events=True,
    by_cards=True,
    has_target=True,
)
enter_event(
    attacking.BLOCK,
    """
    block {cards} [(with | using) {by:cards}]
    block [an attack | attacks] [(with | using) {by:cards}]
    """,
    by_cards=True,
    can_be_forbidden=True,
)
enter_event(
    attacking.AFTER_ATTACK,
    """
    finish attacking {cards}
    finish attacking {player}
    finish attacking
    """,
    by_cards=True,
    has_target=True,
)
enter_event(
    attacking.UNBLOCKED,
    """
    attack {player} unblocked
    attack unblocked
    attack {player} and <is> (not blocked | unblocked)
    attack and <is> (not blocked | unblocked)
    """,
    by_cards=True,
    has_target=True,
)
enter(CLASH, "")


def as_a_sortie(ability: fx.Ability) -> Sortie | None:
    """Leave to attack is offered as moves of its own, each with its attacker and defender."""
    match ability:
        case fx.Usable(fx.Do(attacking.ATTACK) as do, kinds, fx.You(), limit, None, True):
            by, cards, players = (getattr(p, "among", None) for p in (do.by, do.cards, do.player))
            is_each = isinstance(do.by, fx.AllCards)
            picks = [n for n in fx.walk(do) if isinstance(n, fx.PickCards | fx.PickPlayers)]
            chosen = [part for part in (do.cards, do.player, None if is_each else do.by) if part]
            if picks == chosen and not any(map(_is_unusual, picks)):
                attackers: Any = do.by if is_each else by
                return Sortie(attackers, cards, players, kinds, limit, is_each)
    return None


def _is_unusual(pick: fx.PickCards | fx.PickPlayers) -> bool:
    return fx.are_several(pick) or pick.random or pick.chooser is not None

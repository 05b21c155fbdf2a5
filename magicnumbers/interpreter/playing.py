"""Playing a card and using an ability: when the rules allow it, and what then happens."""

from collections.abc import Sequence
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import ACCEPTS, CHOOSES, DECLINES
from magicnumbers.engine.records import record
from magicnumbers.interpreter import limits, queries, topics, zones
from magicnumbers.interpreter.events import Window, announce, is_awaited, notice
from magicnumbers.interpreter.feasibility import can_afford, can_do, can_start
from magicnumbers.interpreter.resolving import begin
from magicnumbers.interpreter.scope import Event, InForce, Scope, rules_scope
from magicnumbers.interpreter.table import RESOLVING, Table, answers, runs, table_zone

_NEW_CONTROLLER = -11
_STILL_TO_PLAY = -14
_ALLOWANCES = frozenset(topics.ADJUST[setting] for setting in ("things", "actions", "cards"))
_BANS_ON_USE = frozenset({topics.BAN["play"], topics.BAN["use"]})
_RESTRICTIONS = frozenset({topics.BAN["play"], topics.BAN["go out"], topics.AT_MOST})


@record
class Land:
    """The Thing being played reaches the table."""


@record
class Resolved:
    """The Action being played has taken effect."""


@record
class AskFacts:
    """Finds out, once, what the resolving card needs to know about the players."""


@record
class WhichAbility:
    player: int
    card: int


_LAND, _RESOLVED = Land(), Resolved()


def allowance_left(table: Table, player: int, *, thing: bool) -> bool:
    return allowances(table, player)[0 if thing else 1]


def allowances(table: Table, player: int) -> tuple[bool, bool]:
    """Whether the player may still play a Thing, and an Action."""
    if _ALLOWANCES.isdisjoint(table.in_force):
        return not table.things_played, not table.actions_played
    things = queries.setting(table, "things", player, 1) - table.things_played
    actions = queries.setting(table, "actions", player, 1) - table.actions_played
    spare = queries.setting(table, "cards", player, 0) + min(things, 0) + min(actions, 0) > 0
    return things > 0 or spare, actions > 0 or spare


def playable(table: Table, player: int) -> Sequence[int]:
    """The cards that a player could play on their turn, one of each."""
    library, hand = table.library, table.hand(player)
    thing_left, action_left = allowances(table, player)
    cards: Sequence[int] = ()
    if thing_left and action_left:
        cards = hand
    elif thing_left or action_left:
        cards = [*filter((library.things if thing_left else library.actions).__contains__, hand)]
    if library.free or topics.FREE_PLAY in table.in_force:
        cards = [card for card in hand if card in cards or is_free(table, player, card)]
    if not cards:
        return ()
    cards = zones.distinct(table, cards)
    restricted = table.restricts_things or not _RESTRICTIONS.isdisjoint(table.in_force)
    if not restricted and library.particular.isdisjoint(cards):
        return cards
    return [
        card
        for card in cards
        if not ((restricted or card in library.particular) and refusal_to_play(table, player, card))
    ]


def is_free(table: Table, player: int, card: int) -> bool:
    return table.designs[card].is_free or bool(_waivers(table, player, card))


def _waivers(table: Table, player: int, card: int) -> list[InForce[fx.FreePlay]]:
    """The rules under which playing a card would use no allowance."""
    return [
        entry
        for entry in queries.rules(table, topics.FREE_PLAY)
        if player in queries.players(table, entry.scope, entry.rule.players)
        and queries.includes(table, entry.scope, entry.rule.cards, card)
        and (entry.rule.most is None or table.free_plays.count(_mark(entry)) < entry.rule.most)
    ]


def _mark(entry: InForce[fx.FreePlay]) -> tuple[object, int | None, int]:
    return entry.rule, entry.scope.source, entry.scope.play


def refusal_to_play(table: Table, player: int, card: int, *, responding: bool = False) -> str:
    """Why a card in hand cannot be played now, allowances apart; empty if it can."""
    design = table.designs[card]
    if design.only_responds and not responding:
        return "it only responds, and there is nothing for it to answer"
    if topics.BAN["play"] in table.in_force and (
        ban := queries.ban_on(table, Event("play", player, card))
    ):
        return _forbidden_by(table, ban)
    if (
        topics.BAN["go out"] in table.in_force
        and table.hand(player) == [card]
        and (ban := queries.ban_on(table, Event("go out", player)))
    ):
        return _forbidden_by(table, ban)
    if design.conditions or design.is_costly:
        scope = Scope(player, player, card, card, not design.is_thing)
        if not queries.all_hold(table, scope, design.conditions):
            return "its condition for being played does not hold"
        if design.is_costly and not _can_pay_for(table, scope, card, responding):
            return "its cost cannot be paid in full"
    if not design.is_thing:
        return ""
    if topics.AT_MOST in table.in_force and (limit := limits.limit_against(table, player, card)):
        return _forbidden_by(table, limit)
    return table.refuses_thing(player, card)


def _can_pay_for(table: Table, scope: Scope, card: int, responding: bool) -> bool:
    design = table.designs[card]
    trial = table.sketch()
    zones.relocate(trial, card, RESOLVING)  # A card cannot pay for itself.
    own_cost = responding or design.is_thing or can_afford(trial, scope, design.on_play)
    return own_cost and can_do(trial, scope, design.cost)


def _forbidden_by(table: Table, entry: InForce[Any]) -> str:
    source = entry.scope.source
    return f"{'a card' if source is None else table.designs[source].title} forbids it"


def refusal_to_use(table: Table, scope: Scope, card: int, ability: fx.Usable | fx.Response) -> str:
    """Why an ability on the table cannot be used now, allowances apart; empty if it can."""
    player = scope.you
    if ability.is_action and not _BANS_ON_USE.isdisjoint(table.in_force):
        for event in (
            Event("play", player, card, ability=ability.effect),
            Event("use", player, card),
        ):
            if ban := queries.ban_on(table, event):
                return _forbidden_by(table, ban)
    check = can_start if ability.optional else can_afford
    return "" if check(table, scope, ability.effect) else "its cost cannot be paid in full"


def refusal_on_turn(table: Table, player: int, card: int, index: int) -> str:
    """Why a Thing's ability cannot be used on the player's turn; empty if it can."""
    ability = table.designs[card].usable[index]
    controller = table.holder(card)
    if controller is None:
        return "it is not in play"
    if player not in queries.players(table, rules_scope(controller), ability.users):
        return "it is not theirs to use"
    if ability.is_action and not allowance_left(table, player, thing=False):
        return "a turn allows one Action or one ability, and that is spent"
    if ability.once_per and (ability.once_per, card, index, player) in table.uses:
        return f"it can be used only once a {ability.once_per}"
    scope = Scope(player, player, card, card, ability.is_action)
    if ability.condition and not queries.holds(table, scope, ability.condition):
        return "its condition for being used does not hold"
    return refusal_to_use(table, scope, card, ability)


def usable(table: Table, player: int, card: int) -> list[int]:
    count = len(table.designs[card].usable)
    return [index for index in range(count) if not refusal_on_turn(table, player, card, index)]


def usable_things(table: Table, player: int) -> list[int]:
    """The Things with an ability that a player could use on their turn, one of each."""
    things: list[int] = []
    for seat in table.turn_order(player):
        things += filter(table.abilities_in_play.__contains__, table.things(seat))
    return [card for card in zones.distinct(table, things) if usable(table, player, card)]


def play_on_turn(table: Table, player: int, card: int) -> None:
    design = table.designs[card]
    if design.is_free:
        pass
    elif topics.FREE_PLAY in table.in_force and (waivers := _waivers(table, player, card)):
        if all(waiver.rule.most for waiver in waivers):
            table.free_plays += (_mark(waivers[0]),)
    elif design.is_thing:
        table.things_played += 1
    else:
        table.actions_played += 1
    play(
        table,
        Scope(player, player, card, card, not design.is_thing, table.next_serial()),
        card,
        design.on_play,
    )


def play(table: Table, scope: Scope, card: int, effect: fx.Effect, *, inner: bool = False) -> None:
    """Play a card from hand. Others may respond before any of it happens."""
    design = table.designs[card]
    if card in table.hand(scope.you):
        table.played_in_chain += (scope.you,)
    zones.relocate(table, card, RESOLVING)
    frames: list[object] = [design.cost] if design.is_costly else []
    if design.into is not None:
        frames.append(fx.ChoosePlayer(design.into, _NEW_CONTROLLER))
    frames += [_LAND] if design.is_thing else [effect, _RESOLVED]
    _start(table, scope, None, frames, card, inner)


def use(
    table: Table, scope: Scope, ability: fx.Usable | fx.Response, *, inner: bool = False
) -> None:
    _start(table, scope, ability.effect, [ability.effect], None, inner)


def _start(
    table: Table,
    scope: Scope,
    ability: fx.Effect | None,
    frames: list[object],
    card: int | None,
    inner: bool,
) -> None:
    source, library = scope.source, table.library
    assert source is not None
    if table.designs[source].facts:
        frames.insert(0, AskFacts())
    is_play = ability is None or scope.is_action
    answerers = library.answer_actions if scope.is_action else library.answer_things
    if is_play and table.any_held(answerers):
        frames.insert(0, Window(_play_event(scope, ability)))
    begin(table, scope, frames, card, inner)
    words = "in response" if scope.event else ""
    table.tell("play" if ability is None else "use", scope.you, (source,), words=words)
    if is_play and is_awaited(table, "play", source):
        notice(table, _play_event(scope, ability))
    if ability is not None and scope.is_action:
        announce(table, "use", scope.you, source)


def _play_event(scope: Scope, ability: fx.Effect | None) -> Event:
    return Event(
        "play",
        scope.you,
        scope.source,
        holder=scope.you,
        cause=scope.you,
        through=scope.source,
        by_action=scope.is_action,
        serial=scope.play,
        play=scope.play,
        ability=ability,
    )


@runs(fx.Play)
def _play_now(table: Table, effect: fx.Play) -> None:
    scope = table.scope
    left = [
        c
        for c in zones.gather(table, effect.cards)
        if c not in scope.busy and table.place[c] != RESOLVING
    ]
    if not left:
        table.fall_short()
        return
    card, design = left[0], table.designs[left[0]]
    if rest := tuple(left[1:]):
        table.scope = scope.with_cards(_STILL_TO_PLAY, rest)
        table.then(fx.Play(fx.ThoseCards(_STILL_TO_PLAY)))
    if table.in_play(card) or refusal_to_play(table, scope.actor, card):
        table.fall_short()
        return
    own = Scope(
        scope.actor,
        scope.actor,
        card,
        card,
        not design.is_thing,
        table.next_serial(),
        busy=(*scope.busy, card),
    )
    play(table, own, card, design.on_play, inner=True)


@runs(Land)
def _land(table: Table, frame: Land) -> None:
    scope = table.scope
    card = scope.this
    assert card is not None
    if table.place[card] == RESOLVING:
        chosen = scope.numbers_in(_NEW_CONTROLLER) if scope.numbers else ()
        zones.relocate(table, card, table_zone(chosen[0] if chosen else scope.you))
    if table.in_play(card):
        arrive(table, card)


def arrive(table: Table, card: int) -> None:
    """A Thing has come into play: its bare commands happen, for its controller."""
    controller = table.holder(card)
    assert controller is not None
    table.tell("arrive", controller, (card,))
    announce(table, "arrive", controller, card)
    design = table.designs[card]
    if design.acts_on_arrival:
        begin(
            table,
            Scope(controller, controller, card, card),
            (AskFacts(), design.on_play),
            inner=True,
        )


@runs(Resolved)
def _resolved(table: Table, frame: Resolved) -> None:
    announce(table, "resolve", table.scope.you, table.scope.source)


def _unknown_fact(table: Table) -> tuple[int, fx.Fact] | None:
    assert table.scope.source is not None
    facts = table.designs[table.scope.source].facts
    pairs = ((seat, fact) for fact in facts for seat in table.turn_order(table.scope.you))
    return next(((seat, fact) for seat, fact in pairs if (seat, fact.key) not in table.facts), None)


@runs(AskFacts)
def _ask_fact(table: Table, frame: AskFacts) -> None:
    if unknown := _unknown_fact(table):
        seat, fact = unknown
        moves = (Move(seat, ACCEPTS), Move(seat, DECLINES))
        table.ask(frame, Decision(seat, "fact", moves, fact.words, table.scope.source))


@answers(AskFacts)
def _learn_fact(table: Table, frame: AskFacts, move: Move) -> None:
    if unknown := _unknown_fact(table):
        table.facts = {**table.facts, (unknown[0], unknown[1].key): move.verb == ACCEPTS}
    table.then(frame)


@runs(WhichAbility)
def _ask_which(table: Table, frame: WhichAbility) -> None:
    player, card = frame.player, frame.card
    abilities = table.designs[card].usable
    if len(abilities) == 1:
        _use_on_turn(table, player, card, 0)
        return
    indexes = usable(table, player, card)
    moves = tuple(Move(player, CHOOSES, number=at, words=abilities[at].words) for at in indexes)
    table.ask(frame, Decision(player, "choice", moves, "an ability", card, len(moves) == 1))


@answers(WhichAbility)
def _take_which(table: Table, frame: WhichAbility, move: Move) -> None:
    _use_on_turn(table, frame.player, frame.card, move.number or 0)


def _use_on_turn(table: Table, player: int, card: int, index: int) -> None:
    ability = table.designs[card].usable[index]
    table.actions_played += ability.is_action
    if ability.once_per:
        table.uses |= {(ability.once_per, card, index, player)}
    use(table, Scope(player, player, card, card, ability.is_action, table.next_serial()), ability)

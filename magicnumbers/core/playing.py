"""Playing a card and using an ability: what the cards allow, and what then happens."""

from magicnumbers import effects as fx
from magicnumbers.core import hosts, prices, reading, standing, zones
from magicnumbers.core.events import announce, ban_on, event_of, is_heard, notice
from magicnumbers.core.laws import (
    ARRIVES_IN,
    AT_MOST,
    BAN,
    GRANTED,
    PLAYED_ONTO,
    PLAYS_FROM,
    PRICE,
    TOLL,
    InForce,
    Law,
    Routine,
)
from magicnumbers.core.limits import limit_against
from magicnumbers.core.resolving import begin
from magicnumbers.core.scope import Event, Scope
from magicnumbers.core.stocks import pay_a_price
from magicnumbers.core.table import Table
from magicnumbers.core.trials import can_do
from magicnumbers.effects.lowered import slot
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import ACCEPTS, DECLINES
from magicnumbers.engine.records import record

#: The label of the player who is to get a Thing, as the lowering of a PlayInto chooses them.
NEW_CONTROLLER = -3
RECEIVER = slot(NEW_CONTROLLER, fx.Part.PLAYER)
_BAN_ON_PLAY, _BAN_ON_USE = BAN["play"], BAN["use"]
_TOO_DEAR, _NO_HOST = "its cost cannot be paid in full", "there is nothing to attach it to"


def refusal_to_play(
    table: Table,
    player: int,
    card: int,
    responding: bool = False,
    onto: int | None = None,
    is_free: bool = False,
) -> str:
    """Why a card in hand cannot be played now, allowances apart; empty if it can."""
    design = table.designs[card]
    if design.only_responds and not responding:
        return "it only responds, and there is nothing for it to answer"
    if onto is None and design.stays and not design.into:
        onto = player
    if (_BAN_ON_PLAY in table.in_force or _BAN_ON_PLAY in design.own) and (
        ban := ban_on(table, Event("play", player, card, other=onto, holder=player))
    ):
        return forbidden_by(table, ban)
    if design.conditions or design.is_costly:
        scope = Scope(player, card, card, design.counts_as)
        for law in design.conditions:
            if not (law.holds and law.holds(table, scope, {})):
                return "its condition for being played does not hold"
        opening = None if responding or not design.on_play else design.on_play.check
        if not can_do(table, design.cost, scope):
            return _TOO_DEAR
        if not can_do(table, opening, scope):
            return _NO_HOST if design.stays else _TOO_DEAR
    if design.stays and AT_MOST in table.in_force and (limit := limit_against(table, player, card)):
        return forbidden_by(table, limit)
    if (
        PRICE in table.in_force
        and not is_free
        and (shortage := prices.shortage(table, player, card))
    ):
        return shortage
    if TOLL in table.in_force and not is_free:
        scope = Scope(player, card, card, design.counts_as)
        if not can_do(table, _InTurn(tuple(prices.tolls(table, player, card))), scope):
            return _TOO_DEAR
    if PLAYED_ONTO in table.in_force and hosts.hosts_for(table, player, card) == []:
        return _NO_HOST
    return table.refusal_by_the_rules(player, card)


def within_reach(table: Table, player: int) -> list[int]:
    """The cards on face-up piles that a player may play as if they held them."""
    return [
        card
        for entry in reading.rules(table, PLAYS_FROM)
        if player in entry.law.players(table, entry.scope, entry.scope.slots)
        for card in entry.law.cards(table, entry.scope, entry.scope.slots)
    ]


def forbidden_by(table: Table, entry: InForce) -> str:
    source = entry.scope.source
    return f"{'a card' if source is None else table.designs[source].title} forbids it"


def ban_on_kind(table: Table, player: int, entry: InForce, kinds: tuple[str, ...]) -> bool:
    """Whether a ban on Actions stops what a rule offers in place of one."""
    events = (Event("play", player, entry.scope.source, kind=k, ability=entry.law) for k in kinds)
    return any(reading.ban_on(table, event) for event in events)


def abilities_of(table: Table, card: int) -> list[Law]:
    """What a card in play can be used for: its own abilities, and those that it was given."""
    own = [] if reading.is_marked(table, card, reading.BLANK) else table.designs[card].usable
    if GRANTED not in table.in_force:
        return own
    return own + [entry.law for entry in reading.rules(table, GRANTED) if entry.scope.this == card]


def refusal_to_use(table: Table, scope: Scope, ability: Law) -> str:
    """Why an ability on the table cannot be used now, allowances apart; empty if it can."""
    events: list[Event] = []
    if _BAN_ON_USE in table.in_force:
        events.append(Event("use", scope.you, scope.this, through=scope.this, kind=scope.kind))
    if scope.kind and _BAN_ON_PLAY in table.in_force:
        events.append(Event("play", scope.you, scope.this, kind=scope.kind, ability=ability.effect))
    for event in events:
        if ban := reading.ban_on(table, event):
            return forbidden_by(table, ban)
    return "" if can_do(table, ability.effect.check, scope) else _TOO_DEAR


def play(
    table: Table,
    scope: Scope,
    card: int,
    effect: Routine | None,
    inner: bool = False,
    is_free: bool = False,
) -> None:
    """Play a card from wherever it is. Others may respond before any of it happens."""
    design = table.designs[card]
    price = None
    if PRICE in table.in_force and not is_free:
        price = prices.price(table, scope.you, card)
        prices.spend_offers(table, scope.you, card)
    if table.place[card] == table.layout.hands[scope.you]:
        table.played_in_chain += (scope.you,)
    zones.relocate(table, card, table.layout.resolving)
    frames: list[object] = [design.cost] if design.cost else []
    if TOLL in table.in_force and not is_free:
        frames += prices.tolls(table, scope.you, card)
    if design.stays:
        frames.append(_LAND)
    elif effect and not reading.is_marked(table, card, reading.BLANK):
        frames += (effect, _RESOLVED) if "resolve" in table.library.awaited else (effect,)
    _start(table, scope, None, frames, card, inner)
    if price:
        table.stack.append(_PayPrice(tuple(price.items())))  # Before anyone can cancel it.


def use(table: Table, scope: Scope, ability: Law, inner: bool = False) -> None:
    assert scope.this is not None
    if zones.USES in table.library.gauges:
        zones.count_up(table, scope.this, zones.USES)
    _start(table, scope, ability.effect, [ability.effect], None, inner)
    announce(table, "use", scope.you, scope.this)


def _start(
    table: Table,
    scope: Scope,
    ability: Routine | None,
    frames: list[object],
    card: int | None,
    inner: bool,
) -> None:
    source, library = scope.source, table.library
    assert source is not None
    design = table.designs[source]
    if design.facts:
        frames.insert(0, ASK_FACTS)
    is_play, event = ability is None or scope.kind, None
    if is_play and table.might_respond(library.answering.get(scope.kind or design.kind, ())):
        frames.insert(0, table.chance_to_respond(event := _play_event(scope, ability)))
    begin(table, scope, frames, card, inner)
    words = "in response" if scope.event else ""
    table.tell("play" if ability is None else "use", scope.you, (source,), words=words)
    if is_play and is_heard(table, "play", source):
        notice(table, event or _play_event(scope, ability))


def _play_event(scope: Scope, ability: Routine | None) -> Event:
    you, card, play = scope.you, scope.source, scope.play
    return Event(
        "play", you, card, 0, "", None, you, None, you, card, scope.kind, play, play, (), ability
    )


@record
class _PayPrice:
    price: tuple[tuple[str, int], ...]

    def run(self, table: Table) -> None:
        for name, size in self.price:
            pay_a_price(table, table.scope.you, name, size)


@record
class _InTurn:
    frames: tuple[Routine, ...]

    def run(self, table: Table) -> None:
        table.then(*self.frames)


@record
class _Land:
    """The card being played reaches the table."""

    def run(self, table: Table) -> None:
        card = table.scope.this
        assert card is not None
        if table.place[card] == table.layout.resolving:
            chosen = table.slots.get(RECEIVER) or (table.scope.you,)
            zones.relocate(table, card, table.layout.tables[chosen[0]])
        _arrive(table, card, was_played=True)


@record
class Arrive:
    """A card has come into play: its bare commands happen, for its controller."""

    card: int

    def run(self, table: Table) -> None:
        _arrive(table, self.card, was_played=False)


def _arrive(table: Table, card: int, *, was_played: bool) -> None:
    zone, library = table.place[card], table.library
    controller = table.layout.owner[zone]
    if controller is None or not table.layout.in_play[zone] or table.is_trial:
        return
    table.tell("arrive", controller, (card,))
    if ARRIVES_IN in table.in_force:
        _put_in_first_states(table, controller, card)
    if "arrive" in library.awaited:
        announce(table, "arrive", controller, card)
    if fx.NEW in library.states:
        zones.put_in_state(table, card, fx.NEW, is_so=True)
    design = table.designs[card]
    effect = design.on_play if was_played or not design.acts_only_if_played else None
    acts = design.stays and (effect or design.facts)
    if acts and not reading.is_marked(table, card, reading.BLANK):
        frames = [ASK_FACTS] * bool(design.facts) + [effect] * bool(effect)
        begin(table, standing.scope_of(table, card, controller), frames, inner=True)
    if PLAYED_ONTO in table.in_force and card not in table.hosts:
        table.stack.append(hosts.ChooseHost(controller, card))


def _put_in_first_states(table: Table, controller: int, card: int) -> None:
    arrival = event_of(table, "arrive", controller, card)
    for entry in reading.rules(table, ARRIVES_IN):
        state, verb = entry.law.rule.state, entry.law.rule.verb
        change = event_of(table, verb, controller, card, stock=state)
        is_so = verb == "become"
        is_a_change = is_so != (state in table.states.get(card, ()))
        if is_a_change and reading.binds(table, entry, arrival) and not ban_on(table, change):
            zones.put_in_state(table, card, state, is_so=is_so)
            table.tell(verb, controller, (card,), words=state)
            standing.spend(table, entry)


@record
class _Resolved:
    """The card being played has taken effect."""

    def run(self, table: Table) -> None:
        notice(table, event_of(table, "resolve", table.scope.you, table.scope.source))


@record
class _AskFacts:
    """Finds out, once, what the resolving card needs to know about the players."""

    def _unknown(self, table: Table) -> tuple[int, fx.Fact] | None:
        assert table.scope.source is not None
        facts = table.designs[table.scope.source].facts
        pairs = ((seat, fact) for fact in facts for seat in table.turn_order(table.scope.you))
        return next(((s, fact) for s, fact in pairs if (s, fact.key) not in table.facts), None)

    def run(self, table: Table) -> None:
        if unknown := self._unknown(table):
            seat, fact = unknown
            moves = (Move(seat, ACCEPTS), Move(seat, DECLINES))
            table.ask(self, Decision(seat, "fact", moves, fact.words, table.scope.source))

    def answer(self, table: Table, move: Move) -> None:
        if unknown := self._unknown(table):
            table.facts = {**table.facts, (unknown[0], unknown[1].key): move.verb == ACCEPTS}
        table.then(self)


_LAND, _RESOLVED, ASK_FACTS = _Land(), _Resolved(), _AskFacts()

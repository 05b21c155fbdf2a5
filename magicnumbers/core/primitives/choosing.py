"""Primitives that choose players and cards."""

from collections.abc import Sequence
from itertools import combinations, filterfalse, islice
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core import hosts, reading, zones
from magicnumbers.core.events import event_of, is_banned, is_heard, notice
from magicnumbers.core.laws import BAN, Routine
from magicnumbers.core.playing import NEW_CONTROLLER, RECEIVER
from magicnumbers.core.primitives.flow import note_cards, reachable
from magicnumbers.core.primitives.moving import SpendSome, is_safe, may_be_safe
from magicnumbers.core.scope import PICKED, SHOWN, holds_cards
from magicnumbers.core.table import Table
from magicnumbers.effects.lowered import slot
from magicnumbers.effects.schema import HAND, TABLE, UNDER
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES, DECLINES, moves_by_card
from magicnumbers.engine.records import changed, record

#: How many sets of cards are looked through for one that goes together.
_MOST_SETS = 5_000
#: What a card is chosen for, where the verb's name would not say. {} is the deck's own word.
_PURPOSES = {
    "deal": "damage",
    "become": "make {}",
    "cease": "make no longer {}",
    "perform": "{}",
    "tuck": "put under a card",
    "look": "look at",
    "gain control": "gain control of",
    "add counters": "put counters on",
    "remove counters": "take counters from",
    **dict.fromkeys(("increase", "reduce", "set", "multiply"), "change"),
    # These have two roles for cards, and either may be the one that is chosen.
    **dict.fromkeys(("attack", "attach", "move counters"), "choose"),
}
_PUT = {HAND: "put into a hand", TABLE: "put into play", UNDER: "put under a card"}


def choose_players(
    table: Table, who: int, among: Routine, label: int, count: int, random: bool, targets: bool
) -> None:
    """`targets` is whether this singles a player out, as breaking a tie does not."""
    table.slots[key := slot(label, fx.Part.PLAYER)] = ()
    _PickPlayer(who, among, key, count, random, targets and not random).run(table)


def choose_receiver(table: Table, who: int, among: Routine) -> None:
    """Who is to get the Thing being played, unless whatever plays it has said."""
    if not table.slots.get(RECEIVER):
        choose_players(table, who, among, NEW_CONTROLLER, 1, random=False, targets=True)


@record
class _PickPlayer:
    player: int
    among: Routine
    key: int
    left: int
    random: bool
    targets: bool

    def _options(self, table: Table) -> list[int]:
        seats = reachable(table, self.among.run(table, table.scope, table.slots))
        seats = [*filterfalse(table.slots[self.key].__contains__, seats)]
        if self.targets and BAN["target"] in table.in_force:
            seats = [s for s in seats if not is_banned(table, "target", self.player, other=s)]
        if self.key == RECEIVER:
            this = table.scope.this
            seats = [s for s in seats if not is_banned(table, "play", self.player, this, s)]
        return seats

    def run(self, table: Table) -> None:
        if not (seats := self._options(table)):
            table.shortfalls += 1
        elif self.random:
            self._take(table, seat := seats[table.chance.below(len(seats))])
            table.tell("chance picks", other=seat)
        else:
            moves = tuple(Move(self.player, CHOOSES, seat=seat) for seat in seats)
            source = table.source_for(self.player)
            table.ask(
                self, Decision(self.player, "choice", moves, "a player", source, len(moves) == 1)
            )

    def _take(self, table: Table, seat: int) -> None:
        table.slots[self.key] += (seat,)
        if self.left > 1:
            table.then(changed(self, left=self.left - 1))

    def answer(self, table: Table, move: Move) -> None:
        assert move.seat is not None
        options = self._options(table) if self.targets and _targets_are_heard(table) else []
        self._take(table, move.seat)
        table.tell("choose player", move.player, other=move.seat)
        if options:
            _target(table, move, self.key, options)


def _targets_are_heard(table: Table) -> bool:
    if "target" not in table.library.awaited or table.scope.source is None:
        return False
    responders = table.library.responders.get(("target", False), ())
    return table.might_respond(responders) or is_heard(table, "target")


def _target(table: Table, move: Move, key: int, options: Sequence[int]) -> None:
    serial = table.next_serial()
    event = event_of(table, "target", table.scope.you, move.card, other=move.seat, serial=serial)
    notice(table, event := changed(event, options=tuple(options)))
    if ("target", False) in table.library.responders:
        table.then(table.chance_to_respond(event), _Targeted(serial, key))


@record
class _Targeted:
    """A target has been chosen, and stands unless a response has redirected it."""

    serial: int
    key: int

    def run(self, table: Table) -> None:
        pending = dict(table.redirected)
        new, table.redirected = pending.pop(self.serial, None), pending
        if new is not None:
            table.slots[self.key] = (*table.slots[self.key][:-1], new)
        elif holds_cards(self.key) and not table.in_play(table.slots[self.key][-1]):
            table.slots[self.key] = table.slots[self.key][:-1]  # A response has got it away.
            table.shortfalls += 1


def choose_target(
    table: Table, who: int, cards: Routine, players: Routine, labels: tuple[int, int]
) -> None:
    """One card or one player. Each has a label, and the other's is left empty."""
    note_cards(table, labels[0], ())
    table.slots[slot(labels[1], fx.Part.PLAYER)] = ()
    _PickTarget(who, cards, players, *labels).run(table)


@record
class _PickTarget:
    player: int
    things: Routine
    players: Routine
    card_label: int
    player_label: int

    def _options(self, table: Table) -> tuple[list[int], list[int]]:
        who, given = self.player, (table, table.scope, table.slots)
        cards = [c for c in self.things.run(*given) if not is_safe(table, who, c, "", "")]
        seats = reachable(table, self.players.run(*given))
        return (
            [card for card in cards if not is_banned(table, "target", who, card)],
            [seat for seat in seats if not is_banned(table, "target", who, other=seat)],
        )

    def run(self, table: Table) -> None:
        who, (cards, seats) = self.player, self._options(table)
        moves = [Move(who, CHOOSES, seat=seat) for seat in seats]
        moves += [Move(who, CHOOSES, card) for card in zones.distinct(table, cards)]
        if moves:
            source, about = table.source_for(who), "a card or a player"
            table.ask(self, Decision(who, "choice", tuple(moves), about, source, not moves[1:]))
        else:
            table.shortfalls += 1

    def answer(self, table: Table, move: Move) -> None:
        cards, seats = self._options(table)
        if move.card is None:
            key, options = slot(self.player_label, fx.Part.PLAYER), seats
            table.slots[key] = (move.seat or 0,)
            table.tell("choose player", move.player, other=move.seat)
        else:
            key, options = slot(self.card_label, fx.Part.CARDS), cards
            note_cards(table, self.card_label, (move.card,))
            table.tell("choose card", move.player, (move.card,), other=table.holder(move.card))
        if _targets_are_heard(table):
            _target(table, move, key, options)


class Choice(NamedTuple):
    """How cards are to be chosen."""

    up_to: bool = False
    random: bool = False
    #: What they must have in common, or how their values must stand to a total.
    together: fx.Likeness | fx.Relation | None = None


def choose_cards(
    table: Table,
    who: int,
    among: Routine,
    label: int,
    count: int | None,
    choice: Choice,
    total: int,
    verb: str,
    destination: str,
    sifted: Routine | None,
    word: str,
) -> None:
    """A card that is safe from the verb cannot be chosen.

    `total` is what their values are held to, and `sifted` the cards that tests narrowed down.
    """
    table.slots[PICKED] = ()
    if table.is_trial and sifted:
        cards = sifted.run(table, table.scope, table.slots)
        if any(_is_hidden_from(table, who, card) for card in cards):
            table.stack.clear()  # To say that there is no such card would give the cards away.
            return
    pool = among.run(table, table.scope, table.slots)
    for card in () if choice.random else pool:
        if table.layout.face_down[table.place[card]]:
            zones.make_known(table, pool, [who])
            break
    left = count if count is None or count > 0 else 0
    _PickCard(who, among, label, left, choice, total, verb, destination, word).offer(table, pool)


def is_choosing_a_loss(table: Table) -> bool:
    """Whether the pending choice is of a card for its holder to part with, and of nothing more."""
    frame, source = table.stack[-1], table.scope.source
    if not isinstance(frame, _PickCard):
        return isinstance(frame, SpendSome)
    is_lost = frame.destination not in ("", TABLE) or frame.verb == "exchange"
    is_heeded = source is not None and table.designs[source].heeds_its_choices
    return is_lost and not is_heeded and frame.choice.together is None


def is_choosing_a_theft(table: Table) -> bool:
    return isinstance(frame := table.stack[-1], _PickCard) and frame.verb == "steal"


def _is_hidden_from(table: Table, player: int, card: int) -> bool:
    is_known = table.holder(card) == player or table.seen.get(card, 0) >> player & 1
    return table.layout.hidden[table.place[card]] and not is_known


@record
class _PickCard:
    """Cards are being chosen, one move each."""

    player: int
    among: Routine
    label: int
    #: None for any number.
    left: int | None
    choice: Choice
    total: int
    verb: str
    destination: str
    #: The deck's own word for the verb, or for the state that it concerns.
    word: str

    @property
    def _purpose(self) -> str:
        return _PURPOSES.get(self.verb, self.verb).format(self.word)

    def _options(self, table: Table, pool: Sequence[int]) -> Sequence[int]:
        picked = table.slots[PICKED]
        if picked or table.scope.busy:
            taken = (*picked, *(table.scope.busy if self.verb == "copy" else ()))
            pool = [card for card in pool if card not in taken]
        if may_be_safe(table):
            pool = [card for card in pool if not self._is_out_of_reach(table, card)]
        if self.verb == hosts.ATTACH and (this := table.scope.this) is not None:
            pool = [c for c in pool if not table.in_play(c) or hosts.can_carry(table, c, this)]
        if self.choice.together is not None:
            pool = [card for card in pool if self._can_go_with(table, (*picked, card), pool)]
        return pool

    def _is_out_of_reach(self, table: Table, card: int) -> bool:
        is_aimed_at = table.in_play(card) and not self.choice.random
        return is_safe(table, self.player, card, self.verb, self.destination) or (
            is_aimed_at and is_banned(table, "target", table.scope.you, card)
        )

    def _can_go_with(self, table: Table, picked: tuple[int, ...], pool: Sequence[int]) -> bool:
        """Whether a choice that has come so far can be finished."""
        rest = [card for card in pool if card not in picked]
        more = len(rest) if self.left is None else self.left - 1
        sizes = range(more + 1) if self._may_stop else (more,)
        sets = (picked + extra for size in sizes for extra in combinations(rest, size))
        return any(self._go_together(table, cards) for cards in islice(sets, _MOST_SETS))

    def _go_together(self, table: Table, cards: Sequence[int]) -> bool:
        worth, holders = reading.values(table, cards), set(map(table.holder, cards))
        match self.choice.together:
            case fx.Likeness.SAME_VALUE:
                return len(set(worth)) < 2
            case fx.Likeness.SAME_HOLDER:
                return len(holders) < 2
            case fx.Likeness.DIFFERENT_HOLDERS:
                return len(holders) == len(cards)
            case fx.Relation() as relation:
                return relation.holds(sum(worth), self.total)
        return True

    @property
    def _may_stop(self) -> bool:
        return self.choice.up_to or self.left is None

    def _is_blind(self, table: Table, pool: Sequence[int]) -> bool:
        """Whether the player is picking from a hand that they have not seen."""
        player, layout, place = self.player, table.layout, table.place
        unseen = []
        for card in pool:
            if layout.hidden[place[card]] and layout.owner[place[card]] not in (None, player):
                unseen.append(card)
        if not unseen:
            return False
        shown = {c for c in table.slots.get(SHOWN, ()) if table.seen.get(c, 0) >> player & 1}
        return not (shown | zones.open_to(table, player)).issuperset(unseen)

    def run(self, table: Table) -> None:
        self.offer(table, self.among.run(table, table.scope, table.slots))

    def offer(self, table: Table, among: Sequence[int]) -> None:
        left, player, may_stop = self.left, self.player, self._may_stop
        pool = self._options(table, among) if left != 0 else ()
        if not pool and left != 0 and may_stop and table.feigns(player):
            self._ask(table, (Move(player, DECLINES),), forced=False)
        elif not pool:
            self._stop(table, (), short=bool(left))
        elif table.is_trial and not may_stop and len(pool) < (left or 0):
            table.shortfalls += 1
        elif self.choice.random or self._is_blind(table, pool):
            picked = table.chance.shuffled(pool)[:left]
            self._stop(table, picked, short=len(picked) < (left or 0))
        else:
            # Sorted, since the order of a searched pile is not the chooser's to know.
            ordered = sorted(pool) if table.layout.face_down[table.place[pool[0]]] else pool
            options = zones.distinct(table, ordered)
            moves = [*map(moves_by_card(player, CHOOSES).__getitem__, options)]
            if may_stop and (so_far := table.slots[PICKED]):
                may_stop = self._go_together(table, so_far)
            if may_stop:
                moves.append(Move(player, DECLINES))
            forced = not may_stop and (len(moves) == 1 or len(pool) <= (left or 0))
            self._ask(table, tuple(moves), forced=forced)

    def _ask(self, table: Table, moves: tuple[Move, ...], *, forced: bool) -> None:
        verb, source = self._purpose, table.source_for(self.player)
        if verb == "put" and self.destination:
            verb = _PUT.get(self.destination) or f"put on the {self.destination}"
        verb = "share the damage" if verb == "divide" else verb
        about = "a card" if verb == "choose" else f"a card to {verb}"
        table.ask(self, Decision(self.player, "choice", moves, about, source, forced))

    def answer(self, table: Table, move: Move) -> None:
        card = move.card
        if card is None:
            self._stop(table, (), short=False)
            return
        options: Sequence[int] = ()
        if table.in_play(card):
            if _targets_are_heard(table):
                options = self._options(table, self.among.run(table, table.scope, table.slots))
            table.tell("choose card", move.player, (card,), table.holder(card))
        table.slots[PICKED] += (card,)
        if self.left == 1 and not options:
            self._stop(table, (), short=False)
            return
        table.stack.append(changed(self, left=self.left and self.left - 1))
        if options:
            _target(table, move, PICKED, options)

    def _stop(self, table: Table, more: Sequence[int], *, short: bool) -> None:
        picked = (*table.slots.pop(PICKED), *more)
        note_cards(table, self.label, picked)
        if (not picked and not table.is_trial) if self._may_stop else short:
            table.shortfalls += 1
        if short and not picked:
            table.tell("no target", self.player, words=self._purpose)

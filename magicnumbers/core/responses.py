"""Chances to respond, which go round the table."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core import playing, reading, zones
from magicnumbers.core.laws import PLAYS_FROM, Law
from magicnumbers.core.scope import Event, Scope
from magicnumbers.core.table import EVERYONE, Table
from magicnumbers.core.trials import can_do
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import LETS_IT_GO, PLAYS, USES
from magicnumbers.engine.records import changed, record


@record
class Window:
    event: Event
    would: bool = False
    #: For a chance that comes after the event: who could take it, judged when it happened.
    eligible: tuple[tuple[int, int], ...] | None = None
    #: The first player whose chance is still to come, counted from the player after the cause.
    position: int = 0
    #: The cards that have answered already.
    used: tuple[int, ...] = ()

    def at(self, position: int) -> "Window":
        return Window(self.event, self.would, self.eligible, position, self.used)

    def _seats(self, table: Table) -> Sequence[int]:
        cause = self.event.cause
        return table.turn_order(table.active if cause is None else cause + table.direction)

    def _scope(self, table: Table, seat: int, card: int, law: Law) -> Scope:
        design = table.designs[card]
        kinds = law.rule.kinds if table.in_play(card) else () if design.stays else (design.kind,)
        return Scope(
            seat, card, card, "".join(kinds[-1:]), 0, self.event, table.notes.get(card, {}),
            self.would, (*table.scope.busy, card),
        )  # fmt: skip

    def _might_respond(self, table: Table, seat: int, responders: set[int]) -> bool:
        """For all that an onlooker knows."""
        hidden, place, about = table.layout.hidden, table.place, self.event.card
        unplaced = (
            card
            for card in responders
            if hidden[place[card]]
            and (table.seen.get(card) != EVERYONE or card in table.hand(seat))
        )
        if about is not None and hidden[place[about]]:
            # Whether a card fits would say something of the one that this chance is about.
            return self.event.cause != seat and next(unplaced, None) is not None
        return any(self._response(table, seat, card, is_held=False) for card in unplaced)

    def _response(self, table: Table, seat: int, card: int, *, is_held: bool = True) -> Law | None:
        """What a card could answer this chance with."""
        event, from_hand = self.event, not table.in_play(card)
        if card in self.used or card in table.scope.busy:
            return None
        for law in table.designs[card].responses:
            rule = law.rule
            if (rule.from_hand, rule.would) != (from_hand, self.would):
                continue
            is_barred = from_hand or rule.kinds or not self.would
            if event.cause == seat and is_barred and not _is_for_the_attacker(rule):
                continue  # Nobody responds to their own card.
            scope = self._scope(table, seat, card, law)
            if event.verb not in rule.happening.verbs or not (
                law.fits(table, scope, scope.slots, event)
                if self.eligible is None
                else (card, seat) in self.eligible
            ):
                continue
            if not is_held or _is_allowed(table, scope, card, law):
                return law
        return None

    def run(self, table: Table) -> None:
        event = self.event
        is_settled = event.serial in table.stopped or event.serial in table.redirected
        if is_settled or table.is_trial or table.is_rehearsal:
            return
        responders = table.library.responders[event.verb, self.would]
        for position, seat in enumerate(self._seats(table)):
            if position < self.position:
                continue
            able = []
            held = table.hand(seat) + table.things(seat)
            if PLAYS_FROM in table.in_force:
                held += playing.within_reach(table, seat)
            for card in filter(responders.__contains__, held):
                if self._response(table, seat, card):
                    able.append(card)
            if able or (table.feigns(seat) and self._might_respond(table, seat, responders)):
                moves = [
                    Move(seat, USES if table.in_play(card) else PLAYS, card)
                    for card in zones.distinct(table, able)
                ]
                moves.append(Move(seat, LETS_IT_GO))
                is_hidden = event.through == table.scope.source and table.source_for(seat) is None
                source = None if is_hidden else event.through
                table.ask(
                    self.at(position), Decision(seat, "response", (*moves,), event.verb, source)
                )
                return

    def answer(self, table: Table, move: Move) -> None:
        seat, card = move.player, move.card
        if card is None:
            table.then(self.at(self.position + 1))
            return
        law = self._response(table, seat, card)
        assert law is not None
        scope = changed(self._scope(table, seat, card, law), play=table.next_serial())
        if not self.would:
            table.then(changed(self, used=(*self.used, card)))
        if law.rule.from_hand:
            playing.play(table, scope, card, law.effect, self.would)
        else:
            playing.use(table, scope, law, self.would)


def _is_for_the_attacker(rule: fx.Response) -> bool:
    """An attack is no card, so "when you attack" can be answered, after everyone else."""
    pattern = rule.happening
    return (
        rule.from_hand and pattern.verbs == ("attack",) and fx.YOU in (pattern.who, pattern.cause)
    )


def _is_allowed(table: Table, scope: Scope, card: int, law: Law) -> bool:
    if law.rule.from_hand:
        refusal = playing.refusal_to_play(table, scope.you, card, responding=True)
        return not refusal and can_do(table, law.effect.check, scope)
    is_blank = reading.is_marked(table, card, reading.BLANK)
    return not is_blank and not playing.refusal_to_use(table, scope, law)


def eligible(table: Table, event: Event) -> tuple[tuple[int, int], ...]:
    """Every card and seat that would fit, wherever the card is, so that this gives nothing away."""
    return tuple(
        (card, seat)
        for card in sorted(table.library.responders[event.verb, False])
        for seat in range(len(table.names))
        for law in table.designs[card].responses
        if event.verb in law.rule.happening.verbs
        and law.fits(table, Scope(seat, card, card), table.notes.get(card, {}), event)
    )

"""A table that offers responses and enforces limits, which takes all the rest of the core."""

from dataclasses import dataclass

from magicnumbers.core import limits, responses, upkeep
from magicnumbers.core.playing import Arrive
from magicnumbers.core.primitives.moving import SpendSome
from magicnumbers.core.resolving import begin, by_the_rules
from magicnumbers.core.scope import Event, Scope
from magicnumbers.core.table import Table
from magicnumbers.engine.records import record


@dataclass(slots=True, eq=False, repr=False)
class Referee(Table):
    def chance_to_respond(
        self, event: Event, *, would: bool = False, afterwards: bool = False
    ) -> object:
        return responses.Window(
            event, would, responses.eligible(self, event) if afterwards else None
        )

    def arrival_of(self, card: int) -> object:
        return _Return(card)

    def check_of_limits(self) -> object:
        return _EnforceLimits()


@record
class _Return:
    card: int

    def run(self, table: Table) -> None:
        by_the_rules(table, table.active, Arrive(self.card))


@record
class _EnforceLimits:
    """Destroying one card finishes an effect, which brings this frame round again."""

    def run(self, table: Table) -> None:
        if (table.hosts or table.layout.is_special) and upkeep.begins_something(table):
            return
        if breach := limits.first_breach(table):
            player, entry, extra = breach
            scope = Scope(player, entry.scope.source, replacing=True)
            begin(table, scope, (SpendSome(player, tuple(extra), 1, "give up"),))
            table.tell("over the limit", player)

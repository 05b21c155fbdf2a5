"""Primitives that have a player name a number, a title, a kind or a letter."""

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.core.scope import AMOUNT
from magicnumbers.core.table import Table
from magicnumbers.effects.lowered import slot
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES, DECLINES
from magicnumbers.engine.records import record

_MOST_NUMBERS = 1_000


def choose_number(table: Table, who: int, label: int, least: int, most: int) -> None:
    _PickNumber(who, slot(label, fx.Part.AMOUNT), least, min(max(0, most), _MOST_NUMBERS)).run(
        table
    )


@record
class _PickNumber:
    player: int
    key: int
    least: int
    most: int

    def run(self, table: Table) -> None:
        seat, numbers = self.player, range(min(self.least, self.most), self.most + 1)
        moves = [Move(seat, CHOOSES, number=number) for number in numbers]
        moves += [] if self.least else [Move(seat, DECLINES)]
        source = table.source_for(seat)
        table.ask(self, Decision(seat, "choice", tuple(moves), "a number", source, self.most == 0))

    def answer(self, table: Table, move: Move) -> None:
        table.slots[self.key] = (move.number or 0,)
        table.tell("choose number", move.player, number=move.number or 0)
        table.shortfalls += not move.number and not table.is_trial


def choose_name(table: Table, who: int, sorts: tuple[str, ...], only: str) -> None:
    """Name a title, a subtype, a kind or a letter. `only` is the letters or the kind allowed."""
    _PickName(who, sorts, only).run(table)


@record
class _PickName:
    player: int
    sorts: tuple[str, ...]
    only: str

    def run(self, table: Table) -> None:
        allowed = {*self.only}
        if self.sorts == ("title",):
            allowed = {name_key(d.title) for d in table.designs if d.kind == self.only}
        moves = tuple(
            Move(self.player, CHOOSES, number=at, words=name.words)
            for at, name in sorted(enumerate(table.library.nameable), key=lambda pair: pair[1].key)
            if name.sort in self.sorts and (not self.only or name.key in allowed)
        )
        if moves:
            source = table.source_for(self.player)
            table.ask(self, Decision(self.player, "choice", moves, f"a {self.sorts[0]}", source))
        else:
            table.shortfalls += 1

    def answer(self, table: Table, move: Move) -> None:
        table.slots[AMOUNT] = (move.number or 0,)
        table.tell("choose mode", move.player, words=move.words)

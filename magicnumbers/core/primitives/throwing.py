"""Primitives for dice and coins."""

from collections.abc import Sequence

from magicnumbers.core.blame import CLASH, clash_under_way
from magicnumbers.core.events import is_heard, notice
from magicnumbers.core.primitives import instant
from magicnumbers.core.resolving import by_the_rules
from magicnumbers.core.scope import AMOUNT, Event, rolls_of
from magicnumbers.core.table import Table, natural
from magicnumbers.engine.records import changed, record

#: The dice have landed, and nothing has yet been made of them. This is when a roll can be changed.
LANDED = "see a roll land"
_MOST_DICE = 1_000


def _thrown(table: Table, who: int, dice: int, sides: int) -> int:
    dice = min(dice, _MOST_DICE)
    given, table.dice = table.dice[:dice], table.dice[dice:]
    total = sum(given) + sum(table.chance.below(sides) + 1 for _ in range(dice - len(given)))
    table.tell("roll", who, number=total)
    return total


def roll(table: Table, who: int, dice: int, sides: int) -> None:
    total = _thrown(table, who, dice, sides)
    table.slots[AMOUNT] = (total,)
    if LANDED in table.library.awaited and is_heard(table, LANDED) and not table.is_trial:
        clash, serial = clash_under_way(table), table.next_serial()
        through, kind = (clash.through, CLASH) if clash else (table.scope.source, "")
        table.then(_Landed(serial, who, dice, sides, total))
        by_the_rules(table, who)
        # It has no cause, so that a player may answer their own roll.
        notice(table, Event(LANDED, who, amount=total, through=through, kind=kind, serial=serial))


@record
class _Landed:
    """A roll that cards are having their chance to change."""

    serial: int
    player: int
    dice: int
    sides: int
    total: int
    bonus: int = 0

    def run(self, table: Table) -> None:
        total = natural(self.total + self.bonus)
        table.slots[AMOUNT] = (total,)
        if self.bonus:
            table.tell("roll counts as", self.player, number=total)


@instant
def alter_roll(table: Table, bonus: int | None) -> None:
    """Add to the roll that this answers; or with no bonus, roll it again."""
    serial = table.scope.event and table.scope.event.serial
    for at, frame in enumerate(table.stack):
        if isinstance(frame, _Landed) and frame.serial == serial and not table.is_trial:
            if bonus is None:
                total = _thrown(table, frame.player, frame.dice, frame.sides)
                table.stack[at] = changed(frame, total=total)
            else:
                table.stack[at] = changed(frame, bonus=frame.bonus + bonus)


@instant
def roll_stat(table: Table, cards: Sequence[int], name: str) -> None:
    """A stat that is given as dice has a new number for each step that uses it."""
    for card in cards:
        given, who = table.designs[card].dice, table.holder(card)
        if (dice := given.get(name)) and table.in_play(card):
            total = _thrown(table, table.scope.you if who is None else who, dice.count, dice.sides)
            so_far = table.slots.get(rolls_of(card)) or [
                table.designs[card].stats[n] for n in given
            ]
            pairs = zip(given, so_far, strict=True)
            table.slots[rolls_of(card)] = tuple(total if n == name else old for n, old in pairs)


@instant
def flip(table: Table, who: int, coins: int) -> None:
    """Its amount is the number of heads."""
    coins = min(coins, _MOST_DICE)
    given, table.coins = table.coins[:coins], table.coins[coins:]
    heads = [*given, *(table.chance.below(2) == 1 for _ in range(coins - len(given)))]
    table.slots[AMOUNT] = (sum(heads),)
    table.tell("flip", who, words=", ".join("heads" if up else "tails" for up in heads))

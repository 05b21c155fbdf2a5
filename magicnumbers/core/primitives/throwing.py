"""Primitives for dice and coins."""

from collections.abc import Iterator, Sequence

from magicnumbers.base.text import listed
from magicnumbers.core.blame import CLASH, clash_under_way
from magicnumbers.core.events import announce, is_heard, notice
from magicnumbers.core.primitives import instant
from magicnumbers.core.resolving import by_the_rules
from magicnumbers.core.scope import AMOUNT, Event, rolls_of
from magicnumbers.core.table import Table, natural
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES
from magicnumbers.engine.records import changed, record

#: The dice have landed, and nothing has yet been made of them. This is when a roll can be changed.
LANDED = "see a roll land"
_MOST_DICE, _MOST_TOLD = 1_000, 10


def _thrown(table: Table, who: int, dice: int, sides: int) -> tuple[int, ...]:
    dice = min(dice, _MOST_DICE)
    given, table.dice = table.dice[:dice], table.dice[dice:]
    faces = (*given, *(table.chance.below(sides) + 1 for _ in range(dice - len(given))))
    if 1 < len(faces) <= _MOST_TOLD:
        table.tell("roll several", who, number=sum(faces), words=listed(map(str, faces)))
    else:
        table.tell("roll", who, number=sum(faces))
    return faces


def roll(table: Table, who: int, dice: int, sides: int) -> None:
    faces = _thrown(table, who, dice, sides)
    table.slots[AMOUNT] = (total := sum(faces),)
    if LANDED in table.library.awaited and is_heard(table, LANDED) and not table.is_trial:
        clash, serial = clash_under_way(table), table.next_serial()
        through, kind = (clash.through, CLASH) if clash else (table.scope.source, "")
        table.then(_Landed(serial, who, sides, faces))
        by_the_rules(table, who)
        # It has no cause, so that a player may answer their own roll.
        notice(table, Event(LANDED, who, amount=total, through=through, kind=kind, serial=serial))


@record
class _Landed:
    """A roll that cards are having their chance to change."""

    serial: int
    player: int
    sides: int
    faces: tuple[int, ...]
    bonus: int = 0

    def run(self, table: Table) -> None:
        total = natural(sum(self.faces) + self.bonus)
        table.slots[AMOUNT] = (total,)
        if self.bonus:
            table.tell("roll counts as", self.player, number=total)


def _answered(table: Table) -> Iterator[tuple[int, _Landed]]:
    """The roll that the running effect answers, and its place on the stack."""
    serial = table.scope.event and table.scope.event.serial
    for at, frame in enumerate(table.stack):
        if isinstance(frame, _Landed) and frame.serial == serial and not table.is_trial:
            yield at, frame


@instant
def alter_roll(table: Table, bonus: int | None) -> None:
    """Add to the roll that this answers; or with no bonus, roll it again."""
    for at, landed in _answered(table):
        if bonus is None:
            faces = _thrown(table, landed.player, len(landed.faces), landed.sides)
            table.stack[at] = changed(landed, faces=faces)
        else:
            table.stack[at] = changed(landed, bonus=landed.bonus + bonus)


def reroll_one(table: Table, who: int) -> None:
    for _, landed in _answered(table):
        moves = tuple(Move(who, CHOOSES, number=face) for face in sorted({*landed.faces}))
        about, source = "the die to roll again", table.scope.source
        table.ask(_RerollOne(), Decision(who, "choice", moves, about, source, not moves[1:]))


@record
class _RerollOne:
    def answer(self, table: Table, move: Move) -> None:
        for at, landed in _answered(table):
            faces = [*landed.faces]
            faces.remove(move.number or 0)
            faces += _thrown(table, landed.player, 1, landed.sides)
            table.stack[at] = changed(landed, faces=tuple(faces))


def roll_stat(table: Table, cards: Sequence[int], name: str) -> None:
    """A stat that is given as dice has a new number for each step that uses it."""
    for card in reversed(cards):
        if name in table.designs[card].dice and table.in_play(card):
            table.then(_StatRoll(card, name), _StatRolled(card, name, table.slots.get(AMOUNT, ())))


@record
class _StatRoll:
    card: int
    name: str

    def run(self, table: Table) -> None:
        dice, holder = table.designs[self.card].dice[self.name], table.holder(self.card)
        roll(table, table.scope.you if holder is None else holder, dice.count, dice.sides)


@record
class _StatRolled:
    card: int
    name: str
    #: What the effect had last counted, which the roll has overwritten.
    amount: Sequence[int]

    def run(self, table: Table) -> None:
        design, key, slots = table.designs[self.card], rolls_of(self.card), table.slots
        total, slots[AMOUNT] = sum(slots[AMOUNT]), tuple(self.amount)
        so_far = slots.get(key) or [design.stats[name] for name in design.dice]
        pairs = zip(design.dice, so_far, strict=True)
        slots[key] = tuple(total if name == self.name else old for name, old in pairs)
        announce(table, "roll", table.holder(self.card), amount=total)


@instant
def flip(table: Table, who: int, coins: int) -> None:
    """Its amount is the number of heads."""
    coins = min(coins, _MOST_DICE)
    given, table.coins = table.coins[:coins], table.coins[coins:]
    heads = [*given, *(table.chance.below(2) == 1 for _ in range(coins - len(given)))]
    table.slots[AMOUNT] = (sum(heads),)
    table.tell("flip", who, words=", ".join("heads" if up else "tails" for up in heads))

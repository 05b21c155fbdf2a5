"""The tables from a phrase's name to the function that gives its meaning, and what those return.

Phrases contain one another in every direction, so modules meet here and never import each other
in a circle.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from magicnumbers import effects as fx
from magicnumbers.language.binding.context import CardMention, Context
from magicnumbers.language.parser import Phrase

T = TypeVar("T")
Meaning = Callable[[Context, Phrase], T]


class Meanings(Generic[T]):
    def __init__(self) -> None:
        self.by_name: dict[str, Meaning[T]] = {}

    def of(self, *names: str) -> Callable[[Meaning[T]], Meaning[T]]:
        def register(meaning: Meaning[T]) -> Meaning[T]:
            self.by_name.update(dict.fromkeys(names, meaning))
            return meaning

        return register

    def __call__(self, ctx: Context, phrase: Phrase) -> T:
        return self.by_name[phrase.name](ctx, phrase)


class Who(NamedTuple):
    """Some players, before it is known whether one is to be chosen or all are meant."""

    ref: fx.PlayerRef
    how: Literal["fixed", "each", "one", "any", "target", "random", "tie", "none"]
    phrase: Phrase


class Quantity(NamedTuple):
    kind: Literal[
        "unsaid", "any", "the", "all", "exactly", "up to", "any number", "bound", "half", "all but"
    ]
    amount: fx.Amount = fx.Number(1)
    relation: fx.Relation = ">="


@dataclass
class Lot:
    """Some cards as they were described, before a verb says what is done with them."""

    phrase: Phrase
    quantity: Quantity = Quantity("unsaid")  # noqa: RUF009
    #: Set when the words mean particular cards, with nothing to choose.
    known: CardMention | None = None
    members: tuple["Lot", ...] = ()
    among: CardMention | None = None
    zone: fx.ZoneKind | None = None
    owner: Who | None = None
    tests: tuple[fx.CardTest, ...] = ()
    rank: fx.Rank | None = None
    end: Literal["top", "bottom"] | None = None
    random: bool = False
    chooser: fx.PlayerRef | None = None
    plural: bool = False
    other: bool = False
    extra: bool = False
    #: It is two Things, of different players.
    apart: bool = False
    #: It has no noun, as in "discard two".
    bare: bool = False
    noun: str = "card"


class When(NamedTuple):
    """What a trigger, response or replacement waits for."""

    happenings: tuple[fx.Happening, ...] = ()
    would: bool = False
    condition: fx.Condition | None = None
    #: Set when the words name one coming moment: "at the start of your next turn".
    duration: fx.Duration | None = None


PLAYERS: Meanings[Who] = Meanings()
CARDS: Meanings[Lot] = Meanings()
AMOUNTS: Meanings[fx.Amount] = Meanings()
CONDITIONS: Meanings[fx.Condition] = Meanings()
EVENTS: Meanings[When] = Meanings()
#: Verbs, which emit the steps of whoever is acting.
STEPS: Meanings[None] = Meanings()
#: Standing rules, and verbs that take all of their subjects at once.
RULES: Meanings[None] = Meanings()
SENTENCES: Meanings[None] = Meanings()

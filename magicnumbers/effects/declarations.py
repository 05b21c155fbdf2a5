"""What special rules define: the deck's own words, and how a game of it is set up."""

from dataclasses import field

from magicnumbers.effects.abilities import Ability, Has, Trigger
from magicnumbers.effects.selectors import IsA, Players

#: As the type that a declaration is about.
ANY_CARD, ANY_TOKEN = IsA("", "card"), IsA("token", "token")


class Declaration(Ability):
    pass


class TypeRule(Declaration):
    type: IsA
    of: IsA


class NotAThing(Declaration):
    """Such cards stay in play and use a Thing's allowance, but are no Things."""

    type: IsA


class Quick(Declaration):
    """Such Actions can also be played as responses."""

    type: IsA


class PlayedInFront(Declaration):
    type: IsA
    players: Players


class Synonym(Declaration):
    """An N in both stands for a number."""

    words: str
    meaning: str


class PlayerNumber(Declaration):
    """A rule that gives it, sets it or charges it declares it too."""

    name: str


class StartingStock(Declaration):
    name: str
    amount: int


class Ceiling(Declaration):
    name: str
    most: int


class HandSize(Declaration):
    cards: int


class SetOut(Declaration):
    """Cards that begin in play: so many for each player, or for nobody."""

    card: IsA
    count: int = 1
    is_owned: bool = True


class HasStats(Declaration):
    type: IsA
    names: tuple[str, ...]


class Corner(Declaration):
    type: IsA
    names: tuple[str, ...]


class Wounds(Declaration):
    """What damage reduces. With no type, it is damage to a player."""

    type: IsA | None
    name: str
    #: False if damage only gathers on the card, to be measured against the stat.
    reduces: bool = True


class CanBe(Declaration):
    type: IsA
    state: str


class Keyword(Declaration):
    """A card has it as a stat: its number, or else 1."""

    name: str
    takes_number: bool = False
    abilities: tuple[Ability, ...] = ()
    words: str = field(default="", compare=False)


class OwnVerb(Declaration):
    name: str
    #: Its object: "player", "cards", "amount" or none.
    takes: str = ""
    meaning: Trigger | None = None


class Token(Declaration):
    name: IsA
    types: tuple[IsA, ...] = ()
    stats: tuple[Has, ...] = ()


class SeparatePile(Declaration):
    name: str
    types: tuple[IsA, ...]
    face_up: bool = False


class Row(Declaration):
    """Face-up cards, made up to their number after each effect."""

    name: str
    size: int
    #: The separate pile that they come from; empty for the draw pile.
    pile: str = ""


class LastStanding(Declaration):
    """The last player left wins, as they would anyway."""


class DamageStays(Declaration):
    """Damage to a card lasts from turn to turn, as it would anyway."""


class NoCostIsFree(Declaration):
    """A card with no cost is free, as it would be anyway."""

    name: str


class NeverRebuilt(Declaration):
    """The discard pile is not shuffled to make a new draw pile."""


class OwnDecks(Declaration):
    pass

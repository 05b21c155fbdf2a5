"""What a sentence says before its pronouns, defaults and scopes are worked out.

Drafts stand in effect trees wherever the words alone do not settle the meaning.
"""

from dataclasses import field
from enum import Enum, Flag, auto
from typing import Self

from magicnumbers import effects as fx
from magicnumbers.effects.schema import VALUE
from magicnumbers.language.tokens import Refusal

#: From this number on, to "draw up to" it may well be to fill a hand.
A_FULL_HAND = 5
#: What "biggest" and "cheapest" go by: the value, unless the deck has stats of its own.
SIZE, DEARNESS = "size of a card", "dearness of a card"


class Draft(fx.Node):
    #: Its place in the text, which is no part of its meaning.
    span = (0, 0)

    def at(self, span: tuple[int, int]) -> Self:
        twin = fx.changed(self)
        twin.__dict__["span"] = span
        return twin

    def refusal(self, message: str, advice: str = "") -> Refusal:
        return Refusal(message, self.span, advice)


class Form(Flag):
    PLAIN = auto()
    SINGULAR = auto()
    PAST = auto()
    PARTICIPLE = auto()
    ING = auto()


class Many(Enum):
    BARE = auto()
    A = auto()
    ANY = auto()
    THE = auto()
    EACH = auto()
    ALL = auto()
    NO = auto()
    NUMBER = auto()
    ANY_NUMBER = auto()
    ALL_BUT = auto()


class Quantity(fx.Node):
    many: Many = Many.BARE
    amount: fx.Amount | None = None
    #: With a number: "at least", "up to".
    relation: fx.Relation | None = None
    #: "An extra card", "two more".
    extra: bool = False
    #: "Target Thing" is chosen by you, whoever then acts on it.
    is_target: bool = False


BARE = Quantity()


class Named(fx.Node):
    test: fx.IsA
    kind: str = ""
    is_title: bool = False
    is_plural: bool = False
    is_own: bool = False
    is_unwritten: bool = False
    is_token: bool = False


#: Where a step puts its cards if it does not say: where those before them went.
AS_BEFORE = fx.Place("")


class Quoted(fx.Node):
    words: str
    offset: int = field(default=0, compare=False)


class Doer(fx.Players):
    """The subject of the clause."""


DOER = Doer()


class SomePlayers(Draft, fx.Players):
    quantity: Quantity = BARE
    plural: bool = False
    other: bool = False
    #: Whose opponents they are.
    against: fx.Players | None = None
    but: fx.Players | None = None
    where: fx.Condition | None = None
    rank: fx.Rank | None = None
    random: bool = False
    chooser: fx.Players | None = None
    including: fx.Players | None = None
    #: "The first player to ...".
    first: bool = False


class They(Draft, fx.Players):
    #: "That player", and not "they".
    is_named: bool = False
    many: bool | None = None
    is_possessive: bool = False


class Both(Draft, fx.Players):
    """ "You both"."""


class Culprit(Draft, fx.Players):
    """Whoever did a verb, or with none, whoever caused the event."""

    verb: str = ""
    cards: fx.Cards | None = None


class Controller(Draft, fx.Players):
    cards: fx.Cards
    is_owner: bool = False
    plural: bool = False


class Result(fx.Node):
    """Cards that an earlier step dealt with: "destroyed this way", "you drew"."""

    verb: str
    who: fx.Players | None = None
    within: fx.Span | None = None
    is_past: bool = True


class SomeCards(Draft, fx.Cards):
    quantity: Quantity = BARE
    tests: tuple[fx.CardTest, ...] = ()
    #: Whether it has a noun at all, and whether that is plural.
    has_noun: bool = False
    plural: bool = False
    names: tuple[Named, ...] = ()
    #: "Animals and Buildings".
    is_joined: bool = False
    place: fx.Place | None = None
    owner: fx.Players | None = None
    of: fx.Cards | None = None
    result: Result | None = None
    end: fx.End | None = None
    is_last: bool = False
    other: bool = False
    rank: fx.Rank | None = None
    #: "The two highest", and not "two of the highest".
    are_the_best: bool = False
    random: bool = False
    chooser: fx.Players | None = None
    together: fx.Likeness | fx.Comparison | None = None
    #: "You had", "you controlled".
    is_past: bool = False
    #: "Your hand", "the discard pile".
    is_pile: bool = False
    #: "Everything" is Things only on the table.
    is_everything: bool = False
    #: "Including yours".
    is_inclusive: bool = False
    #: "That you don't control".
    is_not_held: bool = False

    @property
    def whose(self) -> fx.Players | None:
        return self.owner or (self.place.owner if self.place else None)

    @property
    def is_own_title(self) -> bool:
        """The name of the card that says it, with nothing to show that a copy is meant."""
        own = [name.test for name in self.names if name.is_own and not name.is_plural]
        return bool(own) and self.tests == (own[0],) and not (self.owner or self.other or self.of)


class It(Draft, fx.Cards):
    many: bool | None = False
    #: What its noun says of it: "that Ship".
    tests: tuple[fx.CardTest, ...] = ()
    has_noun: bool = False


class Implied(Draft, fx.Cards):
    """The subject that "can't be blocked" leaves out: that of the clause before, or this card."""


class He(Draft, fx.Cards):
    """A Thing that its writer thinks of as a person."""


class Combatant(Draft, fx.Cards):
    is_attacker: bool
    tests: tuple[fx.CardTest, ...] = ()


class Outmatched(Draft, fx.Cards):
    """ "The Ship with the lower speed", of the two in an attack."""

    most: bool
    stat: str
    tests: tuple[fx.CardTest, ...] = ()


class ComparedAgain(Draft, fx.Condition):
    """ "If it is lower", "if they are equal": of the two numbers that were last compared."""

    relation: fx.Relation


class Margin(Draft, fx.Amount):
    """ "The difference", between those two."""


class Defending(Draft, fx.Players):
    pass


class WasBlocked(Draft, fx.Condition):
    is_so: bool


class PlayerAttacked(Draft, fx.Condition):
    pass


class WornOut(Draft, fx.Condition):
    """ "If it dies", after damage."""

    cards: fx.Cards


class UnsaidOwner(Draft, fx.Players):
    """Of "to hand"."""


class TheHost(Draft, fx.Cards):
    """What this card is attached to."""

    tests: tuple[fx.CardTest, ...] = ()


class Rest(Draft, fx.Cards):
    #: "The rest of your hand".
    of: fx.Place | None = None


class BothNamed(Draft, fx.Cards):
    pass


class Joined(Draft, fx.Cards):
    members: tuple[fx.Cards, ...]
    is_either: bool = False


class Abilities(Draft, fx.Cards):
    cards: fx.Cards
    kind: str = ""


class Unlike(Draft, fx.CardTest):
    """The card is none of these."""

    cards: fx.Cards


class Like(Draft, fx.CardTest):
    """The card is one of these."""

    cards: fx.Cards
    is_past: bool = False


class ThatName(Draft, fx.CardTest):
    letter: str = ""


class TagRef(Draft, fx.Players, fx.Cards, fx.Amount, fx.Condition):
    """Canonical English for a label: "card A", "the amount of step B"."""

    letter: str
    part: fx.Part
    many: bool = False
    of: fx.Players | None = None


class Tagged(Draft, fx.Players, fx.Cards):
    phrase: fx.Players | fx.Cards
    letter: str


class Sum(Draft, fx.Amount):
    """Some points or counters. With no stock, the word for it was left out."""

    quantity: Quantity
    stock: str | None
    #: Whether they were called tokens or counters, and so could lie on a card.
    is_marker: bool = False
    owner: fx.Players | None = None
    on: fx.Cards | None = None
    result: Result | None = None
    is_past: bool = False
    also: "Sum | None" = None
    #: "Combat damage".
    means: fx.Means | None = None


class ThatMany(Draft, fx.Amount):
    #: The verb whose amount it must be, and whose lap of a loop.
    verb: str = ""
    of: fx.Players | None = None


class Tails(Draft, fx.Amount):
    of: fx.Players | None = None


class Total(Draft, fx.Amount):
    """ "The total": of the dice, or else of some cards' values or of a player's points."""

    of: fx.Players | None = None


class Share(Draft, fx.Amount):
    """A half or a third: of an amount, or of whatever is being counted."""

    parts: int
    of: fx.Amount | None = None
    rounds_up: bool = False


class Whole(Draft, fx.Amount):
    """How many there were of whatever is being counted: "as many as you had"."""

    of: fx.Players


class SameMeasure(Draft, fx.Amount):
    """What "the most" is of, where that is left unsaid."""


class SameGauge(Draft, fx.Gauge):
    """The "it" of "if your debt is 3, reduce it"."""


class Unknown(Draft, fx.Amount):
    """ "X"."""


class Unlimited(Draft, fx.Amount):
    pass


class Counted(Draft, fx.Amount):
    cards: fx.Cards


class Extreme(Draft, fx.Amount):
    """The highest or lowest value, or other stat, among some cards."""

    cards: fx.Cards
    most: bool
    stat: str = VALUE


class Outcomes(Draft, fx.Amount, fx.Condition):
    """What dice or a coin may show. It holds if any one of these does."""

    verb: str
    options: tuple[tuple[fx.Comparison, ...], ...]
    of: fx.Players | None = None


class Holds(Draft, fx.Condition):
    """A condition about `Doer`, said of some players."""

    players: fx.Players
    condition: fx.Condition


class Has(Draft, fx.Condition):
    held: fx.Cards | Sum
    #: "Control", "hold"; empty for "have".
    zone: str = ""
    is_past: bool = False


class Exists(Draft, fx.Condition):
    held: fx.Cards | Sum


class Fits(Draft, fx.Condition):
    cards: fx.Cards
    tests: tuple[fx.CardTest, ...]


class Ranked(Draft, fx.Condition):
    rank: fx.Rank
    #: "More than anyone else", which no tie satisfies.
    alone: bool = False


class Beats(Draft, fx.Condition):
    rank: fx.Rank
    rival: fx.Players


class Did(Draft, fx.Condition):
    """ "If you do", "if they accept"."""

    is_about_an_offer: bool = False
    #: "If you can't".
    is_about_being_able: bool = False
    #: "If you can't pay": the step's words, if they are said again.
    again: fx.Do | None = None


class Ever(Draft, fx.Condition):
    condition: fx.Condition


class Deed(Draft, fx.Effect):
    """A verb with its roles, or in a paraphrase any effect, and the form that its verb had."""

    effect: fx.Effect
    form: Form = Form.PLAIN


class Occurs(Draft, fx.Condition):
    """A clause about something being done. `who` is None in a passive with no "by"."""

    who: fx.Players | None
    deeds: tuple[fx.Do, ...]
    through: fx.Cards | None = None
    cause: fx.Players | None = None
    would: bool = False
    is_past: bool = False
    within: fx.Span | None = None
    during: fx.Players | None = None
    times: fx.Comparison | None = None
    ignores_itself: bool = False
    #: "This way".
    is_of_a_step: bool = False
    letter: str = ""
    means: fx.Means | None = None


class Moment(Draft):
    """A point in a turn or a round. With `turns`, in that many turns' time."""

    verb: str
    whose: fx.Players | None
    turns: int = 0
    #: "This turn", "the turn".
    is_current: bool = False
    letter: str = ""


class CardsGap(fx.Cards):
    pass


class PlayersGap(fx.Players):
    pass


class AmountGap(fx.Gauge):
    pass


class SumGap(fx.Amount):
    pass


#: What stands for the missing phrase of a passive, by its category.
GAPS: dict[str, fx.Node] = {
    "cards": CardsGap(),
    "ability": CardsGap(),
    "players": PlayersGap(),
    "gauge": AmountGap(),
    "sum": SumGap(),
}

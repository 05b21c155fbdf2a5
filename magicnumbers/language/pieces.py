"""A sentence as a flat run of clauses, each with what leads it and what trails it.

How far each "if", "may" and subject reaches is no matter of grammar: arranging.py rules on it.
"""

from collections.abc import Callable
from enum import Enum, auto

from magicnumbers import effects as fx
from magicnumbers.language.drafts import Deed, Draft, Form, Moment, Occurs, Quoted, Sum


class Link(Enum):
    NONE = auto()
    COMMA = auto()
    AND = auto()
    #: ", and" parts its clauses more firmly than "and".
    COMMA_AND = auto()
    THEN = auto()
    BUT = auto()
    SEMICOLON = auto()
    #: Parts the options of a menu, and is elsewhere an "or".
    SEMICOLON_OR = auto()
    OR = auto()
    COMMA_OR = auto()
    AND_OR = auto()
    #: "... to ...", after a cost.
    PURPOSE = auto()
    COLON = auto()


class Modal(Enum):
    NONE = auto()
    MUST = auto()
    MAY = auto()
    CANT = auto()
    ONLY = auto()
    #: "Chooses whether to": a "may", unless an "or" follows.
    WHETHER = auto()
    #: "Make an opponent ...".
    CAUSED = auto()


class Frame(Draft):
    """Words that govern a clause, from before it or after it."""


class Piece(Draft):
    core: fx.Effect
    form: Form = Form.PLAIN
    subject: fx.Players | None = None
    modal: Modal = Modal.NONE
    leads: tuple[Frame, ...] = ()
    tails: tuple[Frame, ...] = ()
    link: Link = Link.NONE
    #: A statement or a passive, which shares no subject with its neighbours.
    is_whole: bool = False
    #: Where its verb phrase stands, to name it by in a choice.
    words = (0, 0)


class If(Frame):
    condition: fx.Condition


class Unless(Frame):
    condition: fx.Condition


class While(Frame):
    condition: fx.Condition


class When(Frame):
    what: Occurs | Moment | fx.Condition
    #: "The next time".
    once: bool = False
    #: "Instead of ...".
    replaces: bool = False


class Otherwise(Frame):
    pass


class Then(Frame):
    pass


class During(Frame):
    duration: fx.Duration


class OnTurns(Frame):
    """ "On your turn". With no players, "each turn"."""

    whose: fx.Players | None
    each: bool


class Per(Frame):
    each: fx.Cards | fx.Players | fx.Amount


class Repeated(Frame):
    times: fx.Amount


class Instead(Frame):
    pass


class InsteadOfNumber(Frame):
    """ "Instead of one"."""

    number: int


class InsteadOfDiscarding(Frame):
    pass


class First(Frame):
    pass


class Now(Frame):
    pass


class Apiece(Frame):
    pass


class Idle(Frame):
    """Words that say only what the rules say anyway, such as "if able"."""

    is_a_proviso: bool = False


class ForFree(Frame):
    """Matters only where special rules give things a price."""


class IfYouLike(Frame):
    pass


class OnlySoMany(Frame):
    pass


class Chooser(Frame, fx.Effect):
    """ "Your choice", after an "or" or as a sentence."""

    is_you: bool


class Capped(Frame):
    most: fx.Amount
    #: "+3" is the most of a bonus, where "3" could be the most of the stat.
    is_signed: bool = False


class Floored(Frame):
    least: int


class EvenIf(Frame):
    condition: fx.Condition


class Sure(Frame, fx.Effect):
    """ "... can't be prevented", after some damage or as a sentence."""


class NotWhile(Frame):
    """ "But not on the turn it comes into play", after leave to attack."""

    time: fx.Cards


class OfWhich(Frame):
    """ "Two of which must be yours"."""

    count: int
    owner: fx.Players


class ExceptingCards(Frame, fx.Effect):
    """ "Except ...", after a whole clause or as a sentence."""

    cards: fx.Cards


class Rounded(Frame):
    up: bool


class Where(Frame):
    """ "Where X is ..."."""

    amount: fx.Amount


class Excepting(Frame):
    players: fx.Players


class Including(Frame):
    players: fx.Players


class Tag(Frame):
    letter: str


class Menu(Frame):
    least: int
    most: int
    who: fx.Players | None = None


class ToPlay(Frame):
    """ "To play this, ...", before its cost."""


class PlayedTo(Frame):
    """ "Play this to ...", which says no more than the rest does."""

    cards: fx.Cards


class Use(Frame, fx.Effect):
    """Says that there is an ability, or how it is used. It can also be a sentence."""

    kinds: tuple[str, ...] | None = None
    limit: fx.Limit | None = None
    users: fx.Players | None = None
    condition: fx.Condition | None = None
    is_unlimited: bool = False
    #: "Action:", and not "as an Action".
    is_label: bool = False


class Group(Draft, fx.Effect):
    pieces: tuple[Piece, ...]


class Passive(Draft, fx.Effect):
    what: Occurs


class Statement(Draft, fx.Effect):
    """A standing rule whose parts are still drafts. `Doer` is whom it binds."""

    rule: fx.Rule


class Erasure(Draft, fx.Effect):
    """An order to blank some cards, which then stay blank while they are in play."""

    cards: fx.Cards


class Arrangement(Statement):
    """A standing rule about blocks or attachments."""


class Boost(Draft, fx.Effect):
    """Changes to some cards' stats and keywords. Each has a gap for the cards."""

    cards: fx.Cards
    changes: tuple[fx.Do, ...]


class StatLine(Draft, fx.Effect):
    stats: tuple[fx.Has, ...]


class Tolled(Draft, fx.Effect):
    """ "To play a Ship, you must discard a card"."""

    cards: fx.Cards
    who: fx.Players | None
    deed: Deed


class Fared(Draft, fx.Effect):
    """ "It costs 1 gold whenever a player attacks you"."""

    what: Occurs
    stock: str
    size: int


class OnlyOne(Draft, fx.Effect):
    """ "Only one Port can be in play", which does not say what becomes of a second."""

    noun: fx.Cards
    #: Whose there can be only one of, if not everyone's.
    owner: fx.Players | None = None


class GameEnds(Draft, fx.Effect):
    """It leaves the next sentence to say who wins."""


class LostWithItsHost(Draft, fx.Effect):
    """So every attachment is. With no `attached`, it is the subject of the clause before."""

    host: fx.Cards | None
    attached: fx.Cards | None = None


class BothAre(Draft, fx.Effect):
    """What befalls the loser of a contest befalls both sides."""


class ReplacesTheOld(Draft, fx.Effect):
    pass


class Priced(Draft, fx.Effect):
    cards: fx.Cards
    change: fx.Do
    #: "The next card that you play".
    once: bool = False


class DamageChanged(Draft, fx.Effect):
    what: Occurs
    change: fx.Do
    #: "The next damage".
    once: bool = False


class Shielding(Draft, fx.Effect):
    what: Occurs
    size: fx.Amount


class Permitted(Draft, fx.Effect):
    what: Occurs


class Gains(Draft, fx.Effect):
    cards: fx.Cards
    text: Quoted


class Limited(Draft, fx.Effect):
    """ "... control more than three Things"."""

    cards: fx.Cards
    of_each_value: bool = False


class Waived(Draft, fx.Effect):
    """ "... does not count as your Action"."""

    cards: fx.Cards
    kind: str = ""


class PlayWhen(Draft, fx.Effect):
    what: Occurs


class Saving(Draft, fx.Effect):
    """ "Prevent it from being destroyed"."""

    what: Occurs


class BareSum(Draft, fx.Effect):
    points: Sum
    sign: int
    #: "+2 points" can stand for a step, and "2 points" only for itself.
    is_signed: bool = False


class NothingHappens(Draft, fx.Effect):
    pass


class Likewise(Draft, fx.Effect):
    """ "... does the same"."""


class Ties(Draft, fx.Effect):
    """Says whether all who tie are meant, or one that you choose."""

    takes_all: bool


class Frames(Draft, fx.Effect):
    """What arranging makes of a frame and all that it governs."""

    frame: Frame
    effect: fx.Effect
    is_tail: bool = False


class Subject(Draft, fx.Effect):
    players: fx.Players
    effect: fx.Effect


class Forbidden(Draft, fx.Effect):
    effect: fx.Effect


class Cost(Draft, fx.Effect):
    cost: fx.Effect
    effect: fx.Effect
    #: "Discard a card: ...", which on a Thing is an ability.
    is_label: bool = False


class Sequence(Draft, fx.Effect):
    """Each part is joined to those before it as a new sentence would be."""

    parts: tuple[fx.Effect, ...]


#: Asks which way a doubt about some words is settled in this reading.
Whether = Callable[[tuple[int, int], str], bool]


def deed_in(piece: Piece) -> fx.Do | None:
    effect = piece.core.effect if isinstance(piece.core, Deed) else None
    return effect if isinstance(effect, fx.Do) else None


def as_a_clause(core: fx.Effect, modal: Modal = Modal.NONE) -> Piece:
    return Piece(core, modal=modal, is_whole=True)

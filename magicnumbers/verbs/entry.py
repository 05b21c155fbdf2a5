"""What there is to say about a verb. Its command, passive, trigger and ban all come from this."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.effects.lowered import Seat
from magicnumbers.effects.schema import TABLE

#: As a home: the text must say where the card is.
UNSAID = "unsaid"


@dataclass(frozen=True)
class Verb:
    name: str
    #: A line for each way to say it, in the notation of grammar/README.md. {cards}, {other},
    #: {player}, {amount}, {sum}, {gauge}, {place} and {words} are the roles of a `Do`. The first
    #: line with a step's roles is canonical. "A = B" says that wording A means wording B.
    wordings: str
    #: The primitives that carry it out, once every choice is made. None if it only happens.
    body: Callable[[fx.Do], fx.Effect] | None = None
    #: Where "a Thing" is looked for, and where "a card" is, if that differs.
    home: str = TABLE
    loose_home: str = ""
    #: The zones that its cards must be in; empty for any.
    reach: tuple[str, ...] = ()
    #: Whether "a Thing" means one of the doer's own.
    own: bool = False
    #: The zone that it leaves its cards in, if it moves them and has no {place}.
    to: str = ""
    #: Puts a step whose cards are in a given zone into its one normal form, often another verb's.
    settle: Callable[[fx.Do, str], fx.Effect] | None = None
    #: Whether its primitives raise its events. If not, one is raised round the body.
    raises_events: bool = False
    #: The verbs whose events a pattern of this verb waits for, if not just its own.
    heard_as: tuple[str, ...] = ()
    #: Whether a card can wait for it or forbid it.
    is_heard: bool = True
    #: Whether the game asks before it happens, so that a card can forbid it, or step in.
    can_be_forbidden: bool = True
    can_be_replaced: bool = True
    #: Whether it is a loss, which cannot be dodged by choosing it when unable.
    is_price: bool = False
    #: Whether it is done in full or not at all, and what follows depends on it.
    is_payment: bool = False
    #: Whether several players do it together, and not each in turn.
    is_joint: bool = False
    #: Whether it can be done "until" something, and is then undone.
    can_last: bool = False
    needs_rounds: bool = False
    #: Whether its {cards} are the first that fit, from the top of the pile.
    finds_first: bool = False
    #: Whether its doer gets to see its cards, so that "a card" can next mean one of them.
    shows: bool = False
    #: Whether it comes out the same whoever does it, so that a special rule need not say who.
    is_impersonal: bool = False
    #: Whether a card can be its subject, as in "this attacks".
    by_cards: bool = False
    #: Whether it can be done to a card or to a player, as one choice.
    has_target: bool = False
    #: What a card must be for it to be chosen, besides what the text says.
    suits: Callable[[fx.Do], fx.CardTest] | None = None

    @property
    def lines(self) -> list[str]:
        """A line that is indented further goes on with the one before."""
        joined = re.sub(r"\n {8}", " ", self.wordings.strip())
        return [line.strip() for line in joined.splitlines()]

    def destination(self, do: fx.Do) -> str:
        return do.place.zone if do.place and do.cards else self.to


VERBS: dict[str, Verb] = {}


def enter(
    name: str, wordings: str, body: Callable[[fx.Do], fx.Effect] | None = None, **more: Any
) -> None:
    VERBS[name] = Verb(name, wordings, body, **more)


def enter_event(name: str, wordings: str, **more: Any) -> None:
    """For what only happens. Unless `more` says otherwise, a card can only wait for it."""
    enter(name, wordings, None, **{"can_be_forbidden": False, "can_be_replaced": False} | more)


def doer(do: fx.Do) -> Seat:
    return Seat(do.who)

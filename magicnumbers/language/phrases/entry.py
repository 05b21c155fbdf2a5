"""How a shape's name in the grammar is tied to its meaning."""

from collections.abc import Callable
from typing import TypeVar

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d

T = TypeVar("T", bound=fx.Node)
F = TypeVar("F", bound=Callable[..., object])

MEANINGS: dict[str, Callable[..., object]] = {}


def phrase(function: F) -> F:
    phrases(**{function.__name__: function})
    return function


def phrases(**functions: Callable[..., object]) -> None:
    assert MEANINGS.keys().isdisjoint(functions), MEANINGS.keys() & functions.keys()
    MEANINGS.update(functions)


def constants(**drafts: object) -> None:
    """For shapes that are all words."""
    phrases(**{name: _always(draft) for name, draft in drafts.items()})


def _always(draft: object) -> Callable[[], object]:
    return lambda: draft


def merged(one: T, other: T) -> T | None:
    """What two parts of a phrase say together; None if they contradict each other."""
    if type(one) is not type(other):
        return None
    changes = {}
    for name, said in fx.parts(other).items():
        blank, held = getattr(type(one), name), getattr(one, name)
        if said != blank:
            if held != blank and (held != said or not isinstance(said, bool)) and blank != ():
                return None
            changes[name] = held + said if blank == () else said
    return fx.changed(one, **changes)


def with_a_card_as_subject(occurs: d.Occurs, cards: fx.Cards) -> d.Occurs:
    """A card that attacks does it to another. One that untaps is the card that is untapped."""
    if all(do.cards == d.Implied() for do in occurs.deeds):
        return fx.changed(fx.swapped(occurs, d.Implied(), cards), who=None)
    (do, *others) = occurs.deeds
    if do.verb == "gain" and getattr(do.amount, "is_marker", False) and not others:
        # The counters that a card gets are put on it.
        put = fx.changed(do, verb="add counters", cards=cards)
        return fx.changed(occurs, who=None, deeds=(put,))
    return fx.changed(occurs, who=None, through=cards)

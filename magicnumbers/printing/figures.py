"""Which of a card's numbers go on its ribbon, in its badges and after its type."""

from typing import NamedTuple

from magicnumbers.deck import MAGIC_NUMBERS, Card, Deck
from magicnumbers.deck.fields import whole_number
from magicnumbers.deck.stats import stats_text
from magicnumbers.printing.tokens import TokenCard

STAR = "✦"


class Figure(NamedTuple):
    text: str
    #: The stat; or, for a cost, what it is paid in.
    name: str = ""
    is_cost: bool = False


class Figures(NamedTuple):
    ribbon: Figure
    badges: tuple[Figure, ...]
    after_type: tuple[str, ...]


def corner_of(deck: Deck, card: Card) -> str:
    """The value that counts, or else what the card's `corner` says. Most Dvorak cards have none."""
    if card.value is not None:
        return str(card.value)
    if deck.game == MAGIC_NUMBERS and card.kind and (value := deck.value_of(card)) is not None:
        return str(value)
    return card.corner


def figures_of(deck: Deck, card: Card) -> Figures:
    """Stats get badges only where there are special rules to give them a meaning."""
    if deck.special_rules and card.title:
        return _ruled(deck, card)
    shown = corner_of(deck, card)
    rest = (card.corner if card.corner != shown else "", stats_text(card.stats))
    return Figures(Figure(shown), (), tuple(filter(None, rest)))


def _ruled(deck: Deck, card: Card) -> Figures:
    glossary = deck.glossary
    stats = dict(card.all_stats)
    in_corner = glossary.corner_of((*card.subtypes, card.kind or ""))
    numbers = list(map(whole_number, card.corner.split("/")))
    corner = "" if len(numbers) == len(in_corner) and None not in numbers else card.corner
    costs = [
        Figure(str(stats.pop(name)), paid_in, is_cost=True)
        for name, paid_in in glossary.costs.items()
        if name in stats
    ]
    # A cost that is left out is 0, which is worth saying once, and only of a card that is played.
    costs = [cost for cost in costs if cost.text != "0"] or (costs[:1] if card.kind else [])
    if card.value is not None:
        stats["value"] = card.value

    if isinstance(card, TokenCard):
        ribbon = Figure(STAR, "token")
    elif deck.game == MAGIC_NUMBERS and card.kind:
        value = deck.value_of(card)
        ribbon = Figure(corner if value is None else str(value))
        stats.pop("value", None)
    elif costs:
        ribbon = costs.pop(0)
    elif card.value is not None:
        ribbon = Figure(str(stats.pop("value")))
    elif len(in_corner) == 1 and in_corner[0] in stats:
        ribbon = Figure(str(stats.pop(in_corner[0])), in_corner[0])
    else:
        ribbon = Figure(corner)
    # The same order on every card, so that a fanned hand can be read across.
    order = dict.fromkeys((*in_corner, *glossary.stats, *sorted(stats)))
    badges = (*costs, *(Figure(str(stats[name]), name) for name in order if name in stats))
    is_shown = corner == ribbon.text and not ribbon.name
    return Figures(ribbon, badges, (corner,) if corner and not is_shown else ())

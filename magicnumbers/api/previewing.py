"""What a front end needs in order to show a card that is still being written."""

from dataclasses import replace

from magicnumbers.base.problems import Problem, UsageError
from magicnumbers.base.text import name_key
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, PINKS, Card, Deck
from magicnumbers.deck.titles import read_title

__all__ = [
    "Card",
    "Deck",
    "game_name",
    "has_effects",
    "ready_to_try",
    "settings_of",
    "span_in_text",
    "value_words",
]

_GAME_NAMES = {DVORAK: "Dvorak", MAGIC_NUMBERS: "Magic Numbers", PINKS: "PINKs"}


def game_name(deck: Deck) -> str:
    return _GAME_NAMES[deck.game]


def has_effects(deck: Deck) -> bool:
    """Whether the deck's game runs its cards' text."""
    return deck.game != PINKS


def settings_of(deck: Deck) -> str:
    """Text that differs whenever anything in the deck but its cards does."""
    return repr([deck.path, *(node for key, node in deck.nodes.items() if key != "cards")])


def value_words(deck: Deck, card: Card) -> str:
    """The words of the title that the card's value is read from, if it is."""
    from_title = deck.game == MAGIC_NUMBERS and card.value is None
    return read_title(card.title).words if from_title else ""


def span_in_text(card: Card, problem: Problem) -> tuple[int, int] | None:
    """Where a problem's words are in the text of a card that did not come from a file."""
    place, lines = problem.place, card.text.split("\n")
    if not place.source or lines[place.line - 1 : place.line] != [place.source]:
        return None
    start = sum(len(line) + 1 for line in lines[: place.line - 1]) + place.column - 1
    return start, start + place.length


def ready_to_try(deck: Deck, card: Card, *, index: int | None = None) -> Deck:
    """The deck with `card` dealt, draft or not, in the place of `cards[index]`.

    Games and measurements know a card by its title, so others of that title are left out.
    """
    if not card.title:
        raise UsageError("Give the card a title first.")
    if card.kind is None:
        raise UsageError("Only Things and Actions are dealt, so this card cannot be played.")
    others = (
        other
        for at, other in enumerate(deck.cards)
        if at != index and name_key(other.title) != name_key(card.title)
    )
    return replace(deck, cards=(*others, replace(card, draft=False, copies=card.copies or 1)))

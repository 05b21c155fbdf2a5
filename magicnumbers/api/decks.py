"""Loading, checking and explaining."""

from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING

from magicnumbers import deck as decks
from magicnumbers.base.problems import InputError, UsageError, has_errors, in_order
from magicnumbers.base.text import name_key
from magicnumbers.deck import ACTION, MAGIC_NUMBERS, Card, Deck
from magicnumbers.deck.fields import MAX_TEXT_LENGTH

if TYPE_CHECKING:
    from magicnumbers.language import CheckedCard, CheckedDeck

#: A loaded deck, the path of one, or a bundled deck's name.
DeckLike = Deck | str | PathLike[str]

DEFAULT_DECK = MAGIC_NUMBERS


def load_deck(deck: DeckLike = DEFAULT_DECK) -> Deck:
    """Read a deck without compiling it. Raises InputError if its file has errors."""
    loaded = read(deck)
    if has_errors(loaded.problems):
        raise InputError(loaded.problems)
    return loaded


def read(deck: DeckLike) -> Deck:
    """As much of a deck as can be made out, with its problems noted on it."""
    return deck if isinstance(deck, Deck) else decks.load_deck(deck)


def check(deck: DeckLike = DEFAULT_DECK) -> "CheckedDeck":
    """Compile every card. Problems are in the result, and are not raised."""
    from magicnumbers.language import CheckedDeck, check_deck

    try:
        checked = check_deck(read(deck))
    except InputError as error:
        return CheckedDeck(Deck(str(deck), ()), (), error.problems)
    if "theme" not in checked.deck.nodes:
        return checked
    from magicnumbers.printing.theme import theme_problems

    return replace(checked, problems=in_order((*checked.problems, *theme_problems(checked.deck))))


def explain(text: str, *, type: str | None = None, deck: DeckLike = DEFAULT_DECK) -> "CheckedCard":
    """Compile a text among a deck's names, or the deck's card of that title.

    With no `type`, a text is an Action's, unless it makes sense only on a Thing.
    """
    from magicnumbers.language import Checker

    loaded = read(deck)
    checker = Checker(loaded)
    if titled := [
        card for card in loaded.cards if card.title and name_key(card.title) == name_key(text)
    ]:
        return checker.check(replace(titled[0], type=type or titled[0].type))
    if len(text) > MAX_TEXT_LENGTH:
        raise UsageError(
            f"This text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}."
        )
    card = Card("", type or ACTION, text, value=0)
    if card.kind is None:
        raise UsageError(f'A type starts with Thing or Action, and "{type}" does not.')
    checked = checker.check(card)
    if type is None and (
        checked.status == "failed" or text.lstrip().casefold().startswith("action")
    ):
        as_thing = checker.check(replace(card, type=decks.THING))
        return checked if as_thing.status == "failed" else as_thing
    return checked

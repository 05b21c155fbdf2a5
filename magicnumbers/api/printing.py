"""Printable cards."""

from os import PathLike
from pathlib import Path

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike, load_deck
from magicnumbers.base.files import Written, write_file


def print_deck(
    deck: DeckLike = DEFAULT_DECK,
    output: str | PathLike[str] = "cards.pdf",
    *,
    paper: str = "a4",
    drafts: bool = False,
    force: bool = False,
) -> Written:
    """Write a PDF of the cards. Their text need not compile."""
    from magicnumbers.printing import sheets_pdf

    loaded = load_deck(deck).in_use(drafts=drafts)
    write_file(Path(output), sheets_pdf(loaded, paper), force=force)
    return Written(Path(output), f"{loaded.size} cards", loaded.problems)

"""Starting a deck, and adding or replacing a card. A DeckFile makes the other edits."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api.previewing import among
from magicnumbers.base.files import Written, write_file
from magicnumbers.base.problems import InputError, Place, Problem, UsageError, has_errors
from magicnumbers.base.reading import read_bytes
from magicnumbers.base.text import counted, listed, name_key
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, Card, Deck, parse_deck
from magicnumbers.deck.cards import card_fields, changes_of, field_text, make_card, stats_needed
from magicnumbers.deck.editor import DeckChangedError, DeckFile
from magicnumbers.deck.fields import MAX_TEXT_LENGTH
from magicnumbers.deck.starting import check_free, name_from, start_file, starter_cards
from magicnumbers.deck.type_slips import dealt_types
from magicnumbers.deck.writer import deck_yaml

if TYPE_CHECKING:
    from magicnumbers.language import CheckedCard

__all__ = [
    "GAMES_WITH_CARDS",
    "DeckChangedError",
    "DeckFile",
    "Edited",
    "accepted",
    "add_card",
    "add_counter",
    "add_special_rule",
    "card_fields",
    "changes_of",
    "dealt_types",
    "field_text",
    "make_card",
    "new_deck",
    "one_line",
    "open_deck",
    "preview_card",
    "replace_card",
    "stats_needed",
]

#: The games whose cards people write.
GAMES_WITH_CARDS = (DVORAK, MAGIC_NUMBERS)

#: How often a card is added afresh when someone else saves the deck at the same moment.
_TRIES = 10


@dataclass(frozen=True)
class Edited:
    #: The deck's file as it now is.
    file: DeckFile
    #: Where the card is in the deck's cards.
    index: int
    #: The card as it compiled, with any warnings.
    checked: "CheckedCard"


def open_deck(deck: str | PathLike[str]) -> DeckFile:
    """A deck together with its file's revision, which an edit can be made to depend on."""
    return DeckFile.open(deck)


def preview_card(deck: Deck, card: Card, *, index: int | None = None) -> "CheckedCard":
    """Compile a card as if it were added to the deck, or replaced the card at `index`."""
    from magicnumbers.language import Checker

    others = tuple(other for at, other in enumerate(deck.cards) if at != index)
    checked = Checker(among(deck, (*others, card))).check(card)
    warnings = (*_title_warnings(card, others), *_picture_warnings(card, deck))
    return replace(checked, problems=(*checked.problems, *warnings))


def add_card(deck: str | PathLike[str], card: Card, *, revision: str | None = None) -> Edited:
    """Add a card after the last one, leaving the rest of the file byte for byte.

    Raises InputError if its text does not compile, unless it is manual or a draft, and
    DeckChangedError if `revision` is given and is no longer the file's.
    """

    def add() -> Edited:
        old = open_for_editing(deck, revision)
        checked = accepted(old.deck, card, None)
        (new := old.with_cards([checked.card])).save(over=old)
        return Edited(new, len(old.deck.cards), checked)

    return _retried(add, _TRIES if revision is None else 1)


def replace_card(
    deck: str | PathLike[str], index: int, card: Card, *, revision: str | None = None
) -> Edited:
    """Like `add_card`, but in the place of `cards[index]`. Only changed fields are rewritten."""
    old = open_for_editing(deck, revision)
    old.card_at(index)
    checked = accepted(old.deck, card, index)
    (new := old.with_card_replaced(index, checked.card)).save(over=old)
    return Edited(new, index, checked)


def add_counter(deck: str | PathLike[str], word: str) -> DeckFile:
    """Add a word to the deck's `counters`. Gives the file as it then is."""
    if not (word := one_line(word, "counter")):
        raise UsageError("A counter needs a name.")
    old = open_for_editing(deck, None)
    (new := old.with_counter(word)).save(over=old)
    return new


def add_special_rule(deck: str | PathLike[str], text: str) -> DeckFile:
    """Add a rule after the deck's others, without checking it. Gives the file as it then is."""
    if not (text := one_line(text, "rule")):
        raise UsageError("A special rule needs some words.")
    old = open_for_editing(deck, None)
    (new := old.with_rule(text)).save(over=old)
    return new


def new_deck(
    path: str | PathLike[str],
    *,
    name: str | None = None,
    game: str | None = None,
    credits: str | None = None,
    source: str | PathLike[str] | None = None,
    force: bool = False,
    examples: bool = True,
) -> Written:
    """Start a deck with a few example cards, or none, or as a copy of the deck `source`."""
    path = Path(path)
    check_free(path, force=force)
    if source is not None:
        file = DeckFile.open(source)
        if game not in (None, file.deck.game):
            raise UsageError(f"{source} is a deck for {file.deck.game}, not for {game}.")
    else:
        check_game(game)
        starter = _starter(path, game or DVORAK)
        data = deck_yaml(starter if examples else replace(starter, cards=())).encode()
        file = DeckFile(path, parse_deck(data.decode(), path), False, data)
    if name and (name := one_line(name, "name")):
        file = file.with_name(name)
    if credits and (credits := one_line(credits, "credits")):
        file = file.with_credits(credits)
    warnings = tuple(_copy_files(file, path.parent))
    start_file(path, file.data, force=force)
    what = "example card" if source is None else "card"
    size = len(file.deck.cards) if source is None else file.deck.size
    return Written(path, f"{file.deck.name}, with {counted(size, what)}", warnings)


def check_game(game: str | None) -> None:
    if game not in (None, *GAMES_WITH_CARDS):
        raise UsageError(f'A new deck\'s game is {listed(GAMES_WITH_CARDS, "or")}, not "{game}".')


def _starter(path: Path, game: str) -> Deck:
    return replace(parse_deck(starter_cards(game), path), name=name_from(path))


def one_line(text: str, what: str) -> str:
    line = " ".join(text.split())
    if len(line) > MAX_TEXT_LENGTH or not line.replace("\u200d", "").isprintable():
        raise UsageError(
            f"The {what} must be ordinary text, of {MAX_TEXT_LENGTH:,} characters or fewer."
        )
    return line


def _copy_files(file: DeckFile, folder: Path) -> list[Problem]:
    """Pictures and fonts are found from the deck's folder, so a copy elsewhere needs its own."""
    warnings = []
    for name, place in _files_named(file.deck):
        try:
            if not (folder / name).resolve().is_relative_to(folder.resolve()):
                raise UsageError("It lies outside the deck's folder.")
            write_file(folder / name, read_bytes(file.path.parent / name))
        except (UsageError, InputError) as error:
            warnings.append(Problem(place, f"{name} was not copied", str(error), "warning"))
    return warnings


def _files_named(deck: Deck) -> list[tuple[str, Place]]:
    named = [(card.image, card.place("image")) for card in deck.cards if card.image]
    if "theme" in deck.nodes:
        from magicnumbers.printing.theme import read_theme

        theme, _ = read_theme(deck)
        named += [(f.name, f.place) for f in theme.files]
    return [(name, place) for name, place in named if not Path(name).is_absolute()]


def open_for_editing(deck: str | PathLike[str], revision: str | None) -> DeckFile:
    file = DeckFile.open(deck)
    file.check_editable()
    if revision not in (None, file.revision):
        raise DeckChangedError(file.path)
    return file


def accepted(deck: Deck, card: Card, index: int | None) -> "CheckedCard":
    """The card as a file would hold it. Raises InputError if it would stop the deck playing."""
    checked = preview_card(deck, make_card(card_fields(card)), index=index)
    if has_errors(checked.problems):
        raise InputError(checked.problems)
    return checked


def _retried(edit: Callable[[], Edited], tries: int) -> Edited:
    for _ in range(tries - 1):
        with suppress(DeckChangedError):
            return edit()
    return edit()


def _title_warnings(card: Card, others: tuple[Card, ...]) -> list[Problem]:
    key = name_key(card.title)
    twin = next((other for other in others if key and name_key(other.title) == key), None)
    if twin is None:
        return []
    if twin.is_like(card):
        message = f'"{card.title}" is already on line {twin.place().line}'
        fix = 'For more of one card, you can give it a line such as "copies: 2".'
    else:
        message = f'a different card on line {twin.place().line} is also called "{card.title}"'
        fix = "Give one of them another title."
    return [Problem(card.place(), message, fix, "warning")]


def _picture_warnings(card: Card, deck: Deck) -> list[Problem]:
    if not card.image or deck.path is None or os.path.isfile(deck.path.parent / card.image):  # noqa: PTH113
        return []
    fix = "The path starts from the deck's folder."
    return [Problem(card.place("image"), f"there is no picture at {card.image}", fix, "warning")]

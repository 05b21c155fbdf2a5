"""Games for friends on their own screens, with the cards that they write."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api import editing
from magicnumbers.api.decks import check
from magicnumbers.base.bundled import DECKS
from magicnumbers.base.problems import InputError, UsageError, has_errors
from magicnumbers.base.text import name_key
from magicnumbers.deck import Card, Deck, Rules
from magicnumbers.deck.starting import start_file
from magicnumbers.deck.writer import deck_yaml

if TYPE_CHECKING:
    from magicnumbers.language import CheckedCard
    from magicnumbers.play.sitting import Sitting


def playable(deck: str) -> Deck:
    """Raises InputError unless every card that it deals can be played."""
    from magicnumbers.play.doubts import refuse_type_slips

    checked = check(deck)
    if not checked.ok:
        raise InputError(checked.problems)
    refuse_type_slips(checked.deck, drafts=False)
    return checked.deck


def blank_deck(target_score: int | None) -> Deck:
    return Deck("Our own deck", (), rules=Rules(target_score=target_score))


def is_bundled(deck: Deck) -> bool:
    return deck.path is not None and deck.path.resolve().parent == DECKS


def proposed(deck: Deck, card: Card) -> "CheckedCard":
    """A new card, compiled among a deck's. Raises UsageError or InputError if it cannot play."""
    from magicnumbers.play import proposals

    checked = proposals.proposed(deck, card)
    if has_errors(checked.problems):
        raise InputError(checked.problems)
    return checked


def copies_each(deck: Deck, written: int, players: int) -> int:
    """How many of each written card it takes to deal, and have as many left to draw."""
    from magicnumbers.games import GAMES

    if not written:
        return 1
    short = 2 * GAMES[deck.game].cards_needed(deck.rules, players) - deck.in_use().size
    return max(1, -(-short // written))


def deal(
    deck: Deck,
    written: Sequence["CheckedCard"],
    players: Sequence[tuple[str, str]],
    *,
    seed: int | None = None,
) -> "Sitting":
    """A discreet game. Each player is a name and a bot, which is empty for a person.

    A written card keeps the meaning that was voted on, and changes that of no other card.
    """
    from magicnumbers.play.history import History, Setup
    from magicnumbers.play.seating import Player
    from magicnumbers.play.sitting import Sitting

    checked, copies = check(deck), copies_each(deck, len(written), len(players))
    new = [replace(each, card=replace(each.card, copies=copies)) for each in written]
    cards = (*(each for each in checked.cards if not each.card.draft), *new)
    whole = replace(checked.deck, cards=tuple(each.card for each in cards))
    # Whoever could search all the seeds for their own hand would know every other.
    seed = secrets.randbits(128) if seed is None else seed
    setup = Setup(whole, tuple(Player(*player) for player in players), seed, is_discreet=True)
    return Sitting(History(setup, replace(checked, deck=whole, cards=cards)))


def start_own_deck(deck: Deck, folder: Path) -> Path:
    """A new file, for keeping the cards written for a blank deck or a bundled one."""
    stem = f"our-{deck.path.stem}" if deck.path else "our-deck"
    names = (folder / f"{stem}{f'-{n}' * (n > 1)}.yaml" for n in range(1, 1_000))
    if (path := next((name for name in names if not name.exists()), None)) is None:
        raise UsageError(f"{folder} has too many decks called {stem}.")
    if deck.path:
        editing.new_deck(path, source=deck.path)
    else:
        start_file(path, deck_yaml(deck).encode(), force=False)
    return path


def keep_card(path: Path, card: Card) -> None:
    """Add it to a deck file, unless it is there. Raises UsageError or InputError."""
    cards = editing.open_deck(path).deck.cards
    namesakes = [other for other in cards if name_key(other.title) == name_key(card.title)]
    if not namesakes:
        editing.add_card(path, card)
    elif not any(map(card.is_like, namesakes)):
        raise UsageError("The deck has another card of that title.")

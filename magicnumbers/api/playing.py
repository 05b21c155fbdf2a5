"""Playing a game, whatever shows it."""

import secrets
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike, check
from magicnumbers.base.bundled import DECKS
from magicnumbers.base.problems import InputError, UsageError

if TYPE_CHECKING:
    # Named again so that front ends can take their types from here.
    from magicnumbers.deck import Card as Card
    from magicnumbers.language import CheckedCard as CheckedCard
    from magicnumbers.language import CheckedDeck as CheckedDeck
    from magicnumbers.play.faces import Face as Face
    from magicnumbers.play.scene import Line as Line
    from magicnumbers.play.scene import Option as Option
    from magicnumbers.play.scene import PileSeen as PileSeen
    from magicnumbers.play.scene import Scene as Scene
    from magicnumbers.play.sitting import Sitting as Sitting

DEFAULT_PLAYERS = ("Player", "greedy")
_MAX_SEED = 2**64


def start_game(
    deck: DeckLike = DEFAULT_DECK,
    *,
    players: Sequence[str] = DEFAULT_PLAYERS,
    seed: int | None = None,
    drafts: bool = False,
    deal: str | None = None,
    deal_to: int = 0,
) -> "Sitting":
    """Deal a game. A player is a person's name, a bot's ("greedy"), or both ("Robo:greedy").

    `deal` is the title of a card to put into the first hand of seat `deal_to`.
    """
    from magicnumbers.play.doubts import doubts_before_play
    from magicnumbers.play.history import History, Setup
    from magicnumbers.play.seating import seated
    from magicnumbers.play.sitting import Sitting

    seats = seated(players)
    if seed is not None and not 0 <= seed <= _MAX_SEED:
        raise UsageError(f"A seed is a whole number from 0 to {_MAX_SEED}.")
    if deal is not None and not 0 <= deal_to < len(seats):
        raise UsageError(f"The seats run from 0 to {len(seats) - 1}.")
    checked = check(deck)
    if not checked.cards and not checked.ok:
        raise InputError(checked.problems)
    doubts = doubts_before_play(checked, drafts=drafts)
    path = checked.deck.path and checked.deck.path.resolve()
    setup = Setup(
        checked.deck,
        seats,
        secrets.randbelow(1_000_000_000) if seed is None else seed,
        drafts,
        None if deal is None else (deal, deal_to),
        deck_file=None if path is None or path.parent == DECKS else path,
    )
    return Sitting(History(setup, checked), doubts=doubts)


def resume_game(path: str | PathLike[str]) -> "Sitting":
    """Open a saved game. Its `notes` name cards that are now read otherwise, and any loss."""
    from magicnumbers.play.opening import open_save
    from magicnumbers.play.sitting import Sitting

    return Sitting(*open_save(Path(path)), save_file=Path(path))


def is_save(path: str | PathLike[str]) -> bool:
    from magicnumbers.play import saves

    return saves.is_save(Path(path))

"""Turn and scoring rules. GAMES is the one place where a game is registered."""

from magicnumbers.deck import DVORAK, MAGIC_NUMBERS
from magicnumbers.games.card_game import CardGame
from magicnumbers.games.dvorak import Dvorak
from magicnumbers.games.magic_numbers import MagicNumbers

__all__ = ["GAMES", "CardGame"]

GAMES: dict[str, type[CardGame]] = {DVORAK: Dvorak, MAGIC_NUMBERS: MagicNumbers}

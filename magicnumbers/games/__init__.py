"""Turn and scoring rules. This is the one place where a game is registered."""

from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, PINKS
from magicnumbers.games.card_game import CardGame
from magicnumbers.games.dvorak import Dvorak
from magicnumbers.games.magic_numbers import MagicNumbers
from magicnumbers.games.pinks import Pinks

__all__ = ["CARD_GAMES", "GAMES", "CardGame"]

#: The games that are played with Things and Actions.
CARD_GAMES: dict[str, type[CardGame]] = {DVORAK: Dvorak, MAGIC_NUMBERS: MagicNumbers}
GAMES: dict[str, type[CardGame] | type[Pinks]] = {**CARD_GAMES, PINKS: Pinks}

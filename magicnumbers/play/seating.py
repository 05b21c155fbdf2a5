"""Who sits where."""

from collections.abc import Sequence
from typing import NamedTuple

from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import name_key
from magicnumbers.bots import BOTS

MAX_NAME_LENGTH = 20
_DEFAULT_BOT = "greedy"


class Player(NamedTuple):
    name: str
    #: Empty for a person.
    bot: str = ""


def seated(entries: Sequence[str]) -> tuple[Player, ...]:
    """ "Ann" is a person, "greedy" is a bot, and "Robo:greedy" is a bot with a name."""
    players: list[Player] = []
    for entry in entries:
        name, colon, bot = (" ".join(part.split()) for part in entry.partition(":"))
        is_unnamed = not colon and name.casefold() in (*BOTS, "bot")
        bot = (name if is_unnamed else bot).casefold()
        bot = _DEFAULT_BOT if bot == "bot" else bot
        # Only our own bots, since a save or a web page names them and must never run code.
        if colon and bot not in BOTS:
            raise UsageError(f'There is no bot called "{bot}". {did_you_mean(bot, BOTS)}')
        taken = [name_key(player.name) for player in players]
        if is_unnamed:
            titles = (
                f"{bot.capitalize()} {n}".removesuffix(" 1") for n in range(1, len(taken) + 2)
            )
            name = next(title for title in titles if name_key(title) not in taken)
        if not name or len(name) > MAX_NAME_LENGTH or not name.isprintable():
            raise UsageError(
                f"A player's name has from 1 to {MAX_NAME_LENGTH} printable characters."
            )
        if name_key(name) in taken:
            raise UsageError(f'Two players are called "{name}".')
        players.append(Player(name, bot))
    return tuple(players)

"""All that a table must remember but the game itself, and the folder that it is kept in."""

import json
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout

from magicnumbers.base.files import data_folder, replace_file, writing
from magicnumbers.base.problems import UsageError
from magicnumbers.hosting.messages import Json

#: The id of the guest who comes in by the host's own port.
HOST = "host"


def _secret() -> str:
    return secrets.token_urlsafe(16)


@dataclass
class Guest:
    name: str
    #: A digest of the random token that their browser holds.
    token: str
    #: The number of their latest message that has been acted on.
    done: int = 0
    #: The fields of their latest cards that were voted down, for them to rewrite.
    returned: list[Json] = field(default_factory=list)


@dataclass
class Seat:
    name: str
    #: Empty for a bot's seat, and for one whose guest has been removed.
    guest: str = ""
    bot: str = ""
    #: Whether a bot is playing a person's seat for now.
    stand_in: bool = False


@dataclass
class Proposal:
    fields: Json
    writer: str
    #: The reading that is voted on.
    explanation: str
    agreed: list[str]


@dataclass
class Undo:
    seat: int
    #: The moment of the game that would be taken back, and how everyone was told of it.
    moment: int
    words: str
    agreed: list[str]
    id: int = 0
    is_refused: bool = False


@dataclass
class Room:
    secret: str = field(default_factory=_secret)
    host_secret: str = field(default_factory=_secret)
    #: For the names of pictures.
    salt: str = field(default_factory=_secret)
    #: The guests' and the host's, so that open pages find the table again after a restart.
    ports: list[int] = field(default_factory=list)
    guests: dict[str, Guest] = field(default_factory=dict)
    #: The tokens of guests who were removed.
    removed: list[str] = field(default_factory=list)
    is_locked: bool = False
    seats: list[Seat] = field(default_factory=list)
    is_blank: bool = False
    #: The score that wins with a blank deck.
    target: int | None = 10
    ballots: dict[str, Proposal] = field(default_factory=dict)
    written: dict[str, Proposal] = field(default_factory=dict)
    #: The new deck file that written cards were last kept in.
    kept_in: str = ""
    #: The number of the game on the table, or 0 in the lobby.
    game: int = 0
    #: Responses that wait for those of earlier seats.
    answers: dict[str, int] = field(default_factory=dict)
    undo: Undo | None = None
    #: How many of each thing there have been, for giving the next its number.
    counts: dict[str, int] = field(default_factory=dict)

    def next(self, what: str) -> int:
        self.counts[what] = self.counts.get(what, 0) + 1
        return self.counts[what]

    def seat_of(self, guest: str) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.guest == guest), None)

    def voters(self) -> list[str]:
        """The people who are playing. If bots have every seat, the host decides."""
        return [seat.guest for seat in self.seats if seat.guest and not seat.stand_in] or [HOST]

    def yet_to_agree(self, matter: Proposal | Undo) -> list[str]:
        return [guest for guest in self.voters() if guest not in matter.agreed]


class Store:
    """One deck's table. Only one program at a time may have it."""

    def __init__(self, deck: Path) -> None:
        name = sha256(ascii(str(deck.resolve())).encode()).hexdigest()[:16]
        self._folder = data_folder() / "tables" / name
        self._lock = FileLock(self._folder.with_suffix(".lock"), thread_local=False)
        with writing(self._folder):
            # It holds the link's secret and every hand.
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise UsageError("This deck's table is already open, in another window.") from None

    def load(self) -> Room | None:
        """None unless a table was left here that can be read."""
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            saved = json.loads((self._folder / "room.json").read_bytes())
            room = Room(**saved)
            room.guests = {key: Guest(**guest) for key, guest in saved["guests"].items()}
            room.seats = [Seat(**seat) for seat in saved["seats"]]
            room.ballots = {key: Proposal(**each) for key, each in saved["ballots"].items()}
            room.written = {key: Proposal(**each) for key, each in saved["written"].items()}
            room.undo = saved["undo"] and Undo(**saved["undo"])
            return room
        return None

    def save(self, room: Room) -> None:
        replace_file(self._folder / "room.json", json.dumps(room, default=vars).encode())

    def game_file(self, number: int) -> Path:
        """Games take turns at two files, so a new deal never spoils the one that the room names."""
        return self._folder / f"game-{number % 2}.save"

    def release(self, *, forget: bool = False) -> None:
        if forget:
            shutil.rmtree(self._folder, ignore_errors=True)
        self._lock.release()

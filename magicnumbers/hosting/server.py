"""Opens a table's two ports, and serves them until told to stop."""

import asyncio
import time
from contextlib import ExitStack
from pathlib import Path

from uvicorn.protocols.http.h11_impl import H11Protocol

from magicnumbers.base.serving import THIS_COMPUTER, listening, web_server
from magicnumbers.hosting import addresses, limits
from magicnumbers.hosting.clock import Pace
from magicnumbers.hosting.doors import Doors
from magicnumbers.hosting.party import Party
from magicnumbers.hosting.scribe import Guide
from magicnumbers.hosting.switchboard import Switchboard


class _Crowded(H11Protocol):
    """Past the limit the oldest plain connection is dropped, so idle ones shut nobody out."""

    since = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.since = time.monotonic()
        if (excess := len(self.connections) - limits.CONNECTIONS) > 0:
            plain = [each for each in self.connections if isinstance(each, _Crowded)]
            for oldest in sorted(plain, key=lambda each: each.since)[:excess]:
                oldest.transport.abort()


class Host:
    """Listening from the moment it is made, so a browser may be sent to it before `run`.

    Guests come in at `link`. The host's own page is at `url`, on a port of this computer alone,
    and only there can a guest be removed or the deck be changed.
    """

    def __init__(
        self,
        deck: str,
        guide: Guide,
        *,
        port: int | None = None,
        listen: str | None = None,
        public_url: str | None = None,
        seed: int | None = None,
        folder: Path = Path(),
        pace: Pace = Pace(),  # noqa: B008 (it is immutable)
    ) -> None:
        reach = addresses.reach(listen, public_url)
        with ExitStack() as opened:
            party = self._party = Party(deck, guide, seed=seed, folder=folder)
            opened.callback(party.close)
            room = party.room
            self._sockets = [
                opened.enter_context(
                    listening(reach.listen, port, *room.ports[:1], addresses.USUAL_PORT)
                ),
                opened.enter_context(listening(THIS_COMPUTER, None, *room.ports[1:])),
            ]
            room.ports = [each.getsockname()[1] for each in self._sockets]
            party.save()
            self._opened = opened.pop_all()
        self.link = reach.link(room.ports[0], room.secret)
        self.url = f"http://{THIS_COMPUTER}:{room.ports[1]}/{room.host_secret}/"
        #: Who can come, in words.
        self.reach = reach.said(room.ports[0])
        #: Whether this is the table that was last left with this deck.
        self.is_resumed = party.is_resumed
        invitation = {"link": self.link, "reach": self.reach}
        switchboard = Switchboard(party, invitation, pace, self.stop)
        self._uvicorn = web_server(
            Doors(party, switchboard, addresses.qr_picture(self.link)),
            http=_Crowded,
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,
        )

    @property
    def is_closed(self) -> bool:
        """Whether the host has ended the table for good."""
        return self._party.is_closed

    def run(self) -> None:
        """Serve until Ctrl-C, until the host closes the table, or until a thread calls `stop`."""
        with self._opened:
            self._uvicorn.run(self._sockets)

    def stop(self) -> None:
        self._uvicorn.should_exit = True

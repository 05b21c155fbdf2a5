"""Routes that open a table for friends. It has ports of its own, and no way into the workshop."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from starlette.routing import Route

from magicnumbers.workshop import guiding
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.routing import Asked, Json, route

if TYPE_CHECKING:
    from magicnumbers.hosting import Host


class Inviting:
    def __init__(self, deck: OpenDeck, folder: Path) -> None:
        self._deck, self._folder = deck, folder
        self._lock = threading.Lock()
        self._open: tuple[Host, threading.Thread, str] | None = None

    def routes(self) -> list[Route]:
        return [
            route("GET", "/friends", self.described),
            route("POST", "/friends/open", self.open),
            route("POST", "/friends/stop", self.stop),
        ]

    def described(self, _: Asked) -> Json:
        from magicnumbers.hosting.addresses import USUAL_PORT

        table = None
        if (running := self._open) and running[1].is_alive():
            host, _thread, deck = running
            table = {"deck": deck, "url": host.url, "link": host.link, "reach": host.reach}
        return {"table": table, "tunnelPort": USUAL_PORT}

    def open(self, asked: Asked) -> Json:
        from magicnumbers.hosting import Host
        from magicnumbers.hosting.addresses import USUAL_PORT

        with self._lock:
            if not (self._open and self._open[1].is_alive()):
                now, tunnel = self._deck.meant_by(asked), asked.get("tunnel", str)
                # A tunnel has been pointed at one port already, so no other will do.
                port = USUAL_PORT if tunnel else None
                host = Host(now.name, guiding, port=port, public_url=tunnel, folder=self._folder)
                self._open = host, threading.Thread(target=host.run), now.deck.name
                self._open[1].start()
        return self.described(asked)

    def stop(self, asked: Asked) -> Json:
        self.close()
        return self.described(asked)

    def close(self) -> None:
        with self._lock:
            if self._open:
                self._open[0].stop()
                self._open[1].join()

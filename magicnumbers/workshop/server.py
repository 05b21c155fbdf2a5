"""Listens on this computer alone, and serves the workshop until told to stop."""

import os
import socket
from contextlib import closing, suppress

import uvicorn

from magicnumbers.base.problems import UsageError
from magicnumbers.workshop.app import Workshop
from magicnumbers.workshop.guards import Guards

HOST = "127.0.0.1"
#: Tried first, so that a page left open finds the workshop again after a restart.
USUAL_PORT = 8642


class Server:
    """Listening from the moment it is made, so a browser may be sent to `url` before `run`."""

    def __init__(self, deck: str | None, *, port: int | None = None) -> None:
        self._workshop = Workshop(deck)
        self._socket = _listen(port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}/"
        config = uvicorn.Config(
            Guards(self._workshop.app, port=self.port),
            http="h11",
            ws="none",
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            log_level="error",
            timeout_graceful_shutdown=5,
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self) -> None:
        """Serve until Ctrl-C, or until another thread calls `stop`."""
        with self._socket, closing(self._workshop):
            self._workshop.warm_up()
            self._uvicorn.run([self._socket])

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(UsageError):
            return _listen(USUAL_PORT)
    try:
        listener = socket.create_server((HOST, port or 0))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise UsageError(
            f"Cannot use port {port}: {cause}. Leave --port out to have a free one chosen."
        ) from error
    # Connections inherit this. Without it, a small answer can wait 40 ms behind its own headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

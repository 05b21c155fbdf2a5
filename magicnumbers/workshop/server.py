"""Listens on this computer alone, and serves the workshop until told to stop."""

from contextlib import closing

from magicnumbers.base.serving import THIS_COMPUTER, listening, web_server
from magicnumbers.workshop.app import Workshop
from magicnumbers.workshop.guards import Guards

#: Tried first, so that a page left open finds the workshop again after a restart.
USUAL_PORT = 8642


class Server:
    """Listening from the moment it is made, so a browser may be sent to `url` before `run`."""

    def __init__(self, deck: str | None, *, port: int | None = None) -> None:
        self._workshop = Workshop(deck)
        self._socket = listening(THIS_COMPUTER, port, USUAL_PORT)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{THIS_COMPUTER}:{self.port}/"
        app = Guards(self._workshop.app, port=self.port)
        self._uvicorn = web_server(app, http="h11", ws="none")

    def run(self) -> None:
        """Serve until Ctrl-C, or until another thread calls `stop`."""
        with self._socket, closing(self._workshop):
            self._workshop.warm_up()
            self._uvicorn.run([self._socket])

    def stop(self) -> None:
        self._uvicorn.should_exit = True

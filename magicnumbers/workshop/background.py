"""Long work, each piece in a process of its own so that the page stays quick meanwhile."""

import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Generic, TypeVar

from magicnumbers.base.problems import MagicNumbersError
from magicnumbers.workshop.routing import Json, refusal_json

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

_REPORT_SECONDS = 0.1
#: How long work that was asked to stop has to tidy up, before it is ended outright.
_GRACE_SECONDS = 2
_FAULT = "The workshop hit a fault of its own. The window you started it in has details."


class Line:
    """The worker's end of its line to the workshop."""

    def __init__(self, connection: "Connection") -> None:
        self._connection = connection
        self._reported = 0.0

    def progress(self, done: int, total: int) -> None:
        if time.monotonic() - self._reported > _REPORT_SECONDS:
            self._reported = time.monotonic()
            self.send("progress", (done, total))

    def should_stop(self) -> bool:
        """True once the workshop has asked, and also if it has gone."""
        try:
            return self._connection.poll()
        except OSError:
            return True

    def send(self, kind: str, value: object) -> None:
        with suppress(OSError):
            self._connection.send((kind, value))


class Job(Generic[T]):
    """Runs `work`, which must pickle. Once `finished`, there is a `result` or a `refusal`."""

    def __init__(self, work: Callable[[Line], T]) -> None:
        self.progress = (0, 0)
        self.result: T | None = None
        self.refusal: Json | None = None
        self.finished = False
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_run, args=(work, theirs))
        self._process.start()
        theirs.close()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def stop(self) -> None:
        """Ask the work to finish early with what it has."""
        with suppress(OSError):
            self._connection.send("stop")

    def end(self, *, gently: bool = True) -> None:
        if gently:
            self.stop()
            self._listener.join(_GRACE_SECONDS)
        self._process.terminate()
        self._listener.join()

    def _listen(self) -> None:
        try:
            while not self.finished:
                kind, value = self._connection.recv()
                setattr(self, kind, value)
                self.finished = kind != "progress"
        except (EOFError, OSError):
            self.refusal, self.finished = {"message": _FAULT}, True
        self._process.join()


def _run(work: Callable[[Line], object], connection: "Connection") -> None:
    # Ctrl-C reaches every process in the terminal. The workshop ends this one itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    line = Line(connection)
    try:
        line.send("result", work(line))
    except MagicNumbersError as error:
        line.send("refusal", refusal_json(error))

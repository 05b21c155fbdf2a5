"""Reads guests' cards in a process of its own, which is ended if one takes too long.

So however hard a text is to read, the table does not wait for it.
"""

import asyncio
import multiprocessing
import signal
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol, TypeVar, cast

from magicnumbers.api import previewing
from magicnumbers.api.previewing import Card, Deck
from magicnumbers.base.problems import UsageError
from magicnumbers.hosting import limits
from magicnumbers.hosting.messages import Allowance, Json, refusal_of

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

#: For loading the grammar, which is no card's fault.
_STARTING_SECONDS = 120


class Guide(Protocol):
    """The server's half of the guided text box. Its functions must pickle."""

    def preview(self, deck: Deck, card: Card) -> Json: ...

    def fixes(self, deck: Deck, card: Card) -> Json: ...

    def next_words(self, deck: Deck, text: str, *, type: str, title: str) -> Json: ...


class Scribe:
    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1, "scribe")
        self._running: tuple[BaseProcess, Connection] | None = None
        self._deck: Deck | None = None
        self._is_closed = False
        self._turns: dict[str | None, asyncio.Lock] = defaultdict(asyncio.Lock)
        most = limits.READING_SECONDS_A_MINUTE
        self._allowances: dict[str, Allowance] = defaultdict(lambda: Allowance(most, most / 60))

    async def run(self, guest: str | None, deck: Deck, work: Callable[..., T], *more: object) -> T:
        """`work(deck, *more)`. Guests take turns, and the time counts against the one who asks."""
        loop = asyncio.get_running_loop()
        async with self._turns[guest]:
            return await loop.run_in_executor(self._queue, self._run, guest, deck, work, more)

    def _run(self, guest: str | None, deck: Deck, work: Callable[..., T], more: object) -> T:
        if guest and not self._allowances[guest].spend(0):
            raise UsageError("Your cards have taken a lot of reading. Please wait half a minute.")
        began = None
        try:
            pipe = self._ready(deck)
            began = time.monotonic()
            pipe.send((work, more))
            refusal, result = _answer(pipe, limits.READING_SECONDS)
        except (OSError, EOFError) as error:
            self._end()
            if guest and began:
                # All that they have, and the next half minute's.
                self._allowances[guest].spend(1.5 * limits.READING_SECONDS_A_MINUTE)
            slow = f"takes more than {limits.READING_SECONDS} seconds to read. Try a simpler text."
            why = slow if isinstance(error, TimeoutError) else "could not be read."
            raise UsageError(f"That card {why}") from None
        if guest:
            self._allowances[guest].spend(time.monotonic() - began)
        if refusal:
            raise UsageError(refusal)
        return cast(T, result)

    def _ready(self, deck: Deck) -> "Connection":
        if self._is_closed:
            raise EOFError
        if self._running is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._running, self._deck = (process, ours), None
        pipe = self._running[1]
        if deck is not self._deck:
            pipe.send((None, deck))
            _answer(pipe, _STARTING_SECONDS)
            self._deck = deck
        return pipe

    def _end(self) -> None:
        running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()

    def close(self) -> None:
        self._is_closed = True
        self._end()
        self._queue.shutdown(cancel_futures=True)
        self._end()


def _answer(pipe: "Connection", seconds: float) -> tuple[str, object]:
    if not pipe.poll(seconds):
        raise TimeoutError
    return cast(tuple[str, object], pipe.recv())


def _serve(pipe: "Connection") -> None:
    # Ctrl-C reaches every process in the terminal. The table ends this one itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    deck = Deck("", ())
    with suppress(EOFError, OSError):
        while True:
            work, more = pipe.recv()
            try:
                if work is None:
                    previewing.quick_check(deck := more, Card("", "Action", "Draw a card."))
                pipe.send(("", work and work(deck, *more)))
            except Exception as error:
                pipe.send((refusal_of(error), None))

"""One page's WebSocket. Sending never waits, so a slow page holds up nobody else."""

import asyncio
import json
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from magicnumbers.api import boards
from magicnumbers.hosting import limits
from magicnumbers.hosting.messages import Json, parsed
from magicnumbers.hosting.patches import changes, common_start

_LAST_WORDS_SECONDS = 2


class Line:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._waiting: asyncio.Queue[str | None] = asyncio.Queue()
        self._closed = asyncio.get_running_loop().create_future()
        self._pump = asyncio.create_task(self._send_all())
        self._beats = asyncio.create_task(self._beat())
        self._state: Json | None = None
        self._story: list[Json] = []

    @property
    def is_open(self) -> bool:
        return not self._closed.done()

    def send(self, message: Json) -> None:
        if self._waiting.qsize() >= limits.BACKLOG:
            self.close()
        elif self.is_open:
            self._waiting.put_nowait(json.dumps(message, separators=(",", ":")))

    def show(self, state: Json, story: list[Json]) -> None:
        """Send whatever is new. A page that has nothing new is sent nothing."""
        message: Json = {}
        if self._state is None:
            message = {"state": state, "story": boards.story_page(story)}
        elif patch := list(changes(self._state, state)):
            message = {"patch": patch}
        if self._state is not None and story is not self._story and story != self._story:
            start = common_start(self._story, story)
            # After an undo the page is sent enough to fill its panel again.
            page = {"from": start, "lines": story[start:]}
            message["story"] = page if start == len(self._story) else boards.story_page(story)
        self._state, self._story = state, story
        if message:
            self.send(message)

    def drop_question(self) -> None:
        """Say that a move is taken, before saying what came of it, which may have to wait."""
        if self._state and (table := self._state["table"]):
            self.show(self._state | {"table": table | {"asked": None}}, self._story)

    async def receive(self, seconds: float) -> Json | None:
        """None once the page has gone, or is silent. Raises UsageError for a bad message."""
        reading = asyncio.ensure_future(self._socket.receive())
        await asyncio.wait([reading, self._closed], timeout=seconds, return_when="FIRST_COMPLETED")
        if not reading.done() or not self.is_open:
            reading.cancel()
            return None
        event = reading.result()
        return parsed(event.get("text")) if event["type"] == "websocket.receive" else None

    def close(self, why: str = "", words: str = "") -> None:
        """With a `why`, the page is told it, and decides whether to come back."""
        if self.is_open:
            self._closed.set_result(None)
            self._beats.cancel()
            if why:
                self._waiting.put_nowait(json.dumps({"closed": why, "words": words}))
            self._waiting.put_nowait(None)

    async def finish(self) -> None:
        self.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._pump, _LAST_WORDS_SECONDS)

    async def _send_all(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._waiting.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    async def _beat(self) -> None:
        """A phone can lose its socket without a word, so each end listens for the other."""
        while True:
            await asyncio.sleep(limits.BEAT_SECONDS)
            self.send({"beat": 1})

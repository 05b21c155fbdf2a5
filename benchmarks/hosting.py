"""How quickly a move reaches a full table, how large it is, and whether a bot holds pages up.

    python benchmarks/hosting.py [MOVES]

The server is a process of its own on 127.0.0.1. This one is its 28 pages, without their drawing.
"""

import asyncio
import json
import multiprocessing
import os
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from magicnumbers.base.bundled import DECKS
from magicnumbers.hosting import Host
from magicnumbers.hosting.clock import Pace
from magicnumbers.workshop import guiding

SEATS, SPECTATORS = 8, 20
#: Moves on each side of the two that are compared, since any one may be a pass or a new deal.
AROUND = 25


def serve(deck: Path, pipe: Connection) -> None:
    # Bots never rest, and feints wait to be answered.
    host = Host(str(deck), guiding, listen="127.0.0.1", port=0, seed=1, pace=Pace(0, 0, 600, 600))
    pipe.send((host.url, host.link))
    host.run()


@contextmanager
def table() -> Iterator[tuple[str, str, psutil.Process]]:
    """The bundled deck, in a game too long to finish."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MAGICNUMBERS_DATA"] = folder
        text = (DECKS / "magic-numbers.yaml").read_text(encoding="utf-8")
        deck = Path(folder, "long.yaml")
        deck.write_text(f"{text}\nrules: {{target_score: 100000}}\n", encoding="utf-8")
        ours, theirs = multiprocessing.Pipe()
        server = multiprocessing.get_context("spawn").Process(target=serve, args=(deck, theirs))
        server.start()
        theirs.close()
        try:
            yield *ours.recv(), psutil.Process(server.pid)
        finally:
            server.terminate()
            server.join()


def patched(value: Any, path: list[Any], *change: Any) -> Any:
    if not path and len(change) == 1:
        return change[0]
    if not path:
        value[change[0] : change[0] + change[1]] = change[2]
    elif len(path) == 1 and not change:
        del value[path[0]]
    else:
        value[path[0]] = patched(
            value[path[0]] if path[1:] or change[1:] else None, path[1:], *change
        )
    return value


class Page:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.state, self.number = socket, dict[str, Any](), 0
        #: When each change came, and its bytes.
        self.news: list[tuple[float, int]] = []
        self._answered = asyncio.Event()
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for text in self.socket:
            message = json.loads(text)
            if message.keys() & {"state", "patch", "story"}:
                self.news.append((time.perf_counter(), len(text)))
                self.state = message.get("state", self.state)
                for change in message.get("patch", ()):
                    patched(self.state, *change)
            elif "beat" in message:
                await self.socket.send("{}")
            elif "closed" in message or ("done" in message and "refusal" in message):
                sys.exit(f"The table said: {message}")
            elif "welcome" not in message:
                self._answered.set()

    async def send(self, **message: object) -> float:
        """Gives the seconds until it is answered."""
        self._answered.clear()
        self.number += 1
        began = time.perf_counter()
        await self.socket.send(json.dumps(message | {"n": self.number, "id": self.number}))
        await self._answered.wait()
        return time.perf_counter() - began


async def join(stack: AsyncExitStack, link: str, name: str, *, watch: bool = False) -> Page:
    page = Page(await stack.enter_async_context(connect(f"ws{link[4:]}line", proxy=None)))
    await page.socket.send(
        json.dumps({"token": secrets.token_hex(16), "name": name, "watch": watch})
    )
    await page.send(ask="nothing")
    return page


def spread(seconds: list[float]) -> str:
    return f"{median(seconds) * 1000:.0f} ms ({quantiles(seconds, n=20)[-1] * 1000:.0f})"


async def full_table(url: str, link: str, server: psutil.Process, moves: int) -> None:
    random, waits, work, sizes, endings, arrivals = Random(1), [], [], [], [], []
    async with AsyncExitStack() as stack:
        pages = [
            await join(stack, link if n else url, f"Guest {n}") for n in range(SEATS + SPECTATORS)
        ]
        await pages[0].send(do="deal")
        while len(sizes) < moves + AROUND:
            # A query is answered after all that was sent before it.
            await asyncio.gather(*(page.send(ask="nothing") for page in pages))
            mover = next(page for page in pages if page.state["table"]["asked"])
            asked = mover.state["table"]["asked"]
            number = random.randrange(len(asked["options"])) + 1
            for page in pages:
                page.news.clear()
            began, busy = time.perf_counter(), sum(server.cpu_times()[:2])
            await mover.send(do="move", asked=asked["id"], number=number)
            await asyncio.sleep(0.05)
            busy = sum(server.cpu_times()[:2]) - busy
            await asyncio.gather(*(page.send(ask="nothing") for page in pages))
            # A response that is let go shows on no other page, and is not counted.
            if all(page.news for page in pages):
                waits.append(max(page.news[-1][0] for page in pages) - began)
                work.append(busy)
                sizes.append(max(size for page in pages for _, size in page.news))
                if asked["options"][number - 1]["verb"] == "ends turn":
                    endings.append((len(sizes), pages[-1].news[-1][1]))
                if len(sizes) in (5, moves):
                    arrivals.append((await join(stack, link, f"Late {len(sizes)}")).news[0][1])
            await asyncio.sleep(0.06)
    early, late = sizes[: 2 * AROUND], sizes[-2 * AROUND :]
    print(f"A move reaches all {len(pages)} pages, median (95th percentile): {spread(waits)}")
    print(f"    the first 100 moves: {spread(waits[:100])}; the last 100: {spread(waits[-100:])}")
    print(f"The server's CPU time for a move, mean: {sum(work) / len(work) * 1000:.0f} ms")
    print(f"Largest message, at moves 5 and {moves}: {sizes[4]} and {sizes[moves - 1]} bytes")
    for name, some in (("first", early), ("last", late)):
        print(f"    in the {name} {len(some)} moves: median {median(some):.0f}, most {max(some)}")
    print(f"A turn's end, to a spectator, as (move, bytes): {endings[0]}, {endings[-1]}")
    print(f"The whole table, for a page that joins at move 5 and move {moves}: {arrivals} bytes")


async def thinking_bots(url: str, link: str, server: psutil.Process) -> None:
    async with AsyncExitStack() as stack:
        host = await join(stack, url, "Host", watch=True)
        for _ in range(SEATS):
            await host.send(do="add-bot", bot="search")
        for when in ("in the lobby", "while search bots think"):
            waits, began, busy = [], time.perf_counter(), sum(server.cpu_times()[:2])
            for turn in range(40):
                waits.append(await host.send(do="lock", locked=turn % 2 == 0))
                await asyncio.sleep(0.2)
            share = (sum(server.cpu_times()[:2]) - busy) / (time.perf_counter() - began)
            print(f"A click is answered {when}: {spread(waits)}, with {share:.0%} of a core busy")
            if not host.state["game"]:
                await host.send(do="deal")


def main() -> None:
    with table() as opened:
        asyncio.run(full_table(*opened, int(sys.argv[1]) if sys.argv[1:] else 500))
    with table() as opened:
        asyncio.run(thinking_bots(*opened))


if __name__ == "__main__":
    main()

"""Listens to each page, and acts on its messages one at a time, each exactly once."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket

from magicnumbers.base.problems import UsageError, WriteError
from magicnumbers.hosting import limits, moves, seating, voting
from magicnumbers.hosting.clock import Clock, Pace
from magicnumbers.hosting.line import Line
from magicnumbers.hosting.messages import Allowance, Json, need, refusal_of
from magicnumbers.hosting.party import Action, Party
from magicnumbers.hosting.room import HOST
from magicnumbers.hosting.showing import Showing

_QUERIES = moves.QUERIES | voting.QUERIES
_TOO_FAST = "This page is sending too much, and must wait a moment."


class Switchboard:
    def __init__(
        self, party: Party, invitation: Json, pace: Pace, stop: Callable[[], None]
    ) -> None:
        self._party, self._stop = party, stop
        self._showing = Showing(party, invitation)
        self._clock = Clock(party, pace, self._carry_on)
        self._for_guests: dict[str, Action] = {
            **(seating.FOR_GUESTS | voting.FOR_GUESTS | moves.FOR_GUESTS),
            "hold": self._clock.hold,
            "hurry": self._clock.hurry,
        }
        self._for_the_host = self._for_guests | seating.FOR_THE_HOST | voting.FOR_THE_HOST
        self._strangers: list[Line] = []
        self._settling = asyncio.Lock()
        # These outlast a guest's line, so that opening another gains nothing.
        self._turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._queries: dict[str, set[asyncio.Task[None]]] = defaultdict(set)
        self._allowances: dict[str, Allowance] = defaultdict(
            lambda: Allowance(limits.ALLOWANCE, limits.ALLOWANCE_A_SECOND)
        )

    async def attend(self, socket: WebSocket, *, is_host: bool) -> None:
        await socket.accept()
        party, line, guest = self._party, Line(socket), None
        try:
            if guest := await self._greet(line, is_host=is_host):
                await self._carry_on()
                await self._listen(guest, line)
        except seating.Removed as error:
            line.close("removed", str(error))
        except UsageError as error:
            line.close("refused", str(error))
        finally:
            if guest and party.lines.get(guest) is line:
                del party.lines[guest]
                self._show()
            await line.finish()

    async def _greet(self, line: Line, *, is_host: bool) -> str | None:
        party, strangers = self._party, self._strangers
        strangers.append(line)
        # The oldest gives way, so that silent sockets cannot keep a player from coming back.
        for oldest in strangers[: -limits.STRANGERS]:
            oldest.close("busy", "Too many pages are connecting at once.")
        try:
            hello = await line.receive(limits.GREETING_SECONDS)
        finally:
            strangers.remove(line)
        if hello is None:
            return None
        if (guest := seating.admit(party, hello, is_host=is_host)) is None:
            line.close("stranger", party.file_deck.name)
        elif not self._allowances[guest].spend(limits.COST_OF_AN_ACTION):
            line.close("busy", _TOO_FAST)
        else:
            if earlier := party.lines.get(guest):
                earlier.close("displaced", "This seat is now open in another tab.")
            party.lines[guest] = line
            line.send({"welcome": party.room.guests[guest].done})
            return guest
        return None

    async def _listen(self, guest: str, line: Line) -> None:
        while (message := await line.receive(limits.SILENT_SECONDS)) is not None:
            if not self._allowances[guest].spend(
                limits.COST_OF_AN_ACTION if "do" in message else 1
            ):
                line.close("busy", _TOO_FAST)
            elif "do" in message:
                async with self._turns[guest]:
                    await self._act(guest, message)
            elif "ask" in message:
                self._start_query(guest, line, message)

    async def _act(self, guest: str, message: Json) -> None:
        """A page sends a message again until it is answered, and its number tells the repeats."""
        party, number = self._party, need(message, "n", int)
        if (person := party.room.guests.get(guest)) is None:
            return
        answer: Json = {"done": number}
        if number > person.done:
            answer |= await self._outcome(guest, message)
            person.done = number
        self._save()
        # Before its results, which a secret may hold up.
        if line := party.lines.get(guest):
            line.send(answer)
        await self._settle()
        if party.is_closed:
            for line in party.lines.values():
                line.close("over", "The host has closed this table. Thank you for playing.")
            self._stop()

    async def _outcome(self, guest: str, message: Json) -> Json:
        actions = self._for_the_host if guest == HOST else self._for_guests
        try:
            if (action := actions.get(need(message, "do", str))) is None:
                raise UsageError("That cannot be done at this table.")
            remark = await action(self._party, guest, message)
        except Exception as error:
            return {"refusal": refusal_of(error, for_host=guest == HOST)}
        return {"remark": remark} if remark else {}

    def _start_query(self, guest: str, line: Line, message: Json) -> None:
        """A query changes nothing, so it is answered whenever it is ready, and never repeated."""
        reply, running = {"reply": need(message, "id", int)}, self._queries[guest]

        async def answer() -> None:
            try:
                if (query := _QUERIES.get(need(message, "ask", str))) is None:
                    raise UsageError("That cannot be asked at this table.")
                line.send(reply | {"result": await query(self._party, guest, message)})
            except Exception as error:
                line.send(reply | {"refusal": refusal_of(error)})

        if len(running) >= limits.QUERIES_AT_ONCE:
            line.send(reply | {"refusal": _TOO_FAST})
            return
        running.add(task := asyncio.create_task(answer()))
        task.add_done_callback(running.discard)

    async def _carry_on(self) -> None:
        self._save()
        await self._settle()

    async def _settle(self) -> None:
        """Show what has changed, and then do whatever has been agreed and can now be done."""
        self._show()
        if self._settling.locked():
            return  # Whoever is at it will look again.
        async with self._settling:
            with suppress(UsageError):
                while await moves.settle_undo(self._party) or await voting.shuffle_in(self._party):
                    self._save()
                    self._show()

    def _save(self) -> None:
        voting.count_votes(self._party)
        try:
            self._party.save()
        except WriteError:
            self._party.tell(
                "The host's computer cannot save the table, so a restart would lose it."
            )

    def _show(self) -> None:
        self._showing.publish()
        self._clock.wind()

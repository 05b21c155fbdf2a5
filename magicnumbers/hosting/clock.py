"""The answers that come by themselves: a bot's, and that of a player with nothing to decide."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from magicnumbers.base.problems import UsageError
from magicnumbers.hosting import limits, moves, seating
from magicnumbers.hosting.messages import Json, need
from magicnumbers.hosting.party import Party
from magicnumbers.hosting.referee import Referee

if TYPE_CHECKING:
    from magicnumbers.api.boards import Board, Question


class Pace(NamedTuple):
    """In seconds."""

    #: The least that a bot takes, so that people can follow it, and cannot tell if it had a choice.
    bot: float = 0.9
    #: For looking at a scored table, when a bot is to deal.
    scored: float = 5
    #: A feint lasts about as long as a quick answer would.
    shortest_feint: float = 2
    longest_feint: float = 4


class Clock:
    def __init__(self, party: Party, pace: Pace, changed: Callable[[], Awaitable[None]]) -> None:
        self._party, self._pace, self._changed = party, pace, changed
        #: For each open question: since when it has been, and the task that will answer it.
        self._open: dict[tuple[Referee, str, str], tuple[float, asyncio.Task[None] | None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def wind(self) -> None:
        """Bring the timers into step with the game. With nobody there, it stands still."""
        referee, wanted = self._party.referee, {}
        if referee and self._party.lines:
            wanted = {(referee, q.id, q.bot): q for q in referee.now.questions.values()}
        for key in self._open.keys() - wanted.keys():
            if task := self._open.pop(key)[1]:
                task.cancel()
        for key, question in wanted.items():
            if key not in self._open:
                is_timed = question.bot or question.is_feint
                task = self._start(self._wait(key[0], question)) if is_timed else None
                self._open[key] = time.monotonic(), task

    def _start(self, work: Awaitable[None]) -> "asyncio.Task[None]":
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _wait(self, referee: Referee, question: "Question") -> None:
        pace, number = self._pace, len(question.decision.moves)
        if not question.bot:
            await asyncio.sleep(
                secrets.SystemRandom().uniform(pace.shortest_feint, pace.longest_feint)
            )
        else:
            pause = pace.scored if question.decision.kind == "deal" else pace.bot
            # To pause over a secret would be to show that there is one.
            rest = asyncio.sleep(0 if question.is_secret else pause)
            number, _ = await asyncio.gather(referee.bots_answer(question), rest)
        # In a task of its own, since a change that is under way must not be cancelled.
        self._start(self._answer(referee, question, number))

    async def _answer(self, referee: Referee, question: "Question", number: int) -> None:
        if (
            referee,
            question.id,
            question.bot,
        ) not in self._open or referee is not self._party.referee:
            return
        for each in dict.fromkeys((number, len(question.decision.moves))):
            with suppress(UsageError):
                await referee.change(partial(_answered, question, each))
                break
        else:
            self._party.tell("The game cannot go on from here. Take a move back, or end it.")
        await self._changed()

    async def hold(self, party: Party, guest: str, message: Json) -> None:
        """Anyone may ask for time, so that taking time shows nothing."""
        question = party.game().now.questions.get(moves.seat_of(party, guest))
        key = (party.game(), need(message, "asked", str), "")
        if question and question.id == key[1] and key in self._open:
            since, task = self._open[key]
            self._open[key] = since, None
            if task:
                task.cancel()

    async def hurry(self, party: Party, guest: str, _: Json) -> None:
        """Go on without whoever is keeping the table waiting."""
        referee, own = party.game(), moves.seat_of(party, guest)
        long_ago = time.monotonic() - limits.PATIENCE_SECONDS
        overdue = {key[1] for key, (since, _) in self._open.items() if since <= long_ago}
        late = [q for q in referee.now.questions.values() if q.id in overdue and q.seat != own]
        if not late:
            raise UsageError("Give them a little longer.")
        for question in late:
            if question.decision.kind == "response" or question.is_secret:
                # Nobody is named, since that they were asked is their secret.
                await self._answer(referee, question, len(question.decision.moves))
            elif not question.bot:
                await seating.to_a_bot(party, party.room.seats[question.seat])


def _answered(question: "Question", number: int, board: "Board") -> bool:
    return board.questions.answer(question.seat, question.id, number)

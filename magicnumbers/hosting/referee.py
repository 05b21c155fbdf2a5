"""Runs one game on a thread of its own, so that the pages are answered whatever it is doing."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from magicnumbers.api import boards
from magicnumbers.api.previewing import Card
from magicnumbers.base.files import replace_file
from magicnumbers.base.problems import UsageError
from magicnumbers.hosting import limits
from magicnumbers.hosting.messages import Json, refusal_of

if TYPE_CHECKING:
    from magicnumbers.api.boards import Board, Question

T = TypeVar("T")


class Standing(NamedTuple):
    """How the game stood after its last change. Nothing in it is changed afterwards."""

    #: By seat, with None for the spectators.
    views: dict[int | None, Json | None]
    stories: dict[int | None, list[Json]]
    questions: dict[int, "Question"]
    answers: dict[str, int]
    undo_points: list[int | None]
    cards: tuple[Card, ...]
    takes_cards: bool
    is_over: bool


class Referee:
    """Making one is work, to be done off the event loop."""

    def __init__(self, board: "Board", file: Path) -> None:
        self._board, self._file = board, file
        self._thread = ThreadPoolExecutor(1, "referee")
        self._bots = ThreadPoolExecutor(1, "bots")
        self.deck = board.sitting.deck
        self.now = self._changed(lambda board: board.questions.settle())[1]

    async def read(self, work: Callable[["Board"], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, self._board)

    async def change(self, work: Callable[["Board"], T]) -> T:
        """It is on disk by the time that this returns. If this raises, nothing has changed."""
        try:
            result, self.now = await self.read(lambda _: self._changed(work))
        except Exception as error:
            raise UsageError(refusal_of(error)) from None
        return result

    def _changed(self, work: Callable[["Board"], T]) -> tuple[T, Standing]:
        board = self._board
        with board.questions.all_or_nothing():
            done = boards.limited(limits.MOVE_SECONDS, lambda: (work(board), self._standing()))
            if board.sitting.bookmark > limits.MOVES_A_GAME:
                raise UsageError(f"A game can have at most {limits.MOVES_A_GAME:,} moves.")
            replace_file(self._file, board.sitting.save_text().encode())
        return done

    def _standing(self) -> Standing:
        board, questions = self._board, self._board.questions
        seats = range(len(board.sitting.names))
        return Standing(
            board.views([*seats, None]),
            {viewer: board.story(viewer) for viewer in (*seats, None)},
            questions.open(),
            dict(questions.answers),
            list(map(questions.undo_point, seats)),
            board.sitting.deck.cards,
            questions.takes_cards,
            board.sitting.is_over,
        )

    async def bots_answer(self, question: "Question") -> int:
        """A bot that fails, or takes too long, makes the last move, which passes."""
        think = await self.read(lambda board: board.questions.thinking(question, question.bot))
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._bots, boards.limited, limits.BOT_SECONDS, think)
        except Exception:
            return len(question.decision.moves)

    def close(self) -> None:
        """Waits for a change that is under way, so that no file is written afterwards."""
        self._bots.shutdown(wait=False, cancel_futures=True)
        self._thread.shutdown()

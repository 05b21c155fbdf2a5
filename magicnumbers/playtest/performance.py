"""Plays one script's steps against a game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from magicnumbers.base.problems import Problem
from magicnumbers.base.text import listed
from magicnumbers.bots import make_bot
from magicnumbers.bots.bot import ask
from magicnumbers.engine import Game, Move, derive_seed
from magicnumbers.engine.moves import CHOOSES, DEALS, DECLINES, LETS_IT_GO
from magicnumbers.play.narration import narrate
from magicnumbers.playtest.stage import Check, Stage, Step
from magicnumbers.playtest.steps import Action, BotsFinish, Expect, Illegal

_MAX_THREADS = 8
_MAX_UNWRITTEN = 20_000
_MAX_MOVES_SHOWN = 25


@dataclass(frozen=True)
class Thread:
    """One way of reading the script so far.

    A forced choice may be written or left out, so a `chooses` can fit both it and the next.
    """

    game: Game
    #: Lines of the script's own, each with the length of the log when it was written.
    asides: tuple[tuple[int, str], ...] = ()

    def after(self, move: Move) -> "Thread":
        game = self.game.clone()
        game.apply(move)
        return replace(self, game=game)

    def noting(self, line: str) -> "Thread":
        return replace(self, asides=(*self.asides, (len(self.game.log or ()), line)))

    def story(self) -> list[str]:
        log, lines, told = self.game.log or [], [], 0
        for length, line in self.asides:
            lines += [*narrate(self.game, log[told:length]), line]
            told = length
        return lines + narrate(self.game, log[told:])


class Failure(Exception):
    def __init__(self, thread: Thread, *problems: Problem) -> None:
        super().__init__(problems)
        self.thread, self.problems = thread, problems


def perform(stage: Stage, actions: Sequence[Action]) -> Thread:
    """The game as the script leaves it. Raises Failure."""
    threads = [Thread(stage.start())]
    for at, action in enumerate(actions):
        upcoming = next((a for a in actions[at + 1 :] if isinstance(a, Step)), None)
        survivors: list[Thread] = []
        failures: list[Failure] = []
        for thread in threads:
            try:
                survivors += _act(stage, thread, action, upcoming)
            except Failure as failure:
                failures.append(failure)
        if not survivors:
            raise failures[0]
        threads = survivors[:_MAX_THREADS]
    return list(_onward(threads[0], deal=False))[-1]


def _act(stage: Stage, thread: Thread, action: Action, upcoming: Step | None) -> list[Thread]:
    match action:
        case Expect(checks):
            return [_expect(stage, thread, checks, upcoming)]
        case Illegal(step):
            return [_refuse(stage, thread, step)]
        case BotsFinish(name):
            game = thread.game.clone()
            bots = [
                make_bot(name, derive_seed(stage.seed, "bot", seat))
                for seat in range(len(game.names))
            ]
            while game.decision is not None:
                game.apply(ask(bots[game.decision.player], game))
            return [replace(thread, game=game)]
        case _:
            return _take(stage, thread, action)


def _onward(thread: Thread, *, deal: bool = True) -> Iterator[Thread]:
    """The thread, and then each point reached by making the moves that a script may leave out."""
    for _ in range(_MAX_UNWRITTEN):
        yield thread
        decision = thread.game.decision
        if decision is None:
            return
        if decision.kind == "response":
            thread = thread.after(Move(decision.player, LETS_IT_GO))
        elif decision.forced and (deal or decision.moves[0].verb != DEALS):
            thread = thread.after(decision.moves[0])
        else:
            return


def _take(stage: Stage, thread: Thread, step: Step) -> list[Thread]:
    taken, passed_up = [], []
    for point in _onward(thread):
        decision = point.game.decision
        moves = stage.moves_for(point.game, step)
        if len(moves) > 1:
            options = listed((f'"{point.game.describe(move)}"' for move in moves), "or")
            raise Failure(
                point,
                Problem(
                    step.node.place, "this step could mean more than one move", f"Write {options}."
                ),
            )
        if moves:
            taken.append(point.after(moves[0]))
            if step.verb != CHOOSES:
                break
        elif (
            decision
            and decision.kind == "response"
            and (step.player, step.verb) == (decision.player, DECLINES)
        ):
            passed_up.append(point.after(Move(step.player, LETS_IT_GO)))
    if taken or passed_up:
        return taken + passed_up[:1]
    point = list(_onward(thread, deal=False))[-1]
    message = f'the rules refuse "{step.node.text}": {_refusal(stage, thread, step)}'
    raise Failure(point, Problem(step.node.place, message, _legal_moves(thread)))


def _refusal(stage: Stage, thread: Thread, step: Step) -> str:
    game = list(_onward(thread, deal=False))[-1].game
    if game.decision and game.decision.kind == "deal":
        return "the round has ended, and the next does not start that way"
    return stage.refusal(game, step)


def _refuse(stage: Stage, thread: Thread, step: Step) -> Thread:
    for point in _onward(thread):
        if stage.moves_for(point.game, step):
            message = f'expected the rules to refuse "{step.node.text}", but they allow it'
            raise Failure(point, Problem(step.node.place, message, _legal_moves(point)))
    return thread.noting(f'Refused: "{step.node.text}". [{_refusal(stage, thread, step)}]')


def _expect(stage: Stage, thread: Thread, checks: list[Check], upcoming: Step | None) -> Thread:
    for point in _onward(thread, deal=False):
        if _is_written_later(stage, point, upcoming):
            break
    problems = [
        Problem(
            check.node.place,
            f"expected {check.label} to be {_shown(check.expected)}, but it is {_shown(actual)}",
        )
        for check in checks
        if (actual := check.actual(point.game)) != check.expected
    ]
    if problems:
        raise Failure(point, *problems[:-1], replace(problems[-1], fix=_legal_moves(point)))
    return point.noting(
        "As expected: "
        + "; ".join(f"{check.label} is {_shown(check.expected)}" for check in checks)
        + "."
    )


def _is_written_later(stage: Stage, point: Thread, upcoming: Step | None) -> bool:
    """Whether the forced choice that is pending is the script's next step, and no later one is."""
    decision = point.game.decision
    if not (upcoming and decision and decision.kind == "choice"):
        return False
    last = list(_onward(point))[-1]
    return bool(stage.moves_for(point.game, upcoming)) and not stage.moves_for(last.game, upcoming)


def _shown(value: object) -> str:
    return (
        f"[{', '.join(map(str, value))}]"
        if isinstance(value, list)
        else str(value).lower()
        if isinstance(value, bool)
        else str(value)
    )


def _legal_moves(thread: Thread) -> str:
    points = list(_onward(thread))
    moves = [
        p.game.describe(move)
        for p in points
        for move in p.game.legal_moves()
        if move.verb not in (LETS_IT_GO, DEALS)
    ]
    if not (moves := list(dict.fromkeys(moves))):
        return "The game is over, so no move is legal."
    more = [f"  and {len(moves) - _MAX_MOVES_SHOWN} more"] * (len(moves) > _MAX_MOVES_SHOWN)
    return "\n".join(["Legal moves:", *(f"  {move}" for move in moves[:_MAX_MOVES_SHOWN]), *more])

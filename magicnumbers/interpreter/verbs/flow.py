"""The steps that steer other steps: if, may, modes, costs, repeats, and lasting rules."""

from magicnumbers import effects as fx
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import ACCEPTS, CHOOSES, DECLINES, DecisionKind
from magicnumbers.engine.records import record
from magicnumbers.interpreter import queries, standing
from magicnumbers.interpreter.feasibility import can_do, can_start, reachable
from magicnumbers.interpreter.table import Table, answers, runs


@record
class Become:
    """From here on, this player acts."""

    actor: int
    lap: int
    effect: fx.Effect | None = None
    slot: int | None = None


@record
class Judge:
    slot: int | None
    shortfalls_before: int


@record
class Again:
    effect: fx.Effect
    left: int


@record
class PickModes:
    modes: fx.Modes
    picked: tuple[int, ...]


@runs(fx.Steps)
def _steps(table: Table, effect: fx.Steps) -> None:
    table.stack.extend(reversed(effect.steps))


@runs(fx.As)
def _as(table: Table, effect: fx.As) -> None:
    scope = table.scope
    seats = reachable(table, scope, effect.players)
    laps = [Become(s, s if effect.each else scope.lap, effect.effect, effect.slot) for s in seats]
    if not laps:
        table.fall_short()
    table.then(*laps, Become(scope.actor, scope.lap))


@runs(Become)
def _become(table: Table, frame: Become) -> None:
    table.scope = table.scope.in_lap(frame.actor, frame.lap)
    if frame.effect is not None and frame.actor not in table.out:
        table.scope = table.scope.with_numbers(frame.slot, (frame.actor,))
        table.then(frame.effect)


@runs(fx.If)
def _if(table: Table, effect: fx.If) -> None:
    holds = queries.holds(table, table.scope, effect.condition)
    table.scope = table.scope.with_numbers(effect.slot, (holds,))
    if branch := effect.then if holds else effect.otherwise:
        table.then(branch)


@runs(fx.May)
def _ask_may(table: Table, effect: fx.May) -> None:
    scope = table.scope
    if can_start(table, scope, effect.effect):
        table.ask(effect, _yes_or_no(table, scope.actor, "may", effect.words))
    else:
        table.tell("cannot", scope.actor, words=effect.words)
        table.scope = scope.with_numbers(effect.slot, (False,))
        table.fall_short()


@answers(fx.May)
def _take_may(table: Table, effect: fx.May, move: Move) -> None:
    _record_answer(table, effect.slot, effect.words, move)
    if move.verb == ACCEPTS:
        table.then(effect.effect)


@runs(fx.Offer)
def _ask_offer(table: Table, effect: fx.Offer) -> None:
    if seats := queries.players(table, table.scope, effect.to):
        table.ask(effect, _yes_or_no(table, seats[0], "offer", effect.words))


@answers(fx.Offer)
def _take_offer(table: Table, effect: fx.Offer, move: Move) -> None:
    _record_answer(table, effect.slot, effect.words, move)


def _yes_or_no(table: Table, seat: int, kind: DecisionKind, words: str) -> Decision:
    return Decision(
        seat, kind, (Move(seat, ACCEPTS), Move(seat, DECLINES)), words, table.scope.source
    )


def _record_answer(table: Table, slot: int | None, words: str, move: Move) -> None:
    table.scope = table.scope.with_numbers(slot, (move.verb == ACCEPTS,))
    table.tell(move.verb, move.player, words=words)
    if move.verb == DECLINES:
        table.fall_short()


@runs(fx.Attempt)
def _attempt(table: Table, effect: fx.Attempt) -> None:
    table.then(effect.effect, Judge(effect.slot, table.scope.shortfalls))


@runs(Judge)
def _judge(table: Table, frame: Judge) -> None:
    done = table.scope.shortfalls == frame.shortfalls_before
    table.scope = table.scope.with_numbers(frame.slot, (done,))


@runs(fx.Pay)
def _pay(table: Table, effect: fx.Pay) -> None:
    if can_do(table, table.scope, effect.cost):
        table.then(effect.cost, effect.effect)
    else:
        table.tell("cannot", table.scope.actor, words="pay the cost")
        table.fall_short()


@runs(fx.Modes)
def _modes(table: Table, effect: fx.Modes) -> None:
    table.then(PickModes(effect, ()))


@runs(PickModes)
def _ask_mode(table: Table, frame: PickModes) -> None:
    scope, modes = table.scope, frame.modes.modes
    left = [at for at in range(len(modes)) if at not in frame.picked]
    if len(frame.picked) == frame.modes.count or not left:
        table.then(*(modes[at].effect for at in sorted(frame.picked)))
        return
    able = [
        at for at in left if not modes[at].demanding or can_start(table, scope, modes[at].effect)
    ]
    hopeless, left = not able, able or left
    moves = tuple(Move(scope.actor, CHOOSES, number=at, words=modes[at].words) for at in left)
    forced = len(moves) == 1 or hopeless
    table.ask(frame, Decision(scope.actor, "choice", moves, "what to do", scope.source, forced))


@answers(PickModes)
def _take_mode(table: Table, frame: PickModes, move: Move) -> None:
    table.tell("choose mode", move.player, words=move.words)
    table.then(PickModes(frame.modes, (*frame.picked, move.number or 0)))


@runs(fx.Repeat)
def _repeat(table: Table, effect: fx.Repeat) -> None:
    table.then(Again(effect.effect, queries.amount(table, table.scope, effect.times)))


@runs(Again)
def _again(table: Table, frame: Again) -> None:
    if frame.left > 0:
        table.then(frame.effect, Again(frame.effect, frame.left - 1))
        table.count_step()


@runs(fx.Lasting)
def _lasting(table: Table, effect: fx.Lasting) -> None:
    standing.start_timer(table, effect.duration, effect.rule, once=effect.once)
    table.tell("lasting", table.scope.actor, words=effect.duration.kind)

"""Whether something can be done in full, found out by doing it on a copy of the table."""

from magicnumbers.core import zones
from magicnumbers.core.laws import Routine
from magicnumbers.core.scope import Scope
from magicnumbers.core.table import Table

#: How many ways of making the choices are tried.
_TRIES = 64
_HOLDINGS = ("place", "scores", "stocks", "counters")


def can_do(table: Table, routine: object, scope: Scope | None = None) -> bool:
    """With no scope, as the next step of the running effect. None can always be done."""
    if routine is None:
        return True
    choices: list[int] = []
    for _ in range(_TRIES):
        trial = table.sketch()
        if scope is not None:
            trial.scope, trial.slots = scope, dict(scope.slots)
            if scope.this is not None and table.in_hand(scope.this):
                zones.relocate(trial, scope.this, table.layout.resolving)  # It cannot pay itself.
        widths = _run(trial, routine, choices)
        if not trial.shortfalls:
            return True
        choices += [0] * (len(widths) - len(choices))
        while choices and choices[-1] + 1 == widths[len(choices) - 1]:
            choices.pop()
        if not choices:
            break
        choices[-1] += 1
    return False


def does_anything(table: Table, routine: Routine | None) -> bool:
    """Whether a step that cannot be done in full would move any card or number."""
    trial = table.sketch()
    trial.stack, trial.decision, trial.held, trial.is_rehearsal = [routine], None, None, True
    while routine and trial.stack:
        trial.stack.pop().run(trial)
        while decision := trial.decision:
            trial.answer(decision.moves[0])
    return any(getattr(trial, part) != getattr(table, part) for part in _HOLDINGS)


def _run(trial: Table, routine: object, choices: list[int]) -> list[int]:
    """Takes the given options, and then first ones. Returns how many each decision had."""
    trial.stack, trial.decision, trial.held = [routine], None, None
    trial.is_trial, trial.shortfalls = True, 0
    widths: list[int] = []
    while trial.stack and not trial.shortfalls:
        trial.stack.pop().run(trial)
        while decision := trial.decision:
            option = choices[len(widths)] if len(widths) < len(choices) else 0
            widths.append(len(decision.moves))
            trial.answer(decision.moves[option])
    return widths

"""Runs playtest files, and gathers the results."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from magicnumbers.base.problems import InputError, Problem, UsageError, has_errors, in_order
from magicnumbers.base.reading import read_text
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, PINKS, Deck
from magicnumbers.deck.fields import Reader
from magicnumbers.playtest.card_stage import CardStage
from magicnumbers.playtest.performance import Failure, perform
from magicnumbers.playtest.pinks_stage import PinksStage
from magicnumbers.playtest.script import Script, read_scripts
from magicnumbers.playtest.stage import Stage
from magicnumbers.playtest.steps import read_steps

STAGES: dict[str, Callable[[Script, Reader], Stage]] = {
    DVORAK: CardStage,
    MAGIC_NUMBERS: CardStage,
    PINKS: PinksStage,
}


@dataclass(frozen=True)
class PlaytestResult:
    name: str
    #: Why it failed; empty if it passed.
    problems: tuple[Problem, ...]
    #: The game in plain words, as far as it got.
    story: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return not self.problems

    @property
    def message(self) -> str:
        story = ["The game so far:", *(f"    {line}" for line in self.story)] if self.story else []
        return "\n".join([*map(str, self.problems), *story]) if self.problems else ""


@dataclass(frozen=True)
class PlaytestRun:
    playtests: tuple[PlaytestResult, ...]
    #: Problems of the files as a whole, and warnings.
    problems: tuple[Problem, ...]

    @property
    def passed(self) -> int:
        return sum(result.passed for result in self.playtests)

    @property
    def failed(self) -> int:
        return len(self.playtests) - self.passed

    @property
    def ok(self) -> bool:
        return not self.failed and not has_errors(self.problems)

    def to_json(self) -> dict[str, object]:
        return {
            "passed": self.passed,
            "failed": self.failed,
            "playtests": [
                {"name": r.name, "passed": r.passed, "message": r.message, "story": list(r.story)}
                for r in self.playtests
            ],
            "problems": [problem.to_json() for problem in self.problems],
        }


def run_playtests(paths: Iterable[Path], deck: Deck | None = None) -> PlaytestRun:
    problems: list[Problem] = []
    results: list[PlaytestResult] = []
    for path in paths:
        for file in _files(path):
            try:
                results += [_run(script, problems) for script in read_scripts(file, deck, problems)]
            except InputError as error:
                problems.extend(error.problems)
    return PlaytestRun(tuple(results), in_order(problems))


def _files(path: Path) -> list[Path]:
    """A folder stands for the playtest files in it; the decks that they use may lie beside them."""
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (".yaml", ".yml") and file.is_file()
    )
    if not (found := [file for file in files if not _is_deck(file)]):
        raise UsageError(f"There are no playtest files in {path}.")
    return found


def _is_deck(file: Path) -> bool:
    keys = {line.partition(":")[0].casefold() for line in read_text(file).splitlines()}
    return "cards" in keys and not any(key.startswith("playtest") or key == "deck" for key in keys)


def _run(script: Script, warnings: list[Problem]) -> PlaytestResult:
    reader = Reader(list(script.problems))
    stage = STAGES[script.deck.game](script, reader)
    actions = read_steps(reader, stage, script.fields.get("steps")) if stage.names else []
    if has_errors(reader.problems):
        return PlaytestResult(script.name, in_order(reader.problems), ())
    warnings.extend(reader.problems)
    try:
        return PlaytestResult(script.name, (), tuple(perform(stage, actions).story()))
    except Failure as failure:
        return PlaytestResult(script.name, failure.problems, tuple(failure.thread.story()))

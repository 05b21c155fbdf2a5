"""What the lab's commands share: their options, a progress bar, and a gentle Ctrl-C."""

import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from textwrap import fill
from time import monotonic
from typing import Any, Protocol, TypeVar

import click

from magicnumbers.api.experiments import all_cores
from magicnumbers.base.problems import UsageError
from magicnumbers.cli.console import show_json

Command = TypeVar("Command", bound=Callable[..., None])

INTERRUPTED = 130
_BAR_WIDTH = 28
_WIDEST_TEXT = 100


def _as_rules(_context: click.Context, _option: object, rules: tuple[str, ...]) -> dict[str, str]:
    if bad := [rule for rule in rules if "=" not in rule]:
        raise UsageError(f'Write a rule as NAME=VALUE, such as target_score=30, not "{bad[0]}".')
    return {name.strip(): value.strip() for name, value in (rule.split("=", 1) for rule in rules)}


def rule_option(flag: str, name: str, help: str) -> Callable[[Command], Command]:
    return click.option(
        flag, name, multiple=True, metavar="NAME=VALUE", callback=_as_rules, help=help
    )


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def table_options(*, players: int = 3, side: str = "") -> Callable[[Command], Command]:
    """The options that decide how a game goes. Each has the name of the API's argument."""
    return _together(
        click.option("--players", type=int, default=players, help="How many seats."),
        click.option(
            "--bots",
            default="greedy",
            help="From random, greedy, search and module:Class, with commas between. "
            "The list repeats to fill the seats.",
        ),
        click.option("--seed", type=int, default=0, help="The same seed plays the same games."),
        rule_option("--rule", "rules", f"Override one of the deck's rules{side}."),
        click.option(
            "--fact-rate",
            type=float,
            default=0.5,
            help='How often a fact such as "wearing glasses" holds, from 0 to 1.',
        ),
        click.option(
            "--offer-rate",
            type=float,
            default=0.5,
            help="How often an offer or dare is accepted, from 0 to 1.",
        ),
        click.option("--drafts", is_flag=True, help=f"Include cards marked as drafts{side}."),
    )


def worker_options() -> Callable[[Command], Command]:
    return _together(
        click.option(
            "--jobs",
            type=click.IntRange(min=1),
            default=all_cores,
            show_default="all cores",
            help="How many processes to use.",
        ),
        click.option("--cluster", metavar="ADDRESS", help="Play on this dask cluster instead."),
    )


class Watch:
    """Shows progress on a terminal, and remembers a Ctrl-C."""

    def __init__(self, label: str) -> None:
        self.interrupted = False
        self._label = label
        self._began: float | None = None
        self._shown = ""

    def stop(self) -> bool:
        return self.interrupted

    def progress(self, done: int, total: int) -> None:
        if not total or not sys.stderr.isatty():
            return
        self._began = self._began or monotonic()
        seconds = monotonic() - self._began
        left = f", about {_duration(seconds * (total - done) / done)} left" if done else ""
        bar = "#" * (_BAR_WIDTH * done // total)
        self._show(f"{self._label} [{bar:-<{_BAR_WIDTH}}] {done / total:.0%}{left * (seconds > 2)}")

    def clear(self) -> None:
        if self._shown:
            # Wider than the bar, to take the terminal's own "^C" with it.
            click.echo(f"\r{' ' * (len(self._shown) + 2)}\r", err=True, nl=False)

    def _show(self, line: str) -> None:
        line = line[: shutil.get_terminal_size().columns - 3].ljust(len(self._shown))
        if line != self._shown:
            click.echo(f"\r{line}", err=True, nl=False)
            self._shown = line


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:,.0f} min"


@contextmanager
def watching(label: str, *, gentle: bool = True) -> Iterator[Watch]:
    """If `gentle`, the first Ctrl-C ends the run with what has finished; a second abandons it."""
    watch = Watch(label)

    def interrupt(*_: object) -> None:
        if watch.interrupted:
            raise KeyboardInterrupt
        watch.interrupted = True

    is_main = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, interrupt) if gentle and is_main else None
    try:
        yield watch
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)
        watch.clear()


class Result(Protocol):
    def to_json(self) -> dict[str, object]: ...

    def summary(self) -> list[str]: ...


def show_lines(lines: Iterable[str]) -> None:
    """Prose is wrapped to the terminal. Commands and rows of a table stay whole."""
    width = min(shutil.get_terminal_size().columns, _WIDEST_TEXT)
    for line in lines:
        text = line.lstrip()
        whole = text.startswith("$ ") or "  " in text
        indent = " " * (len(line) - len(text))
        click.echo(
            line if whole else fill(line, width, subsequent_indent=indent, break_on_hyphens=False)
        )


def show_result(result: Result, *, as_json: bool) -> None:
    if as_json:
        show_json(result.to_json())
    else:
        show_lines(result.summary())


def leave(watch: Watch) -> None:
    if watch.interrupted:
        raise click.exceptions.Exit(INTERRUPTED)

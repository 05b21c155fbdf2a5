"""The screen and keyboard that the players share."""

import os
import shutil
import sys
import textwrap
from collections.abc import Sequence
from contextlib import suppress

import click

from magicnumbers.base.icon_words import spelt_out

_WIDEST, _NARROWEST = 100, 30
#: Home, clear the screen, and clear what has scrolled off it.
_WIPE = "\033[H\033[2J\033[3J"
_LINES_THAT_HIDE = 60


def width() -> int:
    return max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns) - 1)


def _is_capable() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _harmless(text: str) -> str:
    """Cards and saves come from other people, and must not steer the terminal."""
    return "".join(char if char.isprintable() or char in "\n\u200d" else " " for char in text)


def say(text: str = "", *, indent: int = 0, hang: int = 0, bold: bool = False) -> None:
    """Wrapped text, whose later lines are `hang` further in. Bold never carries meaning."""
    bold = bold and _is_capable() and not os.environ.get("NO_COLOR")
    for paragraph in spelt_out(_harmless(text)).split("\n"):
        lines = textwrap.wrap(
            paragraph,
            width(),
            initial_indent=" " * indent,
            subsequent_indent=" " * (indent + hang),
            break_on_hyphens=False,
        )
        for line in lines or [""]:
            click.echo(click.style(line, bold=True) if bold else line)


def say_whole(line: str, *, indent: int = 0) -> None:
    """A line that must not be wrapped, such as a command to copy."""
    click.echo(" " * indent + _harmless(line))


def heading(text: str) -> None:
    say()
    say(f"-- {text} ".ljust(width(), "-"), hang=3, bold=True)


def columns(items: Sequence[str], *, indent: int = 2) -> None:
    """Short items side by side, to be read down each column."""
    items = [spelt_out(item) for item in items]
    each = max(map(len, items), default=0) + 3
    rows = -(-len(items) // max(1, (width() - indent + 3) // each))
    for row in range(rows):
        say("".join(item.ljust(each) for item in items[row::rows]), indent=indent, hang=4)


def ask(prompt: str) -> str:
    """One line. Raises EOFError or KeyboardInterrupt when the players have gone."""
    is_typed = sys.stdin.isatty()
    if is_typed:
        with suppress(ImportError):
            import readline  # Importing it gives input() its arrow keys.

            # The up arrow would show the next player what the last one picked.
            readline.set_auto_history(False)
    *opening, prompt = textwrap.wrap(_harmless(prompt), width() - 8, break_on_hyphens=False)
    for line in opening:
        click.echo(line)
    try:
        line = input(f"{prompt} ")
    except UnicodeDecodeError:
        line = "?"
    line = _harmless(line).strip()
    if not is_typed:
        click.echo(line)
    return line


def agrees(question: str) -> bool:
    while (answer := ask(f"{question} (y/n)").casefold()) not in ("y", "yes", "n", "no"):
        say("Type y for yes, or n for no.")
    return answer.startswith("y")


def wipe() -> None:
    """Take a hand off the screen."""
    if _is_capable():
        click.echo(_WIPE, nl=False)
    else:
        click.echo("\n" * _LINES_THAT_HIDE, nl=False)

"""~ and wildcards in file names, which Windows' shells leave to the program.

click would expand them, and $ too, in every argument: card text as well as file names.
"""

import os
from glob import glob
from pathlib import Path

import click

#: The parameters that name files, in whichever command.
_FILE_NAMES = {
    *("deck", "other", "file", "files", "source", "into"),
    *("output", "report", "playtest", "save", "resume"),
}


def expanding_paths(command: click.Command) -> click.Command:
    for parameter in command.params:
        if parameter.name in _FILE_NAMES and parameter.callback is None:
            parameter.callback = lambda _context, _parameter, typed: _expanded(typed)
    return command


def _expanded(typed: object) -> object:
    if isinstance(typed, tuple):
        return tuple(match for name in typed for match in _matches(_from_home(name)))
    return type(typed)(_from_home(str(typed))) if isinstance(typed, str | Path) else typed


def _from_home(name: str) -> str:
    return f"{Path.home()}{name[1:]}" if name[:2] in ("~", "~/", f"~{os.sep}") else name


def _matches(name: str) -> list[str]:
    found = [] if os.path.lexists(name) else glob(name, recursive=True)  # noqa: PTH207
    return sorted(found) or [name]

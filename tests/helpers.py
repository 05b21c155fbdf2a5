"""What tests in several files share."""

import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from magicnumbers.cli import magicnumbers

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def cli(*arguments, input=None):
    """Runs a command in this process. The result has exit_code, stdout and stderr."""
    return CliRunner().invoke(
        magicnumbers, list(map(str, arguments)), input=input, catch_exceptions=False
    )


def cli_process(*arguments, **options):
    command = [sys.executable, "-m", "magicnumbers", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def write(path, text):
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def open_in_a_viewer(monkeypatch, name):
    """Makes a file of this name impossible to replace, as a viewer does on Windows."""
    replace = Path.replace

    def refuse(staged, target):
        if target.name == name:
            raise PermissionError(13, "Access is denied")
        return replace(staged, target)

    monkeypatch.setattr(Path, "replace", refuse)


def sample(name):
    """A real file by other people. These are not ours to ship, so a test skips without them."""
    path = ROOT.parent / "shared" / "samples" / name
    if not path.is_file():
        pytest.skip(f"the sample {name} is not here")
    return path

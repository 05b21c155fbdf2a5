"""The command line: a thin layer over the API."""

import io
import sys
from importlib import import_module
from pkgutil import iter_modules

import click
from colorama import just_fix_windows_console

from magicnumbers.base.problems import InputError, MagicNumbersError
from magicnumbers.cli.console import BAD_INPUT, BAD_USAGE, complain, report
from magicnumbers.cli.paths import expanding_paths

#: The order in which help lists the commands. Each is found in a module of this package.
_ORDER = (
    *("build", "new", "add", "check", "explain", "workshop", "print", "export", "import"),
    *("play", "host", "playtest", "simulate", "impact", "compare", "replay"),
)

_INTERRUPTED = 130


def _commands() -> dict[str, click.Command]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    found = (item for module in modules for item in vars(module).values())
    commands = (item for item in found if isinstance(item, click.Command))
    return {command.name: expanding_paths(command) for command in commands if command.name}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self.commands, key=_ORDER.index)

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except InputError as error:
            report(error.problems)
            ctx.exit(BAD_INPUT)
        except MagicNumbersError as error:
            complain(str(error))
            ctx.exit(BAD_USAGE)
        except KeyboardInterrupt:
            complain("Stopped.")
            ctx.exit(_INTERRUPTED)


@click.group(
    cls=_Commands,
    commands=_commands(),
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="magicnumbers")
def magicnumbers() -> None:
    """Write a Dvorak card in English; print it, export it and have a computer play it.

    DECK is a YAML file or a bundled deck: magic-numbers (the default), pinks or any-other-business.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A card's text may hold characters that this terminal's encoding lacks.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # The classic console shows escape codes as text until asked, and so would wipe no hand.
    just_fix_windows_console()
    magicnumbers(prog_name="magicnumbers", windows_expand_args=False)

"""A user's own bot, named by its import path: `mypackage.module:MyBot`."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from traceback import extract_tb

from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.bots.bot import Bot
from magicnumbers.engine import Decision, Move, View


class PluginBot:
    """Runs a user's bot, and turns its mistakes into errors that name it."""

    def __init__(self, path: str, seed: int) -> None:
        self._path = path
        maker = _find(path)
        try:
            self._bot = maker(seed)
        except Exception as error:
            raise _failure(path, "could not be made from a seed", error) from error
        if not callable(getattr(self._bot, "choose", None)):
            raise UsageError(f'The bot "{path}" needs a method choose(self, decision, look).')

    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        try:
            move = self._bot.choose(decision, look)
        except Exception as error:
            raise _failure(self._path, "failed while choosing a move", error) from error
        if move not in decision.moves:
            raise UsageError(
                f'The bot "{self._path}" chose {move!r}, which is not one of decision.moves.'
            )
        return decision.moves[decision.moves.index(move)]


def _find(path: str) -> Callable[[int], Bot]:
    module_name, _, name = path.partition(":")
    if module_name.endswith(".py") or not all(
        part.isidentifier() for part in (*module_name.split("."), name)
    ):
        raise UsageError(
            f'"{path}" is not an import path. For the class MyBot in mybot.py, write mybot:MyBot.'
        )
    # An installed command does not look in the current folder. It goes last, to hide nothing.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        module = import_module(module_name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(
            f"{error.name}."
        ):
            raise UsageError(
                f'The bot "{path}" needs a module {module_name}, and there is none installed '
                "or in the current folder."
            ) from error
        raise _failure(path, "could not be imported", error) from error
    maker: Callable[[int], Bot] | None = getattr(module, name, None)
    if not callable(maker):
        classes = [key for key, value in vars(module).items() if isinstance(value, type)]
        raise UsageError(
            f'The module {module_name} has no class "{name}". {did_you_mean(name, classes)}'.strip()
        )
    return maker


def _failure(path: str, what: str, error: Exception) -> UsageError:
    frame = extract_tb(error.__traceback__)[-1]
    is_theirs = frame.filename != __file__ and not isinstance(error, SyntaxError)
    place = f" ({frame.filename}, line {frame.lineno})" if is_theirs else ""
    return UsageError(f'The bot "{path}" {what}: {type(error).__name__}: {error}{place}')

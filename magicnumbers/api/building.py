"""The main job: check, print, export and simulate in one go."""

from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike, check, read
from magicnumbers.api.exporting import export
from magicnumbers.api.printing import print_deck
from magicnumbers.api.simulating import simulate
from magicnumbers.base.files import Written
from magicnumbers.base.problems import InputError, Problem, has_errors, in_order
from magicnumbers.deck import Deck


@dataclass(frozen=True)
class Build:
    deck: Deck
    made: tuple[Written, ...]
    #: The outputs that errors prevented.
    not_made: tuple[Path, ...]
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)


def build(
    deck: DeckLike = DEFAULT_DECK,
    output: str | PathLike[str] = "build",
    *,
    drafts: bool = False,
    force: bool = False,
) -> Build:
    """Make all that can be made. A card that fails to compile stops only the report."""
    loaded, folder = read(deck), Path(output)

    def report(path: Path) -> Written:
        games = simulate(
            loaded, games=100, players=2, drafts=drafts, report=path, force=force
        ).games
        return Written(path, f"{games} games")

    jobs: dict[str, Callable[[Path], Written]] = {
        "cards.pdf": lambda path: print_deck(loaded, path, drafts=drafts, force=force),
        "lackey": lambda path: export("lackey", loaded, path, drafts=drafts, force=force),
        "deck.mush": lambda path: export("mush", loaded, path, drafts=drafts, force=force),
        "report.html": report,
    }
    problems, made, not_made = list(check(loaded).problems), [], []
    for name, job in jobs.items():
        try:
            made.append(job(folder / name))
            problems += made[-1].warnings
        except InputError as error:
            problems += error.problems
            not_made.append(folder / name)
    return Build(loaded, tuple(made), tuple(not_made), in_order(problems))

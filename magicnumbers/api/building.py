"""The main job: check, print, export and simulate in one go."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike, check, read
from magicnumbers.api.experiments import Progress, control_for, request_for, within
from magicnumbers.api.exporting import export
from magicnumbers.api.printing import print_deck
from magicnumbers.base.files import Written
from magicnumbers.base.outputs import check_output, write_output
from magicnumbers.base.problems import InputError, Place, Problem, WriteError, has_errors, in_order
from magicnumbers.base.text import counted
from magicnumbers.deck import Deck

if TYPE_CHECKING:
    from magicnumbers.lab.running import Control

_GAMES, _FEWEST_GAMES, _SKILL_GAMES = 200, 20, 60
#: Games stop this long after a build began, or a little later if too few have finished.
_SECONDS, _GRACE_SECONDS = 11.0, 7.0
_SKILL_SECONDS = 2.0


@dataclass(frozen=True)
class Build:
    deck: Deck
    made: tuple[Written, ...]
    #: The outputs that errors prevented.
    not_made: tuple[Path, ...]
    problems: tuple[Problem, ...]
    #: Sentences that name the cards which are manual or never dealt.
    doubts: tuple[str, ...] = ()
    #: Why files could not be written. Those outputs are in `not_made` too.
    write_errors: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems) and not self.write_errors


def build(
    deck: DeckLike = DEFAULT_DECK,
    output: str | PathLike[str] = "build",
    *,
    paper: str = "a4",
    drafts: bool = False,
    force: bool = False,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Build:
    """Make all that can be made. A card that fails to compile stops only the report.

    A file that cannot be written stops only its own output.
    The report has 200 games, or as many as keep the whole build under a quarter of a minute.
    """
    from magicnumbers.play.doubts import Doubts

    deadline = monotonic() + _SECONDS
    loaded, folder = read(deck), Path(output)
    control = control_for(_GAMES, jobs, None, progress, None)
    outputs: dict[str, Callable[[Path], Written]] = {
        "cards.pdf": lambda to: print_deck(loaded, to, paper=paper, drafts=drafts, force=force),
        "lackey": lambda to: export("lackey", loaded, to, drafts=drafts, force=force),
        "deck.mush": lambda to: export("mush", loaded, to, drafts=drafts, force=force),
        "report.html": lambda to: _report(loaded, to, control, deadline, drafts, force),
    }
    checked = check(loaded)
    problems, made, not_made, write_errors = list(checked.problems), [], [], []
    # An output only says that such a rule cannot be enforced, and the check has said why.
    refused = {each.rule.place() for each in checked.rules if each.status == "failed"}
    for name, make in outputs.items():
        try:
            made.append(make(folder / name))
            problems += [warning for warning in made[-1].warnings if warning.place not in refused]
        except InputError as error:
            problems += error.problems
            not_made.append(folder / name)
        except WriteError as error:
            write_errors.append(str(error))
            not_made.append(folder / name)
    doubts = Doubts.of(loaded, drafts=drafts).told()
    return Build(
        loaded, tuple(made), tuple(not_made), in_order(problems), doubts, tuple(write_errors)
    )


def _report(
    deck: Deck, path: Path, control: "Control", deadline: float, drafts: bool, force: bool
) -> Written:
    from magicnumbers.lab import results
    from magicnumbers.lab.findings import findings
    from magicnumbers.lab.report import apology, report
    from magicnumbers.play.doubts import refuse_type_slips

    def unplayed(problem: Problem) -> Written:
        page = apology(deck, f"{problem.message.capitalize()}.", problem.fix)
        write_output(path, page.encode(), "report", force=force)
        return Written(path, "no games could be played", (replace(problem, severity="warning"),))

    check_output(path, "report", force=force)
    # A slip may be the very reason why the deck is short.
    refuse_type_slips(deck, drafts=drafts)
    if not has_errors(deck.problems) and (shortage := _shortage(deck, 2, drafts)):
        return unplayed(shortage)
    request = request_for(
        deck,
        players=2 if _shortage(deck, 3, drafts) else 3,
        bots="greedy",
        seed=0,
        rules=None,
        fact_rate=0.5,
        offer_rate=0.5,
        drafts=drafts,
    )
    found = results.simulate(request, _GAMES, _until(deadline, control))
    if not found.games:
        fix = f"This waits as long as it takes: {request.command('simulate', '--report', path)}"
        place = Place(deck.place().file)
        return unplayed(Problem(place, "no game had finished when time was up", fix))
    briefly = replace(control, progress=None, stop=within(_SKILL_SECONDS))
    skill = results.skill_test(request, _SKILL_GAMES, briefly)
    write_output(path, report(found, skill).encode(), "report", force=force)
    troubles = sum(finding.level == "problem" for finding in findings(found, skill))
    verdict = "no problems found" if found.games >= _FEWEST_GAMES else "too few to judge by"
    if troubles:
        verdict = f"{counted(troubles, 'problem')} found"
    return Written(path, f"{counted(found.games, 'game')} by bots, {verdict}")


def _until(deadline: float, control: "Control") -> "Control":
    last_moment, finished = max(deadline, monotonic()) + _GRACE_SECONDS, 0

    def progress(done: int, total: int) -> None:
        nonlocal finished
        finished = done
        if control.progress is not None:
            control.progress(done, total)

    def stop() -> bool:
        return monotonic() >= (deadline if finished >= _FEWEST_GAMES else last_moment)

    return replace(control, progress=progress, stop=stop)


def _shortage(deck: Deck, players: int, drafts: bool) -> Problem | None:
    """Why the deck is too small for so many, if it is."""
    from magicnumbers.play.setup import boxed, check_size

    checked = check(deck)
    try:
        check_size(checked.deck, boxed(checked, players, drafts=drafts), players)
    except InputError as error:
        return error.problems[0]
    return None

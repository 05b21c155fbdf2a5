"""The long pieces of work behind the page's buttons. Each runs in a process of its own.

Where they can be, files are made in a temporary folder and handed over as downloads.
"""

import io
import os
import re
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from magicnumbers.api import editing, exporting, impact, printing, simulating
from magicnumbers.api.previewing import Deck
from magicnumbers.base.files import Written
from magicnumbers.base.outputs import RECORD
from magicnumbers.base.problems import UsageError
from magicnumbers.base.text import counted
from magicnumbers.workshop.background import Line
from magicnumbers.workshop.routing import Json
from magicnumbers.workshop.wording import doubts_json, problem_json

_BOT_NAMES = {"random": "careless", "greedy": "sensible", "search": "thoughtful"}
_SUFFIXES = {"csv": ".csv", "lackey": ".zip", "png": ""}
#: Below this, starting more processes takes longer than the games do.
_GAMES_FOR_A_CORE = 100


@dataclass(frozen=True)
class Made:
    """`told` goes to the page, and `data` is the file that it may download as `name`."""

    told: Json
    name: str = ""
    data: bytes = field(default=b"", repr=False)
    #: For a PDF, the print run to remember once the page has it.
    printed: printing.Printed | None = None


def pdf(deck: Deck, options: dict[str, Any], _: Line) -> Made:
    with TemporaryDirectory() as folder:
        path = Path(folder, f"{_stem(deck)}{'-changes' if options['changed'] else ''}.pdf")
        printed = printing.print_deck(deck, path, **options)
        told = _told(printed) | {"pull": printed.pull, "isChanges": printed.since is not None}
        if not printed.pages:
            return Made(told | {"summary": "There is nothing new to print."}, printed=printed)
        return Made(told, path.name, path.read_bytes(), printed)


def export(deck: Deck, format: str, options: dict[str, Any], _: Line) -> Made:
    with TemporaryDirectory() as folder:
        path = Path(folder, f"{_stem(deck)}-{format}{_SUFFIXES.get(format, '.txt')}")
        written = exporting.export(format, deck, path, **options)
        if path.is_dir():
            return Made(_told(written), f"{path.name}.zip", _zipped(path))
        return Made(_told(written), path.name, path.read_bytes())


def saved_object(deck: Deck, home: Path, options: dict[str, Any], _: Line) -> Made:
    """Tabletop Simulator finds the sheets by their full paths, so these files cannot be moved."""
    written = exporting.export("tts", deck, home / "build" / f"{_stem(deck)}-tts", **options)
    summary = (
        f"Wrote {written.summary}, in the folder {written.path}\n"
        "Copy the .json and .png of that name to the game's Saved Objects, and leave the rest."
    )
    return Made(_told(written) | {"summary": summary})


def simulation(deck: Deck, options: dict[str, Any], line: Line) -> Made:
    jobs = max(1, min(_spare_cores(), options["games"] // _GAMES_FOR_A_CORE))
    with TemporaryDirectory() as folder:
        path = Path(folder, f"{_stem(deck)}-report.html")
        result = simulating.simulate(
            deck,
            jobs=jobs,
            report=path,
            plain_names=_BOT_NAMES,
            progress=line.progress,
            stop=line.should_stop,
            **options,
        )
        if not result.games:
            raise UsageError("It was stopped before a game had ended, so there is no report.")
        early = " before they were stopped" if result.stopped else ""
        summary = f"The bots played {counted(result.games, 'game')}{early}."
        return Made(
            {"summary": summary, "doubts": doubts_json(result.doubts)}, path.name, path.read_bytes()
        )


def card_impact(deck: Deck, title: str, line: Line) -> Made:
    result = impact.impact(
        deck, card=title, jobs=_spare_cores(), progress=line.progress, stop=line.should_stop
    )
    [card] = result.cards
    suggestions = [
        {
            "wording": each.wording,
            "changes": {k: editing.field_text(v) for k, v in each.changes.items()},
        }
        for each in card.suggestions
    ]
    told = {"verdict": card.verdict, "summary": card.reason, "rank": card.rank, "among": card.among}
    return Made(
        told
        | {
            "suggestions": suggestions,
            "warnings": card.warnings,
            "doubts": doubts_json(result.doubts),
        }
    )


def _spare_cores() -> int:
    """One is left for the page."""
    return max(1, (os.cpu_count() or 1) - 1)


def _stem(deck: Deck) -> str:
    return "-".join(re.findall(r"\w+", deck.name.lower()))[:60] or "deck"


def _told(written: Written) -> Json:
    return {"summary": written.summary, "warnings": [problem_json(p) for p in written.warnings]}


def _zipped(folder: Path) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.name != RECORD:
                archive.write(path, path.relative_to(folder.parent))
    return data.getvalue()

"""Remembers what is in the box after each print run, so that only changes need printing."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from magicnumbers.base.bundled import DECKS
from magicnumbers.base.files import SIGNATURE, data_folder, replace_file
from magicnumbers.base.problems import UsageError
from magicnumbers.base.text import counted, listed, name_key
from magicnumbers.deck import Deck

_FORMAT = 1
_RUNS_KEPT = 20


class Printing(NamedTuple):
    """One wording of a card: its name, and a digest of all that is printed on it."""

    name: str
    digest: str

    @classmethod
    def of(cls, name: str, *content: object, **additions: object) -> "Printing":
        """`additions` count only if there are any, so older records still match plain cards."""
        content += (additions,) if additions else ()
        return cls(name, sha256(json.dumps(content).encode()).hexdigest()[:16])


@dataclass(frozen=True)
class Run:
    number: int
    date: str
    #: Every card that the box holds once this run is cut out, not only those it printed.
    box: Counter[Printing]


class History:
    """A deck's print runs. They are kept beside it, so that they move with it."""

    def __init__(self, deck: Deck) -> None:
        if deck.path is None:
            raise UsageError("Print runs are remembered only for a deck that is saved in a file.")
        folder = deck.path.parent
        if folder.resolve() == DECKS.resolve():
            folder = data_folder()
        self.path = folder / f"{deck.path.stem}.printed.json"
        self.runs = self._read()

    def run(self, number: int) -> Run:
        if found := [run for run in self.runs if run.number == number]:
            return found[0]
        known = listed(f"{run.number} ({run.date})" for run in self.runs) or "none"
        raise UsageError(f"There is no print run {number}. The runs remembered are: {known}.")

    def remember(self, box: Counter[Printing]) -> int:
        """Add a run, unless the box is as the last one left it. Returns the run's number."""
        if self.runs and self.runs[-1].box == box:
            return self.runs[-1].number
        run = Run(self.runs[-1].number + 1 if self.runs else 1, date.today().isoformat(), box)
        self.runs = [*self.runs, run][-_RUNS_KEPT:]
        document = {
            "about": f"{SIGNATURE}, to remember which cards have been printed.",
            "format": _FORMAT,
            "runs": [
                {"run": run.number, "date": run.date, "box": [[*c, n] for c, n in run.box.items()]}
                for run in self.runs
            ],
        }
        replace_file(self.path, json.dumps(document).encode() + b"\n")
        return run.number

    def _read(self) -> list[Run]:
        try:
            document = json.loads(self.path.read_bytes())
            if document["format"] != _FORMAT:
                raise UsageError(f"{self.path} was made by a newer magicnumbers. Please upgrade.")
            return [
                Run(
                    int(run["run"]),
                    str(run["date"]),
                    Counter({Printing(str(a), str(b)): int(n) for a, b, n in run["box"]}),
                )
                for run in document["runs"]
            ]
        except FileNotFoundError:
            return []
        except OSError as error:
            raise UsageError(f"Cannot read {self.path}: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
            raise UsageError(
                f"{self.path} is not a record of print runs, or is damaged. "
                "Move it away or delete it to start afresh."
            ) from error


def replacing(box: Counter[Printing], names: Iterable[str]) -> Counter[Printing]:
    """The box without the cards of these names."""
    keys = set(map(name_key, names))
    return Counter({card: n for card, n in box.items() if name_key(card.name) not in keys})


def to_pull(
    box: Counter[Printing], wanted: Counter[Printing], *, drafts: Iterable[str]
) -> tuple[str, ...]:
    """A line for each card to take out of the box, with the reason. `drafts` were left out."""
    reasons = dict.fromkeys(map(name_key, drafts), "a draft")
    reasons |= {name_key(card.name): "changed" for card in wanted - box}
    lines = []
    for card, copies in (box - wanted).items():
        if card in wanted:
            reason = f"keep {wanted[card]}"
        else:
            reason = reasons.get(name_key(card.name), "no longer in the deck")
        lines.append(f"{card.name} ({counted(copies, 'copy', 'copies')}; {reason})")
    return tuple(lines)

"""Routes that start long work, follow it, and hand over what it made.

Each kind of work has a slot, which holds the latest. So any tab can find it, reloaded or not.
"""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from magicnumbers.api import exporting, printing
from magicnumbers.api.boards import BOTS
from magicnumbers.workshop import making
from magicnumbers.workshop.background import Job, Line
from magicnumbers.workshop.editor import tried_card
from magicnumbers.workshop.making import Made
from magicnumbers.workshop.open_deck import OpenDeck, Snapshot
from magicnumbers.workshop.routing import Asked, Gone, Json, download, route

#: The report has its own script and styles. The sandbox keeps them from the workshop's routes.
_REPORT_POLICY = (
    "sandbox allow-scripts; default-src 'none'; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
)


@dataclass
class _Task:
    job: Job[Made]
    #: The deck as it was at the start.
    then: Snapshot
    #: The page's own note of what it asked for.
    about: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    is_collected: bool = False


class Tasks:
    def __init__(self, deck: OpenDeck, home: Path) -> None:
        self._deck, self._home = deck, home
        self._slots: dict[str, _Task] = {}
        self._lock = threading.Lock()

    def routes(self) -> list[Route]:
        return [
            route("POST", "/tasks/pdf", self.pdf),
            route("POST", "/tasks/export", self.export),
            route("POST", "/tasks/simulation", self.simulation),
            route("POST", "/tasks/impact", self.impact),
            route("GET", "/tasks/{id}", self.state),
            route("POST", "/tasks/{id}/stop", self.stop),
            route("POST", "/tasks/{id}/collected", self.collected),
            route("GET", "/tasks/{id}/file", self.file),
            route("GET", "/tasks/{id}/report", self.report),
        ]

    def latest(self) -> Json:
        return {
            slot: {"id": task.id, "about": task.about, "running": not task.job.finished}
            for slot, task in self._slots.items()
        }

    def pdf(self, asked: Asked) -> Json:
        """`again` makes the last PDF of changed cards once more, as for other paper."""
        now = self._deck.now()
        flags = ("changed", "drafts", "low_ink", "carry_on")
        options: Json = {name: asked.flag(name) for name in flags}
        options |= {name: asked.need(name, str) for name in ("paper", "backs")}
        options["blanks"] = asked.get("blanks", int) or 0
        if asked.flag("again"):
            since = self._start_of_last_changes(now)
            options |= {"changed": since is not None, "since": since}
        return self._start("pdf", asked, now, partial(making.pdf, now.deck, options))

    def _start_of_last_changes(self, now: Snapshot) -> int | None:
        """A PDF that was never fetched is no print run, so the slot is asked first."""
        last = self._slots.get("pdf")
        made = last.job.result if last and last.then.id == now.id else None
        if made and made.printed and made.printed.pages:
            return made.printed.since
        return next(reversed(printing.print_runs(now.deck)[:-1]), None)

    def export(self, asked: Asked) -> Json:
        format = asked.choice("format", exporting.FORMATS)
        now, options = self._deck.now(), {name: asked.flag(name) for name in ("drafts", "carry_on")}
        work = partial(making.export, now.deck, format, options)
        if format == "tts":
            home = self._home if now.file.installed else now.file.path.parent
            work = partial(making.saved_object, now.deck, home.absolute(), options)
        return self._start(f"export-{format}", asked, now, work)

    def simulation(self, asked: Asked) -> Json:
        now = self._deck.now()
        options = {
            "games": asked.number("games", 1, 100_000),
            "players": asked.need("players", int),
            "bots": [asked.choice("bot", BOTS)],
            "drafts": asked.flag("drafts"),
        }
        return self._start("simulation", asked, now, partial(making.simulation, now.deck, options))

    def impact(self, asked: Asked) -> Json:
        now = self._deck.now()
        deck, card = tried_card(asked, now)
        return self._start("impact", asked, now, partial(making.card_impact, deck, card.title))

    def _start(self, slot: str, asked: Asked, now: Snapshot, work: Callable[[Line], Made]) -> Json:
        about = asked.get("about", str) or ""
        with self._lock:
            if old := self._slots.get(slot):
                old.job.end()
            task = _Task(Job(work), now, about)
            self._slots = self._slots | {slot: task}
        return {"id": task.id}

    def state(self, asked: Asked) -> Json:
        task = self._named(asked)
        if not (job := task.job).finished:
            return dict(zip(("done", "total"), job.progress, strict=True))
        return {
            "finished": True,
            "result": job.result and job.result.told | {"name": job.result.name},
            "refusal": job.refusal,
            "collected": task.is_collected,
            "of": {"revision": task.then.file.revision, "name": task.then.deck.name},
        }

    def stop(self, asked: Asked) -> Json:
        self._named(asked).job.stop()
        return {}

    def collected(self, asked: Asked) -> Json:
        """The page has the file. Only now do the cards of a PDF count as printed."""
        task = self._named(asked)
        if not task.is_collected and (made := task.job.result):
            task.is_collected = True
            if made.printed:
                printing.remember_run(task.then.deck, made.printed)
        return {}

    def file(self, asked: Asked) -> Response:
        made = self._file(asked)
        return download(made.name, made.data)

    def report(self, asked: Asked) -> Response:
        if not (made := self._file(asked)).name.endswith(".html"):
            raise Gone("That work made no report.")
        return HTMLResponse(made.data, headers={"content-security-policy": _REPORT_POLICY})

    def _file(self, asked: Asked) -> Made:
        if (made := self._named(asked).job.result) is None or not made.name:
            raise Gone("That work has made no file.")
        return made

    def _named(self, asked: Asked) -> _Task:
        for task in self._slots.values():
            if task.id == asked.need("id", str):
                return task
        raise Gone("That is no longer here. Run it again.")

    def close(self) -> None:
        with self._lock:
            for task in self._slots.values():
                task.job.end()

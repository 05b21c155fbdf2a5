"""Routes that start long work, follow it, and hand over what it made."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from magicnumbers.api import exporting
from magicnumbers.workshop import making
from magicnumbers.workshop.background import Job, Line
from magicnumbers.workshop.editor import tried_card
from magicnumbers.workshop.games import BOTS
from magicnumbers.workshop.making import Made
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.routing import Asked, Gone, Json, download, route
from magicnumbers.workshop.shelf import Shelf

#: The report has its own script and styles. The sandbox keeps them from the workshop's routes.
_REPORT_POLICY = (
    "sandbox allow-scripts; default-src 'none'; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
)


class Tasks:
    def __init__(self, deck: OpenDeck) -> None:
        self._deck = deck
        self._jobs: Shelf[Job[Made]] = Shelf(
            "That is no longer here. Run it again.", discard=Job.end
        )

    def routes(self) -> list[Route]:
        return [
            route("POST", "/tasks/pdf", self.pdf),
            route("POST", "/tasks/export", self.export),
            route("POST", "/tasks/simulation", self.simulation),
            route("POST", "/tasks/impact", self.impact),
            route("GET", "/tasks/{id}", self.state),
            route("POST", "/tasks/{id}/stop", self.stop),
            route("GET", "/tasks/{id}/file", self.file),
            route("GET", "/tasks/{id}/report", self.report),
        ]

    def pdf(self, asked: Asked) -> Json:
        options = {name: asked.flag(name) for name in ("changed", "drafts", "low_ink", "carry_on")}
        sheets = {name: asked.need(name, str) for name in ("paper", "backs")}
        blanks = {"blanks": asked.get("blanks", int) or 0}
        return self._start(partial(making.pdf, self._deck.now().deck, options | sheets | blanks))

    def export(self, asked: Asked) -> Json:
        format = asked.choice("format", exporting.FORMATS)
        now, options = self._deck.now(), {name: asked.flag(name) for name in ("drafts", "carry_on")}
        if format == "tts":
            home = Path() if now.file.installed else now.file.path.parent
            return self._start(partial(making.saved_object, now.deck, home.absolute(), options))
        return self._start(partial(making.export, now.deck, format, options))

    def simulation(self, asked: Asked) -> Json:
        options = {
            "games": asked.number("games", 1, 100_000),
            "players": asked.need("players", int),
            "bots": [asked.choice("bot", BOTS)],
            "drafts": asked.flag("drafts"),
        }
        return self._start(partial(making.simulation, self._deck.now().deck, options))

    def impact(self, asked: Asked) -> Json:
        deck, card = tried_card(asked, self._deck.now())
        return self._start(partial(making.card_impact, deck, card.title))

    def _start(self, work: Callable[[Line], Made]) -> Json:
        return {"id": self._jobs.add(Job(work))}

    def state(self, asked: Asked) -> Json:
        job = self._jobs.named_in(asked)
        if not job.finished:
            return dict(zip(("done", "total"), job.progress, strict=True))
        result = job.result and job.result.told | {"name": job.result.name}
        return {"finished": True, "result": result, "refusal": job.refusal}

    def stop(self, asked: Asked) -> Json:
        self._jobs.named_in(asked).stop()
        return {}

    def file(self, asked: Asked) -> Response:
        made = self._file(asked)
        return download(made.name, made.data)

    def report(self, asked: Asked) -> Response:
        if not (made := self._file(asked)).name.endswith(".html"):
            raise Gone("That work made no report.")
        return HTMLResponse(made.data, headers={"content-security-policy": _REPORT_POLICY})

    def _file(self, asked: Asked) -> Made:
        if (made := self._jobs.named_in(asked).result) is None or not made.name:
            raise Gone("That work has made no file.")
        return made

    def close(self) -> None:
        self._jobs.clear()

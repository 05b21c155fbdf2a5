"""Routes for adding pasted or uploaded cards: first a look at them, then the adding."""

import base64

from starlette.routing import Route

from magicnumbers.api import importing
from magicnumbers.base.problems import UsageError
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.routing import Asked, Json, route
from magicnumbers.workshop.wording import problem_json


class Importer:
    def __init__(self, deck: OpenDeck) -> None:
        self._deck = deck

    def routes(self) -> list[Route]:
        return [route("POST", "/import/read", self.read), route("POST", "/import/add", self.add)]

    def read(self, asked: Asked) -> Json:
        found = importing.import_into(_upload(asked), self._deck.now().name, dry_run=True)
        return {
            "revision": found.revision,
            "warnings": [problem_json(problem) for problem in found.problems],
            "cards": [
                {"title": each.card.title, "type": each.card.type, "text": each.card.text}
                | {"status": each.status, "reason": each.reason}
                | {"differences": list(map(str, each.differences))}
                | {"canUpdate": each.index is not None}
                for each in found.cards
            ],
        }

    def add(self, asked: Asked) -> Json:
        revision = asked.need("revision", str)
        name, update = self._deck.now().name, bool(asked.get("update", bool))
        importing.import_into(_upload(asked), name, update=update, revision=revision)
        return {}


def _upload(asked: Asked) -> importing.Upload:
    try:
        data = base64.b64decode(asked.need("data", str), validate=True)
    except ValueError as error:
        raise UsageError("The request's data is not base 64.") from error
    return importing.Upload(asked.need("name", str), data)

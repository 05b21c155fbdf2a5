"""Routes for bringing in pasted or uploaded cards: first a look at them, then the adding.

They join the open deck, or with `asNew` they make a deck of their own.
"""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from starlette.responses import Response
from starlette.routing import Route

from magicnumbers.api import editing, importing
from magicnumbers.base.problems import InputError, UsageError
from magicnumbers.workshop.folder import Folder
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.routing import Asked, Json, refusal, refusal_json, route
from magicnumbers.workshop.wording import placed_json

if TYPE_CHECKING:
    from magicnumbers.api.importing import Imported

_SHOWN = ("title", "type", "text", "flavor", "creator", "copies", "corner", "image")
_NEW_NAME = "Imported deck"


class Importer:
    def __init__(self, deck: OpenDeck, folder: Folder) -> None:
        self._deck, self._folder = deck, folder

    def routes(self) -> list[Route]:
        return [
            route("POST", "/import/read", _naming_rows(self.read)),
            route("POST", "/import/add", _naming_rows(self.add)),
        ]

    def read(self, asked: Asked) -> Json:
        uploads = _uploads(asked)
        if not asked.flag("asNew"):
            return _found_json(importing.import_into(uploads, self._deck.now().name, dry_run=True))
        with TemporaryDirectory() as scratch:
            path = Path(scratch, f"{_NEW_NAME}.yaml")
            found = importing.import_deck(uploads, path, rules=asked.texts("rules"))
            return _found_json(found) | {"name": editing.open_deck(path).deck.name}

    def add(self, asked: Asked) -> Json:
        uploads = _uploads(asked)
        if asked.flag("asNew"):
            name = editing.one_line(asked.need("name", str), "name") or _NEW_NAME
            path = self._folder.free_path(name)
            importing.import_deck(uploads, path, name=name, rules=asked.texts("rules"))
            self._deck.open(str(path))
            return {}
        revision, update = asked.need("revision", str), asked.flag("update")
        with self._deck.changing(asked, "an import") as now:
            importing.import_into(uploads, now.name, update=update, revision=revision)
        return {}


def _naming_rows(answer: Callable[[Asked], Json]) -> Callable[[Asked], Json | Response]:
    def answered(asked: Asked) -> Json | Response:
        try:
            return answer(asked)
        except InputError as error:
            return refusal(refusal_json(error, placed_json))

    return answered


def _uploads(asked: Asked) -> list[importing.Upload]:
    files = asked.need("files", list)
    if not all(isinstance(file, dict) for file in files):
        raise UsageError('The request\'s "files" is not of the right kind.')
    return [importing.Upload(f.need("name", str), f.data("data")) for f in map(Asked, files)]


def _found_json(found: "Imported") -> Json:
    return {
        "revision": found.revision,
        "warnings": list(map(placed_json, found.problems)),
        "missingPictures": found.missing_pictures,
        "missingSubpages": found.missing_subpages,
        "rules": found.special_rules,
        "rulesLeft": [text for text, _ in found.rules_left],
        "rulesOffered": found.rules_offered,
        "cards": [
            {name: getattr(each.card, name) for name in _SHOWN}
            | {"stats": editing.field_text(each.card.stats), "isDealt": bool(each.card.kind)}
            | {"status": each.status, "reason": each.reason, "needsValue": each.needs_value}
            | {"differences": [difference._asdict() for difference in each.differences]}
            | {"isNew": each.is_new, "canUpdate": each.index is not None}
            for each in found.cards
        ],
    }

"""Routes for looking at the whole deck: its cards, their faces and which need attention."""

import threading
from contextlib import suppress
from dataclasses import fields
from functools import partial
from pathlib import Path

from starlette.responses import Response
from starlette.routing import Route

from magicnumbers.api import decks, editing, previewing
from magicnumbers.api.previewing import Card, Deck
from magicnumbers.base.problems import has_errors
from magicnumbers.workshop import faces
from magicnumbers.workshop.background import Job, Line
from magicnumbers.workshop.open_deck import OpenDeck, Snapshot, digest
from magicnumbers.workshop.routing import Asked, Gone, Json, route
from magicnumbers.workshop.wording import problem_json

_CARD_FIELDS = [field.name for field in fields(Card) if field.compare]


class Gallery:
    def __init__(self, deck: OpenDeck) -> None:
        self._deck = deck
        self._lock = threading.Lock()
        self._checked_version = ""
        self._check: Job[tuple[list[Json | None], list[Json]]] | None = None

    def routes(self) -> list[Route]:
        return [
            route("GET", "/deck", self.describe),
            route("GET", "/deck/troubles", self.troubles),
            route("GET", "/faces/{key}", self.face),
        ]

    def describe(self, asked: Asked) -> Json:
        """The page asks every second, so no card is compiled or drawn here."""
        now = self._deck.now()
        if asked.get("unless", str) == now.version:
            return {"version": now.version}
        deck, look = now.deck, faces.look_of(now.deck)
        return {
            "version": now.version,
            "name": deck.name,
            "file": now.file.path.name,
            "path": str(now.file.path.absolute()),
            "gameName": previewing.game_name(deck),
            "hasEffects": previewing.has_effects(deck),
            "types": editing.dealt_types(deck),
            "hasStats": bool(deck.glossary.stats),
            "bundled": now.file.installed,
            "copy": {"name": _free_name(now), "folder": str(Path.cwd())},
            "unreadable": now.unreadable,
            "problems": [problem.to_json() for problem in deck.problems],
            "cards": [_card_json(deck, key, index, look) for key, index in now.keys.items()],
        }

    def troubles(self, _: Asked) -> Json:
        """Starts a check of the whole deck, and has no "cards" until that is done."""
        now = self._deck.now()
        with self._lock:
            if self._check is None or self._checked_version != now.version:
                self.close()
                self._check, self._checked_version = Job(partial(_check, now.deck)), now.version
            check = self._check
        if not check.finished:
            return {}
        of_cards, of_rules = check.result or ([], [])
        found = zip(now.keys, of_cards, strict=False)
        return {"cards": {key: trouble for key, trouble in found if trouble}, "rules": of_rules}

    def face(self, asked: Asked) -> Response:
        now = self._deck.now()
        if (index := now.keys.get(asked.need("key", str))) is None:
            raise Gone("That card is no longer in the deck.")
        return faces.response(now.deck, now.deck.cards[index])

    def close(self) -> None:
        if self._check is not None:
            self._check.end(gently=False)


def _card_json(deck: Deck, key: str, index: int, look: str) -> Json:
    card = deck.cards[index]
    return {name: getattr(card, name) for name in _CARD_FIELDS} | {
        "key": key,
        "stats": editing.field_text(card.stats),
        "kind": card.kind or "Other",
        "worth": deck.value_of(card),
        "face": f"faces/{key}?look={digest(look, _picture_time(deck, card))}",
    }


def _picture_time(deck: Deck, card: Card) -> int:
    with suppress(OSError, ValueError):
        if card.image and deck.path:
            return (deck.path.parent / card.image).stat().st_mtime_ns
    return 0


def _free_name(now: Snapshot) -> str:
    stem = f"my-{now.file.path.stem}"
    names = [f"{stem}.yaml", *(f"{stem}-{number}.yaml" for number in range(2, 100))]
    return next((name for name in names if not Path(name).exists()), names[0])


def _check(deck: Deck, _: Line) -> tuple[list[Json | None], list[Json]]:
    """What is wrong with each card, and the problems of the special rules."""
    troubles: list[Json | None] = []
    whole = decks.check(deck)
    for checked in whole.cards:
        label = "Worth a look" if checked.problems else ""
        if checked.status == "failed":
            label = "Not understood"
        elif checked.card.kind is None and checked.problems:
            label = "Check its type"
        elif checked.value is None and checked.problems:
            label = "Needs a value"
        troubles.append(
            {"label": label, "serious": has_errors(checked.problems)} if label else None
        )
    problems = (problem for rule in whole.rules for problem in rule.problems)
    return troubles, [
        problem_json(problem)
        | {"line": problem.place.line, "offers": [fix.rule for fix in problem.fixes if fix.rule]}
        for problem in problems
    ]

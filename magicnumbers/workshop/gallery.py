"""Routes for looking at the whole deck: what it says, and its cards' faces."""

from collections.abc import Callable
from dataclasses import fields

from starlette.responses import Response
from starlette.routing import Route

from magicnumbers.api import editing, previewing, setting
from magicnumbers.api.previewing import Card
from magicnumbers.workshop import faces
from magicnumbers.workshop.open_deck import OpenDeck, Snapshot
from magicnumbers.workshop.routing import Asked, Gone, Json, route
from magicnumbers.workshop.wording import problem_json

_CARD_FIELDS = [field.name for field in fields(Card) if field.compare]


class Gallery:
    def __init__(self, deck: OpenDeck, news: Callable[[], Json]) -> None:
        """`news` gives whatever else the page must hear of, though the deck stays the same."""
        self._deck, self._news = deck, news

    def routes(self) -> list[Route]:
        return [
            route("GET", "/deck", self.describe),
            route("GET", "/faces/{key}", self.face),
            route("GET", "/back", lambda _: faces.response(self._deck.now().deck, None)),
        ]

    def describe(self, asked: Asked) -> Json:
        """The page asks every second, so no card is compiled or drawn here."""
        with self._deck.lock:
            now = self._deck.now()
            news = self._news() | self._deck.history.to_json()
            news |= {"version": now.version, "chosen": self._deck.chosen}
        if asked.get("unless", str) == now.version:
            return news
        deck, look = now.deck, faces.look_of(now.deck)
        of_cards = {m.problem for at in now.keys.values() for m in now.file.mistakes_in(at)}
        types = {card.place("type") for card in deck.cards} if deck.problems else set()
        return news | {
            "id": now.id,
            "copiedFrom": self._deck.copied_from,
            "revision": now.file.revision,
            "name": deck.name,
            "credits": deck.credits,
            "description": deck.description,
            "file": now.file.path.name,
            "path": str(now.file.path.absolute()),
            "game": deck.game,
            "gameName": previewing.game_name(deck),
            "hasEffects": previewing.has_effects(deck),
            "options": setting.options_of(deck),
            "rules": [rule.text for rule in deck.special_rules],
            "counters": deck.counters,
            "look": setting.look_of(deck),
            "back": f"back?look={look}",
            "types": editing.dealt_types(deck),
            "bundled": now.file.installed,
            "unreadable": now.unreadable,
            "problems": [
                p.to_json() for p in deck.problems if p not in of_cards and p.place not in types
            ],
            "cards": [_card_json(now, key, index, look) for key, index in now.keys.items()],
        }

    def face(self, asked: Asked) -> Response:
        now = self._deck.now()
        if (index := now.keys.get(asked.need("key", str))) is None:
            raise Gone("That card is no longer in the deck.")
        return faces.response(now.deck, now.deck.cards[index])


def _card_json(now: Snapshot, key: str, index: int, look: str) -> Json:
    deck, card = now.deck, now.deck.cards[index]
    return {name: getattr(card, name) for name in _CARD_FIELDS} | {
        "key": key,
        "stats": editing.field_text(card.stats),
        "focus": now.focuses[index],
        "kind": card.kind or "Other",
        "worth": deck.value_of(card),
        "face": faces.address(deck, card, key, look),
        "mistakes": [
            problem_json(each.problem)
            | {"key": each.key, "typed": each.typed, "changes": each.changes}
            for each in now.file.mistakes_in(index)
        ],
    }

"""Routes for playing against bots. The page is sent the first seat's view, and no more."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from starlette.responses import Response
from starlette.routing import Route

from magicnumbers.api import playing, previewing
from magicnumbers.base.problems import UsageError
from magicnumbers.workshop import faces
from magicnumbers.workshop.editor import tried_card
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.routing import Asked, Gone, Json, route
from magicnumbers.workshop.shelf import Shelf

if TYPE_CHECKING:
    from magicnumbers.api.playing import Sitting

#: Only these, since the API would take any other name for code to import.
BOTS = ("random", "greedy", "search")

_SEAT = 0
_LONGEST_TOKEN = 100
_BOT_NAMES = ("Ada", "Bert", "Cleo", "Dot", "Ezra", "Flo", "Gus", "Hal")


@dataclass
class _Table:
    sitting: "Sitting"
    lock: threading.Lock = field(default_factory=threading.Lock)


class Games:
    def __init__(self, deck: OpenDeck) -> None:
        self._deck = deck
        self._tables: Shelf[_Table] = Shelf("That game is over. Deal a new one.")

    def routes(self) -> list[Route]:
        return [
            route("POST", "/games", self.start),
            route("GET", "/games/{id}/faces/{card:int}", self.face),
            route("GET", "/games/{id}/token", self.token),
            route("GET", "/games/{id}/back", self.back),
            self._at_table("move", _move),
            self._at_table("by-hand", _by_hand),
            self._at_table("undo", _undo),
            self._at_table("hint", lambda sitting, _: {"number": sitting.hint()}),
            self._at_table("playtest", lambda sitting, _: {"text": sitting.playtest_text()}),
        ]

    def _at_table(self, name: str, act: Callable[["Sitting", Asked], Json]) -> Route:
        def answer(asked: Asked) -> Json:
            table = self._tables.named_in(asked)
            with table.lock:
                return act(table.sitting, asked)

        return route("POST", f"/games/{{id}}/{name}", answer)

    def start(self, asked: Asked) -> Json:
        now, players = self._deck.now(), _players(asked)
        deck, deal = now.deck, None
        if asked.get("card", dict) is not None:
            deck, card = tried_card(asked, now)
            deal = card.title
        sitting = playing.start_game(deck, players=players, deal=deal, deal_to=_SEAT)
        sitting.advance()
        return {
            "id": self._tables.add(_Table(sitting)),
            "printed": [
                (card.title, card.text.strip(), deck.value_of(card)) for card in deck.cards
            ],
            "doubts": sitting.doubts,
            **_view(sitting),
        }

    def face(self, asked: Asked) -> Response:
        """By a card's place in the deck's list, which says nothing of where it is in the game."""
        deck, index = self._tables.named_in(asked).sitting.deck, asked.need("card", int)
        if index >= len(deck.cards):
            raise Gone("This deck has no such card.")
        return faces.response(deck, deck.cards[index])

    def token(self, asked: Asked) -> Response:
        deck, title = self._tables.named_in(asked).sitting.deck, asked.need("title", str)
        return faces.response(deck, previewing.token_card(deck, title[:_LONGEST_TOKEN]))

    def back(self, asked: Asked) -> Response:
        return faces.response(self._tables.named_in(asked).sitting.deck, None)


def _players(asked: Asked) -> list[str]:
    count, bot = asked.number("players", 2, len(_BOT_NAMES)), asked.choice("bot", BOTS)
    name = " ".join((asked.get("name", str) or "").split()) or "Player"
    if ":" in name or name.casefold() in (*BOTS, "bot"):
        raise UsageError("That name would be taken for a bot's. Please choose another.")
    others = [other for other in _BOT_NAMES if other.casefold() != name.casefold()]
    return [name, *(f"{other}:{bot}" for other in others[: count - 1])]


def _view(sitting: "Sitting") -> Json:
    return {"scene": sitting.scene(_SEAT).to_json(), "forms": sitting.by_hand_forms}


def _move(sitting: "Sitting", asked: Asked) -> Json:
    # A second click on the same card must not be taken for a move in the next position.
    if asked.need("moment", int) == sitting.scene(_SEAT).moment:
        sitting.move(asked.need("number", int))
        sitting.advance()
    return _view(sitting)


def _by_hand(sitting: "Sitting", asked: Asked) -> Json:
    sitting.by_hand(asked.need("line", str))
    sitting.advance()
    return _view(sitting)


def _undo(sitting: "Sitting", _: Asked) -> Json:
    sitting.undo()
    sitting.advance()
    return _view(sitting)

"""Puts the workshop's parts together."""

import threading

from starlette.applications import Starlette

from magicnumbers.api.previewing import Card, quick_check
from magicnumbers.workshop.editor import Editor
from magicnumbers.workshop.gallery import Gallery
from magicnumbers.workshop.games import Games
from magicnumbers.workshop.importer import Importer
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.page import page_routes
from magicnumbers.workshop.tasks import Tasks

#: Drawing the first cards comes before anything else.
_FIRST_SCREEN_SECONDS = 3


class Workshop:
    def __init__(self, deck_name: str) -> None:
        deck = OpenDeck(deck_name)
        self._gallery, self._tasks = Gallery(deck), Tasks(deck)
        parts = (self._gallery, Editor(deck), Games(deck), Importer(deck), self._tasks)
        routes = [route for part in parts for route in part.routes()]
        self.app = Starlette(routes=[*page_routes(), *routes])
        self.app.router.redirect_slashes = False
        example = (deck.now().deck, Card("", "Action", "Draw a card."))
        self._warming = threading.Timer(_FIRST_SCREEN_SECONDS, quick_check, example)
        self._warming.daemon = True

    def warm_up(self) -> None:
        """Build the parser shortly, so that the first keystroke need not wait for it."""
        self._warming.start()

    def close(self) -> None:
        self._warming.cancel()
        self._gallery.close()
        self._tasks.close()

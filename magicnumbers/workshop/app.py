"""Puts the workshop's parts together."""

import threading

from starlette.applications import Starlette

from magicnumbers.api import editing
from magicnumbers.workshop.editor import Editor
from magicnumbers.workshop.gallery import Gallery
from magicnumbers.workshop.games import Games
from magicnumbers.workshop.importer import Importer
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.page import page_routes
from magicnumbers.workshop.tasks import Tasks


class Workshop:
    def __init__(self, deck_name: str) -> None:
        self._deck = deck = OpenDeck(deck_name)
        self._gallery, self._tasks = Gallery(deck), Tasks(deck)
        parts = (self._gallery, Editor(deck), Games(deck), Importer(deck), self._tasks)
        routes = [route for part in parts for route in part.routes()]
        self.app = Starlette(routes=[*page_routes(), *routes])
        self.app.router.redirect_slashes = False

    def warm_up(self) -> None:
        """Build the parser while the browser opens, so that the first keystroke need not wait."""
        card = editing.make_card({"title": "", "type": "Action", "text": "Draw a card."})
        arguments = (self._deck.now().deck, card)
        threading.Thread(target=editing.preview_card, args=arguments, daemon=True).start()

    def close(self) -> None:
        self._gallery.close()
        self._tasks.close()

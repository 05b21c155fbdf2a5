"""Puts the workshop's parts together."""

import threading
from pathlib import Path

from starlette.applications import Starlette

from magicnumbers.api.previewing import Card, quick_check
from magicnumbers.workshop.attention import Attention
from magicnumbers.workshop.editor import Editor
from magicnumbers.workshop.folder import Folder
from magicnumbers.workshop.gallery import Gallery
from magicnumbers.workshop.games import Games
from magicnumbers.workshop.importer import Importer
from magicnumbers.workshop.inviting import Inviting
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.page import page_routes
from magicnumbers.workshop.settings import Settings
from magicnumbers.workshop.tasks import Tasks

#: Drawing the first cards comes before anything else.
_FIRST_SCREEN_SECONDS = 3


class Workshop:
    def __init__(self, deck_name: str | None) -> None:
        """With a folder for a name, or with none, the page starts by asking which deck."""
        is_a_folder = deck_name is not None and Path(deck_name).is_dir()
        deck = OpenDeck(None if is_a_folder else deck_name)
        file = deck.now().file
        home = (
            Path(deck_name or "") if is_a_folder else Path() if file.installed else file.path.parent
        )
        folder, editor = Folder(deck, home), Editor(deck)
        self._attention, self._tasks = Attention(deck), Tasks(deck, home)
        self._inviting = Inviting(deck, home)
        gallery = Gallery(
            deck, lambda: {"receipts": editor.receipts, "tasks": self._tasks.latest()}
        )
        parts = (
            *(folder, gallery, self._attention, editor, Settings(deck)),
            *(Importer(deck, folder), self._tasks),
            *(Games(deck), self._inviting),
        )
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
        self._attention.close()
        self._tasks.close()
        self._inviting.close()

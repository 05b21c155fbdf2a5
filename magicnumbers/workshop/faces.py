"""Card faces, as the page gets them."""

import base64
import secrets
import threading
from contextlib import suppress

from starlette.responses import Response

from magicnumbers.api import previewing
from magicnumbers.api.previewing import Card, Deck
from magicnumbers.base.problems import Problem
from magicnumbers.workshop.open_deck import digest

#: In pixels: twice the width at which each is shown, for sharp screens.
_SMALL, _LARGE = 480, 704
#: Keeps a browser from showing the faces that it kept from another run.
_RUN = secrets.token_hex(8)
#: A browser asks for six faces at once. Drawn in turn, the first appear sooner.
_EASEL = threading.Lock()


def response(deck: Deck, card: Card | None) -> Response:
    """None is the back. The browser keeps the picture, so its address must change when it does."""
    picture, _ = _draw(deck, card, _SMALL)
    return Response(picture, 200, {"cache-control": "private, max-age=86400"}, "image/jpeg")


def inline(deck: Deck, card: Card, *, coarse: bool = False) -> tuple[str, tuple[Problem, ...]]:
    """A large face as a data: address, and whatever keeps it from printing whole.

    `coarse` is for a screen that could not show more, where it is much quicker.
    """
    picture, problems = _draw(deck, card, _LARGE // 2 if coarse else _LARGE)
    return f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}", problems


def _draw(deck: Deck, card: Card | None, width: int) -> tuple[bytes, tuple[Problem, ...]]:
    with _EASEL:
        return previewing.drawn(deck, card, width=width)


def address(deck: Deck, card: Card, key: str, look: str) -> str:
    """Where the page finds the face of one of the open deck's cards."""
    return f"faces/{key}?look={digest(look, _picture_time(deck, card))}"


def _picture_time(deck: Deck, card: Card) -> int:
    with suppress(OSError, ValueError):
        if card.image and deck.path:
            return (deck.path.parent / card.image).stat().st_mtime_ns
    return 0


def look_of(deck: Deck) -> str:
    """Changes with anything but the cards, since the name, game and theme all show on a face."""
    return digest(_RUN, previewing.settings_of(deck))

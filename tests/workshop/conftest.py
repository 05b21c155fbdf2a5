import http.client
import json
import threading
from contextlib import ExitStack, closing
from functools import partial
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from magicnumbers.api import playing
from magicnumbers.workshop import Server
from tests.browsers import browser, firefox, open_page  # noqa: F401 (fixtures)
from tests.helpers import write

HARBOUR = """
    # Our table's deck.
    name: Harbour
    game: magic-numbers
    cards:
      # Boats
      - title: Two Tugs   # Ann's favourite
        type: Thing - Ship
        flavor: Small, but they pull their weight.
        copies: 14
      - {title: Three Masts, type: Thing - Ship, copies: 14}

      # Weather
      - title: Force Nine
        type: Action
        text: Destroy a Ship.
    """


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Running:
    """Starts a workshop on a free port, and talks to it and to nothing else."""

    def __init__(self, deck, port=0):
        self._server = Server(deck and str(deck), port=port)
        self.port, self.url = self._server.port, self._server.url
        self._thread = threading.Thread(target=self._server.run)
        self._thread.start()

    def close(self):
        self._server.stop()
        self._thread.join()

    def send(self, method, path, body=None, headers=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def get(self, path, headers=None):
        return self.send("GET", path, headers=headers)

    def post(self, path, body=None, headers=None):
        headers = {"Content-Type": "application/json", **(headers or {})}
        return self.send("POST", path, json.dumps(body or {}), headers)

    def card(self, title):
        return next(card for card in self.get("/deck").json["cards"] if card["title"] == title)


@pytest.fixture
def start_workshop(tmp_path, tmp_path_factory, monkeypatch):
    # A bundled deck's game in progress would otherwise greet the next test.
    monkeypatch.setenv("MAGICNUMBERS_DATA", str(tmp_path_factory.mktemp("data")))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(playing, "start_game", partial(playing.start_game, seed=1))
    with ExitStack() as stack:
        yield lambda deck, port=0: stack.enter_context(closing(Running(deck, port)))


@pytest.fixture
def harbour(tmp_path):
    (tmp_path / "deck").mkdir()
    return write(tmp_path / "deck" / "harbour.yaml", HARBOUR)


@pytest.fixture
def workshop(start_workshop, harbour):
    return start_workshop(harbour)


@pytest.fixture
def visit(open_page, start_workshop):  # noqa: F811
    """Opens a deck's workshop at its cards."""

    def open_workshop(deck, **options):
        page = open_page(start_workshop(deck).url, **options)
        expect(page.get_by_role("heading", name="Cards", exact=True)).to_be_visible()
        return page

    return open_workshop

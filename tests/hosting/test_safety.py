"""What a guest cannot do."""

import http.client
import json
import socket
import time
from contextlib import ExitStack, closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from magicnumbers import UsageError
from magicnumbers.base.bundled import TEMPLATES
from magicnumbers.hosting import addresses, limits
from magicnumbers.hosting.doors import page_files
from magicnumbers.play.history import History
from magicnumbers.workshop import guiding
from tests.helpers import write
from tests.hosting.friends import Closed, Refused, socket_to

TEAPOT = {"title": "Teapot", "type": "Thing"}


def fetched(link, path, method="GET"):
    """`{}` in the path stands for the link's secret."""
    address = urlsplit(link)
    with closing(http.client.HTTPConnection("127.0.0.1", address.port, timeout=60)) as connection:
        connection.request(method, path.format(address.path.strip("/")))
        response = connection.getresponse()
        return response.status, response.read()


def test_only_the_page_and_the_cards_in_sight_are_served_and_only_with_the_secret(table):
    _, bob = table.dealt_to("Bob")
    picture, hosts_secret = next(iter(bob.table["designs"])), table.url.split("/")[3]
    served = ["/{}/", "/{}/page/table.js", "/{}/page/qr.svg", f"/{{}}/pictures/{picture}"]
    assert [fetched(table.link, path)[0] for path in served] == [200] * 4
    wrong = [path.format(secret) for path in served for secret in ("guess", hosts_secret)]
    workshops = ["/", "/deck", "/{}/deck", "/{}/games", "/{}/page/editor.js", "/{}/pictures/0"]
    files = ["/{}/fete.yaml", "/{}/page/../fete.yaml", "/{}/page/..%2f..%2fpyproject.toml"]
    refusals = {fetched(table.link, path) for path in (*wrong, *workshops, *files)}
    refusals.add(fetched(table.link, "/{}/cards/save", "POST"))
    refusals.add(fetched(table.url, urlsplit(table.link).path))
    assert [status for status, _ in refusals] == [404]
    elsewhere = table.link.replace(table.link.split("/")[3], hosts_secret)
    with pytest.raises(InvalidStatus), socket_to(elsewhere):
        pass
    assert "Next Year" not in "".join(bob.heard)


def test_every_file_of_the_page_is_served():
    assert {path.name for path in (TEMPLATES / "hosting").iterdir()} <= page_files().keys()


def test_a_guest_cannot_move_for_another_seat(table):
    ann, bob = table.dealt_to("Bob")
    move, story = {"asked": ann.asked["id"], "number": 1, "seat": 0}, ann.story
    assert "moved on" in bob.do("move", **move)
    with pytest.raises(Refused, match="watching"):
        table.guest("Cy").do("move", **move)
    assert bob.ask("pile", pile="hand/0") == {"cards": []}
    assert ann.catch_up().story == story


@pytest.mark.parametrize("action", ["keep", "remove", "lock", "strike", "give-seat", "close"])
def test_the_hosts_powers_are_not_on_the_guests_port(table, action):
    # Not even with the very token and name that the host uses.
    table.host()
    with pytest.raises(Closed, match="already called"):
        table.guest("Ann")
    with pytest.raises(Refused, match="cannot be done"):
        table.guest("Bob").do(action, guest="1", locked=True)


def test_a_guests_card_names_no_file_and_hides_nothing(table, fete):
    bob, before = table.guest("Bob"), fete.read_bytes()
    for field in ("image", "plays_as", "creator", "copies"):
        with pytest.raises(Refused, match=f'cannot have "{field}"'):
            bob.do("propose", card=TEAPOT | {field: "fete.yaml"})
        with pytest.raises(Refused, match=f'cannot have "{field}"'):
            bob.ask("preview", card=TEAPOT | {field: "fete.yaml"})
    with pytest.raises(Refused, match="at most 400 characters"):
        bob.do("propose", card=TEAPOT | {"text": "Draw a card. " * 40})
    assert fete.read_bytes() == before


def test_nonsense_is_refused_and_the_table_goes_on(table, capfd):
    ann, bob = table.dealt_to("Bob")
    for action in ("move", "by-hand", "vote", "propose", "pass-to-bot", "leave-game", "hold", None):
        with pytest.raises(Refused):
            bob.do(action, asked=[], number="1", card=7, seat=-1, game=1, agree=None)
    with pytest.raises(Refused, match="no move -1"):
        ann.do("move", asked=ann.asked["id"], number=-1)
    for text in ("[", "[" * 4000, '"sit"', '{"do": "sit"}', '{"name": "\\ud800"}', b"\0"):
        bob = table.guest("Bob")
        bob.socket.send(text)
        with pytest.raises(Closed, match="refused"):
            bob.until(lambda: False)
    ann.make("Play Raffle")
    assert "Traceback" not in capfd.readouterr().err


def test_a_message_too_large_or_too_many_close_only_that_line(table):
    ann, bob = table.dealt_to("Bob")
    bob.socket.send("x" * (limits.MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed, match="too big"):
        bob.until(lambda: False)
    bob = table.guest("Bob")
    with pytest.raises(Closed, match="sending too much"):
        for _ in range(100):
            for _ in range(20):
                bob.send({})
            bob.catch_up()
    ann.make("Play Raffle")


def test_idle_connections_and_a_crowd_of_guests_shut_no_player_out(table, monkeypatch):
    for name, most in (("CONNECTIONS", 12), ("STRANGERS", 2), ("GUESTS", 2)):
        monkeypatch.setattr(limits, name, most)
    ann, bob = table.dealt_to("Bob")
    bob.socket.close()
    table.guest("Cy")
    with pytest.raises(Closed, match="takes 2 guests"):
        table.guest("Di")
    with ExitStack() as stack:
        silent = [stack.enter_context(socket_to(table.link)) for _ in range(3)]
        address = ("127.0.0.1", urlsplit(table.link).port)
        idle = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(20)]
        assert table.guest("Bob").table["you"] == 1
        assert json.loads(silent[0].recv(60))["closed"] == "busy"
        assert idle[0].recv(1) == b""
    ann.make("Play Raffle")


def endless_preview(deck, card):
    if card.title == "Endless":
        time.sleep(600)
    return {"title": card.title}


def test_a_card_that_takes_too_long_to_read_is_refused_while_the_game_goes_on(
    open_table, fete, monkeypatch
):
    monkeypatch.setattr(limits, "READING_SECONDS", 1)
    table = open_table(fete, guide=SimpleNamespace(preview=endless_preview, fixes=guiding.fixes))
    ann, bob = table.dealt_to("Bob")
    bob.send({"ask": "preview", "id": 1000, "card": TEAPOT | {"title": "Endless"}})
    ann.make("Play Raffle")
    while "reply" not in (message := bob.hear()):
        pass
    assert "Ann plays Raffle." in bob.story
    assert "seconds to read" in message["refusal"]
    with pytest.raises(Refused, match="Please wait"):
        bob.ask("preview", card=TEAPOT)
    monkeypatch.setattr(limits, "READING_SECONDS", 60)
    assert ann.ask("preview", card=TEAPOT) == {"title": "Teapot"}


def test_a_move_that_takes_too_long_is_not_made(table, monkeypatch):
    ann, _ = table.dealt_to("Bob")
    before, move = ann.table, History.move

    def endless(history, *arguments):
        move(history, *arguments)
        while True:
            pass

    with monkeypatch.context() as patch, pytest.raises(Refused, match="seconds to work out"):
        patch.setattr(limits, "MOVE_SECONDS", 0.2)
        patch.setattr(History, "move", endless)
        ann.make("Play Raffle")
    assert ann.catch_up().table == before
    ann.make("Play Raffle")
    assert ann.table["players"][0]["figures"]["score"] == 1


def test_an_endless_chain_stops_the_game_in_a_message_of_modest_size(open_table, tmp_path):
    deck = """cards:
      - {title: Echo, type: Thing, copies: 10, text: "Whenever you gain points, gain 1 point."}
      - {title: Raffle, type: Action, copies: 10, text: Gain 1 point.}"""
    ann, bob = open_table(write(tmp_path / "echo.yaml", deck)).dealt_to("Bob")
    ann.make("Play Echo")
    ann.make("Play Raffle")
    assert "endless chain runs through Echo" in bob.catch_up().table["outcome"]
    assert max(map(len, bob.heard)) < 12_000


def card_at(address):
    return [SimpleNamespace(family=socket.AF_INET, address=address)]


@pytest.mark.parametrize(
    ("cards", "options", "listens_on", "link", "says"),
    [
        (
            {"docker0": "192.168.0.1", "wlan0": "10.0.0.7"},
            {},
            "10.0.0.7",
            "http://10.0.0.7:8/s/",
            "beyond this computer",
        ),
        (
            {"eth0": "203.0.113.9"},
            {},
            "127.0.0.1",
            "http://127.0.0.1:8/s/",
            "only on this computer",
        ),
        (
            {"wlan0": "10.0.0.7"},
            {"listen": "0.0.0.0"},
            "0.0.0.0",
            "http://10.0.0.7:8/s/",
            "beyond this computer",
        ),
        (
            {"wlan0": "10.0.0.7"},
            {"public_url": "https://a.example/"},
            "127.0.0.1",
            "https://a.example/s/",
            "your tunnel",
        ),
    ],
)
def test_where_a_table_would_listen(monkeypatch, cards, options, listens_on, link, says):
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {n: card_at(a) for n, a in cards.items()})
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=True))
    )
    reach = addresses.reach(options.get("listen"), options.get("public_url"))
    assert (reach.listen, reach.link(8, "s")) == (listens_on, link)
    assert says in reach.said(8)


@pytest.mark.parametrize(
    "url", ["a.example", "javascript:alert(1)", "https://a.example/?x", "https://[a"]
)
def test_a_public_url_must_be_a_plain_web_address(url):
    with pytest.raises(UsageError, match="should look like"):
        addresses.reach(None, url)

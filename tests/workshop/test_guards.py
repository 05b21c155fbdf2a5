"""Another site cannot read or change the deck, and the workshop gives away no other file."""

import socket

import pytest
from PIL import Image

from magicnumbers.workshop import Server
from magicnumbers.workshop.guards import MAX_REQUEST_BYTES
from tests.helpers import cli

NEW_CARD = {"card": {"title": "Four Bells", "type": "Thing"}}


def test_it_listens_on_this_computer_alone(harbour):
    server = Server(str(harbour), port=0)
    with server._socket as listener:
        assert listener.getsockname() == ("127.0.0.1", server.port)


def test_its_own_page_is_answered_under_either_name(workshop):
    for name in ("127.0.0.1", "localhost"):
        host = f"{name}:{workshop.port}"
        own = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
        assert workshop.post("/cards/save", NEW_CARD, own).status == 200


@pytest.mark.parametrize(
    "header, values",
    [
        ("Host", ["other.example:{port}", "127.0.0.1.other.example:{port}", "127.0.0.1", ""]),
        (
            "Origin",
            ["http://other.example", "null", "http://127.0.0.1", "https://127.0.0.1:{port}"],
        ),
        ("Sec-Fetch-Site", ["cross-site", "same-site"]),
    ],
)
def test_another_site_can_neither_read_nor_write(workshop, harbour, header, values):
    before, face = harbour.read_bytes(), workshop.card("Two Tugs")["face"]
    for value in values:
        headers = {header: value.format(port=workshop.port)}
        assert workshop.get("/deck", headers).status == 403
        assert workshop.get(f"/{face}", headers).status == 403
        assert workshop.post("/cards/save", NEW_CARD, headers).status == 403
    assert harbour.read_bytes() == before


def test_a_link_from_another_site_opens_the_page_which_holds_nothing_of_the_deck(workshop):
    page = workshop.get("/", {"Sec-Fetch-Site": "cross-site"})
    assert page.status == 200
    assert b"Harbour" not in page.body


def test_a_form_cannot_change_the_deck_even_with_no_origin(workshop, harbour):
    for kind in ("text/plain", "application/x-www-form-urlencoded", "multipart/form-data"):
        assert workshop.post("/cards/save", NEW_CARD, {"Content-Type": kind}).status == 415
    assert "Four Bells" not in harbour.read_text()


def test_answers_may_not_be_framed_embedded_or_shared(workshop):
    for path in ("/", "/deck", "/nowhere"):
        headers = workshop.get(path).headers
        assert "default-src 'self'" in headers["Content-Security-Policy"]
        assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
        assert headers["Cross-Origin-Resource-Policy"] == "same-origin"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert "Access-Control-Allow-Origin" not in headers


def test_a_large_request_is_refused_before_it_is_read(workshop):
    json = {"Content-Type": "application/json"}
    large = {**json, "Content-Length": str(MAX_REQUEST_BYTES + 1)}
    assert workshop.send("POST", "/preview", headers=large).status == 413
    endless = {**json, "Transfer-Encoding": "chunked"}
    assert workshop.send("POST", "/preview", headers=endless).status == 411


def test_no_address_leads_to_a_file(workshop, harbour, tmp_path):
    (tmp_path / "private.css").write_text("private")
    names = ["../private.css", "..%2Fprivate.css", "..%5Cprivate.css", "../../pyproject.toml"]
    for name in [*names, str(tmp_path / "private.css").replace("\\", "/"), harbour.name]:
        for folder in ("/", "/page/", "/faces/", "/tasks/"):
            assert workshop.get(folder + name).status == 404


def test_a_picture_outside_the_decks_folder_is_not_drawn(workshop, harbour, tmp_path):
    for folder in (tmp_path, harbour.parent):
        Image.new("RGB", (60, 40), "magenta").save(folder / "photo.png")

    def preview(image):
        return workshop.post("/preview", {"card": {**NEW_CARD["card"], "image": image}}).json

    without = preview("missing.png")["face"]
    assert preview("photo.png")["face"] != without
    for outside in ("../photo.png", str(tmp_path / "photo.png")):
        assert preview(outside)["face"] == without
        assert "folder" in str(preview(outside)["misprints"])


def test_a_new_deck_is_made_only_in_the_folder_and_over_nothing(start_workshop, tmp_path):
    workshop = start_workshop(None)
    (tmp_path / "mine.yaml").write_text("mine")
    for name in ("../out", "..\\out", ".hidden", "Mine", "NUL", "嵐!"):
        assert workshop.post("/folder/new", {"name": name, "game": "dvorak"}).status == 200
    made = {"out", "out-2", "hidden", "mine", "mine-2", "my-nul", "lan"}
    assert {path.stem for path in tmp_path.glob("*.yaml")} == made
    assert (tmp_path / "mine.yaml").read_text() == "mine"


def test_only_a_deck_in_the_folder_can_be_opened_or_copied(workshop, tmp_path):
    (tmp_path / "private.yaml").write_text("cards: []")
    for file in ("../private.yaml", str(tmp_path / "private.yaml")):
        for path in ("/folder/open", "/folder/copy"):
            assert workshop.post(path, {"file": file, "name": "Ours"}).status == 404


def test_only_a_picture_in_the_decks_folder_is_served(workshop, harbour, tmp_path):
    for folder in (tmp_path, harbour.parent):
        Image.new("RGB", (60, 40), "magenta").save(folder / "photo.png")
    assert workshop.get("/pictures?image=photo.png").status == 200
    for name in ("../photo.png", tmp_path / "photo.png", harbour.name):
        assert workshop.get(f"/pictures?image={name}").status == 400


def test_a_request_that_makes_no_sense_gets_a_message(workshop):
    json = {"Content-Type": "application/json"}
    bodies = [
        "",
        "[]",
        "{",
        "[" * 100_000,
        "{}",
        '{"card": 7, "key": 7, "name": 7, "players": "2"}',
    ]
    for path in (
        "/preview",
        "/cards/save",
        "/cards/remove",
        "/folder/copy",
        "/deck/set",
        "/deck/undo",
        "/rules/save",
        "/next-words",
        "/pictures",
        "/games",
        "/import/read",
    ):
        for body in bodies:
            answer = workshop.send("POST", path, body, json)
            assert (answer.status, bool(answer.json["message"])) == (400, True)


def test_a_request_cannot_name_code_to_run_as_a_bot(workshop):
    for path in ("/games", "/tasks/simulation"):
        answer = workshop.post(path, {"games": 1, "players": 2, "bot": "collections:Counter"})
        assert answer.status == 400
        assert "greedy" in answer.json["message"]


def test_a_port_in_use_is_wrong_usage(harbour):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("workshop", harbour, "--no-browser", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "Leave --port out" in result.stderr

"""What the browser is told about a game, and that no game is lost."""

import json
from contextlib import closing

import pytest
from PIL import Image

from magicnumbers.workshop import kept_games
from tests.helpers import cli, write
from tests.workshop.conftest import Running

SEATS = {"players": 2, "bot": "random"}


def titles(game, pile):
    view = game["view"]
    return [view["designs"][card["design"]]["title"] for card in view["piles"][pile]["cards"]]


def labels(game):
    return [option["label"] for option in game["view"]["asked"]["options"]]


def told(game):
    return [line["text"] for line in game["story"]["lines"]]


def make(workshop, game, label=None):
    """Makes a move, by default the first, and lets the bots answer it."""
    number = labels(game).index(label) + 1 if label else 1
    move = {"asked": game["view"]["asked"]["id"], "number": number}
    game = workshop.post(f"/games/{game['id']}/move", move).json
    while not (game["view"]["asked"] or game["view"]["outcome"]):
        game = workshop.post(f"/games/{game['id']}/bots").json
    return game


def picture(workshop, game, design):
    answer = workshop.get(f"/games/{game['id']}/pictures/{design['picture']}")
    assert answer.status == 200
    return answer.body


def test_the_browser_is_told_of_no_card_but_those_in_its_own_hand(start_workshop, tmp_path):
    secrets = [f"Secret {number:02}" for number in range(30)]
    cards = "".join(f"- {{title: {title}, type: Thing}}\n" for title in secrets)
    workshop = start_workshop(write(tmp_path / "secrets.yaml", f"cards:\n{cards}"))
    game = workshop.post("/games", SEATS).json
    assert (game["view"]["piles"]["hand/1"]["size"], titles(game, "hand/1")) == (5, [])
    assert {title for title in secrets if title in json.dumps(game)} == set(titles(game, "hand/0"))
    assert "seed" not in json.dumps(game)
    assert workshop.post(f"/games/{game['id']}/pile", {"pile": "draw pile"}).json == {"cards": []}


def test_nos_cards_are_hidden_from_their_owner_too(start_workshop):
    piles = start_workshop("pinks").post("/games", SEATS).json["view"]["piles"]
    assert [(piles[key]["size"], piles[key]["known"]) for key in ("NOS/0", "NOS/1")] == [(4, 0)] * 2


def test_a_card_being_tried_is_dealt_unsaved_and_is_not_asked_for(workshop, harbour):
    before, key = harbour.read_bytes(), workshop.card("Force Nine")["key"]
    card = {"title": "Force Ten", "type": "Action", "text": "Draw a card.", "draft": True}
    game = workshop.post("/games", {**SEATS, "card": card, "key": key}).json
    assert "Play Force Ten" in labels(game)
    assert "Player contributes nothing." in told(game)
    assert "Force Nine" not in json.dumps(game)
    assert harbour.read_bytes() == before


def test_the_first_card_of_a_deck_can_be_tried(start_workshop, tmp_path):
    workshop = start_workshop(write(tmp_path / "new.yaml", "cards: []"))
    card = {"title": "Windfall", "type": "Action", "text": "Gain 2 points."}
    game = workshop.post("/games", {**SEATS, "players": 2, "card": card}).json
    assert "Play Windfall" in labels(game)
    assert "has it 20 times over" in game["doubts"][0]


def test_a_card_that_is_not_understood_is_not_played(workshop):
    card = {"title": "Force Ten", "type": "Action", "text": "Draw a zzv.", "draft": True}
    answer = workshop.post("/games", {**SEATS, "card": card})
    assert answer.status == 422
    assert "zzv" in answer.json["problems"][0]["message"]


def test_a_move_sent_twice_is_made_once(workshop):
    game = workshop.post("/games", SEATS).json
    click = {"number": 1, "asked": game["view"]["asked"]["id"]}
    first, second = (workshop.post(f"/games/{game['id']}/move", click).json for _ in range(2))
    assert game["view"] != first["view"] == second["view"]
    assert "another tab" in second["remark"]


def test_a_name_cannot_seat_a_bot_in_the_players_place(workshop):
    for name in ("greedy", "Me:greedy", "Me:collections:Counter"):
        assert workshop.post("/games", {**SEATS, "name": name}).status == 400


def test_a_game_outlasts_a_restart_with_its_pictures_and_its_undo(start_workshop, tmp_path):
    Image.new("RGB", (80, 60), "orange").save(tmp_path / "tug.png")
    deck = write(
        tmp_path / "tugs.yaml",
        """
        game: magic-numbers
        theme: {colors: {thing: "#006633"}}
        cards: [{title: Two Tugs, type: Thing, image: tug.png, copies: 20}]
        """,
    )
    workshop = start_workshop(deck)
    game = make(workshop, workshop.post("/games", SEATS).json)
    [design] = game["view"]["designs"].values()
    face = picture(workshop, game, design)
    workshop.close()

    with closing(Running(deck)) as again:
        assert [kept["id"] for kept in again.get("/games").json["games"]] == [game["id"]]
        assert again.post(f"/games/{game['id']}/look").json == game
        assert picture(again, game, design) == face
        undone = again.post(f"/games/{game['id']}/undo", {"told": len(told(game))}).json
        assert "Contribute Two Tugs" in labels(undone)


def test_the_game_left_longest_makes_room(workshop, monkeypatch):
    monkeypatch.setattr(kept_games, "MOST_GAMES", 2)
    first, second = (workshop.post("/games", SEATS).json for _ in range(2))
    make(workshop, first)
    third = workshop.post("/games", SEATS).json
    assert {kept["id"] for kept in workshop.get("/games").json["games"]} == {
        first["id"],
        third["id"],
    }
    assert workshop.post(f"/games/{second['id']}/look").status == 404


@pytest.mark.parametrize("name", ["nothing", "0123456789abcdef", "..%2F..%2Fdeck"])
def test_a_game_that_is_not_kept_is_not_found(workshop, name):
    assert workshop.post(f"/games/{name}/look").status == 404


@pytest.mark.parametrize(
    "cards",
    [
        "cards: [{title: Crane, type: Thing, copies: 6}, {title: Crane, type: Action, copies: 6}]",
        "cards: [{title: Crane, type: Thing, flavor: Tall., copies: 6},"
        " {title: Crane, type: Thing, flavor: Feathered., copies: 6}]",
        'cards: [{title: "", type: Thing, copies: 6}, {title: "", type: Action, copies: 6}]',
        "game: pinks\ncards: [{title: Crawl, type: Action, value: 1, copies: 8},"
        " {title: Dash, type: Action, value: 9, copies: 8}]",
    ],
    ids=["twins of two types", "twins of two flavours", "blanks", "renamed PINKs cards"],
)
def test_each_card_has_its_own_picture_and_the_playtest_passes(start_workshop, tmp_path, cards):
    workshop = start_workshop(write(tmp_path / "odd.yaml", cards))
    game = workshop.post("/games", SEATS).json
    faces = {picture(workshop, game, design) for design in game["view"]["designs"].values()}
    assert len(faces) == 2
    for _ in range(6):
        game = make(workshop, game)
    playtest = workshop.post(f"/games/{game['id']}/playtest").json
    assert not playtest["stopsShort"]
    ran = cli("playtest", write(tmp_path / "playtest.yaml", playtest["text"]))
    assert ran.exit_code == 0, ran.output

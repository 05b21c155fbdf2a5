"""What the browser is told about a game."""

import json

from tests.helpers import write

SEATS = {"players": 2, "bot": "random"}


def hand(game, seat):
    piles = game["scene"]["piles"]
    return next(pile["cards"] for pile in piles if (pile["name"], pile["owner"]) == ("hand", seat))


def test_the_browser_is_told_of_no_card_but_those_in_its_own_hand(start_workshop, tmp_path):
    titles = [f"Secret {number:02}" for number in range(30)]
    cards = "".join(f"- {{title: {title}, type: Thing}}\n" for title in titles)
    workshop = start_workshop(write(tmp_path / "secrets.yaml", f"cards:\n{cards}"))
    game = workshop.post("/games", SEATS).json
    assert [title for title, _, _ in game.pop("printed")] == titles
    assert hand(game, 1) == [None] * 5
    told = json.dumps(game)
    assert {title for title in titles if title in told} == {c["title"] for c in hand(game, 0)}
    assert "seed" not in told


def test_nos_cards_are_hidden_from_their_owner_too(start_workshop):
    piles = start_workshop("pinks").post("/games", SEATS).json["scene"]["piles"]
    assert [pile["cards"] for pile in piles if pile["name"] == "NOS"] == [[None] * 4] * 2


def test_an_unsaved_draft_is_dealt_in_place_of_the_saved_card(workshop, harbour):
    before, key = harbour.read_bytes(), workshop.card("Force Nine")["key"]
    card = {"title": "Force Ten", "type": "Action", "text": "Draw a card.", "draft": True}
    game = workshop.post("/games", {**SEATS, "card": card, "key": key}).json
    assert "Force Ten" in [face["title"] for face in hand(game, 0)]
    assert "Force Nine" not in json.dumps(game)
    assert harbour.read_bytes() == before


def test_a_card_that_is_not_understood_is_not_played(workshop):
    card = {"title": "Force Ten", "type": "Action", "text": "Draw a zzv.", "draft": True}
    answer = workshop.post("/games", {**SEATS, "card": card})
    assert answer.status == 422
    assert "zzv" in answer.json["problems"][0]["message"]


def test_a_double_click_makes_one_move(workshop):
    game = workshop.post("/games", SEATS).json
    click = {"number": 1, "moment": game["scene"]["moment"]}
    first, second = (workshop.post(f"/games/{game['id']}/move", click).json for _ in range(2))
    assert game["scene"] != first["scene"] == second["scene"]


def test_a_name_cannot_seat_a_bot_in_the_players_place(workshop):
    for name in ("greedy", "Me:greedy", "Me:collections:Counter"):
        assert workshop.post("/games", {**SEATS, "name": name}).status == 400

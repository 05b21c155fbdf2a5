"""The lobby, the seats, and a game that lasts."""

import json
from threading import Event

import pytest

from magicnumbers import UsageError
from magicnumbers.hosting import limits
from magicnumbers.hosting.clock import Pace
from magicnumbers.play.sitting import Sitting
from tests.helpers import write
from tests.hosting.friends import Closed, Refused

GRUDGE = """
    rules: {hand_size: 6, hand_limit: 20}
    cards:
      - {title: Tax, type: Action, copies: 10, text: Each opponent discards a card.}
      - title: Veto
        type: Action
        copies: 14
        text: Play when an opponent plays an Action. Cancel it.
"""


def seats(friend):
    return [seat["name"] for seat in friend.catch_up().state["seats"]]


@pytest.mark.parametrize("deck", ["magic-numbers", "pinks", "any-other-business"])
def test_bots_play_each_game_to_its_end_for_a_spectator_and_again(open_table, deck):
    ann = open_table(deck).host(watch=True)
    for bot in ("greedy", "random"):
        ann.do("add-bot", bot=bot)
    ann.do("deal")
    while not ann.table["outcome"]:
        assert ann.table["you"] is None and not ann.asked
        ann.hear()
    assert "the game" in ann.story[-1]
    ann.do("leave-game", game=1, again=True)
    assert (ann.state["game"], seats(ann)) == (2, ["Bert", "Ada"])


def test_the_ninth_to_come_watches_until_a_seat_is_free(table):
    ann, bob = table.host(), table.guest("Bob")
    for _ in range(6):
        ann.do("add-bot", bot="random")
    cy = table.guest("Cy")
    with pytest.raises(Refused, match="All 8 seats"):
        cy.do("sit")
    with pytest.raises(Refused, match="for the host"):
        bob.do("free-seat", name="Ada")
    bob.do("free-seat", name="Bob")
    cy.do("sit")
    assert seats(ann)[::7] == ["Ann", "Cy"]


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("ann", "already called"),
        (" ", "from 1 to 20"),
        ("B" * 21, "from 1 to 20"),
        ("B\u202eob", "ordinary"),
    ],
)
def test_a_name_must_be_plain_and_new(table, name, refusal):
    table.host()
    with pytest.raises(Closed, match=refusal):
        table.guest(name)


def test_a_guest_called_greedy_is_no_bot_and_may_deal_while_the_host_is_away(table):
    first, _ = table.guest("greedy"), table.guest("Bob:random")
    first.do("deal")
    assert [player["bot"] for player in first.table["players"]] == [False, False]
    assert first.asked["prompt"] == "It is your turn."


def test_a_message_sent_again_is_acted_on_once_even_after_a_restart(open_table, fete):
    table = open_table(fete)
    ann = table.host()
    ann.do("add-bot", bot="random")
    table.close()
    ann = open_table(fete).host()
    assert ann.done == 1
    ann.done = 0
    ann.do("add-bot", bot="random")
    assert seats(ann) == ["Ann", "Ada"]


def test_a_second_click_makes_no_second_move(table):
    ann, _ = table.dealt_to("Bob")
    click = {"asked": ann.asked["id"], "number": 1}
    ann.do("move", **click)
    assert "moved on" in ann.do("move", **click)
    assert sum("Ann plays" in line for line in ann.story) == 1


def test_a_restart_keeps_the_link_the_seats_and_a_response_that_was_waiting(open_table, tmp_path):
    deck = write(tmp_path / "grudge.yaml", GRUDGE)
    table = open_table(deck, port=None)
    ann, bob, cy = table.dealt_to("Bob", "Cy")
    ann.make("Play Tax")
    cy.make("Play Veto")
    before = bob.catch_up().table
    with pytest.raises(UsageError, match="already open"):
        open_table(deck)
    table.close()

    again = open_table(deck, port=None)
    assert (again.link, again.url) == (table.link, table.url)
    bob = again.guest("Bob")
    assert bob.table == before
    bob.make("Let it go")
    assert bob.story[-1] == "Cy responds with Veto."


@pytest.mark.parametrize("asked", ["response", "choice", "turn"])
def test_an_absent_seat_passes_to_a_bot_and_is_taken_back(open_table, tmp_path, asked):
    table = open_table(write(tmp_path / "grudge.yaml", GRUDGE), pace=Pace(600, 0, 600, 600))
    ann, bob = table.dealt_to("Bob")
    ann.make("End your turn" if asked == "turn" else "Play Tax")
    if asked == "choice":
        bob.make("Let it go")
    question = bob.catch_up().asked
    assert question["kind"] == asked
    with pytest.raises(Refused, match="someone who is away"):
        bob.do("pass-to-bot", seat=0)
    bob.socket.close()
    ann.until(lambda: not ann.state["people"]["1"]["here"])
    ann.do("pass-to-bot", seat=1)

    bob = table.guest("Bob")
    assert bob.state["seats"][1]["standIn"] and not bob.asked
    bob.do("take-back")
    assert bob.asked == question


def test_the_players_can_go_on_without_one_who_will_not_move(table, monkeypatch):
    ann, bob = table.dealt_to("Bob")
    with pytest.raises(Refused, match="a little longer"):
        bob.do("hurry")
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0)
    bob.do("hurry")
    bob.until(lambda: bob.asked)
    assert ann.catch_up().state["news"]["words"] == "A bot is playing for Ann."


def test_a_removed_guest_stays_out_and_their_seat_can_be_given_away(table):
    ann, bob = table.dealt_to("Bob")
    cy, held = table.guest("Cy"), bob.titles("hand/1")
    ann.do("remove", guest="1")
    with pytest.raises(Closed, match="removed"):
        bob.until(lambda: False)
    for name, refusal in (("Bob", "removed"), ("Not Bob", "letting nobody else in")):
        with pytest.raises(Closed, match=refusal):
            table.guest(name)
    ann.do("give-seat", seat=1, guest="2")
    assert cy.catch_up().titles("hand/1") == held


def test_a_seat_is_open_in_one_tab_at_a_time(table):
    first = table.guest("Bob")
    table.guest("Bob")
    with pytest.raises(Closed, match="another tab"):
        first.until(lambda: False)


def test_undo_needs_every_other_players_consent(table):
    ann, bob, cy = table.dealt_to("Bob", "Cy")
    start = ann.table
    ann.make("Play Raffle")
    ann.do("undo")
    assert bob.catch_up().state["undo"]["words"] == "Ann plays Raffle."
    with pytest.raises(Refused, match="Only the players"):
        table.guest("Di").do("vote-on-undo", undo=1, agree=True)
    bob.do("vote-on-undo", undo=1, agree=True)
    assert "Ann plays Raffle." in ann.catch_up().story
    cy.do("vote-on-undo", undo=1, agree=True)
    ann.until(lambda: ann.table == start)
    assert "Ann plays Raffle." not in ann.story

    ann.make("Play Bunting")
    ann.do("undo")
    bob.do("vote-on-undo", undo=2, agree=False)
    with pytest.raises(Refused, match="have said no"):
        ann.do("undo")
    assert ann.titles("table/0") == ["Bunting"]


def test_closing_the_table_ends_its_link(open_table, fete):
    table = open_table(fete)
    ann, bob = table.dealt_to("Bob")
    ann.send({"do": "close", "n": 9})
    with pytest.raises(Closed, match="over"):
        bob.until(lambda: False)
    table.thread.join()
    again = open_table(fete)
    assert again.link.split("/")[3] != table.link.split("/")[3]
    assert "Bob" not in json.dumps(again.host().state)


def test_a_seat_is_taken_back_from_a_bot_that_is_still_thinking(table, monkeypatch):
    is_thinking, may_finish = Event(), Event()

    def ponder(sitting, bot, game, occasion):
        is_thinking.set()
        may_finish.wait()
        return game.legal_moves()[-1]

    monkeypatch.setattr(Sitting, "choice_of", ponder)
    ann, _ = table.dealt_to("Bob")
    try:
        ann.do("pass-to-bot", seat=0)
        assert is_thinking.wait(60)
        ann.do("take-back")
        ann.make("Play Raffle")
    finally:
        may_finish.set()
    assert ann.catch_up().story[-1].startswith("Ann gains") and ann.asked

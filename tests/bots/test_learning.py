"""Bots find out what matters in a deck, and find the same every time."""

import json
import os

import pytest

from magicnumbers import check, learning, simulate
from magicnumbers.games.weights import STOCK
from magicnumbers.learning import Duel, learned, promises
from magicnumbers.play.setup import open_box
from tests.bots import positions
from tests.helpers import ROOT, cli, cli_process, write
from tests.lab.decks import PING_PONG, action, harbour, numbers, thing

DECKS = ROOT / "tests/bots/decks"
SLOW = DECKS / "slow-payoffs.yaml"


def duel_of(deck):
    box = open_box(check(deck), 2)
    return Duel(box.game, box.rules, box.library)


def promises_in(deck):
    return {design.title: each for design, each in learned(duel_of(deck)).cards.items()}


@pytest.mark.parametrize("name", ["poison", "slow-payoffs", "collection"])
def test_greedy_beats_random(name):
    deck = DECKS / f"{name}.yaml"
    run = simulate(deck, games=40, players=2, bots="greedy,random")
    assert run.wins_by_bot["greedy"] >= 30


def test_it_beats_random_under_special_rules():
    run = simulate(ROOT / "tests/data/decks/crypt.yaml", games=20, players=2, bots="greedy,random")
    assert run.wins_by_bot["greedy"] >= 15


@pytest.mark.parametrize(("fate", "sign"), [("loses", -1), ("wins", 1)])
def test_a_counter_is_judged_by_what_it_does_and_not_by_its_name(tmp_path, fate, sign):
    poison = (DECKS / "poison.yaml").read_text(encoding="utf-8")
    deck = write(tmp_path / "deck.yaml", poison.replace("loses the game", f"{fate} the game"))
    assert sign * learned(duel_of(deck)).of((STOCK, "poison")) > 3


def test_so_is_one_in_magic_numbers(tmp_path):
    curse = action("Curse 1", "Give a player two poison tokens.", copies=8)
    law = thing("Law 1", "Any player with three or more poison tokens loses the game.", copies=6)
    assert learned(duel_of(numbers(tmp_path, curse, law))).of((STOCK, "poison")) < 0


def test_things_are_ranked_by_what_they_go_on_to_bring():
    worth = {title: each.in_play for title, each in promises_in(SLOW).items()}
    assert worth["Orchard"] > worth["Patch"] > 0 > worth["Leak"]
    assert worth["Mill"] > 0


@pytest.mark.parametrize(
    "text",
    [
        "At the start of your turn, you win the game.",
        "At the end of the round, gain 50 points.",
        "Action: Gain 25 points.",
    ],
)
def test_a_new_card_with_a_late_payoff_is_played_before_a_larger_one(tmp_path, text):
    small, spare = positions.thing(1, text), tuple(map(positions.thing, (7, 6, 5)))
    game = positions.position({"hand": (small, *spare)}, {"hand": spare}, magic_number=20)
    assert positions.choice("greedy", game) != "Ann plays Thing 1"
    duel = duel_of(numbers(tmp_path))
    game.weights = learned(duel).knowing(promises(duel, [small]))
    assert positions.choice("greedy", game) == "Ann plays Thing 1"


def test_a_deck_that_loops_or_never_ends_is_learned_too(tmp_path):
    assert learned(duel_of(harbour(tmp_path, *PING_PONG, target_score=99))).cards
    assert learned(duel_of(harbour(tmp_path, target_score="none", max_turns=100_000))).cards


def test_a_cold_a_warm_and_a_damaged_cache_give_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.setenv("MAGICNUMBERS_CACHE", str(tmp_path / "cache"))
    arguments = ("simulate", SLOW, "--games", 6, "--json", "--jobs")
    cold = cli_process(*arguments, 2, env=os.environ | {"PYTHONHASHSEED": "7"}).stdout
    with monkeypatch.context() as patch:
        patch.delattr(learning, "_learn")
        warm = cli(*arguments, 1).stdout
    (file,) = (tmp_path / "cache" / "bots").glob("*.json")
    kept = file.read_bytes()
    file.write_bytes(kept.replace(b"[", b"[[", 1))
    assert json.loads(cold)["games"] == 6
    assert cold == warm == cli(*arguments, 1).stdout
    assert file.read_bytes() == kept


def test_an_edited_card_is_learned_again(tmp_path):
    def worth(points):
        deck = harbour(tmp_path, action("Net", plays_as=f"Gain {points} points.", text="Fish."))
        return promises_in(deck)["Net"].on_play

    assert worth(3) > worth(2)

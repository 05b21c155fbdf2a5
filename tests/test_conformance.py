"""Every bundled deck, of whichever game, under the conformance suite."""

import os
import subprocess
import sys
from functools import cache

import pytest

from magicnumbers import check
from magicnumbers.deck import bundled_decks
from magicnumbers.play.setup import open_box
from tests.conformance import CHECKS, random_moves, transcript
from tests.helpers import ROOT

pytestmark = pytest.mark.parametrize("deck", bundled_decks())


@cache
def box(deck, players):
    return open_box(check(deck), players)


def start(deck, players, seed):
    return box(deck, players).start([f"P{seat}" for seat in range(players)], seed)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("conforms", CHECKS)
def test_conformance(deck, players, conforms):
    conforms(start(deck, players, seed=players), players)


@pytest.mark.parametrize("players", [2, 6])
def test_under_one_game_in_a_hundred_ends_as_limit(deck, players):
    games = [start(deck, players, seed) for seed in range(101)]
    for seed, game in enumerate(games):
        list(random_moves(game, seed))
    assert sum(game.outcome.ending == "limit" for game in games) <= 1


def test_a_seed_replays_in_a_fresh_process(deck):
    code = (
        f"from tests.test_conformance import *; print(ascii(transcript(start({deck!r}, 4, 7), 7)))"
    )
    # This process has a hash seed of its own, at random.
    env = os.environ | {"PYTHONHASHSEED": "1"}
    fresh = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=env, capture_output=True, text=True
    )
    assert fresh.stdout.strip() == ascii(transcript(start(deck, 4, 7), 7)), fresh.stderr

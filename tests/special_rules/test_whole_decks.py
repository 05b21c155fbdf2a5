"""Three decks that state their own games: a duel of creatures, an economy and a siege."""

from functools import cache

import pytest

from magicnumbers import check, simulate
from magicnumbers.play.setup import open_box
from tests.conformance import CHECKS
from tests.helpers import DATA

pytestmark = pytest.mark.parametrize("name", ["crypt", "market", "siege"])


@cache
def checked(name):
    return check(DATA / "decks" / f"{name}.yaml")


def test_it_compiles_whole_with_no_warning(name):
    deck = checked(name)
    assert deck.problems == ()
    assert {rule.status for rule in deck.rules} == {"compiled"}
    assert {card.status for card in deck.cards if card.card.text} == {"compiled"}


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("conforms", CHECKS)
def test_it_conforms(name, players, conforms):
    conforms(open_box(checked(name), players).start("ABCD"[:players], players), players)


@pytest.mark.parametrize(("players", "games"), [(2, 2), (4, 1)])
def test_bots_finish_games_by_its_own_rule(name, players, games):
    # In two of the decks the rule says who loses, and so leaves a last player standing.
    ending = "rule" if name == "market" else "last standing"
    played = simulate(checked(name).deck, games=games, players=players, seed=1)
    assert played.to_json()["endings"] == {ending: games}

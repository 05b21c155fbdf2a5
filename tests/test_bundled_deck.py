"""The bundled decks with card text keep their promises."""

from collections import Counter
from functools import cache

import pytest

from magicnumbers import check, run_playtests, simulate
from magicnumbers.deck.titles import read_title
from tests.bots.positions import box, play_game
from tests.helpers import ROOT

PLAYTESTS = ROOT / "decks" / "playtests"
PUBLISHED = 7


@cache
def cards():
    return check("magic-numbers").cards


def test_it_has_120_cards_and_at_least_110_differ():
    assert sum(checked.card.copies for checked in cards()) == 120
    assert len({(c.card.type, c.value, c.program) for c in cards() if c.card.text}) == sum(
        bool(c.card.text) for c in cards()
    )
    assert len({checked.card.title for checked in cards()}) >= 110


def test_every_card_compiles_without_a_warning():
    assert check("magic-numbers").problems == ()
    assert {checked.status for checked in cards()} == {"compiled", "plain"}


def test_at_most_a_fifth_are_plain():
    assert sum(c.card.copies for c in cards() if c.status == "plain") <= 120 / 5


def test_every_title_has_a_number():
    assert all(read_title(checked.card.title).words for checked in cards())


def test_only_the_published_cards_are_credited_to_their_designer():
    credited = ["Chaffee" in checked.card.creator for checked in cards()]
    assert credited == [True] * PUBLISHED + [False] * (len(credited) - PUBLISHED)


def test_every_card_with_text_has_a_playtest_and_all_pass():
    run = run_playtests(PLAYTESTS)
    assert [result.message for result in run.playtests if not result.passed] == []
    assert run.problems == ()
    untested = [
        checked.card.title
        for checked in cards()
        if checked.card.text
        and not any(result.name.startswith(checked.card.title) for result in run.playtests)
    ]
    assert untested == []


@pytest.mark.parametrize("players", [2, 4, 6])
def test_greedy_games_end_on_points_and_some_rounds_by_going_out(players):
    endings = Counter()
    for seed in range(8):
        game = box("magic-numbers").start(list("ABCDEF"[:players]), seed, logged=True)
        play_game(game, ["greedy"] * players, seed)
        assert game.outcome.ending == "score"
        endings.update(remark.words for remark in game.log if remark.kind == "round ends")
    assert endings["out"] >= endings.total() / 10
    assert endings["number"] >= endings.total() / 10


def test_any_other_business_compiles_whole_and_as_it_is_printed():
    deck = check("any-other-business")
    assert deck.problems == ()
    assert {rule.status for rule in deck.rules} == {"compiled"}
    assert {checked.status for checked in deck.cards} == {"compiled", "plain"}
    assert all(checked.card.rules_text == checked.card.text for checked in deck.cards)
    assert sum(checked.card.copies for checked in deck.cards) == 72


@pytest.mark.parametrize("players", [2, 4])
def test_greedy_games_of_any_other_business_end_by_its_own_rules(players):
    endings = simulate("any-other-business", players=players, games=4, seed=1).to_json()["endings"]
    assert set(endings) <= {"last standing", "rule"}

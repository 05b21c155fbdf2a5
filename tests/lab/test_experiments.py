"""impact and compare find what is planted, and nothing else."""

import json

import pytest

from magicnumbers import InputError, UsageError
from magicnumbers.api.impact import compare, impact
from tests.helpers import cli
from tests.lab.decks import action, harbour, numbers, thing, write_deck


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    deck = numbers(
        tmp_path_factory.mktemp("planted"),
        action("Jackpot 1", "Gain 25 points."),
        action("Locked 1", "Play this only if you control 40 or more Things. Draw a card."),
        thing("Mime 2", "Act out a film.", manual=True),
    )
    return {card.title: card for card in impact(deck, games=80, players=3, bots="random").cards}


def test_an_overpowered_card_ranks_first(planted):
    first = next(iter(planted.values()))
    assert (first.title, first.verdict) == ("Jackpot 1", "too strong")
    assert first.by_text.low > 5 > first.by_value.high


def test_a_plain_card_gains_by_its_value_alone(planted):
    assert planted["Plain 7"].by_text == (0, 0, 0)
    assert planted["Plain 7"].by_value.low > planted["Plain 1"].by_value.value
    assert planted["Plain 7"].verdict == "fine"


def test_an_unplayable_card_is_dead_and_a_manual_one_is_never_fine(planted):
    assert planted["Locked 1"].verdict == "dead"
    assert planted["Mime 2"].verdict == "can't tell"
    assert "manual" in planted["Mime 2"].reason


@pytest.mark.parametrize(
    ("card", "verdict"),
    [
        (action("Idea", "You win."), "too strong"),
        (thing("Idea", "When you destroy a Thing, gain 9 points."), "dead"),
        (thing("Idea", "Draw a card."), "fine"),
    ],
)
def test_a_draft_gets_its_verdict_in_dvorak(tmp_path, card, verdict):
    broken = action("Other draft", "Frobnicate two cards.", draft=True)
    deck = harbour(tmp_path, card | {"draft": True}, broken)
    result = cli("impact", deck, "--card", "idea", "--games", 120, "--bots", "random", "--jobs", 1)
    assert result.stdout.splitlines()[0] == f"Idea: {verdict}."


def test_a_card_that_needs_a_score_to_work_on_is_not_called_dead(tmp_path):
    deck = numbers(tmp_path, thing("Thief 1", "Steal 2 points from an opponent."))
    (card,) = impact(deck, card="Thief 1", games=70, bots="random").cards
    assert card.verdict == "fine" and card.by_text.value > 1


def test_too_little_evidence_gives_no_verdict(tmp_path):
    deck = harbour(tmp_path, action("Idea", "You win."))
    assert impact(deck, card="Idea", games=5).cards[0].verdict == "can't tell"
    stopped = impact(deck, stop=lambda: True)
    assert {card["verdict"] for card in stopped.to_json()["cards"]} == {"can't tell"}
    assert any("Stopped early" in line for line in stopped.summary())


def test_nothing_is_fine_in_a_game_that_nobody_can_win(tmp_path):
    deck = harbour(tmp_path, target_score="none", max_turns=6)
    (card,) = impact(deck, card="Haul", games=30, bots="random").cards
    assert card.verdict == "can't tell" and "no winner" in card.reason


def test_a_card_that_cannot_be_tested_is_explained(tmp_path):
    deck = harbour(tmp_path, action("Idea", "Frobnicate two cards.", draft=True))
    with pytest.raises(UsageError, match='Did you mean "Haul"'):
        impact(deck, card="Hual")
    with pytest.raises(InputError, match="Frobnicate"):
        impact(deck, card="Idea")
    with pytest.raises(UsageError, match="no text"):
        impact("pinks")


def test_a_deck_compared_with_itself_shows_no_difference(tmp_path):
    deck = numbers(tmp_path)
    result = compare(deck, deck, games=40, bots="random")
    assert len(result.measures) > 5
    assert {measure.change for measure in result.measures} == {(0, 0, 0)}
    assert "No difference shows." in result.summary()


def test_nor_does_the_same_deck_in_another_order(tmp_path):
    cards = [thing(f"Plain {value}", copies=4) for value in range(1, 8)]
    one, other = (
        write_deck(tmp_path / f"{name}.yaml", order, game="magic-numbers")
        for name, order in (("one", cards), ("other", cards[::-1]))
    )
    result = compare(one, other, games=60, bots="random")
    assert any(measure.change.value for measure in result.measures)
    assert result.differences == ()


def test_a_higher_target_makes_games_longer_and_leaves_rounds_alone(tmp_path):
    arguments = ("--rule", "target_score=60", "--games", 50, "--bots", "random", "--jobs", 1)
    document = json.loads(cli("compare", numbers(tmp_path), *arguments, "--json").stdout)
    assert {"Turns in a game", "Rounds in a game"} <= set(document["differences"])
    assert "Turns in a round" not in document["differences"]
    assert document["second"]["rules"]["target_score"] == 60


def test_compare_needs_something_to_compare():
    result = cli("compare")
    assert result.exit_code == 2 and "Name a second deck" in result.stderr

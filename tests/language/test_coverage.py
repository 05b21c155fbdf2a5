"""Whole decks of other people's English: what compiles, what must not, and that it all runs."""

import pytest

from magicnumbers import check, import_deck, simulate
from magicnumbers.deck import load_deck
from magicnumbers.language import check_deck
from magicnumbers.play.setup import open_box
from tests.conformance import CHECKS, random_moves
from tests.helpers import DATA, sample
from tests.language.helpers import checked, only_what_compiles


def failures(deck):
    return [card.card.text for card in deck.cards if card.status == "failed"]


def test_the_whole_practice_deck_compiles_with_no_warning():
    assert checked("practice.yaml").problems == ()


@pytest.mark.parametrize(
    "name", ["must-fail.yaml", "fresh/must-fail.yaml", "fresh/must-fail-subtly.yaml"]
)
def test_text_that_nobody_could_execute_never_compiles(name):
    deck = check_deck(load_deck(DATA / name), rewrites=False)
    assert [c.card.text for c in deck.cards if c.card.text and c.status != "failed"] == []
    assert all(card.problems for card in deck.cards if card.card.text)


@pytest.mark.parametrize(
    ("name", "most_refused"),
    [
        ("amateurs", 0),
        ("magic-numbers", 1),
        ("veterans", 2),
        ("chatty", 9),
        ("longer", 6),
        ("wiki", 20),
    ],
)
def test_fresh_cards_compile_and_run(name, most_refused):
    deck = check_deck(load_deck(DATA / "fresh" / f"{name}.yaml"), rewrites=False)
    assert len(failures(deck)) <= most_refused, failures(deck)
    box = open_box(only_what_compiles(deck), 3)
    for seed in range(12):
        CHECKS[0](box.start("ABC", seed), seed)


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("conforms", CHECKS)
def test_the_practice_deck_conforms(players, conforms):
    box = open_box(checked("practice.yaml"), players)
    for seed in (players, players + 1):
        conforms(box.start("ABCDEF"[:players], seed), seed)


def test_every_practice_card_gets_played_in_random_games():
    deck = checked("practice.yaml")
    box, unplayed = open_box(deck, 4), {card.card.title for card in deck.cards}
    for seed in range(600):
        game = box.start("ABCD", seed, logged=True)
        list(random_moves(game, seed))
        assert game.census().total() == deck.deck.size
        unplayed -= {game.title(remark.cards[0]) for remark in game.log if remark.kind == "play"}
        if not unplayed:
            break
    assert unplayed == set()


def imported(name, tmp_path):
    import_deck(sample(name), tmp_path / "deck.yaml")
    return check(tmp_path / "deck.yaml")


def test_all_your_base_compiles_and_is_won_by_its_own_card(tmp_path):
    deck = imported("all-your-base.csv", tmp_path)
    actions = [card for card in deck.cards if card.card.kind == "Action" and card.card.text]
    assert len(actions) == 13
    assert sum(card.status == "compiled" for card in actions) >= 12
    endings = simulate(deck.deck, games=10, players=2, bots=["greedy"]).to_json()["endings"]
    assert endings.get("card", 0) >= 9


def test_over_half_of_the_programming_deck_compiles(tmp_path):
    texts = [card for card in imported("programming.lackey.txt", tmp_path).cards if card.card.text]
    assert 2 * sum(card.status == "compiled" for card in texts) > len(texts)

"""Whole decks of other people's English: what compiles, what must not, and that it all runs."""

import re
from dataclasses import replace
from functools import cache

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


def share_compiled(cards):
    texts = [card for card in cards if card.card.text]
    return sum(card.status == "compiled" for card in texts) / len(texts)


def test_nearly_all_of_the_practice_deck_compiles_and_nothing_in_it_is_warned_of():
    deck = checked("practice.yaml")
    assert [problem for problem in deck.problems if problem.severity != "error"] == []
    assert share_compiled(deck.cards) >= 0.95, failures(deck)


def test_most_of_the_held_out_cards_compile():
    """They are only counted. A failure must not show them, or the grammar would learn from them."""
    share = share_compiled(
        check_deck(load_deck(DATA / "fresh/held-out.yaml"), rewrites=False).cards
    )
    assert share >= 0.77


def test_most_wiki_style_cards_with_one_meaning_compile_and_none_with_two():
    source = (DATA / "wiki-style.yaml").read_text(encoding="utf-8")
    notes = {title: note for note, title in re.findall(r'# (\w+): .*\n- title: "(.*)"', source)}
    cards = {"means": [], "ambiguous": []}
    for card in checked("wiki-style.yaml").cards:
        if card.card.text:
            cards[notes[card.card.title]].append(card)
    assert share_compiled(cards["means"]) >= 0.75
    assert share_compiled(cards["ambiguous"]) == 0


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
        ("amateurs", 2),
        ("magic-numbers", 8),
        ("veterans", 4),
        ("chatty", 22),
        ("longer", 13),
        ("wiki", 17),
    ],
)
def test_fresh_cards_compile_and_run(name, most_refused):
    deck = check_deck(load_deck(DATA / "fresh" / f"{name}.yaml"), rewrites=False)
    assert len(failures(deck)) <= most_refused, failures(deck)
    short = replace(deck.deck, rules=replace(deck.deck.rules, max_turns=100))
    box = open_box(only_what_compiles(replace(deck, deck=short)), 3)
    for seed in range(6):
        CHECKS[0](box.start("ABC", seed), seed)


@cache
def practice_box(players):
    return open_box(only_what_compiles(checked("practice.yaml")), players)


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("conforms", CHECKS)
def test_the_practice_deck_conforms(players, conforms):
    conforms(practice_box(players).start("ABCDE"[:players], players), players)


def test_every_practice_card_gets_played_in_random_games():
    deck = only_what_compiles(checked("practice.yaml"))
    box, unplayed = open_box(deck, 4), {card.card.title for card in deck.cards}
    for seed in range(600):
        game = box.start("ABCD", seed, logged=True)
        list(random_moves(game, seed))
        assert game.census().total() == sum(card.card.copies for card in deck.cards)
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
    assert sum(card.status == "compiled" for card in actions) >= 11
    endings = simulate(deck.deck, games=10, players=2, bots=["greedy"]).to_json()["endings"]
    assert endings.get("card", 0) >= 9


def test_much_of_the_programming_deck_compiles_without_its_special_rules(tmp_path):
    texts = [card for card in imported("programming.lackey.txt", tmp_path).cards if card.card.text]
    assert sum(card.status == "compiled" for card in texts) >= 14

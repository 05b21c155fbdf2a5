"""An unchanged deck is not parsed again, and the cache can never change a result."""

import json
import os

import pytest

from magicnumbers import check, run_playtests
from magicnumbers.language import diagnosis
from tests.helpers import DATA, cli_process, write

DECK = """
    cards:
      - {title: Hen, type: Thing - Animal}
      - {title: Fox, type: Action, text: Destroy an Animal or draw a card.}
      - {title: Oops, type: Action, text: Draw a crad.}
"""


@pytest.fixture
def compiled(monkeypatch, tmp_path):
    """The titles that are really compiled, with a cache of this test's own."""
    titles, real = [], diagnosis.compile_text
    monkeypatch.setenv("MAGICNUMBERS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(diagnosis, "read", diagnosis.read.__wrapped__)
    monkeypatch.setattr(
        diagnosis, "compile_text", lambda source: titles.append(source.title) or real(source)
    )
    return titles


def test_only_what_changed_is_compiled_again(tmp_path, compiled):
    deck = write(tmp_path / "deck.yaml", DECK)
    first = check(deck)
    assert compiled == ["Fox", "Oops"]
    compiled.clear()
    assert check(deck) == first
    assert compiled == []
    write(deck, DECK.replace("crad", "card"))
    assert check(deck).ok
    assert compiled == ["Oops"]


def test_a_new_card_is_compiled_without_the_rest(tmp_path, compiled):
    deck = write(tmp_path / "deck.yaml", DECK)
    check(deck)
    compiled.clear()
    write(deck, DECK + "      - {title: Owl, type: Thing - Bird, text: Gain 1 point.}")
    assert check(deck).cards[-1].status == "compiled"
    assert compiled == ["Owl"]


def test_a_change_to_the_decks_names_makes_the_cache_stale(tmp_path, compiled):
    deck = write(tmp_path / "deck.yaml", DECK)
    check(deck)
    write(deck, DECK.replace("Thing - Animal", "Thing"))
    assert 'no card in this deck is called "Animal"' in check(deck).problems[0].message


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-9],
        lambda data: data.replace(b"draw", b"roll"),
        lambda data: b"\xff\x00",
        lambda data: b"",
    ],
)
def test_a_damaged_cache_is_ignored(tmp_path, compiled, damage):
    deck = write(tmp_path / "deck.yaml", DECK)
    first = check(deck)
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    compiled.clear()
    assert check(deck) == first
    assert compiled == ["Fox", "Oops"]


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, compiled):
    (tmp_path / "cache").write_text("a file, where the folder should be")
    assert len(check(write(tmp_path / "deck.yaml", DECK)).cards) == 3


def test_meaning_does_not_depend_on_the_hash_seed_or_the_order_of_cards(tmp_path):
    head, *cards = (DATA / "fresh" / "amateurs.yaml").read_text(encoding="utf-8").split("\n  - ")
    results = []
    for seed, order in (("1", cards[:80]), ("2", cards[79::-1])):
        deck = write(tmp_path / f"{seed}.yaml", "\n  - ".join([head, *order]))
        run = cli_process("check", deck, "--json", env=os.environ | {"PYTHONHASHSEED": seed})
        results.append(
            {card["title"]: card["explanation"] for card in json.loads(run.stdout)["cards"]}
        )
    assert len(results[0]) == 80
    assert results[0] == results[1]


def test_a_file_of_playtests_compiles_each_rule_and_card_once(tmp_path, compiled):
    def titles_compiled_by(count):
        one = "  - players: {Ann: {hand: [Tea]}, Bob: {}}\n    steps: [Ann plays Tea]\n"
        opening = (
            "game: dvorak\nspecial_rules: [Each player starts with 3 cups.]\n"
            "cards: [{title: Tea, type: Action, text: Gain 1 cup.}]\nplaytests:\n"
        )
        compiled.clear()
        assert run_playtests(write(tmp_path / "tests.yaml", opening + one * count)).passed == count
        return list(compiled)

    assert "Tea" in (once := titles_compiled_by(1))
    assert titles_compiled_by(5) == once

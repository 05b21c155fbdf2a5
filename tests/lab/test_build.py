"""build makes all that it can, and says what it made."""

from magicnumbers import build
from magicnumbers.api import building
from tests.helpers import cli
from tests.lab.decks import action, harbour, write_deck

OUTPUTS = ["cards.pdf", "deck.mush", "lackey", "report.html"]


def made(folder):
    return sorted(path.name for path in folder.iterdir())


def test_it_makes_everything_and_ends_with_a_short_summary(tmp_path, monkeypatch):
    monkeypatch.setattr("magicnumbers.cli.building.all_cores", lambda: 1)
    deck = write_deck(tmp_path / "race.yaml", [action("Win", "You win.", copies=20)])
    result = cli("build", deck, "-o", tmp_path / "out")
    assert (result.exit_code, made(tmp_path / "out")) == (0, OUTPUTS)
    first, *rows = result.stdout.splitlines()
    assert first == f"Read Race (20 cards) from {deck}."
    assert len(rows) == 4 and rows[-1].endswith("games by bots, 1 problem found")


def test_a_card_that_does_not_compile_stops_only_the_report(tmp_path):
    deck = harbour(tmp_path, action("Oops", "Frobnicate two cards."))
    result = cli("build", deck, "-o", tmp_path / "out")
    assert (result.exit_code, made(tmp_path / "out")) == (1, OUTPUTS[:-1])
    assert result.stderr.count("error: Oops") == 1
    assert result.stdout.endswith("not made, because of the errors above\n")


def test_a_deck_too_small_to_play_is_a_warning(tmp_path):
    deck = write_deck(tmp_path / "seed.yaml", [action("First idea", "Draw a card.")])
    result = cli("build", deck, "-o", tmp_path / "out")
    assert (result.exit_code, made(tmp_path / "out")) == (0, OUTPUTS)
    assert "warning: a game for 2 players needs 10 cards" in result.stderr
    assert "needs 10 cards" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")


def test_a_deck_too_small_for_three_is_played_by_two(tmp_path):
    deck = write_deck(tmp_path / "duel.yaml", [action("Win", "You win.", copies=12)])
    assert build(deck, tmp_path / "out").ok
    assert "200 games: 2 players" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")


def test_games_that_outlast_the_time_allowed_do_not_hold_up_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(building, "_SECONDS", 0)
    monkeypatch.setattr(building, "_GRACE_SECONDS", 0.05)
    result = build(harbour(tmp_path, target_score="none", max_turns=100_000), tmp_path / "out")
    assert result.ok and made(tmp_path / "out") == OUTPUTS
    assert "no game had finished when time was up" in [p.message for p in result.problems]

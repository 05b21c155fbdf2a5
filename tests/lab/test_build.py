"""build makes all that it can, and says what it made."""

import subprocess
import sys
import time

import psutil
import pytest

from magicnumbers import build
from magicnumbers.api import building
from tests.helpers import cli, open_in_a_viewer
from tests.lab.decks import action, harbour, write_deck

OUTPUTS = ["cards.pdf", "deck.mush", "lackey", "report.html"]


def made(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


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


@pytest.mark.parametrize("name", ["cards.pdf", "carddata.txt", "deck.mush", "report.html"])
def test_a_file_that_is_open_elsewhere_stops_only_its_own_output(tmp_path, monkeypatch, name):
    monkeypatch.setattr("magicnumbers.cli.building.all_cores", lambda: 1)
    deck = write_deck(tmp_path / "seed.yaml", [action("First idea", "Draw a card.")])
    open_in_a_viewer(monkeypatch, name)
    result = cli("build", deck, "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert f"{name}: Access is denied. If it is open in another program, close it" in result.stderr
    assert result.stdout.count("not made") == 1
    assert set(made(tmp_path / "out")) == set(OUTPUTS) - {name}


def test_an_edited_file_is_kept_and_the_rest_is_made(tmp_path):
    deck = write_deck(tmp_path / "seed.yaml", [action("First idea", "Draw a card.")])
    build(deck, tmp_path / "out")
    (tmp_path / "out" / "cards.pdf").write_bytes(b"with my notes")
    result = build(deck, tmp_path / "out")
    assert (result.ok, len(result.made)) == (False, 3)
    assert (tmp_path / "out" / "cards.pdf").read_bytes() == b"with my notes"


def soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("seconds_of_work", [0, 1], ids=["starting", "playing"])
def test_the_workers_end_with_a_build_that_is_killed(tmp_path, seconds_of_work):
    deck = harbour(tmp_path, target_score="none", max_turns=100_000)
    script = f"import magicnumbers; magicnumbers.build({str(deck)!r}, jobs=2)"
    parent = psutil.Popen([sys.executable, "-c", script], cwd=tmp_path, stderr=subprocess.DEVNULL)

    def workers():
        return [child for child in parent.children() if "spawn_main" in str(child.cmdline())]

    try:
        assert soon(lambda: sum(w.cpu_times().user >= seconds_of_work for w in workers()) == 2)
        children = parent.children(recursive=True)
    finally:
        parent.kill()
        parent.wait()
    assert soon(lambda: not any(map(is_running, children)))

"""One seed, one result: wherever the games are played, and however the run ends."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading

import pytest

from magicnumbers import UsageError, run_playtests, simulate
from magicnumbers.api.experiments import request_for
from magicnumbers.api.simulating import replay
from magicnumbers.lab import running
from magicnumbers.lab.trial import Trial
from tests.helpers import cli, cli_process, write
from tests.lab.decks import PING_PONG, action, harbour, numbers


def setup_of(deck, bots):
    rates = {"fact_rate": 0.5, "offer_rate": 0.5}
    return request_for(deck, players=3, bots=bots, seed=9, rules=None, drafts=False, **rates).setup


def test_one_job_two_jobs_and_a_cluster_give_the_same_bytes(tmp_path):
    distributed = pytest.importorskip("distributed")
    arguments = ("simulate", numbers(tmp_path), "--games", 16, "--bots", "greedy,random", "--json")
    one, two = (cli(*arguments, "--jobs", jobs).stdout for jobs in (1, 2))
    whale = harbour(tmp_path, action("Whale", "Gain 5 points.", draft=True))
    review = ("impact", whale, "--drafts", "--json")
    verdicts = [cli(*review, "--jobs", jobs).stdout for jobs in (1, 2)]
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        clustered = cli(*arguments, "--cluster", cluster.scheduler_address).stdout
        verdicts.append(cli(*review, "--cluster", cluster.scheduler_address).stdout)
        with distributed.Client(cluster) as client:
            shards = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert json.loads(one)["games"] == 16
    assert one == two == clustered
    assert len(set(verdicts)) == 1 and json.loads(verdicts[0])["cards"][0]["suggestions"]
    assert sum(shards.values()) > 1
    assert cli(*arguments, "--jobs", 1, "--seed", 1).stdout != one


def test_a_cluster_that_does_not_answer_is_explained(tmp_path, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(running, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as silent, pytest.raises(UsageError, match="Cannot reach"):
        silent.bind(("127.0.0.1", 0))
        simulate(harbour(tmp_path), cluster=f"127.0.0.1:{silent.getsockname()[1]}")


def test_a_cluster_without_dask_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(UsageError, match=r'pip install -e "\.\[cluster\]"'):
        simulate(harbour(tmp_path), cluster="unused")


def test_deals_do_not_depend_on_the_bots(tmp_path):
    def deals(bots, number):
        trial = Trial(setup_of(numbers(tmp_path), bots), number)
        list(trial.play(lambda: None))
        return [remark for remark in trial.game.log if remark.kind == "deal"]

    for number in (1, 2, 3):
        by_random, by_greedy = deals("random", number), deals("greedy", number)
        common = min(len(by_random), len(by_greedy))
        assert common > 3  # Later rounds too.
        assert by_random[:common] == by_greedy[:common]


def test_interleaved_games_go_as_they_would_alone(tmp_path):
    setup = setup_of(numbers(tmp_path), "greedy,random")
    together, alone = ([Trial(setup, number) for number in (1, 2)] for _ in range(2))
    steps = [trial.play(lambda: None, ("turn", "choice")) for trial in together]
    while steps:
        steps = [step for step in steps if next(step, "over") != "over"]
    for trial in alone:
        list(trial.play(lambda: None))
    assert [trial.game.log for trial in together] == [trial.game.log for trial in alone]


def test_a_fresh_process_tells_the_same_story(tmp_path):
    arguments = ("replay", numbers(tmp_path), "--game", 5, "--bots", "greedy,random")
    fresh = cli_process(*arguments, env=os.environ | {"PYTHONHASHSEED": "123"})
    assert fresh.stdout == cli(*arguments).stdout
    assert "the game." in fresh.stdout.splitlines()[-1]


@pytest.mark.parametrize("game", ["magic-numbers", "dvorak", "pinks"])
def test_a_replayed_game_is_a_playtest_that_passes(tmp_path, game):
    deck = harbour(tmp_path) if game == "dvorak" else game
    file = tmp_path / "game.yaml"
    assert cli("replay", deck, "--game", 2, "--bots", "random", "--playtest", file).exit_code == 0
    run = run_playtests(file)
    assert (run.passed, run.failed) == (1, 0)


def test_so_is_a_game_with_facts_offers_or_a_loop(tmp_path):
    games = [replay(numbers(tmp_path), game=n, bots="random", fact_rate=0.7) for n in range(1, 5)]
    looping = harbour(tmp_path, *PING_PONG, target_score=99)
    games.append(replay(looping, players=2, bots="random"))
    assert games[-1].ending == "limit"
    for at, game in enumerate(games):
        write(tmp_path / f"game{at}.yaml", game.playtest())
    run = run_playtests(*tmp_path.glob("game*.yaml"))
    assert (run.passed, run.failed) == (5, 0)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_run_stopped_from_another_thread_equals_a_shorter_run(tmp_path, jobs):
    deck, enough, results = harbour(tmp_path), threading.Event(), []

    def progress(done, total):
        if done >= 20:
            enough.set()

    def run():
        options = {"jobs": jobs, "progress": progress, "stop": enough.is_set}
        results.append(simulate(deck, games=10**7, bots="random", **options))

    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    (stopped,) = results
    assert stopped.stopped and stopped.games >= 20
    whole = simulate(deck, games=stopped.games, bots="random")
    assert stopped.to_json() | {"stopped": False} == whole.to_json()


def test_a_run_stopped_at_once_still_has_a_result(tmp_path):
    report = tmp_path / "report.html"
    run = simulate(harbour(tmp_path), stop=lambda: True, report=report)
    assert (run.games, run.to_json()["wins_by_seat"], report.exists()) == (0, [0, 0, 0], False)
    assert "Stopped early" in run.summary()[-1]


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="needs a pseudo-terminal")
def test_ctrl_c_at_a_terminal_reports_what_has_finished(tmp_path):
    pexpect = pytest.importorskip("pexpect")
    report = tmp_path / "report.html"
    arguments = ["simulate", harbour(tmp_path), "--games", 50_000, "--bots", "random"]
    arguments += ["--jobs", 2, "--report", report]
    command = ["-m", "magicnumbers", *map(str, arguments)]
    terminal = pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=60)
    terminal.expect(r"Playing \[[#-]+\] [1-9]")
    terminal.sendintr()
    output = terminal.read()
    terminal.close()
    assert terminal.exitstatus == 130
    assert "Stopped early" in output and "Wins by seat" in output
    assert "Traceback" not in output and "Warning" not in output
    assert "Seat advantage" in report.read_text(encoding="utf-8")


def test_a_script_needs_no_main_guard(tmp_path):
    call = f"simulate({str(harbour(tmp_path))!r}, games=4)"
    script = f"from magicnumbers import simulate\nprint({call}.games)"
    command = [sys.executable, write(tmp_path / "script.py", script)]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "4\n"

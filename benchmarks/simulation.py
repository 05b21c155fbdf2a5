"""How fast `simulate` plays, how it scales, and how much memory it takes.

    python benchmarks/simulation.py [speed] [jobs] [memory] [build] [profile] [--against REVISION]

With no arguments it runs the first four. `speed` needs the peers: pip install -e ".[peers]".
`memory` needs Linux or macOS. `--against` adds a git revision of this project to `speed`.
"""

import argparse
import cProfile
import os
import platform
import pstats
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from magicnumbers import simulate
from magicnumbers.api.experiments import all_cores

ROOT = Path(__file__).resolve().parent.parent
LAPS = 5
BASELINE = "RLCard UNO, bare game"
COMMAND = [sys.executable, "-m", "magicnumbers"]
RANDOM_PLAY = ["simulate", "--bots", "random", "--players", "2", "--json"]


#: Times the whole call: reading the deck, dealing, playing, and every statistic.
LAP = """
import sys, time
from magicnumbers import simulate
bots, games, seed = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
simulate(games=5, players=2, bots=bots)
began = time.process_time()
moves = simulate(games=games, players=2, bots=bots, seed=seed).decisions
print((moves if bots == "random" else games) / (time.process_time() - began))
"""


def our_rate(checkout: Path, bots: str, games: int, seed: int) -> float:
    """Moves a second for random bots, and games a second for the others."""
    command = [sys.executable, "-c", LAP, bots, str(games), str(seed)]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return float(subprocess.check_output(command, cwd=checkout, env=environment))


def peer_rate(play: Callable[[int], int], seed: int) -> float:
    began = time.process_time()
    return play(seed) / (time.process_time() - began)


def uno_game(seed: int) -> int:
    from rlcard.games.uno.game import UnoGame

    game, random, moves = UnoGame(), Random(seed), 0
    game.np_random.seed(seed)
    for _ in range(1_500):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(random.choice(state["legal_actions"]))
            moves += 1
    return moves


def uno_environment(seed: int) -> int:
    import rlcard
    from rlcard.agents import RandomAgent

    environment = rlcard.make("uno", config={"seed": seed})
    environment.set_agents([RandomAgent(environment.num_actions)] * environment.num_players)
    for _ in range(200):
        environment.run(is_training=True)  # The quicker of its two modes.
    return int(environment.timestep)


def crazy_eights(seed: int) -> int:
    import pyspiel

    game, random, moves = pyspiel.load_game("crazy_eights", {"players": 2}), Random(seed), 0
    for _ in range(2_000):
        state = game.new_initial_state()
        while not state.is_terminal():
            # Dealing and drawing are chance nodes: they take time, but are no player's moves.
            moves += not state.is_chance_node()
            state.apply_action(random.choice(state.legal_actions()))
    return moves


def race(contenders: dict[str, Callable[[int], float]], baseline: str) -> None:
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for lap in range(LAPS + 1):
        for name, rate in contenders.items():
            # The first lap pays for imports, and is not counted.
            rates[name] += [rate(lap)] * bool(lap)
    for name, found in rates.items():
        ratios = [rate / base for rate, base in zip(found, rates[baseline], strict=True)]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"  {name:24}{median(found):>12,.1f}  {median(ratios):.2f}x ({spread})")


def speed(revisions: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        checkouts = {"this checkout": ROOT}
        for at, revision in enumerate(revisions):
            archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
            checkouts[revision] = Path(folder, str(at))
            checkouts[revision].mkdir()
            subprocess.run(["tar", "x"], input=archive, cwd=checkouts[revision], check=True)

        def ours(bots: str, games: int) -> dict[str, Callable[[int], float]]:
            return {name: partial(our_rate, at, bots, games) for name, at in checkouts.items()}

        peers = {
            BASELINE: uno_game,
            "RLCard UNO, env.run": uno_environment,
            "OpenSpiel crazy_eights": crazy_eights,
        }
        print(f"Moves a CPU second in random two-player games; medians of {LAPS} interleaved laps")
        race(ours("random", 1_000) | {n: partial(peer_rate, p) for n, p in peers.items()}, BASELINE)
        print("Games a CPU second between two greedy bots")
        race(ours("greedy", 150), [*checkouts][-1])


def seconds_for(*arguments: object) -> float:
    began = time.perf_counter()
    subprocess.run([*COMMAND, *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - began


def jobs() -> None:
    games = 10_000
    one, two = (seconds_for(*RANDOM_PLAY, "--games", games, "--jobs", n) for n in (1, 2))
    print(f"{games:,} games by the clock, start-up included")
    print(f"  one job {one:.1f} s, two jobs {two:.1f} s: {one / two:.2f}x")


def memory() -> None:
    # A process of its own for each run, since the peak is never forgotten.
    probe = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    unit = 1 if sys.platform == "darwin" else 1024
    seconds_for("check")  # Compiling the deck would add to the first run only.
    print("Peak memory of the largest process, with two jobs")
    for games in (10_000, 100_000):
        run = [*COMMAND, *RANDOM_PLAY, "--games", str(games), "--jobs", "2"]
        peak = int(subprocess.check_output([sys.executable, "-c", probe, *run]))
        print(f"  {games:>7,} games {peak * unit / 1e6:6.1f} MB")


def build() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print(f"build took {seconds_for('build', '-o', folder):.1f} s by the clock")


def profile() -> None:
    simulate(games=5, players=2, bots="random")
    with cProfile.Profile() as profiler:
        simulate(games=1_000, players=2, bots="random")
    pstats.Stats(profiler).strip_dirs().sort_stats("tottime").print_stats(30)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", default=["speed", "jobs", "memory", "build"])
    parser.add_argument("--against", action="append", default=[])
    asked = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {"speed": partial(speed, asked.against)}
    parts |= {part.__name__: part for part in (jobs, memory, build, profile)}
    if not set(asked.parts) <= set(parts):
        parser.error(f"choose from {', '.join(parts)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {all_cores()} cores")
    for name in asked.parts:
        parts[name]()

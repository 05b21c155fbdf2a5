"""How fast `simulate` plays, how it scales, and how much memory it takes.

    python benchmarks/simulation.py [speed] [jobs] [memory] [build] [profile]

With no arguments it runs the first four. `speed` needs the peers: pip install -e ".[peers]".
`memory` needs Linux or macOS.
"""

import cProfile
import platform
import pstats
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from random import Random
from statistics import median

from magicnumbers import simulate
from magicnumbers.api.experiments import all_cores

LAPS = 5
BASELINE = "RLCard UNO, bare game"
COMMAND = [sys.executable, "-m", "magicnumbers"]
RANDOM_PLAY = ["simulate", "--bots", "random", "--players", "2", "--json"]


def ours(seed: int) -> int:
    """The whole call: reading the deck, dealing, playing, and every statistic."""
    return simulate(games=1_000, players=2, bots="random", seed=seed).decisions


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


def speed() -> None:
    contenders: dict[str, Callable[[int], int]] = {
        "magicnumbers simulate": ours,
        BASELINE: uno_game,
        "RLCard UNO, env.run": uno_environment,
        "OpenSpiel crazy_eights": crazy_eights,
    }
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for lap in range(LAPS + 1):
        for name, play in contenders.items():
            began = time.process_time()
            moves = play(lap)
            # The first lap pays for imports, and is not counted.
            rates[name] += [moves / (time.process_time() - began)] * bool(lap)
    print(f"Moves a CPU second in random two-player games; the median of {LAPS} interleaved laps")
    for name, found in rates.items():
        ratios = [rate / base for rate, base in zip(found, rates[BASELINE], strict=True)]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"  {name:24}{median(found):>10,.0f}  {median(ratios):.2f}x ({spread})")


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
    ours(0)
    with cProfile.Profile() as profiler:
        ours(1)
    pstats.Stats(profiler).strip_dirs().sort_stats("tottime").print_stats(30)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, jobs, memory, build, profile)}
    asked = sys.argv[1:] or ["speed", "jobs", "memory", "build"]
    if not set(asked) <= set(parts):
        sys.exit(__doc__)
    print(f"Python {platform.python_version()}, {platform.machine()}, {all_cores()} cores")
    for name in asked:
        parts[name]()

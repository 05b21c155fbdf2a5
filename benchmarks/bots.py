"""How strong the bots are, and what they and the lab's verdicts cost.

    python benchmarks/bots.py decks     Greedy against random, on decks of several kinds
    python benchmarks/bots.py search    Search against greedy, on the bundled deck
    python benchmarks/bots.py speed --release FOLDER
                                        Greedy games, interleaved with those of another checkout
    python benchmarks/bots.py limits    impact and build with an empty cache (Linux or macOS)

Seats rotate in every duel. `--games` changes how many are played.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from magicnumbers import simulate

ROOT = Path(__file__).resolve().parent.parent
DECKS = [*ROOT.glob("tests/bots/decks/*.yaml"), *ROOT.glob("tests/data/decks/*.yaml")]
LAPS = 7
#: Plays a lap for each line that it reads, and prints what the games took beyond setting up.
LAP = """
import sys, time, magicnumbers
def seconds(games, seed):
    began = time.process_time()
    magicnumbers.simulate(games=games, players=2, seed=seed)
    return time.process_time() - began
seconds(1, 0)
for line in sys.stdin:
    games, seed = map(int, line.split())
    print((seconds(games + 1, seed) - seconds(1, seed)) / games, flush=True)
"""


def duel(deck: str | Path, bot: str, rival: str, games: int) -> None:
    simulate(deck, games=1, players=2)  # Compiling and learning are not the games' time.
    began = process_time()
    run = simulate(deck, games=games, players=2, bots=(bot, rival), seed=1)
    seconds, share = (process_time() - began) / games, run.wins_by_bot[bot] / games
    margin = 1.96 * (share * (1 - share) / games) ** 0.5
    print(
        f"{Path(deck).stem:20}{bot} beats {rival} in {share:.1%} (+/- {margin:.1%}) "
        f"of {games:,} games, at {seconds:.3f} CPU s each",
        flush=True,
    )


def decks(options: argparse.Namespace) -> None:
    for deck in ("magic-numbers", "any-other-business", *sorted(DECKS)):
        duel(deck, "greedy", "random", options.games or 200)


def search(options: argparse.Namespace) -> None:
    duel("magic-numbers", "search", "greedy", options.games or 600)


def speed(options: argparse.Namespace) -> None:
    def start(folder: Path) -> "subprocess.Popen[str]":
        pipe, env = subprocess.PIPE, os.environ | {"PYTHONPATH": str(folder.resolve())}
        command = [sys.executable, "-c", LAP]
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=folder, env=env, text=True)

    def lap(player: "subprocess.Popen[str]", seed: int) -> float:
        assert player.stdin and player.stdout
        print(options.games or 60, seed, file=player.stdin, flush=True)
        return float(player.stdout.readline())

    with start(ROOT) as ours, start(options.release) as theirs:
        laps = [(lap(ours, seed), lap(theirs, seed)) for seed in range(LAPS)]
    now, then = (1000 * median(side) for side in zip(*laps, strict=True))
    ratios = [then / now for now, then in laps]
    print(
        f"A greedy game takes {now:.1f} CPU ms here, and {then:.1f} in {options.release}: "
        f"{median(ratios):.2f} times as fast ({min(ratios):.2f} to {max(ratios):.2f})"
    )


def limits(options: argparse.Namespace) -> None:
    """Each command runs under a process of its own, since a peak is never forgotten."""
    probe = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss)"
    )
    unit = 1 if sys.platform == "darwin" else 1024
    for arguments in (["impact", "--card", "Lucky 7"], ["impact"], ["build"]):
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-c", probe, sys.executable, "-m", "magicnumbers"]
            env, began = os.environ | {"MAGICNUMBERS_CACHE": folder}, perf_counter()
            told = subprocess.check_output([*command, *arguments], cwd=folder, env=env)
        seconds, peak = map(float, told.split())
        print(
            f"{' '.join(arguments):24}{perf_counter() - began:6.1f} s by the clock,"
            f"{seconds:6.1f} CPU s, and at most {peak * unit / 1e6:.0f} MB a process",
            flush=True,
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (decks, search, speed, limits)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int)
    parser.add_argument("--release", type=Path, default=ROOT)
    chosen = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    parts[chosen.part](chosen)

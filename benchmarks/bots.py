"""How strong the bots are and what they cost: duels on the bundled deck, with rotated seats.

    python benchmarks/bots.py [--games 600] [--seed 1] [--search search:500]

The default takes about twenty minutes of one core. Ctrl-C reports what has finished.
"""

import argparse
import platform
import signal
from threading import Event
from time import process_time

from magicnumbers import check, simulate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--search", default="search", help="the search bot, with any budget")
    options = parser.parse_args()
    stop = Event()
    signal.signal(signal.SIGINT, lambda *_: stop.set())

    deck = check().deck  # Compiling is not the bots' time.
    print(f"Python {platform.python_version()} on {platform.machine()}, seed {options.seed}")
    print(f"{'duel':24}{'games':>6}{'won':>6}{'share':>8}{'95% +/-':>9}{'CPU s a game':>14}")
    for bot, rival in [("greedy", "random"), (options.search, "greedy")]:
        started = process_time()
        run = simulate(
            deck,
            games=options.games,
            players=2,
            bots=(bot, rival),
            seed=options.seed,
            jobs=1,
            stop=stop.is_set,
        )
        if not run.games:
            break
        seconds, won = (process_time() - started) / run.games, run.wins_by_bot[bot]
        share = won / run.games
        margin = 1.96 * (share * (1 - share) / run.games) ** 0.5
        duel = f"{bot} v {rival}"
        print(f"{duel:24}{run.games:6}{won:6}{share:8.1%}{margin:9.1%}{seconds:14.3f}", flush=True)


if __name__ == "__main__":
    main()

"""Bots play many games. Each game depends on the run's seed and its own number alone."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from multiprocessing import get_context

from magicnumbers.base.bundled import template
from magicnumbers.base.files import SIGNATURE
from magicnumbers.bots import make_bot
from magicnumbers.bots.bot import ask
from magicnumbers.deck import Deck
from magicnumbers.engine import Chance, Outcome, derive_seed
from magicnumbers.play.setup import Box


@dataclass(frozen=True)
class Simulation:
    games: int
    seed: int
    decisions: int
    endings: dict[str, int]
    wins_by_seat: list[int]
    wins_by_bot: dict[str, int]
    manual: tuple[str, ...]

    def to_json(self) -> dict[str, object]:
        return asdict(self)

    def summary(self) -> list[str]:
        return [
            f"{self.games:,} games from seed {self.seed}.",
            "Endings: " + ", ".join(f"{name} {n:,}" for name, n in self.endings.items()),
            "Wins by seat: " + ", ".join(f"{n:,}" for n in self.wins_by_seat),
            "Wins by bot: " + ", ".join(f"{name} {n:,}" for name, n in self.wins_by_bot.items()),
            *(f"{title} is manual, and was played as a blank." for title in self.manual),
        ]


def _play(
    box: Box, players: int, bots: Sequence[str], seed: int, number: int
) -> tuple[Outcome, int, list[str]]:
    lineup = [bots[(seat + number) % players % len(bots)] for seat in range(players)]
    seats = [make_bot(name, derive_seed(seed, number, seat)) for seat, name in enumerate(lineup)]
    world = Chance(derive_seed(seed, number, "facts"))
    facts = {
        (seat, key): world.below(2) == 0 for seat in range(players) for key in box.library.facts
    }
    game = box.start(
        [f"Player {seat + 1}" for seat in range(players)], derive_seed(seed, number), facts=facts
    )
    decisions = 0
    while game.decision is not None:
        game.apply(ask(seats[game.decision.player], game))
        decisions += 1
    assert game.outcome is not None
    return game.outcome, decisions, lineup


def simulate(
    box: Box, games: int, players: int, bots: Sequence[str], seed: int, jobs: int
) -> Simulation:
    play = partial(_play, box, players, bots, seed)
    if jobs == 1:
        results = list(map(play, range(games)))
    else:
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            results = list(pool.map(play, range(games), chunksize=-(-games // (4 * jobs))))
    wins = [(seat, lineup[seat]) for outcome, _, lineup in results for seat in outcome.winners]
    by_seat, by_bot = Counter(seat for seat, _ in wins), Counter(bot for _, bot in wins)
    return Simulation(
        games,
        seed,
        sum(decisions for _, decisions, _ in results),
        dict(sorted(Counter(outcome.ending for outcome, _, _ in results).items())),
        [by_seat[seat] for seat in range(players)],
        {bot: by_bot[bot] for bot in bots},
        box.manual,
    )


def report(deck: Deck, simulation: Simulation) -> str:
    return template("report.html.j2").render(
        deck=deck, lines=simulation.summary(), signature=SIGNATURE
    )

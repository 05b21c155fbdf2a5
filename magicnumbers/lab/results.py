"""Bots play many games, and this is what came of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple

from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, PINKS
from magicnumbers.lab.cards import CardRecord, card_records
from magicnumbers.lab.course import Decider, deciders
from magicnumbers.lab.pinks import PinksRecorder
from magicnumbers.lab.recording import DvorakRecorder, MagicNumbersRecorder, Recorder
from magicnumbers.lab.request import Request
from magicnumbers.lab.running import Control, run
from magicnumbers.lab.statistics import Share, rate
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Pulse, Setup

RECORDERS: dict[str, type[Recorder]] = {
    DVORAK: DvorakRecorder,
    MAGIC_NUMBERS: MagicNumbersRecorder,
    PINKS: PinksRecorder,
}


class Loop(NamedTuple):
    """An endless chain of effects, and the games that it stopped."""

    cards: tuple[str, ...]
    games: int
    first_game: int
    command: str


class BotRecord(NamedTuple):
    name: str
    #: Its share of all wins.
    wins: Share
    #: Its share of the seats.
    fair: float


@dataclass(frozen=True)
class Results:
    """The figures of one run."""

    request: Request
    tally: Tally = field(repr=False)

    @property
    def games(self) -> int:
        return self.tally["totals"]["games"]

    @property
    def seats(self) -> list[Share]:
        """Each seat's share of the wins. A shared win counts for each winner."""
        wins = self.tally["wins by seat"]
        return [Share(wins[seat], wins.total()) for seat in range(self.request.setup.players)]

    @property
    def bots(self) -> list[BotRecord]:
        setup, wins = self.request.setup, self.tally["wins by bot"]
        lineup = setup.lineup(1)
        return [
            BotRecord(name, Share(wins[name], wins.total()), lineup.count(name) / len(lineup))
            for name in dict.fromkeys(setup.bots)
        ]

    def shares(self, table: str) -> dict[str, Share]:
        """Each entry of a table as a share of the whole, commonest first."""
        counts = self.tally[table]
        return {key: Share(n, counts.total()) for key, n in _commonest(counts)}

    @property
    def endings(self) -> dict[str, Share]:
        """How games ended, with loops told apart from games that only ran too long."""
        counts, loops = self.tally["endings"].copy(), self.tally["loops"].total()
        counts.update({"limit": -loops, "loop": loops})
        return {ending: Share(n, self.games) for ending, n in _commonest(+counts)}

    @property
    def comebacks(self) -> Share:
        """Of the games with one leader at halfway, those that somebody else won."""
        return rate(self.tally["comebacks"])

    @property
    def loops(self) -> list[Loop]:
        first = self.tally.examples
        return [
            Loop(cards, games, first[cards], self.replay_command(first[cards]))
            for cards, games in sorted(self.tally["loops"].items(), key=lambda x: (-x[1], x[0]))
        ]

    @cached_property
    def cards(self) -> tuple[CardRecord, ...]:
        if self.request.deck.game == PINKS:
            return ()
        return card_records(self.request.setup, self.tally)

    @property
    def deciders(self) -> list[Decider]:
        return deciders(self.request.setup.box.library, self.tally)

    def replay_command(self, game: int) -> str:
        return self.request.command("replay", "--game", game)


def play_games(setup: Setup, numbers: range, pulse: Pulse) -> Tally:
    recorder = RECORDERS[setup.box.game](setup, Tally())
    for number in numbers:
        recorder.record(number, pulse)
    return recorder.tally


def simulate(request: Request, games: int, control: Control) -> Results:
    tally, _ = run(partial(play_games, request.setup), games, control)
    return Results(request, tally)


def skill_test(request: Request, games: int, control: Control) -> Results:
    """One greedy bot among random ones, on the same deals."""
    bots = ("greedy", *["random"] * (request.setup.players - 1))
    return simulate(replace(request, setup=replace(request.setup, bots=bots)), games, control)


def _commonest(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))

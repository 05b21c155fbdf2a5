"""What `simulate` gives back: a run's results as data and in words."""

from dataclasses import dataclass, field

from magicnumbers.base.text import counted
from magicnumbers.deck import MAGIC_NUMBERS, PINKS
from magicnumbers.lab import course, pinks
from magicnumbers.lab.finding import Finding
from magicnumbers.lab.findings import findings
from magicnumbers.lab.results import Results
from magicnumbers.lab.statistics import json_of, mean

#: For each table of lengths: its key in JSON, and its label.
LENGTHS = {
    "turns": ("turns_per_game", "Turns in a game"),
    "rounds": ("rounds_per_game", "Rounds in a game"),
    "round turns": ("turns_per_round", "Turns in a round"),
}
_MOST_DECIDERS = 5


@dataclass(frozen=True)
class Simulation:
    """It holds no timings, so one seed gives one result however the games were shared out."""

    #: The games that finished.
    games: int
    seed: int
    #: The moves applied.
    decisions: int
    endings: dict[str, int]
    wins_by_seat: list[int]
    wins_by_bot: dict[str, int]
    #: Whether it was stopped before all the games asked for had been played.
    stopped: bool
    findings: list[Finding]
    _results: Results = field(repr=False, compare=False)

    @classmethod
    def _of(cls, results: Results, asked: int) -> "Simulation":
        return cls(
            results.games,
            results.request.setup.seed,
            results.tally["totals"]["decisions"],
            dict(sorted(results.tally["endings"].items())),
            [share.hits for share in results.seats],
            {bot.name: bot.wins.hits for bot in results.bots},
            results.games < asked,
            findings(results),
            results,
        )

    @property
    def doubts(self) -> tuple[str, ...]:
        """Sentences about the cards that may not have played as they read."""
        return self._results.request.doubts.told()

    def to_json(self) -> dict[str, object]:
        results, tally = self._results, self._results.tally
        document = {
            "games": self.games,
            "stopped": self.stopped,
            **results.request.to_json(),
            "decisions": self.decisions,
            "endings": self.endings,
            "draws": tally["totals"]["draws"],
            "loops": [loop._asdict() | {"cards": list(loop.cards)} for loop in results.loops],
            "wins_by_seat": self.wins_by_seat,
            "wins_by_bot": self.wins_by_bot,
            "seat_shares": [share.estimate.to_json() for share in results.seats],
            "comebacks": results.comebacks.to_json(),
            **{key: json_of(mean(tally[table])) for table, (key, _) in LENGTHS.items()},
        }
        if results.cards:
            document |= {
                "median_turns": course.median(tally["turns"]),
                "runaways": course.runaways(tally).to_json(),
                "won_by": [decider.to_json() for decider in results.deciders],
                "resources": [resource._asdict() for resource in course.resources(tally)],
            }
        if results.request.deck.game == MAGIC_NUMBERS:
            document["round_endings"] = dict(sorted(tally["round endings"].items()))
            document["exact_bonuses"] = tally["scores"]["exact"]
            document["doubled_scores"] = tally["scores"]["double"]
        elif results.request.deck.game == PINKS:
            document |= pinks.to_json(tally)
        document["findings"] = [finding.to_json() for finding in self.findings]
        document["cards"] = [card.to_json() for card in results.cards]
        return document

    def summary(self) -> list[str]:
        results, request = self._results, self._results.request
        lines = [f"{request.name}: {counted(self.games, 'game')}, {request.table}."]
        if self.stopped:
            lines.append("Stopped early; these are the games that had finished.")
        if not self.games:
            return lines
        lines.append("")
        for finding in self.findings:
            mark = {"problem": "!", "note": "-", "good": "+"}[finding.level]
            lines += [
                f"{mark} {finding.headline}",
                f"  {finding.evidence} {finding.advice}".rstrip(),
            ]
            lines += [f"  $ {finding.command}"] * bool(finding.command)
        rows = {
            "Wins by seat": ", ".join(f"{n:,}" for n in self.wins_by_seat),
            "Wins by bot": ", ".join(f"{bot} {n:,}" for bot, n in self.wins_by_bot.items()),
            "Games end by": ", ".join(f"{how} {s.hits:,}" for how, s in results.endings.items()),
            "Rounds end by": ", ".join(
                f"{how} {share.estimate.value:.1%}"
                for how, share in results.shares("round endings").items()
            ),
        }
        for table, (_, label) in LENGTHS.items():
            if average := mean(results.tally[table]):
                rows[label] = (
                    f"{average.as_number()}, median {course.median(results.tally[table]):,}"
                )
        lines += ["", *(f"{label:18}{text}" for label, text in rows.items() if text), ""]
        if deciders := results.deciders[:_MOST_DECIDERS]:
            lines.append("What ended the games:")
            lines += [f"  {each.name} ({each.games.hits:,})" for each in deciders] + [""]
        return [*lines, "Ranges in brackets are 95% intervals.", *request.assumptions()]

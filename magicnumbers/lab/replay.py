"""Any one game of a run, played again by itself."""

import re
from dataclasses import dataclass, field

from magicnumbers.lab.request import Request
from magicnumbers.lab.trial import Trial
from magicnumbers.play.narration import ending, narrate

#: How many lines at its end show what a loop keeps saying, and how many of a loop are kept.
_LOOP_SAMPLE, _LOOP_SHOWN = 200, 24


@dataclass(frozen=True)
class Replay:
    game: int
    #: Seats, from 0.
    winners: tuple[int, ...]
    ending: str
    _request: Request = field(repr=False, compare=False)
    _trial: Trial = field(repr=False, compare=False)

    def transcript(self) -> list[str]:
        """The game in plain words, with nothing hidden."""
        request, game = self._request, self._trial.game
        seats = zip(game.names, self._trial.lineup, strict=True)
        lines = [
            f"{request.name}: game {self.game:,} of seed {request.setup.seed}.",
            ", ".join(f"{name} is the {bot} bot" for name, bot in seats) + ".",
            *request.assumptions(),
        ]
        for (seat, fact), holds in request.setup.facts(self.game).items():
            lines += [f"True of {game.names[seat]}: {fact}."] * holds
        log = game.log or []
        if game.outcome is None or not game.outcome.loop:
            return [*lines, "", *narrate(game, log)]
        story = narrate(game, (remark for remark in log if remark.kind != "game over"))
        return [*lines, "", *_cut_short(story), ending(game)]

    def playtest(self) -> str:
        """The text of a playtest file that holds the deck, makes every move and passes."""
        from magicnumbers.play.transcript import playtest_of

        request, setup = self._request, self._request.setup
        return playtest_of(
            request.deck,
            setup.box,
            setup.names,
            setup.deal_seed(self.game),
            self._trial.moves,
            facts=setup.facts(self.game),
            drafts=request.drafts,
            name=f"Game {self.game} of seed {setup.seed}",
        )

    def to_json(self) -> dict[str, object]:
        return {
            **self._request.to_json(),
            "number": self.game,
            "winners": list(self.winners),
            "ending": self.ending,
            "decisions": len(self._trial.moves),
            "transcript": self.transcript(),
        }


def replay(request: Request, number: int) -> Replay:
    trial = Trial(request.setup, number)
    next(trial.play(lambda: None), None)
    assert trial.game.outcome is not None
    return Replay(number, trial.game.outcome.winners, trial.game.outcome.ending, request, trial)


def _cut_short(lines: list[str]) -> list[str]:
    """Leave out the thousands of lines in which a loop only says the same things again."""
    shapes = [re.sub(r"\d[\d,]*", "", line) for line in lines]
    repeated = set(shapes[-_LOOP_SAMPLE:])
    start = len(lines)
    while start and shapes[start - 1] in repeated:
        start -= 1
    if (left_out := len(lines) - start - _LOOP_SHOWN) <= _LOOP_SAMPLE:
        return lines
    return [*lines[: start + _LOOP_SHOWN], f"... and so on, for {left_out:,} more lines."]

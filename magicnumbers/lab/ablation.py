"""Plays one deal with a card as written, then without its text, then without its numbers too."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core.library import Design, Library
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.engine import Chance, Remark, derive_seed
from magicnumbers.games import CardGame
from magicnumbers.lab.cards import works_silently
from magicnumbers.lab.recording import IDLE, card_game
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Pulse, Setup, Trial


class Yardstick(NamedTuple):
    """What a card's holder gains by it.

    In Magic Numbers that is their lead over the average opponent in one round, since a later round
    is dealt afresh and adds only noise. In Dvorak it is their chance of winning the game.
    """

    unit: str
    #: What one trial is called.
    trial: str
    #: Turns a tallied gain into the unit.
    scale: float
    #: A card that brings more than a third of a win by itself is too strong.
    too_strong: float


def yardstick(setup: Setup) -> Yardstick:
    if setup.box.game == MAGIC_NUMBERS:
        return Yardstick("points a round", "round", 1 / (setup.players - 1), _target(setup) / 3)
    return Yardstick("points of win rate", "game", 100, 100 * (1 - 1 / setup.players) / 3)


class _Played(NamedTuple):
    gains: list[int]
    game: CardGame
    log: list[Remark]


class Ablation:
    """A job that tests each of `subjects` in every game whose opening deal holds it."""

    def __init__(self, setup: Setup, subjects: frozenset[int]) -> None:
        self._setup, self._subjects = setup, subjects
        self._variants: dict[tuple[int, bool], Setup] = {}

    def __call__(self, numbers: range, pulse: Pulse) -> Tally:
        tally = Tally()
        for number in numbers:
            pulse()
            held = {c: seat for c, seat in dealt(self._setup, number) if c in self._subjects}
            if held:
                written = _play(self._setup, number, pulse)
                for card, seat in held.items():
                    self._test(card, seat, number, written, tally, pulse)
        return tally

    def _test(
        self, card: int, seat: int, number: int, written: _Played, tally: Tally, pulse: Pulse
    ) -> None:
        design = self._setup.box.library.designs[card]
        blank = written
        if design.program.abilities:
            blank = _play(self._blanked(card, keeps_numbers=True), number, pulse)
        nothing = blank
        if design.value or any(design.stats.values()):
            nothing = _play(self._blanked(card, keeps_numbers=False), number, pulse)
        tally[f"text {card}"][written.gains[seat] - blank.gains[seat]] += 1
        tally[f"value {card}"][blank.gains[seat] - nothing.gains[seat]] += 1
        tally[f"total {card}"][written.gains[seat] - nothing.gains[seat]] += 1
        tally["played"][card] += any(
            remark.kind in ("play", "arrive") and card in remark.cards for remark in written.log
        )
        tally["effective"][card] += (works_silently(design) and written.log != blank.log) or any(
            remark.source == card and remark.kind not in IDLE for remark in written.log
        )
        outcome = written.game.outcome
        tally["unfinished"][card] += outcome is not None and outcome.ending == "limit"
        tally["loops"][card] += outcome is not None and design.title in outcome.loop

    def _blanked(self, card: int, *, keeps_numbers: bool) -> Setup:
        """The same table, with one copy of a card stripped of its text. It keeps its title."""
        if (card, keeps_numbers) not in self._variants:
            designs = list(self._setup.box.library.designs)
            old = designs[card]
            stats = {name: n for name, n in old.stats.items() if name in old.schema.stats}
            face = replace(old.face, stats=stats)
            if not keeps_numbers:
                # The rules for a type take its stats for granted, so the types go with them.
                face = replace(face, value=0, stats={}, subtypes=() if stats else face.subtypes)
            designs[card] = Design(face, fx.Program(), old.schema)
            box = replace(self._setup.box, library=Library(designs))
            self._variants[card, keeps_numbers] = replace(self._setup, box=box)
        return self._variants[card, keeps_numbers]


def dealt(setup: Setup, number: int) -> Iterator[tuple[int, int]]:
    """Each card that the rules hand out before anyone has moved, and who gets it."""
    for remark in setup.start(number).log or ():
        if remark.kind in ("deal", "draw") and remark.source is None:
            yield from ((card, remark.player or 0) for card in remark.cards)


def _play(setup: Setup, number: int, pulse: Pulse) -> _Played:
    trial = Trial(setup, number)
    game = card_game(trial)
    by_rounds = setup.box.game == MAGIC_NUMBERS
    before = _scores_so_far(setup, number) if by_rounds else [0] * setup.players
    game.scores = [
        score + head_start for score, head_start in zip(game.scores, before, strict=True)
    ]
    next(trial.play(pulse, ("deal",)), None)
    winners = game.outcome.winners if game.outcome else ()
    if not by_rounds:
        return _Played([seat in winners for seat in range(setup.players)], game, game.log or [])
    target = _target(setup)
    if game.outcome and winners and game.outcome.ending != "score":
        points = [target * (seat in winners) for seat in range(setup.players)]
    else:
        points = [after - start for after, start in zip(game.scores, before, strict=True)]
    # Leads are kept whole by not dividing by the opponents. None is worth more than the game.
    most = target * (setup.players - 1)
    leads = [max(-most, min(most, own * setup.players - sum(points))) for own in points]
    return _Played(leads, game, game.log or [])


def _scores_so_far(setup: Setup, number: int) -> list[int]:
    """Scores from some stage of a game, so that cards which look at them get their chance."""
    chance = Chance(derive_seed(setup.seed, number, "scores"))
    stage = chance.below(_target(setup))
    return [stage - chance.below(stage // 2 + 1) for _ in range(setup.players)]


def _target(setup: Setup) -> int:
    return setup.box.rules.target_score or 1

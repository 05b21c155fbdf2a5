"""Tests cards in ever larger batches of deals, and drops each once its verdict is clear."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from math import inf

from magicnumbers.base.problems import InputError
from magicnumbers.core.library import Library
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.lab.ablation import Ablation, Batch, yardstick
from magicnumbers.lab.bench import Bench, Subject
from magicnumbers.lab.impact import CardImpact, Impact
from magicnumbers.lab.request import Request
from magicnumbers.lab.running import Control, run
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.verdicts import Evidence, Judgement, Standard, judge
from magicnumbers.play.setup import check_size

#: How many trials a card has had at each look, in a whole deck and when it was asked for.
_LOOKS_AT_ALL, _LOOKS_AT_SOME = (25, 50, 100, 200), (50, 100, 200, 400)
#: How many of the deck's other cards are tried in each of the first deals, to compare with.
_SURVEYED_A_ROUND, _SURVEYED_A_GAME = 8, 3
#: A card that was only surveyed is ranked as if it had also had this many typical trials.
_DOUBT = 10


class _Stopped(Exception):
    """Abandons learning."""


def measure(
    request: Request,
    titles: Collection[str],
    apart: Collection[str],
    trials: int | None,
    control: Control,
) -> Impact:
    """Test the cards with these titles, or all. Those `apart` are not dealt in others' trials."""
    deck, subjects = _set_apart(request, apart)
    asked = [at for at, s in enumerate(subjects) if not titles or s.design.title in titles]
    bench = Bench(request.setup, deck, subjects)
    if titles or trials:
        designs = (subjects[at].design for at in asked)
        bench.add_textless([design for design in designs if design.program.abilities])
    looks = (trials,) if trials else _LOOKS_AT_SOME if titles else _LOOKS_AT_ALL
    study = _Study(bench, asked, looks, control)
    study.carry_out()
    cards = sorted(map(study.result, asked), key=lambda card: card.rank)
    standard = study.standard()
    unit = standard.scale.unit
    return Impact(tuple(cards), unit, standard.line, standard.typical, study.is_stopped, request)


def _set_apart(request: Request, titles: Collection[str]) -> tuple[Library, list[Subject]]:
    """The deck without some cards, unless it is too small without them; and each card, once."""
    setup, library = request.setup, request.setup.box.library
    dealt = [library.designs[card] for card in library.dealt]
    apart = {design for design in dealt if design.title in titles}
    rest = [design for design in library.designs if design not in apart]
    try:
        check_size(request.deck, rest, setup.players)
    except InputError:
        apart = set()
    copies = {card.title: card.copies for card in request.deck.cards}
    subjects = [
        Subject(d, None, copies.get(d.title) or 1) if d in apart else Subject(d, d)
        for d in dict.fromkeys(dealt)
    ]
    return Library(rest) if apart else library, subjects


class _Study:
    def __init__(
        self, bench: Bench, asked: Sequence[int], looks: Sequence[int], control: Control
    ) -> None:
        self._bench, self._asked, self._looks, self._control = bench, asked, looks, control
        self._tally, self._scale = Tally(), yardstick(bench.setup)
        self.is_stopped = True

    def carry_out(self) -> None:
        bench, stop = self._bench, self._control.stop

        def pulse() -> None:
            if stop is not None and stop():
                raise _Stopped

        others = [at for at in range(len(bench.subjects)) if at not in self._asked]
        by_rounds = bench.setup.box.game == MAGIC_NUMBERS
        a_deal = min(len(others), _SURVEYED_A_ROUND if by_rounds else _SURVEYED_A_GAME)
        with suppress(_Stopped):
            bench.learn(pulse)
            doubtful, done = list(self._asked), 0
            for trials in self._looks:
                deals = range(done + 1, trials + 1)
                self._run(Batch(deals, doubtful, others, 0 if done else a_deal))
                # The line moves as the deck becomes known, but a card that was dropped stays so.
                standard, done = self.standard(), trials
                doubtful = [at for at in doubtful if not self._judged(at, standard).is_clear]
                if not doubtful:
                    break
            self.is_stopped = False

    def _run(self, batch: Batch) -> None:
        control, most, waiting = self._control, self._looks[-1], len(batch.subjects)
        if (progress := control.progress) is not None:
            total = most * len(self._asked)
            before = total - waiting * (most - batch.deals.start + 1)
            control = replace(control, progress=lambda n, _: progress(before + n * waiting, total))
        tally, done = run(Ablation(self._bench, batch), len(batch.deals), control)
        self._tally.add(tally)
        if done < len(batch.deals):
            raise _Stopped

    def _evidence(self, at: int) -> Evidence:
        return Evidence(self._tally, at, self._scale)

    def standard(self) -> Standard:
        subjects = self._bench.subjects
        totals = (self._evidence(at).total for at, s in enumerate(subjects) if s.original)
        return Standard.of(self._scale, [total.value for total in totals if total])

    def _judged(self, at: int, standard: Standard) -> Judgement:
        design = self._bench.subjects[at].design
        is_manual = design.title in self._bench.setup.box.manual
        return judge(design, self._evidence(at), standard, is_manual=is_manual)

    def result(self, at: int) -> CardImpact:
        evidence = self._evidence(at)
        verdict, reason, _ = self._judged(at, self._final_standard)
        return CardImpact(
            self._bench.subjects[at].design.title,
            verdict,
            reason,
            evidence.trials,
            evidence.total,
            evidence.gain("value"),
            evidence.gain(f"{evidence.way} text"),
            self._order.index(at) + 1,
            len(self._order),
        )

    @cached_property
    def _final_standard(self) -> Standard:
        return self.standard()

    @cached_property
    def _order(self) -> list[int]:
        """Every card of the deck, the strongest first."""
        typical = self._final_standard.typical

        def strength(at: int) -> float:
            evidence = self._evidence(at)
            if at in self._asked:
                return evidence.total.value if evidence.total else -inf
            above = evidence.total.value - typical if evidence.total else 0
            return typical + above * evidence.trials / (evidence.trials + _DOUBT)

        return sorted(range(len(self._bench.subjects)), key=strength, reverse=True)

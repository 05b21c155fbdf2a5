"""Tests cards in ever larger batches of deals, and drops each once its verdict is clear."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import median_low

from magicnumbers.core.library import Design
from magicnumbers.games.weights import Promise, Weights
from magicnumbers.lab.ablation import (
    KEEN,
    OWN,
    WAYS,
    Batch,
    Subject,
    grows,
    is_lasting,
    usual_turns,
)
from magicnumbers.lab.bench import Bench, Guest, textless
from magicnumbers.lab.cards import has_effect, works_silently
from magicnumbers.lab.running import Control, Crew, Stopped
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Setup
from magicnumbers.lab.verdicts import ENOUGH, Evidence, Judgement, judge
from magicnumbers.lab.yardstick import Yardstick
from magicnumbers.learning import Duel, promises

#: At most this share of a deck is left out for being too strong.
_MOST_ABSENT = 0.25
#: Bots single out a Thing that they think worth this share of an alarming one.
_THREAT = 0.15
#: A card's moment matters if its best case is above its usual one by this share.
_SWING = 0.25
#: A standing rule is first given this many deals in which to show that it does something.
_PROOF = 3
#: The number of batches is not known, so each is shown as a share of the progress that is left.
_FIRST_SHARE, _LATER_SHARE, _WHOLE = 0.5, 0.15, 1000


class Study:
    """The trials so far. Each card has a key: the deck's come first, and then guests."""

    def __init__(self, setup: Setup, control: Control) -> None:
        self.setup, self.scale, self._control = setup, Yardstick.of(setup), control
        library = setup.box.library
        self.designs = list(dict.fromkeys(library.designs[card] for card in library.dealt))
        self.in_the_deck = range(len(self.designs))
        #: The cards whose gain is divided between their value and their text.
        self.split: Collection[int] = ()
        self.crew: Crew | None = None
        self.weights: Weights | None = None
        self._copies: dict[int, int] = {}
        self._promises: dict[Design, Promise] = {}
        self._tally, self._shown = Tally(), 0.0
        self._deals_had: dict[int, int] = {}
        self._absent: tuple[int, ...] = ()
        self._usual_turns = 0

    def invite(self, design: Design, copies: int) -> int:
        self._copies[len(self.designs)] = copies
        self.designs.append(design)
        return len(self.designs) - 1

    def evidence(self, key: int) -> Evidence:
        return Evidence(self._tally, key, self.scale)

    def judged(self, key: int) -> Judgement:
        is_manual = (design := self.designs[key]).title in self.setup.box.manual
        return judge(design, self.evidence(key), self.scale, is_manual=is_manual)

    def examine(self, keys: Sequence[int], looks: Sequence[int], *, stop_early: bool) -> None:
        """Find these cards' verdicts. The deck's others are only surveyed."""
        surveyed, waiting = [key for key in self.in_the_deck if key not in keys], keys
        for trials in looks:
            self.leave_out(self.suspects())
            self.test(waiting, trials, surveyed)
            self.scale = self.scale._replace(line=self._line())
            waiting = [key for key in keys if not (stop_early and self._is_settled(key))]
            surveyed = []

    def _is_settled(self, key: int) -> bool:
        verdict, _, is_clear = self.judged(key)
        is_first_look = self.evidence(key).trials < self.scale.looks[1]
        return is_clear and not (verdict == "fine" and is_first_look and self._is_a_threat(key))

    def _is_a_threat(self, key: int) -> bool:
        """A few deals in which opponents hold the answer to such a Thing make it look harmless."""
        return self._promise(key).in_play > _THREAT * self.scale.alarming

    def _line(self) -> float:
        """Where most cards are far from the average, one must be further still to stand out."""
        least, library = Yardstick.of(self.setup).line, self.setup.box.library
        known = {
            self.designs[key]: abs(evidence.average)
            for key in self.in_the_deck
            if (evidence := self.evidence(key)).trials >= ENOUGH
        }
        usual = median_low(known.get(library.designs[card], 0) for card in library.dealt)
        return max(least, 2 * min(usual, least))

    def suspects(self) -> list[int]:
        """The deck's cards that look too strong, and would drown the rest if they were dealt."""
        box = self.setup.box
        if not box.rules.target_score and not box.library.rules:
            return []  # They may be the only way to win.

        def alarm(key: int) -> float:
            if (evidence := self.evidence(key)).trials >= ENOUGH:
                return evidence.average / self.scale.line
            return self._promise(key).by_text / self.scale.alarming

        found, room = [], _MOST_ABSENT * len(box.library.dealt)
        for key in sorted(self.in_the_deck, key=alarm, reverse=True):
            room -= box.library.designs.count(self.designs[key])
            found += [key] * (alarm(key) > 1 and room >= 0)
        return found

    def leave_out(self, keys: Iterable[int]) -> None:
        """From now on, these are dealt only in their own trials."""
        designs, library = {self.designs[key] for key in keys}, self.setup.box.library
        self._absent = tuple(card for card in library.dealt if library.designs[card] in designs)

    def test(self, keys: Sequence[int], trials: int, surveyed: Sequence[int] = ()) -> None:
        """Bring some cards up to so many trials."""
        deals = -(-trials // self.scale.seats)
        self._learn(self.designs[key] for key in keys if key in self._copies)
        ways = {key: self._ways(key) for key in keys}
        if not self._usual_turns:
            bench = Bench(self.setup, self.weights, ())
            self._usual_turns = usual_turns(bench, self._absent, self._control.pulse)
        if not self._deals_had and deals > _PROOF:
            self._bring_up(ways, _PROOF, surveyed, _FIRST_SHARE * _PROOF / deals)
            self._bring_up(ways, deals, surveyed, _FIRST_SHARE * (1 - _PROOF / deals))
        else:
            self._bring_up(ways, deals, surveyed, _LATER_SHARE)

    def _bring_up(
        self, ways: Mapping[int, tuple[str, ...]], deals: int, surveyed: Sequence[int], share: float
    ) -> None:
        had = {key: self._deals_had.get(key, 0) for key in ways}
        for done in sorted({done for done in had.values() if done < deals}):
            subjects = {key: self._subject(key, ways[key]) for key in ways if had[key] == done}
            others = [(key, Subject(self._card(key))) for key in surveyed]
            a_deal, numbers = min(len(others), self.scale.surveyed), range(done + 1, deals + 1)
            self._run(
                Batch(numbers, subjects, others, a_deal, self._absent, self._usual_turns), share
            )
            self._deals_had |= dict.fromkeys(subjects, deals)

    def finish(self) -> None:
        if self._control.progress is not None:
            self._control.progress(_WHOLE, _WHOLE)

    def _learn(self, designs: Iterable[Design]) -> None:
        if self.weights and (new := [each for each in designs if each not in self._promises]):
            box = self.setup.box
            duel = Duel(box.game, box.rules, box.library)
            self._promises |= promises(duel, new, self._control.pulse)

    def _promise(self, key: int) -> Promise:
        design = self.designs[key]
        return (
            (self._promises.get(design) or self.weights.promise(design))
            if self.weights
            else Promise()
        )

    def _card(self, key: int) -> int | Guest:
        design = self.designs[key]
        if key in self.in_the_deck:
            return self.setup.box.library.designs.index(design)
        return Guest(design, self._copies[key], self._promise(key))

    def _ways(self, key: int) -> tuple[str, ...]:
        """Each that could suit the card at first, then those that may be best, then the best."""
        design, evidence, scale = self.designs[key], self.evidence(key), self.scale
        if not design.program.abilities and not design.stats:
            return (OWN,)
        if not evidence.total or evidence.trials < scale.looks[0]:
            # A large effect may grow with waiting, be safer from answers, or finish the game.
            on_play, _, upside = self._promise(key)
            may_wait = upside > _SWING * scale.alarming or on_play > scale.alarming / 2
            # Bots learn from a game's first turns, when there is little to double or destroy.
            return WAYS if may_wait or grows(design) else (OWN, KEEN)
        ways = {evidence.way}
        if evidence.trials < scale.looks[1]:
            bar = max(scale.line, evidence.total.value)
            ways |= {w for w in evidence.ways if (gain := evidence.gain(w)) and gain.high > bar}
            is_a_threat, keen = self._is_a_threat(key), evidence.gain(KEEN)
            ways |= {KEEN} if is_a_threat else set()
            is_keen_as_good = is_a_threat and keen and keen.high > evidence.total.value
            if is_lasting(design) and (evidence.way != OWN or is_keen_as_good):
                ways.discard(OWN)  # Bots play it as a keen holder does, only later.
        if KEEN in ways and not is_lasting(design):
            ways.add(OWN)  # A keen holder only steps in where bots leave it unused.
        if not evidence.count("effective" if has_effect(design) else "played"):
            ways |= set(evidence.ways)
        return tuple(way for way in WAYS if way in ways)

    def _subject(self, key: int, ways: tuple[str, ...]) -> Subject:
        design = self.designs[key]
        is_unproved = works_silently(design) and not self.evidence(key).count("effective")
        has_twin = design.program.abilities and (key in self.split or is_unproved)
        return Subject(
            self._card(key), ways, textless(design) if has_twin else None, self._is_a_threat(key)
        )

    def _run(self, batch: Batch, share: float) -> None:
        assert self.crew is not None
        control, start = self._control, self._shown
        share *= 1 - start
        if (progress := control.progress) is not None:
            control = replace(
                control,
                progress=lambda done, of: progress(
                    int(_WHOLE * (start + share * done / of)), _WHOLE
                ),
            )
        tally, done = self.crew.run(len(batch.deals), control, batch)
        self._shown += share
        self._tally.add(tally)
        if done < len(batch.deals):
            raise Stopped

"""What each card causes, and a verdict on it."""

from dataclasses import dataclass, field
from typing import Literal

from magicnumbers import effects as fx
from magicnumbers.base.text import counted
from magicnumbers.core.library import Design
from magicnumbers.lab.ablation import Ablation, Yardstick, dealt, yardstick
from magicnumbers.lab.cards import has_effect
from magicnumbers.lab.request import Request
from magicnumbers.lab.running import Control, run
from magicnumbers.lab.statistics import Estimate, json_of, mean
from magicnumbers.lab.tally import Tally
from magicnumbers.play.designs import BLANK_TITLE

Verdict = Literal["too strong", "dead", "fine", "can't tell"]

#: The trials needed for any verdict, and for saying that something never happens.
_ENOUGH, _ENOUGH_FOR_NEVER = 20, 50
_WIDEST_TITLE = 32


@dataclass(frozen=True)
class CardImpact:
    """What its holder gains by a card, set against a blank card worth nothing."""

    title: str
    verdict: Verdict
    reason: str
    trials: int
    #: Each is None with fewer than two trials.
    total: Estimate | None
    by_value: Estimate | None
    by_text: Estimate | None

    def to_json(self) -> dict[str, object]:
        return {
            "title": self.title,
            "verdict": self.verdict,
            "reason": self.reason,
            "trials": self.trials,
            "total": json_of(self.total),
            "by_value": json_of(self.by_value),
            "by_text": json_of(self.by_text),
        }


@dataclass(frozen=True)
class Impact:
    #: The strongest first.
    cards: tuple[CardImpact, ...]
    unit: str
    #: The gain above which a card is too strong.
    threshold: float
    stopped: bool
    _request: Request = field(repr=False, compare=False)

    @property
    def doubts(self) -> tuple[str, ...]:
        """Sentences about the cards that may not have played as they read."""
        return self._request.doubts.told()

    def to_json(self) -> dict[str, object]:
        return {
            **self._request.to_json(),
            "stopped": self.stopped,
            "unit": self.unit,
            "threshold": round(self.threshold, 4),
            "cards": [card.to_json() for card in self.cards],
        }

    def summary(self) -> list[str]:
        request = self._request
        lines = self._one_card() if len(self.cards) == 1 else self._table()
        lines += ["", f"{request.name}: {request.table}. Ranges in brackets are 95% intervals."]
        if self.stopped:
            lines.append("Stopped early; these are the trials that had finished.")
        return lines + request.assumptions()

    def _one_card(self) -> list[str]:
        (card,) = self.cards
        lines = [f"{card.title}: {card.verdict}.", card.reason]
        if card.total:
            parts = {
                "By its value": card.by_value,
                "By its text": card.by_text,
                "In all": card.total,
            }
            lines += ["", f"What its holder gains, in {self.unit}:"]
            lines += [f"  {label:14}{_shown(part)}" for label, part in parts.items()]
        return lines

    def _table(self) -> list[str]:
        width = min(_WIDEST_TITLE, max(len(card.title) for card in self.cards))
        lines = [
            f"What a card's holder gains, in {self.unit}. "
            f"More than {self.threshold:,.1f} is too strong.",
            "",
            f"{'Card':{width}}  {'Value':>6} {'Text':>6}  {'In all':22}  Verdict",
        ]
        for card in self.cards:
            value, text = (f"{p.value:+,.1f}" if p else "" for p in (card.by_value, card.by_text))
            figures = f"{value:>6} {text:>6}  {_shown(card.total):22}"
            lines.append(f"{card.title:{width}}  {figures}  {card.verdict}")
        notable = [card for card in self.cards if card.verdict in ("too strong", "dead")]
        lines += [""] * bool(notable)
        return lines + [f"{card.title} is {card.verdict}. {card.reason}" for card in notable]


def measure(request: Request, title: str | None, trials: int, control: Control) -> Impact:
    """Test one card, or all, in about `trials` deals each. Of several copies, one is tested."""
    setup = request.setup
    library = setup.box.library
    first_copies = {library.designs[card].title: card for card in reversed(library.dealt)}
    subjects = (
        sorted(first_copies.values()) if title is None else [first_copies[title or BLANK_TITLE]]
    )
    in_a_deal = len(list(dealt(setup, 1)))
    games = -(-trials * len(library.dealt) // in_a_deal) if in_a_deal else 0
    tally, done = run(Ablation(setup, frozenset(subjects)), games, control)
    scale = yardstick(setup)
    cards = [_judge(request, tally, card, scale, len(subjects)) for card in subjects]
    cards.sort(key=lambda card: (card.total is None, -card.total.value if card.total else 0))
    return Impact(tuple(cards), scale.unit, scale.too_strong, done < games, request)


def _judge(request: Request, tally: Tally, card: int, scale: Yardstick, among: int) -> CardImpact:
    design = request.setup.box.library.designs[card]
    count = tally[f"total {card}"].total()
    played, effective = tally["played"][card], tally["effective"][card]
    trials = counted(count, scale.trial)

    def gain(part: str, questions: int = 1) -> Estimate | None:
        found = mean(tally[f"{part} {card}"], questions=questions)
        return found and Estimate(*(number * scale.scale for number in found))

    total, strict = gain("total"), gain("total", among)

    def verdict() -> tuple[Verdict, str]:
        manual = design.title in request.setup.box.manual
        unread = "It is manual, so bots played it as a blank and its text went untested."
        if not count and _starts_apart(design):
            return "can't tell", "It starts in a pile of its own, so no opening hand holds it."
        if total is None or strict is None or count < _ENOUGH:
            return "can't tell", unread if manual else f"It was dealt in only {trials}."
        worth = f"Over {trials}, it gave its holder {total.as_change()} {scale.unit}"
        line = f"{scale.too_strong:,.1f}, a third of a win"
        if strict.low > scale.too_strong:
            return "too strong", f"{worth}. That is more than {line}."
        if manual:
            return "can't tell", unread
        if loops := tally["loops"][card]:
            return "can't tell", f"It was part of an endless loop in {loops:,} of {trials}."
        if not played and not effective:
            return (
                "dead" if count >= _ENOUGH_FOR_NEVER else "can't tell",
                f"It was dealt in {trials} and never played. "
                "Either the rules never allow it, or bots never see a reason to.",
            )
        if has_effect(design) and not effective:
            return (
                "dead" if played >= _ENOUGH_FOR_NEVER else "can't tell",
                f"It was played in {played:,} of {trials}, and its text never changed anything.",
            )
        if 2 * tally["unfinished"][card] > count:
            return "can't tell", f"Most of its {trials} ended with no winner."
        if total.high < scale.too_strong:
            return "fine", f"{worth}. That is less than {line}, and it was played in {played:,}."
        return "can't tell", f"{worth}. It is too strong above {line}; more games may settle it."

    return CardImpact(design.title, *verdict(), count, total, gain("value"), gain("text"))


def _starts_apart(design: Design) -> bool:
    return any(design.is_a(t) for pile in design.schema.all(fx.SeparatePile) for t in pile.types)


def _shown(estimate: Estimate | None) -> str:
    if estimate is None:
        return ""
    return estimate.as_change() if any(estimate) else "nothing"

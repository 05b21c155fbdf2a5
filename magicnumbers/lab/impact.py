"""What `impact` gives back: what each card causes, and a verdict on it."""

from dataclasses import dataclass, field

from magicnumbers.lab.request import Request
from magicnumbers.lab.statistics import Estimate, json_of
from magicnumbers.lab.verdicts import Verdict

_WIDEST_TITLE = 32


@dataclass(frozen=True)
class CardImpact:
    """What its holder gains by a card, set against a blank card worth nothing."""

    title: str
    verdict: Verdict
    reason: str
    trials: int
    #: Each is None with fewer than two trials. The last two are not always measured.
    total: Estimate | None
    by_value: Estimate | None
    by_text: Estimate | None
    #: Its place from 1, and among how many cards.
    rank: int
    among: int

    def to_json(self) -> dict[str, object]:
        return {
            "title": self.title,
            "verdict": self.verdict,
            "reason": self.reason,
            "rank": self.rank,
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
    #: The gain above which a card is too strong, and that of the deck's typical card.
    threshold: float
    typical: float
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
            "typical": round(self.typical, 4),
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
            lines += [f"  {label:14}{_shown(part)}" for label, part in parts.items() if part]
            lines.append(f"  {'Rank':14}about {card.rank:,} of {card.among:,}")
        return lines

    def _table(self) -> list[str]:
        width = min(_WIDEST_TITLE, max(len(card.title) for card in self.cards))
        is_split = all(card.by_text for card in self.cards if card.total)
        split = f"{'Value':>6} {'Text':>6}  " * is_split
        lines = [
            f"What a card's holder gains, in {self.unit}. A typical card gives "
            f"{self.typical:+,.1f}, and more than {self.threshold:,.1f} is too strong.",
            "",
            f"Rank  {'Card':{width}}  {split}{'In all':22}  Verdict",
        ]
        for card in self.cards:
            value, text = (f"{p.value:+,.1f}" if p else "" for p in (card.by_value, card.by_text))
            figures = f"{value:>6} {text:>6}  " * is_split + f"{_shown(card.total):22}"
            lines.append(f"{card.rank:4}  {card.title:{width}}  {figures}  {card.verdict}")
        notes = [
            f"{card.title}: {card.verdict}. {card.reason}"
            for card in self.cards
            if card.verdict != "fine" and not self.stopped
        ]
        return lines + [""] * bool(notes) + notes


def _shown(estimate: Estimate | None) -> str:
    if estimate is None:
        return ""
    return estimate.as_change() if any(estimate) else "nothing"

"""What `impact` gives back: what each card causes, and a verdict on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from magicnumbers.deck import Card
from magicnumbers.deck.cards import Field
from magicnumbers.lab.request import Request
from magicnumbers.lab.statistics import Estimate, json_of
from magicnumbers.lab.verdicts import Verdict

_WIDEST_TITLE = 32
_NO_NUMBER = "No other numbers were found that make it fine. Try changing what it does."


@dataclass(frozen=True)
class Suggestion:
    """The card with other numbers, with which it measured as fine."""

    old: Card
    new: Card
    #: The change, as a sentence.
    wording: str
    total: Estimate
    trials: int

    @property
    def changes(self) -> dict[str, Field]:
        """The new `text`, `stats`, `corner` or `value`: whichever differ."""
        fields = {key: getattr(self.new, key) for key in ("text", "stats", "corner", "value")}
        return {key: new for key, new in fields.items() if new != getattr(self.old, key)}

    @property
    def text(self) -> str | None:
        return self.new.text if "text" in self.changes else None

    @property
    def stats(self) -> Mapping[str, int] | None:
        return self.new.stats if "stats" in self.changes else None

    @property
    def value(self) -> int | None:
        return self.new.value if "value" in self.changes else None

    def fits(self, card: Card) -> bool:
        """Whether this is still the card that was measured."""
        return card.is_like(self.old) and card.corner == self.old.corner

    def to_json(self) -> dict[str, object]:
        strength = {"total": self.total.to_json(), "trials": self.trials}
        return {"wording": self.wording, **self.changes, **strength}


@dataclass(frozen=True)
class CardImpact:
    """What its holder gains by a card, against an average card of the deck."""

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
    suggestions: tuple[Suggestion, ...] = ()
    #: Sentences about what else is wrong with it, whatever its verdict.
    warnings: tuple[str, ...] = ()
    #: Whether suggestions were looked for, and none was found.
    is_beyond_numbers: bool = False

    def to_json(self) -> dict[str, object]:
        return {
            "title": self.title,
            "verdict": self.verdict,
            "reason": self.reason,
            "rank": self.rank,
            "among": self.among,
            "trials": self.trials,
            "total": json_of(self.total),
            "by_value": json_of(self.by_value),
            "by_text": json_of(self.by_text),
            "suggestions": [suggestion.to_json() for suggestion in self.suggestions],
            "warnings": list(self.warnings),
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
        lines += [
            "",
            f"{request.name}: {request.table}. Luck plays a part, so each figure has a range in "
            "brackets, which holds the true one 19 times in 20.",
        ]
        if self.stopped:
            lines.append("Stopped early; these are the trials that had finished.")
        return lines + request.assumptions()

    def _one_card(self) -> list[str]:
        (card,) = self.cards
        lines = [f"{card.title}: {card.verdict}.", card.reason, *card.warnings]
        if card.total:
            parts = {
                "With no text": card.by_value,
                "By its text": card.by_text,
                "In all": card.total,
            }
            lines += ["", f"What its holder gains against an average card, in {self.unit}:"]
            lines += [f"  {label:14}{_shown(part)}" for label, part in parts.items() if part]
            lines.append(f"  {'Rank':14}about {card.rank:,} of {card.among:,} (1 is the strongest)")
        if card.suggestions:
            lines += ["", "To make it fine:", *_offered(card)]
        elif card.is_beyond_numbers:
            lines += ["", _NO_NUMBER]
        return lines

    def _table(self) -> list[str]:
        width = min(_WIDEST_TITLE, max(len(card.title) for card in self.cards))
        is_split = all(card.by_text for card in self.cards if card.total)
        split = f"{'Value':>6} {'Text':>6}  " * is_split
        lines = [
            f"What a card's holder gains against an average card, in {self.unit}. "
            f"More than {self.threshold:+,.1f} is too strong.",
            "",
            f"Rank  {'Card':{width}}  {split}{'In all':22}  Verdict",
        ]
        for card in self.cards:
            value, text = (f"{p.value:+,.1f}" if p else "" for p in (card.by_value, card.by_text))
            figures = f"{value:>6} {text:>6}  " * is_split + f"{_shown(card.total):22}"
            lines.append(f"{card.rank:4}  {card.title:{width}}  {figures}  {card.verdict}")
        for card in self.cards:
            if card.verdict != "fine" and not self.stopped:
                lines += ["", f"{card.title}: {card.verdict}. {card.reason}", *_offered(card)]
                lines += [f"  {_NO_NUMBER}"] * card.is_beyond_numbers
            lines += ["", *card.warnings] * bool(card.warnings)
        return lines


def _offered(card: CardImpact) -> list[str]:
    return [
        f"  {'Or: ' * bool(at)}{each.wording} That measures {each.total.as_change()}."
        for at, each in enumerate(card.suggestions)
    ]


def _shown(estimate: Estimate | None) -> str:
    if estimate is None:
        return ""
    return estimate.as_change() if any(estimate) else "nothing"

"""Decides how each card comes in: played automatically, by hand, as a draft or not at all."""

from dataclasses import dataclass, replace
from typing import Literal

from magicnumbers.base.text import name_key
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.fields import shortened
from magicnumbers.deck.type_slips import type_slip
from magicnumbers.importers.cards import Arrival
from magicnumbers.importers.findings import Findings
from magicnumbers.importers.versions import Difference, Versions
from magicnumbers.language import Checker

Status = Literal["compiled", "plain", "manual", "draft", "duplicate", "changed", "updated"]


@dataclass(frozen=True)
class ImportedCard:
    card: Card
    #: The last three are of cards that the deck has: the same, different, or now made the same.
    status: Status
    #: Why it is manual or a draft, if the import made it so.
    reason: str = ""
    #: Whether a different card has its title.
    clash: bool = False
    needs_value: bool = False
    #: How it differs from the deck's card of its title.
    differences: tuple[Difference, ...] = ()
    #: Where that card is, if it can take the changes.
    index: int | None = None

    @property
    def is_new(self) -> bool:
        return self.status not in ("duplicate", "changed", "updated")


class Review:
    """Compiles each arrival among `deck`'s cards and the other arrivals.

    A card `joining` a working deck must not break it, so any fault makes it a draft.
    """

    def __init__(
        self, arrivals: list[Arrival], deck: Deck, findings: Findings, *, joining: bool
    ) -> None:
        together = replace(deck, cards=(*deck.cards, *(a.card for a in arrivals)), path=None)
        self._checker = Checker(together, rewrites=False)
        self._arrivals, self._findings, self._joining = arrivals, findings, joining
        self._versions = Versions(deck, arrivals)
        self._titled = {name_key(card.title): card for card in deck.cards}

    def cards(self, *, update: bool = False) -> list[ImportedCard]:
        return [self._card(arrival, update=update) for arrival in self._arrivals]

    def _card(self, arrival: Arrival, *, update: bool) -> ImportedCard:
        if (old := self._versions.of(arrival)) is None:
            return self._new(arrival)
        if not old.differences:
            return ImportedCard(arrival.card, "duplicate")
        updated = self._updated(arrival, old.card, old.differences)
        if update and updated:
            item = updated
        elif old.is_reworded:
            item = self._new(arrival)
        else:
            item = ImportedCard(arrival.card, "changed")
        return replace(item, differences=old.differences, index=old.index if updated else None)

    def _updated(
        self, arrival: Arrival, old: Card, differences: tuple[Difference, ...]
    ) -> ImportedCard | None:
        """The deck's card with the changes, unless they would stop a working card from playing."""
        changed = {each.field for each in differences}
        card = replace(old, **{field: getattr(arrival.card, field) for field in changed})
        is_reworded = bool(changed & {"type", "text", "plays_as"})
        if is_reworded and (arrival.entry.doubts or (old.plays_as and "plays_as" not in changed)):
            return None
        problems = self._checker.check(card).problems if is_reworded or "draft" in changed else ()
        if any(problem.severity == "error" for problem in problems):
            return None
        may_break = changed & {"stats", "corner"} and not card.draft
        reason = "; ".join(self._faults(card)) if may_break else ""
        card = replace(card, draft=card.draft or bool(reason))
        return ImportedCard(self._checker.deck.ruled(card), "updated", reason)

    def _faults(self, card: Card) -> list[str]:
        """Why `check` would fail the card, were it no draft. A missing value is told apart."""
        value = 0 if self._checker.deck.value_of(card) is None else card.value
        checked = self._checker.check(replace(card, draft=False, value=value))
        return [
            problem.message.removeprefix(f"{card.title}: ")
            for problem in checked.problems
            if checked.status == "failed" and problem.severity == "error"
        ]

    def _new(self, arrival: Arrival) -> ImportedCard:
        place, findings = arrival.entry.place, self._findings
        checked = self._checker.check(arrival.card)
        card = checked.card
        twin = self._titled.setdefault(name_key(card.title), card)
        clash = bool(card.title) and not twin.is_like(card)
        needs_value = checked.value is None and card.kind is not None
        reasons = list(dict.fromkeys(arrival.entry.doubts))
        if checked.status == "failed":
            # People can apply a text, but a card with a stat that no rule uses cannot be dealt.
            lasting = self._faults(replace(card, manual=True))
            reasons += dict.fromkeys(self._faults(card) + lasting)
            card = replace(card, draft=card.draft or bool(lasting))
        for problem in checked.problems if checked.status != "failed" else ():
            if problem.place != card.place() or not (needs_value or card.manual):
                findings.warn(place, problem.message, problem.fix)
        if self._joining:
            reasons += ["a different card has this title"] * clash
            reasons += ["it needs a value"] * needs_value
            reasons += ["its type is misspelt"] * bool(type_slip(card))
            card = replace(card, draft=card.draft or bool(reasons))
        elif checked.status == "failed" and not card.draft:
            card = replace(card, manual=True)
        if clash and not self._joining:
            message = f'two different cards are called "{shortened(card.title)}"; both were kept'
            findings.warn(place, message, "Give one of them another title.")
        status: Status = "manual" if checked.status == "failed" else checked.status
        return ImportedCard(
            card, "draft" if card.draft else status, "; ".join(reasons), clash, needs_value
        )

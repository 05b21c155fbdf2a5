"""Decides how each card comes in: played automatically, by hand, as a draft or not at all."""

from dataclasses import dataclass, replace
from typing import Literal

from magicnumbers.base.text import name_key
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.fields import shortened
from magicnumbers.deck.type_slips import type_slip
from magicnumbers.importers.cards import Arrival
from magicnumbers.importers.findings import Findings
from magicnumbers.language import Checker

Status = Literal["compiled", "plain", "manual", "draft", "duplicate"]


@dataclass(frozen=True)
class ImportedCard:
    card: Card
    #: "duplicate" is a card that the deck had already, which is not added again.
    status: Status
    #: Why it is manual or a draft, if the import made it so.
    reason: str = ""
    #: Whether a different card has its title.
    clash: bool = False
    needs_value: bool = False


def review(
    arrivals: list[Arrival], deck: Deck, findings: Findings, *, joining: bool
) -> list[ImportedCard]:
    """Compile each arrival among `deck`'s cards and the other arrivals.

    A card `joining` a working deck must not break it, so any doubt makes it a draft.
    """
    together = replace(deck, cards=(*deck.cards, *(a.card for a in arrivals)), path=None)
    checker = Checker(together, rewrites=False)
    present = {_identity(card) for card in deck.cards}
    titles = {name_key(card.title) for card in deck.cards}
    seen: set[tuple[object, ...]] = set()
    reviewed = []
    for arrival in arrivals:
        card, place = arrival.card, arrival.entry.place
        if _identity(card) in present:
            reviewed.append(ImportedCard(card, "duplicate"))
            continue
        checked = checker.check(card)
        clash = bool(card.title) and name_key(card.title) in titles and _identity(card) not in seen
        seen.add(_identity(card))
        titles.add(name_key(card.title))
        needs_value = checked.value is None and card.kind is not None
        reasons = []
        for problem in checked.problems:
            if problem.place == card.place() or problem.place == card.place("manual"):
                if not needs_value and not card.manual:
                    findings.warn(place, problem.message, problem.fix)
            elif checked.status == "failed":
                reasons.append(problem.message.removeprefix(f"{card.title}: "))
            else:
                findings.warn(place, problem.message, problem.fix)
        if joining:
            reasons += ["a different card has this title"] * clash + [
                "it needs a value"
            ] * needs_value
            reasons += ["its type is misspelt"] * bool(type_slip(card))
            card = replace(card, draft=card.draft or bool(reasons))
        elif checked.status == "failed" and not card.draft:
            card = replace(card, manual=True)
        if clash and not joining:
            message = f'two different cards are called "{shortened(card.title)}"; both were kept'
            findings.warn(place, message, "Give one of them another title.")
        status: Status = "manual" if checked.status == "failed" else checked.status
        reviewed.append(
            ImportedCard(
                card, "draft" if card.draft else status, "; ".join(reasons), clash, needs_value
            )
        )
    return reviewed


def _identity(card: Card) -> tuple[object, ...]:
    return name_key(card.title), name_key(card.type), name_key(card.text), card.value

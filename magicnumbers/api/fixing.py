"""Going through a deck's problems, and saving the fixes that are chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike

from magicnumbers.api.decks import check, places_of
from magicnumbers.api.editing import open_for_editing, preview_card
from magicnumbers.base.problems import Fix, Problem
from magicnumbers.deck import Card
from magicnumbers.deck.cards import card_fields, changes_of, make_card
from magicnumbers.deck.editor import DeckFile


@dataclass(frozen=True)
class Offer:
    """A problem that has fixes, and its card."""

    card: Card
    index: int
    problem: Problem


class Fixer:
    """Each fix is saved as it is made, so that stopping half way loses none."""

    def __init__(self, deck: str | PathLike[str]) -> None:
        self.file = open_for_editing(deck, None)

    def offers(self, cards: Sequence[str] = (), *, drafts_only: bool = False) -> Iterator[Offer]:
        """In the order of the file. A card is checked again after each `apply`."""
        deck = self.file.deck
        places = places_of(deck, cards, drafts_only=drafts_only)
        checked = check(deck, cards=cards, drafts_only=drafts_only).cards
        for index, each in zip(places, checked, strict=True):
            if each.problems:
                yield from self._offers_for(index)

    def apply(self, offer: Offer, fix: Fix) -> None:
        edited = with_fix(self.file, offer.index, fix)
        edited.save(over=self.file)
        self.file = edited

    def _offers_for(self, index: int) -> Iterator[Offer]:
        declined: set[str] = set()
        # Two fixes may undo each other, so no state of the file is gone through twice.
        seen: set[str] = set()
        while (file := self.file).revision not in seen:
            seen.add(file.revision)
            card = file.card_at(index)
            for problem in preview_card(file.deck, card, index=index).problems:
                if problem.fixes and problem.message not in declined:
                    yield Offer(card, index, problem)
                    if self.file is not file:
                        break
                    declined.add(problem.message)


def with_fix(file: DeckFile, index: int, fix: Fix) -> DeckFile:
    """The card need not compile afterwards, since it may have another problem."""
    if fix.kind == "counter":
        return file.with_counter(fix.counter)
    card = file.card_at(index)
    return file.with_card_replaced(index, make_card({**card_fields(card), **changes_of(fix, card)}))


def sure_fix(problem: Problem) -> Fix | None:
    """The fix that needs no asking: a spelling that has no rival."""
    spellings = [fix for fix in problem.fixes if fix.kind == "spelling"]
    return spellings[0] if len(spellings) == 1 else None

"""Going through a deck's problems, and saving the fixes that are chosen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from os import PathLike

from magicnumbers.api.decks import check, places_of
from magicnumbers.api.editing import open_for_editing, preview_card
from magicnumbers.base.problems import Fix, Problem
from magicnumbers.deck import Card
from magicnumbers.deck.cards import card_fields, changes_of, make_card
from magicnumbers.deck.editor import DeckFile

_REWORDINGS, _ONLY_FOR_CARDS = ("spelling", "reading"), ("flavor", "type")


@dataclass(frozen=True)
class Offer:
    """A problem that has fixes, and its card. With no card, it is a special rule's."""

    card: Card | None
    index: int
    problem: Problem

    @property
    def subject(self) -> str:
        return (self.card.title or "a blank card") if self.card else f"rule {self.index + 1}"


class Fixer:
    """Each fix is saved as it is made, so that stopping half way loses none."""

    def __init__(self, deck: str | PathLike[str]) -> None:
        self.file = open_for_editing(deck, None)

    def offers(self, cards: Sequence[str] = (), *, drafts_only: bool = False) -> Iterator[Offer]:
        """The rules' first, since cards rest on them. Each is checked again after an `apply`."""
        if not cards and not drafts_only:
            yield from self._offers(self._of_the_rules)
        deck = self.file.deck
        places = places_of(deck, cards, drafts_only=drafts_only)
        checked = check(deck, cards=cards, drafts_only=drafts_only).cards
        for index, each in zip(places, checked, strict=True):
            if each.problems:
                yield from self._offers(partial(self._of_a_card, index))

    def apply(self, offer: Offer, fix: Fix) -> None:
        if offer.card is None and fix.kind in _REWORDINGS:
            edited = self.file.with_rule_replaced(offer.index, fix.text)
        else:
            edited = with_fix(self.file, offer.index, fix)
        edited.save(over=self.file)
        self.file = edited

    def _of_a_card(self, index: int) -> Iterator[Offer]:
        card = self.file.card_at(index)
        for problem in preview_card(self.file.deck, card, index=index).problems:
            yield Offer(card, index, problem)

    def _of_the_rules(self) -> Iterator[Offer]:
        from magicnumbers.language import Checker

        deck = self.file.deck
        for index, rule in enumerate(Checker(deck).rulebook.rules if deck.special_rules else ()):
            for problem in rule.problems:
                fixes = (fix for fix in problem.fixes if fix.kind not in _ONLY_FOR_CARDS)
                yield Offer(None, index, replace(problem, fixes=tuple(fixes)))

    def _offers(self, find: Callable[[], Iterator[Offer]]) -> Iterator[Offer]:
        declined: set[str] = set()
        # Two fixes may undo each other, so no state of the file is gone through twice.
        seen: set[str] = set()
        while (file := self.file).revision not in seen:
            seen.add(file.revision)
            for offer in find():
                if offer.problem.fixes and offer.problem.message not in declined:
                    yield offer
                    if self.file is not file:
                        break
                    declined.add(offer.problem.message)


def with_fix(file: DeckFile, index: int, fix: Fix) -> DeckFile:
    """The card need not compile afterwards, since it may have another problem."""
    if fix.kind == "counter":
        return file.with_counter(fix.counter)
    if fix.kind == "rule":
        return file.with_rule(fix.rule)
    card = file.card_at(index)
    return file.with_card_replaced(index, make_card({**card_fields(card), **changes_of(fix, card)}))


def sure_fix(problem: Problem) -> Fix | None:
    """The fix that needs no asking: a spelling that has no rival."""
    spellings = [fix for fix in problem.fixes if fix.kind == "spelling"]
    return spellings[0] if len(spellings) == 1 else None

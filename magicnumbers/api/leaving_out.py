"""Says which of a deck's cards are not in an output."""

from magicnumbers.base.problems import Problem
from magicnumbers.base.text import counted
from magicnumbers.deck import Deck


def left_out(deck: Deck, *, drafts: bool) -> list[Problem]:
    """A warning for each reason why `deck.in_use` leaves cards out."""
    from magicnumbers.exports.changes import Field, some

    unfinished = [card for card in deck.cards if card.copies and card.draft and not drafts]
    retired = [card for card in deck.cards if not card.copies]
    return [
        Problem(
            cards[0].place(),
            f"left out {counted(len(cards), *nouns)}: "
            + some([Field(card, "title").label for card in cards]),
            fix,
            "warning",
        )
        for cards, nouns, fix in (
            (unfinished, ("draft", "drafts"), "To include drafts, add --drafts."),
            (retired, ("card with no copies", "cards with no copies"), ""),
        )
        if cards
    ]

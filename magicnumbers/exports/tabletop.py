"""What people need in order to play a deck by hand, on any table."""

from dataclasses import replace

from magicnumbers.deck import MAGIC_NUMBERS, PINKS, Card, Deck
from magicnumbers.deck.stats import stats_text

#: PINKs deals this many to a hand, and as many again as NOS cards.
_PINKS_HAND = 4


def merged(deck: Deck) -> Deck:
    """The deck with identical entries counted as copies of the first."""
    cards: dict[Card, Card] = {}
    for card in deck.cards:
        first = cards.get(key := replace(card, copies=1))
        cards[key] = replace(first, copies=first.copies + card.copies) if first else card
    return replace(deck, cards=tuple(cards.values()))


def set_aside(deck: Deck) -> frozenset[Card]:
    """The cards that stay out of the draw pile: those of other types, unless all are."""
    if deck.game == PINKS or not any(card.kind for card in deck.cards):
        return frozenset()
    return frozenset(card for card in deck.cards if card.kind is None)


def hand_size(deck: Deck) -> int:
    return _PINKS_HAND if deck.game == PINKS else deck.rules.hand_size


def player_stats(deck: Deck) -> tuple[str, ...]:
    """The numbers that the game itself keeps for each player."""
    return ("Handicap", "Wins") if deck.game == PINKS else ("Score",)


def table_stats(deck: Deck) -> tuple[str, ...]:
    return ("Magic Number", "Tally") if deck.game == MAGIC_NUMBERS else ()


def corner(card: Card) -> str:
    """The corner, the value and the stats, for a format with one place for them all."""
    shown = card.corner or ("" if card.value is None else str(card.value))
    value = "" if card.value is None or shown == str(card.value) else f"value {card.value}"
    return ", ".join(filter(None, (shown, value, stats_text(card.stats))))

"""What people need in order to play a deck by hand, on any table."""

from dataclasses import replace
from typing import NamedTuple

from magicnumbers.base.text import name_key
from magicnumbers.deck import MAGIC_NUMBERS, PINKS, Card, Deck
from magicnumbers.deck.stats import stats_text

#: PINKs deals this many to a hand, and as many again as NOS cards.
_PINKS_HAND = 4


class Pile(NamedTuple):
    """One that a special rule names. A row starts with no cards of its own."""

    name: str
    face_up: bool
    cards: tuple[Card, ...]


class Layout(NamedTuple):
    """Where each card starts."""

    drawn: tuple[Card, ...]
    piles: tuple[Pile, ...]
    #: The cards that are neither Things nor Actions, unless all are.
    aside: tuple[Card, ...]


def merged(deck: Deck) -> Deck:
    """The deck with identical entries counted as copies of the first."""
    cards: dict[Card, Card] = {}
    for card in deck.cards:
        first = cards.get(key := replace(card, copies=1))
        cards[key] = replace(first, copies=first.copies + card.copies) if first else card
    return replace(deck, cards=tuple(cards.values()))


def laid_out(deck: Deck) -> Layout:
    has_kinds = deck.game != PINKS and any(card.kind for card in deck.cards)
    aside = tuple(card for card in deck.cards if has_kinds and not card.kind)
    rest = [card for card in deck.cards if card.kind or not has_kinds]
    piles = []
    for name, face_up, types in deck.glossary.piles:
        cards = tuple(card for card in rest if _is_of(card, types))
        rest = [card for card in rest if not _is_of(card, types)]
        piles.append(Pile(name, face_up, cards))
    return Layout(tuple(rest), tuple(piles), aside)


def _is_of(card: Card, types: tuple[str, ...]) -> bool:
    own = {name_key(name).removesuffix("s") for name in (*card.subtypes, card.kind or "")}
    return any(name_key(name).removesuffix("s") in own for name in types)


def hand_size(deck: Deck) -> int:
    if deck.glossary.hand_size is not None:
        return deck.glossary.hand_size
    return _PINKS_HAND if deck.game == PINKS else deck.rules.hand_size


def player_numbers(deck: Deck) -> list[tuple[str, int]]:
    """The name of each number that a player has, the game's own first, and what it starts at."""
    of_the_game = ("handicap", "wins") if deck.game == PINKS else ("score",)
    of_the_deck = {**dict.fromkeys(deck.counters, 0), **deck.glossary.numbers}
    return [*((name, 0) for name in of_the_game), *of_the_deck.items()]


def table_stats(deck: Deck) -> tuple[str, ...]:
    return ("Magic Number", "Tally") if deck.game == MAGIC_NUMBERS else ()


def numbered_rules(deck: Deck) -> list[str]:
    """As the rules cards and `check` number them, each on one line."""
    return [f"{at}. {' '.join(rule.text.split())}" for at, rule in enumerate(deck.special_rules, 1)]


def rules_text(deck: Deck) -> str:
    """The description, and then the special rules."""
    special = "\n".join(["Special rules", *numbered_rules(deck)]) if deck.special_rules else ""
    return "\n\n".join(filter(None, (deck.description, special)))


def corner(card: Card) -> str:
    """The corner, the value and the stats, for a format with one place for them all."""
    shown = card.corner or ("" if card.value is None else str(card.value))
    value = "" if card.value is None or shown == str(card.value) else f"value {card.value}"
    return ", ".join(filter(None, (shown, value, stats_text(card.stats))))

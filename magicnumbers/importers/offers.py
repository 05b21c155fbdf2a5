"""The special rules that imported cards lack: what their types are, and which stats they have."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from magicnumbers.base.text import listed, name_key
from magicnumbers.deck import THING, Card, Deck, SpecialRule
from magicnumbers.deck.glossary import COST
from magicnumbers.deck.special_rules import MAX_RULES
from magicnumbers.deck.type_slips import type_slip
from magicnumbers.importers import kinds
from magicnumbers.language import Checker, with_glossary

#: With more types than this, the column held something else.
_MOST_OFFERS = 30
_NOT_FOR_PLAY = re.compile(r"(rules?|reference|blank|back|token)( cards?)?", re.IGNORECASE)
#: A stat that is paid to play a card, and the number that it names, if any. "Casting" is none.
_A_COST = re.compile(rf"(?:\w+ing |(\w+) )?(?:{COST}|price)")


def with_translated_types(deck: Deck) -> Deck:
    """The deck with a rule for each word of its types that is Thing or Action in some language."""
    unknown = _unknown_types(with_glossary(deck))
    known = {name: kind for name in unknown if (kind := kinds.translated(name))}
    rules = _compiling(deck, [f"{name} cards are {kind}s." for name, kind in known.items()])
    return _with_rules(deck, rules)


def offers_for(deck: Deck) -> list[str]:
    """These are guesses, so they are only shown. Each compiles beside the deck's own rules."""
    ruled = with_glossary(deck)
    return _compiling(deck, [*guessed_types(ruled).values(), *dict.fromkeys(_stat_rules(ruled))])


def guessed_types(ruled: Deck) -> dict[str, str]:
    """A rule for each type that has none. The deck must have its glossary."""
    guesses = [
        (name, f"{_plural(name)} are {_likely_kind(cards)}s.")
        for name, cards in _unknown_types(ruled).items()
        if not _NOT_FOR_PLAY.fullmatch(name) and not type_slip(cards[0])
    ]
    return dict(guesses[:_MOST_OFFERS])


def _unknown_types(ruled: Deck) -> dict[str, list[Card]]:
    cards: defaultdict[str, list[Card]] = defaultdict(list)
    for card in ruled.cards:
        if card.kind is None and card.written_types:
            cards[name_key(card.written_types[0])].append(card)
    return {alike[0].written_types[0]: alike for alike in cards.values()}


def _likely_kind(cards: list[Card]) -> str:
    """Only what stays in play has much use for stats, other than a cost."""
    guesses = (
        kinds.guessed(card.text)
        if "/" not in card.corner and all(_A_COST.fullmatch(name_key(stat)) for stat in card.stats)
        else THING
        for card in cards
    )
    return Counter(guesses).most_common(1)[0][0]


def _plural(name: str) -> str:
    is_regular = re.fullmatch("[A-Z][A-Za-z ]*", name) and not re.search("([fhosxyz]|ment)$", name)
    return f"{name}s" if is_regular else f"{name[0].upper()}{name[1:]} cards"


def _stat_rules(deck: Deck) -> Iterator[str]:
    glossary = deck.glossary
    unnamed: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for card in deck.cards:
        for stat in map(glossary.stat_called, card.stats if card.written_types else ()):
            if stat not in glossary.stats:
                unnamed[card.written_types[0]][stat] = None
    for name, stats in unnamed.items():
        if others := [stat for stat in stats if stat != COST]:
            yield f"Every {name} has {listed(others)}."
    # A rule that only named the cost would let the card be played free.
    numbers = [*deck.counters, *glossary.numbers]
    for stat in dict.fromkeys(stat for stats in unnamed.values() for stat in stats):
        if cost := _A_COST.fullmatch(stat):
            paid_in = cost[1] or (numbers[0] if len(numbers) == 1 else "points")
            yield f"To play a card, pay {paid_in} equal to its {stat}."
            if paid_in not in numbers:
                # Players have none, and could never pay.
                yield from [f"Each player starts with 2 {paid_in}."] * bool(cost[1])
                yield f"At the start of your turn, gain 2 {paid_in}."


def _with_rules(deck: Deck, texts: list[str]) -> Deck:
    return replace(deck, special_rules=(*deck.special_rules, *map(SpecialRule, texts)))


def _compiling(deck: Deck, texts: list[str]) -> list[str]:
    own = len(deck.special_rules)
    if not (texts := texts[: min(_MOST_OFFERS, MAX_RULES - own)]):
        return []
    checked = Checker(_with_rules(deck, texts), rewrites=False).rulebook.rules
    return [each.rule.text for each in checked[own:] if each.status == "compiled"]

"""What a front end needs in order to show a card that is still being written."""

from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

from magicnumbers.api.decks import read
from magicnumbers.api.presenting import for_print
from magicnumbers.base.problems import Problem, UsageError
from magicnumbers.base.text import name_key
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, PINKS, THING, Card, Deck, SpecialRule
from magicnumbers.deck.cards import stats_needed
from magicnumbers.deck.fields import MAX_TEXT_LENGTH
from magicnumbers.deck.glossary import NO_GLOSSARY
from magicnumbers.deck.titles import read_title

if TYPE_CHECKING:
    from magicnumbers.language import CheckedCard, Checker
    from magicnumbers.language.rulebook import CheckedRule

__all__ = [
    "Card",
    "Deck",
    "check_rule",
    "drawn",
    "game_name",
    "has_effects",
    "has_namesake",
    "padded",
    "quick_check",
    "quick_check_rule",
    "ready_to_try",
    "settings_of",
    "span_in_text",
    "stats_wanted",
    "token_card",
    "value_words",
    "without_rule",
]

_GAME_NAMES = {DVORAK: "Dvorak", MAGIC_NUMBERS: "Magic Numbers", PINKS: "PINKs"}
_title_key = lru_cache(maxsize=32_768)(name_key)


def game_name(deck: Deck) -> str:
    return _GAME_NAMES[deck.game]


def has_effects(deck: Deck) -> bool:
    """Whether the deck's game runs its cards' text."""
    return deck.game != PINKS


def settings_of(deck: Deck) -> str:
    """Text that differs whenever anything in the deck but its cards does."""
    return repr([deck.path, *(node for key, node in deck.nodes.items() if key != "cards")])


def quick_check(deck: Deck, card: Card, *, index: int | None = None) -> "CheckedCard":
    """Compile a card as `editing.preview_card` does, but quickly enough for every keystroke.

    Its problems have no rewrites, which take many times as long to find.
    """
    names = (*_others(deck, index), Card(card.title, card.type))
    return _checker(among(deck, names)).check(card)


def among(deck: Deck, cards: tuple[Card, ...]) -> Deck:
    """The deck with other cards, to compile one. Only special rules are worth reading its cache."""
    return replace(deck, cards=cards, path=deck.path if deck.special_rules else None)


@lru_cache(maxsize=4)
def _checker(deck: Deck) -> "Checker":
    """Kept while only the text changes, since learning a large deck's names is slow."""
    from magicnumbers.language import Checker

    return Checker(deck, rewrites=False)


def check_rule(
    deck: Deck, text: str, *, index: int | None = None, with_fixes: bool = False
) -> "CheckedRule":
    """Compile a special rule as if it were added to the deck, or replaced the rule at `index`.

    It is read with the words that all the rules would then define. The others keep the meanings
    that they have now, since compiling them again is too slow for a keystroke.
    """
    from magicnumbers.language import Cache, diagnosis
    from magicnumbers.language.reading import Reading
    from magicnumbers.language.rulebook import Rulebook

    if len(text) > MAX_TEXT_LENGTH:
        raise UsageError(f"A special rule can have at most {MAX_TEXT_LENGTH:,} characters.")
    settled = {
        each.rule.text: Reading(each.program if each.status == "compiled" else None)
        for each in _checker(deck).rulebook.rules
        if each.rule.text != text
    }
    rules = list(deck.special_rules)
    at = len(rules) if index is None else index
    rules[at : at + 1] = [SpecialRule(text)]
    book = Rulebook(
        replace(deck, special_rules=tuple(rules)),
        Cache(None),
        lambda source: settled.get(source.text) or diagnosis.read(source, helps=with_fixes),
    )
    return book.rules[at]


def quick_check_rule(deck: Deck, text: str, *, index: int | None = None) -> "CheckedRule":
    """As `check_rule`, but sooner for a rule that is refused, as it is at most keystrokes."""
    from magicnumbers.effects import Program
    from magicnumbers.language import CheckedRule, diagnosis
    from magicnumbers.language.next_words import writer_for

    if len(text) <= MAX_TEXT_LENGTH:
        writer = writer_for(without_rule(deck, index), THING, "", is_rule=True)
        program, findings, *_ = diagnosis.read(writer.source_of(text), helps=False)
        if program is None:
            rule = SpecialRule(text)
            problems = (Problem(rule.place(f.start, f.end), f.message, f.advice) for f in findings)
            return CheckedRule(rule, "failed", "", tuple(problems), Program())
    return check_rule(deck, text, index=index)


def without_rule(deck: Deck, index: int | None) -> Deck:
    """A rule that is being reworded must not be held to what it said before."""
    others = tuple(rule for at, rule in enumerate(deck.special_rules) if at != index)
    return replace(deck, special_rules=others)


def drawn(deck: Deck, card: Card | None, *, width: int) -> tuple[bytes, tuple[Problem, ...]]:
    """As `card_image` gives a JPEG, but without reading again the rules that have been read."""
    from magicnumbers.printing.images import CardImages, encode

    ruled = read(deck) if deck.glossary is NO_GLOSSARY else deck
    if card and ruled.special_rules:
        ruled = replace(ruled, glossary=for_print(ruled.glossary, _checker(ruled), [card]))
    images = CardImages(ruled, width=width, carry_on=True)
    [image] = [images.back()] if card is None else images.faces([ruled.ruled(card)])
    return encode(image, "jpeg"), images.problems


def stats_wanted(deck: Deck, card: Card) -> dict[str, list[str]]:
    """The `names` of the stats that a card of this type has, and those that its `corner` shows."""
    corner = deck.glossary.corner_of((*card.subtypes, card.kind or ""))
    names = (*deck.glossary.costs, *corner, *stats_needed(deck, card)) if card.kind else ()
    return {"names": list(dict.fromkeys(names)), "corner": list(corner)}


def has_namesake(deck: Deck, card: Card, *, index: int | None = None) -> bool:
    key = _title_key(card.title)
    return bool(key) and any(_title_key(other.title) == key for other in _others(deck, index))


def _others(deck: Deck, index: int | None) -> list[Card]:
    return [card for at, card in enumerate(deck.cards) if at != index]


def token_card(deck: Deck, title: str) -> Card:
    """A card to draw for a token, whether or not a special rule defines it."""
    from magicnumbers.printing.tokens import token_cards

    defined = (card for card in token_cards(deck, 1) if name_key(card.title) == name_key(title))
    return next(defined, Card(title, "Thing - Token"))


def value_words(deck: Deck, card: Card) -> str:
    """The words of the title that the card's value is read from, if it is."""
    from_title = deck.game == MAGIC_NUMBERS and card.value is None
    return read_title(card.title).words if from_title else ""


def span_in_text(text: str, problem: Problem) -> tuple[int, int] | None:
    """Where a problem's words are in the text of a card or a rule that did not come from a file."""
    place, lines = problem.place, text.split("\n")
    if not place.source or lines[place.line - 1 : place.line] != [place.source]:
        return None
    start = sum(len(line) + 1 for line in lines[: place.line - 1]) + place.column - 1
    return start, start + place.length


def ready_to_try(deck: Deck, card: Card, *, index: int | None = None) -> Deck:
    """The deck with `card` dealt, draft or not, in the place of `cards[index]`.

    Games and measurements know a card by its title, so others of that title are left out.
    """
    if not card.title:
        raise UsageError("Give the card a title first.")
    if (card := deck.ruled(card)).kind is None:
        raise UsageError("Only Things and Actions are dealt, so this card cannot be played.")
    key = _title_key(card.title)
    others = (other for other in _others(deck, index) if _title_key(other.title) != key)
    return replace(deck, cards=(*others, replace(card, draft=False, copies=card.copies or 1)))


def padded(deck: Deck, players: int) -> tuple[Deck, int]:
    """A deck that is too small to deal, so many times over that as much is left to draw."""
    from magicnumbers.games import GAMES

    rules = replace(deck.rules, hand_size=deck.glossary.hand_size or deck.rules.hand_size)
    needed = GAMES[deck.game].cards_needed(rules, players)
    size = sum(card.copies for card in deck.in_use().cards if card.kind)
    times = ceil(2 * needed / size) if 0 < size < needed else 1
    cards = (replace(card, copies=card.copies * times) for card in deck.cards)
    return replace(deck, cards=tuple(cards)), times

"""Loading, checking and explaining."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING

from magicnumbers import deck as decks
from magicnumbers.base.problems import InputError, UsageError, did_you_mean, has_errors, in_order
from magicnumbers.base.text import name_key
from magicnumbers.deck import ACTION, MAGIC_NUMBERS, PINKS, Card, Deck
from magicnumbers.deck import bundled_decks as bundled_decks
from magicnumbers.deck.cards import stats_needed
from magicnumbers.deck.fields import MAX_TEXT_LENGTH
from magicnumbers.deck.type_slips import unknown_type, without_false_alarms

if TYPE_CHECKING:
    from magicnumbers.language import CheckedCard, CheckedDeck

#: A loaded deck, the path of one, or a bundled deck's name.
DeckLike = Deck | str | PathLike[str]

DEFAULT_DECK = MAGIC_NUMBERS


def load_deck(deck: DeckLike = DEFAULT_DECK) -> Deck:
    """Read a deck without compiling it. Raises InputError if its file has errors."""
    loaded = read(deck)
    if has_errors(loaded.problems):
        raise InputError(loaded.problems)
    return loaded


def read(deck: DeckLike) -> Deck:
    """As much of a deck as can be made out, with its problems noted on it."""
    loaded = deck if isinstance(deck, Deck) else decks.load_deck(deck)
    if not loaded.special_rules:
        return loaded
    from magicnumbers.language import with_glossary

    return without_false_alarms(with_glossary(loaded))


def check(
    deck: DeckLike = DEFAULT_DECK, *, cards: Sequence[str] = (), drafts_only: bool = False
) -> "CheckedDeck":
    """Compile every card, or only those with the titles in `cards`, or only drafts.

    Problems are in the result, and are not raised.
    """
    from magicnumbers.language import CheckedDeck, check_deck

    try:
        loaded = read(deck)
    except InputError as error:
        return CheckedDeck(Deck(str(deck), ()), (), error.problems)
    if cards or drafts_only:
        return _check_some(loaded, places_of(loaded, cards, drafts_only=drafts_only))
    checked = check_deck(loaded)
    if "theme" not in checked.deck.nodes:
        return checked
    from magicnumbers.printing.theme import theme_problems

    return replace(checked, problems=in_order((*checked.problems, *theme_problems(checked.deck))))


def type_rules(deck: Deck) -> dict[str, str]:
    """A guess at the missing rule, for each type that is never dealt but seems meant to be."""
    from magicnumbers.importers.offers import guessed_types

    return {} if deck.game == PINKS else guessed_types(deck)


def places_of(deck: Deck, titles: Sequence[str], *, drafts_only: bool) -> list[int]:
    """Where the cards asked for are in `deck.cards`. With no titles, any title will do."""
    known = {name_key(card.title): card.title for card in deck.cards}
    titles = [titles] if isinstance(titles, str) else titles
    for title in titles:
        if name_key(title) not in known:
            hint = did_you_mean(title, known.values())
            raise UsageError(f'{deck.name} has no card called "{title}". {hint}'.strip())
    wanted = set(map(name_key, titles)) or known
    return [
        at
        for at, card in enumerate(deck.cards)
        if name_key(card.title) in wanted and (card.draft or not drafts_only)
    ]


def _check_some(deck: Deck, places: list[int]) -> "CheckedDeck":
    from magicnumbers.language import CheckedDeck, Checker

    checker = Checker(deck)
    cards = tuple(checker.check(deck.cards[at]) for at in places)
    lines = {node.place.line for each in cards for node in each.card.nodes.values()}
    # An error anywhere in the file keeps these cards from being used too.
    in_file = (p for p in deck.problems if p.severity == "error" or p.place.line in lines)
    problems = (*in_file, *checker.rule_problems, *(p for c in cards for p in c.problems))
    return CheckedDeck(deck, cards, in_order(problems), checker.rulebook.rules)


def explain(text: str, *, type: str | None = None, deck: DeckLike = DEFAULT_DECK) -> "CheckedCard":
    """Compile a text among a deck's names, or the deck's card of that title.

    With no `type`, a text is an Action's, unless it makes sense only on a Thing.
    """
    from magicnumbers.language import Checker

    loaded = read(deck)
    checker = Checker(loaded)
    if titled := [
        card for card in loaded.cards if card.title and name_key(card.title) == name_key(text)
    ]:
        return checker.check(replace(titled[0], type=type or titled[0].type))
    if len(text) > MAX_TEXT_LENGTH:
        raise UsageError(
            f"This text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}."
        )
    card = Card("", type or ACTION, text, value=0)
    if loaded.ruled(card).kind is None:
        raise UsageError(unknown_type(loaded, card))
    checked = checker.check(card)
    if checked.status == "failed" and (needed := stats_needed(loaded, card)):
        # A bare text has no corner, so any numbers will do.
        checked = checker.check(replace(card, stats=dict.fromkeys(needed, 1)))
    if type is None and (
        checked.status == "failed" or text.lstrip().casefold().startswith("action")
    ):
        as_thing = checker.check(replace(card, type=decks.THING))
        return checked if as_thing.status == "failed" else as_thing
    return checked

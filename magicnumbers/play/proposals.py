"""Cards that are written at the table."""

from dataclasses import replace
from pathlib import Path

from magicnumbers.base.problems import UsageError
from magicnumbers.base.text import name_key
from magicnumbers.deck import THING, Card, Deck
from magicnumbers.deck.type_slips import unknown_type
from magicnumbers.effects.encoding import encoded
from magicnumbers.effects.schema import Schema
from magicnumbers.games import CardGame
from magicnumbers.language import CheckedCard, Checker
from magicnumbers.play.deck_copy import card_fields, deck_from
from magicnumbers.play.vetting import Senseless, vetted


def proposed(deck: Deck, card: Card) -> CheckedCard:
    """Compile a new card among a deck's names. The problems of its text are in the result."""
    if not card.title.strip():
        raise UsageError("A card needs a title.")
    if name_key(card.title) in (name_key(other.title) for other in deck.cards):
        raise UsageError(f'This deck already has a card called "{card.title}".')
    if deck.ruled(card).kind is None:
        raise UsageError(unknown_type(deck, card))
    # What a deck file could not hold, a save could not either.
    alone = deck_from({"cards": [card_fields(deck, card)]}, Path())
    if problems := [problem for problem in alone.problems if problem.severity == "error"]:
        raise UsageError(f"This card cannot be used: {problems[0].message}.")
    card = replace(card, copies=1, draft=False)
    # The cache of the deck's file spares compiling its special rules again.
    cached = deck.path if deck.special_rules else None
    checked = Checker(replace(deck, cards=(*deck.cards, card), path=cached)).check(card)
    _vet(checked, checked.schema)
    return checked


def fitted_to(game: CardGame, deck: Deck, checked: CheckedCard) -> CheckedCard:
    """A saved game's rules may mean something other than their texts do today."""
    if not deck.special_rules:
        return checked
    fitted = replace(checked, card=deck.ruled(checked.card), schema=game.layout.schema)
    _vet(fitted, game.layout.schema)
    return fitted


def _vet(checked: CheckedCard, schema: Schema) -> None:
    """A program that a save would be refused for must not get into one."""
    try:
        vetted(encoded(checked.program), schema, stays=checked.card.kind == THING)
    except Senseless as fault:
        raise UsageError(f"This card cannot be used, as {fault}.") from None

"""The words that can come next in a card's text, or in a special rule."""

from typing import TYPE_CHECKING

from magicnumbers import deck as decks
from magicnumbers.api.decks import DeckLike, read
from magicnumbers.base.problems import UsageError
from magicnumbers.deck import ACTION, PINKS, Card, Deck
from magicnumbers.deck.fields import MAX_TEXT_LENGTH
from magicnumbers.deck.type_slips import unknown_type

if TYPE_CHECKING:
    from magicnumbers.language.next_words import NextWords


def next_words(
    deck: DeckLike, text: str, type: str = ACTION, title: str = "", rule: bool = False
) -> "NextWords":
    """What can follow `text`, on a card of this type and title or, with `rule`, in a new rule.

    What is learnt of a deck is kept, so pass the same loaded deck for each keystroke.
    """
    from magicnumbers.language.next_words import NextWords, offers_after, writer_for

    loaded = deck if isinstance(deck, Deck) else decks.load_deck(deck)
    if len(text) > MAX_TEXT_LENGTH:
        raise UsageError(
            f"This text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}."
        )
    if loaded.game == PINKS:
        return NextWords((), may_end=True)  # Its texts are only printed.
    writer = writer_for(loaded, type, title if text else "", is_rule=rule)
    if not writer.kind:
        raise UsageError(unknown_type(read(loaded), Card(title, type)))
    return offers_after(writer, text)

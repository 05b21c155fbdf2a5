"""The words that can come next in a text. Each is offered only once it has led to a compile."""

from magicnumbers.language.next_words.offering import NextWords, Offer, offers_after
from magicnumbers.language.next_words.writer import Writer, writer_for

__all__ = ["NextWords", "Offer", "Writer", "offers_after", "writer_for"]

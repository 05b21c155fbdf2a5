"""Icons, for formats that hold only text."""

from magicnumbers.printing.icons import with_icons
from magicnumbers.printing.markup import Style


def spelt_out(text: str) -> str:
    """Each {word} as the plain word, just as a card prints it when the deck has no such icon."""
    [spans] = with_icons([[(text, Style.PLAIN)]], known=())
    return "".join(words for words, _ in spans)

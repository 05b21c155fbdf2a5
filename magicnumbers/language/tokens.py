"""The words of a card's text, each with the offsets that an error can underline."""

import re
from typing import NamedTuple

from magicnumbers.base.text import straighten

_PIECE = re.compile(
    r"""(?P<quoted>"[^"\n]{1,80}"|(?<![\w'])'[^'\n]{1,80}'(?!\w))
      | (?P<aside>\b(?:i\.e|e\.g)\b\.?)
      | (?P<dice>\b\d{0,3}d\d{1,4}\b)
      | (?P<number>\d{1,3}(?:,\d{3})+\b|\d+(?:\.\d+)?(?![^\W\d_]))
      | (?P<word>[^\W_]+(?:['/][^\W\d_]+)*(?:(?<=s)')?)
      | (?P<hyphen>(?<=[^\W_])-(?=[^\W\d_]))
      | (?P<mark>\n|\.\.\.|[^\s*_]|(?<!\S)\*(?=\ ))""",
    re.VERBOSE | re.IGNORECASE,
)

NUMBER, NAME, SELF, STOCK, COUNTER = "NUMBER", "NAME", "SELF", "STOCK", "COUNTER"
DICE, QUOTED, FACT, OFFER, VARIABLE = "DICE", "QUOTED", "FACT", "OFFER", "VARIABLE"
POSSESSIVE = "'s"


class Token(NamedTuple):
    #: A word of the grammar, one of the capitalised kinds above, or a word that it does not know.
    word: str
    start: int
    end: int
    #: As it was typed, with plain quotes and dashes.
    typed: str
    #: It ended in -s: a plural noun, or a verb with a singular subject.
    plural: bool = False
    number: int = 0
    #: For a name, a counter or a fact, what it is matched by.
    key: str = ""


class Refusal(Exception):
    """Why a text does not compile, and the offsets of the words at fault."""

    def __init__(self, message: str, start: int, end: int, fix: str = "") -> None:
        super().__init__(message)
        self.message, self.start, self.end, self.fix = message, start, end, fix


def split_words(text: str) -> list[Token]:
    """Words, numbers and marks. Hyphens inside words, and * or _ for emphasis, only separate."""
    tokens: list[Token] = []
    for piece in _PIECE.finditer(straighten(text).replace("…", ".")):
        typed, span = piece[0], piece.span()
        folded = typed.casefold()
        match piece.lastgroup:
            case "quoted":
                tokens.append(Token(QUOTED, *span, typed, key=typed[1:-1].strip()))
            case "dice":
                count, sides = folded.split("d")
                tokens.append(Token(DICE, *span, typed, number=int(count or 0), key=sides))
            case "number" if "." not in typed and len(typed) < 20:
                tokens.append(Token(NUMBER, *span, typed, number=int(typed.replace(",", ""))))
            case "aside":
                tokens.append(Token("i.e.", *span, typed))
            case "word":
                tokens.append(Token(folded.replace("'", ""), *span, typed))
            case "mark" | "number":
                tokens.append(Token(folded, *span, typed))
    return tokens


def spelling(text: str) -> tuple[str, ...]:
    """The words by which a title or a phrase is recognised, whatever its punctuation."""
    words = (plain_word(token) for token in split_words(text.replace('"', " ")))
    return tuple(word for word in words if word[0].isalnum() or word == "&")


def plain_word(token: Token) -> str:
    return token.typed.casefold().replace("'", "") or "'"


def joined(
    tokens: list[Token], word: str, text: str, *, key: str = "", plural: bool = False
) -> Token:
    """One token in place of several."""
    start, end = tokens[0].start, tokens[-1].end
    return Token(word, start, end, straighten(text[start:end]), plural, key=key)

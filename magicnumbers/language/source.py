"""All that a text's meaning depends on."""

from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.effects.schema import Schema
from magicnumbers.language.names import Name

#: Past any label that a text of its own could need.
FIRST_GIVEN = 10_000


class Given(NamedTuple):
    """A player or a card that is known before a text begins, as "player A" or "card B"."""

    letter: str
    part: fx.Part

    @property
    def label(self) -> int:
        return FIRST_GIVEN + ord(self.letter)


class Source(NamedTuple):
    text: str
    title: str
    kind: str
    schema: Schema
    #: Those of the deck's names that the text could be using.
    names: tuple[Name, ...] = ()
    given: tuple[Given, ...] = ()
    #: Whether it is a special rule, which is read as a Thing's text would be.
    is_rule: bool = False
    #: The keyword that it is the meaning of, if that takes a number.
    keyword: str = ""

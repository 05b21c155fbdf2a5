"""The `loadcard` script for a Dvorak Engine."""

import re

from anyascii import anyascii

from magicnumbers.base.bundled import template
from magicnumbers.base.files import SIGNATURE
from magicnumbers.deck import Deck


def escaped(text: str) -> str:
    """Text that reads back as typed after the one evaluation that a typed line gets."""
    return (
        re.sub(r"[\[\]%{};,\\()#$]", r"\\\g<0>", anyascii(text))
        .replace("\n", "%r")
        .replace("\t", "%t")
    )


def script(deck: Deck) -> str:
    return template("deck.mush.j2").render(deck=deck, escaped=escaped, signature=SIGNATURE)

"""The nouns and adjectives of a description of cards."""

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.language.binding.context import misread, refuse
from magicnumbers.language.binding.meanings import Lot
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NAME, QUOTED, SELF, Token


def named(token: Token) -> fx.Named:
    if token.word in (NAME, SELF, QUOTED):
        return fx.Named(
            name_key(token.key),
            token.key.title()
            if token.plural or token.typed.islower()
            else token.typed.strip("\"'"),
        )
    word = "action" if token.word == "ability" else token.word
    return fx.Named(word, word.capitalize())


def kinds_of(phrase: Phrase) -> Lot:
    """The adjectives and nouns of a description."""
    lot = Lot(phrase)
    kinds = [kind.tokens() for kind in phrase.all("kind")]
    options = tuple(
        dict.fromkeys(tuple(named(t) for t in kind if t.word != "card") for kind in kinds)
    )
    lot.tests = () if () in options else options[0] if len(options) == 1 else (fx.Either(options),)
    if len(options) > 1 and () in options:
        raise misread(phrase)
    if any(t.word == SELF and t.typed.islower() and " " in t.typed for kind in kinds for t in kind):
        # A card is often titled with words from its text, which are then no name.
        raise refuse(phrase, "these words are not understood")
    lot.plural = any(kind[-1].plural for kind in kinds)
    if len(options) == 1 and options[0]:
        lot.noun = options[0][0].noun
    for adjective in phrase.all("adjective"):
        first, *rest = adjective.tokens()
        lot.other |= first.word == "other"
        lot.extra |= first.word == "extra"
        lot.random |= first.word == "random"
        if first.word in ("odd", "even"):
            lot.tests += (parity(first.word),)
        elif first.word in ("highest", "lowest"):
            lot.rank = fx.Rank(first.word == "highest")
        elif first.word == "non":
            lot.tests += (fx.Except(named(rest[0])),)
    return lot


def parity(word: str) -> fx.CardTest:
    return fx.OddValue() if word == "odd" else fx.Except(fx.OddValue())

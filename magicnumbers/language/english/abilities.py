"""A whole program in canonical English."""

from collections.abc import Callable

from magicnumbers import effects as fx
from magicnumbers.effects.schema import THING
from magicnumbers.language.english.steps import sentence_of, sentences
from magicnumbers.language.english.voice import Labels, Voice
from magicnumbers.language.source import Source


def told_twice(program: fx.Program, source: Source, tell: Callable[[Voice], str]) -> str:
    """The first telling finds out which labels need letters."""
    voice = Voice(Labels(program, source.names))
    first = tell(voice)
    return tell(voice) if voice.labels.letters else first


def canonical(program: fx.Program, source: Source) -> str:
    """A card text that compiles to the same program."""

    def tell(voice: Voice) -> str:
        told = (sentences(voice, a, is_thing=source.kind == THING) for a in program.abilities)
        return (
            " ".join(sentence_of(words) for ability in told for words in ability)
            or "Nothing happens."
        )

    return told_twice(program, source, tell)

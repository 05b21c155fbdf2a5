"""A whole program in canonical English."""

from collections.abc import Callable

from magicnumbers import effects as fx
from magicnumbers.effects.schema import THING
from magicnumbers.language.english.declarations import declared
from magicnumbers.language.english.steps import sentence_of, sentences
from magicnumbers.language.english.voice import Labels, Voice
from magicnumbers.language.source import Source


def told_twice(program: fx.Program, source: Source, tell: Callable[[Voice], str]) -> str:
    """The first telling finds out which labels need letters."""
    voice = Voice(Labels(fx.Program(own_abilities(program)), source))
    first = tell(voice)
    return tell(voice) if voice.labels.letters else first


def own_abilities(program: fx.Program) -> tuple[fx.Ability, ...]:
    """All but its declarations, though with the meaning of any verb that it defines."""
    meanings = (a.meaning if isinstance(a, fx.OwnVerb) else a for a in program.abilities)
    return tuple(a for a in meanings if a and not isinstance(a, fx.Declaration))


def meaning_of(keyword: fx.Keyword, source: Source) -> tuple[fx.Program, Source]:
    inner = source._replace(is_rule=False, keyword=keyword.name * keyword.takes_number)
    return fx.Program(keyword.abilities), inner


def declaration(said: fx.Declaration, source: Source) -> str:
    meaning = canonical(*meaning_of(said, source)) if isinstance(said, fx.Keyword) else ""
    return sentence_of(declared(said, meaning))


def declarations_of(program: fx.Program) -> list[fx.Declaration]:
    return [
        a
        for a in program.abilities
        if isinstance(a, fx.Declaration) and not isinstance(a, fx.OwnVerb)
    ]


def canonical(program: fx.Program, source: Source) -> str:
    """A text that compiles to the same program."""

    def tell(voice: Voice) -> str:
        told = (sentences(voice, a, is_thing=source.kind == THING) for a in own_abilities(program))
        said = [declaration(each, source) for each in declarations_of(program)]
        said += [sentence_of(words) for ability in told for words in ability]
        return " ".join(said) or "Nothing happens."

    return told_twice(program, source, tell)

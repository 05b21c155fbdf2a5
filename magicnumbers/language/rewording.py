"""Says one reading of an ambiguous text in its writer's own words, where a small change will do."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from magicnumbers import effects as fx
from magicnumbers.language.compiler import compile_text
from magicnumbers.language.source import Source
from magicnumbers.language.tokens import Refusal

#: Each try is a compile.
_MOST_TRIES = 8
_AND = re.compile(r",? (?:and then|and|then) ")
_OR = re.compile(r",? or ")
_RIDER = re.compile(r",? (?=(?:if|unless|for each|for every|until) )")


def plain_wordings(source: Source, at: int) -> dict[fx.Program, str]:
    """For each reading that can be had so, the text with its sentence at `at` rearranged."""
    text, found = source.text, dict[fx.Program, str]()
    start = max((m.end() for m in re.finditer(r"[.:]\s+", text[:at])), default=0)
    end = stop if (stop := text.find(".", at)) >= 0 else len(text)
    for sentence in islice(_rearranged(text[start:end]), _MOST_TRIES):
        with suppress(Refusal):
            whole = text[:start] + sentence + text[end:]
            found.setdefault(compile_text(source._replace(text=whole)).program, whole)
    return found


def _rearranged(sentence: str) -> Iterator[str]:
    def parts(joint: re.Pattern[str]) -> list[tuple[str, str]]:
        return [(sentence[: m.start()], sentence[m.end() :]) for m in joint.finditer(sentence)]

    yield from (f"{_upper(rider)}, {_lower(rest)}" for rest, rider in parts(_RIDER))
    yield from (f"Either {_lower(one)}, or {other}" for one, other in parts(_OR))
    yield from (f"{first}. {_upper(second)}" for first, second in parts(_AND))


def _upper(words: str) -> str:
    return words[:1].upper() + words[1:]


def _lower(words: str) -> str:
    return words[:1].lower() + words[1:]

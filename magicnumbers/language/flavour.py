"""The only words that a text can hold and not compile: examples, and acts marked as optional."""

from collections.abc import Sequence

from magicnumbers.language.terms import is_of_the_game
from magicnumbers.language.tokens import STOP, Token, span_of
from magicnumbers.language.words import listed_under

_OPENINGS = [tuple(words.split()) for words in sorted(listed_under("optional acts begin"))]


def without_flavour(tokens: Sequence[Token]) -> tuple[list[Token], list[tuple[int, int]]]:
    """The tokens that must compile, and the places of those that are set aside."""
    words = [token.word for token in tokens]
    runs = [
        run for at in range(len(words)) if (run := _aside(words, at) or _optional_act(words, at))
    ]
    dropped = {at for run in runs for at in run}
    return [t for at, t in enumerate(tokens) if at not in dropped], [
        span_of(tokens[r.start : r.stop]) for r in runs
    ]


def _is_everyday(words: Sequence[str]) -> bool:
    return bool(words) and not any(word.isdigit() or is_of_the_game(word) for word in words)


def _aside(words: list[str], at: int) -> range | None:
    if words[at] != "(" or ")" not in words[at:]:
        return None
    end = words.index(")", at)
    inside = [word for word in words[at + 1 : end] if word != STOP]
    if inside and (inside[0] == "e.g." or inside[-1] in ("etc.", "etc")):
        return range(at, end + 1)
    if "optional" not in inside or not _is_everyday(inside):
        return None
    start = max((i for i in range(at) if words[i] in ("and", ",", STOP, "\n")), default=-1)
    return (
        range(start + (start < 0 or words[start] in (STOP, "\n")), end + 1)
        if _is_everyday(words[start + 1 : at])
        else None
    )


def _optional_act(words: list[str], at: int) -> range | None:
    if at and words[at - 1] not in (STOP, "\n", "("):
        return None
    end = next((i for i in range(at, len(words)) if words[i] in (STOP, "\n", ")")), len(words))
    opening = next((o for o in _OPENINGS if tuple(words[at : at + len(o)]) == o), None)
    return range(at, end) if opening and _is_everyday(words[at + len(opening) : end]) else None

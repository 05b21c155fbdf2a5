"""What a text may have meant to the release that wrote format 1 saves, the likeliest first."""

import re
from collections.abc import Iterator
from itertools import islice

from magicnumbers import effects as fx
from magicnumbers.language.compiler import Ambiguous, Unparsed, compile_text
from magicnumbers.language.names import Name, Sort
from magicnumbers.language.source import Source
from magicnumbers.language.terms import Terms, is_of_the_game
from magicnumbers.language.tokens import Refusal, span_of, tokenised
from magicnumbers.play.misreads import as_it_was_taken

_MOST_READINGS = 4
#: Each is a compile.
_MOST_TRIES = 12


def old_readings(source: Source) -> list[fx.Program]:
    """Empty if none can be told."""
    pending = list(dict.fromkeys([source._replace(text=as_it_was_taken(source.text)), source]))
    found: list[fx.Program] = []
    # Each refusal adds its ways out to the list that is being gone through.
    for attempt in islice(pending, _MOST_TRIES):
        try:
            is_all_flavour = not re.search(r"\w", attempt.text)
            found.append(fx.Program() if is_all_flavour else compile_text(attempt).program)
        except Ambiguous as doubt:
            found += doubt.readings
        except Unparsed as refusal:
            pending += _leniently(attempt, refusal)
        except Refusal as refusal:
            text, at = attempt.text, refusal.span[0]
            rest = text[at : at + 1].lower() + text[at + 1 :]
            pending += [
                attempt._replace(text=text[:at] + words + rest) for words in refusal.openings
            ]
    return list(dict.fromkeys(found))[:_MOST_READINGS]


def _leniently(source: Source, refusal: Unparsed) -> Iterator[Source]:
    """The ways in which that release let words pass that it did not know."""
    text, tokens = source.text, refusal.tokens
    start, end = span_of(tokens)
    if not any(is_of_the_game(token.word) or token.word.isdigit() for token in tokens):
        # A sentence with no game word was flavour.
        yield source._replace(text=text[:start].rstrip("(") + text[end:].lstrip(".!?)…"))
        return
    for aside in re.finditer(r" ?\([^()]*\)", text):
        words = tokenised(aside[0])
        if start <= aside.start() < end and not any(is_of_the_game(t.word) for t in words):
            yield source._replace(text=text[: aside.start()] + text[aside.end() :])
    unknown = Terms(text, tokens, source.names, source.title).unknown()
    if strangers := [t for t in unknown if t.typed[0].isupper() and t is not tokens[0]]:
        # A name that matched no card was only a warning.
        names = tuple(Name(Sort.SUBTYPE, token.typed.removesuffix("'s")) for token in strangers)
        yield source._replace(names=source.names + names)
    elif unknown and (condition := re.match(r"if [^,.]+(?=,)", text[start:], re.IGNORECASE)):
        # An unknown condition was a fact about the player, who was asked.
        at = start + condition.end()
        if not text[:at].endswith(" in real life"):
            yield source._replace(text=f"{text[:at]} in real life{text[at:]}")

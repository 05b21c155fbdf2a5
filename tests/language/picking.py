"""Writes a text as someone at the editor would: by picking an offer, or else typing a letter."""

import re
from typing import NamedTuple

from magicnumbers.language.tokens import tokenised


class Effort(NamedTuple):
    picks: int
    letters: int
    #: The words that had to be typed to their last letter.
    unoffered: list[str]


def _words(text):
    return [token.word for token in tokenised(text)]


def effort_to_write(wanted, offers_after):
    """`offers_after` is `next_words`, given all but the text."""
    picks, letters, unoffered = 0, 0, []
    tokens = tokenised(wanted)
    goal, done = _words(wanted), 0
    while done < len(goal):
        start, end = tokens[done].start, tokens[done].end
        if done and tokens[done - 1].start == start:
            start += max(0, wanted[start:end].find("'"))  # Its first half has been picked.
        for typed in range(start, end):
            texts = [o.applied_to(wanted[:typed]) for o in offers_after(wanted[:typed]).offers]
            text = max(
                (t for t in texts if (w := _words(t)) == goal[: len(w)]), key=len, default=""
            )
            if len(_words(text)) > done:
                picks, done = picks + 1, len(_words(text))
                break
            letters += 1
        else:
            unoffered += re.findall(r"[^\W\d]{3,}", wanted[start:end])[:1]
            done = sum(token.start <= start for token in tokens)
    return Effort(picks, letters, unoffered)

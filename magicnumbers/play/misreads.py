"""Wordings that the release which wrote format 1 saves is known to have misread.

Its compiler is gone, and such a save holds only text, so this list is all that is known of it.
"""

import re
from typing import NamedTuple


class Misread(NamedTuple):
    wording: str
    #: Words that say today what it was taken to mean, where that is known.
    taken_as: str | None = None


MISREADS = (
    Misread(r"\b(have|has|control|with) (?:just|only) (?=one\b|\d)", r"\1 at least "),
    Misread(r"(?<=if you )only (have|control) (?=one\b|\d)", r"\1 at least "),
    Misread(r"\ba single\b", "at least one"),
    Misread(r"(\bopponents?\b[^.]*), including you\b", r"\1"),
    Misread(r"\band draw [^.,]* if your hand is empty\b|\bthen return it to its owner"),
    Misread(r"\bdraws? only one\b|\b(?:an? |your )opponent's \w+ and (?-i:[A-Z])"),
    Misread(r"\bfor each \w+ and lose\b|\bput another \w+ into play\b|\bin hand discards one\b"),
    Misread(r"\b(?:ever (?:empty|equals)|hits (?:zero|0|the magic number))\b"),
    Misread(r"\bplay (?:a second|extra|an extra \w+,|two \w+ at once)"),
    Misread(r"\b(?:combined value|in total|with the same value|equal to the total\.)"),
    Misread(r"\b(?:pick up all|bring back|back into play|out of play|you are holding)\b"),
    Misread(r"\btake (?:an?|the top) [^.]* and (?:return|put|discard)\b"),
    Misread(r"\b(?:transfer \d|can't be sacrificed|the first player to|equal to your roll)"),
    Misread(r"\bbut [^.]* first\b|\bthe new (?:ones|cards)\b"),
    Misread(r"\byou may [^.]*, but\b|\bsacrifice this to steal\b"),
    Misread(r"\bas many \w+ as you had\b|\byou controlled\b|\bif it was an opponent's\b"),
    Misread(r"\bscore is (?:even|odd)\b[^.]*\. if\b|\byou may\b.*\b(?:if tails|on a \d or more)\b"),
    Misread(r"\bif (?:you (?:succeed|are behind|are broke)|they comply)\b"),
    Misread(r"\b(?:opponents|players) (?:must|have to) pay\b|\bmust play\b"),
    Misread(r"\bfor each \w+ you play\b|\bnext time [^.]*, destroy it\b|\bnext turn, you win\b"),
    Misread(r"\bwhen(?:ever)? (?:you (?:steal|gain control)|[^.,]* is stolen)\b"),
    Misread(r"\b(?:highest \w+ scores|up to a maximum|and/or|spend up to|no other player)\b"),
    Misread(r"^(?:spend|pay) [^.]*, action:|^-\d+ points?\.?$|\bplay this only when you have \d"),
)


def is_misread(text: str) -> bool:
    return any(re.search(misread.wording, _plain(text), re.IGNORECASE) for misread in MISREADS)


def as_it_was_taken(text: str) -> str:
    """The text with each misread wording put as it was taken, where that is known."""
    text = _plain(text)
    for wording, taken_as in MISREADS:
        if taken_as is not None:
            text = re.sub(wording, taken_as, text, flags=re.IGNORECASE)
    return text


def _plain(text: str) -> str:
    return text.strip().replace("’", "'")

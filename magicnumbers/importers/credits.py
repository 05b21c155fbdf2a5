"""Tells the names in a line of credits from the remarks among them."""

import re

_JOINING_WORDS = {"and", "&", "de", "van", "von", "der", "the", "of"}
_LONGEST_NAME = 4


def names_in(credits: str) -> str:
    """The names in "Ann Lee (annl), Bob, More cards to come!", which are the first two parts."""
    parts = (part.strip() for part in re.split(r"[,\n](?![^()]{0,40}\))", credits))
    return ", ".join(filter(_is_name, parts))


def _is_name(part: str) -> bool:
    words = [word for word in re.sub(r"\(.*\)", "", part).split() if word not in _JOINING_WORDS]
    if not 0 < len(words) <= _LONGEST_NAME or re.search("[!?;:]", part):
        return False
    return len(words) <= 2 or not any(word[0].islower() for word in words)

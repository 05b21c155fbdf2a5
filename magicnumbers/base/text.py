"""The small jobs on words that every part shares."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import zip_longest

_PLAIN_PUNCTUATION = str.maketrans("‘’‚‛ʼ´`“”„‟‐‑‒–—−\u00a0\u202f", "'''''''\"\"\"\"------  ")


def straighten(text: str) -> str:
    """Typographic quotes, dashes and spaces made plain. Every character keeps its offset."""
    return text.translate(_PLAIN_PUNCTUATION)


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case, quotes and last punctuation."""
    plain = " ".join(straighten(unicodedata.normalize("NFKC", straighten(name))).split()).casefold()
    return plain.rstrip(" .!?,;:") or plain


def is_slip(typed: str, meant: str) -> bool:
    """Whether one letter is wrong, missing or extra, or two neighbours are swapped."""
    pairs = enumerate(zip_longest(typed, meant))
    same = next((at for at, (one, other) in pairs if one != other), len(typed))
    one, other = typed[same:], meant[same:]
    is_swap = one[:2] == other[:2][::-1] and one[2:] == other[2:]
    return one != other and (is_swap or one[1:] in (other, other[1:]) or one == other[1:])


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """Items as a person lists them: "a, b and c"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def singular(noun: str) -> str:
    """A guess, which is right for a regular plural and for a word such as "gold" or "stress"."""
    if re.search(
        r"(?i)(\b[ptl]|cook|brown|zomb|pix|mov|calor|smooth|gen|self|rook|vegg)ies$", noun
    ):
        return noun[:-1]
    return re.sub("(?<=ss|ch|sh)es$|(?<=[xo])es$|(?<![sui])s$", "", re.sub("ies$", "y", noun))


def plural(noun: str) -> str:
    """A guess, which is right for a regular noun and for the commonest of the others."""
    endings = {
        "(?i)(?<=fish)$|(?<=sheep)$|(?<=deer)$|(?<=craft)$": "",
        "(?i)(?<=child)$": "ren",
        "(?i)(?<!hu)(?<!sha)(?<!talis)(?<!ro)(?<!ger)(?<!otto)man$": "men",
        "(?i)(?<=[tf])oo(?=th?$)": "ee",
        "(?<=[^aeiou])y$": "ies",
        "(?i)(?:(?<=l)|(?<=[eo]a|ar)|(?<=thie))f$|(?<=[wn]i)fe$": "ves",
        "(?:(?<=[sx])|(?<=[^e]ch)|(?<=sh)|(?<=[^aeiou]o))$": "es",
        "$": "s",
    }
    return next(re.sub(old, new, noun) for old, new in endings.items() if re.search(old, noun))

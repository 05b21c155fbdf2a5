"""Finds the number that a title refers to. Its vocabulary is grammar/title-numbers.yaml."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from magicnumbers.base.bundled import word_list
from magicnumbers.base.text import straighten

MAX_VALUE = 1_000_000

_WORD = re.compile(
    r"(?:(?<!\S)-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+/\d+|\d*\.\d+(?<!\.\.\d)|\d+)|[^\W\d_]+"
)
_ROMAN = re.compile(r"M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")
_ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_POWER = re.compile(r"(\d+)([⁰¹²³⁴-⁹]+)(?![⁄/])")
_HALF = Fraction(1, 2)

#: A number, and the index of the first word after it.
_Found = tuple[Fraction, int]


@dataclass(frozen=True, slots=True)
class TitleNumber:
    """`words` name the number. With words but no value, it is not one that a card can have."""

    value: int | None = None
    words: str = ""


@lru_cache(maxsize=4096)
def read_title(title: str) -> TitleNumber:
    """The first number in a title. Words that only hint at one count when there is no other."""
    words = _words(title)
    for reading in (_firm_number, _hinted_number):
        for start in range(len(words)):
            if found := reading(words, start):
                number, end = found
                usable = number.denominator == 1 and 0 <= number <= MAX_VALUE
                return TitleNumber(int(number) if usable else None, " ".join(words[start:end]))
    return TitleNumber()


def _words(title: str) -> list[str]:
    spaced = re.sub("(?=[¼-¾⅐-⅞])", " ", straighten(title))
    spaced = _POWER.sub(_worked_out, spaced)
    plain = unicodedata.normalize("NFKD", spaced).replace("⁄", "/")
    plain = "".join(char for char in plain if not unicodedata.combining(char))
    return _WORD.findall(re.sub(r"'s\b|'", "", plain, flags=re.IGNORECASE))


def _worked_out(power: re.Match[str]) -> str:
    """10² is 100, and not 102. Past these bounds it is too large for a card either way."""
    base, exponent = int(power[1][:8]), int(unicodedata.normalize("NFKD", power[2][:3]))
    return str(base ** min(exponent, 20))


@cache
def _table(name: str) -> dict[str, Fraction]:
    """A section of the vocabulary, from each entry's words to its number."""
    return {
        " ".join(_words(entry)).casefold(): Fraction(number)
        for number, entries in word_list("title-numbers.yaml")[name].items()
        for entry in entries.split(",")
    }


@cache
def _names(name: str) -> frozenset[str]:
    return frozenset(entry.strip() for entry in word_list("title-numbers.yaml")[name].split(","))


def _look_up(table: str, words: list[str], start: int) -> _Found | None:
    """The longest entry that starts at a word, in the singular or the plural."""
    for end in range(min(len(words), start + 5), start, -1):
        phrase = " ".join(words[start:end]).casefold()
        forms = (phrase, phrase.removesuffix("s"), re.sub("(?<=[xs])es$", "", phrase))
        for form in (*forms, re.sub("ies$", "y", phrase)):
            if form in _table(table) and phrase not in _names("not numbers"):
                return _table(table)[form], end
    return None


def _firm_number(words: list[str], start: int) -> _Found | None:
    readings = (_compound(words, start), _look_up("phrases", words, start))
    longest = max(filter(None, readings), key=lambda found: found[1], default=None)
    return longest or _roman(words, start) or _prefixed(words, start)


def _hinted_number(words: list[str], start: int) -> _Found | None:
    word = words[start]
    after_name = start > 0 and words[start - 1].casefold() not in _names("not before a numeral")
    if word in ("I", "V", "X") and after_name and (word != "I" or start == len(words) - 1):
        return Fraction(_ROMAN_DIGITS[word]), start + 1
    return _look_up("hints", words, start)


def _roman(words: list[str], start: int) -> _Found | None:
    word = words[start]
    if len(word) < 2 or not _ROMAN.fullmatch(word) or word.casefold() in _names("not numbers"):
        return None
    digits = [_ROMAN_DIGITS[letter] for letter in word]
    pairs = zip(digits, [*digits[1:], 0], strict=True)
    return Fraction(sum(-digit if digit < after else digit for digit, after in pairs)), start + 1


def _prefixed(words: list[str], start: int) -> _Found | None:
    word = words[start].casefold()
    if word in _names("not numbers"):
        return None
    for cut in range(min(len(word) - 2, 14), 1, -1):
        prefix, stem = word[:cut], word[cut:]
        known_stem = stem in _names("stems") or stem.removesuffix("s") in _names("stems")
        if prefix in _table("sure prefixes"):
            return _table("sure prefixes")[prefix], start + 1
        if known_stem and prefix in _table("prefixes"):
            return _table("prefixes")[prefix], start + 1
        if stem in _names("after a number word") and prefix in _table("cardinals"):
            return _table("cardinals")[prefix], start + 1
    return None


def _compound(words: list[str], start: int) -> _Found | None:
    """A number of several words, such as "two hundred and five" or "half a dozen"."""
    folded = [word.casefold() for word in words]
    if folded[start] in ("minus", "negative") and (found := _sum(folded, start + 1)):
        return -found[0], found[1]
    if (part := _table("parts").get(folded[start])) and (
        whole := _look_up("wholes", folded, _skip(folded, start + 1, "of", "a"))
        or _look_up("scales", folded, _skip(folded, start + 1, "of", "a"))
    ):
        return part * whole[0], whole[1]
    return _sum(folded, start)


def _sum(words: list[str], start: int) -> _Found | None:
    total, group, at = Fraction(0), Fraction(0), start
    last_scale = Fraction(0)
    while at < len(words):
        joined = _skip(words, at, "and", "a") if last_scale else at
        if at > start and words[at : at + 3] == ["and", "a", "half"]:
            group, at = group + _HALF * (last_scale or 1), at + 3
        elif (scale := _look_up("scales", words, at)) and (at > start or words[at] != "score"):
            group, at, last_scale = (group or 1) * scale[0], scale[1], scale[0]
            if last_scale >= 1000:
                total, group = (
                    (total * group, Fraction(0))
                    if 0 < total < last_scale
                    else (total + group, Fraction(0))
                )
        elif (at == start or last_scale) and (small := _small(words, joined)):
            if last_scale and small[0] >= last_scale:
                break
            group, at, last_scale = group + small[0], small[1], Fraction(0)
        else:
            break
    return (total + group, at) if at > start else None


def _small(words: list[str], at: int) -> _Found | None:
    """Digits, or number words with no scale among them."""
    if at >= len(words):
        return None
    if words[at][-1].isdecimal():
        return _digits(words, at)
    if (first := _look_up("cardinals", words, at)) is None:
        return _look_up("ordinals", words, at)
    number, end = first
    if end < len(words) and words[end] in _names("denominators") and number < 10:
        return number + _HALF, end + 1
    if words[end : end + 1] == ["point"] and _look_up("cardinals", words, end + 1):
        return number + _HALF, end + 2
    if words[end : end + 1] == ["and"] and _names("denominators").intersection(
        words[end + 2 : end + 3]
    ):
        return number + _HALF, end + 3
    if words[end : end + 2] == ["and", "twenty"] and number < 10:
        return number + 20, end + 2
    after = _look_up("cardinals", words, end)
    if after is None and words[end : end + 1] != ["seconds"]:
        after = _look_up("ordinals", words, end)
    if after and number >= 20 and 0 < after[0] < 10:
        return number + after[0], after[1]
    if after and 13 <= number <= 19 and after[0] >= 10 and (year := _small(words, end)):
        return number * 100 + year[0], year[1]
    return first


def _digits(words: list[str], at: int) -> _Found:
    text = words[at].replace(",", "")
    top, _, bottom = text.partition("/")
    if len(text) > 30:
        return Fraction(MAX_VALUE + 1), at + 1
    # 3/4 is a fraction, but 24/7 and 9/11 are two numbers each.
    is_fraction = bool(bottom) and int(top) < int(bottom) <= 10
    number = Fraction(int(top), int(bottom)) if is_fraction and int(bottom) else Fraction(top)
    following = words[at + 1] if at + 1 < len(words) else ""
    if following == "k":
        return number * 1000, at + 2
    if re.fullmatch(r"[1-7]/[2-8]", following):
        return number + Fraction(following), at + 2
    return number, at + 1


def _skip(words: list[str], at: int, *optional: str) -> int:
    for word in optional:
        at += words[at : at + 1] == [word]
    return at

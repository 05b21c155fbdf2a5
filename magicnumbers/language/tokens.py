"""Splits a text into words and sentences. Only spelling changes; no word is dropped."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from magicnumbers.base.text import straighten

MAX_WORDS = 200
STOP, OPEN_GROUP, CLOSE_GROUP = ".", "open-group", "close-group"

_TOKEN = re.compile(
    r"""\((?:card|player|step|event)s?\ [A-Z]{1,2}\)    # a tag of canonical English
    | (?<![^\s:,;])\(?[a-e1-5]\)(?=\s) | (?<!\S)\*(?=\s)   # a bullet
    | \{[^\W\d_][\w\ ]*\}                                # an icon, which means its word
    | "[^"\n]*" | (?i:\bw/o\b|\bw/(?=\ ))
    | (?i:e\.g\.|i\.e\.|etc\.|max\.(?=\ \d)) | (?i:\d*d\d+)\b
    | (?<![\w)])[+-]?\d+(?:,\d{3})*(?:\.\d+)?(?![^\W\d])
    | [^\W\d_]{3,}\(s\)                                  # "card(s)"
    | [^\W_]+(?:'[^\W_]*)? | 's\b
    | [.!?]+ | -+ | \n | [^\s*_]""",
    re.VERBOSE,
)
_IN_SINGLE_QUOTES = re.compile(r"""(?<![^\s(])'([A-Z](?:[^'"\n]|'(?=s\b))*)'(?!\w)""")
_PRICE_IN_BRACKETS = re.compile(r"(?:(?<=cost )|(?<=costs ))\((\d+)\)")
_SHORTENED = {
    **{f"{verb}nt": f"{verb} not" for verb in ("do", "does", "did", "is", "are", "was", "were")},
    **{f"{verb}nt": f"{verb} not" for verb in ("has", "have", "had", "could", "must")},
    "cant": "can not", "cannot": "can not", "wont": "will not", "noone": "no one",
    **{f"{who}re": f"{who} are" for who in ("you", "they")},
    **{f"{who}ve": f"{who} have" for who in ("you", "they")},
    **{f"{who}ll": f"{who} will" for who in ("you", "they")},
    **{f"{who}d": f"{who} would" for who in ("you", "they")},
    "theres": "there 's", "thats": "that 's", "elses": "else 's", "everytime": "every time",
    "targetted": "targeted", "dmg": "damage", "w/": "with", "w/o": "without", "1x": "once",
    "2x": "twice", "max.": "max", "nontoken": "non token", "1st": "first", "2nd": "second",
    "3rd": "third",
    **{f"{who}s": f"{who} 's" for who in ("everyone", "everybody", "someone", "anyone")},
}  # fmt: skip
_SIGNS = {"[": OPEN_GROUP, "]": CLOSE_GROUP, "&": "and", "•": "-", "…": STOP}


class Token(NamedTuple):
    word: str
    typed: str
    start: int
    end: int


class Refusal(Exception):
    """Why a text, or one reading of it, cannot be played, and the words at fault."""

    def __init__(self, message: str, span: tuple[int, int], advice: str = "") -> None:
        super().__init__(message)
        self.message, self.span, self.advice = message, span, advice
        #: Words that could be put before those at fault, each of which settles the doubt.
        self.openings: tuple[str, ...] = ()
        #: Special rules, each of which would give those words a meaning.
        self.rules: tuple[str, ...] = ()


def span_of(tokens: Sequence[Token]) -> tuple[int, int]:
    return tokens[0].start, tokens[-1].end


CURRENCIES = {"$": "dollars", "£": "pounds", "€": "euros"}


def tokenised(text: str, offset: int = 0) -> list[Token]:
    tokens = []
    text = _PRICE_IN_BRACKETS.sub(r" \1 ", _IN_SINGLE_QUOTES.sub(r'"\1"', straighten(text)))
    for found in _TOKEN.finditer(text):
        typed, (start, end) = found[0], found.span()
        is_hyphen = typed == "-" and re.fullmatch(r"\w-\w", text[max(0, start - 1) : end + 1])
        if is_hyphen and not (text[start - 1] + text[end]).isdigit():
            continue  # "face-up" is "face up".
        tokens += [Token(word, typed, start + offset, end + offset) for word in _words(typed)]
        if typed.isdigit() and tokens[1:] and (money := CURRENCIES.get(tokens[-2].word)):
            sign, number = tokens[-2:]
            tokens[-2:] = sign._replace(word=number.word, typed=typed), number._replace(word=money)
    return tokens


@lru_cache(maxsize=4096)
def _words(typed: str) -> Sequence[str]:
    word = typed.casefold()
    if typed[0] == "{" and len(typed) > 1:
        return word[1:-1].split()
    if re.fullmatch(r"\(?\w\)|\*", typed):
        return ["-"]
    if word.endswith("(s)"):
        return [word.removesuffix("(s)") + "s"]
    if typed[0] in '("' and len(typed) > 1:
        return [typed]
    if word[0] in ".!?-" and not word[-1].isdigit():
        return ["-" if word[0] == "-" else STOP]
    if (bare := word.replace("'", "")) in _SHORTENED:
        return _SHORTENED[bare].split()
    if owner := re.fullmatch(r"(.+)'s|(.+s)'", word):
        return [owner[1] or owner[2], "'s"]
    return [_SIGNS.get(word, word)]


def _is_a_menu(words: Sequence[Token]) -> bool:
    return bool(
        re.fullmatch("(action : )?(choose|pick) one", " ".join(token.word for token in words))
    )


def sentences(tokens: Sequence[Token], unbroken: Collection[int] = ()) -> list[list[Token]]:
    """`unbroken` holds the offsets of stops that stand inside names.

    An aside in brackets is a sentence if it stands where one could, and else follows a comma.
    """
    found: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        current = found[-1]
        ahead = next((t for t in tokens[at + 1 : at + 4] if t.word not in ("\n", ")")), None)
        if token.start in unbroken or token.word not in (STOP, "\n", "(", ")"):
            current.append(token)
            ends_in_quotes = token.word.endswith('."') and ahead and ahead.typed[0].isupper()
            found += [[]] * bool(ends_in_quotes)
        elif not current or token.word == ")" or current[-1].word in ",;:":
            continue
        elif token.word == "(":
            current.append(token._replace(word=","))
        elif _is_a_menu(current) and any(later.word in ("or", "-") for later in tokens[at:]):
            current.append(token._replace(word=":"))
        elif ahead and ahead.word in ("-", "or"):
            current += [token._replace(word=";")] * (current[-1].word != "-")  # A list goes on.
        elif token.word == STOP or not (ahead and ahead.typed.islower()):
            found.append([])
    for sentence in found:
        if len(sentence) > MAX_WORDS:
            message = f"this sentence has more than {MAX_WORDS} words"
            raise Refusal(message, span_of(sentence), "Split it into shorter ones.")
    return [sentence for sentence in found if sentence]

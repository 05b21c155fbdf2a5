"""Changes that make a refused text compile and keep all that it says.

A fix mends a slip, picks one of two readings, moves a remark to the flavour, or declares a word.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product

from magicnumbers.base.problems import Fix
from magicnumbers.base.text import is_slip
from magicnumbers.language.compiler import Ambiguous, Unparsed, compile_text, sentences_of
from magicnumbers.language.english import canonical
from magicnumbers.language.flavour import without_flavour
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, Sort, plurals
from magicnumbers.language.rewording import plain_wordings
from magicnumbers.language.source import Source
from magicnumbers.language.terms import Terms, is_of_the_game
from magicnumbers.language.tokens import Refusal, Token, span_of, tokenised
from magicnumbers.language.words import WORDS, listed_under

MAX_FIXES = 3
#: Each try is a compile.
_MOST_TRIES = 5
_POINTERS = listed_under("never in a remark")
#: Words that demand, allow or repeat something, whatever else stands with them.
_DEMANDS = frozenset({"again", "can", "cannot", "cant", "may", "must", "repeat", "twice"})


def fixes_for(source: Source, refusal: Refusal) -> tuple[Fix, ...]:
    if isinstance(refusal, Ambiguous):
        plain = plain_wordings(source, refusal.span[0])
        ideas: Iterator[Fix] = (
            Fix("reading", plain.get(each) or canonical(each, source)) for each in refusal.readings
        )
    elif isinstance(refusal, Unparsed):
        ideas = _for_unknown_words(source)
    else:
        text, at = source.text, refusal.span[0]
        rest = text[at].lower() + text[at + 1 :] if refusal.openings else ""
        ideas = (Fix("reading", text[:at] + opening + rest) for opening in refusal.openings)
    fixes: list[Fix] = []
    for fix in islice(ideas, _MOST_TRIES):
        if len(fixes) == MAX_FIXES or (fixes and fix.kind != fixes[0].kind):
            break  # A slip that mends the text beats any guess.
        fixes += [fix] * _compiles(source, fix)
    # One reading of two is no choice.
    return () if isinstance(refusal, Ambiguous) and len(fixes) < 2 else tuple(fixes)


def _compiles(source: Source, fix: Fix) -> bool:
    declared = (Name(Sort.COUNTER, fix.counter),) * bool(fix.counter)
    try:
        return not fix.text or bool(
            compile_text(source._replace(text=fix.text, names=source.names + declared))
        )
    except Refusal:
        return False


def _for_unknown_words(source: Source) -> Iterator[Fix]:
    text = source.text
    sentences = sentences_of(source, without_flavour(tokenised(text))[0])
    unknown = [Terms(text, each, source.names, source.title).unknown() for each in sentences]
    strays = [token for tokens in unknown for token in tokens]
    spellings = [_spellings(token, source.names) for token in strays]
    for words in islice(product(*spellings), _MOST_TRIES - 1) if strays else ():
        yield Fix(
            "spelling",
            _replaced(text, [(t.start, t.end, w) for t, w in zip(strays, words, strict=True)]),
        )
    if len({token.word.removesuffix("s") for token in strays}) == 1 and strays[0].word.isalpha():
        yield Fix("counter", text, counter=strays[0].word)
    remarks = [
        each
        for each, tokens in zip(sentences, unknown, strict=True)
        if tokens and _is_a_remark(each, text)
    ]
    if remarks and not source.is_rule:
        spans = [_with_its_stops(text, *span_of(remark)) for remark in remarks]
        rules = " ".join(_replaced(text, [(*span, " ") for span in spans]).split())
        yield Fix("flavor", rules, flavor=" ".join(text[start:end] for start, end in spans))


def _replaced(text: str, changes: Sequence[tuple[int, int, str]]) -> str:
    for start, end, words in sorted(set(changes), reverse=True):
        text = text[:start] + words + text[end:]
    return text


@cache
def _vocabulary() -> list[str]:
    """Game words come first, as the likeliest to have been meant."""
    words = {word for word in (*lexicon().words, *WORDS["numbers"]) if word.isalpha()}
    return sorted(
        words | {"cant", "dont", "doesnt"}, key=lambda word: (not is_of_the_game(word), word)
    )


def _spellings(token: Token, names: Sequence[Name]) -> list[str]:
    """The words that one wrong, missing, extra or swapped letter, or a lost space, could hide."""
    word = token.word
    own = [
        spelt
        for name in names
        for part in name.words
        for spelt in (part, *sorted(plurals(part))[-1:], part + "s")
    ]
    near = [w for w in (*own, *_vocabulary()) if abs(len(w) - len(word)) < 2 and is_slip(word, w)]
    near.sort(key=lambda meant: sorted(meant) != sorted(word))
    known = lexicon().words
    parted = [
        f"{word[:at]} {word[at:]}"
        for at in range(1, len(word))
        if word[:at] in known and word[at:] in known and len(word) > 4
    ]
    possessive = token.typed[len(word) :]
    mended = [meant + possessive for meant in dict.fromkeys([*near, *parted]) if len(word) > 2]
    # One word of a name is unknown when the slip is in another.
    kept = [token.typed] if word in own else []
    return kept + [meant.capitalize() if token.typed[0].isupper() else meant for meant in mended]


def _is_a_remark(sentence: Sequence[Token], text: str) -> bool:
    """Not if it could be a rule: a lone keyword, or anything that qualifies or counts."""
    words = [token.word for token in sentence if token.word.isalnum()]
    is_a_keyword = len(words) < 3 and not text[sentence[-1].end :].startswith(("!", "?"))
    slips = [
        w
        for word in words
        if len(word) > 3 and word not in lexicon().words
        for w in _vocabulary()
        if is_of_the_game(w) and sorted(w) == sorted(word)
    ]
    is_of_rules = any(is_of_the_game(word) or word.isdigit() for word in words) or bool(
        (_POINTERS | _DEMANDS).intersection(words)
    )
    return not (is_a_keyword or slips or is_of_rules)


def _with_its_stops(text: str, start: int, end: int) -> tuple[int, int]:
    stops = re.match(r"[.!?)…]*", text[end:])
    return start - text[:start].endswith("("), end + (stops.end() if stops else 0)

"""Finds the runs of words that a special rule may be coining, or giving as a meaning."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key, singular
from magicnumbers.language.drafts import Quoted
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, Sort, is_same_noun, words_of
from magicnumbers.language.own_words import is_own_word
from magicnumbers.language.phrases.declarations import Word
from magicnumbers.language.source import Source
from magicnumbers.language.terms import Term, Terms, is_of_the_game
from magicnumbers.language.tokens import Token, span_of
from magicnumbers.language.words import WORDS, listed_under

ENDINGS = listed_under("may end a coined word")
DEFINING = {"means", "mean", "stands", "short", "word", "name", "same", "term", "way"}
DEFINING |= {"meaning", "shorthand", "synonym", "abbreviation", "equivalent"}
_NEVER_COINED, _ONLY_FIRST = listed_under("never coined"), listed_under("only begin a coined word")
_MEANS = ("means", "mean", "meaning", "for", "as", "saying", "say", ":", "=", "-")
_LONGEST = 3


def terms_of(source: Source, sentence: Sequence[Token]) -> list[Term]:
    names = [name for name in source.names if name.sort in (Sort.TITLE, Sort.SUBTYPE)]
    terms = [
        term
        for term in Terms(source.text, sentence, names, "").found
        if not getattr(term.value, "is_unwritten", False)
    ]
    words = [token.word for token in sentence]
    for start in range(len(words)):
        if start and _begins_a_meaning(words, start):
            end = _end_of_a_meaning(words, start)
            terms.append(Term("meaning", start, end, meaning_of(source, sentence[start:end])))
        if start == 3 and words[2] == "with" and may_be_a_trait(words):
            terms.append(Term("meaning", start, len(words) - 2, meaning_of(source, sentence[3:-2])))
        # A subtype such as One-Shot is a word whatever it is made of.
        named = [
            end
            for end in range(start + 2, min(start + _LONGEST, len(words)) + 1)
            if is_own_word(" ".join(words[start:end]), [n for n in names if n.sort is Sort.SUBTYPE])
        ]
        for end in dict.fromkeys((*ends_of_a_word(words, start), *named)):
            terms.append(Term("word", start, end, _word(source, sentence[start:end], names)))
    return terms


def may_be_a_trait(words: Sequence[str]) -> bool:
    """ "A Ship is laden if it has ...", or "a Ship with ... is laden"."""
    is_last = words[2:3] == ["with"] and words[3:-2] and words[-2] == "is"
    return bool(is_last) or ("it", "has") in pairwise(words)


def _begins_a_meaning(words: Sequence[str], start: int) -> bool:
    if words[start - 1 : start + 1] == ["means", "that"]:
        return False
    two_before = words[start - 2 : start]
    follows = words[start - 1] in _MEANS or two_before in (["means", "that"], ["it", "has"])
    return (follows or words[start][0] == '"') and words[start : start + 2] != ["the", "same"]


def _end_of_a_meaning(words: Sequence[str], start: int) -> int:
    """The end of the sentence, or in "A means B, and C means D" the next definition."""
    cuts = (at for at in range(start + 1, len(words)) if words[at] in (",", ";", "and"))
    return next((at for at in cuts if not DEFINING.isdisjoint(words[at:])), len(words))


def meaning_of(source: Source, tokens: Sequence[Token]) -> Quoted:
    start, end = span_of(tokens)
    is_quoted = len(tokens) == 1 and tokens[0].word[0] == '"'
    return Quoted(source.text[start + is_quoted : end - is_quoted], start + is_quoted)


def ends_of_a_word(words: Sequence[str], start: int) -> Iterator[int]:
    for at, word in enumerate(words[start : start + _LONGEST], start):
        is_plain = word.isalpha() and word not in _NEVER_COINED and word not in WORDS["numbers"]
        is_plain &= at == start or word not in _ONLY_FIRST
        if is_plain or (at > start and word in ENDINGS):
            yield at + 1
        if not is_plain:
            return


def _word(source: Source, tokens: Sequence[Token], names: Sequence[Name]) -> Word:
    key, typed = " ".join(token.word for token in tokens), " ".join(token.typed for token in tokens)
    typed = re.sub("'s?$", "", typed)
    known = [n for n in names if is_own_word(key, [n]) or n.words == ("the", *key.split())]
    noun = known[0].typed if known else _singular(typed, words_of(source.text))
    is_a_type = known or (typed[0].isupper() and key not in lexicon().inflections)
    kind = fx.IsA(name_key(noun), noun) if is_a_type else None
    is_taken = is_of_the_game(tokens[0].word) and key in lexicon().inflections
    sorts = {name.sort for name in known}
    return Word(key, typed, kind, is_taken, Sort.SUBTYPE in sorts, Sort.TITLE in sorts)


def _singular(typed: str, seen: Sequence[str]) -> str:
    *first, last = typed.split()
    said = [word for word in seen if len(word) < len(last) and is_same_noun(word, last.lower())]
    return " ".join([*first, last[0] + said[0][1:] if said else singular(last)])

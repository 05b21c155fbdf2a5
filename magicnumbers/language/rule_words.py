"""The words that a deck's special rules define between them, which every text is read with."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from magicnumbers import effects as fx
from magicnumbers.base.text import is_slip
from magicnumbers.deck.glossary import COST
from magicnumbers.language.coined_words import ENDINGS, ends_of_a_word, terms_of
from magicnumbers.language.declaring import after, divided, outline_of
from magicnumbers.language.evidence import Evidence
from magicnumbers.language.implied_words import implied
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, Sort, names_of_rules, words_of
from magicnumbers.language.own_words import is_own_word, spelt_out
from magicnumbers.language.parser import drafts_of
from magicnumbers.language.phrases.declarations import Declared, Means, RunsOut
from magicnumbers.language.source import Source
from magicnumbers.language.tokens import Refusal, Token, sentences, tokenised
from magicnumbers.language.words import WORDS, listed_under

_ROUNDS = 3
_GIVING = listed_under("verbs that declare a number")
_AFTER_A_HEADING = (",", ":", "-", "means", "is")
_IS_SET = (("is", "set"), ("is", "reset"), ("resets", "to"), ("refills", "to"))
_BY_COST = (("to", COST), ("the", COST))


def vocabulary(texts: Sequence[str], among: Source, evidence: Evidence) -> Declared:
    """All that some rules declare. A rule that is refused is passed over here, and met again."""
    found: Declared = ()
    # Each time round finds words that the next must know.
    for _ in range(_ROUNDS):
        schema = among.schema.with_rules(before := found)
        names = (*among.names, *names_of_rules(schema))
        sources = [among._replace(text=text, schema=schema, names=names) for text in texts]
        found = tuple(each for source in sources for each in _remembered_words(source))
        found += implied(texts, among, evidence, found)
        if found == before:
            break
    for source in sources:
        found += tuple(_stats_charged(_tokens_of(source.text), source.names))
    known = (*among.names, *names_of_rules(among.schema.with_rules(found)))
    uses = Counter(word for text in texts for word in set(words_of(text)))
    for source in sources:
        for name in _numbers_given(spelt_out(_tokens_of(source.text), known)):
            # Nobody makes one slip twice, so "fame" in two rules is not "game".
            if not is_own_word(name, known) and (uses[name] > 1 or not _is_a_slip(name, known)):
                found, known = (*found, fx.PlayerNumber(name)), (*known, Name(Sort.COUNTER, name))
    return found


def _tokens_of(text: str) -> list[Token]:
    """With those inside quotes too."""
    return tokenised(re.sub('["“”]', " ", text))


@lru_cache(maxsize=2_048)
def _remembered_words(source: Source) -> Declared:
    """While one rule is being typed, all the others are read again at every keystroke."""
    return tuple(_words_defined(source))


def _words_defined(source: Source) -> Iterator[fx.Declaration]:
    try:
        declared: list[fx.Ability] = []
        for sentence in sentences(tokenised(source.text)):
            declared += (found := after(declared, divided(source, sentence)[0], (0, 0)))
            for each in found:
                if isinstance(each, fx.Declaration) and not isinstance(each, RunsOut):
                    yield outline_of(each) if isinstance(each, Means) else each
            cut = next(
                (at for at, token in enumerate(sentence) if token.word in _AFTER_A_HEADING), 0
            )
            if cut and sentence[0].word == "to":
                heading = sentence[:cut]
                yield from sum(
                    drafts_of(heading, terms_of(source, heading), "verb_heading")[:1], ()
                )
    except Refusal:
        return


def _stats_charged(tokens: Sequence[Token], known: Sequence[Name]) -> Iterator[fx.HasStats]:
    """ "To play a card, pay gold equal to its cost" says that cards have a cost."""
    words = [token.word for token in spelt_out(tokens, known)]
    if {"play", "playing", "paid", "cards"} & set(words) and {
        "pay",
        "costs",
        "cost",
        "spend",
    } & set(words):
        for at, word in enumerate(words[1:], 1):
            is_coined = word not in lexicon().words or word == COST
            if (
                (words[at - 1] in ("its", "their", "'s") or (words[at - 1], word) in _BY_COST)
                and is_coined
                and not is_own_word(word, known)
            ):
                yield fx.HasStats(fx.ANY_CARD, (word,))


def _numbers_given(tokens: Sequence[Token]) -> Iterator[str]:
    """A rule that sets, gives or charges a number declares it."""
    words = [token.word for token in tokens]
    is_of_paying = not {"pay", "paid", "pays"}.isdisjoint(words)
    end_of_a_gift = -1
    for start in range(1, len(words)):
        verb, last = words[start - 2] * (start > 1), words[start - 1]
        is_counted = last.isdigit() or last in WORDS["numbers"] or last in ("n", "a")
        is_given = last in _GIVING or (verb in _GIVING and is_counted)
        is_given |= is_counted and verb == "and" and start - 2 == end_of_a_gift
        is_given |= last in ("your", "their") and tuple(words[start + 1 : start + 3]) in _IS_SET
        is_given |= is_of_paying and (verb, last) in (("that", "much"), ("that", "many"))
        is_given |= verb in ("set", "sets", "reset") and last in ("your", "their")
        ends = [
            end
            for end in ends_of_a_word(words, start)
            if words[end - 1] not in lexicon().words - {"life"} or words[end - 1] in ENDINGS
        ]
        if ends and (is_given or (is_of_paying and last == "in")):
            name, after = " ".join(words[start : ends[-1]]), " ".join(words[ends[-1] :][:1])
            end_of_a_gift = ends[-1]
            if not after.startswith(("token", "counter")):
                yield name


def _is_a_slip(name: str, known: Sequence[Name]) -> bool:
    near = [" ".join(other.words) for other in known] + sorted(listed_under("game words"))
    return len(name) > 3 and any(is_slip(name, word) or is_slip(name, word + "s") for word in near)

"""A text as far as it has been written, and the same with a word more."""

import re
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from magicnumbers.base.text import straighten
from magicnumbers.language.automata import LINKED, RULE_SENTENCE
from magicnumbers.language.compiler import SENTENCE, sentences_of
from magicnumbers.language.drafts import Named
from magicnumbers.language.flavour import without_flavour
from magicnumbers.language.names import Sort
from magicnumbers.language.next_words.usage import Context
from magicnumbers.language.next_words.vocabulary import (
    ARTICLE,
    CANT,
    FULL_STOP,
    NEW_WORD,
    OPENING_QUOTE,
    QUOTE,
    Word,
    usages_in,
)
from magicnumbers.language.prefixes import Prefix, empty, prefixes_of
from magicnumbers.language.source import Source
from magicnumbers.language.terms import Term, Terms, is_ordinary
from magicnumbers.language.tokens import STOP, Token, tokenised
from magicnumbers.language.words import WORDS, listed_under

#: Some words are known only by what follows them: "poison tokens", "hungry in real life".
_SEQUELS = ("counters", "in real life")
_NEVER_COINED, _ENDINGS = listed_under("never coined"), listed_under("may end a coined word")
_VOWEL_SOUND = re.compile(r"(?!uni|us[eu]|eu|onc?e\b)[aeiou]|hour|hon[eo]|x\b|8|1[18]\b", re.I)
_LAST_ARTICLE = re.compile(r"(?<![\w'])(a)n?(?=\s*$)", re.IGNORECASE)


class Typed(NamedTuple):
    text: str
    #: Its last sentence, which is empty after a full stop.
    prefix: Prefix
    context: Context
    is_rule: bool
    is_in_quotes: bool = False

    @property
    def is_at_a_start(self) -> bool:
        return not self.context.opening

    def allows(self, word: Word) -> bool:
        if word is FULL_STOP:
            return self.prefix.is_whole
        if word is OPENING_QUOTE:
            return not (self.is_in_quotes or self.prefix.fewest_after(word.symbols))
        return any(map(self.prefix.moves, word.symbols))

    def spelt(self, word: Word) -> str:
        """The text with a word added, in the right case and after the right article."""
        text, added = self.text, word.text
        if added in (STOP, ",", ":", ";", "]", "'s"):
            is_bare = added == "'s" and text.rstrip().endswith("s")
            closed = QUOTE * (added == STOP and self.is_in_quotes)
            return text.rstrip() + ("'" if is_bare else added) + closed
        if (self.context.last, added) == CANT:
            return text.rstrip() + "'t"
        if self.context.last == ARTICLE:
            text = _LAST_ARTICLE.sub(r"\1n" if _VOWEL_SOUND.match(added) else r"\1", text)
        if self.is_at_a_start or self.context.last == ":":
            added = added[0].upper() + added[1:]
        is_joined = not text[-1:].strip() or (self.is_in_quotes and self.is_at_a_start)
        is_joined |= added == "/" or text.endswith(("/", "["))
        return text + " " * (not is_joined) + added

    def worded(self, word: Word) -> "Typed":
        """As `then`, but quicker, since the prefix is left as it was."""
        is_in_quotes = word is OPENING_QUOTE or (self.is_in_quotes and word is not FULL_STOP)
        context = self.context.then(word.usage)
        return Typed(self.spelt(word), self.prefix, context, self.is_rule, is_in_quotes)

    def then(self, word: Word) -> "Typed":
        if word is FULL_STOP or word is OPENING_QUOTE:
            prefix = empty(_goal(self.is_rule and word is FULL_STOP))
        else:
            prefix = self.prefix.then([(self.prefix, symbol) for symbol in word.symbols])
        return self.worded(word)._replace(prefix=prefix)


def _goal(is_rule: bool) -> str:
    return RULE_SENTENCE if is_rule else LINKED


def _reach(prefixes: list[Prefix]) -> int:
    return max(count for count, prefix in enumerate(prefixes) if prefix)


class Sentence:
    """The sentence that a text ends in. Raises Refusal if that is past one of the limits."""

    def __init__(self, source: Source, start: Context) -> None:
        self._source, text = source, straighten(source.text)
        self._is_in_quotes = text.count(QUOTE) % 2 == 1
        opened = text.rindex(QUOTE) + 1 if self._is_in_quotes else 0
        tokens = without_flavour(tokenised(text[opened:], opened))[0]
        # A word after the end shows whether the last sentence has been closed.
        *earlier, last = sentences_of(source, [*tokens, Token("x", "X", len(text), len(text))])
        self.tokens = last[:-1]
        self._before = start.then(QUOTE) if self._is_in_quotes else start
        for sentence in earlier[-1:]:
            usages = (usage for _, usage in usages_in(sentence, terms_in(source, sentence)))
            self._before = reduce(Context.then, (*usages, STOP), self._before)
        self._terms = terms_in(source, self.tokens)
        goal = _goal(source.is_rule and not self._is_in_quotes)
        words = [token.word for token in self.tokens]
        self._prefixes = prefixes_of(words, self._terms, goal)
        if not self._prefixes[-1]:
            self._prefixes = max(
                self._prefixes, prefixes_of(words, self._terms, SENTENCE), key=_reach
            )

    @property
    def ends_in_a_stranger(self) -> bool:
        """Whether its last words are taken for the title of a card that the deck lacks."""
        last = (term.value for term in self._terms if term.end == len(self.tokens))
        return any(isinstance(value, Named) and value.is_unwritten for value in last)

    @property
    def understood(self) -> int:
        """How many of its tokens the grammar can follow."""
        return _reach(self._prefixes)

    def up_to(self, count: int) -> Typed:
        """The text without the tokens after the first so many."""
        text = self._source.text
        terms = [term for term in self._terms if term.end <= count]
        usages = (usage for _, usage in usages_in(self.tokens[:count], terms))
        return Typed(
            text[: self.tokens[count].start] if count < len(self.tokens) else text,
            self._prefixes[count],
            reduce(Context.then, usages, self._before),
            self._source.is_rule,
            self._is_in_quotes,
        )


def terms_in(source: Source, tokens: Sequence[Token]) -> list[Term]:
    """Those of a sentence that may be unfinished."""
    if not tokens:
        return []
    names = [name for name in source.names if name.sort is not Sort.SYNONYM]
    found = Terms(source.text, tokens, names, source.title).found
    for sequel in _SEQUELS * (not is_ordinary(tokens[-1].word)):
        text = f"{source.text} {sequel}"
        longer = [*tokens, *tokenised(sequel, len(source.text) + 1)]
        terms = Terms(text, longer, names, source.title).found
        found += [term for term in terms if term.end == len(tokens) and term not in found]
    return [*found, *_coined(tokens)] if source.is_rule else found


def _coined(tokens: Sequence[Token]) -> list[Term]:
    """Where a rule could be coining a word, or saying what one means."""
    words = [token.word.rstrip("°") for token in tokens]
    is_free = [w.isalpha() and w not in _NEVER_COINED and w not in WORDS["numbers"] for w in words]
    terms = [
        Term(NEW_WORD.strip("<>"), start, last + 1, None)
        for last, word in enumerate(words)
        for start in range(max(0, last - 2), last + 1)
        if all(is_free[start:last]) and (is_free[last] or (start < last and word in _ENDINGS))
    ]
    return terms + [
        Term("meaning", at, at + 1, None) for at, w in enumerate(words) if w[0] == QUOTE
    ]

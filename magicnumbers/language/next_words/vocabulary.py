"""The words that can be offered, and the usage that each word, offered or typed, is counted as.

A usage is the word itself, or a class such as <counter>, so that what is learnt from one deck's
cards holds for another's.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, takewhile
from typing import NamedTuple

from magicnumbers.base.text import plural, straighten
from magicnumbers.effects.schema import ACTION
from magicnumbers.language.automata import symbol_for
from magicnumbers.language.drafts import Form, Named
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, Sort, words_of
from magicnumbers.language.own_words import own_terms, verb_for
from magicnumbers.language.phrases.special import OwnWord
from magicnumbers.language.prefixes import symbols_of
from magicnumbers.language.terms import Term, is_ordinary, numbers_in
from magicnumbers.language.tokens import CLOSE_GROUP, OPEN_GROUP, STOP, Token, tokenised
from magicnumbers.language.words import WORDS, inflected

ARTICLE, QUOTE, NEW_WORD = "a", '"', "<word>"
CANT = ("can", "not")
COUNTER, TITLE = "<counter>", "<title>"
#: What every deck has that is most like a class of one deck's words.
PLAIN_FOR = {
    "<type>": "thing", "<types>": "things", "<action>": "action", "<actions>": "actions",
    COUNTER: "points",
}  # fmt: skip
#: Of a class such as titles, only so many are offered before any letters are typed.
MOST_ALIKE = 3

#: It is counted like a counter, in any deck.
_DAMAGE = "damage"
_MOST_BEGUN = 200
_NUMBERS = ("one", "two", "three", "four", "five", "1", "2", "3", "5", "10", "+1", "+2", "-1")
#: What to offer for the terms that are neither numbers nor the words of a deck.
_SAMPLES = {
    "trait": ("wearing a hat", "wearing glasses"),
    "belonging": ("a pet",),
    "offering": ("a handshake",),
    "dare": ("to sing",),
    "colour": tuple(colour.strip() for colour in WORDS["colours"].split(",")),
}
_CLASSES = ("marker", "stat_name", "keyword", "state_word", "unstate", "pile_name")
_CAPITALISED = ("thing", "things", "action", "actions", "x", "n")


class Word(NamedTuple):
    """A word, or a name of several."""

    text: str
    usage: str
    #: All that the grammar could take it for.
    symbols: tuple[str, ...]
    #: A deck's own word for one of the game's is not passed over, as other synonyms are.
    is_own: bool = False


FULL_STOP = Word(STOP, STOP, ())
OPENING_QUOTE = Word(QUOTE, QUOTE, (symbol_for("quoted"), symbol_for("meaning")))


def usage_of(term: Term, word: str) -> str:
    """The class of a term that begins with some word, if it has one."""
    match term.category, term.value:
        case "name", Named(is_title=True):
            return TITLE
        case "name", Named() as named:
            noun = "token" if named.is_token else "action" if named.kind == ACTION else "type"
            return f"<{noun}{'s' * named.is_plural}>"
        case "number", number if number != 1:
            return "<digits>" if word[0].isdigit() else "<number>"
        case "counter", _ if word != _DAMAGE:
            return COUNTER
        case (("own_verb" | "state_verb"), OwnWord(form=form)):
            return _verb_class(form)
        case category, _ if category in (*_CLASSES, *_SAMPLES, "signed", "quoted"):
            return symbol_for(category)
    return ""


def _verb_class(form: Form) -> str:
    return f"<verb:{min(form, key=lambda one: one.value).name}>".lower()


@cache
def class_of(usage: str) -> str:
    """What can be said of a verb that no card has used is what is known of verbs in that form."""
    forms = lexicon().inflections.get(usage)
    return _verb_class(next(iter(forms.values()))) if forms else usage


def usages_in(tokens: Sequence[Token], terms: Sequence[Term]) -> list[tuple[int, str]]:
    """Each usage, with the number of the token that it begins at."""
    found, at = [], 0
    while at < len(tokens):
        word = tokens[at].word.rstrip("°")
        classes = [(t.end, usage) for t in terms if t.start == at and (usage := usage_of(t, word))]
        plain = symbols_of(word)[0] if is_ordinary(word) else NEW_WORD
        end, usage = max(classes, key=lambda pair: pair[0], default=(at + 1, plain))
        found.append((at, usage))
        at = end
    return found


def _spellings(verb: str) -> set[str]:
    return {inflected(verb, form) for form in Form}


def _symbols(word: str) -> tuple[str, ...]:
    return (*symbols_of(word), COUNTER) if word == _DAMAGE else symbols_of(word)


@cache
def _common_words() -> tuple[Word, ...]:
    numbers = {
        text: (symbol_for(term.category), usage_of(term, text))
        for text in (*_NUMBERS, *WORDS["numbers"])
        for term in numbers_in(tokenised(text))
    }
    words = [
        Word(text, usage or text, (*symbols_of(text), symbol))
        for text, (symbol, usage) in numbers.items()
    ]
    words += [
        Word(word.capitalize() if word in _CAPITALISED else word, word, _symbols(word))
        for word in sorted(lexicon().words - {"an", OPEN_GROUP, CLOSE_GROUP, *numbers})
        # A verb is understood in some misspellings too.
        if all(word in _spellings(verb[:-1]) for verb in lexicon().inflections.get(word, ()))
    ]
    samples = ((kind, text) for kind, texts in _SAMPLES.items() for text in texts)
    words += [Word(text, symbol_for(kind), (symbol_for(kind),)) for kind, text in samples]
    return (*words, OPENING_QUOTE, Word("]", CLOSE_GROUP, (CLOSE_GROUP,)))


def _plural(noun: str) -> str:
    return noun if noun.endswith("s") else plural(noun)


def _words_for(name: Name, said: str) -> Iterator[Word]:
    """In a rule, any of them may also stand where a new word could."""
    typed, named = name.typed, (symbol_for("name"), NEW_WORD)
    match name.sort:
        case Sort.TITLE:
            yield Word(typed, TITLE, named)
        case Sort.SUBTYPE | Sort.TOKEN:
            noun = (
                "token" if name.sort is Sort.TOKEN else "action" if name.kind == ACTION else "type"
            )
            yield Word(typed, f"<{noun}>", named)
            yield Word(_plural(typed), f"<{noun}s>", named)
        case Sort.COUNTER:
            yield Word(typed, COUNTER, (COUNTER, NEW_WORD))
        case Sort.MARKER:
            yield Word(typed, symbol_for("marker"), (symbol_for("marker"),))
        case Sort.SYNONYM:
            if len(meaning := words_of(name.kind)) == 1:
                yield Word(typed.lower(), meaning[0], symbols_of(meaning[0]), True)
        case _:
            for text in _forms_of(name, said):
                for found in own_terms(tokenised(text), [name]):
                    term = Term(*found)
                    symbols = symbol_for(term.category), NEW_WORD
                    yield Word(text, usage_of(term, text), symbols)


def _forms_of(name: Name, said: str) -> list[str]:
    head, *rest = name.typed.split()
    if name.sort is Sort.VERB:
        return [" ".join((spelt, *rest)) for spelt in sorted(_spellings(head))]
    # A doubled letter shows how the verb is spelt, even if no text does.
    undoubled = re.sub(r"([bdgmnpt])\1ed$", r"\1", name.typed)
    if name.sort is Sort.STATE and (verb := verb_for(name.typed, f"{said} {undoubled}")):
        forms = sorted(_spellings(verb) | {name.typed})
        return [*forms, *(f"un{form}" for form in forms)]
    return [name.typed.title() if name.sort is Sort.KEYWORD else name.typed]


class Vocabulary:
    """`names` are a deck's, the likeliest first, and `said` is all of its text."""

    def __init__(self, names: Iterable[Name], said: str) -> None:
        own = dict.fromkeys(word for name in names for word in _words_for(name, said))
        self.by_usage: dict[str, list[Word]] = {STOP: [FULL_STOP]}
        self._by_symbol: dict[str, list[Word]] = {}
        #: Each word's place among those of its usage.
        self.rank: dict[Word, int] = {FULL_STOP: 0}
        for word in (*_common_words(), *own):
            self.rank[word] = len(alike := self.by_usage.setdefault(word.usage, []))
            alike.append(word)
            for symbol in word.symbols if len(alike) <= MOST_ALIKE else ():
                self._by_symbol.setdefault(symbol, []).append(word)
        self._spellings = sorted((straighten(word.text).casefold(), word) for word in self.rank)
        #: The most tokens in any one word.
        self.longest = max(len(words_of(word.text)) for word in self.rank)

    def word_for(self, usage: str) -> Word | None:
        alike = self.by_usage.get(usage) or self.by_usage.get(PLAIN_FOR.get(usage, ""))
        return alike[0] if alike else None

    def fitting(self, symbols: Iterable[str]) -> set[Word]:
        return {word for symbol in symbols for word in self._by_symbol.get(symbol, ())}

    def beginning(self, letters: str) -> list[Word]:
        later = islice(self._spellings, bisect_left(self._spellings, (letters,)), None)
        begun = takewhile(lambda pair: pair[0].startswith(letters), later)
        words = [word for _, word in islice(begun, _MOST_BEGUN)]
        # These are spelt so only once the next word is known.
        return words + self.by_usage.get({"an": ARTICLE, "can'": CANT[0]}.get(letters, ""), [])

"""A deck's own words: its titles, subtypes and counters."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.base.text import is_slip, name_key
from magicnumbers.deck import Deck
from magicnumbers.effects.schema import THING, Schema
from magicnumbers.language.tokens import STOP, tokenised

_MARKER = re.compile(r"([^\W\d_]{5,})[ -](?:token|counter|marker)s?\b", re.IGNORECASE)


class Sort(Enum):
    TITLE = "title"
    SUBTYPE = "subtype"
    COUNTER = "counter"
    #: A kind of token that some card of the deck speaks of.
    MARKER = "marker"
    # The rest come from special rules.
    STAT = "stat"
    KEYWORD = "keyword"
    STATE = "state"
    PILE = "pile"
    VERB = "verb"
    SYNONYM = "synonym"
    #: A token that is a card. Just "token" says that all are.
    TOKEN = "token"


class Name(NamedTuple):
    sort: Sort
    typed: str
    #: The kind of the cards that have it, if they are all of one. For a verb or a keyword, what
    #: follows it, and for a synonym, its meaning.
    kind: str = ""

    @property
    def words(self) -> tuple[str, ...]:
        return words_of(self.typed)


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    words = [token.word for token in tokenised(name.replace('"', " "))]
    while words and words[-1] in (STOP, ",", ":", ";"):
        words.pop()
    return tuple(words)


@lru_cache(maxsize=8192)
def plurals(word: str) -> frozenset[str]:
    """Every way that a noun's plural might be spelt."""
    endings = {"y": "ies", "f": "ves", "fe": "ves", "man": "men", "us": "i", "ouse": "ice"}
    endings |= {"person": "people", "child": "children", "oose": "eese", "ooth": "eeth"}
    endings |= {"a": "ae", "um": "a", "is": "es", "ex": "ices", "ix": "ices"}
    odd = {word.removesuffix(old) + new for old, new in endings.items() if word.endswith(old)}
    return frozenset({word + "s", word + "es", *odd})


def is_same_noun(one: str, other: str) -> bool:
    return one == other or one in plurals(other) or other in plurals(one)


@lru_cache(maxsize=16384)
def _lookalikes(word: str) -> frozenset[str]:
    """Two words share one of these if they differ by a slip, or by a plural."""
    forms = {word, word.removesuffix("s"), *plurals(word)}
    slips = {
        form[:at] + form[at + 1 :] for form in forms if len(word) > 3 for at in range(len(form))
    }
    return frozenset(forms | slips)


def _is_near(words: tuple[str, ...], keys: set[str]) -> bool:
    """A slip in a short word leaves no trace in the keys, so one of those may be missed."""
    may_miss = len(words) > 1
    for word in words:
        if keys.isdisjoint(_lookalikes(word)):
            if len(word) > 3 or not may_miss:
                return False
            may_miss = False
    return True


class Names:
    def __init__(self, names: Iterable[Name]) -> None:
        self._by_words: dict[tuple[str, ...], list[Name]] = {}
        for name in dict.fromkeys(names):
            self._by_words.setdefault(name.words, []).append(name)
        self._index: dict[str, list[tuple[str, ...]]] = {}
        for words in self._by_words:
            for key in _lookalikes(max(words, key=len, default="")):
                self._index.setdefault(key, []).append(words)

    def near(self, text: str) -> tuple[Name, ...]:
        """All that a text could be naming, well spelt or not. Its meaning depends on no others."""
        keys = set[str]().union(*map(_lookalikes, words_of.__wrapped__(text)))
        found = set[tuple[str, ...]]().union(
            *map(self._index.__getitem__, keys & self._index.keys())
        )
        near = [name for words in found if _is_near(words, keys) for name in self._by_words[words]]
        return tuple(sorted(near, key=lambda name: (name.sort.value, name.typed)))


def names_in(deck: Deck) -> Names:
    kinds: dict[tuple[Sort, str], set[str]] = {}
    spelling: dict[tuple[Sort, str], str] = {}
    for card in deck.cards:
        for sort, typed in [(Sort.TITLE, card.title), *((Sort.SUBTYPE, s) for s in card.subtypes)]:
            key = sort, name_key(typed)
            spelling[key] = min(spelling.get(key, typed), typed)
            kinds.setdefault(key, set()).add((card.kind or "").lower())
    # A type that the rules define has a name before any card is of it.
    for typed in deck.glossary.lineage(tuple(deck.glossary.types)):
        kind = deck.glossary.ruled((typed,), "", {}).kind or ""
        if typed not in ("Thing", "Action", "", fx.ANY_TOKEN.noun):
            spelling.setdefault(key := (Sort.SUBTYPE, name_key(typed)), typed)
            kinds.setdefault(key, {kind.lower()})
    names = [
        Name(key[0], typed, "".join(kinds[key]) if len(kinds[key]) == 1 else "")
        for key, typed in spelling.items()
        if words_of(typed)
    ]
    names += [Name(Sort.COUNTER, counter) for counter in deck.counters if words_of(counter)]
    return Names([*names, *_markers(deck)])


def names_of_rules(schema: Schema) -> tuple[Name, ...]:
    names = [Name(Sort.STAT, stat) for stat in schema.stats]
    for rule in schema.declared:
        match rule:
            case (
                fx.StartingStock(name)
                | fx.Ceiling(name)
                | fx.PlayerNumber(name)
                | fx.Wounds(None, name)
            ):
                names += [Name(Sort.COUNTER, name)] * (name != fx.POINTS)
            case fx.Keyword(name, takes_number):
                names.append(Name(Sort.KEYWORD, name, "amount" * takes_number))
            case fx.CanBe(_, state):
                names.append(Name(Sort.STATE, state))
            case fx.SeparatePile(name) | fx.Row(name):
                names.append(Name(Sort.PILE, name))
            case fx.OwnVerb(name, takes):
                names.append(Name(Sort.VERB, name, takes))
            case fx.Synonym(words, meaning) if words_of(words) and words_of(meaning):
                names.append(Name(Sort.SYNONYM, words, meaning))
            case fx.Token(fx.IsA(_, noun), types):
                names += [Name(Sort.SUBTYPE, t.noun, THING) for t in types if t.key != THING]
                names += [Name(Sort.TOKEN, f"{noun} token", THING), Name(Sort.SUBTYPE, noun, THING)]
                names.append(Name(Sort.SUBTYPE, fx.ANY_TOKEN.noun, THING))
            case fx.TypeRule(fx.ANY_TOKEN):
                names += [
                    Name(sort, fx.ANY_TOKEN.noun, THING) for sort in (Sort.TOKEN, Sort.SUBTYPE)
                ]
    return tuple(dict.fromkeys(names))


#: Among a deck's names if every token that it hands out is of some kind.
ONLY_NAMED_TOKENS = Name(Sort.MARKER, "token")
_COUNT = r"\b(an?|\d+|one|two|three|four|five) (more |extra )?"
_NAMED_TOKEN = re.compile(rf"{_COUNT}(?!more|extra)[a-z]+ token")
_PLAIN_TOKEN = re.compile(rf"\b(gain|get|take|receive|collect|give)s? (\w+ ){{0,2}}?{_COUNT}token")


def _markers(deck: Deck) -> Iterator[Name]:
    """Of two that differ by a slip, only the commoner, or else the earlier."""
    said = Counter(word.casefold() for c in deck.cards for word in _MARKER.findall(c.rules_text))
    texts = " ".join(card.rules_text for card in deck.cards).casefold()
    if _NAMED_TOKEN.search(texts) and not _PLAIN_TOKEN.search(texts):
        yield ONLY_NAMED_TOKENS
    kept: dict[str, list[str]] = {}
    for word, _ in said.most_common():
        if not any(is_slip(word, other) for other in kept.setdefault(word[0], [])):
            kept[word[0]].append(word)
            yield Name(Sort.MARKER, word)

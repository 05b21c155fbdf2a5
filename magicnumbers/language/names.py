"""Finds a deck's own names in card text: titles, subtypes and counters."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from magicnumbers.base.problems import did_you_mean
from magicnumbers.base.text import name_key
from magicnumbers.language.tokens import (
    NAME,
    POSSESSIVE,
    QUOTED,
    SELF,
    STOCK,
    Token,
    joined,
    plain_word,
    spelling,
)
from magicnumbers.language.vocabulary import Words, singulars, vocabulary

#: How ready to be to read ordinary words ("Draw Two") as the name of a card.
Readiness = Literal["never", "as typed", "always"]

_POINTERS = {"a", "an", "the", "this", "that", "those", "them", "it", "other", "your", "their"}
_INSIDE_NAMES = {"of", "a", "an", "the", "in"}


class Name(NamedTuple):
    kind: str
    key: str
    typed: str
    #: Every word of it is also a word of the language.
    ordinary: bool
    is_title: bool


class Names:
    """Built once for a deck."""

    def __init__(
        self, titles: Iterable[str], subtypes: Iterable[str], counters: Iterable[str]
    ) -> None:
        self._by_spelling: dict[Words, Name] = {}
        self.card_names: dict[str, str] = {}
        for kind, names, is_title in (
            (NAME, titles, True),
            (NAME, subtypes, False),
            (STOCK, counters, False),
        ):
            for name in names:
                words = spelling(name)
                if kind == NAME:
                    self.card_names[name_key(name)] = name
                if words and words not in (
                    ("thing",),
                    ("action",),
                    ("card",),
                    ("point",),
                    ("points",),
                ):
                    ordinary = all(map(vocabulary().knows, words))
                    self._by_spelling[words] = Name(kind, name_key(name), name, ordinary, is_title)
        self._longest = min(max(map(len, self._by_spelling), default=0), 24)

    def nearest(self, name: str) -> str:
        guess = did_you_mean(name, self.card_names.values())
        return guess if guess.startswith("Did") else "Check the spelling, or add that card."

    def look_up(self, words: Words) -> tuple[Name, bool] | None:
        """The name with this spelling, and whether it was written as a plural."""
        if not words:
            return None
        if name := self._by_spelling.get(words):
            return name, False
        forms = (*singulars(words[-1]), words[-1] + "s")
        found = (self._by_spelling.get((*words[:-1], form)) for form in forms)
        return next(
            (
                (name, words[-1].endswith("s") or not name.key.endswith("s"))
                for name in found
                if name
            ),
            None,
        )

    def mark(
        self, tokens: list[Token], text: str, own_title: str, readiness: Readiness
    ) -> list[Token]:
        """The tokens, with each name made one."""
        marked: list[Token] = []
        at = 0
        while at < len(tokens):
            found = self._name_at(tokens, at, text, readiness)
            if found is None:
                marked.append(tokens[at])
                at += 1
                continue
            name, plural, end = found
            possessive = tokens[end - 1].typed.endswith(("'s", "s'")) and not name.typed.endswith(
                "s"
            )
            kind = SELF if name.kind == NAME and name.key == name_key(own_title) else name.kind
            marked.append(
                joined(tokens[at:end], kind, text, key=name.key, plural=plural and not possessive)
            )
            if possessive:
                marked.append(marked[-1]._replace(word=POSSESSIVE))
            # "Six of X... and" goes on, though the title ends like a sentence.
            own_stop = (
                end < len(tokens) - 1
                and name.typed.endswith(tokens[end].typed)
                and tokens[end].word in ("...", "!", "?", ".")
            )
            at = end + (own_stop and not tokens[end + 1].typed[0].isupper())
        return marked

    def _name_at(
        self, tokens: list[Token], at: int, text: str, readiness: Readiness
    ) -> tuple[Name, bool, int] | None:
        first = tokens[at]
        if first.word == QUOTED:
            in_title = [token.word for token in tokens[at + 1 : at + 2]] == ["in"] and any(
                token.word in ("title", "name", "titles", "names")
                for token in tokens[at + 2 : at + 4]
            )
            found = None if in_title else self.look_up(spelling(first.key))
            return found and (*found, at + 1)
        if first.word in (NAME, SELF, STOCK) or not first.typed[0].isalnum():
            return None
        for words, end in reversed(list(_runs(tokens, at, self._longest))):
            if not (found := self.look_up(words)):
                continue
            name, plural = found
            typed = text[first.start : tokens[end - 1].end]
            crosses_stop = any(
                t.word in ".!?,:;" and t.typed not in name.typed for t in tokens[at:end]
            )
            as_typed = typed[0].isupper() and typed.startswith(name.typed.rstrip(".!?")[:-1])
            # In lower case, "the rest" is not the card called The Rest.
            wanted = (readiness == "always" and _POINTERS.isdisjoint(words)) or (
                readiness == "as typed" and (as_typed or not name.is_title)
            )
            if not crosses_stop and (wanted or not name.ordinary):
                return name, plural, end
        return None


def _runs(tokens: list[Token], at: int, longest: int) -> Iterator[tuple[Words, int]]:
    words: Words = ()
    for end, token in enumerate(tokens[at : at + 2 * longest], at + 1):
        if token.word in (NAME, SELF, STOCK):
            return
        if token.typed[0].isalnum() or token.word in ("&", QUOTED):
            words += spelling(token.key) if token.word == QUOTED else (plain_word(token),)
            yield words, end


def mark_strangers(tokens: list[Token], text: str) -> list[Token]:
    """Capitalised words that the language does not know become the name of a card elsewhere."""
    words = [token for token in tokens if token.typed[0].isalpha()]
    if all(token.typed[0].isupper() for token in words) and (len(words) > 4 or text.isupper()):
        return tokens  # With every word capitalised, capitals mean nothing.
    marked: list[Token] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        end = _stranger_ends(tokens, at) if at else at
        if token.word == QUOTED and "title" not in [t.word for t in tokens[at + 1 : at + 4]]:
            marked.append(token._replace(word=NAME, key=name_key(token.key), typed=token.key))
        elif end > at:
            name = joined(tokens[at:end], NAME, text)
            plural = name.typed.endswith("s") and not name.typed.endswith("ss")
            marked.append(name._replace(key=name_key(name.typed), plural=plural))
        else:
            marked.append(token)
        at = max(end, at + 1)
    return marked


def _stranger_ends(tokens: list[Token], at: int) -> int:
    def capitalised(token: Token) -> bool:
        return (
            token.typed[0].isupper()
            and token.word.islower()
            and token.word.rstrip("s") not in ("thing", "action", "card")
        )

    end = at
    for index in range(at, len(tokens)):
        if capitalised(tokens[index]):
            end = index + 1
        elif index == at or tokens[index].word not in _INSIDE_NAMES:
            break
    strange = any(not vocabulary().knows(token.word) for token in tokens[at:end])
    return end if strange else at

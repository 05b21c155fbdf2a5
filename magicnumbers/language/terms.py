"""Finds the words of a text that no list could hold: numbers, names, counters and facts."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.base.text import is_slip, name_key
from magicnumbers.effects.schema import THING
from magicnumbers.language.drafts import DOER, Named, Quoted
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, Sort, is_same_noun, plurals, words_of
from magicnumbers.language.own_words import own_terms
from magicnumbers.language.tokens import Refusal, Token, span_of
from magicnumbers.language.words import WORDS, fact_key, listed_under

MAX_NUMBER = 1_000_000

_NUMBERS = {word: int(number) for word, number in WORDS["numbers"].items()}
_MARKERS, _GAME_WORDS = listed_under("markers"), listed_under("game words")
_BELONGINGS, _TRAITS, _COLOURS = map(listed_under, ("belongings", "traits", "colours"))
_ENDS, _NO_MARKER = listed_under("ends of free words"), listed_under("no marker's name")
_FILLER = listed_under("left out of a fact's key")
_IN_A_TITLE = ("of", "the", "a", "in", "'s")
_MOST_FREE_WORDS = 7


class Term(NamedTuple):
    category: str
    start: int
    end: int
    value: object


_ORDINALS = {word: at for at, word in enumerate(WORDS["ordinals"].split(), 1)}


def numbers_in(tokens: Sequence[Token]) -> Iterator[Term]:
    words = [token.word for token in tokens] + [""]
    for at, word in enumerate(words[:-1]):
        if re.fullmatch(r"[+-]?[0-9][0-9,]*", word):
            number = int(word.replace(",", "")[:12])
            if abs(number) > MAX_NUMBER:
                raise Refusal(f"a number can be at most {MAX_NUMBER:,}", span_of([tokens[at]]))
            yield Term("signed" if word[0] in "+-" else "number", at, at + 1, number)
        elif dice := re.fullmatch(r"([1-9][0-9]{0,2})?d([1-9][0-9]{0,3})", word):
            yield Term("dice_code", at, at + 1, fx.Dice(int(dice[1] or 1), int(dice[2])))
            if not dice[1] and (times := re.fullmatch("x([1-9][0-9]?)", words[at + 1])):
                yield Term("dice_code", at, at + 2, fx.Dice(int(times[1]), int(dice[2])))
        elif nth := _ORDINALS.get(word) or re.fullmatch("([1-9][0-9]{0,3})th", word):
            yield Term("ordinal", at, at + 1, nth if isinstance(nth, int) else int(nth[1]))
        elif word in _NUMBERS and word not in ("dozen", "hundred"):
            yield Term("number", at, at + 1, _NUMBERS[word])
            if _NUMBERS[word] >= 20 and 0 < _NUMBERS.get(words[at + 1], 0) < 10:
                yield Term("number", at, at + 2, _NUMBERS[word] + _NUMBERS[words[at + 1]])
        if words[at + 1] in ("dozen", "hundred") and (word == "a" or word in _NUMBERS):
            yield Term("number", at, at + 2, _NUMBERS.get(word, 1) * _NUMBERS[words[at + 1]])


def is_ordinary(word: str) -> bool:
    """Whether a word is one of the language's own, and not of any deck."""
    return word in lexicon().words or word in _NUMBERS or not word[0].isalpha()


def is_of_the_game(word: str) -> bool:
    verbs = [verb.rstrip("~") for verb in lexicon().inflections.get(word, ())]
    return not _GAME_WORDS.isdisjoint((word, word.removesuffix("s"), *verbs))


def is_listed(fact: str) -> bool:
    """Whether a fact needs no "in real life"."""
    return fact.startswith("wearing ") or " ".join(words_of(fact)) in _BELONGINGS | _TRAITS


def names_at(tokens: Sequence[Token], names: Sequence[Name]) -> Iterator[tuple[int, int, Name]]:
    """Where each name stands, in the singular or the plural."""
    words = [token.word for token in tokens]
    for name in names:
        spellings = [name.words, name.words[1:]] if name.words[0] == "the" else [name.words]
        for wanted in filter(None, spellings):
            for at in range(len(words) - len(wanted) + 1):
                *first, last = words[at : at + len(wanted)]
                if tuple(first) == wanted[:-1] and is_same_noun(last, wanted[-1]):
                    yield at, at + len(wanted), name


class Terms:
    """The terms of one sentence, on the card with some title."""

    def __init__(
        self, text: str, tokens: Sequence[Token], names: Sequence[Name], title: str
    ) -> None:
        self._text, self._tokens, self._names, self._title = text, tokens, names, title
        self._words = [token.word for token in tokens]
        self.found = [*numbers_in(tokens), *self._known_names(), *self._single_words()]
        self.found += [Term(*found) for found in own_terms(tokens, names)]
        self._named = {
            at
            for t in self.found
            if t.category in ("name", "counter", "stat_name", "keyword", "pile_name", "state_word")
            for at in range(t.start, t.end)
        }
        self.found += [*self._short_names(), *self._unwritten_names(), *self._real_world()]

    def unknown(self) -> list[Token]:
        """The words that are neither the language's nor part of a term."""
        covered = {at for term in self.found for at in range(term.start, term.end)}
        return [
            token
            for at, token in enumerate(self._tokens)
            if at not in covered and token.word not in lexicon().words
        ]

    def _known_names(self) -> Iterator[Term]:
        for start, end, name in names_at(self._tokens, self._names):
            words, typed = self._words[start:end], self._tokens[start:end]
            if name.sort is Sort.COUNTER:
                yield Term("counter", start, end, stock_name(name))
            elif name.sort is Sort.TOKEN and name.words[1:]:
                yield Term("name", start, end, self._named_by(name, words[-1]))
            elif name.sort in (Sort.TITLE, Sort.SUBTYPE):
                is_capital = any(t.typed[0].isupper() for t in typed[start == 0 :] or typed)
                if (
                    is_capital
                    or name.sort is Sort.SUBTYPE
                    or not (all(map(is_ordinary, words)) or any(map(is_of_the_game, words)))
                ):
                    yield Term("name", start, end, self._named_by(name, words[-1]))

    def _named_by(self, name: Name, last_word: str) -> Named:
        key, is_title = name_key(name.typed), name.sort is Sort.TITLE
        is_plural = last_word in plurals(name.words[-1])
        is_plural |= not is_title and last_word == name.words[-1] and last_word.endswith("s")
        is_own = is_title and key == name_key(self._title)
        return Named(
            fx.IsA(key, name.typed),
            name.kind,
            is_title,
            is_plural,
            is_own,
            is_token=name.sort is Sort.TOKEN,
        )

    def _single_words(self) -> Iterator[Term]:
        for at, (word, typed, start, _) in enumerate(self._tokens):
            before, after = self._words[at - 1] if at else "", self._words[at + 1 : at + 2]
            if word[0] == '"' and (quoted := word[1:-1]).strip():
                yield Term("quoted", at, at + 1, Quoted(quoted, start + 1))
                yield from (Term("name", at, at + 1, name) for name in self._quoted_name(quoted))
            elif word[0] == "(" and len(word) > 1:
                sort, letter = word[1:-1].split()
                yield Term(f"{sort.removesuffix('s')}_tag", at, at + 1, letter)
            elif re.fullmatch("[A-Z]{1,2}('s)?", typed) and before.rstrip("s") in _TAGGED:
                yield Term("letter", at, at + 1, word.upper())
            is_printed = self._words[at + 1 : at + 4] in (
                ["in", whose, field]
                for whose in ("its", "their", "the")
                for field in ("name", "title", "names", "titles")
            )
            if (
                typed[0].isupper()
                and (is_printed or before == "letter")
                and not is_of_the_game(word)
            ):
                yield Term("quoted", at, at + 1, Quoted(typed, start))
            if (
                word == "damage"
                and not _MARKERS.intersection(after)
                and not self._has(Sort.COUNTER, word)
            ):
                yield Term("counter", at, at + 1, fx.DAMAGE)
            if word in _COLOURS:
                yield Term("colour", at, at + 1, word)
            if _MARKERS.intersection(after) and word.isalpha() and word not in _NO_MARKER:
                yield from self._marker(at)
            elif after == ["or"] and self._words[at + 3 : at + 4] in (["token"], ["tokens"]):
                yield from self._first_of_two_tokens(at)

    def _has(self, sort: Sort, *words: str) -> bool:
        return any(name.sort is sort and name.words[-len(words) :] == words for name in self._names)

    def _marker(self, at: int) -> Iterator[Term]:
        """Any word names a kind of token, unless it is a slip for one that the deck has."""
        word, is_a_token = self._words[at], self._words[at + 1].startswith("token")
        if is_a_token and self._has(Sort.TOKEN, word, "token"):
            return
        kinds = [n.words[0] for n in self._names if n.sort in (Sort.MARKER, Sort.COUNTER)]
        is_near = len(word) > 4 and any(k[0] == word[0] and is_slip(word, k) for k in kinds)
        is_declared = any(
            n.sort is Sort.COUNTER and is_same_noun(word, n.words[-1]) for n in self._names
        )
        if word not in _NUMBERS and not is_declared and (word in kinds or not is_near):
            if is_a_token and Name(Sort.TOKEN, "token", THING) in self._names:
                name = Name(Sort.TOKEN, f"{word.capitalize()} token", THING)
                yield Term("name", at, at + 2, self._named_by(name, self._words[at + 1]))
            else:
                yield Term("marker", at, at + 1, word)

    def _first_of_two_tokens(self, at: int) -> Iterator[Term]:
        """In "a Frog or Toad token", the last word serves for both."""
        word, any_token = self._words[at], Name(Sort.TOKEN, "token", THING)
        is_a_name = any(word in name.words for name in self._names)
        if any_token in self._names and not is_a_name and not is_ordinary(word):
            name = Name(Sort.TOKEN, f"{word.capitalize()} token", THING)
            yield Term("name", at, at + 1, self._named_by(name, "token"))

    def _quoted_name(self, quoted: str) -> list[Named]:
        cards = [name for name in self._names if name.sort in (Sort.TITLE, Sort.SUBTYPE)]
        exact = [name for name in cards if name.words == words_of(quoted)]
        if exact or self._is_near_a_name(quoted):
            return [self._named_by(name, name.words[-1]) for name in exact]
        return [Named(fx.IsA(name_key(quoted), quoted), is_title=True, is_unwritten=True)]

    def _is_near_a_name(self, typed: str) -> bool:
        words = words_of(typed)
        return any(
            len(name.words) == len(words)
            and all(
                is_same_noun(a, b) or is_slip(a, b) for a, b in zip(words, name.words, strict=True)
            )
            for name in self._names
        )

    def _short_names(self) -> Iterator[Term]:
        """ "Hob", on Old Hob the Smith."""
        title, words = words_of(self._title), self._words
        for start, token in enumerate(self._tokens):
            if token.word not in title or not token.typed[0].isupper() or start in self._named:
                continue
            rest = title[title.index(token.word) :]
            for end in range(start + 1, start + len(rest) + 1):
                run = tuple(words[start:end])
                if run == rest[: end - start] and not all(map(is_ordinary, run)):
                    own = fx.IsA(name_key(self._title), self._title)
                    yield Term("short_name", start, end, own)

    def _unwritten_names(self) -> Iterator[Term]:
        """Several capitalised words could be a card that nobody has written yet."""
        marks = "".join(
            "-" if at in self._named or is_of_the_game(t.word) or not t.word[0].isalpha()
            else "C" if t.typed[0].isupper() and (at or not is_ordinary(t.word))
            else "s" if t.word in _IN_A_TITLE else "-"
            for at, t in enumerate(self._tokens)
        )  # fmt: skip
        for run in re.finditer("C(?:s{0,2}C)+", marks):
            tokens = self._tokens[run.start() : run.end()]
            typed = self._text[tokens[0].start : tokens[-1].end]
            is_own = " ".join(token.word for token in tokens) in " ".join(words_of(self._title))
            if not (
                is_own or self._is_near_a_name(typed) or all(is_ordinary(t.word) for t in tokens)
            ):
                name = Named(fx.IsA(name_key(typed), typed), is_title=True, is_unwritten=True)
                yield Term("name", *run.span(), name)

    def _real_world(self) -> Iterator[Term]:
        words = self._words
        for start, word in enumerate(words):
            before = words[max(0, start - 7) : start]
            for end in range(start + 1, min(start + _MOST_FREE_WORDS, len(words)) + 1):
                phrase = " ".join(words[start:end])
                if self._named.isdisjoint(range(start, end)) and (
                    phrase in _BELONGINGS or phrase in _TRAITS
                ):
                    yield self._fact("belonging" if phrase in _BELONGINGS else "trait", start, end)
            if word == "wearing":
                ends = self._free_ends(start + 1)
                yield from (self._fact("trait", start, end) for end in ends[-1:])
            if "life" in words[start:] or "irl" in words[start:]:
                ends = self._free_ends(start)
                yield from (self._fact("real_fact", start, end) for end in ends)
            if word in ("a", "an", "some") and not _OFFERS.isdisjoint(before):
                ends = self._free_ends(start + 1)
                yield from (Term("offering", start, end, self._typed(start, end)) for end in ends)
            if word == "to" and not _DARES.isdisjoint(before):
                ends = self._free_ends(start + 1 + (words[start + 1 : start + 2] == ["do"]))
                yield from (Term("dare", start, end, self._typed(start, end)) for end in ends[-1:])

    def _free_ends(self, start: int) -> list[int]:
        """Where a run of everyday words that begins here could stop."""
        ends: list[int] = []
        for at, word in enumerate(self._words[start : start + _MOST_FREE_WORDS], start):
            if not word.isalpha() or word in _ENDS or is_of_the_game(word):
                break
            if any(t.category == "counter" and t.start == at for t in self.found):
                break
            if ends and self._words[start - 1] == "wearing" and word in lexicon().inflections:
                break  # That is what its wearer does.
            if word not in _FILLER and word not in ("to", "of", "in", "your", "their", "real"):
                ends.append(at + 1)
        return ends

    def _typed(self, start: int, end: int) -> str:
        tokens = self._tokens[start:end]
        return self._text[tokens[0].start : tokens[-1].end].lower()

    def _fact(self, category: str, start: int, end: int) -> Term:
        words = self._typed(start, end)
        return Term(category, start, end, fx.Fact(DOER, fact_key(words), words))


_TAGGED = ("card", "player", "step", "event")
_OFFERS = frozenset({"offer", "offers"})
_DARES = frozenset(verb + s for verb in ("dare", "challenge", "ask", "invite") for s in ("", "s"))


def stock_name(counter: Name) -> str:
    return re.sub(r" (token|counter)s?$", "", name_key(counter.typed))

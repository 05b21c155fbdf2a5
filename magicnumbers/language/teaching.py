"""Turns a refusal into a lesson: the first words not understood, and rewrites that compile."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from magicnumbers import effects as fx
from magicnumbers.base.bundled import word_list
from magicnumbers.base.text import listed
from magicnumbers.language import parser
from magicnumbers.language.cache import Finding
from magicnumbers.language.compiler import NotUnderstood, Source, compile_text
from magicnumbers.language.names import Names
from magicnumbers.language.tokens import Refusal, Token
from magicnumbers.language.vocabulary import entries, vocabulary

MAX_REWRITES = 3
#: The search for rewrites stops after compiling this many characters, or this many texts.
_BUDGET_CHARS = 6_000
_BUDGET_TRIES = 40

_MANUAL = 'If people are to apply this text themselves, add "manual: true" to the card.'


def diagnose(source: Source, names: Names, refusal: Refusal, *, rewrite: bool = True) -> Finding:
    finding = _located(source, refusal)
    rewrites = _Search(source, names).rewrites(refusal) if rewrite else ()
    return finding._replace(rewrites=rewrites, fix=finding.fix or ("" if rewrites else _MANUAL))


def _is_unknown(token: Token) -> bool:
    return (
        token.word.islower()
        and token.word not in vocabulary().terminals
        and not vocabulary().knows(token.word)
    )


def _located(source: Source, refusal: Refusal) -> Finding:
    if not isinstance(refusal, NotUnderstood):
        return Finding(refusal.message, refusal.start, refusal.end, refusal.fix)
    tokens = refusal.tokens
    at, expected = parser.where_stuck(tokens)
    words = sorted(word for word in expected if word.islower())
    hint = (
        f"What could come here: {listed((f'{word!r}' for word in words), 'or')}."
        if 0 < len(words) <= 6
        else ""
    )
    if at == len(tokens):
        return Finding(
            "this sentence stops before it is complete", tokens[-1].start, tokens[-1].end, hint
        )
    first = tokens[at]
    if _is_unknown(first):
        return Finding(
            f'the word "{first.typed}" is not one that the game knows', first.start, first.end, hint
        )
    last = next(
        (tokens[i - 1] for i in range(at + 1, len(tokens)) if tokens[i].word in (",", ";")),
        tokens[-1],
    )
    words_typed = " ".join(source.text[first.start : last.end].split())
    return Finding(f'"{words_typed}" is not understood here', first.start, last.end, hint)


class _Search:
    def __init__(self, source: Source, names: Names) -> None:
        self.source, self.names = source, names
        self.chars_left, self.tries_left = _BUDGET_CHARS, _BUDGET_TRIES
        self.tried = {source.text}

    def rewrites(self, refusal: Refusal) -> tuple[str, ...]:
        found: dict[object, str] = {}
        for text, meaning in self._mend(self.source.text, refusal):
            found.setdefault(meaning, text)
            if len(found) == MAX_REWRITES:
                break
        return tuple(found.values())

    def _mend(self, text: str, refusal: Refusal) -> Iterator[tuple[str, object]]:
        for start, end, words in self._edits(text, refusal):
            candidate = (text[:start] + words + text[end:]).strip()
            if self.chars_left < len(candidate) or not self.tries_left:
                return
            if candidate in self.tried:
                continue
            self.tried.add(candidate)
            self.chars_left, self.tries_left = self.chars_left - len(candidate), self.tries_left - 1
            try:
                compiled = compile_text(self.source._replace(text=candidate), self.names)
            except Refusal as later:
                if later.start >= _sentence(candidate, start)[1]:
                    yield from self._mend(
                        candidate, later
                    )  # That sentence is mended; on to the next.
                continue
            if not compiled.warnings and not _ends_the_game(compiled.program, self.source.text):
                yield candidate, compiled.program

    def _edits(self, text: str, refusal: Refusal) -> Iterator[tuple[int, int, str]]:
        """Changes to try, those that keep the most of the writer's meaning first."""
        start, end = _sentence(text, refusal.start)
        sentence, ideas = text[start:end], word_list("rewrites.yaml")
        respelt = re.sub(r"[^\W\d_]{3,}", lambda word: self._respelt(word[0]), sentence)
        yield start, end, respelt
        if isinstance(refusal, NotUnderstood):
            at, expected = parser.where_stuck(refusal.tokens)
            stuck = refusal.tokens[min(at, len(refusal.tokens) - 1)]
            if _is_unknown(stuck):
                for word in entries(ideas["in place of a word"]):
                    if word in expected or (word in vocabulary().numbers and "NUMBER" in expected):
                        word += "s" * (
                            stuck.typed.endswith("s") and word not in vocabulary().numbers
                        )
                        yield (
                            stuck.start,
                            stuck.end,
                            word.capitalize() if stuck.start == start else word,
                        )
            elif at < len(refusal.tokens):
                for word in entries(ideas["before a word"]):
                    if word in expected:
                        yield stuck.start, stuck.start, f"{word} "
            if stuck.start > start:
                cuts = [
                    found.start()
                    for found in re.finditer(r"(?:[,;(]\s*|\s+)+", text[: stuck.start + 1])
                    if found.start() > start
                ]
                for cut in cuts[:-4:-1]:
                    yield cut, end + text[end : end + 2].count(")"), ""
        else:
            for cause, patterns in ideas["for a refusal"].items():
                for pattern in patterns if cause in refusal.message else ():
                    if "{words}" in pattern or "{sentence}" not in pattern:
                        yield (
                            refusal.start,
                            refusal.end,
                            pattern.replace("{words}", text[refusal.start : refusal.end]),
                        )
                    else:
                        lowered = (
                            sentence
                            if pattern.startswith(("{", "Action"))
                            else sentence[:1].lower() + sentence[1:]
                        )
                        yield start, end, pattern.replace("{sentence}", lowered)
        for model in get_close_matches(
            sentence[:200], ideas["whole sentences"], MAX_REWRITES, 0.55
        ):
            yield start, end, model

    def _respelt(self, typed: str) -> str:
        """The known word that this is a slip for, or the two that it runs together."""
        known, word = vocabulary(), typed.casefold()
        if known.knows(word) or word in known.everyday or self.names.look_up((word,)):
            return typed
        halves = ((word[:cut], word[cut:]) for cut in range(1, len(word)))
        split = next(
            (f"{a} {b}" for a, b in halves if known.knows(a) and known.knows(b) and len(b) > 2),
            None,
        )
        plurals = (f"{stem}s" for stem in known.game_words)
        nearest = get_close_matches(word, known.commonest, 1, 0.7) or get_close_matches(
            word, sorted({*known.game_words, *plurals, *self.names.card_names}), 1, 0.7
        )
        fixed = split or next(iter(nearest), typed)
        return fixed.capitalize() if typed[0].isupper() else fixed


def _ends_the_game(program: fx.Program, original: str) -> bool:
    """Cutting "loses 3 of its points" short must not turn it into losing the game."""
    return fx.contains(program, fx.Win, fx.Lose) and not re.search(
        "win|game", original, re.IGNORECASE
    )


def _sentence(text: str, offset: int) -> tuple[int, int]:
    """Where the sentence round an offset starts and ends, without its label or its full stop."""
    before = [
        found.end()
        for found in re.finditer(r"[.!?]\)?\s+|\n|Action\s*:\s*", text)
        if found.end() <= offset
    ]
    stop = re.compile(r"[.!?](?=\)?(\s|$))|\n|$").search(text, offset)
    return max(before, default=0), stop.start() if stop else len(text)

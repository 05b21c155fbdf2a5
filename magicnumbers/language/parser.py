"""Parses a sentence with lark's Earley parser, and gives every distinct draft that it could mean.

Earley's time goes on predictions, so lark is handed only the wordings that `prefixes` finds in
some reading. Sets of places in the sentence are kept as the bits of a number.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from lark import UnexpectedEOF, UnexpectedToken
from lark.common import LexerConf, ParserConf
from lark.grammar import NonTerminal, Rule, Terminal
from lark.parsers.earley import Parser
from lark.parsers.earley_forest import TokenNode

from magicnumbers import effects as fx
from magicnumbers.language.drafts import GAPS, Deed, Draft
from magicnumbers.language.lexicon import CARD_DEED, DEED, GAPPED, Wording, lexicon
from magicnumbers.language.notation import INFLECTED, Hole, Pattern, leaves
from magicnumbers.language.prefixes import wordings_used
from magicnumbers.language.terms import Term, Terms
from magicnumbers.language.tokens import Refusal, Token, span_of, tokenised

MAX_DRAFTS = 48

#: Categories whose drafts are those of another, so that a paraphrase can use them as such.
_ALSO_FITS = {
    "owner": "players", "card_owner": "cards", "cards": "described", "counters": "sum",
    "gain": "count", "loss": "count", "as_many_as": "amount", "worth": "amount", "placed": "cards",
    "damage": "sum", "an_action": "cards", "tokens": "cards", "own_pile": "pile",
    "definite": "cards", "kind_of_card": "cards", "this_one": "cards", "one_card": "cards",
    "target_player": "players", "condition_of_a_card": "state_word", "nth_one": "count",
    "plural_noun": "noun", "one_of_a_kind": "head",
}  # fmt: skip

_Symbols = tuple[str | Hole, ...]
#: A category, and its words and its categories. The latter are in angle brackets.
_Key = tuple[str, tuple[str, ...]]


class _Use(NamedTuple):
    """A wording as it could stand in a sentence, and the forms that its verb then has."""

    wording: Wording
    holes: tuple[str, ...]
    head: str


class _Category(NonTerminal):
    """There is one of each, so lark's many comparisons need not look at its name."""

    __eq__, __hash__ = object.__eq__, object.__hash__


_category = cache(_Category)


@lru_cache(maxsize=50_000)
def _rule(key: _Key) -> Rule:
    symbols = [_category(s) if _is_category(s) else Terminal(s) for s in key[1]]
    return Rule(_category(key[0]), symbols, alias=key)  # type: ignore[arg-type]


def _is_category(symbol: str) -> bool:
    return len(symbol) > 2 and symbol[0] == "<"


class _Chart:
    """The grammar as far as it bears on one sentence. It is lark's lexer and its predictor."""

    def __init__(self, words: Sequence[str], terms: Sequence[Term], category: str) -> None:
        self.words, self._category, self._at = words, category, 0
        self._everywhere = (2 << len(words)) - 1
        #: For each word of the lexicon, the sentence's spellings of it and their places.
        self._places: dict[str, dict[str, int]] = {}
        for at, word in enumerate(words):
            for entry in (word, *lexicon().inflections.get(word, ())):
                spellings = self._places.setdefault(entry, {})
                spellings[word] = spellings.get(word, 0) | 1 << at
        self.uses: dict[_Key, list[_Use | Term]] = {}
        for term in terms:
            key = f"<{term.category}>", tuple(words[term.start : term.end])
            self.uses.setdefault(key, []).append(term)
        for wording in wordings_used(words, terms, category):
            self._add(wording)
        self._rules = self._placed_rules()

    def _add(self, wording: Wording) -> None:
        for symbols, head, _ in self._fitted(wording.pattern, [((), "", self._everywhere)]):
            names = tuple(s if isinstance(s, str) else f"<{s.category}>" for s in symbols)
            holes = tuple(s.name for s in symbols if isinstance(s, Hole))
            if names:
                uses = self.uses.setdefault((f"<{wording.category}>", names), [])
                uses.append(_Use(wording, holes, head))

    def _fitted(
        self, pattern: Pattern, starts: list[tuple[_Symbols, str, int]]
    ) -> list[tuple[_Symbols, str, int]]:
        """Each way to go on: the symbols so far, the verb, and where the next word could be."""
        for item in pattern:
            if isinstance(item, str):
                starts = [
                    ((*symbols, word), head or item * item.endswith(INFLECTED), (at & places) << 1)
                    for word, places in self._places.get(item, {}).items()
                    for symbols, head, at in starts
                    if at & places
                ]
            elif isinstance(item, Hole):
                starts = [
                    ((*symbols, item), head, later)
                    for symbols, head, at in starts
                    if (later := -((at & -at) << 1) & self._everywhere)
                ]
            else:
                starts = [way for option in item.options for way in self._fitted(option, starts)]
            if not starts:
                break
        return starts

    def _placed_rules(self) -> dict[str, list[tuple[Rule, int]]]:
        """Each category's rules, with the places at which they could begin."""
        begins = {word: self._places[word][word] for word in self.words}
        placed: dict[_Key, int] = {}
        waiting: dict[str, list[_Key]] = {}
        for key in self.uses:
            for symbol in filter(_is_category, key[1]):
                waiting.setdefault(symbol, []).append(key)
        pending = dict.fromkeys(self.uses)
        while pending:
            key, _ = pending.popitem()
            at = self._everywhere
            for symbol in reversed(key[1]):
                fits = (1 << at.bit_length() >> 1) - 1 if symbol in waiting else at >> 1
                if not (at := begins.get(symbol, 0) & fits):
                    break
            placed[key] = at
            if at & ~begins.get(key[0], 0):
                begins[key[0]] = begins.get(key[0], 0) | at
                pending.update(dict.fromkeys(waiting.get(key[0], ())))
        rules: dict[str, list[tuple[Rule, int]]] = {}
        for key, at in placed.items():
            if at:
                rules.setdefault(key[0], []).append((_rule(key), at))
        return rules

    def __getitem__(self, symbol: NonTerminal) -> list[Rule]:
        """What lark predicts. Asking twice at one place would only repeat its work."""
        if symbol.name in self._predicted:
            return []
        self._predicted.add(symbol.name)
        return [rule for rule, at in self._rules.get(symbol.name, ()) if at >> self._at & 1]

    def lex(self, expected: object) -> Iterator[int]:
        for at in range(len(self.words)):
            yield at
            self._at, self._predicted = at + 1, set[str]()

    def parse(self) -> Any:
        """lark's forest of readings. Raises what lark raises if there is none."""
        self._predicted = set()
        parser = Parser(
            *_configuration(), lambda term, at: term.name == self.words[at], tree_class=None
        )
        parser.predictions = self  # type: ignore[assignment]
        symbols = {s for rules in self._rules.values() for rule, _ in rules for s in rule.expansion}
        parser.TERMINALS = {symbol for symbol in symbols if symbol.is_term}
        parser.NON_TERMINALS = symbols - parser.TERMINALS
        return parser.parse(self, f"<{self._category}>")  # type: ignore[no-untyped-call]


@cache
def _configuration() -> tuple[LexerConf, ParserConf]:
    return LexerConf([], None), ParserConf([], {}, [])  # type: ignore[arg-type]


class _Drafting:
    """Builds drafts from a forest, from the words up. Readings that agree become one."""

    def __init__(
        self,
        chart: _Chart,
        spans: Sequence[tuple[int, int]],
        holes: Mapping[str, object],
        active: tuple[Wording, ...] = (),
    ) -> None:
        self._chart, self._spans, self._holes, self._active = chart, spans, holes, active
        self._done: dict[int, list[Any]] = {}

    def drafts(self, node: Any) -> list[Any]:
        if id(node) not in self._done:
            self._done[id(node)] = found = []
            span = self._spans[node.start][0], self._spans[node.end - 1][1]
            for packed in node.children:
                for parts in self._parts(packed):
                    for use in self._chart.uses[packed.rule.alias]:
                        for draft in self._meanings(use, node.start, parts, span):
                            if draft is not None and draft not in found:
                                found.append(self._placed(draft, span))
            if len(found) > MAX_DRAFTS:
                raise Refusal("this can be read in too many ways", span, "Use shorter sentences.")
        return self._done[id(node)]

    def _placed(self, draft: object, span: tuple[int, int]) -> object:
        """A phrase in a paraphrase's hole keeps its own place in the text."""
        if not isinstance(draft, Draft) or (self._active and any(draft.span)):
            return draft
        return draft.at(span)

    def _parts(self, packed: Any) -> list[tuple[Any, ...]]:
        left = packed.left
        if left is not None and id(left) not in self._done:
            self._done[id(left)] = [parts for p in left.children for parts in self._parts(p)]
        before = [()] if left is None else self._done[id(left)]
        if isinstance(packed.right, TokenNode) or not before:
            return before
        return [(*parts, last) for parts, last in product(before, self.drafts(packed.right))]

    def _meanings(
        self, use: _Use | Term, start: int, parts: tuple[Any, ...], span: tuple[int, int]
    ) -> list[Any]:
        if isinstance(use, Term):
            value = self._holes[use.value.name] if isinstance(use.value, Hole) else use.value
            return [value] * (use.start == start)
        wording = use.wording
        given = dict(zip(use.holes, parts, strict=True))
        if wording.gap:
            given[wording.gap.name] = GAPS[wording.gap.category]
        if not isinstance(wording.meaning, str):
            meant = [wording.meaning(*map(given.get, wording.holes))]
        elif wording in self._active:
            return []
        else:
            chart, forest = paraphrase(wording)
            inner = _Drafting(chart, [span] * len(chart.words), given, (*self._active, wording))
            meant = inner.drafts(forest)
        if use.head and wording.category in (DEED, GAPPED, CARD_DEED):
            form = lexicon().inflections[self._chart.words[start]][use.head]
            return [fx.changed(deed, form=form) for deed in meant if isinstance(deed, Deed)]
        return meant


@cache
def paraphrase(wording: Wording) -> tuple[_Chart, Any]:
    """The parse of what a wording stands for."""
    assert isinstance(wording.meaning, str)
    holes = {h.name: h for h in (*leaves(wording.pattern), wording.gap) if isinstance(h, Hole)}
    text = wording.meaning.replace("{", "0hole").replace("}", "")
    tokens = tokenised(text)
    words, terms = [token.word for token in tokens], Terms(text, tokens, (), "").found
    for at, word in enumerate(words):
        if hole := holes.get(word.removeprefix("0hole") * word.startswith("0hole")):
            categories = {hole.category, _ALSO_FITS.get(hole.category, hole.category)}
            terms += [Term(category, at, at + 1, hole) for category in sorted(categories)]
    unused = holes.keys() - {term.value.name for term in terms if isinstance(term.value, Hole)}
    assert not unused, f"{wording.meaning} drops {unused}"
    chart = _Chart(words, terms, DEED if wording.gap else wording.category)
    return chart, chart.parse()


def drafts_of(tokens: Sequence[Token], terms: Sequence[Term], category: str) -> list[Any]:
    # Two decks' names can be equal, and yet be spelt differently.
    return _drafts_of(tuple(tokens), tuple(terms), category, repr(terms))


# A fix, or a word on offer, is tried after the same earlier sentences.
@lru_cache(maxsize=64)
def _drafts_of(
    tokens: tuple[Token, ...], terms: tuple[Term, ...], category: str, _: str
) -> list[Any]:
    chart = _Chart([token.word for token in tokens], terms, category)
    try:
        forest = chart.parse()
    except (UnexpectedToken, UnexpectedEOF):
        return []
    return _Drafting(chart, [span_of([token]) for token in tokens], {}).drafts(forest)

"""Parses one sentence with lark's Earley parser, and lists every way in which it can be read."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache, lru_cache
from itertools import islice, product
from typing import Any, NamedTuple

from lark import Lark, UnexpectedEOF, UnexpectedToken
from lark import Token as LarkToken
from lark.grammar import Rule
from lark.lexer import Lexer
from lark.parsers.earley_forest import SymbolNode, TokenNode

from magicnumbers.base.bundled import GRAMMAR
from magicnumbers.language.tokens import Token

MAX_READINGS = 96

#: A parsed phrase before it is given its tokens: its rule, its alias, and parts or token indexes.
_Shape = tuple[str, str, tuple["_Shape | int", ...]]


class Phrase(NamedTuple):
    """A grammar rule as it matched. Rules whose names begin with _ are spliced into their parent."""

    rule: str
    name: str
    parts: tuple["Phrase | Token", ...]

    def all(self, *rules: str) -> list["Phrase"]:
        return [part for part in self.parts if isinstance(part, Phrase) and part.rule in rules]

    def get(self, *rules: str) -> "Phrase | None":
        return next(iter(self.all(*rules)), None)

    def one(self, *rules: str) -> "Phrase":
        return self.all(*rules)[0]

    def words(self, *words: str) -> list[Token]:
        return [part for part in self.parts if isinstance(part, Token) and part.word in words]

    def has(self, *words: str) -> bool:
        return bool(self.words(*words))

    def tokens(self) -> list[Token]:
        """Every word of the phrase, those of inner phrases too."""
        return [
            t
            for part in self.parts
            for t in (part.tokens() if isinstance(part, Phrase) else [part])
        ]

    def says(self, *words: str) -> bool:
        return any(token.word in words for token in self.tokens())

    def within(self, rule: str) -> Iterator["Phrase"]:
        for part in self.parts:
            if isinstance(part, Phrase):
                if part.rule == rule:
                    yield part
                yield from part.within(rule)


class Stuck(NamedTuple):
    """The index of the first token that fits no reading, and the words that would have."""

    at: int
    expected: frozenset[str]


class _Given(Lexer):
    """Hands lark the tokens that were found before parsing."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, tokens: Any, state: Any = None) -> Iterator[LarkToken]:
        yield from tokens


def grammar_text() -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(GRAMMAR.glob("*.lark")))


class _Grammar:
    def __init__(self) -> None:
        lark = Lark(grammar_text(), parser="earley", lexer=_Given, ambiguity="forest")
        self.earley: Any = lark.parser.parser
        self.rules: list[Rule] = lark.rules
        self.terminal_of = {terminal.pattern.value: terminal.name for terminal in lark.terminals}
        self.word_of = {name: word for word, name in self.terminal_of.items()}
        self.needs = [
            (
                rule,
                {s.name for s in rule.expansion if s.is_term},
                {s.name for s in rule.expansion if not s.is_term},
            )
            for rule in self.rules
        ]

    def parser_for(self, terminals: set[str]) -> Any:
        """A parser that predicts only the rules that these words could complete.

        Earley's time goes on predictions, and a sentence can use few of the grammar's rules.
        """
        waiting = [(rule, inner) for rule, needed, inner in self.needs if needed <= terminals]
        possible: set[str] = set()
        by_origin: dict[Any, list[Rule]] = {}
        while ready := [rule for rule, inner in waiting if inner <= possible]:
            waiting = [(rule, inner) for rule, inner in waiting if not inner <= possible]
            for rule in ready:
                by_origin.setdefault(rule.origin, []).append(rule)
                possible.add(rule.origin.name)
        parser = copy(self.earley)
        parser.predictions = _Predictions(by_origin)
        return parser


class _Predictions(dict[Any, list[Rule]]):
    def __init__(self, by_origin: dict[Any, list[Rule]]) -> None:
        self._by_origin = by_origin

    def __missing__(self, symbol: Any) -> list[Rule]:
        rules: list[Rule] = []
        symbols = [symbol]
        for origin in symbols:
            for rule in self._by_origin.get(origin, ()):
                rules.append(rule)
                first = rule.expansion[0]
                if not first.is_term and first not in symbols:
                    symbols.append(first)
        self[symbol] = rules
        return rules


@cache
def _grammar() -> _Grammar:
    return _Grammar()


def phrase_names() -> set[str]:
    """Every `-> name` in the grammar."""
    return {rule.alias for rule in _grammar().rules if rule.alias}


def readings(tokens: Sequence[Token]) -> list[Phrase]:
    """Every parse of a sentence, up to one more than MAX_READINGS."""
    return [_filled(shape, tokens) for shape in _shapes(tuple(token.word for token in tokens))]


def where_stuck(tokens: Sequence[Token]) -> Stuck:
    """For a sentence with no reading. Slower than `readings`, as the whole grammar must be tried."""
    grammar = _grammar()
    try:
        grammar.earley.parse(_Feed(_lark_tokens([token.word for token in tokens])), "start")
    except (UnexpectedToken, UnexpectedEOF) as error:
        at = int(error.token) if isinstance(error, UnexpectedToken) else len(tokens)
        return Stuck(at, frozenset(grammar.word_of.get(name, name) for name in error.expected))
    return Stuck(len(tokens), frozenset())


class _Feed(NamedTuple):
    tokens: list[LarkToken]

    def lex(self, expected: object) -> Iterator[LarkToken]:
        return iter(self.tokens)


def _lark_tokens(words: Sequence[str]) -> list[LarkToken]:
    names = _grammar().terminal_of
    return [LarkToken(names.get(word, word), str(at)) for at, word in enumerate(words)]


@lru_cache(maxsize=2048)
def _shapes(words: tuple[str, ...]) -> tuple[_Shape, ...]:
    tokens = _lark_tokens(words)
    try:
        forest = (
            _grammar().parser_for({token.type for token in tokens}).parse(_Feed(tokens), "start")
        )
    except (UnexpectedToken, UnexpectedEOF):
        return ()
    return tuple(parts[0] for parts in _expand(forest, {}) if not isinstance(parts[0], int))


def _expand(node: Any, done: dict[int, Any]) -> list[tuple[_Shape | int, ...]]:
    """The alternatives at a node of the forest, each a run of parts."""
    if node is None:
        return [()]
    if isinstance(node, TokenNode):
        return [(int(node.token),)]
    assert isinstance(node, SymbolNode)
    if id(node) not in done:
        found: dict[tuple[_Shape | int, ...], None] = {}
        for packed in node.children:
            pairs = product(_expand(packed.left, done), _expand(packed.right, done))
            for left, right in islice(pairs, MAX_READINGS + 1):
                name = str(packed.rule.origin.name)
                spliced = node.is_intermediate or name.startswith("_")
                found[
                    left + right
                    if spliced
                    else ((name, str(packed.rule.alias or name), left + right),)
                ] = None
        done[id(node)] = list(found)[: MAX_READINGS + 1]
    return list(done[id(node)])


def _filled(shape: _Shape, tokens: Sequence[Token]) -> Phrase:
    rule, name, parts = shape
    return Phrase(
        rule, name, tuple(tokens[p] if isinstance(p, int) else _filled(p, tokens) for p in parts)
    )

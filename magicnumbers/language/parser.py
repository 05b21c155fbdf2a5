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
#: A word that nothing accepts, put last to learn what could have come there.
_ANYTHING = "?"

#: A phrase before it is given its tokens: its rule, its name, and its parts or token indexes.
_Shape = tuple[str, str, tuple["_Shape | int", ...]]


class Phrase(NamedTuple):
    """A grammar rule as it matched. One whose name begins with _ is spliced into its parent."""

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


class _Entry(NamedTuple):
    rule: Rule
    name: str
    #: The terminals that it could begin with.
    firsts: set[str]
    terminals: set[str]
    symbols: set[str]


class _Grammar:
    """Earley's time goes on predicting rules, so lark is given only those that can help."""

    def __init__(self) -> None:
        lark = Lark(grammar_text(), parser="earley", lexer=_Given, ambiguity="forest")
        self.earley: Any = lark.parser.parser
        self.rules: list[Rule] = lark.rules
        self.terminal_of = {terminal.pattern.value: terminal.name for terminal in lark.terminals}
        self.word_of = {name: word for word, name in self.terminal_of.items()}
        firsts = {s.name: {first.name for first in found} for s, found in self.earley.FIRST.items()}
        self._entries = {
            id(rule): _Entry(
                rule,
                str(rule.origin.name),
                firsts[rule.expansion[0].name],
                {part.name for part in rule.expansion if part.is_term},
                {part.name for part in rule.expansion},
            )
            for rule in self.rules
        }
        self._starting: dict[tuple[str, str], list[_Entry]] = {}

    def starting_with(self, symbol: Any, terminal: str) -> list[_Entry]:
        """The rules that a symbol predicts and that could begin with a terminal."""
        key = (symbol.name, terminal)
        if key not in self._starting:
            entries = (self._entries[id(rule)] for rule in self.earley.predictions[symbol])
            self._starting[key] = [entry for entry in entries if terminal in entry.firsts]
        return self._starting[key]

    def buildable(self, terminals: set[str]) -> set[str]:
        """Some terminals, and every rule name that could be built from them alone."""
        symbols = set(terminals)
        entries = [entry for entry in self._entries.values() if entry.terminals <= terminals]
        while new := {e.name for e in entries if e.name not in symbols and e.symbols <= symbols}:
            symbols |= new
        return symbols


class _Parse:
    """One run of the parser. It is both the token stream and the table of predictions.

    A rule is predicted only if it can start with the next word. For a whole parse, the sentence
    must also have every word that the rule needs; to find where it is stuck, it need not.
    """

    def __init__(self, words: Sequence[str], *, whole: bool) -> None:
        self._grammar = _grammar()
        self._terminals = [self._grammar.terminal_of.get(word, word) for word in words]
        self._available = self._grammar.buildable(set(self._terminals)) if whole else None
        self._next = self._terminals[0]
        #: What could have stood in place of _ANYTHING.
        self.wanted: set[str] = set()

    def run(self) -> Any:
        parser = copy(self._grammar.earley)
        parser.predictions = self
        return parser.parse(self, "start")

    def lex(self, expected: object) -> Iterator[LarkToken]:
        for at, terminal in enumerate(self._terminals):
            self._next = terminal
            yield LarkToken(terminal, str(at))
        self._next = ""

    def __getitem__(self, symbol: Any) -> list[Rule]:
        if self._next == _ANYTHING:
            self.wanted.update(first.name for first in self._grammar.earley.FIRST[symbol])
            return []
        entries, available = self._grammar.starting_with(symbol, self._next), self._available
        return [e.rule for e in entries if available is None or e.symbols <= available]


@cache
def _grammar() -> _Grammar:
    return _Grammar()


def phrase_names(rule: str | None = None) -> set[str]:
    """The names that phrases can have: those of one rule, or of all."""
    rules = (each for each in _grammar().rules if rule in (None, each.origin.name))
    return {str(each.alias or each.origin.name) for each in rules}


def forget() -> None:
    """Drop the sentences that have been parsed, so that a benchmark can time them again."""
    _shapes.cache_clear()
    _stuck.cache_clear()


def readings(tokens: Sequence[Token]) -> list[Phrase]:
    """Every parse of a sentence, up to one more than MAX_READINGS."""
    return [_filled(shape, tokens) for shape in _shapes(tuple(token.word for token in tokens))]


def where_stuck(tokens: Sequence[Token]) -> Stuck:
    """For a sentence with no reading."""
    return _stuck(tuple(token.word for token in tokens))


@lru_cache(maxsize=64)
def _stuck(words: tuple[str, ...]) -> Stuck:
    at, _ = _first_refused((*words, _ANYTHING))
    _, expected = _first_refused((*words[:at], _ANYTHING))
    return Stuck(at, frozenset(_grammar().word_of.get(name, name) for name in expected))


def _first_refused(words: tuple[str, ...]) -> tuple[int, set[str]]:
    parse = _Parse(words, whole=False)
    try:
        parse.run()
    except UnexpectedToken as error:
        return int(error.token), error.expected | parse.wanted
    raise AssertionError("the last word is one that no rule accepts")


@lru_cache(maxsize=2048)
def _shapes(words: tuple[str, ...]) -> tuple[_Shape, ...]:
    try:
        forest = _Parse(words, whole=True).run()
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

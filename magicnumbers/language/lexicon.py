"""Every wording that is understood: the grammar's shapes, the verbs' lines and the paraphrases."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from lark.load_grammar import load_grammar

from magicnumbers.base.bundled import GRAMMAR
from magicnumbers.base.once import built_once
from magicnumbers.language import notation
from magicnumbers.language.drafts import GAPS, Form
from magicnumbers.language.notation import INFLECTED, Hole, Pattern
from magicnumbers.language.phrases import MEANINGS, deed_of
from magicnumbers.language.words import WORDS, forms_of
from magicnumbers.verbs import VERBS, Verb

DEED, GAPPED, CARD_DEED = "deed", "gapped", "card_deed"
_CATEGORY_OF_ROLE = {"other": "cards", "player": "players"}


@dataclass(frozen=True, eq=False)
class Wording:
    category: str
    pattern: Pattern
    #: The names of its holes. The meaning is given every one, so that no phrase goes unused.
    holes: tuple[str, ...]
    #: A function, or another wording of the same category with the same holes.
    meaning: Callable[..., object] | str
    #: The hole that is left out of a gapped verb, for a passive or a relative clause to fill.
    gap: Hole | None = None


class Lexicon:
    def __init__(self) -> None:
        self.wordings = [*_shapes(), *_paraphrases()]
        self.wordings += [wording for verb in VERBS.values() for wording in _of_verb(verb)]
        #: For each spelling of a verb, the verbs and forms that it could be.
        self.inflections: dict[str, dict[str, Form]] = {}
        leaves = (leaf for wording in self.wordings for leaf in notation.leaves(wording.pattern))
        self.words = {leaf for leaf in leaves if isinstance(leaf, str)}
        for verb in [word for word in self.words if word.endswith(INFLECTED)]:
            self.words.remove(verb)
            for form, spelt in forms_of(verb.removesuffix(INFLECTED)):
                forms = self.inflections.setdefault(spelt, {})
                forms[verb] = forms.get(verb, form) | form
        self.words.update(self.inflections)


#: Wordings are told apart by identity, so a second lexicon would match nothing.
lexicon = built_once(Lexicon)


def read(pattern: str) -> Pattern:
    return notation.read_pattern(pattern, WORDS["phrases"])


def _shapes() -> Iterator[Wording]:
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted(GRAMMAR.glob("*.lark")))
    grammar, _ = load_grammar(text, "grammar", [], False)  # type: ignore[no-untyped-call]
    starts = [str(name) for name, *_ in grammar.rule_defs]
    terminals, rules, _ = grammar.compile(starts, set())
    literals = {terminal.name: read(terminal.pattern.value) for terminal in terminals}
    for rule in rules:
        symbols, pattern, holes = iter(rule.expansion), list[notation.Item](), list[str]()
        for is_left_out in rule.options.empty_indices or [False] * len(rule.expansion):
            symbol = None if is_left_out else next(symbols)
            if symbol and getattr(symbol, "filter_out", False):
                pattern += literals[symbol.name]
            else:
                holes.append(str(len(holes)))
                pattern += [Hole(holes[-1], str(symbol.name).lower())] if symbol else []
        meaning = MEANINGS[rule.alias] if rule.alias else _same
        yield Wording(str(rule.origin.name), tuple(pattern), tuple(holes), meaning)


def _same(phrase: object) -> object:
    return phrase


def _hole_names(pattern: Pattern) -> tuple[str, ...]:
    return tuple(hole.name for hole in notation.leaves(pattern) if isinstance(hole, Hole))


def _paraphrases() -> Iterator[Wording]:
    for category, lines in WORDS["paraphrases"].items():
        for line in lines.strip().splitlines():
            said, meant = line.split(" = ")
            yield Wording(category, pattern := read(said), _hole_names(pattern), meant)


def line_pattern(line: str) -> Pattern:
    """A verb's line, with each role's hole given its category."""
    return tuple(
        item._replace(category=_CATEGORY_OF_ROLE.get(item.category, item.category))
        if isinstance(item, Hole)
        else item
        for item in read(line)
    )


def _of_verb(verb: Verb) -> Iterator[Wording]:
    for line in verb.lines:
        said, _, meant = line.partition(" = ")
        pattern = line_pattern(said)
        holes = _hole_names(pattern)
        meaning: Any = meant or partial(deed_of, verb.name, holes)
        if isinstance(subject := pattern[0], Hole):
            rest = notation.with_inflected_head(pattern[1:])
            yield Wording(CARD_DEED, rest, holes, meaning, subject)
            continue
        pattern = notation.with_inflected_head(pattern)
        yield Wording(DEED, pattern, holes, meaning)
        first = next((item for item in pattern if isinstance(item, Hole)), None)
        if first and first.category in GAPS:
            yield Wording(GAPPED, tuple(i for i in pattern if i != first), holes, meaning, first)

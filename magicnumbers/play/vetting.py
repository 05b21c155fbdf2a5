"""Reads a program from a save, and refuses one that is well typed but makes no sense."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from inspect import Parameter, signature
from types import NoneType
from typing import Any, get_args

from magicnumbers import effects as fx
from magicnumbers.core import library, reading, zones
from magicnumbers.core.generator import Script
from magicnumbers.core.primitives import defined, marking, wounding
from magicnumbers.core.table import LARGEST
from magicnumbers.deck import Deck
from magicnumbers.effects.encoding import decoded
from magicnumbers.effects.lowered import Call
from magicnumbers.effects.schema import IN_POINTS, RULES, VALUE, Schema
from magicnumbers.games import allowances, attacks, magic_numbers
from magicnumbers.language import consistency
from magicnumbers.language.glossary import schema_of
from magicnumbers.verbs import VERBS, lowered, lowered_rule
from magicnumbers.verbs.lowering import labels_defined, labels_read

#: Each limit is well past what the longest card text compiles to.
MAX_PARTS = 5_000
MAX_WORDS_LENGTH = 5_000
MAX_COUNT = 1_000_000
#: How deep these may stand inside their own like. Each level multiplies the code or its work.
_MOST_NESTED: dict[tuple[type, ...], int] = {
    (fx.Happening,): 4,
    (fx.AllCards, fx.EndCards, fx.LastPlayed, fx.AllPlayers): 10,
    (fx.May, fx.Modes, fx.Pay, fx.ForEach, fx.Repeat): 12,
}

SETTINGS = (
    *(allowances.HAND_LIMIT, allowances.DRAWS),
    *(allowances.THINGS, allowances.ACTIONS, allowances.CARDS),
)
STATS = (
    *(VALUE, IN_POINTS, fx.DAMAGE, zones.AGE, zones.TURNS_HELD, zones.USES),
    *(zones.ARRIVAL, attacks.ATTACKS_A_TURN),
    *(library.TITLE_WORDS, library.TITLE_LETTERS),
)
MARKS = (
    *(reading.BLANK, reading.TYPELESS, attacks.MUST_ATTACK, attacks.GUARDS, wounding.SPILLS),
    *(magic_numbers.UNTALLIED, *magic_numbers.SCORING),
)


class Senseless(ValueError):
    """Says what is wrong with a program."""


def vetted(data: object, schema: Schema, *, stays: bool, given: Collection[int] = ()) -> fx.Program:
    """Raises Senseless. `given` are the labels that stand for something before it begins."""
    program = _read(data)
    if fx.contains(program, fx.Declaration):
        raise Senseless("it defines what only a special rule can")
    _check(program, schema, given)
    _build(partial(lowered, program, stays=stays), schema)
    return program


def vetted_rules(data: Sequence[object], deck: Deck) -> list[fx.Program]:
    """The programs of a deck's special rules, which may use each other's words."""
    programs = list(map(_read, data))
    schema = schema_of(deck, programs)
    if fault := next(_faults_of_schema(schema), ""):
        raise Senseless(fault)
    for number, program in enumerate(programs, 1):
        try:
            _check(program, schema, ())
            _build(partial(lowered_rule, program), schema)
        except Senseless as fault:
            raise Senseless(f"in rule {number} {fault}") from None
    return programs


def _faults_of_schema(schema: Schema) -> Iterator[str]:
    for what, count, most in (
        ("stats and keywords", len({*schema.stats, *schema.keywords}), consistency.MAX_STATS),
        ("piles", len({pile.name for pile in schema.piles}), consistency.MAX_PILES),
        ("tokens", len({t.name for t in schema.all(fx.Token)}), consistency.MAX_TOKEN_KINDS),
    ):
        # A cost that is only charged is a stat too, which the compiler does not count.
        if count > 2 * most:
            yield f"they define too many {what}"
    own = {pile.name for pile in schema.piles}
    if any(zone.name in own for zone in schema.zones[: -len(schema.piles) or None]):
        yield "one of their piles has the name of another"
    if {row.pile for row in schema.all(fx.Row)} - {
        "",
        *(p.name for p in schema.all(fx.SeparatePile)),
    }:
        yield "a row is filled from a pile that they do not have"
    for rule in schema.declared:
        match rule:
            case fx.Row(_, size) | fx.SetOut(_, size) | fx.HandSize(size):
                if size > consistency.MAX_SET_OUT:
                    yield f"one sets out more than {consistency.MAX_SET_OUT} cards"


def _read(data: object) -> fx.Program:
    if _size(data) > MAX_PARTS:
        raise Senseless(f"it has more than {MAX_PARTS:,} parts")
    try:
        return decoded(data)
    except ValueError as error:
        raise Senseless(ascii(str(error))[1:-1]) from error


def _check(program: fx.Program, schema: Schema, given: Collection[int]) -> None:
    for node in fx.walk(program):
        if fault := next(_faults(node, schema), ""):
            raise Senseless(fault)
    if any(_nesting(program, kinds) > most for kinds, most in _MOST_NESTED.items()):
        raise Senseless("its parts are nested too deep")
    # Label 0 is the step just done.
    if unknown := labels_read(program) - labels_defined(program) - {0, *given}:
        raise Senseless(f"it refers to label {min(unknown)}, which nothing defines")


def _size(data: object) -> int:
    pending, size = [data], 0
    while pending and size <= MAX_PARTS:
        item = pending.pop()
        size += isinstance(item, dict)
        pending += item.values() if isinstance(item, dict) else item if type(item) is list else ()
    return size


def _faults(node: fx.Node, schema: Schema) -> Iterator[str]:
    for name, part in fx.parts(node).items():
        for item in part if isinstance(part, tuple) else (part,):
            if type(item) is int and item not in _range_of(node):
                yield f'the "{name}" of its {type(node).__name__} is out of range'
            elif isinstance(item, str) and len(item) > MAX_WORDS_LENGTH:
                yield f'the "{name}" of its {type(node).__name__} is too long'
    for sort, word, known in _words_in(node, schema):
        if word not in known:
            yield f"this game has no {sort} {word[:40]!a}"
    match node:
        case fx.Do(verb) if VERBS[verb].body is None:
            yield f'"{verb}" is not something that a card can do'
        case fx.Do(verb) if VERBS[verb].needs_rounds and not schema.has_rounds:
            yield f'"{verb}" needs a game with rounds'
        case fx.Dice(sides=0):
            yield "it rolls a die with no sides"
        case fx.Modes(_, modes, least, most) if not modes or least > most:
            yield "it offers a choice that cannot be made"


def _range_of(node: fx.Node) -> range:
    is_an_amount = isinstance(node, fx.Number | fx.Worth | fx.Has)
    return range(-LARGEST, LARGEST + 1) if is_an_amount else range(MAX_COUNT + 1)


def _words_in(node: fx.Node, schema: Schema) -> list[tuple[str, str, Collection[str]]]:
    """The node's words that must come from a closed list: what each is, and that list."""
    match node:
        case fx.Do(marking.BECOME | marking.CEASE, words=state) | fx.InState(state):
            states = (rule.state for rule in schema.all(fx.CanBe))
            return [("state", state or "", (fx.NEW, fx.ATTACKING, fx.BLOCKING, *states))]
        case fx.Do(defined.PERFORM, words=verb):
            return [("verb", verb or "", [own.name for own in schema.all(fx.OwnVerb)])]
        case fx.Do(verb):
            return [("verb", verb, VERBS)]
        case fx.Happening(verbs):
            return [("verb", verb, VERBS) for verb in verbs]
        case fx.Place(zone):
            return [("zone", zone, [each.name for each in schema.zones if each.name != RULES])]
        case fx.Setting(name=name):
            return [("setting", name, SETTINGS)]
        case fx.Stat(name=name) | fx.Has(name):
            return [("stat", name, (*STATS, *schema.stats, *schema.keywords))]
        case fx.GameNumber(name):
            return [("number", name, schema.numbers)]
        case fx.Marked(mark=mark):
            return [("mark", mark, MARKS)]
    return []


def _nesting(tree: object, kinds: tuple[type, ...]) -> int:
    inside = fx.parts(tree).values() if isinstance(tree, fx.Node) else tree
    if not isinstance(tree, fx.Node | tuple) or not isinstance(inside, Collection):
        return 0
    return isinstance(tree, kinds) + max((_nesting(part, kinds) for part in inside), default=0)


def _build(lower: Callable[[], fx.Program], schema: Schema) -> None:
    """The verbs and the generator take a program's sense for granted, and fail in any way."""
    try:
        low = lower()
        Script(low, schema)
    except Exception as error:
        raise Senseless("its parts do not fit together") from error
    for call in (node for node in fx.walk(low) if isinstance(node, Call)):
        for argument, wanted in zip(call.arguments, _parameters(call.primitive), strict=False):
            if argument is None and NoneType not in get_args(wanted.annotation):
                raise Senseless(f'one of its steps lacks its "{wanted.name}"')


@cache
def _parameters(primitive: Any) -> list[Parameter]:
    """Those after the table. Their types say which roles a verb can do without."""
    return list(signature(primitive).parameters.values())[1:]

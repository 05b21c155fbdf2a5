"""Reads a program from a save, and refuses one that is well typed but makes no sense."""

from collections.abc import Collection, Iterator
from functools import cache
from inspect import Parameter, signature
from types import NoneType
from typing import Any, get_args

from magicnumbers import effects as fx
from magicnumbers.core import library, reading, zones
from magicnumbers.core.generator import Script
from magicnumbers.core.table import LARGEST
from magicnumbers.effects.encoding import decoded
from magicnumbers.effects.lowered import Call
from magicnumbers.effects.schema import VALUE, Schema
from magicnumbers.games import allowances, magic_numbers
from magicnumbers.verbs import VERBS, lowered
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
STATS = (VALUE, zones.AGE, zones.TURNS_HELD, zones.USES, library.TITLE_WORDS, library.TITLE_LETTERS)
MARKS = (reading.BLANK, magic_numbers.UNTALLIED, *magic_numbers.SCORING)


class Senseless(ValueError):
    """Says what is wrong with a program."""


def vetted(data: object, schema: Schema, *, stays: bool, given: Collection[int] = ()) -> fx.Program:
    """Raises Senseless. `given` are the labels that stand for something before it begins."""
    if _size(data) > MAX_PARTS:
        raise Senseless(f"it has more than {MAX_PARTS:,} parts")
    try:
        program = decoded(data)
    except ValueError as error:
        raise Senseless(ascii(str(error))[1:-1]) from error
    for node in fx.walk(program):
        if fault := next(_faults(node, schema), ""):
            raise Senseless(fault)
    if any(_nesting(program, kinds) > most for kinds, most in _MOST_NESTED.items()):
        raise Senseless("its parts are nested too deep")
    # Label 0 is the step just done.
    if unknown := labels_read(program) - labels_defined(program) - {0, *given}:
        raise Senseless(f"it refers to label {min(unknown)}, which nothing defines")
    _build(program, schema, stays)
    return program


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
    is_an_amount = isinstance(node, fx.Number | fx.Worth)
    return range(-LARGEST, LARGEST + 1) if is_an_amount else range(MAX_COUNT + 1)


def _words_in(node: fx.Node, schema: Schema) -> list[tuple[str, str, Collection[str]]]:
    """The node's words that must come from a closed list: what each is, and that list."""
    match node:
        case fx.Do(verb):
            return [("verb", verb, VERBS)]
        case fx.Happening(verbs):
            return [("verb", verb, VERBS) for verb in verbs]
        case fx.Place(zone):
            return [("zone", zone, [each.name for each in schema.zones])]
        case fx.Setting(name=name):
            return [("setting", name, SETTINGS)]
        case fx.Stat(name=name):
            return [("stat", name, STATS)]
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


def _build(program: fx.Program, schema: Schema, stays: bool) -> None:
    """The verbs and the generator take a program's sense for granted, and fail in any way."""
    try:
        low = lowered(program, stays=stays)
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

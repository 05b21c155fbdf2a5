"""Turns a lowered program into Python: a small function for each stretch of an effect."""

import pickle
from dataclasses import replace
from functools import lru_cache
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.core import lookups, reading
from magicnumbers.core.expressions import Speller
from magicnumbers.core.laws import Generated, Law, Routine, topics_of
from magicnumbers.core.layout import layout_of
from magicnumbers.core.table import clamped
from magicnumbers.core.upkeep import is_doomed
from magicnumbers.effects.lowered import Call, Later, Query, Seat, Unowned, Unworn, slot
from magicnumbers.effects.schema import Schema

_CALLABLE = {**vars(reading), **vars(lookups), "clamped": clamped, "is_doomed": is_doomed}
_SELECTORS = (fx.Players, fx.Cards, fx.Amount, fx.Condition)


class Script:
    """The generated code of one card. Read `source` to see what it does."""

    def __init__(self, program: fx.Program, schema: Schema) -> None:
        self.program, self.schema = program, schema
        self.made: list[Generated] = []
        self.queries: dict[Query, Routine] = {}
        self._lines: list[str] = []
        self._names: dict[str, Any] = {**_CALLABLE}
        self._speller = Speller(layout_of(schema), self._constant)
        self.laws = [self._law(ability) for ability in program.abilities]
        self.source = "\n".join(self._lines)
        if self._lines:
            exec(compile(self.source, "<card>", "exec"), self._names)

    def __reduce__(self) -> tuple[object, ...]:
        return _generated_again, (pickle.dumps((self.program, self.schema)),)

    def _constant(self, value: object) -> str:
        name = f"k{len(self._names)}"
        self._names[name] = value
        return name

    def _keep(self, made: Generated) -> str:
        made.script, made.index = self, len(self.made)
        self.made.append(made)
        return self._constant(made)

    def _routine(self, effect: fx.Effect) -> str:
        """The name of a routine that carries out an effect."""
        routine = Routine()
        name, routine.check = self._keep(routine), None
        if isinstance(effect, Later):
            routine.check = self._names[self._routine(effect.check)] if effect.check else None
            effect = effect.effect
        body = ["s, v = t.scope, t.slots", *self._statements(effect)]
        self._lines += [f"def run_{name}(t):", *_indented(body), f"{name}.run = run_{name}"]
        return name

    def _statements(self, effect: fx.Effect) -> list[str]:
        """What follows a step that may wait goes on the stack first, as a routine of its own."""
        lines: list[str] = []
        steps = fx.steps_of(effect)
        for at, step in enumerate(steps, 1):
            if at < len(steps) and _may_wait(step):
                rest = self._routine(fx.Steps(steps[at:]))
                return [*lines, f"t.stack.append({rest})", *self._statement(step)]
            lines += self._statement(step)
        return lines or ["pass"]

    def _statement(self, step: fx.Effect) -> list[str]:
        if isinstance(step, fx.If):
            test = self._speller.condition(step.condition)
            lines = [f"if {test}:", *_indented(self._statements(step.then))]
            if step.otherwise:
                lines += ["else:", *_indented(self._statements(step.otherwise))]
            return lines
        assert isinstance(step, Call), step
        name = f"do_{step.primitive.__name__}"
        self._names[name] = step.primitive
        return [f"{name}({', '.join(['t', *map(self._argument, step.arguments)])})"]

    def _argument(self, argument: object) -> str:
        match argument:
            case Seat(fx.PlayerRef(label, part)):
                return f"v[{slot(label, part)}][0]"
            case Seat(player):
                return f"{self._speller.seat(player)}"
            case Query(selector):
                self.queries[argument] = routine = Routine()
                name = self._keep(routine)
                self._lines.append(f"{name}.run = lambda t, s, v: {self._speller.any(selector)}")
                return name
            case fx.Effect():
                return self._routine(argument)
            case fx.Rule():
                return self._constant(self._law(argument))
            case tuple() if fx.contains(argument, fx.Node):
                return f"({''.join(self._argument(item) + ', ' for item in argument)})"
            case None | bool() | int():
                return repr(argument)
        is_read = isinstance(argument, _SELECTORS)
        return self._speller.any(argument) if is_read else self._constant(argument)  # type: ignore[arg-type]

    def _law(self, ability: fx.Ability) -> Law:
        law, speller = Law(), self._speller
        name = self._keep(law)
        law.when = law.bearers = law.holds = None
        law.is_unowned = isinstance(ability, Unowned)
        ability = ability.ability if isinstance(ability, Unowned) else ability
        law.is_about_this = fx.contains(ability, fx.This)
        functions: dict[str, str] = {}
        conditions: list[fx.Condition] = []
        while isinstance(ability, fx.While | fx.Grants):
            if isinstance(ability, fx.While):
                conditions.append(ability.condition)
                ability = ability.rule
            else:
                bearers, law.is_about_this = ability.cards, fx.contains(ability.cards, fx.This)
                only_while = speller.condition(fx.all_of(*conditions))
                functions["bearers"] = f": {speller.cards(bearers)} if {only_while} else ()"
                conditions, ability = [], ability.ability
        law.rule, law.topics = ability, topics_of(ability)
        law.wear = next((test for test in conditions if isinstance(test, Unworn)), None)
        if conditions or (law.is_unowned and hasattr(ability, "effect")):
            functions["when"] = f": {speller.condition(fx.all_of(*conditions))}"
        parts = fx.parts(ability)
        if isinstance(ability, fx.Adjust):
            parts = {"players": fx.EVERYONE} | fx.parts(ability.gauge) | parts
        for role, part in parts.items():
            match part:
                case fx.Cards() if role == "others":
                    functions[role] = f": {speller.cards(part)}"
                case fx.Amount() if role == "amount":
                    functions[role] = f", n: {replace(speller, them='n', itself='n').amount(part)}"
                case fx.Happening():
                    functions["fits"] = f", e: {speller.fits('e', part)}"
                case fx.Condition():
                    functions["holds"] = f": {speller.condition(part)}"
                case fx.Players():
                    functions["players"] = f": {speller.players(part)}"
                case fx.Cards():
                    functions["cards"] = f": {speller.cards(part)}"
                    functions["includes"] = f", c: {speller.includes('c', part)}"
                case fx.Effect():
                    law.effect = self._names[self._routine(part)]
        self._lines += [f"{name}.{role} = lambda t, s, v{rest}" for role, rest in functions.items()]
        return law


@lru_cache(maxsize=4096)
def _generated_again(pickled: bytes) -> Script:
    return Script(*pickle.loads(pickled))


def _may_wait(step: fx.Effect | None) -> bool:
    match step:
        case Call(primitive):
            return not getattr(primitive, "is_instant", False)
        case fx.If(_, then, otherwise):
            return _may_wait(then) or _may_wait(otherwise)
    return step is not None and any(map(_may_wait, fx.steps_of(step)))


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]

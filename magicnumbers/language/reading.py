"""What came of compiling a text, in a form that can be kept."""

from dataclasses import asdict
from typing import Any, NamedTuple, Self

from magicnumbers import effects as fx
from magicnumbers.base.problems import Fix
from magicnumbers.effects.encoding import decoded, encoded


class Finding(NamedTuple):
    """A problem with a text, by offsets, so that it holds wherever the card stands in its file."""

    message: str
    start: int
    end: int
    advice: str = ""
    examples: tuple[str, ...] = ()
    fixes: tuple[Fix, ...] = ()


class Reading(NamedTuple):
    """With no program, the one finding is why. With one, the findings are warnings."""

    program: fx.Program | None
    findings: tuple[Finding, ...] = ()
    explanation: str = ""
    canonical: str = ""
    #: Whether fixes and examples were looked for.
    is_helpful: bool = False

    def without_help(self) -> Self:
        return self._replace(
            findings=tuple(f._replace(examples=(), fixes=()) for f in self.findings)
        )

    def to_json(self) -> list[Any]:
        findings = [[*each[:-1], list(map(asdict, each.fixes))] for each in self.findings]
        return [encoded(self.program), findings, *self[2:]]

    @classmethod
    def from_json(cls, data: list[Any]) -> Self:
        program, listed, *rest = data
        findings = tuple(
            Finding(message, start, end, advice, tuple(examples), tuple(Fix(**f) for f in fixes))
            for message, start, end, advice, examples, fixes in listed
        )
        return cls(program and decoded(program), findings, *rest)

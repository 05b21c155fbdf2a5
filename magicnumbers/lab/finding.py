"""One thing that a run tells a designer."""

from typing import Literal, NamedTuple

Level = Literal["problem", "note", "good"]


class Finding(NamedTuple):
    """Its headline and evidence suit a page as well as a terminal."""

    level: Level
    headline: str
    evidence: str
    #: A command that shows more.
    command: str = ""
    #: What to write in the deck's file, for someone at a terminal.
    advice: str = ""
    #: How much it matters beside others of its level: roughly, the share of games that it touches.
    weight: float = 0

    def to_json(self) -> dict[str, object]:
        return {key: told for key, told in self._asdict().items() if key != "weight"}

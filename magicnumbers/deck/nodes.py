"""A YAML document as nodes that keep their text as typed and know where they stand."""

from dataclasses import dataclass, field

from magicnumbers.base.problems import Place


class Source:
    """A file's name and lines."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.lines = text.split("\n")

    def line(self, row: int) -> str:
        return self.lines[row] if row < len(self.lines) else ""

    def place(self, row: int, column: int, length: int = 1) -> Place:
        """The place at a row and column that count from 0."""
        if row >= len(self.lines):  # YAML blames a line after the last for what the file lacks.
            row, column = len(self.lines) - 1, len(self.lines[-1])
        return Place(self.name, row + 1, column + 1, length, self.line(row))


@dataclass(slots=True, eq=False)
class Node:
    """Rows and columns count from 0, and the end is just past the node's last character."""

    source: Source = field(repr=False)
    row: int
    column: int
    end_row: int
    end_column: int

    @property
    def place(self) -> Place:
        end = self.end_column if self.end_row == self.row else len(self.source.line(self.row))
        return self.source.place(self.row, self.column, end - self.column)


@dataclass(slots=True, eq=False)
class Scalar(Node):
    text: str = ""
    #: Empty when the text is bare; otherwise its quote, or the | or > of a block.
    style: str = ""

    @property
    def is_absent(self) -> bool:
        return not self.style and self.text in ("", "~", "null")

    def place_of(self, start: int, end: int) -> Place:
        """Where `text[start:end]` stands in the file, through quotes, escapes and folded lines."""
        spots = self._spots()
        inside = [spot for offset, spot in spots if start <= offset < end]
        if not inside:
            return self.source.place(*spots[-1][1]) if spots else self.place
        row, column = inside[0]
        last = max(at for on, at in inside if on == row)
        return self.source.place(row, column, last - column + 1)

    def _spots(self) -> list[tuple[int, tuple[int, int]]]:
        """The row and column of each visible character, found by walking text and file in step."""
        row, column = (self.row + 1, 0) if self.style in ("|", ">") else (self.row, self.column)
        column += self.style in ("'", '"')
        spots: list[tuple[int, tuple[int, int]]] = []
        for offset, char in enumerate(self.text):
            while not char.isspace() and row <= self.end_row:
                line = self.source.line(row)
                if column >= len(line):
                    row, column = row + 1, 0
                    continue
                typed, width = line[column], 1
                if self.style == '"' and typed == "\\":
                    escape = line[column + 1 : column + 2]
                    width = {"x": 4, "u": 6, "U": 10}.get(escape, 2)
                    typed = " " if escape in "ntr _" else char
                column += width
                if typed == char:
                    spots.append((offset, (row, column - width)))
                    break
        return spots


@dataclass(slots=True, eq=False)
class Sequence(Node):
    items: list[Node] = field(default_factory=list)
    flow: bool = False


@dataclass(slots=True, eq=False)
class Mapping(Node):
    pairs: list[tuple[Node, Node]] = field(default_factory=list)
    flow: bool = False

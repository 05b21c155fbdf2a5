"""Says what a YAML syntax error means to someone who has never heard of YAML."""

import json
import re

from magicnumbers.base.problems import Problem
from magicnumbers.deck.nodes import Source

#: No card has a longer line, and the patterns for slips would be slow on one.
LONGEST_LINE = 2_200
BLOCK_FIELD = re.compile(
    r" *+(?:- ++)*+(?P<key>[A-Za-z_][\w -]{0,30}?) *+: ++(?P<value>\S.*?)(?:  ++# .*| *+)$"
)

#: The start of a bad line, what is wrong with it, and what it should be.
_BAD_STARTS = (
    (r"^( *+)(?:[–—•*] *+|-)(?=\w++: )", "an item starts with a plain dash and a space", r"\1- "),
    (r"^( *+(?:- ++)*+\w++:)(?=[^\s/])", "this colon needs a space after it", r"\1 "),
)
#: By the words in the parser's own message.
_CAUSES = {
    "flow": (
        "this bracket is not closed, or something inside it needs quotes",
        "Close it, and put quotes round any text that holds , : # [ ] { or }.",
    ),
    "quoted scalar": (
        "this text has quotes or backslashes that do not pair up",
        'End it with the quote that it starts with. Inside "...", write \\ as \\\\.',
    ),
    "mapping values": (
        "this line is indented too far, or is part of a text that holds a colon",
        "Line a key up under the one above it. A text with a colon needs quotes round all of it.",
    ),
    "YAML mark": ("a text that starts with !, & or * needs quotes", "Put quotes round it."),
    "": (
        "this line does not fit with the lines round it",
        'Write each line as "key: value", and line up a card\'s keys under each other.',
    ),
}


class Slip(Exception):
    """A syntax error: where the parser stopped, and where what it was reading began."""

    def __init__(self, cause: str, at: tuple[int, int], began: tuple[int, int]) -> None:
        super().__init__(cause)
        self.cause, self.at, self.began = cause, at, began


def quoted(text: str) -> str:
    """`text` as a double-quoted YAML scalar."""
    as_json = json.dumps(text, ensure_ascii=False)
    unseen = "[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]"
    return re.sub(unseen, lambda found: f"\\u{ord(found[0]):04x}", as_json)


def explain(source: Source, slip: Slip) -> Problem:
    is_noticed_late = re.search("simple key|flow|quoted scalar", slip.cause)
    row, column = slip.began if is_noticed_late else slip.at
    line = source.line(row)[:LONGEST_LINE]
    indent = len(line) - len(line.lstrip())
    if "\t" in line[:indent]:
        place = source.place(row, 0, indent)
        return Problem(place, "this line is indented with a tab", "Indent with ordinary spaces.")
    # A bad line may pass for the start of a text, and then the next one is blamed.
    for suspect in (row, max(row - 1, 0)):
        for pattern, message, mended in _BAD_STARTS:
            if found := re.match(pattern, source.line(suspect)):
                fix = f"Write: {re.sub(pattern, mended, found.string).strip()}"
                return Problem(source.place(suspect, len(found[1].rstrip(":"))), message, fix)
    field = BLOCK_FIELD.match(line)
    if field and slip.cause == "YAML mark" and field.start("value") == column:
        return needs_quotes(source, row, field)[1]
    cause = next(words for words in _CAUSES if words in slip.cause)
    column = column if is_noticed_late or cause == "YAML mark" else indent
    return Problem(source.place(row, column, len(line) - column), *_CAUSES[cause])


def needs_quotes(source: Source, row: int, field: re.Match[str]) -> tuple[str, Problem]:
    """The text that was meant by a value that YAML cannot read, and how to write it."""
    line, (start, end) = source.line(row), field.span("value")
    text = line[start:end]
    if (first := text[0]) in "\"'":
        cause = "has quotes or backslashes that do not pair up"
        if text[-1] == first or text.count(first) == 1:
            text = text[1:].removesuffix(first)
    elif re.search(":( |$)", text):
        cause = "holds a colon, so it needs quotes"
    else:
        cause = f"starts with {first}, so it needs quotes"
    fix = f"Write: {(line[:start] + quoted(text) + line[end:]).strip()}"
    return text, Problem(source.place(row, start, end - start), f"this {field['key']} {cause}", fix)

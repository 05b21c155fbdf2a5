"""Cards from the rows of a table, whether it came from a text file or a workbook."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from magicnumbers.base.problems import Place, UsageError, did_you_mean
from magicnumbers.deck.fields import shortened
from magicnumbers.deck.loader import CARD_KEYS
from magicnumbers.deck.special_rules import RULE_COLUMN
from magicnumbers.importers.columns import (
    column_at,
    column_letters,
    field_of,
    heading_key,
    is_bookkeeping,
    is_nothing,
    match_columns,
    stat_in,
)
from magicnumbers.importers.findings import Entry, Findings, Options, RuleLine

#: How many rows that are not empty may stand above the headings.
HEADING_SEARCH = 30
#: What stands for a formula that was saved without its result.
NO_RESULT = "#NO RESULT!"
#: As many as a spreadsheet can have.
_MOST_COLUMNS = 16_384

# The apostrophe that keeps a spreadsheet from running a cell as a formula.
_GUARDED = re.compile(r"'+(\s*[-=+@＝＋－＠]|[\t\r])")
_RULED_LINE = re.compile(r"[-=:+\s]*")
_TOTAL = re.compile(r"((grand |sub)?totals?|sum)( cards)?:?|", re.IGNORECASE)
_ERROR = re.compile(
    rf"#(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!|#N/A|#NAME\?|Err:\d{{3}}|{NO_RESULT}"
)
_RULE_KEY = heading_key(RULE_COLUMN)
_PROSE = ("title", "text", "plays_as", "flavor")


@dataclass(frozen=True)
class Row:
    place: Place
    cells: Sequence[str]
    #: Why its cells may not be as they were meant.
    doubt: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    def cell(self, at: int | None) -> str:
        return self.cells[at] if at is not None and at < len(self.cells) else ""


@dataclass(frozen=True)
class Headings:
    #: Which row they are, or -1 if the table has none.
    at: int
    names: Sequence[str]
    columns: dict[str, int]
    #: Whether cells may hold the escapes of spreadsheets and card makers: '= and \n.
    has_escapes: bool = True
    hidden: Collection[int] = ()

    @property
    def are_ours(self) -> bool:
        """Our own export means every character. It leaves out columns that no card needs."""
        return {*self.names, "plays_as", "stats"} - {RULE_COLUMN} == set(CARD_KEYS)

    def name_of(self, column: int) -> str:
        name = self.names[column] if column < len(self.names) else ""
        return shortened(name) or f"#{column + 1}"


def find_headings(
    rows: Sequence[Row], mapping: Mapping[str, str], hidden: Collection[int] = ()
) -> Headings | None:
    """The row near the top that names a title column and the most other fields."""
    best = None
    placed = {f: at for f, name in mapping.items() if (at := column_at(name)) is not None}
    for at, row in enumerate(rows[:HEADING_SEARCH]):
        if len(row.cells) > _MOST_COLUMNS:
            continue
        named = match_columns(row.cells, mapping, hidden)
        by_place = {field: column for field, column in placed.items() if field not in named}
        named = {
            field: column for field, column in named.items() if column not in by_place.values()
        }
        # One familiar word makes headings only of the first row: "Name" may be a card's title.
        is_likely = len(named) > 1 or (at == 0 and match_columns(row.cells, {}) | named)
        if is_likely and "title" in named | by_place:
            found = Headings(at, row.cells, named | by_place, hidden=hidden)
            if best is None or len(found.columns) > len(best.columns):
                best = found
    if best is None and "title" in placed and rows:
        return Headings(-1, (), placed, hidden=hidden)
    return best


def read_table(
    rows: Sequence[Row], headings: Headings, options: Options, findings: Findings
) -> list[Entry]:
    """The entries in `rows`, none of which is empty."""
    for field, heading in options.columns.items():
        if field not in headings.columns:
            fix = did_you_mean(heading, filter(None, headings.names))
            raise UsageError(f'{rows[0].place.file} has no column "{heading}". {fix}'.strip())
    for row in rows[: max(headings.at, 0)]:
        findings.leave_out(row.place, " ".join(row.filled), "stands above the headings")
    keys = [heading_key(name) for name in headings.names]
    unused: dict[int, Row] = {}
    entries = []
    for row in rows[headings.at + 1 :]:
        if _RULED_LINE.fullmatch("".join(row.cells)) or _repeats(row, keys):
            continue
        if (at := _rule_column(row, keys, headings)) is not None:
            _read_rule(row, at, headings, findings)
            continue
        entry = _entry(row, headings)
        said = [entry.fields.get(field, "") for field in ("type", "text", "flavor")]
        if not any(said) and _TOTAL.fullmatch(entry.fields["title"].strip()):
            findings.leave_out(row.place, " ".join(row.filled), "is not a card")
            continue
        for at, cell in enumerate(row.cells):
            if at in headings.columns.values():
                _check_result(row, at, headings, findings)
            elif cell.strip():
                name, may_be_rules = headings.name_of(at), not _is_comment(at, headings, options)
                is_a_stat = may_be_rules and (stat_in(name, cell) or is_nothing(cell.strip()))
                if not is_a_stat or field_of(name) or at in headings.hidden:
                    unused.setdefault(at, row)
                entry.keep(name, cell.strip(), may_be_rules=may_be_rules)
        entries.append(entry)
    for at, row in unused.items():
        place = rows[headings.at].place if headings.names else row.place
        _tell_of_column(at, replace(place, source=""), headings, options, findings)
    return entries


def _rule_column(row: Row, keys: list[str], headings: Headings) -> int | None:
    """Where the row holds a special rule, if it does and is no card."""
    filled = {at for at, cell in enumerate(row.cells[: len(keys)]) if cell.strip()}
    rules = [at for at in sorted(filled) if keys[at].removesuffix("s") == _RULE_KEY]
    of_a_card = {headings.columns.get(field) for field in ("title", "type", "text")}
    return rules[0] if rules and not (filled - {rules[0]}) & of_a_card else None


def _read_rule(row: Row, at: int, headings: Headings, findings: Findings) -> None:
    cell = row.cells[at].strip()
    text = cell[1:] if headings.has_escapes and _GUARDED.match(cell) else cell
    findings.rules.append(RuleLine(text, row.place, doubt=row.doubt))
    if others := [cell for column, cell in enumerate(row.cells) if column != at and cell.strip()]:
        findings.leave_out(row.place, " ".join(others), "stands beside a special rule")


def _entry(row: Row, headings: Headings) -> Entry:
    fields = {}
    for field, at in headings.columns.items():
        cell = row.cell(at) if headings.are_ours else row.cell(at).strip()
        cell = cell[1:] if headings.has_escapes and _GUARDED.match(cell) else cell
        # Card makers write a line break so. With other backslashes about, it is likelier a path.
        is_break = field in _PROSE and not re.search(r"\\(?!n)|\b[A-Z]:\\", cell)
        if is_break and headings.has_escapes and not headings.are_ours:
            cell = re.sub(r" *\\n *", "\n", cell)
        fields[field] = cell
    return Entry(row.place, fields, doubts=[row.doubt] if row.doubt else [])


def _check_result(row: Row, at: int, headings: Headings, findings: Findings) -> None:
    cell = row.cells[at].strip()
    if _ERROR.fullmatch(cell) and not headings.are_ours:
        what = "a formula with no result" if cell == NO_RESULT else f"the error {cell}"
        message = f"the cell {column_letters(at)}{row.place.line} holds {what}"
        findings.refuse(row.place, message, "Mend it in a spreadsheet program, and save.")


def _is_comment(at: int, headings: Headings, options: Options) -> bool:
    name = headings.name_of(at)
    is_hidden_count = at in headings.hidden and field_of(name) == "copies"
    return is_hidden_count or is_bookkeeping(name) or _is_asked_for(at, headings, options)


def _is_asked_for(at: int, headings: Headings, options: Options) -> bool:
    key = heading_key(headings.name_of(at))
    return any(heading_key(name) == key or column_at(name) == at for name in options.comments)


def _tell_of_column(
    at: int, place: Place, headings: Headings, options: Options, findings: Findings
) -> None:
    if _is_asked_for(at, headings, options):
        return
    name = headings.name_of(at)
    typed = at + 1 if name.startswith("#") else name
    message = (
        f'the column "{name}" is {"hidden" if at in headings.hidden else "no field of a card"}'
    )
    fix = f'If it holds a field, name that, as in --column "{field_of(name) or "text"}={typed}".'
    if _is_comment(at, headings, options):
        findings.warn(place, f"{message}, and is kept only in comments", fix)
    else:
        fix += f'\nIf it holds no rules, add --comment "{typed}".'
        findings.warn(place, f"{message} and may hold rules, so its cards are drafts", fix)


def _repeats(row: Row, keys: list[str]) -> bool:
    """Whether the headings come again, as they do where two tables were joined."""
    pairs = zip(row.cells, keys, strict=False)
    is_whole = len(row.filled) == sum(map(bool, keys)) > 1
    return is_whole and all(heading_key(cell) == key for cell, key in pairs)

"""A CSV file with a column for every field of a card, and a row for each special rule."""

import csv
import io
import re

from magicnumbers.deck import Deck
from magicnumbers.deck.cards import Field, field_text
from magicnumbers.deck.special_rules import RULE_COLUMN

COLUMNS = (
    *("title", "type", "text", "flavor", "copies", "value"),
    *("corner", "creator", "color", "image", "manual", "draft"),
)

# A cell that already looks guarded gets one more apostrophe, so taking one off always undoes it.
_FORMULA = re.compile(r"'*(\s*[-=+@＝＋－＠]|[\t\r])")


def table(deck: Deck) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    # A spreadsheet is imported again, so it must not lose the fields that few cards have.
    rare = [key for key in ("plays_as", "stats") if any(getattr(c, key) for c in deck.cards)]
    columns = (*COLUMNS, *rare)
    last = [RULE_COLUMN] if deck.special_rules else []
    writer.writerow([*columns, *last])
    for card in deck.cards:
        writer.writerow([*(_cell(getattr(card, column)) for column in columns), *[""] * len(last)])
    writer.writerows([*[""] * len(columns), _cell(rule.text)] for rule in deck.special_rules)
    # Without a byte-order mark, Excel reads the file in the computer's own code page.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Field | None) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    text = field_text(value)
    return f"'{text}" if _FORMULA.match(text) else text

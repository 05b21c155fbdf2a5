"""Workbooks come in as they look on the screen."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from magicnumbers import Card, InputError
from tests.importers.conftest import FILES
from tests.importers.test_tables import CARDS, ROWS, warnings

#: One workbook, saved in each format by LibreOffice 7.4.
BY_LIBREOFFICE = [FILES / f"libreoffice.{suffix}" for suffix in ("xlsx", "ods", "xls")]


def as_xlsx(change=lambda book: None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    change(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("path", BY_LIBREOFFICE, ids=lambda path: path.suffix)
def test_a_workbook_saved_by_libreoffice(bring, path):
    deck, result = bring(path)
    assert deck.cards == (
        Card("50%", "Thing", copies=2, corner="+3", creator="Zoë"),
        Card("007", "Thing", corner="1/4"),
        Card("Spill", "Action", "Draw a card."),
        Card("10² Bees", "Action", "Draw a card.\nGain  1 point."),
        Card("1:30", "Thing"),
    )
    assert [problem.message for problem in result.problems] == [
        'the sheet "Old" is hidden, and was left out',
        'the column "Flavor" is hidden, and is kept only in comments',
        '"two cards. Draw" is struck out in the cell C4, and was left out',
        '"Old idea Action Draw a card." is in a hidden row, and was left out',
        '"Repealed Action Draw two cards." is struck out, and was left out',
        'the cell A8 is a date or time, and shows "1:30"',
    ]
    with pytest.raises(InputError, match="the cell C2 holds the error #DIV/0!"):
        bring(path, sheet="old")


def test_numbers_are_what_their_cells_show(bring):
    deck, _ = bring(FILES / "number-formats.xlsx")
    assert [(card.title, card.corner) for card in deck.cards] == [("50%", "+3"), ("007", "1/4")]


def test_struck_words_and_hidden_rows_are_left_out_and_listed(bring):
    deck, result = bring(FILES / "struck-and-hidden.xlsx")
    assert deck.cards == (Card("Spill", "Action", "Draw a card."),)
    for words in ("two cards. Draw", "Old idea"):
        assert words in warnings(result)
        assert words in result.path.read_text()


def test_a_cell_with_no_value_to_show_is_named(bring):
    with pytest.raises(InputError, match="the cell C2 holds the error #REF!"):
        bring(FILES / "errors.xlsx")
    with pytest.raises(InputError, match="the cell B2 holds a formula with no result"):
        bring(as_xlsx(Things=[["Title", "Text"], ["Pot", "=A2"]]))


def test_a_card_whose_text_is_in_a_hidden_column_is_a_draft_unless_that_is_asked_for(bring):
    def hide(book):
        book["Cards"].column_dimensions["C"].hidden = True

    data = as_xlsx(hide, Cards=ROWS)
    assert bring(data)[0].cards[1] == Card("010", "Action", draft=True)
    assert bring(data, columns={"text": "Text"})[0].cards == CARDS


def test_empty_cells_shift_nothing(bring):
    assert bring(as_xlsx(Cards=[[], *(["", *row] for row in ROWS)]))[0].cards == CARDS


def test_every_visible_sheet_is_read(bring):
    data = as_xlsx(Things=[["Title"], [7]], Actions=[["Title"], [True]], Notes=[["Ask Bob"]])
    deck, result = bring(data)
    assert deck.cards == (Card("7", "Thing"), Card("TRUE", "Action"))
    assert '"Notes" has no column' in warnings(result)


def test_a_stray_cell_far_away_does_not_fill_the_memory(bring):
    deck, result = bring(as_xlsx(lambda b: b["Cards"].cell(1_000_000, 16_384, "x"), Cards=ROWS))
    assert deck.cards == CARDS
    assert '"x" is not a card' in warnings(result)


def test_a_row_repeated_past_all_reason_is_refused(bring):
    data = io.BytesIO()
    with zipfile.ZipFile(FILES / "libreoffice.ods") as old, zipfile.ZipFile(data, "w") as new:
        for name in old.namelist():
            repeated = b'<table:table-row table:number-rows-repeated="9000000" '
            new.writestr(name, old.read(name).replace(b"<table:table-row ", repeated, 1))
    with pytest.raises(InputError, match="more than 5,000,000 cells"):
        bring(data.getvalue())

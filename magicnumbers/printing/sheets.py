"""Cards on pages, in the order that each way of making backs needs."""

from collections.abc import Sequence
from typing import NamedTuple

from magicnumbers.printing.colors import BLACK, WHITE
from magicnumbers.printing.guides import Guides
from magicnumbers.printing.layout import Grid, Slot
from magicnumbers.printing.pdf import Pdf
from magicnumbers.printing.shapes import Box, Design, Shape
from magicnumbers.printing.sizes import MM

#: Cards that touch have their corners slightly rounded, which shows where one ends.
_CORNER = 1.6 * MM
#: The backs' colour runs on this far, so that a slight misalignment leaves no white edge.
_SLACK = 2 * MM
_EDGE = WHITE.towards(BLACK, 0.35)


class Leaf(NamedTuple):
    """One piece of card. It has no back when none is printed."""

    front: Design
    back: Design | None


class Sheets(NamedTuple):
    pdf: bytes
    pages: int


def sheets(leaves: Sequence[Leaf], grid: Grid, title: str) -> Sheets:
    pdf, backs = _document(grid, title), grid.setup.backs
    guides = Guides(pdf, grid)
    batches = [leaves[at : at + grid.capacity] for at in range(0, len(leaves), grid.capacity)]
    slots = list(grid.fronts())
    for number, batch in enumerate(batches, 1):
        used = slots[: len(batch)]
        if backs == "fold":
            _paint_backs(pdf, grid, batch)
        for leaf, slot in zip(batch, used, strict=True):
            _paint(pdf, grid, leaf.front, slot, 0 if grid.setup.bleed else _CORNER)
        guides.cutting_marks([*used, *map(grid.behind, used)] if backs == "fold" else used)
        guides.ruler(f"Sheet {number} of {len(batches)}")
        pdf.end_page()
        if backs == "duplex":
            _paint_backs(pdf, grid, batch)
            pdf.end_page()
    if backs == "separate":
        for batch in batches:
            _paint_backs(pdf, grid, batch)
            pdf.end_page()
    return Sheets(pdf.finish(), len(batches) * (2 if backs in ("duplex", "separate") else 1))


def calibration_sheet(grid: Grid) -> Sheets:
    pdf = _document(grid, "Calibration sheet")
    Guides(pdf, grid).calibration()
    return Sheets(pdf.finish(), 2)


def _document(grid: Grid, title: str) -> Pdf:
    pdf = Pdf(grid.page, title)
    if grid.setup.backs == "duplex":
        pdf.ask_printer("Duplex", f"DuplexFlip{grid.setup.flip.capitalize()}Edge")
    return pdf


def _paint_backs(pdf: Pdf, grid: Grid, batch: Sequence[Leaf]) -> None:
    placed = [
        (leaf.back, grid.behind(slot))
        for leaf, slot in zip(batch, grid.fronts(), strict=False)
        if leaf.back
    ]
    if not grid.setup.bleed and grid.setup.backs != "fold":
        pdf.paint(Shape(slot.box.inset(-_SLACK).outline(), back.ground) for back, slot in placed)
    for back, slot in placed:
        _paint(pdf, grid, back, slot, 0)


def _paint(pdf: Pdf, grid: Grid, design: Design, slot: Slot, corner: float) -> None:
    box = slot.box
    matrix = (-1, 0, 0, -1, *box[2:]) if slot.upside_down else (1, 0, 0, 1, *box[:2])
    with pdf.transformed(matrix):
        pdf.card(design, grid.card, bleed=grid.setup.bleed, corner=corner)
        if corner and grid.setup.marks == "crop" and design.ground.contrast(WHITE) < 1.2:
            # A white card has no edge of its own for scissors to follow.
            pdf.paint([Shape(Box(0, 0, *grid.card).outline(corner), None, _EDGE, 0.3)])

"""Poker-sized cards, nine to a page."""

from io import BytesIO
from xml.sax.saxutils import escape

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Frame, KeepInFrame, Paragraph

from magicnumbers.base.files import SIGNATURE
from magicnumbers.deck import Deck

_WIDTH, _HEIGHT = 180, 252


def sheets_pdf(deck: Deck, paper: str) -> bytes:
    pdf, size = BytesIO(), {"a4": A4, "letter": LETTER}[paper]
    canvas = Canvas(pdf, size, invariant=1)
    canvas.setCreator(SIGNATURE)
    for at, card in enumerate(card for card in deck.cards for _ in range(card.copies)):
        if at and at % 9 == 0:
            canvas.showPage()
        x = size[0] / 2 + (at % 3 - 1.5) * _WIDTH
        y = size[1] / 2 + (0.5 - at % 9 // 3) * _HEIGHT
        value = deck.value_of(card)
        lines = (
            (str(value or card.corner), 20),
            (card.title, 14),
            (card.type, 8),
            (card.text, 10),
            (card.flavor, 8),
        )
        paragraphs = [
            Paragraph(
                escape(text),
                ParagraphStyle("", fontSize=points, leading=points * 1.2, spaceAfter=6),
            )
            for text, points in lines
        ]
        fitted = KeepInFrame(_WIDTH, _HEIGHT, list(paragraphs), mode="shrink")
        Frame(x, y, _WIDTH, _HEIGHT, showBoundary=1).addFromList([fitted], canvas)
    canvas.save()
    return pdf.getvalue()

"""Card faces and sheets."""

from magicnumbers.printing.sheets import sheets_pdf

__all__ = ["sheets_pdf"]

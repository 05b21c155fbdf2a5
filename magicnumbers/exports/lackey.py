"""A LackeyCCG plugin."""

from anyascii import anyascii

from magicnumbers.base.bundled import template
from magicnumbers.deck import Deck

_COLUMNS = ("Name", "Set", "ImageFile", "Type", "CornerValue", "Text", "FlavorText", "Creator")


def plugin(deck: Deck) -> dict[str, bytes]:
    rows = [
        (
            c.title,
            "cards",
            "card",
            c.type,
            str(deck.value_of(c) or c.corner),
            c.text,
            c.flavor,
            c.creator,
        )
        for c in deck.cards
    ]
    table = "".join(
        "\t".join(" ".join(anyascii(cell).split()) for cell in row) + "\n"
        for row in (_COLUMNS, *rows)
    )
    return {
        "plugininfo.txt": template("plugininfo.xml.j2").render().encode(),
        "sets/carddata.txt": table.encode(),
    }

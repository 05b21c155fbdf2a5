"""A LackeyCCG plugin."""

from magicnumbers.base.bundled import template
from magicnumbers.deck import Deck
from magicnumbers.exports.changes import Changes
from magicnumbers.exports.lackey_table import entries, table
from magicnumbers.exports.tabletop import merged


def plugin(deck: Deck, changes: Changes) -> dict[str, bytes]:
    deck = merged(deck)
    return {
        "plugininfo.txt": template("plugininfo.xml.j2").render().encode(),
        "sets/carddata.txt": table(deck, entries(deck, changes), changes),
    }

"""Whether an imported card is a Thing or an Action, where its source does not say so in English."""

import re

from magicnumbers.deck import ACTION, THING

_WORDS = {
    THING: "objeto, cosa, coisa, objet, chose, ding, gegenstand, objekt, oggetto, voorwerp",
    ACTION: "acción, accion, ação, acção, aktion, azione, actie",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split(", ")}
_LASTING = re.compile(r"^$|^(action|thing)\s*:|^when|^while|^at the (start|end)|in play")


def in_english(type_: str) -> str:
    """As in "Action - Acción", which is dealt and still shows its author's word."""
    first = re.match(r"\w*", type_.strip().casefold())
    kind = _KINDS.get(first[0]) if first else None
    return f"{kind} - {type_.strip()}" if kind else type_


def guessed(text: str) -> str:
    return THING if _LASTING.search(text.strip().casefold()) else ACTION

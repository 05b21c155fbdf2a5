"""Whether an imported card is a Thing or an Action, where its source does not say so in English."""

import re

from magicnumbers.deck import ACTION, THING

_WORDS = {
    THING: "objeto, cosa, coisa, objet, chose, ding, gegenstand, objekt, oggetto, voorwerp",
    ACTION: "acción, accion, ação, acção, aktion, azione, actie",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split(", ")}
_LASTING = re.compile(
    r"^$|^(action|thing|tap this)\s*:|^when|^while|^at the (start|end)|in play|equipped|attached"
    r"|each turn|^(your|this)\b[\w ]{,40} (gets?|has|have|costs?|can)\b(?!.*\bturn)"
)


def translated(type_: str) -> str | None:
    first = re.match(r"\w*", type_.strip().casefold())
    return _KINDS.get(first[0]) if first else None


def in_english(type_: str) -> str:
    """As in "Action - Acción", which is dealt with no rule and still shows its author's word."""
    return f"{kind} - {type_}" if (kind := translated(type_)) else type_


def guessed(text: str) -> str:
    return THING if _LASTING.search(text.strip().casefold()) else ACTION

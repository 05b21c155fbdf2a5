"""Stats that a card gives at the start of its text, as in "STR 3, DEF 5" or "15 HP"."""

import re

from magicnumbers.deck import Card
from magicnumbers.deck.glossary import Glossary

_NUMBER = r"\d{1,7}"


def stats_in_text(glossary: Glossary, card: Card) -> dict[str, int]:
    """The line ends at the first words that are neither a stat with its number nor a keyword."""
    synonyms = (word for word in glossary.synonyms if glossary.stat_called(word) in glossary.stats)
    if not (name := "|".join(map(re.escape, (*glossary.stats, *synonyms)))):
        return {}
    forms = [
        rf"({name}) ?[:=]? ?({_NUMBER})",
        rf"({_NUMBER}) ?({name})",
        *(rf"{re.escape(keyword)}(?: {_NUMBER})?" for keyword in glossary.keywords),
    ]
    pair = re.compile(rf"(?:{'|'.join(forms)})\b", re.IGNORECASE)
    after = re.compile(r" *(?:[,;/]\s*(?:and )?|[.\n]\s*|and |$)", re.IGNORECASE)
    text, at, stats = re.sub("[*{}]", "", card.rules_text).strip(), 0, {}
    while found := pair.match(text, at):
        if gap := after.match(text, found.end()):
            at = gap.end()
        elif pair.match(text, found.end() + 1):
            at = found.end() + 1
        else:
            break
        if named := found[1] or found[4]:
            stats[glossary.stat_called(named)] = int(found[2] or found[3])
    return stats

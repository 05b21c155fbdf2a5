"""The words in which a deck's rules define its own verbs, to be printed on cards that use them."""

import re
from collections.abc import Iterable

from magicnumbers import effects as fx
from magicnumbers.language.own_words import spellings
from magicnumbers.language.rulebook import CheckedRule


def verb_reminders(rules: Iterable[CheckedRule]) -> dict[str, str]:
    """A definition may go on for several sentences, so it runs to the next, or the rule's end."""
    found: dict[str, str] = {}
    for checked in rules:
        text = " ".join(checked.rule.text.split())
        starts = {
            heading.start(1): verb.name
            for verb in checked.program.abilities
            if isinstance(verb, fx.OwnVerb)
            and (heading := re.search(rf"(?i)(?:^|\W )(to \W*{re.escape(verb.name)})\b", text))
        }
        for start, name in starts.items():
            end = min((later for later in starts if later > start), default=len(text))
            head, space, rest = name.partition(" ")
            found |= {spelt + space + rest: text[start:end].strip() for spelt in spellings(head)}
    return found

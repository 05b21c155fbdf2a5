"""Finds the lines and sentences of a page's Special Rules. Nothing here compiles them."""

import re
from collections.abc import Iterable, Iterator

from magicnumbers.base.problems import Place
from magicnumbers.importers.findings import RuleLine

_HEADING = re.compile(
    r"(the )?((additional|extra|house|deck|game|new) )?rules:?|(the )?special rules?\b[^.]{,40}",
    re.IGNORECASE,
)
_NOT_ALWAYS = re.compile(
    r"\b(variants?|variations?|optional|alternat\w+|examples?|propos\w+|suggest\w+|ideas?|old"
    r"|advanced|solo|solitaire|teams?|\w+[- ]players?|if|when)\b",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[•*-]|\d{1,3}[.)])(?:\s+|$)")
#: A full stop in quotes ends a sentence only where the quotes close.
_SENTENCE = re.compile(
    r"""(?: "[^"]*[^".!?]" | “[^”]*[^”.!?]” | "[^"]*"(?!\s+[A-Z]) | “[^”]*”(?!\s+[A-Z])
          | \([^()]*\) | [^"“.!?] | [.!?](?!\s+[^\sa-z]) | "(?![^"]*") | “(?![^”]*”) )*+
        (?: "[^"]*" | “[^”]*” | [.!?] | $ )""",
    re.VERBOSE,
)
_EXCEPTION = re.compile(
    r"\W*(however|but|except\w*|unless|otherwise|th(is|at) (rule|does|only))\b", re.IGNORECASE
)
_REFERS_BACK = re.compile(
    r"\(|(if )?(then|so|not|it|its|they|their|he|she|such|that|these|those|this(?! deck| game))\b"
    r"|if (you do|the (roll|result))|instead,",
    re.IGNORECASE,
)


def is_rules_heading(heading: str) -> bool:
    return _HEADING.fullmatch(heading.strip()) is not None


def rule_lines(lines: Iterable[str], place: Place, headings: list[str]) -> Iterator[RuleLine]:
    """The paragraphs and list items of one section. `headings` are all that it stands under."""
    aside = next((f'it is under "{each}"' for each in headings if _NOT_ALWAYS.search(each)), "")
    lead_in, was_item, is_nested = "", False, False
    for line in filter(None, map(str.strip, lines)):
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line
        if not text:
            is_nested = True
            continue
        if was_item and not bullet:
            lead_in = ""
        doubt = aside or lead_in or "it is a part of the item above it" * is_nested
        heading = headings[-1] if headings[1:] else ""
        yield RuleLine(text, place, heading, doubt, bullet[0] if bullet else "")
        if text.endswith(":") and (_NOT_ALWAYS.search(text) or "rules" not in text.casefold()):
            lead_in = "it may hold only in the case that introduces it"
        was_item, is_nested = bool(bullet), False


def statements(line: str) -> list[str]:
    """Its sentences. One that leans on the sentence before stays with it."""
    found: list[str] = []
    for sentence in filter(None, (each[0].strip() for each in _SENTENCE.finditer(line))):
        if found and (is_an_exception(sentence) or _REFERS_BACK.match(sentence)):
            found[-1] += f" {sentence}"
        else:
            found.append(sentence)
    return found


def is_an_exception(text: str) -> bool:
    """Whether it takes back some of what was said before it."""
    return _EXCEPTION.match(text) is not None

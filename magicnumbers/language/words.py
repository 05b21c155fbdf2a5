"""The word lists of grammar/, and how English verbs are inflected."""

import re
from collections.abc import Iterator
from typing import Any

from magicnumbers.base.bundled import word_list
from magicnumbers.language.drafts import Form
from magicnumbers.language.names import words_of

WORDS: dict[str, Any] = word_list("words.yaml") | {"paraphrases": word_list("paraphrases.yaml")}


def listed_under(name: str) -> frozenset[str]:
    return frozenset(entry.strip() for entry in WORDS[name].split(","))


def forms_of(verb: str) -> Iterator[tuple[Form, str]]:
    """A verb's spellings. The first of each form is the one to print."""
    ends_in_y = re.search("[^aeiou]y$", verb)
    yield Form.PLAIN, verb
    if verb == "have":
        yield Form.SINGULAR, "has"
    else:
        ending = "es" if re.search("(s|sh|ch|x|o)$", verb) else "s"
        yield Form.SINGULAR, verb[:-1] + "ies" if ends_in_y else verb + ending
    stems = [verb.removesuffix("e") if not verb.endswith("ee") else verb]
    if re.search("[^aeiou][aeiou][bdglmnpt]$", verb):
        is_short = len(re.findall("[aeiou]+", verb)) == 1
        stems.insert(0 if is_short or verb.endswith("l") else 1, verb + verb[-1])
    irregular = WORDS["irregular verbs"].get(verb, "").split()
    for stem in stems:
        past = stem[:-1] + "ied" if ends_in_y else stem + "ed"
        yield Form.PAST, irregular[0] if irregular else past
        yield Form.PARTICIPLE, irregular[-1] if irregular else past
        yield Form.ING, stem + "ing"


def inflected(verb: str, form: Form) -> str:
    return next(spelt for kind, spelt in forms_of(verb) if kind is form)


def fact_key(words: str) -> str:
    """What two ways of stating one fact share."""
    filler = listed_under("left out of a fact's key")
    return " ".join(word for word in words_of(words) if word not in filler)


def stems_of(text: str) -> list[str]:
    """A text's words, made alike whatever their endings, and with numbers in digits."""
    words = (WORDS["numbers"].get(word, word) for word in words_of(text) if word.isalnum())
    return [re.sub("(?<=..)(es|s|e)$", "", word) for word in words]

"""The words that special rules lean on without bringing them in, where the deck leaves no doubt."""

import re
from collections.abc import Iterator, Sequence

from magicnumbers import effects as fx
from magicnumbers.base.text import is_slip, singular
from magicnumbers.language.evidence import Evidence
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, is_same_noun, names_of_rules, words_of
from magicnumbers.language.own_words import STATES, is_own_word, own_terms, spellings
from magicnumbers.language.phrases.cards import A_THING
from magicnumbers.language.phrases.declarations import Declared
from magicnumbers.language.source import Source
from magicnumbers.language.tokens import tokenised

_STARTER = re.compile(
    r"(?:^|\. )(?:(?:each|every) (\w+) (?:starts|begins|opens)|(?:all )?(\w+s) (?:start|begin))"
    r" (?:the game )?with |\bthe first (\w+) to (?:have|reach) .* wins"
)
_ENDED = r"(?:no longer|stops? being)"
_STATE = re.compile(rf"\b(?:becomes?|comes? into play|enters? play|{_ENDED}) (\w+)")


def implied(texts: Sequence[str], among: Source, evidence: Evidence, found: Declared) -> Declared:
    """`found` is all that the rules declare outright."""
    known = (*among.names, *names_of_rules(among.schema.with_rules(found)))
    rules = [" ".join(words_of(text)) for text in texts]
    types = [node.key for node in fx.walk(found) if isinstance(node, fx.IsA)]
    names = [*types, *(" ".join(name.words) for name in known)]
    starters = ("".join(word) for rule in rules for word in _STARTER.findall(rule))
    return (
        *(fx.HasStats(fx.ANY_CARD, (w,)) for w in evidence.stats if not is_own_word(w, known)),
        *(fx.Keyword(word) for word in evidence.labels if _is_new(word, known)),
        *(fx.CanBe(A_THING, state) for state in _states(" ".join(rules), known, found, evidence)),
        *(
            fx.Synonym(singular(word), "player")
            for word in dict.fromkeys(starters)
            if _is_new(word, known)
            and not any(is_same_noun(word, name) or is_slip(word, name) for name in names)
        ),
    )


def _is_new(word: str, known: Sequence[Name]) -> bool:
    return word.isalpha() and word not in lexicon().words and not _is_own(word, known)


def _is_own(word: str, known: Sequence[Name]) -> bool:
    return is_own_word(word, known) or any(own_terms(tokenised(word), known))


def _states(said: str, known: Sequence[Name], found: Declared, evidence: Evidence) -> Iterator[str]:
    """Of two that nothing ends, one could be the end of the other."""
    tapping = {prefix + form for prefix in ("", "un") for form in spellings("tap")}
    if (taps := tapping.intersection(said.split())) and not any(_is_own(w, known) for w in taps):
        yield "tapped"
    opposites = {words.get("opposite"): state for state, words in STATES.items()}
    used = [w for w in _STATE.findall(said) if w not in (*tapping, *evidence.labels)]
    new = dict.fromkeys(opposites.get(word, word) for word in used if _is_new(word, known))
    is_alone = len(new) == 1 and not any(isinstance(rule, fx.CanBe) for rule in found)
    for state in new:
        if is_alone or state in STATES or re.search(rf"{_ENDED} {state}\b|\b{state} until", said):
            yield state

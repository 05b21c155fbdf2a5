"""The words that special rules lean on without bringing them in, where the deck leaves no doubt."""

import re
from collections.abc import Iterator, Sequence

from magicnumbers import effects as fx
from magicnumbers.base.text import is_slip, name_key, singular
from magicnumbers.language.evidence import ASKED, ENDED, STATE, Evidence
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, is_same_noun, names_of_rules, words_of
from magicnumbers.language.own_words import STATES, is_own_word, own_terms, spellings
from magicnumbers.language.phrases.cards import A_THING
from magicnumbers.language.phrases.declarations import Declared
from magicnumbers.language.source import Source
from magicnumbers.language.tokens import CURRENCIES, tokenised
from magicnumbers.language.words import listed_under

_STARTER = re.compile(
    r"(?:^|\. )(?:(?:each|every) (\w+) (?:starts|begins|opens)|(?:all )?(\w+s) (?:start|begin))"
    r" (?:the game )?with (?:an? |\w+ )(\w+)"
)
_WINNER = re.compile(r"\bthe first (\w+) to (?:have|reach) .* wins")
_NO_PLAYERS, _MONEY = listed_under("no name for a player"), ("money", "cash")


def implied(texts: Sequence[str], among: Source, evidence: Evidence, found: Declared) -> Declared:
    """`found` is all that the rules declare outright."""
    known = (*among.names, *names_of_rules(among.schema.with_rules(found)))
    rules = [" ".join(words_of(text)) for text in texts]
    types = [node.key for node in fx.walk(found) if isinstance(node, fx.IsA)]
    names = [*types, *(" ".join(name.words) for name in known)]
    said = " ".join(rules)
    signs = [name for sign, name in CURRENCIES.items() if any(sign in text for text in texts)]
    money = [word for word in _MONEY if word in said.split()]
    return (
        *(
            fx.HasStats(fx.IsA(name_key(kind), kind), (stat,))
            for stat, kind in evidence.stats
            if not is_own_word(stat, known)
        ),
        *(fx.Synonym(name, word) for name in signs for word in money[:1]),
        *(fx.Keyword(word) for word in evidence.labels if _is_new(word, known)),
        *(fx.CanBe(A_THING, state) for state in _states(said, known, found, evidence)),
        *(
            fx.Synonym(singular(word), "player")
            for word in dict.fromkeys(_names_for_players(rules))
            if _is_new(word, known)
            and not any(is_same_noun(word, name) or is_slip(word, name) for name in names)
        ),
    )


def _names_for_players(rules: Sequence[str]) -> Iterator[str]:
    """Whoever starts with a number that another rule calls yours, or a player's, or who wins."""
    for rule in rules:
        yield from _WINNER.findall(rule)
        for *names, number in _STARTER.findall(rule):
            word, stem = "".join(names), singular(number)
            others = (other for other in rules if other is not rule and stem in other)
            is_a_players = any(re.search(r"\b(your?|players?|pay|wins)\b", it) for it in others)
            is_a_players |= any(f"{singular(word)} 's turn" in other for other in rules)
            if is_a_players and singular(word) not in _NO_PLAYERS:
                yield word


def _is_new(word: str, known: Sequence[Name]) -> bool:
    return word.isalpha() and word not in lexicon().words and not _is_own(word, known)


def _is_own(word: str, known: Sequence[Name]) -> bool:
    return is_own_word(word, known) or any(own_terms(tokenised(word), known))


def _states(said: str, known: Sequence[Name], found: Declared, evidence: Evidence) -> Iterator[str]:
    """A state that nothing asks about is some other word. Of two that the rules do not both begin
    and end, one could be meant to end the other."""
    words = set(said.split())
    taps, untaps = ({prefix + form for form in spellings("tap")} & words for prefix in ("", "un"))
    opposites = {each.get("opposite"): state for state, each in STATES.items()}
    used = [w for w in STATE.findall(said) if w not in (*taps, *untaps, *evidence.labels)]
    new = {opposites.get(word, word): False for word in used if _is_new(word, known)}
    new |= {word: False for word in used if word in STATES and not _is_own(word, known)}
    for state in new:
        others = STATES.get(state, {})
        undoing = {others.get("opposite"), *spellings(others.get("undo", "un" + state))}
        is_ended = undoing & words or re.search(rf"{ENDED} {state}\b|\b{state} until", said)
        new[state] = bool(is_ended) and state in words
    if (taps or untaps) and not any(_is_own(word, known) for word in taps | untaps):
        new["tapped"] = bool(taps and untaps)
    is_alone = [*new.values()].count(False) == 1 and not any(
        isinstance(rule, fx.CanBe) for rule in found
    )
    asked = {"tapped", *STATES, *evidence.asked, *ASKED.findall(said)}
    yield from (
        state for state, is_whole in new.items() if (is_alone or is_whole) and state in asked
    )

"""Finds a deck's own words in a text, and spells out those that stand for others."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from magicnumbers import effects as fx
from magicnumbers.core.primitives.marking import BECOME, CEASE
from magicnumbers.language.drafts import Form
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, Sort, is_same_noun, plurals, words_of
from magicnumbers.language.phrases.special import OwnWord
from magicnumbers.language.tokens import Token, tokenised
from magicnumbers.language.words import WORDS, forms_of

#: After a word that the deck has given a meaning, so that the game's own meaning gives way.
_CLAIMED = "°"
_OVERRULING = (Sort.VERB, Sort.STATE, Sort.KEYWORD)
_MOST_SPELLINGS_OUT = 4

STATES: dict[str, dict[str, str]] = WORDS["states"]

Found = tuple[str, int, int, object]


@lru_cache(maxsize=1024)
def _forms(verb: str) -> dict[str, Form]:
    """A verb that ends in an irregular one, as "undercut" does, may go the same way."""
    found: dict[str, Form] = {}
    roots = [root for root in WORDS["irregular verbs"] if verb.endswith(root) and len(root) > 2]
    for root in (verb, *roots):
        for form, spelt in forms_of(root):
            whole = verb.removesuffix(root) + spelt
            found[whole] = found.get(whole, form) | form
    return found


def spellings(verb: str) -> list[str]:
    return list(_forms(verb))


def _verbs_of(state: str) -> set[str]:
    """What is done to a card to leave it "tapped"."""
    stems = {state[:-2], state[:-1], state[:-3], state[:-3] + "y"} if state.endswith("ed") else ()
    return {
        stem for stem in stems if stem and _forms(stem).get(state, Form.PLAIN) & Form.PARTICIPLE
    }


def verb_for(state: str, text: str) -> str:
    """The verb that puts a card in a state, if a text shows how that is spelt."""
    said = {word.removeprefix("un") for word in words_of(text)}
    return next(iter(sorted(_verbs_of(state) & said)), "")


def own_terms(tokens: Sequence[Token], names: Sequence[Name]) -> Iterator[Found]:
    words = [token.word.removesuffix(_CLAIMED) for token in tokens]
    for name in names:
        if name.sort in (Sort.STAT, Sort.PILE, *_OVERRULING):
            key, (head, *rest) = " ".join(name.words), name.words
            for at in range(len(words) - len(rest)):
                if words[at + 1 : at + 1 + len(rest)] == rest:
                    found = [*_meanings(name, key, head, words[at])]
                    if name.sort is Sort.STATE and key in STATES:
                        found += _other_words_for(key, words[at], names)
                    yield from ((kind, at, at + 1 + len(rest), value) for kind, value in found)


def _other_words_for(state: str, word: str, names: Sequence[Name]) -> Iterator[tuple[str, object]]:
    """Unless the deck has a meaning of its own for the word."""
    for role, plain in STATES[state].items():
        if any(name.words[0] == plain for name in names if name.words):
            continue
        if role in ("same", "opposite") and word == plain:
            yield "state_word" if role == "same" else "unstate", state
        elif role in ("do", "undo") and (form := _forms(plain).get(word)):
            yield "state_verb", OwnWord(state, BECOME if role == "do" else CEASE, form)


def _meanings(name: Name, key: str, head: str, word: str) -> Iterator[tuple[str, object]]:
    match name.sort:
        case Sort.STAT if is_same_noun(word, head):
            yield "stat_name", key
        case Sort.PILE if word == head:
            yield "pile_name", fx.Place(key)
        case Sort.KEYWORD if word == head:
            yield "keyword", OwnWord(key, name.kind)
        case Sort.VERB if word in _forms(head):
            yield "own_verb", OwnWord(key, name.kind, _forms(head)[word])
        case Sort.STATE:
            for prefix, category, verb in (("", "state_word", BECOME), ("un", "unstate", CEASE)):
                if word == prefix + head:
                    yield category, key
                for stem in _verbs_of(head) if word.startswith(prefix) else ():
                    if form := _forms(stem).get(word.removeprefix(prefix)):
                        yield "state_verb", OwnWord(key, verb, form)


def spelt_out(tokens: Sequence[Token], names: Sequence[Name]) -> list[Token]:
    """The tokens, with the meaning in place of each word that a rule says means another."""
    synonyms = sorted((n for n in names if n.sort is Sort.SYNONYM), key=lambda n: -len(n.words))
    done = list(tokens)
    for _ in range(_MOST_SPELLINGS_OUT * bool(synonyms)):
        before, done = done, list(_with_meanings(done, synonyms))
        if done == before:
            break
    claims = [name for name in names if name.sort in (*_OVERRULING, Sort.PILE)]
    claimed = {
        start
        for category, start, end, _ in own_terms(done, claims)
        if done[start].word in lexicon().inflections or (category, end) == ("pile_name", start + 1)
    }
    return [
        token._replace(word=token.word + _CLAIMED)
        if at in claimed and token.word in lexicon().words
        else token
        for at, token in enumerate(done)
    ]


def _with_meanings(tokens: Sequence[Token], synonyms: Sequence[Name]) -> Iterator[Token]:
    at = 0
    while at < len(tokens):
        found = (way for name in synonyms for way in _ways_to_stand(name, tokens[at:]))
        size, meaning = next((way for way in found if way[1]), (1, None))
        start, end = tokens[at].start, tokens[at + size - 1].end
        yield from (t._replace(start=start, end=end) for t in meaning or tokens[at : at + 1])
        at += size


def _ways_to_stand(name: Name, rest: Sequence[Token]) -> Iterator[tuple[int, list[Token] | None]]:
    """Its words as they are, or with a number before the last: "top two dogs" for "top dog"."""
    size = len(name.words)
    yield size, _meaning(name, rest[:size])
    if 1 < size < len(rest) and _is_a_number(number := rest[size - 1]):
        meaning = _meaning(name, [*rest[: size - 1], rest[size]])
        yield size + 1, meaning and [number, *meaning]


def _is_a_number(token: Token) -> bool:
    return token.word.isdigit() or token.word in WORDS["numbers"]


def _meaning(name: Name, run: Sequence[Token]) -> list[Token] | None:
    """In the same form as the words that it stands for: a plural, or a past tense."""
    wanted, meaning = name.words, tokenised(name.kind.rstrip("."))
    if len(run) < len(wanted):
        return None
    is_a_noun = len(meaning) == 1 or meaning[1].word in ("that", "which", "who", "with")
    for at, (token, word) in enumerate(zip(run, wanted, strict=True)):
        is_a_verb = not at and meaning[0].word in lexicon().inflections
        if word == "n" and _is_a_number(token):
            meaning = [token if t.word == "n" else t for t in meaning]
        elif token.word == word:
            continue
        elif is_a_verb and (form := _forms(word).get(token.word)):
            forms = _forms(meaning[0].word)
            best = max(forms, key=lambda spelt: (forms[spelt] & form).value)
            meaning[0] = meaning[0]._replace(word=best)
        elif at + 1 == len(wanted) and token.word in plurals(word) and is_a_noun:
            meaning[0] = meaning[0]._replace(word=meaning[0].word.removesuffix("s") + "s")
        else:
            return None
    return meaning


def is_own_word(words: str, names: Sequence[Name]) -> bool:
    key = words_of(words)
    return any(
        len(name.words) == len(key) and all(map(is_same_noun, name.words, key)) for name in names
    )

"""Facts, offers and flavour: the only words of a card's text that are not the grammar's."""

from difflib import get_close_matches

from magicnumbers.language.tokens import (
    FACT,
    NAME,
    OFFER,
    SELF,
    Token,
    joined,
    plain_word,
    spelling,
)
from magicnumbers.language.vocabulary import Words, vocabulary, word_set

_SUBJECTS = word_set("real-world.yaml", "subjects")
_HAS = word_set("real-world.yaml", "having")
#: The words between a player and a fact about them, which the grammar reads.
_LINKS = word_set("real-world.yaml", "links")
_WHO = word_set("real-world.yaml", "pointers")
_CANNOT_END_A_FACT = word_set("real-world.yaml", "unfinished")
_ENDS_A_FACT = word_set("real-world.yaml", "fact ends")
_PLAYER_ENDS = word_set("real-world.yaml", "player ends")


def fact_key(words: str) -> str:
    """What a card's words and a playtest's words for one fact have in common."""
    spelt = spelling(words)
    for mark in vocabulary().fact_marks:
        spelt = spelt[: -len(mark)] if spelt[-len(mark) :] == mark else spelt
    first, *rest = [word for word in spelt if word not in vocabulary().fact_filler] or [""]
    # "Likes cheese" and "like cheese" are one fact.
    return " ".join([first.removesuffix("s") if rest else first, *rest])


def _is_everyday(token: Token) -> bool:
    """A plain word, and no word of the game's."""
    return (
        token.word.islower()
        and token.word[0].isalpha()
        and not vocabulary().is_game_word(token.word)
    )


def _starts(tokens: list[Token], at: int, words: Words) -> bool:
    return tuple(map(plain_word, tokens[at : at + len(words)])) == words


def mark_facts(tokens: list[Token], text: str) -> list[Token]:
    marked: list[Token] = []
    at = 0
    while at < len(tokens):
        end = _fact_ends(tokens, at)
        if end == at:
            marked.append(tokens[at])
            at += 1
            continue
        fact = joined(tokens[at:end], FACT, text)
        marked.append(fact._replace(key=fact_key(fact.typed)))
        at = end
    return marked


def _fact_ends(tokens: list[Token], at: int) -> int:
    """Where the fact that starts at a word ends; `at` if none starts there."""
    known, word = vocabulary(), tokens[at].word
    before = [token.word for token in tokens[max(0, at - 3) : at]]
    last = before[-1] if before else ""
    for trait in known.traits:
        is_adjective = [
            t.word.rstrip("s") for t in tokens[at + len(trait) : at + len(trait) + 1]
        ] in (["player"], ["opponent"])
        if is_adjective and _starts(tokens, at, trait):
            return at + len(trait) if word != "single" else at
    is_youre = last == "your" and word in known.fact_verbs
    if word in _LINKS or not (
        is_youre or last in _LINKS or last in _PLAYER_ENDS or last in _SUBJECTS
    ):
        return at
    body = at + (word in _HAS)
    if word in _HAS and [t.word for t in tokens[body : body + 1]] in (["not"], ["never"], ["no"]):
        return at
    ends = [body + len(trait) for trait in known.traits if _starts(tokens, body, trait)]
    if marked := _marked_fact_ends(tokens, at):
        return marked
    run = at + 1
    while run < len(tokens) and tokens[run].word not in _ENDS_A_FACT:
        if not (_is_everyday(tokens[run]) or tokens[run].word in (NAME, SELF)):
            break
        run += 1
    words = tokens[at:run]
    names = [token for token in words if token.word in (NAME, SELF)]
    if ends and not any(name.typed[0].isupper() for name in names):
        return max(ends)
    if words[-1].word in _CANNOT_END_A_FACT:
        return at
    if word in known.fact_verbs:
        return (
            at
            if word == "holding" and (names or all(known.knows(t.word) for t in words[1:]))
            else run
        )
    is_asked = (
        bool({"if", "unless", "while", "who", "whos", "whoever"} & set(before)) or word == "with"
    )
    is_card = word in _HAS and any(token.typed[0].isupper() for token in words[1:3])
    is_strange = any(not known.knows(token.word) for token in words)
    own = words[1:] if word in _HAS else words
    return run if is_asked and is_strange and not is_card and is_remark(own) else at


def _marked_fact_ends(tokens: list[Token], start: int) -> int | None:
    """The end of a fact that closes with "in real life"."""
    for at in range(start + 1, len(tokens)):
        for mark in vocabulary().fact_marks:
            if _starts(tokens, at, mark):
                return at + len(mark)
        if (
            not (_is_everyday(tokens[at]) or tokens[at].word in (NAME, SELF))
            or tokens[at].word in _SUBJECTS
        ):
            break
    return None


def _is_offerable(token: Token) -> bool:
    """A trust fall or a stick of gum can be offered, though both words can be verbs of the game."""
    known = vocabulary()
    is_only_a_synonym = known.base(token.word) not in known.core_words and known.rewrites.get(
        (known.base(token.word),), ("",)
    )[:1] in (("reduce",), ("increase",), ("put",), ("reach",), ("flip",), ("roll",))
    return _is_everyday(token) or is_only_a_synonym


def mark_offers(tokens: list[Token], text: str) -> list[Token]:
    """In "offer a player X", "offer X to a player" and "dare a player to X", finds X."""
    verb = next(
        (
            at
            for at, t in enumerate(tokens)
            if t.word.rstrip("s") in ("offer", "dare", "challenge", "ask", "invite")
        ),
        None,
    )
    if verb is None:
        return tokens
    stop = next(
        (at for at in range(verb, len(tokens)) if tokens[at].word in (",", ";", ":")), len(tokens)
    )
    players = [at for at in range(verb + 1, stop) if tokens[at].word in _PLAYER_ENDS]
    if not players:
        return tokens
    to = next((at for at in range(verb + 2, players[0]) if tokens[at].word == "to"), None)
    last = players[0]
    while more := [
        at
        for at in players
        if last < at <= last + 3 and tokens[at].word in ("choice", "else", "left", "right")
    ]:
        last = more[0]
    start, end = (
        (verb + 1, to) if to and tokens[to - 1].word not in _PLAYER_ENDS else (last + 1, stop)
    )
    offered = tokens[start:end]
    # "A high five" has a number in it, and a card may share its title with what it offers.
    harmless = [
        _is_offerable(t) or t.word in (SELF, "five") or (t.word == NAME and t.typed.islower())
        for t in offered
    ]
    if not offered or not all(harmless):
        return tokens
    return [*tokens[:start], joined(offered, OFFER, text), *tokens[end:]]


def is_remark(tokens: list[Token]) -> bool:
    """Whether some words have nothing to do with the game, and are no slip for words that have."""
    words = [token for token in tokens if token.typed[0].isalnum() or token.word.isupper()]
    if not words or not all(map(_is_everyday, words)):
        return False
    known = vocabulary()
    strange = [
        token.word for token in words if token.word not in known.everyday and len(token.word) > 2
    ]
    slips = [word for word in strange if get_close_matches(word, known.commonest, 1, 0.74)]
    return not slips or (len(slips) < 2 and slips[0] != words[0].word and len(strange) > 1)


def is_flavour(tokens: list[Token], *, in_brackets: bool = False) -> bool:
    """A remark is no flavour if it could be saying who is affected: "(but not you)", "You too."."""
    is_bare = in_brackets or all(
        vocabulary().knows(t.word) or t.word in vocabulary().everyday or not t.word.isalpha()
        for t in tokens
    )
    return is_remark(tokens) and not (is_bare and any(token.word in _WHO for token in tokens))


def optional_act(tokens: list[Token]) -> int | None:
    """Where a real-world act that is marked as optional starts, if one ends the sentence."""
    known = vocabulary()
    starts = [
        0,
        *(at for at, token in enumerate(tokens) if token.word in ("and", "then", ",", ";")),
    ]
    for start in reversed(starts):
        act = tokens[start + bool(start) :]
        bracket = next((at for at, token in enumerate(act) if token.word == "("), len(act))
        lead = next((words for words in known.optional_before if _starts(act, 0, words)), ())
        trail = next(
            (n for n in (3, 4) if tuple(t.word for t in act[-n:]) in known.optional_before), 0
        )
        if (
            trail
            and [t.word for t in act[:2]] in (["you", "can"], ["you", "may"])
            and is_remark(act[2:-trail])
        ):
            return start
        aside = act[bracket:]
        marked_after = any(t.word in known.optional_after for t in aside) and aside[-1].word == ")"
        # The aside may say "that second part", but nothing of cards or points.
        harmless = all(
            _is_everyday(t)
            or not t.word[0].isalnum()
            or t.word in ("that", "this", "second", "it", "is", "its")
            for t in aside
        )
        if (
            (lead or marked_after)
            and harmless
            and is_remark([t for t in act[len(lead) : bracket] if t.word != ","])
        ):
            return start
    return None

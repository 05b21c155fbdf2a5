"""Makes the loose words of one sentence regular, so that the grammar need know only one form."""

from magicnumbers.language.names import mark_strangers
from magicnumbers.language.real_world import mark_facts, mark_offers
from magicnumbers.language.reshaping import reshaped
from magicnumbers.language.tokens import (
    COUNTER,
    DICE,
    FACT,
    NAME,
    NUMBER,
    POSSESSIVE,
    QUOTED,
    SELF,
    STOCK,
    VARIABLE,
    Token,
    joined,
    plain_word,
)
from magicnumbers.language.vocabulary import vocabulary, word_set

_AMOUNT_VERBS = {"gain", "draw", "lose", "discard", "score", "have"}
_PARTICIPLES = word_set("wording.yaml", "participles")
_OWNERS = {"player", "opponent", "controller", "this"}
_CARD_NOUNS = {"thing", "action", "card", NAME}
_OWNED = {
    "hand",
    "thing",
    "card",
    "action",
    "turn",
    "next",
    "score",
    "point",
    "control",
    "value",
    "hand limit",
    "choice",
    "other",
    "controller",
    NAME,
    STOCK,
    COUNTER,
}
# A comma beside one of these adds nothing to it.
_NO_COMMA_BEFORE = {
    "and",
    "or",
    "then",
    "but",
    "except",
    "where",
    "to",
    "instead",
    ",",
    ";",
    "starting with you",
}
_NO_COMMA_AFTER = {"and", "or", "then", "but", ";", ":", "•"}
_ARTICLES = {
    "a",
    "an",
    "the",
    "each",
    "all",
    "no",
    "any",
    "that",
    "of",
    "last",
    "many",
    "your",
    "their",
    "more",
    NUMBER,
}


def regular(tokens: list[Token], text: str) -> list[Token]:
    while (
        len(tokens) > 2
        and (tokens[0].word in vocabulary().openers or tokens[0].word in ",!")
        and tokens[1].word not in ("turn", "player", "do", "does", "long")
    ):
        tokens = tokens[1:]
    typed_words = {token.word for token in tokens}
    tokens = _numbers(mark_facts(mark_offers(tokens, text), text), text)
    tokens = mark_strangers(_dice_and_counters(tokens, text), text)
    tokens = _rewritten([part for token in tokens for part in _base_form(token)], text)
    return _commas(reshaped(_in_context(tokens, typed_words)))


def _numbers(tokens: list[Token], text: str) -> list[Token]:
    """Gives number words their numbers. They stay words for now, as "no one" is a phrase."""
    known = vocabulary()
    result: list[Token] = []
    for token in tokens:
        last = result[-1] if result else None
        letter = token.key.casefold() if token.word == QUOTED else token.word
        if letter in ("x", "y", "n") and not (last and last.word == "of"):
            token = token._replace(word=VARIABLE, key=letter)
        elif (number := known.numbers.get(token.word)) is not None:
            token = token._replace(number=number)
            before = last.number if last and last.word in known.numbers else 0
            if before and (number == 100 or (before % 10 == 0 and number < before > 10)):
                total = before * 100 if number == 100 else before + number
                token = joined([result.pop(), token], token.word, text)._replace(number=total)
        result.append(token)
    return result


def _dice_and_counters(tokens: list[Token], text: str) -> list[Token]:
    known = vocabulary()
    result: list[Token] = []
    for at, token in enumerate(tokens):
        last = result[-1] if result else None
        following = tokens[at + 1].word if at + 1 < len(tokens) else ""
        if token.word in ("die", "dice") and not (
            last and last.word == "the" and following == "roll"
        ):
            sided = len(result) > 1 and result[-1].word == "sided" and result[-2].number
            if last and last.word == DICE:
                continue
            parts = [result.pop(-2), result.pop(), token] if sided else [token]
            token = joined(parts, DICE, text, key=str(sided or 6))
        elif known.base(token.word) in known.counter_words:
            plural = token.word not in known.counter_words
            is_verb = token.word == "counter" and following in (
                "target",
                "a",
                "an",
                "it",
                "that",
                "any",
                "the",
            )
            if is_verb and (last is None or last.word not in _ARTICLES):
                token = token._replace(word="cancel")
            elif last and _can_name_a_counter(last):
                name = last.key if last.word == STOCK else plain_word(last)
                token = joined([result.pop(), token], COUNTER, text, key=name, plural=plural)
            else:
                token = token._replace(word=COUNTER, plural=plural)
        result.append(token)
    return result


def _can_name_a_counter(token: Token) -> bool:
    if token.word in (NAME, SELF, STOCK):
        return True
    known = vocabulary()
    is_noun = token.word in (
        "time",
        "coin",
        "point",
        "turn",
        "score",
        "action",
        "life",
        "victory",
        "bonus",
        "trash",
        "stop",
        "skip",
        "block",
        "gift",
        "kill",
    )
    return (
        token.word.isalpha()
        and token.word.islower()
        and (
            is_noun
            or not (known.knows(token.word) or token.word in ("umpteen", "some", "several", "few"))
        )
    )


def _base_form(token: Token) -> list[Token]:
    known = vocabulary()
    if not token.word.islower():
        return [token]
    typed = token.typed.casefold()
    if typed == "it's":
        return [token._replace(word="its", key="it is")]
    stem = token.word.removesuffix("s")
    if typed.endswith("'s") and token.word not in known.words and stem in known.words:
        return [token._replace(word=stem), token._replace(word=POSSESSIVE)]
    if typed == "else's":
        return [token._replace(word="else"), token._replace(word=POSSESSIVE)]
    base = known.base(token.word)
    word = token._replace(
        word=base, plural=base != token.word or token.word in ("has", "is", "does", "doesnt")
    )
    return [word, token._replace(word=POSSESSIVE)] if typed.endswith("s'") else [word]


def _rewritten(tokens: list[Token], text: str) -> list[Token]:
    """Each longest phrase of wording.yaml in the grammar's words. Twice, so rewrites combine."""
    known = vocabulary()
    for _ in range(2):
        result: list[Token] = []
        at = 0
        while at < len(tokens):
            size, meant = _phrase_at(
                tuple(token.word for token in tokens[at : at + known.longest + 1])
            )
            if size:
                run = tokens[at : at + size]
                plural = any(token.plural for token in run)
                result += [joined(run, word, text)._replace(plural=plural) for word in meant]
            else:
                result.append(tokens[at])
            at += size or 1
        tokens = result
    return [
        token._replace(word=NUMBER, number=token.number or known.numbers[token.word])
        if token.word in known.numbers and token.typed.casefold() != f"{token.word}s"
        else token
        for token in tokens
    ]


def _phrase_at(words: tuple[str, ...]) -> tuple[int, tuple[str, ...]]:
    """The length of the longest known phrase that some words start with, and what it means."""
    known = vocabulary()
    for size in range(len(words), 0, -1):
        phrase = words[:size]
        if phrase in known.endings and words[size : size + 1] in ((), (")",), ("then",), ("and",)):
            return size, known.endings[phrase]
        if phrase in known.rewrites:
            return size, known.rewrites[phrase]
    return 0, ()


def _in_context(tokens: list[Token], typed_words: set[str]) -> list[Token]:
    """Settles the words whose meaning depends on their neighbours."""
    skipped: set[int] = set()
    result: list[Token] = []
    for at, token in enumerate(tokens):
        if at in skipped:
            continue
        last = result[-1].word if result else ""
        after = [t.word for t in tokens[at + 1 : at + 3]] + ["", ""]
        match token.word:
            case "its" if after[0] not in (
                "controller",
                "value",
                "title",
                "effect",
                "target",
                "new",
                "player",
            ):
                result += [token._replace(word="it"), token._replace(word="is")]
            case "more" if (
                last in (NUMBER, "a", "that many") and "than" not in after and not _compares(result)
            ):
                result.append(token._replace(word="extra"))
            case "lower" if after[0] != POSSESSIVE:
                is_verb = after[0] in (
                    "the",
                    "your",
                    "their",
                    "its",
                    "magic number",
                    "tally",
                    "or",
                    "a",
                    "target",
                    "each",
                )
                result.append(token._replace(word="reduce" if is_verb else "less"))
            case "per" if after[0] not in ("turn", "round", "game"):
                result.append(token._replace(word="for each"))
            case "or less" if last == "increase":
                result += [token._replace(word="or"), token._replace(word="reduce")]
            case "only" if (
                {last, after[0]} & _AMOUNT_VERBS
                and {NUMBER, "a"} & set(after[:2])
                and last not in ("may", "cant")
                and after[0] != "play"
            ):
                pass  # "Gain only 1" is no less than 1.
            case "as many" if (end := _as_you_like(tokens, at)) is not None:
                result.append(token._replace(word="any number of"))
                skipped = {*range(end, end + 4), *([at + 1] if after[0] == "of" else [])}
            case "gain" if after[0] in _PARTICIPLES:
                result.append(
                    token._replace(word="be" if last in ("would", "cant", "may") else "is")
                )
            case "left" if last in ("card", "none", "point", STOCK, COUNTER) and any(
                t.word in ("have", "there is") for t in result
            ):
                pass
            case "title" if (
                last in ("", ",", "then", "and")
                and after[0] in ("a", "any", NUMBER)
                and after[1] != "card"
            ):
                result.append(token._replace(word="choose"))
            case "roll" if token.typed.casefold().startswith("throw") and "away" in typed_words:
                result.append(token._replace(word="discard"))
            case "who" if (
                last == ","
                and tokens[at + 1 : at + 2]
                and tokens[at + 1].word not in ("have", "control", "is")
            ):
                result.append(token._replace(word="they"))
            case "your" if after[0] == FACT:
                result += [token._replace(word="you"), token._replace(word="is")]
            case "opponent" if token.typed.casefold() == "enemy" and after[0] in _CARD_NOUNS:
                result += [token._replace(plural=True), token._replace(word=POSSESSIVE)]
            case "either":
                pass  # It only announces the "or" that follows.
            case "also" if last != "is":
                pass
            case "then" if (
                last in ("player", "opponent", "you", "they")
                and after[0] not in ("you", "they", "each", "all", "that", "the")
                and _opens_clause(result)
            ):
                pass  # "That player then discards" is in written order anyway.
            case "stay in play" if after[0] != "as":
                result += [token._replace(word="is"), token._replace(word="in play")]
            case word if (
                word in _OWNERS
                and token.plural
                and after[0] in _OWNED
                and _is_possessive(result, after)
            ):
                several = last not in ("a", "other", "target", "each", "that", "its", "any") or (
                    last == "other"
                    and len(result) > 1
                    and result[-2].word not in ("a", "each", "any")
                )
                result += [token._replace(plural=several), token._replace(word=POSSESSIVE)]
            case _:
                result.append(token)
    return result


def _as_you_like(tokens: list[Token], start: int) -> int | None:
    """Where the "as you like" of "as many ... as you like" starts."""
    words = [token.word for token in tokens]
    ends = (at for at in range(start, len(words)) if words[at : at + 2] == ["as", "of"])
    return next((at for at in ends if words[at + 3 : at + 4] == ["choice"]), None)


def _compares(before: list[Token]) -> bool:
    """Whether "2 more" is a difference in worth, and not two extra cards."""
    return len(before) > 1 and before[-2].word in ("worth", "is", "+")


def _opens_clause(before: list[Token]) -> bool:
    words = [token.word for token in before]
    subject = words[-2:] if words[-1] in ("player", "opponent") else words[-1:]
    lead = words[: -len(subject)]
    return not lead or lead[-1] in (",", ";", ":", "and", "if")


def _is_possessive(before: list[Token], after: list[str]) -> bool:
    """Whether a player noun in -s has lost its apostrophe: "an opponents Thing"."""
    last = before[-1].word if before else ""
    if last in ("a", "target", "each", "that", "its") or [t.word for t in before[-2:]] == [
        "a",
        "other",
    ]:
        return True
    return after[0] not in ("control", "score", "point", STOCK, COUNTER)


def _commas(tokens: list[Token]) -> list[Token]:
    """Brackets and dashes inside a sentence are commas, and a comma that says nothing goes."""
    result: list[Token] = []
    for at, token in enumerate(tokens):
        after = tokens[at + 1].word if at + 1 < len(tokens) else ""
        pairs = ((token.word, after), (tokens[at - 1].word, token.word))
        if ("(", ")") in pairs or (",", ",") in pairs:
            continue  # They held only idle words.
        last = result[-1].word if result else ""
        if (
            token.word == "-"
            and after != NUMBER
            and last not in ("action", NUMBER, "of the following", "heads", "tails")
        ):
            token = token._replace(word=";")
        if token.word in ("(", ")"):
            token = token._replace(word=",")
        if token.word in _NO_COMMA_BEFORE and last == "," and token.word != "instead":
            result.pop()
        if token.word == "then" and last in ("", ";", "and"):
            continue
        if token.word != "," or (last and last not in _NO_COMMA_AFTER):
            result.append(token)
    while result and result[-1].word in (",", ";"):
        result.pop()
    return result

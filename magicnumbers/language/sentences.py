"""Cuts a text into sentences, and sets its flavour aside."""

from collections.abc import Iterator

from magicnumbers.language.real_world import is_flavour, optional_act
from magicnumbers.language.tokens import NUMBER, Token
from magicnumbers.language.vocabulary import word_set

_STOPS = (".", "!", "?", "...")
_COVERING = word_set("wording.yaml", "covering") | {":"}
_BULLETS = ("-", "*", "•")
_UNFINISHED = word_set("wording.yaml", "cannot end a line") | {","}


def split_sentences(tokens: list[Token]) -> tuple[list[list[Token]], list[list[Token]]]:
    """The sentences that must compile, and the runs of flavour."""
    sentences: list[list[Token]] = []
    flavour: list[list[Token]] = []
    for sentence in _at_stops(_at_line_ends(_with_list_lines(tokens))):
        sentence = _without_asides(sentence, flavour)
        if (start := optional_act(sentence)) is not None:
            flavour.append(sentence[start:])
            sentence = sentence[:start]
        if is_flavour(sentence):
            flavour.append(sentence)
        elif sentence:
            sentences.append(sentence)
    return sentences, flavour


def run_on_halves(tokens: list[Token]) -> Iterator[tuple[list[Token], list[Token]]]:
    """The ways to read regular words as two sentences that were run together.

    A cut never falls where something before it, such as an "if", might cover what comes after.
    """
    words = [token.word for token in tokens]
    for at, word in enumerate(words[1:-1], 1):
        is_term = bool({"play", "played"} & set(words[:3])) and "when" not in words[:at]
        is_free = is_term or _COVERING.isdisjoint(words[:at]) or words[at + 1] == "when"
        if word in (",", ";", "but") and is_free:
            yield tokens[:at], tokens[at + 1 :]


def _with_list_lines(tokens: list[Token]) -> list[Token]:
    """Gives each item a line of its own, in a list that runs on as "(a) ... (b) ..."."""
    words = [str(token.number) if token.word == NUMBER else token.word for token in tokens]
    for marks in ("abcdef", "123456"):
        found = [at for at in range(len(words) - 1) if words[at] in marks and words[at + 1] == ")"]
        if len(found) > 1 and [words[at] for at in found] == list(marks[: len(found)]):
            skipped = {at - 1 for at in found if words[at - 1] == "("} | {at + 1 for at in found}
            return [
                part
                for at, token in enumerate(tokens)
                if at not in skipped
                for part in (
                    [token._replace(word="\n"), token._replace(word="•")]
                    if at in found
                    else [token]
                )
            ]
    return tokens


def _at_line_ends(tokens: list[Token]) -> list[Token]:
    """A line break is a full stop, the start of an item in a list, or nothing."""
    result: list[Token] = []
    in_list, at = False, 0
    while at < len(tokens):
        token, following = tokens[at], tokens[at + 1 : at + 3]
        at += 1
        if token.word != "\n":
            stop_in_item = (
                in_list and token.word in _STOPS and following and following[0].word != "\n"
            )
            result.append(token._replace(word="then") if stop_in_item else token)
            continue
        if not result or not following or following[0].word == "\n":
            continue
        words = [t.word for t in following]
        lettered = words[1:] in ([")"], ["."]) and (words[0] == NUMBER or len(words[0]) == 1)
        marker = 1 if words[0] in _BULLETS else 2 if lettered else 0
        if marker and (in_list or result[-1].word in (":", "-", "following", "one", "two")):
            while result[-1].word in (*_STOPS, ";", ",", "or"):
                result.pop()
            result.append(following[0]._replace(word="•"))
            in_list, at = True, at + marker
            continue
        in_list = False
        at += words[0] in ("*", "•")
        if not following[0].typed[0].islower() and result[-1].word not in (*_UNFINISHED, ":"):
            result.append(token._replace(word="."))
    return result


def _at_stops(tokens: list[Token]) -> list[list[Token]]:
    """Brackets that open between sentences hold sentences of their own."""
    sentences: list[list[Token]] = [[]]
    inline = aside = 0
    for at, token in enumerate(tokens):
        current = sentences[-1]
        # "Draw a card Action: ..." has lost its full stop.
        if (
            token.typed == "Action"
            and current
            and [t.word for t in tokens[at + 1 : at + 2]] == [":"]
            and current[-1].word not in _UNFINISHED
        ):
            sentences.append(current := [])
        if (
            token.word in _STOPS
            and [t.word for t in current[-2:]] in (["choose", "one"], ["pick", "one"])
            and len(current) <= 4
        ):
            current.append(token._replace(word=":"))  # The options follow.
        elif token.word in _STOPS and current and current[-1].word == ":":
            continue
        elif token.word == "(" and not current:
            aside += 1
        elif token.word == ")" and aside and not inline:
            aside -= 1
            sentences.append([])
        elif token.word in _STOPS:
            if not inline:
                sentences.append([])
        else:
            inline += (token.word == "(") - (token.word == ")" and inline > 0)
            current.append(token)
    return [sentence for sentence in sentences if sentence]


def _without_asides(sentence: list[Token], flavour: list[list[Token]]) -> list[Token]:
    """Takes out "i.e." asides, and remarks in brackets."""
    kept: list[Token] = []
    at = 0
    while at < len(sentence):
        token = sentence[at]
        opens = token.word == "("
        if opens or token.word == "i.e.":
            closers = (")",) if opens else (",", ";")
            end = next(
                (i for i in range(at + 2, len(sentence)) if sentence[i].word in closers),
                len(sentence),
            )
            inside = sentence[at + opens : end]
            says_optional = any(t.word.startswith("optional") for t in inside)
            if inside and (
                inside[0].word == "i.e."
                or (is_flavour(inside, in_brackets=True) and not says_optional)
            ):
                flavour.append(sentence[at : end + opens])
                while not opens and kept and kept[-1].word in (",", "-"):
                    kept.pop()
                at = end + opens
                continue
        kept.append(token)
        at += 1
    return kept

"""Turns sentences that have a rarer shape into the shape that the grammar knows."""

from magicnumbers.language.tokens import Token


def reshaped(tokens: list[Token]) -> list[Token]:
    return _moment_first(_cost_in_label(_nobody_may(tokens)))


def _moment_first(tokens: list[Token]) -> list[Token]:
    """ "If, at the end of your turn, you ..." is "At the end of your turn, if you ..."."""
    words = [token.word for token in tokens]
    start = 2 if words[1:2] == [","] else 1
    end = next((at + 1 for at, word in enumerate(words) if word in ("turn", "round")), 0)
    if words[:1] != ["if"] or words[start : start + 1] != ["at"] or not end:
        return tokens
    rest = tokens[end + (words[end : end + 1] == [","]) :]
    # It takes the place of the word before it, since a phrase's words must be in written order.
    return [*tokens[start:end], tokens[end - 1]._replace(word="if"), *rest]


def _cost_in_label(tokens: list[Token]) -> list[Token]:
    """ "Action (pay 1 gold): ..." and "Action, pay 1 gold: ..." are "Action: pay 1 gold: ..."."""
    words = [token.word for token in tokens]
    if words[:2] == ["action", ","] and ":" in words and words[2] != "global":
        return [tokens[0], tokens[1]._replace(word=":"), *tokens[2:]]
    close = words.index(")") if ")" in words else 0
    if (
        words[:2] != ["action", "("]
        or words[close + 1 : close + 2] != [":"]
        or words[2] == "global"
    ):
        return tokens
    return [tokens[0], tokens[1]._replace(word=":"), *tokens[2:close], *tokens[close + 1 :]]


def _nobody_may(tokens: list[Token]) -> list[Token]:
    """ "No player may" is "each player can't", so that a ban has one form."""
    result = list(tokens)
    for at, token in enumerate(tokens):
        noun = at + 1 + (tokens[at + 1 : at + 2] != [] and tokens[at + 1].word == "other")
        if token.word == "no" and [t.word for t in tokens[noun : noun + 2]] in (
            ["player", "may"],
            ["opponent", "may"],
            ["player", "will"],
            ["opponent", "will"],
        ):
            result[at], result[noun + 1] = (
                token._replace(word="each"),
                tokens[noun + 1]._replace(word="cant"),
            )
    return result

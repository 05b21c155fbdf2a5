"""Reads a text, and if it is refused, says why in a way that teaches."""

from itertools import groupby

from magicnumbers.base.garbage import uncollected
from magicnumbers.language.compiler import SENTENCE, Unparsed, compile_text
from magicnumbers.language.english import canonical, explanation
from magicnumbers.language.fixes import fixes_for
from magicnumbers.language.names import words_of
from magicnumbers.language.offers import rules_for
from magicnumbers.language.prefixes import stuck_at
from magicnumbers.language.reading import Finding, Reading
from magicnumbers.language.source import Source
from magicnumbers.language.terms import is_of_the_game
from magicnumbers.language.tokens import Refusal, Token, span_of
from magicnumbers.language.words import WORDS

_MOST_EXAMPLES = 2
_BY_HAND = 'If only people can apply it, give the card "manual: true".'
_ONLY_PRINTED = 'If only people can apply it, move it to "description:".'


# A parse forest that is looked at while in use is kept for a full collection, which is slow.
@uncollected()
def read(source: Source, *, helps: bool) -> Reading:
    """`helps` is whether to look for fixes and examples, which takes a few more compiles."""
    try:
        program, flavour, strangers = compile_text(source)
    except Refusal as refusal:
        finding = (
            _located(refusal, source.text)
            if isinstance(refusal, Unparsed)
            else Finding(refusal.message, *refusal.span, refusal.advice)
        )
        if source.is_rule and finding.advice == _BY_HAND:
            finding = finding._replace(advice=_ONLY_PRINTED)
        if helps:
            fixes = fixes_for(source, refusal)
            if not any(fix.kind == "spelling" for fix in fixes):
                fixes = rules_for(source, refusal) or fixes
            finding = finding._replace(
                fixes=fixes, examples=() if fixes else _examples(source.text)
            )
        return Reading(None, (finding,), is_helpful=helps)
    advice = "It will match nothing until such a card is added."
    warnings = [
        Finding(f'no card in this deck is called "{n}"', *span, advice) for n, span in strangers
    ]
    return Reading(
        program, tuple(warnings), explanation(program, source, flavour), canonical(program, source)
    )


def _located(refusal: Unparsed, text: str) -> Finding:
    tokens = refusal.tokens
    if unknown := refusal.terms.unknown():
        word = unknown[0]
        if word.typed[0].isupper() and word is not tokens[0]:
            start, end = span_of(_name_around(word, tokens[1:]))
            return Finding(f'no card in this deck is called "{text[start:end]}"', start, end)
        what = "word" if word.word[0].isalnum() else "sign"
        message = f'the {what} "{word.typed}" is not one that the game knows'
        return Finding(message, word.start, word.end, _BY_HAND)
    at = stuck_at([token.word for token in tokens], refusal.terms.found, SENTENCE)
    if at is None:
        return Finding("these words do not go together", *refusal.span, _BY_HAND)
    if at == len(tokens):
        return Finding("this sentence stops before it is complete", *span_of(tokens[-3:]))
    return Finding(f'"{tokens[at].typed}" is not understood here', *span_of([tokens[at]]), _BY_HAND)


def _name_around(word: Token, tokens: list[Token]) -> list[Token]:
    """The capitalised words on both sides of one, short of any game word."""
    runs = groupby(
        tokens, lambda t: t is word or (t.typed[0].isupper() and not is_of_the_game(t.word))
    )
    return next(run for run in (list(run) for _, run in runs) if word in run)


def _examples(text: str) -> tuple[str, ...]:
    """The stock cards that share the most game words with a text."""
    words = {word.removesuffix("s") for word in words_of(text) if is_of_the_game(word)}
    shared = {
        example: len(words & own) / len(words | own)
        for example in WORDS["examples"]
        if (own := {word.removesuffix("s") for word in words_of(example) if is_of_the_game(word)})
    }
    return tuple(sorted(filter(shared.get, shared), key=lambda e: -shared[e])[:_MOST_EXAMPLES])

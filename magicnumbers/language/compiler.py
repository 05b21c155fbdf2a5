"""Compiles one card's text: whole, with one meaning, or not at all."""

from contextlib import suppress
from copy import copy
from itertools import islice
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.language import binding, parser  # noqa: F401
from magicnumbers.language.binding import abilities
from magicnumbers.language.binding.context import Context
from magicnumbers.language.binding.meanings import SENTENCES
from magicnumbers.language.binding.sense import check_sense
from magicnumbers.language.binding.tidy import tidy
from magicnumbers.language.names import Names, Readiness
from magicnumbers.language.parser import Phrase
from magicnumbers.language.sentences import run_on_halves, split_sentences
from magicnumbers.language.tokens import NAME, Refusal, Token, split_words
from magicnumbers.language.wording import regular

MAX_SENTENCE_WORDS = 70
_MAX_CUTS = 3

_READINESS: tuple[Readiness, ...] = ("as typed", "never", "always")


class Source(NamedTuple):
    """A text, and all that its meaning depends on besides the deck's names."""

    text: str
    title: str
    is_thing: bool
    game: str


class Compiled(NamedTuple):
    program: fx.Program
    #: The words set aside as flavour.
    flavour: tuple[str, ...]
    warnings: tuple[Refusal, ...]


class NotUnderstood(Refusal):
    """A sentence that the grammar cannot read. `where_stuck` can say more, at some cost."""

    def __init__(self, tokens: list[Token]) -> None:
        super().__init__("these words are not understood", tokens[0].start, tokens[-1].end)
        self.tokens = tokens


def compile_text(source: Source, names: Names) -> Compiled:
    """Raises Refusal."""
    text = source.text
    sentences, flavour = split_sentences(names.mark(split_words(text), text, source.title, "never"))
    first_tries = [_regular(source, names, sentence, _READINESS[0]) for sentence in sentences]
    ties_all = any(
        any(reading.within("all_tied"))
        for tokens in first_tries
        if any(t.word in ("if tied", "tied") for t in tokens)
        for reading in parser.readings(tokens)
    )
    ctx = Context(text, source.game, source.is_thing, ties_all)
    warnings: list[Refusal] = []
    for sentence, tokens in zip(sentences, first_tries, strict=True):
        ctx, tokens = _bind_sentence(ctx, source, names, sentence, tokens)
        warnings += [
            Refusal(
                f'no card in this deck is called "{token.typed}"',
                token.start,
                token.end,
                names.nearest(token.typed),
            )
            for token in tokens
            if token.word == NAME and token.key not in names.card_names
        ]
    abilities.start(ctx)
    program = tidy(ctx.abilities)
    check_sense(program, ctx, [token for tokens in first_tries for token in tokens])
    asides = tuple(text[run[0].start : run[-1].end].lstrip(",; ") for run in flavour)
    if not program.abilities:
        fix = 'Move flavour to "flavor:". If people are to act on it, add "manual: true".'
        raise Refusal("nothing in this text is a rule that the game can apply", 0, len(text), fix)
    return Compiled(program, asides, (*warnings, *ctx.warnings))


def _regular(
    source: Source, names: Names, sentence: list[Token], readiness: Readiness
) -> list[Token]:
    if len(sentence) > MAX_SENTENCE_WORDS:
        message = f"this sentence is longer than {MAX_SENTENCE_WORDS} words"
        raise Refusal(message, sentence[0].start, sentence[-1].end, "Make it several sentences.")
    return (
        regular(names.mark(sentence, source.text, source.title, readiness), source.text) or sentence
    )


def _bind_sentence(
    ctx: Context, source: Source, names: Names, sentence: list[Token], tokens: list[Token]
) -> tuple[Context, list[Token]]:
    """If the likeliest words fail, tries the others that the sentence could stand for."""
    try:
        return _bind_tokens(ctx, tokens), tokens
    except Refusal as refusal:
        telling = refusal
        # Where a title is made of ordinary words, it may or may not be meant.
        for readiness in _READINESS[1:]:
            if (other := _regular(source, names, sentence, readiness)) != tokens:
                try:
                    return _bind_tokens(ctx, other), other
                except Refusal as later:
                    # With "coin" as a counter, "flip a coin" is not where the trouble lies.
                    is_deeper = readiness == "never" and not isinstance(later, NotUnderstood)
                    telling = later if is_deeper and isinstance(refusal, NotUnderstood) else telling
        for first, second in islice(run_on_halves(tokens), _MAX_CUTS):
            with suppress(Refusal):
                return _bind_tokens(_bind_tokens(ctx, first), second), tokens
        raise telling from None


def _bind_tokens(ctx: Context, tokens: list[Token]) -> Context:
    span = tokens[0].start, tokens[-1].end
    readings = parser.readings(tokens)
    if not readings:
        raise NotUnderstood(tokens)
    if len(readings) > parser.MAX_READINGS:
        raise Refusal(
            "this sentence can be read in too many ways", *span, "Make it several short sentences."
        )
    survivors: list[tuple[Phrase, Context]] = []
    refusals: list[Refusal] = []
    for reading in readings:
        trial = copy(ctx)
        try:
            SENTENCES(trial, reading)
            survivors.append((reading, trial))
        except Refusal as refusal:
            refusals.append(refusal)
    if not survivors:
        telling = max(refusals, key=lambda refusal: (bool(refusal.message), refusal.start))
        raise (
            telling
            if telling.message
            else Refusal("these words make no sense together", telling.start, telling.end)
        )
    if len(survivors) > 1 and len({_meaning(trial) for _, trial in survivors}) > 1:
        raise Refusal(
            "this sentence can be read in two ways", *span, "Make it several short sentences."
        )
    return survivors[0][1]


def _meaning(ctx: Context) -> fx.Program:
    open_parts = (fx.OnPlay(fx.in_sequence(*part.steps)) for part in ctx.parts)
    heads = (head for part in ctx.parts for head in part.heads if isinstance(head, fx.Ability))
    return tidy((*ctx.abilities, *heads, *open_parts))

"""A text to its program. Every reading is tried, and there must be just one."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.language.declaring import after, divided, outline_of
from magicnumbers.language.flavour import without_flavour
from magicnumbers.language.names import Sort, words_of
from magicnumbers.language.normal_form import normalised
from magicnumbers.language.own_words import is_own_word, spelt_out
from magicnumbers.language.parser import drafts_of
from magicnumbers.language.phrases.declarations import Means, RunsOut
from magicnumbers.language.pieces import If, Link, Per, Piece, When
from magicnumbers.language.resolving import Choices, Discourse, program_of
from magicnumbers.language.resolving.discourse import HOW_IT_PARSES, Doubts, Parses, Span, Taken
from magicnumbers.language.source import Source
from magicnumbers.language.terms import Terms, names_at, stock_name
from magicnumbers.language.tokens import STOP, Refusal, Token, sentences, span_of, tokenised

MAX_READINGS = 256
SENTENCE = "sentence"
#: What another word can stand for.
_PHRASES = (
    *("stat", "stock", "gapped", "deed", "noun", "cards", "pile", "plain_players", "players"),
    *("amount", "card_condition", "condition", "bank", SENTENCE),
)
_NO_PHRASE = "this is nothing that a card could say"


class Compiled(NamedTuple):
    program: fx.Program
    flavour: tuple[str, ...]
    #: The names of cards that are not in the deck, and where they stand.
    strangers: tuple[tuple[str, Span], ...]


class Unparsed(Refusal):
    """A sentence that fits no shape. Finding the word at fault takes longer, so it is put off."""

    def __init__(self, tokens: list[Token], terms: Terms) -> None:
        super().__init__("this sentence is not understood", span_of(tokens))
        self.tokens, self.terms = tokens, terms


class Ambiguous(Refusal):
    def __init__(self, doubt: str, span: Span, readings: list[fx.Program]) -> None:
        super().__init__(f"this can be read in more than one way: it is not clear {doubt}", span)
        self.readings = readings


def sentences_of(source: Source, tokens: list[Token]) -> list[list[Token]]:
    tokens = spelt_out(tokens, source.names)
    titles = [name for name in source.names if name.sort is Sort.TITLE and STOP in name.words]
    named = {
        token.start for start, end, _ in names_at(tokens, titles) for token in tokens[start:end]
    }
    return sentences(tokens, named)


def _parsed(source: Source, tokens: list[Token]) -> Parses:
    parses = []
    for sentence in sentences_of(source, tokens):
        terms = Terms(source.text, sentence, source.names, source.title)
        if terms.unknown() or not (drafts := drafts_of(sentence, terms.found, SENTENCE)):
            raise Unparsed(sentence, terms)
        fewest = min(_stray_commas(source, draft) for draft in drafts)
        parses.append(
            (span_of(sentence), [d for d in drafts if _stray_commas(source, d) == fewest])
        )
    return parses


def _stray_commas(source: Source, pieces: tuple[Piece, ...]) -> int:
    """A comma that could end an "if" or a "when" does end it."""
    return (
        sum(
            isinstance(lead, If | When | Per) and source.text[lead.span[1] - 1] not in ",:"
            for piece, after in pairwise(pieces)
            if after.link is Link.COMMA and not after.leads
            for lead in piece.leads[-1:]
        )
        + sum(
            isinstance(lead, If)
            and isinstance(after, When)
            and source.text[lead.span[1] - 1] != ","
            for piece in pieces
            for lead, after in pairwise(piece.leads)
        )
        + sum(
            isinstance(lead, If | When) and "," in source.text[lead.span[1] : piece.words[0]]
            for piece in pieces
            for lead in piece.leads[-1:]
            if piece.subject and source.text[lead.span[1] - 1] != ","
        )
    )


def _parsed_quotation(source: Source, words: str, offset: int) -> Parses:
    return _parsed(source._replace(title=""), tokenised(words, offset))


def _defined(source: Source, means: Means) -> fx.Declaration:
    """A keyword with its abilities, or another word for something that a card could say."""
    outline, (text, offset) = outline_of(means), (means.meaning.words, means.meaning.offset)
    whole = offset, offset + len(text)
    if isinstance(outline, fx.Synonym):
        *word, last = words_of(outline.words) or ("",)
        if word and last in ("n", "x"):
            name = " ".join(word)
            advice = f'For a verb, begin "To {name} N,". For a keyword, say "this" of the card.'
            raise Refusal("this could define a verb or a keyword", whole, advice)
        tokens = spelt_out(tokenised(text.rstrip(STOP), offset), source.names)
        terms = Terms(source.text, tokens, source.names, "")
        if not words_of(outline.words) or not any(
            drafts_of(tokens, terms.found, p) for p in _PHRASES
        ):
            raise Unparsed(tokens, terms) if terms.unknown() else Refusal(_NO_PHRASE, whole)
        return outline
    # Spaces keep the place of every word.
    keyword = outline.name * outline.takes_number
    inner = source._replace(text=" " * offset + text, is_rule=False, keyword=keyword)
    abilities = tuple(map(_as_granted, compile_text(inner).program.abilities))
    if not all(
        isinstance(a, fx.Rule | fx.Usable) and not fx.contains(a, fx.Grants, fx.Price, fx.FreePlay)
        for a in abilities
    ):
        raise Refusal("a keyword can stand only for what a card does while it is in play", whole)
    return fx.changed(outline, abilities=abilities)


def _as_declared(source: Source, said: fx.Ability, span: Span) -> fx.Ability:
    if isinstance(said, fx.Price):
        stocks = [
            n for n in source.names if n.sort is Sort.COUNTER and is_own_word(said.stock, [n])
        ]
        if not stocks:
            raise Refusal(f'players have no "{said.stock}" to pay with', span)
        return fx.changed(said, stock=stock_name(stocks[0]))
    if isinstance(said, RunsOut):
        try:
            return compile_text(source._replace(text=said.in_full)).program.abilities[0]
        except Refusal as refusal:
            raise Refusal(refusal.message, span) from None
    return _defined(source, said) if isinstance(said, Means) else said


def _as_granted(ability: fx.Ability) -> fx.Ability:
    arrives = fx.Happening(("arrive",), cards=fx.THIS)
    return fx.Trigger(arrives, ability.effect) if isinstance(ability, fx.OnPlay) else ability


def _check_it_was_not_meant(refusal: Refusal, refused: Doubts, compiled: Doubts) -> None:
    """A way to parse a sentence is not ruled out by a fault in a later one."""
    pairs = zip(refused, compiled, strict=False)
    spans = [a[0] for a, b in pairs if a != b and a[1] == HOW_IT_PARSES]
    if spans and refusal.span[0] >= spans[-1][1]:
        raise refusal


def compile_text(source: Source) -> Compiled:
    """Raises Refusal."""
    tokens, set_aside = without_flavour(tokenised(source.text))
    declared: list[fx.Ability] = []
    for sentence in sentences(tokens) if source.is_rule else ():
        found, rest = divided(source, sentence)
        for each in after(declared, found, span_of(sentence)):
            declared.append(_as_declared(source, each, span_of(sentence)))
        done = {token.start for token in sentence} - {token.start for token in rest}
        tokens = [token for token in tokens if token.start not in done]
    parses = _parsed(source, tokens)
    if not parses and not set_aside and not declared:
        raise Refusal("nothing in this text is a rule", (0, len(source.text)))
    choices, refusals = Choices(), list[tuple[Refusal, Doubts]]()
    readings: dict[fx.Program, tuple[Discourse, Doubts]] = {}
    for _ in range(MAX_READINGS):
        discourse = Discourse(source, choices, partial(_parsed_quotation, source))
        if len(stocks := [d.name for d in declared if isinstance(d, fx.StartingStock)]) == 1:
            # "You start with 2 gold, and gain 1 more each turn".
            discourse.taken.append(Taken(0, (), None, -1, stock=stocks[0]))
        discourse.tags = {given.letter: given.label for given in source.given}
        try:
            readings.setdefault(normalised(program_of(discourse, parses)), (discourse, choices.met))
        except Refusal as refusal:
            refusals.append((refusal, choices.met))
        if not choices.advance():
            break
    else:
        raise Refusal(
            "this can be read in too many ways", (0, len(source.text)), "Use shorter sentences."
        )
    if not readings:
        # The reading that got furthest is the likeliest to have been meant.
        raise max((refusal for refusal, _ in refusals), key=lambda refusal: refusal.span[0])
    (program, (discourse, met)), *others = readings.items()
    if others:
        span, doubt, *_ = next(a for a, b in zip(met, others[0][1][1], strict=False) if a != b)
        raise Ambiguous(doubt, span, list(readings))
    for failure, own in refusals:
        _check_it_was_not_meant(failure, own, met)
    flavour = tuple(source.text[start:end] for start, end in set_aside)
    program = fx.Program((*declared, *program.abilities))
    return Compiled(program, flavour, tuple(dict.fromkeys(discourse.strangers)))

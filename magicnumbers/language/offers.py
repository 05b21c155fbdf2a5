"""The special rule that would define a word which a text uses and no rule has."""

from collections.abc import Iterator

from magicnumbers import effects as fx
from magicnumbers.base.problems import Fix
from magicnumbers.language.compiler import Unparsed, compile_text
from magicnumbers.language.english import canonical
from magicnumbers.language.names import Sort, names_of_rules
from magicnumbers.language.phrases.cards import A_THING
from magicnumbers.language.source import Source
from magicnumbers.language.terms import names_at
from magicnumbers.language.tokens import Refusal


def rules_for(source: Source, refusal: Refusal) -> tuple[Fix, ...]:
    """Only one that makes the text compile is offered."""
    rules = refusal.rules
    for declaration in _guesses(source, refusal) if isinstance(refusal, Unparsed) else ():
        schema = source.schema.with_rules((*source.schema.declared, declaration))
        try:
            compile_text(
                source._replace(schema=schema, names=(*source.names, *names_of_rules(schema)))
            )
        except Refusal:
            continue
        rules += (canonical(fx.Program((declaration,)), source),)
    return tuple(Fix("rule", source.text, rule=rule) for rule in rules)


def _guesses(source: Source, refusal: Unparsed) -> Iterator[fx.Declaration]:
    tokens, unknown = refusal.tokens, refusal.terms.unknown()
    if len({token.word for token in unknown}) != 1 or not unknown[0].word.isalpha():
        return
    word, at = unknown[0].word, tokens.index(unknown[0])
    before, after = (tokens[i].word if 0 <= i < len(tokens) else "" for i in (at - 1, at + 1))
    types = [name for name in source.names if name.sort is Sort.SUBTYPE]
    kind = next((fx.IsA(n.typed.casefold(), n.typed) for *_, n in names_at(tokens, types)), A_THING)
    if (
        before[:1] in ("+", "-")
        or before in ("its", "'s")
        or (before == "with" and after.isdigit())
    ):
        yield fx.HasStats(kind, (word,))
    elif before in ("becomes", "become", "is", "are", "longer") or word.endswith("ed"):
        yield fx.CanBe(kind, word.removeprefix("un") if word.endswith("ed") else word)
    elif word in ("tap", "untap"):
        yield fx.CanBe(A_THING, "tapped")
    elif before == "the" and at > 1 and tokens[at - 2].word in ("from", "into", "in", "of"):
        yield fx.Row(word, 3)
    elif len(tokens) == 1 or before in ("with", "has", "have", "gains", "loses"):
        yield fx.Keyword(word)

"""Finds what the sentences of a special rule declare, which takes none of the deck's own words."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from magicnumbers import effects as fx
from magicnumbers.language.coined_words import DEFINING, may_be_a_trait, meaning_of, terms_of
from magicnumbers.language.drafts import Form
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, Sort, words_of
from magicnumbers.language.own_words import is_own_word, spelt_out
from magicnumbers.language.parser import drafts_of
from magicnumbers.language.phrases.declarations import (
    THEY,
    WHOEVER,
    Capped,
    Charged,
    Declared,
    Means,
    RunsOut,
)
from magicnumbers.language.source import Source
from magicnumbers.language.tokens import Refusal, Token, span_of
from magicnumbers.language.words import listed_under

_JOINTS = (",", ";", "and", "but")
_RELATIVES, _LINKS = ("that", "which"), ("is", "are", "can", "may", "has", "have")
_CONDITIONS = listed_under("words that make a condition")
_HEADINGS = listed_under("headings")
_OF_CARDS = ("must", "come", "enter", "start", "attach", "cost", "stop", "become")
_NEW_PILE = re.compile(
    r"^destroyed .* (a (?:shared |separate |face up )*pile called )(the (\w+))(?= instead|$)"
)
_OF_A_TYPE = (fx.TypeRule, fx.CanBe, fx.HasStats)
_SUBJECTS = (("each", "player"), ("every", "player"), ("everyone",), ("everybody",))


def divided(source: Source, sentence: Sequence[Token]) -> tuple[Declared, Sequence[Token]]:
    """What a sentence declares, and the rest of it, which is read as a Thing's text would be."""
    shortened, sentence = _in_brackets(source, _after_its_heading(sentence))
    piles, without_piles = _pile_in_passing(sentence)
    if piles and not _declared_by(source, sentence):
        shortened, sentence = shortened + piles, without_piles
    words = [token.word for token in sentence]
    cuts = [at for at, word in enumerate(words) if at and word in _JOINTS]
    relatives = [at for at, word in enumerate(words) if at and word in _RELATIVES]
    for cut in (len(sentence), *reversed(cuts), *relatives):
        declared = _declared_by(source, sentence[:cut])
        if declared and (cut not in relatives or all(isinstance(d, fx.TypeRule) for d in declared)):
            rest = [*dropwhile(lambda token: token.word in _JOINTS, sentence[cut:])]
            if all(isinstance(each, _OF_A_TYPE) for each in declared):
                return (*shortened, *declared), _with_its_type(sentence[:cut], rest)
            rest = _with_its_subject(sentence, rest)
            if rest and rest[0] == sentence[0] and (more := _declared_by(source, rest)):
                declared, rest = (*declared, *more), []
            return (*shortened, *declared), rest
    # A declaration cannot depend on anything, so it may come last only after a plain statement.
    for cut in cuts:
        last = [*dropwhile(lambda token: token.word in _JOINTS, sentence[cut:])]
        declared = _declared_by(source, last) if words[cut] in ",;" and last else ()
        if declared and (_CONDITIONS.isdisjoint(words) or declared == (fx.LastStanding(),)):
            return (*shortened, *declared), sentence[:cut]
    return shortened, sentence


def _after_its_heading(sentence: Sequence[Token]) -> Sequence[Token]:
    at = next((at for at, token in enumerate(sentence[:-1]) if token.word in ":-"), 0)
    is_a_heading = " ".join(token.word for token in sentence[:at]) in _HEADINGS
    return sentence[at + 1 :] if is_a_heading else sentence


def _with_its_subject(sentence: Sequence[Token], rest: list[Token]) -> list[Token]:
    """In "each player starts with 3 gold, and gains 1 each turn", it is they who gain."""
    forms = lexicon().inflections.get(rest[0].word, {}).values() if rest else ()
    for subject in _SUBJECTS if Form.SINGULAR in forms else ():
        if tuple(token.word for token in sentence[: len(subject)]) == subject:
            return [*sentence[: len(subject)], *rest]
    return rest


def _with_its_type(first: Sequence[Token], rest: list[Token]) -> list[Token]:
    """In "Sails are Things, and are played onto a Ship", it is Sails that are."""
    links = [at for at, token in enumerate(first) if token.word in _LINKS]
    said = rest[1:] if rest and rest[0].word in (*_RELATIVES, "they") else rest
    is_of_them = said != rest or (rest and rest[0].word in (*_LINKS, *_OF_CARDS))
    return [*first[: links[0]], *said] if len(links) == 1 and is_of_them else rest


def _pile_in_passing(sentence: Sequence[Token]) -> tuple[Declared, Sequence[Token]]:
    """ "... go to a pile called the brig" makes the pile, and leaves "... go to the brig"."""
    words = " ".join(token.word for token in sentence)
    if not (found := _NEW_PILE.search(words)):
        return (), sentence
    start, end = (words[: found.start(part)].count(" ") for part in (1, 2))
    return (fx.SeparatePile(found[3], (), face_up=True),), [*sentence[:start], *sentence[end:]]


def _in_brackets(source: Source, sentence: Sequence[Token]) -> tuple[Declared, Sequence[Token]]:
    """What "victory points (VP)" or "Toys (Dolls and Cars)" declares, and the words left."""
    opened = [at for at, token in enumerate(sentence) if at and token.typed == "("]
    closed = [at + 1 for at, token in enumerate(sentence) if source.text[token.end :][:1] == ")"]
    for start, end in zip(opened, closed, strict=False):
        before, inside = sentence[:start], sentence[start + 1 : end]
        full = before[-len(inside[0].typed) :] if len(inside) == 1 else ()
        if full and "".join(token.word[0] for token in full) == inside[0].word:
            declared: Declared = (Means(inside[0].typed, meaning_of(source, full)),)
        else:
            verb = sentence[start]._replace(word="include")
            declared = _declared_by(source, [before[-1], verb, *inside]) if inside[1:] else ()
        if declared:
            more, rest = _in_brackets(source, [*before, *sentence[end:]])
            return (*declared, *more), rest
    return (), sentence


def after(
    earlier: Sequence[fx.Ability], found: Declared, span: tuple[int, int]
) -> list[fx.Ability]:
    """What a sentence declares, with "their" and "that much" taken from what came before it."""
    done = list(earlier)
    for each in found:
        stats = [rule for rule in done if isinstance(rule, fx.HasStats | fx.Corner)]
        last = [rule for rule in stats if rule.names == stats[-1].names]
        types = dict.fromkeys(rule.type for rule in last)
        if isinstance(each, Charged) and last and not last[0].names[1:]:
            size = fx.Stat(fx.ITSELF, last[0].names[0])
            cards = (fx.AllCards(None, (kind,) * (kind != fx.ANY_CARD)) for kind in types)
            done += [fx.Price(fx.EVERYONE, of, each.stock, fx.Change.ADD, size) for of in cards]
        elif (
            isinstance(each, fx.Corner)
            and each.type == THEY
            and last
            and (each.names or not last[0].names[1:])
        ):
            done += [fx.Corner(kind, each.names or last[0].names) for kind in types]
        elif isinstance(each, Capped):
            numbers = [rule.name for rule in done if isinstance(rule, fx.StartingStock)]
            if len(numbers) != 1:
                raise Refusal("it is not clear which number this limits", span, "Name it.")
            done.append(fx.Ceiling(numbers[0], each.most))
        elif isinstance(each, RunsOut):
            done.append(fx.changed(each, in_full=_running_out(done, each, span)))
        elif isinstance(each, Charged) or THEY in fx.walk(each):
            raise Refusal("it is not clear which cards and which stat this is about", span)
        else:
            done.append(each)
    return done[len(earlier) :]


def _running_out(earlier: Sequence[fx.Ability], said: RunsOut, span: tuple[int, int]) -> str:
    if said.types:
        wounds = [rule for rule in earlier if isinstance(rule, fx.Wounds) and rule.type]
        stats = {rule.name for rule in wounds if said.name in ("", rule.name)}
        if len(stats) != 1:
            raise Refusal("it is not clear what runs out", span, "Name the stat.")
        cards, stat = " or ".join(kind.noun for kind in said.types), stats.pop()
        if all(rule.reduces for rule in wounds):
            return f"A {cards} with no {stat} is destroyed."
        damage, most = "the damage on the tested card", f"the {stat} of the tested card"
        return f"A {cards} such that {damage} is at least {most} is destroyed."
    if owners := sorted({rule.type.noun for rule in earlier if _gives(rule, said.name)}):  # type: ignore[attr-defined]
        return f"A {' or '.join(owners)} with no {said.name} is destroyed."
    fitting = {
        f"A {rule.type.noun} with no {rule.name} is destroyed."
        if isinstance(rule, fx.Wounds) and rule.type
        else f"A player with no {rule.name} loses the game."
        for rule in earlier
        if isinstance(rule, fx.Wounds | fx.StartingStock)
        and bool(getattr(rule, "type", None)) == said.is_of_a_card
        and not said.name
    }
    if len(fitting) != 1:
        raise Refusal("it is not clear what runs out", span, "Give that a sentence of its own.")
    return fitting.pop()


def _gives(rule: fx.Ability, stat: str) -> bool:
    """Whether a declaration shows that a type of card has a stat."""
    match rule:
        case fx.HasStats(_, names) | fx.Corner(_, names):
            return stat in names
        case fx.Wounds(fx.IsA(), name):
            return stat == name
    return False


def _declared_by(source: Source, sentence: Sequence[Token]) -> Declared:
    synonyms = [name for name in source.names if name.sort is Sort.SYNONYM]
    if not _may_define(synonyms, [token.word for token in sentence]):
        sentence = spelt_out(sentence, synonyms)
    readings = [
        reading
        for reading in drafts_of(sentence, terms_of(source, sentence), "declaration")
        if not any(_is_a_gift_of_a_keyword(source, each) for each in reading)
        if not any(
            isinstance(each, Means) and each.is_a_trait and _is_no_trait(source, each)
            for each in reading
        )
    ]
    readings = [r for at, r in enumerate(readings) if set(r) not in map(set, readings[:at])]
    if readings[1:]:
        advice = "Give each thing that it says a sentence of its own."
        raise Refusal("this can be read in more than one way", span_of(sentence), advice)
    return tuple(_settled(source, each) for each in next(iter(readings), ()))


def _may_define(synonyms: Sequence[Name], words: list[str]) -> bool:
    """A word must be left as it is in the sentence that gives it its meaning."""
    is_naming = not {("is", "called"), ("known", "as")}.isdisjoint(pairwise(words))
    is_naming |= any(
        words[: len(n.words) + 1] == [*n.words, sign] for n in synonyms for sign in "=:"
    )
    return is_naming or may_be_a_trait(words) or not DEFINING.isdisjoint(words)


def _is_no_trait(source: Source, means: Means) -> bool:
    word, others = words_of(means.words)[0], [n for n in source.names if n.sort is not Sort.SYNONYM]
    # "A Ship is sunk if it has no hull" means that it goes.
    is_an_end = re.search(r"\bwith (no|0|zero)\b|damage", means.meaning.words)
    return bool(is_an_end) or word in lexicon().words or is_own_word(word, others)


def _is_a_gift_of_a_keyword(source: Source, declaration: fx.Declaration) -> bool:
    keywords = [name for name in source.names if name.sort is Sort.KEYWORD]
    return isinstance(declaration, fx.HasStats) and any(
        is_own_word(name, keywords) for name in declaration.names
    )


def _settled(source: Source, declaration: fx.Declaration) -> fx.Declaration:
    if isinstance(declaration, fx.Wounds) and declaration.type == WHOEVER:
        numbers = [name for name in source.names if name.sort is Sort.COUNTER]
        is_a_players = is_own_word(declaration.name, numbers)
        return fx.changed(declaration, type=None if is_a_players else fx.ANY_CARD)
    if isinstance(declaration, fx.Token):
        keys = {kind.key for kind in declaration.types}
        keys |= {rule.of.key for rule in source.schema.all(fx.TypeRule) if rule.type.key in keys}
        corners = [c.names for c in source.schema.all(fx.Corner) if c.type.key in keys]
        named = dict(enumerate(next(iter(corners), ())))
        stats = (
            fx.changed(has, name=named.get(int(has.name), has.name)) if has.name.isdigit() else has
            for has in declaration.stats
        )
        return fx.changed(declaration, stats=tuple(stats))
    return declaration


def is_a_keyword(means: Means) -> bool:
    """A keyword stands for whole abilities of a card, and another word for part of a sentence."""
    meaning = means.meaning.words.strip()
    is_a_sentence = meaning[:1].isupper() and (meaning.endswith(".") or ":" in meaning)
    words = words_of(meaning)
    if {"this", "whenever"} & set(words) or words[:1] == ("can",):
        return True
    # A bare command can stand in the middle of a card's text.
    is_a_command = Form.PLAIN in lexicon().inflections.get(words[0] if words else "", {}).values()
    return is_a_sentence and (bool(re.search(r":|\. ", meaning)) or not is_a_command)


def outline_of(means: Means) -> fx.Keyword | fx.Synonym:
    words, meaning = words_of(means.words), means.meaning.words
    if not is_a_keyword(means):
        return fx.Synonym(means.words, meaning)
    takes_number = len(words) > 1 and words[-1] in ("n", "x")
    return fx.Keyword(" ".join(words[: len(words) - takes_number]), takes_number, (), meaning)

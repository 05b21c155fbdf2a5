"""Finds what the sentences of a special rule declare, which takes none of the deck's own words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise

from magicnumbers import effects as fx
from magicnumbers.base.text import is_slip, name_key, singular
from magicnumbers.deck.glossary import COST
from magicnumbers.language.drafts import Form, Quoted
from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.names import Name, Sort, is_same_noun, names_of_rules, words_of
from magicnumbers.language.own_words import is_own_word, spelt_out
from magicnumbers.language.parser import drafts_of
from magicnumbers.language.phrases.declarations import THEY, Charged, Declared, Means, Word
from magicnumbers.language.source import Source
from magicnumbers.language.terms import Term, Terms, is_of_the_game
from magicnumbers.language.tokens import Refusal, Token, sentences, span_of, tokenised
from magicnumbers.language.words import WORDS, listed_under

_NEVER_COINED, _ENDINGS = listed_under("never coined"), listed_under("may end a coined word")
_GIVING = listed_under("verbs that declare a number")
_MEANS = ("means", "mean", "meaning", "for", "as", "saying", "say", ":", "=", "-")
_DEFINING = {"means", "mean", "stands", "short", "word", "name", "same", "term", "way"}
_DEFINING |= {"meaning", "shorthand", "synonym", "abbreviation", "equivalent"}
_JOINTS = (",", ";", "and", "but")
_CONDITIONS = listed_under("words that make a condition")
_HEADINGS, _ONLY_FIRST = listed_under("headings"), listed_under("only begin a coined word")
_SUBJECTS = (("each", "player"), ("every", "player"), ("everyone",), ("everybody",))
_AFTER_A_HEADING = (",", ":", "-", "means", "is")
_LONGEST = 3
_BY_COST = (("to", COST), ("the", COST))


def divided(source: Source, sentence: Sequence[Token]) -> tuple[Declared, Sequence[Token]]:
    """What a sentence declares, and the rest of it, which is read as a Thing's text would be."""
    shortened, sentence = _abbreviations(source, _after_its_heading(sentence))
    words = [token.word for token in sentence]
    cuts = [at for at, word in enumerate(words) if at and word in _JOINTS]
    for cut in (len(sentence), *reversed(cuts)):
        if declared := _declared_by(source, sentence[:cut]):
            rest = [*dropwhile(lambda token: token.word in _JOINTS, sentence[cut:])]
            return (*shortened, *declared), _with_its_subject(sentence, rest)
    # A declaration cannot depend on anything, so it may come last only after a plain statement.
    for cut in cuts if _CONDITIONS.isdisjoint(words) else ():
        last = [*dropwhile(lambda token: token.word in _JOINTS, sentence[cut:])]
        if words[cut] in ",;" and last and (declared := _declared_by(source, last)):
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


def _abbreviations(source: Source, sentence: Sequence[Token]) -> tuple[Declared, Sequence[Token]]:
    """What "victory points (VP)" declares, and the sentence without the brackets."""
    for at, (bracket, short) in enumerate(pairwise(sentence)):
        full = sentence[max(0, at - len(short.typed)) : at]
        is_closed = source.text[short.end : short.end + 1] == ")"
        if bracket.typed == "(" and is_closed and "".join(t.word[0] for t in full) == short.word:
            more, rest = _abbreviations(source, [*sentence[:at], *sentence[at + 2 :]])
            return (Means(short.typed, _meaning(source, full)), *more), rest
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
        elif isinstance(each, Charged) or THEY in fx.walk(each):
            raise Refusal("it is not clear which cards and which stat this is about", span)
        else:
            done.append(each)
    return done[len(earlier) :]


def _declared_by(source: Source, sentence: Sequence[Token]) -> Declared:
    if _DEFINING.isdisjoint(token.word for token in sentence):
        sentence = spelt_out(sentence, [n for n in source.names if n.sort is Sort.SYNONYM])
    readings = [
        reading
        for reading in drafts_of(sentence, _terms(source, sentence), "declaration")
        if not any(_is_a_gift_of_a_keyword(source, each) for each in reading)
    ]
    readings = [r for at, r in enumerate(readings) if set(r) not in map(set, readings[:at])]
    if readings[1:]:
        advice = "Give each thing that it says a sentence of its own."
        raise Refusal("this can be read in more than one way", span_of(sentence), advice)
    return tuple(_settled(source, each) for each in next(iter(readings), ()))


def _is_a_gift_of_a_keyword(source: Source, declaration: fx.Declaration) -> bool:
    keywords = [name for name in source.names if name.sort is Sort.KEYWORD]
    return isinstance(declaration, fx.HasStats) and any(
        is_own_word(name, keywords) for name in declaration.names
    )


def _settled(source: Source, declaration: fx.Declaration) -> fx.Declaration:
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


def _terms(source: Source, sentence: Sequence[Token]) -> list[Term]:
    names = [name for name in source.names if name.sort in (Sort.TITLE, Sort.SUBTYPE)]
    terms = [
        term
        for term in Terms(source.text, sentence, names, "").found
        if not getattr(term.value, "is_unwritten", False)
    ]
    words = [token.word for token in sentence]
    for start in range(len(words)):
        if (
            start
            and (words[start - 1] in _MEANS or words[start][0] == '"')
            and words[start : start + 2] != ["the", "same"]
        ):
            end = _end_of_a_meaning(words, start)
            terms.append(Term("meaning", start, end, _meaning(source, sentence[start:end])))
        # A subtype such as One-Shot is a word whatever it is made of.
        named = [
            end
            for end in range(start + 2, min(start + _LONGEST, len(words)) + 1)
            if is_own_word(" ".join(words[start:end]), [n for n in names if n.sort is Sort.SUBTYPE])
        ]
        for end in dict.fromkeys((*_ends_of_a_word(words, start), *named)):
            terms.append(Term("word", start, end, _word(source, sentence[start:end], names)))
    return terms


def _end_of_a_meaning(words: Sequence[str], start: int) -> int:
    """The end of the sentence, or in "A means B, and C means D" the next definition."""
    cuts = (at for at in range(start + 1, len(words)) if words[at] in (",", ";", "and"))
    return next((at for at in cuts if not _DEFINING.isdisjoint(words[at:])), len(words))


def _meaning(source: Source, tokens: Sequence[Token]) -> Quoted:
    start, end = span_of(tokens)
    is_quoted = len(tokens) == 1 and tokens[0].word[0] == '"'
    return Quoted(source.text[start + is_quoted : end - is_quoted], start + is_quoted)


def _ends_of_a_word(words: Sequence[str], start: int) -> Iterator[int]:
    for at, word in enumerate(words[start : start + _LONGEST], start):
        is_plain = word.isalpha() and word not in _NEVER_COINED and word not in WORDS["numbers"]
        is_plain &= at == start or word not in _ONLY_FIRST
        if is_plain or (at > start and word in _ENDINGS):
            yield at + 1
        if not is_plain:
            return


def _word(source: Source, tokens: Sequence[Token], names: Sequence[Name]) -> Word:
    key, typed = " ".join(token.word for token in tokens), " ".join(token.typed for token in tokens)
    typed = re.sub("'s?$", "", typed)
    known = [n for n in names if is_own_word(key, [n]) or n.words == ("the", *key.split())]
    noun = known[0].typed if known else _singular(typed, words_of(source.text))
    is_a_type = known or (typed[0].isupper() and key not in lexicon().inflections)
    kind = fx.IsA(name_key(noun), noun) if is_a_type else None
    is_taken = is_of_the_game(tokens[0].word) and key in lexicon().inflections
    return Word(key, typed, kind, is_taken, any(name.sort is Sort.SUBTYPE for name in known))


def _singular(typed: str, seen: Sequence[str]) -> str:
    *first, last = typed.split()
    said = [word for word in seen if len(word) < len(last) and is_same_noun(word, last.lower())]
    return " ".join([*first, last[0] + said[0][1:] if said else singular(last)])


def vocabulary(texts: Sequence[str], among: Source) -> Declared:
    """All that some rules declare. A rule that is refused is passed over here, and met again."""
    found: Declared = ()
    # The first time round finds the words that the second must know.
    for _ in range(2):
        schema = among.schema.with_rules(found)
        names = (*among.names, *names_of_rules(schema))
        sources = [among._replace(text=text, schema=schema, names=names) for text in texts]
        found = tuple(each for source in sources for each in _remembered_words(source))
    for source in sources:
        found += tuple(_stats_charged(_tokens_of(source.text), source.names))
    known = (*among.names, *names_of_rules(among.schema.with_rules(found)))
    for source in sources:
        for name in _numbers_given(spelt_out(_tokens_of(source.text), known), known):
            found, known = (*found, fx.PlayerNumber(name)), (*known, Name(Sort.COUNTER, name))
    return found


def _tokens_of(text: str) -> list[Token]:
    """With those inside quotes too."""
    return tokenised(re.sub('["“”]', " ", text))


@lru_cache(maxsize=2_048)
def _remembered_words(source: Source) -> Declared:
    """While one rule is being typed, all the others are read again at every keystroke."""
    return tuple(_words_defined(source))


def _words_defined(source: Source) -> Iterator[fx.Declaration]:
    try:
        declared: list[fx.Ability] = []
        for sentence in sentences(tokenised(source.text)):
            declared += (found := after(declared, divided(source, sentence)[0], (0, 0)))
            for each in found:
                if isinstance(each, fx.Declaration):
                    yield outline_of(each) if isinstance(each, Means) else each
            cut = next(
                (at for at, token in enumerate(sentence) if token.word in _AFTER_A_HEADING), 0
            )
            if cut and sentence[0].word == "to":
                heading = sentence[:cut]
                yield from sum(drafts_of(heading, _terms(source, heading), "verb_heading")[:1], ())
    except Refusal:
        return


def _stats_charged(tokens: Sequence[Token], known: Sequence[Name]) -> Iterator[fx.HasStats]:
    """ "To play a card, pay gold equal to its cost" says that cards have a cost."""
    words = [token.word for token in spelt_out(tokens, known)]
    if {"play", "playing", "paid", "cards"} & set(words) and {
        "pay",
        "costs",
        "cost",
        "spend",
    } & set(words):
        for at, word in enumerate(words[1:], 1):
            is_coined = word not in lexicon().words or word == COST
            if (
                (words[at - 1] in ("its", "their", "'s") or (words[at - 1], word) in _BY_COST)
                and is_coined
                and not is_own_word(word, known)
            ):
                yield fx.HasStats(fx.ANY_CARD, (word,))


def _numbers_given(tokens: Sequence[Token], known: Sequence[Name]) -> Iterator[str]:
    """A rule that sets, gives or charges a number declares it, unless that looks like a slip."""
    words = [token.word for token in tokens]
    is_of_paying = not {"pay", "paid", "pays"}.isdisjoint(words)
    for start in range(1, len(words)):
        verb, last = words[start - 2] * (start > 1), words[start - 1]
        is_counted = last.isdigit() or last in WORDS["numbers"] or last in ("n", "a")
        is_given = last in _GIVING or (verb in _GIVING and is_counted)
        is_given |= is_of_paying and (verb, last) in (("that", "much"), ("that", "many"))
        is_given |= verb in ("set", "sets", "reset") and last in ("your", "their")
        ends = [
            end
            for end in _ends_of_a_word(words, start)
            if words[end - 1] not in lexicon().words - {"life"} or words[end - 1] in _ENDINGS
        ]
        if ends and (is_given or (is_of_paying and last == "in")):
            name, after = " ".join(words[start : ends[-1]]), " ".join(words[ends[-1] :][:1])
            if not after.startswith(("token", "counter")) and not _is_known_or_near(name, known):
                yield name


def _is_known_or_near(name: str, known: Sequence[Name]) -> bool:
    near = [" ".join(other.words) for other in known] + sorted(listed_under("game words"))
    return is_own_word(name, known) or any(
        len(name) > 3 and (is_slip(name, word) or is_slip(name, word + "s")) for word in near
    )

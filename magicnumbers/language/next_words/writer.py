"""One card or rule that is being written for a deck: its words, and whether a text compiles."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.deck import Card, Deck, SpecialRule
from magicnumbers.effects.schema import THING
from magicnumbers.language.card_faults import rule_lacking
from magicnumbers.language.checking import Checker
from magicnumbers.language.compiler import Unparsed, compile_text
from magicnumbers.language.consistency import faults_of_rules
from magicnumbers.language.evidence import evidence_in
from magicnumbers.language.glossary import glossary_of, schema_of
from magicnumbers.language.names import Name, Names, Sort, names_of_rules, words_of
from magicnumbers.language.next_words.usage import ROUNDS, RULE, SPECIAL, start_of, usage_for
from magicnumbers.language.next_words.vocabulary import Vocabulary, Word
from magicnumbers.language.rule_words import vocabulary
from magicnumbers.language.rulebook import Rulebook
from magicnumbers.language.source import Source
from magicnumbers.language.tokens import STOP, Refusal

_MOST_PROMISES = 1000


class Fault(NamedTuple):
    """Why a text does not compile, and where that begins."""

    message: str
    start: int = 0
    #: Whether all that is known is that some sentence has no reading.
    is_unparsed: bool = False


@lru_cache(maxsize=2)
def _words_of(deck: Deck) -> tuple[Rulebook, Vocabulary]:
    book = Checker(deck, rewrites=False).rulebook
    rules = " ".join(rule.text for rule in deck.special_rules)
    everything = [f"{card.title} {card.type} {card.rules_text}" for card in deck.cards]
    said = " ".join((rules, *everything, *deck.counters, *book.deck.glossary.types))
    uses = Counter(word.removesuffix("s") for word in words_of.__wrapped__(said))
    names = sorted(book.names_near(said), key=lambda n: -uses[n.words[0].removesuffix("s")])
    return book, Vocabulary(names, said)


class Writer:
    def __init__(self, deck: Deck, type: str, title: str, *, is_rule: bool) -> None:
        self._book, self.vocabulary = _words_of(deck)
        self.is_rule, self._title = is_rule, "" if is_rule else title
        card = self._book.deck.ruled(Card(title, type))
        #: Empty if cards of this type are never dealt.
        self.kind = THING if is_rule else (card.kind or "").lower()
        own = [(Sort.TITLE, title), *((Sort.SUBTYPE, subtype) for subtype in card.subtypes)]
        self._own_names = Names(Name(*n, self.kind) for n in own if words_of(n[1]) and not is_rule)
        schema = self._book.schema
        self._schema = schema if schema.is_special or not is_rule else schema.with_rules(())
        features = [ROUNDS] * schema.has_rounds + [SPECIAL] * self._schema.is_special
        self.usage = usage_for(RULE if is_rule else self.kind, frozenset(features))
        self.start = start_of(RULE if is_rule else self.kind)
        #: For the text that each recent offer would leave, some words that make it compile.
        self.promised: dict[str, tuple[Word, ...]] = {}
        # An ending that was tried for one word is often tried again for the next.
        self._known_fault = lru_cache(maxsize=1024)(self._fault_in)

    def promise(self, text: str, ending: tuple[Word, ...]) -> None:
        if len(self.promised) >= _MOST_PROMISES:
            self.promised = dict(list(self.promised.items())[_MOST_PROMISES // 2 :])
        self.promised[text] = ending

    def fault_in(self, text: str) -> Fault | None:
        return self._known_fault(text.rstrip().removesuffix(STOP))

    def source_of(self, text: str) -> Source:
        """A rule is read with the words that it brings in itself, as well as the deck's."""
        source = self._among_the_deck(text)
        if not self.is_rule:
            return source
        deck = self._with_rule(text)
        among = source._replace(text="", schema=schema_of(deck, ()))
        declared = vocabulary([text], among, evidence_in(deck))
        schema = schema_of(deck, [fx.Program((*source.schema.declared, *declared))])
        known = {name.words for name in source.names} | {()}
        types = (rule.type.noun for rule in declared if isinstance(rule, fx.TypeRule))
        new = (Name(Sort.SUBTYPE, noun) for noun in types if words_of(noun) not in known)
        names = dict.fromkeys((*source.names, *names_of_rules(schema), *new))
        return source._replace(schema=schema, names=tuple(names))

    def _among_the_deck(self, text: str) -> Source:
        names = self._book.names_near(text)
        known = {(name.sort, name.words) for name in names}
        names += tuple(n for n in self._own_names.near(text) if (n.sort, n.words) not in known)
        return Source(text, self._title, self.kind, self._schema, names, (), self.is_rule)

    def _with_rule(self, text: str) -> Deck:
        deck = self._book.deck
        return replace(deck, special_rules=(*deck.special_rules, SpecialRule(text)))

    def _fault_in(self, text: str) -> Fault | None:
        fault = self._fault_of(source := self._among_the_deck(text))
        # Few rules bring in a word, and it is slow to look for one.
        if fault and self.is_rule and (wider := self.source_of(text)) != source:
            return self._fault_of(wider)
        return fault

    def _fault_of(self, source: Source) -> Fault | None:
        book, nodes = self._book, self._book.nodes
        try:
            program = compile_text(source).program
        except Refusal as refusal:
            return Fault(refusal.message, refusal.span[0], isinstance(refusal, Unparsed))
        if self.is_rule:
            deck, programs = self._with_rule(source.text), [r.program for r in book.rules]
            programs.append(program)
            schema = source.schema
            if declared := [a for a in program.abilities if isinstance(a, fx.Declaration)]:
                schema = schema_of(deck, [fx.Program((*schema.declared, *declared))])
                deck = deck.with_glossary(glossary_of(schema, programs))
            for fault in faults_of_rules(deck, schema, programs):
                if fault.is_error and fault.at == len(book.rules):
                    return Fault(fault.message)
            nodes = [*nodes, *fx.walk(program)]
        lack, _ = rule_lacking(book.deck, nodes, program)
        return Fault(lack) if lack else None


writer_for = lru_cache(maxsize=8)(Writer)

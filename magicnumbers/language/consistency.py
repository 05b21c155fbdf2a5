"""Whether special rules agree with each other, and with the deck's cards."""

import re
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.base.text import is_slip, listed, name_key
from magicnumbers.deck import MAGIC_NUMBERS, PINKS, Deck
from magicnumbers.deck.glossary import COST
from magicnumbers.effects.schema import ACTION, THING, VALUE, WITH_A_TALLY, Schema
from magicnumbers.language.names import is_same_noun, words_of

MAX_STATS, MAX_PILES, MAX_TOKEN_KINDS, MAX_SET_OUT = 40, 20, 30, 100


class Fault(NamedTuple):
    #: The rule at fault, from 0.
    at: int
    message: str
    advice: str = ""
    is_error: bool = True


Said = Sequence[tuple[int, fx.Ability]]


def faults_of_rules(deck: Deck, schema: Schema, rules: Sequence[fx.Program]) -> Iterator[Fault]:
    """`deck` has its glossary."""
    said = [(at, ability) for at, rule in enumerate(rules) for ability in rule.abilities]
    if deck.game == PINKS and rules:
        yield Fault(0, "PINKs has no special rules", 'Move them to "description:".')
    yield from _contradictions(deck, said)
    yield from _kinds_in_doubt(deck, said)
    yield from _circles(deck, said)
    yield from _past_the_limits(said)
    yield from _headings(deck, said)
    yield from _costs_never_paid(deck, said)
    for at, ability in said:
        yield from (Fault(at, *fault) for fault in _loose_ends(deck, schema, ability))


def _both(deck: Deck, one: int, other: int) -> str:
    first, second = (deck.special_rules[at].text for at in (one, other))
    return f'Rule {one + 1}: "{first}"\nRule {other + 1}: "{second}"\nKeep one of them.'


def _claims(ability: fx.Ability) -> Iterator[tuple[object, object]]:
    """Each question that a rule settles, and its answer."""
    match ability:
        case fx.StartingStock(name, answer) | fx.Ceiling(name, answer):
            yield (type(ability), name), answer
            yield name, "a player's number"
        case fx.Corner(kind, answers):
            yield (fx.Corner, kind), answers
        case fx.Wounds(victim, name, reduces):
            yield (fx.Wounds, victim), (name, reduces)
        case fx.HandSize() | fx.Token():
            yield (type(ability), getattr(ability, "name", None)), ability
        case fx.Synonym(name) | fx.OwnVerb(name) | fx.SeparatePile(name) | fx.Row(name):
            yield name_key(name), ability
        case fx.Keyword(name, _, abilities) if abilities:
            yield name, ability
        case fx.PlayedOnto(cards, hosts):
            yield (fx.PlayedOnto, cards), hosts
        case fx.CanBe(_, state):
            yield state, "a state"
        case fx.Adjust(fx.Setting(who, name), fx.Change.SET | fx.Change.UNLIMITED as change, size):
            if who in (fx.YOU, fx.EVERYONE):
                yield (fx.Setting, name), (change, size)
        case fx.AtMost(who, cards, count, of_each_value) if who in (fx.YOU, fx.EVERYONE):
            yield (fx.AtMost, cards, of_each_value), count
    for kind in ability.types if isinstance(ability, fx.SeparatePile) else ():
        yield (fx.SeparatePile, kind), ability


def _contradictions(deck: Deck, said: Said) -> Iterator[Fault]:
    settled: dict[object, tuple[int, object]] = {}
    for at, ability in said:
        for question, answer in _claims(ability):
            first, earlier = settled.setdefault(question, (at, answer))
            if answer != earlier:
                yield Fault(at, f"this contradicts rule {first + 1}", _both(deck, first, at))
    for at, start in said:
        if isinstance(start, fx.StartingStock):
            first, most = settled.get((fx.Ceiling, start.name), (at, start.amount))
            if isinstance(most, int) and start.amount > most:
                yield Fault(at, f"this contradicts rule {first + 1}", _both(deck, first, at))


def _kinds_in_doubt(deck: Deck, said: Said) -> Iterator[Fault]:
    rules = [(at, rule) for at, rule in said if isinstance(rule, fx.TypeRule | fx.NotAThing)]
    kinds: dict[str, tuple[int, set[str]]] = {}
    for at, rule in rules:
        of = rule.of.noun or rule.of.key if isinstance(rule, fx.TypeRule) else THING
        found = {name_key(name) for name in deck.glossary.lineage((of,))} & {THING, ACTION}
        found = {"neither"} if isinstance(rule, fx.NotAThing) else found
        first, earlier = kinds.setdefault(rule.type.key, (at, found)) if found else (at, found)
        if found != earlier:
            yield Fault(at, f"this contradicts rule {first + 1}", _both(deck, first, at))
        elif rule.type.key in (THING, ACTION) and found - {rule.type.key}:
            yield Fault(at, "a card cannot be both a Thing and an Action")


def _circles(deck: Deck, said: Said) -> Iterator[Fault]:
    verbs = {verb.name: (at, verb) for at, verb in said if isinstance(verb, fx.OwnVerb)}
    uses = {
        name: {n.words for n in fx.walk(verb) if isinstance(n, fx.Do) and n.words in verbs}
        for name, (_, verb) in verbs.items()
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        first, *others, _ = error.args[1]
        way = f", by way of {listed(f'{other!r}'.replace(chr(39), chr(34)) for other in others)}"
        quoted = (f'"{deck.special_rules[verbs[name][0]].text}"' for name in (first, *others))
        message = f'the definition of "{first}" uses itself{way * bool(others)}'
        yield Fault(verbs[first][0], message, "\n".join(quoted))


def _headings(deck: Deck, said: Said) -> Iterator[Fault]:
    """ "Income: gain 1 gold each turn" defines a word only if something uses that word."""
    for at, rule in said:
        if isinstance(rule, fx.Keyword | fx.Synonym):
            words = words_of(rule.name if isinstance(rule, fx.Keyword) else rule.words)
            name = " ".join(word for word in words if word not in ("n", "x"))
            own = " ".join(words_of(deck.special_rules[at].text))
            others = [each.text for n, each in enumerate(deck.special_rules) if n != at]
            others += [card.rules_text for card in deck.cards]
            is_bare = re.search(rf"(^|\. ){re.escape(name)}( [nx])? [:-] ", own)
            is_a_trait = re.search(rf" is {re.escape(name)}( if| when| while|\s*\.?$)", own)
            if is_a_trait and "means" not in own and not any(name in name_key(t) for t in others):
                yield Fault(at, f'no card says "{name}", so this rule would do nothing')
            if is_bare and not any(name in name_key(text).replace("-", " ") for text in others):
                advice = 'If it is only a heading, leave it out. If not, write "means" after it.'
                yield Fault(at, f'no card says "{name}", so this rule would do nothing', advice)


def _costs_never_paid(deck: Deck, said: Said) -> Iterator[Fault]:
    """A "mana cost" in the corner says nothing of paying, and would leave every card free."""
    read = {node.name for node in fx.walk(tuple(said)) if isinstance(node, fx.Stat)}
    numbers = [name_key(number) for number in deck.glossary.numbers]
    for at, rule in said:
        for name in rule.names if isinstance(rule, fx.HasStats | fx.Corner) else ():
            paid_in, _, last = name.rpartition(" ")
            if last == COST and name not in read and numbers:
                stock = paid_in if paid_in in numbers else numbers[0]
                advice = f'Add: "To play a card, pay {stock} equal to its {name}."'
                message = f"no rule makes anyone pay a card's {name}"
                yield Fault(at, message, advice, is_error=stock == paid_in)


def _past_the_limits(said: Said) -> Iterator[Fault]:
    limits = {"stats and keywords": MAX_STATS, "piles": MAX_PILES, "tokens": MAX_TOKEN_KINDS}
    named: dict[str, set[object]] = {what: set() for what in limits}
    for at, ability in said:
        match ability:
            case fx.HasStats(_, names) | fx.Corner(_, names):
                named["stats and keywords"].update(names)
            case fx.Keyword(name):
                named["stats and keywords"].add(name)
            case fx.SeparatePile(name) | fx.Row(name):
                named["piles"].add(name)
            case fx.Token(token):
                named["tokens"].add(token)
        match ability:
            case fx.Row(_, size) | fx.SetOut(_, size) | fx.HandSize(size) if size > MAX_SET_OUT:
                yield Fault(at, f"a rule can set out at most {MAX_SET_OUT} cards")
        for what, most in limits.items():
            if len(named[what]) > most:
                yield Fault(at, f"a deck can have at most {most} kinds of {what}")
                return


def _loose_ends(deck: Deck, schema: Schema, rule: fx.Ability) -> Iterator[tuple[str, str, bool]]:
    """A message, advice, and whether it is an error."""
    on_cards = {name_key(name) for card in deck.cards for name in (card.title, *card.subtypes)}
    on_cards |= {name_key(name) for token in deck.glossary.tokens for name in token.types}
    on_cards |= {token.name.key for token in schema.all(fx.Token)}
    defined = {n.key for r in schema.all(fx.TypeRule) for n in (r.type, r.of)}
    defined |= {r.type.key for r in schema.all(fx.NotAThing)}
    is_declared = isinstance(rule, fx.Declaration) and not isinstance(rule, fx.Keyword | fx.OwnVerb)
    for kind in (n for n in fx.walk(rule) if isinstance(n, fx.IsA) and is_declared):
        is_own = isinstance(rule, fx.Token) and kind == rule.name
        if kind.key in (*on_cards, THING, ACTION, fx.ANY_TOKEN.key, fx.ANY_CARD.key) or is_own:
            continue
        near = [key for key in on_cards if is_slip(kind.key, key) and len(key) > 3]
        near += [key for key in on_cards if kind.key.endswith(f" {key}")]
        advice = f'Did you mean "{near[0].title()}"?' if near else "Give some card that type."
        is_error = bool(near) or kind.key not in defined or isinstance(rule, fx.SetOut)
        yield f'no card is of the type "{kind.noun}"', advice, is_error
    kinds = {r.type.key for r in schema.all(fx.TypeRule)} | {
        t.name.key for t in schema.all(fx.Token)
    }
    match rule:
        case fx.Wounds(fx.IsA(_, noun), name) if name not in schema.stats:
            yield f"no rule gives a card {name}", f'Add: "Every {noun} has {name}."', True
        case fx.Token(_, _, stats):
            for has in stats:
                if has.name not in (*schema.stats, *schema.keywords, VALUE):
                    yield f'no rule names a stat or a keyword "{has.name}"', "Name each stat.", True
        case fx.StartingStock(name) if any(is_same_noun(name, key) for key in kinds):
            yield f'"{name}" is a kind of card, and not a number', 'Add "in play".', True
        case fx.TypeRule(kind, of) if of.key in schema.keywords:
            yield (
                f"{of.noun} is a keyword, and not a type",
                f'Say "Every {kind.noun} has {of.noun}."',
                True,
            )
        case fx.OwnDecks() if deck.game == MAGIC_NUMBERS or schema.all(fx.Row):
            yield "the players cannot have their own decks in this game", "", True
        case fx.Row(pile=pile) if pile and pile not in [
            p.name for p in schema.all(fx.SeparatePile)
        ]:
            yield f"no rule makes a pile called the {pile}", "Say which cards form it.", True
        case fx.SeparatePile(name) | fx.Row(name) if name in _TAKEN_ZONES:
            yield f'the game has a "{name}" already', "Give the pile another name.", True


_TAKEN_ZONES = {zone.name for zone in WITH_A_TALLY.with_rules(()).zones}

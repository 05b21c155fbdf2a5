"""Finds a card whose text compiles, but can do nothing on a card of its type in its deck."""

import re
from collections.abc import Iterator, Sequence

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.core.hosts import ATTACH
from magicnumbers.core.primitives.attacking import AFTER_ATTACK, ATTACK, BLOCK, UNBLOCKED
from magicnumbers.core.primitives.wounding import DEAL
from magicnumbers.deck import Card, Deck
from magicnumbers.effects.schema import ACTION, THING
from magicnumbers.language.names import Name, Sort, words_of
from magicnumbers.language.resolving.program_checks import has_a_step

_OF_FIGHTS = frozenset({ATTACK, AFTER_ATTACK, UNBLOCKED, BLOCK, DEAL})
_SAY_THE_HOST = 'Say "the attached Thing".'


def wrong_noun(deck: Deck, card: Card, names: Sequence[Name]) -> tuple[str, str]:
    """ "This Ship", on a card that is no Ship, is some other card."""
    own = [words_of(kind) for kind in deck.glossary.lineage(card.written_types)]
    own += [words_of(kind) for kind in card.subtypes]
    said, title = " ".join(words_of(card.rules_text)), " ".join(words_of(card.title))
    for name in (name for name in names if name.sort is Sort.SUBTYPE and name.words not in own):
        noun = re.escape(" ".join(name.words))
        if re.search(rf"\bthis {noun}\b(?! token| counter)", said) and not re.search(noun, title):
            advice = f'Say "this card", "that {name.typed}" or "the attached {name.typed}".'
            return f'it says "this {name.typed}", and is not one', advice
    return "", ""


def why_idle(
    deck: Deck, card: Card, rules: Sequence[fx.Node], program: fx.Program
) -> Iterator[tuple[str, str]]:
    """Each reason, with advice. `rules` are all the nodes of the special rules."""
    types = {name_key(kind) for kind in deck.glossary.lineage(card.written_types)}
    played_onto = tuple(rule.cards for rule in rules if isinstance(rule, fx.PlayedOnto))
    is_an_attachment = _is_among(types, played_onto)
    if is_an_attachment and _fights_by_itself(rules, program):
        yield "it is an attachment, which takes no part in an attack", _SAY_THE_HOST
    if is_an_attachment and _spares_itself_among_others(types, program):
        yield 'it is not clear what "other" leaves out', 'Say "other than the attached Thing".'
    if fx.Host(fx.THIS) in fx.walk(program) and not is_an_attachment:
        texts = (*(rule.text for rule in deck.special_rules), *(c.rules_text for c in deck.cards))
        is_put_on = has_a_step(program, ATTACH) or any(map(_ATTACHES.search, texts))
        if not is_put_on:
            yield "nothing attaches it to another card", 'Begin with "Attach this to a Thing."'
    is_quick = _is_among(types, tuple(rule.type for rule in rules if isinstance(rule, fx.Quick)))
    if name_key(card.kind or "") == ACTION and not is_quick and _picks_an_attacker(program):
        yield "no card is attacking when it is played", 'Begin with "Play when a Thing attacks."'
    if _counts_any_counters(program) and any(_BOOSTS.search(c.rules_text) for c in deck.cards):
        advice = "Name the counters that are meant."
        yield 'a "+1/+1 counter" is a change of stats, which cannot be counted or removed', advice


_ATTACHES = re.compile(r"(?i)\b(attach|equip)\b")
_BOOSTS = re.compile(r"[-+]\d+ ?/ ?[-+]\d+ counter")


def _spares_itself_among_others(types: set[str], program: fx.Program) -> bool:
    """ "Your other Ships", on a card that is no Ship."""
    return any(
        fx.Except((fx.OneOf(fx.THIS),)) in node.tests
        and fx.Host(fx.THIS) not in fx.walk(node)
        and any(isinstance(t, fx.IsA) and t.key not in (*types, THING) for t in node.tests)
        for node in fx.walk(program)
        if isinstance(node, fx.AllCards)
    )


def _is_among(types: set[str], said: tuple[fx.Node, ...]) -> bool:
    return any(isinstance(node, fx.IsA) and node.key in types for node in fx.walk(said))


def _fights_by_itself(rules: Sequence[fx.Node], program: fx.Program) -> bool:
    keywords = {has.name for has in program.abilities if isinstance(has, fx.Has)}
    meanings = tuple(
        rule for rule in rules if isinstance(rule, fx.Keyword) and rule.name in keywords
    )
    return not has_a_step(program, DEAL, ATTACK) and any(
        isinstance(node, fx.Happening)
        and _OF_FIGHTS.issuperset(node.verbs)
        and (node.cards == fx.THIS or fx.OneOf(fx.THIS) in node.through)
        for node in fx.walk((program, meanings))
    )


def _picks_an_attacker(program: fx.Program) -> bool:
    played = tuple(ability for ability in program.abilities if isinstance(ability, fx.OnPlay))
    picks = tuple(node for node in fx.walk(played) if isinstance(node, fx.PickCards))
    return fx.InState(fx.ATTACKING) in fx.walk(picks) and not fx.contains(played, fx.Trigger)


def _counts_any_counters(program: fx.Program) -> bool:
    return not has_a_step(program, "add counters") and any(
        isinstance(node, fx.CountersOn) and not node.name for node in fx.walk(program)
    )

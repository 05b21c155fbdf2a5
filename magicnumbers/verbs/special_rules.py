"""Lowers a special rule, which belongs to nobody and is always in force."""

from collections.abc import Iterator

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives.attacking import ATTACK
from magicnumbers.core.primitives.ending import LOSE, WIN
from magicnumbers.core.primitives.wounding import DEAL
from magicnumbers.effects.lowered import Ends, Perishes, Unowned
from magicnumbers.effects.schema import TABLE
from magicnumbers.verbs.entry import VERBS
from magicnumbers.verbs.lowering import lowered
from magicnumbers.verbs.wear import as_it_wears


def lowered_rule(program: fx.Program) -> fx.Program:
    abilities = [part for ability in program.abilities for part in _parts(ability)]
    return lowered(fx.Program(tuple(abilities)), stays=False)


def _parts(ability: fx.Ability) -> Iterator[fx.Ability]:
    match ability:
        case fx.Keyword(name, abilities=abilities):
            has_it = fx.Such(fx.at_least(fx.Stat(fx.ITSELF, name)))
            bearers = fx.AllCards(fx.Place(TABLE), (has_it,))
            granted = (part for each in abilities for part in as_it_wears(each, name))
            yield from (Unowned(fx.Grants(bearers, part)) for part in granted)
        case fx.OwnVerb(meaning=fx.Trigger() as meaning):
            yield Unowned(meaning)
        case fx.Trigger(happening, effect) if decides_attacks(ability):
            effect = _as_far_as_it_can_be(effect, happening.label)
            clash = fx.changed(happening, verbs=(CLASH,))
            yield Unowned(fx.changed(ability, happening=clash, effect=effect))
        case fx.Rule():
            rule = _checked_always(ability)
            yield rule if has_a_you(rule) else Unowned(rule)
        case fx.Usable():
            yield ability


def decides_attacks(rule: fx.Node) -> bool:
    """ "In an attack, ...", or a "When a Ship attacks, ..." that hits whatever it attacked."""
    if not isinstance(rule, fx.Trigger):
        return False
    pattern, defender = rule.happening, fx.CardRef(rule.happening.label)
    does = (node for node in fx.walk(rule.effect) if isinstance(node, fx.Do))
    hits = any(do.verb in (DEAL, "destroy") and do.cards == defender for do in does)
    is_anyones = pattern.verbs == (ATTACK,) and not (has_a_you(pattern) or rule.limit)
    return pattern.verbs == (CLASH,) or (hits and is_anyones)


def _as_far_as_it_can_be(effect: fx.Effect, label: int) -> fx.Effect:
    return fx.in_sequence(*(_if_it_can_be(step, label) for step in fx.steps_of(effect)))


def _if_it_can_be(step: fx.Effect, label: int) -> fx.Effect:
    """A step is skipped if the defender lacks its stats. A player has none, and cannot strike."""
    defender, nodes = fx.CardRef(label), list(fx.walk(step))
    if isinstance(step, fx.If) and step.otherwise:
        asked = (n for n in fx.walk(step.condition) if isinstance(n, fx.Stat))
        if all(stat.cards != defender for stat in asked):
            then, otherwise = (
                _as_far_as_it_can_be(it, label) for it in (step.then, step.otherwise)
            )
            return fx.If(step.condition, then, otherwise)
    stats = dict.fromkeys(n.name for n in nodes if isinstance(n, fx.Stat) and n.cards == defender)
    if not stats and not any(getattr(node, "by", None) == defender for node in nodes):
        return step
    has = tuple(fx.Such(fx.at_least(fx.Stat(fx.ITSELF, name), 0)) for name in stats)
    return fx.If(fx.at_least(fx.Count(fx.AllCards(defender, has))), step)


def _checked_always(rule: fx.Rule) -> fx.Rule:
    """A rule that only destroys, or ends the game, holds for as long as its condition does."""
    if isinstance(rule, fx.Watch) and not fx.contains(rule, fx.PickCards, fx.PickPlayers):
        match rule.effect:
            case fx.Do(verb, who) if verb in (WIN, LOSE):
                return Ends(verb, who, rule.condition)
            case fx.Do("destroy", cards=fx.AllCards() as cards):
                is_all_there_is = rule.condition == fx.at_least(fx.Count(cards))
                return (
                    Perishes(cards)
                    if is_all_there_is
                    else fx.While(rule.condition, Perishes(cards))
                )
    return rule


def has_a_you(part: object) -> bool:
    """Whether a rule holds for each player in turn, and not just once."""
    match part:
        case fx.You() | fx.PlayedOnto() | fx.MayBlock():
            return True
        case fx.Grants(cards):
            return has_a_you(cards)
        case fx.Do(verb, fx.You()) if VERBS[verb].is_impersonal:
            return has_a_you(tuple(fx.parts(part).values())[2:])
        case fx.Node():
            return has_a_you(tuple(fx.parts(part).values()))
    return isinstance(part, tuple) and any(map(has_a_you, part))

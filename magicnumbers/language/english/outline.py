"""What a card will do, a step a line. Deeper steps are indented."""

from dataclasses import replace

from magicnumbers import effects as fx
from magicnumbers.base.text import counted
from magicnumbers.core.blame import CLASH
from magicnumbers.effects.schema import THING
from magicnumbers.language.english import conditions, deeds, nouns, steps
from magicnumbers.language.english.abilities import (
    declaration,
    declarations_of,
    meaning_of,
    own_abilities,
    told_twice,
)
from magicnumbers.language.english.declarations import CONSEQUENCES
from magicnumbers.language.english.voice import Voice, capitalised
from magicnumbers.language.source import Source
from magicnumbers.verbs.special_rules import has_a_you

_WAITS = (fx.Trigger, fx.Replacement, fx.Watch)


def explanation(program: fx.Program, source: Source, flavour: tuple[str, ...] = ()) -> str:
    def tell(v: Voice) -> str:
        lines = [line for said in declarations_of(program) for line in _declared(said, source)]
        for ability in own_abilities(program):
            told = _ability(v, ability, source.kind == THING and not source.is_rule)
            is_personal = source.is_rule and has_a_you(ability) and ability in program.abilities
            is_personal &= not (
                isinstance(ability, fx.Trigger) and CLASH in ability.happening.verbs
            )
            lines += _under('for each player, as "you"', told) if is_personal else told
        return "\n".join([*lines, *(f'Set aside as flavour: "{words}"' for words in flavour)])

    return told_twice(program, source, tell)


def _declared(said: fx.Declaration, source: Source) -> list[str]:
    if isinstance(said, fx.Keyword) and said.abilities:
        name = said.name.title() + " N" * said.takes_number
        return _under(
            f"a card with {name} has this", explanation(*meaning_of(said, source)).split("\n")
        )
    follows = CONSEQUENCES.get(type(said)) if getattr(said, "reduces", True) else None
    return [" ".join(filter(None, (declaration(said, source), follows)))]


def _under(heading: str, lines: list[str]) -> list[str]:
    return [f"{capitalised(heading)}:", *(f"  {line}" for line in lines)]


def _ability(v: Voice, ability: fx.Ability, is_thing: bool) -> list[str]:
    match ability:
        case fx.OnPlay(effect, if_played):
            when = (
                "once, as it comes into play" if is_thing and not if_played else "when you play it"
            )
            return _under(when, _lines(v, effect))
        case fx.Has():
            return [f"It has {steps.sentences(v, ability)[0]}."]
        case fx.Worth(points):
            return [f"It counts for {counted(points, 'point')} while you control it."]
        case fx.PlayCost(effect):
            return _under("as a cost of playing it, to be paid in full", _lines(v, effect))
        case fx.Response(pattern, effect, from_hand, would, kinds, _, limit):
            how = (
                "play it from your hand" if from_hand else "use it" + " as an Action" * bool(kinds)
            )
            often = f", {steps.how_often(limit)}" if limit else ""
            return _under(
                f"when {deeds.event(v, pattern, would=would)}, you may {how} in response{often}",
                _lines(v, effect),
            )
        case fx.Usable(effect, kinds, users, limit, condition):
            who = "your" if users == fx.YOU else "their"
            terms = [f"in place of {who} {' and '.join(map(str.capitalize, kinds))}"] * bool(kinds)
            terms += [steps.how_often(limit)] if limit else ["as often as wanted"] * (not kinds)
            terms += [f"only if {conditions.condition(v, condition)}"] if condition else []
            user = f', for {nouns.players(v, users)} ("you" below)' * (users != fx.YOU)
            return _under(
                f"an ability{user}, used on {who} turn {', '.join(terms)}", _lines(v, effect)
            )
        case fx.Rule() if is_thing and not isinstance(ability, (*_WAITS, fx.FreePlay, fx.Price)):
            return _under("while it is in play", _rule(v, ability))
        case fx.Rule():
            return _rule(v, ability)
    return [steps.ability_wording(v, ability)]


def _rule(v: Voice, rule: fx.Ability, *, once: bool = False) -> list[str]:
    if isinstance(rule, fx.While):
        return _under(
            f"as long as {conditions.condition(v, rule.condition)}", _rule(v, rule.rule, once=once)
        )
    if isinstance(rule, fx.Watch) and v.labels.source.is_rule and _says_only_who(rule):
        return _under("after every effect, and after the turn's draw", _lines(v, rule.effect))
    if isinstance(rule, _WAITS):
        return _under(steps.awaited(v, rule, once=once), _lines(v, rule.effect))
    return [steps.sentence_of(steps.rule(v, rule))]


def _says_only_who(watch: fx.Watch) -> bool:
    """Whether its condition is just that there is someone or something to act on."""
    do = watch.effect
    if not isinstance(do, fx.Do):
        return False
    counted = fx.Count(do.cards) if do.cards else fx.CountPlayers(do.who)
    return watch.condition == fx.at_least(counted)


def _lines(v: Voice, effect: fx.Effect) -> list[str]:
    lines = [line for voice, step in steps.in_turn(v, effect) for line in _step(voice, step)]
    return lines or ["Nothing happens."]


def _step(v: Voice, step: fx.Effect, tag: str = "") -> list[str]:
    inner = replace(v, just_done=None)
    match step:
        case fx.Step(effect, label) if not isinstance(effect, fx.Do):
            return _step(v, effect, v.labels.tag("step", label))
        case fx.If(test, then, otherwise):
            lines = _under(f"if {conditions.condition(v, test)}", _lines(inner, then))
            if isinstance(otherwise, fx.If):
                first, *rest = _step(inner, otherwise)
                return [*lines, f"Otherwise, i{first[1:]}", *rest]
            return lines + (_under("otherwise", _lines(inner, otherwise)) if otherwise else [])
        case fx.May(who, effect):
            return _under(f"{nouns.players(inner, who)} may{tag}", _lines(inner.of(who), effect))
        case fx.Pay(cost, effect):
            return _under(f"as a cost, to be paid in full{tag}", _lines(inner, cost)) + _under(
                "once it is paid", _lines(inner, effect)
            )
        case fx.Modes(who, modes, least, most):
            options = [_lines(inner.of(who), mode.effect) for mode in modes]
            lines = [
                f"{'  ' if at else '- '}{line}"
                for option in options
                for at, line in enumerate(option)
            ]
            number = most if least == most else f"from {least} to {most}"
            return _under(f"{number} of these, chosen by {nouns.named(inner, who)}{tag}", lines)
        case fx.ForEach(_, label, effect) if not steps.is_all_theirs(step):
            v.labels.letter(label)
            return _under(steps.each_of(inner, step), _lines(inner, effect))
        case fx.Repeat(times, effect):
            return _under(f"{nouns.count(inner, times)} times", _lines(inner, effect))
        case fx.Lasting(rule, duration, once) if not steps.this_turn(inner, step):
            if isinstance(rule, fx.Trigger) and (when := steps.delay(inner, step)):
                return _under(when, _lines(inner, rule.effect))
            return _under(deeds.duration(inner, duration), _rule(inner, rule, once=once))
        case fx.Do("prevent"):
            return ["That does not happen."]
    return [steps.sentence_of(steps.clause(v, step))]

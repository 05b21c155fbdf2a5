"""Canonical English for steps and standing rules. Square brackets show what goes together."""

import re
from dataclasses import replace

from magicnumbers import effects as fx
from magicnumbers.base.text import counted
from magicnumbers.core.primitives.wounding import SPILLS
from magicnumbers.core.reading import BLANK, TYPELESS
from magicnumbers.games.allowances import ACTIONS, DRAWS, THINGS
from magicnumbers.games.attacks import ATTACKS_A_TURN, GUARDS
from magicnumbers.games.magic_numbers import UNTALLIED
from magicnumbers.games.turns import END_TURN
from magicnumbers.language.drafts import Form
from magicnumbers.language.english import conditions, deeds, nouns, special
from magicnumbers.language.english.bans import ban, binding, ruled_players
from magicnumbers.language.english.voice import Voice, grouped
from magicnumbers.language.normal_form import are_exclusive
from magicnumbers.verbs import VERBS

_EXTRAS = {DRAWS: ("draw", "card"), THINGS: ("play", "Thing"), ACTIONS: ("play", "Action")}
_CHANGES = {
    fx.Change.ADD: "increased by",
    fx.Change.SUBTRACT: "reduced by",
    fx.Change.SET: "set to",
    fx.Change.MULTIPLY: "multiplied by",
}
_BOUNDS = {fx.Change.FLOOR: "below", fx.Change.CEILING: "above"}
_MARKS = {
    BLANK: "is blank",
    UNTALLIED: "does not count towards the tally",
    GUARDS: "must be attacked first",
    SPILLS: "deals its excess damage to the defending player",
}


def in_turn(v: Voice, effect: fx.Effect) -> list[tuple[Voice, fx.Effect]]:
    """Each step, with the voice that knows which step it follows."""
    steps = fx.steps_of(effect)
    before = [step if isinstance(step, fx.Step) else None for step in (None, *steps)]
    return [(replace(v, just_done=done), step) for done, step in zip(before, steps, strict=False)]


def inline(v: Voice, effect: fx.Effect) -> str:
    """An effect as one piece of a sentence, which the words after it cannot be taken into."""
    told = [(clause(voice, step), step) for voice, step in in_turn(v, effect)]
    if not told:
        return "nothing happens"
    if len(told) == 1 and isinstance(fx.unlabelled(effect), fx.Do):
        return told[0][0]
    pieces = [
        words if isinstance(fx.unlabelled(step), fx.Do) or len(told) == 1 else grouped(words)
        for words, step in told
    ]
    return grouped("; ".join(pieces))


def last(v: Voice, effect: fx.Effect) -> str:
    """An effect that ends its sentence."""
    return (
        clause(v, effect) if isinstance(effect, fx.May | fx.ForEach | fx.Pay) else inline(v, effect)
    )


def subject(v: Voice, who: fx.Players, *, is_implied: bool = True) -> tuple[str, Form]:
    """The words before a verb, and the form that they give it."""
    if who == v.doer and is_implied:
        return "", Form.PLAIN
    words = nouns.players(v, who)
    return f"{words} ", Form.PLAIN if nouns.is_plural(words, who) else Form.SINGULAR


def each_of(v: Voice, loop: fx.ForEach) -> str:
    if isinstance(loop.each, fx.Cards):
        return f"for each of {nouns.closed(v, loop.each)}{v.labels.tag('card', loop.label)}"
    return f"for each of {nouns.named(v, loop.each)} (player {v.labels.letter(loop.label)})"


def is_all_theirs(loop: fx.ForEach) -> bool:
    """Whether "each player does this, then does that" can say it."""
    ref, steps = (
        fx.PlayerRef(loop.label),
        [fx.unlabelled(step) for step in fx.steps_of(loop.effect)],
    )
    are_theirs = all(isinstance(step, fx.Do) and step.who == ref != step.player for step in steps)
    return (
        are_theirs
        and isinstance(loop.each, fx.AllPlayers)
        and not fx.contains(loop.effect, fx.Rank, fx.Such)
    )


def _allowance(v: Voice, rule: fx.Ability, when: str) -> str | None:
    """ "You may play 2 extra Things each turn"."""
    match rule:
        case fx.Adjust(fx.Setting(who, name), fx.Change.ADD, fx.Number(size)) if (
            name in _EXTRAS and size
        ):
            verb, noun = _EXTRAS[name]
            words = f"an extra {noun}" if size == 1 else f"{size} extra {noun}s"
            if name == DRAWS:
                s = "s" * (not nouns.is_plural(ruled_players(v, who), who))
                return (
                    f"{ruled_players(v, who)} draw{s} {words} {when}"
                    if when == "each turn"
                    else None
                )
            return f"{ruled_players(v, who)} may {verb} {words} {when}"
        case fx.Adjust(fx.Setting(who, name), fx.Change.SET, fx.Number(size)) if (
            name in (THINGS, ACTIONS) and size > 1 and when == "each turn"
        ):
            return f"{ruled_players(v, who)} may play {size} {_EXTRAS[name][1]}s each turn"
    return None


def clause(v: Voice, effect: fx.Effect) -> str:
    inner = replace(v, just_done=None)
    match effect:
        case fx.Do("set", fx.You(), gauge=fx.Stat(cards, name), amount=fx.Number(number)) if (
            name in v.labels.source.schema.keywords and v.doer == fx.YOU and not effect.duration
        ):
            return f"{nouns.closed(inner, cards)} {special.gains(v, name, number)}"
        case fx.Step(step, label):
            tag, words = v.labels.tag("step", label), clause(v, step)
            return (grouped(words) if tag and not isinstance(step, fx.Do) else words) + tag
        case fx.Do("deal" | "divide", fx.You(), by=fx.Cards() as by) if v.doer == fx.YOU:
            if v.is_commanding:
                return (
                    f"have {nouns.closed(inner, by)} {deeds.predicate(inner, effect, Form.PLAIN)}"
                )
            return f"{nouns.closed(inner, by)} {deeds.predicate(inner, effect, Form.SINGULAR)}"
        case fx.Do(verb, who):
            # A special rule has no controller to be understood.
            is_implied = not v.labels.source.is_rule or who != fx.YOU or VERBS[verb].is_impersonal
            words, form = subject(inner, who, is_implied=is_implied or v.is_commanding)
            return words + deeds.predicate(inner.of(who), effect, form)
        case fx.If(test, then, otherwise):
            words = f"if {conditions.condition(v, test)}, {inline(inner, then)}"
            if (
                isinstance(otherwise, fx.If)
                and are_exclusive(test, otherwise.condition)
                and not fx.contains(then, fx.If)
            ):
                return f"{words}; {clause(inner, otherwise)}"
            return f"{words}; otherwise, {last(inner, otherwise)}" if otherwise else words
        case fx.May(who, step):
            return f"{subject(inner, who, is_implied=False)[0]}may {_command(inner.of(who), step)}"
        case fx.Pay(cost, step):
            return f"{_command(inner, cost)} to {_command(inner, step)}"
        case fx.Modes(who, modes, least, most):
            words, form = subject(inner, who)
            many = most if least == most else f"from {least} to {most}"
            options = "; ".join(inline(inner.of(who), mode.effect) for mode in modes)
            return f"{words}choose{'s' * (form is Form.SINGULAR)} {many}: {options}"
        case fx.ForEach(fx.AllPlayers() as each, label, step) if is_all_theirs(effect):
            told = [
                deeds.predicate(inner.of(fx.PlayerRef(label)), do, Form.SINGULAR)
                + v.labels.tag("step", getattr(one, "label", 0))
                for one in fx.steps_of(step)
                if isinstance(do := fx.unlabelled(one), fx.Do)
            ]
            return f"{nouns.described(inner, 'each', each, is_subject=True)} {', then '.join(told)}"
        case fx.ForEach(each, label, step):
            v.labels.letter(label)
            return f"{each_of(inner, effect)}, {inline(inner, step)}"
        case fx.Regardless(step, test):
            return f"{clause(v, step)} even if {conditions.condition(inner, test)}"
        case fx.Repeat(times, step):
            return f"{grouped(inline(inner, step))} {nouns.count(inner, times)} times"
    assert isinstance(effect, fx.Lasting), effect
    if words := this_turn(inner, effect):
        return words
    if isinstance(waiting := effect.rule, fx.Trigger) and (when := delay(inner, effect)):
        return f"{when}, {last(inner, waiting.effect)}"
    return f"{deeds.duration(inner, effect.duration)}, {rule(inner, effect.rule, once=effect.once)}"


def this_turn(v: Voice, lasting: fx.Lasting) -> str:
    return (
        lasting.duration.until is fx.Until.TURN_ENDS and _allowance(v, lasting.rule, "this turn")
    ) or ""


def _command(v: Voice, effect: fx.Effect) -> str:
    words = inline(replace(v, is_commanding=True), effect)
    return (
        words
        if words[0] == "[" or getattr(fx.unlabelled(effect), "who", None) == v.doer
        else grouped(words)
    )


def delay(v: Voice, lasting: fx.Lasting) -> str | None:
    """ "At the start of your next turn", if a lasting rule is no more than that."""
    waiting, time = lasting.rule, lasting.duration
    if not isinstance(waiting, fx.Trigger) or not lasting.once:
        return None
    pattern = waiting.happening
    if time.until is fx.Until.ROUND_ENDS and "round" in pattern.verbs[0]:
        return deeds.moment(v, pattern)
    if time.until is fx.Until.TURN_ENDS and pattern.verbs == (END_TURN,) and not pattern.who:
        return deeds.moment(v, pattern, "this turn")
    is_one_turn = time.until is fx.Until.DURING_LAST_TURN or (
        time.until is fx.Until.DURING_TURNS and time.turns == 1
    )
    if is_one_turn and (pattern.who or fx.EVERYONE) == time.whose:
        return deeds.moment(v, pattern, deeds.duration(v, time).removeprefix("during "))
    return None


def awaited(
    v: Voice, waiting: fx.Trigger | fx.Replacement | fx.Watch, *, once: bool = False
) -> str:
    """The words that open a rule that waits."""
    if isinstance(waiting, fx.Watch):
        return (
            f"{'the first time' if once else 'when'} {conditions.condition(v, waiting.condition)}"
        )
    would = isinstance(waiting, fx.Replacement)
    if not once and not would and (when := deeds.moment(v, waiting.happening)):
        return when
    own = " other than through this card" * getattr(waiting, "ignores_itself", False)
    event = deeds.event(v, waiting.happening, would=would)
    often = f"{how_often(waiting.limit)}, " if waiting.limit else ""
    return f"{often}{'the next time' if once else 'whenever'} {event}{own}"


def rule(v: Voice, said: fx.Ability, *, once: bool = False) -> str:
    if words := _allowance(v, said, "each turn"):
        return words
    match said:
        case fx.While(test, inner):
            return f"as long as {conditions.condition(v, test)}, {rule(v, inner, once=once)}"
        case fx.Trigger() | fx.Replacement() | fx.Watch():
            opening = awaited(v, said, once=once)
            return f"{opening}, {(last if v.doer == fx.YOU else inline)(v, said.effect)}"
        case fx.Ban(pattern):
            return ban(v, pattern)
        case fx.Adjust(fx.Stat(cards, name), fx.Change.SET, fx.Number(number)) if (
            name in v.labels.source.schema.keywords
        ):
            return f"{_ruled(v, cards)} {special.gains(v, name, number)}"
        case fx.Adjust(fx.Stat(cards, name), change, size) if name == ATTACKS_A_TURN:
            more = " more" * (change is fx.Change.ADD)
            return f"{_ruled(v, cards)} may attack {nouns.count(v, size)}{more} times"
        case fx.Adjust(gauge, change, size) if change in _BOUNDS:
            return f"{nouns.amount(v, gauge)} can't go {_BOUNDS[change]} {nouns.count(v, size)}"
        case fx.Adjust(gauge, change, size, least):
            whose = getattr(gauge, "players", fx.YOU)
            by = nouns.count(v.of(fx.THEM) if fx.are_several(whose) else v, size)
            return f"{nouns.amount(v, gauge)} is " + (
                f"{_CHANGES[change]} {by}{deeds.floor(least)}"
                if change in _CHANGES
                else "unlimited"
            )
        case (
            fx.Permit()
            | fx.Price()
            | fx.DamageChange()
            | fx.Shield()
            | fx.MayBlock()
            | fx.PlayedOnto()
            | fx.HostLimit()
        ):
            return special.next_one(v, said) if once else special.rule(v, said)
        case fx.CountsAs(cards, kind, is_so):
            noun = nouns.simple_noun(v, kind, many=False)
            return f"{_ruled(v, cards)} {'counts as' if is_so else 'is no longer'} " + (
                nouns.with_article(noun) if noun else f'"{kind.noun}"'
            )
        case fx.Marked(cards, mark):
            ruled = (
                "each card" if cards == fx.AllCards(None) and mark == TYPELESS else _ruled(v, cards)
            )
            return f"{ruled} {_MARKS.get(mark, mark)}"
        case fx.FreePlay(fx.You(), fx.This(), None):
            return "this card does not use up your allowance"
        case fx.FreePlay(who, cards, most):
            played = nouns.closed_words(nouns.cards(v, cards, how=""))
            words = f"{ruled_players(v, who)} may play {played} without using an allowance"
            return words + (f" up to {most} times a turn" if most else "")
        case fx.PlaysFrom(who, cards):
            played = nouns.closed_words(nouns.cards(v, cards, how=""))
            return f"{ruled_players(v, who)} may play {played} as if they were in hand"
        case fx.Sees(who, cards):
            whom = ruled_players(v, who)
            return f"{whom} may look at {nouns.closed(binding(v, who), cards)} at any time"
        case fx.AtMost(who, cards, most, of_each_value, of_each_title):
            things = nouns.cards(binding(v, who), cards, fx.Place("table"), f"more than {most}")
            alike = " of each value" * of_each_value + " of each title" * of_each_title
            return f"{ruled_players(v, who)} can't control {things}{alike}"
        case fx.Fare(pattern, stock, size):
            paid = nouns.stock(v, stock, fx.Number(size))
            return f"it costs {size} {paid} whenever {deeds.event(v, pattern)}"
        case fx.Toll(who, cards, effect):
            played = nouns.closed_words(nouns.cards(v, cards, None, "a"))
            payer = fx.YOU if who == fx.YOU else fx.THEM
            owed = fx.rewrite(effect, lambda node: payer if node == fx.YOU else node)
            return f"to play {played}, {ruled_players(v, who)} must {_command(v.of(payer), owed)}"
    assert isinstance(said, fx.Grants), said
    return (
        f'{_ruled(v, said.cards)} gains "{_unquoted(ability_wording(v.of(fx.YOU), said.ability))}"'
    )


def _unquoted(words: str) -> str:
    """Quotes cannot stand inside quotes, and a name does without them."""
    return re.sub(r'named "([^"]+)"', r"named \1", words)


def _ruled(v: Voice, cards: fx.Cards) -> str:
    return nouns.closed_words(nouns.cards(v, cards, fx.Place("table"), "each"))


def ability_wording(v: Voice, ability: fx.Ability) -> str:
    """One ability as whole sentences."""
    return " ".join(sentence_of(words) for words in sentences(v, ability))


def sentence_of(words: str) -> str:
    at = len(words) - len(words.lstrip("["))
    return words[:at] + words[at].upper() + words[at + 1 :] + "." * (not words.endswith('."'))


def how_often(limit: fx.Limit) -> str:
    times = {1: "once", 2: "twice"}.get(limit.times, f"{limit.times} times")
    return f"{times} per {limit.per.name.lower()}"


def label_of(kinds: tuple[str, ...]) -> str:
    return (
        " + ".join(kind.capitalize() for kind in kinds) + ": "
        if kinds
        else "as often as you like, "
    )


def sentences(v: Voice, ability: fx.Ability, *, is_thing: bool = True) -> list[str]:
    match ability:
        case fx.Has(name, _, fx.Dice(dice, sides)):
            return [f"{name} {dice}d{sides}"]
        case fx.Has(name, number):
            keywords = v.labels.source.schema.keywords
            return [special.keyword(v, name, number) if name in keywords else f"{name} {number}"]
        case fx.Worth(points):
            return [counted(points, "point")]
        case fx.PlayOnlyIf(test):
            return [f"play this card only if {conditions.condition(v, test)}"]
        case fx.PlayCost(effect):
            return [f"to play this card, {_command(v, effect)}"]
        case fx.PlayInto(who):
            if isinstance(who, fx.AllPlayers):
                return [f"play this card in front of {nouns.described(v, 'any', who)}"]
            return [f"play this card in front of {nouns.named(v, who)}"]
        case fx.OnPlay(effect, if_played=True):
            return _opening(v, "when you play this card, ", effect, is_thing=is_thing)
        case fx.OnPlay(effect):
            return _opening(
                v, "when this card comes into play, " if is_thing else "", effect, is_thing=is_thing
            )
        case fx.Response(pattern, effect, True, would):
            return [
                f"play this card when {deeds.event(v, pattern, would=would)}",
                *_opening(v, "", effect, is_thing=is_thing),
            ]
        case fx.Response(pattern, effect, False, would, kinds, optional, limit):
            label = "" if (limit or (would and optional)) and not kinds else label_of(kinds)
            label += f"{how_often(limit)}, " if limit else ""
            body = f"you may {_command(v, effect)}" if optional else inline(v, effect)
            return [f"{label}when {deeds.event(v, pattern, would=would)}, {body}"]
        case fx.Usable():
            return _usable(v, ability)
        case fx.Trigger(_, effect) | fx.Watch(_, effect):
            return _opening(v, f"{awaited(v, ability)}, ", effect, is_thing=is_thing)
    return [rule(v, ability)]


def _usable(v: Voice, ability: fx.Usable) -> list[str]:
    limit, effect = ability.limit, ability.effect
    label = f"{how_often(limit)}, " if limit and not ability.kinds else label_of(ability.kinds)
    told = (
        [f"{label}you may {_command(v, effect)}"]
        if ability.optional
        else _opening(v, label, effect, is_thing=True)
    )
    told += [f"use this ability only {how_often(limit)}"] if limit and ability.kinds else []
    told += (
        [f"use this ability only if {conditions.condition(v, ability.condition)}"]
        if ability.condition
        else []
    )
    return told + [f"{ruled_players(v, ability.users)} may use this ability"] * (
        ability.users != fx.YOU
    )


def _opening(v: Voice, words: str, effect: fx.Effect, *, is_thing: bool) -> list[str]:
    """A sentence for each step, unless one of them could be taken for a rule of its own."""
    steps = in_turn(v, effect)
    is_plain = not any(
        isinstance(step, fx.Lasting) and isinstance(step.rule, fx.Trigger) for _, step in steps[:-1]
    )
    is_plain &= not is_thing or not any(
        isinstance(step, fx.If | fx.ForEach | fx.Lasting) and _could_stand(step)
        for _, step in steps[bool(words) :]
    )
    is_plain &= (
        not (words.endswith((": ", "like, ")) or re.fullmatch(r"[\w ]+ per \w+, ", words))
        or not isinstance(fx.unlabelled(steps[0][1]), fx.May)
        if steps
        else True
    )
    if not is_plain:
        whole = grouped(inline(v, effect)) if len(steps) == 1 else inline(v, effect)
        return [f"{words or 'play this card to '}{whole}"]
    # Without a "then", two groups of players could both be found before either acts.
    are_sifted = [_is_for_some_players(step) for _, step in steps]
    told = [
        "then " * (are_sifted[at] and any(are_sifted[:at])) + clause(voice, step)
        for at, (voice, step) in enumerate(steps)
    ]
    return [words + told[0], *told[1:]] if told else []


def _is_for_some_players(step: fx.Effect) -> bool:
    players = getattr(fx.unlabelled(step), "each", None)
    return isinstance(players, fx.AllPlayers) and bool(players.where or players.rank)


def _could_stand(step: fx.Effect) -> bool:
    does = [node for node in fx.walk(step) if isinstance(node, fx.Do)]
    return (isinstance(step, fx.Lasting) and step.duration.until is fx.Until.THIS_LEAVES) or any(
        do.cards == fx.THIS or do.verb in ("win", "lose the game", "end the round", "score double")
        for do in does
    )

"""Joins steps so that each label is in scope where it is read, and gives a program one form."""

import re
from functools import partial
from itertools import count

from magicnumbers import effects as fx
from magicnumbers.effects.schema import ACTION, THING
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.lowering import labels_defined, labels_read

_WAITS = (fx.Trigger, fx.Replacement, fx.Watch)
#: Nobody would pay for these.
_LOSSES = ("discard", "lose", "sacrifice", "transfer")
_OPPOSITES = {fx.SOME: fx.NONE, fx.NONE: fx.SOME}
_DAMAGE_CHANGES = {
    fx.Operator.TIMES: fx.Change.MULTIPLY,
    fx.Operator.PLUS: fx.Change.ADD,
    fx.Operator.MINUS: fx.Change.SUBTRACT,
}
#: The abilities that come first, whatever order they were written in.
_FIRST = {
    kind: at
    for at, kind in enumerate(
        (fx.Has, fx.Worth, fx.PlayOnlyIf, fx.PlayCost, fx.PlayInto, fx.OnPlay)
    )
}


def needed(tree: object) -> set[int]:
    """The labels that something reads and does not define."""
    return {ref.label for ref in _refs(tree)} - labels_defined(tree)


def _refs(tree: object) -> list[fx.Ref]:
    """To leave a card out, it need not have been chosen."""
    nodes = list(fx.walk(tree))
    left_out = [
        id(n.tests[0].cards)
        for n in nodes
        if isinstance(n, fx.Except) and isinstance(n.tests[0], fx.OneOf)
    ]
    return [
        n
        for n in nodes
        if isinstance(n, fx.Ref) and not getattr(n, "of", None) and id(n) not in left_out
    ]


def _hidden(effect: fx.Effect) -> set[int]:
    """The labels that an effect sets only sometimes, or over and over."""
    match effect:
        case fx.Steps(steps):
            return set().union(*map(_hidden, steps))
        case fx.Step(inner):
            return _hidden(inner)
        case fx.If(_, then, otherwise):
            return labels_defined((then, otherwise))
        case fx.ForEach(_, label, inner):
            return {label} | labels_defined(inner)
        case fx.May(_, inner) | fx.Repeat(_, inner):
            return labels_defined(inner)
        case fx.Modes() | fx.Pay():
            return labels_defined(effect)
        case fx.Lasting(rule):
            return labels_defined(tuple(n for n in fx.walk(rule) if isinstance(n, _WAITS)))
    return set()


def _unguarded(step: fx.Effect, tree: fx.Effect) -> set[int]:
    """What a step needs, but for all that "if you do" makes sure of."""
    if not isinstance(step, fx.If):
        return needed(step)
    done = {
        c.label
        for c in getattr(step.condition, "conditions", (step.condition,))
        if isinstance(c, fx.Done)
    }
    sure = labels_defined(
        tuple(n.effect for n in fx.walk(tree) if isinstance(n, fx.Step) and n.label in done)
    )
    return needed(step) - (sure - needed(step.otherwise))


def attached(tree: fx.Effect, step: fx.Effect) -> fx.Effect | None:
    """A step after others, inside the last if it speaks of what that does. None if it cannot be."""
    if isinstance(step, fx.Steps):
        whole: fx.Effect | None = tree
        if len(step.steps) > 1 and needed(step) & _hidden(tree):
            return _attached(tree, step)
        for part in step.steps:
            whole = whole and _attached(whole, part)
        return whole
    return _attached(tree, step)


def _attached(tree: fx.Effect, step: fx.Effect) -> fx.Effect | None:
    if tree == fx.NOTHING:
        return step
    *earlier, last = fx.steps_of(tree)
    for loop in fx.steps_of(tree):
        step = _over_all_laps(loop, step)
    wanted = _unguarded(step, tree)
    if wanted & _hidden(last):
        joined = _inside(last, step, wanted)
    elif wanted & _hidden(fx.Steps(tuple(earlier))):
        # "If you do" has reopened an earlier step, and this goes on from there.
        is_open = isinstance(last, fx.If) and not last.otherwise
        reopened = is_open and not _unguarded(fx.changed(last, then=step), tree) & _hidden(tree)
        joined = fx.changed(last, then=fx.in_sequence(last.then, step)) if reopened else None  # type: ignore[attr-defined]
    else:
        step = _sparing_every_lap(tree, step)
        joined = _chained(last, step) or fx.in_sequence(last, step)
    return joined and fx.in_sequence(*earlier, joined)


def _over_all_laps(loop: fx.Effect, step: fx.Effect) -> fx.Effect:
    """ "Those cards", after "each player", are all the players' cards."""
    if not isinstance(loop, fx.ForEach) or not isinstance(loop.each, fx.Players):
        return step
    refs = [ref for ref in _refs(step) if ref.label in _hidden(loop)]
    are_totals = all(
        isinstance(r, fx.AmountRef) or (isinstance(r, fx.CardRef) and r.many) for r in refs
    )
    is_outcome = isinstance(step, fx.If) and any(
        isinstance(r, fx.AmountRef) for r in _refs(step.condition) if r in refs
    )
    if not are_totals or is_outcome:
        return step
    return fx.rewrite(step, lambda node: fx.changed(node, of=fx.EVERYONE) if node in refs else node)


def _sparing_every_lap(tree: fx.Effect, step: fx.Effect) -> fx.Effect:
    """Once each player has chosen a card, "all other cards" spares them all."""
    loops = [s for s in fx.steps_of(tree) if isinstance(getattr(s, "each", None), fx.Players)]
    chosen = labels_defined(tuple(loops))

    def widened(node: fx.Node) -> fx.Node:
        match node:
            case fx.Except((fx.OneOf(fx.CardRef(label, of=None) as ref),)) if label in chosen:
                return fx.swapped(node, ref, fx.changed(ref, many=True, of=fx.EVERYONE))
        return node

    return fx.rewrite(step, widened) if chosen else step


def _inside(last: fx.Effect, step: fx.Effect, wanted: set[int]) -> fx.Effect | None:
    def within(field: str, holder: fx.Node = last) -> fx.Effect | None:
        joined = _attached(getattr(holder, field), step)
        return joined and fx.changed(holder, **{field: joined})  # type: ignore[return-value]

    match last:
        case fx.Step(_, label):
            return None if label in wanted else within("effect")
        case fx.If(_, then, otherwise):
            in_then, in_other = (bool(wanted & labels_defined(part)) for part in (then, otherwise))
            return None if in_then and in_other else within("then" if in_then else "otherwise")
        case fx.ForEach(_, label):
            is_about_a_lap = label in wanted or (
                isinstance(step, fx.If) and not fx.contains(step.condition, fx.AmountRef)
            )
            return within("effect") if is_about_a_lap else None
        case fx.May() | fx.Pay():
            return within("effect")
        case fx.Lasting(rule) if isinstance(rule, _WAITS):
            joined = within("effect", rule)
            return joined and fx.changed(last, rule=joined)
    return None


def _chained(last: fx.Effect, step: fx.Effect) -> fx.Effect | None:
    """Cases that exclude each other are one choice, so that the first cannot set off the second."""
    if not isinstance(last, fx.If) or not isinstance(step, fx.If):
        return None
    if not are_exclusive(last.condition, step.condition):
        return None
    otherwise = step if last.otherwise is None else _chained(last.otherwise, step)
    return otherwise and fx.changed(last, otherwise=otherwise)


def are_exclusive(one: fx.Condition, other: fx.Condition) -> bool:
    if _opposite(one) in (other, _opposite(fx.negated(other))):
        return True
    if isinstance(one, fx.CardIs) and isinstance(other, fx.CardIs) and one.cards == other.cards:
        if (fx.Except(one.tests),) == other.tests or one.tests == (fx.Except(other.tests),):
            return not fx.are_several(one.cards)
        kinds = {test.key for test in (*one.tests, *other.tests) if isinstance(test, fx.IsA)}
        return kinds >= {THING, ACTION} and not fx.are_several(one.cards)
    compared = [node for node in fx.walk((one, other)) if isinstance(node, fx.Compare)]
    bounds = [node.comparison.amount for node in compared if node.comparison.amount]
    if len({node.amount for node in compared}) != 1 or not all(
        isinstance(b, fx.Number) for b in bounds
    ):
        return False
    near = {bound.value + step for bound in (fx.ZERO, *bounds) for step in range(-2, 3)}  # type: ignore[attr-defined]
    return not any(_may_hold(one, number) and _may_hold(other, number) for number in near)


def _may_hold(condition: fx.Condition, number: int) -> bool:
    match condition:
        case fx.Compare(_, fx.Comparison(relation, bound)):
            return relation.holds(number, getattr(bound, "value", 0))
        case fx.AllOf(conditions):
            return all(_may_hold(part, number) for part in conditions)
        case fx.AnyOf(conditions):
            return any(_may_hold(part, number) for part in conditions)
    return True


def with_otherwise(tree: fx.Effect, other: fx.Effect) -> fx.Effect | None:
    """Gives the latest "if" or "may" its other case. None if there is none."""
    *earlier, last = fx.steps_of(tree) or (fx.NOTHING,)
    joined: fx.Effect | None = None
    match last:
        case fx.If(_, then, otherwise):
            field = "otherwise" if otherwise else "then"
            inner = otherwise or then
            ends_in_if = (
                inner != fx.NOTHING
                and isinstance(fx.steps_of(inner)[-1], fx.If)
                and (otherwise or isinstance(inner, fx.Steps))
            )
            if ends_in_if and (deeper := with_otherwise(inner, other)):
                joined = fx.changed(last, **{field: deeper})
            elif not otherwise and not needed(other) & labels_defined(then):
                joined = fx.changed(last, otherwise=other)
        case fx.Step(fx.May(), label) if not with_otherwise(last.effect, other):
            joined = fx.in_sequence(last, fx.If(fx.Not(fx.Done(label)), other))
        case fx.Step(inner) | fx.May(_, inner) | fx.Pay(_, inner) | fx.ForEach(_, _, inner):
            deeper = with_otherwise(inner, other)
            joined = deeper and fx.changed(last, effect=deeper)
        case fx.Lasting(fx.Trigger() as rule):
            deeper = with_otherwise(rule.effect, other)
            joined = deeper and fx.changed(last, rule=fx.changed(rule, effect=deeper))
    return joined and fx.in_sequence(*earlier, joined)


def _is_given_up(step: fx.Effect) -> bool:
    """Whether you sacrifice something, or discard a card of some kind."""
    match step:
        case fx.Do("sacrifice" | "discard" as verb, fx.You(), fx.PickCards(among, up_to=False)):
            return verb == "sacrifice" or bool(getattr(among, "tests", ()))
        case fx.Modes(fx.You(), modes, 1, 1):
            return all(_is_given_up(mode.effect) for mode in modes)
    return False


def _as_one_kind(cards: fx.Cards | None) -> fx.Cards | None:
    """To wait for your Ships or your Ports is to wait for your "Ships or Ports"."""
    members = [m for m in getattr(cards, "members", ()) if isinstance(m, fx.AllCards)]
    places = {member.among for member in members}
    are_plain = all(
        len(m.tests) == 1 and isinstance(m.tests[0], fx.IsA) and not m.rank for m in members
    )
    is_owned = len(places) == 1 and getattr(members[0].among, "owner", None)
    if not (is_owned and are_plain) or cards != fx.CardGroup(tuple(members)):
        return cards
    return fx.AllCards(members[0].among, (fx.Either(tuple(member.tests for member in members)),))


def normalised(program: fx.Program) -> fx.Program:
    """With no label that nothing reads, costs made plain, and labels numbered as they come."""
    read = labels_read(program)
    judged = {node.label for node in fx.walk(program) if isinstance(node, fx.Done)}

    def tidied(node: fx.Node) -> fx.Node:
        match node:
            case (
                fx.Step(inner, label)
                | fx.LabelledCards(inner, label)
                | fx.LabelledPlayers(inner, label)
            ):
                return node if label in read else inner
            case fx.Happening(label=label, through=through):
                ordered = tuple(sorted(through, key=_order_of_test))
                cards = _as_one_kind(node.cards)
                return fx.changed(node, label=label * (label in read), through=ordered, cards=cards)
            case fx.Watch(fx.Compare(fx.Count(pool)), effect):
                # It fires once however many cards have come to fit, so it must deal with them all.
                return fx.changed(node, effect=fx.rewrite(effect, partial(_all_destroyed, pool)))
            case (
                fx.AllCards(tests=tests)
                | fx.EndCards(tests=tests)
                | fx.CardIs(tests=tests)
                | fx.Except(tests)
                | fx.LastPlayed(tests)
            ) if tests[1:]:
                return fx.changed(node, tests=tuple(sorted(tests, key=_order_of_test)))
            case fx.Not(fx.Compare() as denied):
                return _opposite(denied)
            case fx.Usable(fx.May(fx.You(), inner), optional=False):
                return tidied(fx.changed(node, effect=inner, optional=True))
            case fx.Usable(fx.Steps((cost, *rest))) if _is_given_up(cost) and not fx.contains(
                tuple(rest), fx.Done
            ):
                # Otherwise a player with nothing to give up would have the rest for nothing.
                return fx.changed(node, effect=fx.Pay(cost, fx.in_sequence(*rest)))
            case fx.Replacement():
                return _as_a_change_of_damage(node) or node
            case fx.Program(abilities):
                return fx.Program(
                    tuple(sorted(abilities, key=lambda a: _FIRST.get(type(a), len(_FIRST))))
                )
            case fx.If(test, _, fx.If(other, then, None)) if other == _opposite(test):
                return fx.changed(node, otherwise=then)
            case fx.ForEach(effect=demand) | fx.Trigger(effect=demand) if (
                owed := _as_far_as_possible(demand)
            ) != demand:
                return fx.changed(node, effect=owed)
            case fx.OnPlay(fx.Steps((*_, fx.Do(who=fx.PlayerRef()))) as demand):
                return fx.changed(node, effect=_as_far_as_possible(demand))
            case fx.Steps(steps):
                return _with_costs(fx.steps_of(fx.in_sequence(*steps)), judged)
            case fx.ForEach(fx.Players() as each, label, fx.Do(verb, fx.PlayerRef(who)) as do):
                together = fx.changed(do, who=each)
                is_joint = VERBS[verb].is_joint and who == label and not do.player
                return together if is_joint and label not in labels_read(together) else node
        return node

    program = fx.rewrite(program, tidied)
    numbers, new = count(1), {0: 0}
    for node in fx.walk(program):
        if not isinstance(node, fx.Ref) and (label := getattr(node, "label", 0)) not in new:
            new[label] = next(numbers)
    return fx.rewrite(
        program,
        lambda n: fx.changed(n, label=new.get(n.label, n.label)) if "label" in n.FIELDS else n,  # type: ignore[attr-defined]
    )


def _is_a_count(amount: fx.Amount) -> bool:
    """Whether it is never below zero."""
    is_a_counter = isinstance(amount, fx.Stock) and amount.name != fx.POINTS
    return is_a_counter or isinstance(amount, fx.Count | fx.CountPlayers | fx.Times | fx.CountersOn)


def _opposite(test: fx.Condition) -> fx.Condition:
    if isinstance(test, fx.Compare) and _is_a_count(test.amount) and test.comparison in _OPPOSITES:
        return fx.changed(test, comparison=_OPPOSITES[test.comparison])
    return fx.negated(test)


def _all_destroyed(pool: fx.Cards, node: fx.Node) -> fx.Node:
    is_one = isinstance(node, fx.Do) and (node.verb, node.cards) == (
        "destroy",
        fx.PickCards(pool, fx.ONE),
    )
    return fx.changed(node, cards=pool) if is_one and fx.contains(pool, fx.Such) else node


def _as_a_change_of_damage(rule: fx.Replacement) -> fx.DamageChange | None:
    """ "It takes twice that much instead" is one of the changes that all apply."""
    pattern, dealt = rule.happening, fx.AmountRef(rule.happening.label)
    victims = (
        pattern.cards,
        fx.CardRef(pattern.label),
        pattern.player,
        fx.PlayerRef(pattern.label, fx.Part.OTHER),
    )
    match rule.effect:
        case fx.Steps((fx.Do("prevent"), fx.Do("deal", amount=fx.Arithmetic() as size) as do)):
            change, by = _DAMAGE_CHANGES.get(size.operator), {size.left, size.right} - {dealt}
            is_in_order = size.left == dealt or (
                size.right == dealt and change is fx.Change.MULTIPLY
            )
            is_the_same = pattern.verbs == ("deal",) and (do.cards or do.player) in victims
            if (
                change
                and is_in_order
                and is_the_same
                and isinstance(number := next(iter(by), None), fx.Number)
            ):
                return fx.DamageChange(fx.changed(pattern, label=0), change, number)
    return None


def _order_of_test(test: fx.CardTest) -> tuple[bool, str]:
    return not isinstance(test, fx.IsA | fx.Either), re.sub(r"(label|noun)=[^,)]*", "", repr(test))


def _as_far_as_possible(effect: fx.Effect) -> fx.Effect:
    """A payment that buys nothing cannot be escaped by having too little."""
    match effect:
        case fx.Do("pay" | "pay to" as verb):
            return fx.changed(effect, verb="lose" if verb == "pay" else "transfer")
        case fx.Steps((*earlier, last)):
            return fx.Steps((*earlier, _as_far_as_possible(last)))
        case fx.If(_, then, otherwise):
            other = otherwise and _as_far_as_possible(otherwise)
            return fx.changed(effect, then=_as_far_as_possible(then), otherwise=other)
    return effect


def _with_costs(steps: tuple[fx.Effect, ...], judged: set[int]) -> fx.Effect:
    """What follows a payment is what it pays for."""
    for at, step in enumerate(steps[:-1]):
        do = fx.unlabelled(step)
        if (
            isinstance(do, fx.Do)
            and VERBS[do.verb].is_payment
            and getattr(step, "label", 0) not in judged
        ):
            rest = steps[at + 1 :]
            losses = [fx.unlabelled(later) for later in rest]
            if all(isinstance(n, fx.Do) and n.verb in _LOSSES and n.who == do.who for n in losses):
                break
            if do.who == fx.YOU or all(
                getattr(fx.unlabelled(s), "who", None) == do.who for s in rest
            ):
                return fx.in_sequence(*steps[:at], fx.Pay(step, _with_costs(rest, judged)))
    return fx.in_sequence(*steps)

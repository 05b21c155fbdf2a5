"""'For each', 'up to a maximum of' and 'to a minimum of'."""

from magicnumbers import effects as fx
from magicnumbers.effects.schema import IN_POINTS
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Many, SomeCards, SomePlayers
from magicnumbers.language.resolving.card_pronouns import step_called
from magicnumbers.language.resolving.discourse import Context, Use
from magicnumbers.language.resolving.players import is_each
from magicnumbers.language.resolving.pools import kind_of
from magicnumbers.language.resolving.rules import is_rule
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.lowering import labels_read

#: "For each one", "for each of them".
_EACH_ONE = (SomeCards(), d.It(many=True), SomeCards(of=d.It(many=True)))


def per(c: Context, draft: p.Frames, each: fx.Node) -> fx.Effect:
    """A count multiplies a step's own number. The step is repeated only if it has none."""
    discourse, body = c.discourse, draft.effect
    letter = each.letter if isinstance(each, d.Tagged) else ""
    each = each.phrase if isinstance(each, d.Tagged) else each
    if (
        isinstance(each, SomeCards | SomePlayers)
        and each.quantity.many is Many.NUMBER
        and each.quantity.amount == fx.ONE
    ):
        each = fx.changed(each, quantity=d.BARE)
    is_a_pronoun = isinstance(each, d.It) or (
        isinstance(each, SomeCards)
        and not each.tests
        and not each.place
        and not each.result
        and not each.has_noun
    )
    if is_a_pronoun and discourse.taken and discourse.taken[-1].stock is not None:
        if each not in _EACH_ONE or "add counters" in discourse.taken[-1].verbs:
            raise draft.frame.refusal("it is not clear whether cards or counters are counted")
        each = fx.AmountRef(discourse.taken[-1].label)
    elif each in _EACH_ONE and draft.is_tail and _counts_what_was_moved(c, body):
        each = fx.AmountRef(discourse.taken[-1].label)
    if isinstance(each, SomePlayers):
        each = fx.changed(each, quantity=d.Quantity(Many.ALL), plural=True)
    if isinstance(each, fx.Players) and getattr(each, "part", None) not in (
        fx.Part.CARDS,
        fx.Part.AMOUNT,
    ):
        counting: fx.Amount = fx.CountPlayers(each)
    else:
        counting = d.Counted(each).at(draft.frame.span) if isinstance(each, fx.Cards) else each  # type: ignore[assignment]
    if (
        isinstance(each, SomeCards)
        and (result := each.result)
        and not result.is_past
        and not step_called(c, result.verb)
        and not fx.contains(body, d.Result)
        and not any(getattr(n, "verb", "") == result.verb for n in fx.walk(body))
    ):
        # "For each Action you play" waits for them.
        one = fx.changed(each, result=None, quantity=d.Quantity(Many.A))
        event = d.Occurs(result.who, (fx.Do(result.verb, cards=one),)).at(each.span)
        return c.read(p.Frames(p.When(event).at(draft.frame.span), body).at(draft.span))  # type: ignore[no-any-return]
    if is_rule(body, is_timed=c.per_turn) and not letter:
        return c.read(_scaled_rule(body, counting, draft.frame))  # type: ignore[no-any-return]
    do = getattr(body, "effect", None)
    if (
        isinstance(do, fx.Do)
        and do.verb == "deal"
        and fx.contains(each, d.They)
        and isinstance(do.player, SomePlayers)
        and is_each(do.player)
    ):
        # "To each opponent for each Ship they control" is counted for each of them.
        return c.read(_scaled_sum(body, counting))  # type: ignore[no-any-return]
    inner = c.but(at_top=False)
    if draft.is_tail and not letter:
        steps = len(discourse.taken)
        effect = inner.read(body)
        # What is counted was there before this step.
        own, discourse.taken = discourse.taken[steps:], discourse.taken[:steps]
        hidden = [
            m
            for m in discourse.mentions
            if any(m is taken.cards and m.ref != fx.THIS for taken in own)
        ]
        discourse.mentions = [m for m in discourse.mentions if m not in hidden]
        times = c.looking.read(counting)
        discourse.taken += own
        discourse.mentions += hidden
        for taken in own:
            taken.has_amount = True
        return _multiplied(effect, times)
    times, label = c.looking.read(counting), discourse.label()
    members = (
        times.cards
        if isinstance(times, fx.Count)
        else times.players
        if isinstance(times, fx.CountPlayers)
        else None
    )
    discourse.clause += 1
    discourse.tags[letter] = label
    if isinstance(members, fx.Players):
        with discourse.laps():
            discourse.mention(fx.PlayerRef(label), many=False)
            effect = inner.read(body)
    else:
        if members and isinstance(each, SomeCards):
            nouns = tuple(test for test in each.tests if isinstance(test, fx.IsA))
            discourse.mention(
                fx.CardRef(label),
                False,
                tests=nouns,
                kind=kind_of(each),
                zone=getattr(getattr(members, "among", None), "zone", ""),
            )
        effect = inner.but(use=Use.PICK).read(body)
    if members and (letter or label in labels_read(effect)):
        return fx.ForEach(members, label, effect)
    return _multiplied(effect, times)


def _multiplied(effect: fx.Effect, times: fx.Amount) -> fx.Effect:
    do = fx.unlabelled(effect)
    if isinstance(effect, fx.ForEach) and effect.label in labels_read(times):
        return fx.changed(effect, effect=_multiplied(effect.effect, times))
    if isinstance(do, fx.Do) and do.verb not in ("roll", "flip", "set", "multiply"):
        if do.verb in ("attack", "perform"):
            return fx.Repeat(times, effect)
        picks = [
            node
            for node in fx.walk(do)
            if isinstance(node, fx.PickCards | fx.PickPlayers | fx.PickNumber | fx.Dice)
        ]
        if do.amount and not picks:
            return fx.swapped(effect, do, fx.changed(do, amount=fx.times(do.amount, times)))
        if (
            do.amount
            and all(isinstance(pick, fx.PickPlayers) for pick in picks)
            and do.verb != "draw"
        ) or (do.amount and do.verb in ("deal", "heal")):
            return fx.swapped(effect, do, fx.changed(do, amount=fx.times(do.amount, times)))
        if (
            len(picks) == 1
            and isinstance(pick := picks[0], fx.PickCards)
            and pick.count
            and not do.amount
            and not pick.together
        ):
            return fx.swapped(effect, pick, fx.changed(pick, count=fx.times(pick.count, times)))
    return fx.Repeat(times, effect)


def _scaled_sum(body: fx.Effect, times: fx.Amount) -> fx.Effect:
    size = next(node for node in fx.walk(body) if isinstance(node, d.Sum))
    quantity = d.Quantity(Many.NUMBER, fx.times(size.quantity.amount or fx.ONE, times))
    return fx.swapped(body, size, fx.changed(size, quantity=quantity))


def _scaled_rule(body: fx.Effect, times: fx.Amount, frame: p.Frame) -> fx.Effect:
    for node in fx.walk(body):
        if isinstance(node, p.Boost):
            scaled = (
                fx.changed(do, amount=fx.times(do.amount or fx.ONE, times))
                if do.amount != fx.ZERO
                else do
                for do in node.changes
            )
            return fx.swapped(body, node, fx.changed(node, changes=tuple(scaled)))
        if isinstance(node, fx.Do) and node.amount and node.verb != "multiply":
            return fx.swapped(body, node, fx.changed(node, amount=fx.times(node.amount, times)))
        if isinstance(node, d.Quantity) and node.extra:
            return fx.swapped(
                body, node, fx.changed(node, amount=fx.times(node.amount or fx.ONE, times))
            )
    raise frame.refusal("there is no number here to multiply")


def capped(effect: fx.Effect, most: fx.Amount, frame: p.Capped) -> fx.Effect:
    """A fixed gain is capped by the total that it brings; any other by its own size."""
    do = fx.unlabelled(effect)
    if isinstance(do, fx.Lasting) and isinstance(rule := do.rule, fx.Adjust) and frame.is_signed:
        size = fx.Arithmetic(rule.amount, fx.Operator.AT_MOST, most)
        return fx.changed(do, rule=fx.changed(rule, amount=size))
    if (
        not isinstance(do, fx.Do)
        or do.amount is None
        or fx.contains(do.amount, fx.Dice, fx.PickNumber)
    ):
        raise frame.refusal("there is no amount here to limit")
    if isinstance(do.amount, fx.Number):
        totals = {
            "gain": fx.Stock(do.who, do.stock or ""),
            "add counters": fx.CountersOn(do.cards, do.stock or "")
            if do.cards == fx.THIS
            else None,
        }
        if (total := totals.get(do.verb)) is None:
            raise frame.refusal("it is not clear what this is the most of")
        most = fx.Arithmetic(most, fx.Operator.MINUS, total)
    return fx.swapped(
        effect, do, fx.changed(do, amount=fx.Arithmetic(do.amount, fx.Operator.AT_MOST, most))
    )


def floored(effect: fx.Effect, least: int, frame: p.Frame) -> fx.Effect:
    """Gives a floor to the last reduction in an effect."""
    cuts = [
        node
        for node in fx.walk(effect)
        if getattr(node, "change", None) is fx.Change.SUBTRACT
        or (isinstance(node, fx.Do) and node.verb in ("lose", "reduce") and _can_be_floored(node))
    ]
    if len(cuts) != 1:
        advice = 'It goes after one fixed loss, as in "lose 3 points, to a minimum of 1".'
        raise frame.refusal("it is not clear what this is the least of", advice)
    is_of_points = any(
        getattr(node, role, "") in (fx.POINTS, IN_POINTS)
        for node in fx.walk(cuts[0])
        for role in ("stock", "name")
    )
    floor = least if least or is_of_points else None  # All else stops at zero anyway.
    return fx.swapped(effect, cuts[0], fx.changed(cuts[0], floor=floor))


def _can_be_floored(do: fx.Do) -> bool:
    """In "lose half your gold, minimum 1", it is the loss that is at least 1."""
    is_of_counters = isinstance(do.gauge, fx.CountersOn | fx.GameNumber)
    return isinstance(do.amount, fx.Number) and not is_of_counters


def _counts_what_was_moved(c: Context, body: fx.Effect) -> bool:
    """After "destroy all Ships", "for each" leaves out one that could not be destroyed."""
    step = c.discourse.taken[-1] if c.discourse.taken else None
    if not (step and step.said and step.cards and step.cards.many) or step.is_per_lap:
        return False
    is_moved = bool(VERBS[step.said.verb].destination(step.said))
    return is_moved and not fx.contains(body, d.It, d.They, d.Controller)

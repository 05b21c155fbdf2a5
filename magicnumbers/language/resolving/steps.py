"""The words that steer steps: "then", "otherwise", "instead", "may", "or" and costs."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives.ending import LOSE
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.normal_form import attached, needed, with_otherwise
from magicnumbers.language.resolving import triggers
from magicnumbers.language.resolving.branches import (
    chosen_first,
    is_about_failing,
    without_instead,
)
from magicnumbers.language.resolving.discourse import Context, Role, Taken, reads
from magicnumbers.language.resolving.rules import STANDING, is_rule
from magicnumbers.verbs.lowering import labels_defined


def extended(c: Context, tree: fx.Effect, draft: fx.Effect, span: tuple[int, int]) -> fx.Effect:
    """Some steps, with one more draft after them."""
    where = d.Draft().at(getattr(draft, "span", span))
    match draft := as_otherwise(c, draft):
        case p.Sequence(parts):
            for part in parts:
                tree = extended(c, tree, part, where.span)
            return tree
        case p.Frames(p.Then(), inner):
            return extended(c, tree, inner, span)
        case p.Frames(p.Otherwise() as frame, inner):
            starts_a_sentence = c.discourse.source.text[: frame.span[0]].rstrip().endswith(".")
            if starts_a_sentence and _ends_in_cases(tree):
                advice = 'Say "If it is neither ... nor ...".'
                raise frame.refusal('it is not clear which "if" this is the other case of', advice)
            if joined := with_otherwise(
                tree, c.but(at_top=False).read(inner if c.would else without_instead(inner))
            ):
                return joined
            if not fx.contains(tree, fx.If, fx.May):
                raise frame.refusal('there is no "if" before this')
            raise frame.refusal(
                'this does not follow its "if", or speaks of something from the other case'
            )
        case p.Frames(p.If() | p.Unless() as frame, inner) if (
            _says_instead(inner)
            and not is_about_failing(frame)
            and not triggers.is_event(c, frame)
            and not c.would
        ):
            return _in_place_of_the_last(c, tree, draft, frame)
    return joined_to(tree, c.read(draft), where)


def _ends_in_cases(tree: fx.Effect) -> bool:
    """Whether the last two steps each ask about the same card or number."""
    asked = [
        getattr(step.condition, "cards", None) or getattr(step.condition, "amount", None)
        for step in fx.steps_of(tree)[-2:]
        if isinstance(step, fx.If) and not step.otherwise
    ]
    return len(asked) == 2 and asked[0] is not None and asked[0] == asked[1]


def as_otherwise(c: Context, draft: fx.Effect) -> fx.Effect:
    """After "if you control a Ship, draw", "if you don't" is the other case."""
    latest = c.discourse.taken[-1] if c.discourse.taken else None
    match draft, latest and latest.only_if:
        case p.Frames(
            p.If(d.Holds(who, fx.Not(d.Did(False, False)))) as frame
        ), d.Holds() | d.Outcomes() as before:
            is_same = who == getattr(before, "players", fx.YOU) or (
                isinstance(who, d.They) and getattr(before, "players", fx.YOU) != fx.YOU
            )
            is_a_choice = latest and not {"may", "offer", "cost"}.isdisjoint(latest.verbs)
            if is_same and not is_a_choice and isinstance(draft, p.Frames):
                return fx.changed(draft, frame=p.Otherwise().at(frame.span))
    return draft


def joined_to(tree: fx.Effect, step: fx.Effect, where: d.Draft) -> fx.Effect:
    if (joined := attached(tree, step)) is None:
        advice = "Move it next to the words that it depends on."
        raise where.refusal(
            "this speaks of something that may not have happened, or happened more than once",
            advice,
        )
    return joined


def _is_one_deed(effect: fx.Effect) -> bool:
    return isinstance(fx.unlabelled(effect), fx.Do)


def _says_instead(effect: fx.Effect) -> bool:
    return any(isinstance(node, p.Instead) for node in fx.walk(effect))


def _in_place_of_the_last(
    c: Context, tree: fx.Effect, draft: p.Frames, frame: p.If | p.Unless, is_paid_for: bool = False
) -> fx.Effect:
    """ "Gain 2 points. If you control a Barn, gain 5 points instead."."""
    *others, paid = fx.steps_of(tree) or (fx.NOTHING,)
    if isinstance(pay := fx.unlabelled(paid), fx.Pay) and _is_one_deed(pay.effect):
        rest = _in_place_of_the_last(c, pay.effect, draft, frame, is_paid_for=True)
        return fx.in_sequence(*others, fx.swapped(paid, pay, fx.changed(pay, effect=rest)))
    plain = without_instead(draft)
    previous = [t for t in c.discourse.taken if not t.happening and "choose" not in t.verbs]
    previous = previous[:-1] if is_paid_for else previous
    alone = [t for t in previous if t.sentence == previous[-1].sentence]
    *earlier, last = fx.steps_of(tree) or (fx.NOTHING,)
    if previous and (moved := previous[-1].cards) and moved.is_dealt_with:
        moved.zone = ""  # It has not been moved after all.
    read = c.but(at_top=False, is_instead=True).read(plain)
    do = fx.unlabelled(last)
    stocks = {n.stock for n in fx.walk(read) if isinstance(n, fx.Do) and n.stock}
    verbs = {n.verb for n in fx.walk(read) if isinstance(n, fx.Do)}
    like = [t for t in previous if not verbs.isdisjoint(t.verbs)]
    sizes = [n.amount for n in fx.walk(read) if isinstance(n, fx.Do) and n.verb in verbs]
    is_a_rate = like and fx.contains(getattr(do, "amount", None), fx.Count)
    if (
        isinstance(read, fx.If)
        and (not like or like[-1] is previous[-1])
        and (not isinstance(do, fx.ForEach) or getattr(read.then, "each", None) == do.each)
        and not (is_a_rate and all(isinstance(size, fx.Number) for size in sizes))
        and isinstance(do, fx.Do | fx.ForEach)
        and not read.otherwise
        and (
            len(alone) == 1
            or getattr(do, "verb", "") in verbs
            or getattr(do, "stock", None) in stocks
        )
    ):
        before, last = chosen_first(last, needed(read))
        if isinstance(fx.unlabelled(read.then), fx.May):
            advice = 'Say "If ..., do this or do that. Otherwise, do that."'
            raise frame.refusal("it is not clear what happens if this is declined", advice)
        if not needed(read) & labels_defined(last):
            return fx.in_sequence(*earlier, *before, fx.changed(read, otherwise=last))
    raise frame.refusal(
        'it is not clear what this is "instead" of', 'Say "If ..., do this. Otherwise, do that."'
    )


@reads(p.Chooser)
def _chooser(c: Context, said: p.Chooser) -> fx.Effect:
    """ "They choose which" must say only what is so already."""
    chooser = next((t.who for t in reversed(c.discourse.taken) if t.cards or "or" in t.verbs), None)
    if chooser is None or said.is_you != (chooser == c.you):
        raise said.refusal(
            "this changes who chooses, too late",
            'Put "of your choice" or "of their choice" after the card.',
        )
    return fx.NOTHING


@reads(p.Sequence)
def _sequence(c: Context, sequence: p.Sequence) -> fx.Effect:
    return extended(c, fx.NOTHING, sequence, sequence.span)


def _is_imposed(node: fx.Node) -> bool:
    """Whether a rule for a time grants nothing, so that its "may" is a choice to make."""
    match node:
        case fx.Lasting(_, duration) if duration == STANDING:
            return False
        case fx.Lasting(fx.Adjust(fx.Setting()) as rule):
            return rule.change is fx.Change.SUBTRACT
    return isinstance(node, fx.Lasting) and isinstance(node.rule, fx.Ban | fx.Adjust)


@reads(fx.May)
def _may(c: Context, may: fx.May) -> fx.Effect:
    if is_rule(may.effect, is_timed=c.per_turn or c.duration is not None):
        effect: fx.Effect = c.read(may.effect)
        if not any(map(_is_imposed, fx.walk(effect))):
            return effect
    else:
        effect = c.but(at_top=False).read(may.effect)
    label = c.discourse.label()
    c.discourse.taken.append(Taken(label, ("may",), c.doer, c.discourse.sentence))
    return fx.Step(fx.May(c.doer, effect, may.words), label)


@reads(fx.Modes)
def _modes(c: Context, modes: fx.Modes) -> fx.Effect:
    discourse, options = c.discourse, []
    mentions, taken, added = list(discourse.mentions), list(discourse.taken), []
    zones, moved = {mention: mention.zone for mention in mentions}, set()
    for mode in modes.modes:
        options.append(fx.changed(mode, effect=c.but(at_top=False).read(mode.effect)))
        for mention in (m for m in mentions if m.zone != zones[m]):
            moved.add(mention)
            mention.zone = zones[mention]
        if (
            isinstance(mode.effect, p.Frames)
            and isinstance(mode.effect.frame, p.If)
            and mode.effect.is_tail
        ):
            raise mode.effect.frame.refusal(
                'it is not clear whether this "or" is a choice',
                'Say "If ..., do this. Otherwise, do that."',
            )
        # One option cannot speak of another, but a word left out is still understood.
        added += [m for m in discourse.mentions if m not in mentions]
        discourse.in_options |= {verb for t in discourse.taken[len(taken) :] for verb in t.verbs}
        stocks = [
            Taken(0, (), None, -1, stock=t.stock) for t in discourse.taken[len(taken) :] if t.stock
        ]
        discourse.mentions, discourse.taken = list(mentions), [*taken, *stocks]
    for mention in moved:
        mention.zone = ""
    discourse.mentions += added
    discourse.last_deed = None
    discourse.taken.append(Taken(label := discourse.label(), ("or",), c.doer, discourse.sentence))
    return fx.Step(fx.Modes(c.doer, tuple(options), modes.least, modes.most), label)


@reads(p.Cost)
def _cost(c: Context, draft: p.Cost) -> fx.Effect:
    discourse, c = c.discourse, c.but(at_top=False)
    size = len(discourse.mentions)
    cost = c.but(duration=None, is_paying=True).read(draft.cost)
    if (
        any(isinstance(node, fx.Do) and node.verb in ("roll", "flip") for node in fx.walk(cost))
        or getattr(fx.unlabelled(cost), "verb", "") == "choose"
        or isinstance(fx.unlabelled(cost), fx.May)
    ):
        raise draft.refusal("this is no cost", 'Join the two with "and", or with "If ...".')
    for mention in discourse.mentions[size:]:
        mention.role = Role.SPENT if isinstance(mention.ref, fx.Cards) else mention.role
    effect = c.read(draft.effect)
    if fx.unlabelled(effect) == fx.Do(LOSE, c.doer):
        raise draft.refusal("nobody would pay to lose the game")
    discourse.taken.append(Taken(label := discourse.label(), ("cost",), c.doer, discourse.sentence))
    return fx.Step(fx.Pay(cost, effect), label)

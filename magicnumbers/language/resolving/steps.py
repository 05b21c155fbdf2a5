"""The words that steer steps: subjects, "may", "or", costs, "for each" and "instead"."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives.attacking import ATTACK
from magicnumbers.core.primitives.ending import LOSE
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Many, SomePlayers
from magicnumbers.language.normal_form import are_exclusive, attached, needed, with_otherwise
from magicnumbers.language.resolving import triggers
from magicnumbers.language.resolving.branches import (
    chosen_first,
    conditional,
    is_about_failing,
    may_have_changed,
    stands_alone,
    without_instead,
)
from magicnumbers.language.resolving.discourse import Context, Role, Taken, Use, reads
from magicnumbers.language.resolving.players import is_each
from magicnumbers.language.resolving.rules import STANDING, THIS_TURN, is_rule
from magicnumbers.language.resolving.scaling import capped, per
from magicnumbers.language.resolving.special_deeds import without_paying
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.lowering import labels_defined

_SAY_WHOSE_TURN = 'Say "during your next turn" or "until your next turn".'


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


@reads(p.Subject)
def _subject(c: Context, draft: p.Subject) -> fx.Effect:
    discourse, players, body = c.discourse, draft.players, draft.effect
    discourse.clause += 1
    if isinstance(players, d.Controller) and players.plural and fx.contains(body, p.Per):
        raise draft.refusal(
            "it is not clear whose cards are counted", 'Say "For each ..., its controller ...".'
        )
    body = without_instead(body) if is_about_failing(players) else body
    if isinstance(players, SomePlayers):
        if players.first:
            return triggers.first_to(c, draft, players)
        receiver = getattr(getattr(body, "effect", None), "player", None)
        if players.other and is_each(players) and fx.contains(receiver, d.Ranked, fx.Rank):
            advice = 'Say "each opponent", or choose that player first.'
            raise players.refusal('it is not clear whom "other" leaves out', advice)
        many = players.quantity.many
        is_generic = many is Many.ANY and bool(
            players.where or isinstance(body, fx.May) or is_rule(body)
        )
        is_standing = (
            c.at_top
            and discourse.is_thing
            and is_rule(body)
            and not fx.contains(body, p.During)
            and not c.duration
        )
        is_generic |= (
            c.at_top
            and many is Many.A
            and (
                bool(players.where and discourse.is_thing and not discourse.is_continuing)
                or (discourse.source.is_rule and bool(players.where or is_rule(body)))
            )
        )
        is_generic = is_generic or (
            is_standing and bool(players.where or players.rank or players.against == fx.YOU)
        )
        is_open = isinstance(body, fx.May) or triggers.is_event(c, getattr(body, "frame", p.Then()))
        is_anyone = players.quantity == d.Quantity(Many.A) and not (is_generic or players.chooser)
        if (
            is_anyone
            and is_open
            and c.at_top
            and discourse.is_thing
            and not discourse.is_continuing
        ):
            advice = 'Say "Any player" or "Whenever a player", or begin with "Choose a player."'
            raise players.refusal("this could be one player or any", advice)
        if is_generic or (many is Many.THE and players.where and not players.rank):
            players = fx.changed(players, quantity=d.Quantity(Many.EACH))
        elif is_standing and not is_each(players):
            raise players.refusal(
                "it is not clear which player this is",
                'Say "each", or begin with "Choose a player."',
            )
    size = len(discourse.mentions)
    who = c.but(use=Use.PICK, do=None, verb=None).read(players)
    before: list[fx.Effect] = []
    for chosen in [m for m in getattr(who, "members", (who,)) if isinstance(m, fx.LabelledPlayers)]:
        before.append(fx.Do("choose", c.doer, player=chosen))
        if getattr(players, "rank", None) and not discourse.says("then", "now", "still"):
            discourse.ranked.append(before[-1])
        who = fx.swapped(who, chosen, fx.PlayerRef(chosen.label, many=fx.are_several(chosen)))
    if discourse.taken and _may_have_joined(discourse.taken[-1], who):
        advice = 'Say "everyone else", or begin with "Then".'
        if not discourse.says("then", "now", "still"):
            raise draft.refusal("the step before may have changed who these players are", advice)
    discourse.last_subject = who
    if not fx.are_several(who):
        return fx.in_sequence(*before, c.but(doer=who, bound=None).read(body))
    by_turns = any(
        isinstance(n, p.During) and fx.contains(n, d.They, d.Doer) for n in fx.walk(body)
    )
    if is_rule(body, is_timed=c.per_turn or c.duration is not None) and not by_turns:
        del discourse.mentions[size:]
        return fx.in_sequence(*before, c.but(doer=fx.THEM, bound=who).read(body))
    for best in [
        n for n in fx.walk(body) if isinstance(n, SomePlayers) and _is_the_same_for_all(n)
    ]:
        chosen = c.but(use=Use.PICK, do=None, verb=None).read(best)
        before.append(fx.Do("choose", c.doer, player=chosen))
        body = fx.swapped(body, best, fx.PlayerRef(chosen.label))
    ref = fx.PlayerRef(label := discourse.label())
    for mention in discourse.mentions[size:]:
        mention.ref = fx.swapped(mention.ref, fx.THEM, ref)
    discourse.mentions = [m for m in discourse.mentions if m.ref != who]
    with discourse.laps():
        if isinstance(who, fx.PlayerGroup) and c.you in who.members:
            body = fx.swapped(body, fx.YOU, d.DOER)  # "You both discard your hands".
        else:
            discourse.mention(ref, many=False)
        return fx.in_sequence(
            *before, fx.ForEach(who, label, c.but(doer=ref, bound=None, at_top=False).read(body))
        )


def _is_the_same_for_all(players: SomePlayers) -> bool:
    """ "The player with the least gold" is found once, before anyone has given them any."""
    is_one = players.quantity.many is Many.THE and not players.plural
    return bool(is_one and players.rank and not (players.against or players.other))


def _may_have_joined(latest: Taken, group: fx.Players) -> bool:
    """After "players with a Ship sacrifice it", those very players are among "those with none"."""
    before, after = getattr(latest.among, "where", None), getattr(group, "where", None)
    ranks = [getattr(players, "rank", None) for players in (latest.among, group)]
    are_apart = all(ranks) or bool(before and after and are_exclusive(before, after))
    return are_apart and may_have_changed(latest, group)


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


@reads(p.Frames)
def _frames(c: Context, draft: p.Frames) -> fx.Effect:
    effect = _framed(c, draft)
    if isinstance(draft.frame, p.If | p.Unless | p.Per | p.Repeated | p.Capped):
        c.discourse.last_deed = None  # "The same" would be more than the verb.
    return effect


def _framed(c: Context, draft: p.Frames) -> fx.Effect:
    frame, body = draft.frame, draft.effect
    match frame:
        case p.When():
            return triggers.trigger(c, draft, frame)
        case p.If(condition) if triggers.is_event(c, frame):
            return triggers.trigger(c, draft, p.When(condition).at(frame.span))
        case p.If() | p.Unless() | p.While():
            return conditional(c, draft, frame)
        case p.During(duration) if c.duration is None:
            return _during(c, draft, duration)
        case p.OnTurns(whose):
            return _on_turns(c, draft, whose)
        case p.Per(each):
            return per(c, draft, each)
        case p.Repeated() if c.event and _copies(body) and not c.discourse.says("copy"):
            raise frame.refusal("it is not clear whether the first time counts", 'Say "copy it".')
        case p.Repeated() if _verb_of(body) == "play" and c.discourse.says("twice"):
            raise frame.refusal("this could be one card or two", 'Say "copy it", or "play two".')
        case p.Repeated(times) if _verb_of(body) == "perform" and _names_its_target(body):
            step = c.but(at_top=False).read(body)
            choices, step = chosen_first(step, labels_defined(fx.unlabelled(step)))
            return fx.in_sequence(*choices, fx.Repeat(c.looking.read(times), step))
        case p.Repeated(times):
            return fx.Repeat(c.looking.read(times), c.but(at_top=False).read(body))
        case p.Capped(most):
            return capped(c.read(body), c.looking.read(most), frame)
        case p.Instead() | p.InsteadOfDiscarding() if c.would:
            rest: fx.Effect = c.read(body)
            is_prevented = getattr(fx.unlabelled(rest), "verb", "") == "prevent"
            return rest if is_prevented else fx.in_sequence(fx.Do("prevent"), rest)
        case p.Instead() | p.Otherwise():
            raise frame.refusal("it is not clear what this takes the place of")
        case p.InsteadOfNumber(1) if c.per_turn:
            return c.read(fx.rewrite(body, _made_exact))  # type: ignore[no-any-return]
        case p.InsteadOfNumber() if fx.contains(body, fx.Setting):
            return c.read(body)  # type: ignore[no-any-return]
        case p.InsteadOfDiscarding() if not c.discourse.is_thing and fx.contains(body, fx.This):
            return c.read(body)  # type: ignore[no-any-return]
        case p.PlayedTo(cards) if cards == fx.THIS or (
            cards == d.It() and c.looking.read(cards) == fx.THIS
        ):
            return c.read(body)  # type: ignore[no-any-return]
        case p.ForFree() if c.discourse.source.schema.is_special:
            return c.read(without_paying(frame, body))  # type: ignore[no-any-return]
        case p.Then() | p.Now() | p.ForFree():
            return c.read(body)  # type: ignore[no-any-return]
        case p.Tag(letter):
            *_, step = fx.steps_of(effect := c.read(body))
            if isinstance(step, fx.Step):
                c.discourse.tags[letter] = step.label
                return effect  # type: ignore[no-any-return]
        case p.Use():
            raise frame.refusal(
                "only a Thing's own ability can be used in this way",
                'Begin its sentence with "Action:" or "Once per turn,".',
            )
    raise frame.refusal("these words make no sense here")


def _made_exact(node: fx.Node) -> fx.Node:
    is_a_count = isinstance(node, d.Quantity) and node.amount
    return fx.changed(node, relation=fx.Relation.EXACTLY) if is_a_count else node


def _during(c: Context, draft: p.Frames, duration: fx.Duration) -> fx.Effect:
    if duration.until is fx.Until.ROUND_ENDS and not c.discourse.source.schema.has_rounds:
        raise draft.frame.refusal("only Magic Numbers has rounds", 'Say "until your next turn".')
    says = c.discourse.says
    is_another = says("that", within=draft.frame.span) and says("next", "extra", "another")
    if duration == THIS_TURN and is_another and not c.event:
        raise draft.frame.refusal("it is not clear which turn this is", 'Say "your next turn".')
    if duration.until is fx.Until.THIS_LEAVES and not c.discourse.is_thing:
        raise draft.frame.refusal("an Action does not stay in play")
    if duration.until is fx.Until.THIS_LEAVES and is_rule(draft.effect) and stands_alone(c, draft):
        return c.read(draft.effect)  # type: ignore[no-any-return]
    effect: fx.Effect = c.but(duration=c.looking.read(duration)).read(draft.effect)
    if duration.whose == d.DOER and not c.bound:
        return fx.rewrite(effect, lambda node: _on_the_right_turn(draft.frame, node))
    return effect


def _on_the_right_turn(frame: p.Frame, node: fx.Node) -> fx.Node:
    """In "it can't attack next turn", the turn is that of the card's controller."""
    match node:
        case fx.Lasting(fx.Ban(fx.Happening(verbs, None, through=(_, *_) as through)), time) if (
            VERBS[verbs[0]].by_cards
        ):
            if verbs != (ATTACK,) or through[1:] or not isinstance(through[0], fx.OneOf):
                raise frame.refusal("it is not clear whose next turn this is", _SAY_WHOSE_TURN)
            return fx.changed(node, duration=fx.changed(time, whose=fx.Holder(through[0].cards)))
        case fx.Lasting(fx.Price() | fx.Adjust(fx.Stat()) as rule, time) if (
            time.whose == fx.YOU and fx.OPPONENTS in fx.walk(rule)
        ):
            raise frame.refusal("it is not clear whose next turn this is", _SAY_WHOSE_TURN)
        case fx.Lasting(fx.Ban(happening) | fx.Trigger(happening), time) if (
            time.whose == fx.YOU != happening.who
        ):
            raise frame.refusal("it is not clear whose next turn this is", _SAY_WHOSE_TURN)
    return node


def _on_turns(c: Context, draft: p.Frames, whose: fx.Players | None) -> fx.Effect:
    quantities = [n for n in fx.walk(draft.effect) if isinstance(n, d.Quantity)]
    is_a_ban = fx.contains(draft.effect, p.Forbidden, p.Passive, p.Statement)
    is_a_ban |= fx.contains(draft.effect, p.Priced, p.DamageChanged)
    is_a_ban |= fx.contains(draft.effect, p.Boost) and not getattr(draft.frame, "each", False)
    if whose is None or not is_a_ban or any(q.relation is fx.Relation.ABOVE for q in quantities):
        subject = getattr(draft.effect, "players", None)
        if (
            whose is not None
            and not isinstance(whose, d.They)
            and (c.doer if subject is None else subject) != whose
        ):
            raise draft.frame.refusal("a player draws and plays on their own turn")
        return c.but(per_turn=True).read(draft.effect)  # type: ignore[no-any-return]
    condition = fx.Among(fx.ActivePlayer(), whose)
    return conditional(c, draft, p.While(condition).at(draft.frame.span))


def _names_its_target(draft: fx.Effect) -> bool:
    """ "Board an opponent three times" is one opponent, and "a random opponent" is not."""
    return not any(getattr(node, "random", False) for node in fx.walk(draft))


def _verb_of(draft: fx.Effect) -> str:
    return getattr(draft.effect, "verb", "") if isinstance(draft, d.Deed) else ""


def _copies(draft: fx.Effect) -> bool:
    return any(isinstance(node, fx.Do) and node.verb == "copy" for node in fx.walk(draft))

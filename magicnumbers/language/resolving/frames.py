"""What a frame makes of the steps that it governs: a time, a count, a limit or an "instead"."""

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives.attacking import ATTACK
from magicnumbers.core.reading import terms_of
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.resolving import triggers
from magicnumbers.language.resolving.branches import (
    chosen_first,
    conditional,
    stands_alone,
)
from magicnumbers.language.resolving.conditions import condition_of
from magicnumbers.language.resolving.discourse import Context, reads
from magicnumbers.language.resolving.rules import THIS_TURN, is_rule
from magicnumbers.language.resolving.scaling import capped, floored, per
from magicnumbers.language.resolving.special import made_sure
from magicnumbers.language.resolving.special_deeds import without_paying
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.lowering import labels_defined

_SAY_WHOSE_TURN = 'Say "during your next turn" or "until your next turn".'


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
        case p.Repeated() if _destroys_one_card(body):
            advice = 'Say "The first time this would be destroyed, prevent that."'
            raise frame.refusal("a card can be destroyed only once", advice)
        case p.Repeated(times) if _verb_of(body) == "perform" and _names_its_target(body):
            step = c.but(at_top=False).read(body)
            choices, step = chosen_first(step, labels_defined(fx.unlabelled(step)))
            return fx.in_sequence(*choices, fx.Repeat(c.looking.read(times), step))
        case p.Repeated(times):
            return fx.Repeat(c.looking.read(times), c.but(at_top=False).read(body))
        case p.Floored(least):
            return floored(c.read(body), least, frame)
        case p.Sure():
            return made_sure(c.read(body), frame)
        case p.EvenIf(condition) if not is_rule(body):
            return _regardless(c, body, condition, frame)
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


def _regardless(c: Context, body: fx.Effect, said: fx.Condition, frame: p.Frame) -> fx.Effect:
    *choices, step = fx.steps_of(c.but(at_top=False).read(body)) or (fx.NOTHING,)
    condition = condition_of(c, said)
    discourse = c.discourse
    is_a_leave = discourse.is_thing and not (discourse.is_in_an_ability or c.event or c.at_top)
    is_plain = terms_of(condition) and not (is_a_leave or fx.contains(condition, fx.Times))
    if not (is_plain and isinstance(fx.unlabelled(step), fx.Do)):
        raise frame.refusal("it is not clear which rule this overrides", "Leave these words out.")
    return fx.in_sequence(*choices, fx.Regardless(step, condition))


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
    is_in_an_attack = any(VERBS[verb].by_cards for verb in c.event.verbs[:1]) if c.event else False
    is_in_an_attack |= bool(c.event and CLASH in c.event.verbs) or says("attacking")
    if duration.until is fx.Until.ATTACK_ENDS and not is_in_an_attack:
        raise draft.frame.refusal("no attack has been spoken of", 'Say "this turn".')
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
        case fx.Lasting(
            fx.Ban(fx.Happening(cards=fx.Cards() as cards, means=fx.Means.RULES)), time
        ):
            whose: fx.Players = fx.Holder(cards)
            if isinstance(cards, fx.CardRef) and cards.part is fx.Part.CARDS:
                whose = fx.PlayerRef(cards.label, fx.Part.HOLDER, cards.many)
            return fx.changed(node, duration=fx.changed(time, whose=whose))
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


def _destroys_one_card(draft: fx.Effect) -> bool:
    does = [node for node in fx.walk(draft) if isinstance(node, fx.Do)]
    is_one = len(does) == 1 and isinstance(does[0].cards, fx.This | d.It | d.Implied | d.TheHost)
    return is_one and does[0].verb == "destroy"


def _copies(draft: fx.Effect) -> bool:
    return any(isinstance(node, fx.Do) and node.verb == "copy" for node in fx.walk(draft))

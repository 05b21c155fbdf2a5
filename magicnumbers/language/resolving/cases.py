"""Joins "If heads, ..." and its like to the sentence that they are cases of."""

import re

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.resolving.discourse import Discourse, Span
from magicnumbers.language.resolving.triggers import events_in


def with_outcomes_joined(
    discourse: Discourse, sentences: list[tuple[Span, fx.Effect]]
) -> list[tuple[Span, fx.Effect]]:
    """An "if heads" belongs to each lap of a "for each", and to each event of a "when"."""
    done = sentences[:1]
    for span, draft in sentences[1:]:
        (start, _), last = done[-1]
        match last, draft:
            case p.Frames(p.When(what), body, False) as when, p.Frames(frame, _, False) if len(
                events_in(what)
            ) > 1 and (isinstance(frame, p.Otherwise | p.Then) or _is_of_an_outcome(frame)):
                whole = p.Sequence((body, draft)).at((when.span[0], span[1]))
                done[-1] = (start, span[1]), fx.changed(when, effect=whole)
            case p.Frames(p.Per(), body, False) as each, p.Frames(frame, _, False) if (
                isinstance(frame, p.Otherwise) or _is_of_an_outcome(frame)
            ) and _throws(body):
                whole = p.Sequence((body, draft)).at((each.span[0], span[1]))
                done[-1] = (start, span[1]), fx.changed(each, effect=whole)
            case _ if _may_share_its_if(discourse, last, draft, span):
                done[-1] = (start, span[1]), _with_more_of_its_case(last, draft, span)
            case _:
                done.append((span, draft))
    return done


def _last_case(draft: fx.Effect) -> p.Frames | None:
    match draft:
        case p.Frames(p.If() as frame, _, False) if _is_of_a_throw(frame):
            return draft
        case p.Frames(p.Per(), inner, False) | p.Sequence((*_, inner)):
            return _last_case(inner)
    return None


def _may_share_its_if(discourse: Discourse, last: fx.Effect, draft: fx.Effect, span: Span) -> bool:
    """ "If heads, tap it. It doesn't untap" may be all about heads."""
    case = _last_case(last)
    if not case or not fx.contains(case.effect, d.It) or fx.contains(draft, p.If, p.Otherwise):
        return False
    is_about_it = re.match(r"(?i)its? ", discourse.source.text[span[0] :])
    return bool(is_about_it) and discourse.choices.whether(span, 'whether the "if" covers this')


def _with_more_of_its_case(last: fx.Effect, draft: fx.Effect, span: Span) -> fx.Effect:
    case = _last_case(last)
    assert case is not None
    whole = p.Sequence((case.effect, draft)).at((case.span[0], span[1]))
    return fx.swapped(last, case, fx.changed(case, effect=whole))


def _is_of_a_throw(frame: p.If) -> bool:
    return fx.contains(frame, d.Outcomes)


def _throws(draft: fx.Effect) -> bool:
    return any(getattr(node, "verb", "") in ("roll", "flip") for node in fx.walk(draft))


def _is_of_an_outcome(frame: p.Frame) -> bool:
    return isinstance(frame, p.If) and fx.contains(frame, d.Outcomes, d.Did)

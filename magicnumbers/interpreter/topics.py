"""The headings under which standing rules are filed, so that no event searches them all."""

from typing import Any, Generic, TypeVar, get_args

from magicnumbers import effects as fx

R = TypeVar("R", bound=fx.Rule)


class Topic(str, Generic[R]):
    """A class of rule, and the event or setting that it concerns. As text, it is quick to find."""

    __slots__ = ()


def _topic(kind: type[R], concern: str = "") -> Topic[R]:
    return Topic(f"{kind.__name__} {concern}")


BAN = {kind: _topic(fx.Ban, kind) for kind in get_args(fx.EventKind)}
TRIGGER = {kind: _topic(fx.Trigger, kind) for kind in get_args(fx.EventKind)}
REPLACEMENT = {kind: _topic(fx.Replacement, kind) for kind in get_args(fx.EventKind)}
ADJUST = {setting: _topic(fx.Adjust, setting) for setting in get_args(fx.Setting)}
AT_MOST = _topic(fx.AtMost)
COUNTS_AS = _topic(fx.CountsAs)
FREE_PLAY = _topic(fx.FreePlay)
REVALUE = _topic(fx.Revalue)
SCORES = _topic(fx.Scores)
SEES = _topic(fx.Sees)
UNTALLIED = _topic(fx.Untallied)
WATCH = _topic(fx.Watch)


def topic_of(rule: fx.Rule) -> Topic[Any]:
    if isinstance(rule, fx.Ban | fx.Trigger | fx.Replacement):
        return _topic(type(rule), rule.happening.kind)
    return _topic(type(rule), rule.setting if isinstance(rule, fx.Adjust) else "")

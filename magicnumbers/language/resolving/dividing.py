"""Divides a text into abilities. A sentence goes on with the last, unless it opens another."""

import re
from dataclasses import replace
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.effects.schema import ACTION, IN_POINTS
from magicnumbers.games.allowances import DRAWS
from magicnumbers.games.turns import END_TURN
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, SomePlayers
from magicnumbers.language.normal_form import needed
from magicnumbers.language.resolving import events
from magicnumbers.language.resolving.conditions import condition_of
from magicnumbers.language.resolving.discourse import (
    Context,
    Discourse,
    Span,
)
from magicnumbers.language.resolving.once_or_always import (
    ONCE_OR_ALWAYS,
    as_watch,
)
from magicnumbers.language.resolving.rules import (
    HOW_LONG,
    SAY_HOW_LONG,
    STANDING,
    THIS_TURN,
    is_rule,
)
from magicnumbers.language.resolving.special import made_sure
from magicnumbers.language.resolving.steps import as_otherwise, extended, joined_to
from magicnumbers.language.resolving.triggers import is_event, within_event
from magicnumbers.language.resolving.usables import (
    is_a_bargain,
    is_open_to_anyone,
    opened,
    peeled,
    uses_itself_up,
    with_note,
)
from magicnumbers.verbs.lowering import labels_defined

_SPENDING = ("destroy", "sacrifice", "discard", "remove")


class Divider:
    def __init__(self, discourse: Discourse) -> None:
        self._discourse, self._top = discourse, Context(discourse, at_top=True)
        self.abilities: list[Any] = []
        #: The ability that the next sentence goes on with, and the context of its words.
        self._at: int | None = None
        self._context = self._top
        #: Set after a trigger that became several, none of which can be added to.
        self._is_split = False

    @property
    def _current(self) -> Any:
        return None if self._at is None else self.abilities[self._at]

    def _open(self, ability: fx.Ability, context: Context) -> None:
        self.abilities.append(ability)
        self._at, self._context, self._is_split = (
            len(self.abilities) - 1,
            context.but(at_top=True),
            False,
        )

    def _open_arrival(self) -> None:
        at = next((at for at, a in enumerate(self.abilities) if isinstance(a, fx.OnPlay)), None)
        if at is None:
            self._open(fx.OnPlay(fx.NOTHING), self._top)
        else:
            self._at, self._context, self._is_split = at, self._top, False

    def _kept_labels(self) -> set[int]:
        """What a Thing remembers of its arrival. Of a loop it would have only the last lap."""
        arrival = tuple(a for a in self.abilities if isinstance(a, fx.OnPlay))
        loops = {node.label for node in fx.walk(arrival) if isinstance(node, fx.ForEach)}
        return labels_defined(arrival) - loops

    def _effect(self) -> fx.Effect:
        return _waiting_part(self._current).effect  # type: ignore[no-any-return]

    def _set_effect(self, effect: fx.Effect) -> None:
        assert self._at is not None
        part = _waiting_part(self._current)
        self.abilities[self._at] = (
            fx.swapped(self._current, part, fx.changed(part, effect=effect))
            if part is not self._current
            else fx.changed(part, effect=effect)
        )

    def add(self, draft: fx.Effect, span: Span) -> None:
        discourse = self._discourse
        where = d.Draft().at(getattr(draft, "span", span))
        discourse.is_continuing = (
            self._at is not None and self._effect() != fx.NOTHING
        ) or isinstance(self._current, fx.Response)
        discourse.is_in_an_ability = self._at is not None and not isinstance(
            self._current, fx.OnPlay
        )
        match draft:
            case p.StatLine(stats):
                self.abilities += stats
            case p.Sequence((cost, p.Frames(p.Use(is_label=True) as label, effect))):
                self.add(p.Frames(label, p.Cost(cost, effect).at(where.span)).at(where.span), span)
            case p.Sequence(parts):
                for part in parts:
                    self.add(part, where.span)
            case p.Frames(p.Then(), Deed(fx.Do("draw" | "discard")) as deed) if (
                discourse.taken[-1:]
                and discourse.taken[-1].among == fx.EVERYONE
                and not fx.contains(deed, fx.You)
            ):
                raise deed.refusal("it is not clear who does this", 'Say "you" or "each player".')
            case p.Frames(p.Then(), inner) if (
                self._opens(inner) and not is_rule(inner)
            ) or is_rule(inner):
                self.add(inner, span)
            case p.Frames(p.Then(), p.Frames(p.If()) | p.Sequence() as inner) if (
                not fx.contains(tuple(self.abilities), fx.Lasting) and discourse.is_continuing
            ):
                self._go_on(
                    where,
                    lambda tree: extended(self._context.but(at_top=False), tree, inner, where.span),
                )
            case p.Sure() if self._at is not None:
                before = discourse.source.text[: where.span[0]]
                self._go_on(where, lambda tree: made_sure(tree, where, before))
            case p.Use():
                self._note(draft)
            case p.PlayWhen(occurs):
                event = events.awaited(self._top, occurs, events.pattern_of(self._top, occurs))
                assert event.happening is not None
                discourse.spans[event.label] = where.span
                response = fx.Response(
                    event.happening, fx.NOTHING, from_hand=True, would=occurs.would
                )
                self._open(response, within_event(self._top, event, would=occurs.would))
            case p.Passive(
                d.Occurs(_, (fx.Do("set", gauge=fx.Stat(card, name), amount=fx.Number(points)),))
            ) if (
                name == IN_POINTS
                and discourse.is_thing
                and not discourse.source.schema.has_rounds
                and _is_one_card(card)
                and self._top.looking.read(card) == fx.THIS
            ):
                self.abilities.append(fx.Worth(points))
            case p.BareSum(points, sign, is_signed) if (
                discourse.is_thing
                and points.stock == fx.POINTS
                and not (is_signed and discourse.is_continuing)
            ):
                self._top.read(fx.THIS)
                self.abilities.append(fx.Worth(sign * points.quantity.amount.value))  # type: ignore[union-attr]
            case p.Frames(p.Otherwise(), inner) if (
                not discourse.is_thing
                and isinstance(self._current, fx.Trigger | fx.Response)
                and not fx.contains(self._effect(), fx.If)
            ):
                self._open_arrival()
                self.add(inner, span)
            case _ if not self._is_about_playing_it(_as_yours(draft)):
                self._add_effect(draft, where)

    def _note(self, note: p.Use) -> None:
        if (
            not self._discourse.is_thing
            and note.condition
            and note == p.Use(condition=note.condition)
        ):
            self.abilities.append(fx.PlayOnlyIf(condition_of(self._top, note.condition)))
        elif note == p.Use(kinds=()) and not self._discourse.is_thing:
            self.abilities.append(fx.FreePlay(fx.YOU, fx.THIS))
        elif note.limit and note == p.Use(limit=note.limit) and _can_be_rationed(self._current):
            self.abilities[self._at or 0] = fx.changed(self._current, limit=note.limit)
        elif isinstance(self._current, fx.Usable) and self._at is not None:
            self.abilities[self._at] = with_note(self._top, self._current, note)
        else:
            raise note.refusal("there is no ability before this", 'Begin one with "Action:".')

    def _is_about_playing_it(self, draft: fx.Effect) -> bool:
        discourse = self._discourse
        match draft:
            case p.Cost(cost, Deed(fx.Do("play", cards=fx.This(), player=None))) | p.Frames(
                p.ToPlay(), cost
            ):
                if isinstance(self._current, fx.Usable):
                    raise draft.refusal(
                        "this could be the cost of the card or the ability",
                        "Put the card's cost first.",
                    )
                self.abilities.append(fx.PlayCost(Context(discourse, is_paying=True).read(cost)))
                discourse.is_paid_in_cards = any(taken.cards for taken in discourse.taken)
                discourse.mentions, discourse.taken = [], []
                discourse.mention(fx.THIS, many=False, kind=discourse.source.kind)
                return True
            case Deed(fx.Do("play", cards=fx.This(), player=fx.Players() as players)) if (
                discourse.is_thing
            ):
                end = getattr(draft, "span", (0, 0))[1]
                if re.match(r",? (and|then) (draw|gain|take)\b", discourse.source.text[end:]):
                    advice = '"You" is whoever it is in front of. Begin a new sentence with that.'
                    raise draft.refusal("it is not clear who does the rest", advice)
                if isinstance(players, SomePlayers) and players.chooser == fx.YOU:
                    players = fx.changed(players, chooser=None)
                self.abilities.append(
                    fx.PlayInto(self._top.looking.but(picks_players=False).read(players))
                )
                # Whoever gets it is its controller from then on.
                discourse.mentions.clear()
                discourse.mention(fx.THIS, many=False, kind="thing")
                rest = end, len(discourse.source.text)
                if not discourse.says("you", "your", within=rest):
                    discourse.mention(fx.YOU, many=False)
                return True
        return False

    def _add_effect(self, draft: fx.Effect, where: d.Draft) -> None:
        discourse = self._discourse
        draft = as_otherwise(self._context, draft)
        is_new = not discourse.is_continuing
        is_offered = isinstance(draft, p.Subject | fx.May) and uses_itself_up(draft)
        if is_offered and not is_new and discourse.is_thing and not discourse.is_in_an_ability:
            is_new = discourse.choices.whether(where.span, "whether this is done as it arrives")
        if isinstance(self._current, fx.Trigger) and not is_new and is_open_to_anyone(draft):
            advice = 'Begin with "During their turn,", or join it to the trigger with "and".'
            raise where.refusal("this could be part of the trigger, or an ability", advice)
        use, body = peeled(draft, is_thing=discourse.is_thing, is_new=is_new)
        if not use and discourse.source.is_rule and self._at is None and is_a_bargain(draft):
            use = p.Use(kinds=(), is_unlimited=True).at(where.span)
        if use and not discourse.is_thing:
            if use != p.Use((ACTION,), is_label=True):
                raise use.refusal("only a Thing has abilities", "Make the card a Thing.")
            self.add(body, where.span)
        elif use:
            arrival = self._kept_labels()
            discourse.mentions = [
                m
                for m in discourse.mentions
                if m.ref == fx.THIS or set() < needed(m.ref) <= arrival
            ]
            discourse.taken = [taken for taken in discourse.taken if taken.label in arrival]
            discourse.is_continuing = True
            self._open(*opened(self._top, use, body, where))
        elif isinstance(draft, p.Frames) and (
            isinstance(draft.frame, p.Otherwise)
            or (fx.contains(draft, p.Instead) and not self._opens(draft))
        ):
            self._go_on(
                where,
                lambda tree: extended(self._context.but(at_top=False), tree, draft, where.span),
            )
        else:
            is_new = self._opens(draft)
            if isinstance(draft, p.Boost) and self._spends_the_card():
                advice = 'Put this first, or join it to the ability with "and".'
                raise where.refusal("this could be part of the ability, or always hold", advice)
            self._place((self._top if is_new else self._context).read(draft), draft, where)

    def _spends_the_card(self) -> bool:
        return isinstance(self._current, fx.Usable) and any(
            isinstance(node, fx.Do) and node.verb in _SPENDING and node.cards == fx.THIS
            for node in fx.walk(self._current)
        )

    def _opens(self, draft: fx.Effect) -> bool:
        match draft:
            case p.Frames(p.When(what)):
                return not (isinstance(what, d.Moment) and (what.turns or what.is_current))
            case p.Frames(frame) if is_event(self._context, frame):
                return True
        return (is_rule(draft) and not fx.contains(draft, p.During, Deed)) or self._at is None

    def _go_on(self, where: d.Draft, change: Any) -> None:
        if self._is_split:
            raise where.refusal(
                "it is not clear which trigger this belongs to", "Say it in the same sentence."
            )
        if self._at is None:
            last = self.abilities[-1] if self.abilities else None
            if getattr(getattr(last, "gauge", None), "name", "") == DRAWS:
                raise where.refusal(ONCE_OR_ALWAYS, "Say when it is done.")
            self._open_arrival()
        self._set_effect(change(self._effect()))

    def _place(self, effect: fx.Effect, draft: fx.Effect, where: d.Draft) -> None:
        discourse = self._discourse
        steps = fx.steps_of(effect)
        cases = steps if steps and all(isinstance(step, fx.If) for step in steps) else (effect,)
        watches = [
            as_watch(discourse, case, draft, where, is_first=self._at is None)
            for case in cases
            if discourse.is_thing
        ]
        if watches and all(watches):
            for watch in filter(None, watches):
                self._open(watch, self._top)
            return
        waits = 0
        for at, step in enumerate(fx.steps_of(effect)):
            if isinstance(step, fx.Lasting) and step.duration == STANDING:
                waits += self._stand(step.rule, where)
            elif at or not self._is_after_a_delay(
                step, where, says_then=isinstance(getattr(draft, "frame", None), p.Then)
            ):
                self._go_on(where, lambda tree, step=step: joined_to(tree, step, where))
        self._is_split |= waits > 1

    def _is_after_a_delay(self, step: fx.Effect, where: d.Draft, *, says_then: bool) -> bool:
        """What follows "At the start of your next turn, ..." may be meant for then or for now."""
        *earlier, last = (self._at is not None and fx.steps_of(self._effect())) or (fx.NOTHING,)
        if says_then and isinstance(getattr(last, "rule", None), fx.Shield | fx.DamageChange):
            raise where.refusal("this could be now, or after the damage", "Put it first.")
        if (
            not isinstance(last, fx.Lasting)
            or not isinstance(last.rule, fx.Trigger)
            or isinstance(step, fx.Lasting)
        ):
            return False
        if needed(step) & labels_defined(last) or not (
            says_then or self._discourse.choices.whether(where.span, "when this happens")
        ):
            return False
        later = fx.changed(last.rule, effect=joined_to(last.rule.effect, step, where))
        self._set_effect(fx.in_sequence(*earlier, fx.changed(last, rule=later)))
        return True

    def _stand(self, rule: Any, where: d.Draft) -> bool:
        """Makes an ability of a rule. Returns whether later sentences can add to it."""
        discourse = self._discourse
        if isinstance(rule, fx.OnPlay):
            self._open_arrival()
            if self._effect() == fx.NOTHING:
                self.abilities[self._at or 0] = fx.OnPlay(fx.NOTHING, rule.if_played)
            elif self._current.if_played != rule.if_played:
                advice = 'Say "When this comes into play".'
                raise where.refusal("the rest happens however this comes into play", advice)
            self._set_effect(joined_to(self._effect(), rule.effect, where))
            return True
        arrival = self._kept_labels()
        if needed(rule) - arrival:
            if not (
                isinstance(rule, fx.Trigger)
                and rule.happening == fx.changed(rule.happening, verbs=(END_TURN,), who=fx.YOU)
            ):
                raise where.refusal(HOW_LONG, SAY_HOW_LONG)
            delayed = fx.Lasting(
                fx.changed(rule, happening=fx.changed(rule.happening, who=None)),
                THIS_TURN,
                once=True,
            )
            self._go_on(where, lambda tree: joined_to(tree, delayed, where))
            return False
        part = _waiting_part(rule)
        if not isinstance(part, fx.Trigger | fx.Replacement | fx.Watch):
            self.abilities.append(rule)
            if not isinstance(self._current, fx.Response) or self._effect() != fx.NOTHING:
                self._at = None if discourse.is_thing else self._at
            return False
        label = getattr(getattr(part, "happening", None), "label", None)
        event = next((taken for taken in discourse.taken if taken.label == label), None)
        self._open(rule, replace(self._top, event=event, would=isinstance(part, fx.Replacement)))
        return True


def _can_be_rationed(ability: Any) -> bool:
    is_waiting = isinstance(ability, fx.Trigger | fx.Replacement | fx.Response)
    return is_waiting and not ability.limit and not getattr(ability, "from_hand", False)


def _waiting_part(ability: Any) -> Any:
    return _waiting_part(ability.rule) if isinstance(ability, fx.While) else ability


def _as_yours(draft: fx.Effect) -> fx.Effect:
    """Without a "you", or a "you may", that changes nothing about playing a card."""
    if isinstance(draft, p.Subject) and draft.players == fx.YOU:
        inner = draft.effect
        return (
            inner.effect if isinstance(inner, fx.May) and isinstance(inner.effect, Deed) else inner
        )
    return draft


def _is_one_card(cards: fx.Cards) -> bool:
    return not isinstance(cards, d.SomeCards) or any(name.is_own for name in cards.names)

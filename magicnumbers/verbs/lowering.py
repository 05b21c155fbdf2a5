"""Lowers a program to the core's primitives: choices come first, and then each verb's body."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Any, TypeVar

from magicnumbers import effects as fx
from magicnumbers.core.primitives import (
    choosing,
    counting,
    flow,
    moving,
    naming,
    piles,
    throwing,
    wounding,
)
from magicnumbers.core.reading import terms_of
from magicnumbers.core.scope import AFFECTED, NEWLY, STRAYED
from magicnumbers.core.table import LARGEST
from magicnumbers.effects.lowered import (
    Exempts,
    Later,
    Placed,
    Query,
    Seat,
    Unowned,
    WatchEach,
    call,
    slot,
)
from magicnumbers.effects.schema import DRAW_PILE, VALUE
from magicnumbers.verbs import contests, earlier, together, tracking
from magicnumbers.verbs.entry import VERBS
from magicnumbers.verbs.fights import as_a_sortie, with_damage_passed_on, with_players_defending
from magicnumbers.verbs.marks import as_it_arrives
from magicnumbers.verbs.numbers import install
from magicnumbers.verbs.openings import buys_safety, cost_of, is_price, needs_a_host, opening
from magicnumbers.verbs.rations import rationed
from magicnumbers.verbs.throws import heard_in_time, with_open_ends
from magicnumbers.verbs.wear import as_it_wears

T = TypeVar("T")
_LEAVING = frozenset({"destroy", "sacrifice", "leave", "remove"})
_DEFINERS = (fx.LabelledCards, fx.LabelledPlayers, fx.Step, fx.ForEach, fx.Happening)


def lowered(program: fx.Program, *, stays: bool) -> fx.Program:
    """`stays` is whether the card is one that stays in play."""
    if stays:
        program = fx.Program(tuple(part for a in program.abilities for part in as_it_wears(a)))
    program = with_players_defending(with_open_ends(program))
    lowering = _Lowering(program, stays)
    abilities = [as_a_sortie(ability) or lowering.ability(ability) for ability in program.abilities]
    costs = [ability.effect for ability in abilities if isinstance(ability, fx.PlayCost)]
    for ability in (a for a in program.abilities if isinstance(a, fx.PlayInto)):
        costs.append(call(choosing.choose_receiver, Seat(fx.YOU), Query(ability.players)))
    kept = [ability for ability in abilities if not isinstance(ability, fx.PlayCost)]
    return fx.Program((*kept, *([fx.PlayCost(fx.in_sequence(*costs))] if costs else [])))


def labels_defined(tree: object) -> set[int]:
    return {node.label for node in fx.walk(tree) if isinstance(node, _DEFINERS) and node.label}


def labels_read(tree: object) -> set[int]:
    return {node.label for node in fx.walk(tree) if isinstance(node, fx.Ref)}


def _players_watched(watch: fx.Watch) -> fx.Players | None:
    """Those whom "when a player has ..." is about."""
    players = getattr(getattr(watch.condition, "amount", None), "players", None)
    if not isinstance(players, fx.AllPlayers) or not players.where or players.rank:
        return None
    return players if watch.condition == fx.at_least(fx.CountPlayers(players)) else None


class _Lowering:
    def __init__(self, program: fx.Program, stays: bool) -> None:
        self._program, self._stays = program, stays
        self._labels = count(max(labels_defined(program), default=0) + 1)
        #: Labels that are read afterwards, lap by lap, and which parts of them.
        self._kept = {
            (node.label, part)
            for node in fx.walk(program)
            if isinstance(node, fx.CardRef | fx.AmountRef | fx.Done) and node.of
            for part in (fx.Part.CARDS, fx.Part.AMOUNT, fx.Part.DONE)
        }
        self._defined: set[int] = set()
        #: Amounts to be noted as soon as all that they refer to is known, with their labels.
        self._earlier: dict[fx.Earlier, int] = {}
        self._unnoted: list[fx.Earlier] = []
        self._is_arrival, self._hosts = False, tracking.hosts_chosen(program)
        #: The cards that the running rule was told of beforehand, which may have moved on since.
        self._told_of: set[fx.Cards] = set()

    def ability(self, ability: Any) -> Any:
        self._is_arrival = self._stays and isinstance(ability, fx.OnPlay)
        if not self._is_arrival:
            # The controller of a host is whoever has it now.
            for host in self._hosts:
                holder = fx.Holder(fx.CardRef(host))
                ability = fx.swapped(ability, fx.PlayerRef(host, fx.Part.HOLDER), holder)
                ability = tracking.on_its_host(ability, fx.CardRef(host))
        return self._rule(ability)

    def _rule(self, ability: Any) -> Any:
        match ability:
            case fx.While(rule=rule):
                return fx.changed(ability, rule=self._rule(rule))
            case fx.Grants(ability=granted) | Unowned(granted):
                return fx.changed(ability, ability=self._rule(granted))
        if arrival := as_it_arrives(ability):
            return arrival
        if (effect := getattr(ability, "effect", None)) is None:
            return ability
        if isinstance(ability, fx.Watch) and (watched := _players_watched(ability)):
            effect = fx.swapped(effect, watched, fx.PlayerRef(NEWLY))
            ability = WatchEach(watched, effect)
        if isinstance(ability, fx.Trigger) and _LEAVING.issuperset(ability.happening.verbs):
            effect = fx.rewrite(effect, partial(tracking.as_it_left, ability.happening))
        effect = with_damage_passed_on(ability, effect)
        if hasattr(ability, "happening"):
            ability = fx.changed(ability, happening=heard_in_time(ability.happening, effect))
        is_opening = isinstance(ability, fx.Watch | WatchEach) or getattr(
            ability, "optional", False
        )
        is_opening = is_opening or buys_safety(ability)
        check = opening(effect) if is_opening else cost_of(effect)
        if isinstance(ability, fx.Trigger | fx.PlayCost) or self._is_arrival:
            check = needs_a_host(effect) if self._is_arrival else None
        label = ability.happening.label if hasattr(ability, "happening") else 0
        self._defined.add(label)
        start = [call(flow.note_event, label)] if label else []
        outer, self._told_of = self._told_of, tracking.told_of(ability, labels_defined(effect))
        start += [call(flow.note_strays)] * bool(self._told_of)
        body = [*start, self._whole(effect)]
        checking = check and fx.in_sequence(*start, self._whole(check))
        self._told_of = outer
        if isinstance(ability, fx.OnPlay) and self._stays:
            others = tuple(other for other in self._program.abilities if other is not ability)
            body += [call(flow.remember)] * bool(labels_defined(ability) & labels_read(others))
        if isinstance(ability, fx.PlayCost):
            return fx.PlayCost(fx.in_sequence(*body))
        return rationed(ability, Later(fx.in_sequence(*body), checking))

    def _whole(self, effect: fx.Effect) -> fx.Effect:
        outer = self._unnoted
        self._unnoted = [node for node in fx.walk(effect) if isinstance(node, fx.Earlier)]
        self._earlier |= {node: next(self._labels) for node in self._unnoted}
        self._defined -= labels_defined(effect)
        whole = fx.in_sequence(*self._now_known(), self._effect(effect))
        self._unnoted = outer
        return whole

    def _now_known(self, label: int = 0) -> list[fx.Effect]:
        self._defined.add(label)
        ready = [node for node in self._unnoted if earlier.labels_awaited(node) <= self._defined]
        self._unnoted = [node for node in self._unnoted if node not in ready]
        return [earlier.noting(node, self._earlier[node]) for node in ready]

    def _later(self, effect: fx.Effect, check: fx.Effect | None = None) -> Later:
        return Later(self._effect(effect), check and self._effect(check))

    def _effect(self, effect: fx.Effect) -> fx.Effect:
        before: list[fx.Effect] = []
        if contested := self._with_a_contest(fx.steps_of(effect)):
            return contested
        match effect:
            case fx.Steps(steps):
                whole = fx.in_sequence(*map(self._effect, steps))
                return call(moving.at_once, whole) if together.is_a_swap(steps) else whole
            case fx.Step(inner, label):
                return call(flow.judge, label, self._effect(inner))
            case fx.If(condition, then, otherwise):
                test = self._hoisted(condition, before)
                before += _rolls_for(test)
                last: fx.Effect = fx.If(
                    test, self._effect(then), otherwise and self._effect(otherwise)
                )
            case fx.Pay(cost, rest):
                payer = getattr(fx.unlabelled(cost), "who", fx.YOU)
                payer = payer if isinstance(payer, fx.PlayerRef) else fx.YOU
                last = call(flow.pay, payer, self._effect(cost), self._effect(rest))
            case fx.Regardless(inner, condition):
                last = call(flow.overruling, Exempts(terms_of(condition)), self._effect(inner))
            case fx.Repeat(times, inner):
                last = call(flow.repeat, self._hoisted(times, before), self._effect(inner))
            case fx.ForEach(each, label, inner):
                last = self._for_each(self._hoisted(each, before), label, inner)
            case fx.Lasting(rule, duration, once):
                rule, duration = self._hoisted(rule, before), self._hoisted(duration, before)
                # What a Thing waits for is on the Thing, and goes when it goes.
                waits = isinstance(rule, fx.Trigger | fx.Replacement | fx.Watch)
                is_spent = once or isinstance(rule, fx.Shield)
                is_its_own = is_spent and duration.until is fx.Until.THIS_LEAVES
                tied = self._is_arrival and (waits or is_its_own)
                if isinstance(rule, fx.Shield):
                    left = slot(wounding.SHIELD_LEFT, fx.Part.AMOUNT)
                    before.append(call(flow.note, left, rule.amount))
                was_arrival, self._is_arrival = self._is_arrival, False
                last = install(self._rule(rule), duration, once=once, tied=tied)
                self._is_arrival = was_arrival
            case _:
                assert isinstance(effect, fx.Do | fx.May | fx.Modes), effect
                last = self._by_someone(effect, before)
        return fx.in_sequence(*before, last)

    def _with_a_contest(self, steps: Sequence[fx.Effect]) -> fx.Effect | None:
        for at in range(len(steps)):
            if pair := contests.contest_opened_by(steps[at:]):
                one, other = noted = tuple(fx.AmountRef(next(self._labels)) for _ in pair)
                notes = (
                    call(flow.note, slot(ref.label, fx.Part.AMOUNT), side)
                    for ref, side in zip(noted, pair, strict=True)
                )
                first = map(self._effect, steps[:at])
                rest = contests.as_noted(fx.in_sequence(*steps[at:]), pair, (one, other))
                return fx.in_sequence(*first, *_rolls_for(pair), *notes, self._effect(rest))
        return None

    def _for_each(self, each: fx.Players | fx.Cards, label: int, effect: fx.Effect) -> fx.Effect:
        if ranked := together.ranked_once(effect):
            before: list[fx.Effect] = []
            effect = fx.swapped(effect, ranked, self._hoisted(ranked, before))
            return fx.in_sequence(*before, self._for_each(each, label, effect))
        unnoted = [*self._unnoted]
        first = self._now_known(label)
        if isinstance(each, fx.Cards):
            return call(flow.for_cards, each, label, fx.in_sequence(*first, self._effect(effect)))
        inside, steps = labels_defined(effect), fx.steps_of(effect)
        kept = tuple(sorted(slot(*pair) for pair in self._kept if pair[0] in inside))
        noted: set[int] = set()
        if read := together.standing_of_each(effect):
            noted.add(next(self._labels))
            first.append(call(flow.note, slot(min(noted), fx.Part.AMOUNT), read))
            size = fx.AmountRef(min(noted))
            ref = fx.at_least(size) if isinstance(read, fx.Condition) else size
            rest = fx.in_sequence(fx.swapped(steps[0], read, ref), *steps[1:])
            stages = [fx.NOTHING, *together.stages(rest)]
        else:
            stages = together.stages(effect)
        loops: list[fx.Effect] = []
        if stages[1:]:  # A stage may change who fits.
            seats = fx.PlayerRef(next(self._labels))
            loops, each = [call(flow.note, slot(seats.label, fx.Part.PLAYER), each)], seats
        for at, stage in enumerate(stages, 1):
            body = fx.in_sequence(*first, self._effect(stage))
            noted |= labels_defined(stage)
            noted |= {self._earlier[node] for node in unnoted if node not in self._unnoted}
            carried = tuple(slot(one, part) for one in sorted(noted) for part in fx.Part)
            loop = call(flow.for_players, each, label, body, carried if stages[at:] else kept)
            loops.append(call(moving.at_once, loop) if together.is_passed_round(stage) else loop)
            first = [call(flow.resume_lap, Seat(fx.PlayerRef(label)), carried)]
        return fx.in_sequence(*loops)

    def _by_someone(self, effect: fx.Do | fx.May | fx.Modes, before: list[fx.Effect]) -> fx.Effect:
        who = self._hoisted(effect.who, before)
        if who == fx.YOU or (isinstance(effect, fx.Do) and VERBS[effect.verb].is_joint):
            return self._by(fx.changed(effect, who=who))
        label = next(self._labels)
        return call(
            flow.for_players, who, label, self._by(fx.changed(effect, who=fx.PlayerRef(label)))
        )

    def _by(self, effect: fx.Do | fx.May | fx.Modes) -> fx.Effect:
        who = Seat(effect.who)
        if isinstance(effect, fx.May):
            return call(
                flow.may, who, effect.words, self._later(effect.effect, opening(effect.effect))
            )
        if isinstance(effect, fx.Modes):
            firsts = [opening(mode.effect) for mode in effect.modes]
            # A player who must pick a loss cannot dodge it. A choice with a gain in it is free.
            are_losses = effect.who != fx.YOU or all(map(is_price, firsts))
            options = tuple(
                self._later(
                    mode.effect,
                    first if is_price(first, own=not are_losses) or cost_of(mode.effect) else None,
                )
                for mode, first in zip(effect.modes, firsts, strict=True)
            )
            words = tuple(mode.words for mode in effect.modes)
            return call(flow.choose_modes, who, words, options, effect.least, effect.most)
        verb = VERBS[effect.verb]
        before: list[fx.Effect] = []
        do = self._with_target(effect, before) if verb.has_target else effect
        for role in ("by", "cards", "other", "player", "place", "gauge", "amount", "duration"):
            part = getattr(do, role)
            if isinstance(part, fx.PickNumber) and verb.is_payment:
                held = fx.Stock(do.who, do.stock or "")
                part = fx.changed(part, most=fx.Arithmetic(part.most, fx.Operator.AT_MOST, held))
            if verb.name != "roll":
                do = fx.changed(
                    do,
                    **{
                        role: self._hoisted(
                            part, before, effect if role != "by" else fx.Do("choose", do.who)
                        )
                    },
                )
        before += _rolls_for(do.amount)
        if do.cards and effect.cards in self._told_of and tracking.moves_cards(effect):
            strayed = (fx.OneOf(fx.CardRef(STRAYED)),)
            before.append(call(counting.require, fx.Not(fx.CardIs(do.cards, strayed))))
            do = fx.changed(do, cards=fx.AllCards(do.cards, (fx.Except(strayed),)))
        assert verb.body is not None, verb
        is_emitted = bool(do.cards) and not verb.raises_events
        body = verb.body(fx.changed(do, cards=fx.CardRef(AFFECTED)) if is_emitted else do)
        if not verb.raises_events:
            roles = Seat(do.who), do.player or (), do.cards or (), do.stock or ""
            size = do.amount if do.stock is not None and do.amount else 0
            body = call(flow.emit, verb.name, *roles, size, body)
        return fx.in_sequence(*before, body)

    def _with_target(self, do: fx.Do, before: list[fx.Effect]) -> fx.Do:
        """ "A Thing or a player" is one choice."""
        cards, players = (
            getattr(do.cards, "cards", do.cards),
            getattr(do.player, "players", do.player),
        )
        if not isinstance(cards, fx.PickCards) or not isinstance(players, fx.PickPlayers):
            return do
        by = self._hoisted(do.by, before, fx.Do("choose", do.who))
        labels = [getattr(part, "label", 0) or next(self._labels) for part in (do.cards, do.player)]
        among = [Query(self._hoisted(pick.among, before)) for pick in (cards, players)]
        before.append(call(choosing.choose_target, Seat(do.who), *among, tuple(labels)))
        before += [step for label in labels for step in self._now_known(label)]
        return fx.changed(do, by=by, cards=fx.CardRef(labels[0]), player=fx.PlayerRef(labels[1]))

    def _hoisted(self, part: T, before: list[fx.Effect], do: fx.Do | None = None) -> T:
        """`part` with no choice left in it. The steps that make them are added to `before`."""

        def hoist(node: Any, label: int = 0) -> Any:
            match node:
                case fx.Effect():
                    return node
                case fx.Earlier():
                    return earlier.as_noted(node, self._earlier[node])
                case fx.LabelledCards(inner, label) | fx.LabelledPlayers(inner, label):
                    return hoist(inner, label)
            node = fx.with_children(node, hoist)
            if _is_of_the_best_few(node):
                return hoist(_with_only_ties_chosen(node), label or next(self._labels))
            is_choice = isinstance(node, fx.PickCards | fx.PickPlayers | fx.PickNumber | fx.Dice)
            if isinstance(node, fx.EndCards) and node.pile.zone == DRAW_PILE:
                before.append(_restock(node))
            if not is_choice and not label:
                return node
            label = label or next(self._labels)
            after: list[fx.Effect] = []
            if (
                isinstance(node, fx.PickCards)
                and do
                and tracking.moves_cards(do)
                and tracking.is_noted(node.among)
            ):
                # In a loop, one that has been dealt out already is no longer among them.
                dealt = fx.CardRef(next(self._labels))
                left = fx.AllCards(node.among, (fx.Except((fx.OneOf(dealt),)),))
                node = fx.changed(node, among=left)
                after = [
                    call(flow.note_cards, dealt.label, fx.CardGroup((dealt, fx.CardRef(label))))
                ]
            # A card that is asked about as it was may be one that the step will not change.
            is_open = label in labels_read(tuple(self._earlier))
            before.extend(
                [*_settle(node, label, do, is_open=is_open), *after, *self._now_known(label)]
            )
            if isinstance(node, fx.Amount):
                return fx.AmountRef(label)
            return fx.CardRef(label) if isinstance(node, fx.Cards) else fx.PlayerRef(label)

        return hoist(part) if isinstance(part, fx.Node) else part


def _rolls_for(part: object) -> list[fx.Effect]:
    """Any card could turn out to give one of the deck's stats as dice."""
    stats = (node for node in fx.walk(part) if isinstance(node, fx.Stat) and node.name != VALUE)
    named = (stat for stat in dict.fromkeys(stats) if not fx.contains(stat, fx.Itself, fx.Them))
    return [call(throwing.roll_stat, stat.cards, stat.name) for stat in named]


def _is_of_the_best_few(node: fx.Node) -> bool:
    """ "Your two dearest Things"."""
    if not isinstance(node, fx.PickCards) or node.up_to or node.count in (None, fx.ONE):
        return False
    return bool(getattr(node.among, "rank", None))


def _with_only_ties_chosen(pick: fx.PickCards) -> fx.Cards:
    assert isinstance(pick.among, fx.AllCards) and pick.count
    sure, tied = (Placed(pick.among, pick.count, are_tied) for are_tied in (False, True))
    rest = fx.Arithmetic(pick.count, fx.Operator.MINUS, fx.Count(sure))
    return fx.CardGroup((sure, fx.changed(pick, among=tied, count=rest)))


def _restock(cards: fx.EndCards) -> fx.Effect:
    whose = cards.pile.owner or ()
    if not cards.tests:
        return call(piles.restock, whose, cards.count)
    return fx.If(fx.Not(fx.at_least(fx.Count(cards))), call(piles.restock, whose, LARGEST))


def _settle(node: fx.Node, label: int, do: fx.Do | None, *, is_open: bool) -> list[fx.Effect]:
    """The steps that put under a label what a choice or a selector comes to."""
    own = do.who if do and not (VERBS[do.verb].is_joint and do.who != fx.YOU) else fx.YOU
    is_a_tie = isinstance(node, fx.PickPlayers) and getattr(node.among, "rank", None)
    chooser: fx.Players = getattr(node, "chooser", None) or (fx.YOU if is_a_tie else own)
    who = Seat(fx.PlayerRef(_CHOOSER) if chooser not in (own, fx.YOU) else chooser)
    match node:
        case fx.PickPlayers(among, count, random):
            targets = not (isinstance(among, fx.AllPlayers) and among.rank)
            step = call(choosing.choose_players, who, Query(among), label, count, random, targets)
        case fx.PickCards(among, size, up_to, random, _, alike):
            total = alike.amount if isinstance(alike, fx.Comparison) else None
            likeness = alike.relation if isinstance(alike, fx.Comparison) else alike
            verb = VERBS[do.verb if do else "choose"]
            if do and verb.suits and not is_open:
                among = fx.AllCards(among, (verb.suits(do),))
            is_sifted = isinstance(among, fx.AllCards) and among.tests
            sifted = Query(fx.changed(among, tests=())) if is_sifted else None
            step = call(
                choosing.choose_cards, who, Query(among), label, size,
                choosing.Choice(up_to, random, likeness), total or 0, verb.name,
                verb.destination(do) if do else "", sifted, (do and do.words) or "",
            )  # fmt: skip
        case fx.PickNumber(most, least):
            step = call(naming.choose_number, who, label, least, most)
        case fx.Dice(dice, sides):
            rolled = call(flow.note, slot(label, fx.Part.AMOUNT), fx.AmountRef(0))
            return [call(throwing.roll, who, dice, sides), rolled]
        case fx.Cards():
            step = call(flow.note_cards, label, node)
        case _:
            step = call(flow.note, slot(label, fx.Part.PLAYER), node)
    return [step if who.player == chooser else call(flow.for_players, chooser, _CHOOSER, step)]


_CHOOSER = -5

"""The runs of a sentence: chains of clauses, with the conditions that lead and trail them."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.language.binding import clauses, durations, events, picking, riders
from magicnumbers.language.binding.conditions import any_one_of, negated
from magicnumbers.language.binding.context import Context, misread, refuse
from magicnumbers.language.binding.meanings import AMOUNTS, CONDITIONS, PLAYERS, Who
from magicnumbers.language.binding.players import about_each, narrowed, settle
from magicnumbers.language.binding.riders import Clause
from magicnumbers.language.binding.rules import UNSAID
from magicnumbers.language.binding.slots import bound_slots, read_slots, split_choices
from magicnumbers.language.binding.waiting import delayed, filled
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import VARIABLE, Token

#: Leads that are about the whole sentence, which `sentences` has dealt with.
_NOT_OURS = ("used", "instead", "in_turn_order", "recurring")
_THIS_IN_PLAY = fx.Compare(
    fx.Count(fx.AllCards(fx.Zone("table"), (fx.OneOf(fx.This()),))), ">=", fx.Number(1)
)


class Run(NamedTuple):
    leads: tuple[Phrase, ...]
    clauses: tuple[Clause, ...]
    tails: tuple[Phrase, ...]
    phrase: Phrase

    def without(self, words: Phrase) -> "Run":
        leads, tails = (tuple(x for x in part if x != words) for part in (self.leads, self.tails))
        return self._replace(leads=leads, tails=tails)


def runs_of(ctx: Context, body: Phrase) -> list[Run]:
    """A run with no lead or tail of its own is only more of the last one's chain."""
    runs: list[Run] = []
    link = conjunction = ""
    for part in body.parts:
        if isinstance(part, Token):
            link, conjunction = "then", part.word
            continue
        # The last tail covers the rest, and a test that trails a moment is made at that moment.
        leads = tuple(part.all("lead"))
        tails = tuple(sorted(part.all("tail"), key=lambda tail: tail.name == "when"))
        chain = tuple(clauses.clauses_of(ctx, part.one("chain"), link))
        if runs and conjunction == "and" and _could_share_a_verb(runs[-1].clauses[0], chain[0]):
            raise refuse(chain[0].phrase, "it is not clear who does this", 'Add "you" or "they".')
        if runs and not (leads or tails or runs[-1].tails):
            runs[-1] = runs[-1]._replace(clauses=runs[-1].clauses + chain)
        else:
            runs += _now_and_later(ctx, Run(leads, chain, tails, part))
    return runs


def _could_share_a_verb(earlier: Clause, clause: Clause) -> bool:
    """In "opponents may discard and, if they do, draw", anybody could be drawing."""
    is_theirs = earlier.subject is not None and not earlier.subject.says("you")
    is_bare = clause.verb.rule == "action" and not (clause.subject or clause.mood)
    return is_theirs and bool(earlier.mood) and is_bare and not clause.verb.says("your", "their")


def _now_and_later(ctx: Context, run: Run) -> list[Run]:
    """In "steal a Thing and return it at the end of the turn", only the last step waits."""
    *earlier, last = run.clauses
    moments = [moment for tail in run.tails for moment in tail.all("moment")]
    if last.link != "and" or not any(events.is_delayed(ctx, moment) for moment in moments):
        return [run]
    between = ctx.text[run.phrase.tokens()[0].start : last.phrase.tokens()[0].start]
    says_now = re.search(r"\b(now|immediately)\b", between, re.IGNORECASE)
    if not (says_now or last.phrase.says("it", "them", "that", "those")):
        fix = 'Put the time first, or write "then" before the step that waits.'
        raise refuse(last.phrase, "it is not clear which of these steps wait", fix)
    return [
        run._replace(clauses=tuple(earlier), tails=()),
        run._replace(leads=(), clauses=(last,)),
    ]


def bind_runs(ctx: Context, runs: Sequence[Run]) -> None:
    """A lead covers its own run, and those after it that have none."""
    starts = [at for at, run in enumerate(runs) if at == 0 or run.leads]
    carried: list[Who | None] = [None]
    for start, end in zip(starts, [*starts[1:], len(runs)], strict=True):
        group = runs[start:end]

        def bind_group(group: Sequence[Run] = group) -> None:
            for run in group:
                _bind_tails(ctx, run, run.tails, carried)

        leads = [lead for lead in group[0].leads if lead.name not in _NOT_OURS]
        bind = partial(_bind_leads, ctx, leads, bind_group)
        _rejoin_fork(ctx, leads)
        if leads and _is_about_each(ctx, group):
            assert ctx.player is not None
            carried[0] = None
            clauses.perform(ctx, ctx.player.ref, bind, each=True)
            ctx.fork = ctx.fork and (ctx.fork[0], ctx.player)
        else:
            bind()


def _rejoin_fork(ctx: Context, leads: Sequence[Phrase]) -> None:
    """In another branch of the same choice, nothing that the last branch did has happened."""
    fork, ctx.fork = ctx.fork, None
    if fork and leads and (leads[0].name == "otherwise" or read_slots(ctx.last_condition)):
        cards, player = fork
        ctx.cards = tuple(map(ctx.untouched, ctx.cards))
        for mention in cards:
            ctx.mention(mention)
        ctx.player = player or ctx.player


def _is_about_each(ctx: Context, runs: Sequence[Run]) -> bool:
    """Whether "If they ..." carries on from an "each player"."""
    if ctx.player is None or ctx.player.how != "each" or ctx.in_loop:
        return False
    parties = (party for run in runs for party in run.phrase.within("party"))
    return any(party.name == "they" for party in parties)


def _bind_leads(ctx: Context, leads: Sequence[Phrase], bind: Callable[[], object]) -> None:
    if not leads:
        bind()
        return
    if (
        leads[0].name == "row"
        and len(leads[0].parts) == 1
        and (ctx.number is None or ctx.number.kind == "amount")
    ):
        raise misread(leads[0])
    if len(leads) > 1 and leads[1].name == "row" and any(leads[0].within("results")):
        raise misread(leads[0])
    lead, rest = leads[0], partial(_bind_leads, ctx, leads[1:], bind)
    match lead.name:
        case "unless_paid":
            _bind_guard(ctx, lead, rest)
        case "optional":
            clauses.offer(ctx, rest, "go on")
        case "if_lead" | "row" | "unless_lead" | "while_lead":
            _bind_if(ctx, lead, rest)
        case "otherwise":
            _bind_otherwise(ctx, lead, rest, goes_on=len(leads) > 1)
        case "each_lead":
            if lead.one("measure").name == "measure_players":
                everyone = PLAYERS(ctx, lead.one("measure")).ref
                clauses.perform(ctx, everyone, rest, each=True)
                return
            times = riders.repetitions(ctx, lead)
            with ctx.meanwhile(cards=(), player=ctx.player):
                ctx.emit(fx.Repeat(times, ctx.collect(rest)))
        case "in_play_lead":
            with ctx.meanwhile(
                duration=durations.while_in_play(ctx, lead)
                if ctx.parts or not ctx.is_thing
                else None
            ):
                rest()
        case "after_this_turn":
            with ctx.meanwhile(after_this_turn=True):
                effect = ctx.collect(rest)
            if {type(n) for n in fx.walk(effect) if isinstance(n, fx.Effect)} - {
                fx.Attempt,
                fx.As,
                fx.May,
            } != {fx.ExtraTurns}:
                raise refuse(
                    lead,
                    "only another turn can come after this one",
                    'Write "At the end of this turn, ...".',
                )
            ctx.emit(effect)
        case "lasting":
            duration = durations.duration_of(ctx, lead.one("duration"))
            with ctx.meanwhile(duration=duration):
                effect = ctx.collect(rest)
            if duration not in fx.walk(effect):
                raise refuse(lead, "this step happens once, so it cannot last")
            ctx.emit(*fx.steps_of(effect))
        case "when":
            with ctx.meanwhile(events=ctx.events, would=ctx.would):
                heads = delayed(ctx, lead)
                if (
                    heads[0].duration == UNSAID
                    and ctx.is_thing
                    and not ctx.duration
                    and (ctx.parts or ctx.steps or lead.rule == "tail")
                ):
                    raise refuse(
                        lead, "a sentence can have only one trigger", "Start a new sentence here."
                    )
                with ctx.meanwhile(duration=None, acting=fx.You(), subject=fx.You()):
                    effect = ctx.collect(rest)
            ctx.emit(*(filled(head, effect) for head in heads))
        case _:
            raise misread(lead)


def _bind_otherwise(
    ctx: Context, lead: Phrase, bind: Callable[[], object], *, goes_on: bool
) -> None:
    """The other side of the last "if", or else of the last "may" or offer."""
    slots = ctx.branches
    was_optional = ctx.offer or fx.contains(
        (ctx.steps, *(part.steps for part in ctx.parts)), fx.May
    )
    if not slots and ctx.tried and (was_optional or ctx.typed(lead).casefold() == "if not"):
        slots = (ctx.tried.slot,)
    if not slots:
        raise refuse(lead, f'no condition comes before "{ctx.typed(lead)}"')
    taken = any_one_of([fx.Outcome(slot, "that held", "otherwise") for slot in slots])
    elsewhere = ctx.branch_slots if ctx.branches else frozenset()
    ctx.emit(fx.If(fx.Not(taken), _apart_from(elsewhere, ctx.collect(bind), lead)))
    # "Otherwise, if ..." adds one more branch to the same choice.
    ctx.branches = (*slots, *ctx.branches[-1:]) if goes_on else ()


def _bind_if(ctx: Context, lead: Phrase, bind: Callable[[], object]) -> None:
    said = lead.get("condition")
    condition = negated(CONDITIONS(ctx, said or lead), when=lead.name == "unless_lead")
    if lead.name == "while_lead" and condition == _THIS_IN_PLAY:
        with ctx.meanwhile(duration=durations.while_in_play(ctx, lead) if ctx.parts else None):
            bind()
        return
    earlier = ctx.branches if _same_subject(ctx.last_condition, condition) else ()
    tried, number, fork = ctx.tried, ctx.number, (ctx.cards, ctx.player)
    elsewhere = ctx.branch_slots if earlier else frozenset()
    effect = _apart_from(elsewhere, ctx.collect(bind), lead)
    if lead.name == "while_lead" and (not ctx.events or fx.contains(effect, fx.Lasting)):
        rules = [step for step in fx.steps_of(effect) if isinstance(step, fx.Lasting)]
        if len(rules) < len(fx.steps_of(effect)):
            raise refuse(lead, "this step happens once, so it cannot last", 'Write "if".')
        ctx.emit(*(fx.changed(step, rule=fx.While(condition, step.rule)) for step in rules))
        return
    slot = ctx.new_slot()
    ctx.emit(fx.If(condition, effect, slot=slot))
    ctx.branches, ctx.last_condition, ctx.fork = (*earlier, slot), condition, fork
    ctx.branch_slots = elsewhere | bound_slots(effect)
    # The next "If you don't" or "On a 6" is about the same thing as this one, not about its effect.
    if fx.contains(condition, fx.Outcome) and not fx.contains(effect, fx.May):
        ctx.tried = tried
    if number and number.kind != "amount" and (not ctx.number or ctx.number.kind == "amount"):
        ctx.number = number


def _apart_from(elsewhere: frozenset[int], effect: fx.Effect, lead: Phrase) -> fx.Effect:
    if elsewhere & read_slots(effect):
        message = "this refers to something that is chosen only in the other case"
        raise refuse(lead, message, 'Choose it first, for example "Choose an opponent."')
    return effect


def _same_subject(one: fx.Condition | None, other: fx.Condition) -> bool:
    """Whether two conditions test the same roll or card, and so are branches of one choice."""

    def subjects(condition: fx.Condition | None) -> set[fx.Node]:
        return {n for n in fx.walk(condition) if isinstance(n, fx.ThatNumber | fx.ThoseCards)}

    return bool(subjects(one) & subjects(other))


def _bind_tails(ctx: Context, run: Run, tails: Sequence[Phrase], carried: list[Who | None]) -> None:
    if not tails:
        carried[0] = clauses.bind_chain(ctx, run.clauses, carried[0])
        return
    tail = tails[-1]
    first = run.clauses[0]
    subject = first.subject
    if (
        subject
        and not subject.says("you")
        and tail.name != "when"
        and tail.says("they", "their", "that")
        and not (ctx.standing_for and subject == ctx.standing_for[0])
    ):
        # In "each opponent loses 3 points unless they ...", the test is each one's own.
        who = PLAYERS(ctx, subject)
        who = who._replace(how="each") if who.how == "any" else who
        if who.how == "each" and isinstance(who.ref, fx.AllPlayers) and _only_rules(run, tail):
            # A rule goes on being read, so its test must too.
            with ctx.meanwhile(cards=ctx.cards):
                test = about_each(ctx, lambda: CONDITIONS(ctx, tail.one("condition")))
            test = negated(test, when=tail.name == "unless_lead")
            with ctx.meanwhile(standing_for=(subject, narrowed(who.ref, test))):
                _bind_tails(ctx, run, tails[:-1], carried)
            return
        if who.ref != ctx.acting:
            ref = settle(ctx, who)
            inner = run._replace(
                clauses=(first._replace(subject=None, mood=first.mood or "will"), *run.clauses[1:])
            )

            def as_them() -> None:
                _bind_tails(ctx, inner, tails, [Who(ctx.acting, "fixed", subject)])

            clauses.perform(ctx, ref, as_them, each=who.how == "each")
            return
    rest = partial(_bind_tails, ctx, run, tails[:-1], carried)
    if tail.name == "while_lead" and run.clauses[0].phrase.says("this", "SELF"):
        picking.this(ctx)  # "This can't be destroyed while it has a counter on it."
    if tail.name == "where":
        with ctx.meanwhile(acting=fx.Actor() if subject else ctx.acting):
            ctx.variables += ((tail.words(VARIABLE)[0].key, AMOUNTS(ctx, tail.one("amount"))),)
        rest()
    elif tail.name == "when":
        _bind_leads(ctx, [tail], rest)
    elif tail.says("it", "its", "they", "their", "that") and not (
        ctx.in_loop and not tail.says("it", "its")
    ):
        _bind_after_choices(ctx, tail, rest)
    else:
        _bind_guard(ctx, tail, rest)


def _only_rules(run: Run, tail: Phrase) -> bool:
    return tail.get("condition") is not None and all(
        clause.is_rule and clause.verb.name not in ("win", "lose_game") for clause in run.clauses
    )


def _bind_after_choices(ctx: Context, tail: Phrase, bind: Callable[[], object]) -> None:
    """In "destroy a Thing unless its controller ...", the Thing is chosen before the test."""
    if tail.name == "while_lead":
        _bind_guard(ctx, tail, bind)
        return
    before = ctx.cards
    choices, rest = split_choices(ctx.collect(bind))
    zones = {mention.ref: mention.zone for mention in before}
    ctx.cards = tuple(m._replace(zone=zones.get(m.ref, m.zone)) for m in ctx.cards)
    ctx.emit(*choices)
    mark = len(ctx.steps)
    _bind_guard(ctx, tail, lambda: ctx.emit(*fx.steps_of(rest)))
    asked = read_slots(tuple(getattr(step, "condition", step) for step in ctx.steps[mark:]))
    if bound_slots(rest) & asked:
        raise refuse(
            tail,
            "this asks about something that has not happened yet",
            "Make it a sentence of its own.",
        )
    guard, *more = ctx.steps[mark:]
    if isinstance(guard, fx.If) and not more and not bound_slots(choices) & asked:
        # The test is not about the choices after all, so they are made only if it passes.
        guard = fx.changed(guard, then=fx.in_sequence(*choices, guard.then))
        ctx.steps = (*ctx.steps[: mark - len(choices)], guard)


def _bind_guard(ctx: Context, tail: Phrase, bind: Callable[[], object]) -> None:
    if tail.name != "unless_paid":
        _bind_if(ctx, tail, bind)
        return
    payer = PLAYERS(ctx, tail.one("players"))
    if payer.how not in ("fixed", "target"):
        raise refuse(payer.phrase, "say which one player may prevent this")
    actions = tail.one("unless_chain")
    links = ["", *(token.word for token in actions.words("and", "or"))]
    price = [
        Clause(link, None, "", action, (), action)
        for link, action in zip(links, actions.all("action"), strict=True)
    ]

    def pay() -> None:
        cost = clauses.as_cost(ctx.collect(lambda: clauses.bind_links(ctx, price)), tail)
        ctx.emit(fx.Pay(cost, fx.NOTHING))

    with ctx.meanwhile(cards=ctx.cards, number=ctx.number):
        clauses.perform(
            ctx,
            settle(ctx, payer),
            lambda: clauses.offer(ctx, pay, clauses.words_of(ctx, price)),
            each=False,
        )
    assert ctx.tried is not None
    unpaid = fx.Not(fx.Outcome(ctx.tried.slot, "that was done", "that was not done"))
    ctx.emit(fx.If(unpaid, ctx.collect(bind)))

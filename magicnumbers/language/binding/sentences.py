"""Whole sentences: whether each starts an ability, continues one, or stands as a rule."""

from functools import partial

from magicnumbers import effects as fx
from magicnumbers.language.binding import (
    abilities,
    clauses,
    events,
    picking,
    runs,
    waiting,
)
from magicnumbers.language.binding.context import Context, PlayerMention, misread, refuse
from magicnumbers.language.binding.meanings import (
    EVENTS,
    PLAYERS,
    SENTENCES,
    When,
)
from magicnumbers.language.binding.placing import bind_body, place
from magicnumbers.language.binding.players import settle
from magicnumbers.language.binding.responses import responses
from magicnumbers.language.binding.rules import UNSAID
from magicnumbers.language.binding.runs import Run
from magicnumbers.language.binding.usage import (
    first_words,
    just_labelled,
    open_free_ability,
    open_usable,
    opens_with_a_price,
)
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER


@SENTENCES.of("start")
def _start(ctx: Context, phrase: Phrase) -> None:
    sentence = phrase.one("sentence")
    ctx.last_ranked = ctx.hand_short_of = None
    if phrase.get("label") and ctx.is_thing:
        abilities.start(ctx)
        if sentence.name not in ("plain", "menu", "prevention", "cancel_targeting"):
            raise misread(phrase)
        abilities.open_part(
            ctx,
            phrase,
            fx.Usable(
                fx.NOTHING,
                first_words(ctx, sentence),
                fx.AllPlayers() if phrase.one("label").has("global") else fx.You(),
            ),
        )
    SENTENCES(ctx, sentence)


@SENTENCES.of("plain")
def _plain(ctx: Context, phrase: Phrase) -> None:
    first, *others = runs.runs_of(ctx, phrase.one("body"))
    if (
        first.leads
        and first.leads[0].name == "otherwise"
        and not ctx.branches
        and any(e.kind == "opening" for e in ctx.events)
    ):
        abilities.start(ctx)  # Not from the opening hand, that is, but played.
        first = first._replace(leads=first.leads[1:])
    if recurring := [
        x for rule in ("lead", "rider") for x in phrase.within(rule) if x.name == "recurring"
    ]:
        _bind_recurring(ctx, phrase, [first, *others], recurring[0])
        return
    usages = list(phrase.within("usage"))
    on_your_turn = [(usage.name, usage.says("your")) for usage in usages] == [("own_turn", True)]
    if on_your_turn and _is_a_ban(first, others):
        _ban_on_your_turn(ctx, phrase, first)
        return
    if on_your_turn and ctx.is_thing and _is_your_allowance(first):
        abilities.start(ctx)
    elif usages:
        open_usable(ctx, phrase, first, usages)
    elif opens_with_a_price(ctx, first):
        open_free_ability(ctx, phrase, first_words(ctx, phrase))
    waits = [lead for lead in first.leads if lead.name in ("when", "in_place_of_draw")]
    trailing = [tail for tail in first.tails if tail.name == "when"]
    moment = next(iter(waits or trailing), None)
    lasts = any(lead.name == "lasting" for lead in first.leads)
    subject = first.clauses[0].subject
    is_theirs = moment is not None and (
        (_is_their_deed(moment) and not lasts) or (moment.says("their") and not moment.says("next"))
    )
    if moment and is_theirs and subject and not subject.says("they", "that"):
        first = _one_at_a_time(ctx, first, moment, subject)
    elif moment and not lasts and not _is_for_later(ctx, moment):
        first = first.without(moment)
        if moment in trailing and any(
            clause.phrase.says("this", "SELF") for clause in first.clauses
        ):
            picking.this(ctx)  # "Put a counter on this when you play it."
        earlier = {mention.ref for mention in ctx.cards[-1:]}
        _open_trigger(ctx, moment)
        is_forward = moment in trailing and any(c.phrase.says("it", "its") for c in first.clauses)
        if is_forward and earlier - {mention.ref for mention in ctx.cards[-1:]}:
            # In "Destroy it if you play an Action", "it" could be either card.
            ctx.cards = ()
    elif moment and not lasts and first.leads[:1] == (moment,):
        says_which = phrase.says("next", "this turn", "this", "SELF")
        if ctx.is_thing and not (ctx.parts or says_which) and moment.says("turn"):
            fix = 'Write "of your turn" for each of yours, or "of this turn".'
            raise refuse(moment, "it is not clear which turn this means", fix)
        _open_delayed(ctx, moment)
        first = first._replace(leads=first.leads[1:])
    bind_body(ctx, phrase, [first, *others])


def _is_your_allowance(run: Run) -> bool:
    """ "On your turn, you may play an extra Thing" is a rule, and no ability to be used."""
    clause = run.clauses[0]
    is_yours = clause.subject is None or clause.subject.says("you")
    return is_yours and clause.is_rule and clause.verb.name == "play_cards"


def _is_a_ban(run: Run, others: list[Run]) -> bool:
    return not others and [c.verb.name for c in run.clauses] in (["cannot"], ["cannot_be"])


def _ban_on_your_turn(ctx: Context, phrase: Phrase, run: Run) -> None:
    def only_then(node: fx.Node) -> fx.Node:
        return fx.While(fx.TrueOf(ctx.you, fx.OnTurn()), node) if isinstance(node, fx.Ban) else node

    place(ctx, phrase, fx.rewrite(ctx.collect(lambda: runs.bind_runs(ctx, [run])), only_then))


def _is_their_deed(moment: Phrase) -> bool:
    event = next(moment.within("event"), None)
    doer = event.get("players") if event and event.name == "player_event" else None
    return moment.rule == "tail" and doer is not None and doer.tokens()[0].word == "they"


def _one_at_a_time(ctx: Context, run: Run, moment: Phrase, subject: Phrase) -> Run:
    """In "Each player ... on their turn" or "... whenever they ...", only that player does it."""
    turn, is_deed = moment.one("moment"), _is_their_deed(moment)
    if not ctx.is_thing or not (is_deed or turn.name == "on_turn"):
        raise misread(moment)
    abilities.start(ctx)
    who = PLAYERS(ctx, subject)
    if who.how in ("target", "random", "none") or (is_deed and who.ref == ctx.you):
        raise misread(subject)
    ctx.player = PlayerMention(who.ref, "each")
    kind: fx.EventKind = "turn start" if turn.has("start") else "turn end"
    when = EVENTS(ctx, moment) if is_deed else When((fx.Happening(kind, who.ref),))
    events.introduce(ctx, when)
    abilities.open_part(ctx, moment, *waiting.rules_for(when, moment))
    ctx.standing_for = subject, fx.ThosePlayers(fx.EVENT_PLAYER)
    ctx.player, ctx.needs_instead = PlayerMention(ctx.standing_for[1], "event"), when.would
    return run.without(moment)


def _bind_recurring(ctx: Context, phrase: Phrase, body: list[Run], words: Phrase) -> None:
    """ "Each turn" on anything but a draw or an allowance is read as the start of yours."""
    first = body[0].clauses[0]
    is_lead = words.rule == "lead"
    if (
        not ctx.is_thing
        or just_labelled(ctx)
        or first.verb.rule != "action"
        or any(phrase.within("usage"))
    ):
        raise misread(words)
    if not is_lead and (first.is_rule or first.verb.name in ("draw", "play_cards")):
        raise misread(words)  # Those verbs have an "each turn" of their own.
    abilities.start(ctx)
    if not first.is_rule:
        everyone = first.subject is not None and not first.subject.says("you")
        if everyone and not words.says("your"):
            raise refuse(
                words,
                "it is not clear whose turns these are",
                'Write "At the start of your turn" or "of each player\'s turn".',
            )
        abilities.open_part(
            ctx, phrase, fx.Trigger(fx.Happening("turn start", fx.You()), fx.NOTHING)
        )
        if not words.says("your") and first.verb.name != "draw":
            ctx.warnings += (
                refuse(
                    words,
                    "this is read as the start of each of your turns",
                    'Write "At the start of your turn" to say so.',
                ),
            )
    with ctx.meanwhile(recurring=True):
        bind_body(ctx, phrase, body)


def _is_for_later(ctx: Context, lead: Phrase) -> bool:
    moment = lead.get("moment")
    if moment is None:
        return lead.name == "when"
    return events.is_delayed(ctx, moment) or (just_labelled(ctx) and moment.name == "on_turn")


def _open_delayed(ctx: Context, lead: Phrase) -> None:
    while len(ctx.parts) > 1:
        abilities.close_innermost(ctx)
    if not ctx.parts:
        abilities.open_part(ctx, lead, fx.OnPlay(fx.NOTHING))
    heads: list[fx.Lasting] = []
    abilities.add_steps(ctx, lead, ctx.collect(lambda: heads.extend(waiting.delayed(ctx, lead))))
    if heads[0].duration == UNSAID:
        raise refuse(
            lead, "it is not clear which turn this means", 'Write "your next turn" or "this turn".'
        )
    abilities.open_part(ctx, lead, *heads)


def _open_trigger(ctx: Context, lead: Phrase) -> None:
    labelled = just_labelled(ctx)
    continues = abilities.is_explicit(ctx) and not labelled
    moment = lead.get("moment")
    if moment and moment.has("if") and moment.name == "on_event":
        event = moment.one("event")
        means_this = event.says("it") and [m.ref for m in ctx.cards] == [fx.This()]
        about_this = means_this or event.says("this", "SELF", "would", "go out")
        asks_back = event.name == "player_event" and any(m.deed for m in ctx.cards)
        if not about_this and (continues or asks_back):
            raise misread(lead)  # It is a condition about the step before.
    if labelled:
        ctx.parts = ()
    abilities.start(ctx)
    with ctx.meanwhile(steps=()):
        when = (
            EVENTS(ctx, lead)
            if moment
            else When((fx.Happening("turn draw", fx.You()),), would=True)
        )
        if ctx.steps:
            raise refuse(
                lead, "a trigger cannot choose what it waits for", 'Write "a" in place of "target".'
            )
    events.introduce(ctx, when)
    if labelled:
        abilities.open_part(ctx, lead, *responses(when, lead, from_hand=False))
    else:
        abilities.open_part(ctx, lead, *waiting.rules_for(when, lead))
    ctx.needs_instead = when.would and moment is not None


@SENTENCES.of("menu")
def _menu(ctx: Context, phrase: Phrase) -> None:
    place(ctx, phrase, ctx.collect(lambda: bind_menu(ctx, phrase)))


def bind_menu(ctx: Context, phrase: Phrase) -> None:
    count, who = next((token.number for token in phrase.words(NUMBER)), 1), phrase.get("players")
    options = phrase.all("option")

    def bind() -> None:
        if len(options) > 1:
            binders = [
                (_first_lower(ctx.typed(o)), partial(runs.bind_runs, ctx, runs.runs_of(ctx, o)))
                for o in options
            ]
            clauses.bind_modes(
                ctx, binders, phrase, count, compulsory=phrase.has("must") or ctx.acting != fx.You()
            )
        else:
            runs.bind_runs(ctx, runs.runs_of(ctx, options[0]))
        modes = ctx.steps[-1].effect if isinstance(ctx.steps[-1], fx.Attempt) else None
        if (
            len(ctx.steps) > 1
            or not isinstance(modes, fx.Modes)
            or not 0 < count < len(modes.modes)
        ):
            raise misread(phrase)
        ctx.steps = (fx.changed(ctx.steps[0], effect=fx.changed(modes, count=count)),)

    def choose() -> None:
        effect = ctx.collect(bind)
        clauses.offer(ctx, lambda: ctx.emit(effect), "choose") if phrase.has("may") else ctx.emit(
            effect
        )

    chooser = PLAYERS(ctx, who) if who else None
    ref = settle(ctx, chooser) if chooser else fx.You()
    with ctx.meanwhile(imperative=None if ref == fx.You() else fx.Actor()):
        clauses.perform(ctx, ref, choose, each=bool(chooser and chooser.how == "each"))


def _first_lower(words: str) -> str:
    return words[:1].lower() + words[1:]


@SENTENCES.of("habit")
def _habit(ctx: Context, phrase: Phrase) -> None:
    """On a Thing, "Anyone who plays a Robot pays you" is a trigger."""
    body = runs.runs_of(ctx, phrase.one("body"))
    if (
        not ctx.is_thing
        or any(mention.deed for mention in ctx.cards)
        or body[0].leads
        or body[0].clauses[0].subject
    ):
        raise misread(phrase)
    abilities.start(ctx)
    who = fx.AllPlayers(but=fx.You() if phrase.has("opponent") else None)
    when = When(tuple(events.happenings_of(ctx, phrase.one("act"), who)))
    events.introduce(ctx, when)
    abilities.open_part(ctx, phrase, *waiting.rules_for(when, phrase))
    with ctx.meanwhile(imperative=fx.Actor()):
        them = fx.ThosePlayers(fx.EVENT_PLAYER)
        effect = ctx.collect(
            lambda: clauses.perform(ctx, them, lambda: runs.bind_runs(ctx, body), each=False)
        )
    place(ctx, phrase, effect)

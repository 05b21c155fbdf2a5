"""Whole sentences: whether each starts an ability, continues one, or stands as a rule."""

from functools import partial

from magicnumbers import effects as fx
from magicnumbers.language.binding import (
    abilities,
    amounts,
    card_verbs,
    clauses,
    events,
    picking,
    runs,
)
from magicnumbers.language.binding.cards import named
from magicnumbers.language.binding.conditions import negated
from magicnumbers.language.binding.context import Context, PlayerMention, misread, refuse
from magicnumbers.language.binding.meanings import (
    CARDS,
    CONDITIONS,
    EVENTS,
    PLAYERS,
    SENTENCES,
    Lot,
    When,
)
from magicnumbers.language.binding.players import settle
from magicnumbers.language.binding.rules import UNSAID
from magicnumbers.language.binding.runs import Run
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NAME, NUMBER

_DURATION_FIX = 'Add how long, such as "until your next turn" or "this turn".'


@SENTENCES.of("start")
def _start(ctx: Context, phrase: Phrase) -> None:
    sentence = phrase.one("sentence")
    if phrase.get("label") and ctx.is_thing:
        abilities.start(ctx)
        if sentence.name not in ("plain", "menu", "prevention", "cancel_targeting"):
            raise misread(phrase)
        abilities.open_part(
            ctx,
            phrase,
            fx.Usable(
                fx.NOTHING,
                _first_words(ctx, sentence),
                fx.AllPlayers() if phrase.one("label").has("global") else fx.You(),
            ),
        )
    SENTENCES(ctx, sentence)


def _first_words(ctx: Context, phrase: Phrase) -> str:
    words = ctx.typed(next(phrase.within("action"), phrase))
    return words[:1].lower() + words[1:]


def _just_labelled(ctx: Context) -> bool:
    return (
        bool(ctx.parts) and not ctx.parts[0].steps and isinstance(ctx.parts[0].heads[0], fx.Usable)
    )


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
    if usages := list(phrase.within("usage")):
        _open_usable(ctx, phrase, first, usages)
    waits = [lead for lead in first.leads if lead.name in ("when", "in_place_of_draw")]
    trailing = [tail for tail in first.tails if tail.name == "when"]
    moment = next(iter(waits or trailing), None)
    lasts = any(lead.name == "lasting" for lead in first.leads)
    subject = first.clauses[0].subject
    if (
        moment
        and subject
        and moment.says("their")
        and not moment.says("next")
        and not subject.says("they", "that")
    ):
        first = _on_their_turns(ctx, first, moment, subject)
    elif moment and not lasts and not _is_for_later(ctx, moment):
        first = first.without(moment)
        if moment in trailing and any(
            clause.phrase.says("this", "SELF") for clause in first.clauses
        ):
            picking.this(ctx)  # "Put a counter on this when you play it."
        _open_trigger(ctx, moment)
    elif moment and not lasts and first.leads[:1] == (moment,):
        _open_delayed(ctx, moment)
        first = first._replace(leads=first.leads[1:])
    bind_body(ctx, phrase, [first, *others])


def _on_their_turns(ctx: Context, run: Run, moment: Phrase, subject: Phrase) -> Run:
    """ "Each player ... at the start of their turn" happens to one player at a time."""
    turn = moment.one("moment")
    if turn.name != "on_turn" or not ctx.is_thing:
        raise misread(moment)
    abilities.start(ctx)
    who = PLAYERS(ctx, subject)
    if who.how in ("target", "random", "none"):
        raise misread(subject)
    when = When((fx.Happening("turn start" if turn.has("start") else "turn end", who.ref),))
    events.introduce(ctx, when)
    abilities.open_part(ctx, moment, *runs.rules_for(when, moment))
    ctx.standing_for = subject, fx.ThosePlayers(fx.EVENT_PLAYER)
    ctx.player = PlayerMention(ctx.standing_for[1], "event")
    return run.without(moment)


def _bind_recurring(ctx: Context, phrase: Phrase, body: list[Run], words: Phrase) -> None:
    """ "Each turn" on anything but a draw or an allowance is read as the start of yours."""
    first = body[0].clauses[0]
    is_lead = words.rule == "lead"
    if (
        not ctx.is_thing
        or _just_labelled(ctx)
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
    return events.is_delayed(ctx, moment) or (_just_labelled(ctx) and moment.name == "on_turn")


def _open_delayed(ctx: Context, lead: Phrase) -> None:
    while len(ctx.parts) > 1:
        abilities.close_innermost(ctx)
    if not ctx.parts:
        abilities.open_part(ctx, lead, fx.OnPlay(fx.NOTHING))
    heads: list[fx.Lasting] = []
    abilities.add_steps(ctx, lead, ctx.collect(lambda: heads.extend(runs.delayed(ctx, lead))))
    if heads[0].duration == UNSAID:
        raise refuse(
            lead, "it is not clear which turn this means", 'Write "your next turn" or "this turn".'
        )
    abilities.open_part(ctx, lead, *heads)


def _open_trigger(ctx: Context, lead: Phrase) -> None:
    labelled = _just_labelled(ctx)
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
        abilities.open_part(ctx, lead, *_responses(when, lead, from_hand=False))
    else:
        abilities.open_part(ctx, lead, *runs.rules_for(when, lead))
    ctx.needs_instead = when.would and moment is not None


def _responses(when: When, phrase: Phrase, *, from_hand: bool) -> list[fx.Response]:
    if (
        not when.happenings
        or when.condition
        or any(h.kind in ("turn start", "turn end", "round end") for h in when.happenings)
    ):
        raise refuse(phrase, "a response answers something that another player does")
    runs.rules_for(when, phrase)
    return [
        fx.Response(happening, fx.NOTHING, from_hand, when.would) for happening in when.happenings
    ]


def _open_usable(ctx: Context, phrase: Phrase, first: Run, usages: list[Phrase]) -> None:
    if not ctx.is_thing:
        raise refuse(usages[0], "only a Thing has abilities to use")
    labelled = _just_labelled(ctx)
    kinds = {usage.name for usage in usages}
    clause = first.clauses[0]
    if not labelled:
        if clause.is_rule or (kinds == {"own_turn"} and clause.mood != "may"):
            raise misread(phrase)
        abilities.start(ctx)
        head = fx.Usable(fx.NOTHING, _first_words(ctx, clause.phrase), fx.You(), is_action=False)
        abilities.open_part(ctx, phrase, head)
    if clause.subject and clause.mood == "may" and not clause.subject.says("you"):
        _share(ctx, clause.subject)
    for usage in usages:
        _limit_use(ctx, usage)
    if kinds == {"own_turn"} and not labelled and "to" not in (c.link for c in first.clauses):
        _change_usable(ctx, phrase, once_per="turn")


def _change_usable(ctx: Context, phrase: Phrase, **changes: object) -> None:
    if not ctx.parts or not isinstance(head := ctx.parts[0].heads[0], fx.Usable):
        raise refuse(phrase, "no ability comes before this for it to be about")
    abilities.change_heads(ctx, fx.changed(head, **changes))


def _share(ctx: Context, users: Phrase) -> None:
    _change_usable(ctx, users, users=PLAYERS(ctx, users).ref)
    ctx.standing_for, ctx.you = (users, fx.You()), fx.Holder(fx.This())
    ctx.player = PlayerMention(fx.You(), "fixed")


def _limit_use(ctx: Context, usage: Phrase) -> None:
    if usage.name == "as_action":
        _change_usable(ctx, usage, is_action=True)
    elif usage.name == "once":
        if usage.has("round"):
            ctx.need_rounds(usage)
        _change_usable(ctx, usage, once_per=usage.words("turn", "round", "game")[0].word)
    if any(not owner.has("your", "their", "her") for owner in usage.all("owner")):
        raise refuse(usage, "an ability is used on its user's own turn")


def bind_body(ctx: Context, phrase: Phrase, body: list[Run]) -> None:
    says_instead = any(
        x.name == "instead" for rule in ("lead", "rider") for x in phrase.within(rule)
    )
    in_place = [rider for rider in phrase.within("rider") if rider.name == "in_place_of_discard"]
    if in_place and (ctx.is_thing or not phrase.says("this", "SELF")):
        raise misread(in_place[0])
    earlier = ctx.last_sentence
    branches = ctx.branches
    effect = ctx.collect(lambda: runs.bind_runs(ctx, body))
    if ctx.branches == branches:
        ctx.branches = ()
    replaces = ctx.would or any(isinstance(n, fx.Replacement) for n in fx.walk(effect))
    if ctx.needs_instead and not says_instead and not fx.contains(effect, fx.Prevent, fx.Cancel):
        raise refuse(phrase, 'after "would", say what happens "instead"')
    ctx.needs_instead = False
    head = ctx.parts[-1].heads[0] if ctx.parts else None
    if (
        isinstance(head, fx.Trigger)
        and head.happening.kind in ("draw", "gain", "lose", "discard")
        and phrase.says("extra", "other")
    ):
        abilities.change_heads(
            ctx, *(fx.changed(each, ignores_itself=True) for each in ctx.parts[0].heads)
        )
    is_redirect = fx.contains(effect, fx.Redirect)
    if says_instead and not replaces and not is_redirect:
        effect = _in_place_of_last(ctx, phrase, effect, earlier)
    place(ctx, phrase, effect)


def place(ctx: Context, phrase: Phrase, effect: fx.Effect) -> None:
    """Files what one sentence says: as standing rules, or as steps of the open ability."""
    is_fresh = bool(ctx.parts) and not ctx.parts[-1].steps
    rules = abilities.standing_rules(effect)
    can_stand = ctx.is_thing or rules == [fx.Ban(fx.Happening("cancel", cards=fx.This()))]
    if rules and can_stand and not is_fresh and not runs.loose_slots(tuple(rules)):
        if ctx.is_thing:
            abilities.start(ctx)
        ctx.abilities += tuple(rules)
        return
    if ctx.is_thing and not abilities.is_explicit(ctx):
        if watch := abilities.as_watch(effect):
            abilities.start(ctx)
            abilities.open_part(ctx, phrase, fx.changed(watch, effect=fx.NOTHING))
            effect = watch.effect
        else:
            _check_bare_offer(ctx, phrase, effect)
            effect = fx.rewrite(
                effect, lambda node: fx.Duration("while in play") if node == UNSAID else node
            )
    if UNSAID in fx.walk(effect):
        raise refuse(phrase, "this lasts, but does not say for how long", _DURATION_FIX)
    if (
        len(ctx.parts) > 1
        and not is_fresh
        and all(isinstance(step, fx.Lasting) for step in fx.steps_of(effect))
    ):
        abilities.close_innermost(ctx)
    abilities.add_steps(ctx, phrase, effect)


def _check_bare_offer(ctx: Context, phrase: Phrase, effect: fx.Effect) -> None:
    """A Thing's unlabelled "You may pay to ..." is surely meant for later, but how often?"""
    first = next(iter(fx.steps_of(effect)), None)
    offer = first.effect if isinstance(first, fx.As) else first
    if not isinstance(offer, fx.May) or not isinstance(
        cost := next(iter(fx.steps_of(offer.effect)), None), fx.Pay
    ):
        return
    uses_itself_up = any(
        isinstance(n, fx.Move) and n.cards == fx.This() for n in fx.walk(cost.cost)
    )
    if not uses_itself_up or offer is not first:
        fix = 'Start with "Action:", "Once per turn," or "When this comes into play,".'
        raise refuse(phrase, "say when this may be done", fix)
    abilities.start(ctx)
    abilities.open_part(ctx, phrase, fx.Usable(fx.NOTHING, offer.words, fx.You(), is_action=False))


def _in_place_of_last(ctx: Context, phrase: Phrase, effect: fx.Effect, count: int) -> fx.Effect:
    """ "Gain 2 points. If ..., gain 5 instead": the earlier step becomes the other branch."""
    if not ctx.parts or not count or not isinstance(effect, fx.If):
        raise refuse(phrase, 'nothing comes before this for it to happen "instead" of')
    part = ctx.parts[-1]
    choices, old = runs.split_choices(fx.in_sequence(*part.steps[-count:]))
    if not runs.bound_slots(choices) & runs.read_slots(effect):
        choices, old = (), fx.in_sequence(*part.steps[-count:])
    kept: tuple[fx.Effect, ...] = ()
    attempts = [node for node in fx.walk(old) if isinstance(node, fx.Attempt)]
    if len(attempts) > 1:
        *before, last = fx.steps_of(old)
        if _verbs(last) != _verbs(effect.then):
            raise refuse(
                phrase,
                'it is not clear which step this happens "instead" of',
                'Use "If ... Otherwise, ...".',
            )
        kept, old = tuple(before), last
    if runs.bound_slots(old) & runs.read_slots(effect):
        raise refuse(
            phrase, "this asks about the very step that it replaces", 'Use "If ... Otherwise, ...".'
        )
    ctx.parts = (*ctx.parts[:-1], part._replace(steps=part.steps[:-count] + choices + kept))
    return fx.changed(effect, otherwise=old)


def _verbs(effect: fx.Effect) -> set[type]:
    return {type(node) for node in fx.walk(effect) if isinstance(node, fx.Effect)} - {
        fx.Steps,
        fx.Attempt,
    }


@SENTENCES.of("menu")
def _menu(ctx: Context, phrase: Phrase) -> None:
    place(ctx, phrase, ctx.collect(lambda: bind_menu(ctx, phrase)))


def bind_menu(ctx: Context, phrase: Phrase) -> None:
    count, who = phrase.words(NUMBER)[0].number, phrase.get("players")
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


@SENTENCES.of("response")
def _response(ctx: Context, phrase: Phrase) -> None:
    if ctx.is_thing:
        raise (
            misread(phrase)
            if phrase.has("if")
            else refuse(phrase, "only an Action can be played as a response")
        )
    before = ctx.parts[0].steps if len(ctx.parts) == 1 and not abilities.is_explicit(ctx) else ()
    if before and not ctx.cancels:
        ctx.parts = ()  # "Draw a card. Play when ...": the effect came first.
    abilities.start(ctx)
    if event := phrase.get("event"):
        when = EVENTS(ctx, event)
    else:
        lot = CARDS(ctx, phrase.one("cards"))
        owner, lot.owner = lot.owner, None
        when = When(
            (
                fx.Happening(
                    "play", owner.ref if owner else fx.AllPlayers(), picking.pattern(ctx, lot)
                ),
            )
        )
    events.introduce(ctx, when)
    abilities.open_part(ctx, phrase, *_responses(when, phrase, from_hand=True))
    if before and not fx.contains(before, fx.Cancel):
        abilities.add_steps(ctx, phrase, fx.in_sequence(*before))
    elif before:
        raise refuse(phrase, "say when it is played first, and then what it does")
    if body := phrase.get("body"):
        bind_body(ctx, body, runs.runs_of(ctx, body))


@SENTENCES.of("cancel_targeting")
def _cancel_targeting(ctx: Context, phrase: Phrase) -> None:
    if ctx.is_thing and not _just_labelled(ctx):
        raise refuse(phrase, "a Thing can cancel only with an ability", 'Start with "Action:".')
    ctx.parts = () if ctx.is_thing else ctx.parts
    abilities.start(ctx)
    when = events.targeting(ctx, phrase, "target")
    events.introduce(ctx, when)
    abilities.open_part(ctx, phrase, *_responses(when, phrase, from_hand=not ctx.is_thing))
    abilities.add_steps(ctx, phrase, fx.Cancel())


@SENTENCES.of("played_as")
def _played_as(ctx: Context, phrase: Phrase) -> None:
    if not ctx.is_thing:
        raise misread(phrase)
    abilities.start(ctx)
    lasts = fx.Duration("while in play")
    modes = (
        fx.Mode(name.typed, fx.Lasting(fx.CountsAs(fx.This(), named(name)), lasts))
        for name in phrase.words(NAME)
    )
    abilities.add_steps(ctx, phrase, fx.Modes(tuple(modes)))


@SENTENCES.of("game_ends")
def _game_ends(ctx: Context, phrase: Phrase) -> None:
    """A reminder, if the card goes on to say who wins. `check_sense` sees to that."""


@SENTENCES.of("play_to")
def _play_to(ctx: Context, phrase: Phrase) -> None:
    after_opening = any(event.kind == "opening" for event in ctx.events)
    if ctx.is_thing or (phrase.has("otherwise") and not after_opening):
        raise misread(phrase)
    abilities.start(ctx)
    bind_body(ctx, phrase, runs.runs_of(ctx, phrase.one("body")))


@SENTENCES.of("play_only_if", "no_play_if")
def _play_only_if(ctx: Context, phrase: Phrase) -> None:
    if (who := phrase.get("players")) and not who.says("you"):
        raise misread(phrase)
    with ctx.meanwhile(steps=()):
        condition = CONDITIONS(ctx, phrase.one("condition"))
        if ctx.steps or runs.read_slots(condition):
            raise refuse(
                phrase, "a condition for playing cannot depend on a choice or an earlier step"
            )
    picking.this(ctx)
    ctx.abilities += (
        fx.PlayOnlyIf(negated(condition, when=phrase.has("cant") and not phrase.has("unless"))),
    )


@SENTENCES.of("play_cost")
def _play_cost(ctx: Context, phrase: Phrase) -> None:
    chain = clauses.clauses_of(ctx, phrase.one("chain"))
    if any(clause.mood == "may" for clause in chain):
        raise misread(phrase)
    cost = clauses.as_cost(ctx.collect(lambda: clauses.bind_chain(ctx, chain)), phrase)
    ctx.abilities += (fx.PlayCost(cost),)
    ctx.tried = None
    if ctx.is_thing:
        ctx.forget()


@SENTENCES.of("price")
def _price(ctx: Context, phrase: Phrase) -> None:
    name, said = amounts.sum_of(ctx, phrase.one("sum"))
    if said.kind != "exactly":
        raise misread(phrase)
    ctx.abilities += (fx.PlayCost(fx.Change(fx.Stock(name), "pay", said.amount)),)


@SENTENCES.of("requires")
def _requires(ctx: Context, phrase: Phrase) -> None:
    with ctx.meanwhile(cards=ctx.cards):
        ctx.abilities += (fx.PlayOnlyIf(CONDITIONS(ctx, phrase.one("holding"))),)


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
    abilities.open_part(ctx, phrase, *runs.rules_for(when, phrase))
    with ctx.meanwhile(imperative=fx.Actor()):
        them = fx.ThosePlayers(fx.EVENT_PLAYER)
        effect = ctx.collect(
            lambda: clauses.perform(ctx, them, lambda: runs.bind_runs(ctx, body), each=False)
        )
    place(ctx, phrase, effect)


@SENTENCES.of("play_into")
def _play_into(ctx: Context, phrase: Phrase) -> None:
    if phrase.has("put") and (ctx.parts or phrase.says("it") or not ctx.is_thing):
        raise misread(phrase)
    if not ctx.is_thing:
        raise refuse(phrase, "only a Thing is played into someone's control")
    under = phrase.get("under")
    who = PLAYERS(ctx, under.one("owner", "players") if under else phrase.one("players"))
    if who.how in ("each", "none", "random"):
        raise misread(phrase)
    ctx.abilities += (
        fx.PlayInto(fx.PlayerGroup((fx.You(), who.ref)) if phrase.has("may") else who.ref),
    )
    ctx.given_away = True
    abilities.start(ctx)
    picking.this(ctx)


@SENTENCES.of("would_be")
def _would_be(ctx: Context, phrase: Phrase) -> None:
    abilities.start(ctx)
    when = When(tuple(events.fates(ctx, phrase)), would=True)
    events.introduce(ctx, when)
    abilities.open_part(ctx, phrase, *runs.rules_for(when, phrase))
    lot = Lot(phrase, known=ctx.cards[-1])
    abilities.add_steps(
        ctx, phrase, ctx.collect(lambda: card_verbs.fate(ctx, lot, phrase.one("passive")))
    )


@SENTENCES.of("prevention")
def _prevention(ctx: Context, phrase: Phrase) -> None:
    labelled = _just_labelled(ctx)
    if labelled:
        ctx.parts = ()
    abilities.start(ctx)
    when = When(tuple(events.fates(ctx, phrase)), would=True)
    heads = _responses(when, phrase, from_hand=not ctx.is_thing)
    abilities.open_part(
        ctx, phrase, *(fx.changed(head, is_action=labelled or not ctx.is_thing) for head in heads)
    )
    events.introduce(ctx, when)
    effect: fx.Effect = fx.Prevent()
    if chain := phrase.get("chain"):
        price = clauses.clauses_of(ctx, chain)
        if price[0].subject and not price[0].subject.says("you"):
            raise misread(phrase)
        price[0] = price[0]._replace(mood="")
        effect = fx.Pay(
            clauses.as_cost(ctx.collect(lambda: clauses.bind_chain(ctx, price)), phrase), effect
        )
    abilities.add_steps(ctx, phrase, effect)


@SENTENCES.of("sentence")
def _note(ctx: Context, phrase: Phrase) -> None:
    SENTENCES(ctx, phrase.one("note"))


def _said_so_far(ctx: Context) -> tuple[object, ...]:
    return (ctx.abilities, *(part.steps for part in ctx.parts))


@SENTENCES.of("ties")
def _ties(ctx: Context, phrase: Phrase) -> None:
    """Its meaning was taken before binding began, as it changes the sentences before it."""
    if not fx.contains(_said_so_far(ctx), fx.Rank):
        raise refuse(phrase, "nothing before this could be tied")


@SENTENCES.of("not_an_action")
def _not_an_action(ctx: Context, phrase: Phrase) -> None:
    if ctx.is_thing:
        _change_usable(ctx, phrase, is_action=False)
    else:
        ctx.abilities += (fx.FreePlay(fx.You(), fx.This()),)


@SENTENCES.of("not_your_thing")
def _not_your_thing(ctx: Context, phrase: Phrase) -> None:
    """Of a Thing put into play it is a reminder; of the card itself it is a rule."""
    if any(isinstance(n, fx.Move) and n.to.kind == "table" for n in fx.walk(_said_so_far(ctx))):
        return
    if not ctx.is_thing:
        raise refuse(phrase, "no Thing has been put into play for this to be about")
    ctx.abilities += (fx.FreePlay(fx.You(), fx.This()),)


@SENTENCES.of("limit_use")
def _limit_note(ctx: Context, phrase: Phrase) -> None:
    _change_usable(ctx, phrase)
    _limit_use(ctx, phrase.one("usage"))


@SENTENCES.of("use_only_if")
def _use_only_if(ctx: Context, phrase: Phrase) -> None:
    condition = CONDITIONS(ctx, phrase.one("condition"))
    if runs.read_slots(condition):
        raise misread(phrase)
    _change_usable(ctx, phrase, condition=condition)


@SENTENCES.of("users")
def _users(ctx: Context, phrase: Phrase) -> None:
    _change_usable(ctx, phrase, users=PLAYERS(ctx, phrase.one("players")).ref)

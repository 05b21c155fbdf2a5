"""Phrases that lay down a rule: bans, allowances, limits, and what cards are worth or count as."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, card_verbs, events, picking
from magicnumbers.language.binding.cards import kinds_of, named
from magicnumbers.language.binding.context import CardMention, Context, misread, refuse
from magicnumbers.language.binding.meanings import AMOUNTS, CARDS, PLAYERS, RULES, STEPS, Lot
from magicnumbers.language.binding.players import EVERYONE, any_of, one_player
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER

#: The duration of a rule whose words gave none. The sentence decides whether it may stand so.
UNSAID = fx.Duration("game", turns=0)

_ACTION = fx.Named("action", "Action")
_ZERO = fx.Number(0)


def lay_down(
    ctx: Context, phrase: Phrase, rule: fx.Rule, implied: fx.Duration | None = None
) -> None:
    duration = ctx.duration or implied or UNSAID
    if duration.whose is not None and duration.whose != ctx.you:
        # Each player's timer covers that player alone.
        rule = fx.rewrite(rule, lambda node: fx.Actor() if node == duration.whose else node)
    ctx.emit(fx.Lasting(rule, duration))


def _ban(ctx: Context, phrase: Phrase, happenings: list[fx.Happening]) -> None:
    for happening in happenings:
        if happening.kind == "go out":
            raise refuse(phrase, "going out cannot be forbidden")
        lay_down(ctx, phrase, fx.Ban(happening))


def _subjects(ctx: Context, phrase: Phrase, home: fx.ZoneKind | None = "table") -> fx.CardRef:
    """The cards that a rule is about. "Target Thing" is chosen; "Things" are whichever there are."""
    lot = CARDS(ctx, phrase)
    is_chosen = (
        phrase.says("target")
        or lot.chooser
        or (picking.is_single(lot) and lot.quantity.kind == "exactly" and ctx.duration)
    )
    if is_chosen and not lot.known:
        return picking.pick(ctx, lot, "choose", "table").ref
    return picking.pattern(ctx, lot, home)


@RULES.of("cannot")
def _cannot(ctx: Context, phrase: Phrase) -> None:
    acts = phrase.all("act")
    if any(act.says("this", "SELF") and act.has("play") for act in acts):
        raise misread(phrase)
    _ban(
        ctx, phrase, [each for act in acts for each in events.happenings_of(ctx, act, ctx.subject)]
    )


@RULES.of("cannot_be_targeted")
def _cannot_be_targeted(ctx: Context, phrase: Phrase) -> None:
    happening = fx.Happening("target", ctx.subject)
    if phrase.get("cards"):
        fix = "Write \"can't be targeted by\", or name what can't be done to the player."
        raise refuse(phrase, "it is not clear what a player is immune to", fix)
    _ban(ctx, phrase, [events.with_agent(ctx, happening, phrase.get("agent"))])


@RULES.of("cannot_make")
def _cannot_make(ctx: Context, phrase: Phrase) -> None:
    victim = phrase.get("players")
    who = any_of(ctx, PLAYERS(ctx, victim)) if victim else ctx.subject
    cause = ctx.subject if victim else fx.AllPlayers(but=ctx.subject)
    happenings = events.happenings_of(ctx, phrase.one("act"), who)
    _ban(ctx, phrase, [fx.changed(happening, cause=cause) for happening in happenings])


def _is_forbidden(phrase: Phrase, lot: Lot) -> None:
    """Checks for "No Things can be ..." or "Things can't be ...", and makes them one."""
    none = lot.quantity.kind == "bound" and lot.quantity.amount == _ZERO
    if none == phrase.has("cant"):
        raise misread(phrase)
    if none:
        lot.quantity = lot.quantity._replace(kind="all")


@STEPS.of("cannot_be")
def _cannot_be(ctx: Context, phrase: Phrase) -> None:
    cards = phrase.one("cards")
    lot = CARDS(ctx, cards)
    _is_forbidden(phrase, lot)
    happenings = []
    chosen = _subjects(ctx, cards, None) if phrase.has("cant") else picking.pattern(ctx, lot)
    for word in phrase.all("fate_word"):
        kind = events.kind_of(word)
        happening = fx.Happening(kind, cards=chosen)
        if (
            kind in ("play", "cancel")
            and isinstance(chosen, fx.AllCards)
            and isinstance(chosen.among, fx.Zone)
        ):
            # "Your Actions can't be cancelled": they are yours by who plays them.
            happening = fx.Happening(kind, chosen.among.owner, fx.changed(chosen, among=None))
        if (
            kind == "discard"
            and isinstance(chosen, fx.AllCards)
            and isinstance(chosen.among, fx.Zone)
            and not lot.zone
        ):
            happening = fx.changed(
                happening, cards=fx.changed(chosen, among=fx.Zone("hand", chosen.among.owner))
            )
        if chosen == fx.This() and kind in ("play", "discard", "draw"):
            raise misread(phrase)
        happenings.append(events.with_agent(ctx, happening, phrase.get("agent")))
    _ban(ctx, phrase, happenings)


@STEPS.of("cannot_retrieve")
def _cannot_retrieve(ctx: Context, phrase: Phrase) -> None:
    _ban(
        ctx,
        phrase,
        [fx.Happening("retrieve", cards=picking.pattern(ctx, CARDS(ctx, phrase.one("cards"))))],
    )


@STEPS.of("immune")
def _immune(ctx: Context, phrase: Phrase) -> None:
    cards, harm = phrase.all("cards")
    _ban(
        ctx,
        phrase,
        [events.caused_by(ctx, fx.Happening("affect", cards=_subjects(ctx, cards)), harm)],
    )


@STEPS.of("abilities_banned")
def _abilities_banned(ctx: Context, phrase: Phrase) -> None:
    if not phrase.has("cant"):
        raise misread(phrase)
    cards = phrase.get("cards")
    _ban(ctx, phrase, [fx.Happening("use", cards=_subjects(ctx, cards) if cards else None)])


@RULES.of("not_both")
def _not_both(ctx: Context, phrase: Phrase) -> None:
    if phrase.has("round"):
        ctx.need_rounds(phrase)
    within = "round" if phrase.has("round") else "turn"
    pair = [picking.pattern(ctx, CARDS(ctx, lot)) for lot in phrase.all("lot")]
    ctx.mention(CardMention(fx.CardGroup(tuple(pair)), None, plural=True))

    def played(cards: fx.CardRef) -> fx.Happening:
        return fx.Happening("play", ctx.subject, cards)

    if fx.This() not in pair:
        for one, other in (pair, pair[::-1]):
            if ctx.subject != ctx.you:
                raise refuse(phrase, 'this can be said only of "you"')
            lay_down(ctx, phrase, fx.While(fx.Happened(played(one), within), fx.Ban(played(other))))  # type: ignore[arg-type]
        return
    # About the card itself, it must hold from the hand, and outlast the card.
    other = fx.Happening(
        "play", fx.You(), next((cards for cards in pair if cards != fx.This()), fx.This())
    )
    lasting = fx.Lasting(
        fx.Ban(other), fx.Duration("round") if phrase.has("round") else events.THIS_TURN
    )
    ctx.abilities += (
        fx.PlayOnlyIf(fx.Not(fx.Happened(other, within))),  # type: ignore[arg-type]
        fx.Trigger(fx.Happening("play", cards=fx.This()), lasting),
    )


@RULES.of("at_most")
def _at_most(ctx: Context, phrase: Phrase) -> None:
    count = phrase.words(NUMBER)[0].number - (not phrase.has("more"))
    lot = kinds_of(phrase) if phrase.get("kind") else Lot(phrase)
    if not phrase.has("value") and not lot.tests and not phrase.has("control", "in play"):
        lay_down(ctx, phrase, fx.Adjust("hand limit", ctx.subject, "set", fx.Number(count)))
        return
    if count < 1:
        raise misread(phrase)
    lay_down(
        ctx,
        phrase,
        fx.AtMost(ctx.subject, picking.query(ctx, lot, None), count, phrase.has("value")),
    )


def _adjust(
    ctx: Context,
    phrase: Phrase,
    setting: fx.Setting,
    how: fx.Adjustment,
    size: fx.Amount,
    implied: fx.Duration | None = None,
) -> None:
    lay_down(ctx, phrase, fx.Adjust(setting, ctx.subject, how, size), implied)


@RULES.of("no_hand_limit")
def _no_hand_limit(ctx: Context, phrase: Phrase) -> None:
    _adjust(ctx, phrase, "hand limit", "unlimited", _ZERO)


@RULES.of("has_hand_limit")
def _has_hand_limit(ctx: Context, phrase: Phrase) -> None:
    _adjust(ctx, phrase, "hand limit", "set", AMOUNTS(ctx, phrase.one("amount")))


@RULES.of("may_hold")
def _may_hold(ctx: Context, phrase: Phrase) -> None:
    kind, size, _ = amounts.quantity(ctx, phrase.one("quantity"))
    if kind not in ("exactly", "up to", "any number"):
        raise misread(phrase)
    _adjust(
        ctx,
        phrase,
        "hand limit",
        "unlimited" if kind == "any number" else "add" if phrase.has("extra") else "set",
        size,
    )


def _check_own_turn(ctx: Context, phrase: Phrase) -> None:
    for owner in (owner for turn in phrase.all("every_turn") for owner in turn.all("owner")):
        if PLAYERS(ctx, owner).ref != ctx.subject:
            raise misread(phrase)


@RULES.of("draw_each_turn")
def _draw_each_turn(ctx: Context, phrase: Phrase) -> None:
    _check_own_turn(ctx, phrase)
    lot = CARDS(ctx, phrase.one("cards"))
    is_extra = lot.extra or lot.other
    as_trigger = phrase.says("start") and not phrase.has("instead of") and not is_extra
    if (
        lot.tests
        or lot.known
        or lot.quantity.kind != "exactly"
        or as_trigger
        or lot.zone not in (None, "draw pile")
    ):
        raise misread(phrase)
    adds = is_extra or (lot.quantity.amount == picking.ONE and not phrase.has("instead of"))
    _adjust(ctx, phrase, "draws", "add" if adds else "set", lot.quantity.amount)


@RULES.of("draw_fewer")
def _draw_fewer(ctx: Context, phrase: Phrase) -> None:
    _check_own_turn(ctx, phrase)
    _adjust(ctx, phrase, "draws", "add", fx.Number(-phrase.words(NUMBER)[0].number))


@RULES.of("no_draw")
def _no_draw(ctx: Context, phrase: Phrase) -> None:
    _check_own_turn(ctx, phrase)
    if phrase.has("cant") and not phrase.says("start", "draw phase"):
        raise misread(phrase)
    _ban(ctx, phrase, [fx.Happening("turn draw", ctx.subject)])


def is_allowance(action: Phrase) -> bool:
    """Whether "play ..." grants plays, as against putting a card into play there and then."""
    cards = action.get("cards")
    return (
        cards is None
        or bool(action.get("every_turn"))
        or cards.says("extra", "other", "any number of")
    )


@RULES.of("play_cards", "play_any_number")
def _allowance(ctx: Context, phrase: Phrase) -> None:
    _check_own_turn(ctx, phrase)
    cards = phrase.get("cards")
    lot = CARDS(ctx, cards) if cards else kinds_of(phrase)
    if phrase.get("under") or phrase.has("onto"):
        raise misread(phrase)
    for part in lot.members or (lot,):
        setting = {(): "cards", (fx.Named("thing", "Thing"),): "things", (_ACTION,): "actions"}.get(
            part.tests
        )  # type: ignore[arg-type]
        if isinstance(either := next(iter(part.tests), None), fx.Either) and len(part.tests) == 1:
            setting = (
                "cards"
                if {t.key for o in either.options for t in o if isinstance(t, fx.Named)}
                == {"thing", "action"}
                else None
            )
        unlimited = cards is None or part.quantity.kind == "any number"
        implied = (
            None
            if phrase.get("every_turn") or (ctx.is_thing and not ctx.parts)
            else events.THIS_TURN
        )
        if setting is None and unlimited and not part.known:
            lay_down(ctx, phrase, fx.FreePlay(ctx.subject, fx.AllCards(None, part.tests)), implied)
            continue
        if (
            setting is None
            or part.known
            or part.bare
            or part.zone not in (None, "hand")
            or not (unlimited or part.quantity.kind in ("exactly", "up to"))
        ):
            raise refuse(
                phrase,
                "an extra play can be of a Thing, an Action or a card",
                'Write "You may play an extra Thing this turn."',
            )
        adds = part.extra or part.other
        if setting == "cards" and not (adds or unlimited):
            raise refuse(phrase, "a turn allows a Thing and an Action", 'Write "an extra card".')
        _adjust(
            ctx,
            phrase,
            setting,
            "unlimited" if unlimited else "add" if adds else "set",
            part.quantity.amount,
            implied,
        )  # type: ignore[arg-type]


@STEPS.of("play_cards")
def _play_now(ctx: Context, phrase: Phrase) -> None:
    lot = card_verbs.lot_of(ctx, phrase.one("cards"))
    is_things = lot.known or (lot.tests and _ACTION not in lot.tests)
    if not is_things or (lot.known and lot.known.zone in (None, "table")):
        raise refuse(
            phrase,
            "only a Thing can be played by another card",
            'Write "You may play an extra Action this turn."',
        )
    cards = picking.pick(
        ctx, lot, "put into play", "hand", fx.Actor(), ("hand", "draw pile", "discard pile")
    )
    whose = next(
        (under.one("owner", "players") for under in phrase.all("under")), phrase.get("players")
    )
    card_verbs.move(ctx, cards, fx.Zone("table", one_player(ctx, whose) if whose else fx.Actor()))


@RULES.of("open_hands")
def _open_hands(ctx: Context, phrase: Phrase) -> None:
    lay_down(ctx, phrase, fx.Sees(EVERYONE, fx.AllCards(fx.Zone("hand", ctx.subject))))


@RULES.of("may_see")
def _may_see(ctx: Context, phrase: Phrase) -> None:
    lot = CARDS(ctx, phrase.one("cards"))
    if not lot.end and not (lot.zone == "hand" and lot.quantity.kind == "all"):
        raise misread(phrase)
    lay_down(ctx, phrase, fx.Sees(ctx.subject, picking.query(ctx, lot, None)))


@STEPS.of("is_worth")
def _is_worth(ctx: Context, phrase: Phrase) -> None:
    cards, said = _subjects(ctx, phrase.one("cards")), phrase.get("amount")
    size = AMOUNTS(ctx, said) if said else fx.Number(2 if phrase.has("double") else 0)
    how: fx.Adjustment = (
        "times" if phrase.has("double") else "add" if phrase.has("more", "less", "extra") else "set"
    )
    if phrase.has("less"):
        size = fx.Arithmetic(_ZERO, "-", size)
    lay_down(ctx, phrase, fx.Revalue(cards, how, size))


@STEPS.of("scores_double", "untallied")
def _in_scoring(ctx: Context, phrase: Phrase) -> None:
    ctx.need_rounds(phrase)
    cards = _subjects(ctx, phrase.one("cards"))
    lay_down(
        ctx, phrase, fx.Untallied(cards) if phrase.name == "untallied" else fx.ScoresDouble(cards)
    )


@STEPS.of("counts_as")
def _counts_as(ctx: Context, phrase: Phrase) -> None:
    name = phrase.tokens()[-1]
    if name.word in ("thing", "action"):
        raise refuse(phrase, "a card cannot change between Thing and Action")
    lay_down(ctx, phrase, fx.CountsAs(_subjects(ctx, phrase.one("cards")), named(name)))


@STEPS.of("free_play")
def _free_play(ctx: Context, phrase: Phrase) -> None:
    cards = picking.pattern(ctx, CARDS(ctx, phrase.one("cards")))
    if cards == fx.This():
        ctx.abilities += (fx.FreePlay(fx.You(), cards),)
    else:
        lay_down(ctx, phrase, fx.FreePlay(ctx.you if phrase.says("your") else EVERYONE, cards))


@STEPS.of("echo")
def _echo(ctx: Context, phrase: Phrase) -> None:
    cards, who = phrase.get("cards"), phrase.get("players")
    lot = CARDS(ctx, cards) if cards else kinds_of(phrase)
    player = PLAYERS(ctx, who) if who else lot.owner
    lot.owner = None
    if lot.known or lot.zone:
        raise misread(phrase)
    resolved = fx.Happening("resolve", player and any_of(ctx, player), picking.pattern(ctx, lot))
    again = fx.As(
        fx.ThosePlayers(fx.EVENT_PLAYER, "whoever played it"), fx.Copy(fx.ThoseCards(fx.EVENT_CARD))
    )
    lay_down(ctx, phrase, fx.Trigger(resolved, again))

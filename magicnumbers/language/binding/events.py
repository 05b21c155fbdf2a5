"""Phrases for what a trigger, a response or a replacement waits for."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, picking
from magicnumbers.language.binding.context import (
    CardMention,
    Context,
    NumberMention,
    PlayerMention,
    kinds_in,
    misread,
    refuse,
)
from magicnumbers.language.binding.durations import THIS_TURN
from magicnumbers.language.binding.meanings import AMOUNTS, CARDS, CONDITIONS, EVENTS, PLAYERS, When
from magicnumbers.language.binding.players import about_each, any_of, settle
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER

_KINDS: dict[fx.EventKind, tuple[str, ...]] = {
    "play": ("play", "played"),
    "draw": ("draw", "drawn"),
    "discard": ("discard", "discarded"),
    "destroy": ("destroy", "destroyed", "sacrifice", "sacrificed"),
    "steal": ("steal", "stolen", "take", "gain control of"),
    "target": ("target", "targeted"),
    "cancel": ("cancel", "cancelled"),
    "return": ("returned",),
    "remove": ("removed",),
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words}
#: Where the card of an event is by the time its trigger runs.
_AFTERWARDS: dict[str, fx.ZoneKind] = {
    "draw": "hand",
    "return": "hand",
    "opening": "hand",
    "discard": "discard pile",
    "destroy": "discard pile",
    "arrive": "table",
    "steal": "table",
    "target": "table",
    "last counter": "table",
}
_HAVE_NO_CARD = (
    "gain",
    "lose",
    "turn start",
    "turn end",
    "turn draw",
    "skip",
    "go out",
    "round end",
    "win game",
    "lose game",
)


def kind_of(phrase: Phrase) -> fx.EventKind:
    return _KIND_OF[phrase.tokens()[0].word]


def cards_pattern(ctx: Context, cards: Phrase | None, kind: fx.EventKind) -> fx.CardRef | None:
    """The cards of an event. One being played has left the hand, so it has no owner to match."""
    if cards is None:
        return None
    lot = CARDS(ctx, cards)
    if kind in ("play", "draw", "cancel"):
        for part in lot.members or (lot,):
            if part.zone == ("draw pile" if kind == "draw" else "hand"):
                part.zone = part.owner = None
            if part.owner or part.zone:
                raise refuse(
                    cards,
                    "say who does it, and not whose cards they are",
                    'For example: "an opponent plays an Action".',
                )
    # "Nobody may play more Things": from now on, that is any.
    lot.extra = lot.extra and kind != "play"
    found = picking.pattern(ctx, lot, "hand" if kind == "discard" and lot.owner else None)
    # A draw is banned or replaced before there is any card to test.
    return None if kind == "draw" and found == fx.AllCards(None) else found


def happenings_of(ctx: Context, act: Phrase, who: fx.PlayerRef | None) -> list[fx.Happening]:
    """What an `act` stands for when `who` does it."""
    simple: dict[str, fx.EventKind] = {
        "use_act": "use",
        "win_act": "win game",
        "lose_act": "lose game",
        "skip_act": "skip",
        "go_out_act": "go out",
    }
    if act.name == "go_out_act":
        ctx.need_rounds(act)
    if act.name in simple:
        with ctx.meanwhile(player=PlayerMention(fx.Actor(), "fixed")):
            return [
                fx.Happening(simple[act.name], who, cards_pattern(ctx, act.get("cards"), "use"))
            ]
    if act.name == "rob_act":
        return [robbery(ctx, act, who)]
    if act.name == "target_act":
        aimed = fx.Happening("target", any_of(ctx, PLAYERS(ctx, act.one("players"))))
        through = act.get("cards")
        return [fx.changed(caused_by(ctx, aimed, through) if through else aimed, cause=who)]
    if act.name == "stock_act":
        if any(token.number != 1 for token in act.words(NUMBER)):
            raise refuse(act, "a trigger cannot count how many are gained or lost at once")
        noun = act.get("stock")
        stock = amounts.stock_name(ctx, noun) if noun else fx.POINTS
        return [fx.Happening("lose" if act.has("lose") else "gain", who, stock=stock)]
    found = []
    for verb in act.words(*_KIND_OF):
        kind = _KIND_OF[verb.word]
        with ctx.meanwhile(
            player=ctx.player if who == ctx.you else PlayerMention(fx.Actor(), "fixed")
        ):
            cards = cards_pattern(ctx, act.get("cards"), kind)
        if (
            kind == "steal"
            and isinstance(cards, fx.AllCards)
            and getattr(cards.among, "kind", "table") != "table"
        ):
            kind = "take" if getattr(cards.among, "kind", "") == "hand" else "retrieve"
        if verb.word == "sacrifice":
            cards = fx.AllCards(fx.Zone("table", fx.Actor()), (fx.OneOf(cards),) if cards else ())
        if kind in ("target", "cancel"):
            found.append(fx.Happening(kind, cards=cards, cause=who))
        else:
            found.append(fx.Happening(kind, who, cards))
    return found


def robbery(ctx: Context, phrase: Phrase, thief: fx.PlayerRef | None = None) -> fx.Happening:
    victim, name = phrase.get("owner", "players"), amounts.stock_name(ctx, phrase.one("stock"))
    whose = any_of(ctx, PLAYERS(ctx, victim)) if victim else None
    return fx.Happening("rob", whose, cause=thief, stock=name)


def acts_of(phrase: Phrase) -> list[Phrase]:
    """In "destroy or steal Things" both verbs have the object; in "draw or play Things" one has."""
    acts = phrase.all("act")
    if any(len(act.parts) == 1 and act.has("destroy", "steal", "play") for act in acts[:-1]):
        raise misread(phrase)
    return acts


def with_agent(ctx: Context, happening: fx.Happening, phrase: Phrase | None) -> fx.Happening:
    """Adds "by an opponent", "by Actions" or "by your opponents' Actions"."""
    if phrase is None or phrase.has("effect"):
        return happening
    if who := phrase.get("players"):
        ref = any_of(ctx, PLAYERS(ctx, who))
        by_own_hand = happening.kind in ("play", "draw")
        return fx.changed(happening, **{"who" if by_own_hand else "cause": ref})
    return caused_by(ctx, happening, phrase.one("cards"))


def caused_by(ctx: Context, happening: fx.Happening, cards: Phrase) -> fx.Happening:
    lot = CARDS(ctx, cards)
    owner, lot.owner = lot.owner, None
    if lot.zone or lot.bare:
        raise misread(cards)
    through = (picking.as_test(ctx, lot),)
    return fx.changed(happening, through=through, cause=any_of(ctx, owner) if owner else None)


def fates(ctx: Context, phrase: Phrase) -> list[fx.Happening]:
    """The events of "X is destroyed or stolen by Y"."""
    cards, found = phrase.get("cards"), []
    if (hand := phrase.get("hand")) and not (
        phrase.says("discarded") and phrase.says("this", "SELF") and not hand.says("'s")
    ):
        raise misread(phrase)
    for kind in [kind_of(word) for word in phrase.all("fate_word")] or [kind_of(phrase)]:
        pattern = cards_pattern(ctx, cards, kind) if cards else picking.this(ctx).ref
        found.append(with_agent(ctx, fx.Happening(kind, cards=pattern), phrase.get("agent")))
    return found


def introduce(ctx: Context, when: When) -> None:
    """Lets the words after a trigger refer to its event."""
    ctx.events, ctx.would = when.happenings, when.would
    if not when.happenings:
        return
    first = when.happenings[0]
    if first.kind not in _HAVE_NO_CARD:
        zone = _AFTERWARDS.get(first.kind)
        is_thing = (
            ctx.is_thing
            if first.cards == fx.This()
            else fx.Named("thing", "Thing") in fx.walk(first.cards)
        )
        if first.kind == "play" and is_thing:
            zone = "table"
        if when.would:
            zone = "hand" if first.kind == "discard" else "table"
        holder = fx.ThosePlayers(fx.EVENT_HOLDER, "its controller")
        if first.cards == fx.This():
            ctx.mention(CardMention(fx.This(), zone, holder=fx.You()))
        elif first.kind != "target" or first.cards:
            ctx.mention(
                CardMention(
                    fx.ThoseCards(fx.EVENT_CARD), zone, holder=holder, kinds=kinds_in(first.cards)
                )
            )
        if first.kind == "target" or first.through:
            cause = fx.ThosePlayers(fx.EVENT_CAUSE, "whoever played it")
            action = CardMention(
                fx.ThoseCards(fx.EVENT_ACTION, "that Action"),
                None,
                holder=cause,
                kinds=kinds_in(first.through),
            )
            ctx.cards = (*ctx.cards, action) if not first.cards else (action, *ctx.cards)
    if first.kind in ("gain", "lose", "draw", "turn draw"):
        ctx.number = NumberMention(fx.ThatNumber(fx.EVENT_AMOUNT, "that many"))
    if first.who is not None and first.who != ctx.you:
        ctx.player = PlayerMention(fx.ThosePlayers(fx.EVENT_PLAYER), "event")
        ctx.singled_out = ctx.player.ref
    elif first.cause is not None or first.through:
        ctx.player = PlayerMention(fx.ThosePlayers(fx.EVENT_CAUSE), "event")
    elif first.who == ctx.you and first.kind in ("destroy", "steal", "take"):
        ctx.player = PlayerMention(fx.ThosePlayers(fx.EVENT_HOLDER), "event")
    elif first.who is None and first.cards != fx.This() and first.kind != "round end":
        slot = fx.EVENT_PLAYER if first.kind.startswith("turn") else fx.EVENT_HOLDER
        ctx.player = PlayerMention(fx.ThosePlayers(slot), "event")


@EVENTS.of("on_event", "when")
def _on_event(ctx: Context, phrase: Phrase) -> When:
    return EVENTS(ctx, phrase.one("event", "moment"))


@EVENTS.of("player_event")
def _player_event(ctx: Context, phrase: Phrase) -> When:
    who = any_of(ctx, PLAYERS(ctx, phrase.one("players")))
    happenings = [each for act in acts_of(phrase) for each in happenings_of(ctx, act, who)]
    return When(tuple(happenings), phrase.has("would"))


@EVENTS.of("forced_event")
def _forced_event(ctx: Context, phrase: Phrase) -> When:
    *causes, who = (any_of(ctx, PLAYERS(ctx, players)) for players in phrase.all("players"))
    cause = causes[0] if causes else fx.AllPlayers(but=who)
    return When(
        tuple(fx.changed(each, cause=cause) for each in happenings_of(ctx, phrase.one("act"), who))
    )


@EVENTS.of("targeted_event")
def _targeted_event(ctx: Context, phrase: Phrase) -> When:
    happening = fx.Happening("target", any_of(ctx, PLAYERS(ctx, phrase.one("players"))))
    return When((with_agent(ctx, happening, phrase.get("agent")),))


@EVENTS.of("entering")
def _entering(ctx: Context, phrase: Phrase) -> When:
    return When((fx.Happening("arrive", cards=fx.This()),))


@EVENTS.of("card_event")
def _card_event(ctx: Context, phrase: Phrase) -> When:
    return When(tuple(fates(ctx, phrase)), phrase.has("would"))


@EVENTS.of("moving_event")
def _moving_event(ctx: Context, phrase: Phrase) -> When:
    if phrase.has("would"):
        raise refuse(phrase, "this cannot be replaced", 'Write "would be destroyed".')
    under = phrase.get("under")
    who = any_of(ctx, PLAYERS(ctx, under.one("owner", "players"))) if under else None
    kinds: dict[str, fx.EventKind] = {"come into play": "arrive", "leave play": "leave"}
    cards = cards_pattern(ctx, phrase.one("cards"), "arrive")
    return When(
        tuple(fx.Happening(kinds[token.word], who, cards) for token in phrase.words(*kinds))
    )


@EVENTS.of("action_event")
def _action_event(ctx: Context, phrase: Phrase) -> When:
    return targeting(ctx, phrase, "destroy" if phrase.has("destroy") else "target")


def targeting(ctx: Context, phrase: Phrase, kind: fx.EventKind) -> When:
    """The event of "an Action targets you" or "an Action would destroy a Thing"."""
    victims, happenings = phrase.one("victims"), []
    if players := victims.get("players"):
        if kind != "target":
            raise misread(phrase)
        happenings.append(fx.Happening(kind, any_of(ctx, PLAYERS(ctx, players))))
    if cards := victims.get("cards"):
        happenings.append(fx.Happening(kind, cards=cards_pattern(ctx, cards, kind)))
    caused = tuple(caused_by(ctx, each, phrase.one("cards")) for each in happenings)
    return When(caused, phrase.has("would") and kind == "destroy")


@EVENTS.of("last_counter")
def _last_counter(ctx: Context, phrase: Phrase) -> When:
    return When((fx.Happening("last counter", cards=fx.This()),))


@EVENTS.of("turn_event")
def _turn_event(ctx: Context, phrase: Phrase) -> When:
    who = any_of(ctx, PLAYERS(ctx, phrase.one("players")))
    holding = phrase.get("holding")
    condition = None
    if holding:
        with ctx.meanwhile(subject=who):
            condition = fx.TrueOf(
                fx.ActivePlayer(), about_each(ctx, lambda: CONDITIONS(ctx, holding))
            )
    return When(
        (fx.Happening("turn start" if phrase.has("start") else "turn end", who),),
        condition=condition,
    )


@EVENTS.of("round_event", "on_round_end")
def _round_event(ctx: Context, phrase: Phrase) -> When:
    ctx.need_rounds(phrase)
    condition: fx.Condition | None = None
    if sizes := [AMOUNTS(ctx, size) for size in phrase.all("amount")]:
        said = phrase.get("comparison")
        bounds: list[amounts.Bound] = amounts.comparison(ctx, said) if said else [("==", sizes[1])]
        condition = fx.AllOf(tuple(fx.Compare(sizes[0], *bound) for bound in bounds))
    return When(
        (fx.Happening("round end"),),
        condition=condition,
        duration=None if ctx.is_thing else fx.Duration("round"),
    )


@EVENTS.of("goes_out", "goes_out_exactly")
def _goes_out_exactly(ctx: Context, phrase: Phrase) -> When:
    ctx.need_rounds(phrase)
    who = any_of(ctx, PLAYERS(ctx, phrase.one("players")))
    exactly = fx.Compare(fx.Tally(), "==", fx.MagicNumber()) if phrase.has("on") else None
    this_round = fx.Duration("round") if phrase.has("this round") and not ctx.is_thing else None
    duration = THIS_TURN if phrase.has("this turn") else this_round
    return When((fx.Happening("go out", who),), condition=exactly, duration=duration)


@EVENTS.of("binned")
def _binned(ctx: Context, phrase: Phrase) -> When:
    kinds: tuple[fx.EventKind, ...] = ("destroy", "discard")
    cards = cards_pattern(ctx, phrase.one("cards"), "destroy")
    if cards != fx.This() and fx.Named("thing", "Thing") not in fx.walk(cards):
        raise refuse(
            phrase, "say how it gets there", 'Write "is destroyed", "is discarded" or "is played".'
        )
    return When(tuple(fx.Happening(kind, cards=cards) for kind in kinds))


@EVENTS.of("changes_control", "playing_event")
def _other_events(ctx: Context, phrase: Phrase) -> When:
    who = phrase.get("players")
    kind: fx.EventKind = "play" if who else "steal"
    player = any_of(ctx, PLAYERS(ctx, who)) if who else None
    return When((fx.Happening(kind, player, cards_pattern(ctx, phrase.one("cards"), kind)),))


@EVENTS.of("on_opening")
def _on_opening(ctx: Context, phrase: Phrase) -> When:
    return When((fx.Happening("opening", cards=fx.This()),))


@EVENTS.of("on_condition")
def _on_condition(ctx: Context, phrase: Phrase) -> When:
    return When(condition=CONDITIONS(ctx, phrase.one("condition")))


def is_delayed(ctx: Context, moment: Phrase) -> bool:
    """Whether the words name one coming moment, and not every such moment."""
    event = moment.get("event")
    if moment.name == "on_round_end" or (event and event.name in ("round_event", "goes_out")):
        return not ctx.is_thing or moment.says("this turn")
    if moment.name != "on_turn" or moment.says("each", "each of"):
        return False
    turn = moment.one("turn")
    return (
        not ctx.is_thing
        or moment.says("next", "this turn")
        or (turn.has("turn") and not turn.get("owner") and not _is_a_heading(moment))
    )


def _is_a_heading(moment: Phrase) -> bool:
    """On a Thing, "End of turn: ..." is the end of each of yours."""
    return [token.word for token in moment.tokens()][1:] == ["of", "turn"]


@EVENTS.of("on_turn")
def _on_turn(ctx: Context, phrase: Phrase) -> When:
    turn, starts = phrase.one("turn"), phrase.has("start")
    owner = turn.get("owner")
    whose = PLAYERS(ctx, owner) if owner else None
    kind: fx.EventKind = "turn start" if starts else "turn end"
    if not is_delayed(ctx, phrase):
        who = (
            any_of(ctx, whose)
            if whose
            else ctx.you
            if turn.has("it") or _is_a_heading(phrase)
            else None
        )
        return When((fx.Happening(kind, who),))
    if turn.has("next"):
        if whose is None:
            raise refuse(turn, "say whose next turn", 'Write "your next turn".')
        who = settle(ctx, whose)
        return When((fx.Happening(kind, who),), duration=fx.Duration("during turns", who))
    if (whose and whose.ref != ctx.you) or starts:
        return When((fx.Happening(kind, any_of(ctx, whose) if whose else None),))
    return When((fx.Happening(kind),), duration=THIS_TURN)

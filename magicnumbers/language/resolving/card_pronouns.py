"""Words for cards that lean on what came before: "it", "he", "both" and "the rest"."""

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.effects.schema import (
    ACTION,
    BEING_PLAYED,
    DISCARD_PILE,
    HAND,
    TABLE,
    THING,
)
from magicnumbers.language import drafts as d
from magicnumbers.language.names import words_of
from magicnumbers.language.resolving.discourse import Context, Mention, Role, Taken, Use, reads

NO_CARD_NAMED = "no card has been named for this to refer to"
_SAY_WHICH = 'Say which, as in "a Thing" or "this card".'


#: Words with which a sentence can suppose a card.
_OPENERS = frozenset(
    {"if", "when", "whenever", "while", "once", "unless", "as", "should", "who", "whoever"}
    | {"with", "that", "anyone", "any", "each", "every", "only", "provided", "until", "moment"}
)
_KINDLY = ("increase", "multiply", "heal")


def mentioned_cards(c: Context) -> list[Mention]:
    return [m for m in c.discourse.mentions if isinstance(m.ref, fx.Cards)]


@reads(fx.This)
def _this(c: Context, this: fx.This) -> fx.Cards:
    c.discourse.mention(this, many=False, kind=c.discourse.source.kind)
    c.discourse.named.append(this)
    return this


def _the_only_card(c: Context) -> Mention | None:
    """The one card that has been spoken of, if no player has. It can be "he" or "they"."""
    said = {m.ref: m for m in c.discourse.mentions}
    only = next(iter(said.values())) if len(said) == 1 else None
    if not only or not isinstance(only.ref, fx.CardRef) or c.discourse.says("both", "all"):
        return None
    is_alone = not only.many and not fx.contains(only.pool, fx.Host, fx.AttachedTo)
    return only if is_alone and only.role is Role.PLAIN else None


def _takes_only_cards(c: Context) -> bool:
    """Nobody gains control of a player, or returns one to a hand."""
    return c.verb is not None and c.verb.name in (
        "gain control",
        "steal",
        "put",
        "give",
        "sacrifice",
    )


@reads(d.He)
def _he(c: Context, he: d.He) -> fx.Cards:
    others = [
        m
        for m in c.discourse.mentions
        if m.ref != fx.THIS and m.sentence >= c.discourse.sentence - 1 and not m.is_unsaid
        if isinstance(m.ref, fx.Cards) or not _takes_only_cards(c)
    ]
    is_its_own = c.discourse.is_thing and not c.discourse.source.is_rule
    is_for_another = c.doer != c.you and not _takes_only_cards(c)
    if not is_its_own and (only := _the_only_card(c)):
        return c.discourse.nearest([only], he, "card").ref  # type: ignore[no-any-return]
    if not c.discourse.is_thing or others or is_for_another or c.discourse.speaks_of_other_cards:
        raise he.refusal("it is not clear who or what this is", _SAY_WHICH)
    return _this(c, fx.THIS)


def _is_in_reach(c: Context, mention: Mention) -> bool:
    if c.reach == (BEING_PLAYED,):
        return mention.is_being_played
    if mention.is_unsaid:
        return False
    if (
        c.reach
        and TABLE in c.reach
        and HAND not in c.reach
        and mention.kind == ACTION
        and mention.ref != fx.THIS
    ):
        return False
    return not c.reach or not mention.zone or mention.zone in c.reach


def is_known_as(mention: Mention, tests: tuple[fx.CardTest, ...]) -> bool:
    return all(test in mention.tests or test == fx.IsA(mention.kind) for test in tests)


def meant_by(c: Context, it: d.It) -> Mention:
    fitting = [
        m
        for m in mentioned_cards(c)
        if (m.many == it.many or (m.is_pile and not it.has_noun) or (m.is_per_lap and it.many))
        and is_known_as(m, it.tests)
        and not (it.has_noun and m.ref == fx.THIS)
        and m.ref not in c.beside
    ]
    if (
        not fitting
        and not it.many
        and not it.has_noun
        and c.discourse.is_thing
        and c.use is not Use.PICK
        and not c.discourse.speaks_of_other_cards
    ):
        subject = fx.Host(fx.THIS) if c.discourse.speaks_of_its_host else fx.THIS
        return c.discourse.mention(subject, many=False, kind=THING)
    if (
        not fitting
        and it == d.It(many=True)
        and c.discourse.says("they", "them", "their", within=it.span)
    ):
        fitting = [only] if (only := _the_only_card(c)) else []
    if not fitting:
        raise it.refusal(NO_CARD_NAMED, _SAY_WHICH)
    latest = fitting[-1]
    if not (fitting := [m for m in fitting if _is_in_reach(c, m)]):
        where = (
            "only Things can be" if latest.kind == ACTION else "that card is not where it can be"
        )
        raise it.refusal(f"{where} dealt with in this way", _SAY_WHICH)
    if c.verb and c.use is Use.PICK:
        fitting = [m for m in fitting if m.role is not Role.SPENT] or fitting
    is_spent = latest.is_dealt_with and latest.zone == DISCARD_PILE and latest.ref != fx.THIS
    if is_spent and c.discourse.is_thing and c.verb and c.verb.name == "give":
        raise it.refusal("this could be this card or the one just spent", _SAY_WHICH)
    if not c.picks_players:
        # A second "if it is" asks about the same card as the first.
        asked = [m for m in fitting if not m.is_conditional and m.sentence >= fitting[-1].sentence]
        fitting = asked or fitting
    *earlier, last = fitting
    is_stale = last.ref == fx.THIS and last.sentence < c.discourse.sentence
    is_in_doubt = not c.discourse.is_thing or (
        c.discourse.is_paid_in_cards and not (c.verb or c.at_top)
    )
    if is_stale and is_in_doubt and c.discourse.last_noun and not c.discourse.taken:
        # After "play this only if you control a Ship", "it" is hardly this card.
        raise it.refusal("it is not clear which card this is", _SAY_WHICH)
    is_had = getattr(getattr(last.ref, "among", None), "owner", None)
    if last.role is Role.SUPPOSED and is_had and c.verb and not it.has_noun:
        # In "Take a Ship. If you control a Port, put it into play", "it" may well be the Ship.
        rivals = [m for m in earlier if m.sentence == last.sentence - 1 and m.ref != fx.THIS]
        rivals += [m for m in earlier if c.event and m.sentence == last.sentence][:1]
        if rivals and c.discourse.choices.whether(it.span, "which card is meant"):
            fitting = rivals
    this = [m for m in earlier if m.ref == fx.THIS and m.sentence == last.sentence]
    is_the_subject = c.discourse.source.text[: it.span[0]].rstrip().endswith(",")
    is_beside_this = this and last.role is Role.SUPPOSED and is_the_subject and not it.has_noun
    if is_beside_this and is_had and c.discourse.choices.whether(it.span, "which card is meant"):
        fitting = this  # "When this attacks, if you control a Port, it gets +1 speed".
    if not it.has_noun and (rival := _rival_of(c, fitting)):
        fitting = c.discourse.choices.either([fitting, [rival]], it.span, "which card is meant")
    return c.discourse.nearest(fitting, it, "card")


def _rival_of(c: Context, fitting: list[Mention]) -> Mention | None:
    """In a trigger, "it" may be the event's card and not the nearest, or the other way about."""
    *earlier, last = fitting
    event = c.event.happening if c.event and not c.would else None
    if c.event is None or event is None:
        return None
    if event.cards == fx.THIS and not {"destroy", "leave"}.isdisjoint(event.verbs) and c.verb:
        if last.ref == fx.THIS:
            return next((m for m in earlier if m.is_dealt_with and m.ref != fx.THIS), None)
        is_put_away = last.is_drawn and c.verb.name == "put"
        return next((m for m in earlier if m.ref == fx.THIS and is_put_away), None)
    if c.verb and c.verb.name in _KINDLY and (actor := next((m for m in earlier if m.acts), None)):
        return actor  # "When this attacks a Ship, double its speed".
    own = c.event.cards
    if own is None or own not in earlier:
        return None
    if last.ref == fx.THIS != own.ref and last.role is Role.PLAIN and c.verb:
        return own if own.sentence == c.discourse.sentence else None
    if not last.is_drawn:
        return None
    if c.verb:
        return own if c.verb.name in ("steal", "destroy") or c.discourse.says("return") else None
    return own if own.sentence == c.discourse.sentence else None


@reads(d.It)
def _it(c: Context, it: d.It) -> fx.Cards:
    meant = meant_by(c, it)
    is_its_own = c.discourse.is_thing and c.discourse.says("own", within=it.span)
    if is_its_own and meant.ref != fx.THIS and c.discourse.refers_back:
        raise it.refusal("this could be this card's, or the other's", 'Say "this card\'s".')
    is_ahead = meant.role is Role.SUPPOSED and meant.sentence == c.discourse.sentence
    said = c.discourse.source.text[: it.span[0]].rpartition(".")[2]
    if is_ahead and not it.has_noun and _OPENERS.isdisjoint(words_of(said)):
        raise it.refusal("this comes before the card that it would stand for", _SAY_WHICH)
    if meant.role is Role.SUPPOSED and not meant.many and c.picks_players:
        label = c.discourse.label()
        pick, meant.ref, meant.role = fx.PickCards(meant.ref, fx.ONE), fx.CardRef(label), Role.PLAIN
        return fx.LabelledCards(pick, label)
    ref: fx.Cards = meant.ref
    is_several = it.many and (meant.many or meant.is_per_lap or meant.is_pile)
    return fx.changed(ref, many=True) if is_several and isinstance(ref, fx.CardRef) else ref


@reads(d.Rest)
def _rest(c: Context, rest: d.Rest) -> fx.Cards:
    sifted = [m for m in mentioned_cards(c) if m.picked]
    chosen = c.discourse.taken[-1] if c.discourse.taken else None
    if (
        not sifted
        and chosen
        and chosen.cards
        and chosen.cards.pool
        and not {"choose", "keep"}.isdisjoint(chosen.verbs)
    ):
        # "Choose a Thing you control and sacrifice the rest".
        sifted = [
            Mention(chosen.cards.pool, True, 0, 0, chosen.cards.zone, picked=[chosen.cards.ref])
        ]
    latest = c.discourse.taken[-1].cards if c.discourse.taken else None
    if not sifted and latest and latest.is_drawn and "keep" in c.discourse.taken[-1].verbs:
        # "Keep the new cards and discard the rest" speaks of the rest of the hand.
        hand = c.discourse.mention(
            fx.AllCards(fx.Place(HAND, c.doer)), True, zone=HAND, picked=[latest.ref]
        )
        sifted = [hand]
    if rest.of:
        held = fx.AllCards(c.looking.read(rest.of))
        picked = [m for m in mentioned_cards(c) if m.ref != fx.THIS]
        if len(picked) != 1 or picked[0].pool != held or picked[0].zone != HAND:
            raise rest.refusal("it is not clear what this leaves out", 'Say "your hand".')
        sifted = [Mention(held, True, 0, 0, HAND, picked=[picked[0].ref])]
    if not sifted:
        raise rest.refusal("no cards have been set apart for these to be the rest of", _SAY_WHICH)
    source, label = sifted[-1], c.discourse.label()
    whole = source.ref if isinstance(source.ref, fx.AllCards) else fx.AllCards(source.ref)
    if isinstance(whole.among, fx.Cards):
        # After "if there is a Ship among them, take one", the rest are not just the Ships.
        whole = fx.AllCards(whole.among)
    left = fx.changed(
        whole, tests=whole.tests + tuple(fx.Except((fx.OneOf(ref),)) for ref in source.picked)
    )
    ref = fx.CardRef(label, many=True)
    c.discourse.mention(ref, many=True, zone=source.zone)
    source.picked = [*source.picked, ref]
    return fx.LabelledCards(left, label)


@reads(d.BothNamed)
def _both(c: Context, both: d.BothNamed) -> fx.Cards:
    return c.read(both_of(c, both))  # type: ignore[no-any-return]


def both_of(c: Context, both: d.BothNamed) -> fx.Cards:
    named = tuple(dict.fromkeys(c.discourse.named))
    if c.event and CLASH in c.event.verbs and not named:
        named = tuple(d.Combatant(is_attacker).at(both.span) for is_attacker in (True, False))
    return d.Joined(named).at(both.span) if len(named) == 2 else d.It(many=True).at(both.span)


def step_called(c: Context, verb: str, who: fx.Players | None = None) -> Taken | None:
    """The latest step or event that can be called by a verb."""
    fitting = (t for t in reversed(c.discourse.taken) if verb in t.verbs)
    return next((t for t in fitting if who is None or t.who in (who, None) or t.is_per_lap), None)

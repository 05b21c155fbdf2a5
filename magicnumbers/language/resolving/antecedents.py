"""The cards already spoken of that a phrase picks from, repeats or leaves out."""

from magicnumbers import effects as fx
from magicnumbers.effects.schema import (
    ACTION,
    DRAW_PILE,
    HAND,
    TABLE,
    THING,
)
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, SomeCards
from magicnumbers.language.resolving.card_pronouns import (
    is_known_as,
    meant_by,
    mentioned_cards,
    step_called,
)
from magicnumbers.language.resolving.discourse import Context, Mention, Role, Use

#: Verbs whose "a card" is one of those just shown, and those that could mean either.
_TAKING = ("choose", "keep", "take", "steal", "put", "play", "pick up", "copy")


_PASSED_ON = ("give", "put", "play", "reveal", "retrieve")


def source_of(c: Context, cards: SomeCards) -> Mention | None:
    """The cards already spoken of that a phrase picks from, if any."""
    discourse = c.discourse
    if cards.result:
        return _dealt_with(c, cards, cards.result)
    if isinstance(cards.of, d.It):
        meant = meant_by(c.looking, cards.of)
        if not (meant.many or meant.is_per_lap):
            raise cards.of.refusal("that is one card, and not a hand or a pile")
        return _as_several(meant)
    if cards.of:
        piles = [getattr(m, "place", None) for m in getattr(cards.of, "members", ())]
        is_blind = any(pile and discourse.source.schema.is_face_down(pile.zone) for pile in piles)
        if is_blind and not cards.tests and not (c.verb and c.verb.name == "choose"):
            advice = 'Say "Draw ... or take ... from the discard pile."'
            raise cards.refusal("it is not clear whether these come off the top", advice)
        ref = c.looking.read(cards.of)
        known = discourse.mention_of(ref)
        zone = (
            known.zone
            if known
            else getattr(getattr(getattr(ref, "cards", ref), "pile", None), "zone", "")
        )
        return known if known and known.ref == ref else Mention(ref, True, 0, 0, zone)
    if cards.place or cards.owner or cards.end or c.use is Use.PATTERN:
        return None
    recent = [
        m
        for m in mentioned_cards(c)
        if (m.many or m.is_per_lap or m.role is Role.SUPPOSED)
        and m.sentence >= discourse.sentence - 1
    ]
    verb = c.verb.name if c.verb else ""
    if verb == "draw" and recent and _could_be_drawn_from(c, cards, recent[-1]):
        advice = 'Say "take one of them", or "draw a card from the draw pile".'
        raise cards.refusal("it is not clear whether this is among the cards just seen", advice)
    if verb in ("draw", "dig") or any(name.is_own for name in cards.names):
        return None
    if found := _found_by_title(c, cards):
        return _as_several(found)
    is_picked = c.use is Use.PICK and cards.quantity.many is Many.NUMBER
    if not cards.has_noun:
        latest = recent[-1] if recent else None
        if latest and latest.role is Role.SUPPOSED and step_called(c, verb):
            return None  # "Discard a card. If you control a Ship, discard two more".
        if latest and latest.is_per_lap and latest.many and c.doer == c.you and is_picked:
            advice = 'Say "For each player," or "They".'
            raise cards.refusal("this could be done once, or once for each player", advice)
        made = next((t.cards for t in discourse.taken if {"create", "choose"} & {*t.verbs}), None)
        if latest and latest is made:
            return _as_several(latest)
        if latest and latest.many and not latest.is_shown and verb in _PASSED_ON:
            doubt = "whether this is among the cards just spoken of"
            return latest if discourse.choices.whether(cards.span, doubt) else None
        if latest and latest.many and cards.rank and cards.quantity.many is Many.THE:
            return latest  # "Draw three cards. Discard the one with the highest value".
        if latest and (not latest.is_drawn or verb in ("keep", "choose", "")):
            is_fresh = (
                latest.is_shown or latest.role is Role.SUPPOSED or verb in ("keep", "choose", "")
            )
            return _as_several(latest) if is_fresh else None
        return None
    shown = next(
        (m for m in reversed(recent) if m.is_shown or (m.is_drawn and verb == "keep")), None
    )
    if shown is None or (c.verb and c.verb.reach and shown.zone not in c.verb.reach):
        return None
    is_a_thing = any(test == fx.IsA(THING) for test in cards.tests) or bool(cards.names)
    is_clear = verb in ("choose", "keep", "") or (
        verb in _TAKING and (not is_a_thing or shown.zone == DRAW_PILE)
    )
    if shown.holder == c.doer and c.verb and c.verb.home == HAND:
        return None
    if is_clear or discourse.choices.whether(
        cards.span, "whether this is among the cards just seen"
    ):
        return _as_several(shown)
    return None


def _could_be_drawn_from(c: Context, cards: SomeCards, seen: Mention) -> bool:
    is_searched = seen.is_pile and seen.zone != HAND and seen.sentence == c.discourse.sentence
    return seen.is_shown and not seen.is_drawn and (is_searched or not cards.has_noun)


def _found_by_title(c: Context, cards: SomeCards) -> Mention | None:
    """In "if the Crown is in the discard pile, put the Crown into play", it comes from there."""
    titles = tuple(name.test for name in cards.names if name.is_title)
    if not titles or cards.quantity.many not in (Many.BARE, Many.THE) or c.use is not Use.PICK:
        return None
    known = (m for m in reversed(mentioned_cards(c)) if is_known_as(m, titles))
    return next((m for m in known if m.zone not in (TABLE, "")), None)


def as_before(c: Context, cards: SomeCards) -> SomeCards:
    """After "destroy an opponent's Ship", to "destroy one more" is to destroy another such."""
    taken = step_called(c, c.verb.name) if c.verb and c.use is Use.PICK else None
    said = taken.said.cards if taken and taken.said else None
    if not isinstance(said, SomeCards) or not said.has_noun or said.is_pile:
        return cards
    is_bare = cards == SomeCards(cards.quantity, plural=cards.plural, other=cards.other)
    is_more = cards.other or cards.quantity.extra or c.is_instead
    if not (is_bare and is_more) or said.of or said.result or said.end or said.rank:
        return cards
    if isinstance(said.whose, d.SomePlayers) and not c.is_instead:
        raise cards.refusal("it is not clear whose these are", "Say it in full.")
    changes = {"quantity": cards.quantity, "plural": cards.plural, "other": cards.other}
    return fx.changed(said, **changes).at(cards.span)


def same_by_title(c: Context, cards: SomeCards) -> fx.Cards | None:
    """After "steal a Crown", "the Crown" is that one."""
    titles = tuple(name.test for name in cards.names if name.is_title)
    plain = SomeCards(d.Quantity(Many.THE), titles, has_noun=True, names=cards.names)
    known = [m for m in mentioned_cards(c) if isinstance(m.ref, fx.CardRef) and not m.many]
    if titles and cards == plain and any(is_known_as(m, titles) for m in known):
        return c.read(d.It(False, titles, has_noun=True).at(cards.span))  # type: ignore[no-any-return]
    return None


def _as_several(mention: Mention) -> Mention:
    if isinstance(mention.ref, fx.CardRef) and not mention.ref.many:
        return Mention(
            fx.changed(mention.ref, many=True), True, 0, 0, mention.zone, picked=mention.picked
        )
    return mention


def _dealt_with(c: Context, cards: SomeCards, result: d.Result) -> Mention:
    who = c.looking.but(picks_players=False).read(result.who)
    taken = step_called(c, result.verb, who)
    if taken is None or taken.cards is None:
        raise cards.refusal("nothing before this has done that to a card")
    is_of_a_rule = c.use is not Use.PICK and taken.sentence < c.discourse.sentence
    if taken.happening and cards.plural and is_of_a_rule:
        raise cards.refusal("the game does not remember all such cards")
    alike = [t for t in c.discourse.taken if result.verb in t.verbs and who in (None, t.who)]
    if c.use is Use.SET and len({id(t.cards) for t in alike if t.said}) > 1:
        raise cards.refusal("more than one step has done that", "Do it in one step.")
    known, is_one = (
        taken.cards,
        not taken.cards.many and cards.quantity.many is Many.THE and not cards.plural,
    )
    if is_one or (known.is_drawn and known.many):
        return known
    of = who if taken.is_per_lap and who != taken.who else None
    ref = fx.CardRef(taken.label, many=True, of=of)
    return Mention(ref, True, 0, 0, known.zone, known.tests, picked=known.picked)


def other_than(c: Context, cards: SomeCards, zone: str) -> fx.CardTest | None:
    """What "another" leaves out: the cards last spoken of, or else this one."""
    if zone == DRAW_PILE:
        return None
    if cards.is_past and any(taken.cards and taken.said for taken in c.discourse.taken):
        raise cards.refusal('it is not clear what "other" leaves out', "Ask how things now stand.")
    nouns = tuple(test for test in cards.tests if isinstance(test, fx.IsA))
    kinds = {test.key for test in nouns} & {THING, ACTION}
    earlier = [
        m
        for m in mentioned_cards(c)
        if m.sentence >= c.discourse.sentence - 1 and not m.is_pile and m.role is not Role.SIFTED
        if m.ref == fx.THIS or not (kinds and m.kind and m.kind not in kinds)
        if m.ref == fx.THIS or m.zone in (zone, "") or not zone
    ]
    if earlier and not (
        c.at_top and c.use is not Use.PICK and earlier[-1].sentence < c.discourse.sentence
    ):
        if earlier[-1].role is Role.SUPPOSED:
            raise cards.refusal('it is not clear what "other" leaves out')
        return fx.Except((fx.OneOf(earlier[-1].ref),))
    if c.discourse.source.is_rule and c.use is Use.PATTERN:
        if cards.plural and (cards.owner or not (cards.names or c.event or c.verb)):
            raise cards.refusal('it is not clear what "other" leaves out', "Say which they are.")
        return None  # "Blocked by another Ship" can only be other than the one that is blocked.
    if c.discourse.speaks_of_its_host and zone in (TABLE, ""):
        return fx.Except((fx.OneOf(fx.CardGroup((fx.THIS, fx.Host(fx.THIS)))),))
    if c.discourse.is_thing and zone in (TABLE, ""):
        return fx.Except((fx.OneOf(fx.THIS),))
    if zone != TABLE or any(t.cards and t.cards.zone != TABLE for t in c.discourse.taken):
        return None  # Whatever it could be other than is somewhere else.
    raise cards.refusal('nothing has been named for these to be "other" than')

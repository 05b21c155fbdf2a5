"""Where a step sends its cards, and what later words can then say of it."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives.moving import POSSESSION
from magicnumbers.effects.schema import (
    DRAW_PILE,
    HAND,
    TABLE,
)
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Deed
from magicnumbers.language.resolving.discourse import Context, Mention, Taken
from magicnumbers.language.resolving.players import holder_before
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.plays import PLAY_FREE

#: What a step can also be called, as in "destroyed this way".
_ALSO_CALLED = {
    "sacrifice": ("destroy",),
    "steal": ("take", "gain control"),
    "give": ("take", "gain control"),
    "dig": ("reveal",),
    "count": ("x",),
    PLAY_FREE: ("play",),
    "pay to": ("pay",),
    "steal stock": ("gain",),
    "remove counters": ("lose",),
}


def destination(c: Context, place: fx.Place, cards: object) -> fx.Place:
    owner = place.owner
    if (
        isinstance(owner, d.UnsaidOwner)
        and getattr(c.discourse.mention_of(cards), "zone", "") == TABLE
    ):
        return fx.changed(place, owner=None)
    if isinstance(owner, d.Controller) and isinstance(owner.cards, d.It):
        known = c.discourse.mention_of(cards)
        if cards == fx.THIS and owner.is_owner and (earlier := holder_before(c)):
            return fx.changed(place, owner=earlier)
        if not (known and known.has_changed_hands and owner.is_owner):
            if known and not known.many and isinstance(known.ref, fx.CardRef):
                c.discourse.mention(fx.PlayerRef(known.ref.label, fx.Part.HOLDER), many=False)
            return fx.changed(place, owner=None)
        if known.many:
            raise owner.refusal("the game does not remember who had each of these cards")
        return fx.changed(place, owner=fx.PlayerRef(known.ref.label, fx.Part.HOLDER))
    found: fx.Place = c.read(place)
    if isinstance(cards, fx.LabelledCards) and found == fx.Place(
        HAND, fx.PlayerRef(cards.label, fx.Part.HOLDER)
    ):
        return fx.Place(HAND)
    if found.owner and fx.are_several(found.owner):
        raise (
            Deed(fx.NOTHING)
            .at(getattr(owner, "span", (0, 0)))
            .refusal("a card can go to only one player")
        )
    return found


def _has_varied(taken: Taken) -> bool:
    """Whether it has an amount that the text does not give."""
    quantity = getattr(taken.said and taken.said.amount, "quantity", d.BARE)
    return taken.has_amount and not (
        isinstance(quantity.amount, fx.Number) and not quantity.relation
    )


def recorded(c: Context, said: fx.Do, do: fx.Do, known: Mention | None) -> fx.Effect:
    """Notes what a step did, and where that left its cards."""
    discourse, verb, label = c.discourse, VERBS[do.verb], c.discourse.label()
    if do.verb == "draw":
        discourse.mentions = [m for m in discourse.mentions if m is not known]
        many = do.amount != fx.ONE
        known = discourse.mention(fx.CardRef(label, many=many), many, zone=HAND, is_drawn=True)
    elif verb.finds_first and known:
        turned = fx.CardRef(label, many=True)
        discourse.mention(turned, True, zone=DRAW_PILE, picked=[known.ref])
    elif known:
        goal = verb.destination(do)
        known.has_changed_hands |= (
            goal == POSSESSION or do.verb == "exchange" or (goal == known.zone == TABLE)
        )
        known.is_lent |= goal == POSSESSION and do.duration is not None
        known.zone = known.zone if goal in ("", POSSESSION) else goal
        known.is_shown, known.is_dealt_with = (
            verb.shows,
            known.is_dealt_with or bool(goal) or do.verb == "play",
        )
    if do.verb == "shuffle" and do.place and do.place.zone == HAND:
        discourse.mention(fx.AllCards(do.place), True, zone=HAND, is_pile=True)
    if do.verb == "add counters":
        (discourse.own_counters if do.cards == fx.THIS else discourse.counters_on_others).add(
            do.stock or ""
        )
    verbs = (said.verb, do.verb, *_ALSO_CALLED.get(do.verb, ()))
    verbs += ("choose player",) * (do.verb == "choose" and bool(do.player))
    verbs += ("x",) * (fx.contains(said, d.Unknown) and fx.contains(do, fx.PickNumber))
    is_counted = do.amount if do.amount else known and known.many
    has_amount = (
        bool(is_counted)
        and (do.amount != fx.ONE or do.verb == "flip")
        and not fx.contains(said, d.ThatMany)
    )
    if do.stock and isinstance(do.amount, fx.Number) and any(map(_has_varied, discourse.taken)):
        has_amount = False  # In "roll a die, pay 1 gold and draw that many", it is the roll.
    who = do.player if do.verb == "offer" else do.who
    who = fx.PlayerRef(who.label) if isinstance(who, fx.LabelledPlayers) else who
    taken = Taken(label, verbs, who, discourse.sentence, known, do.stock, has_amount)
    taken.thrown = do.amount if do.verb in ("flip", "roll") else None
    taken.among = discourse.last_subject if discourse.loops else None
    taken.said, taken.is_a_cost = said, c.is_paying
    discourse.taken.append(taken)
    return fx.Step(do, label)

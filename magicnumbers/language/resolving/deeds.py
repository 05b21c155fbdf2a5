"""One verb being done: its roles are read in written order, and it is put in its normal form."""

from typing import Any

from magicnumbers import effects as fx
from magicnumbers.effects.schema import (
    BEING_PLAYED,
    DISCARD_PILE,
    HAND,
    TABLE,
    THING,
)
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, SomeCards
from magicnumbers.language.resolving import allowances, events, rules, special_deeds
from magicnumbers.language.resolving.aftermath import destination, recorded
from magicnumbers.language.resolving.card_pronouns import mentioned_cards
from magicnumbers.language.resolving.cards import as_reference, distributive
from magicnumbers.language.resolving.discourse import Context, reads
from magicnumbers.language.resolving.players import is_each
from magicnumbers.language.resolving.pools import is_single, kind_of, takes_all
from magicnumbers.language.resolving.step_checks import TO_ALL_AT_ONCE, check_step, was_taken
from magicnumbers.language.resolving.sums import summed
from magicnumbers.language.turn_times import is_allowance
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.throws import ALTERATIONS

_ROLES = ("cards", "other", "player", "place", "gauge")


@reads(Deed)
def deed(c: Context, draft: Deed) -> fx.Effect:
    do = draft.effect
    assert isinstance(do, fx.Do)
    do = _as_things_stand(c, draft, special_deeds.as_meant(c, draft, do))
    draft, verb = fx.changed(draft, effect=do), VERBS[do.verb]
    if is_allowance(do, is_timed=c.per_turn or c.duration is not None):
        return allowances.allowance(c, draft, do)
    if isinstance(do.gauge, fx.Setting) or (c.at_top and (c.per_turn or _is_a_boost(c, do))):
        return rules.adjustment(c, draft, do)
    if not (verb.body or verb.settle):
        raise draft.refusal("this can happen, but a card cannot order it")
    if c.only_while:
        advice = 'For a standing rule, name the card and put this first. Or add "this turn".'
        raise draft.refusal("this could happen once, or hold for as long as that is so", advice)
    # "Remove a card from the game this turn" does not say that it comes back.
    says_until = c.discourse.says("until", "till", "til", "long", "while")
    can_last = verb.can_last and (verb.name != "remove" or says_until)
    if c.duration and not can_last and verb.name != "choose":
        advice = 'Leave the time out, or say when: "at the end of your turn".'
        raise draft.refusal("this happens once, so it cannot last", advice)
    if verb.needs_rounds and not c.discourse.source.schema.has_rounds:
        raise draft.refusal("only Magic Numbers has rounds")
    c.discourse.last_deed = draft
    if each := _each_player_in(do):
        return _for_each(c, draft, each)
    if verb.name == "deal" and isinstance(do.by, SomeCards) and takes_all(do.by):
        one = fx.changed(draft, effect=fx.changed(do, by=d.It().at(draft.span)))
        return c.read(p.Frames(p.Per(do.by).at(draft.span), one).at(draft.span))  # type: ignore[no-any-return]
    is_each_its_own = fx.contains(do.amount, d.It) and not (do.by or mentioned_cards(c))
    if (
        verb.has_target
        and is_each_its_own
        and isinstance(do.cards, SomeCards)
        and takes_all(do.cards)
    ):
        one = fx.changed(draft, effect=fx.changed(do, cards=d.It().at(draft.span)))
        return c.read(p.Frames(p.Per(do.cards).at(draft.span), one).at(draft.span))  # type: ignore[no-any-return]
    if verb.name == "create" and do.cards:
        return _created(c, draft, do)
    if isinstance(do.amount, d.Sum) and (also := do.amount.also):
        first = fx.changed(draft, effect=fx.changed(do, amount=fx.changed(do.amount, also=None)))
        again = (
            d.They(is_named=True).at(draft.span)
            if isinstance(do.player, d.SomePlayers)
            else do.player
        )
        same = d.It().at(draft.span) if isinstance(do.cards, SomeCards) else do.cards
        second = fx.changed(draft, effect=fx.changed(do, amount=also, player=again, cards=same))
        return c.read(p.Sequence((first, second)).at(draft.span))  # type: ignore[no-any-return]
    if verb.name in ALTERATIONS and not (c.event and c.event.verbs[0] == "roll" and not c.would):
        advice = 'Begin with "Whenever you roll a die," or "Play when a player rolls a die."'
        raise draft.refusal("only a card that waits for a roll can change it", advice)
    c.discourse.clause += 1
    if verb.home == BEING_PLAYED or verb.name in ("prevent", "redirect"):
        do = _answering(c, draft, do)
    return _step(c.but(do=do, verb=verb, at_top=False), draft, do)


def _as_things_stand(c: Context, draft: Deed, do: fx.Do) -> fx.Do:
    """The verb that is meant, where its words or what came before make it another."""
    if do.place == d.AS_BEFORE:
        said = [taken.said for taken in c.discourse.taken if taken.said and taken.said.place]
        place = said[-1].place if said and c.discourse.says("return", "returns") else None
        if not place or not isinstance(place.owner, d.UnsaidOwner | d.Controller):
            advice = 'Add "to its owner\'s hand", or another place.'
            raise draft.refusal("this does not say where the card goes", advice)
        return fx.changed(do, place=place)
    if do.verb == "exchange" and (rival := _swapped_whole_with(do.cards, do.other)):
        return fx.Do("swap all", do.who, fx.changed(do.cards, owner=None), player=rival)
    if do.verb == "target" and not (do.cards and do.player):
        return fx.changed(do, verb="choose")
    event = c.event.happening if c.event and c.would else None
    if do.verb == "keep" and event and event.verbs == ("discard",) and event.who == c.doer:
        is_the_one = c.looking.read(do.cards) in (fx.CardRef(event.label), event.cards)
        return fx.Do("prevent", do.who) if isinstance(do.cards, d.It) and is_the_one else do
    return do


def _swapped_whole_with(own: fx.Cards | None, other: fx.Cards | None) -> fx.Players | None:
    """All of a kind can be swapped for all of a kind even if one side has none."""
    if not (isinstance(own, SomeCards) and isinstance(other, SomeCards) and own.owner == fx.YOU):
        return None
    is_whole = own.quantity.many is d.Many.ALL and kind_of(own) == THING and not own.place
    is_one_rival = not getattr(other.owner, "plural", False)
    return (
        other.owner
        if is_whole and is_one_rival and other == fx.changed(own, owner=other.owner)
        else None
    )


def _is_a_boost(c: Context, do: fx.Do) -> bool:
    """On a Thing, "Add 2 to the speed of your Ships" holds while it is in play."""
    discourse, stat = c.discourse, do.gauge
    if not isinstance(stat, fx.Stat) or stat.name not in discourse.source.schema.stats:
        return False
    is_of_all = isinstance(stat.cards, SomeCards) and takes_all(stat.cards)
    is_of_the_host = isinstance(stat.cards, d.TheHost) and not discourse.is_in_an_ability
    is_open = discourse.is_thing and not (c.duration or c.event)
    return is_open and (is_of_the_host or (is_of_all and not discourse.is_continuing))


def _each_created(c: Context, draft: Deed, do: fx.Do, tokens: d.Joined) -> fx.Effect:
    each = tuple(fx.changed(draft, effect=fx.changed(do, cards=one)) for one in tokens.members)
    if not tokens.is_either:
        return p.Sequence(each).at(draft.span)
    spans = (getattr(one, "span", draft.span) for one in tokens.members)
    words = [f"create {c.discourse.source.text[slice(*span)]}" for span in spans]
    if len(set(words)) < len(words):
        nouns = (node.noun for node in fx.walk(tokens) if isinstance(node, fx.IsA))
        words = [f"create {noun}" for noun in dict.fromkeys(nouns) if noun != fx.ANY_TOKEN.noun]
    return fx.Modes(d.DOER, tuple(map(fx.Mode, each, words)))


def _either_token(cards: SomeCards) -> d.Joined | None:
    """ "A Frog or Toad token" is a choice between the two."""
    either = next((test for test in cards.tests if isinstance(test, fx.Either)), None)
    if not either or cards.is_joined or not is_single(cards):
        return None
    each = (
        fx.changed(cards, tests=tests, names=tuple(n for n in cards.names if n.test in tests))
        for tests in either.options
    )
    return d.Joined(tuple(each), is_either=True).at(cards.span)


def _created(c: Context, draft: Deed, do: fx.Do) -> fx.Effect:
    if isinstance(do.cards, SomeCards) and (kinds := _either_token(do.cards)):
        do = fx.changed(do, cards=kinds)
    if isinstance(do.cards, d.Joined):
        return c.read(_each_created(c, draft, do, do.cards))  # type: ignore[no-any-return]
    do, gifts = special_deeds.creation(c, draft, do)
    step = deed(c, fx.changed(draft, effect=do))
    label, many = c.discourse.taken[-1].label, do.amount != fx.ONE
    made = c.discourse.mention(fx.CardRef(label, many=many), many, zone=TABLE, kind="thing")
    c.discourse.taken[-1].cards = made
    given = [p.Boost(made.ref, tuple(gifts)).at(draft.span)] * bool(gifts)
    return fx.in_sequence(step, *map(c.but(at_top=False).read, given))


def _each_player_in(do: fx.Do) -> d.SomePlayers | None:
    player = getattr(do.amount, "owner", None) or do.player
    if (
        isinstance(player, d.SomePlayers)
        and is_each(player)
        and (do.verb not in TO_ALL_AT_ONCE or fx.contains(do.amount, d.They))
    ):
        return player
    return distributive(do.cards) if isinstance(do.cards, SomeCards) else None


def _for_each(c: Context, draft: Deed, each: d.SomePlayers) -> fx.Effect:
    players, label = c.looking.but(do=fx.Do("")).read(each), c.discourse.label()
    with c.discourse.laps():
        c.discourse.mention(ref := fx.PlayerRef(label), many=False)
        return fx.ForEach(players, label, c.read(fx.swapped(draft, each, ref)))


def _answering(c: Context, draft: Deed, do: fx.Do) -> fx.Do:
    """ "Cancel an Action" is a response to one."""
    cards = do.cards
    if (do.verb == "prevent" and not c.would and not (c.event and "attack" in c.event.verbs)) or (
        do.verb == "redirect" and not (c.event and {"target", "attack"} & {*c.event.verbs})
    ):
        raise draft.refusal(
            "nothing is about to happen for this to act on",
            'Begin with "Play when an Action targets you."',
        )
    if do.verb == "cancel" and cards == fx.THIS and not c.event:
        advice = 'Say what it does "unless" a player pays.'
        raise draft.refusal("a card that has begun to work cannot cancel itself", advice)
    if do.verb != "cancel" or not isinstance(cards, SomeCards) or cards.result:
        return do
    if c.event or not is_single(cards) or cards.place or cards.is_last:
        raise cards.refusal(
            "only the card that is being played can be cancelled",
            'Say "Cancel an Action", or "cancel it".',
        )
    aims = [
        t.condition
        for t in cards.tests
        if isinstance(t, fx.Such) and isinstance(t.condition, d.Occurs)
    ]
    plain = fx.changed(
        cards, tests=tuple(t for t in cards.tests if getattr(t, "condition", None) not in aims)
    )
    occurs = (
        fx.changed(aims[0], through=plain)
        if aims
        else d.Occurs(None, (fx.Do("play", cards=plain),))
    )
    if aims[1:] or (occurs.deeds[0].verb not in ("play", "target") and not occurs.would):
        occurs = fx.changed(occurs, would=True)
    event = events.awaited(c, occurs.at(cards.span), events.pattern_of(c, occurs.at(cards.span)))
    assert event.happening is not None
    c.discourse.answered[event.label] = event.happening, occurs.would
    return fx.changed(do, cards=d.It().at(cards.span))


def _step(c: Context, draft: Deed, do: fx.Do) -> fx.Effect:
    discourse, verb = c.discourse, VERBS[do.verb]
    reach = (BEING_PLAYED,) if verb.home == BEING_PLAYED else verb.reach
    before: list[fx.Effect] = []
    parts: dict[str, Any] = {}
    if do.by:
        by = (
            fx.changed(do.by, place=fx.Place(TABLE))
            if isinstance(do.by, SomeCards) and not do.by.place
            else do.by
        )
        parts["by"] = c.but(reach=(TABLE,)).read(by)
        # "Its strength" is that of the card that deals the blow.
        do = fx.changed(
            do, amount=fx.swapped(do.amount, d.It(), fx.rewrite(parts["by"], as_reference))
        )
    elif it := _looks_back(c, do):
        do = fx.changed(do, amount=fx.swapped(do.amount, it, c.looking.read(it)))
    if isinstance(do.other, d.It) and isinstance(do.cards, SomeCards):
        do = fx.changed(do, other=c.looking.read(do.other))  # "Attach a Sail to it".
    for role in sorted(_ROLES, key=lambda role: role != "player" or not _comes_first(do)):
        part = getattr(do, role)
        if role == "other" and verb.name == "exchange":
            size = fx.Count(fx.rewrite(parts["cards"], as_reference))
            part = fx.swapped(part, d.ThatMany(), size) if _is_of_open_size(do.cards) else part
        named = (parts.get("by"), parts.get("cards")) if isinstance(part, d.It) else ()
        apart = c.but(beside=tuple(fx.rewrite(each, as_reference) for each in named if each))
        if role == "place" and part and do.cards:
            parts[role] = destination(c, part, parts["cards"])
        elif role == "other" and verb.name in ("attach", "tuck"):
            parts[role] = apart.but(verb=VERBS["attach"], reach=(TABLE,)).read(part)
        elif role == "gauge" and isinstance(part, fx.Stat | fx.CountersOn):
            parts[role] = fx.changed(part, cards=c.but(reach=(TABLE,)).read(part.cards))
        else:
            parts[role] = apart.but(reach=reach if role == "cards" else ()).read(part)
        if (
            isinstance(chosen := parts[role], fx.LabelledPlayers)
            and do.cards
            and _comes_first(do)
            and not verb.has_target
        ):
            before.append(fx.Do("choose", c.doer, player=chosen))
            parts[role] = fx.PlayerRef(chosen.label, many=fx.are_several(chosen))
    read = fx.changed(do, who=c.doer, duration=c.duration if verb.can_last else None, **parts)
    if isinstance(do.amount, d.Sum):
        read = summed(c, read, do.amount, before)
    else:
        whole = fx.rewrite(read.gauge, as_reference)
        holders = getattr(whole, "players", None) or getattr(whole, "cards", None)
        whole = None if holders and fx.are_several(holders) else whole
        read = fx.changed(read, amount=c.looking.but(whole=whole).read(do.amount))
    read = special_deeds.checked(c, draft, read)
    known = discourse.mention_of(read.cards) if read.cards else None
    zone = known.zone if known else ""
    if read.verb == "retrieve" and was_taken(c, known) and zone in (TABLE, HAND, ""):
        read = fx.changed(read, verb="steal")
    check_step(c, draft, read, known)
    if known and known.is_dealt_with and zone == DISCARD_PILE and read.place == fx.Place(zone):
        return fx.NOTHING  # It only says where destroyed cards go, so one that is saved stays so.
    is_claimed = zone == TABLE and read.cards != fx.THIS and read.place == fx.Place(TABLE, c.doer)
    settled = read = fx.changed(read, verb="steal", place=None) if is_claimed else read
    if (settle := VERBS[read.verb].settle) is not None:
        settled = _settled(settle(_unwrapped(read), zone or _zone_of_this(c, read)), read)
    if (
        settled.duration
        and settled.verb == "put"
        and (not settled.place or settled.place.zone != TABLE)
    ):
        raise draft.refusal("only control of a Thing can be lent")
    if isinstance(who := settled.who, fx.LabelledPlayers):
        before.append(fx.Do("choose", c.doer, player=who))
        settled = fx.changed(settled, who=fx.PlayerRef(who.label, many=fx.are_several(who)))
    discourse.spans[settled] = draft.span
    return fx.in_sequence(*before, recorded(c, do, settled, known))


def _is_of_open_size(cards: fx.Cards | None) -> bool:
    quantity = getattr(cards, "quantity", d.BARE)
    return quantity.many is d.Many.ANY_NUMBER or quantity.relation is fx.Relation.AT_MOST


def _looks_back(c: Context, do: fx.Do) -> d.It | None:
    """In "deal damage equal to its power to a Ship", "its" is not the Ship's."""
    it = next((node for node in fx.walk(do.amount) if isinstance(node, d.It)), None)
    target = do.cards or getattr(do.gauge, "cards", None)
    if not it or not isinstance(target, SomeCards):
        return None
    if it.span[0] < target.span[0]:
        return it if mentioned_cards(c) or c.discourse.is_thing else None
    is_another_near = any(m.sentence >= c.discourse.sentence - 1 for m in mentioned_cards(c))
    is_in_doubt = is_another_near and is_single(target)
    return it if is_in_doubt and c.discourse.choices.whether(it.span, "whose this is") else None


def _zone_of_this(c: Context, do: fx.Do) -> str:
    is_in_play = do.cards == fx.THIS and c.discourse.is_thing
    known = c.discourse.mention_of(do.cards)
    return TABLE if is_in_play or (known and known.kind == "thing") else ""


def _unwrapped(do: fx.Do) -> fx.Do:
    cards = do.cards
    return fx.changed(do, cards=cards.cards) if isinstance(cards, fx.LabelledCards) else do


def _settled(settled: fx.Effect, read: fx.Do) -> fx.Do:
    assert isinstance(settled, fx.Do)
    is_same = settled.cards is not None and settled.cards == _unwrapped(read).cards
    return fx.changed(settled, cards=read.cards) if is_same else settled


def _comes_first(do: fx.Do) -> bool:
    """Whether the player is named before the cards."""
    player, cards = (getattr(part, "span", None) for part in (do.player, do.cards))
    return bool(player and cards and player < cards)

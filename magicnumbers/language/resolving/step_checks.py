"""Refuses a step that has been read, if it is hollow or its writer could well mean another."""

from collections.abc import Iterator

from magicnumbers import effects as fx
from magicnumbers.effects.schema import (
    ACTION,
    BEING_PLAYED,
    DISCARD_PILE,
    DRAW_PILE,
    HAND,
    TABLE,
    THING,
)
from magicnumbers.games.turns import SKIP, START_TURN
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Deed, Many, SomeCards
from magicnumbers.language.names import words_of
from magicnumbers.language.resolving.card_pronouns import step_called
from magicnumbers.language.resolving.discourse import Context, Mention, Taken
from magicnumbers.language.resolving.players import CHANGES_OF_HANDS
from magicnumbers.language.tokens import Refusal
from magicnumbers.verbs import VERBS

#: Verbs that can be done to several players at once.
TO_ALL_AT_ONCE = ("reveal", "choose", "eliminate", "redirect", "deal", "heal")
_EXCEPTS = frozenset({"if", "unless", "but", "with", "who"})
#: Verbs whose "their" can only be the doer's.
_ONES_OWN = (SKIP, "draw up", "gain", "lose")
_THE_REST = ("rest", "other", "others", "remainder", "remaining", "else", "left")
_COUNTED_IN = (HAND, DRAW_PILE, TABLE)


def check_step(c: Context, draft: Deed, do: fx.Do, known: Mention | None) -> None:
    """`do` is the draft with its roles read, and `known` what is known of its cards."""
    said = draft.effect
    assert isinstance(said, fx.Do)
    for refusal in (
        *_of_its_cards(c, draft, said, do, known),
        *_of_its_players(c, draft, do, known),
        *_of_its_amount(c, draft, said, do, known),
    ):
        raise refusal


def was_taken(c: Context, known: Mention | None) -> bool:
    """Whether the text has had these cards go from one player to another."""
    is_this_one = c.event and known and known.ref == getattr(c.event.happening, "cards", None)
    is_of_the_event = c.event and is_this_one and not CHANGES_OF_HANDS.isdisjoint(c.event.verbs)
    return bool(known and (known.has_changed_hands or (is_of_the_event and not c.would)))


def _of_its_cards(
    c: Context, draft: Deed, said: fx.Do, do: fx.Do, known: Mention | None
) -> Iterator[Refusal]:
    discourse, verb, zone = c.discourse, VERBS[do.verb], known.zone if known else ""
    cards: d.Draft = said.cards if isinstance(said.cards, d.Draft) else draft
    event = c.event.happening if c.event else None
    is_a_pile = any(zone == pile.name for pile in discourse.source.schema.piles)
    if zone and verb.reach and (DRAW_PILE if is_a_pile else zone) not in verb.reach:
        where = "in play" if zone == TABLE else f"in the {zone}"
        yield cards.refusal(f"a card {where} is not one to {verb.name}")
    if do.verb in ("steal", "gain control") and zone not in (TABLE, HAND, BEING_PLAYED, ""):
        yield cards.refusal(f"a card in the {zone} is not one to steal", 'Say "take".')
    if do.verb == "play" and do.cards == fx.THIS and not (event and event.cards == fx.THIS):
        yield draft.refusal("a card cannot play itself")
    is_at_work = known and known.is_being_played and known.kind == ACTION and do.cards != fx.THIS
    if do.verb == "discard" and is_at_work and not step_called(c, "cancel"):
        yield draft.refusal("it is not clear whether it still takes effect", 'Say "cancel it".')
    if do.verb == "copy" and known and known.kind == THING and not known.is_being_played:
        yield cards.refusal("only an Action can be copied")
    is_last = not words_of(discourse.source.text[draft.span[1] :])
    pool = next((n.among for n in fx.walk(do.cards) if isinstance(n, fx.AllCards)), None)
    is_all_kept = is_last or (pool == fx.Place(HAND, c.doer) and not discourse.says(*_THE_REST))
    if do.verb == "keep" and zone == HAND and isinstance(cards, SomeCards) and is_all_kept:
        yield draft.refusal("this does not say what becomes of the rest", 'Add "discard the rest".')
    has_just_gone = event and not c.would and event.cards == do.cards and "destroy" in event.verbs
    is_gone = zone in (DISCARD_PILE, DRAW_PILE) or has_just_gone
    if do.verb == "give" and is_gone and discourse.says("control", within=draft.span):
        yield draft.refusal("only a card in play has a controller", 'Say "put it into play".')
    if known and known.is_lent and verb.destination(do) and not c.event:
        advice = 'Say when, as in "At the end of this turn,".'
        yield draft.refusal("this could be now, or when its time is up", advice)
    is_settled = known and zone == TABLE and not known.has_changed_hands
    is_into_play = do.place == fx.Place(TABLE, c.doer) and discourse.says("play", within=draft.span)
    is_into_play &= not discourse.says("under", within=draft.span)
    is_to_itself = do.verb in ("take", "steal") and do.cards == fx.THIS and c.doer == c.you
    if (is_settled and is_into_play) or (is_to_itself and not (c.event or discourse.says("use"))):
        yield draft.refusal("that card is there already")
    if do.verb == "draw" and known and (known.is_dealt_with or (known.is_pile and zone == HAND)):
        yield draft.refusal("a draw takes whatever is on top", 'Say "draw that many cards".')
    if do.verb == "destroy" and has_just_gone and do.cards == fx.THIS:
        yield draft.refusal("this card has just been destroyed", "Say which other card is.")
    if (
        do.verb in ("steal", "gain control")
        and pool == fx.Place(TABLE, c.doer)
        and not getattr(cards, "has_noun", False)
    ):
        yield cards.refusal("a player cannot steal their own Things", "Add the noun.")
    is_all_but = getattr(cards, "quantity", d.BARE).many is Many.ALL_BUT
    if is_all_but and pool == fx.Place(TABLE) and c.doer != c.you:
        yield cards.refusal("it is not clear whose these are", 'Say "of their".')
    could_be_an_action = known and known.is_being_played and known.kind != THING
    is_cancelled = any("cancel" in taken.verbs for taken in discourse.taken)
    is_answered = c.event and not discourse.is_thing and "play" in c.event.verbs and not c.duration
    if do.verb == "put" and could_be_an_action and is_answered and not is_cancelled:
        yield draft.refusal("an Action would still take effect", 'Begin with "Cancel it".')
    if _takes_back_a_gift(c, do):
        yield draft.refusal("this would undo the step before", 'Say "swap".')
    if isinstance(cards, SomeCards) and cards.quantity == d.BARE and not cards.plural:
        is_named = cards.owner or cards.rank or any(name.is_title for name in cards.names)
        if not is_named and words_of(discourse.source.text[: cards.span[0]])[-1:] == ("and",):
            yield cards.refusal("this does not say how many", 'Say "a" or "each".')


def _takes_back_a_gift(c: Context, do: fx.Do) -> bool:
    """ "Give them your hand and take theirs"."""
    latest = c.discourse.taken[-1] if c.discourse.taken else None
    is_all = isinstance(getattr(do.cards, "cards", None), fx.AllCards)
    if not (is_all and latest and latest.cards and latest.cards.many and not latest.happening):
        return False
    return (
        "steal" in latest.verbs
        if do.verb == "give"
        else ("give" in latest.verbs and do.verb in CHANGES_OF_HANDS)
    )


def _of_its_players(c: Context, draft: Deed, do: fx.Do, known: Mention | None) -> Iterator[Refusal]:
    says = c.discourse.says
    if do.player and fx.are_several(do.player) and do.verb not in TO_ALL_AT_ONCE and not do.stock:
        yield draft.refusal("this can be done to only one player", 'Say "each".')
    if VERBS[do.verb].is_joint and do.player and c.discourse.loops:
        advice = 'Say "Each player passes their hand to the left."'
        yield draft.refusal("each swap would undo the one before", advice)
    if says("lend", "lends", within=draft.span) and not do.duration:
        yield draft.refusal("this does not say for how long", 'Add "until your next turn".')
    has_begun = c.event and START_TURN in c.event.verbs
    is_the_turn = says("your", "their", "his", "her", within=draft.span) and not says("next")
    if do.verb == SKIP and has_begun and is_the_turn:
        advice = 'Say "next turn", or "end" the turn.'
        yield draft.refusal("this could be the turn that has begun, or the next", advice)
    is_theirs = says("their", within=draft.span) and not fx.contains(draft, d.They, d.It)
    if is_theirs and c.doer == c.you and do.verb in _ONES_OWN and not c.discourse.source.is_rule:
        yield draft.refusal("this does not say who does it", 'Begin with "They".')
    givers = getattr(getattr(getattr(do.cards, "cards", None), "among", None), "owner", do.who)
    if (
        do.verb == "give"
        and do.player == do.who == givers
        and not was_taken(c, known)
        and not c.event
    ):
        yield draft.refusal("that player has it already")
    if do.verb == "give" and isinstance(do.player, fx.Neighbour) and not givers:
        advice = 'Say "Each player passes ... to the left."'
        yield draft.refusal("these would all go to one player", advice)
    if do.by and do.verb == "deal" and fx.are_several(do.by):
        yield draft.refusal("it is not clear whether each deals this much", 'Say "each of".')
    label = getattr(do.cards, "label", 0)
    is_to_its_holder = do.verb == "give" and (
        do.player == fx.Holder(do.cards or fx.THIS)
        or do.player == fx.PlayerRef(label, fx.Part.HOLDER)
    )
    is_to_its_first = do.cards and says("original", within=draft.span)
    if (is_to_its_holder or is_to_its_first) and not was_taken(c, known):
        is_away = known and known.zone not in (TABLE, HAND, "")
        if not (is_away or (c.event and c.event.cards is known and known)):
            yield draft.refusal("the game does not remember who first had a card")


def _of_its_amount(
    c: Context, draft: Deed, said: fx.Do, do: fx.Do, known: Mention | None
) -> Iterator[Refusal]:
    discourse = c.discourse
    cards: d.Draft = said.cards if isinstance(said.cards, d.Draft) else draft
    quantities = [getattr(part, "quantity", d.BARE) for part in (said.cards, said.amount)]
    is_extra = any(quantity.extra for quantity in quantities)
    stands_alone = discourse.is_thing and not (
        discourse.is_continuing or c.event or discourse.taken
    )
    is_several = any(quantity.amount not in (None, fx.ONE) for quantity in quantities)
    is_a_rate = (is_extra and do.verb in ("draw", "gain")) or (is_several and do.verb == "play")
    if is_a_rate and stands_alone and not discourse.says("when", "once"):
        advice = 'Add "at the start of your turn".'
        yield draft.refusal("on a Thing, this could mean once or every turn", advice)
    follows = any(do.verb in taken.verbs for taken in discourse.taken)
    if is_extra and do.verb not in ("draw", "gain") and not follows:
        yield cards.refusal("nothing comes before for this to be extra to")
    has_no_noun = isinstance(cards, SomeCards) and not cards.has_noun
    if has_no_noun and isinstance(cards, SomeCards) and known and known.zone in _COUNTED_IN:
        is_plain = not (cards.of or cards.place or cards.owner or cards.end)
        has_context = any(isinstance(m.ref, fx.Cards) for m in discourse.mentions[:-1])
        if is_plain and not has_context and do.verb not in ("draw", "discard", "throw away"):
            yield cards.refusal("this does not say what is counted", 'Add "cards" or "Things".')
    if fx.contains((do.amount, do.gauge), d.Draft):
        yield draft.refusal("these words make no sense here")
    if do.duration and isinstance(do.gauge, fx.Stock | fx.CountersOn):
        yield draft.refusal(
            "points and counters cannot be changed for a time", "Leave the time out."
        )
    stats = discourse.source.schema.stats
    if getattr(do.gauge, "name", "") in stats and fx.contains(said.amount, d.Share):
        yield draft.refusal("a stat cannot be halved", 'Say "reduce" it, and by how much.')
    if VERBS[do.verb].is_payment and fx.contains(do.amount, fx.PickCards):
        yield draft.refusal("this price depends on a choice", "Choose the card first.")
    if has_no_noun and fx.contains(said.cards, d.Share) and not getattr(cards, "of", None):
        yield cards.refusal("this does not say what it is a part of", 'Add "of them".')
    is_replaced = c.is_instead or (c.would and not fx.contains(do.amount, fx.AmountRef))
    if is_extra and is_replaced and follows and do.verb in ("draw", "gain", "lose", "discard"):
        yield draft.refusal("it is not clear how many this makes in all", "Give the whole number.")
    since = discourse.extra_play_at
    if since and not c.event and discourse.says("then", within=(since, draft.span[0])):
        advice = 'Begin with "At the end of this turn,", or put this first.'
        yield draft.refusal("this would come before the extra play", advice)
    latest = discourse.taken[-1] if discourse.taken else None
    if latest is None or latest.happening:
        return
    is_had = latest.cards and latest.cards.is_dealt_with and latest.cards.zone in (HAND, TABLE)
    if VERBS[do.verb].is_payment and is_had and fx.contains(do.amount, fx.CardRef):
        yield draft.refusal("the card could be had and not paid for", 'Say "by paying".')
    words = words_of(discourse.source.text[slice(*draft.span)])
    is_uncounted = len(words) == 1 or (is_extra and has_no_noun and words[-2:] == ("new", "one"))
    if do.verb in ("draw", "discard") and is_uncounted and latest.cards and latest.cards.many:
        yield draft.refusal("this does not say how many cards", 'Say "a card", or "that many".')
    is_short = has_no_noun or getattr(said.amount, "stock", "") is None
    is_a_number = any(quantity.many is Many.NUMBER for quantity in quantities)
    is_less = any(quantity.relation is fx.Relation.EXACTLY for quantity in quantities)
    is_less |= not {"less", "fewer"}.isdisjoint(words) and fx.contains(said, d.ThatMany)
    own = [t for t in discourse.taken if t.who == c.doer or t.is_per_lap or t.happening]
    if is_short and words[-1:] == ("more",) and not any(do.verb in t.verbs for t in own):
        yield draft.refusal("it is not clear what this is more than", 'Say "that many plus 1".')
    after = words_of(discourse.source.text[draft.span[1] :])[:1]
    is_added = is_extra or not {"for", "per"}.isdisjoint((*words, *after))
    so_far = words_of(discourse.source.text[: draft.span[0]].rpartition(".")[2])
    is_an_exception = is_less or (is_short and is_a_number and not _EXCEPTS.isdisjoint(so_far))
    if is_an_exception and not is_added and _repeats(c, do, latest):
        advice = 'Say "more", or "If ..., ... instead."'
        yield draft.refusal("it is not clear whether this is as well or instead", advice)


def _repeats(c: Context, do: fx.Do, latest: Taken) -> bool:
    """Whether the step before has had the same player do the same, come what may."""
    is_the_same = do.verb in latest.verbs and do.stock == latest.stock and not do.player
    if not is_the_same or c.is_instead or latest.only_if or latest.is_a_consequence:
        return False
    among, subject = latest.among, c.discourse.last_subject
    if isinstance(among, fx.AllPlayers) and not (among.where or among.rank):
        is_narrowed = fx.contains(subject, fx.Condition, fx.Rank) and c.discourse.loops
        return bool(is_narrowed or (c.doer == c.you and not among.but))
    return latest.who == c.doer and do.verb in ("draw", "discard", "gain", "lose")

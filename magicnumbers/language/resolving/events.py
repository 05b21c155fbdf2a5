"""Turns a clause about something being done into a pattern. Every verb can be waited for."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives.attacking import ATTACK, BLOCK
from magicnumbers.core.primitives.piles import FAIL_TO_DRAW
from magicnumbers.effects.schema import (
    ACTION,
    BEING_PLAYED,
    DISCARD_PILE,
    DRAW_PILE,
    HAND,
    TABLE,
    THING,
)
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, Occurs, SomeCards
from magicnumbers.language.resolving.cards import tests_for
from magicnumbers.language.resolving.discourse import Context, Taken, Use
from magicnumbers.language.resolving.players import CHANGES_OF_HANDS
from magicnumbers.language.resolving.pools import is_single, kind_of
from magicnumbers.verbs import VERBS

#: Verbs whose "your card" is a card that you do it with, wherever it then is.
_OF_THE_DOER = ("play", "draw", "arrive", "resolve", "open with")
_WITH_AN_AMOUNT = (
    "gain",
    "lose",
    "pay",
    "pay to",
    "transfer",
    "steal stock",
    "roll",
    "flip",
    "deal",
    "heal",
)
#: Verbs whose events are told apart by a word of the deck.
_BY_WORD = ("perform", "carry out", "become", "cease")


def pattern_of(c: Context, occurs: Occurs) -> fx.Happening:
    """One pattern for all its verbs, which must then be about the same cards and players."""
    if occurs.is_of_a_step:
        raise occurs.refusal('"this way" can only ask about a step just taken', 'Say "If you do".')
    if occurs.within or occurs.times:
        raise occurs.refusal("how often or how lately cannot be asked here")
    size = len(c.discourse.mentions)
    patterns = [_pattern(c, occurs, do) for do in occurs.deeds]
    c.discourse.mentions[size:] = [m for m in c.discourse.mentions[size:] if m.ref == fx.THIS]
    if len({fx.changed(pattern, verbs=()) for pattern in patterns}) > 1:
        raise occurs.refusal("these are different events", "Give each a sentence of its own.")
    return fx.changed(patterns[0], verbs=tuple(dict.fromkeys(v for p in patterns for v in p.verbs)))


def _anyone(players: fx.Players | None) -> fx.Players | None:
    return None if players == fx.EVERYONE else players


def _of_opponents(node: fx.Node) -> fx.Node:
    """An Action that is being played is in no hand, so "except yours" must ask who played it."""
    if not isinstance(node, SomeCards) or node.owner or kind_of(node) != ACTION:
        return node
    for test in node.tests:
        spared = test.cards if isinstance(test, d.Unlike) else None
        if isinstance(spared, SomeCards) and spared.owner == fx.YOU and not spared.place:
            theirs = d.SomePlayers(d.Quantity(Many.A), against=fx.YOU).at(node.span)
            rest = tuple(other for other in node.tests if other != test)
            if {*spared.tests} <= {*rest}:
                return fx.changed(node, owner=theirs, tests=rest)
    return node


def _pattern(c: Context, occurs: Occurs, do: fx.Do) -> fx.Happening:
    occurs, do = fx.rewrite((occurs, do), _of_opponents)
    c = c.looking.but(use=Use.PATTERN, picks_players=False)
    if do.by:
        occurs = fx.changed(occurs, through=do.by)
    if do.verb == FAIL_TO_DRAW and any("draw" in taken.verbs for taken in c.discourse.taken):
        raise occurs.refusal("this is about the draw before it", 'Say "If you can\'t".')
    is_of_damage = getattr(do.amount, "stock", None) == fx.DAMAGE
    if is_of_damage and do.verb not in ("gain", "deal", "heal"):
        raise occurs.refusal("damage can only be dealt, taken or healed")
    if do.verb == "gain" and is_of_damage:
        victim = c.bound if occurs.who == d.DOER and c.bound else occurs.who
        do, occurs = fx.Do("deal", player=victim, amount=do.amount), fx.changed(occurs, who=None)
    who = c.bound if occurs.who == d.DOER and c.bound else c.read(occurs.who)
    is_several = who is not None and fx.are_several(who)
    inner = c.but(doer=fx.THEM if is_several else who or c.you)
    verb = VERBS[do.verb]
    verbs = verb.heard_as or (verb.name,)
    if (
        not verb.is_heard
        or do.other
        or do.gauge
        or (do.words and do.verb not in ("use", *_BY_WORD))
    ):
        raise occurs.refusal("this cannot be waited for or forbidden")
    pattern = fx.Happening(verbs, _anyone(who), player=_anyone(inner.but(do=do).read(do.player)))
    agent = occurs.cause or getattr(occurs.through, "owner", None) or occurs.who
    if getattr(agent, "other", False) and fx.contains(pattern.player, fx.Rank, fx.Condition):
        raise occurs.refusal('it is not clear whom "other" leaves out', 'Say "your opponents".')
    if do.verb in ("steal", "take") and c.discourse.says("anything", within=occurs.span):
        advice = 'Say "a Thing", "a card from your hand" or which counters.'
        raise occurs.refusal("Things, cards in hand and counters are stolen differently", advice)
    is_had = c.discourse.says("get", "gets", "receive", "receives", within=occurs.span)
    if do.verb == "take" and do.cards == fx.THIS and is_had:
        advice = 'Say "gain control of", or "draw".'
        raise occurs.refusal("it is not clear how this card comes to you", advice)
    if do.player and verbs == ("lose the game",):
        pattern = fx.Happening(verbs, pattern.player, cause=pattern.who)
    if do.verb == "award" and occurs.who is None:
        pattern = fx.Happening(("gain",), pattern.player)
    elif do.verb == "award" and getattr(do.amount, "stock", None) == fx.POINTS:
        raise occurs.refusal("the game does not track who gave points", 'Say "gains".')
    if _is_other_than_its_doer(do, occurs):
        do = fx.changed(do, cards=fx.changed(do.cards, other=False))
    if do.cards:
        pattern = _with_cards(inner, pattern, do, occurs)
    if do.verb in _BY_WORD:
        pattern = fx.changed(pattern, stock=do.words)
    pattern = fx.changed(pattern, means=occurs.means or getattr(do.amount, "means", None))
    if do.amount and not (do.verb == "carry out" and do.amount == d.Unknown()):
        pattern = _with_amount(inner, pattern, do.amount, occurs)
    if do.place:
        pattern = _with_place(inner, pattern, do.place, occurs)
    if do.cards and do.player and (do.verb == "target" or verb.has_target):
        pattern = fx.changed(pattern, either=True, player=pattern.player or fx.EVERYONE)
    elif (do.verb in ("target", "affect") and not do.cards) or (
        do.player and (verb.has_target or do.verb == "carry out")
    ):
        pattern = fx.changed(pattern, player=pattern.player or fx.EVERYONE)
    if who and fx.contains((pattern.cards, pattern.player), fx.Them):
        pattern = fx.changed(pattern, who=who)  # It is what "they" stands for.
    if occurs.cause:
        pattern = fx.changed(pattern, cause=c.read(occurs.cause))
    return _with_source(c, pattern, occurs.through) if occurs.through else pattern


def _is_other_than_its_doer(do: fx.Do, occurs: Occurs) -> bool:
    """In "Ships can't attack other Ships", "other" adds nothing, since none attacks itself."""
    one, other = occurs.through, do.cards
    if not (isinstance(one, SomeCards) and isinstance(other, SomeCards)):
        return False
    are_alike = one.tests == other.tests and not (one.whose or other.whose or one.other)
    return do.verb in (ATTACK, BLOCK) and are_alike and other.other and one.span < other.span


def _with_cards(c: Context, pattern: fx.Happening, do: fx.Do, occurs: Occurs) -> fx.Happening:
    cards, verb = do.cards, VERBS[do.verb]
    if isinstance(cards, d.Abilities):
        pattern = fx.changed(pattern, through=(fx.IsA(cards.kind),) * bool(cards.kind))
        cards = cards.cards
        if isinstance(cards, d.It) and isinstance(occurs.through, SomeCards):
            raise occurs.refusal("these words make no sense here")
    is_own = isinstance(cards, SomeCards) and any(name.is_own for name in cards.names)
    if is_own and do.verb in ("discard", "draw") and getattr(cards, "quantity", None) == d.BARE:
        cards = fx.THIS  # Wherever the text says that it is.
    if isinstance(cards, SomeCards):
        if cards.quantity.is_target and do.verb != "play":
            raise cards.refusal(
                "it is not clear when this is chosen", 'Begin with "Choose a Thing."'
            )
        if cards.quantity.extra or (cards.quantity.many is Many.NUMBER and not is_single(cards)):
            raise cards.refusal("events come one card at a time", 'Say "a card".')
        if (
            cards.result
            and cards.result.verb == "play"
            and cards.result.who
            and not cards.result.is_past
        ):
            cards = fx.changed(cards, result=None, owner=cards.result.who)
        if do.verb in _OF_THE_DOER and cards.owner and not cards.place:
            owner = c.read(cards.owner)
            if pattern.who not in (None, owner) and owner not in (
                fx.THEM,
                fx.AllPlayers(but=fx.THEM),
            ):
                raise cards.refusal("a player does this only with their own cards")
            cards, pattern = (
                fx.changed(cards, owner=None),
                fx.changed(pattern, who=pattern.who or _anyone(owner)),
            )
        elif do.verb == "cancel" and cards.owner:
            cards, pattern = (
                fx.changed(cards, owner=None),
                fx.changed(pattern, player=_anyone(c.read(cards.owner))),
            )
        if do.verb == "retrieve" and not cards.place:
            cards = fx.changed(cards, place=fx.Place(verb.home))
        if cards.place and do.verb in (*_OF_THE_DOER, "discard") and not cards.end:
            is_usual = cards.place.zone == verb.home and c.read(cards.place.owner) in (
                None,
                occurs.who and c.doer,
            )
            if not is_usual and do.verb in _OF_THE_DOER:
                raise cards.refusal("the game does not track where such a card came from")
            cards = fx.changed(cards, place=None) if is_usual else cards
    is_in_play = do.verb in ("leave", "destroy", "steal", "arrive") or verb.by_cards
    reach = (TABLE,) if is_in_play else ()
    tests = getattr(cards, "tests", ())
    states = {node.state for node in fx.walk(tests) if isinstance(node, fx.InState)}
    is_hurt = fx.Stat(fx.ITSELF, fx.DAMAGE) in fx.walk(tests)
    if not occurs.would and (do.words in states or (do.verb == "heal" and is_hurt)):
        raise occurs.refusal("by then the card is no longer that way", "Leave that word out.")
    found = c.but(verb=verb, reach=reach).read(cards)
    if isinstance(found, fx.AllCards) and found.among is None:
        # A card that is stolen or discarded "as a Thing" is one that was in play.
        if do.verb in ("steal", "take", "gain control") and kind_of(cards) == THING:  # type: ignore[arg-type]
            found = fx.AllCards(
                fx.Place(TABLE), tuple(t for t in found.tests if t != fx.IsA(THING))
            )
        elif (
            not found.tests and do.verb not in ("play", "target", "affect") and not verb.has_target
        ):
            found = None
    zone = getattr(getattr(found, "among", None), "zone", "")
    if pattern.verbs == ("discard",) and zone == TABLE:
        raise occurs.refusal("a card is discarded from a hand", 'For a Thing, say "destroyed".')
    if pattern.verbs == ("take",) and zone == DRAW_PILE:
        raise occurs.refusal("this could mean any draw, or only a search", 'Say "draws".')
    return fx.changed(pattern, cards=found)


def _with_amount(
    c: Context, pattern: fx.Happening, amount: fx.Amount, occurs: Occurs
) -> fx.Happening:
    match amount:
        case fx.Number() if pattern.verbs == ("perform",):
            pass
        case d.Outcomes(_, ((comparison,),)):
            return fx.changed(pattern, amount=comparison)
        case fx.Dice(1, 6) | fx.Number(1):
            return pattern
        case d.Sum(quantity, str(stock), _, owner, None, None, False, None):
            verbs = pattern.verbs
            if (owner and (whose := c.read(owner)) != c.doer) or (
                owner and verbs == ("steal stock",)
            ):
                if verbs not in (("gain",), ("steal stock",)):
                    raise amount.refusal("it is not clear whose these are")
                pattern = fx.changed(pattern, verbs=("steal stock",), player=_anyone(whose))
            elif owner and not pattern.who:
                pattern = fx.changed(pattern, who=whose)
            pattern = fx.changed(pattern, stock=stock or "token" * (not pattern.cards))
            if quantity.many in (Many.BARE, Many.A, Many.ANY, Many.ANY_NUMBER) or owner:
                return pattern
            if quantity.many is Many.NUMBER and quantity.relation and not quantity.extra:
                bound = fx.Comparison(quantity.relation, c.read(quantity.amount))
                return fx.changed(pattern, amount=bound)
    raise occurs.refusal(
        "it is not clear which amounts count", 'Leave the number out, or say "3 or more".'
    )


def _with_place(c: Context, pattern: fx.Happening, place: fx.Place, occurs: Occurs) -> fx.Happening:
    if pattern.verbs == ("shuffle",):
        return pattern
    if place.zone == TABLE:
        who = pattern.who if place.owner == d.DOER else _anyone(c.read(place.owner))
        if pattern.who not in (None, who):
            raise occurs.refusal(
                "the game does not track who put a card in front of another player"
            )
        return fx.changed(pattern, verbs=("arrive",), who=who)
    owner = None if isinstance(place.owner, d.Controller) else _anyone(c.read(place.owner))
    return fx.changed(pattern, place=fx.Place(place.zone, owner))


def _with_source(c: Context, pattern: fx.Happening, source: fx.Cards) -> fx.Happening:
    if isinstance(source, SomeCards) and source.result and source.result.verb == "play":
        source = fx.changed(source, result=None, owner=source.result.who)
    if isinstance(source, SomeCards) and not (source.has_noun or source.tests or source.of):
        raise source.refusal("it is not clear what this counts", "Add the noun.")
    if isinstance(source, SomeCards) and is_single(source):
        source = fx.changed(source, quantity=d.BARE)  # "One of your Ships" is any of them.
    if isinstance(source, SomeCards) and (owner := source.owner):
        source, pattern = (
            fx.changed(source, owner=None, place=None),
            fx.changed(pattern, cause=c.read(owner)),
        )
    is_of_a_player = "affect" in pattern.verbs and not pattern.cards
    if is_of_a_player and isinstance(source, SomeCards) and kind_of(source) == THING:
        advice = 'Say "can\'t be targeted by".'
        raise source.refusal("a player cannot be made immune to a Thing's standing rules", advice)
    tests = tests_for(c, source)
    if tests == (fx.OneOf(fx.AllCards(None)),):
        return fx.changed(pattern, cause=pattern.cause or fx.EVERYONE)
    return fx.changed(pattern, through=(*pattern.through, *tests))


def awaited(c: Context, occurs: Occurs, pattern: fx.Happening) -> Taken:
    """Labels an event, so that what follows can speak of its players, its card and its amount."""
    discourse, label = c.discourse, c.discourse.label()
    pattern, verb = fx.changed(pattern, label=label), pattern.verbs[0]
    discourse.clause += 1
    if any(getattr(do.cards, "is_pile", False) for do in occurs.deeds):
        raise occurs.refusal("events come one card at a time", 'Say "a card".')
    if verb == "play" and pattern.player:
        advice = 'Say "comes into play under your control", or "targets you".'
        raise occurs.refusal("a card is played before it is known whom it is for", advice)
    if occurs.letter:
        discourse.tags[occurs.letter] = label
    owner = getattr(getattr(pattern.cards, "among", None), "owner", None)
    is_taken = verb == "deal" and occurs.deeds[0].verb == "gain"
    said = {
        fx.Part.PLAYER: pattern.who or (occurs.who and not is_taken and fx.EVERYONE),
        fx.Part.OTHER: pattern.player,
    }
    said |= {
        fx.Part.CAUSE: (occurs.cause or getattr(occurs.through, "owner", None)) and pattern.cause,
        fx.Part.HOLDER: owner,
    }
    for part, players in said.items():
        if part is fx.Part.HOLDER and fx.contains(players, fx.Them):
            continue
        if isinstance(players, fx.Players) and fx.are_several(players):
            discourse.mention(fx.PlayerRef(label, part), many=False)
        elif isinstance(players, fx.Players) and players not in (c.you, fx.THEM):
            discourse.mention(players, many=False)
    do, card = occurs.deeds[0], None
    if (
        (VERBS[verb].by_cards or verb == "destroy")
        and (do.by or occurs.through) == fx.THIS
        and do.cards
    ):
        discourse.mention(fx.THIS, many=False, kind=THING, acts=True)
    if pattern.cards == fx.THIS and isinstance(occurs.through, SomeCards) and VERBS[verb].by_cards:
        discourse.mention(fx.THIS, many=False, kind=THING, acts=True)
    if do.cards and pattern.cards != fx.THIS and not (occurs.would and verb == "draw"):
        draft = do.cards if isinstance(do.cards, SomeCards) else SomeCards()
        draft = SomeCards(tests=do.cards.tests) if isinstance(do.cards, d.TheHost) else draft
        zone = (
            ""
            if occurs.would
            else {
                "destroy": DISCARD_PILE,
                "discard": DISCARD_PILE,
                "draw": HAND,
                "arrive": TABLE,
            }.get(verb, "")
        )
        nouns = tuple(test for test in draft.tests if isinstance(test, fx.IsA))
        kind = THING if verb in ("destroy", "arrive", "leave") else kind_of(draft)
        is_played = verb in ("play", "use")
        card = discourse.mention(
            fx.CardRef(label), False, zone=zone, tests=nouns, kind=kind, is_being_played=is_played
        )
        card.has_changed_hands = verb in CHANGES_OF_HANDS and not occurs.would
    source_said = do.by or occurs.through
    if isinstance(source_said, d.TheHost):
        source_said = SomeCards(tests=source_said.tests)
    if do.player and not pattern.player and (occurs.who is None or pattern.who == c.you):
        # One who is eliminated is the one who loses the game.
        part = fx.Part.PLAYER if verb == "lose the game" else fx.Part.OTHER
        discourse.mention(fx.PlayerRef(label, part), many=False)
    if VERBS[verb].by_cards:
        if isinstance(source_said, SomeCards):
            nouns = tuple(test for test in source_said.tests if isinstance(test, fx.IsA))
            discourse.mention(
                fx.CardRef(label, fx.Part.SOURCE), False, tests=nouns, kind=kind_of(source_said)
            )
    elif verb == "destroy" and isinstance(source_said, SomeCards) and kind_of(source_said) == THING:
        nouns = tuple(test for test in source_said.tests if isinstance(test, fx.IsA))
        discourse.mention(
            fx.CardRef(label, fx.Part.SOURCE), False, tests=nouns, kind=THING, zone=TABLE
        )
    elif verb != "play" and (occurs.through or occurs.would or verb == "target"):
        source = occurs.through if isinstance(occurs.through, SomeCards) else SomeCards()
        nouns = tuple(test for test in source.tests if isinstance(test, fx.IsA))
        mention = discourse.mention(
            fx.CardRef(label, fx.Part.SOURCE),
            False,
            zone=BEING_PLAYED,
            tests=nouns,
            kind=kind_of(source),
            is_being_played=True,
        )
        # It is what is cancelled or copied; any other "it" is the card that it acts on.
        mention.sentence -= bool(do.cards or not occurs.through)
        mention.is_unsaid = not occurs.through
    verbs = (*pattern.verbs, *(do.verb for do in occurs.deeds))
    taken = Taken(
        label,
        verbs,
        pattern.who,
        discourse.sentence,
        card,
        None if verb in _BY_WORD else pattern.stock or None,
        verb in _WITH_AN_AMOUNT or do.amount == d.Unknown() or _takes_a_number(c, do),
        pattern,
    )
    discourse.taken.append(taken)
    return taken


def _takes_a_number(c: Context, do: fx.Do) -> bool:
    verbs = c.discourse.source.schema.all(fx.OwnVerb)
    return any(verb.name == do.words and verb.takes == "amount" for verb in verbs)


def times_dealt_with(c: Context, cards: SomeCards, result: d.Result) -> fx.Amount:
    """ "For each Action you played this turn"."""
    assert result.within is not None
    if cards.owner and not result.who and c.discourse.says("have", "has", within=cards.span):
        raise cards.refusal('"have" goes with the verb after it')
    do = fx.Do(result.verb, cards=fx.changed(cards, result=None, quantity=d.BARE))
    return fx.Times(pattern_of(c, Occurs(result.who, (do,)).at(cards.span)), result.within)

"""Standing rules: bans, changed numbers, allowances and the like, and how long they last."""

import re

from magicnumbers import effects as fx
from magicnumbers.core.library import OWN_EVENTS
from magicnumbers.core.reading import BLANK, TYPELESS
from magicnumbers.effects.schema import ACTION, BEING_PLAYED, HAND, TABLE, THING
from magicnumbers.games.allowances import ACTIONS, CARDS, DRAWS, THINGS
from magicnumbers.games.attacks import GUARDS, MUST_ATTACK
from magicnumbers.games.turns import END_TURN
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, Many, SomeCards
from magicnumbers.language.resolving import card_pronouns, events
from magicnumbers.language.resolving.discourse import Context, Use, reads
from magicnumbers.language.resolving.players import tagged
from magicnumbers.language.resolving.pools import is_single, kind_of, takes_all
from magicnumbers.language.turn_times import is_allowance
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.numbers import CHANGES

#: Stands for a duration until the rule is lifted out of its sentence, to be an ability.
STANDING = fx.Duration(fx.Until.THIS_LEAVES, turns=0)
THIS_TURN = fx.Duration(fx.Until.TURN_ENDS)
HOW_LONG = "this does not say for how long"
SAY_HOW_LONG = 'Add "this turn", "until your next turn" or "for the rest of the game".'


def is_rule(effect: fx.Effect, *, is_timed: bool = False) -> bool:
    """Whether a draft says how things stand, and not what is to be done."""
    match effect:
        case p.Frames(frame, inner) if not isinstance(frame, p.When | p.Use | p.Otherwise):
            return is_rule(inner, is_timed=is_timed or isinstance(frame, p.During | p.OnTurns))
        case p.Subject(_, inner):
            return is_rule(inner, is_timed=is_timed)
        case fx.May(_, inner):
            return is_rule(inner, is_timed=is_timed)
        case p.Sequence(parts):
            return all(is_rule(part, is_timed=is_timed) for part in parts)
        case Deed(fx.Do() as do):
            return is_allowance(do, is_timed=is_timed) or isinstance(do.gauge, fx.Setting)
        case p.Passive(occurs):
            return isinstance(occurs.deeds[0].gauge, fx.Stat | fx.Setting | fx.GameNumber)
    return isinstance(
        effect,
        p.Forbidden
        | p.Statement
        | p.Limited
        | p.Gains
        | p.Waived
        | p.Boost
        | p.Priced
        | p.DamageChanged
        | p.Shielding
        | p.Permitted,
    )


def _is_about_itself(rule: fx.Rule) -> bool:
    pattern = getattr(rule, "happening", None)
    if isinstance(rule, fx.Ban | fx.Trigger) and pattern:
        return pattern.cards == fx.THIS and OWN_EVENTS.issuperset(pattern.verbs)
    return isinstance(rule, fx.FreePlay | fx.Price) and rule.cards == fx.THIS


def lasting(c: Context, draft: d.Draft, rule: fx.Rule, *, once: bool = False) -> fx.Effect:
    is_standing = c.at_top and (c.discourse.is_thing or _is_about_itself(rule))
    if c.only_while:
        rule = fx.While(fx.all_of(*c.only_while), rule)
    if not c.duration and not is_standing:
        raise draft.refusal(HOW_LONG, SAY_HOW_LONG)
    effect = fx.Lasting(rule, c.duration or STANDING, once)
    c.discourse.spans[rule] = draft.span
    return effect


def _ruling(c: Context) -> Context:
    """In a lasting rule "a Thing" is chosen at once. In a standing one nothing can be."""
    return c.looking.but(picks_players=c.duration is not None)


def _is_a_law(c: Context) -> bool:
    return c.discourse.source.is_rule and c.at_top and not (c.event or c.duration)


def _is_one_a_player(c: Context, cards: SomeCards) -> bool:
    """ "Your Captain", where each player starts with one."""
    set_out = c.discourse.source.schema.all(fx.SetOut)
    is_one = any(rule.count == 1 and rule.is_owned and rule.card in cards.tests for rule in set_out)
    return is_one and not c.duration and cards.quantity == d.BARE and cards.owner == fx.YOU


def ruled_cards(c: Context, cards: fx.Cards, reach: tuple[str, ...] = (TABLE,)) -> fx.Cards:
    if isinstance(cards, d.Tagged) and isinstance(cards.phrase, SomeCards):
        return tagged(c, cards, ruled_cards(c, cards.phrase, reach))
    if not isinstance(cards, SomeCards) or cards.end or cards.result:
        return _ruling(c).but(reach=reach).read(cards)  # type: ignore[no-any-return]
    if reach == (TABLE,) and not (cards.place or cards.of) and kind_of(cards) != ACTION:
        cards = fx.changed(cards, place=fx.Place(TABLE))
    if _is_a_law(c) and cards.quantity == d.Quantity(Many.A):
        cards = fx.changed(cards, quantity=d.Quantity(Many.EACH))  # "A rusty Ship has -1 speed".
    is_titled = any(name.is_title for name in cards.names) and cards.quantity.many is not Many.A
    is_chosen = cards.quantity.many in (Many.A, Many.NUMBER, Many.ANY_NUMBER) or (
        is_single(cards)
        and cards.owner
        and not (is_titled or cards.rank or getattr(cards.owner, "plural", False))
        and not _is_one_a_player(c, cards)
    )
    if is_chosen and not c.duration:
        raise cards.refusal(
            "it is not clear which card this is", 'Say "each", or begin with "Choose a Thing."'
        )
    return _ruling(c).but(use=Use.PICK if is_chosen else Use.SET).read(cards)  # type: ignore[no-any-return]


def _bound(c: Context) -> fx.Players:
    return c.bound or c.doer


def _picked_out(c: Context, occurs: d.Occurs, cards: fx.Cards | None) -> SomeCards | None:
    """ "A Thing can't be destroyed" is about one Thing; "nobody may destroy a Thing" about all."""
    is_a_fight = VERBS[occurs.deeds[0].verb].by_cards and not isinstance(cards, SomeCards)
    subject = occurs.through if is_a_fight else cards
    if not isinstance(subject, SomeCards) or not (occurs.who is None or subject.quantity.is_target):
        return None
    many = subject.quantity.many
    return subject if many is Many.NUMBER or (many is Many.A and c.duration) else None


def chosen_now(c: Context, cards: SomeCards) -> tuple[fx.Effect, fx.Cards]:
    """The choice of the cards that a lasting rule is about, and what to call them in it."""
    chosen = ruled_cards(c, cards)
    assert isinstance(chosen, fx.LabelledCards)
    return fx.Do("choose", c.doer, chosen), fx.CardRef(chosen.label, many=fx.are_several(chosen))


@reads(p.Forbidden)
def _forbidden(c: Context, draft: p.Forbidden) -> fx.Effect:
    match draft.effect:
        case p.Limited(limited, of_each_value):
            return _at_most(c, draft, limited, of_each_value)
        case p.Passive(occurs):
            pass
        case Deed(fx.Do() as do):
            occurs = d.Occurs(d.DOER, (do,)).at(draft.span)
        case _:
            raise draft.refusal("this cannot be forbidden")
    cards = occurs.deeds[0].cards
    if isinstance(cards, SomeCards) and (
        cards.quantity.extra or cards.quantity.relation is fx.Relation.ABOVE
    ):
        return _no_more_than(c, draft, occurs, cards)
    said = c.discourse.source.text[slice(*draft.span)]
    if occurs.deeds[0].verb == "draw" and re.search(
        r"(?i)\bdo(es)? ?n.?t (get to |\w+ly )?draw", said
    ):
        advice = 'Say "can\'t draw", or "skip your draw".'
        raise draft.refusal("this could be the turn's draw, or every draw", advice)
    if c.per_turn:
        raise draft.refusal(
            '"each turn" needs a number here', 'Say "more than one card each turn".'
        )
    cards = cards.cards if isinstance(cards, d.Abilities) else cards
    if chosen := _picked_out(c, occurs, cards):
        choice, ref = chosen_now(c, chosen)
        rest = fx.changed(draft, effect=p.Passive(fx.swapped(occurs, chosen, ref)))
        return fx.in_sequence(choice, _forbidden(c, rest))
    patterns = [events.pattern_of(c, fx.changed(occurs, deeds=(do,))) for do in occurs.deeds]
    if len({fx.changed(pattern, verbs=()) for pattern in patterns}) == 1:
        patterns = [
            fx.changed(
                patterns[0], verbs=tuple(dict.fromkeys(v for each in patterns for v in each.verbs))
            )
        ]
    return fx.in_sequence(*(lasting(c, draft, fx.Ban(pattern)) for pattern in patterns))


def _no_more_than(c: Context, draft: p.Forbidden, occurs: d.Occurs, cards: SomeCards) -> fx.Effect:
    """A ban on those who have had their share this turn."""
    if occurs.who != d.DOER or not (c.per_turn or c.duration == THIS_TURN or cards.quantity.extra):
        raise draft.refusal("this does not say in what time", 'Add "each turn".')
    any_one = fx.swapped(occurs, cards, fx.changed(cards, quantity=d.BARE))
    spares_one = c.discourse.says("extra", "additional", "second", within=cards.span)
    if spares_one and not c.per_turn and c.duration == THIS_TURN and occurs.deeds[0].verb == "draw":
        raise cards.refusal("this could be any more cards, or any but one", 'Say "any more cards".')
    if cards.quantity.extra and not c.per_turn and not spares_one:
        # "Any more Things" rules out even a first.
        return _forbidden(c, fx.changed(draft, effect=p.Passive(any_one)))
    theirs = events.pattern_of(c.but(bound=None, doer=fx.THEM), any_one)
    share = fx.ONE if cards.quantity.extra else c.looking.read(cards.quantity.amount)
    has_had_it = fx.Compare(
        fx.Times(theirs, fx.Span.TURN), fx.Comparison(fx.Relation.AT_LEAST, share)
    )
    return lasting(c, draft, fx.Ban(fx.changed(theirs, who=narrowed(_bound(c), has_had_it))))


def narrowed(players: fx.Players, test: fx.Condition) -> fx.Players:
    if isinstance(players, fx.AllPlayers) and not players.rank:
        return fx.changed(players, where=fx.all_of(players.where, test))
    return fx.AllPlayers(where=fx.all_of(fx.Among(fx.THEM, players), test))


def _at_most(c: Context, draft: d.Draft, cards: fx.Cards, of_each_value: bool) -> fx.Effect:
    if isinstance(cards, SomeCards) and isinstance(most := cards.quantity.amount, fx.Number):
        of_each_value |= cards.together is fx.Likeness.SAME_VALUE
        relation, is_loose = cards.quantity.relation, not cards.tests and not cards.place
        is_in_play = not cards.place or cards.place.zone == TABLE
        if (
            is_in_play
            and not cards.owner
            and (of_each_value or not is_loose)
            and relation in (fx.Relation.ABOVE, fx.Relation.AT_LEAST, None)
        ):
            limited = fx.changed(cards, quantity=d.BARE, plural=True, has_noun=True, together=None)
            count = most.value - (relation is not fx.Relation.ABOVE)
            return lasting(
                c, draft, fx.AtMost(_bound(c), ruled_cards(c, limited), count, of_each_value)
            )
    raise draft.refusal(
        "this limit is not understood", 'Say "No player may control more than three Things."'
    )


def adjustment(c: Context, draft: Deed, do: fx.Do) -> fx.Effect:
    gauge, change = do.gauge, CHANGES.get(do.verb)
    if gauge is None or change is None or c.per_turn:
        raise draft.refusal(
            '"each turn" does not fit here', 'Begin with "At the start of your turn,".'
        )
    assert do.amount is not None
    return _adjusting(c, draft, fx.Adjust(gauge, change, do.amount))


def _adjusting(c: Context, draft: d.Draft, said: fx.Adjust) -> fx.Effect:
    gauge, change, inner = said.gauge, said.change, c.looking.but(picks_players=False)
    if isinstance(gauge, fx.Stat):
        gauge = fx.changed(gauge, cards=ruled_cards(c, gauge.cards))
        if fx.are_several(gauge.cards):
            c.discourse.mention(fx.ITSELF, many=False, kind=THING)
            c.discourse.mention(fx.ITSELF, many=True, kind=THING)
    elif isinstance(gauge, fx.Setting | fx.Stock):
        owner = gauge.players
        if isinstance(owner, d.SomePlayers) and owner.quantity.many is Many.A and _is_a_law(c):
            owner = fx.changed(owner, quantity=d.Quantity(Many.EACH))
        is_theirs = isinstance(owner, d.SomePlayers) and owner.against == fx.YOU
        if (
            isinstance(owner, d.SomePlayers)
            and owner.quantity.many is Many.A
            and not (c.duration or is_theirs)
        ):
            raise owner.refusal(
                "it is not clear which player this is",
                'Say "each", or begin with "Choose a player."',
            )
        players = _ruling(c).read(owner)
        players = _bound(c) if players == c.doer else players
        gauge = fx.changed(gauge, players=players)
        inner = inner.but(doer=fx.THEM) if fx.are_several(players) else inner
    if (
        isinstance(said.amount, d.Unlimited)
        and change is fx.Change.SET
        and isinstance(gauge, fx.Setting)
    ):
        return lasting(c, draft, fx.Adjust(gauge, fx.Change.UNLIMITED, fx.ZERO))
    if fx.contains(said.amount, fx.Dice):
        raise draft.refusal("a rule cannot roll dice", "Roll first, in a sentence of its own.")
    return lasting(c, draft, fx.Adjust(gauge, change, inner.read(said.amount)))


def allowance(c: Context, draft: Deed, do: fx.Do) -> fx.Effect:
    """ "Play an extra Thing this turn", "draw two cards each turn"."""
    cards = do.cards
    if isinstance(cards, d.Joined):
        return fx.in_sequence(
            *(allowance(c, draft, fx.changed(do, cards=each)) for each in cards.members)
        )
    assert isinstance(cards, SomeCards)
    if not cards.has_noun and do.verb == "play" and (noun := c.discourse.last_noun):
        cards = fx.changed(cards, tests=noun.tests, names=noun.names)  # "Play another".
    quantity, is_extra = cards.quantity, cards.quantity.extra or cards.other
    if not (c.per_turn or c.duration):
        if c.at_top and c.discourse.is_thing and not c.discourse.is_continuing:
            raise draft.refusal(
                "on a Thing, this could mean once or every turn", 'Add "this turn" or "each turn".'
            )
        if c.event and END_TURN in c.event.verbs:
            raise draft.refusal("by then it is too late for an extra play", 'Leave out "extra".')
        if _bound(c) != c.you and not c.event:
            raise draft.refusal("it is not that player's turn", 'Add "on their next turn".')
        c = c.but(duration=THIS_TURN)
    if do.verb == "draw" and (
        cards.tests or c.duration == THIS_TURN or not (c.per_turn or is_extra or quantity.relation)
    ):
        raise draft.refusal("this happens once, so it cannot last", "Leave the time out.")
    c.discourse.extra_play_at = draft.span[1] * (c.duration == THIS_TURN)
    amount: fx.Amount = c.looking.read(quantity.amount or fx.ONE)
    change = fx.Change.ADD if is_extra else fx.Change.SET
    if quantity.many is Many.ANY_NUMBER and do.verb == "play":
        change, amount = fx.Change.UNLIMITED, fx.ZERO
    elif (
        quantity.many not in (Many.A, Many.NUMBER)
        or quantity.relation not in (None, fx.Relation.AT_MOST, fx.Relation.EXACTLY)
        or cards.random
    ):
        raise cards.refusal("this does not say how many", "Give a number.")
    elif not is_extra and amount == fx.ONE and quantity.relation is None:
        if do.verb == "draw":
            change = change if c.discourse.source.is_rule else fx.Change.ADD
        elif not (c.discourse.source.is_rule and quantity.many is Many.NUMBER):
            raise cards.refusal("it is not clear whether this is an extra play", 'Say "an extra".')
    if do.verb == "draw" and quantity.relation is fx.Relation.AT_MOST:
        advice = 'Say "At the start of your turn, you may draw".'
        raise cards.refusal("a turn's draw is a fixed number of cards", advice)
    if isinstance(amount, fx.Arithmetic) and amount.left == fx.ZERO and is_extra:
        change, amount = fx.Change.SUBTRACT, amount.right
    settings: dict[object, str] = {(): CARDS, (fx.IsA(THING),): THINGS, (fx.IsA(ACTION),): ACTIONS}
    name, who = DRAWS if do.verb == "draw" else settings.get(cards.tests), _bound(c)
    is_only = c.discourse.says("only", within=draft.span) and not c.discourse.source.is_rule
    is_a_cap = (name is None and amount == fx.ONE) or (name == CARDS and is_only)
    if is_a_cap and change is fx.Change.SET and quantity.relation and c.per_turn:
        # "Only one Ship each turn" takes nothing from the other allowances.
        occurs = d.Occurs(d.DOER, (do,)).at(draft.span)
        return _no_more_than(c, p.Forbidden(draft).at(draft.span), occurs, cards)
    if name is None:
        if change is fx.Change.SET or not isinstance(amount, fx.Number):
            raise cards.refusal("it is not clear whether these are extra plays", 'Say "an extra".')
        kinds = c.looking.but(use=Use.PATTERN).read(fx.changed(cards, quantity=d.BARE, other=False))
        return lasting(c, draft, fx.FreePlay(who, kinds, amount.value or None))
    rules = [fx.Adjust(fx.Setting(who, name), change, amount)]
    if name == CARDS and change is fx.Change.SET:
        rules += [fx.Adjust(fx.Setting(who, kind), change, fx.ZERO) for kind in (THINGS, ACTIONS)]
    return fx.in_sequence(*(lasting(c, draft, rule) for rule in rules))


@reads(p.Statement)
def _statement(c: Context, draft: p.Statement) -> fx.Effect:
    rule = draft.rule
    match rule:
        case fx.Marked(cards, mark) if mark == BLANK and _is_being_played(c, cards):
            return c.read(Deed(fx.Do("cancel", d.DOER, cards)).at(draft.span))  # type: ignore[no-any-return]
        case fx.Adjust(fx.Stat() | fx.Setting() | fx.Stock()):
            return _adjusting(c, draft, rule)
        case fx.Adjust():
            raise draft.refusal("only a player's number or a card's stat can be bounded")
        case fx.PlaysFrom(_, cards):
            return lasting(c, draft, fx.PlaysFrom(_bound(c), _face_up(c, draft, cards)))
        case fx.Marked(cards, mark) if mark == TYPELESS:
            is_of_all = isinstance(cards, SomeCards) and takes_all(cards) and not cards.tests
            if is_of_all and not (cards.place or cards.owner):  # type: ignore[attr-defined]
                return lasting(c, draft, fx.Marked(fx.AllCards(None), mark))
            return lasting(_for_good(c), draft, fx.Marked(ruled_cards(_for_good(c), cards), mark))
        case fx.CountsAs(cards, kind, False):
            c = _for_good(c)
            return lasting(c, draft, fx.CountsAs(ruled_cards(c, cards), kind, is_so=False))
        case fx.Marked(cards, mark) if mark in (MUST_ATTACK, GUARDS):
            return lasting(c, draft, fx.Marked(ruled_cards(c, cards), mark))
        case fx.Marked(fx.This()) if c.discourse.says("happen"):
            advice = 'Add "unless ..." to the sentence that it is about.'
            raise draft.refusal("it is not clear what does not happen", advice)
        case fx.Marked(fx.This(), mark) if mark == BLANK and not c.duration and not c.only_while:
            is_set_off = c.event and c.discourse.is_thing and not c.would
            if is_set_off or c.discourse.says("lose", "loses", within=draft.span):
                raise draft.refusal(HOW_LONG, SAY_HOW_LONG)
            return fx.NOTHING
        case fx.Marked(cards, mark):
            if mark != BLANK and not c.discourse.source.schema.has_rounds:
                raise draft.refusal("only Magic Numbers scores Things")
            if (
                mark == BLANK
                and isinstance(cards, SomeCards)
                and kind_of(cards) != THING
                and not (cards.place or cards.owner)
            ):
                return lasting(
                    c, draft, fx.Marked(c.looking.but(use=Use.PATTERN).read(cards), mark)
                )
            return lasting(c, draft, fx.Marked(ruled_cards(c, cards), mark))
        case fx.CountsAs(cards, kind):
            return lasting(c, draft, fx.CountsAs(ruled_cards(c, cards), kind))
        case fx.Sees(_, cards):
            seen = _ruling(c).read(cards)
            return lasting(
                c,
                draft,
                fx.Sees(_bound(c), seen.cards if isinstance(seen, fx.LabelledCards) else seen),
            )
    assert isinstance(rule, fx.FreePlay)
    return lasting(
        c, draft, fx.FreePlay(_bound(c), c.looking.but(use=Use.PATTERN).read(rule.cards), rule.most)
    )


def _for_good(c: Context) -> Context:
    """What a step takes from a card stays lost while that card is in play."""
    is_standing = c.at_top and c.discourse.is_thing and not c.discourse.is_continuing
    return c if c.duration or is_standing else c.but(duration=fx.Duration(fx.Until.GAME_ENDS))


@reads(p.Erasure)
def _erasure(c: Context, draft: p.Erasure) -> fx.Effect:
    c = c.but(duration=c.duration or fx.Duration(fx.Until.GAME_ENDS))
    return lasting(c, draft, fx.Marked(ruled_cards(c, draft.cards), BLANK))


def _face_up(c: Context, draft: d.Draft, cards: fx.Cards) -> fx.Cards:
    """The moves on offer are public, so they cannot name a hidden card."""
    place, schema = getattr(cards, "place", None), c.discourse.source.schema
    if not place or place.zone in (HAND, TABLE) or schema.is_face_down(place.zone):
        raise draft.refusal(
            "only cards on a face-up pile can be played as if they were in hand",
            'Say "Action: Play ...", or name the discard pile.',
        )
    found = c.looking.but(picks_players=False).read(cards)
    return found.cards if isinstance(found, fx.LabelledCards) else found


def _is_being_played(c: Context, cards: fx.Cards) -> bool:
    played = [
        m for m in card_pronouns.mentioned_cards(c) if m.is_being_played or m.zone == BEING_PLAYED
    ]
    return isinstance(cards, d.It) and bool(played) and not c.duration


@reads(p.Waived)
def _waived(c: Context, draft: p.Waived) -> fx.Effect:
    discourse, cards = c.discourse, draft.cards
    if discourse.source.text[slice(*draft.span)].lower().endswith("as a thing"):
        advice = 'For a free play, say "as your Thing for the turn".'
        raise draft.refusal("this could be about playing it, or about what it is", advice)
    latest = discourse.taken[-1] if discourse.taken else None
    was_put_in_play = (
        latest
        and not latest.happening
        and (
            "play" in latest.verbs
            or (latest.cards and latest.cards.zone == TABLE and "put" in latest.verbs)
        )
    )
    if was_put_in_play and (
        isinstance(cards, d.It)
        or (
            cards == fx.THIS
            and (
                draft.kind != discourse.source.kind
                or discourse.is_thing
                or discourse.choices.whether(draft.span, 'what "this" is')
            )
        )
    ):
        return fx.NOTHING  # A card that an effect plays uses no allowance anyway.
    if cards == fx.THIS and draft.kind in ("", discourse.source.kind):
        return lasting(c.but(duration=None), draft, fx.FreePlay(fx.YOU, c.read(cards)))
    if not isinstance(cards, SomeCards) or draft.kind not in ("", kind_of(cards)):
        raise draft.refusal("that card would not use this allowance anyway")
    players = c.looking.but(picks_players=False).read(cards.owner) or fx.YOU
    kinds = c.looking.but(use=Use.PATTERN).read(fx.changed(cards, owner=None))
    return lasting(c, draft, fx.FreePlay(players, kinds))

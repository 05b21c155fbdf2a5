"""Standing rules, such as changed numbers and marks on cards, and how long a rule lasts."""

from magicnumbers import effects as fx
from magicnumbers.core.library import OWN_EVENTS
from magicnumbers.core.primitives.wounding import SPILLS
from magicnumbers.core.reading import BLANK, TYPELESS
from magicnumbers.effects.schema import ACTION, BEING_PLAYED, HAND, TABLE, THING
from magicnumbers.games.attacks import GUARDS, MUST_ATTACK
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, Many, SomeCards
from magicnumbers.language.resolving import card_pronouns
from magicnumbers.language.resolving.discourse import Context, Use, reads
from magicnumbers.language.resolving.players import tagged
from magicnumbers.language.resolving.pools import is_single, kind_of, takes_all
from magicnumbers.language.turn_times import is_allowance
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
        | p.Tolled
        | p.Fared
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


def bound_by(c: Context) -> fx.Players:
    return c.bound or c.doer


def chosen_now(c: Context, cards: SomeCards) -> tuple[fx.Effect, fx.Cards]:
    """The choice of the cards that a lasting rule is about, and what to call them in it."""
    chosen = ruled_cards(c, cards)
    assert isinstance(chosen, fx.LabelledCards)
    return fx.Do("choose", c.doer, chosen), fx.CardRef(chosen.label, many=fx.are_several(chosen))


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
    is_bounded = change in (fx.Change.FLOOR, fx.Change.CEILING)
    if is_bounded and isinstance(gauge, fx.Stat) and c.discourse.says("total", "combined", "sum"):
        advice = 'Say when a card "can\'t be played", or what happens when the total is too high.'
        raise draft.refusal("only each card's own stat can be bounded, and not a total", advice)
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
        players = bound_by(c) if players == c.doer else players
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
            return lasting(c, draft, fx.PlaysFrom(bound_by(c), _face_up(c, draft, cards)))
        case fx.Marked(cards, mark) if mark == TYPELESS:
            is_of_all = isinstance(cards, SomeCards) and takes_all(cards) and not cards.tests
            if is_of_all and not (cards.place or cards.owner):  # type: ignore[attr-defined]
                return lasting(c, draft, fx.Marked(fx.AllCards(None), mark))
            return lasting(_for_good(c), draft, fx.Marked(ruled_cards(_for_good(c), cards), mark))
        case fx.CountsAs(cards, kind, False):
            c = _for_good(c)
            return lasting(c, draft, fx.CountsAs(ruled_cards(c, cards), kind, is_so=False))
        case fx.Marked(cards, mark) if mark in (MUST_ATTACK, GUARDS, SPILLS):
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
                fx.Sees(bound_by(c), seen.cards if isinstance(seen, fx.LabelledCards) else seen),
            )
    assert isinstance(rule, fx.FreePlay)
    return lasting(
        c,
        draft,
        fx.FreePlay(bound_by(c), c.looking.but(use=Use.PATTERN).read(rule.cards), rule.most),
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

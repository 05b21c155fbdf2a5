"""What a turn allows: extra draws and plays, and plays that use up nothing."""

from magicnumbers import effects as fx
from magicnumbers.effects.schema import ACTION, TABLE, THING
from magicnumbers.games.allowances import ACTIONS, CARDS, DRAWS, THINGS
from magicnumbers.games.turns import END_TURN
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Deed, Many, SomeCards
from magicnumbers.language.resolving.bans import no_more_than
from magicnumbers.language.resolving.discourse import Context, Use, reads
from magicnumbers.language.resolving.pools import kind_of
from magicnumbers.language.resolving.rules import THIS_TURN, bound_by, lasting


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
        if bound_by(c) != c.you and not c.event:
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
    name, who = DRAWS if do.verb == "draw" else settings.get(cards.tests), bound_by(c)
    is_only = c.discourse.says("only", within=draft.span) and not c.discourse.source.is_rule
    is_a_cap = (name is None and amount == fx.ONE) or (name == CARDS and is_only)
    if is_a_cap and change is fx.Change.SET and quantity.relation and c.per_turn:
        # "Only one Ship each turn" takes nothing from the other allowances.
        occurs = d.Occurs(d.DOER, (do,)).at(draft.span)
        return no_more_than(c, p.Forbidden(draft).at(draft.span), occurs, cards)
    if name is None and change is fx.Change.SET and _is_all_of_its_kind(c, cards, amount):
        # No other type shares the allowance, so the turn's own play is the first of them.
        assert isinstance(amount, fx.Number)
        change, amount = fx.Change.ADD, fx.Number(amount.value - 1)
    if name is None:
        if change is fx.Change.SET or not isinstance(amount, fx.Number):
            raise cards.refusal("it is not clear whether these are extra plays", 'Say "an extra".')
        kinds = c.looking.but(use=Use.PATTERN).read(fx.changed(cards, quantity=d.BARE, other=False))
        return lasting(c, draft, fx.FreePlay(who, kinds, amount.value or None))
    rules = [fx.Adjust(fx.Setting(who, name), change, amount)]
    if name == CARDS and change is fx.Change.SET:
        rules += [fx.Adjust(fx.Setting(who, kind), change, fx.ZERO) for kind in (THINGS, ACTIONS)]
    return fx.in_sequence(*(lasting(c, draft, rule) for rule in rules))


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


def _is_all_of_its_kind(c: Context, cards: SomeCards, amount: fx.Amount) -> bool:
    """Whether a rule allows several of the deck's only type of Thing, or of Action."""
    rules = c.discourse.source.schema.all(fx.TypeRule)
    kinds = [rule.of for rule in rules if (rule.type,) == cards.tests]
    is_alone = [rule.of for rule in rules if rule.of in kinds] == kinds != []
    is_several = isinstance(amount, fx.Number) and amount.value > 1
    return (
        c.discourse.source.is_rule and is_alone and is_several and kinds[0].key in (THING, ACTION)
    )

"""Puts in order a step that uses the words of special rules, before and after it is read."""

import re

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.hosts import ATTACH
from magicnumbers.core.primitives.attacking import ATTACK
from magicnumbers.core.primitives.defined import PERFORM
from magicnumbers.core.primitives.marking import BECOME
from magicnumbers.core.primitives.wounding import DEAL
from magicnumbers.effects.schema import DRAW_PILE, TABLE, THING
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, SomeCards
from magicnumbers.language.names import words_of
from magicnumbers.language.resolving.discourse import Context
from magicnumbers.language.resolving.pools import kind_of
from magicnumbers.language.turn_times import is_allowance
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.fights import DIVIDE
from magicnumbers.verbs.plays import PLAY_FREE

_SUFFERING = ("take", "takes", "suffer", "suffers", "receive", "receives")
_SAY_WHOM = 'Go on with "an opponent", or with a kind of card.'
_ONE_WORD_FOR_TWO = re.compile(
    r"\b(enemy|opposing|other) (\w+ (and|or) players?\b|players? (and|or) (?=[A-Z]))"
)


def as_meant(c: Context, draft: d.Deed, do: fx.Do) -> fx.Do:
    """To "take 2 damage" is to be dealt it, and to "put a token into play" to create one."""
    size, cards = do.amount, do.cards
    if getattr(size, "means", None):
        raise draft.refusal("only an attack deals combat damage", 'Leave out "combat".')
    if do.verb == DIVIDE:
        return _divided(draft, do)
    if isinstance(size, d.Sum):
        do = _with_damage(c, draft, do, size)
    tokens = (fx.ANY_TOKEN, *(token.name for token in c.discourse.source.schema.all(fx.Token)))
    is_a_token = any(n.is_token or n.test in tokens for n in getattr(cards, "names", ()))
    if (
        isinstance(cards, SomeCards)
        and is_a_token
        and not (cards.owner or cards.of or cards.result)
    ):
        if do.verb == "put" and do.place and do.place.zone == TABLE and not cards.place:
            owner = None if do.place.owner == d.DOER else do.place.owner
            do = fx.Do("create", do.who, cards, player=owner)
        elif do.verb == "give" and not cards.place:
            do = fx.changed(do, verb="create")
    is_any_other = isinstance(cards, SomeCards) and cards.other and cards.quantity.many is Many.ANY
    if is_any_other and c.discourse.source.is_rule and do.verb in ("destroy", "discard"):
        # A rule that destroys "any other Weather" leaves none.
        do = fx.changed(do, cards=fx.changed(cards, quantity=d.Quantity(Many.ALL)))
    says_move = c.discourse.says("move", "moves", within=draft.span)
    if (
        do.verb == ATTACH
        and says_move
        and cards != fx.THIS
        and not getattr(do.other, "other", False)
    ):
        raise draft.refusal("it is not clear that this is attached to anything", 'Say "attach".')
    if do.verb == ATTACH and isinstance(do.other, SomeCards) and do.other.other and cards:
        # "Another Ship" is one that it is not on already.
        host = fx.Host(cards if cards == fx.THIS else d.It().at(draft.span))
        elsewhere = fx.changed(do.other, tests=(*do.other.tests, fx.Except((fx.OneOf(host),))))
        do = fx.changed(do, other=elsewhere)
    if do.verb == "keep" and isinstance(cards, SomeCards) and not cards.has_noun and cards.place:
        do = fx.changed(do, cards=fx.changed(cards, place=None))  # "Keep one in your hand".
    is_aimed = do.verb == ATTACH and cards == fx.THIS and not c.discourse.says("attach", "equip")
    is_at_a_thing = isinstance(do.other, SomeCards) and kind_of(do.other) == THING
    if is_aimed and is_at_a_thing and not c.discourse.is_thing:
        return fx.Do("choose", do.who, do.other)  # "Play on a Ship".
    if do.verb == ATTACK and not do.by:
        held = getattr(getattr(do.player, "where", None), "held", None)
        if (
            isinstance(held, SomeCards)
            and held.quantity.many is not Many.NO
            and " with " in c.discourse.source.text[slice(*draft.span)]
        ):
            raise draft.refusal("these cards are the attackers")
        mine = SomeCards(d.Quantity(Many.A), has_noun=True, place=fx.Place(TABLE), owner=d.DOER)
        is_own = c.discourse.is_thing and not c.discourse.source.is_rule
        do = fx.changed(do, by=_just_paid_with(c) or (fx.THIS if is_own else mine.at(draft.span)))
    elif (
        do.verb == ATTACK
        and isinstance(do.by, SomeCards)
        and not (do.by.whose or (do.by.names[:1] and do.by.names[0].is_title))
    ):
        # In a rule, "a Ship may attack once per turn" is said of every Ship.
        is_subject = do.by.span[0] <= draft.span[0] and c.discourse.source.is_rule
        is_each = is_subject and do.by.quantity == d.Quantity(Many.A) and not c.event
        quantity = d.Quantity(Many.EACH) if is_each else do.by.quantity
        do = fx.changed(do, by=fx.changed(do.by, owner=d.DOER, quantity=quantity))
    latest = c.discourse.taken[-1] if c.discourse.taken else None
    if (
        do.verb == DEAL
        and not (do.cards or do.player)
        and latest
        and DEAL in latest.verbs
        and not latest.happening
    ):
        # "Deal 4 damage instead".
        again: dict[str, object] = (
            {"cards": latest.cards.ref}
            if latest.cards
            else {"player": d.They(is_named=True).at(draft.span)}
        )
        if isinstance(do.by, d.It) and latest.said and latest.said.by:
            again["by"] = latest.said.by  # "It" is what dealt the first, and not what took it.
        do = fx.changed(do, **again) if "instead" in c.discourse.source.text else do
    if do.verb in (ATTACK, DEAL) and not (do.cards or do.player):
        raise draft.refusal("this does not say who or what is hit", _SAY_WHOM)
    if (
        do.verb == "heal"
        and isinstance(cards, SomeCards)
        and cards == SomeCards(cards.quantity, plural=cards.plural)
    ):
        raise cards.refusal("this does not say what is counted", 'Add "damage", and from what.')
    said = c.discourse.source.text[slice(*draft.span)]
    if VERBS[do.verb].has_target and (shared := _ONE_WORD_FOR_TWO.search(said)):
        raise draft.refusal(f'it is not clear whether "{shared[1]}" covers both', "Say it twice.")
    if do.verb == "heal" and do.player and not do.amount:
        raise draft.refusal("this does not say by how much", 'Add "for 3", or another number.')
    is_anyones = isinstance(cards, SomeCards) and not (cards.whose or cards.of or cards.result)
    if do.verb == PERFORM and c.is_paying and is_anyones and kind_of(cards) == THING:  # type: ignore[arg-type]
        raise draft.refusal("it is not clear whose cards can pay this", 'Add "you control".')
    if do.verb == PERFORM:
        takes = next(
            v.takes for v in c.discourse.source.schema.all(fx.OwnVerb) if v.name == do.words
        )
        if takes and not getattr(do, takes):
            what = {"amount": "a number", "player": "a player", "cards": "a card"}[takes]
            raise draft.refusal(f'"{do.words}" must be followed by {what}')
    if VERBS[do.verb].has_target and isinstance(do.player, d.SomePlayers) and do.cards:
        # "An opponent or one of their Ships".
        theirs = [node for node in fx.walk(do.cards) if isinstance(node, d.They)]
        player = (
            fx.changed(do.player, other=False, against=d.DOER) if do.player.other else do.player
        )
        if theirs:
            do = fx.changed(do, player=player, cards=fx.swapped(do.cards, theirs[0], player))
    return do


def _just_paid_with(c: Context) -> fx.Cards | None:
    """In "tap one of your Ships to attack", it is that Ship which attacks."""
    paid = c.discourse.taken[-1] if c.discourse.taken else None
    is_one = paid and paid.is_a_cost and BECOME in paid.verbs and paid.cards and not paid.cards.many
    return paid.cards.ref if is_one and paid and paid.cards else None


def _divided(draft: d.Deed, do: fx.Do) -> fx.Do:
    """Each card gets at least 1, so no more can be chosen than there is damage."""
    cards, size = do.cards, do.amount
    assert isinstance(size, d.Sum)
    if size.stock != fx.DAMAGE or fx.contains(size, fx.Dice) or not size.quantity.amount:
        raise draft.refusal("only a known amount of damage can be divided", "Give a number.")
    if not isinstance(cards, SomeCards) or not cards.plural or cards.random:
        raise draft.refusal("this does not say which cards share it", 'Say "any number of" them.')
    if cards.quantity.many is Many.NUMBER:
        return do
    some = d.Quantity(Many.NUMBER, size.quantity.amount, fx.Relation.AT_MOST)
    return fx.changed(do, cards=fx.changed(cards, quantity=some, is_joined=False))


def without_paying(frame: d.Draft, body: fx.Effect) -> fx.Effect:
    do = getattr(body, "effect", None)
    if not isinstance(do, fx.Do) or do.verb in (PERFORM, "use") or is_allowance(do, is_timed=False):
        raise frame.refusal("it is not clear which price is let off", "Say what is done in full.")
    return fx.changed(body, effect=fx.changed(do, verb=PLAY_FREE)) if do.verb == "play" else body


def _with_damage(c: Context, draft: d.Deed, do: fx.Do, size: d.Sum) -> fx.Do:
    latest = next((t.stock for t in reversed(c.discourse.taken) if t.stock is not None), None)
    is_damage = (size.stock or latest) == fx.DAMAGE
    if do.verb in (DEAL, "heal"):
        healed = [
            w.name
            for w in c.discourse.source.schema.all(fx.Wounds)
            if bool(w.type) == bool(do.cards)
        ]
        if size.stock not in (None, fx.DAMAGE) and not (do.verb == "heal" and size.stock in healed):
            raise draft.refusal(f"only damage can be {'dealt' if do.verb == DEAL else 'healed'}")
        if size.stock is None and do.verb == DEAL and not is_damage:
            raise draft.refusal("this does not say what is dealt", 'Add "damage".')
        source = c.discourse.source
        could_be_hurt = c.discourse.is_thing and any(w.type for w in source.schema.all(fx.Wounds))
        is_unsaid = do.player == fx.YOU and not c.discourse.says(
            "you", "yourself", within=draft.span
        )
        is_of_anyone = do.verb == "heal" and size.stock not in healed and is_unsaid
        if is_of_anyone and could_be_hurt and not source.is_rule:
            raise draft.refusal("this does not say who or what is healed", 'Add "from this card".')
        is_all = do.verb == "heal" and size.quantity.many is Many.ALL and not do.player
        return fx.changed(do, amount=None if is_all else fx.changed(size, stock=fx.DAMAGE))
    if is_damage and do.verb == "gain":
        if size.stock is None and not c.discourse.says(*_SUFFERING, within=draft.span):
            raise draft.refusal("this does not say what is gained", "Name it.")
        return fx.Do(DEAL, do.who, player=d.DOER, amount=fx.changed(size, stock=fx.DAMAGE))
    is_suffered = c.discourse.says("take", "takes", within=draft.span) and c.discourse.says("from")
    if is_damage and do.verb == "remove counters" and not is_suffered:
        return _with_damage(c, draft, fx.changed(do, verb="heal"), size)
    if size.stock == fx.DAMAGE:
        raise draft.refusal("damage can only be dealt, taken or healed")
    return do


def creation(c: Context, draft: d.Deed, do: fx.Do) -> tuple[fx.Do, list[fx.Do]]:
    """The step, with a number of tokens by name; and the keywords that they are given."""
    cards = do.cards
    if not isinstance(cards, SomeCards):
        raise draft.refusal("this does not say which token")
    schema, quantity, gifts = c.discourse.source.schema, cards.quantity, []
    keywords = schema.keywords
    keys = [name.test.key for name in cards.names if name.is_token]
    keys += [f"{t.name.key} token" for t in schema.all(fx.Token) if t.name in cards.tests]
    if not keys:
        raise cards.refusal("this does not say which token")
    defined = [t for t in schema.all(fx.Token) if f"{t.name.key} token" == keys[0]]
    names = [fx.IsA(keys[0]), fx.ANY_TOKEN, *(n for t in defined for n in (t.name, *t.types))]
    stats = {has.name: has.number for token in defined for has in token.stats}
    # "A 1/1 Frog token" may repeat what its rule says.
    repeated = [
        fx.Such(fx.at_least(fx.Stat(fx.ITSELF, str(at)), stats.get(stat, -1)))
        for corner in schema.all(fx.Corner)
        if stats.keys() >= set(corner.names)
        for at, stat in enumerate(corner.names)
    ]
    for test in cards.tests:
        stat = getattr(getattr(test, "condition", None), "amount", None)
        if isinstance(stat, fx.Stat) and stat.name in keywords:
            gifts.append(
                fx.Do("set", d.DOER, amount=fx.ONE, gauge=fx.Stat(d.CardsGap(), stat.name))
            )
        elif test not in (*names, *repeated):
            raise cards.refusal("a token is what its rule says it is", "Leave the rest out.")
    is_counted = quantity.many in (Many.A, Many.NUMBER) and not quantity.relation
    if not is_counted or cards.random or cards.rank or cards.chooser or cards.end:
        raise cards.refusal("this does not say how many", "Give a number.")
    if cards.place and cards.place.zone != TABLE:
        raise draft.refusal("a token can only be in play")
    return fx.changed(do, cards=None, amount=quantity.amount or fx.ONE, words=keys[0]), gifts


def _only_pile(c: Context) -> str:
    """The pile that "the bottom" or a bare "shuffle" is about, in a text that names no other."""
    source = c.discourse.source
    words = f" {' '.join(words_of(source.text))} "
    named = [p.name for p in source.schema.all(fx.SeparatePile) if f" {p.name} " in words]
    is_alone = len(named) == 1 and not any(f" {word} " in words for word in ("deck", "draw pile"))
    return named[0] if is_alone else ""


def checked(c: Context, draft: d.Deed, do: fx.Do) -> fx.Do:
    """A step whose roles have been read."""
    if do.verb == ATTACH and do.cards == fx.THIS and not c.discourse.is_thing:
        raise draft.refusal("only a Thing can be attached to anything")
    if do.verb in (ATTACH, "tuck") and do.other and fx.are_several(do.other):
        raise draft.refusal("a card can go on only one other")
    if do.place and do.place.zone == DRAW_PILE and (pile := _only_pile(c)):
        do = fx.changed(do, place=fx.changed(do.place, zone=pile, owner=None))
    if not VERBS[do.verb].has_target:
        return do
    if do.verb == ATTACK and do.by == do.cards:
        raise draft.refusal("a card cannot attack itself", "Say which card attacks.")
    is_own_victim = (
        do.by and do.by == do.cards and isinstance(getattr(draft.effect, "by", None), d.It)
    )
    if is_own_victim and not c.discourse.says("itself", within=draft.span):
        raise draft.refusal("it is not clear which card does this", 'Say "this card", or "itself".')
    if do.verb == DEAL and do.player == do.who:
        do = fx.changed(do, who=c.you)  # Whoever takes damage does not deal it.
    clashes = [taken.label for taken in c.discourse.taken if CLASH in taken.verbs]
    hit = do.cards
    if do.verb == DEAL and not do.by and isinstance(hit, fx.CardRef) and hit.label in clashes:
        # "The defender takes damage equal to the attacker's ..." is the attacker's blow.
        other = fx.changed(
            hit, part=fx.Part.CARDS if hit.part is fx.Part.SOURCE else fx.Part.SOURCE
        )
        is_a_blow = hit.part is fx.Part.CARDS or other in fx.walk(do.amount)
        do = fx.changed(do, by=other) if is_a_blow else do
    said = draft.effect
    target = getattr(said, "cards", None)
    is_defender = isinstance(target, d.Combatant) and not target.is_attacker
    is_defender |= do.cards in [fx.CardRef(label) for label in clashes]
    if is_defender and isinstance(do.cards, fx.CardRef) and do.cards.part is fx.Part.CARDS:
        return fx.changed(do, player=fx.PlayerRef(do.cards.label, fx.Part.OTHER))
    if do.cards and do.player:
        parts = [getattr(do.cards, "cards", do.cards), getattr(do.player, "players", do.player)]
        are_picks = [isinstance(part, fx.PickCards | fx.PickPlayers) for part in parts]
        is_odd = any(fx.are_several(part) or getattr(part, "random", False) for part in parts)
        if is_odd or not (all(are_picks) or all(isinstance(part, fx.Ref) for part in parts)):
            advice = 'Say "a ... or a player", or give each a sentence of its own.'
            raise draft.refusal('it is not clear what the "or" chooses between', advice)
    return do

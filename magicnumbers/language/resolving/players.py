"""Which players a phrase means."""

from typing import TypeVar

from magicnumbers import effects as fx
from magicnumbers.games.turns import END_TURN, START_TURN
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, SomePlayers
from magicnumbers.language.resolving.discourse import Context, Mention, Role, Use, reads
from magicnumbers.language.tokens import Refusal

N = TypeVar("N", bound=fx.Node)
NOBODY_NAMED = "no player has been named for this to refer to"
_YOUR_OPPONENT = SomePlayers(d.Quantity(Many.A), against=fx.YOU)
_OF_A_TURN = (START_TURN, END_TURN, "play")
_NAME_ONE = 'Name one first, as in "Choose an opponent."'
#: Events after which a card is another player's.
CHANGES_OF_HANDS = frozenset({"steal", "take", "gain control", "give"})


@reads(fx.You)
def _you(c: Context, _: fx.You) -> fx.Players:
    return c.you


@reads(d.Doer, d.UnsaidOwner)
def _doer(c: Context, _: d.Doer) -> fx.Players:
    return c.doer


def mentioned_players(c: Context) -> list[Mention]:
    return [m for m in c.discourse.mentions if isinstance(m.ref, fx.Players)]


def third_party(c: Context, draft: d.Draft, *, but: fx.Players | None = None) -> fx.Players:
    if victim := _victim_meant(c, draft):
        return victim
    fitting = [m for m in mentioned_players(c) if m.ref != but]
    if getattr(draft, "many", None) is False:
        fitting = [m for m in fitting if not m.many or m.role is Role.SUPPOSED]
    elif getattr(draft, "many", None):
        fitting = [m for m in fitting if m.many or m.is_per_lap]
    if not fitting:
        raise draft.refusal(NOBODY_NAMED, _NAME_ONE)
    meant = c.discourse.nearest(fitting, draft, "player")
    if isinstance(draft, d.They) and not draft.is_possessive:
        if meant.was_pointed_at not in (None, draft.is_named):
            # A change from "they" to "that player" may be a change of player.
            recent = [m for m in fitting if m.sentence >= c.discourse.sentence - 1 and not m.many]
            options = list({m.ref: m for m in (*recent, meant)}.values())
            meant = c.discourse.choices.either(options, draft.span, "which player is meant")
        meant.was_pointed_at = draft.is_named
    # "If any player has no Things, give them 2 points" is about each such player.
    is_anyone = getattr(meant.ref, "but", fx.YOU) is None and not c.event
    if meant.role is Role.SUPPOSED and not (meant.many or is_anyone) and c.do and c.picks_players:
        # "If an opponent has a Ship, steal from them" is from one such, of your choice.
        label = c.discourse.label()
        pick, meant.ref, meant.role = fx.PickPlayers(meant.ref), fx.PlayerRef(label), Role.PLAIN
        return fx.LabelledPlayers(pick, label)
    return meant.ref  # type: ignore[no-any-return]


def _victim_meant(c: Context, draft: d.Draft) -> fx.Players | None:
    """After "a player destroys an opponent's Thing", "that opponent" is the one who had it."""
    event = c.event.happening if c.event else None
    owner = getattr(getattr(event and event.cards, "among", None), "owner", None)
    if not event or not fx.contains(owner, fx.Them) or not getattr(draft, "is_named", False):
        return None
    words = ("other", "opponent") if event.who == fx.EVERYONE else ("other",)
    said = c.discourse.source.text[slice(*draft.span)].lower().split()
    is_the_victim = (said[:1] in (["that"], ["the"]) and not {*words}.isdisjoint(said)) or (
        said == ["that", "player"] and c.discourse.choices.whether(draft.span, "who is meant")
    )
    return fx.PlayerRef(event.label, fx.Part.HOLDER) if is_the_victim else None


def has_a_victim_in_view(c: Context) -> bool:
    """Whether a taking with no "from" could be from a player who has just been spoken of."""
    recent = [m for m in mentioned_players(c) if m.sentence >= c.discourse.sentence - 1]
    return any(m.ref != c.doer and not m.is_per_lap for m in recent)


def some_victim(c: Context, draft: d.Draft) -> fx.Players:
    """Whom a theft is from, if the text does not say."""
    is_all = isinstance(draft, d.Sum) and draft.quantity.many is Many.ALL
    if has_a_victim_in_view(c) and c.is_instead:
        return d.They(is_named=True, many=False).at(draft.span)
    if has_a_victim_in_view(c) or is_all:
        advice = 'Add "from that player" or "from an opponent".'
        raise draft.refusal("this does not say from whom", advice)
    return SomePlayers(d.Quantity(Many.A), against=d.DOER).at(draft.span)


@reads(d.They)
def _they(c: Context, they: d.They) -> fx.Players:
    is_robbed = c.discourse.says("them", "him", within=they.span)
    is_object = c.do is not None and (
        c.do.player is they or (is_robbed and c.do.verb in ("steal", "take"))
    )
    if c.doer != c.you and not they.is_named and not is_object:
        return c.doer
    # In "each other player gives a card from that player's hand", it is not their own.
    is_anothers = c.discourse.loops and any(
        m.ref != c.doer and not (m.many or m.is_per_lap) and m.sentence >= c.discourse.sentence - 1
        for m in mentioned_players(c)
    )
    is_in_their_deed = c.doer != c.you and c.discourse.last_subject != c.doer
    return third_party(
        c, they, but=c.doer if is_object or (is_anothers and is_in_their_deed) else None
    )


@reads(d.Both)
def _both(c: Context, both: d.Both) -> fx.Players:
    return fx.PlayerGroup((c.you, third_party(c, both)))


def noted(c: Context, players: fx.Players) -> fx.Players:
    if players not in (c.you, fx.THEM) and not fx.contains(players, fx.Them, fx.PickPlayers):
        c.discourse.mention(players, fx.are_several(players))
    return players


@reads(fx.Neighbour, fx.ActivePlayer)
def _definite(c: Context, players: fx.Players) -> fx.Players:
    is_anothers_event = c.event and c.event.who != c.you and c.event.verbs[0] in _OF_A_TURN
    if getattr(players, "of", None) == d.DOER and c.doer == c.you and is_anothers_event:
        advice = 'Say "the player on your left", or "on their left".'
        raise Refusal("it is not clear whom this player sits next to", c.discourse.whole, advice)
    return noted(c, fx.with_children(players, c.read))


@reads(d.Controller)
def _controller(c: Context, draft: d.Controller) -> fx.Players:
    cards = c.looking.read(draft.cards)
    if cards == fx.THIS and draft.is_owner and (earlier := holder_before(c)):
        return noted(c, earlier)
    if not isinstance(cards, fx.CardRef) or cards.of:
        return noted(c, fx.Holder(cards))
    if cards.part is fx.Part.SOURCE:
        return noted(c, fx.PlayerRef(cards.label, fx.Part.CAUSE))
    mention = c.discourse.mention_of(cards)
    event = c.event.happening if c.event else None
    is_a_pronoun = isinstance(draft.cards, d.It) and not draft.cards.has_noun
    if (
        event
        and event.label == cards.label
        and is_a_pronoun
        and fx.contains(event.through, fx.Host)
    ):
        advice = 'Name it, as in "that card\'s controller".'
        raise draft.refusal("it is not clear which of the two cards this is", advice)
    is_of_a_step = any(t.label == cards.label and not t.happening for t in c.discourse.taken)
    if mention and mention.has_changed_hands and not draft.is_owner:
        is_of_a_step = c.discourse.choices.whether(
            draft.span, "whether the new controller is meant"
        )
    return noted(
        c,
        fx.Holder(cards) if is_of_a_step else fx.PlayerRef(cards.label, fx.Part.HOLDER, cards.many),
    )


def holder_before(c: Context) -> fx.Players | None:
    """Who had this card, if it has just changed hands."""
    event = c.event.happening if c.event and not c.would else None
    if event and event.cards == fx.THIS and not CHANGES_OF_HANDS.isdisjoint(event.verbs):
        return fx.PlayerRef(event.label, fx.Part.HOLDER)
    return None


@reads(d.Culprit)
def _culprit(c: Context, draft: d.Culprit) -> fx.Players:
    events = [taken for taken in c.discourse.taken if taken.happening]
    if event := events[-1] if events else None:
        cards = c.looking.read(draft.cards)
        if draft.verb == "play" and cards == fx.CardRef(event.label, fx.Part.SOURCE):
            return noted(c, fx.PlayerRef(event.label, fx.Part.CAUSE))
        if draft.verb in event.verbs or not draft.verb:
            part = fx.Part.CAUSE if not draft.verb and "discard" in event.verbs else fx.Part.PLAYER
            return noted(c, fx.PlayerRef(event.label, part))
    raise draft.refusal("nothing has happened for this to refer to")


def group_of(c: Context, draft: SomePlayers) -> fx.AllPlayers:
    """All the players that a phrase describes, however many of them it wants."""
    looking = c.looking.but(picks_players=False)
    but = [looking.read(draft.against)] if draft.against else []
    but += [_other_than(c, draft)] if draft.other else []
    but += _left_out_before(c, draft)
    size = len(c.discourse.mentions)
    but += [looking.read(draft.but)] if draft.but else []
    if draft.including:
        included = looking.read(draft.including)
        if included != c.you or draft.where or draft.rank or included == (draft.but and but[-1]):
            raise (
                draft.including.refusal("this cannot be added to those players")
                if isinstance(draft.including, d.Draft)
                else draft.refusal("it is not clear who is included")
            )
        but = [players for players in but if players != included]
    del c.discourse.mentions[size:]
    tested = looking.but(doer=fx.THEM)
    where, rank = tested.read(draft.where), tested.read(draft.rank)
    where = (
        fx.all_of(*took_part(draft, (where, rank)), where)
        if took_part(draft, (where, rank))
        else where
    )
    but = list(dict.fromkeys(member for b in but for member in getattr(b, "members", (b,))))
    return fx.AllPlayers(
        fx.PlayerGroup(tuple(but)) if but[1:] else next(iter(but), None), where, rank
    )


def _left_out_before(c: Context, draft: SomePlayers) -> list[fx.Players]:
    """After "each opponent ...", "those who" and "the others" are some of the opponents."""
    discourse, latest = c.discourse, c.discourse.last_subject
    group = next((taken.among for taken in reversed(discourse.taken) if taken.among), None)
    if discourse.says("those", "ones", within=draft.span):
        group = latest if fx.are_several(latest) else group
    elif not discourse.says("others", within=draft.span) or group == latest:
        return []
    if group is None or fx.contains(draft, d.Did, d.Outcomes):
        return []
    if not isinstance(group, fx.AllPlayers) or group.where or group.rank:
        raise draft.refusal("it is not clear which players these are among", "Say it in full.")
    return [group.but] if group.but else []


def took_part(draft: fx.Node, read: object) -> list[fx.Condition]:
    """ "The lowest roll" and "anyone who cannot" are only about those who were told to."""
    if fx.contains(draft, d.TagRef):
        return []
    lacking: list[object] = [n.condition for n in fx.walk(read) if isinstance(n, fx.Not)]
    lacking += [
        n.measure
        for n in fx.walk(read)
        if isinstance(n, fx.Rank) and not fx.contains(draft, d.Beats)
    ]
    lacking += [read] if isinstance(draft, d.Ranked) else []
    labels = {n.label for n in lacking if isinstance(n, fx.Done | fx.AmountRef) and n.of == fx.THEM}
    return [fx.at_least(fx.AmountRef(label, fx.THEM), 0) for label in sorted(labels)]


def _other_than(c: Context, draft: SomePlayers) -> fx.Players:
    discourse = c.discourse
    recent = [m.ref for m in mentioned_players(c) if m.sentence >= discourse.sentence - 1]
    is_after_a_loop = any(m.is_per_lap for m in mentioned_players(c)[-1:])
    if draft.against and not is_after_a_loop:
        return recent[-1] if recent else c.doer
    is_after_a_card = any(isinstance(m.ref, fx.CardRef) for m in discourse.mentions)
    is_redirected = c.do is not None and c.do.verb == "redirect"
    is_different = discourse.says("different", within=draft.span) and not is_redirected
    if is_after_a_card and is_different and not recent:
        raise draft.refusal('it is not clear whom "different" leaves out', "Choose both players.")
    if c.doer != c.you or not recent or draft.including or is_redirected:
        return c.doer
    if discourse.last_subject != c.you and not c.do:
        done = next((taken for taken in reversed(discourse.taken) if taken.is_per_lap), None)
        if done and fx.contains(discourse.last_subject, fx.Compare, fx.Rank):
            # What they did may have changed who fits, so it is whoever did it.
            return fx.AllPlayers(where=fx.at_least(fx.AmountRef(done.label, fx.THEM), 0))
        return discourse.last_subject
    doubt = 'whom "other" leaves out'
    return discourse.choices.either(list(dict.fromkeys((c.doer, recent[-1]))), draft.span, doubt)


def is_each(draft: SomePlayers) -> bool:
    """Whether a phrase speaks of all the players that it describes."""
    many = draft.quantity.many
    if many is Many.ANY:
        return bool(draft.plural)
    return many in (Many.EACH, Many.ALL) or (many in (Many.BARE, Many.THE) and draft.plural)


@reads(SomePlayers)
def some_players(c: Context, draft: SomePlayers) -> fx.Players:
    discourse, quantity = c.discourse, draft.quantity
    if (
        draft.first
        or quantity.many in (Many.NO, Many.ANY_NUMBER, Many.ALL_BUT)
        or quantity.relation
    ):
        raise draft.refusal("players cannot be counted out this way")
    if quantity.many is Many.THE and not (draft.plural or draft.where or draft.rank):
        return third_party(c, d.They(is_named=True, many=False).at(draft.span))
    is_of_players = not draft.where and (not discourse.source.is_rule or c.event)
    if is_of_players and discourse.says("both", within=draft.span):
        raise draft.refusal("there may be more than two", 'Say "you both", or "each".')
    if draft == _YOUR_OPPONENT and any(not m.many for m in mentioned_players(c)):
        return third_party(c, d.They(is_named=True, many=False).at(draft.span))
    size = len(discourse.mentions)
    group = group_of(c, draft)
    held, discourse.mentions[size:] = discourse.mentions[size:], []
    takes_all = is_each(draft) or (draft.rank is not None and discourse.ties is True)
    discourse.ties = None if draft.rank else discourse.ties
    count = quantity.amount.value if isinstance(quantity.amount, fx.Number) else 1
    if quantity.amount and (not isinstance(quantity.amount, fx.Number) or not count):
        raise draft.refusal("players cannot be counted out this way")
    if takes_all or not c.picks_players:
        if (count > 1 or draft.random or draft.chooser) and not takes_all:
            raise draft.refusal(
                "nobody can be chosen here", "Choose the player in a sentence of its own."
            )
        discourse.mentions += held if takes_all and c.use is Use.PICK else []
        return group
    if count > 1 and draft.rank:
        raise draft.refusal("it is not clear which players these are")
    label, chooser = (
        discourse.label(),
        c.you if quantity.is_target else c.looking.read(draft.chooser),
    )
    ref = fx.PlayerRef(label, many=count > 1)
    for mention in held:
        mention.ref = fx.swapped(mention.ref, fx.THEM, ref)
    discourse.mentions += held
    discourse.mention(ref, count > 1)
    usual = c.doer if c.do else c.you
    pick = fx.PickPlayers(group, count, draft.random, None if chooser == usual else chooser)
    return fx.LabelledPlayers(pick, label)


@reads(d.Tagged)
def _tagged(c: Context, draft: d.Tagged) -> fx.Node:
    return tagged(c, draft, c.read(draft.phrase))  # type: ignore[no-any-return]


def tagged(c: Context, draft: d.Tagged, found: N) -> N:
    if not isinstance(found, fx.LabelledCards | fx.LabelledPlayers):
        raise draft.refusal("only a choice can be given a letter")
    c.discourse.tags[draft.letter] = found.label
    return found


@reads(d.TagRef)
def _tag_ref(c: Context, draft: d.TagRef) -> fx.Node:
    if (label := c.discourse.tags.get(draft.letter)) is None:
        raise draft.refusal(f"nothing has been given the letter {draft.letter}")
    of = c.looking.but(picks_players=False).read(draft.of)
    match draft.part:
        case fx.Part.CARDS | fx.Part.SOURCE:
            return fx.CardRef(label, draft.part, draft.many, of)
        case fx.Part.AMOUNT:
            return fx.AmountRef(label, of)
        case fx.Part.DONE:
            return fx.Done(label, of)
    return fx.PlayerRef(label, draft.part, draft.many)

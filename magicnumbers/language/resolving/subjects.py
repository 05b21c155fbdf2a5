"""Who carries out a clause: one player, a chosen one, or each of several in turn."""

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Many, SomePlayers
from magicnumbers.language.normal_form import are_exclusive
from magicnumbers.language.resolving import triggers
from magicnumbers.language.resolving.branches import (
    is_about_failing,
    may_have_changed,
    without_instead,
)
from magicnumbers.language.resolving.discourse import Context, Taken, Use, reads
from magicnumbers.language.resolving.players import is_each
from magicnumbers.language.resolving.rules import is_rule


@reads(p.Subject)
def _subject(c: Context, draft: p.Subject) -> fx.Effect:
    discourse, players, body = c.discourse, draft.players, draft.effect
    discourse.clause += 1
    if isinstance(players, d.Controller) and players.plural and fx.contains(body, p.Per):
        raise draft.refusal(
            "it is not clear whose cards are counted", 'Say "For each ..., its controller ...".'
        )
    body = without_instead(body) if is_about_failing(players) else body
    if isinstance(players, SomePlayers):
        if players.first:
            return triggers.first_to(c, draft, players)
        receiver = getattr(getattr(body, "effect", None), "player", None)
        if players.other and is_each(players) and fx.contains(receiver, d.Ranked, fx.Rank):
            advice = 'Say "each opponent", or choose that player first.'
            raise players.refusal('it is not clear whom "other" leaves out', advice)
        many = players.quantity.many
        is_generic = many is Many.ANY and bool(
            players.where or isinstance(body, fx.May) or is_rule(body)
        )
        is_standing = (
            c.at_top
            and discourse.is_thing
            and is_rule(body)
            and not fx.contains(body, p.During)
            and not c.duration
        )
        is_generic |= (
            c.at_top
            and many is Many.A
            and (
                bool(players.where and discourse.is_thing and not discourse.is_continuing)
                or (discourse.source.is_rule and bool(players.where or is_rule(body)))
            )
        )
        is_generic = is_generic or (
            is_standing and bool(players.where or players.rank or players.against == fx.YOU)
        )
        is_open = isinstance(body, fx.May) or triggers.is_event(c, getattr(body, "frame", p.Then()))
        is_anyone = players.quantity == d.Quantity(Many.A) and not (is_generic or players.chooser)
        if (
            is_anyone
            and is_open
            and c.at_top
            and discourse.is_thing
            and not discourse.is_continuing
        ):
            advice = 'Say "Any player" or "Whenever a player", or begin with "Choose a player."'
            raise players.refusal("this could be one player or any", advice)
        if is_generic or (many is Many.THE and players.where and not players.rank):
            players = fx.changed(players, quantity=d.Quantity(Many.EACH))
        elif is_standing and not is_each(players):
            raise players.refusal(
                "it is not clear which player this is",
                'Say "each", or begin with "Choose a player."',
            )
    size = len(discourse.mentions)
    who = c.but(use=Use.PICK, do=None, verb=None).read(players)
    before: list[fx.Effect] = []
    for chosen in [m for m in getattr(who, "members", (who,)) if isinstance(m, fx.LabelledPlayers)]:
        before.append(fx.Do("choose", c.doer, player=chosen))
        if getattr(players, "rank", None) and not discourse.says("then", "now", "still"):
            discourse.ranked.append(before[-1])
        who = fx.swapped(who, chosen, fx.PlayerRef(chosen.label, many=fx.are_several(chosen)))
    if discourse.taken and _may_have_joined(discourse.taken[-1], who):
        advice = 'Say "everyone else", or begin with "Then".'
        if not discourse.says("then", "now", "still"):
            raise draft.refusal("the step before may have changed who these players are", advice)
    discourse.last_subject = who
    if not fx.are_several(who):
        return fx.in_sequence(*before, c.but(doer=who, bound=None).read(body))
    by_turns = any(
        isinstance(n, p.During) and fx.contains(n, d.They, d.Doer) for n in fx.walk(body)
    )
    if is_rule(body, is_timed=c.per_turn or c.duration is not None) and not by_turns:
        del discourse.mentions[size:]
        return fx.in_sequence(*before, c.but(doer=fx.THEM, bound=who).read(body))
    for best in [
        n for n in fx.walk(body) if isinstance(n, SomePlayers) and _is_the_same_for_all(n)
    ]:
        chosen = c.but(use=Use.PICK, do=None, verb=None).read(best)
        before.append(fx.Do("choose", c.doer, player=chosen))
        body = fx.swapped(body, best, fx.PlayerRef(chosen.label))
    ref = fx.PlayerRef(label := discourse.label())
    for mention in discourse.mentions[size:]:
        mention.ref = fx.swapped(mention.ref, fx.THEM, ref)
    discourse.mentions = [m for m in discourse.mentions if m.ref != who]
    with discourse.laps():
        if isinstance(who, fx.PlayerGroup) and c.you in who.members:
            body = fx.swapped(body, fx.YOU, d.DOER)  # "You both discard your hands".
        else:
            discourse.mention(ref, many=False)
        return fx.in_sequence(
            *before, fx.ForEach(who, label, c.but(doer=ref, bound=None, at_top=False).read(body))
        )


def _is_the_same_for_all(players: SomePlayers) -> bool:
    """ "The player with the least gold" is found once, before anyone has given them any."""
    is_one = players.quantity.many is Many.THE and not players.plural
    return bool(is_one and players.rank and not (players.against or players.other))


def _may_have_joined(latest: Taken, group: fx.Players) -> bool:
    """After "players with a Ship sacrifice it", those very players are among "those with none"."""
    before, after = getattr(latest.among, "where", None), getattr(group, "where", None)
    ranks = [getattr(players, "rank", None) for players in (latest.among, group)]
    are_apart = all(ranks) or bool(before and after and are_exclusive(before, after))
    return are_apart and may_have_changed(latest, group)

"""Phrases that mean players."""

from collections.abc import Callable
from typing import TypeVar

from magicnumbers import effects as fx
from magicnumbers.language.binding.context import Context, PlayerMention, misread, refuse
from magicnumbers.language.binding.meanings import CARDS, CONDITIONS, PLAYERS, Who
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import FACT, NAME, NUMBER

T = TypeVar("T")

EVERYONE = fx.AllPlayers()
MAX_CHOSEN = 6


def settle(ctx: Context, who: Who) -> fx.PlayerRef:
    """The players that a step affects, after any choice that the words call for."""
    if who.how == "none":
        raise misread(who.phrase)
    if who.how in ("fixed", "each") or (who.how == "tie" and ctx.ties_all):
        is_new = not ctx.player or (
            ctx.player.ref != who.ref and not isinstance(who.ref, fx.PlayerGroup)
        )
        if is_new and who.ref not in (ctx.you, ctx.acting, fx.Actor()):
            ctx.player = PlayerMention(who.ref, "fixed" if who.how == "fixed" else "each")
        return who.ref
    slot = ctx.new_slot()
    choice = fx.ChoosePlayer(who.ref, slot, who.how == "random", who.how != "tie")
    breaks_tie = who.how == "tie" and ctx.acting != fx.You()
    ctx.emit(fx.As(fx.You(), choice) if breaks_tie else choice)
    ctx.player = PlayerMention(fx.ThosePlayers(slot, "the chosen player"), "chosen")
    return ctx.player.ref


def one_player(ctx: Context, phrase: Phrase) -> fx.PlayerRef:
    who = PLAYERS(ctx, phrase)
    if who.how == "each":
        raise refuse(phrase, "this must be one player", 'Say which, for example "an opponent".')
    return settle(ctx, who)


def any_of(ctx: Context, who: Who) -> fx.PlayerRef:
    """For a pattern or a count, where "an opponent" is any of them and nobody is chosen."""
    return settle(ctx, who) if who.how in ("target", "random", "none") else who.ref


def yours_or_theirs(ctx: Context, phrase: Phrase) -> Who:
    return Who(ctx.player.ref if ctx.player and phrase.has("theirs") else ctx.you, "fixed", phrase)


def about_each(ctx: Context, bind: Callable[[], T]) -> T:
    """Binds words that will be tested of one player at a time, who is then the actor."""
    with ctx.meanwhile(acting=fx.Actor(), player=PlayerMention(fx.Actor(), "fixed"), in_loop=True):
        return bind()


def measured(ctx: Context, ref: fx.PlayerRef, amount: fx.Amount) -> fx.Amount:
    return amount if ref in (ctx.acting, fx.Actor()) else fx.Measure(ref, amount)


@PLAYERS.of("players")
def _players(ctx: Context, phrase: Phrase) -> Who:
    who = PLAYERS(ctx, phrase.one("party", "both_parties"))
    if not phrase.has("each", "both", "all") or who.how == "each":
        return who
    if who.ref == ctx.you:
        return _you_both(ctx, phrase)
    if who.how != "fixed":
        raise misread(phrase)
    if phrase.has("both") and who.ref != EVERYONE:
        raise refuse(phrase, "it is not clear which two players these are", 'Write "you both".')
    return who


@PLAYERS.of("both_parties")
def _both_parties(ctx: Context, phrase: Phrase) -> Who:
    members = tuple(settle(ctx, PLAYERS(ctx, party)) for party in phrase.all("party"))
    return Who(fx.PlayerGroup(members), "each", phrase)


@PLAYERS.of("you")
def _you(ctx: Context, phrase: Phrase) -> Who:
    return Who(ctx.you, "fixed", phrase)


@PLAYERS.of("you_both")
def _you_both(ctx: Context, phrase: Phrase) -> Who:
    other = _they(ctx, phrase).ref
    return Who(
        other if isinstance(other, fx.PlayerGroup) else fx.PlayerGroup((ctx.you, other)),
        "each",
        phrase,
    )


@PLAYERS.of("they")
def _they(ctx: Context, phrase: Phrase) -> Who:
    if ctx.player is None:
        fix = 'Name the player first, for example "Choose an opponent."'
        raise refuse(phrase, f'no player has been named for "{ctx.typed(phrase)}" to mean', fix)
    ref, how = ctx.player
    if how == "found":
        return Who(ref, "tie" if phrase.says("opponent") else "each", phrase)
    return Who(ref, "each" if how == "each" else "fixed", phrase)


@PLAYERS.of("owner")
def _owner(ctx: Context, phrase: Phrase) -> Who:
    if inner := phrase.get("players"):
        return PLAYERS(ctx, inner)
    return _you(ctx, phrase) if phrase.has("your") else _they(ctx, phrase)


@PLAYERS.of("some_players", "measure_players")
def _some_players(ctx: Context, phrase: Phrase) -> Who:
    article = phrase.get("player_article")
    noun = phrase.words("player", "opponent")[0]
    said = [token.word for token in article.tokens()] if article else []
    count = next((token.number for token in article.words(NUMBER)), 1) if article else 1
    if not 1 <= count <= MAX_CHOSEN:
        raise refuse(phrase, f"from 1 to {MAX_CHOSEN} players can be chosen")
    but: fx.PlayerRef | None = None
    if noun.word == "opponent" or phrase.has("other"):
        but = ctx.you if "your" in said or ctx.acting == fx.You() else fx.Actor()
    several = noun.plural or bool({"each", "all", "each of"} & set(said))
    if phrase.has("other") and ctx.acting == fx.You():
        if several and noun.word == "player" and ctx.singled_out:
            but = ctx.singled_out
        elif ctx.player and ctx.player.how == "chosen":
            but = fx.PlayerGroup((ctx.you, ctx.player.ref))
    who = Who(fx.AllPlayers(but), "each" if several and NUMBER not in said else "one", phrase)
    for word in ("any", "target", "random"):
        if word in said and not (word == "any" and several and NUMBER not in said):
            who = who._replace(how=word)
    for fact in phrase.words(FACT):
        who = who._replace(ref=fx.AllPlayers(but, fx.Fact(fact.key, fact.typed)))
    for detail in phrase.all("player_detail"):
        who = _with_detail(ctx, who, detail)
    assert isinstance(who.ref, fx.AllPlayers)
    if count > 1:
        return _several(ctx, who, count)
    if "no" in said:
        return who._replace(how="none")
    if who.how == "one" and who.ref.rank is not None:
        return who._replace(how="tie")
    if who.how == "one" and said == ["the"]:
        if who.ref.where is not None:
            return who._replace(how="each")
        return _they(ctx, phrase)
    return who


def _several(ctx: Context, who: Who, count: int) -> Who:
    """Different players, chosen one after another."""
    assert isinstance(who.ref, fx.AllPlayers)
    chosen: tuple[fx.PlayerRef, ...] = ()
    for _ in range(count):
        but = fx.PlayerGroup((*chosen, *filter(None, [who.ref.but])))
        left = fx.changed(who.ref, but=but) if chosen else who.ref
        chosen += (settle(ctx, Who(left, "random" if who.how == "random" else "one", who.phrase)),)
    ctx.player = PlayerMention(fx.PlayerGroup(chosen), "each")
    return Who(ctx.player.ref, "each", who.phrase)


def _with_detail(ctx: Context, who: Who, detail: Phrase) -> Who:
    ref = who.ref
    assert isinstance(ref, fx.AllPlayers)
    if detail.name in ("chosen_by", "random_player"):
        if who.how == "each":
            raise misread(detail)
        if detail.name == "chosen_by" and PLAYERS(ctx, detail.one("owner")).ref not in (
            ctx.acting,
            ctx.you,
        ):
            raise misread(detail)
        return who._replace(how="target" if detail.name == "chosen_by" else "random")
    if detail.name == "player_except":
        return without(ctx, who, detail.one("players"))
    if detail.name == "best_roll":
        return _by_roll(ctx, who, detail)
    condition = about_each(ctx, lambda: CONDITIONS(ctx, detail))
    match condition:
        case fx.Compare(
            size, ">=" | "<=" as way, fx.Measure(fx.AllPlayers(None, None, None), same)
        ) if size == same:
            # "The opponent with the most" has the most among opponents.
            return who._replace(ref=fx.changed(ref, rank=fx.Rank(way == ">=", size)))
    for node in fx.walk(condition):
        if (
            isinstance(node, fx.Outcome | fx.ThatNumber)
            and detail.name == "player_who"
            and node.slot > 0
        ):
            # "Anyone who can't" is not about a player who was never told to.
            condition = fx.AllOf((fx.TookPart(node.slot), condition))
            break
    return who._replace(ref=narrowed(ref, condition))


def narrowed(ref: fx.AllPlayers, condition: fx.Condition) -> fx.AllPlayers:
    return fx.changed(ref, where=fx.AllOf((ref.where, condition)) if ref.where else condition)


def without(ctx: Context, who: Who, players: Phrase) -> Who:
    ref, others = who.ref, any_of(ctx, PLAYERS(ctx, players))
    assert isinstance(ref, fx.AllPlayers)
    but = fx.PlayerGroup((ref.but, others)) if ref.but else others
    return who._replace(ref=fx.changed(ref, but=but))


@PLAYERS.of("best_roller")
def _best_roller(ctx: Context, phrase: Phrase) -> Who:
    return _by_roll(ctx, Who(EVERYONE, "tie", phrase), phrase)


def _by_roll(ctx: Context, who: Who, phrase: Phrase) -> Who:
    roll, ref = ctx.number, who.ref
    assert isinstance(ref, fx.AllPlayers)
    if not (roll and roll.kind == "dice" and roll.each) or ctx.in_loop or ref.where or ref.rank:
        fix = 'Start with "Each player rolls a die."'
        raise refuse(phrase, "there are no rolls by several players to compare", fix)
    assert isinstance(roll.amount, fx.ThatNumber)
    rolled = fx.TookPart(roll.amount.slot)
    best = fx.changed(ref, where=rolled, rank=fx.Rank(phrase.has("highest", "more"), roll.amount))
    if phrase.has("more", "less"):
        # With equal rolls, nobody has rolled higher.
        is_alone = fx.Compare(
            fx.CountPlayers(fx.AllPlayers(where=rolled, rank=best.rank)), "==", fx.Number(1)
        )
        best = fx.changed(best, where=fx.AllOf((rolled, is_alone)))
    return who._replace(ref=best)


@PLAYERS.of("first_to")
def _first_to(ctx: Context, phrase: Phrase) -> Who:
    where = about_each(ctx, lambda: CONDITIONS(ctx, phrase.one("holding")))
    return Who(fx.AllPlayers(where=where), "each", phrase)


@PLAYERS.of("neighbour")
def _neighbour(ctx: Context, phrase: Phrase) -> Who:
    owner = phrase.get("owner")
    of = settle(ctx, PLAYERS(ctx, owner)) if owner else ctx.acting
    return Who(neighbour(of, phrase), "fixed", phrase)


def neighbour(of: fx.PlayerRef, phrase: Phrase) -> fx.Neighbour:
    return fx.Neighbour(of, "left" if phrase.has("left", "next") else "right")


@PLAYERS.of("active_player")
def _active_player(ctx: Context, phrase: Phrase) -> Who:
    return Who(fx.ActivePlayer(), "fixed", phrase)


@PLAYERS.of("controller")
def _controller(ctx: Context, phrase: Phrase) -> Who:
    cards = phrase.get("card_owner", "cards")
    if cards is None:
        if not ctx.is_thing or any(mention.ref != fx.This() for mention in ctx.cards):
            raise refuse(
                phrase, "it is not clear whose controller this is", 'Write "its controller".'
            )
        return Who(ctx.you, "fixed", phrase)
    if ctx.given_away and cards.has("its") and not ctx.cards:
        return Who(ctx.you, "fixed", phrase)
    lot = CARDS(ctx, cards)
    known = lot.known
    if known is None and [t.word for t in cards.tokens() if t.word != "the"] == [NAME]:
        return Who(fx.Holder(fx.AllCards(fx.Zone("table"), lot.tests)), "each", phrase)
    if known is None:
        raise refuse(
            phrase,
            "say which card's controller this is",
            'Choose the card first, then write "its controller".',
        )
    if known.ref == fx.This() and ctx.is_thing and not ctx.player:
        ctx.player = PlayerMention(known.holder or ctx.you, "fixed")
    return Who(known.holder or fx.Holder(known.ref), "each" if known.plural else "fixed", phrase)


@PLAYERS.of("who_played")
def _who_played(ctx: Context, phrase: Phrase) -> Who:
    if not (ctx.cancels or any(event.kind in ("play", "target") for event in ctx.events)):
        raise refuse(phrase, "no card has been played for this to mean")
    return Who(fx.ThosePlayers(fx.EVENT_CAUSE, "whoever played it"), "fixed", phrase)

"""Phrases for players, and for times that are theirs."""

from magicnumbers import effects as fx
from magicnumbers.games import magic_numbers, turns
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, Quantity, SomePlayers
from magicnumbers.language.phrases.entry import constants, merged, phrase, phrases

constants(
    you=fx.YOU,
    doer=d.DOER,
    they=d.They(),
    their=d.They(is_possessive=True),
    that_player=d.They(is_named=True, many=False),
    those_players=d.They(is_named=True, many=True),
    you_both=d.Both(),
    active_player=fx.ActivePlayer(),
    tested_player=fx.THEM,
    culprit=d.Culprit(),
    player=SomePlayers(),
    plural_players=SomePlayers(plural=True),
    opponent=SomePlayers(against=d.DOER),
    plural_opponents=SomePlayers(against=d.DOER, plural=True),
    other_players=SomePlayers(other=True),
    random_players=SomePlayers(random=True),
    your_choice=SomePlayers(chooser=fx.YOU),
    left=True,
    right=False,
)
phrases(
    merged=merged,
    neighbour=fx.Neighbour,
    neighbour_of=lambda side, players: fx.Neighbour(players, side),
    controller=d.Controller,
    owner_of=lambda cards: d.Controller(cards, is_owner=True),
    controllers=lambda cards: d.Controller(cards, plural=True),
    owners=lambda cards: d.Controller(cards, is_owner=True, plural=True),
    players_but=lambda players: SomePlayers(but=players),
    players_chosen_by=lambda players: SomePlayers(chooser=players),
    players_including=lambda players: SomePlayers(including=players),
    tagged=d.Tagged,
    player_tag=lambda letter: d.TagRef(letter, fx.Part.PLAYER),
    players_tag=lambda letter: d.TagRef(letter, fx.Part.PLAYER, many=True),
    target_tag=lambda letter: d.TagRef(letter, fx.Part.OTHER),
    cause_tag=lambda letter: d.TagRef(letter, fx.Part.CAUSE),
    holder_tag=lambda letter: d.TagRef(letter, fx.Part.HOLDER),
    holders_tag=lambda letter: d.TagRef(letter, fx.Part.HOLDER, many=True),
)


@phrase
def so_many_players(quantity: Quantity, noun: SomePlayers) -> SomePlayers | None:
    if quantity.extra:
        return None
    return fx.changed(noun, quantity=quantity)


@phrase
def bare_players(noun: SomePlayers) -> SomePlayers | None:
    return noun if noun.plural else None


@phrase
def opponents_of(owner: fx.Players, noun: SomePlayers) -> SomePlayers | None:
    quantity = d.BARE if noun.plural else Quantity(Many.A)
    return fx.changed(noun, against=owner, quantity=quantity) if noun.against else None


@phrase
def some_of_the_players(quantity: Quantity, players: SomePlayers) -> SomePlayers | None:
    if not players.plural or players.quantity.many not in (Many.BARE, Many.THE):
        return None
    return fx.changed(players, quantity=quantity, plural=quantity.many is Many.ALL)


@phrase
def players_where(condition: fx.Condition) -> SomePlayers | None:
    if isinstance(condition, d.Has) and isinstance(condition.held, d.It | fx.This):
        return None  # That is its controller.
    if isinstance(condition, d.Ranked) and not condition.alone:
        return SomePlayers(rank=condition.rank)
    return SomePlayers(where=condition)


@phrase
def first_to(condition: fx.Condition) -> SomePlayers:
    return SomePlayers(Quantity(Many.ANY), where=condition, first=True)


@phrase
def players_and(one: fx.Players, other: fx.Players) -> fx.Players | None:
    """Only after "you", or in brackets: elsewhere "and" far more often begins a clause."""
    return fx.PlayerGroup((one, *getattr(other, "members", (other,))))


@phrase
def you_and(other: fx.Players) -> fx.Players | None:
    return players_and(fx.YOU, other)


@phrase
def unmarked_owner(players: fx.Players) -> fx.Players | None:
    """ "An opponents Thing"."""
    return players if getattr(players, "plural", False) and _is_simple(players) else None


@phrase
def marked_owner(players: fx.Players) -> fx.Players | None:
    return None if isinstance(players, d.They) and not players.is_named else players


def _is_simple(players: fx.Players) -> bool:
    return not any(getattr(players, part, None) for part in ("where", "rank", "but", "chooser"))


@phrase
def who_did(deed: d.Deed) -> d.Culprit | None:
    do = deed.effect
    if not isinstance(do, fx.Do) or not deed.form & (d.Form.PAST | d.Form.SINGULAR):
        return None
    names: tuple[d.Named, ...] = getattr(do.cards, "names", ())
    is_about_it = isinstance(do.cards, d.It | d.He | fx.This) or bool(names)
    return d.Culprit(do.verb, do.cards) if is_about_it and not (do.place or do.player) else None


@phrase
def who_would_have(deed: d.Deed) -> d.Culprit | None:
    do = deed.effect
    if not isinstance(do, fx.Do) or not deed.form & d.Form.PARTICIPLE:
        return None
    plain = fx.changed(do, place=None) if do.place == d.AS_BEFORE else do
    return who_did(d.Deed(plain, d.Form.PAST))


constants(
    turn_start=turns.START_TURN,
    turn_end=turns.END_TURN,
    at_the_draw=turns.TURN_DRAW,
    after_the_draw=turns.AFTER_DRAW,
    after_the_discard=turns.AFTER_DISCARD,
    round_end=d.Moment(magic_numbers.FINISH_ROUND, None),
    this_turn=d.Moment("", None, is_current=True),
    each_turn=d.Moment("", None),
    until_turn_ends=fx.Duration(fx.Until.TURN_ENDS),
    until_attack_ends=fx.Duration(fx.Until.ATTACK_ENDS),
    until_round_ends=fx.Duration(fx.Until.ROUND_ENDS),
    until_game_ends=fx.Duration(fx.Until.GAME_ENDS),
    in_this_turn=fx.Span.TURN,
    in_last_turn=fx.Span.LAST_TURN,
    in_this_round=fx.Span.ROUND,
    in_this_game=fx.Span.GAME,
)
phrases(
    turn_of=lambda whose: d.Moment("", whose),
    next_turn_of=lambda whose: d.Moment("", whose, 1),
    later_turn_of=lambda whose, count: d.Moment("", whose, count) if count else None,
    point_in=lambda verb, turn: fx.changed(turn, verb=verb),
    phase_of=lambda whose, verb: d.Moment(verb, whose),
    during_turns=lambda whose, count: (
        fx.Duration(fx.Until.DURING_TURNS, whose, count) if count else None
    ),
    in_the_last_turn_of=lambda whose: (
        fx.Span.LAST_TURN if whose == fx.YOU or isinstance(whose, d.They) else None
    ),
)


@phrase
def until_a_moment(verb: str, turn: d.Moment) -> fx.Duration | None:
    if verb == turns.END_TURN and (turn.is_current or (turn.whose == fx.YOU and not turn.turns)):
        return fx.Duration(fx.Until.TURN_ENDS)
    if turn.whose is None:
        return None
    until = fx.Until.NEXT_TURN_ENDS if verb == turns.END_TURN else fx.Until.NEXT_TURN_STARTS
    return fx.Duration(until, turn.whose, turn.turns or 1)


@phrase
def during_a_turn(turn: d.Moment) -> fx.Duration | None:
    until = fx.Until.DURING_TURNS if turn.turns == 1 else fx.Until.DURING_LAST_TURN
    return fx.Duration(until, turn.whose, turn.turns) if turn.turns else None


@phrase
def until_it_leaves(cards: fx.Cards) -> fx.Duration | None:
    return fx.Duration(fx.Until.THIS_LEAVES) if cards == fx.THIS else None

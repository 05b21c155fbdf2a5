"""Sizes up the moves of Magic Numbers without making them, so that bots try only a few."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING, TypeVar

from magicnumbers.core.laws import ADJUST, AT_MOST, BAN, REPLACEMENT, SEES, TRIGGER
from magicnumbers.core.primitives.choosing import is_choosing_a_loss, is_choosing_a_theft
from magicnumbers.engine import NO_HUNCH, Hunch, Move, Shortlist
from magicnumbers.engine.moves import CONTRIBUTES, PLAYS
from magicnumbers.games.allowances import ACTIONS, THINGS
from magicnumbers.games.forecast import Forecast
from magicnumbers.games.targets import has_no_target
from magicnumbers.games.turns import END_TURN, START_TURN
from magicnumbers.games.weights import UNBOUNDED, Weights

if TYPE_CHECKING:
    from magicnumbers.games.magic_numbers import MagicNumbers

T = TypeVar("T")

#: Rules in force that have no say in which Thing is best. Under any other, no hunch is certain.
_ALOOF = frozenset(
    {
        *(TRIGGER[verb] for verb in (START_TURN, END_TURN, "destroy", "finish a round", "go out")),
        *(BAN[verb] for verb in ("destroy", "play", "steal")),
        *(ADJUST[number] for number in (ACTIONS, THINGS, "magic number")),
        *(REPLACEMENT["destroy"], AT_MOST, SEES),
    }
)
_SURPRISE = 0.01
#: The share of a card's best case that is hoped for. More finds next to nothing, and is slower.
#: So does hoping that an Action will beat its usual gain by more than a card's mean value.
_HOPE = 0.5
#: A Thing is taken at its usual worth if its best case adds less than this share of a card's mean
#: value, unless that much could end the round.
_SLIGHT = 0.75
#: How much less a card in hand counts for each better one of its kind, which will be played first.
_QUEUED = 0.6


def shortlists(game: "MagicNumbers", moves: Sequence[Move]) -> Iterator[Shortlist]:
    """They rest on what the chooser sees."""
    assert game.decision is not None
    weights, is_turn = game.weights, game.decision.kind == "turn"
    if weights and is_turn and len(game.hand(game.active)) > 1:
        return _of_a_turn(game, moves)
    if weights and moves[0].verb == CONTRIBUTES:
        return iter((_of_contributions(game, moves),))
    if weights and is_choosing_a_loss(game):
        moves = _best_losses(game, weights, moves)
    shortlist: Shortlist = dict.fromkeys(moves, NO_HUNCH)
    return iter((shortlist,))


def _of_a_turn(game: "MagicNumbers", moves: Sequence[Move]) -> Iterator[Shortlist]:
    """The turn's Thing can wait for any Action worth playing, unless one could end the round."""
    forecast, designs = Forecast(game, game.active), game.designs
    known, mean_value, can_wait = forecast.weights.cards, forecast.weights.makeup.mean_value, True
    held, room = forecast.held, forecast.room
    found: dict[Move | None, Hunch] = {}
    # What each move but a Thing should add to the present lead, and what it might.
    gains: dict[Move | None, Hunch] = {}
    things = []
    surprise = 0.0 if _ALOOF.issuperset(game.in_force) else _SURPRISE
    for move in moves:
        if (card := move.card) is None:
            gains[move], can_wait = (0.0, 0.0), False
        elif move.verb != PLAYS:
            # A Thing's ability is taken to bring about as much as having it does.
            gains[move] = held[card][1], inf
        elif (design := designs[card]) not in known or (
            design.stays and (design.value >= room or design.into or design.cost)
        ):
            found[move], can_wait = NO_HUNCH, False
        elif design.stays:
            things.append((move, card))
        elif has_no_target(game, move.player, card):
            lead = forecast.lead(forecast.things, _without(forecast.actions, held[card][0]))
            found[move] = lead, lead + surprise
        else:
            on_play, _, upside = known[design]
            hope = upside if upside == UNBOUNDED else _HOPE * min(upside, mean_value)
            gains[move] = on_play, on_play + hope + _SURPRISE
    if can_wait and things and (gains or found):
        gains[None] = _SURPRISE, _SURPRISE
    if gains:
        lead = forecast.lead(forecast.things, forecast.actions)
        for option, (usual, most) in gains.items():
            found[option] = lead + usual, lead + most
    if None in found:
        yield found
        found = {}
    if not found and len(things) == 1:
        yield {things[0][0]: NO_HUNCH}
        return
    slight = _SLIGHT * mean_value
    for move, card in things:
        thing, upside = held[card], known[designs[card]].upside
        if upside < slight and thing[2] + slight < room:
            upside = 0.0
        lead = forecast.lead(_without(forecast.things, thing), forecast.actions, thing)
        found[move] = lead, lead + _HOPE * upside + surprise
    yield found


def _of_contributions(game: "MagicNumbers", moves: Sequence[Move]) -> Shortlist:
    """The poorest Thing, the poorest Action, or none.

    The card that is drawn in its place is taken to be a usual Thing or a usual Action.
    """
    forecast = Forecast(game, moves[0].player)
    weights, makeup = forecast.weights, forecast.weights.makeup
    share, mean = len(makeup.things) / makeup.size, makeup.mean_thing
    room = forecast.room = forecast.room - makeup.mean_value
    found: dict[Move | None, Hunch] = {}
    if moves[-1].card is None:
        found[moves[-1]] = (lead := forecast.lead(forecast.things, forecast.actions)), lead
    for kind in _by_kind(game, weights, moves).values():
        _, move, card = min(kind)
        design, things, actions = game.designs[card], forecast.things, forecast.actions
        forecast.room = room + design.value
        if design.stays:
            things = _without(things, forecast.held[card])
        else:
            actions = _without(actions, forecast.held[card][0])
        with_a_thing = forecast.lead(sorted([*things, (mean, 0.0, mean)], reverse=True), actions)
        with_an_action = forecast.lead(
            things, sorted([*actions, weights.usual_action], reverse=True)
        )
        found[move] = (lead := share * with_a_thing + (1 - share) * with_an_action), lead
    return found


def _best_losses(game: "MagicNumbers", weights: Weights, moves: Sequence[Move]) -> list[Move]:
    """From each hand and table: the chooser's poorest card, or a rival's best."""
    best: dict[int, tuple[float, Move]] = {}
    layout = game.layout
    for (zone, _), kind in _by_kind(game, weights, moves).items():
        if layout.owner[zone] == moves[0].player:
            worth, move, _ = min(kind)
            cost = worth if layout.in_play[zone] else worth * _QUEUED ** (len(kind) - 1)
        else:
            worth, move, _ = max(kind)
            cost = -worth
        if zone not in best or (cost, move) < best[zone]:
            best[zone] = cost, move
    if is_choosing_a_theft(game):
        # To steal one's own Thing is to do nothing, which is worse than any gain.
        gains = (it for zone, it in best.items() if layout.owner[zone] != moves[0].player)
        ranked = sorted(gain for gain in gains if gain[0] < 0) or sorted(best.values())
    else:
        ranked = sorted(best.values())
    found = [move for _, move in ranked]
    for move in moves:
        if move.card is None or game.place[move.card] not in best:
            found.append(move)
    return found


def _by_kind(
    game: "MagicNumbers", weights: Weights, moves: Sequence[Move]
) -> dict[tuple[int, bool], list[tuple[float, Move, int]]]:
    """The moves' cards with their worth, by hand or table and by whether they stay in play."""
    layout, place, designs, held = game.layout, game.place, game.designs, weights.held(game.designs)
    kinds: dict[tuple[int, bool], list[tuple[float, Move, int]]] = {}
    for move in moves:
        if (card := move.card) is not None and layout.owner[zone := place[card]] is not None:
            design, (worth, later, _) = designs[card], held[card]
            if layout.in_play[zone]:
                worth = design.value + later
            kinds.setdefault((zone, design.stays), []).append((worth, move, card))
    return kinds


def _without(items: list[T], item: T) -> list[T]:
    rest = items.copy()
    rest.remove(item)
    return rest

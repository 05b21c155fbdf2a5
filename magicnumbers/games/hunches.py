"""Sizes up the moves of Magic Numbers without making them, so that bots try only a few."""

from typing import TYPE_CHECKING, TypeVar

from magicnumbers.core.laws import TRIGGER
from magicnumbers.engine import Decision, Hunch, Move
from magicnumbers.engine.moves import CONTRIBUTES, PLAYS
from magicnumbers.games.forecast import Forecast
from magicnumbers.games.turns import END_TURN, START_TURN

if TYPE_CHECKING:
    from magicnumbers.games.magic_numbers import MagicNumbers

T = TypeVar("T")

#: Rules in force that cannot change what a play brings. Under any other, no hunch is certain.
_ALOOF = frozenset({TRIGGER[START_TURN], TRIGGER[END_TURN]})
_SURPRISE = 0.01


def of_moves(game: "MagicNumbers") -> dict[Move, Hunch]:
    """They rest on what the player sees. A move that may end the round has none."""
    if (decision := game.decision) is None or game.weights is None:
        return {}
    if decision.kind == "turn":
        return _of_plays(game, decision) if len(game.hand(decision.player)) > 1 else {}
    if decision.moves[0].verb == CONTRIBUTES:
        return _of_contributions(game, decision)
    return {}


def _of_plays(game: "MagicNumbers", decision: Decision) -> dict[Move, Hunch]:
    forecast, found = Forecast(game, decision.player), {}
    things, actions, known = forecast.things, forecast.actions, forecast.weights.cards
    surprise = 0 if _ALOOF.issuperset(game.in_force) else _SURPRISE
    for move in decision.moves:
        if move.card is None:
            found[move] = (lead := forecast.lead(things, actions)), lead
        elif move.verb == PLAYS and (design := game.designs[move.card]) in known:
            on_play, in_play, upside = known[design]
            if not design.stays:
                lead = forecast.lead(things, _without(actions, on_play), on_play)
            elif design.value < forecast.room and not design.into and not design.cost:
                thing = design.value + on_play + in_play, in_play, design.value
                lead = forecast.lead(_without(things, thing), actions, played=thing)
            else:
                continue
            found[move] = lead, lead + upside + surprise
    return found


def _of_contributions(game: "MagicNumbers", decision: Decision) -> dict[Move, Hunch]:
    """The card that is drawn in its place is taken to be a usual Thing or a usual Action."""
    forecast, found = Forecast(game, decision.player), {}
    weights, makeup = forecast.weights, forecast.weights.makeup
    share, mean = len(makeup.things) / makeup.size, sum(makeup.things) / (len(makeup.things) or 1)
    room = forecast.room - makeup.mean_value
    for move in decision.moves:
        things, actions, forecast.room = forecast.things, forecast.actions, room
        if move.card is None:
            lead = forecast.lead(things, actions)
        else:
            design = game.designs[move.card]
            forecast.room += design.value
            on_play, in_play, _ = weights.promise(design)
            if design.stays:
                things = _without(things, (design.value + on_play + in_play, in_play, design.value))
            else:
                actions = _without(actions, on_play)
            with_a_thing = forecast.lead(sorted([*things, (mean, 0, mean)], reverse=True), actions)
            with_an_action = forecast.lead(
                things, sorted([*actions, weights.usual_action], reverse=True)
            )
            lead = share * with_a_thing + (1 - share) * with_an_action
        found[move] = lead, lead
    return found


def _without(items: list[T], item: T) -> list[T]:
    rest = items[:]
    rest.remove(item)
    return rest

"""How the rest of a round of Magic Numbers is likely to go, as one player sees it."""

from collections import Counter
from functools import lru_cache
from math import comb
from typing import TYPE_CHECKING

from magicnumbers import effects as fx
from magicnumbers.games.weights import STOCK, Makeup, first_guess

if TYPE_CHECKING:
    from magicnumbers.games.magic_numbers import MagicNumbers

#: How many turns of each player are forecast.
_LAPS = 5
#: The chance that a player who could go out does.
_WILLING = 0.7
#: How far the tally may stray from its forecast, after so many unseen turns.
_DOUBT = [1 + 15 * unseen**0.5 for unseen in range(200)]
#: The share of what a Thing goes on to bring that is lost by waiting so many turns to play it.
_LOST = [1 - 0.7**turns for turns in range(2 * _LAPS + 1)]
#: Turns that are less likely than this to come are left out.
_UNLIKELY = 0.1
#: The chance that a loan which outlasts this turn ends before the round does.
_RETURNED = 0.7
#: Hands larger than this are judged as if they were this size.
_LARGEST_HAND = 16

#: What a player does with a future turn: the tally that it adds, the points that it brings, and
#: the chance that they do not go out.
_Turn = tuple[float, float, float]
#: A Thing in hand: the points that it would bring if played now, the part of those that is still
#: to come once it is in play, and its value.
Held = tuple[float, float, float]


class Forecast:
    """It is set up once, and can then judge the position with other cards in hand."""

    def __init__(self, game: "MagicNumbers", player: int) -> None:
        self.weights = weights = game.weights or first_guess(game.library, None)
        designs, known, promise = game.designs, weights.cards, weights.promise
        self._player, order = player, game.turn_order(game.active)
        self._rivals = [seat for seat in order if seat != player]
        self._worth: list[float] = [*game.scores]
        for (seat, name), count in game.stocks.items():
            self._worth[seat] += count * weights.of((STOCK, name))
        #: The player's hand, each kind from the best down.
        self.things: list[Held] = []
        self.actions: list[float] = []
        #: How much more the tally can take, and whether this turn's Thing is still to come.
        self.room: float = 0
        self.has_thing_left = self._is_own_turn = False
        self._seats: list[int] = []
        self._unseen, self._plans = 0, {}
        if game.round_ended:
            return
        typical = _typical_turns(weights.makeup, weights.usual_action)
        for seat in order:
            worth: float = game.round_score(seat)
            for card in game.things(seat):
                if designs[card] in known:
                    worth += known[designs[card]].in_play
            self._worth[seat] += worth
            self._plans[seat] = typical[min(len(game.hand(seat)), _LARGEST_HAND)]
        for card in game.hand(player):
            design = designs[card]
            on_play, in_play, _ = known.get(design) or promise(design)
            if design.stays:
                self.things.append((design.value + on_play + in_play, in_play, design.value))
            else:
                self.actions.append(on_play)
        self.things.sort(reverse=True)
        self.actions.sort(reverse=True)
        self.room = game.target() - game.tally()
        self._seats = seats = list(order) * _LAPS
        if game.turns:
            self.has_thing_left = game.kinds_left(game.active)[0]
            self._is_own_turn = game.active == player
            if not self.has_thing_left:
                del seats[0]
        elif game.decision is not None and game.decision.player in order:
            self._unseen = len(order) - order.index(game.decision.player)
            self.room += self._unseen * weights.makeup.mean_value
        if game.extra_turns:
            seats[:0] = [seat for seat in game.extra_turns[:_LAPS] if seat in order]
        for seat, skips in game.skips.items():
            for _ in range(min(skips, seats.count(seat))):
                seats.remove(seat)
        if game.timed:
            self._return_loans(game)

    def _return_loans(self, game: "MagicNumbers") -> None:
        """A borrowed Thing scores for its borrower only if the round ends first."""
        has_turn = self._is_own_turn and self.has_thing_left
        if has_turn and any(value >= self.room for _, _, value in self.things):
            return
        for timed in game.timed:
            chance = 1 if timed.until is fx.Until.TURN_ENDS else _RETURNED
            for card, owner in () if timed.state else timed.loans:
                if game.in_play(card) and (holder := game.holder(card)) is not None:
                    self._worth[holder] -= chance * game.designs[card].value
                    self._worth[owner] += chance * game.designs[card].value

    def lead(self, things: list[Held], actions: list[float], played: Held | None = None) -> float:
        """The player's lead once the round is scored, with this hand, and after a Thing if one
        is `played`. Each turn to come counts by the chance that the round lasts till then."""
        player, plans, worth, seats = self._player, self._plans, self._worth[:], self._seats
        room, unseen, has_turn = self.room, self._unseen, self._is_own_turn and self.has_thing_left
        gain: float = 0
        if played:
            gain, room = played[0], room - played[2]
            seats, has_turn = seats[has_turn:], False
        if has_turn:
            # This turn's Action counts once it is played. Else any would seem better than none.
            actions = [0, *actions]
        thing_count, action_count = len(things), len(actions)
        last = (thing_count if thing_count > action_count else action_count) - 1
        taken = [0] * len(worth)
        lasts = nobody_out = 1.0
        for seat in seats:
            turn = taken[seat]
            taken[seat] = turn + 1
            if seat == player:
                if turn < thing_count:
                    points, later, value = things[turn]
                    gain += lasts * (points - later * _LOST[turn + (not has_turn)])
                    room -= value
                if turn < action_count:
                    gain += lasts * actions[turn]
                if turn == last:
                    nobody_out *= 1 - _WILLING
            else:
                tally, points, stays_in = plans[seat][turn]
                worth[seat] += lasts * points
                room -= tally
                nobody_out *= stays_in
                unseen += 1
            short = 0.5 + (room - 0.5) / _DOUBT[unseen]
            lasts = nobody_out * short if short < 1 else nobody_out
            if lasts < _UNLIKELY:
                break
        if len(self._rivals) == 1:
            return worth[player] + gain - worth[self._rivals[0]]
        rivals = [worth[seat] for seat in self._rivals]
        return worth[player] + gain - (max(rivals) + sum(rivals) / len(rivals)) / 2


@lru_cache(maxsize=8)
def _typical_turns(makeup: Makeup, action: float) -> list[list[_Turn]]:
    """For each size of a hand that cannot be seen, the average over all such hands."""
    idle = [(0.0, 0.0, 1.0)] * 2 * _LAPS
    return [_turns_of_a_hand(makeup, cards, action) + idle for cards in range(_LARGEST_HAND + 1)]


def _turns_of_a_hand(makeup: Makeup, cards: int, action: float) -> list[_Turn]:
    values, thing = Counter(makeup.things), len(makeup.things) / makeup.size

    def at_least(count: int, share: float) -> float:
        """The chance of holding so many cards of a kind that makes up this share of the deck."""
        fewer = (comb(cards, n) * share**n * (1 - share) ** (cards - n) for n in range(count))
        return max(0, 1 - sum(fewer)) if count <= cards else 0

    def outlasts(turns: int) -> float:
        """The chance of holding more Things, or more Actions, than these turns can play."""
        return (
            1 if 2 * turns < cards else at_least(turns + 1, thing) + at_least(turns + 1, 1 - thing)
        )

    turns = []
    for turn in range(1, min(cards, _LAPS) + 1):
        tally, larger, below = 0.0, values.total(), 0
        for value, count in sorted(values.items()):
            tally += (value - below) * at_least(turn, larger / makeup.size)
            larger, below = larger - count, value
        goes_out = 1 - outlasts(turn) / (outlasts(turn - 1) or 1)
        points = tally + action * at_least(turn, 1 - thing)
        turns.append((tally, points, 1 - _WILLING * goes_out))
    return turns

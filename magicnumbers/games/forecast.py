"""How the rest of a round of Magic Numbers is likely to go, as one player sees it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb
from typing import TYPE_CHECKING

from magicnumbers import effects as fx
from magicnumbers.games.weights import STOCK, Held, Makeup, first_guess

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
_LOST_BY_NEXT_TURN = _LOST[1:]
#: Turns that are less likely than this to come are left out.
_UNLIKELY = 0.1
#: The chance that a loan which outlasts this turn ends before the round does.
_RETURNED = 0.7
#: Hands larger than this are judged as if they were this size.
_LARGEST_HAND = 16

#: What a player does with a future turn: the tally that it adds, the points that it brings, and
#: the chance that they do not go out.
_Turn = tuple[float, float, float]
#: A turn to come: whose it is, how many they have before it, the chance of outlasting it that
#: each point of room adds, and for a rival, what they do with it.
_Coming = tuple[int, int, float, float, float, float]


class Forecast:
    """It is set up once, and can then judge the position with other cards in hand."""

    __slots__ = (
        *("_has_turn", "_order", "_player", "_turns", "_worth"),
        *("actions", "held", "room", "things", "weights"),
    )

    def __init__(self, game: "MagicNumbers", player: int) -> None:
        self.weights = weights = game.weights or first_guess(game.library, None)
        designs, zones, layout = game.designs, game.zones, game.layout
        self.held = held = weights.held(designs)
        self._player = player
        self._order = order = game.turn_order(game.active)
        self._worth = worth = [*map(float, game.scores)]
        if game.stocks:
            for (seat, name), count in game.stocks.items():
                worth[seat] += count * weights.of((STOCK, name))
        things: list[Held] = []
        actions: list[float] = []
        #: The player's hand, each kind from the best down.
        self.things, self.actions = things, actions
        #: How much more the tally can take.
        self.room = 0.0
        #: Whether the player's Thing for this turn is still to come.
        self._has_turn = False
        #: The turns to come; and the same once that Thing is played.
        self._turns: tuple[Sequence[_Coming], Sequence[_Coming]] = (), ()
        if game.round_ended:
            return
        is_as_printed = game.scores_as_printed()
        sizes: tuple[int, ...] = ()
        for seat in order:
            if table := zones[layout.tables[seat]]:
                points = worth[seat]
                if is_as_printed:
                    for card in table:
                        points += designs[card].value
                else:
                    points += game.round_score(seat)
                for card in table:
                    points += held[card][1]
                worth[seat] = points
            sizes += (0 if seat == player else len(zones[layout.hands[seat]]),)
        for card in zones[layout.hands[player]]:
            if designs[card].stays:
                things.append(held[card])
            else:
                actions.append(held[card][0])
        things.sort(reverse=True)
        actions.sort(reverse=True)
        self.room, unseen, is_spent = float(game.target() - game.tally()), 0, False
        if game.turns:
            is_spent = not game.kinds_left(game.active)[0]
            self._has_turn = game.active == player and not is_spent
        elif game.decision is not None and game.decision.player in order:
            unseen = len(order) - order.index(game.decision.player)
            self.room += unseen * weights.makeup.mean_value
        skips = (*game.skips.items(),) if game.skips else ()
        self._turns = _turns_to_come(
            weights.makeup, weights.usual_action, player, order, sizes, unseen, is_spent,
            game.extra_turns[:_LAPS], skips,
        )  # fmt: skip
        if game.timed:
            self._return_loans(game)

    def _return_loans(self, game: "MagicNumbers") -> None:
        """A borrowed Thing scores for its borrower only if the round ends first."""
        for timed in game.timed:
            if not timed.loans or timed.state:
                continue
            if self._has_turn and any(value >= self.room for _, _, value in self.things):
                return
            chance = 1 if timed.until is fx.Until.TURN_ENDS else _RETURNED
            for card, owner in timed.loans:
                if game.in_play(card) and (holder := game.holder(card)) is not None:
                    self._worth[holder] -= chance * game.designs[card].value
                    self._worth[owner] += chance * game.designs[card].value

    def lead(self, things: list[Held], actions: list[float], played: Held | None = None) -> float:
        """The player's lead once the round is scored, with this hand, and after a Thing if one
        is `played`. Each turn to come counts by the chance that the round lasts till then."""
        player, worth, has_turn = self._player, self._worth[:], self._has_turn
        turns, gain, room = self._turns[0], 0.0, self.room - 0.5
        if played:
            gain, room = played[0], room - played[2]
            turns, has_turn = self._turns[has_turn], False
        if has_turn:
            # This turn's Action counts once it is played. Else any would seem better than none.
            actions = [0.0, *actions]
        lost = _LOST if has_turn else _LOST_BY_NEXT_TURN
        thing_count, action_count = len(things), len(actions)
        last = (thing_count if thing_count > action_count else action_count) - 1
        lasts = nobody_out = 1.0
        for seat, turn, slope, tally, points, stays_in in turns:
            if seat != player:
                worth[seat] += lasts * points
                room -= tally
                nobody_out *= stays_in
            elif turn <= last:
                if turn < thing_count:
                    points, later, value = things[turn]
                    gain += lasts * (points - later * lost[turn])
                    room -= value
                if turn < action_count:
                    gain += lasts * actions[turn]
                if turn == last:
                    nobody_out *= 1 - _WILLING
            short = 0.5 + room * slope
            lasts = nobody_out * short if short < 1.0 else nobody_out
            if lasts < _UNLIKELY:
                break
        if len(worth) == 2:
            return worth[player] + gain - worth[1 - player]
        rivals = [worth[seat] for seat in self._order if seat != player]
        return worth[player] + gain - (max(rivals) + sum(rivals) / len(rivals)) / 2


@lru_cache(maxsize=4096)
def _turns_to_come(
    makeup: Makeup,
    action: float,
    player: int,
    order: tuple[int, ...],
    sizes: tuple[int, ...],
    unseen: int,
    is_spent: bool,
    extra_turns: tuple[int, ...],
    skips: tuple[tuple[int, int], ...],
) -> tuple[list[_Coming], list[_Coming]]:
    """All of them, and all but the first. The turn under way counts unless it `is_spent`.

    `sizes` are the hands of the seats in `order`, and `unseen` cards will first add to the tally.
    """
    typical, cards = _typical_turns(makeup, action), dict(zip(order, sizes, strict=True))
    seats = [*filter(order.__contains__, extra_turns), *(order * _LAPS)[is_spent:]]
    for seat, count in skips:
        for _ in range(min(count, seats.count(seat))):
            seats.remove(seat)

    def coming(seats: Sequence[int]) -> Iterator[_Coming]:
        for at, seat in enumerate(seats):
            turn, rivals = seats[:at].count(seat), at + 1 - seats[: at + 1].count(player)
            plan = typical[min(cards[seat], _LARGEST_HAND)][turn]
            yield seat, turn, 1 / _DOUBT[unseen + rivals], *plan

    return [*coming(seats)], [*coming(seats[1:])]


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

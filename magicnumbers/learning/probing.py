"""Measures what each card's text brings, by trying it in positions from self-play."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from random import Random
from statistics import fmean, variance

from magicnumbers import effects as fx
from magicnumbers.bots.greedy import best_move, prospects_after
from magicnumbers.core import hosts, standing, zones
from magicnumbers.core.library import Design, Library
from magicnumbers.engine import Move
from magicnumbers.engine.moves import PLAYS, USES
from magicnumbers.games import CardGame
from magicnumbers.games.magic_numbers import MagicNumbers
from magicnumbers.games.weights import DECISIVE, UNBOUNDED, Promise, Weights
from magicnumbers.learning.fitting import ends_games
from magicnumbers.learning.self_play import Duel, Pulse, Whims, turns_of

#: A card is tried in this many positions, or in the first few if those all agree.
_POSITIONS, _FEW = 16, 5
#: A large deck gets fewer positions, to keep to about this many tries in all.
_TRIES = 1_600
#: Positions come from the first turns of a deal, while there is time for a card to pay.
_EARLY = 6
#: How long a Thing is watched.
_TURNS, _MOST_MOVES = 7, 60
#: A payoff to come counts for less than one in hand, or no Thing would ever be cashed in.
_PATIENCE = 0.75


class _Endless(Exception):
    """A try ended in a loop. That is slow, and teaches nothing."""


def probed(
    duel: Duel, weights: Weights, designs: Iterable[Design], pulse: Pulse
) -> dict[Design, Promise]:
    """The cards need not be in the duel's deck. An Action that only responds is left out."""
    dealt = dict.fromkeys(duel.library.designs[card] for card in duel.library.dealt)
    designs = list(designs)
    count = max(_FEW, min(_POSITIONS, _TRIES // len(dealt)))
    positions = _positions(duel, count, pulse)
    if outsiders := [design for design in designs if design not in dealt]:
        library = Library((*duel.library.designs, *outsiders))
        for position in positions:
            position.extend(library)
    found = {}
    for position in positions:
        position.weights = Weights(weights.makeup, weights.assets)
    for design in designs if positions else ():
        pulse()
        card = positions[0].designs.index(design)
        on_play = in_play = upside = 0.0
        if design.stays and (design.laws or design.usable):
            in_play = _PATIENCE * _sure_part(_sample(_in_play, positions, card))
            if _is_harmless(positions[0], card):
                in_play = max(0, in_play)
        if design.on_play or design.laws or design.points:
            gains = _sample(_on_play, positions, card)
            # Nobody has to play an Action.
            on_play = _sure_part(gains if design.stays else [max(0, g) for g in gains])
            upside = _upside(design, gains, on_play)
        if not design.only_responds:
            # Versions of Python add floats differently, in the last few digits.
            found[design] = Promise(round(on_play, 2), round(in_play, 2), round(upside, 2))
    return found


def _positions(duel: Duel, count: int, pulse: Pulse) -> list[CardGame]:
    positions: list[CardGame] = []
    for number in range(count):
        game, latest = duel.start(number), None
        for turn, _ in enumerate(turns_of(game, number, pulse)):
            latest = game.clone()
            if turn == number % _EARLY:
                break
        positions += [latest] if latest else []
    return positions


def _sample(
    gain: Callable[[CardGame, int, int], float | None], positions: Sequence[CardGame], card: int
) -> list[float]:
    gains: list[float] = []
    with suppress(_Endless):
        for seed, position in enumerate(positions):
            if (found := gain(position, card, seed)) is not None:
                gains.append(found)
            if len(gains) == _FEW and max(gains) - min(gains) < 0.1:
                break
    return gains


def _sure_part(gains: Sequence[float]) -> float:
    """Their mean, shrunk towards nothing by as much as luck could explain."""
    if len(gains) < 2 or not (mean := fmean(gains)):
        return 0
    return mean * mean * mean / (mean * mean + variance(gains) / len(gains))


def _is_harmless(game: CardGame, card: int) -> bool:
    """Whether a Thing's text can cost its controller nothing, whatever aimless players made of it.

    An ability need not be used, and an attachment that is lost with its host has done no harm.
    A ban on the card itself only makes it less useful, and bots would never play it for that.
    """
    rules = (law.rule for law in game.designs[card].laws)
    return hosts.hosts_for(game, game.active, card) is not None or all(
        isinstance(rule, fx.Ban) and isinstance(rule.happening.cards, fx.This) for rule in rules
    )


def _upside(design: Design, gains: Sequence[float], usual: float) -> float:
    """A text that can end the game, or was never seen to do anything, could bring any amount."""
    if ends_games(design.program) or not (design.stays or any(gains)):
        return UNBOUNDED
    return max([usual, *gains]) - usual


def _most(game: CardGame) -> float:
    return 2 * (game.rules.target_score or 1) if isinstance(game, MagicNumbers) else DECISIVE


def _standing(game: CardGame, seat: int) -> float:
    """Prospects, with a win counted as a large lead and not an endless one."""
    most = _most(game)
    if isinstance(game, MagicNumbers) and game.round_ended:
        return max(-most, min(most, game.scores[seat] - game.scores[1 - seat]))
    if game.outcome and not game.outcome.winners:
        return 0
    return max(-most, min(most, game.prospects(seat)))


def _with_card(position: CardGame, card: int, zone: int) -> CardGame:
    game = position.clone()
    zones.relocate(game, card, zone)
    return game


def _asked_again(game: CardGame) -> CardGame:
    game.decision = None
    game.run()
    return game


def _on_play(position: CardGame, card: int, seed: int) -> float | None:
    """What playing it gains at once, beyond what the same card would with no text."""
    seat = position.active
    if position.in_play(card):
        return None
    game = _asked_again(_with_card(position, card, position.layout.hands[seat]))
    design, layout = game.designs[card], game.layout
    copies = (c for c in game.playable(seat) if game.designs[c] is design)
    if (copy := next(copies, None)) is None or Move(seat, PLAYS, copy) not in game.legal_moves():
        return None
    if (
        isinstance(game, MagicNumbers)
        and design.stays
        and game.tally() + design.value >= game.target()
    ):
        return None  # It would end the round with any text.
    after = prospects_after(game, Move(seat, PLAYS, copy))
    zones.relocate(game, copy, (layout.tables if design.stays else layout.spents)[seat])
    if design.stays:
        standing.lift_card(game, copy)
        standing.count_points(game, copy, seat, -1)
    game.spend((design.kind,), None)
    return max(-_most(game), min(_most(game), after - game.prospects(seat)))


def _in_play(position: CardGame, card: int, seed: int) -> float | None:
    """What its controller gains over the next turns, beyond what it would with no text."""
    seat = position.active
    if position.in_play(card):
        return None
    written = _with_card(position, card, position.layout.tables[seat])
    if (able := hosts.hosts_for(written, seat, card)) is not None:
        if not able:
            return None
        written.hosts = {**written.hosts, card: able[seed % len(able)]}
    blank = written.clone()
    standing.lift_card(blank, card)
    # What shows at once, such as a bonus to other Things, is part of playing it.
    shown = _standing(written, seat) - _standing(blank, seat)
    whims = Whims(seed)
    ends = [_standing(_watched(_asked_again(g), card, whims), seat) for g in (written, blank)]
    return ends[0] - ends[1] - shown


def _watched(game: CardGame, card: int, whims: Whims) -> CardGame:
    """Play on aimlessly, except that the card itself is put to good use."""
    last, random = game.turns + _TURNS, Random(0)
    made: set[tuple[int, Move]] = set()
    for _ in range(_MOST_MOVES):
        decision = game.decision
        if decision is None or decision.kind == "deal" or game.turns >= last:
            break
        moves, use = decision.moves, Move(decision.player, USES, card)
        if decision.source == card and len(moves) > 1:
            move = best_move(game.redeal(decision.player, 0), decision, random)
        elif use not in moves or len(moves) == 1:
            move = whims.pick(game, moves, made)
        elif _pays(game, use):
            move = use
        else:
            move = whims.pick(game, tuple(other for other in moves if other != use), made)
        game.apply(move)
    if game.outcome and game.outcome.loop:
        raise _Endless
    return game


def _pays(game: CardGame, use: Move) -> bool:
    """Judged with other luck than the game's own, or a gamble would never be seen to fail."""
    world = game.clone()
    world.chance.seed += 1
    return prospects_after(world, use) > world.prospects(use.player)

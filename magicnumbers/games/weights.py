"""What the things that a player can have are worth in one deck, and how to count them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core import reading
from magicnumbers.core.library import Design, Library
from magicnumbers.core.primitives.ending import WIN
from magicnumbers.effects.lowered import Ends

if TYPE_CHECKING:
    from magicnumbers.games.card_game import CardGame

#: Something that a player has a number of: one of the sorts below, and the deck's name for it.
Asset = tuple[str, str]

STOCK, STAT, COUNTER, CALLED, ANY_CALLED = "stock", "stat", "counter", "called", "any called"
POINTS, THINGS, HAND, TURNS = ("points", ""), ("things", ""), ("hand", ""), ("turns", "")

#: What it is worth to have all of a number that wins the game.
DECISIVE = 40
#: The upside of a card that must always be tried.
UNBOUNDED = 1e9
#: The worth of one of each sort of asset, until play shows otherwise.
_USUAL = {"points": 1, "things": 2, "hand": 0.5, "turns": 2, STOCK: 0.5, STAT: 0.25, COUNTER: 0.25}


class Promise(NamedTuple):
    """What a card's text brings."""

    #: As it is played.
    on_play: float = 0
    #: To its controller, afterwards.
    in_play: float = 0
    #: How much more than `on_play` it may bring in the right position.
    upside: float = 0

    @property
    def by_text(self) -> float:
        return self.on_play + self.in_play


#: A card in hand: the points that it would bring if played now, the part of those that is still
#: to come once it is in play, and what it would add to the tally.
Held = tuple[float, float, float]


@dataclass(frozen=True, eq=False)
class Makeup:
    """What a deck holds."""

    size: int
    #: The value of each Thing.
    things: tuple[int, ...]
    mean_value: float
    mean_thing: float


@dataclass(slots=True)
class Weights:
    """In points for Magic Numbers. In Dvorak, a lead of DECISIVE is as good as a win."""

    makeup: Makeup
    assets: Mapping[Asset, float]
    cards: Mapping[Design, Promise] = field(default_factory=dict)
    #: What the deck's Actions bring on average, which is the guess for one that is not known.
    usual_action: float = 2.5
    #: The types and titles whose Things are counted.
    names: frozenset[str] = field(init=False)
    _appraised: tuple[Sequence[Design], list[Held]] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.names = frozenset(name for sort, name in self.assets if sort == CALLED)
        self._appraised = (), []

    def held(self, designs: Sequence[Design]) -> list[Held]:
        """What each card of a game of Magic Numbers is worth, by its number."""
        appraised, worth = self._appraised
        if appraised is not designs:
            worth = [*map(self._appraisal, designs)]
            self._appraised = designs, worth
        return worth

    def _appraisal(self, design: Design) -> Held:
        # Python's arithmetic is quickest when every number is a float.
        on_play, in_play, _ = map(float, self.promise(design))
        if design.stays:
            return design.value + on_play + in_play, in_play, float(design.value)
        return on_play, in_play, 0.0

    def of(self, asset: Asset) -> float:
        return self.assets.get(asset, _USUAL.get(asset[0], 0))

    def promise(self, design: Design) -> Promise:
        return self.cards.get(design) or Promise(0 if design.stays else self.usual_action)

    def knowing(self, cards: Mapping[Design, Promise]) -> "Weights":
        return replace(self, cards={**self.cards, **cards})


@lru_cache(maxsize=8)
def first_guess(library: Library, target: int | None) -> Weights:
    """All that can be read off the rules: which numbers win or lose the game."""
    assets = {POINTS: DECISIVE / target} if target else {}
    rules = [law.rule for rule in library.rules for law in library.designs[rule].laws]
    for ending in (rule for rule in rules if isinstance(rule, Ends)):
        for node in fx.walk(ending):
            match node:
                case fx.Compare(fx.Stock(_, name), fx.Comparison(relation, fx.Number(bound))):
                    is_a_rise = relation in (fx.Relation.AT_LEAST, fx.Relation.ABOVE)
                    size = DECISIVE / bound if bound > 0 else 1.5
                    asset = POINTS if name == fx.POINTS else (STOCK, name)
                    assets[asset] = size if is_a_rise == (ending.verb == WIN) else -size
    dealt = [library.designs[card] for card in library.dealt]
    size, things = len(dealt) or 1, tuple(design.value for design in dealt if design.stays)
    mean = sum(design.value for design in dealt) / size
    return Weights(Makeup(size, things, mean, sum(things) / (len(things) or 1)), assets)


def worth_of(game: "CardGame", seat: int, weights: Weights) -> float:
    """What a player's assets come to, with all that their Things will go on to bring."""
    worth, rates, known = 0.0, weights.assets, weights.cards
    for asset, count in assets_of(game, seat, weights.names).items():
        if count:
            worth += count * (rates[asset] if asset in rates else _USUAL.get(asset[0], 0))
    for card in game.things(seat):
        if promise := known.get(game.designs[card]):
            worth += promise.in_play
    return worth


def assets_of(game: "CardGame", seat: int, names: frozenset[str]) -> dict[Asset, int]:
    """All that is public about what a player has."""
    things, cards, limit = game.things(seat), len(game.hand(seat)), game.rules.hand_limit
    assets = {
        POINTS: game.scores[seat],
        THINGS: len(things),
        # A full hand is as good as one card short, since the next draw would overflow it.
        HAND: cards if limit is None else min(cards, limit - 1),
        TURNS: game.extra_turns.count(seat) - game.skips.get(seat, 0),
    }
    for (holder, name), count in game.stocks.items():
        if holder == seat:
            assets[STOCK, name] = count
    for card in things:
        if game.layout.stats:
            for name, size in reading.stats_of(game, card).items():
                asset = STAT, name
                assets[asset] = assets.get(asset, 0) + size
        if card in game.counters:
            for name, count in game.counters[card].items():
                assets[COUNTER, name] = assets.get((COUNTER, name), 0) + count
        if not names.isdisjoint(game.designs[card].names):
            for name in sorted(names & game.designs[card].names):
                assets[CALLED, name] = assets.get((CALLED, name), 0) + 1
                assets[ANY_CALLED, name] = 1
    return assets

"""PINKs, from Sunday Comix: handicap racing with number cards. No card has any text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, Self

from magicnumbers.core.library import Library
from magicnumbers.deck import Rules
from magicnumbers.engine import (
    NO_HUNCH,
    Chance,
    Decision,
    IllegalMove,
    Move,
    Outcome,
    Pile,
    Remark,
    Shortlist,
    View,
)
from magicnumbers.engine.moves import DEALS, PASSES, PLAYS
from magicnumbers.games import pinks_prospects
from magicnumbers.games.pinks_table import (
    BOOSTING,
    DECLARING,
    HAND_SIZE,
    NOS_SIZE,
    PICKING,
    SCORED,
    Cards,
    Grid,
    PinksTable,
    forced_by,
    packs_for,
)

DECLARES = "declares"
BOOSTS = "boosts"


def written(numbers: Iterable[int]) -> str:
    """Some cards as a move names them: "3, 3, 9"."""
    return ", ".join(map(str, sorted(numbers)))


class Pinks(PinksTable):
    """Start one with `shuffled`, `from_pack` or `from_grid`."""

    @classmethod
    def shuffled(
        cls,
        library: Library,
        rules: Rules,
        names: Sequence[str],
        seed: int,
        *,
        facts: Mapping[tuple[int, str], bool] | None = None,
        logged: bool = False,
    ) -> Self:
        """A whole game. The library is one pack, of which only the values count."""
        pack = [design.value for design in library.designs]
        return cls.from_pack(pack, rules, names, seed, logged=logged)

    @classmethod
    def from_pack(
        cls, pack: Sequence[int], rules: Rules, names: Sequence[str], seed: int, *, logged: bool
    ) -> Self:
        game = cls(pack, tuple(pack) * packs_for(len(names)), rules, names, seed)
        game.log = [] if logged else None
        game.stock = tuple(game.chance.shuffled(range(game.opened)))
        game.nos = game.deal_out(NOS_SIZE)
        game._start_round()
        return game

    @classmethod
    def from_grid(cls, pack: Sequence[int], grid: Grid, rules: Rules, seed: int) -> Self:
        """A game just after a deal."""
        numbers: list[int] = []

        def numbered(cards: Sequence[int]) -> Cards:
            numbers.extend(cards)
            return tuple(range(len(numbers) - len(cards), len(numbers)))

        hands = [numbered(racer.hand) for racer in grid.racers]
        nos = [numbered(racer.nos) for racer in grid.racers]
        discards = [numbered(racer.discards) for racer in grid.racers]
        stock, used = numbered(grid.stock), numbered(grid.used)
        game = cls(pack, numbers, rules, [racer.name for racer in grid.racers], seed)
        game.hands, game.nos, game.discards = hands, nos, discards
        game.stock, game.used = stock, used
        game.handicaps = [racer.handicap for racer in grid.racers]
        game.wins = [racer.wins for racer in grid.racers]
        game.round, game.lead, game.log = grid.round, grid.lead, []
        game._ask()
        return game

    @classmethod
    def cards_needed(cls, rules: Rules, players: int) -> int:
        """In one pack."""
        return -(-(HAND_SIZE + NOS_SIZE) * players // packs_for(players))

    def legal_moves(self) -> tuple[Move, ...]:
        return self.decision.moves if self.decision else ()

    def apply(self, move: Move) -> None:
        if self.decision is None or move not in self.decision.moves:
            raise IllegalMove(f"The rules refuse this move: {self.why_not(move)}.")
        self.asked += 1
        if self.phase == DECLARING:
            self._declare(move.player, move.number or 0)
        elif self.phase == PICKING:
            self._pick(move.player, self.cards_of(move))
        elif self.phase == BOOSTING:
            self._boost(move.player, boosts=move.verb == BOOSTS)
        else:
            self._clear_round()
        self._ask()

    def cards_of(self, move: Move) -> Cards:
        """The cards in hand that a legal `plays` names."""
        left, cards = list(self.hands[move.player]), []
        for number in map(int, move.words.split(", ")):
            cards.append(next(card for card in left if self.numbers[card] == number))
            left.remove(cards[-1])
        return tuple(cards)

    def _ask(self) -> None:
        seat = self.active
        if self.outcome is not None:
            self.decision = None
        elif self.phase == DECLARING:
            sizes = range(1, min(HAND_SIZE, len(self.hands[seat])) + 1)
            moves = tuple([Move(seat, DECLARES, number=size) for size in sizes])
            self.decision = Decision(seat, "turn", moves, "how many cards to use")
        elif self.phase == PICKING:
            picks = combinations(sorted(self.numbers_of(self.hands[seat])), self.declared[seat])
            moves = tuple([Move(seat, PLAYS, words=written(p)) for p in dict.fromkeys(picks)])
            self.decision = Decision(seat, "turn", moves, "which cards to use")
        elif self.phase == BOOSTING:
            moves = (Move(seat, PASSES), Move(seat, BOOSTS))[: 2 if self.nos[seat] else 1]
            self.decision = Decision(seat, "turn", moves, "a boost", forced=len(moves) == 1)
        else:
            about = "dealing the next round"
            self.decision = Decision(seat, "deal", (Move(seat, DEALS),), about, forced=True)

    def _tell(self, kind: str, player: int | None = None, cards: Cards = (), **more: Any) -> None:
        if self.log is not None:
            self.log.append(Remark(kind, player, cards, **more))

    def _enter(self, phase: str) -> None:
        self.phase, self.asked = phase, 0

    def _start_round(self) -> None:
        self._tell("race", self.lead, number=self.round)
        if len(self.stock) < HAND_SIZE * len(self.names):
            self._tell("stock short", number=self.round, words=self.rules.when_short)
            self.restock()
        self.hands = self.deal_out(HAND_SIZE)
        for seat in self.seat_order():
            self._tell("deal", seat, self.hands[seat], witnesses=(seat,))
        self._enter(DECLARING)
        self._ask()

    def _declare(self, seat: int, size: int) -> None:
        before, self.declared[seat] = self.declared[seat], size
        # The first lap always counts as a change, since nobody has declared before it.
        self.lap_changed |= size != before
        words = "" if not before else "same" if size == before else "changed"
        self._tell("declare", seat, number=size, words=words)
        laps, part = divmod(self.asked, len(self.names))
        if not part:
            if not self.lap_changed or laps == self.rules.declare_laps:
                self._enter(PICKING)
            self.lap_changed = False

    def _pick(self, seat: int, cards: Cards) -> None:
        self.chosen[seat] = cards
        self.hands[seat] = tuple([card for card in self.hands[seat] if card not in cards])
        self._tell("pick", seat, cards, witnesses=(seat,))
        if self.asked == len(self.names):
            self._reveal()

    def _reveal(self) -> None:
        seats = self.seat_order()
        forcing = {seat: forced_by(self.numbers_of(self.chosen[seat])) for seat in seats}
        for seat in seats:
            cards = self.shown[seat] = self.chosen[seat]
            self.discards[seat] += self.hands[seat]
            self.hands[seat] = self.chosen[seat] = ()
            speed = sum(self.numbers_of(cards))
            self.totals[seat] = speed + self.handicaps[seat]
            self._tell("show", seat, cards, number=speed, total=self.totals[seat])
        for seat in seats:
            if forcing[seat]:
                self._tell("set", seat, number=forcing[seat])
        for seat in seats:
            for _ in range(min(sum(forcing.values()) - forcing[seat], len(self.nos[seat]))):
                self._turn_up(seat, "forced")
        self._enter(BOOSTING)
        self.passes = 0

    def _turn_up(self, seat: int, why: str) -> None:
        card, self.nos[seat] = self.nos[seat][0], self.nos[seat][1:]
        self.shown[seat] += (card,)
        number = self.numbers[card]
        self.totals[seat] += number
        self._tell("nos", seat, (card,), number=number, total=self.totals[seat], words=why)

    def _boost(self, seat: int, *, boosts: bool) -> None:
        if boosts:
            self.passes = 0
            self._turn_up(seat, "boost")
            return
        self.passes += 1
        self._tell("hold", seat)
        if self.passes == len(self.names):
            self._score()

    def _score(self) -> None:
        best = max(self.totals)
        margin = best - max((total for total in self.totals if total < best), default=best)
        self.handicaps = [best - total for total in self.totals]
        for seat in sorted(self.seat_order(), key=self.handicaps.__getitem__):
            if gap := self.handicaps[seat]:
                self._tell("handicap", seat, number=gap, total=self.totals[seat])
            else:
                self.wins[seat] += 1
                self._tell("wins round", seat, number=margin, total=self.wins[seat])
        self._enter(SCORED)
        if winners := tuple(s for s, wins in enumerate(self.wins) if wins >= self.rules.wins):
            self.outcome = Outcome(winners, "score")
            self._tell("game over", words="wins")
        else:
            self.lead = (self.lead + 1) % len(self.names)

    def _clear_round(self) -> None:
        """The scored table has stayed as it was until now."""
        seats = len(self.names)
        self.used += tuple([card for cards in self.shown for card in cards])
        self.shown, self.declared, self.totals = [()] * seats, [0] * seats, [0] * seats
        self.round += 1
        self._start_round()

    def view(self, player: int) -> View:
        blind = self.with_hidden(player, self._unseen(player), Chance(0))
        blind.decision = self.decision if self.decision and self.active == player else None
        return View(player, blind.decision, blind)

    def redeal(self, player: int, seed: int) -> Self:
        chance = Chance(seed)
        world = self.with_hidden(player, chance.shuffled(self._unseen(player)), chance)
        world._ask()
        return world

    def _unseen(self, player: int) -> list[int]:
        """In an order that says nothing of where they are."""
        return sorted(sorted(self.hidden_from(player)), key=self.numbers.__getitem__)

    def title(self, card: int) -> str:
        return str(self.numbers[card])

    def describe(self, move: Move) -> str:
        what = move.words if move.number is None else move.number
        return f"{self.names[move.player]} {move.verb} {what}".rstrip()

    def why_not(self, move: Move) -> str:
        """Empty if the move is legal."""
        if self.decision is None:
            return "the game is over"
        if move in self.decision.moves:
            return ""
        seat, name = self.active, self.names[self.active]
        if move.player != seat:
            return f"it is {name} who must decide"
        if self.phase == DECLARING and move.verb == DECLARES:
            return f"a player uses from 1 to {len(self.decision.moves)} cards"
        if self.phase == PICKING and move.verb == PLAYS:
            if len(move.words.split(",")) == self.declared[seat]:
                return f"{name} does not hold those cards"
            return f"{name} declared {self.declared[seat]}, and must use just that many"
        if self.phase == BOOSTING and move.verb == BOOSTS:
            return f"{name} has no NOS card left"
        return f"{name} must first decide on {self.decision.about}"

    def piles(self, player: int | None) -> tuple[Pile, ...]:
        hidden = () if player is None else set(self.hidden_from(player))
        places: list[tuple[str, int | None, Sequence[int]]] = [
            ("stock", None, self.stock),
            ("used", None, self.used),
            ("spare packs", None, range(self.opened, len(self.numbers))),
        ]
        for seat in range(len(self.names)):
            places += [
                ("hand", seat, self.hands[seat]),
                ("NOS", seat, self.nos[seat]),
                ("chosen", seat, self.chosen[seat]),
                ("table", seat, self.shown[seat]),
                ("discards", seat, self.discards[seat]),
            ]
        return tuple(
            Pile(name, owner, tuple([None if card in hidden else card for card in cards]))
            for name, owner, cards in places
        )

    def figures(self, player: int | None) -> Mapping[str, int]:
        if player is None:
            return {"round": self.round, "stock": len(self.stock)}
        figures = {
            "wins": self.wins[player],
            "handicap": self.handicaps[player],
            "NOS": len(self.nos[player]),
        }
        if self.phase in (BOOSTING, SCORED):
            figures["total"] = self.totals[player]
        elif self.declared[player]:
            figures["declared"] = self.declared[player]
        return figures

    def census(self) -> Counter[str]:
        return Counter(map(str, self.numbers))

    def prospects(self, player: int) -> float:
        return pinks_prospects.prospects(self, player)

    def shortlists(self, moves: Sequence[Move]) -> Iterator[Shortlist]:
        yield dict.fromkeys(moves, NO_HUNCH)

    def rehearsal(self) -> Self:
        return self.clone()

    def luck(self) -> object:
        """Any move may turn a card up, so this is never the same twice."""
        return object()

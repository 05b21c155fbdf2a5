"""Counts what happens in games, from their logs. Each game has a recorder of its own."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import ClassVar

from magicnumbers import effects as fx
from magicnumbers.core import prices
from magicnumbers.core.laws import PRICE
from magicnumbers.engine import Remark
from magicnumbers.games import CardGame
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Pulse, Setup, Trial

#: Remarks that a card's text can cause without having changed anything.
IDLE = frozenset(
    {
        *("play", "use", "arrive", "trigger", "condition met", "reshuffle", "roll", "flip"),
        *("choose player", "choose card", "choose number", "choose mode", "chance picks"),
        *("accepts", "declines", "cannot", "no target", "nothing to draw"),
    }
)

_UNCOUNTED = IDLE - {"play"} | {"turn", "end turn", "round", "turn up", "contribute", "pass"}

#: The resources that every game of Dvorak has, beside the players' numbers.
THINGS, HAND = "Things in play", "cards in hand"
#: Resources are followed for so many of each player's turns, or rounds.
_STAGES = 40


class Recorder:
    """Counts what all games have: winners, endings and comebacks."""

    #: The kinds of decision before which `pause` is called.
    moments: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, setup: Setup, tally: Tally) -> None:
        self.setup, self.tally = setup, tally
        #: Who was alone in the lead at each stage of the game in hand, the last one apart.
        self.leaders: list[int | None] = []

    def record(self, number: int, pulse: Pulse) -> None:
        trial, tally = Trial(self.setup, number), self.tally
        self.begin(trial)
        for _ in trial.play(pulse, self.moments):
            self.pause(trial)
        self.finish(trial)
        assert trial.game.outcome is not None
        winners, ending, loop = trial.game.outcome
        tally["totals"]["games"] += 1
        tally["totals"]["decisions"] += len(trial.moves)
        tally["endings"][ending] += 1
        for seat in winners:
            tally["wins by seat"][seat] += 1
            tally["wins by bot"][trial.lineup[seat]] += 1
        if loop:
            tally["loops"][loop] += 1
            tally.note_example(loop, number)
        elif ending == "limit":
            tally.note_example("limit", number)
        elif len(winners) != 1:
            tally["totals"]["draws"] += 1
        if winners and (leader := self.halfway_leader()) is not None:
            tally["comebacks"][leader not in winners] += 1

    def begin(self, trial: Trial) -> None:
        self.leaders = []

    def pause(self, trial: Trial) -> None:
        """Look at a game in progress."""

    def finish(self, trial: Trial) -> None:
        """Look at a game that has ended."""

    def note_leader(self, standings: Sequence[float]) -> None:
        self.leaders.append(_leader(standings))

    def halfway_leader(self) -> int | None:
        return self.leaders[(len(self.leaders) - 1) // 2] if self.leaders else None


def _leader(standings: Sequence[float]) -> int | None:
    best = max(standings)
    seats = [seat for seat, standing in enumerate(standings) if standing == best]
    return seats[0] if len(seats) == 1 else None


class CardRecorder(Recorder):
    """Follows each card from deal to deal. Within one deal, a card counts once."""

    def __init__(self, setup: Setup, tally: Tally) -> None:
        super().__init__(setup, tally)
        self._titles = [design.title for design in setup.box.library.designs]

    def begin(self, trial: Trial) -> None:
        super().begin(trial)
        card_game(trial).unlogged = _UNCOUNTED
        self.turns = 0
        self._held: list[set[int]] = [set() for _ in range(self.setup.players)]
        self._read = 0
        #: What each player had at each stage.
        self.stages: list[list[dict[str, int]]] = [[] for _ in self._held]
        #: The cards to count in each table. Counting is quicker once a game than once a deal.
        self._cards: defaultdict[str, list[int]] = defaultdict(list)

    def close_deal(self, game: CardGame) -> int:
        """Count all since the last deal, and give the number of turns in it."""
        assert game.log is not None
        cards, held, turns = self._cards, self._held, game.turns
        drawn: set[int] = set()
        played: set[int] = set()
        effective: set[int] = set()
        for remark in game.log[self._read :]:
            kind = remark.kind
            if kind == "play":
                played.add(remark.cards[0])
            else:
                if remark.source is not None and kind not in IDLE:
                    effective.add(remark.source)
                if kind == "deal" or kind == "draw":
                    drawn.update(remark.cards)
                    held[remark.player or 0].update(remark.cards)
                elif kind == "move":
                    if remark.words == "hand":
                        drawn.update(remark.cards)
                        held[remark.other or 0].update(remark.cards)
                    elif remark.words == "table":
                        cards["put into play"] += remark.cards
                elif kind == "set out" or kind == "set out for nobody":
                    cards["put into play"] += remark.cards
                elif kind == "score" or kind == "round ends":
                    self.note_scoring(remark)
        self._read = len(game.log)
        self.turns += turns
        cards["drawn"] += drawn | played
        cards["played"] += played
        cards["effective"] += effective
        for seat in range(len(held)):
            cards["stuck"] += set(game.hand(seat)) - played
        return turns

    def note_scoring(self, remark: Remark) -> None:
        """Take note of a round's end, or of a score for it."""

    def finish(self, trial: Trial) -> None:
        assert trial.game.outcome is not None
        self.tally["turns"][self.turns] += 1
        if trial.game.outcome.winners:
            self._note_win(card_game(trial), trial.game.outcome.winners, trial.number)
        for table, counted in self._cards.items():
            self.tally[table].update(counted)
        for seat, cards in enumerate(self._held):
            result = "held and won" if seat in trial.game.outcome.winners else "held and lost"
            self.tally[result].update(set(map(self._titles.__getitem__, cards)))

    def _note_win(self, game: CardGame, winners: tuple[int, ...], number: int) -> None:
        tally = self.tally
        tally["turns to a win"][self.turns] += 1
        tally.note_example(("turns", self.turns), number)
        if (card := self.decider(game)) is not None:
            tally["decided by"][card] += 1
        sums, counts = tally["resources"], tally["stages"]
        for seat, stages in enumerate(self.stages):
            won = seat in winners
            for at, figures in enumerate(stages[:_STAGES]):
                counts[at, won] += 1
                for name, size in figures.items():
                    sums[name, at, won] += size

    def decider(self, game: CardGame) -> int | None:
        """The card or special rule whose text ended the game, if any did."""
        assert game.outcome is not None and game.log is not None
        if game.outcome.ending == "score":
            return None
        last = "out of the game" if game.outcome.ending == "last standing" else "game over"
        return next((remark.source for remark in reversed(game.log) if remark.kind == last), None)

    def note_figures(self, game: CardGame, seat: int) -> dict[str, int]:
        figures = dict(game.figures(seat))
        figures["points"] = figures.pop("score")
        self.stages[seat].append(figures)
        return figures


class DvorakRecorder(CardRecorder):
    """Looks at the table as each turn opens. The lead is the bots' own estimate."""

    moments = frozenset({"turn"})

    def begin(self, trial: Trial) -> None:
        super().begin(trial)
        self._turn = self._openings = 0
        #: The table as each turn opened, from halfway on. Copying one is quicker than judging it.
        self._second_half: deque[CardGame] = deque()
        #: For each card with a price that was in hand, whether it could ever be paid for.
        self._affordable: dict[int, bool] = {}

    def pause(self, trial: Trial) -> None:
        game = card_game(trial)
        if game.turns == self._turn:
            return
        self._turn, seat = game.turns, game.active
        self._openings += 1
        self._second_half.append(game.sketch())
        if len(self._second_half) > self._openings // 2 + 1:
            self._second_half.popleft()
        figures = self.note_figures(game, seat)
        figures[THINGS], figures[HAND] = len(game.things(seat)), len(game.hand(seat))
        for card in game.hand(seat) if PRICE in game.in_force else ():
            if not self._affordable.get(card):
                self._affordable[card] = not prices.shortage(game, seat, card)

    def halfway_leader(self) -> int | None:
        if not self._second_half:
            return None
        game = self._second_half[0]
        return _leader([game.prospects(seat) for seat in range(len(game.names))])

    def decider(self, game: CardGame) -> int | None:
        """A race for points is decided by whatever gave the winner their last."""
        assert game.outcome is not None and game.log is not None
        if game.outcome.ending != "score":
            return super().decider(game)
        winners = game.outcome.winners
        gains = (r for r in reversed(game.log) if r.words == fx.POINTS and r.player in winners)
        return next((remark.source for remark in gains), None)

    def finish(self, trial: Trial) -> None:
        self.close_deal(card_game(trial))
        played = set(self._cards["played"])
        self._cards["priced"] += self._affordable
        self._cards["affordable"] += (
            c for c, is_so in self._affordable.items() if is_so or c in played
        )
        super().finish(trial)


class MagicNumbersRecorder(CardRecorder):
    moments = frozenset({"deal"})

    def pause(self, trial: Trial) -> None:
        game = card_game(trial)
        self.tally["round turns"][self.close_deal(game)] += 1
        seats = range(len(game.names))
        # Between rounds only counters could make the bots' estimate differ from the scores.
        self.note_leader([game.prospects(seat) for seat in seats] if game.stocks else game.scores)
        for seat in seats:
            self.note_figures(game, seat)

    def note_scoring(self, remark: Remark) -> None:
        self.tally["scores" if remark.kind == "score" else "round endings"][remark.words] += 1

    def finish(self, trial: Trial) -> None:
        self.tally["round turns"][self.close_deal(card_game(trial))] += 1
        self.tally["rounds"][len(self.leaders) + 1] += 1
        super().finish(trial)


def card_game(trial: Trial) -> CardGame:
    assert isinstance(trial.game, CardGame)
    return trial.game

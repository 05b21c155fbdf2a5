"""Counts what happens in games, from their logs. Each game has a recorder of its own."""

from collections import defaultdict
from collections.abc import Sequence
from typing import ClassVar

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
        self.begin()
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
        if winners and self.leaders:
            leader = self.leaders[(len(self.leaders) - 1) // 2]
            if leader is not None:
                tally["comebacks"][leader not in winners] += 1

    def begin(self) -> None:
        self.leaders = []

    def pause(self, trial: Trial) -> None:
        """Look at a game in progress."""

    def finish(self, trial: Trial) -> None:
        """Look at a game that has ended."""

    def note_leader(self, standings: Sequence[float] | Sequence[tuple[int, int]]) -> None:
        best = max(standings)
        seats = [seat for seat, standing in enumerate(standings) if standing == best]
        self.leaders.append(seats[0] if len(seats) == 1 else None)


class CardRecorder(Recorder):
    """Follows each card from deal to deal. Within one deal, a card counts once."""

    def __init__(self, setup: Setup, tally: Tally) -> None:
        super().__init__(setup, tally)
        self._titles = [design.title for design in setup.box.library.designs]

    def begin(self) -> None:
        super().begin()
        self.turns = 0
        self._held: list[set[int]] = [set() for _ in range(self.setup.players)]
        self._read = 0
        #: The cards to count in each table. Counting is quicker once a game than once a deal.
        self._cards: defaultdict[str, list[int]] = defaultdict(list)

    def close_deal(self, game: CardGame) -> int:
        """Count all since the last deal, and give the number of turns in it."""
        assert game.log is not None
        cards, held, turns = self._cards, self._held, 0
        drawn: set[int] = set()
        played: set[int] = set()
        effective: set[int] = set()
        for remark in game.log[self._read :]:
            kind = remark.kind
            if kind == "turn":
                turns += 1
            elif kind == "play":
                played.add(remark.cards[0])
            elif kind != "end turn":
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
        for table, counted in self._cards.items():
            self.tally[table].update(counted)
        for seat, cards in enumerate(self._held):
            result = "held and won" if seat in trial.game.outcome.winners else "held and lost"
            self.tally[result].update(set(map(self._titles.__getitem__, cards)))


class DvorakRecorder(CardRecorder):
    """The lead is the most points, and then the most Things, as each turn opens.

    Under special rules those may count for nothing, so it is the bots' own estimate.
    """

    moments = frozenset({"turn"})

    def pause(self, trial: Trial) -> None:
        game = card_game(trial)
        if game.turns <= len(self.leaders):
            return
        if game.layout.is_special:
            self.note_leader([game.prospects(seat) for seat in range(len(game.names))])
        else:
            self.note_leader([(n, len(game.things(seat))) for seat, n in enumerate(game.scores)])

    def finish(self, trial: Trial) -> None:
        self.close_deal(card_game(trial))
        super().finish(trial)


class MagicNumbersRecorder(CardRecorder):
    moments = frozenset({"deal"})

    def pause(self, trial: Trial) -> None:
        game = card_game(trial)
        self.tally["round turns"][self.close_deal(game)] += 1
        self.note_leader(game.scores)

    def note_scoring(self, remark: Remark) -> None:
        self.tally["scores" if remark.kind == "score" else "round endings"][remark.words] += 1

    def finish(self, trial: Trial) -> None:
        self.tally["round turns"][self.close_deal(card_game(trial))] += 1
        self.tally["rounds"][len(self.leaders) + 1] += 1
        super().finish(trial)


def card_game(trial: Trial) -> CardGame:
    assert isinstance(trial.game, CardGame)
    return trial.game

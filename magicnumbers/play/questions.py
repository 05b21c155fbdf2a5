"""Who is being asked what, in a game that is played on pages.

In a discreet game nothing that one seat is asked may show on another's screen. So everyone who
might respond is asked at once, and a card that asks from a hidden place holds the others' view
still until it is answered.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256

from magicnumbers.base.problems import UsageError
from magicnumbers.engine import Decision, Game, Move
from magicnumbers.engine.moves import CONTRIBUTES, PLAYS, USES
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import is_at_rest, is_waiting
from magicnumbers.language import CheckedCard
from magicnumbers.play.history import Moment
from magicnumbers.play.proposals import fitted_to
from magicnumbers.play.sitting import Sitting

#: The bot that plays for a person who is away.
STAND_IN = "greedy"


@dataclass(frozen=True)
class Question:
    seat: int
    #: The game as it stands when this is answered.
    game: Game
    #: Made only from what the seat knows, so it is the same after a restart and leaks nothing.
    id: str
    #: The bot that must answer; empty for a person.
    bot: str

    @property
    def decision(self) -> Decision:
        assert self.game.decision is not None
        return self.game.decision

    @property
    def is_secret(self) -> bool:
        return is_secret(self.game)

    @property
    def is_feint(self) -> bool:
        """There is nothing to decide. It is asked only so that the others cannot tell."""
        decision = self.decision
        is_real = decision.kind in ("turn", "deal") or is_waiting(self.game)
        return not is_real and (decision.forced or len(decision.moves) == 1)


def is_secret(game: Game) -> bool:
    """Whether the card that asks is one that the other players cannot see."""
    decision = game.decision
    if not isinstance(game, CardGame) or not game.is_discreet or decision is None:
        return False
    # A block or an attachment names a card too, but it is the rules that ask.
    is_its_own = decision.kind != "response" and None not in (decision.source, game.scope.source)
    return is_its_own and None in map(game.source_for, range(len(game.names)))


class Questions:
    """Seats count from 0, and moves from 1."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._history = sitting, sitting.history
        self._setup = self._history.setup
        #: The people's seats that a bot is playing for now.
        self.stand_ins: frozenset[int] = frozenset()
        #: Responses that wait for those of earlier seats, by their question's id.
        self.answers: dict[str, int] = {}
        self._counts: list[tuple[Moment, tuple[int, ...]]] = []

    def is_automatic(self, game: Game) -> bool:
        """Whether the last of the moves is made without asking anyone."""
        decision = game.decision
        if decision is None or decision.kind == "deal" or is_waiting(game):
            return False
        if decision.moves[0].verb == CONTRIBUTES and self._setup.deal:
            # Whoever is trying a card out is not invited to give it away.
            return decision.player == self._setup.deal[1] and game.figures(None)["round"] == 1
        if not decision.forced or not isinstance(game, CardGame) or not game.is_discreet:
            return decision.forced
        # That a choice of hidden cards, or of what they can pay for, is no choice is a secret.
        hidden, place = game.layout.hidden, game.place
        return not any(
            m.words or (m.card is not None and hidden[place[m.card]]) for m in decision.moves
        )

    def settle(self) -> None:
        """Make the moves that need nobody, and those that are already answered."""
        while decision := self._history.game.decision:
            if self.is_automatic(self._history.game):
                self._history.move(decision.moves[0 if decision.forced else -1], None)
                continue
            first = self._asked(self._history.game)
            if (number := self.answers.pop(first.id, None)) is None:
                break
            self._history.move(decision.moves[number - 1], None if first.bot else first.seat)
        still_open = {question.id for question in self._all()}
        self.answers = {key: number for key, number in self.answers.items() if key in still_open}

    def open(self) -> dict[int, Question]:
        """Those that have no answer yet, by seat."""
        return {each.seat: each for each in self._all() if each.id not in self.answers}

    def _all(self) -> list[Question]:
        game = self._history.game
        if game.decision is None:
            return []
        found = [self._asked(game)]
        while self._setup.is_discreet and game.decision and game.decision.kind == "response":
            game = game.clone()
            game.log = []
            game.apply(game.legal_moves()[-1])
            after = game.decision
            is_next = after and after.kind == "response" and not game.log
            if not after or not is_next or after.player in (each.seat for each in found):
                break
            found.append(self._asked(game))
        return found

    def seat_asked(self, game: Game) -> int:
        """Bots leave it to a person to look at a scored table, and to apply a manual card."""
        assert game.decision is not None
        seat, count = game.decision.player, len(game.names)
        if game.decision.kind != "deal" and not is_waiting(game):
            return seat
        onward = ((seat + step) % count for step in range(count))
        return next((other for other in onward if not self.bot_in(other)), seat)

    def bot_in(self, seat: int) -> str:
        return self._setup.players[seat].bot or STAND_IN * (seat in self.stand_ins)

    def _asked(self, game: Game) -> Question:
        assert game.decision is not None
        seat, decision = self.seat_asked(game), game.decision
        source = None if decision.source is None else game.title(decision.source)
        known = (
            seat,
            self._known_moves()[seat],
            decision.about,
            source,
            *map(game.describe, decision.moves),
        )
        return Question(
            seat, game, sha256(ascii(known).encode()).hexdigest()[:12], self.bot_in(seat)
        )

    def _known_moves(self) -> tuple[int, ...]:
        """For each seat, how many moves were its own or played a card.

        That tells a question from the next like it, yet a new card spoils no click on its way.
        """
        moments, counts = self._history.moments, self._counts
        while counts and (
            len(counts) > len(moments) or counts[-1][0] is not moments[len(counts) - 1]
        ):
            counts.pop()
        for moment in moments[len(counts) :]:
            move, before = moment.move, counts[-1][1] if counts else [0] * len(self._setup.players)
            is_open = move is not None and move.verb in (PLAYS, USES)
            own = (moment.person, move and move.player)
            counts.append(
                (moment, tuple(n + (is_open or at in own) for at, n in enumerate(before)))
            )
        return counts[-1][1]

    def answer(self, seat: int, asked: str, number: int) -> bool:
        """False if that question is no longer open, as after a second click."""
        question = self.open().get(seat)
        if question is None or question.id != asked:
            return False
        if not 1 <= number <= len(question.decision.moves):
            raise UsageError(f"There is no move {number}.")
        self.answers[asked] = number
        self.settle()
        return True

    def thinking(self, question: Question, bot: str) -> Callable[[], int]:
        """Works out a bot's answer on a copy of the game, so it may run on another thread."""
        game = question.game.clone()
        if isinstance(game, CardGame):
            game.is_discreet = False  # Feints would only slow its look ahead.
        return lambda: game.legal_moves().index(self._sitting.choice_of(bot, game, question.id)) + 1

    def by_hand(self, seat: int, asked: str, line: str, *, is_last: bool = False) -> bool:
        """Like `answer`, for what a manual card does. After its last line the game goes on."""
        question = self.open().get(seat)
        if question is None or question.id != asked:
            return False
        if refusal := self._sitting.why_not_by_hand():
            raise UsageError(refusal)
        self._history.typed_by_hand(line, seat)
        self.settle()
        after = self.open().get(seat)
        if is_last and after and is_waiting(after.game):
            self.answer(seat, after.id, 1)
        return True

    @property
    def takes_cards(self) -> bool:
        return not self._sitting.why_not_write()

    def add_card(self, checked: CheckedCard) -> None:
        """Unless another card is being played just now."""
        if not self.takes_cards:
            return
        game = self._history.game
        assert isinstance(game, CardGame)
        self._history.add_card(fitted_to(game, self._history.deck, checked), None)
        self.settle()

    def undo_point(self, seat: int, *, last: int | None = None) -> int | None:
        """The moment of the seat's latest move that can be taken back."""
        moments = self._history.moments
        for at in range(len(moments) - 1 if last is None else last, 0, -1):
            if moments[at].person == seat and self._is_open_deed(moments[at - 1].game, moments[at]):
                return at
        return None

    def _is_open_deed(self, before: Game, moment: Moment) -> bool:
        """To ask to take back a secret answer would be to tell of it."""
        move: Move | None = moment.move
        if not self._setup.is_discreet or move is None or move.verb in (PLAYS, USES):
            return True
        return is_at_rest(before) and not is_waiting(before)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Whatever interrupts the block, the game is left as it was before it."""
        before = self._history.moments[:], dict(self.answers), self.stand_ins
        try:
            yield
        except BaseException:
            self._history.moments[:], self.answers, self.stand_ins = before
            raise

    def undo(self, seat: int) -> None:
        if (at := self.undo_point(seat)) is None:
            raise UsageError("There is nothing to undo.")
        del self._history.moments[at:]
        self.answers = {}

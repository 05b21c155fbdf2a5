"""One game, with people and bots in their seats: what the terminal and the workshop both play."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from magicnumbers.base.files import replace_file
from magicnumbers.base.problems import InputError, UsageError, has_errors
from magicnumbers.bots import BOTS, make_bot
from magicnumbers.bots.bot import ask
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.starting import start_file
from magicnumbers.deck.writer import deck_yaml
from magicnumbers.engine import Chance, Game, Move, Remark, derive_seed
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import MANUAL_PROGRAM, is_at_rest, is_waiting
from magicnumbers.games.pinks import Pinks
from magicnumbers.language import CheckedCard
from magicnumbers.play import saves, scene, short_lines, teaching
from magicnumbers.play.deck_copy import rule_fields
from magicnumbers.play.doubts import Doubts
from magicnumbers.play.faces import Face, Faces
from magicnumbers.play.history import History, Moment
from magicnumbers.play.meanings import in_todays_words
from magicnumbers.play.namesakes import scripted_moves, with_distinct_titles
from magicnumbers.play.narration import ending, narrate, told_to
from magicnumbers.play.proposals import fitted_to, proposed
from magicnumbers.play.scene import Line, PlayerSeen, Scene
from magicnumbers.play.transcript import playtest_from
from magicnumbers.play.watchdog import guarded

T = TypeVar("T")

#: Stands for a viewer who sees no secret.
_ONLOOKER = -1
_WITH_A_CARD = ("play", "use", "card written")
#: A bot tries many moves in making one.
_BOT_SLACK = 6


class Sitting:
    """Seats count from 0. A method that raises leaves the game as it was."""

    def __init__(
        self,
        history: History,
        notes: Sequence[str] = (),
        is_faithful: bool = True,
        *,
        doubts: Doubts | None = None,
        save_file: Path | None = None,
    ) -> None:
        self._save_file = save_file
        self._history, self._setup = history, history.setup
        self._changes = 0
        self.names = tuple(player.name for player in self._setup.players)
        #: The seats that no bot plays.
        self.people = tuple(s for s, player in enumerate(self._setup.players) if not player.bot)
        self.seed = self._setup.seed
        #: What the players should be told about the save that this game was opened from.
        self.notes = tuple(notes)
        #: False if that save could not be opened just as it was.
        self.is_faithful = is_faithful
        doubts = doubts or Doubts.of(self._setup.deck, drafts=self._setup.drafts)
        #: Sentences about the cards that may not play as they read.
        self.doubts = doubts.told(manual="are applied by hand" if self.people else "play as blanks")

    def _run(self, work: Callable[[], T], slack: float = 1) -> T:
        """Whatever may run a card's program. One that came from a save is not trusted."""
        if self._save_file is None:
            return work()
        return guarded(
            self._save_file, work, slack=slack, cause="one of its cards cannot be played"
        )

    @property
    def history(self) -> History:
        return self._history

    @property
    def _game(self) -> Game:
        return self._history.game

    @property
    def deck(self) -> Deck:
        """The deck in play, with the cards written since the game began."""
        return self._history.deck

    @property
    def deck_file(self) -> Path | None:
        """Where the deck came from, unless it is a bundled one."""
        return self._setup.deck_file

    @property
    def rules(self) -> dict[str, object]:
        """This game's options, as a deck file would set them."""
        return rule_fields(self.deck.game, self.deck.rules)

    @property
    def basics(self) -> tuple[str, str]:
        """How to win, and then how to play before any special rule."""
        goal = teaching.goal_of(self.deck, self.history.rules)
        return f"The goal: {goal}", " ".join(teaching.how_to_play(self.deck))

    @property
    def is_over(self) -> bool:
        return self._game.outcome is not None

    @property
    def waiting_for(self) -> int | None:
        """The person who must act. None when the game is over, or `step` has a move to make."""
        decision = self._game.decision
        if decision is None or not self.people:
            return None
        if decision.kind == "deal" or is_waiting(self._game):
            # Bots wait for people to look at a scored table, and to apply a manual card.
            latest = (m.person for m in reversed(self._history.moments) if m.person is not None)
            at_hand = next(latest, self.people[0])
            is_theirs = decision.player in self.people and decision.kind != "deal"
            return decision.player if is_theirs else at_hand
        return decision.player if decision.player in self.people and not decision.forced else None

    def step(self) -> bool:
        """Make one move that needs no person, if one is due."""
        decision = self._game.decision
        if decision is None or self.waiting_for is not None:
            return False
        bot = self._setup.players[decision.player].bot
        move = decision.moves[0] if decision.forced else self._move_of(bot)
        self._run(lambda: self._history.move(move, None))
        self._changes += 1
        return True

    def advance(self) -> None:
        """Play on until a person must act, or the game is over."""
        while self.step():
            pass

    def _move_of(self, bot: str) -> Move:
        occasion = len(self._history.moments)
        return self._run(lambda: self.choice_of(bot, self._game, occasion), _BOT_SLACK)

    def choice_of(self, bot: str, game: Game, occasion: int | str) -> Move:
        """A fresh bot for each `occasion` has no memory for undo or a save to lose."""
        seed, decision = derive_seed(self.seed, "bot", occasion), game.decision
        if decision is not None and decision.kind == "fact":
            return decision.moves[Chance(seed).below(2)]
        return ask(make_bot(bot, seed), game)

    def _person(self) -> int:
        if (person := self.waiting_for) is None:
            raise UsageError("The game is over." if self.is_over else "It is a bot's move.")
        return person

    def _change(self, change: Callable[[int], None]) -> None:
        self._run(lambda: change(self._person()))
        self._changes += 1

    def move(self, number: int) -> None:
        """Make the move that has this number among the scene's options."""
        moves = self._game.legal_moves()
        if moves and not 1 <= number <= len(moves):
            raise UsageError(f"There is no move {number}. The moves run from 1 to {len(moves)}.")
        self._change(lambda person: self._history.move(moves[number - 1], person))

    def hint(self) -> int:
        """The number of the move that the strongest bot would make, seeing what the person sees."""
        self._person()
        if self._game.decision and self._game.decision.kind == "fact":
            raise UsageError("Only you can know that.")
        bot = "search" if "search" in BOTS else "greedy"
        return self._game.legal_moves().index(self._move_of(bot)) + 1

    @property
    def last_mover(self) -> int | None:
        """The person whose move `undo` would take back."""
        at = self._history.undo_point()
        return None if at is None else self._history.moments[at].person

    def undo(self) -> str:
        """Take back the last thing that a person did, and all that followed. Says whose it was."""
        if (at := self._history.undo_point()) is None:
            raise UsageError("There is nothing to undo.")
        moment = self._history.moments[at]
        del self._history.moments[at:]
        self._changes += 1
        # The move itself may be a secret.
        what = "new card" if moment.card else "last move"
        return f"{self.names[moment.person or 0]}'s {what} is taken back."

    @property
    def by_hand_forms(self) -> tuple[str, ...]:
        """An example of each line that `by_hand` takes."""
        return short_lines.forms(self._game) if isinstance(self._game, CardGame) else ()

    def why_not_by_hand(self) -> str:
        game = self._game
        designs = game.designs if isinstance(game, CardGame) else ()
        if not any(design.program is MANUAL_PROGRAM for design in designs):
            return "This game has no manual cards, so nothing is done by hand."
        return self.why_not_write()

    def by_hand(self, line: str) -> None:
        """Move cards or points as a manual card says, with a line such as "Bob draws 2"."""
        if refusal := self.why_not_by_hand():
            raise UsageError(refusal)
        self._change(lambda person: self._history.typed_by_hand(line, person))

    def why_not_write(self) -> str:
        """Why no card can be added just now; empty if one can."""
        if isinstance(self._game, Pinks):
            return "PINKs is played with number cards alone, so it has no cards to write."
        if self.is_over:
            return "The game is over."
        return "" if is_at_rest(self._game) else "First finish the card that is being played."

    def propose(self, card: Card) -> CheckedCard:
        """Compile a newly written card among this game's names. Its problems are in the result."""
        if refusal := self.why_not_write():
            raise UsageError(refusal)
        checked = proposed(replace(self.deck, path=self.deck.path or self.deck_file), card)
        assert isinstance(self._game, CardGame)
        return fitted_to(self._game, self.deck, checked)

    def add_card(self, card: Card) -> None:
        """Shuffle a newly written card into the draw pile. Raises InputError if it has errors."""
        checked = self.propose(card)
        if has_errors(checked.problems):
            raise InputError(checked.problems)
        self._change(lambda person: self._history.add_card(checked, person))

    def scene(self, viewer: int | None) -> Scene:
        """All that a seat may know, and nothing else. With None, what everyone knows."""
        if viewer is not None and not 0 <= viewer < len(self.names):
            raise UsageError(f"The seats run from 0 to {len(self.names) - 1}.")
        return self._run(lambda: self._scene(viewer))

    def _scene(self, viewer: int | None) -> Scene:
        game, deck = self._game, self._setup.deck
        faces = Faces(game, self._history.printed, deck.glossary, viewer)
        numbers = (
            {"score": 0} | dict.fromkeys(deck.glossary.numbers, 0) if deck.special_rules else {}
        )
        assert isinstance(game, CardGame | Pinks)
        acts = viewer is not None and viewer == self.waiting_for
        source = game.decision.source if acts and game.decision else None
        out = game.out if isinstance(game, CardGame) else ()
        return Scene(
            game=self.deck.game,
            deck=self.deck.name,
            viewer=viewer,
            moment=self._changes,
            active=game.active,
            figures=dict(game.figures(None)),
            players=tuple(
                PlayerSeen(player.name, player.bot, {**numbers, **game.figures(seat)}, seat in out)
                for seat, player in enumerate(self._setup.players)
            ),
            piles=scene.piles_seen(game, faces, viewer),
            prompt=scene.prompt_of(game) if acts else "",
            asking=None if source is None else faces.of(source),
            options=scene.options_of(game) if acts else (),
            story=self._story(viewer, 0),
            outcome=ending(game),
            winners=game.outcome.winners if game.outcome else (),
            by_hand=acts and not self.why_not_by_hand(),
            can_undo=self.last_mover is not None,
            special_rules=tuple(rule.text for rule in deck.special_rules),
            counts_points=not deck.special_rules
            or deck.rules.target_score is not None
            or (isinstance(game, CardGame) and any(game.scores)),
        )

    @property
    def bookmark(self) -> int:
        """Where the story has got to, for any viewer. An undo moves it back."""
        return len(self._history.moments)

    def story(self, viewer: int | None, *, since: int = 0) -> tuple[Line, ...]:
        """The game so far, or since a `bookmark`, as a seat saw it.

        Another player's secret has no line, so the length differs from viewer to viewer.
        """
        return self._run(lambda: self._story(viewer, since))

    def _story(self, viewer: int | None, since: int) -> tuple[Line, ...]:
        seat = _ONLOOKER if viewer is None else viewer
        explained: set[str] = set()
        return tuple(
            Line(text, remark.kind, remark.player, self._card_in(moment, remark))
            for at, moment in enumerate(self._history.moments)
            for remark in told_to(seat, moment.remarks)
            for text in narrate(moment.game, [remark], seat, explained=explained)
            # Earlier lines are narrated too, so that the rules they named are not named again.
            if at >= since
        )

    def _card_in(self, moment: Moment, remark: Remark) -> Face | None:
        if remark.kind not in _WITH_A_CARD:
            return None
        faces = Faces(moment.game, self._history.printed, self._setup.deck.glossary)
        return faces.of(remark.cards[0])

    def save_text(self) -> str:
        return self._run(lambda: saves.save_text(self._history))

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Raises UsageError rather than replace a file that is not a save, unless forced."""
        if not force and Path(path).exists() and not saves.is_save(Path(path)):
            raise UsageError(f"{path} is already there, and is not a saved game.")
        replace_file(Path(path), self.save_text().encode())

    def copy_deck(self, path: Path) -> None:
        """Start a deck file with the cards that the game began with."""
        start_file(path, deck_yaml(self._setup.deck).encode(), force=False)

    @property
    def is_changed_by_hand(self) -> bool:
        """Whether `playtest_text` stops short of the present."""
        return any(moment.move is None for moment in self._history.moments[1:])

    def playtest_text(self, *, name: str = "") -> str:
        """The game as a playtest file. It stops before anything written or done by hand."""
        history = with_distinct_titles(self._history)
        position: dict[str, Any] | None = history.position
        if position is None and self._setup.table is None:
            raise UsageError("No playtest can set out a card that is controlled by nobody.")
        if position is None:
            raise UsageError("This game was resumed from its table, and its first moves are gone.")
        if self.is_changed_by_hand:
            name = name or f"{self.deck.name}, until people changed the game by hand"
        moves = scripted_moves(history)
        deck, start, drafts = history.setup.deck, history.moments[0].game, self._setup.drafts
        if self._save_file is not None:
            deck = in_todays_words(deck, history.programs, history.rules)
        return playtest_from(deck, start, position, self.seed, moves, drafts=drafts, name=name)

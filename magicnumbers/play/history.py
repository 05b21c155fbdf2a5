"""A game as it stood after each thing that was done, which is all that undo and saves need."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core.library import Design, Library
from magicnumbers.deck import Card, Deck
from magicnumbers.effects.encoding import encoded
from magicnumbers.effects.schema import SUPPLY
from magicnumbers.engine import Game, Move, Remark
from magicnumbers.engine.moves import ACCEPTS
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import MANUAL_PROGRAM
from magicnumbers.language import CheckedCard, CheckedDeck
from magicnumbers.play import by_hand, snapshots
from magicnumbers.play.designs import design_of, supply
from magicnumbers.play.saved_rules import saved_rules
from magicnumbers.play.seating import Player
from magicnumbers.play.setup import open_box
from magicnumbers.play.short_lines import Deed
from magicnumbers.play.stacking import stacked


@dataclass(frozen=True)
class Setup:
    """All that decides how a game begins."""

    deck: Deck
    players: tuple[Player, ...]
    seed: int
    drafts: bool = False
    #: A title to put into a seat's first hand.
    deal: tuple[str, int] | None = None
    #: A snapshot to begin from, in place of a deal.
    table: Mapping[str, Any] | None = None
    deck_file: Path | None = None
    #: For a game on several screens, where being asked must give no hand away.
    is_discreet: bool = False


class Moment(NamedTuple):
    """What was done, and the game that came of it. That game is never changed again."""

    game: Game
    remarks: Sequence[Remark]
    #: Who did it at the keyboard; None for a bot's move or a forced one.
    person: int | None = None
    move: Move | None = None
    #: A move as a playtest step, or a line done by hand.
    words: str = ""
    card: Card | None = None
    #: What a line done by hand meant.
    deed: Deed | None = None


class History:
    """A moment is worked out on a clone and then added, so Ctrl-C leaves none half done."""

    def __init__(self, setup: Setup, checked: CheckedDeck) -> None:
        self.setup, self.checked, self.rules = setup, checked, checked.rules
        #: As a save holds them.
        self.saved_rules = saved_rules(self.rules)
        self.printed: dict[Design, Card] = {}
        #: What each card in the game means, if its text is enforced.
        self.programs: dict[Card, fx.Program] = {}
        #: The same as a save holds them, since a game is saved after every move.
        self.encoded: dict[Card, object] = {}
        names = [player.name for player in setup.players]
        box = open_box(checked, len(names), drafts=setup.drafts, designer=self._design)
        box = replace(box, rules=replace(box.rules, is_discreet=setup.is_discreet))
        #: The keys with which a playtest begins the same game, if one can.
        self.position: dict[str, Any] | None = None
        if setup.table is not None:
            by_card = {card: design for design, card in self.printed.items()}
            in_order = [by_card.get(card.card) for card in checked.cards]
            game = snapshots.restore(box, in_order, setup.deck, names, setup.seed, setup.table)
        elif setup.deal is not None:
            game, self.position = stacked(box, names, setup.seed, *setup.deal)
        else:
            game = box.start(names, setup.seed, logged=True)
            self.position = {"start": "shuffle", "players": {name: {} for name in names}}
        self.moments = [Moment(game, _taken_log(game))]
        #: Each moment's line in a save, for as long as the moment stands.
        self.saved: list[tuple[Moment, str]] = []

    def _design(self, checked: CheckedCard) -> Design:
        design = design_of(checked, MANUAL_PROGRAM if checked.status == "manual" else None)
        self.printed[design] = checked.card
        if checked.status == "compiled" or checked.program.abilities:
            self.programs[checked.card] = checked.program
            self.encoded[checked.card] = encoded(checked.program)
        return design

    @property
    def game(self) -> Game:
        return self.moments[-1].game

    @property
    def deck(self) -> Deck:
        written = (moment.card for moment in self.moments if moment.card)
        return replace(self.setup.deck, cards=(*self.setup.deck.cards, *written))

    def move(self, move: Move, person: int | None) -> None:
        game, decision = self.game.clone(), self.game.decision
        game.log = []
        if decision is not None and decision.kind == "fact":
            kind = "fact true" if move.verb == ACCEPTS else "fact false"
            game.log.append(Remark(kind, move.player, words=decision.about))
        game.apply(move)
        self.moments.append(Moment(game, _taken_log(game), person, move, self.game.describe(move)))

    def typed_by_hand(self, line: str, person: int) -> None:
        game, line = self.game, " ".join(line.split())
        assert isinstance(game, CardGame)
        self.by_hand(line, person, by_hand.typed_deed(game, person, line, self.deck))

    def by_hand(self, line: str, person: int, deed: Deed | None = None) -> None:
        """With a `deed`, the line is not read."""
        game = self.game.clone()
        assert isinstance(game, CardGame)
        # The line itself is not told, since it may name a card in the person's hand.
        game.log = [Remark("by hand", person)]
        deed = deed or by_hand.deed_of(game, person, line, self.deck)
        self._supply(game, deed.program)
        by_hand.do(game, deed)
        self.moments.append(Moment(game, _taken_log(game), person, words=line, deed=deed))

    def add_card(self, checked: CheckedCard, person: int | None) -> None:
        """With no `person`, it is announced as its creator's."""
        game = self.game.clone()
        assert isinstance(game, CardGame)
        self._supply(game, checked.program)
        writer = checked.card.creator if person is None else game.names[person]
        game.log = [Remark("card written", person, (len(game.designs),), words=writer)]
        game.add_card(self._design(checked))
        game.decision = None
        game.run()
        self.moments.append(Moment(game, _taken_log(game), person, card=checked.card))

    def _supply(self, game: CardGame, program: fx.Program) -> None:
        """Add any token that a new text creates, and that the game does not have yet."""
        if tokens := supply(self.setup.deck, game.layout.schema, [program], game.designs):
            zone, first = game.layout.first[SUPPLY], len(game.designs)
            game.library = Library((*game.designs, *tokens))
            game.designs = game.library.designs
            game.owners += (0,) * len(tokens) * bool(game.owners)
            game.place += [zone] * len(tokens)
            game.zones[zone] += range(first, len(game.designs))

    def undo_point(self) -> int | None:
        """The latest moment that a person brought about."""
        latest_first = range(len(self.moments) - 1, 0, -1)
        return next((at for at in latest_first if self.moments[at].person is not None), None)


def _taken_log(game: Game) -> list[Remark]:
    log, game.log = game.log or [], None
    return log

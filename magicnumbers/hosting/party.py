"""A table in session: who is connected, the game, and the cards that are being written."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api import boards, editing, hosting
from magicnumbers.api.previewing import Card, Deck
from magicnumbers.base.problems import MagicNumbersError, UsageError
from magicnumbers.base.text import name_key
from magicnumbers.hosting.line import Line
from magicnumbers.hosting.messages import Json
from magicnumbers.hosting.referee import Referee
from magicnumbers.hosting.room import HOST, Proposal, Room, Store
from magicnumbers.hosting.scribe import Guide, Scribe

if TYPE_CHECKING:
    from magicnumbers.api.playing import CheckedCard, Sitting

#: What a guest may do. It is given their id and their message, and may have a remark for them.
Action = Callable[["Party", str, Json], Awaitable[str | None]]


class Party:
    """It is changed only on the event loop. Long work is the referee's, or the scribe's."""

    def __init__(self, deck: str, guide: Guide, *, seed: int | None, folder: Path) -> None:
        self.guide, self.seed = guide, seed
        #: Where a new deck file goes.
        self.folder = folder
        self.file_deck = hosting.playable(deck)
        assert self.file_deck.path is not None
        self.path = self.file_deck.path.resolve()
        self.store = Store(self.path)
        self.room = (kept := self.store.load()) or Room()
        self.is_resumed = kept is not None
        self.lines: dict[str, Line] = {}
        self.scribe = Scribe()
        self.referee: Referee | None = None
        #: Held while a game is dealt or put away, or the seats are rearranged.
        self.arranging = asyncio.Lock()
        #: The written cards as they compiled, by id. After a restart they are compiled again.
        self.compiled: dict[str, CheckedCard] = {}
        #: The ids of those that cannot be played with this deck as they were voted on.
        self.left_out: set[str] = set()
        #: The latest thing that everyone should be told.
        self.news: Json | None = None
        self.is_closed = False
        self._cards: dict[str, Card] = {}
        self._writing: tuple[object, Deck] | None = None
        self.set_out()
        if self.room.game:
            self._reopen()

    def set_out(self) -> None:
        """Take up the deck that the lobby has chosen."""
        room = self.room
        self.deck = hosting.blank_deck(room.target) if room.is_blank else self.file_deck
        self.pictures = boards.Pictures(self.deck, room.salt)
        self.compiled, self.left_out, self._writing = {}, set(), None

    def _reopen(self) -> None:
        try:
            sitting = boards.reopen(self.store.game_file(self.room.game))
            self.referee = self.referee_for(sitting, self.room.game, self.room.answers)
        except MagicNumbersError:
            self.room.game = 0
            self.tell("The last game could not be opened again.")
        else:
            if sitting.notes:
                self.tell(" ".join(sitting.notes))

    def referee_for(self, sitting: "Sitting", number: int, answers: dict[str, int]) -> Referee:
        board = boards.board_of(sitting, self.pictures, answers=answers, stand_ins=self.stand_ins())
        return Referee(board, self.store.game_file(number))

    def game(self) -> Referee:
        if self.referee is None:
            raise UsageError("No game is being played.")
        return self.referee

    def stand_ins(self) -> frozenset[int]:
        return frozenset(at for at, seat in enumerate(self.room.seats) if seat.stand_in)

    def name_of(self, guest: str) -> str:
        return self.room.guests[guest].name if guest in self.room.guests else "the host"

    def may_lead(self, guest: str) -> bool:
        """The host leads. While they are away, any player may, so that the table can go on."""
        return guest == HOST or (HOST not in self.lines and self.room.seat_of(guest) is not None)

    def tell(self, words: str) -> None:
        self.news = {"id": self.room.next("news"), "words": words}

    def card(self, key: str, proposal: Proposal) -> Card:
        if key not in self._cards:
            self._cards[key] = editing.make_card(proposal.fields)
        return self.deck.ruled(self._cards[key])

    def unshuffled(self) -> dict[str, Card]:
        """The cards that are voted in, and not yet in the game or the deck."""
        cards = self.referee.now.cards if self.referee else self.deck.in_use().cards
        wanted = (each for each in self.room.written.items() if each[0] not in self.left_out)
        written = {key: self.card(key, proposal) for key, proposal in wanted}
        there = {name_key(card.title) for card in cards} if written else set()
        return {key: card for key, card in written.items() if name_key(card.title) not in there}

    def deck_so_far(self, *, before: str | None = None) -> Deck:
        """With the cards that are voted in, or those `before` one. New cards are read among it."""
        deck, cards = self.deck, self.deck.in_use().cards
        if self.referee:
            dealt, cards = self.referee.deck, self.referee.now.cards
            texts = ([rule.text for rule in each.special_rules] for each in (deck, dealt))
            # A game keeps its rules when the file changes, but only the file has the deck's look.
            deck = deck if dealt.game == deck.game and next(texts) == next(texts) else dealt
        new = [card for _, card in takewhile(lambda e: e[0] != before, self.unshuffled().items())]
        key = (deck.game, *(card.title for card in (*cards, *new)))
        # The scribe is sent a deck again only when it is another object.
        if self._writing is None or self._writing[0] != key:
            self._writing = key, replace(deck, cards=(*cards, *new))
        return self._writing[1]

    def save(self) -> None:
        self.room.answers = self.referee.now.answers if self.referee else {}
        if not self.is_closed:
            self.store.save(self.room)

    def close(self) -> None:
        self.scribe.close()
        if self.referee:
            self.referee.close()
        self.store.release(forget=self.is_closed)

"""Playtests of Dvorak and Magic Numbers: how their steps name moves."""

import re
from collections.abc import Iterable

from magicnumbers.base.text import name_key
from magicnumbers.deck.fields import Reader, whole_number
from magicnumbers.deck.nodes import Node
from magicnumbers.engine import Game, Move, moves
from magicnumbers.games import CARD_GAMES, CardGame
from magicnumbers.language.words import stems_of
from magicnumbers.playtest.card_checks import Expectations
from magicnumbers.playtest.card_position import PositionReader
from magicnumbers.playtest.script import Script
from magicnumbers.playtest.stage import Check, Step


class CardStage:
    verbs = {  # noqa: RUF012
        **dict.fromkeys((moves.PLAYS, moves.USES, moves.CHOOSES, moves.CONTRIBUTES), True),
        **dict.fromkeys((moves.ATTACKS, moves.BLOCKS), True),
        **dict.fromkeys(
            (
                moves.ACCEPTS,
                moves.DECLINES,
                moves.PASSES,
                moves.ENDS_TURN,
                moves.LETS_IT_GO,
                moves.DEALS,
            ),
            False,
        ),
    }

    def __init__(self, script: Script, reader: Reader) -> None:
        setting = PositionReader(script, reader)
        self._position, self.cast, self._deck = (
            setting.read(script.fields),
            setting.cast,
            script.deck,
        )
        self._texts = [card.rules_text for card in setting.designs]
        self._texts += [rule.text for rule in script.deck.special_rules]
        self._types = {
            name_key(t)
            for card in setting.cast.deck.cards
            for t in (*card.subtypes, card.kind or "")
        }
        self.names = tuple(seat.name for seat in self._position.seats)
        self.seed = self._position.seed

    def start(self) -> Game:
        return CARD_GAMES[self._deck.game].from_position(self._position, self._deck.rules)

    def checks(self, expect: Node) -> list[Check]:
        return Expectations(self.cast).checks(expect)

    def check_step(self, step: Step) -> None:
        if not step.what:
            return
        if step.verb == moves.ATTACKS:
            target, attacker = self._sides(step)
            for what in (attacker, *[target] * (self._seat(target) is None)):
                self.cast.card(self.cast.names_card(what)[1], step.node)
            return
        title = self.cast.names_card(step.what)[1]
        is_other = whole_number(step.what) is not None or self._seat(step.what) is not None
        is_other |= len(step.what) == 1 or any(map(name_key(step.what).__eq__, self._types))
        # Options may share words, as in "create a Calf or a Lamb".
        words = set(stems_of(step.what))
        is_mode = bool(words) and any(words.issubset(stems_of(text)) for text in self._texts)
        if step.verb != moves.CHOOSES or not (is_other or is_mode):
            self.cast.card(title, step.node)

    def _seat(self, what: str) -> int | None:
        return next(
            (at for at, name in enumerate(self.names) if name_key(name) == name_key(what)), None
        )

    def _sides(self, step: Step) -> tuple[str, str]:
        """The defender and the attacker. A title may have "with" in it too."""
        cuts = [found.span() for found in re.finditer(" with ", step.what, re.IGNORECASE)]
        sides = [(step.what[:start], step.what[end:]) for start, end in cuts] or [(step.what, "")]
        known = (s for s in sides if name_key(self.cast.names_card(s[1])[1]) in self.cast.cards)
        return next(known, sides[0])

    def _named(self, game: CardGame, what: str, cards: Iterable[int | None]) -> list[int]:
        return self.cast.found(
            what, ((c, game.holder(c), game.title(c)) for c in cards if c is not None)
        )

    def _attacks(self, game: CardGame, step: Step, own: list[Move]) -> list[Move]:
        target, attacker = self._sides(step)
        attackers = self._named(game, attacker, (move.card for move in own))
        seat, cards = self._seat(target), self._named(game, target, (move.number for move in own))
        return [
            move
            for move in own
            if move.card in attackers
            and (move.number in cards if seat is None else move.seat == seat)
        ]

    def moves_for(self, game: Game, step: Step) -> list[Move]:
        assert isinstance(game, CardGame)
        own = [
            move
            for move in game.legal_moves()
            if (move.player, move.verb) == (step.player, step.verb)
        ]
        if not step.what:
            return own
        if step.verb == moves.ATTACKS:
            return self._attacks(game, step, own)
        named = self._named(game, step.what, (move.card for move in own))
        cards = [move for move in own if move.card in named]
        if step.verb == moves.USES:
            cards = [
                move
                for move in cards
                if move.card is not None and game.holder(move.card) == step.player
            ] or cards
        words = stems_of(step.what)
        modes = [move for move in own if move.words and stems_of(move.words) == words]
        return (
            [
                move
                for move in own
                if move.seat is not None and name_key(game.names[move.seat]) == name_key(step.what)
            ]
            or cards
            or [
                move
                for move in own
                if not move.words
                and move.number is not None
                and move.number == whole_number(step.what)
            ]
            or modes[:1]
            or [move for move in own if move.words and stems_of(move.words)[: len(words)] == words]
            or [move for move in own if move.words and _holds_run(stems_of(move.words), words)]
        )

    def refusal(self, game: Game, step: Step) -> str:
        assert isinstance(game, CardGame)
        target, what = self._sides(step) if step.verb == moves.ATTACKS else ("", step.what)
        title = name_key(self.cast.names_card(what)[1])
        copies = [card for card in range(len(game.designs)) if name_key(game.title(card)) == title]
        in_play = [card for card in range(len(game.designs)) if game.in_play(card)]
        nearest = sorted(
            copies,
            key=lambda card: (
                game.holder(card) != step.player,
                game.in_play(card) != (step.verb in (moves.USES, moves.ATTACKS)),
            ),
        )
        if step.what and not nearest and step.verb != moves.CHOOSES:
            return "that card is not in this game"
        return game.why_not(
            Move(
                step.player,
                step.verb,
                next(iter(nearest), None),
                self._seat(target),
                next(
                    iter(self._named(game, target, in_play)),
                    None,
                ),
                words="" if nearest else step.what,
            )
        )


def _holds_run(words: list[str], run: list[str]) -> bool:
    return bool(run) and any(words[at : at + len(run)] == run for at in range(len(words)))

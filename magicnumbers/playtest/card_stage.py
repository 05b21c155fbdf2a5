"""Playtests of Dvorak and Magic Numbers: their positions, options and expectations."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from magicnumbers.base.problems import InputError, did_you_mean
from magicnumbers.base.text import name_key, straighten
from magicnumbers.core.library import Design
from magicnumbers.core.reading import counters_on
from magicnumbers.core.table import LARGEST
from magicnumbers.deck import MAGIC_NUMBERS, Card
from magicnumbers.deck.fields import Reader, key_of, whole_number
from magicnumbers.deck.nodes import Node
from magicnumbers.engine import Game, Move, moves
from magicnumbers.games import CARD_GAMES, CardGame
from magicnumbers.games.position import Position, Seat
from magicnumbers.language import Checker
from magicnumbers.language.words import fact_key, stems_of
from magicnumbers.play.setup import MAX_PLAYERS, check_size, design_of
from magicnumbers.playtest.script import Script
from magicnumbers.playtest.stage import Check, Step

SEAT_KEYS = ("hand", "table", "score", "facts", "counters")
PLAYER_CHECKS = ("hand", "table", "hand_size", "score", "counters", "out_of_game")
GAME_CHECKS = (
    "tally",
    "magic_number",
    "turn",
    "draw_pile",
    "discard_pile",
    "counters_on",
    "round_ended",
    "winners",
)
ROUND_ENDINGS = ("number", "out", "card", "stall", "limit", "false")
_ONLY_WITH_ROUNDS = ("tally", "magic_number", "round_ended")


class CardStage:
    verbs = {  # noqa: RUF012
        **dict.fromkeys((moves.PLAYS, moves.USES, moves.CHOOSES, moves.CONTRIBUTES), True),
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
        self._script, self._reader, self._deck = script, reader, script.deck
        self._checker = Checker(script.deck)
        self._cards: dict[str, Card] = {}
        for card in script.deck.cards:
            self._cards.setdefault(name_key(card.title), card)
        self._designs: dict[Card, Design] = {}
        self._position = self._read_position(script.fields)
        self.names = tuple(seat.name for seat in self._position.seats)
        self.seed = self._position.seed

    def start(self) -> Game:
        return CARD_GAMES[self._deck.game].from_position(self._position, self._deck.rules)

    def _card(self, title: str, node: Node) -> Card | None:
        if (card := self._cards.get(name_key(title))) is None:
            fix = did_you_mean(title, (card.title for card in self._cards.values()))
            self._reader.report(
                node, f'there is no card called "{title}"', fix or 'Add it under "cards:".'
            )
        return card

    def _design(self, card: Card) -> Design:
        if card not in self._designs:
            checked = self._checker.check(card)
            self._designs[card] = design_of(checked)
            if checked.status == "failed" or checked.value is None:
                self._reader.problems.extend(problem.as_error() for problem in checked.problems)
        return self._designs[card]

    def _pile(self, node: Node | None, what: str) -> tuple[Design, ...]:
        designs = []
        for item in self._reader.items(node, what):
            card = self._card(self._reader.text(item, "a title"), item)
            if card and card.kind is None:
                self._reader.report(
                    item, f'{card.title} has the type "{card.type}", and is never dealt'
                )
            elif card:
                designs.append(self._design(card))
        return tuple(designs)

    def _counters(self, node: Node | None) -> dict[str, int]:
        pairs = self._reader.pairs(node, "counters")
        return {
            _counter_name(key.text): self._reader.number(value, key.text, 0, LARGEST) or 0
            for key, value in pairs
        }

    def _read_position(self, fields: dict[str, Node]) -> Position:
        reader, deck, where = self._reader, self._deck, self._script.node
        seats = tuple(
            self._read_seat(key.text, value)
            for key, value in reader.pairs(fields.get("players"), "players")
        )
        if not 2 <= len(seats) <= MAX_PLAYERS:
            fix = 'List them under "players:", as in "Ann: {hand: [Teapot]}".'
            reader.report(
                fields.get("players", where),
                f"a playtest needs from 2 to {MAX_PLAYERS} players",
                fix,
            )
        start: Any = (
            reader.choice(fields.get("start"), "start", ("turn", "deal", "shuffle")) or "turn"
        )
        needs_number = deck.game == MAGIC_NUMBERS and start == "turn"
        if needs_number != ("magic_number" in fields):
            message = (
                "this playtest needs a magic_number"
                if needs_number
                else "a magic_number has no use here"
            )
            reader.report(
                fields.get("magic_number", where),
                message,
                'It belongs to Magic Numbers with "start: turn".',
            )
        draw_pile, discards = (
            self._pile(fields.get(key), key) for key in ("draw_pile", "discard_pile")
        )
        if start == "shuffle":
            if draw_pile or discards or any(seat.hand or seat.table for seat in seats):
                reader.report(
                    fields["start"],
                    "a shuffled game deals its own cards",
                    "Leave the hands, tables and piles out.",
                )
            draw_pile = tuple(
                self._design(card)
                for card in deck.in_use().cards
                if card.kind
                for _ in range(card.copies)
            )
            try:
                check_size(deck, deck.rules, len(draw_pile), len(seats))
            except InputError as error:
                reader.report(fields["start"], error.problems[0].message, error.problems[0].fix)
        return Position(
            seats,
            draw_pile,
            discards,
            start,
            reader.number(fields.get("magic_number"), "magic_number", 0, LARGEST) or 0,
            tuple(
                reader.number(item, "a roll", 1, 10_000) or 1
                for item in reader.items(fields.get("dice"), "dice")
            ),
            tuple(
                reader.choice(item, "a coin", ("heads", "tails")) == "heads"
                for item in reader.items(fields.get("coins"), "coins")
            ),
            reader.number(fields.get("seed"), "seed", 0, 2**64) or 0,
        )

    def _read_seat(self, name: str, node: Node) -> Seat:
        reader = self._reader
        fields = reader.fields(node, "a player", SEAT_KEYS)
        return Seat(
            name,
            self._pile(fields.get("hand"), "hand"),
            self._pile(fields.get("table"), "table"),
            reader.number(fields.get("score"), "score", -LARGEST, LARGEST) or 0,
            frozenset(
                fact_key(reader.text(item, "a fact"))
                for item in reader.items(fields.get("facts"), "facts")
            ),
            self._counters(fields.get("counters")),
        )

    def _owned(self, what: str) -> tuple[int | None, str]:
        """Splits "Bob's Teapot", unless that is a title itself."""
        for seat, name in enumerate(self.names):
            found = re.match(
                rf"{re.escape(straighten(name))}(?:'s|'|s) (.+)", straighten(what), re.IGNORECASE
            )
            if found and name_key(what) not in self._cards:
                return seat, found[1]
        return None, what

    def _names_card(self, what: str) -> tuple[int | None, str, int]:
        """The owner, the title and which of several like cards: "Bob's Teapot (2)"."""
        found = re.fullmatch(r"(.+) \((\d{1,4})\)", what)
        if found and name_key(self._owned(what)[1]) not in self._cards:
            return *self._owned(found[1]), int(found[2])
        return *self._owned(what), 1

    def check_step(self, step: Step) -> None:
        if not step.what:
            return
        title = self._names_card(step.what)[1]
        is_other = whole_number(step.what) is not None or name_key(step.what) in map(
            name_key, self.names
        )
        words = stems_of(step.what)
        is_mode = any(_holds_run(stems_of(card.rules_text), words) for card in self._designs)
        if step.verb != moves.CHOOSES or not (is_other or is_mode):
            self._card(title, step.node)

    def moves_for(self, game: Game, step: Step) -> list[Move]:
        assert isinstance(game, CardGame)
        own = [
            move
            for move in game.legal_moves()
            if (move.player, move.verb) == (step.player, step.verb)
        ]
        if not step.what:
            return own
        owner, title, which = self._names_card(step.what)
        cards = [
            move
            for move in own
            if move.card is not None
            and name_key(game.title(move.card)) == name_key(title)
            and owner in (None, game.holder(move.card))
        ]
        if len({game.holder(move.card) for move in cards if move.card is not None}) == 1:
            cards = cards[which - 1 : which]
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
        title = name_key(self._names_card(step.what)[1])
        copies = [card for card in range(len(game.designs)) if name_key(game.title(card)) == title]
        nearest = sorted(
            copies,
            key=lambda card: (
                game.holder(card) != step.player,
                game.in_play(card) != (step.verb == moves.USES),
            ),
        )
        if step.what and not nearest and step.verb != moves.CHOOSES:
            return "that card is not in this game"
        return game.why_not(
            Move(
                step.player,
                step.verb,
                next(iter(nearest), None),
                words="" if nearest else step.what,
            )
        )

    def checks(self, expect: Node) -> list[Check]:
        seats = {key_of(name): seat for seat, name in enumerate(self.names)}
        known = [
            key
            for key in GAME_CHECKS
            if self._deck.game == MAGIC_NUMBERS or key not in _ONLY_WITH_ROUNDS
        ]
        checks = []
        for key, node in self._reader.fields(expect, "an expect", [*seats, *known]).items():
            if key in seats:
                for name, inner in self._reader.fields(
                    node, "a player's expect", PLAYER_CHECKS
                ).items():
                    checks += self._player_checks(seats[key], name, inner)
            else:
                checks += self._game_checks(key, node)
        return checks

    def _titles(self, node: Node, what: str) -> list[str]:
        cards = (
            self._card(self._reader.text(item, "a title"), item)
            for item in self._reader.items(node, what)
        )
        return [card.title for card in cards if card]

    def _number(self, node: Node, what: str) -> int | None:
        return self._reader.number(node, what, -LARGEST, LARGEST)

    def _player_checks(self, seat: int, key: str, node: Node) -> list[Check]:
        label = f"{self.names[seat]}'s {key}"
        actual: Callable[[Any], object]
        if key == "counters":
            return [
                Check(f"{self.names[seat]}'s {name}", count, partial(_stock, seat, name), node)
                for name, count in self._counters(node).items()
            ]
        if key in ("hand", "table"):
            return [Check(label, sorted(self._titles(node, key)), partial(_held, seat, key), node)]
        actual = {
            "hand_size": lambda game: len(game.hand(seat)),
            "score": lambda game: game.scores[seat],
            "out_of_game": lambda game: seat in game.out,
        }[key]
        return [
            Check(
                label,
                self._reader.flag(node, key) if key == "out_of_game" else self._number(node, key),
                actual,
                node,
            )
        ]

    def _game_checks(self, key: str, node: Node) -> list[Check]:
        reader = self._reader
        expected: object
        actual: Callable[[Any], object]
        match key:
            case "counters_on":
                pairs = [
                    (self._card(title.text, title), count)
                    for title, count in reader.pairs(node, key)
                ]
                return [
                    Check(
                        f"the counters on {card.title}",
                        self._number(count, key),
                        partial(_counters_on, card.title),
                        count,
                    )
                    for card, count in pairs
                    if card
                ]
            case "draw_pile":
                expected, actual = (
                    self._titles(node, key),
                    lambda game: [game.title(c) for c in game.zones[game.layout.stock][::-1]],
                )
            case "discard_pile":
                expected, actual = (
                    sorted(self._titles(node, key)),
                    lambda game: sorted(map(game.title, game.zones[game.layout.spent])),
                )
            case "turn":
                expected, actual = (
                    reader.choice(node, key, self.names),
                    lambda game: game.names[game.active],
                )
            case "round_ended":
                expected, actual = (
                    reader.choice(node, key, ROUND_ENDINGS),
                    lambda game: game.round_ended or "false",
                )
            case "winners":
                expected = sorted(
                    reader.choice(item, "a winner", self.names) or ""
                    for item in reader.items(node, key)
                )
                actual = winners
            case _:
                expected, actual = (
                    self._number(node, key),
                    lambda game: game.number(key.replace("_", " ")),
                )
        return [Check(key, expected, actual, node)]


def winners(game: Game) -> list[str]:
    return sorted(game.names[seat] for seat in game.outcome.winners) if game.outcome else []


def _held(seat: int, zone: str, game: Any) -> list[str]:
    return sorted(map(game.title, game.hand(seat) if zone == "hand" else game.things(seat)))


def _stock(seat: int, name: str, game: Any) -> object:
    return game.stocks.get((seat, name), 0)


def _counters_on(title: str, game: Any) -> int:
    things = (card for seat in range(len(game.names)) for card in game.things(seat))
    return sum(counters_on(game, card, "") for card in things if game.title(card) == title)


def _counter_name(words: str) -> str:
    """ "Honey tokens" are the counter "honey"."""
    return re.sub(r" (token|counter)s?$", "", name_key(words))


def _holds_run(words: list[str], run: list[str]) -> bool:
    return bool(run) and any(words[at : at + len(run)] == run for at in range(len(words)))

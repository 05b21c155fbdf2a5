"""Playtests of PINKs, in which a card is written as its number."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from magicnumbers.base.problems import InputError
from magicnumbers.deck.fields import Reader, key_of, whole_number
from magicnumbers.deck.nodes import Node
from magicnumbers.deck.titles import MAX_VALUE
from magicnumbers.engine import Game, Move
from magicnumbers.engine.moves import DEALS, PASSES, PLAYS
from magicnumbers.games.pinks import BOOSTS, DECLARES, Pinks, written
from magicnumbers.games.pinks_table import (
    BOOSTING,
    MAX_RACERS,
    SCORED,
    STANDARD_PACK,
    Grid,
    Racer,
)
from magicnumbers.language import check_deck
from magicnumbers.play.setup import Box, open_box
from magicnumbers.playtest.card_checks import winners
from magicnumbers.playtest.script import Script
from magicnumbers.playtest.stage import Check, Step

SEAT_KEYS = ("hand", "nos", "handicap", "wins")
GAME_CHECKS = ("turn", "round", "draw_pile", "winners")
_NOT_IN_PINKS = ("magic_number", "discard_pile", "dice", "coins")

_PLAYER_CHECKS: dict[str, Callable[[int, Any], object]] = {
    "hand": lambda seat, game: sorted(game.numbers_of(game.hands[seat])),
    "hand_size": lambda seat, game: len(game.hands[seat]),
    "total": lambda seat, game: (
        game.totals[seat] if game.phase in (BOOSTING, SCORED) else "not yet revealed"
    ),
    "handicap": lambda seat, game: game.handicaps[seat],
    "wins": lambda seat, game: game.wins[seat],
    "nos_left": lambda seat, game: len(game.nos[seat]),
}


class PinksStage:
    verbs = {DECLARES: True, PLAYS: True, BOOSTS: False, PASSES: False, DEALS: False}  # noqa: RUF012

    def __init__(self, script: Script, reader: Reader) -> None:
        self._reader, self._rules, fields = reader, script.deck.rules, script.fields
        for key in (key for key in _NOT_IN_PINKS if key in fields):
            reader.report(fields[key], f"PINKs has no {key}", "Remove it.")
        players = list(reader.pairs(fields.get("players"), "players"))
        self.names = tuple(key.text for key, _ in players)
        self.seed = reader.number(fields.get("seed"), "seed", 0, 2**64) or 0
        self._box: Box | None = None
        if not 2 <= len(players) <= MAX_RACERS:
            reader.report(
                fields.get("players", script.node),
                f"a playtest of PINKs needs from 2 to {MAX_RACERS} players",
                'List them under "players:", as in "Ann: {hand: [1, 4, 4, 9], nos: [2, 7]}".',
            )
        elif script.deck.cards:
            try:
                self._box = open_box(check_deck(script.deck), len(players))
            except InputError as error:
                reader.problems.extend(error.problems)
        designs = self._box.library.designs if self._box else ()
        self._pack = tuple(design.value for design in designs) or STANDARD_PACK
        start = reader.choice(fields.get("start"), "start", ("turn", "deal", "shuffle"))
        self._shuffles = start == "shuffle"
        self._grid = Grid(
            tuple(self._read_racer(key.text, key, node) for key, node in players),
            self._pile(fields.get("draw_pile"), "draw_pile"),
        )
        if self._shuffles and self._grid != Grid(tuple(Racer(name, ()) for name in self.names)):
            fix = "Give only the players' names."
            reader.report(fields["start"], "a shuffled game deals its own cards", fix)

    def start(self) -> Game:
        if self._shuffles:
            return Pinks.from_pack(self._pack, self._rules, self.names, self.seed, logged=True)
        return Pinks.from_grid(self._pack, self._grid, self._rules, self.seed)

    def _read_racer(self, name: str, key: Node, node: Node) -> Racer:
        reader = self._reader
        fields = reader.fields(node, "a player", SEAT_KEYS)
        if not self._shuffles and not reader.items(fields.get("hand"), "hand"):
            reader.report(key, f"{name} has no hand", "Write, for example: hand: [1, 4, 4, 9]")
        return Racer(
            name,
            self._pile(fields.get("hand"), "hand"),
            self._pile(fields.get("nos"), "nos"),
            reader.number(fields.get("handicap"), "handicap", 0, 1_000 * MAX_VALUE) or 0,
            reader.number(fields.get("wins"), "wins", 0, self._rules.wins - 1) or 0,
        )

    def _pile(self, node: Node | None, what: str) -> tuple[int, ...]:
        items = self._reader.items(node, what)
        return tuple(self._card(self._reader.text(item, "a card"), item) for item in items)

    def _card(self, word: str, node: Node) -> int:
        if (number := _number_of(word)) not in self._pack:
            fix = f"A card is written as its number, from {min(self._pack)} to {max(self._pack)}."
            self._reader.report(node, f'there is no card "{word}"', fix)
        return number or 0

    def check_step(self, step: Step) -> None:
        if step.verb == PLAYS:
            for word in _words(step.what):
                self._card(word, step.node)
        elif step.verb == DECLARES and _number_of(step.what) is None:
            fix = 'Say how many cards, as in "declares 2".'
            self._reader.report(step.node, f'"{step.what}" is not a number', fix)

    def moves_for(self, game: Game, step: Step) -> list[Move]:
        return [move for move in game.legal_moves() if move == _move(step)]

    def refusal(self, game: Game, step: Step) -> str:
        return game.why_not(_move(step))

    def checks(self, expect: Node) -> list[Check]:
        reader, checks = self._reader, []
        seats = {key_of(name): seat for seat, name in enumerate(self.names)}
        for key, node in reader.fields(expect, "an expect", [*seats, *GAME_CHECKS]).items():
            if key not in seats:
                checks.append(self._game_check(key, node))
                continue
            for name, inner in reader.fields(node, "a player's expect", _PLAYER_CHECKS).items():
                expected = (
                    sorted(self._pile(inner, name))
                    if name == "hand"
                    else reader.number(inner, name, 0, 1_000 * MAX_VALUE)
                )
                actual = partial(_PLAYER_CHECKS[name], seats[key])
                checks.append(Check(f"{self.names[seats[key]]}'s {name}", expected, actual, inner))
        return checks

    def _game_check(self, key: str, node: Node) -> Check:
        reader = self._reader
        expected: object
        actual: Callable[[Any], object]
        if key == "turn":
            expected, actual = reader.choice(node, key, self.names), lambda g: g.names[g.active]
        elif key == "round":
            expected, actual = reader.number(node, key, 1, MAX_VALUE), lambda g: g.round
        elif key == "draw_pile":
            expected, actual = list(self._pile(node, key)), lambda g: g.numbers_of(g.stock)
        else:
            items = reader.items(node, key)
            expected = sorted(reader.choice(item, "a winner", self.names) or "" for item in items)
            actual = winners
        return Check(key, expected, actual, node)


def _words(cards: str) -> list[str]:
    return [word for word in re.split(r"[,\s]+", cards) if word not in ("", "and")]


def _number_of(word: str) -> int | None:
    word = word.strip(" .")
    return 1 if word.casefold() in ("a", "ace") else whole_number(word)


def _move(step: Step) -> Move:
    if step.verb == DECLARES:
        return Move(step.player, DECLARES, number=_number_of(step.what))
    return Move(
        step.player, step.verb, words=written(_number_of(w) or 0 for w in _words(step.what))
    )

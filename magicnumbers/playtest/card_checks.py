"""Reads what a playtest of a card game expects."""

from collections.abc import Callable
from functools import partial
from typing import Any

from magicnumbers.base.text import name_key
from magicnumbers.core.lookups import hosts_of
from magicnumbers.core.reading import counters_on, stat
from magicnumbers.core.table import LARGEST
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.deck.fields import key_of
from magicnumbers.deck.nodes import Node, Scalar
from magicnumbers.effects import DAMAGE
from magicnumbers.effects.schema import DISCARD_PILE, DRAW_PILE, VALUE
from magicnumbers.engine import Game
from magicnumbers.playtest.card_position import OWN_PILES
from magicnumbers.playtest.cast import Cast
from magicnumbers.playtest.stage import Check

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
    *("piles", "damage", "attached", "states", "stats"),
)
ROUND_ENDINGS = ("number", "out", "card", "stall", "limit", "false")
_ONLY_WITH_ROUNDS = ("tally", "magic_number", "round_ended")


class Expectations:
    def __init__(self, cast: Cast) -> None:
        self.cast, self._reader, self._deck = cast, cast.reader, cast.deck

    def checks(self, expect: Node) -> list[Check]:
        seats = {key_of(name): seat for seat, name in enumerate(self.cast.names)}
        known = [
            key
            for key in GAME_CHECKS
            if self._deck.game == MAGIC_NUMBERS or key not in _ONLY_WITH_ROUNDS
        ]
        checks = []
        for key, node in self._reader.fields(expect, "an expect", [*seats, *known]).items():
            if key in seats:
                for name, inner in self._reader.fields(
                    node,
                    "a player's expect",
                    PLAYER_CHECKS + OWN_PILES * self._deck.glossary.own_decks,
                ).items():
                    checks += self._player_checks(seats[key], name, inner)
            else:
                checks += self._game_checks(key, node)
        return checks

    def _titles(self, node: Node, what: str) -> list[str]:
        cards = (
            self.cast.card(self._reader.text(item, "a title"), item)
            for item in self._reader.items(node, what)
        )
        return [card.title for card in cards if card]

    def _number(self, node: Node, what: str) -> int | None:
        return self._reader.number(node, what, -LARGEST, LARGEST)

    def _player_checks(self, seat: int, key: str, node: Node) -> list[Check]:
        label = f"{self.cast.names[seat]}'s {key}"
        actual: Callable[[Any], object]
        if key == "counters":
            return [
                Check(f"{self.cast.names[seat]}'s {name}", count, partial(_stock, seat, name), node)
                for name, count in self.cast.counters(node).items()
            ]
        if key in OWN_PILES:
            return [self._pile(label, key, seat, node)]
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

    def _pile(self, label: str, key: str, seat: int, node: Node) -> Check:
        titles = self._titles(node, key)
        if key == "draw_pile":
            return Check(label, titles, lambda game: _pile(game, DRAW_PILE, seat), node)
        return Check(
            label, sorted(titles), lambda game: sorted(_pile(game, DISCARD_PILE, seat)), node
        )

    def _own_pile(self, key: Scalar, node: Node) -> Check:
        """A row is in no order."""
        piles = {pile.name: pile for pile in self._deck.glossary.piles}
        name = self.cast.word(key, "a pile", piles)
        order: Any = list if name in piles and piles[name].types else sorted
        titles = order(self._titles(node, name))
        return Check(f"the {name}", titles, lambda game: order(_pile(game, name, 0)), node)

    def _on_a_card(self, key: str, card: Scalar, node: Node) -> list[Check]:
        cast, reader, glossary = self.cast, self._reader, self._deck.glossary
        cast.card(cast.names_card(card.text)[1], card)

        def check(what: str, expected: object, read: Callable[[Any, int], object]) -> Check:
            return Check(
                f"{card.text}'s {what}", expected, partial(self._of, card.text, read), node
            )

        if key == "stats":
            known = (*glossary.stats, *map(name_key, glossary.keywords), VALUE)
            pairs = ((cast.word(name, "a stat", known), n) for name, n in reader.pairs(node, key))
            return [check(name, self._number(n, name), partial(_stat, name)) for name, n in pairs]
        if key == "states":
            states = sorted(
                cast.word(n, "a state", glossary.states) for n in reader.items(node, key)
            )
            return [
                check(
                    key,
                    states,
                    lambda game, c: sorted(game.states.get(c, set()) & {*glossary.states}),
                )
            ]
        if key == "damage":
            return [check(key, self._number(node, key), partial(_stat, DAMAGE))]
        host = reader.text(node, "a host")
        return [check("host", host, partial(self._host, host))]

    def _of(self, what: str, read: Callable[[Any, int], object], game: Any) -> object:
        found = self.cast.found(what, _in_play(game))
        return read(game, found[0]) if len(found) == 1 else f"said of {len(found)} cards in play"

    def _host(self, expected: str, game: Any, card: int) -> str:
        hosts = hosts_of(game, (card,))
        is_it = hosts and hosts == self.cast.found(expected, _in_play(game))
        return expected if is_it else next(map(game.title, hosts), "none")

    def _game_checks(self, key: str, node: Node) -> list[Check]:
        reader = self._reader
        expected: object
        actual: Callable[[Any], object]
        match key:
            case "counters_on":
                pairs = [
                    (self.cast.card(title.text, title), count)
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
            case "draw_pile" | "discard_pile":
                return [self._pile(key, key, 0, node)]
            case "piles":
                return [self._own_pile(name, cards) for name, cards in reader.pairs(node, key)]
            case "damage" | "attached" | "states" | "stats":
                pairs_on = reader.pairs(node, key)
                return [
                    check for card, said in pairs_on for check in self._on_a_card(key, card, said)
                ]
            case "turn":
                expected, actual = (
                    reader.choice(node, key, self.cast.names),
                    lambda game: game.names[game.active],
                )
            case "round_ended":
                expected, actual = (
                    reader.choice(node, key, ROUND_ENDINGS),
                    lambda game: game.round_ended or "false",
                )
            case "winners":
                expected = sorted(
                    reader.choice(item, "a winner", self.cast.names) or ""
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


def _pile(game: Any, name: str, seat: int) -> list[str]:
    zone = game.layout.first[name] + game.layout.stride * seat
    return [game.title(card) for card in game.zones[zone][::-1]]


def _in_play(game: Any) -> list[tuple[int, int | None, str]]:
    cards = (c for zone, held in enumerate(game.zones) if game.layout.in_play[zone] for c in held)
    return [(card, game.holder(card), game.title(card)) for card in cards]


def _stat(name: str, game: Any, card: int) -> int:
    return stat(game, (card,), name)

"""Reads how a playtest of a card game is set out."""

from collections.abc import Sequence
from typing import Any

from magicnumbers.base.problems import InputError
from magicnumbers.core.library import Design
from magicnumbers.core.table import LARGEST
from magicnumbers.deck import MAGIC_NUMBERS, Card
from magicnumbers.deck.fields import Reader
from magicnumbers.deck.nodes import Node
from magicnumbers.deck.type_slips import type_slip
from magicnumbers.games.position import Position, Seat, Spot
from magicnumbers.language import Checker
from magicnumbers.language.words import fact_key
from magicnumbers.play.designs import design_of, fixtures
from magicnumbers.play.setup import MAX_PLAYERS, check_size
from magicnumbers.playtest.cast import Cast
from magicnumbers.playtest.script import Script

SEAT_KEYS = ("hand", "table", "score", "facts", "counters")
OWN_PILES = ("draw_pile", "discard_pile")


class PositionReader:
    def __init__(self, script: Script, reader: Reader) -> None:
        self._script, self._reader = script, reader
        self._checker = Checker(script.deck, cache=script.cache)
        self._deck = deck = self._checker.deck
        reader.problems += self._checker.rule_problems
        names = [key.text for key, _ in Reader([]).pairs(script.fields.get("players"), "players")]
        self.cast = Cast(deck, names, reader)
        #: Of the cards that have been set out.
        self.designs: dict[Card, Design] = {}
        makers = (card for card in deck.cards if deck.special_rules and card.rules_text)
        programs = (self._checker.check(card).program for card in makers)
        self._fixtures = tuple(fixtures(deck, self._checker.rulebook.rules, programs))
        self._tokens = {design.title: design for design in self._fixtures if design.is_token}
        self.cast.add(self._fixtures)

    def _design(self, card: Card) -> Design:
        if card not in self.designs:
            checked = self._checker.check(card)
            self.designs[card] = design_of(checked)
            if checked.status == "failed" or checked.value is None:
                self._reader.problems.extend(problem.as_error() for problem in checked.problems)
        return self.designs[card]

    def _pile(self, node: Node | None, what: str) -> tuple[Design, ...]:
        designs = []
        for item in self._reader.items(node, what):
            card = self.cast.card(self._reader.text(item, "a title"), item)
            if card and (token := self._tokens.get(card.title)) and not card.nodes:
                designs.append(token)
            elif card and card.kind is None:
                self._reader.report(
                    item, f'{card.title} has the type "{card.type}", and is never dealt'
                )
            elif card:
                designs.append(self._design(card))
        return tuple(designs)

    def read(self, fields: dict[str, Node]) -> Position:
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
        if deck.glossary.own_decks and (draw_pile or discards):
            reader.report(where, "each player has their own piles", "List them under the players.")
        if start == "shuffle":
            if draw_pile or discards or any(seat.hand or seat.table for seat in seats):
                reader.report(
                    fields["start"],
                    "a shuffled game deals its own cards",
                    "Leave the hands, tables and piles out.",
                )
            slips = filter(None, map(type_slip, deck.in_use().cards))
            reader.problems.extend(slip.as_error() for slip in slips)
            draw_pile = tuple(
                self._design(card)
                for card in deck.in_use().cards
                if card.kind
                for _ in range(card.copies)
            ) * (len(seats) if deck.glossary.own_decks else 1)
            try:
                check_size(deck, (*draw_pile, *self._fixtures), len(seats))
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
            self._fixtures,
            {
                self.cast.word(
                    name, "a pile", [pile.name for pile in deck.glossary.piles]
                ): self._pile(cards, name.text)
                for name, cards in reader.pairs(fields.get("piles"), "piles")
            },
            *self._on_the_cards(fields, seats),
        )

    def _on_the_cards(
        self, fields: dict[str, Node], seats: Sequence[Seat]
    ) -> tuple[dict[Spot, int], dict[Spot, Spot], dict[Spot, frozenset[str]]]:
        reader, cast = self._reader, self.cast
        table = [
            ((s, at), s, d.title) for s, seat in enumerate(seats) for at, d in enumerate(seat.table)
        ]

        def given(key: str) -> list[tuple[Spot, Node]]:
            pairs = ((cast.one(k, k.text, table), v) for k, v in reader.pairs(fields.get(key), key))
            return [(spot, node) for spot, node in pairs if spot]

        states = self._deck.glossary.states
        return (
            {
                spot: reader.number(node, "damage", 0, LARGEST) or 0
                for spot, node in given("damage")
            },
            {
                spot: cast.one(node, reader.text(node, "a host"), table) or spot
                for spot, node in given("attached")
            },
            {
                spot: frozenset(
                    cast.word(item, "a state", states) for item in reader.items(node, "states")
                )
                for spot, node in given("states")
            },
        )

    def _read_seat(self, name: str, node: Node) -> Seat:
        reader = self._reader
        fields = reader.fields(
            node, "a player", SEAT_KEYS + OWN_PILES * self._deck.glossary.own_decks
        )
        return Seat(
            name,
            self._pile(fields.get("hand"), "hand"),
            self._pile(fields.get("table"), "table"),
            reader.number(fields.get("score"), "score", -LARGEST, LARGEST),
            frozenset(
                fact_key(reader.text(item, "a fact"))
                for item in reader.items(fields.get("facts"), "facts")
            ),
            self.cast.counters(fields.get("counters")),
            *(self._pile(fields.get(key), key) for key in OWN_PILES),
        )

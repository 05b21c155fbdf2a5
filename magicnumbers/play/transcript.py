"""Writes a game so far as a playtest file that passes. The file holds its own cards."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from magicnumbers.base.files import SIGNATURE
from magicnumbers.deck import Deck
from magicnumbers.engine import Game, Move
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import is_waiting
from magicnumbers.games.pinks import Pinks
from magicnumbers.play.deck_copy import as_yaml, card_fields, rule_fields, special_rule_fields
from magicnumbers.play.designs import BLANK_TITLE
from magicnumbers.play.meanings import is_held_back
from magicnumbers.play.setup import Box


def playtest_of(
    deck: Deck,
    box: Box,
    names: Sequence[str],
    seed: int,
    moves: Iterable[Move],
    *,
    facts: Mapping[tuple[int, str], bool] | None = None,
    drafts: bool = False,
    name: str = "",
) -> str:
    """The game that `box.start` begins with these names, seed and facts, and `moves` continue."""
    game = box.start(names, seed, facts=facts)
    position = {"start": "shuffle", "players": {name: {} for name in names}}
    return playtest_from(deck, game, position, seed, moves, drafts=drafts, name=name)


def playtest_from(
    deck: Deck,
    start: Game,
    position: Mapping[str, Any],
    seed: int,
    moves: Iterable[Move],
    *,
    drafts: bool = False,
    name: str = "",
) -> str:
    """`position` holds the playtest's keys that lead to the game `start`."""
    game, steps = start.clone(), []
    for move in moves:
        # A script is never asked for facts, and plays a manual card as a blank.
        if game.decision and game.decision.kind != "fact" and not is_waiting(game):
            steps.append(game.describe(move))
        game.apply(move)
    _settle(game)
    assert isinstance(game, CardGame | Pinks)
    players = {
        player: {**position["players"][player], **_facts(game, seat)}
        for seat, player in enumerate(game.names)
    }
    cards = [card_fields(deck, card) | {"title": card.title or BLANK_TITLE} for card in deck.cards]
    for card, fields in zip(deck.cards, cards, strict=True):
        if drafts:
            fields.pop("draft", None)
        if is_held_back(card):
            fields["copies"] = 0
    playtest = {"name": name or f"{deck.name}, seed {seed}", "seed": seed, **position}
    document = {
        "game": deck.game,
        "playtests": [playtest | {"players": players, "steps": [*steps, _expect(game)]}],
        "rules": rule_fields(deck.game, game.rules),
        **special_rule_fields(deck),
        "counters": list(deck.counters),
        "cards": cards,
    }
    return f"# {SIGNATURE}. Run it with: magicnumbers playtest FILE --show\n{as_yaml(document)}"


def _settle(game: Game) -> None:
    """Make the moves that a script makes unasked before an `expect`."""
    while (decision := game.decision) and decision.kind != "deal":
        if decision.kind in ("response", "fact"):
            game.apply(decision.moves[-1])
        elif decision.forced:
            game.apply(decision.moves[0])
        else:
            return


def _facts(game: CardGame | Pinks, seat: int) -> dict[str, list[str]]:
    if isinstance(game, Pinks):
        return {}
    words = {fact.key: fact.words for design in game.designs for fact in design.facts}
    true = [words[key] for key in words if game.facts.get((seat, key))]
    return {"facts": true} if true else {}


def _expect(game: Game) -> dict[str, Any]:
    expect: dict[str, Any] = {
        name: {key: n for key, n in game.figures(seat).items() if key in _checked(game)}
        for seat, name in enumerate(game.names)
    }
    for name, owner, cards in game.piles(None):
        if owner is not None and name in ("hand", *(() if isinstance(game, Pinks) else ("table",))):
            expect[game.names[owner]][name] = [game.title(c) for c in cards if c is not None]
    if isinstance(game, CardGame) and game.layout.is_special:
        for (seat, stock), count in game.stocks.items():
            expect[game.names[seat]].setdefault("counters", {})[stock] = count
    winners = game.outcome.winners if game.outcome else ()
    return {"expect": {"winners": [game.names[seat] for seat in winners]} | expect}


def _checked(game: Game) -> tuple[str, ...]:
    return ("wins", "handicap") if isinstance(game, Pinks) else ("score",)

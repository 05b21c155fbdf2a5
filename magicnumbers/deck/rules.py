"""The options that a deck may set under `rules:`, game by game."""

from collections import abc
from dataclasses import dataclass, replace
from typing import Any

from magicnumbers.base.problems import UsageError
from magicnumbers.deck.fields import Reader, key_of
from magicnumbers.deck.nodes import Mapping, Node, Scalar, Source

DVORAK = "dvorak"
MAGIC_NUMBERS = "magic-numbers"
PINKS = "pinks"


@dataclass(frozen=True, slots=True)
class Rules:
    """Every game's options. A game reads only those that OPTIONS lists for it."""

    hand_size: int = 5
    draw_per_turn: int = 1
    hand_limit: int | None = 5
    target_score: int | None = None
    max_turns: int = 500
    max_rounds: int = 200
    reveal: int = 3
    reach: str = "at-least"
    declare_laps: int = 3
    wins: int = 3
    when_short: str = "new-pack"
    #: No deck's option: a game on several screens sets it. See `Table.is_discreet`.
    is_discreet: bool = False


DEFAULTS = {
    DVORAK: Rules(),
    MAGIC_NUMBERS: Rules(
        hand_size=6, draw_per_turn=0, hand_limit=None, target_score=50, max_turns=200
    ),
    PINKS: Rules(),
}

#: What each option may be: a number in a range, or one of some words.
OPTIONS: dict[str, dict[str, range | tuple[str, ...]]] = {
    DVORAK: {
        "hand_size": range(1_001),
        "draw_per_turn": range(101),
        "hand_limit": range(1_001),
        "target_score": range(1, 1_000_000_001),
        "max_turns": range(1, 100_001),
    },
    MAGIC_NUMBERS: {
        "hand_size": range(1, 1_001),
        "reveal": range(1, 101),
        "draw_per_turn": range(101),
        "reach": ("at-least", "exact"),
        "target_score": range(1, 1_000_000_001),
        "max_turns": range(1, 100_001),
        "max_rounds": range(1, 100_001),
    },
    PINKS: {
        "declare_laps": range(1, 101),
        "wins": range(1, 101),
        "when_short": ("new-pack", "reshuffle"),
    },
}

#: Options that "none" switches off.
OPTIONAL = {(DVORAK, "hand_limit"), (DVORAK, "target_score")}


def read_rules(reader: Reader, node: Node | None, game: str, rules: Rules) -> Rules:
    """`rules`, with the options that `node` sets."""
    changes: dict[str, Any] = {}
    for name, value in reader.fields(node, f"a {game} game's rules", OPTIONS[game]).items():
        allowed = OPTIONS[game][name]
        word = key_of(value.text) if isinstance(value, Scalar) else ""
        if (game, name) in OPTIONAL and word in ("none", "null", "~"):
            changes[name] = None
            continue
        setting = (
            reader.number(value, name, allowed[0], allowed[-1])
            if isinstance(allowed, range)
            else reader.choice(value, name, allowed)
        )
        if setting is not None:
            changes[name] = setting
    return replace(rules, **changes)


def overridden(game: str, rules: Rules, settings: abc.Mapping[str, object]) -> Rules:
    """`rules`, with options that were given as arguments and not in a file."""
    span = (Source("", ""), 0, 0, 0, 0)
    node = Mapping(
        *span,
        [
            (Scalar(*span, key, "'"), Scalar(*span, str(value), "'"))
            for key, value in settings.items()
        ],
    )
    reader = Reader([])
    changed = read_rules(reader, node, game, rules)
    if reader.problems:
        raise UsageError(
            "\n".join(f"Bad rule: {p.message}. {p.fix}".strip() for p in reader.problems)
        )
    return changed

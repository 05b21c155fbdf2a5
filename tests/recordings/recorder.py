"""Seeded random games, written out so that any change of behaviour shows in a diff.

To record them again, run `python -m tests.recordings.recorder`, and read the diff.
"""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from magicnumbers import check
from magicnumbers.play.narration import narrate
from magicnumbers.play.setup import open_box
from tests.helpers import DATA

FOLDER = Path(__file__).parent
NAMES = ("Ann", "Bob", "Cy", "Di")
HEADING = """\
# Each move, after "*" if it was forced or else the number of moves on offer; then what it did.
# To record this again: python -m tests.recordings.recorder
"""


class Recording(NamedTuple):
    deck: str | Path
    players: int
    games: int
    #: A game is left off after this many moves.
    moves: int
    #: Deal each game from its own share of the cards with text, so that few go unplayed.
    shared_out: bool = False


RECORDINGS = {
    "magic-numbers-2": Recording("magic-numbers", players=2, games=6, moves=110),
    "magic-numbers-4": Recording("magic-numbers", players=4, games=6, moves=130),
    "pinks": Recording("pinks", players=3, games=2, moves=200),
    "any-other-business": Recording("any-other-business", players=3, games=5, moves=130),
    "dvorak": Recording(DATA / "practice.yaml", players=3, games=18, moves=62, shared_out=True),
}


def path_of(name):
    return FOLDER / f"{name}.txt"


@cache
def record(name):
    deck, players, games, moves, shared_out = RECORDINGS[name]
    whole, lines, explained = check(deck), [], set()
    for seed in range(games):
        dealt = share(whole, seed, games) if shared_out else whole
        game = open_box(dealt, players).start(NAMES[:players], 100 * players + seed, logged=True)
        lines += ["", f"== Game {seed + 1}", *playthrough(game, seed, moves, explained)]
    return HEADING + "\n".join(lines) + "\n"


def share(deck, number, shares):
    plain = [replace(c, card=replace(c.card, copies=1)) for c in deck.cards if not c.card.text]
    with_text = [c for c in deck.cards if c.card.text]
    mine = [c for c in with_text[number::shares] if c.status != "failed"]
    return replace(deck, cards=(*plain, *mine))


def playthrough(game, seed, limit, explained):
    yield from news(game, explained)
    for number in range(limit):
        if game.decision is None:
            break
        move = chosen(game, f"{seed} {number}")
        offered = "*" if game.decision.forced else len(game.legal_moves())
        words = game.describe(move)
        game.apply(move)
        yield f"{offered} {words}"
        yield from (line for line in news(game, explained) if not is_echo(line, words))
    yield f"Left at: {figures(game, None)}"
    for seat, name in enumerate(game.names):
        yield f"  {name}: {figures(game, seat)}"


def chosen(game, salt):
    """By the words of the moves, so that their order changes nothing. Plays come before passing."""
    moves = [move for move in game.legal_moves() if move.verb != "ends turn"]
    return min(
        moves or game.legal_moves(),
        key=lambda move: sha256(f"{salt} {game.describe(move)}".encode()).digest(),
    )


def news(game, explained):
    remarks, game.log = game.log, []
    return [f"    {line}" for line in narrate(game, remarks, explained=explained)]


def is_echo(line, move):
    return line.strip() in (f"{move}.", f"{move.replace('ends turn', 'ends the turn')}.")


def figures(game, seat):
    sizes = {p.name: len(p.cards) for p in game.piles(None) if p.owner == seat}
    numbers = {**game.figures(seat), **sizes}
    return ", ".join(f"{name} {n}" for name, n in sorted(numbers.items()) if n)


if __name__ == "__main__":
    for name in RECORDINGS:
        path_of(name).write_text(record(name), encoding="utf-8", newline="\n")
        print(f"Wrote {path_of(name)}")

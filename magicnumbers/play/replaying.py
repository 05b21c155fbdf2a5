"""Makes a save's moves again, checking the table after each."""

from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import islice, takewhile
from typing import Any, NamedTuple

from magicnumbers.base.problems import UsageError
from magicnumbers.core.library import RULE
from magicnumbers.engine import Game, Move
from magicnumbers.engine.moves import ACCEPTS, BLOCKS, CHOOSES, DECLINES, LETS_IT_GO
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import is_at_rest, is_waiting
from magicnumbers.language import CheckedCard
from magicnumbers.play.fingerprints import fingerprint
from magicnumbers.play.history import History
from magicnumbers.play.short_lines import Deed

Entry = Mapping[str, Any]

_ANSWERS = (CHOOSES, BLOCKS, ACCEPTS, DECLINES, LETS_IT_GO)
_LONGEST_DETOUR = 6
_MOST_WAYS = 60


class Script(NamedTuple):
    """A save's moves, and how its format gives the meaning of those that have one."""

    first_check: str
    entries: Sequence[Entry]
    #: The card that was written in an entry, by the entry's place.
    written: Mapping[int, CheckedCard]
    #: None leaves a line done by hand to be read from its text.
    deed: Callable[[CardGame, Entry], Deed | None]


class Replay(NamedTuple):
    history: History
    #: How many entries led to their saved tables; -1 if not even the deal did.
    made: int
    is_whole: bool
    #: The titles of the cards that were at work where the replay went astray.
    suspects: tuple[str, ...] = ()


def replayed(history: History, script: Script) -> Replay:
    if fingerprint(history.game) != script.first_check:
        return Replay(history, -1, False)
    at = 0
    while at < len(script.entries):
        if _done_again(history, script, at):
            at += 1
        elif detour := _detour(history.game, script.entries, at):
            person = script.entries[at].get("person")
            for move in detour.moves:
                history.move(move, person if detour.next_at > at else None)
                person = None
            at = detour.next_at
        else:
            return Replay(history, at, False, _suspects(history, script.entries[at]))
    return Replay(history, at, True)


def _done_again(history: History, script: Script, at: int) -> bool:
    game, entry = history.game, script.entries[at]
    person = entry.get("person")
    people = [seat for seat, player in enumerate(history.setup.players) if not player.bot]
    if (person is not None or "by_hand" in entry) and (
        type(person) is not int or person not in people
    ):
        raise ValueError("only a person can be at the keyboard")
    if "step" in entry:
        for move in _moves_called(game, entry["step"]):
            history.move(move, person)
            if fingerprint(history.game) == entry["check"]:
                return True
            history.moments.pop()
        return False
    if not isinstance(game, CardGame) or not is_at_rest(game):
        return False
    if "card" in entry:
        history.add_card(script.written[at], person)
    else:
        try:
            history.by_hand(entry["by_hand"], entry["person"], script.deed(game, entry))
        except UsageError:
            return False
    return bool(fingerprint(history.game) == entry["check"])


class _Detour(NamedTuple):
    moves: tuple[Move, ...]
    next_at: int


def _detour(game: Game, entries: Sequence[Entry], at: int) -> _Detour | None:
    """A way to the next saved table, where a release asks a question more or less on the way."""
    if not isinstance(game, CardGame):
        return None
    step = entries[at].get("step", "")
    called = _moves_called(game, step)
    if not called and _is_mid_effect(game):
        # A new question can be passed over if that changes nothing: the last option declines.
        move = game.legal_moves()[-1]
        after = _after(game, move)
        if fingerprint(after) == fingerprint(game) and _moves_called(after, step):
            return _Detour((move,), at)
    if not called and not _is_an_answer(game, entries[at]):
        return None
    following = entries[at + 1 : at + 1 + _LONGEST_DETOUR]
    answers = takewhile(lambda entry: _is_an_answer(game, entry), following)
    checks = [entry["check"] for entry in (entries[at], *answers)]
    ways: list[tuple[tuple[Move, ...], Game]] = [((m,), _after(game, m)) for m in called[:1]]
    ways = ways or [((), game)]
    for moves, reached in islice(ways, _MOST_WAYS):
        if (check := fingerprint(reached)) in checks:
            return _Detour(moves, at + 1 + checks.index(check))
        if _is_mid_effect(reached) and len(moves) < _LONGEST_DETOUR and len(ways) < _MOST_WAYS:
            options = reached.legal_moves()[::-1][:_MOST_WAYS]
            ways += [((*moves, move), _after(reached, move)) for move in options]
    return None


def _is_mid_effect(game: Game) -> bool:
    return game.decision is not None and (is_waiting(game) or not is_at_rest(game))


def _is_an_answer(game: Game, entry: Entry) -> bool:
    openings = tuple(f"{name} {verb}" for name in game.names for verb in _ANSWERS)
    return bool(entry.get("step", "").startswith(openings))


def _after(game: Game, move: Move) -> Game:
    trial = game.clone()
    trial.log = []
    trial.apply(move)
    return trial


def _moves_called(game: Game, step: str) -> list[Move]:
    """An option may have been worded otherwise when it was saved, and then the nearest is first."""
    moves = game.legal_moves()
    if exact := [move for move in moves if game.describe(move) == step]:
        return exact
    worded = [m for m in moves if m.words and step.startswith(f"{game.names[m.player]} {m.verb} ")]
    return sorted(worded, key=lambda m: -SequenceMatcher(None, game.describe(m), step).ratio())


def _suspects(history: History, entry: Entry) -> tuple[str, ...]:
    """The cards whose texts act in the move that went astray, or else in the one before it."""
    game = history.game
    if not isinstance(game, CardGame):
        return ()
    cards = [game.decision.source] if game.decision else []
    for move in _moves_called(game, entry.get("step", ""))[:1]:
        cards += [move.card if move.verb != CHOOSES else None]
        cards += [remark.source for remark in _after(game, move).log or ()]
    if all(card is None for card in cards):
        last = history.moments[-1]
        cards = [last.move.card if last.move else None, *(r.source for r in last.remarks)]
    designs = (game.designs[card] for card in cards if card is not None)
    written = {design for design, card in history.printed.items() if card.rules_text.strip()}
    return tuple(dict.fromkeys(d.title for d in designs if d in written or d.kind == RULE))

"""Routes for playing against bots. The page is sent the first seat's view, and no more."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from starlette.responses import Response
from starlette.routing import Route

from magicnumbers.api import boards, playing, previewing
from magicnumbers.api.boards import BOTS
from magicnumbers.base.problems import UsageError
from magicnumbers.workshop.editor import tried_card
from magicnumbers.workshop.kept_games import KeptGame, KeptGames
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.routing import Asked, Json, route

if TYPE_CHECKING:
    from magicnumbers.api.boards import Board

_SEAT = 0
_PADDED = "Your deck is too small to deal yet, so this game has it {} times over."
_STALE = "The game had moved on, perhaps in another tab. This is how it stands now."


class Games:
    def __init__(self, deck: OpenDeck) -> None:
        self._deck, self._kept = deck, KeptGames()

    def routes(self) -> list[Route]:
        return [
            route("GET", "/games", self.listed),
            route("POST", "/games", self.start),
            route("GET", "/games/{id}/pictures/{name}", self.picture),
            route("POST", "/games/{id}/forget", self.forget),
            self._changing("look", lambda board, _: True),
            self._changing("move", _move),
            self._changing("by-hand", _by_hand),
            self._changing("undo", _undo),
            self._changing("bots", _bots_turn),
            self._reading("hint", _hint),
            self._reading("pile", _pile),
            self._reading("earlier", _earlier),
            self._reading("playtest", _playtest),
        ]

    def _reading(self, name: str, read: Callable[["Board", Asked], Json]) -> Route:
        def answer(asked: Asked) -> Json:
            game = self._kept.named(asked.need("id", str))
            with game.lock:
                return read(game.board, asked)

        return route("POST", f"/games/{{id}}/{name}", answer)

    def _changing(self, name: str, change: Callable[["Board", Asked], bool]) -> Route:
        """`change` says whether the page was up to date."""

        def answer(asked: Asked) -> Json:
            game = self._kept.named(asked.need("id", str))
            with game.lock:
                before = game.board.sitting.bookmark
                was_current = change(game.board, asked)
                if game.board.sitting.bookmark != before:
                    self._kept.save(game)
                return _state(game) | ({} if was_current else {"remark": _STALE})

        return route("POST", f"/games/{{id}}/{name}", answer)

    def listed(self, _: Asked) -> Json:
        """With those of the bundled deck that this one was just copied from."""
        ids = (self._deck.now().id, self._deck.copied_from)
        return {"games": [game for game in self._kept.of_decks(*ids) if not game["isOver"]]}

    def start(self, asked: Asked) -> Json:
        now, players = self._deck.now(), _players(asked)
        deck, deal, times = now.deck, None, 1
        if asked.get("card", dict) is not None:
            deck, card = tried_card(asked, now)
            # So that a deck's first card can be tried.
            (deck, times), deal = previewing.padded(deck, len(players)), card.title
        sitting = playing.start_game(deck, players=players, deal=deal, deal_to=_SEAT)
        label = {
            "deck": now.id,
            "file": str(now.file.path.resolve()),
            "players": sitting.names,
            "doubts": [*sitting.doubts, *[_PADDED.format(times)] * (times > 1)],
            "seating": {key: asked.get(key, kind) for key, kind in _SEATING.items()},
            "trial": deal and {"title": deal, "editor": asked.get("editor", str)},
        }
        game = self._kept.add(sitting, deck, label)
        _bots_answer(game.board)
        self._kept.save(game)
        return _state(game)

    def picture(self, asked: Asked) -> Response:
        data = self._kept.named(asked.need("id", str)).pictures.jpeg(asked.need("name", str))
        return Response(data, 200, {"cache-control": "private, max-age=86400"}, "image/jpeg")

    def forget(self, asked: Asked) -> Json:
        self._kept.forget(asked.need("id", str))
        return {}


#: All that the page must send to deal such a game again.
_SEATING: dict[str, type] = {"name": str, "players": int, "bot": str, "card": dict, "key": str}


def _players(asked: Asked) -> list[str]:
    count, bot = asked.number("players", 2, len(boards.BOT_NAMES)), asked.choice("bot", BOTS)
    name = " ".join((asked.get("name", str) or "").split()) or "Player"
    if ":" in name or name.casefold() in (*BOTS, "bot"):
        raise UsageError("That name would be taken for a bot's. Please choose another.")
    others = [other for other in boards.BOT_NAMES if other.casefold() != name.casefold()]
    return [name, *(f"{other}:{bot}" for other in others[: count - 1])]


def _state(game: KeptGame) -> Json:
    return {
        "id": game.id,
        "view": game.board.views([_SEAT])[_SEAT],
        "story": boards.story_page(game.board.story(_SEAT)),
        **{key: game.label[key] for key in ("doubts", "seating", "trial")},
    }


def _bots_answer(board: "Board", *, turn_of: int | None = None) -> None:
    """Up to the next turn of a bot, for the page to ask for once this one has been seen.

    To stop sooner would show which bot holds a response.
    """
    questions = board.questions
    while (question := next(iter(questions.open().values()), None)) and question.bot:
        if question.decision.kind == "turn" and question.seat != turn_of:
            return
        questions.answer(question.seat, question.id, questions.thinking(question, question.bot)())


def _bots_turn(board: "Board", _: Asked) -> bool:
    _bots_answer(board, turn_of=next(iter(board.questions.open()), None))
    return True


def _move(board: "Board", asked: Asked) -> bool:
    if made := board.questions.answer(_SEAT, asked.need("asked", str), asked.need("number", int)):
        _bots_answer(board)
    return made


def _by_hand(board: "Board", asked: Asked) -> bool:
    question, line = asked.need("asked", str), asked.need("line", str)
    if made := board.questions.by_hand(_SEAT, question, line, is_last=asked.flag("done")):
        _bots_answer(board)
    return made


def _undo(board: "Board", asked: Asked) -> bool:
    """Not from a page that is behind, whose player would not know what is taken back."""
    if is_current := asked.need("told", int) == len(board.story(_SEAT)):
        board.questions.undo(_SEAT)
    return is_current


def _hint(board: "Board", _: Asked) -> Json:
    question = board.questions.open().get(_SEAT)
    if question is None or question.decision.kind == "fact":
        raise UsageError("Only you can know that." if question else "It is not your move.")
    return {"asked": question.id, "number": board.questions.thinking(question, "search")()}


def _pile(board: "Board", asked: Asked) -> Json:
    return {"cards": board.look_through(_SEAT, asked.need("pile", str))}


def _earlier(board: "Board", asked: Asked) -> Json:
    return boards.story_page(board.story(_SEAT), asked.need("before", int))


def _playtest(board: "Board", _: Asked) -> Json:
    return {"text": board.sitting.playtest_text(), "stopsShort": board.sitting.is_changed_by_hand}

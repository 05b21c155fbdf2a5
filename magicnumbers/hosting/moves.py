"""Players' moves, and taking one back by consent. A message never names the seat that it is for."""

from magicnumbers.api import boards
from magicnumbers.base.problems import UsageError
from magicnumbers.hosting import limits
from magicnumbers.hosting.messages import Json, need
from magicnumbers.hosting.party import Action, Party
from magicnumbers.hosting.room import Undo

_STALE = "The game had moved on, so that was not done."


def seat_of(party: Party, guest: str) -> int:
    party.game()
    if (seat := party.room.seat_of(guest)) is None:
        raise UsageError("You are watching this game.")
    return seat


def _is_asked(party: Party, seat: int, asked: str) -> bool:
    question = party.game().now.questions.get(seat)
    return question is not None and question.id == asked and not question.bot


def _taken(party: Party, guest: str, *, is_made: bool) -> str | None:
    if is_made and (line := party.lines.get(guest)):
        line.drop_question()
    return None if is_made else _STALE


async def move(party: Party, guest: str, message: Json) -> str | None:
    seat, asked, number = (
        seat_of(party, guest),
        need(message, "asked", str),
        need(message, "number", int),
    )
    is_made = _is_asked(party, seat, asked) and await party.game().change(
        lambda board: board.questions.answer(seat, asked, number)
    )
    return _taken(party, guest, is_made=is_made)


async def by_hand(party: Party, guest: str, message: Json) -> str | None:
    seat, asked, line = (
        seat_of(party, guest),
        need(message, "asked", str),
        need(message, "line", str),
    )
    if len(line) > limits.LINE_LENGTH or not " ".join(line.split()).isprintable():
        raise UsageError(f"A line has at most {limits.LINE_LENGTH} ordinary characters.")
    is_made = _is_asked(party, seat, asked) and await party.game().change(
        lambda board: board.questions.by_hand(seat, asked, line, is_last=bool(message.get("done")))
    )
    return _taken(party, guest, is_made=is_made)


async def ask_undo(party: Party, guest: str, _: Json) -> None:
    room, seat = party.room, seat_of(party, guest)

    def request(board: "boards.Board") -> Undo:
        if (moment := board.questions.undo_point(seat)) is None:
            raise UsageError("You have no move to take back.")
        return Undo(seat, moment, board.first_words(moment), [guest])

    asked = await party.game().read(request)
    if room.undo and not room.undo.is_refused:
        raise UsageError("A move is being asked back already.")
    if room.undo and room.undo.seat == seat:
        raise UsageError("The others have said no to that.")
    room.undo, asked.id = asked, room.next("undo")


async def vote_on_undo(party: Party, guest: str, message: Json) -> None:
    undo, agrees = party.room.undo, need(message, "agree", bool)
    if guest not in party.room.voters():
        raise UsageError("Only the players vote.")
    if undo is None or undo.is_refused or undo.id != need(message, "undo", int):
        return
    if agrees:
        undo.agreed += [guest] * (guest not in undo.agreed)
    else:
        undo.is_refused = True
        party.tell(f"{party.name_of(guest)} said no, so the move stands.")


async def settle_undo(party: Party) -> bool:
    """Whether anything changed."""
    room, undo = party.room, party.room.undo
    if undo is None or party.referee is None:
        return False
    is_current = party.referee.now.undo_points[undo.seat] == undo.moment
    if is_current and (undo.is_refused or room.yet_to_agree(undo)):
        return False

    def take_back(board: "boards.Board") -> bool:
        if is_still := board.questions.undo_point(undo.seat) == undo.moment:
            board.questions.undo(undo.seat)
        return is_still

    room.undo = None
    if is_current and await party.referee.change(take_back):
        party.tell(f"{room.seats[undo.seat].name} took a move back.")
    return True


async def pile(party: Party, guest: str, message: Json) -> Json:
    viewer, key = party.room.seat_of(guest), need(message, "pile", str)
    return {"cards": await party.game().read(lambda board: board.look_through(viewer, key))}


async def earlier(party: Party, guest: str, message: Json) -> Json:
    story = party.game().now.stories[party.room.seat_of(guest)]
    return boards.story_page(story, need(message, "before", int))


QUERIES = {"pile": pile, "earlier": earlier}
FOR_GUESTS: dict[str, Action] = {
    "move": move,
    "by-hand": by_hand,
    "undo": ask_undo,
    "vote-on-undo": vote_on_undo,
}

"""Who comes in, who sits where, and dealing to them."""

import asyncio
import re
from hashlib import sha256
from secrets import compare_digest

from magicnumbers.api import boards, hosting
from magicnumbers.base.problems import MagicNumbersError, UsageError
from magicnumbers.base.text import name_key
from magicnumbers.hosting import limits, voting
from magicnumbers.hosting.messages import Json, need
from magicnumbers.hosting.party import Action, Party
from magicnumbers.hosting.referee import Referee
from magicnumbers.hosting.room import HOST, Guest, Room, Seat

_MOST_TARGET = 1_000
_REMOVALS_KEPT = 200


class Removed(UsageError):
    pass


def admit(party: Party, hello: Json, *, is_host: bool) -> str | None:
    """The id of the guest who says hello, or None if they have yet to give a name."""
    room, token = party.room, need(hello, "token", str)
    if not re.fullmatch("[0-9a-f]{32}", token):
        raise UsageError("A token is 32 hexadecimal digits.")
    token = "" if is_host else sha256(token.encode()).hexdigest()
    if token in room.removed:
        raise Removed("The host has removed you from this table.")
    for key, guest in room.guests.items():
        if compare_digest(guest.token, token):
            return key
    if "name" not in hello:
        return None
    if not is_host:
        _make_room(party)
    name = _free_name(room, need(hello, "name", str))
    key = HOST if is_host else str(room.next("guest"))
    room.guests[key] = Guest(name, token)
    is_open = not room.game and not party.arranging.locked() and len(room.seats) < limits.SEATS
    if is_open and not hello.get("watch"):
        room.seats.append(Seat(name, key))
    return key


def _make_room(party: Party) -> None:
    room = party.room
    if room.is_locked:
        raise UsageError("The host is letting nobody else in.")
    if len(room.guests.keys() - {HOST}) >= limits.GUESTS:
        gone = (k for k in room.guests if k not in (HOST, *party.lines) and room.seat_of(k) is None)
        if (key := next(gone, None)) is None:
            raise UsageError(f"The table is full: it takes {limits.GUESTS} guests.")
        _forget(room, key)


def _forget(room: Room, guest: str) -> None:
    del room.guests[guest]
    room.ballots = {key: each for key, each in room.ballots.items() if each.writer != guest}


def _names(room: Room) -> set[str]:
    return {name_key(each.name) for each in room.guests.values()} | {
        name_key(seat.name) for seat in room.seats
    }


def _free_name(room: Room, typed: str) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= limits.NAME_LENGTH or not name.isprintable():
        raise UsageError(f"A name has from 1 to {limits.NAME_LENGTH} ordinary characters.")
    if name_key(name) in _names(room):
        raise UsageError(f'Someone here is already called "{name}".')
    return name


def _in_lobby(party: Party) -> Room:
    if party.room.game or party.arranging.locked():
        raise UsageError("That can only be changed between games.")
    return party.room


def _leading(party: Party, guest: str) -> None:
    if not party.may_lead(guest):
        raise UsageError("That is for the host to decide.")


def _add_seat(room: Room, seat: Seat) -> None:
    if len(room.seats) >= limits.SEATS:
        raise UsageError(f"All {limits.SEATS} seats are taken.")
    room.seats.append(seat)


async def sit(party: Party, guest: str, _: Json) -> None:
    if (room := _in_lobby(party)).seat_of(guest) is None:
        _add_seat(room, Seat(room.guests[guest].name, guest))


async def add_bot(party: Party, guest: str, message: Json) -> None:
    _leading(party, guest)
    room, bot = _in_lobby(party), need(message, "bot", str)
    if bot not in boards.BOTS:
        raise UsageError("There is no such bot.")
    names = (f"{name} {n}".removesuffix(" 1") for n in range(1, 9) for name in boards.BOT_NAMES)
    _add_seat(room, Seat(next(n for n in names if name_key(n) not in _names(room)), bot=bot))


async def free_seat(party: Party, guest: str, message: Json) -> None:
    room, name = _in_lobby(party), need(message, "name", str)
    if any(seat.name == name and seat.guest != guest for seat in room.seats):
        _leading(party, guest)
    room.seats = [seat for seat in room.seats if seat.name != name]


async def choose_deck(party: Party, guest: str, message: Json) -> None:
    _leading(party, guest)
    room, is_blank, target = _in_lobby(party), need(message, "blank", bool), message.get("target")
    if target is not None and not 0 < need(message, "target", int) <= _MOST_TARGET:
        raise UsageError(f"The score to win is from 1 to {_MOST_TARGET:,}.")
    if is_blank != room.is_blank:
        room.kept_in = ""
    room.is_blank, room.target = is_blank, target
    party.set_out()


async def deal(party: Party, guest: str, _: Json) -> None:
    _leading(party, guest)
    _in_lobby(party)
    async with party.arranging:
        await _deal(party)


async def _deal(party: Party) -> None:
    room = party.room
    if len(room.seats) < 2:
        raise UsageError("A game needs two players. Add a bot, or wait for a friend.")
    await _read_the_file_again(party)
    party.left_out.clear()
    written = [
        checked for key in party.unshuffled() if (checked := await voting.compiled(party, key))
    ]
    if not party.deck.in_use().cards and len(written) < len(room.seats):
        raise UsageError("Write some cards first: at least one for each player.")
    players, number = [(seat.name, seat.bot) for seat in room.seats], room.next("game")
    seed = None if party.seed is None else party.seed + number - 1

    def dealt() -> Referee:
        return party.referee_for(hosting.deal(party.deck, written, players, seed=seed), number, {})

    party.referee = await asyncio.to_thread(boards.limited, limits.DEAL_SECONDS, dealt)
    room.game = number


async def _read_the_file_again(party: Party) -> None:
    try:
        deck = await asyncio.to_thread(hosting.playable, str(party.path))
    except MagicNumbersError:
        party.tell("The deck has a fault just now, so its last good cards are dealt.")
        return
    if deck != party.file_deck:
        party.file_deck = deck
        party.set_out()


async def _put_away(party: Party) -> None:
    room, referee = party.room, party.game()
    party.referee, room.game, room.undo = None, 0, None
    # Someone else plays first next time.
    seats = [seat for seat in room.seats[1:] + room.seats[:1] if seat.guest or seat.bot]
    room.seats = [Seat(party.name_of(s.guest), s.guest) if s.guest else s for s in seats]
    await asyncio.to_thread(referee.close)


async def leave_game(party: Party, guest: str, message: Json) -> None:
    """Back to the lobby, or with `again` straight on to a rematch."""
    async with party.arranging:
        if need(message, "game", int) != party.room.game:
            return  # Another player was quicker.
        is_player = party.room.seat_of(guest) is not None
        if guest != HOST and not (is_player and party.game().now.is_over):
            raise UsageError("Only the host can end a game early.")
        await _put_away(party)
        if message.get("again"):
            await _deal(party)


async def _stand_in(party: Party, seat: Seat, *, is_on: bool) -> None:
    seat.stand_in = is_on
    if party.referee:
        stand_ins = party.stand_ins()
        await party.referee.change(lambda board: setattr(board.questions, "stand_ins", stand_ins))


def _persons_seat(party: Party, message: Json) -> Seat:
    party.game()
    seats, at = party.room.seats, need(message, "seat", int)
    if not 0 <= at < len(seats) or seats[at].bot:
        raise UsageError("That is no person's seat.")
    return seats[at]


async def pass_to_bot(party: Party, guest: str, message: Json) -> None:
    seat, is_player = _persons_seat(party, message), party.room.seat_of(guest) is not None
    if guest not in (HOST, seat.guest) and (not is_player or seat.guest in party.lines):
        raise UsageError("Only a player can do that, for someone who is away.")
    await to_a_bot(party, seat)


async def to_a_bot(party: Party, seat: Seat) -> None:
    if not seat.stand_in:
        await _stand_in(party, seat, is_on=True)
        party.tell(f"A bot is playing for {seat.name}.")


async def take_back(party: Party, guest: str, _: Json) -> None:
    if (at := party.room.seat_of(guest)) is not None and party.room.seats[at].stand_in:
        await _stand_in(party, party.room.seats[at], is_on=False)


def _other_guest(party: Party, message: Json) -> str:
    if (guest := need(message, "guest", str)) == HOST or guest not in party.room.guests:
        raise UsageError("There is no such guest.")
    return guest


async def give_seat(party: Party, _: str, message: Json) -> None:
    """For a player who comes back in another browser, which has no token."""
    seat, guest = _persons_seat(party, message), _other_guest(party, message)
    if seat.guest in party.lines or party.room.seat_of(guest) is not None:
        raise UsageError("Only an absent player's seat can be given, and only to a spectator.")
    seat.guest = guest
    party.tell(f"{party.name_of(guest)} is now playing as {seat.name}.")
    await _stand_in(party, seat, is_on=False)


async def remove(party: Party, _: str, message: Json) -> None:
    """The door is locked too, since they still have the link."""
    async with party.arranging:
        room, guest = party.room, _other_guest(party, message)
        room.removed = [*room.removed, room.guests[guest].token][-_REMOVALS_KEPT:]
        room.is_locked = True
        party.tell(f"{party.name_of(guest)} has been removed.")
        _forget(room, guest)
        if line := party.lines.pop(guest, None):
            line.close("removed", "The host has removed you from this table.")
        if (at := room.seat_of(guest)) is not None and not room.game:
            del room.seats[at]
        elif at is not None:
            room.seats[at].guest = ""
            await _stand_in(party, room.seats[at], is_on=True)


async def lock(party: Party, _: str, message: Json) -> None:
    party.room.is_locked = need(message, "locked", bool)


async def close(party: Party, _: str, __: Json) -> None:
    party.is_closed = True


FOR_GUESTS: dict[str, Action] = {
    "sit": sit,
    "add-bot": add_bot,
    "free-seat": free_seat,
    "choose-deck": choose_deck,
    "deal": deal,
    "leave-game": leave_game,
    "pass-to-bot": pass_to_bot,
    "take-back": take_back,
}
FOR_THE_HOST: dict[str, Action] = {
    "give-seat": give_seat,
    "remove": remove,
    "lock": lock,
    "close": close,
}

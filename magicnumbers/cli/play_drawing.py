"""Draws a scene as text."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from magicnumbers.base.text import counted, listed, name_key
from magicnumbers.cli.play_keyboard import columns, heading, say

if TYPE_CHECKING:
    from magicnumbers.api.playing import Face, Line, Scene

_NAMES = {"magic number": "Magic Number", "NOS": "NOS"}
#: Happenings that open a new part of the game, and so stand out from those under them.
_OPENINGS = ("turn", "round", "race", "round ends")
#: Happenings that the line before, or the table itself, has already made plain.
_OBVIOUS = ("end turn", "pick", "lasting", "game over")


def faces(scene: "Scene", name: str, owner: int | None = None) -> list["Face"]:
    return [face for face in scene.pile(name, owner).cards if face]


def faces_in_sight(scene: "Scene") -> list["Face"]:
    return [face for pile in scene.piles for face in pile.cards if face]


def face_called(scene: "Scene", title: str, *, exactly: bool = False) -> "Face | None":
    """The card in sight with this title, or the only one whose title starts so."""
    typed = name_key(title)
    # Of like cards, the viewer's own says why it can't be played.
    seen = sorted(faces_in_sight(scene), key=lambda face: not face.why_not)
    fits = [face for face in seen if name_key(face.title) == typed]
    if not fits and not exactly:
        fits = [face for face in seen if name_key(face.title).startswith(typed)]
    return fits[0] if len({face.title for face in fits}) == 1 else None


def story(lines: Sequence["Line"], known: set[str]) -> None:
    """A card's text is given the first time that it is played. `known` holds those titles."""
    for before, line in zip((None, *lines), lines, strict=False):
        just_played = before and (before.kind, before.player) == ("play", line.player)
        if line.kind in _OBVIOUS or (line.kind == "arrive" and just_played):
            continue
        if line.kind in _OPENINGS:
            say()
        say(line.text, indent=0 if line.kind in _OPENINGS else 2, hang=4)
        if line.card and _wording(line.card) and line.card.title not in known:
            known.add(line.card.title)
            say(f'"{_wording(line.card)}"', indent=6, hang=1)


def _wording(face: "Face") -> str:
    """What a card says, and what it plays as, on one line."""
    plays_as = face.plays_as and f"[Plays as: {face.plays_as}]"
    return " ".join(f"{face.text} {plays_as}".split())


def card(face: "Face", scene: "Scene", *, indent: int = 2) -> None:
    about = ", ".join([face.type, *_marks(face, scene)])
    text = f": {_wording(face)}" if _wording(face) else ""
    say(f"{face.title} ({about}){text}", indent=indent, hang=4)
    if face.why_not:
        say(f"Not now: {face.why_not}.", indent=indent + 4)


def _marks(face: "Face", scene: "Scene") -> list[str]:
    marks = [f"{face.value:,}"] if face.value or scene.game == "magic-numbers" else []
    marks += [counted(n, f"{name} counter".strip()) for name, n in face.counters.items()]
    return marks + ["manual"] * face.manual


def _briefly(cards: Iterable["Face"], scene: "Scene") -> str:
    return ", ".join(
        face.title + (f" ({', '.join(marks)})" if (marks := _marks(face, scene)) else "")
        for face in cards
    )


def table(scene: "Scene", *, in_full: bool = False) -> None:
    """The figures, the players and their Things, and the viewer's hand."""
    figures = (f"{_NAMES.get(name, name.capitalize())} {n:,}" for name, n in scene.figures.items())
    heading(" | ".join(figures))
    if scene.game == "pinks":
        _race(scene)
        return
    for seat, player in enumerate(scene.players):
        standing = [f"{n:,} {name}" for name, n in player.figures.items() if name != "score" and n]
        standing.insert(0, counted(player.figures["score"], "point"))
        standing.append(counted(scene.pile("hand", seat).size, "card") + " in hand")
        say(f"{_name(scene, seat)}: {'out' if player.out else ', '.join(standing)}", hang=4)
        things = faces(scene, "table", seat)
        if in_full:
            for face in things:
                card(face, scene, indent=4)
        elif things:
            say(f"In play: {_briefly(things, scene)}", indent=4, hang=9)
        if seat != scene.viewer and (known := faces(scene, "hand", seat)):
            say(f"Seen to hold: {_briefly(known, scene)}", indent=4, hang=4)
    _piles(scene, in_full=in_full)
    if scene.viewer is not None:
        hand = faces(scene, "hand", scene.viewer)
        say("\nYour hand:" if hand else "\nYour hand is empty.")
        _hand(hand, scene)


def _hand(hand: Sequence["Face"], scene: "Scene") -> None:
    """A reason that holds for several cards is given once."""
    by_reason: dict[str, list[Face]] = {"": []}
    for face in hand:
        by_reason.setdefault(face.why_not, []).append(face)
    for reason, cards in by_reason.items():
        if reason:
            say(f"Not now, since {reason}:", hang=4)
        for face in cards:
            card(replace(face, why_not=""), scene)


def _piles(scene: "Scene", *, in_full: bool) -> None:
    draw, discards = scene.pile("draw pile"), faces(scene, "discard pile")
    top = f", with {draw.cards[0].title} on top" if draw.cards and draw.cards[0] else ""
    last = f", with {discards[0].title} on top" if discards and not in_full else ""
    say(f"Draw pile: {draw.size:,}{top}. Discard pile: {len(discards):,}{last}.", hang=4)
    for name in ("discard pile", "set aside", "removed") if in_full else ():
        if cards := faces(scene, name):
            say(f"{name.capitalize()}: {_briefly(cards, scene)}", indent=4, hang=4)


def _name(scene: "Scene", seat: int) -> str:
    player = scene.players[seat]
    return player.name + (" (you)" if seat == scene.viewer else " (bot)" if player.bot else "")


def _race(scene: "Scene") -> None:
    names = [_name(scene, seat) for seat in range(len(scene.players))]
    room = max(map(len, names))
    revealed = "total" in scene.players[0].figures
    keys = ("wins", "handicap", "NOS", "total" if revealed else "declared")
    titles = [_NAMES.get(key, key.capitalize()) for key in keys]
    say("  ".join([" " * room, *titles, "Cards" * revealed]))
    for seat, (name, player) in enumerate(zip(names, scene.players, strict=True)):
        cells = (
            str(player.figures.get(key, "-")).rjust(len(title))
            for key, title in zip(keys, titles, strict=True)
        )
        row = "  ".join([name.ljust(room), *cells, ""])
        say(row + " ".join(face.title for face in faces(scene, "table", seat)), hang=len(row))
    for pile, label in (("chosen", "Face down, you have"), ("hand", "Your hand")):
        if scene.viewer is not None and (cards := faces(scene, pile, scene.viewer)):
            numbers = sorted(face.value for face in cards)
            say(f"\n{label}: {listed(map(str, numbers))}")


def numbers_offered(scene: "Scene") -> dict[str, int]:
    """When a card asks for a number, the number is typed and not its place in a list."""
    numbers = {option.label: option.number for option in scene.options if option.label.isdigit()}
    return numbers if scene.prompt == "Choose a number." else {}


def question(scene: "Scene", *, hand_shown: bool) -> None:
    """What is asked, the cards that it concerns, and the numbered moves."""
    say()
    if scene.asking:
        card(scene.asking, scene, indent=0)
    say(scene.prompt, bold=True)
    if numbers := list(numbers_offered(scene)):
        say(f"Type one from {numbers[0]} to {numbers[-1]}.", indent=2)
        return
    shown = faces(scene, "hand", scene.viewer) if hand_shown else []
    texts = {
        face.id: _wording(face)
        for face in faces_in_sight(scene)
        if _wording(face) and face not in shown
    }
    room = len(str(len(scene.options)))
    items = [
        f"{option.number:>{room}}) {option.label}"
        + "".join(f": {texts[id]}" for id in option.cards if id in texts)
        for option in scene.options
    ]
    columns(items)

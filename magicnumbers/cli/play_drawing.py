"""Draws a scene as text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from magicnumbers.base.text import counted, listed, name_key
from magicnumbers.cli.play_keyboard import columns, heading, say

if TYPE_CHECKING:
    from magicnumbers.api.playing import Face, Line, Option, PileSeen, Scene

_NAMES = {"magic number": "Magic Number", "NOS": "NOS"}
#: Happenings that open a new part of the game, and so stand out from those under them.
_OPENINGS = ("turn", "round", "race", "round ends")
#: Happenings that the line before, or the table itself, has already made plain.
_OBVIOUS = ("end turn", "pick", "lasting", "game over")
_RULE = re.compile(r"\brule \d+")
_MIDDLE = "middle of the table"
#: More attacks than this are summed up, and not listed.
_MOST_ATTACKS = 6


def faces(scene: "Scene", name: str, owner: int | None = None) -> list["Face"]:
    return [face for face in scene.pile(name, owner).cards if face]


def faces_in_sight(scene: "Scene") -> list["Face"]:
    return [face for pile in scene.piles for face in pile.cards if face]


def has_words(name: str, typed: str) -> bool:
    """Whether some word of a name starts so: "tro" is in "Cave Troll"."""
    return re.search(rf"(?<!\w){re.escape(typed)}", name_key(name)) is not None


def face_called(scene: "Scene", title: str, *, exactly: bool = False) -> "Face | None":
    """The card in sight with this title, or else the only one with a word that starts so."""
    typed = name_key(title)
    # Of like cards, the viewer's own says why it can't be played.
    seen = sorted(faces_in_sight(scene), key=lambda face: not face.why_not)
    fits = [face for face in seen if typed in (name_key(face.title), name_key(face.name))]
    if not fits and not exactly:
        fits = [face for face in seen if name_key(face.title).startswith(typed)]
        fits = fits or [face for face in seen if has_words(face.title, typed)]
    return fits[0] if len({face.title for face in fits}) == 1 else None


def rules_with(scene: "Scene", words: Sequence[str]) -> list[str]:
    """The special rules that use any of some words, or that one of them names by its number."""
    keys = list(map(name_key, words))
    return [
        f"Rule {number}: {text}"
        for number, text in enumerate(scene.special_rules, 1)
        if f"rule {number}" in keys or any(has_words(text, key) for key in keys)
    ]


def story(lines: Sequence["Line"], known: set[str]) -> None:
    """A card's text is given the first time that it is played. `known` holds those titles."""
    before = None
    for line in lines:
        is_expected = before in (("play", line.player), ("create", line.player))
        if line.kind in _OBVIOUS or (line.kind == "arrive" and is_expected):
            continue
        # A card is paid for, and attached, on its way to the table.
        before = before if line.kind in ("pay price", "attach") else (line.kind, line.player)
        if line.kind in _OPENINGS:
            say()
        say(line.text, indent=0 if line.kind in _OPENINGS else 2, hang=4)
        if line.card and line.card.is_rule:
            continue  # Its line quotes it.
        if line.card and _wording(line.card) and line.card.title not in known:
            known.add(line.card.title)
            say(f'"{_wording(line.card)}"', indent=6, hang=1)


def _wording(face: "Face") -> str:
    """What a card says, and what it plays as, on one line."""
    plays_as = face.plays_as and f"[Plays as: {face.plays_as}]"
    return " ".join(f"{face.text} {plays_as}".split())


def card(face: "Face", scene: "Scene", *, indent: int = 2) -> None:
    about = ", ".join([face.type, *_marks(face, scene, in_full=True)])
    text = f": {_wording(face)}" if _wording(face) else ""
    name = face.name.capitalize() if face.is_rule else f"{face.name} ({about})"
    say(name + text, indent=indent, hang=4)
    if face.why_not:
        say(f"Not now: {face.why_not}.", indent=indent + 4)


def _marks(face: "Face", scene: "Scene", *, in_full: bool = False) -> list[str]:
    """In brief, the stats of a corner stand as they do there."""
    worth = "worth " * bool(scene.special_rules) + f"{face.value:,}"
    marks = [worth] if face.value or scene.game == "magic-numbers" else []
    if face.cost:
        marks.append(f"costs {listed(f'{n:,} {name}' for name, n in face.cost.items())}")
    corner = face.corner if len(face.corner) > 1 and not in_full else ()
    marks += ["/".join(f"{face.stats[name]:,}" for name in corner)] if corner else []
    marks += [f"{name} {n:,}" for name, n in face.stats.items() if name not in corner]
    marks += [f"{face.damage:,} damage"] * bool(face.damage)
    # In full, the text that follows names those that are printed.
    marks += [word for word in face.keywords if not (in_full and word in face.text)]
    marks += face.states
    hosts = faces_in_sight(scene) if face.host is not None else []
    marks += [f"on {host.name}" for host in hosts if host.id == face.host]
    marks += [f"{counted(face.under, 'card')} under it"] * bool(face.under)
    marks += [counted(n, f"{name} counter".strip()) for name, n in face.counters.items()]
    return marks + ["manual"] * face.manual


def _briefly(cards: Iterable["Face"], scene: "Scene") -> str:
    return ", ".join(
        face.name + (f" ({', '.join(marks)})" if (marks := _marks(face, scene)) else "")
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
        standing = [counted(player.figures["score"], "point")] * scene.counts_points
        standing += [
            f"{n:,} {name}"
            for name, n in player.figures.items()
            if name != "score" and (n or scene.special_rules)
        ]
        standing.append(counted(scene.pile("hand", seat).size, "card") + " in hand")
        say(f"{_name(scene, seat)}: {'out' if player.out else ', '.join(standing)}", hang=4)
        things = faces(scene, "table", seat)
        if in_full:
            for face in things:
                card(face, scene, indent=4)
        elif scene.special_rules:
            columns([_briefly([face], scene) for face in things], indent=4)
        elif things:
            say(f"In play: {_briefly(things, scene)}", indent=4, hang=9)
        if seat != scene.viewer and (known := faces(scene, "hand", seat)):
            say(f"Seen to hold: {_briefly(known, scene)}", indent=4, hang=4)
        if _has_own_decks(scene):
            _deck(scene, seat, in_full=in_full)
    if not _has_own_decks(scene):
        _deck(scene, None, in_full=in_full)
    for pile in scene.piles:
        _other_pile(pile, scene, in_full=in_full)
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
            quoted = "".join(f" [{rule}]" for rule in rules_with(scene, _RULE.findall(reason)))
            say(f"Not now, since {reason}{quoted}:", hang=4)
        for face in cards:
            card(replace(face, why_not=""), scene)


def _has_own_decks(scene: "Scene") -> bool:
    return any(pile.name == "draw pile" and pile.owner is not None for pile in scene.piles)


def _deck(scene: "Scene", owner: int | None, *, in_full: bool) -> None:
    draw, discards = scene.pile("draw pile", owner), faces(scene, "discard pile", owner)
    indent = 0 if owner is None else 4
    top = f", with {draw.cards[0].title} on top" if draw.cards and draw.cards[0] else ""
    last = f", with {discards[0].title} on top" if discards and not in_full else ""
    say(
        f"Draw pile: {draw.size:,}{top}. Discard pile: {len(discards):,}{last}.",
        indent=indent,
        hang=4,
    )
    if in_full and discards:
        say(f"Discard pile: {_spent(discards, scene)}", indent=4, hang=4)


def _spent(cards: Iterable["Face"], scene: "Scene") -> str:
    return _briefly((replace(face, cost={}) for face in cards), scene)


def _other_pile(pile: "PileSeen", scene: "Scene", *, in_full: bool) -> None:
    name, cards = pile.name.capitalize(), [face for face in pile.cards if face]
    if pile.shape == "row":
        title = "Controlled by nobody" if pile.name == _MIDDLE else name
        say(f"{title}:" if cards else f"{title}: empty.")
        for face in cards:
            card(face, scene, indent=4)
    elif pile.shape == "stack":
        top = f", with {pile.cards[0].title} on top" if pile.cards and pile.cards[0] else ""
        say(f"{name}: {pile.size:,}{top}.", hang=4)
    is_listed = pile.shape == "stack" or pile.name in ("set aside", "removed", "under a card")
    if in_full and is_listed and cards:
        say(f"{name}: {_spent(cards, scene)}", indent=4, hang=4)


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


def attacks(scene: "Scene") -> list["Option"]:
    return [option for option in scene.options if option.verb == "attacks"]


def attacker(scene: "Scene", attack: "Option") -> str:
    return _briefly((face for face in faces_in_sight(scene) if face.id in attack.cards), scene)


def defender(scene: "Scene", attack: "Option") -> str:
    if attack.on_seat is not None:
        return scene.players[attack.on_seat].name
    return next(
        ("" if pile.owner is None else f"{scene.players[pile.owner].name}'s ")
        + _briefly([face], scene)
        for pile in scene.piles
        for face in pile.cards
        if face and face.id == attack.on_card
    )


def _sum_up(many: Sequence["Option"], scene: "Scene") -> None:
    by = dict.fromkeys(attacker(scene, option).partition(" (")[0] for option in many)
    say(f"Can attack: {listed(by)}.", indent=2, hang=4)
    example = many[0].label[0].lower() + many[0].label[1:]
    say(f'Type "attack" to pick, or a line such as "{example}".', indent=2, hang=4)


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
    elsewhere = {face.id: face for face in faces_in_sight(scene) if face not in shown}

    def about(option: "Option") -> str:
        if option.verb == "attacks":
            return ""
        # What there is to choose between, since the table may not be on the screen.
        is_a_choice = scene.special_rules and option.verb != "uses"
        things = [elsewhere[id] for id in option.cards if id in elsewhere and is_a_choice]
        marks = ", ".join(
            mark
            for face in things
            for mark in _marks(face, scene)
            if not (mark in face.keywords and mark in face.text)
        )
        said = (f": {texts[id]}" for id in option.cards if id in texts)
        return f" ({marks})" * bool(marks) + "".join(said)

    many = attacks(scene) if len(attacks(scene)) > _MOST_ATTACKS else []
    room = len(str(len(scene.options)))
    columns([f"{o.number:>{room}}) {o.label}{about(o)}" for o in scene.options if o not in many])
    if many:
        _sum_up(many, scene)

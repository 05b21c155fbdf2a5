"""A sitting at one keyboard: whose hand is on the screen, and what a typed line means."""

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from magicnumbers.base.problems import MagicNumbersError, UsageError, did_you_mean
from magicnumbers.base.text import listed, name_key
from magicnumbers.cli import play_drawing as draw
from magicnumbers.cli.play_attacks import attack_meant, why_no_attack
from magicnumbers.cli.play_keyboard import agrees, ask, columns, say, wipe
from magicnumbers.cli.play_saving import SaveFile
from magicnumbers.cli.play_writing import CardWriter

if TYPE_CHECKING:
    from magicnumbers.api.playing import Face, Option, Scene, Sitting

_HELP = {
    "2": "Make move 2. Its words do as well, or the title of its card",
    "attack": 'Pick an attacker and a defender. Or name them: "attack Bob with Troll"',
    "table": "Show the table again, with the text of every card in play",
    "read CARD": "Show a card's text, and why it can't be played",
    "read WORD": 'Show the special rules that use a word, or one such as "rule 2"',
    "hint": "Ask what a bot would do",
    "undo": "Take back the last move that a person made",
    "write": "Write a new card, and put it into the game",
    "do LINE": 'Apply a manual card by hand. "do" alone lists the lines',
    "story": "Tell the game so far",
    "rules": "Show this deck's rules",
    "save [FILE]": "Save now. With a name, keep a copy of this moment",
    "quit": "Save and leave, as Ctrl-C does",
}
_SHORT = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo", "why": "read"}
_SHORT |= {"look": "table", "hand": "table"}
_ANSWERS = {"y": "accepts", "yes": "accepts", "n": "declines", "no": "declines", "end": "ends turn"}
_VERB = re.compile(r"(play|use|block)(?: with)? (.{3,})")
_TAKES_WORDS = ("read", "do", "save")
#: The commands that show no secret, and so may be typed between two players.
_FOR_ANYONE = ("help", "rules", "undo", "save", "quit")
#: Secrets that their player made, or will see anyway on their next turn.
_NO_NEWS = ("pick", "deal")
#: How much of the story a resumed game opens with.
_RECAP = 12


class Quit(Exception):
    pass


def _start_of_recap(sitting: "Sitting") -> int:
    latest_first = range(sitting.bookmark, 0, -1)
    return next((at for at in latest_first if len(sitting.story(None, since=at)) >= _RECAP), 0)


class Terminal:
    def __init__(self, sitting: "Sitting", file: SaveFile, *, resumed: bool) -> None:
        self._sitting, self._file, self._writer = sitting, file, CardWriter(sitting)
        people = sitting.people
        #: Whose secrets may be on the screen.
        self._viewer = people[0] if len(people) == 1 else None
        #: The bookmark up to which each viewer has been told the story.
        self._told = dict.fromkeys((None, *people), _start_of_recap(sitting) if resumed else 0)
        self._texts_known: dict[int | None, set[str]] = {seat: set() for seat in self._told}
        self._needs_table = True
        self._commands: dict[str, Callable[[str], bool | None]] = {
            "help": self._help,
            "table": self._table,
            "read": self._read,
            "hint": self._hint,
            "undo": self._undo,
            "write": self._write,
            "do": self._do,
            "story": self._story,
            "rules": self._rules,
            "save": file.save,
            "quit": self._quit,
        }

    def play(self) -> None:
        """To the end of the game. Raises Quit, EOFError or KeyboardInterrupt before that."""
        sitting = self._sitting
        while True:
            sitting.advance()
            if (person := sitting.waiting_for) is None:
                break
            if sitting.last_mover is not None:
                self._file.update()
            if self._is_all_in_the_open():
                self._open_screen()
                self._take_move(person)
            elif person == self._viewer or self._hand_over(person):
                self._take_move(person)
        self._tell(self._viewer)
        final = sitting.scene(None)
        draw.table(final)
        say(f"\n{final.outcome}", bold=True)

    def _tell(self, viewer: int | None) -> None:
        lines = self._sitting.story(viewer, since=self._told[viewer])
        draw.story(lines, self._texts_known[viewer])
        self._told[viewer] = self._sitting.bookmark

    def _is_all_in_the_open(self) -> bool:
        """Once PINKs cards are shown, several people can boost without taking turns to look."""
        sitting = self._sitting
        is_shared_race = len(sitting.people) > 1 and sitting.deck.game == "pinks"
        return is_shared_race and "total" in sitting.scene(None).players[0].figures

    def _open_screen(self) -> None:
        if self._viewer is not None:
            self._told[None], self._viewer = self._told[self._viewer], None
            wipe()
        self._tell(None)
        self._told = dict.fromkeys(self._told, self._told[None])

    def _hand_over(self, person: int) -> bool:
        """Get one hand off the screen before the next comes on. False if the game changed."""
        sitting, last = self._sitting, self._viewer
        if last is not None:
            since = self._told[None] = self._told[last]
            own, public = (
                [line for line in sitting.story(viewer, since=since) if line.kind not in _NO_NEWS]
                for viewer in (last, None)
            )
            if own != public:
                self._tell(last)
                say()
                ask(f"{sitting.names[last]}, press Enter to hide your cards.")
            wipe()
        self._viewer, self._needs_table = None, True
        self._tell(None)
        say()
        while line := ask(f"{sitting.names[person]}, press Enter when the others look away."):
            word, rest = self._command_in(line)
            if word not in _FOR_ANYONE:
                say(f"Just press Enter, or type {listed(_FOR_ANYONE, 'or')}.")
            elif self._guarded(self._commands[word], rest):
                return False
        wipe()
        self._viewer = person
        return True

    def _take_move(self, person: int) -> None:
        """Ask until something changes."""
        self._tell(person)
        scene = self._sitting.scene(person)
        shows_table = self._needs_table or scene.asking is None
        if shows_table:
            draw.table(scene)
        self._needs_table = False
        draw.question(scene, hand_shown=shows_table)
        if _is_by_hand(scene):
            name = self._sitting.names[person]
            say(f'Type a line such as "{name} draws 2" for each thing it does; "do" lists them.')
        while not self._guarded(self._obey, ask(f"{self._sitting.names[person]}>")):
            pass

    def _guarded(self, action: Callable[[str], bool | None], words: str) -> bool:
        """Whether the game has changed."""
        try:
            return bool(action(words))
        except MagicNumbersError as error:
            say(str(error))
            return False

    def _command_in(self, line: str) -> tuple[str, str]:
        word, _, rest = line.partition(" ")
        word = _SHORT.get(word.casefold(), word.casefold())
        is_command = word in self._commands and (not rest or word in _TAKES_WORDS)
        return (word, rest.strip()) if is_command else ("", line)

    def _obey(self, line: str) -> bool | None:
        scene = self._scene()
        word, rest = self._command_in(line)
        # "Save the Whales" is a card, when it is one of the moves.
        if (number := _move_meant(scene, line)) and (rest or not word):
            self._sitting.move(number)
            return True
        if word:
            return self._commands[word](rest)
        if number := attack_meant(scene, line):
            self._sitting.move(number)
            return True
        if _is_by_hand(scene) and line and not line.isdecimal():
            return self._do(line)
        raise UsageError(_refusal(scene, line, self._commands))

    def _scene(self) -> "Scene":
        return self._sitting.scene(self._sitting.waiting_for)

    def _help(self, _: str) -> None:
        is_pinks = self._sitting.deck.game == "pinks"
        for command, job in _HELP.items():
            if command in ("attack", "read WORD") and not self._sitting.deck.special_rules:
                continue
            if not (is_pinks and command.startswith(("write", "do", "read"))):
                say(f"{command:<13}{job}.", indent=2, hang=13)

    def _table(self, _: str) -> None:
        draw.table(scene := self._scene(), in_full=True)
        draw.question(scene, hand_shown=True)

    def _read(self, title: str) -> None:
        scene = self._scene()
        if not title:
            raise UsageError('Say which card, as in "read Teapot".')
        face = draw.face_called(scene, title)
        rules = draw.rules_with(scene, [title, *(self._own_words(face) if face else ())])
        if not face and not rules:
            raise UsageError(f'No card called "{title}" is in sight.')
        if face:
            draw.card(face, scene)
        for rule in rules:
            say(rule, indent=2, hang=4)

    def _own_words(self, face: "Face") -> list[str]:
        """Those that the deck defines, and that a card uses or has gained."""
        words = self._sitting.deck.glossary
        named = [token.name for token in words.tokens] + [pile.name for pile in words.piles]
        defined = (*words.keywords, *words.verbs, *words.states, *words.synonyms, *named)
        shown = " ".join([face.text, face.plays_as, *face.keywords, *face.states])
        return [word for word in defined if draw.has_words(shown, name_key(word))]

    def _hint(self, _: str) -> None:
        scene = self._scene()
        option = scene.options[self._sitting.hint() - 1]
        number = "" if draw.numbers_offered(scene) else f"{option.number}) "
        say(f"A bot would choose {number}{option.label}")

    def _undo(self, _: str) -> bool:
        sitting = self._sitting
        mover = sitting.last_mover
        other = "" if mover is None or self._viewer in (None, mover) else sitting.names[mover]
        if other and not agrees(f"The last move was {other}'s. Does {other} agree?"):
            return False
        say(sitting.undo())
        self._told = {viewer: min(told, sitting.bookmark) for viewer, told in self._told.items()}
        self._needs_table = True
        return True

    def _write(self, _: str) -> bool:
        self._writer.write(self._sitting.waiting_for or 0)
        if len(self._sitting.people) > 1:
            # Everyone has gathered round the screen to vote.
            self._told[None], self._viewer = self._told[self._viewer], None
        return True

    def _do(self, line: str) -> bool:
        if line or not self._scene().by_hand:
            self._sitting.by_hand(line)
            return True
        say('By hand, type "do" and a line like one of these:')
        columns(self._sitting.by_hand_forms)
        return False

    def _story(self, _: str) -> None:
        draw.story(self._sitting.story(self._viewer), set())

    def _rules(self, _: str) -> None:
        deck = self._sitting.deck
        # The other games' decks give their rules in their descriptions.
        basics = self._sitting.basics if deck.game == "dvorak" else ()
        say("\n\n".join(filter(None, [*basics, deck.description])))
        if deck.special_rules:
            say("\nSpecial rules, which overrule the usual ones and the options:")
        for number, rule in enumerate(deck.special_rules, 1):
            say(f"{number:>2}. {rule.text}", indent=2, hang=4)
        options = self._sitting.rules.items()
        say("\nOptions: " + ", ".join(f"{name} {value}" for name, value in options) + ".", hang=4)

    def _quit(self, _: str) -> None:
        raise Quit


def _is_by_hand(scene: "Scene") -> bool:
    return scene.options[0].verb == "is done"


def _move_meant(scene: "Scene", line: str) -> int | None:
    """The move that a line picks out: by number, by its words or by its card's title."""
    options, typed = scene.options, name_key(line)
    if not typed:
        return 1 if len(options) == 1 and not _is_by_hand(scene) else None
    if numbers := draw.numbers_offered(scene):
        return numbers.get(typed)
    if typed.isdecimal():
        return next((option.number for option in options if str(option.number) == typed), None)
    faces = {face.id: face for face in draw.faces_in_sight(scene)}
    if scene.game == "pinks" and re.fullmatch(r"(play )?\d[\d, ]*", typed):
        cards = sorted(re.findall(r"\d+", typed))
        fits = [o for o in options if sorted(faces[card].title for card in o.cards) == cards]
        return fits[0].number if fits else None

    def names(option: "Option") -> list[str]:
        titles = [n for c in option.cards if c in faces for n in (faces[c].title, faces[c].name)]
        # A special rule is called by its number, without its text.
        rule = re.match(r"Use (rule \d+)(?=:)", option.label)
        titles += (rule[0], rule[1]) if rule else ()
        titles += ["block"] * (option.verb == "blocks with")
        return [name_key(name) for name in (option.label, option.verb, *titles)]

    # Attacks have a reader of their own, which can ask for more.
    options = tuple(option for option in options if option.verb != "attacks")
    fits = [o for o in options if _ANSWERS.get(typed, typed) in names(o)]
    if not fits and len(typed) > 2 and not draw.face_called(scene, typed, exactly=True):
        fits = [o for o in options if any(name.startswith(typed) for name in names(o))]
        fits = fits or _by_a_later_word(scene, typed)
    return fits[0].number if len(fits) == 1 else None


def _by_a_later_word(scene: "Scene", typed: str) -> list["Option"]:
    """For "troll" or "play troll", the moves of the only card in sight with that in its title."""
    verb, words = (said[1], said[2]) if (said := _VERB.fullmatch(typed)) else ("", typed)
    seen = draw.faces_in_sight(scene)
    cards = {face.id: face.title for face in seen if draw.has_words(face.title, words)}
    return [
        option
        for option in (scene.options if len(set(cards.values())) == 1 else ())
        if option.verb != "attacks"
        and cards.keys() & option.cards
        and name_key(option.label).startswith(verb)
    ]


def _refusal(scene: "Scene", line: str, commands: Iterable[str]) -> str:
    last = len(scene.options)
    if numbers := list(draw.numbers_offered(scene)):
        return f'Type a number from {numbers[0]} to {numbers[-1]}, or "help".'
    how = ("Type 1" if last == 1 else f"Type a number from 1 to {last}") + ', or "help".'
    if not line:
        return how
    if line.isdecimal():
        return f"There is no move {line[:20]}. {how}"
    face = draw.face_called(scene, re.sub("(?i)^(play|use) ", "", line))
    if face and face.why_not:
        return f"{face.title} can't be used now: {face.why_not}."
    if why := why_no_attack(scene, line):
        return why
    if name_key(line).startswith("end") and scene.prompt == "It is your turn.":
        can_attack = bool(draw.attacks(scene))
        why = "a card of yours must attack" if can_attack else "you must play a Thing, if you can"
        return f"You can't end your turn yet: {why}."
    guess = did_you_mean(line, [*commands, *(option.label for option in scene.options)])
    return f"That is not one of the moves. {guess if guess.startswith('Did') else how}"

"""What people do by hand for a manual card: "Bob draws 2", "destroy Teapot".

A line is card text in which players and cards in sight can be called by name. Saves hold these
lines, so a form that is once accepted must keep its meaning.
"""

import re
from difflib import get_close_matches
from string import ascii_uppercase

from magicnumbers import effects as fx
from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import listed, name_key
from magicnumbers.effects.lowered import slot
from magicnumbers.effects.schema import ACTION, BEING_PLAYED, HAND, TABLE
from magicnumbers.engine import Pile
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import carry_out
from magicnumbers.language.names import Name, Sort
from magicnumbers.language.source import Given, Source
from magicnumbers.verbs import lowered

MAX_LENGTH = 300

_WHO, _CARD = r"(player [A-Z])", r"(card [A-Z])"
#: Short forms, and the card text that each stands for.
_SHORTHAND = {
    rf"{_WHO} (gains|loses) (\d+|an?|one)": r"\1 \2 \3 points",
    rf"{_WHO} takes a card from {_WHO}": r"\1 takes a random card from \2's hand",
    rf"{_WHO} (shows|reveals) hand": r"\1 reveals their hand",
    rf"remove {_CARD}": r"remove \1 from the game",
    rf"move {_CARD} to (?:the )?(?:deck|draw pile)": r"put \1 on top of the draw pile",
    rf"move {_CARD} to {_WHO}(?:'s?)? table": r"put \1 in front of \2",
    rf"move {_CARD} to {_WHO}'? hand": r"put \1 into \2's hand",
    rf"move {_CARD} to my hand": r"put \1 into your hand",
    rf"move {_CARD} to my table": r"put \1 in front of you",
    r"(tally|magic number) ?\+ ?(\d+)": r"increase the \1 by \2",
    r"(tally|magic number) ?- ?(\d+)": r"reduce the \1 by \2",
    "end round": "end the round",
    "roll": "roll a die",
}
_ON_A_CARD = r"(?:destroy|discard|remove|move|(?:put|take) \w+ counters? (?:on|off|from)) (.+?)(?: to .+)?"


def forms(game: CardGame) -> tuple[str, ...]:
    """An example of each kind of line."""
    one, two = game.names[:2]
    rounds = ("tally +2", "magic number -3", "end the round")
    return (
        *(f"{one} draws 2", f"{one} gains 3 points", f"{two} loses 1 gold"),
        *("destroy CARD", "discard CARD", "remove CARD", "put 2 counters on CARD"),
        *(f"move CARD to {two}'s hand", f"move CARD to {one}'s table"),
        *("move CARD to the draw pile", f"{one} takes a card from {two}"),
        *(f"{two} discards at random", f"{two} shows their hand", "shuffle", "roll a die"),
        *(f"{two} skips a turn", f"{one} takes another turn", f"{one} wins", f"{two} is out"),
        *(rounds if game.schema.has_rounds else ()),
    )


def apply_line(game: CardGame, viewer: int, line: str) -> None:
    """Raises UsageError, having changed nothing. Only cards that `viewer` sees can be named."""
    from magicnumbers.language.compiler import compile_text
    from magicnumbers.language.tokens import Refusal

    named = _Named(game, viewer)
    text = named.with_letters(name_key(line[:MAX_LENGTH]))
    text = next((found.expand(full) for short, full in _SHORTHAND.items() if (found := re.fullmatch(short, text))), text)
    source = Source(text, "", ACTION, game.schema, _counters(game, text), tuple(named.given))
    try:
        program = compile_text(source).program
    except Refusal as refusal:
        raise UsageError(named.why_not(line, text, refusal.message)) from None
    is_plain = all(isinstance(ability, fx.OnPlay) for ability in program.abilities)
    if len(line) > MAX_LENGTH or not is_plain or fx.contains(program, fx.This, fx.Fact, fx.Lasting):
        raise UsageError(named.why_not(line, text, ""))
    named.check(program)
    carry_out(game, viewer, lowered(program, stays=False), named.slots)


def _counters(game: CardGame, text: str) -> tuple[Name, ...]:
    """Those that the game counts already, and any new word that a player is to gain or lose."""
    known = [name for _, name in game.stocks]
    known += [name for design in dict.fromkeys(game.designs) for name in design.face.stocks]
    new = re.fullmatch(rf"{_WHO} (?:gains|loses) (?:\d+|an?|one) (?!(?:card|point|turn)s?$)([^\W\d]+)", text)
    if new and not any(name.removesuffix("s") == new[2].removesuffix("s") for name in known):
        known.append(new[2])
    return tuple(Name(Sort.COUNTER, name) for name in dict.fromkeys(known) if name not in ("", fx.POINTS))


class _Named:
    """The players and cards that a line calls by name, each under a letter."""

    def __init__(self, game: CardGame, viewer: int) -> None:
        self._game = game
        self._seen = [(pile, card) for pile in game.piles(viewer) for card in pile.cards if card is not None]
        self.given: list[Given] = []
        self.slots: dict[int, tuple[int, ...]] = {}

    def with_letters(self, words: str) -> str:
        game = self._game
        titles = {name_key(game.title(card)) for _, card in self._seen}
        players = {name_key(name): seat for seat, name in enumerate(game.names)}
        prefer = HAND if words.startswith("discard") else TABLE

        def either(names: object) -> str:
            return "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "$^"  # type: ignore[call-overload]

        def lettered(found: re.Match[str]) -> str:
            # A line begins with a player or a verb, and never with a card.
            is_a_player = found["player"] or (found[0] in players and not re.search(r"(destroy|discard|remove|move|on|off) $", words[: found.start()]))
            if is_a_player:
                return self._player(players[found[0]])
            if not found.start():
                return found[0]
            return self._card(found["title"], players.get(found["owner"]), prefer)

        pattern = rf"(?<!\w)(?:(?:(?P<owner>{either(players)})'s )?(?P<title>{either(titles)})|(?P<player>{either(players)}))(?!\w)"
        return re.sub(pattern, lettered, words)

    def _letter(self, part: fx.Part, held: int) -> str:
        if len(self.given) == len(ascii_uppercase):
            raise UsageError("That line names too many players and cards.")
        self.given.append(given := Given(ascii_uppercase[len(self.given)], part))
        self.slots[slot(given.label, part)] = (held,)
        return given.letter

    def _player(self, seat: int) -> str:
        if seat in self._game.out:
            raise UsageError(f"{self._game.names[seat]} is out of the game.")
        return f"player {self._letter(fx.Part.PLAYER, seat)}"

    def _card(self, title: str, owner: int | None, prefer: str) -> str:
        game = self._game
        fits: list[tuple[Pile, int]] = [
            (pile, card) for pile, card in self._seen if name_key(game.title(card)) == title and owner in (None, pile.owner)
        ]
        if not fits:
            raise UsageError(f'No card called "{title}" is in sight there.')
        for name in (prefer, BEING_PLAYED, HAND, TABLE):
            fits = [(pile, card) for pile, card in fits if pile.name == name] or fits
        owners = sorted({pile.owner for pile, _ in fits if pile.owner is not None})
        if owners[1:]:
            choices = (f"{game.names[seat]}'s {game.title(fits[0][1])}" for seat in owners)
            raise UsageError(f"Say which: {listed(choices, 'or')}.")
        return f"card {self._letter(fx.Part.CARDS, fits[0][1])}"

    def check(self, program: fx.Program) -> None:
        """A card that is not where a verb needs it would be passed over in silence."""
        game = self._game
        for do in fx.walk(program):
            if isinstance(do, fx.Do) and isinstance(do.cards, fx.CardRef) and (held := self.slots.get(slot(do.cards.label, fx.Part.CARDS))):
                card, title = held[0], game.title(held[0])
                if do.stock is not None and not game.in_play(card):
                    raise UsageError("Counters go only on a Thing in play.")
                if do.verb == "destroy" and not game.in_play(card):
                    raise UsageError(f"{title} is not in play. A card in hand is discarded.")
                if do.verb == "discard" and not game.in_hand(card):
                    raise UsageError(f"{title} is in no hand. A Thing in play is destroyed.")
                if do.place and do.place.zone == TABLE and not (game.designs[card].stays or game.in_play(card)):
                    raise UsageError(f"{title} is an Action, and only Things stay on a table.")

    def why_not(self, line: str, text: str, cause: str) -> str:
        game = self._game
        stranger = re.search(r"(?:takes a card from|move card [A-Z] to) (?!player|my |the )(.+?)(?:'s? (?:hand|table))?$", text)
        if stranger:
            return f'Nobody is called "{stranger[1]}". {did_you_mean(stranger[1], game.names)}'.strip()
        if (found := re.fullmatch(_ON_A_CARD, text)) and not re.match("(card [A-Z]|an?|all|the) ", found[1] + " "):
            fix = did_you_mean(found[1], (game.title(card) for _, card in self._seen))
            return f'No card called "{found[1]}" is in sight. {fix}'.strip()
        nearest = get_close_matches(line[:100], forms(game), n=1, cutoff=0)[0]
        because = f": {cause}" if cause and "not understood" not in cause else ""
        return f'That cannot be done by hand{because}. The nearest line that can is "{nearest}".'

"""The short lines that people type for a manual card: "Bob draws 2", "destroy Teapot".

Saves of format 1 hold these as text, so each keeps its meaning, whatever the names in it. That is
why they do not pass through the card grammar.
"""

import re
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import listed, name_key
from magicnumbers.core.primitives import ending
from magicnumbers.effects.schema import BEING_PLAYED, DISCARD_PILE, DRAW_PILE, HAND, TABLE
from magicnumbers.games import CardGame
from magicnumbers.games.turns import SKIP
from magicnumbers.play.faces import name_of, piles_in_sight


class Deed(NamedTuple):
    """What a line means: a program, who carries it out, and what its labels stand for."""

    program: fx.Program
    doer: int
    players: dict[int, int]
    cards: dict[int, int]


_NUMBER = r"(\d{1,9}|an?|one)"
_PILES = {DRAW_PILE: DRAW_PILE, "deck": DRAW_PILE, DISCARD_PILE: DISCARD_PILE}
_PILES["discards"] = DISCARD_PILE
_OTHER, _CARD = fx.PlayerRef(1), fx.CardRef(2)
_AT_RANDOM = fx.PickCards(fx.AllCards(fx.Place(HAND, _OTHER)), fx.ONE, random=True)
_BY_A_PLAYER = {
    "wins(?: the game)?": fx.Do(ending.WIN),
    "is out|loses(?: the game)?": fx.Do(ending.LOSE),
    "(?:skips|misses|loses) (?:a|their next) turn": fx.Do(SKIP, amount=fx.ONE),
    "(?:takes|gains) (?:another|an extra) turn": fx.Do("extra turn", amount=fx.ONE),
    "(?:shows|reveals) (?:their |his |her )?hand": fx.Do(
        "reveal", cards=fx.AllCards(fx.Place(HAND, fx.YOU))
    ),
    "discards (?:a card )?at random": fx.Do("discard", cards=_AT_RANDOM),
}


def forms(game: CardGame) -> tuple[str, ...]:
    """An example of each kind of line."""
    one, two = game.names[:2]
    rounds = ("tally +2", "magic number -3", "end the round")
    schema, stock = game.layout.schema, next((name for _, name in game.stocks), "point")
    wounds = schema.all(fx.Wounds)
    return (
        *(f"{one} draws 2", f"{one} gains 3 points", f"{two} loses 1 {stock}"),
        *(("deal 2 damage to CARD", "heal CARD") if any(w.type for w in wounds) else ()),
        *((f"deal 2 damage to {two}",) if game.layout.wounded_in else ()),
        *(f"CARD becomes {rule.state}" for rule in schema.all(fx.CanBe)[:1]),
        *(f"create a {token.name.noun} token" for token in schema.all(fx.Token)[:1]),
        *("destroy CARD", "discard CARD", "remove CARD", "put 2 counters on CARD"),
        *(f"move CARD to {two}'s hand", f"move CARD to {one}'s table"),
        *("move CARD to the draw pile", f"{one} takes a card from {two}"),
        *(f"{two} discards at random", f"{two} shows their hand", "shuffle", "roll a die"),
        *(f"{two} skips a turn", f"{one} takes another turn", f"{one} wins", f"{two} is out"),
        *(rounds if game.schema.has_rounds else ()),
    )


def short_deed(game: CardGame, viewer: int, line: str) -> Deed | None:
    """None if the line has none of these forms. Raises UsageError if it has one, and is wrong."""
    words = name_key(line)
    for seat in sorted(range(len(game.names)), key=lambda seat: -len(game.names[seat])):
        name = name_key(game.names[seat]) + " "
        if words.startswith(name) and (deed := _by_player(game, seat, words.removeprefix(name))):
            return deed
    return _on_a_card(game, viewer, words) or _on_the_game(game, viewer, words)


def _deed(do: fx.Do, doer: int, other: int | None = None, card: int | None = None) -> Deed:
    players = {_OTHER.label: other} if other is not None and _OTHER in fx.walk(do) else {}
    cards = {} if card is None else {_CARD.label: card}
    return Deed(fx.Program((fx.OnPlay(do),)), doer, players, cards)


def _number(word: str | None) -> fx.Number:
    return fx.Number(int(word) if word and word.isdigit() else 1)


def _by_player(game: CardGame, seat: int, words: str) -> Deed | None:
    other = seat
    if fixed := [do for form, do in _BY_A_PLAYER.items() if re.fullmatch(form, words)]:
        do = fixed[0]
    elif found := re.fullmatch(rf"draws(?: {_NUMBER})?(?: cards?)?", words):
        do = fx.Do("draw", amount=_number(found[1]))
    elif found := re.fullmatch(rf"(gain|lose)s {_NUMBER}(?: (?!cards?$)([^\W\d]+))?", words):
        do = fx.Do(found[1], amount=_number(found[2]), stock=_stock(game, found[3] or fx.POINTS))
    elif found := re.fullmatch("takes a card from (.+)", words):
        do, other = (
            fx.Do("put", cards=_AT_RANDOM, place=fx.Place(HAND, fx.YOU)),
            _seat(game, found[1]),
        )
    else:
        return None
    return _deed(do, still_in(game, seat), other)


def stocks_of(game: CardGame) -> list[str]:
    """Points, and the counters that the game or its cards already count."""
    on_cards = (name for design in dict.fromkeys(game.designs) for name in design.face.stocks)
    return list(dict.fromkeys([fx.POINTS, *(name for _, name in game.stocks), *on_cards]))


def _stock(game: CardGame, word: str) -> str:
    """ "1 point" and "2 points" are one stock, and so with any other."""
    same = (name for name in stocks_of(game) if name.removesuffix("s") == word.removesuffix("s"))
    return next(same, word)


def _on_a_card(game: CardGame, viewer: int, words: str) -> Deed | None:
    other, prefer = None, TABLE
    if found := re.fullmatch(rf"(put|take) {_NUMBER} counters? (?:on|off|from) (.+)", words):
        verb = "add counters" if found[1] == "put" else "remove counters"
        title, do = found[3], fx.Do(verb, cards=_CARD, amount=_number(found[2]), stock="")
    elif found := re.fullmatch("(destroy|discard|remove) (.+)", words):
        title, do = found[2], fx.Do(found[1], cards=_CARD)
        prefer = HAND if found[1] == "discard" else TABLE
    elif found := re.fullmatch(rf"move (.+) to (?:the )?({'|'.join(_PILES)})", words):
        title, do = found[1], fx.Do("put", cards=_CARD, place=fx.Place(_PILES[found[2]]))
    elif found := re.fullmatch("move (.+) to (.+?)(?:'s?)? (hand|table)", words):
        title, other = found[1], viewer if found[2] == "my" else _seat(game, found[2])
        do = fx.Do("put", cards=_CARD, place=fx.Place(found[3], _OTHER))
    else:
        return None
    card = card_called(game, viewer, title, prefer)
    check_reach(game, do, card)
    return _deed(do, viewer, other, card)


def check_reach(game: CardGame, do: fx.Do, card: int) -> None:
    """A card that is not where a verb needs it would be passed over in silence."""
    title, in_play = game.title(card), game.in_play(card)
    if do.stock is not None and not in_play:
        raise UsageError("Counters go only on a Thing in play.")
    if do.verb == "destroy" and not in_play:
        raise UsageError(f"{title} is not in play. A card in hand is discarded.")
    if do.verb == "discard" and not game.in_hand(card):
        raise UsageError(f"{title} is in no hand. A Thing in play is destroyed.")
    if do.place and do.place.zone == TABLE and not (game.designs[card].stays or in_play):
        raise UsageError(f"{title} is an Action, and only Things stay on a table.")


def _on_the_game(game: CardGame, viewer: int, words: str) -> Deed | None:
    has_rounds = game.schema.has_rounds
    if re.fullmatch("shuffle(?: the (?:deck|draw pile))?", words):
        do = fx.Do("shuffle", place=fx.Place(DRAW_PILE))
    elif re.fullmatch("roll(?: a die)?", words):
        do = fx.Do("roll", amount=fx.Dice(1, 6))
    elif has_rounds and re.fullmatch("end (?:the )?round", words):
        do = fx.Do("end the round")
    elif has_rounds and (found := re.fullmatch(r"(tally|magic number) ?([+-]) ?(\d{1,9})", words)):
        verb = "increase" if found[2] == "+" else "reduce"
        do = fx.Do(verb, gauge=fx.GameNumber(found[1]), amount=_number(found[3]))
    else:
        return None
    return _deed(do, viewer)


def _seat(game: CardGame, name: str) -> int:
    keys = list(map(name_key, game.names))
    if name_key(name) not in keys:
        raise UsageError(f'Nobody is called "{name}". {did_you_mean(name, game.names)}'.strip())
    return still_in(game, keys.index(name_key(name)))


def still_in(game: CardGame, seat: int) -> int:
    if seat in game.out:
        raise UsageError(f"{game.names[seat]} is out of the game.")
    return seat


def card_called(game: CardGame, viewer: int, words: str, prefer: str) -> int:
    """The card in sight that "teapot" or "bob's teapot" means. `prefer` is where to look first."""
    seen = [
        (pile, card, name_key(name))
        for pile in piles_in_sight(game, viewer)
        for card in pile.cards
        if card is not None
        for name in {game.title(card), name_of(game, card)}
    ]
    fits = [(pile, card) for pile, card, title in seen if title == words] or [
        (pile, card)
        for pile, card, title in seen
        if pile.owner is not None and words == f"{name_key(game.names[pile.owner])}'s {title}"
    ]
    if not fits:
        fix = did_you_mean(words, (game.title(card) for _, card, _ in seen))
        raise UsageError(f'No card called "{words}" is in sight. {fix}'.strip())
    for name in (prefer, BEING_PLAYED, HAND, TABLE):
        fits = [(pile, card) for pile, card in fits if pile.name == name] or fits
    owners = {pile.owner for pile, _ in fits if pile.owner is not None}
    if len(owners) > 1:
        title = game.title(fits[0][1])
        choices = listed((f"{game.names[seat]}'s {title}" for seat in sorted(owners)), "or")
        raise UsageError(f"Say which: {choices}.")
    return fits[0][1]

"""Reads what people do by hand for a manual card: "Bob draws 2", "destroy Teapot".

Saves hold these lines, so a form that is once accepted must keep its meaning.
"""

import re
from difflib import get_close_matches

from magicnumbers import effects as fx
from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import listed, name_key
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import THE_CARDS, THE_OTHER, carry_out
from magicnumbers.games.magic_numbers import MagicNumbers

_NUMBER = r"(\d{1,9}|an?|one)"
_PILES: dict[str, fx.ZoneKind] = {
    "draw pile": "draw pile",
    "deck": "draw pile",
    "discard pile": "discard pile",
    "discards": "discard pile",
}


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
        *(rounds if isinstance(game, MagicNumbers) else ()),
    )


def apply_line(game: CardGame, viewer: int, line: str) -> None:
    """Raises UsageError, having changed nothing. Only cards that `viewer` sees can be named."""
    words = name_key(line)
    seats = sorted(range(len(game.names)), key=lambda seat: -len(game.names[seat]))
    for seat in seats:
        name = name_key(game.names[seat]) + " "
        if words.startswith(name) and _by_player(game, seat, words.removeprefix(name)):
            return
    if not _on_cards(game, viewer, words) and not _on_game(game, viewer, words):
        nearest = get_close_matches(line[:100], forms(game), n=1, cutoff=0)[0]
        raise UsageError(f'That cannot be done by hand. The nearest line that can is "{nearest}".')


def _number(word: str | None) -> fx.Number:
    return fx.Number(int(word) if word and word.isdigit() else 1)


def _by_player(game: CardGame, seat: int, words: str) -> bool:
    effect: fx.Effect
    other = seat
    if found := re.fullmatch(rf"draws(?: {_NUMBER})?(?: cards?)?", words):
        effect = fx.Draw(_number(found[1]))
    elif re.fullmatch("wins(?: the game)?", words):
        effect = fx.Win(fx.You())
    elif re.fullmatch("is out|loses(?: the game)?", words):
        effect = fx.Lose(fx.You())
    elif re.fullmatch("(?:skips|misses|loses) (?:a|their next) turn", words):
        effect = fx.SkipTurns(fx.Number(1))
    elif re.fullmatch("(?:takes|gains) (?:another|an extra) turn", words):
        effect = fx.ExtraTurns(fx.Number(1))
    elif found := re.fullmatch(rf"(gains|loses) {_NUMBER}(?: (?!cards?$)([^\W\d]+))?", words):
        stock = fx.Stock(_stock_name(game, found[3] or fx.POINTS))
        effect = fx.Change(stock, "add" if found[1] == "gains" else "subtract", _number(found[2]))
    elif re.fullmatch("(?:shows|reveals) (?:their |his |her )?hand", words):
        effect = fx.Show(fx.AllCards(fx.Zone("hand", fx.You())), fx.AllPlayers())
    elif re.fullmatch("discards (?:a card )?at random", words):
        effect = _at_random(fx.Move(THE_CARDS, fx.Zone("discard pile"), "discard"))
    elif found := re.fullmatch("takes a card from (.+)", words):
        other = _seat(game, found[1])
        effect = _at_random(fx.Move(THE_CARDS, fx.Zone("hand", fx.You())))
    else:
        return False
    _check_in_game(game, seat)
    carry_out(game, seat, effect, other=other)
    return True


def _at_random(then: fx.Effect) -> fx.Effect:
    hand = fx.AllCards(fx.Zone("hand", THE_OTHER))
    return fx.in_sequence(fx.ChooseCards(hand, fx.Number(1), THE_CARDS.slot, random=True), then)


def _stock_name(game: CardGame, word: str) -> str:
    """ "1 point" and "2 points" are one stock, and so with any that cards already count."""
    programs = (design.program for design in dict.fromkeys(game.designs))
    known = [fx.POINTS, *(name for _, name in game.stocks)]
    known += [n.name for program in programs for n in fx.walk(program) if isinstance(n, fx.Stock)]
    return next((name for name in known if name.removesuffix("s") == word.removesuffix("s")), word)


def _on_cards(game: CardGame, viewer: int, words: str) -> bool:
    effect: fx.Effect
    other, prefer = viewer, "table"
    if found := re.fullmatch(rf"(put|take) {_NUMBER} counters? (?:on|off|from) (.+)", words):
        title, counters = found[3], fx.CountersOn(THE_CARDS)
        effect = fx.Change(counters, "add" if found[1] == "put" else "subtract", _number(found[2]))
    elif found := re.fullmatch("(destroy|discard|remove) (.+)", words):
        title, prefer = found[2], "hand" if found[1] == "discard" else "table"
        effect = fx.Move(THE_CARDS, fx.Zone("removed" if found[1] == "remove" else "discard pile"))
    elif found := re.fullmatch(rf"move (.+) to (?:the )?({'|'.join(_PILES)})", words):
        title, effect = found[1], fx.Move(THE_CARDS, fx.Zone(_PILES[found[2]]))
    elif found := re.fullmatch("move (.+) to (.+?)(?:'s?)? (hand|table)", words):
        title, other = found[1], viewer if found[2] == "my" else _seat(game, found[2])
        effect = fx.Move(THE_CARDS, fx.Zone("hand" if found[3] == "hand" else "table", THE_OTHER))
    else:
        return False
    card = _card(game, viewer, title, prefer)
    if isinstance(effect, fx.Change) and not game.in_play(card):
        raise UsageError("Counters go only on a Thing in play.")
    if words.startswith("destroy") and not game.in_play(card):
        raise UsageError(f"{game.title(card)} is not in play. A card in hand is discarded.")
    if words.startswith("discard") and not game.in_hand(card):
        raise UsageError(f"{game.title(card)} is in no hand. A Thing in play is destroyed.")
    may_stay = game.designs[card].is_thing or game.in_play(card)
    if isinstance(effect, fx.Move) and effect.to.kind == "table" and not may_stay:
        raise UsageError(f"{game.title(card)} is an Action, and only Things stay on a table.")
    carry_out(game, viewer, effect, cards=[card], other=other)
    return True


def _on_game(game: CardGame, viewer: int, words: str) -> bool:
    effect: fx.Effect
    has_rounds = isinstance(game, MagicNumbers)
    if re.fullmatch("shuffle(?: the (?:deck|draw pile))?", words):
        effect = fx.Shuffle()
    elif re.fullmatch("roll(?: a die)?", words):
        effect = fx.Roll(1, 6, None)
    elif has_rounds and re.fullmatch("end (?:the )?round", words):
        effect = fx.EndRound()
    elif has_rounds and (found := re.fullmatch(r"(tally|magic number) ?([+-]) ?(\d{1,9})", words)):
        what = fx.Tally() if found[1] == "tally" else fx.MagicNumber()
        effect = fx.Change(what, "add" if found[2] == "+" else "subtract", _number(found[3]))
    else:
        return False
    carry_out(game, viewer, effect)
    return True


def _seat(game: CardGame, name: str) -> int:
    keys = list(map(name_key, game.names))
    if name_key(name) not in keys:
        raise UsageError(f'Nobody is called "{name}". {did_you_mean(name, game.names)}'.strip())
    _check_in_game(game, seat := keys.index(name_key(name)))
    return seat


def _check_in_game(game: CardGame, seat: int) -> None:
    if seat in game.out:
        raise UsageError(f"{game.names[seat]} is out of the game.")


def _card(game: CardGame, viewer: int, words: str, prefer: str) -> int:
    """The card that "Teapot" or "Bob's Teapot" means."""
    seen = [
        (pile, card, name_key(game.title(card)))
        for pile in game.piles(viewer)
        for card in pile.cards
        if card is not None
    ]
    fits = [(pile, card) for pile, card, title in seen if title == words] or [
        (pile, card)
        for pile, card, title in seen
        if pile.owner is not None and words == f"{name_key(game.names[pile.owner])}'s {title}"
    ]
    if not fits:
        fix = did_you_mean(words, (game.title(card) for _, card, _ in seen))
        raise UsageError(f'No card called "{words}" is in sight. {fix}'.strip())
    for name in (prefer, "being played", "hand", "table"):
        fits = [(pile, card) for pile, card in fits if pile.name == name] or fits
    owners = {pile.owner for pile, _ in fits if pile.owner is not None}
    if len(owners) > 1:
        title = game.title(fits[0][1])
        choices = listed((f"{game.names[seat]}'s {title}" for seat in sorted(owners)), "or")
        raise UsageError(f"Say which: {choices}.")
    return fits[0][1]

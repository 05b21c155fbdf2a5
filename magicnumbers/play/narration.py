"""Puts what happened into plain words, and names the card or the rule behind it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from magicnumbers.base.icon_words import spelt_out
from magicnumbers.base.text import counted, listed, singular
from magicnumbers.core.library import RULE
from magicnumbers.effects import Until
from magicnumbers.engine import Game, Remark
from magicnumbers.games import CardGame
from magicnumbers.play.designs import rule_text

_UNABLE = "a player who can't is not asked, and a cost is paid in full or not at all"
_TIMES = {
    Until.TURN_ENDS: "for the rest of this turn",
    Until.NEXT_TURN_STARTS: "until a later turn starts",
    Until.NEXT_TURN_ENDS: "until a later turn ends",
    Until.DURING_TURNS: "on a later turn",
    Until.DURING_LAST_TURN: "on a later turn",
    Until.THIS_LEAVES: "while it is in play",
    Until.ATTACK_ENDS: "until the attack ends",
    Until.ROUND_ENDS: "for the rest of the round",
    Until.GAME_ENDS: "from now on",
}
#: For each kind of remark, or each kind and its `words`: the sentence, and the rule applied.
_WORDS: dict[str, tuple[str, str]] = {
    "deal": ("{player} is dealt {cards}.", ""),
    "round": (
        "Round {number}: {player} shuffles, and will play first.",
        "ruling: each round is dealt afresh, by the next player",
    ),
    "turn up": (
        "{cards} are turned up. The Magic Number is {number}.",
        "their values add up to the Magic Number",
    ),
    "contribute": (
        "{player} contributes {cards}. The Magic Number is {number}.",
        "ruling: a contribution adds its value",
    ),
    "pass": ("{player} contributes nothing.", ""),
    "turn": ("It is {player}'s turn.", ""),
    "end turn": ("{player} ends the turn.", ""),
    "play": ("{player} plays {cards}.", ""),
    "use": ("{player} uses {cards}.", ""),
    "play in response": (
        "{player} responds with {cards}.",
        "a response resolves first, and uses no allowance",
    ),
    "use in response": (
        "{player} responds by using {cards}.",
        "a response resolves first, and uses no allowance",
    ),
    "arrive": ("{cards} arrives in front of {player}.", ""),
    "trigger": (
        "{player}'s {source} takes effect.",
        "a card acts by itself, once what it waits for has happened in full",
    ),
    "condition met": (
        "The condition on {source} holds.",
        "standing conditions are checked after every effect",
    ),
    "choose player": ("{player} chooses {other}.", ""),
    "chance picks": ("Chance picks {other}.", ""),
    "choose card": ("{player} chooses {other}'s {cards}.", ""),
    "choose number": ("{player} chooses {number}.", ""),
    "choose mode": ('{player} chooses "{words}".', ""),
    "no target put": ("{player} has no card to move.", "an effect does as much as it can"),
    "no target": ("{player} has no card to {words}.", "an effect does as much as it can"),
    "accepts": ('{player} accepts: "{words}".', ""),
    "declines": ('{player} declines: "{words}".', ""),
    "cannot": ('{player} cannot: "{words}".', _UNABLE),
    "cannot pay the cost": ("{player} cannot pay the cost.", _UNABLE),
    "draw": ("{player} draws {cards}.", ""),
    "nothing to draw": (
        "There is nothing for {player} to draw.",
        "with no cards to spare, nothing is drawn",
    ),
    "reshuffle": (
        "The discard pile is shuffled to rebuild the draw pile.",
        "an empty draw pile is rebuilt when a card is needed",
    ),
    "shuffle": ("{player} shuffles the {words}.", ""),
    "discard": ("{player} discards {cards}.", ""),
    "destroy": ("{other}'s {cards} is destroyed.", ""),
    "destroy unattached": (
        "{other}'s {cards} is destroyed, since it is left attached to nothing.",
        "an attachment goes when the card that it is on leaves play",
    ),
    "steal": ("{player} gains control of {other}'s {cards}.", ""),
    "move hand": ("{cards} goes to {other}'s hand.", ""),
    "move table": ("{cards} is put into play.", "a Thing put into play uses no allowance"),
    "move removed": ("{cards} is removed from the game.", ""),
    "move": ("{cards} goes to the {words}.", ""),
    "loan ends": ("{cards} goes back to {player}.", "the time it was taken for is over"),
    "comes back": ("{cards} comes back.", "the time it was removed for is over"),
    "reveal": ("Everyone sees {cards}.", ""),
    "look": ("{player} sees {cards}.", ""),
    "arrange": ("{player} puts {number} cards in order on the {words} of the draw pile.", ""),
    "gain": ("{player} gains {amount}.", ""),
    "lose": ("{player} loses {amount}.", ""),
    "pay": ("{player} pays {amount}.", ""),
    "pay price": ("{player} pays {amount} for {source}.", ""),
    "counters": ("The counters on {cards} now come to {number}.", ""),
    "tally": ("The tally is now {number}.", ""),
    "magic number": ("The Magic Number is now {number}.", ""),
    "roll": ("{player} rolls {number}.", ""),
    "roll several": ("{player} rolls {words}, which makes {number}.", ""),
    "roll counts as": ("The roll counts as {number}.", ""),
    "flip": ("{player} flips {words}.", ""),
    "set out": ("{player} starts with {cards} in play.", ""),
    "set out for nobody": ("{cards} {are} put into play, controlled by nobody.", ""),
    "claim": ("{player} gains control of {cards}.", ""),
    "refill": ("{cards} {are} laid out in the {words}.", "a row is refilled after each effect"),
    "create": ("{player} gets a new {cards} token.", ""),
    "vanish": ("The {cards} token is gone.", "a token vanishes when it leaves play"),
    "no tokens": ("There is no {words} left for {player}.", "there is a limit on tokens in play"),
    "become": ("{cards} {are} now {words}.", ""),
    "cease": ("{cards} {are} no longer {words}.", ""),
    "attach": ("{cards} is attached to {words}.", ""),
    "perform": ("{player} {words}{object}.", ""),
    "attack card": ("{player}'s {cards} attacks {other}'s {words}.", ""),
    "attack player": ("{player}'s {cards} attacks {other}.", ""),
    "block": ("{player} blocks with {cards}.", "the blocker becomes the defender"),
    "no block": ("{player} does not block.", ""),
    "damage card": ("{player}'s {cards} takes {number} damage.", ""),
    "damage player": ("{player} takes {number} damage.", ""),
    "wounded": ("{player} takes {total:,} damage, and so loses {amount}.", ""),
    "heal": ("{player}'s {cards} is healed of {number} damage.", ""),
    "move under a card": ("{cards} goes under a card.", ""),
    **{
        f"lasting {until.value}": (f"{{source}} is in force {time}.", "")
        for until, time in _TIMES.items()
    },
    "cancel": (
        "{cards} is cancelled.",
        "a cancelled card does nothing, and its allowance stays spent",
    ),
    "instead": (
        "{source} steps in, so that does not happen.",
        '"would ... instead" replaces the event, once',
    ),
    "redirect": ("{player} gives it a new target.", ""),
    "attack turns to card": ("The attack is now on {cards}.", ""),
    "attack turns to player": ("The attack is now on {player}.", ""),
    "shielded": ("{cards} prevents {number} damage.", ""),
    "copy": ("{player} copies {cards}.", "a copy works for the copier, with fresh choices"),
    "banned": ("{cards} forbids that.", '"can\'t" beats "can" and "must"'),
    "over the limit": (
        "{player} has too many Things for {source}.",
        "ruling: a surplus is destroyed at once, before any win is checked",
    ),
    "hand limit": (
        "{player} must discard down to {number}.",
        "the hand limit applies as a turn ends",
    ),
    "extra turn": ("{player} will take {extra_turns}.", ""),
    "will skip": ("{player} will skip {turns}.", ""),
    "skip": (
        "{player}'s turn is skipped.",
        "nothing happens at the start or end of a skipped turn",
    ),
    "goes next": ("{player} will go next.", ""),
    "reverse": ("The turn order is reversed.", ""),
    "turn cut short": ("{player}'s turn is over.", ""),
    "calls round": ("The round will end once this has resolved.", ""),
    "will double": ("{player}'s Things will score double.", ""),
    "round ends card": ("The round ends, with the tally at {number}.", "a card says so"),
    "round ends out": (
        "{player} goes out, and the round ends with the tally at {number}.",
        "playing your last card is going out",
    ),
    "round ends number": (
        "The round ends, with the tally at {number}.",
        "the tally has reached the Magic Number",
    ),
    "round ends stall": (
        "The round stalls, with the tally at {number}.",
        "ruling: everyone in a row has played nothing from hand",
    ),
    "round ends limit": (
        "The round ends, with the tally at {number}.",
        "ruling: a round has at most max_turns turns",
    ),
    "score own": (
        "{player} scores {number}, and now has {total}.",
        "each player scores their own Things",
    ),
    "score double": (
        "{player} scores {number}, and now has {total}.",
        "their Things score double, and doubling applies only once",
    ),
    "score changed": (
        "{player} scores {number}, and now has {total}.",
        "a card makes some of their Things score double, triple or nothing",
    ),
    "score exact": (
        "{player} scores {number}, and now has {total}.",
        "going out exactly on the Magic Number scores every Thing",
    ),
    "tie": (
        "The leaders are tied on {number}.",
        "ruling: on a tie for highest, all play another round",
    ),
    "out of the game": (
        "{player} loses, and is out.",
        "their hand and Things go to the discard pile",
    ),
    "fact true": ('{player} says that "{words}" is true of them.', ""),
    "fact false": ('{player} says that "{words}" is not true of them.', ""),
    "by hand": ("By hand, {player} does this:", ""),
    "card written": ("{words} writes {cards}, and it is shuffled into the draw pile.", ""),
    "race": ("Round {number}: {player} leads.", "ruling: the lead moves one seat on each round"),
    "stock short new-pack": (
        "The stock is short, so fresh packs are shuffled in under it.",
        "ruling: used cards are never shuffled back",
    ),
    "stock short reshuffle": (
        "The stock is short, so the used cards are shuffled in under it.",
        "this deck sets when_short to reshuffle",
    ),
    "declare": ("{player} will use {size}.", ""),
    "declare same": ("{player} stays with {size}.", ""),
    "declare changed": ("{player} changes to {size}.", "a change earns another lap, up to a limit"),
    "pick": ("{player} puts {cards} face down.", ""),
    "show": ("{player} shows {cards}{handicap}: {total} in all.", ""),
    "set": (
        "{player}'s matching cards force {number} NOS from everyone else.",
        "ruling: sets add up, as far as a player's NOS cards go",
    ),
    "nos forced": ("{player} must turn up a NOS card. It is {cards}: {total} in all.", ""),
    "nos boost": ("{player} boosts. The NOS card is {cards}: {total} in all.", ""),
    "hold": ("{player} passes.", ""),
    "wins round": (
        "{player} wins the round{margin}, and now has {wins}.",
        "the highest total wins, and all who tie for it",
    ),
    "handicap": (
        "{player} gets a handicap of {number}.",
        "a loser starts the next round with what they lost by",
    ),
    "game over wins": ("{winners}", "the first to win enough rounds wins"),
    "game over score": ("{winners}", "the highest score at or past the target wins"),
    "game over card": ("{winners}", "a card says so"),
    "game over rule": ("{winners}", "a special rule says so"),
    "game over last standing": ("{winners}", "the last player left wins"),
    "game over limit": ("{winners}", "ruling: a game that will not end is stopped"),
}
_MERGED = ("draw", "discard", "refill")
_ANNOUNCEMENTS = ("trigger", "condition met")


def narrate(
    game: Game,
    remarks: Iterable[Remark],
    viewer: int | None = None,
    *,
    explained: set[str] | None = None,
) -> list[str]:
    """A line for each remark that `viewer` knows of. With no viewer, nothing is hidden.

    Given `explained`, a rule is named only if it is not in that set, and is then added to it.
    A special rule is always named, and quoted the first time.
    """
    lines = narrated(game, told_to(viewer, remarks), viewer, explained)
    return [line + (f" [{why}]" if why else "") for _, line, why in lines]


def narrated(
    game: Game, told: Iterable[Remark], viewer: int | None, explained: set[str] | None
) -> list[tuple[Remark, str, str]]:
    """Remarks from `told_to`, each with its sentence and the card or rule behind it."""
    quoted = set() if explained is None else explained
    return [
        (remark, *_line(game, remark, viewer, explained, quoted))
        for remark in told
        # A special rule is named by all that it does, so nothing need announce it.
        if not (remark.kind in _ANNOUNCEMENTS and _rule_text(game, remark.source))
    ]


def _rule_text(game: Game, card: int | None) -> str:
    """Empty unless the card stands for a special rule."""
    if card is None or not isinstance(game, CardGame) or game.designs[card].kind != RULE:
        return ""
    return rule_text(game.designs[card])


def told_to(viewer: int | None, remarks: Iterable[Remark]) -> list[Remark]:
    """The remarks that make a line each for `viewer`.

    Cards drawn or discarded one after another make a single remark, even if another player's
    secret came between them: a gap would show where it was.
    """
    kept: list[Remark] = []
    for remark in remarks:
        if remark.secret and not _is_witness(viewer, remark):
            continue
        if viewer is None and remark.secret and not _is_witness(remark.player, remark):
            continue  # This is only what the others are told in place of the truth.
        if kept and remark.kind in _MERGED and replace(kept[-1], cards=remark.cards) == remark:
            kept[-1] = replace(remark, cards=kept[-1].cards + remark.cards)
        elif kept and _is_the_wound(kept[-1], remark):
            kept[-1] = replace(remark, kind="wounded", total=kept[-1].number)
        else:
            kept.append(remark)
    return kept


def _is_the_wound(blow: Remark, loss: Remark) -> bool:
    is_same_cause = (blow.player, blow.source) == (loss.player, loss.source)
    return (blow.kind, loss.kind) == ("damage player", "lose") and is_same_cause


def _is_witness(viewer: int | None, remark: Remark) -> bool:
    return viewer is None or remark.witnesses is None or viewer in remark.witnesses


def _line(
    game: Game, remark: Remark, viewer: int | None, explained: set[str] | None, quoted: set[str]
) -> tuple[str, str]:
    sentence, rule = _WORDS.get(f"{remark.kind} {remark.words}") or _WORDS[remark.kind]
    size = len(remark.cards)
    for role, seat in (("{player}'s ", remark.player), ("{other}'s ", remark.other)):
        # A card may be controlled by nobody.
        sentence = sentence.replace(role, "") if seat is None else sentence
    cards = (
        listed(map(game.title, remark.cards))
        if _is_witness(viewer, remark)
        else ("a card" if size == 1 else f"{size} cards")
    )
    source = "" if remark.source is None else game.title(remark.source)
    unit = singular(remark.words) if remark.number == 1 else remark.words
    line = sentence.format(
        player="" if remark.player is None else game.names[remark.player],
        other="" if remark.other is None else game.names[remark.other],
        total=remark.total,
        cards=cards or "no cards",
        number=f"{remark.number:,}",
        are="are" if size > 1 else "is",
        words=_as_done(remark.words) if remark.kind == "perform" else remark.words,
        object=_object_of(game, remark, cards),
        amount=f"{remark.number:,} {unit}",
        size=counted(remark.number, "card"),
        turns=counted(remark.number, "turn"),
        extra_turns=counted(remark.number, "extra turn"),
        handicap=f", with a handicap of {gap}" if (gap := remark.total - remark.number) else "",
        wins=counted(remark.total, "win"),
        margin=f" by {remark.number:,}" if remark.number else "",
        source=source,
        winners=ending(game),
    )
    if explained is not None and not _needs_its_rule(remark):
        rule = "" if rule in explained else rule
        explained.add(rule)
    why = rule or (source if source not in line else "")
    special = remark.cards[0] if remark.kind in ("use", "banned") and size else remark.source
    if special is not None and (text := _rule_text(game, special)):
        title = game.title(special)
        why = f"{title}: {text}" if title not in quoted else "" if title in line else title
        quoted.add(title)
    return spelt_out(line[:1].upper() + line[1:]), spelt_out(why)


def _object_of(game: Game, remark: Remark, cards: str) -> str:
    """What one of a deck's own verbs is done to, or by how much."""
    if remark.other is not None:
        return f" {game.names[remark.other]}"
    return f" {cards}" if remark.cards else f" {remark.number:,}" * bool(remark.number)


def _as_done(verb: str) -> str:
    """One of a deck's own verbs, as one player does it."""
    first, *rest = verb.split(" ")
    first = re.sub(r"(?<=[^aeiou])y$", "ie", first)
    return " ".join([first + ("es" if re.search("(s|sh|ch|x|z|o)$", first) else "s"), *rest])


def _needs_its_rule(remark: Remark) -> bool:
    """Why a round ended, or a score is larger than it looks, is news every time."""
    return remark.kind == "round ends" or (remark.kind == "score" and remark.words != "own")


def ending(game: Game) -> str:
    """How the game ended; empty while it goes on."""
    if game.outcome is None:
        return ""
    winners, _, loop = game.outcome
    if loop:
        return f"The game is stopped: an endless chain runs through {listed(loop)}."
    if not winners:
        return "The game ends with no winner."
    names = listed(game.names[seat] for seat in winners)
    return f"{names} {'wins' if len(winners) == 1 else 'win'} the game."

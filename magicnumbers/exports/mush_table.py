"""A card table as one softcode object, for a MUSH that has no Dvorak Engine."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from magicnumbers.base.bundled import template
from magicnumbers.base.files import SIGNATURE
from magicnumbers.base.icon_words import spelt_out
from magicnumbers.base.problems import InputError, Problem
from magicnumbers.deck import ACTION, MAGIC_NUMBERS, PINKS, Card, Deck
from magicnumbers.deck.stats import stats_text
from magicnumbers.exports.changes import Changes, Field
from magicnumbers.exports.mush import SERVER_LINE, check_lengths, escaped
from magicnumbers.exports.names import BLANK, distinct, slug
from magicnumbers.exports.tabletop import (
    Layout,
    hand_size,
    laid_out,
    merged,
    player_numbers,
    rules_text,
)
from magicnumbers.printing.tokens import token_cards

#: A pile is a list of numbers in one attribute, and must fit a typed line.
MAX_CARDS = 1_000
#: Escaping at most doubles text, so this much always fits a line.
_RULES_PART = 1_800
_TOKENS_OF_A_KIND = 12


class Command(NamedTuple):
    verb: str
    argument: str
    help: str


class _Pile(NamedTuple):
    """A separate pile, and the numbers of its first and last cards."""

    word: str
    face_up: bool
    first: int
    last: int


_FOR_ANYONE = (
    Command("join", "", "Take a seat."),
    Command("look", "", "See the piles, the players and what is in play."),
    Command("read", "<card>", "Read any card."),
    Command("discards", "", "List the discard pile."),
    Command("rules", "", "Read the deck's own rules and credits."),
    Command("help", "", "Show this list."),
)
_FOR_PLAYERS = (
    Command("shuffle", "", "Shuffle the draw pile, with any discards."),
    Command("deal", "[<number>]", "Deal everyone a hand."),
    Command("draw", "[<number>]", "Draw from the draw pile."),
    Command("hand", "", "See your hand. Nobody else does."),
    Command("play", "<card>", "Play a card. An Action is then discarded."),
    Command("use", "<card>", "Use the ability of a card in play."),
    Command("discard", "<card>", "Discard from your hand."),
    Command("destroy", "<card>", "Destroy any card in play."),
    Command("give", "<card> to <player>", "Give a card that you hold or control."),
    Command("take", "<card>", "Take a face-up card into your hand."),
    Command("control", "<card>", "Put a face-up card in play as yours."),
    Command("bury", "<card>", "Put a card under the draw pile."),
    Command("steal", "<player>", "Take a random card from their hand."),
    Command("show", "<player>", "Show them your hand."),
    Command("roll", "[<sides>]", "Roll a die."),
    Command("flip", "", "Flip a coin."),
    Command("newgame", "", "Gather every card, and clear the scores."),
    Command("leave", "", "Leave, discarding all your cards."),
    Command("unseat", "<player>", "The same, for someone who has gone."),
)
_FOR_GAME = {
    MAGIC_NUMBERS: (
        Command("reveal", "", "After the deal, turn up the Magic Number."),
        Command("contribute", "<card>", "Add a card to it, and draw another."),
        Command("magic", "[5|+5|-5]", "See or change the Magic Number."),
        Command("tally", "[5|+5|-5]", "See or change the tally."),
        Command("endround", "", "Score the Things, and gather the cards."),
    ),
    PINKS: (
        Command("choose", "<card>", "Lay a card face down."),
        Command("reveal", "", "Turn up everyone's chosen cards."),
        Command("boost", "", "Turn up one of your NOS cards."),
        Command("endround", "", "Work out the winner and the handicaps."),
    ),
}
_FETCH = Command("fetch", "<card>", "Find it in the draw pile, and take it.")
_TURN_UP = Command("turnup", "[<number>]", "Turn up cards for anyone to take.")
_FROM_PILE = Command("from", "<pile>", "Draw the top card of another pile.")
_TOKEN = Command("token", "<name>", "Put a token in play as yours.")
_ZONES = {PINKS: ("NOS", "CHOSEN")}
_ROUND_STATE = {MAGIC_NUMBERS: "SHOWN MAGIC EXTRA WENT_OUT", PINKS: "MADE"}


def script(deck: Deck, changes: Changes, *, carry_on: bool) -> bytes:
    """The lines that make the table when an ordinary player pastes them."""
    tokens = token_cards(deck, _TOKENS_OF_A_KIND)
    if (size := deck.size + _size(tokens)) > MAX_CARDS:
        message = f"a MUSH table holds {MAX_CARDS:,} cards, and this deck has {size:,}"
        message += " with its tokens" * bool(tokens)
        raise InputError([Problem(deck.place(), message, "Use fewer copies, or split the deck.")])
    deck = merged(deck)
    _check_values(deck, changes, carry_on)
    if deck.glossary.own_decks:
        reason = "the table has one draw pile, so the players share a deck"
        changes.note(Field(deck, "special_rules"), reason, "each should have their own")
    layout = laid_out(deck)
    piled = [card for pile in layout.piles for card in pile.cards]
    cards = [*layout.drawn, *piled, *layout.aside, *tokens]
    records = [_record(deck, card, changes) for card in cards]
    name = changes.ascii(Field(deck, "name"))
    fields = (Field(card, "text") for card in cards)
    check_lengths([(Field(deck, "name"), escaped(name)), *zip(fields, records, strict=True)])
    seated = (*_FOR_GAME.get(deck.game, ()), *_FOR_PLAYERS, *_for_rules(deck, layout))
    stats = _stats(deck, (*_FOR_ANYONE, *seated))
    # "table play 7" must mean the card called 7, if there is one.
    prefix = "c" if any(card.title.isdecimal() for card in cards) else ""
    source = template("exports/table.mush.j2").render(
        it="new-card-table",
        object_name=" ".join([*re.findall("[A-Za-z0-9]+", name)[:8], "card table"])[-60:].strip(),
        name=escaped(name),
        signature=SIGNATURE,
        game=deck.game,
        options=deck.rules,
        cards=records,
        faces=[face for face, card in enumerate(cards, 1) for _ in range(card.copies)],
        dealt=_size(layout.drawn),
        piles=_piles(layout),
        first_aside=deck.size - _size(layout.aside) + 1,
        size=deck.size,
        prefix=prefix,
        hand_size=hand_size(deck),
        rules=_rules(deck, name, changes),
        zones=("HAND", "PLAY", *_ZONES.get(deck.game, ())),
        round_state=_ROUND_STATE.get(deck.game, ""),
        open_verbs=[command.verb for command in _FOR_ANYONE],
        seated_verbs=[command.verb for command in seated],
        stats=stats,
        help=_help(deck, layout, list(stats), prefix),
    )
    lines = re.sub(r"\n +", "", source).splitlines()
    # Cards and the name are known to fit, so only the list of counters can have grown too long.
    check_lengths([(Field(deck, "counters"), max(lines, key=len))], limit=SERVER_LINE)
    return "".join(f"{line}\n" for line in lines if line).encode("ascii")


def _size(cards: Iterable[Card]) -> int:
    return sum(card.copies for card in cards)


def _piles(layout: Layout) -> list[_Pile]:
    filled = [pile for pile in layout.piles if pile.cards]
    words = distinct((slug(pile.name, "pile") for pile in filled), "{}-{}")
    piles, done = [], _size(layout.drawn)
    for word, pile in zip(words, filled, strict=True):
        piles.append(_Pile(word, pile.face_up, done + 1, done := done + _size(pile.cards)))
    return piles


def _for_rules(deck: Deck, layout: Layout) -> list[Command]:
    """The commands that only special rules call for."""
    needs = {
        _FETCH: bool(deck.special_rules),
        _FROM_PILE: any(pile.cards for pile in layout.piles),
        _TURN_UP: any(not pile.cards for pile in layout.piles),
        _TOKEN: bool(deck.glossary.tokens),
    }
    return [command for command, is_needed in needs.items() if is_needed]


def _check_values(deck: Deck, changes: Changes, carry_on: bool) -> None:
    """A card with no value would put every tally and score wrong."""
    reason = "the table adds up values, and no number was found in a title"
    fields = [Field(c, "title") for c in deck.cards if c.kind and deck.value_of(c) is None]
    if fields and not carry_on:
        fix = 'Give it a value, with a line such as "value: 3". To count it as 0, add --carry-on.'
        raise InputError(Problem(field.place, f"{reason}: {field.label}", fix) for field in fields)
    for field in fields:
        changes.note(field, reason, "counts as 0")


def _record(deck: Deck, card: Card, changes: Changes) -> str:
    """value|kind|title|note|text|small print. It starts with a digit, so it is no command."""
    title, type_, corner, text, flavor, creator = (
        changes.ascii(Field(card, key))
        for key in ("title", "type", "corner", "text", "flavor", "creator")
    )
    value = deck.value_of(card)
    counts = value is not None and (deck.game == MAGIC_NUMBERS or card.value is not None)
    stats = changes.ascii(Field(card, "stats"), stats_text(card.stats))
    notes = dict.fromkeys([type_, corner, str(value) if counts else "", stats])
    note = ", ".join(part for part in notes if part and (part == type_ or part != title))
    small_print = filter(None, (flavor and f'"{flavor}"', creator and f"Card by {creator}"))
    fields = (
        str(value or 0),
        "A" if card.kind == ACTION and deck.game != PINKS else "T",
        title or BLANK,
        note and f" ({note})",
        text,
        "\n".join(small_print),
    )
    return "|".join(escaped(field).replace("|", "[chr(124)]") for field in fields)


def _stats(deck: Deck, commands: tuple[Command, ...]) -> dict[str, int]:
    """What each of a player's numbers starts at, by the word that is also its command."""
    names, amounts = zip(*player_numbers(deck), strict=True)
    verbs = [command.verb for command in commands]
    words = distinct((slug(name, "counter") for name in names), "{}-{}", taken=verbs)
    return dict(zip(words, amounts, strict=True))


def _rules(deck: Deck, name: str, changes: Changes) -> list[str]:
    """The deck's name, rules and credits, in parts that each fit a line."""
    field = Field(deck, "special_rules" if deck.special_rules else "description")
    rules = changes.ascii(field, spelt_out(rules_text(deck)))
    texts = (name, rules, changes.ascii(Field(deck, "credits")))
    whole = "\n\n".join(filter(None, texts))
    parts = re.findall(rf"(?s).{{1,{_RULES_PART}}}(?:\s|\Z)|.{{1,{_RULES_PART}}}", whole)
    return [escaped(part) for part in parts]


def _help(deck: Deck, layout: Layout, stats: list[str], prefix: str) -> str:
    first, *others = stats
    commands = (
        *_FOR_ANYONE,
        *_FOR_PLAYERS,
        *_for_rules(deck, layout),
        Command(first, "[5|+5|-5]", 'See or change it. You may add "for <player>".'),
        *_FOR_GAME.get(deck.game, ()),
    )
    lines = [
        f"[ljust({escaped(f'table {verb} {argument}')},31)]{escaped(help)}"
        for verb, argument, help in commands
    ]
    if others:
        lines.append(escaped(f'These work like "table {first}": {", ".join(others)}.'))
    example = f"A <card> is its title, part of its title, or its number, such as {prefix}12."
    closing = "The table moves cards and counts. You take turns and do what the cards say."
    return "%r".join([*lines, escaped(example), escaped(closing)])

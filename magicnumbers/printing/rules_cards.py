"""The deck's description, special rules and credits, set over as few cards as stay easy to read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from magicnumbers.deck import Deck
from magicnumbers.deck.rules import DEFAULTS, OPTIONS
from magicnumbers.printing.figures import figures_of
from magicnumbers.printing.frame import Frame
from magicnumbers.printing.markup import Style, emphasised, plain
from magicnumbers.printing.shapes import Box, Design, Lettering
from magicnumbers.printing.studio import Source, Studio
from magicnumbers.printing.typesetting import Block, Line, Text, Word, shrinking

_LEADING = 1.24
#: These only stop a simulated game from running for ever.
_NOT_FOR_PEOPLE = ("max_turns", "max_rounds")
_KEY_TO_BADGES = "The ribbon shows a card's cost. Its corner's stats are in the badges below."


class _Passage(NamedTuple):
    text: Text
    number: Word | None = None


def rules_of(deck: Deck) -> str:
    """The description, then each option that the deck changes."""
    changed = [
        f"**{name.replace('_', ' ').capitalize()}:** {'none' if value is None else value}"
        for name in OPTIONS[deck.game]
        if (value := getattr(deck.rules, name)) != getattr(DEFAULTS[deck.game], name)
        and name not in _NOT_FOR_PEOPLE
    ]
    return "\n".join([deck.description, *changed])


def additions_to_rules(studio: Studio) -> dict[str, object]:
    """For a print record: what the rules cards show besides `rules_of` and the credits."""
    rules = [rule.text for rule in studio.deck.special_rules]
    icons = studio.icons_in(studio.deck.description, *rules, _key_to_icons(studio))
    found = {"rules": rules, "icons": icons, "badges": _has_moved_a_corner(studio.deck)}
    return {key: value for key, value in found.items() if value}


def design_rules_cards(studio: Studio) -> list[Design]:
    """A deck with no description and no special rules has none."""
    deck = studio.deck
    if not (deck.description.strip() or deck.special_rules):
        return []
    passages = list(_passages(studio))
    room = _room(_frame(studio, "Rules"))
    largest = studio.points("text") * 0.9
    settings = [
        list(_pages(_set(passages, room.width, max(size, studio.smallest)), room.height))
        for size in shrinking(largest, max(studio.smallest, largest * 0.8))
    ]
    pages = min(settings, key=len)
    cards = []
    for number, block in enumerate(pages, 1):
        name = "Rules" if len(pages) == 1 else f"Rules {number} of {len(pages)}"
        frame = _frame(studio, name)
        box = room._replace(bottom=room.top - block.height)
        numbers = None, frame.colors.accent
        frame.marks.append(Lettering(block, box, frame.colors.ink, centred=False, label=numbers))
        cards.append(frame.design())
    return cards


def _passages(studio: Studio) -> Iterator[_Passage]:
    deck = studio.deck
    source = Source("the description", deck.place("description"))
    yield _Passage(studio.prose(emphasised(rules_of(deck)), source))
    for number, rule in enumerate(deck.special_rules, 1):
        source = Source(f"special rule {number}", rule.place())
        [[word]] = studio.text(plain(f"{number}.\u00a0\u00a0", Style.BOLD), source).paragraphs
        yield _Passage(studio.prose(emphasised(" ".join(rule.text.split())), source), word)
    if _has_moved_a_corner(deck):
        yield _Passage(studio.text(plain(_KEY_TO_BADGES, Style.ITALIC), source))
    source = Source("the name of an icon", deck.place("theme"))
    yield _Passage(studio.prose(emphasised(_key_to_icons(studio)), source))
    source = Source("the credits", deck.place("credits"))
    yield _Passage(studio.text(emphasised(deck.credits, Style.ITALIC), source))


def _has_moved_a_corner(deck: Deck) -> bool:
    """A rule says that stats are in the corner, which in print is taken by the cost."""
    return any(
        set(deck.glossary.corner_of((*card.subtypes, card.kind or ""))) - set(deck.glossary.costs)
        and figures_of(deck, card).ribbon.is_cost
        for card in deck.cards
    )


def _key_to_icons(studio: Studio) -> str:
    return ", ".join(f"{{{name}}}\u00a0{name}" for name in studio.icons)


def _set(passages: Sequence[_Passage], width: float, size: float) -> Block:
    """The numbers hang in a margin of their own, so that a rule is quick to find."""
    margin = max((number.width for _, number in passages if number), default=0)
    lines: list[Line] = []
    for text, number in passages:
        indent = margin if number else 0
        for at, line in enumerate(text.wrap(width - indent * size, size, _LEADING).lines):
            lines.append(line._replace(indent=indent, number=None if at else number))
    return Block(lines, size, _LEADING)


def _frame(studio: Studio, name: str) -> Frame:
    frame = Frame(studio, studio.theme.colors["rules"], header=38)
    source = Source("the deck's name", studio.deck.place("name"))
    frame.title(studio.deck.name, source)
    frame.type_line(name, source)
    return frame


def _room(frame: Frame) -> Box:
    return frame.body._replace(top=frame.body.top + 2 * frame.unit)


def _pages(block: Block, height: float) -> Iterator[Block]:
    while lines := block.lines:
        count = max(1, len(block._replace(lines=lines[:200]).head(height).lines))
        if count < len(lines):
            # End with a paragraph, where that leaves the card at least two thirds full.
            ends = range(count, max(1, count * 2 // 3), -1)
            count = next((at for at in ends if lines[at].starts_paragraph), count)
        yield block._replace(lines=lines[:count])
        block = block._replace(lines=lines[count:])

"""The deck's description and credits, set over as few cards as stay easy to read."""

from collections.abc import Iterator

from magicnumbers.deck import Deck
from magicnumbers.deck.rules import DEFAULTS, OPTIONS
from magicnumbers.printing.frame import Frame
from magicnumbers.printing.markup import Style, emphasised
from magicnumbers.printing.shapes import Box, Design, Lettering
from magicnumbers.printing.studio import Source, Studio
from magicnumbers.printing.typesetting import Block, shrinking

_LEADING = 1.24
#: These only stop a simulated game from running for ever.
_NOT_FOR_PEOPLE = ("max_turns", "max_rounds")


def rules_of(deck: Deck) -> str:
    """The description, then each option that the deck changes."""
    changed = [
        f"**{name.replace('_', ' ').capitalize()}:** {'none' if value is None else value}"
        for name in OPTIONS[deck.game]
        if (value := getattr(deck.rules, name)) != getattr(DEFAULTS[deck.game], name)
        and name not in _NOT_FOR_PEOPLE
    ]
    return "\n".join([deck.description, *changed])


def design_rules_cards(studio: Studio) -> list[Design]:
    """A deck with no description has none."""
    deck = studio.deck
    if not deck.description.strip():
        return []
    rules = studio.text(
        emphasised(rules_of(deck)), Source("the description", deck.place("description"))
    )
    credits = studio.text(
        emphasised(deck.credits, Style.ITALIC), Source("the credits", deck.place("credits"))
    )
    text = rules._replace(paragraphs=rules.paragraphs + credits.paragraphs)
    room = _room(_frame(studio, "Rules"))
    largest = studio.points("text") * 0.9
    settings = [
        list(_pages(text.wrap(room.width, max(size, studio.smallest), _LEADING), room.height))
        for size in shrinking(largest, max(studio.smallest, largest * 0.8))
    ]
    pages = min(settings, key=len)
    cards = []
    for number, block in enumerate(pages, 1):
        name = "Rules" if len(pages) == 1 else f"Rules {number} of {len(pages)}"
        frame = _frame(studio, name)
        box = room._replace(bottom=room.top - block.height)
        frame.marks.append(Lettering(block, box, frame.colors.ink, centred=False))
        cards.append(frame.design())
    return cards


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

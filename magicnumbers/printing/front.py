"""The front of a card."""

import re
from zlib import crc32

from magicnumbers.base.problems import Problem
from magicnumbers.deck import ACTION, MAGIC_NUMBERS, PINKS, Card, Deck
from magicnumbers.deck.fields import whole_number
from magicnumbers.deck.stats import stats_text
from magicnumbers.printing import rosettes
from magicnumbers.printing.colors import Color
from magicnumbers.printing.frame import Frame
from magicnumbers.printing.markup import Style, emphasised, plain, rules_text
from magicnumbers.printing.pictures import Picture
from magicnumbers.printing.shapes import (
    Box,
    Clipped,
    Design,
    Lettering,
    Mark,
    Ornament,
    Photo,
    Shape,
    circle,
    path,
)
from magicnumbers.printing.studio import Source, Studio
from magicnumbers.printing.typesetting import Block, Text, shrinking

_LEADING = 1.24
#: Heights on a poker card. The room kept for short text makes the art alike on most cards.
_TEXT_ROOM, _FLAVOR_ROOM = 76, 34
_AROUND_TEXT, _ABOVE_FLAVOR = 5, 12
#: Art and text give way by turns. Each step is the least height of art, and the range of text
#: sizes to try for its sake, as shares of the full size. A rosette may go; a picture never does.
_WITH_ROSETTE = ((96, 1.0, 0.88), (46, 0.9, 0.82), (0, 1.0, 0.0))
_WITH_PICTURE = ((96, 1.0, 0.88), (60, 0.88, 0.0), (30, 0.0, 0.0))
_MOST_CENTRED_LINES = 6
_STAR = "✦"
_TICK_BOXES = "☐\u00a0Thing\u00a0\u00a0\u00a0 ☐\u00a0Action"


def corner_of(deck: Deck, card: Card) -> str:
    """The value that counts, or else what the card's `corner` says. Most Dvorak cards have none."""
    if card.value is not None:
        return str(card.value)
    if deck.game == MAGIC_NUMBERS and card.kind and (value := deck.value_of(card)) is not None:
        return str(value)
    return card.corner


def source_of(card: Card, key: str) -> Source:
    title = card.title if len(card.title) <= 60 else card.title[:57] + "..."
    owner = f'"{title}"' if title else "a card with no title"
    return Source(f"the {'picture' if key == 'image' else key} of {owner}", card.place(key))


def design_front(studio: Studio, card: Card) -> Design:
    return _Front(studio, card).design()


class _Front:
    def __init__(self, studio: Studio, card: Card) -> None:
        self.studio, self.card, self.unit = studio, card, studio.scale
        self.corner = corner_of(studio.deck, card)
        role = (card.kind or ("other" if card.type else "rules")).lower()
        color = Color.from_hex(card.color) if card.color else studio.theme.colors[role]
        self.frame = Frame(studio, color)

    def design(self) -> Design:
        studio, card, frame = self.studio, self.card, self.frame
        self._header()
        if card.creator:
            frame.footer(card.creator, self._source("creator"))
        picture = studio.picture(card.image, self._source("image")) if card.image else None
        text = studio.text(rules_text(card.text), self._source("text"))
        flavor = studio.text(emphasised(card.flavor, Style.ITALIC), self._source("flavor"))
        if card.title or picture or card.text or card.flavor:
            self._body(text, flavor, picture)
        else:
            self._lines_to_write_on()
        return frame.design()

    def _source(self, key: str) -> Source:
        return source_of(self.card, key)

    def _header(self) -> None:
        card, frame = self.card, self.frame
        needs_value = self.studio.deck.game == MAGIC_NUMBERS and bool(card.kind or not card.type)
        if self.corner or needs_value:
            pointed = card.kind == ACTION
            frame.ribbon(
                self.corner, self._source("corner"), pointed=pointed, write_in=not self.corner
            )
        if needs_value and card.title and not self.corner:
            message = f'"{card.title}" has no number in its title, so its corner is left blank'
            fix = 'Put a number in the title, or add a line such as "value: 3".'
            self.studio.problems.append(Problem(card.place(), message, fix, "warning"))
        if self.studio.deck.game == PINKS and card.title and card.title == self.corner:
            # Its cards are bare numbers, which would otherwise be said three times over.
            deck = self.studio.deck
            frame.title(deck.name, Source("the deck's name", deck.place("name")))
        elif card.title:
            frame.title(card.title, self._source("title"))
        else:
            frame.title_to_write_in()
        line = card.type or _TICK_BOXES
        if card.corner != self.corner and card.corner:
            line += f" · {card.corner}"
        if card.stats:
            line += f" · {stats_text(card.stats)}"
        frame.type_line(line, self._source("type"), emphasis=1 if card.type else 1.4)

    def _body(self, text: Text, flavor: Text, picture: Picture | None) -> None:
        frame, unit = self.frame, self.unit
        body = frame.body
        window = frame.panel.inset(4 * unit)._replace(top=body.top)
        if not (text.paragraphs or flavor.paragraphs):
            bottom = body.bottom + 2 * unit if self.card.creator else window.bottom
            self._art(window._replace(bottom=bottom), picture)
            return
        rules, flavour, art = self._share_out(text, flavor, has_picture=picture is not None)
        if art:
            self._art(window._replace(bottom=body.top - art), picture)
        self._words(rules, flavour, body._replace(top=body.top - art))

    def _share_out(
        self, text: Text, flavor: Text, *, has_picture: bool
    ) -> tuple[Block, Block, float]:
        """The text, the flavour and the art's height."""
        studio, body, unit = self.studio, self.frame.body, self.unit
        proportion = studio.points("flavor") / studio.points("text")
        widest = max(text.widest_word(), flavor.widest_word() * proportion, 1)
        largest = min(studio.points("text"), body.width / widest - 1e-6)
        gap = _ABOVE_FLAVOR * unit if text.paragraphs and flavor.paragraphs else 0
        most_art = body.height - (_TEXT_ROOM if text.paragraphs else _FLAVOR_ROOM) * unit
        for least_art, start, end in _WITH_PICTURE if has_picture else _WITH_ROSETTE:
            for size in shrinking(largest * start, max(studio.smallest, largest * end)):
                rules = text.wrap(body.width, size, _LEADING)
                flavour = flavor.wrap(body.width, max(studio.smallest, size * proportion), _LEADING)
                spare = body.height - rules.height - gap - flavour.height
                spare -= 2 * _AROUND_TEXT * unit if least_art else 0
                if spare >= least_art * unit:
                    if self._is_centred(rules):
                        rules = text.balance(body.width, size, _LEADING)
                    flavour = flavor.balance(body.width, flavour.size, _LEADING)
                    return rules, flavour, min(spare, most_art) if least_art else 0
        art = least_art * unit
        room = body._replace(top=body.top - art)
        if rules.height > room.height:
            return studio.within(rules, room, self._source("text")), flavour._replace(lines=[]), art
        room = room._replace(top=room.top - rules.height - gap)
        return rules, studio.within(flavour, room, self._source("flavor")), art

    def _is_centred(self, rules: Block) -> bool:
        align = self.studio.theme.align
        return align == "center" or (align == "auto" and len(rules.lines) <= _MOST_CENTRED_LINES)

    def _words(self, rules: Block, flavour: Block, room: Box) -> None:
        frame, colors = self.frame, self.frame.colors
        gap = _ABOVE_FLAVOR * self.unit if rules.lines and flavour.lines else 0
        top = room.centre[1] + (rules.height + gap + flavour.height) / 2
        box = room._replace(top=top, bottom=top - rules.height)
        action = self.studio.palette(self.studio.theme.colors["action"])
        label = (None, action.accent) if self.studio.low_ink else (action.frame, action.on_frame)
        frame.marks.append(Lettering(rules, box, colors.ink, self._is_centred(rules), label))
        if gap:
            frame.divider(box.bottom - gap / 2)
        box = room._replace(top=box.bottom - gap, bottom=box.bottom - gap - flavour.height)
        frame.marks.append(
            Lettering(flavour, box, colors.faint_ink, self.studio.theme.align != "left")
        )

    def _art(self, window: Box, picture: Picture | None) -> None:
        if not (picture or self.card.title):
            return
        outline = window.outline(3 * self.unit)
        marks = [self._photo(window, picture)] if picture else self._emblem(window)
        self.frame.marks += [Shape(outline, self.frame.colors.wash), Clipped(outline, marks)]

    def _photo(self, window: Box, picture: Picture) -> Mark:
        whole, fill = sorted((window.width / picture.width, window.height / picture.height))
        fit = self.studio.theme.pictures
        crops_little = whole / fill >= 0.72 and not picture.transparent
        scale = fill if fit == "fill" or (fit == "auto" and crops_little) else whole
        self.studio.check_sharpness(picture, scale, self._source("image"))
        return Photo(
            picture, Box.around(*window.centre, picture.width * scale, picture.height * scale)
        )

    def _emblem(self, window: Box) -> list[Mark]:
        """The card's number, or else its initial, in a rosette."""
        studio, colors, title = self.studio, self.frame.colors, self.card.title
        number = whole_number(self.corner)
        petals = rosettes.petals_for(5 + crc32(title.encode()) % 9 if number is None else number)
        centre, radius = window.centre, min(window.width, window.height) * 0.475
        hollow = radius * rosettes.HOLLOW
        if studio.low_ink:
            layers = [(rosettes.outline(petals), colors.tracery, 0.5)]
        else:
            faint = colors.wash.towards(colors.tracery, 0.35)
            strong = colors.accent.towards(colors.tracery, 0.25)
            layers = [
                (rosettes.ripples(window.reach / radius), faint, 0.35),
                (rosettes.silhouette(petals), faint, 0),
                (rosettes.rosette(petals), strong, 0.15 + radius / 320),
            ]
        marks: list[Mark] = [
            *(Ornament(paths, centre, radius, color, weight) for paths, color, weight in layers),
            Shape(circle(*centre, hollow), colors.paper, colors.accent, 0.3 + radius / 110),
        ]
        box = Box.around(*centre, 2 * hollow, 2 * hollow)
        for emblem in (_initial(title) if number is None else self.corner, _STAR):
            text = studio.typesetter.text(plain(emblem, Style.TITLE))
            size = 1.5 * hollow / max(1, text.widest_word())
            if size >= studio.smallest:
                return [*marks, Lettering(text.wrap(box.width, size, 1), box, colors.accent)]
        return marks

    def _lines_to_write_on(self) -> None:
        body, pitch = self.frame.body, 19.0
        count = max(1, int(body.height * 0.56 / pitch))
        heights = (body.bottom + 8 * self.unit + pitch * at for at in range(count))
        lines = " ".join(path((body.left, y), (body.right, y)) for y in heights)
        self.frame.marks.append(Shape(lines, None, self.frame.colors.tracery, 0.4))
        window = body._replace(bottom=body.bottom + 8 * self.unit + pitch * count, top=body.top - 2)
        self.frame.marks.append(
            Shape(window.outline(3 * self.unit), None, self.frame.colors.tracery, 0.4)
        )


def _initial(title: str) -> str:
    """Never a digit, which would pass for a value."""
    found = re.search(r"(?<!\w)[^\W\d_]", re.sub(r"(?i)^(the|an?)\s+(?=\w)", "", title))
    return found[0].upper()[0] if found and found[0].isalpha() else _STAR

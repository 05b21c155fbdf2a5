"""Shares a card's panel out between its art, its text and its flavour."""

from collections.abc import Iterator
from typing import NamedTuple

from magicnumbers.printing.shapes import Box
from magicnumbers.printing.studio import Source, Studio
from magicnumbers.printing.typesetting import ASIDE, Block, Text, shrinking

_LEADING = 1.24
#: Heights on a poker card. The room kept for short text makes the art alike on most cards.
_TEXT_ROOM, _FLAVOR_ROOM = 76, 34
_AROUND_TEXT, ABOVE_FLAVOR = 5, 12
#: Art and text give way by turns. Each step is the least height of art, and the range of text
#: sizes to try for its sake, as shares of the full size. A rosette may go; a picture never does.
_WITH_ROSETTE = ((96, 1.0, 0.88), (46, 0.9, 0.82), (0, 1.0, 0.0))
_WITH_PICTURE = ((96, 1.0, 0.88), (60, 0.88, 0.0), (30, 0.0, 0.0))
#: Words that a card can do without are not worth more than this.
_AT_EASE = ((96, 1.0, 0.88), (60, 0.9, 0.82))
_MOST_CENTRED_LINES = 6


class Shares(NamedTuple):
    rules: Block
    flavour: Block
    #: The height of the art, and the room under it for the words.
    art: float
    room: Box


class Panel(NamedTuple):
    studio: Studio
    body: Box
    #: The room that the badges take, if there are any.
    badges: Box | None
    has_picture: bool

    def at_ease(self, text: Text, flavor: Text) -> Shares | None:
        """For a text with reminders. None if it would be small, or the art cramped."""
        return self._first_fit(text, flavor, _AT_EASE, self.studio.smallest / ASIDE)

    def at_any_rate(self, text: Text, flavor: Text, sources: tuple[Source, Source]) -> Shares:
        """Whatever does not fit is a problem, and is cut short."""
        studio, steps = self.studio, _WITH_PICTURE if self.has_picture else _WITH_ROSETTE
        if shares := self._first_fit(text, flavor, steps, studio.smallest):
            return shares
        *_, (art, body) = self._places(steps[-1][0] * studio.scale)
        room = body._replace(top=body.top - art)
        rules, flavour = (t.wrap(room.width, studio.smallest, _LEADING) for t in (text, flavor))
        if rules.height > room.height:
            rules, flavour = studio.within(rules, room, sources[0]), flavour._replace(lines=[])
        else:
            rest = room._replace(top=room.top - rules.height - self._gap(text, flavor))
            flavour = studio.within(flavour, rest, sources[1])
        return Shares(rules, flavour, art, room)

    def is_centred(self, rules: Block) -> bool:
        align = self.studio.theme.align
        return align == "center" or (align == "auto" and len(rules.lines) <= _MOST_CENTRED_LINES)

    def _first_fit(
        self, text: Text, flavor: Text, steps: tuple[tuple[int, float, float], ...], floor: float
    ) -> Shares | None:
        studio, unit = self.studio, self.studio.scale
        proportion = studio.points("flavor") / studio.points("text")
        widest = max(text.widest_word(), flavor.widest_word() * proportion, 1)
        largest = min(studio.points("text"), self.body.width / widest - 1e-6)
        most_art = self.body.height - (_TEXT_ROOM if text.paragraphs else _FLAVOR_ROOM) * unit
        for least, start, end in steps:
            for size in shrinking(largest * start, max(floor, largest * end)):
                small = max(studio.smallest, size * proportion)
                for least_art, body in self._places(least * unit):
                    rules = text.wrap(body.width, size, _LEADING)
                    flavour = flavor.wrap(body.width, small, _LEADING)
                    spare = body.height - rules.height - self._gap(text, flavor) - flavour.height
                    spare -= 2 * _AROUND_TEXT * unit if least_art else 0
                    # Beside the badges, no word is broken while smaller type would keep it whole.
                    breaks = body != self.body and widest * size > body.width and size > floor
                    if spare < least_art or breaks:
                        continue
                    if self.is_centred(rules):
                        rules = text.balance(body.width, size, _LEADING)
                    flavour = flavor.balance(body.width, small, _LEADING)
                    art = min(spare, most_art) if least_art else 0
                    if self.badges and body == self.body:
                        art = max(art, self.badges.height)
                    return Shares(rules, flavour, art, body._replace(top=body.top - art))
        return None

    def _places(self, least_art: float) -> Iterator[tuple[float, Box]]:
        """The words go under the badges, or else beside them. Each way has its least art."""
        if self.badges and self.badges.height > least_art:
            yield self.badges.height, self.body
            yield least_art, self.body._replace(left=self.badges.right)
        else:
            yield least_art, self.body

    def _gap(self, text: Text, flavor: Text) -> float:
        return ABOVE_FLAVOR * self.studio.scale if text.paragraphs and flavor.paragraphs else 0

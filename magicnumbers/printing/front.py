"""The front of a card."""

from magicnumbers.base.problems import Problem
from magicnumbers.deck import ACTION, MAGIC_NUMBERS, PINKS, Card
from magicnumbers.printing import art
from magicnumbers.printing.badges import Badges
from magicnumbers.printing.figures import corner_of, figures_of
from magicnumbers.printing.frame import Frame
from magicnumbers.printing.keywords import Reminder
from magicnumbers.printing.markup import Style, emphasised, rules_text
from magicnumbers.printing.pictures import Picture
from magicnumbers.printing.shapes import Box, Clipped, Design, Lettering, Shape, path
from magicnumbers.printing.sharing import ABOVE_FLAVOR, Panel, Shares
from magicnumbers.printing.studio import Source, Studio

_TICK_BOXES = "☐\u00a0Thing\u00a0\u00a0\u00a0 ☐\u00a0Action"


def source_of(card: Card, key: str) -> Source:
    title = card.title if len(card.title) <= 60 else card.title[:57] + "..."
    owner = f'"{title}"' if title else "a card with no title"
    return Source(f"the {'picture' if key == 'image' else key} of {owner}", card.place(key))


def design_front(studio: Studio, card: Card) -> Design:
    return Front(studio, card).design


class Front:
    def __init__(self, studio: Studio, card: Card) -> None:
        card = card if card.ruled else studio.deck.ruled(card)
        self.studio, self.card, self.unit = studio, card, studio.scale
        self.corner = corner_of(studio.deck, card)
        self.picture: Picture | None = None
        self._figures = figures_of(studio.deck, card)
        self._focus = studio.theme.focus_of(card)
        self._reminders: list[Reminder] = []
        self._type_color = None if card.color else studio.theme.color_of_type(card)
        self.frame = Frame(studio, studio.theme.color_of(card))
        self.design = self._design()

    def additions(self) -> dict[str, object]:
        """What it shows that the card's own fields do not settle. Plain cards have nothing."""
        studio, card = self.studio, self.card
        ribbon, badges, _ = self._figures
        texts = (card.text, card.flavor, *(reminder.text for reminder in self._reminders))
        named = (studio.icon_called(figure.name) for figure in (ribbon, *badges))
        text = rules_text(card.text)
        found = {
            "kind": card.kind not in card.written_types and card.kind,
            "figures": (ribbon.name or badges) and self._figures,
            "color": self._type_color,
            "icons": studio.icons_in(*texts, *(f"{{{name}}}" for name in named if name)),
            "keywords": studio.keywords.listed_in(text),
            "reminders": self._reminders,
            "focus": self.picture and self._focus,
        }
        return {key: value for key, value in found.items() if value}

    def _design(self) -> Design:
        studio, card, frame = self.studio, self.card, self.frame
        badges = self._header()
        if card.creator:
            frame.footer(card.creator, self._source("creator"))
        if card.image:
            self.picture = studio.picture(card.image, self._source("image"))
        if card.title or self.picture or card.text or card.flavor:
            self._body(Panel(studio, frame.body, badges, self.picture is not None))
        else:
            self._lines_to_write_on()
        return frame.design()

    def _source(self, key: str) -> Source:
        return source_of(self.card, key)

    def _header(self) -> Box | None:
        """Gives the room that the badges take."""
        card, frame, deck = self.card, self.frame, self.studio.deck
        ribbon, figures, after_type = self._figures
        needs_value = deck.game == MAGIC_NUMBERS and bool(card.kind or not card.type)
        if ribbon.text or needs_value:
            frame.ribbon(ribbon, self._source("corner"), pointed=card.kind == ACTION)
        if needs_value and card.title and not ribbon.text:
            message = f'"{card.title}" has no number in its title, so its corner is left blank'
            fix = 'Put a number in the title, or add a line such as "value: 3".'
            self.studio.problems.append(Problem(card.place(), message, fix, "warning"))
        if deck.game == PINKS and card.title and card.title == ribbon.text:
            # Its cards are bare numbers, which would otherwise be said three times over.
            frame.title(deck.name, Source("the deck's name", deck.place("name")))
        elif card.title:
            frame.title(card.title, self._source("title"))
        else:
            frame.title_to_write_in()
        badges = Badges(frame, figures, self._source("stats"))
        left_over = ", ".join(f"{figure.name}: {figure.text}" for figure in badges.left_over)
        line = " · ".join(filter(None, (card.type or _TICK_BOXES, *after_type, left_over)))
        frame.type_line(line, self._source("type"), emphasis=1 if card.type else 1.4)
        return badges.draw()

    def _body(self, panel: Panel) -> None:
        body, unit = panel.body, self.unit
        window = self.frame.panel.inset(4 * unit)._replace(top=body.top)
        if (shares := self._share_out(panel)) is None:
            bottom = body.bottom + 2 * unit if self.card.creator else window.bottom
            self._art(window._replace(bottom=bottom), panel.badges)
            return
        if shares.room.left > body.left:
            # The badges run on past the art, so it stands beside them as the words do.
            window, panel = window._replace(left=shares.room.left), panel._replace(badges=None)
        if shares.art:
            self._art(window._replace(bottom=body.top - shares.art), panel.badges)
        self._words(shares, centred=panel.is_centred(shares.rules))

    def _share_out(self, panel: Panel) -> Shares | None:
        """None if there are no words. Reminders are dropped, last first, until the rest fit."""
        studio, keywords = self.studio, self.studio.keywords
        sources = self._source("text"), self._source("flavor")
        typed = rules_text(self.card.text)
        text = studio.prose(keywords.marked(typed, ()), sources[0])
        flavor = studio.prose(emphasised(self.card.flavor, Style.ITALIC), sources[1])
        if not (text.paragraphs or flavor.paragraphs):
            return None
        self._reminders = keywords.reminders(typed)
        while self._reminders:
            known = len(studio.problems)
            longer = studio.prose(keywords.marked(typed, self._reminders), sources[0])
            # The rules cards report a fault in a reminder, where it can be mended.
            del studio.problems[known:]
            if not longer.refused and (shares := panel.at_ease(longer, flavor)):
                return shares
            self._reminders.pop()
        return panel.at_any_rate(text, flavor, sources)

    def _words(self, shares: Shares, *, centred: bool) -> None:
        frame, colors = self.frame, self.frame.colors
        rules, flavour, _, room = shares
        gap = ABOVE_FLAVOR * self.unit if rules.lines and flavour.lines else 0
        top = room.centre[1] + (rules.height + gap + flavour.height) / 2
        box = room._replace(top=top, bottom=top - rules.height)
        action = self.studio.palette(self.studio.theme.colors["action"])
        label = (None, action.accent) if self.studio.low_ink else (action.frame, action.on_frame)
        frame.marks.append(Lettering(rules, box, colors.ink, centred, label))
        if gap:
            frame.divider(room.centre[0], box.bottom - gap / 2)
        box = room._replace(top=box.bottom - gap, bottom=box.bottom - gap - flavour.height)
        frame.marks.append(
            Lettering(flavour, box, colors.faint_ink, self.studio.theme.align != "left")
        )

    def _art(self, window: Box, badges: Box | None) -> None:
        if self.picture:
            clear = window._replace(left=badges.right) if badges else window
            source = self._source("image")
            marks = [art.photo(self.studio, window, clear, self.picture, self._focus, source)]
        elif self.card.title:
            # A cost or a stat would pass for a value there.
            value = "" if self._figures.ribbon.name else self._figures.ribbon.text
            marks = art.emblem(self.frame, window, badges, self.card.title, value)
        else:
            return
        outline = window.outline(3 * self.unit)
        self.frame.marks += [Shape(outline, self.frame.colors.wash), Clipped(outline, marks)]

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

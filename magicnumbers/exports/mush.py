"""MUSH text, and the `loadcard` scripts for a Dvorak Engine or Dvorax."""

import re
from collections.abc import Iterable

from magicnumbers.base.bundled import template
from magicnumbers.base.files import SIGNATURE
from magicnumbers.base.icon_words import spelt_out
from magicnumbers.base.problems import InputError, Problem
from magicnumbers.deck import ACTION, THING, Card, Deck
from magicnumbers.deck.stats import stats_text
from magicnumbers.exports.changes import Changes, Field
from magicnumbers.exports.names import BLANK
from magicnumbers.exports.tabletop import laid_out, numbered_rules

#: PennMUSH cuts a typed line at 4,095 bytes, and says nothing.
SERVER_LINE = 4_095
#: What one card may take of that, which leaves room for the command round it.
MAX_LINE = 4_000

_COLORS = {THING: "hb", ACTION: "hr", None: "hw"}
_BLANKS = {" ": "%b", "\n": "%r", "\t": "%t"}


def escaped(text: str) -> str:
    """ASCII text that reads back exactly after one evaluation."""
    return re.sub(
        r"[][%{};,\\()#$^]|[\n\t]|(?<!\S) | \Z",
        lambda found: _BLANKS.get(found[0], "\\" + found[0]),
        text,
    )


def check_lengths(lines: Iterable[tuple[Field, str]], *, limit: int = MAX_LINE) -> None:
    """Refuse lines that a server would cut short."""
    problems = [
        Problem(
            field.place,
            f"{field.label} needs a MUSH line of {len(line):,} characters, "
            f"and servers cut long lines; the limit is {limit:,}",
            "Shorten it.",
        )
        for field, line in lines
        if len(line) > limit
    ]
    if problems:
        raise InputError(problems)


def loadcard_script(deck: Deck, changes: Changes, *, dvorax: bool) -> bytes:
    lines = [(card, _loadcard(card, changes, dvorax=dvorax)) for card in deck.cards]
    name = escaped(changes.ascii(Field(deck, "name")))
    field = Field(deck, "special_rules")
    rules = [escaped(changes.ascii(field, spelt_out(rule))) for rule in numbered_rules(deck)]
    texts = ((Field(card, "text"), line) for card, line in lines)
    check_lengths([(Field(deck, "name"), name), *texts, *((field, rule) for rule in rules)])
    layout, reason = laid_out(deck), "the engine puts every card in the draw pile"
    for card in layout.aside:
        changes.note(Field(card, "type"), reason, "not a Thing or an Action, but will be dealt")
    for pile in layout.piles:
        for card in pile.cards:
            changes.note(Field(card, "type"), reason, f"of the {pile.name}, but will be dealt")
    return (
        template("exports/loadcard.mush.j2")
        .render(lines=lines, rules=rules, name=name, signature=SIGNATURE)
        .encode("ascii")
    )


def _loadcard(card: Card, changes: Changes, *, dvorax: bool) -> str:
    fields = {"title": _unsplit(Field(card, "title"), changes) or BLANK}
    if not card.title:
        changes.note(Field(card, "title"), "the engine needs a title", f'loaded as "{BLANK}"')
    if dvorax:
        fields = {"color": _COLORS[card.kind], **fields}
        fields["type"] = _unsplit(Field(card, "type"), changes)
    else:
        fields["type"] = "A" if card.kind == ACTION else "T"
    fields["text"] = _body(card, changes, with_type=not dvorax)
    # An engine may store a field bare, or joined to the others, and "$pattern:action" is live.
    has_colon = any(":" in text for text in fields.values())
    for key, text in fields.items():
        if has_colon and text.lstrip().startswith(("$", "^")):
            reason = "a MUSH can take stored text that starts with $ or ^ for a command"
            changes.note(Field(card, key), reason, f"an apostrophe was put before the {key}")
            fields[key] = f"'{text}"
    return "loadcard " + "/".join(map(escaped, fields.values()))


def _unsplit(field: Field, changes: Changes) -> str:
    """No escape keeps a slash from ending a field."""
    text = changes.ascii(field)
    if "/" in text:
        reason = "a slash would end a field of a MUSH loadcard line"
        changes.note(field, reason, f'"/" became "-" in the {field.key}')
    return text.replace("/", "-")


def _body(card: Card, changes: Changes, *, with_type: bool) -> str:
    """The text, then the flavour, then whatever players need that has no field of its own."""
    text, flavor = (changes.ascii(Field(card, key)) for key in ("text", "flavor"))
    title, type_ = (changes.ascii(Field(card, key)) for key in ("title", "type"))
    # Their own fields lose a slash, and 1-2 is not 1/2.
    notes = [f"title {title}"] if "/" in title else []
    if "/" in type_ or (with_type and (card.subtypes or card.kind is None)):
        notes.append(type_)
    if card.corner and card.corner != str(card.value):
        notes.append(f"corner {changes.ascii(Field(card, 'corner'))}")
    if card.value is not None and card.title != str(card.value):
        notes.append(f"value {card.value}")
    if card.stats:
        notes.append(changes.ascii(Field(card, "stats"), stats_text(card.stats)))
    parts = (text, flavor and f'("{flavor}")', f"[{', '.join(notes)}]" if notes else "")
    return " ".join(filter(None, parts))

"""Printable cards, and pictures of them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike, load_deck, read
from magicnumbers.api.leaving_out import left_out
from magicnumbers.api.presenting import presented
from magicnumbers.base.files import Written, write_file
from magicnumbers.base.outputs import write_output
from magicnumbers.base.problems import InputError, Problem, UsageError, did_you_mean
from magicnumbers.base.reading import read_bytes
from magicnumbers.base.text import counted
from magicnumbers.deck import Card, Deck
from magicnumbers.printing import sizes

if TYPE_CHECKING:
    from magicnumbers.printing.layout import Setup
    from magicnumbers.printing.runs import Printing

#: Millimetres, or text with a unit, such as "0.125in".
Length = float | str

MAX_BLANKS = 1_000


@dataclass(frozen=True)
class Printed(Written):
    #: Zero when nothing had changed, in which case no file was written.
    pages: int = 0
    #: After printing only what changed: a line for each card to take out of the box.
    pull: tuple[str, ...] = ()
    #: The number under which this run is remembered, and that of the run it was compared with.
    run: int | None = None
    since: int | None = None
    #: What the box holds once it is cut out.
    _box: "Counter[Printing]" = field(default_factory=Counter, repr=False, compare=False)


@dataclass(frozen=True)
class CardImage:
    data: bytes
    problems: tuple[Problem, ...]


def print_deck(
    deck: DeckLike = DEFAULT_DECK,
    output: str | PathLike[str] = "cards.pdf",
    *,
    paper: str = "a4",
    orientation: str = "auto",
    card_size: str | None = None,
    bleed: Length = 0,
    marks: str = "crop",
    backs: str = "none",
    flip: str = "long",
    offset: tuple[Length, Length] = (0, 0),
    low_ink: bool = False,
    only: Sequence[str] | None = None,
    rules: bool | None = None,
    blanks: int = 0,
    changed: bool = False,
    since: int | None = None,
    remember: bool = False,
    carry_on: bool = False,
    drafts: bool = False,
    force: bool = False,
) -> Printed:
    """Write a PDF of the cards. Their text need not compile.

    `only` takes titles; an empty list leaves just the blanks or rules cards. `remember` records
    this as a print run, and `changed` prints what differs from the last run, or from run `since`.
    A card that cannot be printed in full raises InputError, unless `carry_on` is set.
    """
    from magicnumbers.printing.job import plan
    from magicnumbers.printing.layout import lay_out
    from magicnumbers.printing.runs import History, to_pull
    from magicnumbers.printing.sheets import sheets
    from magicnumbers.printing.studio import Studio
    from magicnumbers.printing.theme import unused_names

    setup = _setup(paper, orientation, bleed, marks, backs, flip, offset)
    if not 0 <= blanks <= MAX_BLANKS:
        raise UsageError(f"The number of blank cards must be from 0 to {MAX_BLANKS:,}.")
    whole, path = presented(load_deck(deck)), Path(output)
    loaded = whole.in_use(drafts=drafts)
    studio = Studio(loaded, sizes.card_size(card_size) if card_size else None, low_ink=low_ink)
    grid = lay_out(studio.size, setup)
    notes = [*loaded.problems, *(left_out(whole, drafts=drafts) if only is None else ())]
    notes += unused_names(whole)

    def not_remembered(error: UsageError) -> None:
        message = "this print run could not be remembered for --changed"
        notes.append(Problem(loaded.place(), message, str(error), "warning"))

    changed, history, last = changed or since is not None, None, None
    try:
        if changed or remember:
            history = History(loaded)
            last = history.run(since) if since is not None else next(reversed(history.runs), None)
    except UsageError as error:
        if changed:
            raise
        not_remembered(error)

    only = [only] if isinstance(only, str) else only
    box = last.box if last else Counter()
    job = plan(studio, setup, box, changed=changed, only=only, rules=rules, blanks=blanks)
    drafted = [card.title for card in whole.cards if card.draft and not drafts]
    pull = to_pull(box, job.box, drafts=drafted) if changed else ()
    notes += studio.verdict(carry_on=carry_on)
    if job.leaves:
        pdf, pages = sheets(job.leaves, grid, loaded.name)
        write_output(path, pdf, "cards", force=force)
        summary = f"{job.contents} on {counted(pages, 'page')}"
    elif changed and last:
        what = "no card needs printing" if pull else "no card is new or changed"
        pages, summary = 0, f"{what} since print run {last.number}"
    else:
        fix = "Add a card, include drafts with --drafts, or ask for blank cards with --blanks 9."
        raise InputError([Problem(loaded.place(), "there are no cards to print", fix)])

    run = None
    try:
        if history and remember and (job.box or last):
            run = history.remember(job.box)
    except UsageError as error:
        not_remembered(error)
    compared = last.number if changed and last else None
    return Printed(path, summary, tuple(notes), pages, pull, run, compared, job.box)


def remember_run(deck: Deck, printed: Printed) -> None:
    """What `remember` does, for a caller that must first see the PDF safely delivered."""
    from magicnumbers.printing.runs import History

    History(deck).remember(printed._box)


def print_runs(deck: Deck) -> list[int]:
    """The numbers of those that are remembered, oldest first."""
    from magicnumbers.printing.runs import History

    return [run.number for run in History(deck).runs]


def copy_print_runs(source: Deck, copy: Deck) -> None:
    """For a copy that its owner will carry on in, with the same box of cards."""
    from magicnumbers.printing.runs import History

    if (old := History(source)).runs:
        write_file(History(copy).path, read_bytes(old.path))


def print_calibration(
    deck: DeckLike = DEFAULT_DECK,
    output: str | PathLike[str] = "calibration.pdf",
    *,
    paper: str = "a4",
    orientation: str = "auto",
    card_size: str | None = None,
    bleed: Length = 0,
    marks: str = "crop",
    flip: str = "long",
    offset: tuple[Length, Length] = (0, 0),
    force: bool = False,
) -> Written:
    """Write a two-sided sheet that shows which `offset` makes a printer's backs line up.

    Give it the options that the cards will have, since they decide which way the page is turned.
    """
    from magicnumbers.printing.layout import lay_out
    from magicnumbers.printing.sheets import calibration_sheet
    from magicnumbers.printing.theme import read_theme

    size = sizes.card_size(card_size) if card_size else read_theme(read(deck))[0].card_size
    grid = lay_out(size, _setup(paper, orientation, bleed, marks, "duplex", flip, offset))
    write_output(Path(output), calibration_sheet(grid).pdf, "calibration", force=force)
    return Written(Path(output), "a calibration sheet, to print on both sides")


def card_image(
    deck: DeckLike, card: Card | None, *, width: int = 500, format: str = "png"
) -> CardImage:
    """A card in a deck's style as "png" or "jpeg", or the deck's back if `card` is None.

    The card need not be in the deck. It is drawn whatever its problems, which come as warnings.
    """
    from magicnumbers.printing.images import CardImages, encode

    loaded = presented(read(deck), [] if card is None else [card])
    images = CardImages(loaded, width=width, carry_on=True)
    [image] = [images.back()] if card is None else images.faces([loaded.ruled(card)])
    return CardImage(encode(image, format), images.problems)


def _setup(
    paper: str,
    orientation: str,
    bleed: Length,
    marks: str,
    backs: str,
    flip: str,
    offset: tuple[Length, Length],
) -> "Setup":
    from magicnumbers.printing import layout

    setup = layout.Setup(
        sizes.paper_size(paper),
        sizes.length(bleed, "bleed"),
        _choice("marks", marks, layout.MARKS),
        _choice("backs", backs, layout.BACKS),
        _choice("flip", flip, layout.FLIPS),
        _choice("orientation", orientation, layout.ORIENTATIONS),
        (sizes.length(offset[0], "offset"), sizes.length(offset[1], "offset")),
    )
    if not 0 <= setup.bleed <= sizes.MAX_BLEED:
        raise UsageError(f"The bleed must be from 0 to {sizes.MAX_BLEED / sizes.MM:.0f} mm.")
    if any(setup.offset) and backs not in ("duplex", "separate"):
        raise UsageError("An offset moves pages of backs. Add --backs duplex or --backs separate.")
    return setup


def _choice(what: str, word: str, options: Collection[str]) -> str:
    if word not in options:
        raise UsageError(f'"{word}" is not a choice for {what}. {did_you_mean(word, options)}')
    return word

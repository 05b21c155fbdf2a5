"""Other programs' formats."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from magicnumbers.api.decks import DeckLike, load_deck
from magicnumbers.api.leaving_out import left_out
from magicnumbers.api.presenting import presented
from magicnumbers.base.files import Written
from magicnumbers.base.outputs import write_folder, write_output
from magicnumbers.base.problems import InputError, Problem, UsageError, did_you_mean, in_order
from magicnumbers.base.text import counted, listed
from magicnumbers.deck import Deck

if TYPE_CHECKING:
    from magicnumbers.exports.changes import Changes

#: A MUSH runs about this many pasted lines at once, and then one a second.
_MUSH_BURST = 100


@dataclass(frozen=True)
class _Job:
    format: str
    deck: Deck
    path: Path
    changes: "Changes"
    force: bool
    url: str | None
    shop: str | None
    carry_on: bool

    def write(self, data: bytes) -> None:
        write_output(self.path, data, self.format, force=self.force)


def export(
    format: str,
    deck: DeckLike,
    output: str | PathLike[str],
    *,
    drafts: bool = False,
    force: bool = False,
    url: str | None = None,
    shop: str | None = None,
    carry_on: bool = False,
) -> Written:
    """Write the deck for another program. Its text need not compile.

    Whatever the format could not carry as written is in the result's warnings. `url` is where
    a `lackey` or `tts` folder will be uploaded. `shop` sets the bleed of `png` pictures.
    `carry_on` goes ahead although a card cannot be drawn in full, or has no value to add up.
    """
    from magicnumbers.exports.changes import Changes

    if format not in FORMATS:
        raise UsageError(f'There is no export called "{format}". {did_you_mean(format, FORMATS)}')
    for flag, value, formats in (("--url", url, ("lackey", "tts")), ("--shop", shop, ("png",))):
        if value is not None and format not in formats:
            raise UsageError(f"{flag} is for {listed(formats)}, not for {format}.")
    folder_url = None if url is None else _folder_url(url)
    whole = presented(load_deck(deck))
    # A spreadsheet is edited and imported again, and has columns for drafts and copies.
    used = whole if format == "csv" else whole.in_use(drafts=drafts)
    if not used.cards:
        only_drafts = whole.in_use(drafts=True).cards
        fix = "Its cards are all drafts: add --drafts." if only_drafts else "Add a card first."
        raise InputError([Problem(whole.place(), "this deck has no cards to export", fix)])
    changes = Changes(format)
    if used is not whole:
        changes.include(left_out(whole, drafts=drafts))
    job = _Job(format, used, Path(output), changes, force, folder_url, shop, carry_on)
    summary = f"{counted(used.size, 'card')} {_WRITERS[format](job)}"
    return Written(job.path, summary, in_order([*used.problems, *changes.warnings()]))


def _folder_url(url: str) -> str:
    if not re.fullmatch(r"(?i)https?://[\w.:\[\]-]+(/[^?#\x00-\x1f]*)?", url.strip(), re.ASCII):
        raise UsageError(
            "--url must be the web address of a folder, such as https://example.org/my-deck/, "
            f'with no ? or #, and "{url}" is not.'
        )
    return quote(url.strip().removesuffix("updatelist.txt").rstrip("/"), safe=":/%[]~@") + "/"


# Each writer returns the words that follow the number of cards in the summary.


def _lackey(job: _Job) -> str:
    from magicnumbers.exports.lackey import Plugin

    plugin = Plugin(job.deck, job.changes, url=job.url, carry_on=job.carry_on)
    if job.path.suffix.lower() == ".zip":
        write_output(job.path, plugin.zip(job.path), "lackey zip", force=job.force)
    else:
        write_folder(job.path, plugin.folder(job.path), job.format, force=job.force)
    return "in a LackeyCCG plugin"


def _loadcards(job: _Job, *, dvorax: bool = False) -> str:
    from magicnumbers.exports.mush import loadcard_script

    script = loadcard_script(job.deck, job.changes, dvorax=dvorax)
    return f"for {'Dvorax' if dvorax else 'a Dvorak Engine'}{_paste(job, script)}"


def _mush_table(job: _Job) -> str:
    from magicnumbers.exports.mush_table import script

    return f"and a MUSH table{_paste(job, script(job.deck, job.changes, carry_on=job.carry_on))}"


def _paste(job: _Job, script: bytes) -> str:
    job.write(script)
    seconds = round(script.count(b"\n") - _MUSH_BURST, -1)
    return f" (a server takes about {seconds:,} seconds over the paste)" if seconds > 0 else ""


def _wiki(job: _Job) -> str:
    from magicnumbers.exports.wiki import page

    job.write(page(job.deck, job.changes))
    return "as wiki source"


def _csv(job: _Job) -> str:
    from magicnumbers.exports.spreadsheet import table

    job.write(table(job.deck))
    rules = len(job.deck.special_rules)
    more = f", and {counted(rules, 'special rule')}" if rules else ""
    return f"in {counted(len(job.deck.cards), 'row')}{more}"


def _tts(job: _Job) -> str:
    from magicnumbers.exports.names import slug
    from magicnumbers.exports.tts import saved_object

    # The game reads a file address as a plain path, so spaces are not encoded.
    url = job.url or f"file:///{job.path.resolve().as_posix().strip('/')}/"
    saved = saved_object(job.deck, job.changes, url=url, carry_on=job.carry_on)
    name = slug(job.deck.name, "deck")
    files = {f"{name}.json": saved.json, f"{name}.png": saved.thumbnail, **saved.pictures}
    # Several decks can share a folder, and none may sweep away another's sheets.
    write_folder(job.path, files, f"tts {name}", force=job.force)
    return f"for Tabletop Simulator, in {name}.json"


def _png(job: _Job) -> str:
    from magicnumbers.printing.images import png_files

    files, warnings = png_files(job.deck, shop=job.shop or "gamecrafter", carry_on=job.carry_on)
    job.changes.include(warnings)
    write_folder(job.path, files, job.format, force=job.force)
    return f"in {counted(len(files), 'picture')}"


_WRITERS: dict[str, Callable[[_Job], str]] = {
    "lackey": _lackey,
    "mush": _loadcards,
    "dvorax": lambda job: _loadcards(job, dvorax=True),
    "mush-table": _mush_table,
    "wiki": _wiki,
    "tts": _tts,
    "png": _png,
    "csv": _csv,
}
FORMATS = tuple(_WRITERS)

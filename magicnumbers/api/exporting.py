"""Other programs' formats."""

from os import PathLike
from pathlib import Path

from magicnumbers.api.decks import DeckLike, load_deck
from magicnumbers.base.files import Written, write_file, write_folder
from magicnumbers.base.problems import UsageError, did_you_mean

FORMATS = ("lackey", "mush", "dvorax", "wiki", "csv")


def export(
    format: str,
    deck: DeckLike,
    output: str | PathLike[str],
    *,
    drafts: bool = False,
    force: bool = False,
) -> Written:
    """Write the deck for another program. Its text need not compile."""
    from magicnumbers.exports import lackey, mush, spreadsheet, wiki
    from magicnumbers.exports.changes import Changes

    if format not in FORMATS:
        raise UsageError(f'There is no export called "{format}". {did_you_mean(format, FORMATS)}')
    loaded, path = load_deck(deck).in_use(drafts=drafts), Path(output)
    changes = Changes("LackeyCCG" if format == "lackey" else "a MUSH")
    if format == "lackey":
        write_folder(path, lackey.plugin(loaded, changes), force=force)
    elif format == "wiki":
        write_file(path, wiki.page(loaded, changes), force=force)
    elif format == "csv":
        write_file(path, spreadsheet.table(loaded), force=force)
    else:
        script = mush.loadcard_script(loaded, changes, dvorax=format == "dvorax")
        write_file(path, script, force=force)
    return Written(path, f"{loaded.size} cards", (*loaded.problems, *changes.warnings()))

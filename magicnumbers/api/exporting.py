"""Other programs' formats."""

from os import PathLike
from pathlib import Path

from magicnumbers.api.decks import DeckLike, load_deck
from magicnumbers.base.files import Written, write_file, write_folder
from magicnumbers.base.problems import UsageError, did_you_mean

FORMATS = ("lackey", "mush")


def export(
    format: str,
    deck: DeckLike,
    output: str | PathLike[str],
    *,
    drafts: bool = False,
    force: bool = False,
) -> Written:
    """Write the deck for another program. Its text need not compile."""
    from magicnumbers.exports import lackey, mush

    if format not in FORMATS:
        raise UsageError(f'There is no export called "{format}". {did_you_mean(format, FORMATS)}')
    loaded, path = load_deck(deck).in_use(drafts=drafts), Path(output)
    if format == "lackey":
        write_folder(path, lackey.plugin(loaded), force=force)
    else:
        write_file(path, mush.script(loaded).encode("ascii"), force=force)
    return Written(path, f"{loaded.size} cards", loaded.problems)

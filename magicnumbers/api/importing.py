"""Making a deck from another program's files, or adding their cards to one."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api.editing import check_game, open_for_editing
from magicnumbers.base.problems import UsageError
from magicnumbers.importers.findings import Options, Upload

if TYPE_CHECKING:
    from magicnumbers.importers.result import Imported as Imported

__all__ = ["Upload", "import_deck", "import_into"]

Source = str | PathLike[str] | Upload


def import_deck(
    source: Source | Iterable[Source],
    output: str | PathLike[str],
    *,
    game: str | None = None,
    name: str | None = None,
    columns: Mapping[str, str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    comments: Iterable[str] = (),
    rules: Iterable[str] = (),
    force: bool = False,
) -> "Imported":
    """Write a new deck from a wiki page, a list, a Lackey table, CSV or a workbook.

    Text that does not compile is marked manual. `columns` maps a card field to its heading, and
    `comments` names the other columns that hold no rules. The source's special rules are enforced
    where they compile; `rules` adds others, such as those in a result's `rules_offered`.
    """
    from magicnumbers.importers.importing import make_deck

    check_game(game)
    options = Options(columns or {}, sheet, encoding, _listed(comments))
    sources, path = _sources(source), Path(output)
    return make_deck(
        sources, path, options, game=game, name=name, rules=_listed(rules), force=force
    )


def import_into(
    source: Source | Iterable[Source],
    deck: str | PathLike[str],
    *,
    columns: Mapping[str, str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    comments: Iterable[str] = (),
    update: bool = False,
    dry_run: bool = False,
    revision: str | None = None,
) -> "Imported":
    """Add the cards in `source` to a deck, leaving the rest of its file byte for byte.

    Cards that do not compile, lack a value or have another's title come in as drafts.
    `update` changes the cards that the deck has in another version.
    To do just what a dry run showed, pass the `revision` of its result.
    """
    from magicnumbers.importers.importing import add_to_deck

    options = Options(columns or {}, sheet, encoding, _listed(comments))
    file = open_for_editing(deck, revision)
    return add_to_deck(_sources(source), file, options, dry_run=dry_run, update=update)


def _listed(texts: Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def _sources(source: Source | Iterable[Source]) -> list[Path | Upload]:
    given = [source] if isinstance(source, str | PathLike | Upload) else list(source)
    if not given:
        raise UsageError("Name at least one file to import.")
    return [item if isinstance(item, Upload) else Path(item) for item in given]

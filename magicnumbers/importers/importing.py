"""The two jobs: a new deck from other programs' files, and their cards added to a deck."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from magicnumbers.base.problems import InputError, Place, has_errors, in_order
from magicnumbers.base.reading import MAX_FILE_BYTES
from magicnumbers.base.text import listed, name_key
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, Deck
from magicnumbers.deck.editor import DeckFile
from magicnumbers.deck.fields import CONTROL_CHARACTER, MAX_TEXT_LENGTH
from magicnumbers.deck.loader import MAX_DESCRIPTION_LENGTH
from magicnumbers.deck.rules import DEFAULTS
from magicnumbers.deck.starting import check_free, name_from, start_file
from magicnumbers.deck.writer import deck_yaml
from magicnumbers.importers.cards import Arrival, gather_cards
from magicnumbers.importers.columns import checked_mapping, heading_key
from magicnumbers.importers.findings import Findings, Options, Upload
from magicnumbers.importers.pictures import bring_pictures
from magicnumbers.importers.reading import read_source
from magicnumbers.importers.result import Imported
from magicnumbers.importers.review import ImportedCard, review

Sources = Sequence[Path | Upload]


def make_deck(
    sources: Sources, path: Path, options: Options, game: str | None, name: str | None, force: bool
) -> Imported:
    check_free(path, force=force)
    findings = _read(sources, options)
    start = Place(_names(sources)[0])
    if game is None and not findings.game and name_key(findings.name) == "magic numbers":
        fix = f"For its own rules, add --game {MAGIC_NUMBERS}."
        findings.warn(start, "this deck was imported as plain Dvorak", fix)
    game = game or findings.game or DVORAK
    arrivals = _gather(findings, game)
    deck = Deck(
        _fitted(name or findings.name, "name", start, findings).strip()
        or name_from(sources[0] if isinstance(sources[0], Path) else path),
        (),
        game,
        _fitted(findings.credits, "credits", start, findings),
        _fitted("\n\n".join(findings.prose), "description", start, findings),
        DEFAULTS[game],
    )
    if deck.description:
        message = "the description and any special rules are kept and printed, but bots ignore them"
        findings.warn(
            start, message, 'Bots go by the cards\' texts, and the options under "rules:".'
        )
    cards = review(arrivals, deck, findings, joining=False)
    files = listed(Path(file).name for file in _names(sources))
    data = deck_yaml(
        replace(deck, cards=tuple(item.card for item in cards)),
        heading=[f"Imported from {files}.", *findings.notes],
        notes={at: _comments(*pair) for at, pair in enumerate(zip(arrivals, cards, strict=True))},
    ).encode()
    if len(data) > MAX_FILE_BYTES - 1_000:
        findings.refuse(start, "the deck would pass the limit of 10 MB", "Split the file.")
        raise InputError(findings.problems)
    start_file(path, data, force=force)
    return _result(
        sources,
        path,
        findings,
        cards,
        bring_pictures(arrivals, path.parent, findings, dry_run=False),
    )


def add_to_deck(sources: Sources, old: DeckFile, options: Options, dry_run: bool) -> Imported:
    findings = _read(sources, options)
    for entry in findings.entries:
        # The deck's credits are someone else's, so the newcomers' go on their cards.
        entry.fields["creator"] = entry.fields.get("creator") or findings.credits
    arrivals = _gather(findings, old.deck.game)
    if findings.prose:
        message = "only cards are added, so the description and any special rules were left out"
        findings.warn(Place(_names(sources)[0]), message, "Copy what you want of them to the deck.")
    cards = review(arrivals, old.deck, findings, joining=True)
    added = [
        (a, item) for a, item in zip(arrivals, cards, strict=True) if item.status != "duplicate"
    ]
    new = old.with_cards([item.card for _, item in added])
    if not dry_run:
        new.save(over=old)
    missing = bring_pictures(
        [arrival for arrival, _ in added], old.path.parent, findings, dry_run=dry_run
    )
    result = _result(sources, old.path, findings, cards, missing)
    return replace(result, revision=(old if dry_run else new).revision, saved=not dry_run)


def _read(sources: Sources, options: Options) -> Findings:
    findings = Findings()
    options = replace(options, columns=checked_mapping(options.columns))
    for source in sources:
        try:
            read_source(source, options, findings)
        except InputError as error:
            findings.problems += error.problems
    return findings


def _gather(findings: Findings, game: str) -> list[Arrival]:
    arrivals = gather_cards(findings, game)
    if has_errors(findings.problems):
        raise InputError(findings.problems)
    return arrivals


def _fitted(text: str, key: str, place: Place, findings: Findings) -> str:
    """As much of `text` as the deck format allows. The rest becomes a comment."""
    limit = MAX_DESCRIPTION_LENGTH if key == "description" else MAX_TEXT_LENGTH
    text = CONTROL_CHARACTER.sub(" ", text)
    if len(text) > limit:
        findings.warn(place, f"the {key} is cut at {limit:,} characters; the rest is in a comment")
        findings.notes.append(f"The rest of the {key}: {text[limit:]}")
    return text[:limit].rstrip()


def _comments(arrival: Arrival, item: ImportedCard) -> Iterator[str]:
    yield from dict.fromkeys(arrival.entry.notes)
    if item.reason:
        yield f"Not played automatically: {item.reason}."
    if item.needs_value:
        yield 'Its title has no number, so it needs a line such as "value: 3".'


def _result(
    sources: Sources, path: Path, findings: Findings, cards: list[ImportedCard], pictures: list[str]
) -> Imported:
    # A subpage is there if a file is named after it, as "Part 2.wiki" or "My deck - Part_2.txt" is.
    stems = [re.sub(r"\.\w+$", "", Path(name).name) for name in _names(sources)]
    keys = [heading_key(stem[-100:]) for stem in stems]
    subpages = [
        page
        for page in dict.fromkeys(findings.subpages)
        if not any(key.endswith(heading_key(page) or "/") for key in keys)
    ]
    return Imported(
        path,
        listed(dict.fromkeys(findings.kinds)),
        tuple(cards),
        in_order(findings.problems),
        tuple(pictures),
        tuple(subpages),
    )


def _names(sources: Sources) -> list[str]:
    return [source.name if isinstance(source, Upload) else str(source) for source in sources]

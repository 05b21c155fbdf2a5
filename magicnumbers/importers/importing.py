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
from magicnumbers.importers.credits import names_in
from magicnumbers.importers.findings import Findings, Options, Upload
from magicnumbers.importers.pictures import Pictures
from magicnumbers.importers.reading import read_source
from magicnumbers.importers.result import Imported
from magicnumbers.importers.review import ImportedCard, Review

Sources = Sequence[Path | Upload]


def make_deck(
    sources: Sources, path: Path, options: Options, game: str | None, name: str | None, force: bool
) -> Imported:
    check_free(path, force=force)
    findings = _read(sources, options)
    start = Place(_names(sources)[0])
    is_named_for_game = name_key(findings.name) == "magic numbers"
    game = game or findings.game or (MAGIC_NUMBERS if is_named_for_game else DVORAK)
    source = findings.deck or Deck("", (), game, rules=DEFAULTS[game])
    if "theme" in source.nodes:
        fix = 'To copy a whole deck, use "magicnumbers new --from".'
        findings.refuse(source.place("theme"), "import takes cards, and would lose this theme", fix)
    arrivals = _gather(findings, game)
    pictures = Pictures(arrivals, path.parent)
    deck = Deck(
        _fitted(name or findings.name, "name", start, findings).strip()
        or name_from(sources[0] if isinstance(sources[0], Path) else path),
        (),
        game,
        _fitted(findings.credits, "credits", start, findings),
        _fitted("\n\n".join(findings.prose), "description", start, findings),
        source.rules if source.game == game else DEFAULTS[game],
        source.counters,
    )
    if deck.description:
        message = "the description and any special rules are kept and printed, but bots ignore them"
        findings.warn(
            start, message, 'Bots go by the cards\' texts, and the options under "rules:".'
        )
    cards = Review(arrivals, deck, findings, joining=False).cards()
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
    missing = pictures.bring([item.card.image for item in cards], dry_run=False)
    return _result(sources, path, findings, cards, missing)


def add_to_deck(
    sources: Sources, old: DeckFile, options: Options, *, dry_run: bool, update: bool
) -> Imported:
    findings = _read(sources, options)
    arrivals = _gather(findings, old.deck.game)
    pictures = Pictures(arrivals, old.path.parent)
    for arrival in arrivals:
        # The deck's credits are someone else's, so the newcomers' go on their cards.
        creator = arrival.card.creator or names_in(CONTROL_CHARACTER.sub(" ", findings.credits))
        arrival.card = replace(arrival.card, creator=creator[:MAX_TEXT_LENGTH])
    if findings.prose:
        message = "only cards are added, so the description and any special rules are a comment"
        findings.warn(Place(_names(sources)[0]), message, "Copy what you want of them to the deck.")
    new = old
    for counter in findings.deck.counters if findings.deck else ():
        new = new.with_counter(counter)
    cards = Review(arrivals, new.deck, findings, joining=True).cards(update=update)
    for item in cards:
        if item.status == "updated" and item.index is not None:
            new = new.with_card_replaced(item.index, item.card)
    added = [(a, item) for a, item in zip(arrivals, cards, strict=True) if item.is_new]
    notes = {at: list(_comments(*pair)) for at, pair in enumerate(added)}
    notes[0] = [*findings.notes, *findings.prose, *notes.get(0, ())]
    new = new.with_cards([item.card for _, item in added], notes)
    if not dry_run:
        new.save(over=old)
    used = [item.card.image for item in cards if item.is_new or item.status == "updated"]
    result = _result(sources, old.path, findings, cards, pictures.bring(used, dry_run=dry_run))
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
        yield f"{'A draft' if item.card.draft else 'Not played automatically'}: {item.reason}."
    if item.needs_value:
        yield 'Its title has no number, so it needs a line such as "value: 3".'


def _result(
    sources: Sources,
    path: Path,
    findings: Findings,
    cards: list[ImportedCard],
    pictures: tuple[str, ...],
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
        pictures,
        tuple(subpages),
    )


def _names(sources: Sources) -> list[str]:
    return [source.name if isinstance(source, Upload) else str(source) for source in sources]

"""The two jobs: a new deck from other programs' files, and their cards added to a deck."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from magicnumbers.base.problems import InputError, Place, UsageError, has_errors, in_order
from magicnumbers.base.reading import MAX_FILE_BYTES
from magicnumbers.base.text import listed, name_key
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, Deck, SpecialRule
from magicnumbers.deck.editor import DeckFile
from magicnumbers.deck.fields import CONTROL_CHARACTER, MAX_TEXT_LENGTH
from magicnumbers.deck.glossary import COST
from magicnumbers.deck.loader import MAX_DESCRIPTION_LENGTH
from magicnumbers.deck.rules import DEFAULTS
from magicnumbers.deck.special_rules import MAX_RULES
from magicnumbers.deck.starting import check_free, name_from, start_file
from magicnumbers.deck.writer import deck_yaml
from magicnumbers.importers import kinds
from magicnumbers.importers.cards import Arrival, gather_cards
from magicnumbers.importers.columns import checked_mapping, heading_key
from magicnumbers.importers.credits import names_in
from magicnumbers.importers.findings import Findings, Options, Upload
from magicnumbers.importers.offers import offers_for, with_translated_types
from magicnumbers.importers.pictures import Pictures
from magicnumbers.importers.reading import read_source
from magicnumbers.importers.result import Imported
from magicnumbers.importers.review import ImportedCard, Review
from magicnumbers.importers.sifting import as_prose, sift, tell_of
from magicnumbers.language import with_glossary

Sources = Sequence[Path | Upload]


def make_deck(
    sources: Sources,
    path: Path,
    options: Options,
    *,
    game: str | None,
    name: str | None,
    rules: Sequence[str],
    force: bool,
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
        tuple(arrival.card for arrival in arrivals),
        game,
        _fitted(findings.credits, "credits", start, findings),
        rules=source.rules if source.game == game else DEFAULTS[game],
        counters=source.counters,
        special_rules=_given(rules),
    )
    deck, left = sift(deck, findings.rules)
    deck = with_translated_types(deck)
    if left:
        _doubt_free_costs(deck, arrivals)
    description = _fitted(
        "\n\n".join([*findings.prose, *as_prose(left, game)]), "description", start, findings
    )
    deck = replace(deck, cards=(), description=description)
    if findings.prose:
        message = "the description is kept and printed, but any rules in it are not enforced"
        findings.warn(start, message, 'To have one enforced, put it under "special_rules:".')
    tell_of(left, game, findings)
    _translate_types(deck, arrivals)
    offers = _offers(deck, arrivals)
    cards = Review(arrivals, deck, findings, joining=False).cards()
    files = listed(Path(file).name for file in _names(sources))
    data = deck_yaml(
        replace(deck, cards=tuple(item.card for item in cards)),
        heading=[f"Imported from {files}.", *findings.notes],
        notes={at: _comments(*pair) for at, pair in enumerate(zip(arrivals, cards, strict=True))},
        offered=offers,
    ).encode()
    if len(data) > MAX_FILE_BYTES - 1_000:
        findings.refuse(start, "the deck would pass the limit of 10 MB", "Split the file.")
        raise InputError(findings.problems)
    start_file(path, data, force=force)
    missing = pictures.bring([item.card.image for item in cards], dry_run=False)
    return replace(
        _result(sources, path, findings, cards, missing),
        special_rules=tuple(rule.text for rule in deck.special_rules),
        rules_left=tuple((piece.text, piece.reason) for piece in left),
        rules_offered=offers,
    )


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
    has = " ".join(name_key(rule.text) for rule in old.deck.special_rules)
    lacks = [line.text for line in findings.rules if name_key(line.text) not in has]
    if findings.prose or lacks:
        message = "only cards are added, so the description and any special rules are a comment"
        findings.warn(Place(_names(sources)[0]), message, "Copy what you want of them to the deck.")
    new = old
    for counter in findings.deck.counters if findings.deck else ():
        new = new.with_counter(counter)
    _translate_types(new.deck, arrivals)
    offers = _offers(new.deck, arrivals)
    cards = Review(arrivals, new.deck, findings, joining=True).cards(update=update)
    for item in cards:
        if item.status == "updated" and item.index is not None:
            new = new.with_card_replaced(item.index, item.card)
    added = [(a, item) for a, item in zip(arrivals, cards, strict=True) if item.is_new]
    notes = {at: list(_comments(*pair)) for at, pair in enumerate(added)}
    notes[0] = [*findings.notes, *findings.prose, *lacks, *notes.get(0, ())]
    new = new.with_cards([item.card for _, item in added], notes)
    if not dry_run:
        new.save(over=old)
    used = [item.card.image for item in cards if item.is_new or item.status == "updated"]
    result = _result(sources, old.path, findings, cards, pictures.bring(used, dry_run=dry_run))
    return replace(
        result,
        revision=(old if dry_run else new).revision,
        saved=not dry_run,
        rules_left=tuple((text, "only cards are added") for text in lacks),
        rules_offered=offers if added else (),
    )


def _given(texts: Sequence[str]) -> tuple[SpecialRule, ...]:
    rules = [" ".join(CONTROL_CHARACTER.sub(" ", text).split()) for text in texts]
    if len(rules) > MAX_RULES or not all(0 < len(rule) <= MAX_TEXT_LENGTH for rule in rules):
        limits = f"at most {MAX_RULES} rules, of 1 to {MAX_TEXT_LENGTH:,} characters each"
        raise UsageError(f"A deck can have {limits}.")
    return tuple(map(SpecialRule, rules))


def _translate_types(deck: Deck, arrivals: list[Arrival]) -> None:
    """For the types that no rule of the deck explains."""
    ruled = with_glossary(replace(deck, cards=(*deck.cards, *(a.card for a in arrivals))))
    for arrival in arrivals:
        if ruled.ruled(arrival.card).kind is None:
            arrival.card = replace(arrival.card, type=kinds.in_english(arrival.card.type))


def _offers(deck: Deck, arrivals: list[Arrival]) -> tuple[str, ...]:
    return tuple(offers_for(replace(deck, cards=tuple(a.card for a in arrivals), path=None)))


def _doubt_free_costs(deck: Deck, arrivals: list[Arrival]) -> None:
    """The rule that names a cost may have compiled, and the one that charges it not."""
    ruled = with_glossary(deck)
    if COST not in ruled.glossary.stats or COST in ruled.glossary.costs:
        return
    for arrival in arrivals:
        if ruled.ruled(arrival.card).all_stats.get(COST):
            arrival.entry.doubts.append("no rule that is enforced charges its cost")
            arrival.card = replace(arrival.card, draft=True)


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

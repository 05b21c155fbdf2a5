"""A LackeyCCG plugin, as a folder or a zip."""

import io
import re
import stat
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from magicnumbers.base.bundled import template
from magicnumbers.base.files import SIGNATURE
from magicnumbers.base.icon_words import spelt_out
from magicnumbers.deck import PINKS, Card, Deck
from magicnumbers.exports.changes import Changes, Field
from magicnumbers.exports.lackey_table import cell, entries, set_name, table
from magicnumbers.exports.lackey_updates import Earlier, updatable
from magicnumbers.exports.names import distinct, slug
from magicnumbers.exports.tabletop import (
    hand_size,
    laid_out,
    merged,
    player_numbers,
    rules_text,
    table_stats,
)
from magicnumbers.printing.images import CardImages, encode
from magicnumbers.printing.tokens import token_cards

_WIDTH = 375
_MOST_PINKS_PACKS = 4
_TOKENS_OF_A_KIND = 20
_OWN_ZONES = ("Deck", "Hand", "Draw Pile", "Discard Pile", "Aside", "Tokens", "NOS")


class Plugin:
    """A deck's plugin. `url`, ending in a slash, is where its folder will be served."""

    def __init__(self, deck: Deck, changes: Changes, *, url: str | None, carry_on: bool) -> None:
        deck = merged(deck)
        self._layout, self._tokens = laid_out(deck), token_cards(deck, _TOKENS_OF_A_KIND)
        self._deck = deck = replace(deck, cards=(*deck.cards, *self._tokens))
        self._url = url
        self._own_name = slug(deck.name, "deck")
        self._entries = entries(deck, changes, stamped=url is not None)
        names, amounts = zip(*player_numbers(deck), strict=True)
        labels = (cell(Field(deck, "counters"), changes, name).capitalize() for name in names)
        numbers = distinct((label or "Counter" for label in labels), "{} {}")
        self._stats = dict(zip(numbers, amounts, strict=True))
        piles, rules = self._layout.piles, Field(deck, "special_rules")
        labels = (cell(rules, changes, pile.name).capitalize() for pile in piles)
        self._piles = dict(zip(distinct(labels, "{} {}", taken=_OWN_ZONES), piles, strict=True))
        self._faces_folder = f"sets/setimages/{set_name(deck)}"
        self._cards = {
            "sets/carddata.txt": table(deck, self._entries, changes),
            **self._pictures(changes, carry_on),
        }

    def folder(self, path: Path) -> dict[str, bytes]:
        """The files of a plugin folder at `path`, and among them a zip of it to send."""

        def earlier(file: str) -> bytes:
            with suppress(OSError):
                return (path / file).read_bytes()
            return b""

        name = self._usable(path.resolve().name)
        files = self._files(name, earlier)
        return {**files, f"{self._own_name}.zip": _zip(name, files)}

    def zip(self, path: Path) -> bytes:
        name = self._usable(path.stem)

        def earlier(file: str) -> bytes:
            # Whatever is at that path may be no zip of ours, and zipfile has many ways to say so.
            with suppress(Exception), zipfile.ZipFile(path) as archive:
                return archive.read(f"{name}/{file}")
            return b""

        return _zip(name, self._files(name, earlier))

    def _usable(self, name: str) -> str:
        """Lackey knows a plugin by its folder, whose name must be plain and have no spaces."""
        return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else slug(name, self._own_name)

    def _pictures(self, changes: Changes, carry_on: bool) -> dict[str, bytes]:
        images = CardImages(self._deck, width=_WIDTH, carry_on=carry_on)
        files = {
            f"{self._faces_folder}/{entry.image}.jpg": encode(face, "jpeg")
            for entry, face in zip(self._entries, images.faces(self._deck.cards), strict=True)
        }
        [blank] = images.faces([Card("", "")])
        for name, image in (("cardback.jpg", images.back()), ("spawned.jpg", blank)):
            # Published plugins keep these in either place.
            files[name] = files[f"sets/setimages/general/{name}"] = encode(image, "jpeg")
        changes.include(images.problems)
        return files

    def _files(self, name: str, earlier: Earlier) -> dict[str, bytes]:
        deck, deks = self._deck, self._deks(name)
        info = _xml(
            "plugininfo",
            name=name,
            game=deck.game,
            player_stats=self._stats,
            table_stats=table_stats(deck),
            piles=self._piles,
            has_tokens=bool(self._tokens),
            own_decks=deck.glossary.own_decks,
        )
        readme = template("exports/lackey-readme.txt.j2").render(
            deck=deck,
            name=name,
            url=self._url,
            deks=list(deks),
            hand_size=hand_size(deck),
            aside=self._layout.aside,
            piles=self._piles,
            has_tokens=bool(self._tokens),
            rules=spelt_out(rules_text(deck)),
            signature=SIGNATURE,
        )
        files = {
            "plugininfo.txt": info,
            "README.txt": readme.encode(),
            **{f"decks/{file}": dek for file, dek in deks.items()},
            **self._cards,
        }
        if not self._url:
            return files
        return updatable(
            files, earlier, name=name, url=self._url, images=self._faces_folder, today=date.today()
        )

    def _deks(self, name: str) -> dict[str, bytes]:
        """The deck file. PINKs takes a pack for every two players, so it has several."""
        packs = {f"{self._own_name}.dek": 1}
        if self._deck.game == PINKS:
            for count in range(2, _MOST_PINKS_PACKS + 1):
                packs[f"{self._own_name}-for-{2 * count - 1}-or-{2 * count}.dek"] = count
        shared = {label: pile.cards for label, pile in self._piles.items()}
        shared |= {"Aside": self._layout.aside, "Tokens": tuple(self._tokens)}
        own = {"Deck": self._layout.drawn}
        if not self._deck.glossary.own_decks:
            return {file: self._dek(name, own | shared, count) for file, count in packs.items()}
        # Every player loads a deck, and only one may bring what they share.
        deks = {f"{self._own_name}.dek": self._dek(name, own | shared)}
        if any(shared.values()):
            deks[f"{self._own_name}-for-the-others.dek"] = self._dek(name, own)
        return deks

    def _dek(self, name: str, zones: Mapping[str, tuple[Card, ...]], packs: int = 1) -> bytes:
        entry_of = {entry.card: entry for entry in self._entries}
        filled = {label: [entry_of[card] for card in cards] for label, cards in zones.items()}
        return _xml("dek", name=name, set_name=set_name(self._deck), zones=filled, packs=packs)


def _xml(file: str, /, **values: object) -> bytes:
    text = template(f"exports/{file}.xml.j2").render(values)
    # Lackey's own files name these entities, where jinja numbers them.
    return text.replace("&#39;", "&apos;").replace("&#34;", "&quot;").encode("ascii")


def _zip(folder: str, files: Mapping[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.comment = SIGNATURE.encode()
        for path, content in files.items():
            # A bare ZipInfo has a fixed date, so the same deck gives the same bytes.
            member = zipfile.ZipInfo(f"{folder}/{path}")
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            packing = zipfile.ZIP_STORED if path.endswith(".jpg") else zipfile.ZIP_DEFLATED
            archive.writestr(member, content, packing)
    return data.getvalue()

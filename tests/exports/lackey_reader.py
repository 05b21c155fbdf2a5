"""A strict reader of Lackey plugins, which shares nothing with the code that writes them.

Lackey loads a faulty plugin without a word, so this refuses whatever published plugins do not do.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from xml.etree import ElementTree

from PIL import Image

COLUMNS = ["Name", "Set", "ImageFile", "Type", "CornerValue", "Text", "FlavorText", "Creator"]
TRANSFER = {
    f"{end}{part}"
    for end in ("source", "destination")
    for part in ("owner", "gamezone", "position")
}
BLOCKS = {
    "pluginname": set(),
    "playerstat": {"label", "initialvalue"},
    "globalstat": {"label", "initialvalue"},
    "deckzone": {"label", "gamezonetoloadto", "shuffle"},
    "gamezone": {"label", "visibletoowner", "visibletoothers", "isshared"},
    "generalfunction": {"label", "kind", "includeasbutton", *TRANSFER},
    "cardfunction": {"label", "kind", "includeasbutton", "color", "PositionX", "PositionY"},
}
KINDS = {
    "generalfunction": {"TRANSFERCARD", "ROLLD6", "FLIPCOIN", "SPAWNCARD", "NEXTTURN"},
    "cardfunction": {"TURNOVER", "CHANGEOWNER", "EDITNOTE", "ADDCOUNTER", "REMOVECOUNTER"},
}
BOOLEANS = {"shuffle", "visibletoowner", "visibletoothers", "isshared", "includeasbutton"}


@dataclass
class Plugin:
    #: The blocks of plugininfo.txt, by tag and then by label.
    info: dict
    #: The table's rows, by name.
    cards: dict
    #: Copies of each name, by deck file and then by zone.
    decks: dict
    #: The bytes of each card's picture, by name.
    faces: dict


def read_plugin(folder):
    info = _read_info(folder)
    cards = _read_table(folder)
    decks = {path.name: _read_dek(path, info, cards) for path in (folder / "decks").iterdir()}
    assert decks, "there is no deck"
    if (folder / "updatelist.txt").exists() or (folder / "version.txt").exists():
        _check_updates(folder)
    return Plugin(info, cards, decks, _read_faces(folder, cards))


def checksum(data):
    total = 0
    for byte in data:
        if byte not in (10, 13):
            total = int(math.fmod(total + (byte - 256 if byte > 127 else byte), 100_000_000))
    return total - 1


def _xml(path, tag):
    text = path.read_bytes().decode("ascii")
    assert text.startswith(f"<{tag}")
    assert "&#" not in text, "numbered entities are not known to work"
    return ElementTree.fromstring(text)


def _read_info(folder):
    root = _xml(folder / "plugininfo.txt", "plugin")
    assert root.findtext("pluginname") == folder.name, "the plugin is not named for its folder"
    info = {tag: {} for tag in BLOCKS}
    for block in root:
        fields = {child.tag: child.text for child in block}
        assert not block.attrib
        assert len(fields) == len(block)
        assert fields.keys() <= BLOCKS[block.tag]
        assert all(fields[tag] in ("yes", "no") for tag in BOOLEANS & fields.keys())
        assert block.tag not in KINDS or fields["kind"] in KINDS[block.tag]
        assert fields.get("label") not in info[block.tag], "a label is used twice"
        info[block.tag][fields.get("label")] = fields
    zones = info["gamezone"]
    assert next(iter(zones)) == "Hand"
    for deck_zone in info["deckzone"].values():
        assert deck_zone["gamezonetoloadto"] in zones, "a deck loads to no zone"
    for function in info["generalfunction"].values():
        if function["kind"] == "TRANSFERCARD":
            _check_transfer(function, zones)
    return info


def _check_transfer(function, zones):
    assert function["sourcegamezone"] in zones, "a button draws from no zone"
    shared = zones[function["sourcegamezone"]]["isshared"] == "yes"
    assert function["sourceowner"] == ("shared" if shared else "performer")
    if function["destinationowner"] == "table":
        assert function["destinationposition"] in ("faceup", "facedown")
    else:
        assert function["destinationowner"] == "performer"
        assert zones[function["destinationgamezone"]]["isshared"] == "no"


def _read_table(folder):
    assert [path.name for path in (folder / "sets").glob("*.txt")] == ["carddata.txt"]
    text = (folder / "sets" / "carddata.txt").read_bytes().decode("ascii")
    header, *rows = (line.split("\t") for line in text.removesuffix("\n").split("\n"))
    assert header[: len(COLUMNS)] == COLUMNS
    assert len({*map(str.lower, header), "sound", "script"}) == len(header) + 2
    for row in rows:
        assert len(row) == len(header), "a row has the wrong number of cells"
        assert all(cell.isprintable() and cell == cell.strip() for cell in row)
        assert row[0]
        assert re.fullmatch(r"[a-z0-9_-]+/[a-z0-9_-]+", f"{row[1]}/{row[2]}")
    for column in (0, 2):
        assert len({row[column].lower() for row in rows}) == len(rows), "a name is used twice"
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


def _read_dek(path, info, cards):
    root = _xml(path, "deck")
    assert root.findtext("meta/game") == path.parent.parent.name
    zones = {}
    for zone in root.iter("superzone"):
        assert zone.get("name") in info["deckzone"], "the deck names no deck zone"
        for card in zone:
            assert card.findtext("name") in cards, "the deck names no card"
            row = cards[card.findtext("name")]
            assert (card.find("name").get("id"), card.findtext("set")) == (
                row["ImageFile"],
                row["Set"],
            )
        zones[zone.get("name")] = Counter(card.findtext("name") for card in zone)
    is_partial = path.stem.endswith("-for-the-others")
    assert is_partial or set().union(*zones.values()) == set(cards), "a card is in no deck"
    return zones


def _read_faces(folder, cards):
    images = folder / "sets" / "setimages"
    faces = {name: images / row["Set"] / f"{row['ImageFile']}.jpg" for name, row in cards.items()}
    others = {
        place / name
        for place in (folder, images / "general")
        for name in ("cardback.jpg", "spawned.jpg")
    }
    assert set(folder.rglob("*.jpg")) == {*faces.values(), *others}, "pictures and cards differ"
    sizes = set()
    for path in (*faces.values(), *others):
        with Image.open(path) as image:
            image.load()
            assert (image.format, image.mode) == ("JPEG", "RGB")
            assert not image.info.get("progressive")
            sizes.add(image.size)
    assert len(sizes) == 1, "Lackey takes every card's shape from the back"
    return {name: path.read_bytes() for name, path in faces.items()}


def _check_updates(folder):
    first, *entries, heading, images = (folder / "updatelist.txt").read_text("ascii").splitlines()
    name, day = first.split("\t")
    assert (name, heading) == (folder.name, "CardGeneralURLs:")
    version = _xml(folder / "version.txt", "version")
    assert version.findtext("lastupdateYYMMDD") == f"{datetime.strptime(day, '%m-%d-%y'):%y%m%d}"
    base = version.findtext("updateurl").removesuffix("updatelist.txt")
    assert version.findtext("versionurl") == f"{base}version.txt"
    assert any((folder / images.removeprefix(base)).glob("*.jpg"))
    listed = set()
    for entry in entries:
        path, url, total = entry.split("\t")
        path = path.removeprefix(f"plugins/{name}/")
        assert url == base + path
        assert int(total) == checksum((folder / path).read_bytes()), "a checksum is stale"
        listed.add(folder / path)
    needed = {path for path in folder.rglob("*") if path.suffix in (".txt", ".dek", ".jpg")}
    assert listed == needed - {folder / "updatelist.txt"}

"""Small decks whose faults are known."""

import yaml


def thing(title, text="", **fields):
    return {"title": title, "type": "Thing", "text": text, **fields}


def action(title, text="", **fields):
    return {"title": title, "type": "Action", "text": text, **fields}


NUMBERS = [
    *(thing(f"Plain {value}", copies=3) for value in range(1, 8)),
    action("Take 2", "Draw two cards.", copies=2),
    action("Smash 3", "Destroy a Thing.", copies=2),
    action("Specs 4", "Each player wearing glasses gains 1 point."),
    action("Greet 5", "Offer another player a handshake. If they accept, gain 2 points."),
]
HARBOUR = [
    action("Catch", "Gain 1 point.", copies=10),
    action("Haul", "Gain 2 points.", copies=4),
    thing("Boat", copies=8),
]
PING_PONG = [
    thing("Ping", "Whenever you gain points, lose 1 point.", copies=4),
    thing("Pong", "Whenever you lose points, gain 1 point.", copies=4),
]


def write_deck(path, cards, **fields):
    document = {"name": path.stem.title(), **fields, "cards": cards}
    path.write_text(yaml.safe_dump(document), encoding="utf-8")
    return path


def numbers(folder, *extra, name="numbers"):
    """A short game of Magic Numbers."""
    rules = {"hand_size": 4, "target_score": 30}
    return write_deck(
        folder / f"{name}.yaml", [*NUMBERS, *extra], game="magic-numbers", rules=rules
    )


def harbour(folder, *extra, name="harbour", **rules):
    """A short game of Dvorak."""
    rules = {"hand_size": 3, "target_score": 5, **rules}
    return write_deck(folder / f"{name}.yaml", [*HARBOUR, *extra], rules=rules)


def brawl(folder, *extra):
    """A short game with special rules."""
    rules = [
        "Fighters and Charms are Things. Tricks are Actions.",
        "Each player starts with 10 life and 2 gold.",
        "At the start of your turn, gain 2 gold.",
        "To play a card, pay gold equal to its cost.",
        "A Fighter's corner shows its strength.",
        "Damage to a player reduces their life. A player with no life loses.",
        "At the end of your turn, each of your Fighters deals damage equal to its strength "
        "to an opponent.",
    ]
    cards = [
        priced("Page", "Fighter", 1, corner="1", copies=8),
        priced("Squire", "Fighter", 3, corner="2", copies=4),
        priced("Jab", "Trick", 1, "Deal 2 damage to each opponent.", copies=6),
        priced("Salve", "Trick", 1, "Gain 2 life.", copies=6),
    ]
    path = folder / "brawl.yaml"
    return write_deck(path, [*cards, *extra], special_rules=rules, rules={"hand_size": 3})


def priced(title, type, cost, text="", **fields):
    return {"title": title, "type": type, "text": text, "stats": {"cost": cost}, **fields}

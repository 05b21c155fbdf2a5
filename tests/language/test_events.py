"""A ban, trigger or replacement that compiles makes a difference, whatever its verb."""

import pytest
import yaml

from magicnumbers import run_playtests
from tests.helpers import write
from tests.language.helpers import card

#: A deed, and a text that does it.
DEEDS = {
    "destroy a Thing": "Destroy Goat.",
    "sacrifice a Thing": "Sacrifice Hen.",
    "discard a card": "Discard a card at random.",
    "remove a Thing from the game": "Remove Goat from the game.",
    "steal a Thing": "Steal Goat.",
    "take a card from the discard pile": "Take a card from the discard pile.",
    "give a card to a player": "Give a card at random to an opponent.",
    "return a Thing to a player's hand": "Return Goat to its owner's hand.",
    "put a Thing into play": "Put a Building into play.",
    "draw a card": "Draw a card.",
    "reveal a card": "Reveal your hand.",
    "look at a card": "Look at an opponent's hand.",
    "shuffle the deck": "Shuffle the deck.",
    "gain gold": "Gain 2 gold.",
    "lose gold": "Lose 2 gold.",
    "spend gold": "Pay 2 gold to draw a card.",
    "pay gold to a player": "Pay an opponent 2 gold.",
    "give gold to a player": "Transfer 2 gold to an opponent.",
    "give points to a player": "Give an opponent 2 points.",
    "steal gold": "Steal 2 gold from an opponent.",
    "put a rust counter on a Thing": "Put a rust counter on Goat.",
    "remove a rust counter from a Thing": "Put a rust counter on Goat. Remove one from it.",
    "roll a die": "Roll a die. Gain that much gold.",
    "flip a coin": "Flip a coin. On heads, gain 1 gold.",
    "play a Building": "Play a Building.",
    "copy an Action": "Copy the top card of the discard pile.",
    "take an extra turn": "Take an extra turn.",
    "reverse the turn order": "Reverse the turn order.",
    "end the turn": "End the turn.",
    "target a player": "Target opponent draws a card.",
    "target a Thing": "Destroy an opponent's Animal.",
}
NO_LAW = "Nothing happens."
LAWS = {
    "ban": "Nobody may {}.",
    "trigger": "Whenever you {}, gain 100 points.",
    "replacement": "If you would {}, gain 100 points instead.",
}


def playtest_of(law, text):
    cards = [
        {"title": "Law", "type": "Thing", "text": law},
        {"title": "Act", "type": "Action", "text": text},
    ]
    players = {
        "Ann": {"hand": ["Act", "Barn"], "table": ["Hen", "Law"], "counters": {"gold": 5}},
        "Bob": {"hand": ["Hen"], "table": ["Goat"], "counters": {"gold": 5}},
    }
    piles = {"draw_pile": ["Hen", "Goat"], "discard_pile": ["Hex"], "coins": ["heads"]}
    return {"cards": cards, "players": players, **piles, "steps": ["Ann plays Act"]}


@pytest.mark.parametrize("sort", LAWS)
def test_it_makes_a_difference_or_is_refused(sort, tmp_path):
    laws = {LAWS[sort].format(deed): text for deed, text in DEEDS.items()}
    laws = {law: text for law, text in laws.items() if card(law, "Thing").canonical}
    file = {
        "game": "dvorak",
        "counters": ["gold"],
        "rules": {"draw_per_turn": 0},
        "cards": [
            {"title": "Hen", "type": "Thing - Animal"},
            {"title": "Goat", "type": "Thing - Animal"},
            {"title": "Barn", "type": "Thing - Building"},
            {"title": "Hex", "type": "Action", "text": "Gain 1 gold."},
        ],
        "playtests": [
            playtest_of(each, text) for law, text in laws.items() for each in (NO_LAW, law)
        ],
    }
    run = run_playtests(write(tmp_path / "laws.yaml", yaml.safe_dump(file, width=999)))
    stories = [result.story for result in run.playtests]

    assert not run.problems
    assert [result.message for result in run.playtests[::2] if not result.passed] == []
    assert len(laws) > len(DEEDS) / 2
    pairs = zip(laws, stories[::2], stories[1::2], strict=True)
    assert [law for law, lawless, story in pairs if story == lawless] == []

import yaml

from tests.helpers import ROOT, write

MOOR = ROOT / "tests" / "special_rules" / "moor.yaml"
#: Enough to deal to four players.
PEBBLES = {"title": "Pebble", "type": "Thing", "copies": 30}


def deck_file(folder, rules, *cards):
    """A deck with a rule on each line, from the second on."""
    deck = {"special_rules": list(rules), "cards": list(cards or [PEBBLES]), "name": "Trial"}
    return write(folder / "deck.yaml", yaml.safe_dump(deck, sort_keys=False, width=9999))


def errors(checked):
    return [problem for problem in checked.problems if problem.severity == "error"]


def underlined(problem):
    place = problem.place
    return place.source[place.column - 1 :][: place.length]

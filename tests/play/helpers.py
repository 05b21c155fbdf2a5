"""Playing a sitting from a test."""

from pathlib import Path
from random import Random

from magicnumbers.api.playing import start_game

DATA = Path(__file__).parent / "data"
HARBOUR = DATA / "harbour.yaml"
NUMBERS = DATA / "numbers.yaml"
#: A deck for each game.
DECKS = (HARBOUR, NUMBERS, "pinks")


def sit(deck=HARBOUR, players=("Ann", "Bob"), seed=1, **options):
    sitting = start_game(deck, players=players, seed=seed, **options)
    sitting.advance()
    return sitting


def scene_of(sitting):
    return sitting.scene(sitting.waiting_for)


def labels(sitting):
    return [option.label for option in scene_of(sitting).options]


def make(sitting, *moves):
    """Makes moves by their labels. Nobody responds unless that is the next move."""
    for label in (*moves, None):
        while "Let it go" in labels(sitting) and label not in labels(sitting):
            sitting.move(len(labels(sitting)))
            sitting.advance()
        if label:
            sitting.move(labels(sitting).index(label) + 1)
            sitting.advance()


def wander(sitting, moves=10_000, seed=0):
    """People make random moves. Yields before each."""
    random = Random(seed)
    for _ in range(moves):
        if sitting.is_over:
            return
        yield sitting
        sitting.move(random.choice(scene_of(sitting).options).number)
        sitting.advance()


def play_on(sitting, moves=10_000, seed=0):
    list(wander(sitting, moves, seed))
    return sitting


def titles(scene, pile, owner=None):
    return [face and face.title for face in scene.pile(pile, owner).cards]


def table_of(sitting):
    """All that each player sees of the cards and the figures."""
    return [
        ({(p.name, p.owner): titles(scene, p.name, p.owner) for p in scene.piles}, scene.players)
        for scene in map(sitting.scene, range(len(sitting.names)))
    ]

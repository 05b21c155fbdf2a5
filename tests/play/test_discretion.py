"""Two discreet games that differ only in cards that a viewer never sees look the same."""

from dataclasses import replace
from random import Random

import pytest

from magicnumbers import Card, Deck
from magicnumbers.api import boards, hosting
from magicnumbers.core.secrecy import hidden_from
from magicnumbers.deck import Rules

PLAYERS = [("Ann", ""), ("Bob", ""), ("Cy", "")]
VIEWER = 0


def exchange(game, one, other):
    """Two hidden cards change places."""
    (zone, at), (other_zone, other_at) = (
        (game.zones[game.place[card]], game.zones[game.place[card]].index(card))
        for card in (one, other)
    )
    zone[at], other_zone[other_at] = other, one
    game.place[one], game.place[other] = game.place[other], game.place[one]


def deck_with(type, text):
    cards = (
        Card("Tested", type, text, copies=8),
        Card("Hen", "Thing - Animal", copies=8),
        Card("Pebble", "Thing", copies=10),
        Card("Study", "Action", "Draw a card.", copies=6),
        Card("Smash", "Action", "Destroy a Thing.", copies=6),
    )
    return Deck("Secrets", cards, rules=Rules(hand_size=3))


def board_for(deck, seed):
    sitting = hosting.deal(deck, (), PLAYERS, seed=seed)
    return boards.board_of(sitting, boards.Pictures(deck, "salt"))


def played(board, choose):
    """What the viewer and a spectator are shown, each time that it changes."""
    shown = {VIEWER: [], None: []}

    def show(viewer, view, story):
        if [view, story] not in shown[viewer][-1:]:
            shown[viewer].append([view, story])

    while True:
        for viewer, view in board.views(list(shown)).items():
            show(viewer, view, board.story(viewer))
        question = next(iter(board.questions.open().values()), None)
        if question is None or (move := choose(question)) is None:
            return shown
        if question.seat == VIEWER:
            # A page's question goes as soon as it is answered, whatever comes of that.
            view, story = shown[VIEWER][-1]
            show(VIEWER, view | {"asked": None}, story)
        board.questions.answer(question.seat, question.id, question.decision.moves.index(move) + 1)


def looks_the_same_with_other_hidden_cards(deck, seed):
    """Gives how many questions were put differently to the other players."""
    random, first, script, differences = Random(seed), board_for(deck, seed), [], []

    def wander(question):
        moves = question.decision.moves
        if question.is_secret and question.seat != VIEWER:
            return moves[-1]
        if len(script) == 30:
            return None
        # Mostly passing, which is where the secrets are.
        is_optional = question.decision.kind != "turn" and random.random() < 0.7
        move = moves[-1] if is_optional else random.choice(moves[:-1] or moves)
        script.append((question.game.describe(move), len(moves)))
        return move

    expected = played(first, wander)
    moments = first.sitting.history.moments
    unseen = set.intersection(*(set(hidden_from(moment.game, VIEWER)) for moment in moments))
    unseen = sorted(unseen - {moment.move.card for moment in moments[1:]})

    second, steps = board_for(deck, seed), iter(script)
    game = second.sitting.history.game
    for card in unseen:
        exchange(game, card, random.choice(unseen))
    game.decision = None
    game.run()

    def follow(question):
        moves = question.decision.moves
        if question.is_secret and question.seat != VIEWER:
            differences.append(question)
            return moves[-1]
        step, choices = next(steps, (None, len(moves)))
        differences.extend([question] * (choices != len(moves)))
        return step and next(move for move in moves if question.game.describe(move) == step)

    assert played(second, follow) == expected
    return len(differences)


@pytest.mark.parametrize(
    ("type", "text"),
    [
        ("Action", "Play when an opponent plays an Action. Cancel it."),
        ("Action", "Play when an opponent draws a card. Gain 1 point."),
        ("Action", "Play when an opponent targets one of your Things. Draw a card."),
        (
            "Action",
            "Play when one of your Things would be destroyed. Return it to your hand instead.",
        ),
        ("Action", "Each opponent may put an Animal from their hand into play."),
        ("Action", "Each opponent discards a card."),
        ("Action", "Each player may discard up to two Animals."),
        ("Action", "Each opponent loses 2 points unless they discard an Animal."),
        ("Action", "Each opponent chooses one: discard an Animal; or lose 1 point."),
        ("Thing", "When you draw this, you may put it into play."),
        ("Thing", "Whenever an opponent plays a Thing, you may discard an Animal to gain 1 point."),
    ],
)
def test_no_view_or_story_depends_on_a_hidden_card(type, text):
    deck = deck_with(type, text)
    assert sum(looks_the_same_with_other_hidden_cards(deck, seed) for seed in range(6)) > 0


def test_a_spectator_does_not_see_what_every_player_happens_to_know():
    spy = Card("Spy", "Action", "Look at an opponent's hand.", copies=20)
    deck = replace(deck_with("Thing", ""), cards=(spy,))
    sitting = hosting.deal(deck, (), PLAYERS[:2], seed=1)
    board = boards.board_of(sitting, boards.Pictures(deck, "salt"))
    board.questions.answer(0, board.questions.open()[0].id, 1)
    known = {v: view["piles"]["hand/1"]["known"] for v, view in board.views([0, None]).items()}
    assert known == {0: 3, None: 0}


def test_a_block_is_no_secret():
    board, verbs = board_for(hosting.playable("any-other-business"), 2), set()
    for _ in range(300):
        question = next(iter(board.questions.open().values()))
        verbs = {move.verb for move in question.decision.moves}
        if "blocks with" in verbs:
            break
        board.questions.answer(question.seat, question.id, 1)
    assert "blocks with" in verbs
    assert board.views([None])[None]["waitingFor"] == question.seat
    assert "attacks" in board.story(None)[-1]["text"]

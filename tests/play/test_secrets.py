"""Nothing that a player is told gives a hidden card away."""

import json
import re
from dataclasses import replace

import pytest

from magicnumbers import Card, Deck, InputError, check
from magicnumbers.deck import Rules
from magicnumbers.deck.rules import DEFAULTS
from magicnumbers.deck.writer import deck_yaml
from magicnumbers.engine import Remark
from magicnumbers.games import Dvorak
from magicnumbers.games.position import Position, Seat
from magicnumbers.play.designs import design_of
from magicnumbers.play.history import History
from magicnumbers.play.narration import narrate
from tests.helpers import cli, write
from tests.play.helpers import make, sit, wander

NAMES = ("Ann", "Bob", "Cy")
TITLE = re.compile(r"Zq\d\d")
#: These lines show the cards that they are about. A card named anywhere else must be known already.
SHOWING = re.compile(
    r"(?:Everyone sees|\w+ (?:plays|responds with|discards|contributes)) (?P<a>.+)"
    r"|(?P<b>.+) (?:are turned up|is put into play|is removed from|goes to the discard pile).*"
)


def deck_with(type, text):
    """Every card has a title of its own, so that seeing one says nothing of another."""
    kinds = [
        *[(type, text)] * 9,
        *[("Thing - Animal", "")] * 9,
        *[("Action", "Draw two cards.")] * 4,
        *[("Action", "Gain 1 point.")] * 4,
        *[("Action", "Play when an opponent draws a card. Gain 1 point.")] * 2,
        *[("Action", "Destroy a Thing.")] * 2,
    ]
    cards = tuple(Card(f"Zq{at:02}", *kind) for at, kind in enumerate(kinds))
    return Deck("Secrets", cards, rules=Rules(hand_size=4))


def shown_in(scene):
    """The titles on the faces that the viewer can see, and in the lines that show a card."""
    words = [face.title for pile in scene.piles for face in pile.cards if face]
    me = "nobody" if scene.viewer is None else scene.players[scene.viewer].name
    for line in scene.story:
        text = line.text.partition(" [")[0]
        if found := SHOWING.fullmatch(text):
            words.append(found["a"] or found["b"])
        elif re.fullmatch(rf"{me} (is dealt|draws|sees) .+|.+ goes to {me}'s hand\.", text):
            words.append(text)
    return "\n".join(words)


def assert_no_leak(sitting, moves, seed):
    viewers = (*range(len(sitting.names)), None)
    known = {viewer: set() for viewer in viewers}
    for _ in wander(sitting, moves, seed):
        for viewer in viewers:
            scene = sitting.scene(viewer)
            known[viewer].update(TITLE.findall(shown_in(scene)))
            told = json.dumps(scene.to_json(), ensure_ascii=False)
            unknown = set(TITLE.findall(told)) - known[viewer]
            lines = [line.text for line in scene.story if unknown & set(TITLE.findall(line.text))]
            assert not unknown, (viewer, lines, scene.prompt)


@pytest.mark.parametrize(
    ("type", "text"),
    [
        ("Action", "Take a card from an opponent's hand."),
        ("Action", "Look at an opponent's hand and take a card from it."),
        ("Action", "Swap hands with another player."),
        ("Action", "Each player passes a card from their hand to the left."),
        ("Action", "Give a card from your hand to an opponent."),
        ("Action", "Put a card from your hand on top of the draw pile."),
        ("Action", "An opponent discards two cards at random."),
        ("Action", "Look at the top three cards of the draw pile. Keep one and discard the rest."),
        ("Action", "Look at the top three cards of the draw pile and put them back in any order."),
        ("Action", "Search the draw pile for an Animal, put it into your hand, then shuffle."),
        ("Action", "Draw a card. You may play it."),
        ("Action", "Choose a card in your hand. If it is a Thing, gain 1 point."),
        ("Action", "Copy the effect of an Action in your hand."),
        ("Action", "Copy the effect of the top card of the draw pile."),
        ("Action", "Play when an opponent draws a card. Take it."),
        ("Action", "When you discard this, draw a card."),
        ("Thing", "Whenever an opponent draws a card, you may draw a card."),
        ("Thing", "Your opponents play with their hands face up."),
        ("Action", "When you draw this card, reveal it and lose 2 points."),
        ("Action", "When you draw this, you may reveal it to gain 2 points."),
        ("Thing", "When you draw this, you may put it into play."),
        ("Action", "When you draw this, gain 2 points."),
        ("Action", "When you draw this, an opponent discards a card."),
        ("Action", "When you draw this, nobody may play Things until your next turn."),
        ("Action", "When you draw this, your opponents can't gain points until your next turn."),
        ("Action", "When you draw this, gain 1 point at the start of your next turn."),
        ("Action", "When you draw this, every player wearing a hat gains 1 point."),
        ("Thing", "If this is in your opening hand, you may put it into play."),
    ],
)
def test_no_scene_names_a_card_that_its_viewer_has_not_been_shown(type, text):
    deck = deck_with(type, text)
    for seed in range(2):
        assert_no_leak(sit(deck, NAMES, seed), 20, seed)


@pytest.mark.parametrize("players", [2, 4])
def test_the_cards_of_a_magic_numbers_game_stay_hidden_too(players):
    deck = deck_with("Action", "If this is in your opening hand, reveal it and draw a card.")
    cards = tuple(replace(card, value=3) for card in deck.cards)
    deck = replace(deck, cards=cards, game="magic-numbers", rules=DEFAULTS["magic-numbers"])
    assert_no_leak(sit(deck, (*NAMES, "Di")[:players]), 40, seed=0)


def game_with(hand=(), draw_pile=()):
    """Ann's turn, with cards that are given as a type and a text."""
    kinds = [*hand, *draw_pile, ("Thing - Animal", "")]
    checked = check(Deck("Secrets", tuple(Card(f"Zq{n}", *kind) for n, kind in enumerate(kinds))))
    if not checked.ok:
        raise InputError(checked.problems)
    *designs, hen = map(design_of, checked.cards)
    seats = (Seat("Ann", tuple(designs[: len(hand)])), Seat("Bob", (hen,)))
    position = Position(seats, tuple(designs[len(hand) :]))
    return Dvorak.from_position(position, Rules())


def answer(game, *steps):
    for step in steps:
        game.apply(next(move for move in game.legal_moves() if game.describe(move) == step))
    return game


def story(game, viewer):
    return narrate(game, game.log, viewer)


EAGER = ("Thing", "When you draw this, you may put it into play.")


def test_a_declined_trigger_looks_to_the_others_like_any_other_draw():
    game = answer(game_with(draw_pile=[EAGER]), "Ann declines")
    assert story(game, 1) == ["It is Ann's turn.", "Ann draws a card."]
    assert any("Ann declines" in line for line in story(game, 0))


def test_an_accepted_trigger_shows_its_card():
    game = answer(game_with(draw_pile=[EAGER]), "Ann accepts")
    assert any(line.startswith("Zq0 is put into play.") for line in story(game, 1))


@pytest.mark.parametrize(
    "text",
    [
        "When you draw this, you may destroy a Thing.",
        "When you draw this, if you control a Thing, gain 2 points.",
    ],
)
def test_a_trigger_that_can_do_nothing_is_not_heard_of(text):
    game = game_with(draw_pile=[("Action", text)])
    assert story(game, 1) == ["It is Ann's turn.", "Ann draws a card."]


def test_the_others_cannot_tell_declining_from_having_no_such_card():
    invitation = ("Action", "You may put an Animal from your hand into play.")
    has_one = game_with([invitation], [("Thing - Animal", "")])
    has_none = game_with([invitation], [("Thing", "")])
    answer(has_one, "Ann plays Zq0", "Ann declines")
    answer(has_none, "Ann plays Zq0")
    assert story(has_one, 1) == story(has_none, 1)


DRAWS = Remark("draw", 0, (0,), witnesses=(0,))
SET_OFF = Remark("trigger", 0, source=0, witnesses=(0,), secret=True)
RULE = "[a card acts by itself, once what it waits for has happened in full]"


def test_a_secret_is_told_only_to_its_witnesses_and_leaves_no_gap():
    game = game_with([("Thing", ""), ("Thing", "")])
    remarks = [DRAWS, SET_OFF, replace(DRAWS, cards=(1,))]
    whole = ["Ann draws Zq0.", f"Ann's Zq0 takes effect. {RULE}", "Ann draws Zq1."]
    assert narrate(game, remarks, 0) == narrate(game, remarks) == whole
    assert narrate(game, remarks, 1) == ["Ann draws 2 cards."]


def test_a_secret_does_not_use_up_the_one_mention_of_a_rule():
    game = game_with([("Thing", "")])
    remarks = [SET_OFF, Remark("trigger", 0, source=1)]
    assert narrate(game, remarks, 1, explained=set()) == [f"Ann's Zq1 takes effect. {RULE}"]


BLANKS = Deck("Blanks", (Card("Pebble", "Thing", copies=20),), rules=Rules(hand_limit=None))


@pytest.fixture
def with_secret_draws(monkeypatch):
    """Every draw is a secret, so each player's story has a length of its own."""
    move = History.move

    def move_in_secret(history, *arguments):
        move(history, *arguments)
        remarks = history.moments[-1].remarks
        remarks[:] = [replace(r, secret=True) if r.kind == "draw" else r for r in remarks]

    monkeypatch.setattr(History, "move", move_in_secret)


def test_a_bookmark_is_the_same_place_in_stories_of_different_lengths(with_secret_draws):
    sitting = sit(BLANKS)
    make(sitting, "End your turn")
    bookmark = sitting.bookmark
    make(sitting, "End your turn")
    own, others = ([line.text for line in sitting.story(s, since=bookmark)] for s in (0, 1))
    assert others == ["Bob ends the turn.", "It is Ann's turn."]
    assert own == [*others, "Ann draws Pebble."]


def test_players_at_one_keyboard_are_each_told_their_own_secrets_once(with_secret_draws, tmp_path):
    deck = write(tmp_path / "deck.yaml", deck_yaml(BLANKS))
    options = ("--players", "Ann,Bob", "--save", tmp_path / "game.save")
    shown = cli("play", deck, *options, input="\nend\n" * 3 + "\nquit\n").stdout
    assert re.findall(r"(\w+) draws Pebble", shown) == ["Ann", "Bob", "Ann", "Bob"]
    assert "Bob draws a card" not in shown

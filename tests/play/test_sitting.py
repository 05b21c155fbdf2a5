import json
from dataclasses import replace
from itertools import islice

import pytest

from magicnumbers import Card, InputError, UsageError, check, load_deck, run_playtests
from magicnumbers.api.playing import start_game
from magicnumbers.play.setup import open_box
from magicnumbers.play.transcript import playtest_of
from tests.conformance import random_moves
from tests.helpers import DATA, write
from tests.play.helpers import (
    DECKS,
    HARBOUR,
    NUMBERS,
    labels,
    make,
    play_on,
    scene_of,
    sit,
    table_of,
    titles,
    wander,
)

WINDFALL = Card("Windfall", "Action", "Gain 7 points.")


def passes(tmp_path, text):
    run = run_playtests(write(tmp_path / "game.yaml", text))
    assert (run.problems, [result.message for result in run.playtests]) == ((), [""])
    return True


def test_seats_are_people_and_bots():
    players = sit(players=["Ann", "greedy", "bot", "Robo : random"]).scene(None).players
    assert [(player.name, player.bot) for player in players] == [
        ("Ann", ""),
        ("Greedy", "greedy"),
        ("Greedy 2", "greedy"),
        ("Robo", "random"),
    ]


@pytest.mark.parametrize(
    ("players", "message"),
    [
        (["Ann"], "from 2 to 20 players"),
        (["Ann", "ann"], "Two players"),
        (["Ann", ""], "name has from 1"),
        (["Ann", "Robo:gredy"], 'Did you mean "greedy"'),
        (["Ann", "Robo:some.module:Bot"], "no bot called"),
    ],
)
def test_bad_seats_are_refused(players, message):
    with pytest.raises(UsageError, match=message):
        start_game(HARBOUR, players=players)


@pytest.mark.parametrize(
    ("deck", "title"), [(HARBOUR, "Kraken"), (NUMBERS, "Cloud Nine"), ("pinks", "10")]
)
def test_a_named_card_is_dealt_into_a_hand(deck, title):
    for seed in range(5):
        scene = sit(deck, seed=seed, deal=title, deal_to=1, drafts=True).scene(1)
        assert title in titles(scene, "hand", 1)


def test_a_draft_is_not_dealt_unless_asked_for():
    with pytest.raises(UsageError, match='deals no card called "Kraken"'):
        sit(deal="Kraken")


@pytest.mark.parametrize("deck", DECKS)
def test_a_scene_is_plain_data_and_holds_no_secret(deck):
    for sitting in wander(sit(deck, ["Ann", "Bob", "random"]), 40):
        other = 1 - sitting.waiting_for
        for scene in (sitting.scene(other), sitting.scene(None)):
            assert json.dumps(scene.to_json())
            assert (scene.prompt, scene.options, scene.asking) == ("", (), None)
            assert not any(scene.pile("hand", 2).cards + scene.pile("draw pile").cards)
            assert not any(scene.pile("hand", 1 - other).cards + scene.pile("NOS", other).cards)


def test_the_story_names_only_the_cards_that_its_viewer_saw():
    sitting = sit(deal="Lookout")
    own, public = (" ".join(line.text for line in sitting.story(seat)) for seat in (0, None))
    drawn = titles(sitting.scene(0), "hand", 0)[-1]
    assert f"Ann draws {drawn}." in own
    assert "Ann draws a card." in public
    assert drawn not in public


def test_a_card_that_cannot_be_played_says_why():
    sitting = sit(deal="Harbour Master")
    reasons = {face.title: face.why_not for face in scene_of(sitting).pile("hand", 0).cards}
    assert "it only responds" in reasons.pop("Harbour Master")
    assert {f"Play {title}" for title, why in reasons.items() if not why} == {*labels(sitting)[:-1]}


def test_a_fact_is_asked_once_of_each_person():
    sitting = sit(deal="Lookout")
    make(sitting, "Play Lookout")
    assert "wearing a hat" in scene_of(sitting).prompt
    with pytest.raises(UsageError, match="Only you"):
        sitting.hint()
    make(sitting, "No")
    assert sitting.waiting_for == 1
    make(sitting, "Yes")
    assert [sitting.scene(None).pile("hand", seat).size for seat in (0, 1)] == [5, 6]


def test_an_offer_is_put_to_the_other_person():
    sitting = sit(deal="Old Salt")
    make(sitting, "Play Old Salt")
    assert (sitting.waiting_for, labels(sitting)) == (1, ["Accept", "Decline"])
    make(sitting, "Decline")
    assert sitting.scene(None).players[0].figures["score"] == 3


@pytest.mark.parametrize("deck", DECKS)
def test_undo_goes_back_past_the_bots_and_rerolls_nothing(deck):
    sitting = sit(deck, ["Ann", "greedy"])
    before = [table_of(sitting) for _ in wander(sitting, 12)]
    after = sitting.save_text()
    for table in reversed(before):
        sitting.undo()
        assert table_of(sitting) == table
    with pytest.raises(UsageError, match="nothing to undo"):
        sitting.undo()
    assert play_on(sitting, 12).save_text() == after


def test_hints_change_nothing_and_lead_to_a_win_that_is_there():
    sitting = sit(deal="Good Catch")
    sitting.by_hand("Ann gains 10")
    before = sitting.save_text()
    sitting.hint()
    assert sitting.save_text() == before
    while sitting.scene(None).active == 0 and not sitting.is_over:
        make(sitting, labels(sitting)[sitting.hint() - 1])
    assert sitting.scene(None).winners == (0,)


@pytest.mark.parametrize("number", [0, -1, 99])
def test_a_move_that_is_not_offered_is_refused(number):
    with pytest.raises(UsageError, match=f"no move {number}"):
        sit().move(number)


def test_a_written_card_is_shuffled_in_and_enforced():
    sitting = sit()
    assert "7 points" in sitting.propose(WINDFALL).explanation
    size = scene_of(sitting).pile("draw pile").size
    sitting.add_card(WINDFALL)
    sitting.by_hand(f"Ann draws {size + 1}")
    make(sitting, "Play Windfall")
    assert sitting.scene(None).players[0].figures["score"] == 7


def test_undo_takes_a_written_card_out_again():
    sitting = sit()
    before = table_of(sitting), sitting.deck
    sitting.add_card(WINDFALL)
    sitting.undo()
    assert (table_of(sitting), sitting.deck) == before


@pytest.mark.parametrize(
    ("deck", "card", "error", "message"),
    [
        (HARBOUR, Card("Fog", "Action", "Befuddle a player."), InputError, "Befuddle"),
        (HARBOUR, Card("dinghy", "Thing"), UsageError, "already has"),
        (HARBOUR, Card("Fog", "Weather"), UsageError, "Thing or Action"),
        (NUMBERS, Card("Fog", "Thing"), InputError, "no number"),
        ("pinks", Card("11", "Action"), UsageError, "number cards alone"),
    ],
)
def test_a_bad_new_card_is_refused(deck, card, error, message):
    sitting = sit(deck)
    before = sitting.save_text()
    with pytest.raises(error, match=message):
        sitting.add_card(card)
    assert sitting.save_text() == before


def test_no_card_is_added_while_another_resolves():
    sitting = sit(deal="Lookout")
    make(sitting, "Play Lookout")
    with pytest.raises(UsageError, match="First finish"):
        sitting.add_card(WINDFALL)


@pytest.mark.parametrize(
    ("deck", "deal"),
    [
        *((deck, None) for deck in DECKS),
        (HARBOUR, "Kraken"),
        (NUMBERS, "Four-Eyes"),
        ("pinks", "7"),
    ],
)
def test_a_game_so_far_is_a_playtest_that_passes(tmp_path, deck, deal):
    for seed, moves in enumerate((0, 11, 60)):
        sitting = sit(deck, ["Ann", "Mary Jo", "random"], seed, deal=deal, drafts=bool(deal))
        assert passes(tmp_path, play_on(sitting, moves, seed).playtest_text())


def test_a_playtest_stops_before_the_first_change_by_hand(tmp_path):
    sitting = sit(deal="Sea Shanty")
    make(sitting, "Play Sea Shanty")
    sitting.by_hand("Ann gains 3")
    assert "until people changed the game by hand" in sitting.playtest_text()
    assert passes(tmp_path, sitting.playtest_text())


def test_a_game_with_all_manner_of_cards_is_a_playtest_that_passes(tmp_path):
    deck, names = load_deck(DATA / "practice.yaml"), ["Ann", "Bob", "Cy"]
    # The cards that are not dealt stay in the deck, since others call them by name.
    cards = [
        each.card
        if each.status != "failed" and (at < 6 or at % 8 == 6)
        else replace(each.card, copies=0)
        for at, each in enumerate(check(deck).cards)
    ]
    checked = check(replace(deck, cards=tuple(cards)))
    checked = replace(checked, deck=replace(checked.deck, path=None))
    box = open_box(checked, len(names))
    facts = {(seat, key): seat == 1 for seat in range(3) for key in box.library.facts}
    for seed in range(2):
        moves = list(islice(random_moves(box.start(names, seed, facts=facts), seed), 150))
        assert passes(tmp_path, playtest_of(checked.deck, box, names, seed, moves, facts=facts))

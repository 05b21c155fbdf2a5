import json
import shutil

import pytest

from magicnumbers import Card, InputError, UsageError
from magicnumbers.api.playing import resume_game
from tests.helpers import write
from tests.play.helpers import (
    DATA,
    DECKS,
    HARBOUR,
    labels,
    play_on,
    sit,
    table_of,
    titles,
    wander,
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.save"


def edited(file, change):
    document = json.loads(file.read_text(encoding="utf-8"))
    change(document)
    return write(file, json.dumps(document))


def as_if_the_engine_had_changed(document):
    document["moves"][0]["check"] = "another"


@pytest.mark.parametrize("deck", DECKS)
def test_a_game_resumes_at_any_point_and_goes_on_alike(deck, file):
    sitting = sit(deck, ["Ann", "Zoë", "greedy"])
    for _ in wander(sitting, 20):
        sitting.save(file)
        resumed = resume_game(file)
        assert (resumed.notes, labels(resumed)) == ((), labels(sitting))
    sitting.save(file)
    assert play_on(resume_game(file), 20).save_text() == play_on(sitting, 20).save_text()


def test_a_save_opens_after_its_deck_has_gone_and_can_still_be_undone(tmp_path, file):
    deck = shutil.copy(HARBOUR, tmp_path)
    sitting = sit(deck, deal="Sea Shanty")
    first = table_of(sitting)
    sitting.add_card(Card("No: 010 # yes", "Action", "Gain 7 points."))
    sitting.by_hand("Bob draws 2")
    sitting.save(file)
    write(tmp_path / "harbour.yaml", "cards: []")
    resumed = resume_game(file)
    assert (resumed.notes, table_of(resumed)) == ((), table_of(sitting))
    assert resumed.deck.cards[-1].title == "No: 010 # yes"
    resumed.undo()
    resumed.undo()
    assert table_of(resumed) == first


#: Saves that a release has written. Never write them again: add new ones beside them.
RELEASED = {
    "format-1-dvorak.json": (
        ["Good Catch", "Good Catch", "Good Catch", "Good Catch", "Good Catch", "Dinghy"],
        [{"score": 0}, {"score": 0, "gold": 2}, {"score": 3}],
    ),
    "format-1-magic-numbers.json": (
        ["Five Alive", "Five Alive", "Five Alive", "Five Alive", "Eight Ball"],
        [{"score": 0}, {"score": 0, "gold": 2}, {"score": 3}],
    ),
    "format-1-pinks.json": (
        ["8", "8", "10", "7"],
        [
            {"wins": 0, "handicap": 15, "NOS": 3},
            {"wins": 0, "handicap": 22, "NOS": 2},
            {"wins": 1, "handicap": 0, "NOS": 2},
        ],
    ),
}


@pytest.mark.parametrize("name", RELEASED)
@pytest.mark.parametrize("change", [lambda document: None, as_if_the_engine_had_changed])
def test_a_released_save_still_opens(name, change, file):
    shutil.copy(DATA / name, file)
    sitting = resume_game(edited(file, change))
    scene = sitting.scene(sitting.waiting_for)
    hand = titles(scene, "hand", scene.viewer)
    assert (hand, [player.figures for player in scene.players]) == RELEASED[name]
    assert play_on(sitting).is_over


@pytest.mark.parametrize("deck", DECKS)
def test_moves_that_no_longer_replay_fall_back_on_the_saved_table_and_say_so(deck, file):
    sitting = play_on(sit(deck), 9)
    for _ in wander(sitting):
        sitting.save(file)
        document = json.loads(sitting.save_text())
        if document["last_table"]["moves_made"] == len(document["moves"]):
            break
    resumed = resume_game(edited(file, as_if_the_engine_had_changed))
    assert "goes on from the saved table. Cards" in resumed.notes[0]
    assert (table_of(resumed), labels(resumed)) == (table_of(sitting), labels(sitting))
    play_on(resumed, 5).save(file)
    assert (resume_game(file).notes, table_of(resume_game(file))) == ((), table_of(resumed))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:500], "this saved game is damaged"),
        (lambda text: text.replace('"moves"', '"movs"'), "this saved game is damaged"),
        (lambda text: text.replace('"seed": "1"', '"seed": []'), "this saved game is damaged"),
        (lambda text: text.replace('"format": 2', '"format": 3', 1), "Install a newer"),
        (lambda text: "cards: []", "not a saved game"),
        (lambda text: text.replace('"bot": ""', '"bot": "some.module:Bot"'), "is damaged"),
        (lambda text: text.replace('"program"', '"prog"'), "Dinghy has lost its program"),
        (lambda text: text.replace('"Ann"', r'"Ann\u001b[2J"'), "is damaged"),
        (lambda text: "[]", "not a saved game"),
    ],
)
def test_a_bad_save_is_explained(file, spoil, message):
    with pytest.raises(InputError, match=message):
        resume_game(write(file, spoil(sit().save_text())))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_opens_after_an_editor_has_saved_it(file, encoding):
    sitting = play_on(sit(players=["Zoë", "random"]), 3)
    file.write_bytes(sitting.save_text().replace("\n", "\r\n").encode(encoding))
    assert resume_game(file).save_text() == sitting.save_text()


def test_a_save_replaces_only_a_save(file):
    write(file, "Made by magicnumbers, but a report")
    with pytest.raises(UsageError, match="is not a saved game"):
        sit().save(file)
    assert file.read_text(encoding="utf-8") == "Made by magicnumbers, but a report"

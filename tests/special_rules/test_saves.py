"""A save holds its special rules with their meanings, and is not trusted about either."""

import json
from functools import cache

import pytest

from magicnumbers import InputError, resume_game
from magicnumbers import effects as fx
from magicnumbers.effects.encoding import encoded
from tests.helpers import cli, write
from tests.play.helpers import labels, make, sit, table_of
from tests.special_rules.helpers import MOOR


@cache
def in_mid_attack():
    sitting = sit(MOOR)
    make(sitting, "Attack Bob with Old Ram")
    return sitting


def with_last_rule(folder, **fields):
    document = json.loads(in_mid_attack().save_text())
    document["deck"]["special_rules"][-1] |= fields
    return write(folder / "moor.save", json.dumps(document))


def test_an_attack_goes_on_where_it_stood(tmp_path):
    resumed = resume_game(with_last_rule(tmp_path))
    assert (resumed.notes, table_of(resumed)) == ((), table_of(in_mid_attack()))
    assert labels(resumed) == ["Don't block", "Block with Old Ram"]


def test_a_rule_keeps_its_saved_meaning_and_the_players_are_told(tmp_path):
    resumed = resume_game(with_last_rule(tmp_path, text="A player with at least 1 heart loses."))
    assert "rule 11 differently. This game keeps the saved meaning." in resumed.notes[0]
    assert not resumed.is_over


def rule(*abilities):
    return encoded(fx.Program(abilities))


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        (None, "its special rules are refused"),
        ({"is": "os.system"}, "its special rules are refused"),
        (rule(fx.OnPlay(fx.Do("explode"))), "in rule 11 this game has no verb 'explode'"),
        (rule(fx.Has("luck", 1)), "in rule 11 this game has no stat 'luck'"),
        (rule(fx.HandSize(10**6)), "one sets out more than"),
        (rule(fx.Row("hand", 3)), "one of their piles has the name of another"),
        (rule(*(fx.Row(f"row {n}", 1) for n in range(999))), "too many piles"),
    ],
    ids=["none", "class", "verb", "stat", "deal", "pile", "piles"],
)
def test_a_senseless_rule_is_refused_with_its_cause(tmp_path, program, cause):
    with pytest.raises(InputError, match=f"this saved game is damaged.*{cause}"):
        resume_game(with_last_rule(tmp_path, program=program))


def test_a_save_that_has_lost_its_rules_is_refused(tmp_path):
    document = json.loads(in_mid_attack().save_text())
    del document["deck"]["special_rules"]
    result = cli("play", write(tmp_path / "moor.save", json.dumps(document)))
    assert result.exit_code == 1 and "this saved game is damaged" in result.stderr


def test_a_game_with_special_rules_replays_as_a_playtest(tmp_path):
    options = ("--players", 2, "--bots", "random", "--playtest", tmp_path / "game.yaml")
    cli("replay", MOOR, *options)
    assert "attacks" in (tmp_path / "game.yaml").read_text("utf-8")
    assert cli("playtest", tmp_path / "game.yaml").stdout == "1 passed, 0 failed\n"

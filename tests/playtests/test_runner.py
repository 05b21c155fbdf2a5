"""What a person sees when a playtest passes, fails or is written wrongly."""

import json

import pytest

from tests.helpers import cli, write

HEAD = """
game: dvorak
rules: {draw_per_turn: 0}
cards:
  - {title: Hen, type: Thing}
  - {title: Goat, type: Thing}
  - {title: Smash, type: Action, text: Destroy a Thing.}
  - {title: Broken, type: Action, text: Destroy a frog.}
playtests:
  - name: Smashing
    players:
      Ann: {hand: [Smash, Smash]}
      Bob: {table: [Hen, Goat]}
    steps:
"""


@pytest.fixture
def playtest(tmp_path):
    def run(*steps, options=(), more=""):
        text = HEAD + "".join(f"      - {step}\n" for step in steps) + more
        return cli("playtest", write(tmp_path / "test.yaml", text), *options)

    return run


def test_a_failure_gives_the_place_both_values_the_moves_and_the_story(playtest):
    result = playtest("Ann plays Smash", "Ann chooses Hen", "expect: {Bob: {table: [Hen]}}")
    assert result.exit_code == 1
    for part in (
        "FAILED: Smashing",
        "test.yaml:16:31: error: expected Bob's table to be [Hen], but it is [Goat]",
        "Legal moves:\n      Ann ends turn",
        "The game so far:",
        "Bob's Hen is destroyed. [Smash]",
        "0 passed, 1 failed",
    ):
        assert part in result.stdout


def test_a_refused_step_names_the_rule(playtest):
    result = playtest("Ann plays Smash", "Ann chooses Hen", "Ann plays Smash")
    assert 'refuse "Ann plays Smash": a turn allows one Action or one ability' in result.stdout


def test_show_narrates_a_playtest_that_expects_nothing(playtest):
    result = playtest(
        "Ann plays Smash", "Ann chooses Goat", "illegal: Bob ends turn", options=["--show"]
    )
    assert result.exit_code == 0
    assert result.stdout.splitlines()[:6] == [
        "Passed: Smashing",
        "    It is Ann's turn.",
        "    Ann plays Smash.",
        "    Ann chooses Bob's Goat. [Smash]",
        "    Bob's Goat is destroyed. [Smash]",
        '    Refused: "Bob ends turn". [it is Ann who must decide]',
    ]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("illegal: Ann plays Smash", "but they allow it"),
        ("illegal: Ann plays Smsh", 'Did you mean "Smash"?'),
        ("illegal: Ann playz Smash", 'Did you mean "plays"?'),
        ("illegal: Ann chooses Hne", 'Did you mean "Hen"?'),
        ("Anne plays Smash", 'Did you mean "Ann"?'),
        ("expect: {Bob: {tabel: []}}", 'Did you mean "table"?'),
        ("expect: {tally: 3}", 'an expect has no key "tally"'),
        ("expect: {}", "this expects nothing"),
        ("bots: clever", 'there is no bot called "clever"'),
    ],
)
def test_a_mistake_in_a_script_is_a_failure_and_never_a_pass(playtest, step, message):
    result = playtest(step)
    assert result.exit_code == 1
    assert message in result.stdout


def test_every_mistake_is_reported_in_one_run(playtest):
    assert (
        playtest("Ann plays Smsh", "Anne ends turn", "expect: {scor: 1}").stdout.count("error:")
        == 3
    )


def test_a_card_that_fails_to_compile_fails_only_the_playtests_that_use_it(playtest):
    more = "  - name: Broken\n    players: {Ann: {hand: [Broken]}, Bob: {}}\n"
    run = json.loads(playtest("Ann ends turn", more=more, options=["--json"]).stdout)
    assert (run["passed"], run["failed"]) == (1, 1)
    assert 'the word "frog"' in run["playtests"][1]["message"]


def test_bots_finish_a_shuffled_game(tmp_path):
    script = """
        deck: magic-numbers
        playtests:
          - name: A whole game
            start: shuffle
            seed: 3
            players: {Ann: {}, Bob: {}}
            steps: [bots: greedy]
    """
    result = cli("playtest", write(tmp_path / "game.yaml", script), "--show")
    assert result.exit_code == 0
    assert "wins the game. [the highest score at or past the target wins]" in result.stdout


def test_a_folder_runs_its_playtests_and_not_the_deck_beside_them(tmp_path):
    write(tmp_path / "deck.yaml", "cards: [{title: Hen, type: Thing}]")
    write(
        tmp_path / "one.yaml",
        "deck: deck.yaml\nplaytests: [{players: {A: {hand: [Hen]}, B: {}}, steps: [A plays Hen]}]",
    )
    assert cli("playtest", tmp_path).stdout == "1 passed, 0 failed\n"


def test_a_missing_file_is_wrong_usage(tmp_path):
    result = cli("playtest", tmp_path / "nowhere.yaml")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Cannot read" in result.stderr


def test_a_whole_game_is_not_played_without_a_card_whose_type_is_misspelt(tmp_path):
    text = """
        game: dvorak
        cards: [{title: Hen, type: Thing, copies: 20}, {title: Goat, type: Thnig}]
        playtests: [{start: shuffle, players: {Ann: {}, Bob: {}}, steps: [Ann plays Hen]}]
    """
    result = cli("playtest", write(tmp_path / "test.yaml", text))
    assert result.exit_code == 1 and 'error: Goat: a card of type "Thnig"' in result.output

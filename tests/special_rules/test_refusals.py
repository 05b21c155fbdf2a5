"""Rules that cannot be played are refused, with their cause and their place."""

from typing import NamedTuple

import pytest
import yaml

from magicnumbers import InputError, check, run_playtests, simulate, start_game
from tests.helpers import DATA, cli, write
from tests.special_rules.helpers import PEBBLES, deck_file, errors, underlined

BAD = {
    entry["name"]: entry
    for entry in yaml.safe_load((DATA / "bad-rules.yaml").read_text(encoding="utf-8"))
}


class Error(NamedTuple):
    message: str
    underlined: str
    #: The rules that its advice quotes, from 1.
    quotes: tuple[int, ...] = ()
    offers: tuple[str, ...] = ()


def contradiction(second_rule):
    return Error("Rule 2: this contradicts rule 1", second_rule, quotes=(1, 2))


def unknown(where, word, *offers):
    return Error(f'{where}: the word "{word}" is not one that the game knows', word, offers=offers)


#: What each entry's `why` comes to.
CAUSES = {
    "two starting amounts for one number": [contradiction("Each player starts with 15 life.")],
    "a type that is both a Thing and an Action": [contradiction("Spells are Things.")],
    "no hand limit, and a hand limit": [contradiction("Your hand limit is 7.")],
    "a verb defined by itself": [
        Error(
            'Rule 2: the definition of "plunder" uses itself',
            "To plunder a player, take 1 gold from them, then plunder them.",
            quotes=(2,),
        )
    ],
    "two verbs defined by each other": [
        Error(
            'Rule 1: the definition of "haggle" uses itself, by way of "barter"',
            "To haggle, draw a card and barter.",
            quotes=(1, 2),
        )
    ],
    "an undeclared stat": [unknown("Spurs", "speed", "Every Creature has speed.")],
    "an undeclared state": [unknown("Cold Snap", "frozen", "A Creature can be frozen.")],
    "an undeclared pile": [
        unknown("Rule 3", "vault", "The vault is a face-up row of 3 cards from the draw pile.")
    ],
    "damage with no rule for it": [
        Error(
            "Fireball: no special rule says what damage to a player does",
            "damage",
            offers=("Damage to a player reduces their life.",),
        )
    ],
    "a card that lacks a stat": [Error("Imp: every Creature has health, and this has none", "Imp")],
    "a rule that needs a judge": [unknown("Rule 2", "scariest")],
    "a rule about a board": [unknown("Rule 2", "grid"), unknown("Rule 3", "adjacent")],
}


def offered(problem):
    return tuple(fix.rule for fix in problem.fixes if fix.kind == "rule")


@pytest.mark.parametrize("name", BAD)
def test_bad_rules_are_refused_for_their_cause_and_at_its_place(name, tmp_path):
    rules = BAD[name]["special_rules"]
    path = deck_file(tmp_path, rules, *BAD[name]["cards"])
    lines, problems = path.read_text(encoding="utf-8").splitlines(), errors(check(path))
    found = [
        Error(
            problem.message,
            underlined(problem),
            tuple(at for at, rule in enumerate(rules, 1) if f'"{rule}"' in problem.fix),
            offered(problem),
        )
        for problem in problems
    ]
    assert found == CAUSES[name], BAD[name]["why"]
    assert [p.place.source for p in problems] == [lines[p.place.line - 1] for p in problems]


@pytest.mark.parametrize("name", BAD)
def test_no_game_is_dealt_under_bad_rules(name, tmp_path):
    path = deck_file(tmp_path, BAD[name]["special_rules"], *BAD[name]["cards"], PEBBLES)
    with pytest.raises(InputError) as refusal:
        start_game(path, players=["Ann", "Bob"], seed=1)
    assert [p.message for p in errors(refusal.value)] == [e.message for e in CAUSES[name]]


JUDGED = "The player with the nicest hat draws a card."


def test_a_rule_that_is_not_understood_stops_the_lab(tmp_path):
    with pytest.raises(InputError, match=r"Rule 2: .*nicest"):
        simulate(deck_file(tmp_path, ["There is no hand limit.", JUDGED]), games=1)


@pytest.mark.parametrize("command", ["check", "play", "simulate", "replay"])
def test_a_rule_that_is_not_understood_fails_the_command_with_its_place(command, tmp_path):
    path = deck_file(tmp_path, ["There is no hand limit.", JUDGED])
    result = cli(command, path, input="")
    assert result.exit_code == 1
    assert f"{path}:3:23: error: Rule 2:" in result.output


def test_a_rule_that_is_not_understood_fails_a_playtest_that_does_not_need_it(tmp_path):
    script = f"""
        game: dvorak
        special_rules: [{JUDGED}]
        cards: [{{title: Pebble, type: Thing}}]
        playtests:
          - name: A Pebble is played
            players: {{Ann: {{hand: [Pebble]}}, Bob: {{}}}}
            steps: [Ann plays Pebble]
        """
    (result,) = run_playtests(write(tmp_path / "playtest.yaml", script)).playtests
    assert (result.passed, result.story) == (False, ())
    assert '"nicest"' in result.message


def test_a_rule_is_not_offered_a_fix_that_only_a_card_can_take(tmp_path):
    (problem,) = errors(check(deck_file(tmp_path, ["The table is a grid of squares."])))
    assert "flavor:" not in str(problem)


BEASTS = ["Beasts are Things.", "Beasts have vigour.", "Each player starts with 9 luck."]
YAK = {"title": "Yak", "type": "Beast", "stats": {"vigour": 2, "speed": 1}, "draft": True}


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Your Beasts get +1 speed.", "Every Beast has speed."),
        ("Action: Destroy a Beast with speed 3 or more.", "Every Beast has speed."),
        ("Action: A Beast becomes sleepy.", "A Beast can be sleepy."),
        ("Action: Destroy a muzzled Beast.", "A Beast can be muzzled."),
        ("Tap this: draw a card.", "A Thing can be tapped."),
        ("Your Beasts have Burrowing.", "Burrowing is a keyword."),
        (
            "Action: Take a card from the bazaar.",
            "The bazaar is a face-up row of 3 cards from the draw pile.",
        ),
        ("Action: Deal 2 damage to an opponent.", "Damage to a player reduces their luck."),
        ("Action: Deal 2 damage to a Beast.", "Damage to a Beast reduces its vigour."),
    ],
)
def test_an_undefined_word_is_offered_the_rule_that_makes_its_card_compile(text, rule, tmp_path):
    cards = YAK, {"title": "Totem", "type": "Thing", "text": text}
    (problem,) = errors(check(deck_file(tmp_path, BEASTS, *cards)))
    assert offered(problem) == (rule,)

    mended = check(deck_file(tmp_path, [*BEASTS, rule], *cards))
    assert (errors(mended), mended.cards[1].status) == ([], "compiled")

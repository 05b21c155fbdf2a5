"""`check --fix`, `--card` and `--drafts-only`, and what each kind of fix does to a file."""

import json
import sys

import pytest

from magicnumbers import load_deck
from magicnumbers.api.editing import open_deck
from magicnumbers.api.fixing import sure_fix, with_fix
from magicnumbers.base.problems import Fix, Place, Problem
from tests.helpers import cli, write

SLIPS = """
    # Our deck.
    name: Harbour
    cards:
      - title: Storm   # Ann's
        type: Action
        text: Destory a Thing.  # for now

      - {title: Gift, type: Action, text: Help thyself., plays_as: Draw two crads.}
      - {title: Tug, type: Thnig - Ship}
      - {title: Medal, type: Action, text: Gain 1 point., draft: true}
    """

SPELLING = Fix("spelling", "Draw a card.")
REMARK = Fix("flavor", "Draw a card.", flavor="Lucky you!")
COUNTER = Fix("counter", "Gain 2 stamina.", counter="stamina")

in_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix terminal")


@pytest.fixture
def deck(tmp_path):
    return write(tmp_path / "harbour.yaml", SLIPS)


def converse(arguments, *exchanges):
    """Answers each question in a real terminal, and gives the exit status."""
    import pexpect

    command = ["-m", "magicnumbers", *map(str, arguments)]
    terminal = pexpect.spawn(sys.executable, command, timeout=60)
    for question, answer in exchanges:
        terminal.expect_exact(question)
        terminal.expect("Which")
        terminal.sendline(answer)
    terminal.expect(pexpect.EOF)
    return terminal.wait()


def test_with_no_terminal_only_spelling_is_mended(deck):
    before = deck.read_text()
    result = cli("check", deck, "--fix")

    assert deck.read_text() == before.replace("Destory", "Destroy").replace("crads", "cards")
    assert "Fixed Storm. Mend the spelling: Destroy a Thing." in result.stdout
    assert (result.exit_code, result.stderr.count("error:")) == (1, 1)


def test_fix_keeps_to_the_cards_named_and_json_stays_json(deck):
    before = deck.read_text()
    result = cli("check", deck, "--fix", "--card", "gift", "--json")

    assert deck.read_text() == before.replace("crads", "cards")
    assert [card["status"] for card in json.loads(result.stdout)["cards"]] == ["compiled"]


@in_a_terminal
def test_in_a_terminal_the_user_picks(deck):
    before = deck.read_text()
    status = converse(
        ["check", deck, "--fix"],
        ("1  Mend the spelling: Destroy a Thing.", ""),
        ("1  Mend the spelling: Draw two cards.", "1"),
        ("1  Change the type to: Thing - Ship", "1"),
    )

    assert deck.read_text() == before.replace("crads", "cards").replace("Thnig", "Thing")
    assert status == 1


@in_a_terminal
def test_a_card_is_checked_again_after_each_fix_and_stopping_keeps_them(deck):
    deck.write_text(deck.read_text().replace("type: Action\n", "type: Acton\n"))
    before = deck.read_text()
    converse(
        ["check", deck, "--fix"],
        ("Change the type to: Action", "1"),
        ("Destroy a Thing.", "1"),
        ("Draw two cards.", "q"),
    )

    assert deck.read_text() == before.replace("Acton", "Action").replace("Destory", "Destroy")


@in_a_terminal
def test_add_offers_the_same_fixes(deck):
    import pexpect

    command = ["-m", "magicnumbers", "add", str(deck), "--title", "Oar", "--type", "Thnig"]
    terminal = pexpect.spawn(sys.executable, command, timeout=60)
    for question, answer in [("Text", "Draw two crads."), ("Which", "1"), ("Which", "1")]:
        terminal.expect(question)
        terminal.sendline(answer)
    terminal.expect(pexpect.EOF)

    card = load_deck(deck).cards[-1]
    assert (card.type, card.text) == ("Thing", "Draw two cards.")


def test_a_card_that_cannot_be_edited_does_not_stop_the_rest(deck):
    write(
        deck,
        """
        cards:
          - {title: One, type: Action, text: &shared Destory a Thing.}
          - {title: Two, type: Rules, text: *shared}
          - {title: Three, type: Action, text: Draw two crads.}
        """,
    )
    assert "One was not fixed." in cli("check", deck, "--fix").stderr
    assert load_deck(deck).cards[2].text == "Draw two cards."


def test_a_bundled_deck_is_not_fixed():
    result = cli("check", "--fix")
    assert (result.exit_code, "Make your own copy" in result.stderr) == (2, True)


def test_only_a_spelling_with_no_rival_needs_no_asking():
    def sure(*fixes):
        return sure_fix(Problem(Place("deck.yaml"), "oops", fixes=fixes))

    assert sure(REMARK, SPELLING) == SPELLING
    assert sure(SPELLING, Fix("spelling", "Draw a cart.")) is None
    assert sure(Fix("reading", "Draw a card.")) is None


def test_a_problem_says_what_each_fix_does_and_keeps_examples_apart():
    fixes = (SPELLING, REMARK, COUNTER)
    problem = Problem(Place("deck.yaml"), "oops", fixes=fixes, examples=("Gain 1 point.",))

    assert str(problem).splitlines()[1:] == [
        "    Mend the spelling: Draw a card.",
        "    Move the remark out of the rules:",
        "      text: Draw a card.",
        "      flavor: Lucky you!",
        '    Keep the text, and add "stamina" to the deck\'s "counters:".',
        "    Other cards, whose wording may help:",
        "      Gain 1 point.",
    ]
    assert problem.to_json()["rewrites"] == ["Draw a card.", "Draw a card."]
    assert problem.to_json()["examples"] == ["Gain 1 point."]


def fixed(path, text, fix):
    return with_fix(open_deck(write(path, text)), 0, fix).data.decode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("text: Draw a card. Lucky you!", "text: Draw a card., flavor: Lucky you!"),
        (
            "text: Draw a card. Lucky you!, flavor: Ha.",
            "text: Draw a card., flavor: Ha. Lucky you!",
        ),
    ],
)
def test_a_remark_joins_the_flavor(deck, before, after):
    card = "cards: [{title: Gift, type: Action, %s}]"
    assert fixed(deck, card % before, REMARK) == card % after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "counters: [stamina]\n"),
        (
            "name: Ours  # so far\n\n# Cards\n",
            "name: Ours  # so far\ncounters: [stamina]\n\n# Cards\n",
        ),
        ("description: |\n  Long.\n", "description: |\n  Long.\ncounters: [stamina]\n"),
        ("rules:\n  hand_size: 4\n", "rules:\n  hand_size: 4\ncounters: [stamina]\n"),
        ("counters: [gold]  # shiny\n", "counters: [gold, stamina]  # shiny\n"),
        ("counters: []\n", "counters: [stamina]\n"),
        ("counters:\n", "counters: [stamina]\n"),
        ("counters:\n  - gold  # shiny\n", "counters:\n  - gold  # shiny\n  - stamina\n"),
        ("counters: [Stamina]\n", "counters: [Stamina]\n"),
    ],
)
def test_a_counter_is_declared_in_the_style_of_the_file(deck, before, after):
    cards = "cards:\n  - {title: Nap, type: Action, text: Gain 2 stamina.}\n"
    assert fixed(deck, before + cards, COUNTER) == after + cards


def test_a_deck_in_json_stays_json(deck):
    text = fixed(deck, json.dumps({"cards": [{"title": "Nap", "type": "Action"}]}), COUNTER)
    assert json.loads(text)["counters"] == ["stamina"]


def test_check_shows_just_the_cards_named_with_their_readings(deck):
    good = cli("check", deck, "--card", "medal")
    assert (good.exit_code, good.stderr) == (0, "")
    assert good.stdout.startswith("Medal (Action, worth 0)\nGain 1 point.\n\n")
    assert cli("explain", "Gain 1 point.").stdout.splitlines()[-1] in good.stdout

    both = cli("check", deck, "--card", "Medal", "--card", "Storm", "--json")
    document = json.loads(both.stdout)
    assert [card["title"] for card in document["cards"]] == ["Storm", "Medal"]
    assert (both.exit_code, [problem["line"] for problem in document["problems"]]) == (1, [6])


def test_check_shows_just_the_drafts(deck):
    result = cli("check", deck, "--drafts-only")
    assert result.stdout.startswith("Medal (Action")
    assert result.stdout.endswith("Harbour: 1 card (1 compiled). No problems.\n")


def test_an_unknown_title_is_wrong_usage(deck):
    result = cli("check", deck, "--card", "Strom")
    assert (result.exit_code, 'Did you mean "Storm"?' in result.stderr) == (2, True)

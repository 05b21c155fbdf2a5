"""An edit changes one card, and not one byte besides."""

import codecs
import json
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st

from magicnumbers import Card, InputError, UsageError, load_deck
from magicnumbers.api.editing import (
    DeckChangedError,
    add_card,
    open_deck,
    replace_card,
)
from magicnumbers.base.reading import decode
from magicnumbers.deck import MAGIC_NUMBERS, Deck, Rules, editor, parse_deck
from magicnumbers.deck.cards import card_fields
from magicnumbers.deck.editor import DeckFile
from magicnumbers.deck.writer import deck_yaml
from tests.deck.examples import awkward_cards, awkward_text, seeded
from tests.helpers import write

CUP = Card("Cup", "Thing")

#: Each is a file with what adding CUP inserts shown between « and ».
LAYOUTS = {
    "lines": """
        # Café
        cards:
          - title: Pot  # ours
            type: Thing
            # flavor: to come«
          - title: Cup
            type: Thing»
        """,
    "blank lines, and keys after the cards": """
        cards:
            -   title: Pot
                type: Thing

            -   title: Lid
                type: Thing
                flavor: |
                    Two lines,
                    # and this is one.«

            -   title: Cup
                type: Thing»

        # About the deck
        name: Tea
        """,
    "no indent and no last line end": """
        Cards:
        - Title: Pot
          Type: Thing
          text:«
        - title: Cup
          type: Thing»""",
    "a dash on its own line": """
        cards:
          -
            title: Pot
            type: Thing«
          - title: Cup
            type: Thing»
        ...
        """,
    "a card a line": """
        cards:
          - {title: “Pot, large”, type: Thing}  # ours«
          - {title: Cup, type: Thing}»
        """,
    "one line": "cards: [{title: Pot, type: Thing}«, {title: Cup, type: Thing}»]  # all",
    "brackets over several lines": """
        cards: [
          # ours
          {title: Pot, type: Thing}«,
          {title: Cup, type: Thing}»,
        ]
        """,
    "JSON": """
        {
          "cards": [
            {
              "title": "Pot",
              "type": "Thing"
            }«,
            {"title": "Cup", "type": "Thing"}»
          ]
        }
        """,
    "no cards yet": """
        cards:  # none yet«
          - title: Cup
            type: Thing»
        name: Tea
        """,
    "all in brackets": "{name: Tea, cards: [«{title: Cup, type: Thing}»]}",
}

SAVED_AS = {
    "utf-8": lambda text: text.encode(),
    "notepad": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "utf-16": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
}


def before_and_after(layout):
    head, _, rest = dedent(LAYOUTS[layout]).lstrip("\n").partition("«")
    added, _, tail = rest.partition("»")
    return head + tail, head + added + tail


def in_memory(data):
    path = Path("deck.yaml")
    return DeckFile(path, parse_deck(decode(data, "deck.yaml").text, path), False, data)


@pytest.fixture
def deck(tmp_path):
    return write(tmp_path / "deck.yaml", before_and_after("lines")[0])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_card_is_added_in_the_files_own_style_and_removed_without_trace(layout):
    before, after = before_and_after(layout)
    for save in SAVED_AS.values():
        added = in_memory(save(before)).with_cards([CUP])
        assert added.data == save(after)
        assert added.without_card(len(added.deck.cards) - 1).data == save(before)


@pytest.mark.parametrize("empty", ["[]", "[ ]", "~", "null"])
def test_an_empty_list_becomes_lines(empty):
    added = in_memory(f"cards: {empty}  # to do\nname: Tea\n".encode()).with_cards([CUP])
    assert added.data == b"cards:  # to do\n  - title: Cup\n    type: Thing\nname: Tea\n"


def test_mixed_line_ends_are_left_as_they_are():
    data = "# café\ncards:\r\n- {title: 😀, type: Thing}\r\n".encode()
    assert in_memory(data).with_cards([CUP]).data == data + b"- {title: Cup, type: Thing}\r\n"


def test_a_windows_1252_file_stays_windows_1252():
    file = in_memory("# café\ncards:\n".encode("cp1252"))
    added = file.with_cards([Card("Thé", "Thing"), Card("Żubr", "Thing", "Thé 😀")])
    assert 'title: "\\u017bubr"' in added.data.decode("cp1252")
    assert "title: Thé\n" in added.data.decode("cp1252")
    assert added.data.decode("cp1252").endswith('text: "Thé \\U0001f600"\n')
    assert added.deck.cards[1] == Card("Żubr", "Thing", "Thé 😀")


def test_replacing_rewrites_only_the_fields_that_changed(tmp_path):
    path = write(
        tmp_path / "deck.yaml",
        """
        cards:
          - draft: yes
            Title: 'Pot'  # ours
            # Ask Bob about this.
            text: Draw a card.  # too strong?
            type: Action
            copies: 2
        """,
    )
    card = Card("Pot", "Action", "Draw a card.\nGain 1 point.", flavor="No")
    assert replace_card(path, 0, card).checked.status == "compiled"
    assert path.read_text() == dedent("""\
        cards:
          - Title: 'Pot'  # ours
            # Ask Bob about this.
            text: |-  # too strong?
              Draw a card.
              Gain 1 point.
            type: Action
            flavor: "No"
        """)


def test_a_card_that_borrows_from_another_is_edited_alone(tmp_path):
    path = write(
        tmp_path / "deck.yaml",
        """
        cards:
          - &pot {title: Pot, type: Thing, flavor: Hot.}
          - <<: *pot
            title: Kettle
        """,
    )
    replace_card(path, 1, Card("Kettle", "Thing"))
    assert load_deck(path).cards == (Card("Pot", "Thing", flavor="Hot."), Card("Kettle", "Thing"))


def test_an_edit_that_would_change_another_card_is_refused(tmp_path):
    text = "cards:\n- &pot {title: Pot, type: Thing}\n- {<<: *pot, title: Kettle}\n"
    path = write(tmp_path / "deck.yaml", text)
    with pytest.raises(UsageError, match="text editor"):
        open_deck(path).without_card(0)
    with pytest.raises(UsageError, match="text editor"):
        replace_card(path, 0, Card("Pot", "Action"))
    assert path.read_text() == text


MISTAKES = """\
cards:
- title: Pot
  type: Thing
  text: Action: Draw a card.
  flavor: We're #1
  copies: three
  color: red
  craetor: Ann
- {title: Cup, type: Thing, value: lots}
"""


def test_a_line_with_a_mistake_is_left_alone_when_another_changes():
    file = in_memory(MISTAKES.encode())
    edited = file.with_card_replaced(0, replace(file.deck.cards[0], corner="7"))
    assert edited.data.decode() == MISTAKES.replace("Ann\n", 'Ann\n  corner: "7"\n')
    assert len(edited.deck.problems) == len(file.deck.problems) == 6


def test_each_mistake_is_mended_when_that_is_asked_for():
    file = in_memory(MISTAKES.encode())
    assert [(each.key, each.typed) for each in file.mistakes_in(1)] == [("value", "lots")]
    mistakes = file.mistakes_in(0)
    changes = {key: text for each in mistakes for key, text in each.changes.items()}
    card = replace(file.deck.cards[0], **changes)
    mended = file.with_card_replaced(0, card, [each.key for each in mistakes])
    assert mended.data.decode().splitlines()[3:-1] == [
        '  text: "Action: Draw a card."',
        '  flavor: "We\'re #1"',
        "  creator: Ann",
    ]
    assert mended.mistakes_in(0) == []


@pytest.mark.parametrize(
    "line, left",
    [
        ("copies: 2  # ask Bob", "copies: 1  # ask Bob"),
        ("draft: true  # until Monday", "draft: false  # until Monday"),
        ("flavor: Hot.  # too short?", 'flavor: ""  # too short?'),
        ("value: 3  # or 4", "# or 4"),
        ("stats: {cost: 1}  # cheap", "stats: {}  # cheap"),
        ("flavor: |-  # Ann's\n    Hot.", 'flavor: ""  # Ann\'s'),
    ],
)
def test_a_field_that_is_emptied_keeps_its_comment(line, left):
    file = in_memory(f"cards:\n- title: Cup\n  {line}\n  type: Thing\n".encode())
    edited = file.with_card_replaced(0, CUP)
    assert edited.data.decode() == f"cards:\n- title: Cup\n  {left}\n  type: Thing\n"


@seeded(80)
@given(
    st.sampled_from(list(LAYOUTS)),
    st.sampled_from(list(SAVED_AS.values())),
    st.lists(st.tuples(st.sampled_from("+~~-"), st.integers(0, 5), awkward_cards), max_size=5),
)
def test_any_run_of_edits_gives_the_cards_asked_for(layout, save, edits):
    file = in_memory(save(before_and_after(layout)[1]))
    cards = list(file.deck.cards)
    for edit, at, card in edits:
        if edit == "+" or not cards:
            file, cards = file.with_cards([card]), [*cards, card]
        elif edit == "~":
            at %= len(cards)
            file, cards[at] = file.with_card_replaced(at, card), card
        else:
            file = file.without_card(at % len(cards))
            del cards[at % len(cards)]
    assert list(in_memory(file.data).deck.cards) == cards
    if layout == "JSON":
        assert json.loads(decode(file.data, "deck.yaml").text)["cards"] == [
            card_fields(card) for card in cards
        ]


@seeded(60)
@given(st.lists(awkward_cards, min_size=1, max_size=3), awkward_text)
def test_a_written_deck_reads_back_here_and_in_any_yaml_reader(cards, words):
    rules = Rules(hand_limit=None, hand_size=7)
    deck = Deck("No", tuple(cards), description=words.rstrip(), rules=rules, counters=("gold",))
    text = deck_yaml(deck, heading=[words], notes={0: [words]})
    read = parse_deck(text, Path("deck.yaml"))
    assert read == deck
    assert not [problem for problem in read.problems if problem.severity == "error"]
    assert yaml.safe_load(text)["cards"] == [card_fields(card) for card in cards]


@pytest.mark.parametrize("text", ["“Hum”", "”Hum”", "„Hum“", "‘Hum’", "a-„b"])
def test_curly_quotes_that_belong_to_a_text_are_kept(text):
    card = Card(text, "Thing", flavor=text)
    for layout in ("lines", "a card a line"):
        file = in_memory(before_and_after(layout)[0].encode())
        assert file.with_cards([card]).deck.cards[-1] == card


def test_a_stale_revision_is_refused(deck):
    revision = open_deck(deck).revision
    newer = add_card(deck, CUP, revision=revision).file
    for edit in (
        lambda: add_card(deck, CUP, revision=revision),
        lambda: replace_card(deck, 0, CUP, revision=revision),
    ):
        with pytest.raises(DeckChangedError):
            edit()
    assert deck.read_bytes() == newer.data
    assert replace_card(deck, 0, CUP, revision=newer.revision).file.deck.cards == (CUP, CUP)


def test_a_change_made_while_a_card_is_being_checked_is_not_lost(deck):
    old = open_deck(deck)
    deck.write_text("cards: []  # mine\n")
    with pytest.raises(DeckChangedError):
        old.with_cards([CUP]).save(over=old)
    assert deck.read_text() == "cards: []  # mine\n"


def test_cards_added_at_the_same_moment_all_arrive(deck):
    cups = [Card(f"Cup {number}", "Thing") for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda card: add_card(deck, card), cups))
    assert set(load_deck(deck).cards[1:]) == set(cups)


def test_an_edit_waits_for_the_lock_and_is_refused_if_it_stays_taken(deck, monkeypatch):
    before = deck.read_bytes()
    with ThreadPoolExecutor(1) as pool, FileLock(deck.with_name(".deck.yaml.lock")) as lock:
        with monkeypatch.context() as patch:
            patch.setattr(editor, "LOCK_SECONDS", 0.1)
            with pytest.raises(UsageError, match="Another program is saving"):
                pool.submit(add_card, deck, CUP).result()
        waiting = pool.submit(add_card, deck, CUP)
        assert not wait([waiting], timeout=0.3).done
        assert deck.read_bytes() == before
        lock.release()
        assert waiting.result().file.deck.cards[-1] == CUP


def test_a_lock_left_by_a_killed_program_holds_nothing_up(deck):
    deck.with_name(".deck.yaml.lock").touch()
    assert add_card(deck, CUP).index == 1


def test_a_card_must_compile_unless_it_is_manual_or_a_draft(deck):
    card = Card("Frogs", "Action", "Draw a frog.")
    with pytest.raises(InputError, match="frog"):
        add_card(deck, card)
    assert len(load_deck(deck).cards) == 1
    assert add_card(deck, replace(card, manual=True)).checked.status == "manual"
    assert add_card(deck, replace(card, draft=True)).index == 2


def test_limits_hold_for_edits_too(deck):
    with pytest.raises(InputError, match="20,000"):
        add_card(deck, replace(CUP, copies=20_000))
    with pytest.raises(InputError, match="2,000"):
        add_card(deck, replace(CUP, flavor="a" * 2_001))
    with pytest.raises(UsageError, match="no card at"):
        replace_card(deck, -1, CUP)


def test_a_bundled_deck_is_never_changed():
    assert open_deck(MAGIC_NUMBERS).installed
    with pytest.raises(UsageError, match="--from magic-numbers"):
        open_deck(MAGIC_NUMBERS).check_editable()

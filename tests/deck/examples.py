"""Small decks and awkward cards, for the tests of reading, editing and importing."""

from pathlib import Path
from textwrap import dedent

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from magicnumbers.base.problems import InputError
from magicnumbers.deck import parse_deck
from magicnumbers.deck.cards import make_card


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def parse(text):
    return parse_deck(dedent(text).lstrip("\n"), Path("deck.yaml"))


def problems_in(text):
    try:
        return parse(text).problems
    except InputError as error:
        return error.problems


PIECES = [
    *[
        "No",
        "null",
        "~",
        "010",
        "1:30",
        "Action:",
        "#",
        "#3",
        "-",
        "--",
        "?",
        ":",
        ",",
        ";",
        "|",
        "||",
        "=",
        "+",
        "@",
        "%",
        "&",
        "*",
        "!",
        ">",
        "<",
        "[",
        "]",
        "[[",
        "]]",
        "{",
        "}",
        "{{",
        "}}",
        "'",
        "''",
        "'''",
        '"',
        '""',
        "“",
        "”",
        "„",
        "‘",
        "’",
        "\\",
        "\\n",
        "\\ud83d",
        "`",
        "<br>",
        "<b>",
        "<!--",
        "-->",
        "&amp;",
        "&#124;",
        "~~~~",
        "__TOC__",
        "{{card|",
        "http://a.example",
        "=1+1",
        "'=x",
        "title",
        "Thing",
        "é",
        "Ż",
        "絵",
        "😀",
        "…",
        "card",
        "Draw",
    ],
    *(" ", " ", " ", "  ", "\n", "\n\n", "\t", "\xa0", "\u2028", "\ufeff", ": ", ", "),
]
awkward_text = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)

awkward_cards = st.fixed_dictionaries(
    {
        "title": awkward_text,
        "type": st.sampled_from(["Thing", "Action", "Thing - Ship", "Rule|=1"]),
    },
    optional={
        **dict.fromkeys(("text", "flavor", "corner", "creator"), awkward_text),
        "copies": st.integers(1, 3),
        "value": st.integers(0, 30),
        "color": st.sampled_from(["#006633", "#1e5", "000000"]),
        "image": st.sampled_from(["tea pot.png", "-1.jpg"]),
        "manual": st.booleans(),
        "draft": st.booleans(),
        "stats": st.dictionaries(st.sampled_from(["cost", "no", "hit points"]), st.integers(-2, 9)),
    },
).map(lambda fields: make_card(fields | {"draft": True} if fields.get("stats") else fields))

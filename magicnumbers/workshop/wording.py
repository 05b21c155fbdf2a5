"""Problems, put as the page puts them: to someone who has a form, and no file or command line."""

import re
from collections.abc import Sequence
from typing import Any

from magicnumbers.base.problems import Problem

#: A sentence that holds these words is about YAML or a command. This is the page's own.
_ADVICE = {
    'the card "manual: true"': "If only people can apply it, tick “Applied by people”.",
    'Remove "manual: true"': "Untick “Applied by people” to have it played automatically.",
    '"draft: true"': "It will wait for you under Review.",
    '"value: 3"': "Put a number in its title, or give it a value.",
    'smaller "value:"': "Make it an Action, or give it a smaller value.",
    'Remove its "value:"': "Empty its Value to go by the title.",
    'them "copies: 2"': "Add cards, or give some of them more copies.",
    '"copies:': "For more of one card, raise its Copies.",
    '"flavor:"': "If that is meant, move it to Flavour.",
    '"type:': "Check its type.",
    '"description:"': "If only people can apply it, put it in the deck’s Description.",
    '"special_rules:"': "To have a rule enforced, add it on the Deck tab.",
    'such as "corner: ': "Fill in its numbers.",
    'such as "stats: ': "Fill in its numbers.",
    'Run "check"': "The Deck tab says why.",
    "example: color: ": "Write, for example, #006633.",
    "Put the file in the deck's folder": "Choose the picture again.",
    "The path starts from": "Choose the picture again.",
    "Give some card that type": "",
    "--column": "Columns are known by their headings, such as Title, Type, Text and Flavour.",
    "--sheet": "To import it, copy its rows and paste them here.",
    "--blanks": "Add a card, include drafts, or ask for blank cards.",
    "--drafts": "To have drafts too, tick “Include drafts”.",
    "--encoding": "",
    "pick UTF-8": "If that is wrong, open it in the program that made it, and copy it from there.",
    "--force": "Move it away or delete it, and try again.",
    "new --from": "To keep its look, put the file in the workshop’s folder and open it instead.",
    "magicnumbers new my-deck": "",
    "Make your own copy with": "Make your own copy first.",
    "simulate or compare": "Try a simulation instead.",
}
_FOR_A_TERMINAL = re.compile(r'(^| )--[a-z]|"[a-z_]+:[ "]|"magicnumbers [a-z]')
_WORDS = {" for --changed": "", "is manual, but": "is for people to apply, but"}
_LONGEST_EXCERPT = 120


def problem_json(problem: Problem, *, about: str = "") -> dict[str, Any]:
    """`about` is the title of the card on show, which the message then need not name."""
    message = problem.message.removeprefix(f"{about}: ")
    for theirs, ours in _WORDS.items():
        message = message.replace(theirs, ours)
    message = re.sub(r'^no card is of the type (".*")$', r"no card is of the type \1 yet", message)
    message = re.sub(r"^a different card on line \d+", "a different card", message)
    return {"severity": problem.severity, "message": message, "fix": for_the_page(problem.fix)}


def placed_json(problem: Problem) -> dict[str, Any]:
    """For a problem in something that was pasted or sent, where only its row can say which."""
    source = " ".join(problem.place.source.split())
    excerpt = source[:_LONGEST_EXCERPT] + "…" * (len(source) > _LONGEST_EXCERPT)
    line = problem.place.line if source or problem.place.line > 1 else None
    return problem_json(problem) | {"line": line, "excerpt": excerpt}


def doubts_json(doubts: Sequence[str]) -> list[str]:
    return [re.sub(r"^Warning on line \d+", "Warning", doubt) for doubt in doubts]


def for_the_page(advice: str) -> str:
    sentences = re.split(r"(?<=\.) (?=[A-Z\"])|\n(?![a-z])", advice)
    return " ".join(dict.fromkeys(filter(None, map(_reworded, sentences))))


def _reworded(sentence: str) -> str:
    ours = next((ours for words, ours in _ADVICE.items() if words in sentence), None)
    return ours if ours is not None else "" if _FOR_A_TERMINAL.search(sentence) else sentence

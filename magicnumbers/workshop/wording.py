"""Problems, put as the page puts them: to someone who has a form, and no file or command line."""

import re

from magicnumbers.base.problems import Problem

#: A sentence of advice that holds these words is about YAML or a command. This is the page's own.
_ADVICE = {
    'the card "manual: true"': "If only people can apply it, tick “Applied by people”.",
    'Remove "manual: true"': "Untick “Applied by people” to have it played automatically.",
    '"value: 3"': "Put a number in its title, or give it a value.",
    'smaller "value:"': "Make it an Action, or give it a smaller value.",
    'them "copies: 2"': "Add cards, or give some of them more copies.",
    '"flavor:"': "If that is meant, move it to Flavour.",
    'such as "corner: ': "Fill in its Corner, under “More about this card”.",
    'such as "stats: ': "Fill in its Stats, under “More about this card”.",
    "color: ": "Write, for example, #006633.",
    "--column": "Columns are known by their headings, such as Title, Type, Text and Flavour.",
    "--sheet": "To import it, copy its rows and paste them here.",
    "--blanks": "Add a card, include drafts, or ask for blank cards.",
    " --": "",
}


def problem_json(problem: Problem, *, about: str = "") -> dict[str, object]:
    """`about` is the title of the card on show, which the message then need not name."""
    sentences = re.split(r"(?<=\.) (?=[A-Z])|\n", problem.fix)
    return {
        "severity": problem.severity,
        "message": problem.message.removeprefix(f"{about}: "),
        "fix": " ".join(filter(None, map(_for_the_page, sentences))),
    }


def _for_the_page(advice: str) -> str:
    return next((ours for words, ours in _ADVICE.items() if words in advice), advice)

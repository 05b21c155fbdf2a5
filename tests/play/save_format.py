"""Every name that a saved program may hold, a line for each.

To list them again after adding one, run `python -m tests.play.save_format`.
"""

import json
from dataclasses import MISSING, fields
from enum import Enum
from types import UnionType
from typing import get_args, get_type_hints

from magicnumbers import effects as fx
from magicnumbers.effects.encoding import encoded
from magicnumbers.effects.schema import WITH_A_TALLY
from magicnumbers.play import vetting
from magicnumbers.verbs import VERBS
from tests.play.helpers import DATA

LIST = DATA / "format-2-names.txt"


def names():
    kinds = [kind for kind in vars(fx).values() if isinstance(kind, type)]
    lines = {line for kind in kinds if issubclass(kind, fx.Node) for line in of_a_node(kind)}
    for kind in (kind for kind in kinds if issubclass(kind, Enum)):
        lines |= {f"{kind.__name__} may be {member.name}" for member in kind}
    words = {
        "verb": VERBS,
        "verb that is done": [name for name, verb in VERBS.items() if verb.body],
        "zone": [zone.name for zone in WITH_A_TALLY.zones],
        "number": WITH_A_TALLY.numbers,
        "setting": vetting.SETTINGS,
        "stat": vetting.STATS,
        "mark": vetting.MARKS,
        "stock": [fx.POINTS],
    }
    return lines | {f"{sort}: {word}" for sort, listed in words.items() for word in listed}


def of_a_node(kind):
    """A save leaves out a field at its default, so a default is part of the format too."""
    if kind is fx.Node:
        return
    name, hints = kind.__name__, get_type_hints(kind)
    yield from (f"{name} is a {base.__name__}" for base in kind.__mro__[1:-1])
    needed = sorted(field.name for field in fields(kind) if field.default is MISSING)
    yield f"{name} needs {', '.join(needed) or 'nothing'}"
    for field in fields(kind):
        if field.default is not MISSING:
            yield f"{name}.{field.name} defaults to {json.dumps(encoded(field.default))}"
        hint = hints[field.name]
        for option in get_args(hint) if isinstance(hint, UnionType) else (hint,):
            yield f"{name}.{field.name} may be {spelt(option)}"


def spelt(hint):
    return f"a list of {spelt(get_args(hint)[0])}" if get_args(hint) else hint.__name__


if __name__ == "__main__":
    LIST.write_text("".join(f"{line}\n" for line in sorted(names())), "utf-8", newline="\n")
    print(f"Wrote {LIST}. A line that has gone from it breaks the saves that people hold.")

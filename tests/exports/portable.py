"""What the table may use of a MUSH, so that it runs on PennMUSH as well as on TinyMUX."""

import re

#: Each with the most arguments that the table gives it.
ARITHMETIC = {
    **dict.fromkeys(("add", "sub", "mul", "div", "mod", "max", "lnum"), 2),
    **dict.fromkeys(("eq", "lt", "lte", "gte"), 2),
    **dict.fromkeys(("inc", "dec", "rand"), 1),
}
#: Add a name only if PennMUSH has it too. It has no ladd(), for one.
FUNCTIONS = {
    *ARITHMETIC,
    *("and", "not", "t", "if", "switch", "isint", "null"),
    *("u", "v", "s", "set", "setq", "setr", "name", "loc", "pemit", "remit"),
    *("iter", "itext", "fold", "words", "first", "rest", "last", "extract", "member", "remove"),
    *("revwords", "setunion", "shuffle", "sort"),
    *("after", "before", "chr", "lcstr", "ljust", "squish", "strlen", "strmatch", "trim"),
}
COMMANDS = {"&", "@create", "@desc", "@emit", "@lock", "@name", "@pemit", "@set", "drop", "think"}


def strict(script):
    """The table, made to note in NOT_NUMBERS any arithmetic on what is not a number.

    TinyMUX takes an empty value for 0, where PennMUSH gives error text.
    """
    create, rest = script.split("\n", 1)
    wrappers = []
    for name, count in ARITHMETIC.items():
        arguments = [f"%{n}" for n in range(count)]
        call = f"{name}({','.join(arguments)})"
        test = ",".join(f"isint({argument})" for argument in arguments)
        note = "set(me,NOT_NUMBERS:" + re.sub(r"[(,)]", r"%\g<0>", call) + ")"
        wrappers.append(f"&STRICT_{name} {create.split()[1]}=if(and(1,{test}),{call},{note})")
    rest = re.sub(rf"(?<![%\w])({'|'.join(ARITHMETIC)})\(", r"u(STRICT_\1,", rest)
    return "\n".join([create, *wrappers, rest])

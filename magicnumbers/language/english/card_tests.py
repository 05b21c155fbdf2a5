"""English for what a card must be: the words that follow its noun."""

import re

from magicnumbers import effects as fx
from magicnumbers.effects.schema import ACTION, THING, VALUE
from magicnumbers.language.english.nouns import (
    closed,
    comparison,
    how_many,
    stock,
    such_cards,
    with_article,
)
from magicnumbers.language.english.voice import Voice, grouped, wording

_ITS_VALUE = fx.Stat(fx.ITSELF, VALUE)


_DAMAGED = fx.Such(fx.at_least(fx.Stat(fx.ITSELF, fx.DAMAGE)))


def said_of_a_card(v: Voice, test: fx.CardTest) -> str:
    """ "Is asleep" or "has speed at least 2"; empty if it cannot be put so."""
    is_of_a_stat = isinstance(test, fx.Such) and isinstance(test.condition, fx.Compare)
    words = _told(v, test) if is_of_a_stat or fx.contains(test, fx.InState) else ""
    said = re.fullmatch(r"that (is (?:not )?\w+)|with (\w[\w ]*)", words)
    return "" if not said else said[1] or f"has {said[2]}"


def _told(v: Voice, test: fx.CardTest) -> str:
    schema = v.labels.source.schema
    match test:
        case fx.IsA(key, noun):
            return (
                f"that is {with_article(key.capitalize())}"
                if key in (THING, ACTION)
                else f'named "{(noun or key).replace(chr(34), " ")}"'
            )
        case fx.Printed(field, words):
            return {
                fx.Field.COLOUR: f"that is {words}",
                fx.Field.CREATOR: f'written by "{words}"',
                fx.Field.INITIAL: f'with a name beginning with "{words}"',
            }.get(field, f'with "{words}" in its {field.value}')
        case fx.AsNamed(label):
            named = getattr(getattr(v.labels.definers.get(label), "effect", None), "words", "")
            return (
                ("of that type" if named.endswith("type") else "with that name")
                if v.labels.is_the_only("name")
                else f"as named in step {v.labels.letter(label)}"
            )
        case fx.Such(fx.Compare(measured, bound)) if measured == _ITS_VALUE:
            return f"worth {comparison(v, bound)}"
        case fx.Such(
            fx.Compare(fx.CountersOn(fx.Itself(), name), fx.Comparison(_, fx.Number()) as bound)
        ):
            return f"with {how_many(v, bound)} {stock(v, name, bound.amount, on_a_card=True)} on it"
        case fx.InState(state):
            return f"that is {state}"
        case fx.Such() if test == _DAMAGED:
            return "that is damaged"
        case fx.Except(tests) if tests == (_DAMAGED,):
            return "that is undamaged"
        case fx.Except((fx.InState(state),)):
            return f"that is not {state}"
        case fx.AttachedTo(hosts):
            return f"attached to {closed(v, hosts)}"
        case fx.Such(fx.Compare(fx.Stat(fx.Itself(), name), bound) as compare) if (
            name in schema.keywords and compare == fx.at_least(compare.amount)
        ):
            return f"with {name.title()}"
        case fx.Except((fx.Such(fx.Compare(fx.Stat(fx.Itself(), name)) as compare),)) if (
            name in schema.keywords and compare == fx.at_least(compare.amount)
        ):
            return f"without {name.title()}"
        case fx.Such(fx.Compare(fx.Stat(fx.Itself(), name), bound)) if name in schema.stats:
            words = how_many(v, bound)
            return f"with no {name}" if words == "no" else f"with {name} {words}"
        case fx.Such(inner):
            return f"such that {grouped(wording(inner, v))}"
        case fx.Except(tests):
            words = such_cards(v, tests, "")
            is_closed = words[0] == "[" or "card" in words.split()
            return f"other than {words if is_closed else grouped(words)}"
        case fx.Either(options) if words := _any_printed(options):
            return words
        case fx.Either(options) if options[1:]:
            return "that is " + grouped(
                " or ".join(grouped(such_cards(v, option).strip()) for option in options)
            )
    tests = test.options[0] if isinstance(test, fx.Either) else (test,)
    return f"that is {grouped(such_cards(v, tests))}"


def _any_printed(options: tuple[tuple[fx.CardTest, ...], ...]) -> str:
    """One or two words, in a card's title, its text or either."""
    printed = [test for (test, *more) in options if isinstance(test, fx.Printed) and not more]
    words, fields = (
        [*dict.fromkeys(p.words for p in printed)],
        [*dict.fromkeys(p.field for p in printed)],
    )
    is_said = {*fields} <= {fx.Field.TITLE, fx.Field.TEXT} and len(words) < 3
    if not is_said or options != tuple((fx.Printed(f, w),) for w in words for f in fields):
        return ""
    where = f"in its {fields[0].value}" if len(fields) == 1 else "on it"
    return "with " + " or ".join(f'"{each}"' for each in words) + f" {where}"


wording.register(fx.CardTest, lambda test, v: _told(v, test))

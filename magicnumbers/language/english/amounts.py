"""English for amounts."""

from magicnumbers import effects as fx
from magicnumbers.core import zones
from magicnumbers.core.library import TITLE_LETTERS, TITLE_WORDS
from magicnumbers.games import allowances
from magicnumbers.language.english.nouns import (
    NUMBER_OF,
    cards,
    closed,
    count,
    named,
    owner,
    stock,
)
from magicnumbers.language.english.voice import Voice, grouped, wording

_STATS = {
    zones.AGE: "age in turns",
    zones.TURNS_HELD: "count of turns held",
    zones.USES: "count of uses",
    TITLE_WORDS: "count of title words",
    TITLE_LETTERS: "count of title letters",
}


_SETTINGS = {
    allowances.DRAWS: "draws per turn",
    allowances.THINGS: "Things per turn",
    allowances.ACTIONS: "Actions per turn",
    allowances.CARDS: "extra plays per turn",
}


_SPANS = {span: span.value for span in fx.Span}


def amount(v: Voice, size: fx.Amount) -> str:
    match size:
        case fx.Number(value):
            return str(value)
        case fx.Dice(dice, sides):
            return f"{dice}d{sides}"
        case fx.Count(counted):
            is_whole = isinstance(counted, fx.AllCards)
            return (
                cards(v, counted, how=NUMBER_OF)
                if is_whole
                else f"{NUMBER_OF} {closed(v, counted)}"
            )
        case fx.CountPlayers(counted):
            return f"the number of {named(v, counted)}"
        case fx.LargestSet(counted, of_titles):
            shared = "title" if of_titles else "value"
            return f"the largest set of one {shared} among {closed(v, counted)}"
        case fx.Variety(counted):
            return f"the number of titles among {closed(v, counted)}"
        case fx.Stat(fx.This(), name) if name == v.labels.source.keyword:
            return "N"
        case fx.Stat(measured, fx.DAMAGE):
            return f"the damage on {closed(v, measured)}"
        case fx.Stat(measured, name):
            return f"the {_STATS.get(name, name)} of {closed(v, measured)}"
        case fx.Stock(whose, name):
            return f"{owner(v, whose)} {'score' if name == fx.POINTS else stock(v, name)}"
        case fx.CountersOn(holder, name):
            return f"the {stock(v, name, on_a_card=True)} on {closed(v, holder)}"
        case fx.Setting(whose, name):
            return f"{owner(v, whose)} {_SETTINGS.get(name, name)}"
        case fx.GameNumber(name):
            return f"the {name.title() if ' ' in name else name}"
        case fx.Earlier(inner):
            return f"the earlier amount of {grouped(amount(v, inner))}"
        case fx.Times(happening, within):
            return f"the number of times {wording(happening, v)} {_SPANS[within]}"
        case fx.Arithmetic(left, fx.Operator.DIFFERENCE, right):
            return f"the difference between {count(v, left)} and {count(v, right)}"
        case fx.Arithmetic(left, operator, right):
            return f"{count(v, left)} {operator.value} {count(v, right)}"
    assert isinstance(size, fx.AmountRef), size
    verb = v.labels.verb_of(size.label)
    if verb == "carry out":
        return "N"
    if verb in ("roll", "flip") and v.labels.is_the_only(verb) and not size.of:
        return "the roll" if verb == "roll" else "the number of heads"
    return f"the amount of step {v.labels.letter(size.label)}" + (
        f" of {named(v, size.of)}" if size.of else ""
    )


wording.register(fx.Amount, lambda size, v: amount(v, size))

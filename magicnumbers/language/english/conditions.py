"""English for conditions."""

import re

from magicnumbers import effects as fx
from magicnumbers.effects import Relation
from magicnumbers.language.drafts import Form
from magicnumbers.language.english import deeds, nouns
from magicnumbers.language.english.card_tests import said_of_a_card
from magicnumbers.language.english.voice import Voice, grouped, wording


def condition(v: Voice, test: fx.Condition) -> str:
    whose = next((node for node in fx.walk(test) if isinstance(node, fx.Players)), None)
    if (
        whose
        and isinstance(test, fx.Compare | fx.Fact | fx.Not | fx.CardIs)
        and not fx.are_several(whose)
        and nouns.state(v, test, whose, False)
    ):
        subject = nouns.players(v, whose)
        return f"{subject} {nouns.state(v.of(whose), test, whose, nouns.is_plural(subject, whose))}"
    if words := _of_some_player(v, test) or _of_the_past(v, test) or _of_the_leader(v, test):
        return words
    match test:
        case fx.Compare(
            fx.AmountRef(label, None), fx.Comparison(Relation.EXACTLY, fx.Number(0 | 1 as heads))
        ) if (
            getattr(getattr(v.labels.definers[label], "effect", None), "amount", None) == fx.ONE
            and v.labels.verb_of(label) == "flip"
            and v.labels.is_the_only("flip")
        ):
            return "the coin is heads" if heads else "the coin is tails"
        case fx.Compare(
            fx.Count(fx.CardRef() as card), fx.Comparison(Relation.EXACTLY, fx.ZERO)
        ) if nouns.cards(v, card) == "the defender":
            return "the defender is a player"
        case fx.Compare(fx.AmountRef(label), some) if v.labels.verb_of(label) == "clash":
            return "the attack is blocked" if some == fx.SOME else "the attack is not blocked"
        case fx.Compare(fx.CountersOn(fx.This(), name), fx.Comparison(_, fx.Number()) as bound):
            counters = nouns.stock(v, name, bound.amount, on_a_card=True)
            return f"this card has {nouns.how_many(v, bound)} {counters} on it"
        case fx.Compare(
            fx.Count(fx.AllCards(fx.Place(), (fx.IsA(),) | (), None) as counted),
            fx.Comparison(_, fx.Number()) as bound,
        ):
            many = bound.amount != fx.ONE
            words = nouns.noun_phrase(v, nouns.how_many(v, bound), counted, None, many=many)
            return f"there {'are' if many else 'is'} {words}"
        case fx.Compare(
            fx.Count(fx.AllCards(fx.Place(), _, None) as counted), fx.SOME | fx.NONE as bound
        ):
            how = "no" if bound == fx.NONE else "at least 1"
            return f"there is {grouped(nouns.noun_phrase(v, how, counted, None))}"
        case fx.Compare(
            fx.Earlier(fx.Count(fx.AllCards(fx.This() | fx.CardRef() as one, (only,), None))),
            fx.SOME,
        ) if (said := said_of_a_card(v, only)).startswith("is ") and "is not" not in said:
            return f"{nouns.cards(v, one)} was already {said.removeprefix('is ')}"
        case fx.Compare(size, bound):
            is_open = isinstance(size, fx.Count | fx.Arithmetic | fx.Times)
            subject = nouns.count(v, size) if is_open else nouns.amount(v, size)
            return f"{subject} is {nouns.comparison(v, bound)}"
        case fx.CardIs(fx.This() | fx.CardRef(many=False) | fx.Host(fx.This()) as one, (only,)) if (
            said := said_of_a_card(v, only)
        ):
            return f"{nouns.cards(v, one)} {said}"
        case fx.CardIs(some, tests):
            is_bare = len(tests) == 1 and nouns.simple_noun(v, tests[0], False)
            words = nouns.such_cards(v, tests, "a" if is_bare else "any")
            return (
                f"{nouns.closed(v, some)} is {words}"
                if not isinstance(some, fx.AllCards)
                else f"one card of {nouns.closed(v, some)} is {words}"
            )
        case fx.Doomed(card):
            return f"{nouns.closed(v, card)} dies"
        case fx.Not(fx.Doomed(card)):
            return f"{nouns.closed(v, card)} survives"
        case fx.Among(player, group):
            subject = nouns.players(v, player)
            be = "are" if nouns.is_plural(subject, player) else "is"
            return f"{subject} {be} among {nouns.named(v.of(player), group)}"
        case fx.Done(label, None) | fx.Not(fx.Done(label, None)) if _was_just_done(v, label):
            return "you do" if isinstance(test, fx.Done) else "you do not"
        case fx.Done(label, None) | fx.Not(fx.Done(label, None)) if _were_just_asked(v, label):
            return "they do" if isinstance(test, fx.Done) else "they do not"
        case fx.Done(label, of):
            return f"step {v.labels.letter(label)} was done" + (
                f" by {nouns.named(v, of)}" if of else ""
            )
        case fx.Not(fx.Done(label, of)):
            return f"step {v.labels.letter(label)} was not done" + (
                f" by {nouns.named(v, of)}" if of else ""
            )
        case fx.Not(inner):
            return f"it is not so that {_inner(v, inner, always=True)}"
    assert isinstance(test, fx.AllOf | fx.AnyOf), test
    return (" and " if isinstance(test, fx.AllOf) else " or ").join(
        _inner(v, part) for part in test.conditions
    )


def _of_some_player(v: Voice, test: fx.Condition) -> str | None:
    """ "An opponent has at least 5 gold"."""
    match test:
        case fx.Compare(
            fx.CountPlayers(fx.AllPlayers(None | fx.You() as but, fx.Compare() as where, None)),
            fx.SOME | fx.NONE as bound,
        ) if v.doer == fx.YOU and (told := nouns.state(v.of(fx.THEM), where, fx.THEM, False)):
            some = nouns.with_article("opponent" if but else "player")
            return f"{some if bound == fx.SOME else 'no ' + some.split()[1]} {told}"
    return None


def _of_the_past(v: Voice, test: fx.Condition) -> str | None:
    """ "You have not played an Action this turn"."""
    match test:
        case fx.Compare(
            fx.Times(fx.Happening((verb,), fx.You()) as pattern, within), fx.SOME | fx.NONE as bound
        ) if verb in ("play", "draw", "discard") and pattern == fx.Happening(
            (verb,), fx.YOU, pattern.cards
        ):
            done = deeds.deeds(v.of(fx.YOU), pattern, Form.PARTICIPLE)
            return f"you have {'not ' * (bound == fx.NONE)}{done} {within.value}"
    return None


def _of_the_leader(v: Voice, test: fx.Condition) -> str | None:
    """ "You have more gold than every other player"."""
    match test:
        case fx.AllOf(
            (fx.Among(fx.You(), fx.AllPlayers(None, None, fx.Rank() as rank) as best), alone)
        ):
            what = nouns.measured(v.of(fx.THEM), rank.measure)
            is_alone = alone == fx.Compare(
                fx.CountPlayers(best), fx.Comparison(Relation.EXACTLY, fx.ONE)
            )
            if is_alone and v.doer == fx.YOU and not what.startswith("of "):
                return f"you have {'more' if rank.most else 'fewer'} {what} than every other player"
    return None


def _were_just_asked(v: Voice, label: int) -> bool:
    step = v.just_done
    is_theirs = step and isinstance(step.effect, fx.May) and step.effect.who == v.labels.only_player
    return bool(step and is_theirs and step.label == label and v.doer == fx.YOU)


def _was_just_done(v: Voice, label: int) -> bool:
    step = v.just_done
    is_yours = (
        step
        and getattr(step.effect, "who", None) == fx.YOU
        and getattr(step.effect, "verb", "") != "offer"
    )
    return bool(step and is_yours and step.label == label)


def _inner(v: Voice, test: fx.Condition, *, always: bool = False) -> str:
    words = condition(v, test)
    is_simple = re.fullmatch(
        r"(the roll is|you (have|control)) (at \w+|exactly|no|more than|less than)"
        r"( \d+)?( \w+)?( in hand)?",
        words,
    )
    return words if is_simple and not always else grouped(words)


wording.register(fx.Condition, lambda test, v: condition(v, test))

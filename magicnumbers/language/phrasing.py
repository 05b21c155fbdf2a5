"""Selectors and events in plain words, for explanations."""

import re

from magicnumbers import effects as fx
from magicnumbers.base.text import listed

_RELATIONS = {
    "<": "less than",
    "<=": "at most",
    "==": "exactly",
    "!=": "not",
    ">=": "at least",
    ">": "more than",
}
_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "at most": "but at most"}
_DEEDS = {
    "play": ("play", "played"),
    "use": ("use an ability of", "used"),
    "resolve": ("resolve", "resolved"),
    "cancel": ("cancel", "cancelled"),
    "target": ("target", "targeted"),
    "affect": ("affect", "affected"),
    "arrive": ("bring into play", "brought into play"),
    "leave": ("take out of play", "taken out of play"),
    "destroy": ("destroy", "destroyed"),
    "steal": ("gain control of", "stolen"),
    "take": ("take", "taken"),
    "return": ("return", "returned to a hand"),
    "remove": ("remove", "removed from the game"),
    "retrieve": ("take", "taken from the discard pile"),
    "draw": ("draw", "drawn"),
    "discard": ("discard", "discarded"),
    "last counter": ("empty", "left with no counters"),
    "opening": ("hold", "in your opening hand"),
}
_MOMENTS = {
    "turn start": "start a turn",
    "turn end": "end a turn",
    "turn draw": "make the turn's draw",
    "skip": "skip a turn",
    "go out": "go out",
    "win game": "win",
    "lose game": "lose the game",
}


def agreeing(subject: str, words: str) -> str:
    """A subject and a verb phrase, with the verb in agreement."""
    verb, _, rest = words.partition(" ")
    if subject in ("you", "they"):
        verb = {"be": "are"}.get(verb, verb)
    elif verb not in ("may", "can't", "would"):
        verb = {"have": "has", "be": "is", "go": "goes", "do": "does", "copy": "copies"}.get(
            verb, verb + "s"
        )
    return f"{subject} {verb} {rest}".rstrip()


def with_article(article: str, words: str) -> str:
    if article == "a" and words[0] in "AEIOUaeiou":
        return f"an {words}".replace("an other", "another")
    return f"{article} {words}".strip()


def possessive(who: str) -> str:
    return {"you": "your", "they": "their"}.get(who, f"{who}'s")


class Phrasing:
    """`actor` is how to call whoever is acting: "you" or "they". They fill the slot `same`."""

    def __init__(self, actor: str = "you", same: int | None = None) -> None:
        self.actor = actor
        self.same = same

    def players(
        self, ref: fx.PlayerRef | None, every: str = "each", *, as_object: bool = False
    ) -> str:
        match ref:
            case fx.You():
                return "you"
            case fx.Actor():
                return "them" if as_object and self.actor == "they" else self.actor
            case fx.ThosePlayers(slot, noun):
                return self.players(fx.Actor(), as_object=as_object) if slot == self.same else noun
            case fx.ActivePlayer():
                return "the player whose turn it is"
            case fx.Neighbour(of, side):
                return f"the player on {possessive(self.players(of))} {side}"
            case fx.Holder(cards):
                return f"the controller of {self.cards(cards)}"
            case fx.PlayerGroup(members):
                return listed(
                    (self.players(member, every) for member in members),
                    "or" if every == "a" else "and",
                )
            case fx.AllPlayers(
                fx.AllPlayers(fx.PlayerRef() as only, None, None), fx.Condition() as test
            ):
                return f"{self.players(only, every)} (if {THEY.condition(test)})"
            case fx.AllPlayers():
                return with_article(every, self._some_players(ref))
        return f"{every} player"

    def _some_players(self, ref: fx.AllPlayers) -> str:
        but = self.players(ref.but, as_object=True) if ref.but else None
        words = {None: "player", "you": "opponent", "them": "other player"}.get(
            but, f"player except {but}"
        )
        words += f" (if {THEY.condition(ref.where)})" if ref.where else ""
        if ref.rank and ref.rank.measure:
            measure = THEY.amount(ref.rank.measure).removeprefix("their ").removeprefix("the ")
            words += f" with the {'highest' if ref.rank.most else 'lowest'} {measure}"
        return words

    def zone(self, zone: fx.Zone) -> str:
        if zone.kind == "table":
            return (
                f"that {agreeing(self.players(zone.owner, 'any'), 'control')}"
                if zone.owner
                else "in play"
            )
        if zone.kind == "hand":
            return f"in {possessive(self.players(zone.owner, 'any'))} hand"
        return "removed from the game" if zone.kind == "removed" else f"in the {zone.kind}"

    def cards(self, ref: fx.CardRef | None, every: str = "every", *, plural: bool = False) -> str:
        match ref:
            case fx.This():
                return "this card"
            case fx.ThoseCards(_, noun):
                return noun if every in ("every", "a", "any") else f"{every} of {noun}"
            case fx.EndCards(pile, count, top):
                if isinstance(pile, fx.AllCards):
                    return (
                        f"the {'top' if top else 'bottom'} {self.cards(pile, self.amount(count))}"
                    )
                size = "card" if count == fx.Number(1) else f"{self.amount(count)} cards"
                return f"the {'top' if top else 'bottom'} {size} of the {pile.kind}"
            case fx.LastPlayed(tests):
                return f"the last {self.kind(tests)} played"
            case fx.CardGroup(members):
                return listed(self.cards(member, every, plural=plural) for member in members)
            case fx.AllCards(among, tests, rank):
                on_table = isinstance(among, fx.Zone) and among.kind == "table"
                words = self.kind(tests, "Thing" if on_table else "card", plural=plural)
                if among is not None:
                    words += (
                        f" {self.zone(among)}"
                        if isinstance(among, fx.Zone)
                        else f" among {self.cards(among)}"
                    )
                words += f" with the {'highest' if rank.most else 'lowest'} value" if rank else ""
                return with_article(every, words)
        return f"{every} card"

    def kind(
        self, tests: tuple[fx.CardTest, ...], default: str = "card", *, plural: bool = False
    ) -> str:
        ending = "s" if plural else ""
        nouns = [test.noun for test in tests if isinstance(test, fx.Named)]
        options = [test for test in tests if isinstance(test, fx.Either)]
        # A deck's own nouns have plurals that cannot be guessed: Sheep, Person.
        ending = " cards" if plural and nouns and nouns[-1] not in ("Thing", "Action") else ending
        head = " ".join(nouns) + ending if nouns else "" if options else default + ending
        choices = [
            listed((self.kind(option, plural=plural) for option in test.options), "or")
            for test in options
        ]
        rest = [self._test(test) for test in tests if not isinstance(test, fx.Named | fx.Either)]
        return " ".join(filter(None, (head, *choices, *rest)))

    def _test(self, test: fx.CardTest) -> str:
        match test:
            case fx.TitleHas(words):
                return f'with "{words}" in its title'
            case fx.Worth(relation, size):
                return f"worth {_RELATIONS[relation]} {self.amount(size)}"
            case fx.Matched(count):
                return f"that is one of {count} or more of one value"
            case fx.OddValue():
                return "with an odd value"
            case fx.Except(fx.OddValue()):
                return "with an even value"
            case fx.HasCounters(name, relation, size):
                return f"with {_RELATIONS[relation]} {self.amount(size)} {name} counters".replace(
                    "  ", " "
                )
            case fx.OneOf(cards):
                return f"that is {self.cards(cards, 'a')}"
            case fx.Except(fx.OneOf(cards)):
                return f"(but not {self.cards(cards, 'any')})"
            case fx.Except(inner):
                return f"(but not any {self.kind((inner,))})"
        return self.kind((test,))

    def amount(self, size: fx.Amount) -> str:
        match size:
            case fx.Number(value):
                return f"{value:,}"
            case fx.ThatNumber(_, noun):
                return noun
            case fx.Count(cards):
                counted = self.cards(cards, "", plural=True).removeprefix(" of ")
                return f"the number of {counted.removeprefix('the ')}"
            case fx.CountPlayers(players):
                return "the number of " + re.sub(
                    "player|opponent", r"\g<0>s", self.players(players, ""), count=1
                )
            case fx.ValueOf(cards):
                return f"the value of {self.cards(cards)}"
            case fx.Stock(name):
                return f"{possessive(self.actor)} {'score' if name == fx.POINTS else name}"
            case fx.CountersOn(cards, name):
                return f"the number of {name} counters on {self.cards(cards)}".replace("  ", " ")
            case fx.Arithmetic(left, sign, right):
                one, other = self.amount(left), self.amount(right)
                if sign == "difference":
                    return f"the difference between {one} and {other}"
                if sign in _OPERATORS:
                    return f"({one} {_OPERATORS[sign]} {other})"
                return f"({one} divided by {other}, rounded {sign[2:]})"
            case fx.Measure(fx.You(), each):
                return Phrasing().amount(each)
            case fx.Measure(players, each, combine):
                over = "for" if combine == "sum" else f"the {combine}imum for"
                return f"{THEY.amount(each)}, {over} {self.players(players)}"
        return "the tally" if isinstance(size, fx.Tally) else "the Magic Number"

    def condition(self, condition: fx.Condition) -> str:
        match condition:
            case fx.Compare(fx.ThatNumber(_, "the number of heads"), "==", fx.Number(heads)):
                return f"the coin shows {'heads' if heads else 'tails'}"
            case fx.Compare(size, relation, fx.Measure(others, same, "max" | "min" as end)) if (
                size == same
            ):
                every = (end == "max") == (relation[0] == ">")
                rivals = self.players(others, "every" if every else "a")
                return f"{self.amount(size)} is {_RELATIONS[relation]} that of {rivals}"
            case fx.Compare(
                fx.Count(fx.AllCards(fx.Zone(kind, owner), tests, None)), relation, fx.Number(count)
            ):
                number = (
                    "no" if (relation, count) == ("==", 0) else f"{_RELATIONS[relation]} {count}"
                )
                noun = "Thing" if kind == "table" else "card"
                cards = f"{number} {self.kind(tests, noun, plural=count != 1)}"
                if owner is None:
                    return (
                        f"there {'is' if count == 1 else 'are'} {cards} {self.zone(fx.Zone(kind))}"
                    )
                words = f"control {cards}" if kind == "table" else f"have {cards} in hand"
                return agreeing(self.players(owner, "any"), words)
            case fx.Compare(fx.Count(fx.ThoseCards(_, noun)), ">=", fx.Number(1)):
                return f"{noun} could be chosen"
            case fx.Compare(fx.CountPlayers(players), ">=", fx.Number(1)):
                return f"there is {self.players(players, 'a')}"
            case fx.Compare(left, relation, right):
                return f"{self.amount(left)} is {_RELATIONS[relation]} {self.amount(right)}"
            case fx.IsOdd(size) | fx.Not(fx.IsOdd(size)):
                return (
                    f"{self.amount(size)} is {'even' if isinstance(condition, fx.Not) else 'odd'}"
                )
            case fx.CardIs(cards, tests):
                return f"{self.cards(cards, 'a')} is {self.cards(fx.AllCards(None, tests), 'a')}"
            case fx.Fact(_, words):
                return f'"{words}" is true of {self.players(fx.Actor(), as_object=True)}'
            case fx.TookPart():
                return f"{self.actor} took part"
            case fx.OnTurn():
                return f"it is {possessive(self.actor)} turn"
            case fx.Outcome(_, words, _) | fx.Not(fx.Outcome(_, _, words)):
                return words
            case fx.Happened(happening, within):
                return f"earlier this {within}, {self.happening(happening)}"
            case fx.TrueOf(fx.You(), inner):
                return Phrasing().condition(inner)
            case fx.TrueOf(players, inner, every):
                who = self.players(players, "every" if every else "any")
                return f"for {who}, {THEY.condition(inner)}"
            case fx.Not(inner):
                return f"it is not so that {self.condition(inner)}"
            case fx.AllOf(conditions) | fx.AnyOf(conditions):
                return (" and " if isinstance(condition, fx.AllOf) else " or ").join(
                    map(self.condition, conditions)
                )
        raise TypeError(condition)

    def happening(self, happening: fx.Happening, mood: str = "") -> str:
        """`mood` is "would" or "can't", or empty for what does happen."""
        kind, who = happening.kind, self.players(happening.who, "each" if mood == "can't" else "a")
        lead = f"{mood} " if mood else ""
        if kind == "round end":
            return "the round ends"
        if kind in ("gain", "lose") or kind in _MOMENTS:
            words = agreeing(who, lead + _MOMENTS.get(kind, f"{kind} {happening.stock}"))
        elif kind == "rob":
            words = agreeing(who, f"{lead}be robbed of {happening.stock}")
        elif kind in ("target", "affect") and happening.cards is None:
            words = agreeing(who, f"{lead}be {kind}ed")
        elif happening.who is not None:
            cards = THEY.cards(happening.cards, "any" if mood == "can't" else "a")
            words = agreeing(who, f"{lead}{_DEEDS[kind][0]} {cards}")
        else:
            cards = self.cards(happening.cards, "a")
            words = agreeing(
                f"an ability of {cards}" if kind == "use" else cards, f"{lead}be {_DEEDS[kind][1]}"
            )
        if happening.cause or happening.through:
            whose = possessive(self.players(happening.cause, "a")) if happening.cause else "any"
            words += f" because of {whose} {self.kind(happening.through)}"
        return words

    def duration(self, duration: fx.Duration) -> str:
        whose = possessive(self.players(duration.whose))
        turns = "turn" if duration.turns == 1 else f"{duration.turns} turns"
        return {
            "this turn": "until this turn ends",
            "until turn starts": f"until {whose} next turn starts",
            "until turn ends": f"until {whose} next turn ends",
            "during turns": f"during {whose} next {turns}",
            "while in play": "while this card stays in play",
            "round": "for the rest of the round",
            "game": "from now on",
        }[duration.kind]


THEY = Phrasing("they")

"""English for players and cards, and for how many there are."""

import re

from magicnumbers import effects as fx
from magicnumbers.base.text import singular
from magicnumbers.core import zones
from magicnumbers.core.primitives.attacking import ATTACK
from magicnumbers.effects.schema import ACTION, HAND, TABLE, THING, UNDER, VALUE
from magicnumbers.language.english.voice import Voice, grouped, wording
from magicnumbers.language.names import Sort
from magicnumbers.language.terms import is_listed
from magicnumbers.language.words import listed_under

Relation = fx.Relation
_BOUNDS = {
    Relation.BELOW: "less than",
    Relation.AT_MOST: "at most",
    Relation.EXACTLY: "exactly",
    Relation.AT_LEAST: "at least",
    Relation.ABOVE: "more than",
}
NUMBER_OF = "the number of"


def players(v: Voice, who: fx.Players, *, is_object: bool = False) -> str:
    """Several players are named in the plural."""
    if who == fx.YOU:
        return "you"
    if who == v.doer and not is_object:
        return "they"
    match who:
        case fx.Them():
            return "the tested player"
        case fx.ActivePlayer():
            return "the current player"
        case fx.Neighbour(of, left):
            side = "left" if left else "right"
            return f"the player on {owner(v, of)} {side}"
        case fx.Holder(held):
            return f"the controller of {closed(v, held)}"
        case fx.PlayerGroup((first, *others)):
            rest = others[0] if len(others) == 1 else fx.PlayerGroup(tuple(others))
            return grouped(f"{named(v, first)} and {named(v, rest)}")
        case fx.AllPlayers():
            return described(v, "", who)
        case fx.LabelledPlayers(inner, label):
            return players(v, inner, is_object=is_object) + v.labels.tag("player", label)
        case fx.PickPlayers(fx.AllPlayers() as among, count, random, chooser):
            how = "the" if among.rank else "a" if count == 1 else str(count)
            tail = " at random" * random + (f" of {owner(v, chooser)} choice" if chooser else "")
            return described(v, how, among, tail)
    assert isinstance(who, fx.PlayerRef), who
    if who.part is fx.Part.DEFENDER:
        return "the defending player"
    if v.labels.verb_of(who.label) == "carry out" and who.part is fx.Part.OTHER:
        return "that player"
    if v.labels.verb_of(who.label) == "clash":
        return f"the {'attacker' if who.part is fx.Part.CAUSE else 'defender'}'s controller"
    if who == v.labels.only_player and who != v.doer:
        return "those players" if who.many else "that player"
    if (
        who.part is fx.Part.HOLDER
        and v.labels.only_card == fx.CardRef(who.label)
        and v.labels.verb_of(who.label) != "draw"
    ):
        return "that card's owner"
    letter, s = v.labels.letter(who.label), "s" * who.many
    return {
        fx.Part.HOLDER: f"the player{s} who had card{s} {letter}",
        fx.Part.OTHER: f"the target of event {letter}",
        fx.Part.CAUSE: f"the player behind event {letter}",
    }.get(who.part, f"player{s} {letter}")


def named(v: Voice, who: fx.Players) -> str:
    return (
        players(v, who, is_object=True)
        if who != fx.THEM
        else players(v, who).replace("they", "them")
    )


def described(
    v: Voice, how: str, group: fx.AllPlayers, tail: str = "", *, is_subject: bool = False
) -> str:
    """`how` is "a", "each" or a number; with none, it is all of them."""
    is_plural = how not in ("a", "each", "the", "any")
    noun = ("opponent" if group.but == v.doer else "player") + "s" * is_plural
    words = [with_article(noun) if how == "a" else f"{how} {noun}".strip()]
    if not how and not tail and group in (fx.OPPONENTS, fx.EVERYONE):
        return "your opponents" if group.but else "all players"
    tested = v.of(fx.THEM)
    if how and _is_by_roll(v, group):
        assert group.rank is not None
        words.append(f"with the {'highest' if group.rank.most else 'lowest'} roll")
        group = fx.AllPlayers(group.but)
    if group.where:
        told = state(tested, group.where, fx.THEM, is_plural)
        words.append(
            f"who {told}" if told else f"such that {grouped(wording(group.where, tested))}"
        )
    if group.rank:
        most = "most" if group.rank.most else "least"
        words.append(f"with the {most} {measured(tested, group.rank.measure)}")
    if group.but and group.but != v.doer:
        words.append(f"except {named(v, group.but)}")
    is_plain = len(words) == 1 or (is_subject and len(words) == 2)
    return " ".join(words) + tail if is_plain else grouped(" ".join(words) + tail)


def _is_by_roll(v: Voice, group: fx.AllPlayers) -> bool:
    roll = group.rank.measure if group.rank else None
    is_a_roll = isinstance(roll, fx.AmountRef) and v.labels.verb_of(roll.label) == "roll"
    return bool(
        roll and is_a_roll and v.labels.is_the_only("roll") and group.where == fx.at_least(roll, 0)
    )


def measured(v: Voice, measure: fx.Amount) -> str:
    match measure:
        case fx.Stock(fx.Them(), name):
            return stock(v, name)
        case fx.Count(fx.AllCards(fx.Place(zone, fx.Them()), (), None)):
            return "Things" if zone == TABLE else "cards in hand"
        case fx.Count(fx.AllCards(fx.Place(zone, fx.Them()), (test,), None)) if noun := simple_noun(
            v, test, many=True
        ):
            return noun + (" in play" if zone == TABLE else " in hand")
    return f"of {grouped(amount(v, measure))}"


def is_plural(words: str, who: fx.Players) -> bool:
    return words in ("you", "they") or (
        fx.are_several(who) and not words.lstrip("[").startswith(("each", "a ", "an ", "any"))
    )


def owner(v: Voice, who: fx.Players) -> str:
    words = players(v, who)
    if not re.fullmatch(r"(\S+ )?\S+|\[.*\]|the \S+ player", words) or words.endswith(")"):
        words = grouped(words)
    return {"you": "your", "they": "their"}.get(words) or words + (
        "'" if words.endswith("s") else "'s"
    )


def with_article(noun: str) -> str:
    return f"an {noun}" if re.match("[aeio]|u(?![nst][aeiou])", noun.lower()) else f"a {noun}"


def pile(v: Voice, place: fx.Place) -> str:
    if place.zone != HAND:
        is_anothers = place.owner and place.owner != v.doer
        return f"{owner(v, place.owner) if place.owner and is_anothers else 'the'} {place.zone}"
    whose = place.owner or fx.EVERYONE
    return (
        "players' hands"
        if whose == fx.EVERYONE
        else f"{owner(v, whose)} hand" + "s" * fx.are_several(whose)
    )


def closed(v: Voice, some: fx.Cards) -> str:
    """A phrase for cards that the words after it cannot be taken to belong to."""
    words = cards(v, some)
    return words if re.fullmatch(r"(\S+ )?\S+|\[[^\[]*\]", words) else grouped(words)


def cards(v: Voice, some: fx.Cards, usual: fx.Place | None = None, how: str = "all") -> str:
    """`usual` is the place that can go without saying, and `how` the word for a whole set."""
    match some:
        case fx.This():
            return "this card"
        case fx.Itself():
            return "the tested card"
        case fx.LabelledCards(inner, label):
            return cards(v, inner, usual) + v.labels.tag("card", label)
        case fx.CardGroup(members) if how in ("a", "any"):
            return " or ".join(closed_words(cards(v, member, how=how)) for member in members)
        case fx.CardGroup(members):
            return " and ".join(closed(v, member) for member in members)
        case fx.Host(fx.This()):
            return "the host card"
        case fx.Host(attached):
            return f"the host of {closed(v, attached)}"
        case fx.LastPlayed(tests):
            return noun_phrase(v, "the last", fx.AllCards(None, tests), None, " played")
        case fx.EndCards(place, size, tests):
            how = f"the {place.end.value}" + f" {count(v, size)}" * (size != fx.ONE)
            return noun_phrase(
                v, how, fx.AllCards(None, tests), None, f" of {pile(v, place)}", size != fx.ONE
            )
        case fx.AllCards(fx.Place(zone) as place, (), None) if zone != TABLE and how == "all":
            return pile(v, place)
        case fx.AllCards():
            return noun_phrase(
                v, how, some, usual, many=how in ("all", "", NUMBER_OF) or how.startswith("more")
            )
        case fx.PickCards():
            return _pick(v, some, usual)
    assert isinstance(some, fx.CardRef), some
    if v.labels.verb_of(some.label) == "clash":
        return "the attacker" if some.part is fx.Part.SOURCE else "the defender"
    if v.labels.verb_of(some.label) == "carry out":
        return "that card"
    if some == v.labels.only_card:
        return "those cards" if some.many else "that card"
    is_of_an_attack = v.labels.verb_of(some.label) == ATTACK and v.labels.has_one_fight
    if some.part is fx.Part.SOURCE and is_of_an_attack:
        return "the attacker"
    letter = v.labels.letter(some.label)
    if some.part is fx.Part.SOURCE:
        return f"the source of event {letter}"
    return f"card{'s' * some.many} {letter}" + (f" of {named(v, some.of)}" if some.of else "")


def _pick(v: Voice, pick: fx.PickCards, usual: fx.Place | None) -> str:
    among, size = pick.among, pick.count
    if isinstance(among, fx.CardGroup) and pick == fx.PickCards(among, fx.ONE):
        return " or ".join(grouped(cards(v, member, how="a")) for member in among.members)
    how = "any number of" if size is None else "up to " * pick.up_to + count(v, size)
    pool = among if isinstance(among, fx.AllCards) else fx.AllCards(among)
    is_searched = v.labels.source.schema.is_face_down(getattr(pool.among, "zone", ""))
    how = ("the" if pool.rank else "any" if is_searched else "a") if how == "1" else how
    how = f"the {how}" if pool.rank and size != fx.ONE else how
    tail = " at random" * pick.random + (
        f" of {owner(v, pick.chooser)} choice" if pick.chooser else ""
    )
    if isinstance(pick.together, fx.Comparison):
        tail += f" with a combined value of {comparison(v, pick.together)}"
    elif pick.together:
        tail += f" {pick.together.value}"
    return noun_phrase(v, how, pool, usual, tail, size != fx.ONE)


def simple_noun(v: Voice, test: fx.CardTest, many: bool) -> str | None:
    if isinstance(test, fx.Either) and all(len(option) == 1 for option in test.options):
        nouns = [
            simple_noun(v, option[0], many)
            for option in test.options
            if isinstance(option[0], fx.IsA)
        ]
        return (
            " or ".join(filter(None, nouns))
            if all(nouns) and len(nouns) == len(test.options) > 1
            else None
        )
    if not isinstance(test, fx.IsA):
        return None
    if test.key in (THING, ACTION):
        return test.key.capitalize() + "s" * many
    if v.labels.sort_of(test.key) not in (Sort.SUBTYPE, Sort.TOKEN) or not re.fullmatch(
        r"[A-Za-z ]+([a-rt-z]|[su]s)", test.noun
    ):
        return None
    return v.labels.plural(test.noun) if many else test.noun


def noun_phrase(
    v: Voice,
    how: str,
    pool: fx.AllCards,
    usual: fx.Place | None,
    tail: str = "",
    many: bool = False,
) -> str:
    among, tests = pool.among, list(pool.tests)
    on_table = isinstance(among, fx.Place) and among.zone == TABLE
    head = next((test for test in tests if simple_noun(v, test, many)), None)
    on_table &= not v.labels.source.schema.all(fx.NotAThing)
    noun = (head and simple_noun(v, head, many)) or ("Thing" if on_table else "card") + "s" * many
    words = [with_article(noun) if how == "a" else f"{how} {noun}".strip()]
    # "Other than ..." comes last, and closes itself if more follows.
    rest = sorted(
        (test for test in tests if test is not head), key=lambda test: isinstance(test, fx.Except)
    )
    words += [
        re.sub("^that is", "that are", wording(t, v)) if many else wording(t, v) for t in rest
    ]
    if pool.rank and pool.rank.measure == fx.Stat(fx.ITSELF, zones.ARRIVAL):
        words.append(f"that came into play {'last' if pool.rank.most else 'first'}")
    elif pool.rank:
        most, measure = pool.rank.most, pool.rank.measure
        is_a_stat = isinstance(measure, fx.Stat) and measure.cards == fx.ITSELF
        name = getattr(measure, "name", "") * is_a_stat
        by = (
            name
            if name in (VALUE, *v.labels.source.schema.stats)
            else f"of {grouped(amount(v, measure))}"
        )
        words.append(f"with the {'highest' if most else 'lowest'} {by}")
    if isinstance(among, fx.Place) and among.zone == UNDER:
        words = [word.replace("attached to", "under") for word in words]
    elif isinstance(among, fx.Cards):
        words.append(f"among {closed(v, among)}")
    elif among and among != usual and among.zone != TABLE:
        words.append(f"{'in' if how in ('all', 'no', NUMBER_OF) else 'from'} {pile(v, among)}")
    elif among and among != usual and among.owner:
        holder = players(v, among.owner)
        which = "which" if holder.startswith("that ") else "that"
        words.append(f"{which} {holder} control" + "s" * (not is_plural(holder, among.owner)))
    elif among and among != usual and not fx.contains(pool.tests, fx.AttachedTo):
        words.append("in play")
    elif among and among.zone == TABLE and not among.owner and re.search("tokens?$", words[-1]):
        words.append("in play")  # Or it could be a counter.
    return " ".join(words) + tail


def such_cards(v: Voice, tests: tuple[fx.CardTest, ...], how: str = "any") -> str:
    if len(tests) == 1 and isinstance(test := tests[0], fx.OneOf):
        return closed(v, test.cards)
    return closed_words(noun_phrase(v, how, fx.AllCards(None, tests), None, many=not how))


def closed_words(words: str) -> str:
    return words if words.count(" ") < 2 else grouped(words)


def stock(v: Voice, name: str, size: fx.Amount | None = None, *, on_a_card: bool = False) -> str:
    s = "s" * (size != fx.ONE)
    if name == fx.POINTS:
        return f"point{s}"
    if name == fx.DAMAGE:
        return "damage"
    if name in ("", "token"):
        return f"token{s}" if name else f"counter{s}"
    if v.labels.sort_of(name) is Sort.COUNTER and not on_a_card:
        return singular(name) if size == fx.ONE else name
    return f"{name} {'counter' if on_a_card else 'token'}{s}"


def count(v: Voice, size: fx.Amount) -> str:
    """An amount that can stand before a noun."""
    if isinstance(size, fx.PickNumber):
        return f"up to {count(v, size.most)}"
    words = amount(v, size)
    return words if isinstance(size, fx.Number | fx.Dice) or words == "N" else grouped(words)


def amount(v: Voice, size: fx.Amount) -> str:
    return wording(size, v)


def comparison(v: Voice, bound: fx.Comparison) -> str:
    if bound.amount is None:
        return bound.relation.name.lower()
    return f"{_BOUNDS[bound.relation]} {count(v, bound.amount)}"


def how_many(v: Voice, bound: fx.Comparison) -> str:
    return "no" if bound == fx.NONE else comparison(v, bound)


def state(v: Voice, test: fx.Condition, who: fx.Players, many: bool) -> str | None:
    """A condition as something said of one player, if it can be put that way."""
    has, s = "have" if many else "has", "s" * (not many)
    match test:
        case fx.Compare(_, fx.Comparison(_, None)):
            return None
        case fx.Compare(fx.AmountRef(label, fx.Them())) if test == fx.at_least(test.amount, 0):
            return f"took part in step {v.labels.letter(label)}" if who == fx.THEM else None
        case fx.Done(label, fx.Them()) if who == fx.THEM:
            return f"did step {v.labels.letter(label)}"
        case fx.Compare(fx.Stock(whose, name), bound) if whose == who:
            return f"{has} {how_many(v, bound)} {stock(v, name, bound.amount)}"
        case fx.Compare(
            fx.Count(fx.AllCards(fx.Place(zone, whose) as place, _, None) as held), bound
        ) if whose == who and zone in (TABLE, HAND):
            words = noun_phrase(v, how_many(v, bound), held, place, many=bound.amount != fx.ONE)
            is_simple = len(held.tests) < 2 and all(
                isinstance(t, fx.IsA) or simple_noun(v, t, False) for t in held.tests
            )
            return (
                None
                if not is_simple
                else f"control{s} {words}"
                if zone == TABLE
                else f"{has} {words} in hand"
            )
        case fx.Fact(whose, _, words) if whose == who:
            is_owned = words in listed_under("belongings") or (
                not is_listed(words) and re.match("(an?|some) ", words)
            )
            return f"{has if is_owned else 'are' if many else 'is'} {words}" + " in real life" * (
                not is_listed(words)
            )
        case fx.Not(fx.Compare(fx.Stock() | fx.Count()) as inner) if told := state(
            v, inner, who, True
        ):
            return f"do{'es' * (not many)} not {told}"
        case fx.CardIs(fx.This(), (fx.OneOf(fx.AllCards(fx.Place(zone, whose), (), None)),)) if (
            whose == who and zone == TABLE
        ):
            return f"control{s} this card"
        case fx.Not(fx.Fact() as fact) if (told := state(v, fact, who, many)) and told.split()[
            0
        ] in ("is", "are"):
            return told.replace(" ", " not ", 1)
    return None

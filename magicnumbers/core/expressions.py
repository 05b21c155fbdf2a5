"""Spells selectors out as Python expressions.

In them `t` is the table, `s` the scope, `v` its slots and `e` an event. No word of a card's text
is ever spelt out: each becomes a numbered constant.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.layout import Layout
from magicnumbers.effects.lowered import Placed, Unspent, Unworn, slot
from magicnumbers.effects.schema import HAND, TABLE, THING, VALUE

_ARITHMETIC = {
    fx.Operator.PLUS: "({} + {})",
    fx.Operator.MINUS: "({} - {})",
    fx.Operator.TIMES: "clamped({} * {})",
    fx.Operator.OVER: "divided({}, {})",
    fx.Operator.OVER_ROUNDED_UP: "(-divided(-{}, {}))",
    fx.Operator.DIFFERENCE: "abs({} - {})",
    fx.Operator.AT_MOST: "min({}, {})",
}


def _all(terms: list[str]) -> str:
    return f"({' and '.join(terms)})" if terms else "True"


@dataclass(frozen=True)
class Speller:
    layout: Layout
    #: Gives the name under which the generated code finds a value.
    constant: Callable[[object], str]
    #: The variables that hold `Them` and `Itself`.
    them: str = "s.you"
    itself: str = "s.this"
    depth: int = 0
    #: How an IsA is spelt: a format for the card and the key.
    is_a: str = "is_a(t, {}, {})"

    def _deeper(self) -> tuple[str, "Speller"]:
        return f"x{self.depth}", replace(self, depth=self.depth + 1)

    def any(self, selector: fx.Node) -> str:
        match selector:
            case fx.Players():
                return self.players(selector)
            case fx.Cards():
                return self.cards(selector)
            case fx.Amount():
                return self.amount(selector)
        assert isinstance(selector, fx.Condition), selector
        return self.condition(selector)

    def _slot(self, label: int, part: fx.Part, of: fx.Players | None = None) -> str:
        key = slot(int(label), part)
        return f"v.get({key}, ())" if of is None else f"in_laps(v, {key}, {self.players(of)})"

    def seat(self, player: fx.Players) -> str | None:
        """The seat itself, where there is sure to be just one."""
        return {fx.You: "s.you", fx.Them: self.them, fx.ActivePlayer: "t.active"}.get(type(player))

    def players(self, players: fx.Players) -> str:
        """The seats, in turn order from "you"."""
        if seat := self.seat(players):
            return f"({seat},)"
        x, inner = self._deeper()
        match players:
            case fx.PlayerRef(label, part):
                return f"still_in(t, {self._slot(label, part)})"
            case fx.Neighbour(of, left):
                return f"neighbours(t, {self.players(of)}, {1 if left else -1})"
            case fx.Holder(cards):
                return f"holders(t, {self.cards(cards)})"
            case fx.AllPlayers(None, None, None):
                return "t.turn_order(s.you)"
            case fx.AllPlayers(fx.You(), None, None):
                return "t.rivals(s.you)"
            case fx.AllPlayers(rank=fx.Rank(most, measure)):
                seats = self.players(fx.changed(players, rank=None))
                size = replace(inner, them=x).amount(measure)
                return f"ranked({seats}, {bool(most)}, lambda {x}: {size})"
        assert isinstance(players, fx.AllPlayers | fx.PlayerGroup), players
        return f"[{x} for {x} in t.turn_order(s.you) if {inner.is_among(x, players)}]"

    def is_among(self, seat: str, players: fx.Players) -> str:
        if one := self.seat(players):
            return f"{seat} == {one}"
        match players:
            case fx.PlayerGroup(members):
                return f"({' or '.join(self.is_among(seat, member) for member in members)})"
            case fx.AllPlayers(but, where, None):
                terms = [f"{seat} is not None"]
                terms += [f"not {self.is_among(seat, but)}"] if but else []
                return _all(terms + ([replace(self, them=seat).condition(where)] if where else []))
        return f"{seat} in {self.players(players)}"

    def zone(self, place: fx.Place) -> str:
        """The cards in a place. Those of a pile come top first."""
        first, stride = self.layout.first[place.zone], self.layout.stride
        is_a_pile = self.layout.owner[first] is None and place.end is not fx.End.BOTTOM
        order = "::-1" if is_a_pile else ":"
        if first < self.layout.shared:
            return f"t.zones[{first}][{order}]"
        if seat := self.seat(place.owner or fx.EVERYONE):
            return f"t.zones[{first} + {stride} * {seat}][{order}]"
        x, seats = f"x{self.depth}", self.players(place.owner or fx.EVERYONE)
        each = f"t.zones[{first} + {stride} * {x}]" + "[::-1]" * is_a_pile
        cards = f"[c{x} for {x} in {seats} for c{x} in {each}]"
        has_unowned = self.layout.is_special and place == fx.Place(TABLE)
        return f"({cards} + t.zones[{self.layout.middle}])" if has_unowned else cards

    def is_in(self, zone: str, place: fx.Place) -> str:
        terms = [f"t.layout.name[{zone}] == {self.constant(place.zone)}"]
        if place.owner is not None:
            terms.append(self.is_among(f"t.layout.keeper[{zone}]", place.owner))
        return _all(terms)

    def cards(self, cards: fx.Cards) -> str:
        x, inner = self._deeper()
        match cards:
            case fx.This():
                return "(() if s.this is None else (s.this,))"
            case fx.Itself():
                return f"({self.itself},)"
            case fx.CardRef(label, part, _, of):
                return self._slot(label, part, of)
            case fx.Host(attached):
                return f"hosts_of(t, {self.cards(attached)})"
            case fx.CardGroup(members):
                return f"[*dict.fromkeys([{', '.join(f'*{self.cards(m)}' for m in members)}])]"
            case fx.EndCards(pile, count, tests):
                return f"{self._passing(self.zone(pile), tests)}[:max(0, {self.amount(count)})]"
            case fx.LastPlayed(tests):
                return f"{self._passing('played_before(t, s)', tests)}[:1]"
            case fx.AllCards(rank=fx.Rank(most, measure)):
                pool = self.cards(fx.changed(cards, rank=None))
                size = replace(inner, itself=x).amount(measure)
                return f"ranked({pool}, {bool(most)}, lambda {x}: {size})"
            case Placed(fx.AllCards(rank=fx.Rank(most, measure)) as ranked, places, are_tied):
                pool = self.cards(fx.changed(ranked, rank=None))
                size, cut = replace(inner, itself=x).amount(measure), self.amount(places)
                return f"placed({pool}, {bool(most)}, lambda {x}: {size}, {cut}, {are_tied})"
            case fx.AllCards(fx.This(), tests):
                return f"((s.this,) if {self.condition(fx.CardIs(fx.THIS, tests))} else ())"
        assert isinstance(cards, fx.AllCards), cards
        among = cards.among or fx.Place(TABLE)
        pool = self.zone(among) if isinstance(among, fx.Place) else self.cards(among)
        return self._passing(pool, cards.tests)

    def _passing(self, pool: str, tests: tuple[fx.CardTest, ...]) -> str:
        x, inner = self._deeper()
        return f"[{x} for {x} in {pool} if {inner.passes(x, tests)}]" if tests else pool

    def includes(self, card: str, cards: fx.Cards) -> str:
        match cards:
            case fx.This():
                return f"{card} == s.this"
            case fx.CardGroup(members):
                return f"({' or '.join(self.includes(card, member) for member in members)})"
            case fx.AllCards(fx.Place() as place, tests, None):
                return _all([self.is_in(f"t.place[{card}]", place), self.passes(card, tests)])
            case fx.AllCards(None, tests, None):
                return self.passes(card, tests)
        return f"{card} in {self.cards(cards)}"

    def passes(self, card: str, tests: tuple[fx.CardTest, ...]) -> str:
        return _all([self._test(card, test) for test in tests])

    def _test(self, card: str, test: fx.CardTest) -> str:
        match test:
            case fx.IsA(key):
                return self.is_a.format(card, self.constant(key))
            case fx.Printed(field, words):
                return f"is_printed(t, {card}, {self.constant(field)}, {self.constant(words)})"
            case fx.AsNamed(label):
                return f"is_as_named(t, {card}, {self._slot(label, fx.Part.AMOUNT)})"
            case fx.OneOf(cards):
                return self.includes(card, cards)
            case fx.InState(state):
                return f"{self.constant(state)} in states_of(t, {card})"
            case fx.AttachedTo(hosts):
                return f"t.hosts.get({card}) in {self.cards(hosts)}"
            case fx.Such(condition):
                return replace(self, itself=card).condition(condition)
            case fx.Except(tests):
                return f"(not {self.passes(card, tests)})"
        assert isinstance(test, fx.Either), test
        return f"({' or '.join(self.passes(card, tests) for tests in test.options)})"

    def amount(self, amount: fx.Amount) -> str:
        x, inner = self._deeper()
        match amount:
            case fx.Number(value):
                return f"({value:d})"
            case fx.AmountRef(label, of):
                return f"sum({self._slot(label, fx.Part.AMOUNT, of)})"
            case fx.Count(cards):
                return f"len({self.cards(cards)})"
            case fx.CountPlayers(players):
                return f"len({self.players(players)})"
            case fx.LargestSet(cards, of_titles):
                return f"largest_set({'titles' if of_titles else 'values'}(t, {self.cards(cards)}))"
            case fx.Variety(cards):
                return f"len(set(titles(t, {self.cards(cards)})))"
            case fx.Stat(fx.Itself(), name) if name == VALUE:
                return f"value(t, {self.itself})"
            case fx.Stat(cards, name):
                return f"stat(t, {self.cards(cards)}, {self.constant(name)})"
            case fx.Stock(players, name):
                return self._total(f"stock(t, {{}}, {self.constant(name)})", players)
            case fx.Setting(players, name):
                return self._total(f"t.setting({self.constant(name)}, {{}})", players)
            case fx.CountersOn(cards, name):
                each = f"counters_on(t, {x}, {self.constant(name)})"
                return f"sum([{each} for {x} in {self.cards(cards)}])"
            case fx.GameNumber(name):
                return f"t.number({self.constant(name)})"
            case fx.Times(happening, within):
                events = f"events_in(t, s, {self.constant(within)})"
                wanted = f"{x}.verb in {self.constant(happening.verbs)}"
                fits = inner._fitted(x, happening)
                return f"sum([1 for {x} in {events} if {wanted} and {fits}])"
        assert isinstance(amount, fx.Arithmetic), amount
        return _ARITHMETIC[amount.operator].format(*map(self.amount, (amount.left, amount.right)))

    def _total(self, each: str, players: fx.Players) -> str:
        if seat := self.seat(players):
            return each.format(seat)
        x = f"x{self.depth}"
        return f"sum([{each.format(x)} for {x} in {self.players(players)}])"

    def _compared(self, number: str, comparison: fx.Comparison) -> str:
        bound = "" if comparison.amount is None else self.amount(comparison.amount)
        return f"({number} {comparison.relation.value} {bound})"

    def condition(self, condition: fx.Condition) -> str:
        x, inner = self._deeper()
        match condition:
            case fx.Compare(fx.AmountRef(label, of) as amount, comparison) if of is not None:
                # A player who never rolled has rolled neither high nor low.
                taken = self._slot(label, fx.Part.AMOUNT, of)
                return f"(bool({taken}) and {self._compared(self.amount(amount), comparison)})"
            case fx.Compare(amount, comparison):
                compared = self._compared(self.amount(amount), comparison)
                for side in (amount, comparison.amount):
                    match side:
                        case fx.Stat(fx.Itself(), name) if name in self.layout.stats:
                            # A card that has no health at all has not run out of it.
                            has = f"has_stat(t, {self.itself}, {self.constant(name)})"
                            return f"({compared} and {has})"
                return compared
            case fx.CardIs(fx.This(), tests):
                return f"(s.this is not None and {self.passes('s.this', tests)})"
            case fx.CardIs(cards, tests):
                return f"bool({self._passing(self.cards(cards), tests)})"
            case fx.Doomed(cards):
                return f"any([is_doomed(t, {x}) for {x} in {self.cards(cards)}])"
            case Unworn(_, size) as unworn:
                return f"(wear(t, s, {self.constant(unworn)}) < {self.amount(size)})"
            case Unspent(key, fx.Limit(times, per)):
                return f"(times_used(t, s, {self.constant(key)}, {self.constant(per)}) < {times:d})"
            case fx.Fact(player, key):
                known = f"t.facts.get(({x}, {self.constant(key)}))"
                return f"any([{known} for {x} in {self.players(player)}])"
            case fx.Among(player, players):
                return f"any([{inner.is_among(x, players)} for {x} in {self.players(player)}])"
            case fx.Done(label, of):
                return f"any({self._slot(label, fx.Part.DONE, of)})"
            case fx.Not(opposite):
                return f"(not {self.condition(opposite)})"
            case fx.AllOf(conditions):
                return _all(list(map(self.condition, conditions)))
        assert isinstance(condition, fx.AnyOf), condition
        return f"({' or '.join(map(self.condition, condition.conditions))})"

    def fits(self, e: str, pattern: fx.Happening) -> str:
        """Whether an event of the right verb fits the rest of a pattern."""
        if pattern.either:
            halves = (fx.changed(pattern, either=False, **{no: None}) for no in ("cards", "player"))
            return f"({' or '.join(self.fits(e, half) for half in halves)})"
        terms = []
        for field, players in (
            ("player", pattern.who),
            ("other", pattern.player),
            ("cause", pattern.cause),
        ):
            terms += [self.is_among(f"{e}.{field}", players)] if players else []
        if pattern.means is fx.Means.RULES:
            terms.append(f"{e}.through in t.library.rules")
        elif pattern.means:
            terms.append(f"{e}.kind == {self.constant(CLASH)}")
        if pattern.stock:
            terms.append(f"{e}.stock == {self.constant(pattern.stock)}")
        if pattern.amount:
            terms.append(self._compared(f"{e}.amount", pattern.amount))
        if pattern.place:
            terms += [f"{e}.zone is not None", self.is_in(f"{e}.zone", pattern.place)]
        if pattern.through:
            # An ability has the kind that it counts as, besides those of its card.
            either = replace(self, is_a=f"({{1}} == {e}.kind or is_a(t, {{0}}, {{1}}))")
            terms += [f"{e}.through is not None", either.passes(f"{e}.through", pattern.through)]
        if pattern.through and pattern.cause and pattern.verbs == ("destroy",):
            # "When one of your Ships destroys a Ship" is not about one that scuttles itself.
            terms.append(f"{e}.card != {e}.through")
        if pattern.cards:
            terms += [f"{e}.card is not None", self._is_played_or_used(e, pattern)]
        return _all(terms)

    def _fitted(self, e: str, pattern: fx.Happening) -> str:
        """Like `fits`, for a past event. Its card is judged by who had it then."""
        match pattern.cards:
            case fx.AllCards(fx.Place(owner=owner) as place, tests, None) if not pattern.either:
                is_there = (fx.IsA(THING),) * (place.zone == TABLE)
                anywhere = fx.changed(pattern, cards=fx.AllCards(None, (*is_there, *tests)))
                doer = replace(self, them=f"{e}.player") if pattern.who else self
                had = doer.is_among(f"{e}.holder", owner or fx.EVERYONE)
                if place.zone in (TABLE, HAND):
                    return _all([had, self.fits(e, anywhere)])
        return self.fits(e, pattern)

    def _is_played_or_used(self, e: str, pattern: fx.Happening) -> str:
        """An ability is no card, so only a pattern that asks for its kind sees it played."""
        assert pattern.cards is not None
        doer = replace(self, them=f"{e}.player") if pattern.who else self
        as_card = doer.includes(f"{e}.card", pattern.cards)
        if "play" not in pattern.verbs and "resolve" not in pattern.verbs:
            return as_card
        kinds = frozenset(node.key for node in fx.walk(pattern.cards) if isinstance(node, fx.IsA))
        by_kind = replace(doer, is_a=f"({{1}} == {e}.kind)").includes(f"{e}.card", pattern.cards)
        as_ability = f"{e}.kind in {self.constant(kinds)} and {by_kind}"
        return f"(({as_ability}) if {e}.ability else {as_card})"

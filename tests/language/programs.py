"""Programs made at random from the effect objects, in the forms that the compiler gives."""

from itertools import count
from random import Random

from magicnumbers import effects as fx
from magicnumbers.effects.schema import DISCARD_PILE, DRAW_PILE, HAND, TABLE, VALUE
from magicnumbers.games.turns import END_TURN, START_TURN
from magicnumbers.language.normal_form import attached, normalised

NOUNS = (
    fx.IsA("animal", "Animal"),
    fx.IsA("building", "Building"),
    fx.IsA("brass key", "Brass Key"),
)
STOCKS = (fx.POINTS, "gold", "poison")
BOUNDS = [
    relation for relation in fx.Relation if relation not in (fx.Relation.ODD, fx.Relation.EVEN)
]


def random_program(seed, *, is_thing):
    writer = _Writer(seed)
    abilities = [fx.OnPlay(writer.effect(2))]
    if is_thing:
        abilities = [writer.ability() for _ in range(writer.chance.randint(1, 2))]
    return normalised(fx.Program(tuple(abilities)))


class _Writer:
    def __init__(self, seed):
        self.chance, self._labels = Random(seed), count(1)

    def any_of(self, *makers):
        return self.chance.choice(makers)()

    def number(self):
        return fx.Number(self.chance.randint(1, 5))

    def comparison(self):
        return fx.Comparison(self.chance.choice(BOUNDS), self.number())

    def player(self, known=()):
        return self.chance.choice((fx.YOU, fx.YOU, fx.Neighbour(fx.YOU, True), *known))

    def group(self, depth):
        return self.any_of(
            lambda: fx.EVERYONE,
            lambda: fx.OPPONENTS,
            lambda: fx.AllPlayers(where=self.holding(fx.THEM)),
            lambda: fx.AllPlayers(fx.YOU, self.holding(fx.THEM)),
            lambda: fx.AllPlayers(rank=fx.Rank(depth % 2 == 0, fx.Stock(fx.THEM, self.stock()))),
        )

    def stock(self):
        return self.chance.choice(STOCKS)

    def tests(self):
        makers = (
            lambda: self.chance.choice(NOUNS),
            lambda: fx.Such(fx.Compare(fx.Stat(fx.ITSELF, VALUE), self.comparison())),
            lambda: fx.Such(fx.Compare(fx.CountersOn(fx.ITSELF, "rust"), self.comparison())),
            lambda: fx.Except((self.chance.choice(NOUNS),)),
            lambda: fx.Printed(fx.Field.TITLE, "Key"),
        )
        return tuple(make() for make in self.chance.sample(makers, self.chance.randint(0, 2)))

    def pool(self, zone, owner):
        return fx.AllCards(fx.Place(zone, owner if zone in (HAND, TABLE) else None), self.tests())

    def some(self, pool):
        return self.any_of(
            lambda: pool,
            lambda: fx.PickCards(pool, fx.ONE),
            lambda: fx.PickCards(pool, fx.Number(2), up_to=self.chance.random() < 0.5),
            lambda: fx.PickCards(pool, None),
            lambda: fx.PickCards(pool, fx.ONE, random=True),
        )

    def amount(self, who, depth=1):
        makers = [
            self.number,
            self.number,
            lambda: fx.Count(self.pool(self.chance.choice((TABLE, HAND, DISCARD_PILE)), who)),
            lambda: fx.Stock(who, self.stock()),
        ]
        if depth:
            operator = self.chance.choice(list(fx.Operator))
            makers.append(lambda: fx.Arithmetic(self.amount(who, 0), operator, self.amount(who, 0)))
        return self.any_of(*makers)

    def holding(self, who):
        return self.any_of(
            lambda: fx.Compare(fx.Stock(who, self.stock()), self.comparison()),
            lambda: fx.Compare(fx.Count(self.pool(TABLE, who)), self.comparison()),
            lambda: fx.Compare(fx.Count(self.pool(HAND, who)), self.comparison()),
            lambda: fx.Fact(who, "wearing hat", "wearing a hat"),
        )

    def condition(self, who):
        return self.any_of(
            lambda: self.holding(who),
            lambda: fx.Not(self.holding(who)),
            lambda: fx.AllOf((self.holding(who), self.holding(fx.YOU))),
            lambda: fx.AnyOf((self.holding(who), fx.Not(self.holding(fx.YOU)))),
            lambda: fx.Compare(self.amount(who), self.comparison()),
        )

    def duration(self):
        return self.chance.choice(
            (
                fx.Duration(fx.Until.TURN_ENDS),
                fx.Duration(fx.Until.NEXT_TURN_STARTS, fx.YOU),
                fx.Duration(fx.Until.DURING_TURNS, fx.YOU, 2),
                fx.Duration(fx.Until.GAME_ENDS),
            )
        )

    def deed(self, who):
        things = self.pool(TABLE, self.chance.choice((None, who)))
        bottom = fx.Place(DRAW_PILE, end=fx.End.BOTTOM)
        return self.any_of(
            lambda: fx.Do("draw", who, amount=self.amount(who)),
            lambda: fx.Do("gain", who, amount=self.amount(who), stock=self.stock()),
            lambda: fx.Do("lose", who, amount=self.amount(who), stock=self.stock()),
            lambda: fx.Do("destroy", who, self.some(things)),
            lambda: fx.Do("steal", who, self.some(things), duration=self.duration()),
            lambda: fx.Do("remove", who, self.some(self.pool(DISCARD_PILE, who))),
            lambda: fx.Do("discard", who, self.some(self.pool(HAND, who))),
            lambda: fx.Do("put", who, self.some(things), place=bottom),
            lambda: fx.Do(
                "add counters", who, self.some(things), amount=self.number(), stock="rust"
            ),
            lambda: fx.Do("skip", who, amount=self.number()),
        )

    def effect(self, depth, who=fx.YOU):
        whole = fx.NOTHING
        for _ in range(self.chance.randint(1, 2)):
            whole = attached(whole, self.step(depth, who))
        return whole

    def step(self, depth, who):
        if not depth or self.chance.random() < 0.35:
            return self.deed(who)
        label = next(self._labels)
        player, card = fx.PlayerRef(label), fx.CardRef(label)

        def inner(doer=who):
            return self.effect(depth - 1, doer)

        chosen = fx.LabelledCards(fx.PickCards(self.pool(TABLE, None), fx.ONE), label)
        opponent = fx.LabelledPlayers(fx.PickPlayers(fx.OPPONENTS), label)
        worth = fx.Do("gain", who, amount=fx.Stat(card, VALUE), stock=fx.POINTS)
        rolled = fx.Compare(fx.AmountRef(label), self.comparison())
        cost = fx.Do("discard", who, fx.PickCards(fx.AllCards(fx.Place(HAND, who)), self.number()))
        return self.any_of(
            lambda: fx.If(self.condition(who), inner()),
            lambda: fx.If(self.condition(who), self.deed(who), inner()),
            lambda: fx.May(who, inner()),
            lambda: fx.Pay(cost, inner()),
            lambda: fx.Modes(who, (fx.Mode(inner()), fx.Mode(self.deed(who)))),
            lambda: fx.Repeat(self.amount(who), inner()),
            lambda: fx.ForEach(self.group(depth), label, inner(player)),
            lambda: fx.in_sequence(fx.Do("choose", player=opponent), self.deed(player)),
            lambda: fx.in_sequence(fx.Do("destroy", who, chosen), worth),
            lambda: fx.in_sequence(
                fx.Step(fx.May(who, self.deed(who)), label), fx.If(fx.Done(label), inner())
            ),
            lambda: fx.in_sequence(
                fx.Step(fx.Do("roll", who, amount=fx.Dice(1, 6)), label), fx.If(rolled, inner())
            ),
            lambda: fx.Lasting(self.rule(depth - 1), self.duration()),
        )

    def happening(self):
        who = self.chance.choice((None, fx.YOU, fx.OPPONENTS))
        return self.any_of(
            lambda: fx.Happening(("play",), who, fx.AllCards(None, self.tests())),
            lambda: fx.Happening(("destroy",), who, self.pool(TABLE, fx.YOU)),
            lambda: fx.Happening(("draw",), who),
            lambda: fx.Happening(("gain",), who, stock=self.stock()),
            lambda: fx.Happening(("roll",), who, amount=self.comparison()),
        )

    def rule(self, depth):
        moment = fx.Happening((self.chance.choice((START_TURN, END_TURN)),), fx.YOU)
        change = self.chance.choice((fx.Change.ADD, fx.Change.SUBTRACT, fx.Change.SET))
        limit = fx.Setting(self.chance.choice((fx.YOU, fx.OPPONENTS)), "hand limit")
        return self.any_of(
            lambda: fx.Ban(self.happening()),
            lambda: fx.Adjust(limit, change, self.number()),
            lambda: fx.Adjust(fx.Stat(self.pool(TABLE, fx.YOU), VALUE), change, self.number()),
            lambda: fx.Trigger(self.happening(), self.effect(depth)),
            lambda: fx.Trigger(moment, self.effect(depth)),
            lambda: fx.While(self.condition(fx.YOU), fx.Ban(self.happening())),
        )

    def ability(self):
        return self.any_of(
            lambda: self.rule(2),
            lambda: self.rule(1),
            lambda: fx.Usable(self.effect(2), ("action",)),
            lambda: fx.Usable(self.effect(1), limit=fx.Limit(1, fx.Span.TURN)),
            lambda: fx.Watch(self.condition(fx.YOU), fx.Do("win")),
        )

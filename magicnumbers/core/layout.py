"""Numbers the zones of a schema: the shared ones first, then each seat's own."""

from functools import cache

from magicnumbers import effects as fx
from magicnumbers.core.laws import ADJUST
from magicnumbers.effects.schema import ANYWHERE, BEING_PLAYED, HAND, MIDDLE, TABLE, Schema

MAX_SEATS = 64
#: What any move out of play is also called.
LEAVE = "leave"


class Layout:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        shared = [zone for zone in schema.zones if not zone.personal]
        personal = [zone for zone in schema.zones if zone.personal]
        zones = shared + personal * MAX_SEATS
        self.shared, self.stride = len(shared), len(personal)
        #: A shared zone's number, or that of the first seat's.
        self.first = {zone.name: at for at, zone in enumerate(shared + personal)}
        self.name = [TABLE if zone.name == MIDDLE else zone.name for zone in zones]
        self.hidden = [zone.hidden for zone in zones]
        self.in_play = [name == TABLE for name in self.name]
        #: Whose each zone is. A player holds only the cards in their hand and on their table.
        self.keeper = [None] * self.shared + [seat for seat in range(MAX_SEATS) for _ in personal]
        held = (HAND, TABLE)
        self.owner = [s if n in held else None for s, n in zip(self.keeper, self.name, strict=True)]
        self.face_down = [z.hidden and z.name != HAND for z in zones]
        self.hands, self.tables = self._of_each_seat(HAND), self._of_each_seat(TABLE)
        self.stocks, self.spents = map(self._of_each_seat, (schema.stock, schema.spent))
        self.stock, self.spent = self.stocks[0], self.spents[0]
        self.is_special, self.middle = schema.is_special, self.first.get(MIDDLE, -1)
        self.stats = frozenset(schema.stats + schema.keywords)
        #: Each of those, the topic of the rules that change it, and whether it is a keyword.
        self.stat_topics = [
            (name, ADJUST[name], name not in schema.stats)
            for name in dict.fromkeys(schema.stats + schema.keywords)
        ]
        self.ceilings = {ceiling.name: ceiling.most for ceiling in schema.all(fx.Ceiling)}
        #: The number that damage to a player reduces.
        self.wounded_in = next((w.name for w in schema.all(fx.Wounds) if w.type is None), "")
        self.resolving = self.first[BEING_PLAYED]
        self.route = cache(self._route)

    def _of_each_seat(self, zone: str) -> list[int]:
        first = self.first[zone]
        return [first + self.stride * seat * (first >= self.shared) for seat in range(MAX_SEATS)]

    def __reduce__(self) -> tuple[object, ...]:
        return layout_of, (self.schema,)

    def count(self, seats: int) -> int:
        return self.shared + self.stride * seats

    def _route(self, origin: str, destination: str, by_force: bool) -> tuple[str, ...]:
        """All that a move between two zones is called, the most particular name first."""
        verbs = [
            verb
            for route in self.schema.routes
            if route.origin in (origin, ANYWHERE) and route.destination in (destination, ANYWHERE)
            for verb in (*(route.by_force if by_force else ()), *route.verbs)
        ]
        return (*verbs, LEAVE) if origin == TABLE != destination else (*verbs,)


@cache
def layout_of(schema: Schema) -> Layout:
    return Layout(schema)

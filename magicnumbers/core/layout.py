"""Numbers the zones of a schema: the shared ones first, then each seat's own."""

from functools import cache

from magicnumbers.effects.schema import ANYWHERE, BEING_PLAYED, HAND, TABLE, Schema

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
        self.name = [zone.name for zone in zones]
        self.hidden = [zone.hidden for zone in zones]
        self.in_play = [zone.name == TABLE for zone in zones]
        self.owner = [None] * self.shared + [seat for seat in range(MAX_SEATS) for _ in personal]
        self.hands = list(range(self.first[HAND], len(zones), self.stride))
        self.tables = list(range(self.first[TABLE], len(zones), self.stride))
        self.stock, self.spent = self.first[schema.stock], self.first[schema.spent]
        self.resolving = self.first[BEING_PLAYED]
        self._routes: dict[tuple[str, str, bool], tuple[str, ...]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return layout_of, (self.schema,)

    def count(self, seats: int) -> int:
        return self.shared + self.stride * seats

    def route(self, origin: str, destination: str, by_force: bool) -> tuple[str, ...]:
        """All that a move between two zones is called, the most particular name first."""
        key = origin, destination, by_force
        if key not in self._routes:
            verbs = [
                verb
                for route in self.schema.routes
                if route.origin in (origin, ANYWHERE)
                and route.destination in (destination, ANYWHERE)
                for verb in (*(route.by_force if by_force else ()), *route.verbs)
            ]
            self._routes[key] = (*verbs, LEAVE) if origin == TABLE != destination else (*verbs,)
        return self._routes[key]


@cache
def layout_of(schema: Schema) -> Layout:
    return Layout(schema)

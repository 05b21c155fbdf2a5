"""What the rules in force make of a card or a number. Nothing here changes the game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from magicnumbers import effects as fx
from magicnumbers.core.laws import ADJUST, BAN, COUNTS_AS, EXEMPTS, MARK, PERMIT, InForce
from magicnumbers.core.scope import Event, Scope, rolls_of
from magicnumbers.core.table import LARGEST, Table, clamped, natural
from magicnumbers.effects.lowered import Unworn
from magicnumbers.effects.schema import IN_POINTS, THING, VALUE

BLANK, TYPELESS = "blank", "has no subtypes"
_IMMUNITY, _TYPELESS = BAN["affect"], MARK[TYPELESS]
_BLANK, REVALUE = MARK[BLANK], ADJUST[VALUE]
REPOINT = ADJUST[IN_POINTS]

CHANGES: dict[fx.Change, Callable[[int, int], int]] = {
    fx.Change.ADD: lambda number, size: number + size,
    fx.Change.SUBTRACT: lambda number, size: number - size,
    fx.Change.MULTIPLY: lambda number, size: number * size,
    fx.Change.SET: lambda number, size: size,
    fx.Change.UNLIMITED: lambda number, size: LARGEST,
    fx.Change.FLOOR: max,
    fx.Change.CEILING: min,
}
#: Settings apply first, then additions, then doubling, and bounds last.
_LAYERS = {fx.Change.SET: 0, fx.Change.MULTIPLY: 2, fx.Change.CEILING: 3, fx.Change.FLOOR: 4}


def applied(rule: fx.Adjust | fx.Price | fx.DamageChange, number: int, size: int) -> int:
    result = CHANGES[rule.change](number, size)
    return result if rule.floor is None else max(result, min(number, rule.floor))


def rules(table: Table, topic: str) -> Sequence[InForce]:
    """The rules on a topic that hold now, oldest first."""
    entries = table.in_force.get(topic, ())
    if topic in table.reading:
        return ()
    for entry in entries:
        if entry.law.when or entry.law.bearers or _BLANK in table.in_force:
            break
    else:
        return entries
    outer, holding = table.reading, []
    table.reading += (topic,)
    for entry in entries:
        holding += _as_it_holds(table, entry)
    table.reading = outer
    return holding


def _as_it_holds(table: Table, entry: InForce) -> list[InForce]:
    law, scope = entry.law, entry.scope
    if not entry.serial and scope.this is not None and is_marked(table, scope.this, BLANK):
        return []
    if law.is_unowned:
        # Whatever it leaves to be chosen falls to the player who set it off.
        you = next(iter(table.turn_order(table.scope.you)), 0)
        entry = InForce(law, Scope(you, scope.source))
    found = [entry]
    if law.bearers:
        found = [
            InForce(law, Scope(holder, card, card), entry.serial, entry.once)
            for card in law.bearers(table, scope, scope.slots)
            if table.in_play(card) and (holder := table.holder(card)) is not None
            if not (_IMMUNITY in table.in_force and is_immune(table, card, entry))
        ]
    return [one for one in found if not law.when or law.when(table, one.scope, scope.slots)]


def covering(table: Table, topic: str, card: int) -> list[InForce]:
    """The rules on a topic whose cards include this one."""
    entries, outer, found = rules(table, topic), table.reading, []
    table.reading += (topic,)
    for entry in entries:
        if entry.law.includes(table, entry.scope, entry.scope.slots, card):
            found.append(entry)
    if found and _IMMUNITY in table.in_force:
        found = [entry for entry in found if not is_immune(table, card, entry)]
    table.reading = outer
    return found


def covered(table: Table, topic: str) -> list[int]:
    """The cards of all the rules on a topic."""
    entries, outer = rules(table, topic), table.reading
    cards: list[int] = []
    table.reading += (topic,)
    for entry in entries:
        cards += _reached(table, entry)
    table.reading = outer
    return cards


def _reached(table: Table, entry: InForce) -> Sequence[int]:
    cards = entry.law.cards(table, entry.scope, entry.scope.slots)
    if _IMMUNITY not in table.in_force:
        return cards
    return [card for card in cards if not is_immune(table, card, entry)]


def is_immune(table: Table, card: int | None, entry: InForce) -> bool:
    """Whether a card in play "can't be affected by" the card that a rule comes from."""
    source, you = entry.scope.source, entry.scope.you
    if card is None or source in (None, card) or source in table.library.rules:
        return False
    if not table.in_play(card):
        return False
    bans = rules(table, _IMMUNITY)
    if _IMMUNITY in table.reading:
        # What is asked is whether the immunity itself has been blanked.
        bans = [b for b in table.in_force[_IMMUNITY] if not (b.law.when or b.law.bearers)]
    event = Event("affect", you, card, holder=table.holder(card), cause=you, through=source)
    # A card that guards others does not shut out its own text.
    others = (ban for ban in bans if ban.scope.source != source)
    return any(ban.law.fits(table, ban.scope, ban.scope.slots, event) for ban in others)


def binds(table: Table, entry: InForce, event: Event) -> bool:
    """Whether a rule about events fits one, and the card that it is said of is not immune."""
    law, scope = entry.law, entry.scope
    if not law.fits(table, scope, scope.slots, event):
        return False
    if _IMMUNITY not in table.in_force or event.verb == "affect":
        return True
    pattern = law.rule.happening
    subject = event.through if pattern.through else None if pattern.who else event.card
    return not is_immune(table, subject, entry)


def is_marked(table: Table, card: int, mark: str) -> bool:
    return MARK[mark] in table.in_force and bool(covering(table, MARK[mark], card))


def ban_on(table: Table, event: Event) -> InForce | None:
    """The rule that forbids an event, if any."""
    if BAN[event.verb] in table.in_force:
        for ban in rules(table, BAN[event.verb]):
            if binds(table, ban, event) and not _is_lifted(table, ban, event):
                return ban
    return None


def _is_lifted(table: Table, ban: InForce, event: Event) -> bool:
    """Whether a card permits the very thing that a special rule forbids."""

    if ban.scope.source not in table.library.rules:
        return False
    for exemption in table.in_force.get(EXEMPTS, ()):
        is_its_own = exemption.scope.source == table.scope.source
        if is_its_own and exemption.law.rule.terms <= terms_of(ban.law.rule):
            return True
    return PERMIT in table.in_force and any(
        event.verb in permit.law.rule.happening.verbs
        and _circumstances(permit) == _circumstances(ban)
        and permit.law.fits(table, permit.scope, permit.scope.slots, event)
        for permit in rules(table, PERMIT)
    )


def _circumstances(entry: InForce) -> set[fx.Node]:
    return {n for n in fx.walk(entry.law.rule) if isinstance(n, fx.InState | fx.Such)}


def terms_of(tree: fx.Node) -> frozenset[fx.Node]:
    """The types, states and numbers that something speaks of, whosever they are."""
    found = {n for n in fx.walk(tree) if isinstance(n, fx.IsA | fx.InState)} - {fx.IsA(THING)}
    numbers = (n.name for n in fx.walk(tree) if isinstance(n, fx.Stat | fx.Stock))
    return frozenset(found | {fx.GameNumber(name) for name in numbers})


def adjusted(table: Table, name: str, player: int, base: int) -> int:
    """A number from the rules, as cards have changed it for a player."""
    topic = ADJUST[name]
    if topic not in table.in_force:
        return base
    entries = rules(table, topic)
    table.reading += (topic,)
    for entry in sorted(entries, key=_is_on_top) if len(entries) > 1 else entries:
        law, scope = entry.law, entry.scope
        if player in law.players(table, scope, scope.slots):
            base = applied(law.rule, base, law.amount(table, scope, scope.slots, player))
    table.reading = table.reading[:-1]
    return natural(base)


def _is_on_top(entry: InForce) -> int:
    """A new limit replaces the base, whenever it came; increases then apply on top of it."""
    change = entry.law.rule.change
    return (
        0 if change is fx.Change.UNLIMITED else 1 if change is fx.Change.MULTIPLY else _layer(entry)
    )


def revalued(table: Table) -> dict[int, int]:
    """The cards in play that a rule gives a new value, with those values."""
    changed: dict[int, int] = {}
    entries = rules(table, REVALUE)
    table.reading += (REVALUE,)
    for entry in sorted(entries, key=_layer) if table.layout.is_special else entries:
        law, scope = entry.law, entry.scope
        for card in _reached(table, entry):
            if table.in_play(card):
                size = law.amount(table, scope, scope.slots, card)
                changed[card] = applied(
                    law.rule, changed.get(card, table.designs[card].value), size
                )
    table.reading = table.reading[:-1]
    for card, number in changed.items():
        changed[card] = natural(number)
    return changed


def values(table: Table, cards: Iterable[int]) -> list[int]:
    """What cards are worth now. One that has just left play is worth what it was then."""
    printed = table.library.values
    if REVALUE not in table.in_force and not table.departed:
        return [*map(printed.__getitem__, cards)]
    changed = revalued(table) if REVALUE in table.in_force else {}
    for card, gone in table.departed.items():
        if not table.in_play(card):
            changed[card] = gone.value
    return [changed.get(card, printed[card]) for card in cards]


def value(table: Table, card: int) -> int:
    if REVALUE in table.in_force or card in table.departed:
        return values(table, (card,))[0]
    return table.library.values[card]


def stat(table: Table, cards: Iterable[int], name: str) -> int:
    if name == VALUE:
        return sum(values(table, cards))
    if name == IN_POINTS:
        return sum(points_of(table, card) for card in cards)
    if name in table.layout.stats:
        total = 0
        for card in cards:
            total += own_stat(table, card, name)
        return total
    return sum(
        _gathered(table, card).get(name, 0) + table.designs[card].printed_stats.get(name, 0)
        for card in cards
    )


def points_of(table: Table, card: int) -> int:
    """What a Thing adds to its controller's score, as rules have changed that."""
    points, entries = table.designs[card].points, covering(table, REPOINT, card)
    table.reading += (REPOINT,)
    for entry in sorted(entries, key=_layer) if table.in_play(card) else ():
        size = entry.law.amount(table, entry.scope, entry.scope.slots, card)
        points = applied(entry.law.rule, points, size)
    table.reading = table.reading[:-1]
    return clamped(points)


def _gathered(table: Table, card: int) -> Mapping[str, int]:
    """Its damage and the like; for a card that has just left play, as they were."""
    is_gone = card in table.departed and not table.in_play(card)
    return table.departed[card].stats if is_gone else table.stats.get(card, {})


def _layer(entry: InForce) -> int:
    return _LAYERS.get(entry.law.rule.change, 1)


def own_stat(table: Table, card: int, name: str) -> int:
    """One of the deck's stats or keywords, as it stands."""
    design, topic = table.designs[card], ADJUST[name]
    if not table.in_play(card):
        return (table.departed.get(card) or design).stats.get(name, 0)
    number = design.stats.get(name, 0)
    if name in design.dice and (rolled := table.slots.get(rolls_of(card))):
        number = rolled[[*design.dice].index(name)]
    damage = (
        table.stats[card].get(fx.DAMAGE, 0)
        if name == design.reduced_in and card in table.stats
        else 0
    )
    if _BLANK in table.in_force and name in table.layout.schema.keywords:
        number *= not is_marked(table, card, BLANK)
    if topic in table.in_force and (entries := covering(table, topic, card)):
        table.reading += (topic,)
        for entry in sorted(entries, key=_layer):
            size = entry.law.amount(table, entry.scope, entry.scope.slots, card)
            if _layer(entry) >= _LAYERS[fx.Change.CEILING]:
                number, damage = number - damage, 0
            if entry.law.rule.change is fx.Change.FLOOR:
                size = min(size, design.stats.get(name, 0))  # It holds a stat up, and lifts none.
            was, number = number, applied(entry.law.rule, number, size)
            if (
                size
                and entry.law.rule.change is fx.Change.SET
                and name in table.layout.schema.keywords
            ):
                number = max(was, number)  # Being given a keyword never weakens it.
        table.reading = table.reading[:-1]
    return natural(number - damage)


def hardiness(table: Table, card: int) -> int:
    """How much more damage it takes to wear a card out."""
    design = table.designs[card]
    damage = 0 if design.reduced_in else table.stats.get(card, {}).get(fx.DAMAGE, 0)
    return natural(own_stat(table, card, design.wounded_in) - damage)


def has_stat(table: Table, card: int, name: str) -> bool:
    return name in table.designs[card].stats or own_stat(table, card, name) > 0


def stats_of(table: Table, card: int) -> dict[str, int]:
    """All the deck's stats and keywords that a card has."""
    printed, is_in_play, stats = table.designs[card].stats, table.in_play(card), {}
    for name, topic, is_a_keyword in table.layout.stat_topics:
        if name in printed or topic in table.in_force or not is_in_play:
            size = own_stat(table, card, name)
            if size or (name in printed and not is_a_keyword):
                stats[name] = size
    return stats


def states_of(table: Table, card: int) -> Collection[str]:
    """For a card that has just left play, those that it was in."""
    is_gone = card in table.departed and not table.in_play(card)
    return table.departed[card].states if is_gone else table.states.get(card, ())


def stock(table: Table, player: int, name: str) -> int:
    return table.scores[player] if name == fx.POINTS else table.stocks.get((player, name), 0)


def counters_on(table: Table, card: int, name: str) -> int:
    gone = card in table.departed and not table.in_play(card)
    counters = table.departed[card].counters if gone else table.counters.get(card, {})
    return counters.get(name, 0) if name else sum(counters.values())


def is_a(table: Table, card: int, key: str) -> bool:
    design = table.designs[card]
    if COUNTS_AS in table.in_force:
        said = [entry.law.rule for entry in covering(table, COUNTS_AS, card)]
        schema = table.layout.schema
        said = [r for r in said if r.kind.key == key or (r.is_so and schema.is_under(r.kind, key))]
        if said:
            return bool(said[-1].is_so)  # The newest has the last word.
    if key in design.names:
        is_stripped = _TYPELESS in table.in_force and key in design.subtypes
        return not (is_stripped and is_marked(table, card, TYPELESS))
    # One that stays and lacks the name is no Thing.
    return key == table.layout.schema.staying_kind and table.in_play(card) and not design.stays


def holders(table: Table, cards: Iterable[int]) -> list[int]:
    """Who has the cards. For one that has just left play, who had it."""
    found = [
        table.departed[card].holder
        if card in table.departed and table.holder(card) is None
        else table.holder(card)
        for card in cards
    ]
    return [seat for seat in dict.fromkeys(found) if seat is not None and seat not in table.out]


def wear(table: Table, scope: Scope, rule: Unworn) -> int:
    """How much of one of its rules a card has used up since it came into play."""
    card = scope.this or 0
    return table.stats.get(card, {}).get(wear_key(table, card, rule), 0)


def wear_key(table: Table, card: int, rule: Unworn) -> str:
    gifts = covering(table, ADJUST[rule.keyword], card) if rule.keyword else ()
    return f"{rule.key} {gifts[-1].serial} {gifts[-1].scope.source}" if gifts else rule.key

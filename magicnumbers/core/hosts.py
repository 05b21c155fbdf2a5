"""Cards that are attached to others: where one may go, and the choosing of its host."""

from collections.abc import Sequence

from magicnumbers.core import reading, zones
from magicnumbers.core.events import announce, is_banned
from magicnumbers.core.laws import HOST_LIMIT, PLAYED_ONTO
from magicnumbers.core.table import NO_HOST, Table
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES
from magicnumbers.engine.records import record

ATTACH = "attach"


def can_carry(table: Table, host: int, card: int) -> bool:
    above: int | None = host
    while above is not None and above != card:
        above = table.hosts.get(above)
    if above == card or not table.in_play(host):
        return False
    for entry in reading.covering(table, HOST_LIMIT, card):
        law, scope = entry.law, entry.scope
        if host in law.others(table, scope, scope.slots):
            carried = [c for c, its in table.hosts.items() if its == host and c != card]
            alike = [c for c in carried if law.includes(table, scope, scope.slots, c)]
            if len(alike) >= law.amount(table, scope, scope.slots, host):
                return False
    return True


def hosts_for(table: Table, player: int, card: int) -> list[int] | None:
    """Where a player could play a card; None if no rule says that it needs a host."""
    entries = [e for e in reading.covering(table, PLAYED_ONTO, card) if e.scope.you == player]
    found = (host for e in entries for host in e.law.others(table, e.scope, e.scope.slots))
    able = [
        host
        for host in dict.fromkeys(found)
        if can_carry(table, host, card) and not is_banned(table, "target", player, host)
    ]
    return able if entries else None


def attach(table: Table, who: int, card: int, host: int) -> None:
    table.hosts = {**table.hosts, card: host}
    table.tell(ATTACH, who, (card,), words=table.designs[host].title)
    announce(table, ATTACH, who, card)


@record
class ChooseHost:
    """A card that needs a host has come into play. With none to be had, it is soon destroyed."""

    player: int
    card: int

    def run(self, table: Table) -> None:
        hosts: Sequence[int] | None = hosts_for(table, self.player, self.card)
        if hosts:
            moves = tuple(Move(self.player, CHOOSES, h) for h in zones.distinct(table, hosts))
            about = "a card to attach it to"
            table.ask(self, Decision(self.player, "choice", moves, about, self.card, not moves[1:]))
        elif hosts is not None:
            table.hosts = {**table.hosts, self.card: NO_HOST}

    def answer(self, table: Table, move: Move) -> None:
        assert move.card is not None
        attach(table, self.player, self.card, move.card)

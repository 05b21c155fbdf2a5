"""The attacks that a player may make on their turn."""

from collections.abc import Iterator

from magicnumbers.core import playing, reading, zones
from magicnumbers.core.laws import SORTIE, InForce
from magicnumbers.core.primitives import attacking
from magicnumbers.engine import Move
from magicnumbers.engine.moves import ATTACKS
from magicnumbers.games.allowances import Allowances, Use


def _use_of(entry: InForce, attacker: int) -> Use | None:
    rule, scope = entry.law.rule, entry.scope
    counted = attacker if rule.is_each else scope.source
    return (rule.limit.per, counted or 0, entry.law, scope.you) if rule.limit else None


def _is_spent(game: Allowances, entry: InForce, attacker: int) -> bool:
    rule, use = entry.law.rule, _use_of(entry, attacker)
    is_used_up = use is not None and game.uses.count(use) >= rule.limit.times
    return is_used_up or bool(game.refusal_of_kinds(entry.scope.you, rule.kinds))


def _allowed(game: Allowances, player: int) -> Iterator[tuple[Move, InForce]]:
    """Those that spend no play come first."""
    for entry in sorted(reading.rules(game, SORTIE), key=lambda entry: len(entry.law.rule.kinds)):
        law, given = entry.law, (game, entry.scope, entry.scope.slots)
        if entry.scope.you != player or playing.ban_on_kind(game, player, entry, law.rule.kinds):
            continue
        own = [c for c in law.cards(*given) if game.holder(c) == player]
        cards = zones.distinct(game, law.others(*given)) if law.rule.others else ()
        seats = law.players(*given) if law.rule.players else ()
        for attacker in zones.distinct(game, [c for c in own if not _is_spent(game, entry, c)]):
            for card, seat in (*((None, s) for s in seats), *((c, None) for c in cards)):
                event = attacking.attack_on(game, attacker, card, seat)
                if card != attacker and not reading.ban_on(game, event):
                    yield Move(player, ATTACKS, attacker, seat, card), entry


def attacks(game: Allowances, player: int) -> tuple[Move, ...]:
    return tuple(dict.fromkeys(move for move, _ in _allowed(game, player)))


def make(game: Allowances, move: Move) -> None:
    assert move.card is not None
    entry = next(entry for allowed, entry in _allowed(game, move.player) if allowed == move)
    game.spend(entry.law.rule.kinds, _use_of(entry, move.card))
    cards, seats = ([] if it is None else [it] for it in (move.number, move.seat))
    attacking.attack(game, (move.card,), cards, seats)


def refusal(game: Allowances, move: Move) -> str:
    assert move.card is not None
    event = attacking.attack_on(game, move.card, move.number, move.seat)
    entries = [
        entry
        for entry in reading.rules(game, SORTIE)
        if entry.scope.you == move.player == event.player
        and move.card in entry.law.cards(game, entry.scope, entry.scope.slots)
    ]
    if not entries:
        return "no rule lets them attack with that card"
    if ban := reading.ban_on(game, event):
        return playing.forbidden_by(game, ban)
    if all(_is_spent(game, entry, move.card) for entry in entries):
        return "the attacks that the rules allow are spent"
    return "no rule lets it attack that"

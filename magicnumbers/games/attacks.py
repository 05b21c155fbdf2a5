"""The attacks that a player may make on their turn."""

from collections.abc import Iterable, Iterator

from magicnumbers import effects as fx
from magicnumbers.core import playing, prices, reading, zones
from magicnumbers.core.laws import ADJUST, FARE, MARK, SORTIE, InForce
from magicnumbers.core.primitives import attacking
from magicnumbers.engine import Move
from magicnumbers.engine.moves import ATTACKS
from magicnumbers.games.allowances import Allowances, Use

#: The stat for how often a card may attack in a turn, and the marks that force an attack.
ATTACKS_A_TURN, MUST_ATTACK, GUARDS = "attacks per turn", "must attack", "must be attacked"


def _use_of(entry: InForce, attacker: int) -> Use | None:
    rule, scope = entry.law.rule, entry.scope
    counted = attacker if rule.is_each else scope.source
    return (rule.limit.per, counted or 0, entry.law, scope.you) if rule.limit else None


def _is_spent(game: Allowances, entry: InForce, attacker: int) -> bool:
    rule, use = entry.law.rule, _use_of(entry, attacker)
    is_used_up = use is not None and game.uses.count(use) >= rule.limit.times
    is_spent = is_used_up or bool(game.refusal_of_kinds(entry.scope.you, rule.kinds))
    return is_spent and not _has_another(game, entry, attacker)


def _made_by(attacker: int) -> Use:
    return fx.Span.TURN, attacker, None, 0


def _has_another(game: Allowances, entry: InForce, attacker: int) -> bool:
    """Whether a card that has attacked this turn is allowed to again, at no cost in plays."""
    if ADJUST[ATTACKS_A_TURN] not in game.in_force:
        return False
    rule, made = entry.law.rule, game.uses.count(_made_by(attacker))
    usual = rule.limit.times if rule.limit and rule.is_each else 1
    # "Twice each turn" does not add to another "twice", as "an extra time" does.
    most, extra = usual, 0
    for each in reading.covering(game, ADJUST[ATTACKS_A_TURN], attacker):
        size = each.law.amount(game, each.scope, each.scope.slots, attacker)
        if each.law.rule.change is fx.Change.SET:
            most = max(most, size)
        else:
            extra += reading.applied(each.law.rule, usual, size) - usual
    return usual <= made < most + extra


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
                is_too_dear = FARE in game.in_force and prices.fare(game, event) is None
                if card != attacker and not (is_too_dear or reading.ban_on(game, event)):
                    yield Move(player, ATTACKS, attacker, seat, card), entry


def attacks(game: Allowances, player: int) -> tuple[Move, ...]:
    moves = tuple(dict.fromkeys(move for move, _ in _allowed(game, player)))
    return _past_the_guards(game, moves) if MARK[GUARDS] in game.in_force else moves


def _past_the_guards(game: Allowances, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """A card that could attack a player's guard can attack nothing else of theirs."""

    def front(move: Move) -> tuple[int | None, int | None]:
        return move.card, move.seat if move.number is None else game.holder(move.number)

    guards = reading.covered(game, MARK[GUARDS])
    guarded = {front(move) for move in moves if move.number in guards}
    return tuple(move for move in moves if move.number in guards or front(move) not in guarded)


def owed(game: Allowances, moves: Iterable[Move]) -> int | None:
    """A card that must attack, and can with one of these moves, but has not yet this turn."""
    if MARK[MUST_ATTACK] not in game.in_force:
        return None
    bound = reading.covered(game, MARK[MUST_ATTACK])
    able = (move.card for move in moves if move.verb == ATTACKS and move.card is not None)
    return next((card for card in able if card in bound and _made_by(card) not in game.uses), None)


def make(game: Allowances, move: Move) -> None:
    assert move.card is not None
    entry = next(entry for allowed, entry in _allowed(game, move.player) if allowed == move)
    if not _has_another(game, entry, move.card):
        game.spend(entry.law.rule.kinds, _use_of(entry, move.card))
    game.spend((), _made_by(move.card))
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
    if prices.fare(game, event) is None:
        return "they cannot pay for the attack"
    if all(_is_spent(game, entry, move.card) for entry in entries):
        return "the attacks that the rules allow are spent"
    if any(allowed == move for allowed, _ in _allowed(game, move.player)):
        return "another card must be attacked first"
    return "no rule lets it attack that"

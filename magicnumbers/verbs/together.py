"""What several players do at one moment, though they choose in turn."""

from itertools import pairwise

from magicnumbers import effects as fx
from magicnumbers.effects.schema import DISCARD_PILE, DRAW_PILE, HAND
from magicnumbers.verbs.entry import VERBS


def _is_a_pass(step: fx.Effect) -> bool:
    do = fx.unlabelled(step)
    return isinstance(do, fx.Do) and do.verb in ("give", "steal") and fx.contains(do, fx.Neighbour)


def _is_a_choice(step: fx.Effect) -> bool:
    return getattr(fx.unlabelled(step), "verb", "") == "choose"


def is_passed_round(effect: fx.Effect) -> bool:
    """Whether each player passes cards on, so that none must be passed twice."""
    moves = [step for step in fx.steps_of(effect) if not _is_a_choice(step)]
    return bool(moves) and all(map(_is_a_pass, moves))


def stages(effect: fx.Effect) -> list[fx.Effect]:
    """The parts of each player's lap. Everyone does one before anyone does the next."""
    steps = fx.steps_of(effect)
    cuts, latest = {0, _pooled_at(steps), len(steps)}, None
    for at, step in enumerate(steps):
        if not _is_a_choice(step):
            if latest is not None and _is_a_pass(step) != _is_a_pass(steps[latest]):
                cuts.add(latest + 1)
            latest = at
    return [fx.in_sequence(*steps[start:end]) for start, end in pairwise(sorted(cuts))] or [effect]


def is_a_swap(steps: tuple[fx.Effect, ...]) -> bool:
    """Whether the steps end with two players taking all of each other's cards."""
    last = [fx.unlabelled(step) for step in steps if getattr(step, "verb", "") != "choose"]
    return len(last) == 2 and all(
        isinstance(step, fx.Do)
        and step.verb in ("steal", "give")
        and isinstance(step.cards, fx.AllCards)
        for step in last
    )


def standing_of_each(effect: fx.Effect) -> fx.Amount | fx.Condition | None:
    """What a player's lap opens by reading, if an earlier player's lap could have changed it."""
    match fx.unlabelled(next(iter(fx.steps_of(effect)), fx.NOTHING)):
        case fx.If(condition) if _is_of_others(condition):
            read: fx.Amount | fx.Condition = condition
        case fx.Do(amount=amount, player=player) if amount and not isinstance(amount, fx.Number):
            if not player and not _is_of_others(amount):
                return None
            read = amount
        case _:
            return None
    open_ended = (fx.PickCards, fx.PickPlayers, fx.PickNumber, fx.Dice, fx.Earlier, fx.EndCards)
    return None if fx.contains(read, *open_ended, fx.LabelledCards, fx.LabelledPlayers) else read


def _is_of_others(read: fx.Node) -> bool:
    is_shared = any(isinstance(node, fx.Place) and not node.owner for node in fx.walk(read))
    return is_shared or fx.contains(read, fx.AllPlayers, fx.Neighbour, fx.You)


def ranked_once(effect: fx.Effect) -> fx.Players | None:
    """ "The player with the least" is one player for every lap, though the laps may change that."""
    first = fx.unlabelled(next(iter(fx.steps_of(effect)), fx.NOTHING))
    player: fx.Players | None = getattr(first, "player", None)
    pick = getattr(player, "players", player)
    is_ranked = isinstance(pick, fx.PickPlayers) and getattr(pick.among, "rank", None)
    return player if is_ranked and not fx.contains(pick, fx.PlayerRef, fx.CardRef) else None


def _pooled_at(steps: tuple[fx.Effect, ...]) -> int:
    """The first step that takes from a pile, or your hand, after one that added to it; or 0."""
    pools: set[str | fx.Place] = set()
    for at, step in enumerate(steps):
        deeds = [node for node in fx.walk(step) if isinstance(node, fx.Do)]
        places = [n for do in deeds for n in fx.walk(do.cards) if isinstance(n, fx.Place)]
        origins = {*places, *(place.zone for place in places)}
        origins |= {DRAW_PILE for do in deeds if do.verb == "draw"}
        if pools & origins:
            return at
        pools |= {VERBS[do.verb].destination(do) for do in deeds} & {DRAW_PILE, DISCARD_PILE}
        pools |= {fx.Place(HAND, fx.YOU) for do in deeds if (do.verb, do.who) == ("steal", fx.YOU)}
    return 0

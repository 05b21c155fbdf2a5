"""A card's abilities as the generator hands them over, and the topics that they are filed under."""

from collections.abc import Callable, Sequence
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.core.scope import Scope
from magicnumbers.effects import lowered
from magicnumbers.engine.records import record


class _Topics(dict[str, str]):
    """Looking a topic up is quicker than spelling it out."""

    def __init__(self, family: str) -> None:
        self._family = family

    def __missing__(self, concern: str) -> str:
        self[concern] = topic = f"{self._family} {concern}"
        return topic


BAN, TRIGGER, REPLACEMENT = _Topics("ban"), _Topics("trigger"), _Topics("replacement")
ADJUST, MARK, ENDS = _Topics("adjust"), _Topics("mark"), _Topics("ends")
AT_MOST, COUNTS_AS, FREE_PLAY, SEES, WATCH = "at most", "counts as", "free play", "sees", "watch"
GRANTED, PERMIT, PRICE, PERISHES = "granted ability", "permit", "price", "perishes"
DAMAGE_CHANGE, SORTIE, MAY_BLOCK = "damage change", "sortie", "may block"
PLAYED_ONTO, HOST_LIMIT, PLAYS_FROM = "played onto", "host limit", "plays from"
SHIELD, BOUND, EXEMPTS, TOLL = "shield", "bound", "exempts", "toll"
ARRIVES_IN, FARE = "arrives in", "fare"

_PLAIN_TOPICS: dict[type, str] = {
    fx.AtMost: AT_MOST,
    fx.CountsAs: COUNTS_AS,
    fx.FreePlay: FREE_PLAY,
    fx.Sees: SEES,
    fx.Watch: WATCH,
    lowered.WatchEach: WATCH,
    fx.Usable: GRANTED,
    fx.Permit: PERMIT,
    fx.Price: PRICE,
    fx.DamageChange: DAMAGE_CHANGE,
    fx.Shield: SHIELD,
    fx.Toll: TOLL,
    fx.Fare: FARE,
    lowered.ArrivesIn: ARRIVES_IN,
    fx.PlaysFrom: PLAYS_FROM,
    lowered.Exempts: EXEMPTS,
    fx.MayBlock: MAY_BLOCK,
    fx.PlayedOnto: PLAYED_ONTO,
    fx.HostLimit: HOST_LIMIT,
    lowered.Perishes: PERISHES,
    lowered.Sortie: SORTIE,
}


def topics_of(rule: fx.Ability) -> tuple[str, ...]:
    match rule:
        case fx.Ban(happening) | fx.Trigger(happening) | fx.Replacement(happening):
            family = {fx.Ban: BAN, fx.Trigger: TRIGGER, fx.Replacement: REPLACEMENT}[type(rule)]
            return tuple(family[verb] for verb in happening.verbs)
        case fx.Adjust(fx.Stat(name=name) | fx.Setting(name=name) | fx.GameNumber(name)):
            return (ADJUST[name],)
        case fx.Adjust(fx.Stock()):
            return (BOUND,)
        case lowered.Ends(verb):
            return (ENDS[verb],)
        case fx.Marked(mark=mark):
            return (MARK[mark],)
    return (_PLAIN_TOPICS[type(rule)],) if type(rule) in _PLAIN_TOPICS else ()


#: Cards are out of the game for a time, and each loan names the zone that its card goes back to.
AWAY = "out of the game"


class Generated:
    """Generated functions do not pickle, so each is found again by its place in its script."""

    __slots__ = ("index", "script")
    script: Any
    index: int

    def __reduce__(self) -> tuple[object, ...]:
        return _found_again, (self.script, self.index)


def _found_again(script: Any, index: int) -> object:
    return script.made[index]


class Routine(Generated):
    """A stretch of an effect, up to its next chance to wait. It is a frame for the stack."""

    __slots__ = ("check", "run")
    run: Callable[..., Any]
    #: What must be possible for it to be offered.
    check: "Routine | None"


class Law(Generated):
    """One ability. Each function takes the table, a scope and its slots, and then what is noted."""

    __slots__ = (
        *("amount", "bearers", "cards", "effect", "fits", "holds", "includes"),
        *("is_about_this", "is_unowned", "others", "players", "rule", "topics", "wear", "when"),
    )
    rule: Any
    topics: tuple[str, ...]
    is_about_this: bool
    #: Whether it is a special rule with no "you".
    is_unowned: bool
    #: What its card counts its uses under, if those wear it out.
    wear: lowered.Unworn | None
    #: Whether it is in force, if that can vary.
    when: Callable[..., bool] | None
    #: The cards that it is granted to, if it is not its own card's.
    bearers: Callable[..., Sequence[int]] | None
    #: Its own condition.
    holds: Callable[..., bool] | None
    #: Takes an event.
    fits: Callable[..., bool]
    players: Callable[..., Sequence[int]]
    cards: Callable[..., Sequence[int]]
    others: Callable[..., Sequence[int]]
    #: Takes a card.
    includes: Callable[..., bool]
    #: Takes the player or the card that is adjusted.
    amount: Callable[..., int]
    effect: Routine


@record
class InForce:
    """A standing rule, and the scope in which its words are read."""

    law: Law
    scope: Scope
    #: The serial of its Timed record, if it is not the text of a Thing in play.
    serial: int = 0
    #: Whether its first use spends it.
    once: bool = False


@record
class Timed:
    """A lasting rule, or a loan of Things, waiting for its duration to run out."""

    law: Law | None
    scope: Scope
    serial: int
    until: fx.Until
    whose: int | None
    turns: int
    once: bool = False
    #: Whether it ends early if its card leaves play.
    tied: bool = False
    #: Each borrowed Thing, and who gets it back.
    loans: tuple[tuple[int, int], ...] = ()
    #: Whether one of the turns that it counts is under way.
    begun: bool = False
    #: A state that the cards of `loans` come out of, in place of going back; or AWAY.
    state: str = ""

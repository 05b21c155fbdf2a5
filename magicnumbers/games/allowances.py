"""What a player may play and use on their turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from magicnumbers import effects as fx
from magicnumbers.core import playing, reading, standing, zones
from magicnumbers.core.laws import (
    ADJUST,
    AT_MOST,
    BAN,
    FREE_PLAY,
    GRANTED,
    PLAYED_ONTO,
    PLAYS_FROM,
    PRICE,
    TOLL,
    InForce,
    Law,
)
from magicnumbers.core.referee import Referee
from magicnumbers.core.scope import NO_SLOTS, Scope
from magicnumbers.core.table import LARGEST
from magicnumbers.deck import Rules
from magicnumbers.effects.schema import ACTION, THING
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES
from magicnumbers.engine.records import record

#: The settings. The last three are plays a turn: of Things, of Actions, and more of either.
HAND_LIMIT, DRAWS, THINGS, ACTIONS, CARDS = "hand limit", "draws", "things", "actions", "cards"

_ALLOWANCES = frozenset(ADJUST[setting] for setting in (THINGS, ACTIONS, CARDS))
_RESTRICTIONS = frozenset({BAN["play"], BAN["go out"], AT_MOST, PRICE, TOLL, PLAYED_ONTO})

#: One use of an ability that is limited: the span, the card, the ability and the user.
#: With no ability, it is an attack by the card.
Use = tuple[fx.Span, int, Law | None, int]


@dataclass(slots=True, eq=False, repr=False)
class Allowances(Referee):
    rules: Rules = field(default_factory=Rules)
    things_played: int = 0
    actions_played: int = 0
    #: This turn's plays under rules that allow only so many.
    free_plays: tuple[tuple[Law, int | None, int], ...] = ()
    uses: tuple[Use, ...] = ()

    def setting(self, name: str, player: int) -> int:
        if name == HAND_LIMIT:
            base = LARGEST if self.rules.hand_limit is None else self.rules.hand_limit
        else:
            base = self.rules.draw_per_turn if name == DRAWS else name != CARDS
        return reading.adjusted(self, name, player, base)

    def kinds_left(self, player: int) -> tuple[bool, bool]:
        """Whether the player may still play a Thing, and an Action."""
        if _ALLOWANCES.isdisjoint(self.in_force):
            return not self.things_played, not self.actions_played
        things = self.setting(THINGS, player) - self.things_played
        actions = self.setting(ACTIONS, player) - self.actions_played
        spare = self.setting(CARDS, player) + min(things, 0) + min(actions, 0) > 0
        return things > 0 or spare, actions > 0 or spare

    def playable(self, player: int) -> Sequence[int]:
        """The cards that a player could play on their turn, one of each."""
        library, hand = self.library, self.hand(player)
        if PLAYS_FROM in self.in_force:
            hand = [*dict.fromkeys(hand + playing.within_reach(self, player))]
        allowed = library.allowed[self.kinds_left(player)]
        if library.free or FREE_PLAY in self.in_force:
            free = {card for card in hand if card in library.free or self._waivers(player, card)}
            allowed = allowed | (free - library.only_responding)
        elif not allowed:
            return ()
        cards = zones.distinct(self, [*filter(allowed.__contains__, hand)])
        is_restricted = self.rules.reach == "exact" or not _RESTRICTIONS.isdisjoint(self.in_force)
        if not is_restricted and library.particular.isdisjoint(cards):
            return cards
        playable = []
        for card in cards:
            is_in_doubt = is_restricted or card in library.particular
            if not (is_in_doubt and playing.refusal_to_play(self, player, card)):
                playable.append(card)
        return playable

    def _waivers(self, player: int, card: int) -> list[InForce]:
        """The rules under which playing a card would use no allowance."""
        return [
            entry
            for entry in reading.covering(self, FREE_PLAY, card)
            if player in entry.law.players(self, entry.scope, entry.scope.slots)
            and self.free_plays.count(_mark(entry)) < (entry.law.rule.most or LARGEST)
        ]

    def play_on_turn(self, player: int, card: int) -> None:
        design = self.designs[card]
        if FREE_PLAY in self.in_force and (waivers := self._waivers(player, card)):
            if all(waiver.law.rule.most for waiver in waivers) and not design.is_free:
                self.free_plays += (_mark(waivers[0]),)
        elif not design.is_free:
            self.spend((design.kind,), None)
        scope = Scope(player, card, card, design.counts_as, self.next_serial())
        playing.play(self, scope, card, design.on_play)

    def spend(self, kinds: tuple[str, ...], use: Use | None) -> None:
        self.things_played += THING in kinds
        self.actions_played += ACTION in kinds
        if use:
            self.uses += (use,)

    def refusal_of_kinds(self, player: int, kinds: tuple[str, ...]) -> str:
        """Why nothing can take the place of these plays; empty if something can."""
        thing_left, action_left = self.kinds_left(player) if kinds else (True, True)
        if THING in kinds and not thing_left:
            return "it takes the place of the turn's Thing, and that is spent"
        if ACTION in kinds and not action_left:
            return "a turn allows one Action or one ability, and that is spent"
        return ""

    def _scope_of_use(self, player: int, card: int, ability: Law, play: int = 0) -> Scope:
        kind, slots = "".join(ability.rule.kinds[-1:]), self.notes.get(card, NO_SLOTS)
        return Scope(player, card, card, kind, play, None, slots)

    def refusal_to_use(self, player: int, card: int, ability: Law) -> str:
        """Why a Thing's ability cannot be used on the player's turn; empty if it can."""
        rule, controller = ability.rule, self.holder(card)
        if card in self.library.usable_rules:
            controller = player
        elif controller is None or not self.in_play(card):
            return "it is not in play"
        theirs = standing.scope_of(self, card, controller)
        if player not in ability.players(self, theirs, theirs.slots):
            return "it is not theirs to use"
        if refusal := self.refusal_of_kinds(player, rule.kinds):
            return refusal
        if (limit := rule.limit) and self.uses.count(
            (limit.per, card, ability, player)
        ) >= limit.times:
            often = {1: "once", 2: "twice"}.get(limit.times, f"{limit.times} times")
            return f"it can be used only {often} a {limit.per.name.lower()}"
        scope = self._scope_of_use(player, card, ability)
        if ability.holds and not ability.holds(self, scope, scope.slots):
            return "its condition for being used does not hold"
        return playing.refusal_to_use(self, scope, ability)

    def usable(self, player: int) -> list[int]:
        """The Things with an ability that a player could use on their turn, one of each."""
        library, things, are_granted = self.library, [], GRANTED in self.in_force
        seats = self.turn_order(player) if are_granted or library.shares_abilities else (player,)
        for seat in seats:
            for card in self.things(seat):
                if (are_granted or card in self.abilities_in_play) and self._can_use(player, card):
                    things.append(card)
        rules = [rule for rule in library.usable_rules if self._can_use(player, rule)]
        return [*zones.distinct(self, things), *rules]

    def _can_use(self, player: int, card: int) -> bool:
        for ability in playing.abilities_of(self, card):
            if not (
                self.refusal_of_kinds(player, ability.rule.kinds)  # The likeliest, and quick.
                or self.refusal_to_use(player, card, ability)
            ):
                return True
        return False

    def use_on_turn(self, player: int, card: int, ability: Law) -> None:
        limit = ability.rule.limit
        self.spend(ability.rule.kinds, limit and (limit.per, card, ability, player))
        playing.use(self, self._scope_of_use(player, card, ability, self.next_serial()), ability)


def _mark(entry: InForce) -> tuple[Law, int | None, int]:
    return entry.law, entry.scope.source, entry.serial


@record
class WhichAbility:
    player: int
    card: int

    def run(self, game: Allowances) -> None:
        player, abilities = self.player, playing.abilities_of(game, self.card)
        if len(abilities) == 1:
            game.use_on_turn(player, self.card, abilities[0])
            return
        moves = tuple(
            Move(player, CHOOSES, number=at, words=ability.rule.words)
            for at, ability in enumerate(abilities)
            if not game.refusal_to_use(player, self.card, ability)
        )
        game.ask(self, Decision(player, "choice", moves, "an ability", self.card, len(moves) == 1))

    def answer(self, game: Allowances, move: Move) -> None:
        ability = playing.abilities_of(game, self.card)[move.number or 0]
        game.use_on_turn(self.player, self.card, ability)

"""Plain Dvorak: draw, play a Thing and an Action, and let the cards say who wins."""

from magicnumbers.core.primitives.ending import may_win
from magicnumbers.deck import Rules
from magicnumbers.engine import Outcome
from magicnumbers.games import prospects
from magicnumbers.games.card_game import CardGame


class Dvorak(CardGame):
    """It has no rounds, and the compiler refuses their vocabulary in a Dvorak deck."""

    __slots__ = ()

    @classmethod
    def cards_needed(cls, rules: Rules, players: int) -> int:
        return rules.hand_size * players

    def after_effect(self) -> None:
        target = self.rules.target_score
        if target is not None and max(self.scores) >= target:
            able = [
                seat
                for seat, score in enumerate(self.scores)
                if score >= target and may_win(self, seat)
            ]
            if able:
                best = max(self.scores[seat] for seat in able)
                self.finish(Outcome(tuple(s for s in able if self.scores[s] == best), "score"))

    def is_interrupted(self) -> bool:
        self.after_effect()
        return self.outcome is not None

    def is_last_turn(self) -> bool:
        if self.turns >= self.rules.max_turns:
            self.finish(Outcome((), "limit"))
        return self.outcome is not None

    def prospects(self, player: int) -> float:
        return prospects.in_dvorak(self, player)

    def number(self, name: str) -> int:
        raise KeyError(name)

    def add_to_number(self, name: str, change: int) -> None:
        raise KeyError(name)

    def refusal_by_the_rules(self, player: int, card: int) -> str:
        return ""

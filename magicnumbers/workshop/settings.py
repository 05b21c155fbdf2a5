"""Routes for the Deck tab: a deck's settings, special rules and counters. Also undo and redo."""

from starlette.routing import Route

from magicnumbers.api import editing, previewing, setting
from magicnumbers.base.problems import UsageError
from magicnumbers.workshop import guiding
from magicnumbers.workshop.open_deck import OpenDeck, Snapshot
from magicnumbers.workshop.routing import Asked, Json, route


class Settings:
    def __init__(self, deck: OpenDeck) -> None:
        self._deck = deck

    def routes(self) -> list[Route]:
        return [
            route("POST", "/deck/set", self.set),
            route("POST", "/deck/undo", lambda asked: self._travel(asked, back=True)),
            route("POST", "/deck/redo", lambda asked: self._travel(asked, back=False)),
            route("POST", "/rules/preview", self.preview_rule),
            route("POST", "/rules/fixes", self.rule_fixes),
            route("POST", "/rules/next-words", self.next_words),
            route("POST", "/rules/save", self.save_rule),
            route("POST", "/rules/remove", self.remove_rule),
            route("POST", "/rules/raise", self.raise_rule),
            route("POST", "/counters/add", self.add_counter),
            route("POST", "/counters/remove", self.remove_counter),
        ]

    def set(self, asked: Asked) -> Json:
        path, text = tuple(asked.texts("path")), asked.need("value", str)
        with self._deck.changing(asked, f"changing “{asked.need('label', str)[:60]}”") as now:
            self._deck.save(setting.with_setting(now.file, path, text), over=now)
        return {}

    def _travel(self, asked: Asked, *, back: bool) -> Json:
        self._deck.travel(asked, back=back)
        return {}

    def preview_rule(self, asked: Asked) -> Json:
        now = self._deck.now()
        return guiding.rule_preview(now.deck, asked.need("text", str), index=_place(asked, now))

    def rule_fixes(self, asked: Asked) -> Json:
        now = self._deck.now()
        return guiding.rule_fixes(now.deck, asked.need("text", str), index=_place(asked, now))

    def next_words(self, asked: Asked) -> Json:
        now = self._deck.now()
        others = previewing.without_rule(now.deck, _place(asked, now))
        return guiding.next_words(others, asked.need("text", str))

    def save_rule(self, asked: Asked) -> Json:
        """It need not compile, since the rule that gives it its words may be the next one written.

        If the rule that it `was` has gone meanwhile, it is added, and so overwrites no other.
        """
        if not (text := editing.one_line(asked.need("text", str), "rule")):
            raise UsageError("A special rule needs some words.")
        with self._deck.changing(asked, "saving a special rule") as now:
            file, index = now.file, _place(asked, now)
            new = file.with_rule(text) if index is None else file.with_rule_replaced(index, text)
            self._deck.save(new, over=now)
        return {}

    def remove_rule(self, asked: Asked) -> Json:
        with self._deck.changing(asked, "removing a special rule") as now:
            if (index := _place(asked, now)) is not None:
                self._deck.save(now.file.without_rule(index), over=now)
        return {}

    def raise_rule(self, asked: Asked) -> Json:
        with self._deck.changing(asked, "moving a special rule") as now:
            if index := _place(asked, now):
                above, own = now.deck.special_rules[index - 1 : index + 1]
                new = now.file.with_rule_replaced(index - 1, own.text)
                self._deck.save(new.with_rule_replaced(index, above.text), over=now)
        return {}

    def add_counter(self, asked: Asked) -> Json:
        word = asked.need("word", str)
        with self._deck.changing(asked, f"adding “{word[:60]}”") as now:
            editing.add_counter(now.name, word)
        return {}

    def remove_counter(self, asked: Asked) -> Json:
        word = asked.need("word", str)
        with self._deck.changing(asked, f"removing “{word[:60]}”") as now:
            self._deck.save(now.file.without_counter(word), over=now)
        return {}


def _place(asked: Asked, now: Snapshot) -> int | None:
    """A rule is known by its words, since its number changes as others come and go."""
    was, rules = asked.get("was", str), now.deck.special_rules
    return next((at for at, rule in enumerate(rules) if rule.text == was), None)

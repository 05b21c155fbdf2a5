"""Routes for one card: previewing it as it is typed, saving it and removing it."""

from starlette.responses import Response
from starlette.routing import Route

from magicnumbers.api import editing, pictures, previewing, renaming
from magicnumbers.api.previewing import Card, Deck
from magicnumbers.api.renaming import Mention
from magicnumbers.base.problems import InputError, has_errors
from magicnumbers.workshop import guiding
from magicnumbers.workshop.open_deck import OpenDeck, Snapshot
from magicnumbers.workshop.routing import Asked, Json, route

_RECEIPTS_KEPT = 50


class Editor:
    def __init__(self, deck: OpenDeck) -> None:
        self._deck = deck
        #: The key of the card that each of the latest saves made, by the save's token. With it, a
        #: page that was reloaded before the answer came need not save the card a second time.
        self.receipts: dict[str, str] = {}

    def routes(self) -> list[Route]:
        return [
            route("POST", "/preview", self.preview),
            route("POST", "/fixes", self.fixes),
            route("POST", "/next-words", self.next_words),
            route("POST", "/cards/save", self.save),
            route("POST", "/cards/remove", self.remove),
            route("POST", "/pictures", self.add_picture),
            route("GET", "/pictures", self.picture),
        ]

    def preview(self, asked: Asked) -> Json:
        now = self._deck.now()
        card, index = typed_card(asked, now)
        deck = pictures.focused(now.deck, card, asked.get("focus", str) or "")
        return guiding.preview(deck, card, index=index, coarse=asked.flag("coarse"))

    def fixes(self, asked: Asked) -> Json:
        now = self._deck.now()
        card, index = typed_card(asked, now)
        return guiding.fixes(now.deck, card, index=index)

    def next_words(self, asked: Asked) -> Json:
        type, title = asked.get("type", str) or "", asked.get("title", str) or ""
        deck, text = self._deck.now().deck, asked.need("text", str)
        return guiding.next_words(deck, text, type=type[:200], title=title[:200])

    def save(self, asked: Asked) -> Json:
        """Other cards may have changed since this one was opened. This one may not have.

        If others name it by a title that it is losing, nothing is saved until `rename` is given.
        """
        card, token = editing.make_card(asked.need("card", dict)), asked.get("token", str)
        with self._deck.changing(asked, f"saving “{_title(card)}”") as now:
            if token and self.receipts.get(token) in now.keys:
                return {"key": self.receipts[token]}
            index = None if (key := asked.get("key", str)) is None else now.index_of(key)
            card = editing.accepted(now.deck, card, index).card
            if index is None:
                new, old, index = now.file.with_cards([card]), None, len(now.keys)
            else:
                named = renaming.mentions(now.deck, index, card)
                if named and asked.get("rename", bool) is None:
                    return _mentions_json(now.deck, named)
                old = now.file.card_at(index)
                new = now.file.with_card_replaced(index, card, asked.texts("mend"))
                new = renaming.with_mentions_reworded(new, named if asked.flag("rename") else [])
            if (focus := asked.get("focus", str)) is None:
                focus = now.focuses[index] if old else ""
            new = pictures.with_focus(new, index, old, focus)
            with self._deck.lock:
                key = list(self._deck.save(new, over=now).keys)[index]
                if token:
                    self.receipts = dict([*self.receipts.items(), (token, key)][-_RECEIPTS_KEPT:])
            return {"key": key}

    def remove(self, asked: Asked) -> Json:
        """If others name the card, it stays until `anyway` is given."""
        key, seen = asked.need("key", str), self._deck.now()
        card = seen.deck.cards[seen.index_of(key)]
        with self._deck.changing(asked, f"removing “{_title(card)}”") as now:
            index = now.index_of(key)
            if not asked.flag("anyway") and (named := renaming.mentions(now.deck, index, None)):
                return _mentions_json(now.deck, named)
            new = pictures.with_focus(now.file.without_card(index), None, card, "")
            self._deck.save(new, over=now)
        return {}

    def add_picture(self, asked: Asked) -> Json:
        file = self._deck.meant_by(asked).file
        return {"image": pictures.add_picture(file, asked.need("name", str), asked.data("data"))}

    def picture(self, asked: Asked) -> Response:
        """The whole of a card's picture, on which to choose the part that shows."""
        data = pictures.picture_data(self._deck.now().deck, asked.need("image", str))
        return Response(data, media_type="image/png" if b"PNG" in data[:4] else "image/jpeg")


def typed_card(asked: Asked, now: Snapshot) -> tuple[Card, int | None]:
    """The card in the editor, and the place of the one that it would replace."""
    card = guiding.card_from(now.deck, asked.need("card", dict))
    return card, now.keys.get(asked.get("key", str) or "")


def tried_card(asked: Asked, now: Snapshot) -> tuple[Deck, Card]:
    """The deck with the editor's card in it, saved or not. Raises InputError if it cannot play."""
    card, index = typed_card(asked, now)
    deck = previewing.ready_to_try(now.deck, card, index=index)
    checked = previewing.quick_check(deck, deck.cards[-1], index=len(deck.cards) - 1)
    if has_errors(checked.problems):
        raise InputError(checked.problems)
    return deck, card


def _title(card: Card) -> str:
    return card.title or "Blank card"


def _mentions_json(deck: Deck, named: list[Mention]) -> Json:
    def described(mention: Mention) -> Json:
        if mention.is_rule:
            name, text = f"Rule {mention.at + 1}", deck.special_rules[mention.at].text
        else:
            name, text = _title(deck.cards[mention.at]), deck.cards[mention.at].rules_text
        pieces = guiding.marked_changes(text, mention.reworded or text)
        return {"name": name, "pieces": pieces, "canFollow": bool(mention.reworded)}

    return {"mentions": list(map(described, named))}

"""What each page is shown. Whatever is not built here never leaves the host's computer."""

from magicnumbers.api import editing, hosting, previewing
from magicnumbers.hosting import limits
from magicnumbers.hosting.messages import Json
from magicnumbers.hosting.party import Party
from magicnumbers.hosting.room import HOST, Proposal


class Showing:
    def __init__(self, party: Party, invitation: Json) -> None:
        self._party, self._invitation = party, invitation
        self._cards: dict[str, Json] = {}
        self._pictures = party.pictures

    def publish(self) -> None:
        party, common = self._party, self._common()
        now = party.referee and party.referee.now
        for guest, line in party.lines.items():
            seat = party.room.seat_of(guest)
            own = {
                "me": guest,
                "isHost": guest == HOST,
                "mayLead": party.may_lead(guest),
                "returned": party.room.guests[guest].returned,
                "table": now.views[seat] if now else None,
            }
            line.show(common | own, now.stories[seat] if now else [])

    def _common(self) -> Json:
        party, room, deck = self._party, self._party.room, self._party.deck
        undo = room.undo
        return {
            "invitation": self._invitation,
            "deck": {
                "name": party.file_deck.name,
                "game": deck.game,
                "size": party.file_deck.in_use().size,
                "canWrite": previewing.has_effects(deck),
                "types": [*editing.dealt_types(deck), "Thing", "Action"],
                "isBlank": room.is_blank,
                "target": room.target,
                "copies": 1 if room.game else self._copies(),
            },
            "limits": {"seats": limits.SEATS, "patience": limits.PATIENCE_SECONDS}
            | limits.FIELD_LENGTHS,
            "people": {
                key: {"name": guest.name, "here": key in party.lines}
                for key, guest in room.guests.items()
            },
            "isLocked": room.is_locked,
            "seats": [
                {"name": seat.name, "guest": seat.guest, "bot": seat.bot, "standIn": seat.stand_in}
                for seat in room.seats
            ],
            "ballots": {
                key: self._card(key, ballot) | {"awaited": room.yet_to_agree(ballot)}
                for key, ballot in room.ballots.items()
            },
            "written": {key: self._card(key, each) for key, each in room.written.items()},
            "undo": None
            if undo is None or undo.is_refused
            else {
                "id": undo.id,
                "seat": undo.seat,
                "words": undo.words,
                "awaited": room.yet_to_agree(undo),
            },
            "news": party.news,
            "game": room.game,
        }

    def _copies(self) -> int:
        party = self._party
        return hosting.copies_each(party.deck, len(party.unshuffled()), len(party.room.seats))

    def _card(self, key: str, proposal: Proposal) -> Json:
        party = self._party
        if self._pictures is not party.pictures:
            self._cards, self._pictures = {}, party.pictures
        if key not in self._cards:
            card = party.card(key, proposal)
            self._cards[key] = party.pictures.looks(card) | {
                "title": card.title,
                "text": card.text,
                "manual": card.manual,
                "creator": card.creator,
                "writer": proposal.writer,
                "explanation": proposal.explanation,
            }
        return self._cards[key]

"""Writing cards, voting them in, and keeping them."""

import asyncio
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api import editing, hosting, previewing
from magicnumbers.api.previewing import Card
from magicnumbers.base.problems import MagicNumbersError, UsageError
from magicnumbers.base.text import counted, name_key
from magicnumbers.hosting import limits
from magicnumbers.hosting.messages import Json, need, refusal_of
from magicnumbers.hosting.party import Action, Party
from magicnumbers.hosting.room import HOST, Proposal

if TYPE_CHECKING:
    from magicnumbers.api.playing import CheckedCard


def _fields(party: Party, guest: str, message: Json) -> Json:
    """Only words and numbers. No field that names a file, or hides what a card does, is read."""
    if not previewing.has_effects(party.deck):
        raise UsageError("PINKs is played with number cards alone, so it has no cards to write.")
    typed = need(message, "card", dict)
    if others := typed.keys() - {*limits.FIELD_LENGTHS, "manual"}:
        raise UsageError(f'A card written here cannot have "{min(others)[:20]}".')
    fields: Json = {"title": "", "creator": party.name_of(guest)}
    for name, most in limits.FIELD_LENGTHS.items():
        text = " ".join(need(typed, name, str).split()) if name in typed else ""
        if len(text) > most:
            raise UsageError(f"A card's {name} can have at most {most} characters here.")
        fields |= {name: text} if text else {}
    return fields | ({"manual": True} if typed.get("manual") is True else {})


def _typed_card(party: Party, guest: str, message: Json) -> Card:
    return party.deck_so_far().ruled(editing.make_card(_fields(party, guest, message)))


async def preview(party: Party, guest: str, message: Json) -> Json:
    card = _typed_card(party, guest, message)
    return await party.scribe.run(guest, party.deck_so_far(), party.guide.preview, card)


async def fixes(party: Party, guest: str, message: Json) -> Json:
    card = _typed_card(party, guest, message)
    return await party.scribe.run(guest, party.deck_so_far(), party.guide.fixes, card)


async def next_words(party: Party, guest: str, message: Json) -> Json:
    fields = _fields(party, guest, message)
    work = partial(party.guide.next_words, type=fields.get("type", "Thing"), title=fields["title"])
    # A space at the end says that the last word is whole.
    text = need(message["card"], "text", str)[: limits.FIELD_LENGTHS["text"]]
    return await party.scribe.run(guest, party.deck_so_far(), work, text)


async def propose(party: Party, guest: str, message: Json) -> None:
    room, fields = party.room, _fields(party, guest, message)
    card = editing.make_card(fields)
    checked = await party.scribe.run(guest, party.deck_so_far(), hosting.proposed, card)
    titles = (each.fields["title"] for each in (*room.ballots.values(), *room.written.values()))
    if name_key(card.title) in map(name_key, titles):
        raise UsageError(f'Someone has already written a card called "{card.title}".')
    if sum(each.writer == guest for each in room.ballots.values()) >= limits.BALLOTS_EACH:
        raise UsageError(f"You have {limits.BALLOTS_EACH} cards waiting for a vote already.")
    if len(room.ballots) + len(room.written) >= limits.WRITTEN_CARDS:
        raise UsageError(f"A table can write at most {limits.WRITTEN_CARDS} cards.")
    if room.counts.get("card", 0) >= limits.PROPOSALS:
        raise UsageError(f"A table can vote on at most {limits.PROPOSALS:,} cards.")
    if guest in room.guests:
        key = str(room.next("card"))
        room.ballots[key] = Proposal(fields, guest, checked.explanation, [guest])
        party.compiled[key] = checked


async def vote(party: Party, guest: str, message: Json) -> None:
    """Its writer may say no too, to take it back, and so may the host."""
    room, key, agrees = party.room, need(message, "card", str), need(message, "agree", bool)
    if (ballot := room.ballots.get(key)) is None:
        return  # It has been settled meanwhile.
    if guest not in (*room.voters(), ballot.writer, HOST):
        raise UsageError("Only the players vote.")
    if agrees:
        ballot.agreed += [guest] * (guest not in ballot.agreed)
        return
    del room.ballots[key]
    _give_back(party, ballot)
    verb = "took back" if guest == ballot.writer else "said no to"
    party.tell(f"{party.name_of(guest)} {verb} {ballot.fields['title']}.")


def count_votes(party: Party) -> None:
    room = party.room
    for key, ballot in list(room.ballots.items()):
        if not room.yet_to_agree(ballot):
            room.written[key] = room.ballots.pop(key)
            party.tell(f"{ballot.fields['title']} is voted in.")


async def compiled(party: Party, key: str) -> "CheckedCard | None":
    """None if the card can no longer mean what was voted on. It is then left out."""
    if (proposal := party.room.written.get(key)) is None:
        return None
    if key not in party.compiled:
        card, deck = party.card(key, proposal), party.deck_so_far(before=key)
        try:
            checked = await party.scribe.run(None, deck, hosting.proposed, card)
        except UsageError:
            checked = None
        if checked is None or checked.explanation != proposal.explanation:
            _leave_out(party, key, proposal.fields["title"])
            return None
        party.compiled[key] = checked
    return party.compiled[key]


def _leave_out(party: Party, key: str, title: str) -> None:
    party.left_out.add(key)
    party.tell(f"{title} cannot be played with this deck as it was voted on, so it is left out.")


def _give_back(party: Party, proposal: Proposal) -> None:
    if writer := party.room.guests.get(proposal.writer):
        writer.returned = [*writer.returned, proposal.fields][-limits.BALLOTS_EACH :]


async def forget_returned(party: Party, guest: str, message: Json) -> None:
    writer, title = party.room.guests[guest], need(message, "title", str)
    writer.returned = [fields for fields in writer.returned if fields["title"] != title]


async def shuffle_in(party: Party) -> bool:
    """Whether anything changed. Cards wait until no other is being played."""
    if (referee := party.referee) is None or not referee.now.takes_cards:
        return False
    if (key := next(iter(party.unshuffled()), None)) is None:
        return False
    if (checked := await compiled(party, key)) and referee is party.referee:
        try:
            await referee.change(lambda board: board.questions.add_card(checked))
        except UsageError:
            _leave_out(party, key, checked.card.title)
    return True


async def strike(party: Party, _: str, message: Json) -> None:
    if proposal := party.room.written.pop(need(message, "card", str), None):
        party.tell(f"{proposal.fields['title']} is left out of the next game.")
        _give_back(party, proposal)


async def keep(party: Party, _: str, __: Json) -> str:
    room, deck = party.room, party.deck
    cards = [party.card(key, proposal) for key, proposal in room.written.items()]
    if not cards:
        raise UsageError("No card has been voted in yet.")
    path = party.path
    if room.is_blank or hosting.is_bundled(deck):
        if not room.kept_in or not Path(room.kept_in).exists():
            new = await asyncio.to_thread(hosting.start_own_deck, deck, party.folder)
            room.kept_in = str(new.resolve())
        path = Path(room.kept_in)
    faults = []
    for card in cards:
        try:
            await asyncio.to_thread(hosting.keep_card, path, card)
        except MagicNumbersError as error:
            faults.append(f"{card.title} was not kept. {refusal_of(error, for_host=True)}")
    return " ".join(
        [f"{path} holds {counted(len(cards) - len(faults), 'card')} of yours.", *faults]
    )


QUERIES = {"preview": preview, "fixes": fixes, "next-words": next_words}
FOR_GUESTS: dict[str, Action] = {
    "propose": propose,
    "vote": vote,
    "forget-returned": forget_returned,
}
FOR_THE_HOST: dict[str, Action] = {"strike": strike, "keep": keep}

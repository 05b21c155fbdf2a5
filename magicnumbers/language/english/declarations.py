"""English for what special rules declare."""

from magicnumbers import effects as fx
from magicnumbers.base.text import counted, listed
from magicnumbers.language.english.nouns import with_article


def _a(kind: fx.IsA) -> str:
    return with_article(kind.noun or kind.key)


def declared(said: fx.Declaration, meaning: str) -> str:
    """`meaning` is the text that a keyword stands for."""
    match said:
        case fx.TypeRule(kind, of):
            return f"every {kind.noun} is {_a(of)}"
        case fx.NotAThing(kind):
            return f"{_a(kind)} stays in play but is not a Thing"
        case fx.Quick(kind):
            return f"{_a(kind)} can be played on any player's turn"
        case fx.PlayedInFront(kind, players):
            whom = "any player" if players == fx.EVERYONE else "an opponent"
            return f"{_a(kind)} is played in front of {whom}"
        case fx.Synonym(words, other):
            return f'"{words}" means "{other}"'
        case fx.StartingStock(name, amount):
            return f"each player starts with {amount} {name}"
        case fx.Ceiling(name, most):
            return f"{name} can't go above {most}"
        case fx.HandSize(cards):
            return f"each player starts with {counted(cards, 'card')}"
        case fx.SetOut(card, count, True):
            return f"each player starts with {count} random {card.noun} in play"
        case fx.SetOut(card):
            return f"{card.noun} starts in play, controlled by nobody"
        case fx.HasStats(kind, names):
            return f"every {kind.noun} has {listed(names)}"
        case fx.Corner(kind, names):
            return f"{_a(kind)}'s corner shows its {'/'.join(names)}"
        case fx.Wounds(fx.IsA() as kind, name, reduces=False):
            return f"damage to {_a(kind)} is measured against its {name}"
        case fx.DamageStays():
            return "damage stays from turn to turn"
        case fx.NoCostIsFree(name):
            return f"a card with no {name} is free"
        case fx.PlayerNumber(name):
            return f"each player keeps track of {name}"
        case fx.SeparatePile(name, (), face_up):
            return f"there is a face-{'up' if face_up else 'down'} pile called the {name}"
        case fx.Wounds(kind, name):
            whose = f"{_a(kind)} reduces its" if kind else "a player reduces their"
            return f"damage to {whose} {name}"
        case fx.CanBe(kind, state):
            return f"{_a(kind)} can be {state}"
        case fx.Keyword(name, takes_number, abilities) if abilities:
            return f'{name.title()}{" N" * takes_number} means "{meaning}"'
        case fx.Keyword(name):
            return f"{name.title()} is a keyword"
        case fx.Token(name, types, stats):
            kinds = listed(map(_a, types))
            having = listed(f"{has.number} {has.name}" for has in stats)
            return f"{_a(name)} token is {kinds}" + f" with {having}" * bool(stats)
        case fx.SeparatePile(name, types, face_up):
            kinds, facing = (
                listed(f"every {kind.noun}" for kind in types),
                "up" if face_up else "down",
            )
            return f"{kinds} goes into a separate face-{facing} pile called the {name}"
        case fx.Row(name, size, pile):
            return f"the {name} is a face-up row of {size} cards from the {pile or 'draw pile'}"
        case fx.LastStanding():
            return "the last player left wins"
        case fx.NeverRebuilt():
            return "the discard pile is never reshuffled"
    assert isinstance(said, fx.OwnDecks), said
    return "each player has their own copy of the deck"


#: What follows from a declaration that its own words do not say.
CONSEQUENCES: dict[type, str] = {
    fx.NotAThing: "It is played in place of your Thing, and what befalls Things leaves it alone.",
    fx.Quick: "It is offered whenever another player plays or attacks, and uses no allowance.",
    fx.SetOut: "Such cards leave the deck before the deal, and nothing happens as they arrive.",
    fx.Wounds: "Losing it in any other way is not damage.",
    fx.CanBe: "That ends when the card leaves play.",
    fx.Token: "It is a Thing, and vanishes when it leaves play.",
    fx.SeparatePile: "It is never refilled.",
    fx.Row: "It is refilled after each effect.",
    fx.NeverRebuilt: "Once the draw pile is empty, nothing more is drawn.",
    fx.OwnDecks: "Each has their own draw pile and discard pile, and a card goes to its owner's.",
}

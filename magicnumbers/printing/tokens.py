"""Cards to stand for the tokens that a deck's special rules define."""

from magicnumbers.deck import THING, Card, Deck
from magicnumbers.deck.glossary import TokenOf


class TokenCard(Card):
    """It is never in a hand, so it has no cost."""


def token_cards(deck: Deck, copies: int) -> list[Card]:
    return [_card(deck, token, copies) for token in deck.glossary.tokens if copies]


def _card(deck: Deck, token: TokenOf, copies: int) -> Card:
    stats = dict(token.stats)
    return TokenCard(
        token.name[:1].upper() + token.name[1:],
        " - ".join(token.types) or THING,
        copies=copies,
        stats=stats,
        # Whatever is wrong with it can only be mended in the rules.
        nodes={key: node for key, node in deck.nodes.items() if key == "special_rules"},
        ruled=deck.glossary.ruled((*token.types, THING), "", stats),
    )

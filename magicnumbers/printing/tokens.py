"""Cards to stand for the tokens that a deck's special rules define."""

from magicnumbers.base.text import name_key
from magicnumbers.deck import THING, Card, Deck
from magicnumbers.deck.glossary import TokenOf
from magicnumbers.printing.keywords import AMOUNT


class TokenCard(Card):
    """It is never in a hand, so it has no cost."""


def token_cards(deck: Deck, copies: int) -> list[Card]:
    return [_card(deck, token, copies) for token in deck.glossary.tokens if copies]


def _card(deck: Deck, token: TokenOf, copies: int) -> Card:
    # The glossary lists a token's keywords among its stats, but they are printed as text.
    keywords = {name_key(name): (name, text) for name, text in deck.glossary.keywords.items()}
    stats, named = {}, []
    for name, number in token.stats:
        if name_key(name) in keywords:
            keyword, meaning = keywords[name_key(name)]
            named.append(f"{keyword} {number}" if AMOUNT.search(meaning) else keyword)
        else:
            stats[name] = number
    ruled = deck.glossary.ruled((*token.types, THING), "", stats)
    return TokenCard(
        token.name[:1].upper() + token.name[1:],
        " - ".join(token.types) or THING,
        ", ".join(named) + "." if named else "",
        copies=copies,
        stats=stats,
        # Whatever is wrong with it can only be mended in the rules.
        nodes={key: node for key, node in deck.nodes.items() if key == "special_rules"},
        ruled=ruled._replace(stats=stats),
    )

"""English for what can't be done."""

from magicnumbers import effects as fx
from magicnumbers.language.drafts import Form
from magicnumbers.language.english import deeds, nouns, special
from magicnumbers.language.english.voice import Voice

_UNDERGONE = ("destroy", "steal", "target", "affect")


def ruled_players(v: Voice, who: fx.Players) -> str:
    return "all players" if who == fx.EVERYONE else nouns.players(v, who)


def binding(v: Voice, who: fx.Players) -> Voice:
    return v.of(fx.THEM if fx.are_several(who) else who)


def _rationed(v: Voice, pattern: fx.Happening) -> str | None:
    """ "You can't play more than 1 card each turn"."""
    who, where = pattern.who, getattr(pattern.who, "where", None)
    if (
        not isinstance(who, fx.AllPlayers)
        or who.rank
        or pattern.verbs not in (("play",), ("draw",))
    ):
        return None
    bound: fx.Players = fx.AllPlayers(who.but)
    if isinstance(where, fx.AllOf) and where.conditions[0] == fx.Among(fx.THEM, fx.YOU):
        bound, where = fx.YOU, fx.all_of(*where.conditions[1:])
    match where:
        case fx.Compare(fx.Times(counted, fx.Span.TURN), fx.Comparison(relation, fx.Number(most))):
            is_the_same = counted == fx.Happening(pattern.verbs, fx.THEM, pattern.cards)
            if (
                is_the_same
                and relation is fx.Relation.AT_LEAST
                and pattern == fx.changed(counted, who=who)
            ):
                pool = pattern.cards or fx.AllCards(None)
                assert isinstance(pool, fx.AllCards)
                cards = nouns.noun_phrase(v, f"more than {most}", pool, None, many=most != 1)
                cannot = (
                    "no player can" if bound == fx.EVERYONE else f"{ruled_players(v, bound)} can't"
                )
                return f"{cannot} {pattern.verbs[0]} {cards} each turn"
    return None


def _by_other_cards(v: Voice, pattern: fx.Happening) -> str | None:
    """ "Your Ships can't be destroyed by Actions"."""
    is_plain = pattern == fx.Happening(pattern.verbs, None, pattern.cards, through=pattern.through)
    kind = nouns.simple_noun(v, pattern.through[0], many=True) if pattern.through else None
    if (
        not (is_plain and kind and pattern.cards)
        or pattern.through[1:]
        or pattern.verbs[0] not in _UNDERGONE
    ):
        return None
    cards = nouns.closed_words(nouns.cards(v, pattern.cards, how=""))
    return f"{cards} can't be {deeds.deeds(v, pattern, Form.PARTICIPLE, gap='cards')} by {kind}"


def ban(v: Voice, pattern: fx.Happening) -> str:
    if pattern.means is fx.Means.RULES and pattern.cards:
        return (
            f"{nouns.closed_words(nouns.cards(v, pattern.cards, how='each'))} stays {pattern.stock}"
        )
    if plain := _rationed(v, pattern) or _by_other_cards(v, pattern):
        return plain
    if words := deeds.by_a_card(v, pattern, Form.PLAIN, "can't "):
        return words
    if (
        pattern.verbs == ("deal",)
        and not pattern.amount
        and not pattern.either
        and not pattern.cause
    ):
        return f"{special.damage(v, pattern)} is prevented"
    if pattern.cards and pattern == fx.Happening(
        ("become",), None, pattern.cards, stock=pattern.stock
    ):
        return (
            f"{nouns.closed_words(nouns.cards(v, pattern.cards, how=''))} can't be {pattern.stock}"
        )
    if (
        pattern.cause
        or pattern.through
        or pattern.verbs[0] in ("become", "cease")
        or deeds.is_of_a_card(pattern)
        or pattern.either
        or ("cancel" in pattern.verbs and pattern.player)
    ):
        return f"it can't be that {deeds.event(v, pattern)}"
    if pattern.who is None and pattern.cards and pattern.verbs != ("use",) and not pattern.stock:
        cards = nouns.closed_words(nouns.cards(v, pattern.cards, how=""))
        return f"{cards} can't be {deeds.deeds(v, pattern, Form.PARTICIPLE, gap='cards')}"
    who = pattern.who or fx.EVERYONE
    if pattern.verbs[1:]:
        return f"it can't be that {deeds.event(v, pattern)}"
    banned = "nobody may" if who == fx.EVERYONE else f"{ruled_players(v, who)} can't"
    return f"{banned} {deeds.deeds(binding(v, who), pattern, Form.PLAIN, is_plural=True)}"

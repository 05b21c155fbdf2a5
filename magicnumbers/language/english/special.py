"""English for standing rules about keywords, prices, damage, blocks and attachments."""

from magicnumbers import effects as fx
from magicnumbers.effects.schema import TABLE
from magicnumbers.language.drafts import Form
from magicnumbers.language.english import deeds, nouns
from magicnumbers.language.english.voice import Voice

_BY = {fx.Change.ADD: "increased", fx.Change.SUBTRACT: "reduced", fx.Change.MULTIPLY: "multiplied"}


def keyword(v: Voice, name: str, number: int) -> str:
    takes_number = any(
        k.takes_number for k in v.labels.source.schema.all(fx.Keyword) if k.name == name
    )
    return f"{name.title()} {number}" if takes_number else name.title()


def gains(v: Voice, name: str, number: int) -> str:
    return f"gains {keyword(v, name, number)}" if number else f"loses {name.title()}"


def _some(v: Voice, cards: fx.Cards, usual: fx.Place | None = None) -> str:
    return nouns.closed_words(nouns.cards(v, cards, usual, "a"))


def damage(v: Voice, pattern: fx.Happening) -> str:
    words = ["combat damage" if pattern.means else "damage"]
    hit = pattern.cards and nouns.closed_words(nouns.cards(v, pattern.cards, None, "any"))
    words += [f"to {hit}"] if hit else []
    words += [f"to {nouns.named(v, pattern.player)}"] if pattern.player else []
    if pattern.through or pattern.cause:
        tests = pattern.through
        owner = f" from {nouns.named(v, pattern.cause)}" if pattern.cause else ""
        # In a rule that lasts for a time, "a Ship" would be one that is chosen.
        dealers = nouns.such_cards(v, tests, "any")
        is_one_group = owner and dealers[0] == "[" and "[" not in dealers[1:]
        words.append(
            f"by {nouns.closed_words((dealers[1:-1] if is_one_group else dealers) + owner)}"
        )
    return " ".join(words + ([f"by {nouns.named(v, pattern.who)}"] if pattern.who else []))


def rule(v: Voice, said: fx.Rule) -> str:
    words, size = _rule(v, said), getattr(said, "amount", None)
    words += deeds.floor(getattr(said, "floor", None))
    if isinstance(size, fx.Stat) and size.cards == fx.ITSELF:
        before, _, after = words.rpartition(nouns.count(v, size))
        return f"{before}[its {size.name}]{after}"
    return words


def _rule(v: Voice, said: fx.Rule) -> str:
    match said:
        case fx.Permit(pattern):
            *subject, time = sorted(pattern.through, key=lambda test: fx.contains(test, fx.InState))
            state = next(node.state for node in fx.walk(time) if isinstance(node, fx.InState))
            when = f"while {'un' * isinstance(time, fx.Except)}{state}"
            when = "on the turn it comes into play" if state == fx.NEW else when
            deed = deeds.by_a_card(
                v, fx.changed(pattern, through=tuple(subject)), Form.PLAIN, "can "
            )
            return f"{deed} {when}"
        case fx.Price(players, cards, stock, change, size):
            whose = (
                ""
                if players == fx.EVERYONE or cards == fx.THIS
                else f" from {nouns.named(v, players)}"
            )
            paid = f"{nouns.count(v, size)} {'more' if change is fx.Change.ADD else 'less'}"
            is_charged = change is fx.Change.ADD and stock and v.labels.source.is_rule and not whose
            paid = nouns.count(v, size) if is_charged or change is fx.Change.SET else paid
            paid = f"{paid} {stock and nouns.stock(v, stock, size)}"
            paid = "nothing" if change is fx.Change.SET and not stock else paid
            return f"playing {nouns.closed_words(_some(v, cards) + whose)} costs {paid}".strip()
        case fx.DamageChange(pattern, change, size):
            return f"{damage(v, pattern)} is {_BY[change]} by {nouns.count(v, size)}"
        case fx.Shield(pattern, size):
            return f"prevent the next {nouns.count(v, size)} {damage(v, pattern)}"
        case fx.MayBlock(cards):
            return f"you may block an attack with {_some(v, cards)}"
        case fx.PlayedOnto(cards, hosts):
            return f"{_some(v, cards)} is played onto {_some(v, hosts, fx.Place(TABLE))}"
    assert isinstance(said, fx.HostLimit), said
    carried = nouns.closed_words(nouns.cards(v, said.cards, how=""))
    hosts_words, most = _some(v, said.others, fx.Place(TABLE)), nouns.count(v, said.amount)
    return f"{hosts_words} can't have more {carried} attached than {most}"


def next_one(v: Voice, said: fx.Rule) -> str:
    """A rule that its first use spends."""
    words = rule(v, said)
    if not isinstance(said, fx.Price):
        return f"the next {words}"
    noun = nouns.cards(v, said.cards, None, "a").split(maxsplit=1)[1]
    return f"the next {noun} you play costs {words.rpartition(' costs ')[2]}"

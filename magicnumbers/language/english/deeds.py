"""English for a verb being done, waited for or forbidden, all from the verb's own entry."""

from functools import cache

from magicnumbers import effects as fx
from magicnumbers.effects.schema import DRAW_PILE, HAND, TABLE
from magicnumbers.games import magic_numbers, turns
from magicnumbers.language.drafts import A_FULL_HAND, Form
from magicnumbers.language.english import nouns
from magicnumbers.language.english.voice import Voice, grouped, wording
from magicnumbers.language.lexicon import line_pattern
from magicnumbers.language.notation import Hole, plainest
from magicnumbers.language.own_words import verb_for
from magicnumbers.language.words import inflected
from magicnumbers.verbs import VERBS

_ROLES = ("cards", "other", "player", "amount", "stock", "gauge", "place", "words")
_POINTS = {turns.START_TURN: "the start", turns.END_TURN: "the end"}
_PHASES = {turns.AFTER_DRAW: "draw", turns.AFTER_DISCARD: "discard"}

_Line = list[str | Hole]


@cache
def _lines(verb: str) -> list[_Line]:
    return [plainest(line_pattern(line)) for line in VERBS[verb].lines if " = " not in line]


def _roles(line: _Line) -> set[str]:
    names = {hole.name for hole in line if isinstance(hole, Hole)}
    return (names - {"sum"}) | ({"amount", "stock"} if "sum" in names else set())


def _worded(line: _Line, parts: dict[str, str], form: Form) -> str:
    head, *rest = [parts[word.name] if isinstance(word, Hole) else word for word in line]
    return " ".join(filter(None, (inflected(head, form), *rest)))


def predicate(v: Voice, do: fx.Do, form: Form) -> str:
    """A step without its subject. The voice's doer is the step's."""
    if do.verb == "draw" and do.amount:
        number = nouns.count(v, do.amount)
        if getattr(getattr(do.amount, "most", None), "value", 0) >= A_FULL_HAND:
            number = grouped(number)
        size = "a card" if do.amount == fx.ONE else f"{number} cards"
        end = "bottom of the " * (do.place is not None and do.place.end is fx.End.BOTTOM)
        pile = f" from the {end}{do.place.zone}" if do.place else ""
        return f"{inflected('draw', form)} {size}{pile}"
    if do.verb == "perform":
        return _own_verb(v, do.words or "", do.cards or do.player or do.amount, form)
    if (
        do.verb in ("become", "cease")
        and do.cards
        and (verb := verb_for(do.words or "", v.labels.source.text))
    ):
        cards = nouns.cards(v, do.cards, fx.Place(TABLE))
        time = f" {duration(v, do.duration)}" if do.duration else ""
        return f"{'un' * (do.verb == 'cease')}{inflected(verb, form)} {cards}{time}"
    if do.verb == "create" and do.amount:
        name = (do.words or "").removesuffix(" token").title()
        tokens = f"{nouns.count(v, do.amount)} {name} token{'s' * (do.amount != fx.ONE)}"
        return f"{inflected('create', form)} {tokens}" + (
            f" for {nouns.named(v, do.player)}" if do.player else ""
        )
    if do.cards and do.player and v.labels.verb_of(getattr(do.cards, "label", 0)) == "clash":
        do = fx.changed(do, player=None)  # "The defender" is a card or a player.
    if do.place and do.cards and do.place.end is fx.End.SHUFFLED:
        return f"{inflected('shuffle', form)} {nouns.cards(v, do.cards)} into the {do.place.zone}"
    given = {role for role in _ROLES if getattr(do, role) is not None}
    is_a_dare = (do.words or "").startswith("to ")
    line = next(
        each
        for each in _lines(do.verb)
        if _roles(each) == given and is_a_dare == (Hole("words", "dare") in each)
    )
    parts = {hole.name: _role(v, do, hole) for hole in line if isinstance(hole, Hole)}
    words = _worded(line, parts, form)
    if isinstance(do.cards, fx.Cards) and fx.are_several(do.cards):
        words = words.replace("its controller's hand", "their controllers' hands")
    if do.by and do.verb == "attack":
        words += f" with {nouns.closed_words(nouns.cards(v, do.by, how='each'))}"
    words += "s" * (words.endswith(" turn") and do.amount not in (None, fx.ONE))
    words += " ignoring all prevention" * do.is_sure + floor(do.floor)
    return f"{words} {duration(v, do.duration)}" if do.duration else words


def floor(least: int | None) -> str:
    return "" if least is None else f" to a minimum of {least}"


def _own_verb(v: Voice, name: str, given: fx.Node | None, form: Form) -> str:
    head, *rest = name.split()
    match given:
        case fx.Cards():
            rest.append(nouns.cards(v, given))
        case fx.Players():
            rest.append(nouns.named(v, given))
        case fx.Amount():
            rest.append(nouns.count(v, given))
    return " ".join((inflected(head, form), *rest))


def _role(v: Voice, do: fx.Do, hole: Hole) -> str:
    verb, part = VERBS[do.verb], getattr(do, hole.name, do.amount)
    match hole.category, part:
        case "kinds", fx.AllCards(_, tests):
            return nouns.cards(v, fx.AllCards(fx.Place(TABLE), tests), fx.Place(TABLE), "")
        case "cards", fx.EndCards(_, _, tests) | fx.LabelledCards(fx.EndCards(_, _, tests)) if (
            verb.finds_first
        ):
            return nouns.cards(v, fx.AllCards(None, tests), how="a") + v.labels.tag(
                "card", getattr(part, "label", 0)
            )
        case "one_card", fx.Cards():
            return nouns.closed(v, part)
        case "cards", fx.Cards():
            is_usual = not (
                v.labels.shows
                or (verb.home == HAND and isinstance(getattr(part, "cards", part), fx.AllCards))
                or do.place
                or do.other
                or (verb.own and verb.home == TABLE)
                or verb.loose_home
            )
            usual = fx.Place(verb.home, v.doer if verb.home == HAND else None) if is_usual else None
            usual = fx.Place(TABLE) if do.verb == "steal" and not v.labels.shows else usual
            words = nouns.cards(v, part, usual)
            is_open = (
                isinstance(part, fx.CardGroup)
                or (verb.has_target and (do.by or do.player) and words.count(" ") > 1)
                or (do.words and words.count(" ") > 1)
                or (do.other and hole.name == "cards")
                or (do.stock and do.other)
            )
            return grouped(words) if is_open else words
        case "players" | "target_player", fx.Players():
            words = nouns.named(v, part)
            could_hold_it = isinstance(do.by, fx.CardRef) and isinstance(part, fx.PickPlayers)
            return grouped(words) if could_hold_it and do.verb == "attack" else words
        case "sum", fx.Stock(whose, name) if (do.verb, do.who, do.stock) == ("lose", whose, name):
            return f"all {nouns.owner(v, whose)} {nouns.stock(v, name)}"
        case "sum", fx.CountersOn(fx.CardRef(label), name) if (
            do.verb == "remove counters"
            and isinstance(do.cards, fx.LabelledCards)
            and (label, name) == (do.cards.label, do.stock)
        ):
            return f"all {nouns.stock(v, name, on_a_card=True)}"
        case "sum" | "damage", fx.Amount():
            return _sum(v, part, do.stock or "", on_a_card=do.cards is not None)
        case "dice", fx.Dice(dice, sides):
            return "a die" if (dice, sides) == (1, 6) else f"{dice}d{sides}"
        case "coins", fx.Number(coins):
            return "a coin" if coins == 1 else f"{coins} coins"
        case "number_to_pick", fx.PickNumber(most, least):
            return f"a number from {least} to {nouns.count(v, most)}"
        case "pile", fx.Place():
            return nouns.pile(v, part)
        case "place", fx.Place():
            return _place(v, part)
        case "stock", str():
            return nouns.stock(v, part)
        case "gauge", fx.Amount():
            return nouns.amount(v, part)
        case _, fx.Amount():
            return nouns.count(v, part)
    return str(part)


def _sum(v: Voice, size: fx.Amount, name: str, *, on_a_card: bool) -> str:
    return f"{nouns.count(v, size)} {nouns.stock(v, name, size, on_a_card=on_a_card)}"


def _place(v: Voice, place: fx.Place) -> str:
    if place.zone == TABLE:
        return (
            "into play"
            if place.owner == v.doer
            else f"in front of {nouns.named(v, place.owner) if place.owner else 'its controller'}"
        )
    if place.zone == HAND:
        return f"into {nouns.pile(v, place)}" if place.owner else "into its controller's hand"
    if place.zone != DRAW_PILE and place.end is fx.End.TOP:
        return f"into the {place.zone}"
    return {fx.End.TOP: "on top of", fx.End.BOTTOM: "on the bottom of"}.get(
        place.end, "shuffled into"
    ) + f" the {place.zone}"


def duration(v: Voice, time: fx.Duration) -> str:
    whose = nouns.owner(v, time.whose) if time.whose else ""
    turn = f"{whose} next turn" if time.turns == 1 else f"{whose} turn {time.turns} turns from now"
    return {
        fx.Until.TURN_ENDS: "until the end of this turn",
        fx.Until.NEXT_TURN_STARTS: f"until the start of {turn}",
        fx.Until.NEXT_TURN_ENDS: f"until the end of {turn}",
        fx.Until.DURING_TURNS: f"during {turn}"
        if time.turns == 1
        else f"during {whose} next {time.turns} turns",
        fx.Until.DURING_LAST_TURN: f"during {turn}",
        fx.Until.THIS_LEAVES: "until this card leaves play",
        fx.Until.ATTACK_ENDS: "until the attack ends",
        fx.Until.ROUND_ENDS: "for the rest of the round",
        fx.Until.GAME_ENDS: "for the rest of the game",
    }[time.until]


def moment(v: Voice, pattern: fx.Happening, turn: str = "") -> str | None:
    """ "At the start of your turn", if the pattern is such a moment."""
    (verb, *others), who = pattern.verbs, pattern.who
    whose = (
        "each opponent's"
        if who == fx.OPPONENTS
        else nouns.owner(v, who)
        if who
        else "each player's"
    )
    if verb == "clash":
        return "in an attack"
    if verb == "carry out":
        takes = next(
            o.takes for o in v.labels.source.schema.all(fx.OwnVerb) if o.name == pattern.stock
        )
        some = {
            "player": _someone(v, pattern.player or fx.EVERYONE),
            "cards": nouns.cards(v, pattern.cards or fx.AllCards(None), how="a"),
            "amount": "N",
        }
        return f"to {pattern.stock} {some.get(takes, '')}".strip()
    if others or pattern.cause or pattern.through:
        return None
    if verb == magic_numbers.FINISH_ROUND and not who:
        words = "at the end of the round"
    elif verb in _POINTS:
        words = f"at {_POINTS[verb]} of {turn or f'{whose} turn'}"
    elif verb in _PHASES and not turn:
        words = f"after {whose} {_PHASES[verb]} phase"
    else:
        return None
    return words + v.labels.tag("event", pattern.label)


def _pattern_line(verb: str, pattern: fx.Happening) -> _Line:
    given = {
        role for role in ("cards", "player", "place", "amount", "stock") if getattr(pattern, role)
    }
    given -= {"stock"} if verb in ("become", "cease") else set()
    fitting = [line for line in _lines(verb) if given <= _roles(line)]
    is_a_throw = pattern.amount is not None and not pattern.stock
    return min(
        fitting[::-1] if is_a_throw else fitting,
        key=lambda line: len(_roles(line) - {"amount", "stock"}),
    )


def _pattern_role(v: Voice, pattern: fx.Happening, hole: Hole, *, is_plural: bool) -> str:
    match hole.category:
        case "cards" | "ability" | "tokens":
            some = pattern.cards or fx.AllCards(None)
            words = nouns.cards(v, some, how="" if is_plural else "a")
            words = (
                nouns.closed_words(words)
                if pattern.player or pattern.place or hole.category == "ability"
                else words
            )
            kind = "Action " * (fx.IsA("action") in pattern.through)
            return f"{kind}abilities of {words}" if hole.category == "ability" else words
        case "condition_of_a_card":
            return pattern.stock
        case "players" | "target_player":
            return _someone(v, pattern.player or fx.EVERYONE)
        case "sum":
            bound = f"{nouns.comparison(v, pattern.amount)} " if pattern.amount else ""
            bound += "combat " * (pattern.means is fx.Means.ATTACK)
            return bound + nouns.stock(v, pattern.stock, on_a_card=pattern.cards is not None)
        case "throw" if pattern.amount:
            return nouns.comparison(v, pattern.amount)
        case "side_of_coin" if pattern.amount:
            return "heads" if pattern.amount.amount == fx.ONE else "tails"
        case "place" if pattern.place:
            return _place(v, pattern.place)
    return {"dice": "a die", "coins": "a coin", "count": "1", "pile": "the draw pile"}[
        hole.category
    ]


def _someone(v: Voice, who: fx.Players) -> str:
    return (
        nouns.described(v, "a", who)
        if isinstance(who, fx.AllPlayers) and not who.rank
        else nouns.named(v, who)
    )


def deeds(
    v: Voice, pattern: fx.Happening, form: Form, *, is_plural: bool = False, gap: str = ""
) -> str:
    """A pattern's verbs with their objects, less the role that is the subject of a passive."""
    told = []
    for verb in pattern.verbs:
        if verb == "perform":
            given = [_someone(v, pattern.player)] if pattern.player else []
            given += [nouns.cards(v, pattern.cards, how="a")] if pattern.cards and not gap else []
            told.append(" ".join((_own_verb(v, pattern.stock, None, form), *given)))
            continue
        line = _pattern_line(verb, pattern)
        is_of_a_card = isinstance(line[0], Hole)
        parts = {
            hole.name: ""
            if hole.name == gap
            else _pattern_role(v, pattern, hole, is_plural=is_plural)
            for hole in line
            if isinstance(hole, Hole)
        }
        told.append(_worded(line[is_of_a_card:], parts, form))
    words = " or ".join(told)
    is_of_a_turn = pattern.verbs[0] in (turns.TURN_DRAW, turns.TURN_DISCARD) and v.doer != fx.YOU
    return words.replace(" your ", " their ") if is_of_a_turn else words


def is_of_a_card(pattern: fx.Happening) -> bool:
    return any(isinstance(line[0], Hole) for line in _lines(pattern.verbs[0])[:1])


def by_a_card(v: Voice, pattern: fx.Happening, form: Form, modal: str = "") -> str:
    """ "This card attacks a player", if that is all that a pattern says."""
    if pattern.who or not pattern.through:
        return ""
    if not all(VERBS[verb].by_cards for verb in pattern.verbs):
        return ""
    # In a ban that lasts for a time, "a Ship" would be one that is chosen.
    subject = nouns.such_cards(v, pattern.through, "" if modal == "can't " else "a")
    if pattern.cause:
        if "[" in subject[1:] or not isinstance(pattern.through[0], fx.IsA) or "other" in subject:
            return ""
        subject = grouped(f"{subject.strip('[]')} from {_someone(v, pattern.cause)}")
    return f"{subject} {modal}{deeds(v, pattern, form)}"


def event(v: Voice, pattern: fx.Happening, *, would: bool = False) -> str:
    who = pattern.who or fx.EVERYONE
    if words := by_a_card(v, pattern, Form.PLAIN if would else Form.SINGULAR, "would " * would):
        return words + v.labels.tag("event", pattern.label)
    inner = v.of(fx.THEM if fx.are_several(who) else who)
    if pattern.verbs == ("cancel",) and pattern.player:
        # Its other player is whoever played the card.
        cards = nouns.cards(v, pattern.cards or fx.AllCards(None), how="a")
        be, player = "would be" if would else "is", _someone(v, pattern.player)
        words = f"{cards} from {player} {be} cancelled by {_someone(v, who)}"
    elif is_of_a_card(pattern):
        words = _of_a_card(inner if pattern.who else v, pattern, would=would)
    else:
        subject = _someone(v, who) if who != v.doer else nouns.players(v, who)
        form = (
            Form.PLAIN
            if would or subject in ("you", "they") or nouns.is_plural(subject, who)
            else Form.SINGULAR
        )
        words = f"{subject} {'would ' * would}{deeds(inner, pattern, form)}"
    through = tuple(
        t for t in pattern.through if pattern.verbs != ("use",) or t != fx.IsA("action")
    )
    words += " in combat" * (pattern.means is fx.Means.ATTACK and pattern.verbs == ("roll",))
    words += f" through a card of {_someone(v, pattern.cause)}" if pattern.cause else ""
    words += f" through {nouns.such_cards(v, through)}" if through else ""
    return words + v.labels.tag("event", pattern.label)


def _of_a_card(v: Voice, pattern: fx.Happening, *, would: bool) -> str:
    card = nouns.closed_words(nouns.cards(v, pattern.cards or fx.AllCards(None), how="a"))
    if pattern.who and pattern.verbs == ("arrive",):
        player = _someone(v.of(fx.YOU), pattern.who)
        return f"{card} {'would be' if would else 'is'} put in front of {player}"
    card = grouped(f"{card} from {_someone(v.of(fx.YOU), pattern.who)}") if pattern.who else card
    told = [
        deeds(v, one, Form.PLAIN if would else Form.SINGULAR, gap="cards")
        if is_of_a_card(one)
        else f"is {deeds(v, one, Form.PARTICIPLE, gap='cards')}"
        for one in (fx.changed(pattern, verbs=(verb,)) for verb in pattern.verbs)
    ]
    return f"{card} {'would ' * would}{' or '.join(told)}"


wording.register(fx.Happening, lambda pattern, v: event(v, pattern))

"""What one player sees of a game, as plain data for a front end to draw."""

import re
from dataclasses import asdict, dataclass

from magicnumbers import effects as fx
from magicnumbers.base.text import counted
from magicnumbers.core.library import RULE
from magicnumbers.core.playing import abilities_of
from magicnumbers.effects.schema import MIDDLE
from magicnumbers.engine import Decision, Game, Move, Pile, moves
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import IS_DONE, is_waiting
from magicnumbers.games.pinks import BOOSTS, DECLARES, Pinks
from magicnumbers.games.pinks_table import DECLARING, PICKING, forced_by
from magicnumbers.play.designs import rule_text
from magicnumbers.play.faces import Face, Faces, name_of, piles_in_sight


@dataclass(frozen=True)
class PileSeen:
    name: str
    owner: int | None
    size: int
    #: Top or oldest first. A hidden card is None.
    cards: tuple[Face | None, ...]
    #: "row" or "stack" if a special rule made it: whether its cards lie side by side.
    shape: str = ""


@dataclass(frozen=True)
class PlayerSeen:
    name: str
    #: The bot that plays this seat; empty for a person.
    bot: str
    figures: dict[str, int]
    out: bool


@dataclass(frozen=True)
class Option:
    """A legal move. Numbers count from 1."""

    number: int
    label: str
    verb: str
    #: The ids of the cards that it plays, uses, chooses, or attacks or blocks with.
    cards: tuple[int, ...]
    #: What an attack is made on: a card's id, or else a seat.
    on_card: int | None = None
    on_seat: int | None = None


@dataclass(frozen=True)
class Line:
    """One thing that happened, with the card that was played or used in it."""

    text: str
    kind: str
    player: int | None = None
    card: Face | None = None


@dataclass(frozen=True)
class Scene:
    game: str
    deck: str
    viewer: int | None
    #: Differs whenever the game does, so that a front end can refuse a stale move.
    moment: int
    active: int
    figures: dict[str, int]
    players: tuple[PlayerSeen, ...]
    piles: tuple[PileSeen, ...]
    #: These three are empty unless the viewer must act.
    prompt: str
    asking: Face | None
    options: tuple[Option, ...]
    story: tuple[Line, ...]
    outcome: str
    winners: tuple[int, ...]
    by_hand: bool
    can_undo: bool
    special_rules: tuple[str, ...] = ()
    #: False while a game of special rules has made no use of points.
    counts_points: bool = True

    def pile(self, name: str, owner: int | None = None) -> PileSeen:
        found = (pile for pile in self.piles if (pile.name, pile.owner) == (name, owner))
        return next(found, PileSeen(name, owner, 0, ()))

    def to_json(self) -> dict[str, object]:
        return asdict(self)


def piles_seen(game: Game, faces: Faces, viewer: int | None) -> tuple[PileSeen, ...]:
    """With no viewer, only the cards that every player sees."""
    seats = range(len(game.names)) if viewer is None else [viewer]
    seen = []
    for alike in zip(*(piles_in_sight(game, seat) for seat in seats), strict=True):
        pile = alike[0]
        cards = tuple(
            None
            if card is None or None in others
            else faces.of(card, why_not(game, viewer, pile, card))
            for card, *others in zip(*(each.cards for each in alike), strict=True)
        )
        seen.append(PileSeen(pile.name, pile.owner, len(cards), cards, shape_of(game, pile.name)))
    return tuple(seen)


def shape_of(game: Game, name: str) -> str:
    piles = game.layout.schema.piles if isinstance(game, CardGame) else ()
    shapes = {pile.name: "row" if isinstance(pile, fx.Row) else "stack" for pile in piles}
    return "row" if name == MIDDLE else shapes.get(name, "")


def why_not(game: Game, viewer: int | None, pile: Pile, card: int) -> str:
    decision = game.decision
    if not isinstance(game, CardGame) or decision is None or decision.kind != "turn":
        return ""
    if not decision.player == viewer == pile.owner or pile.name not in ("hand", "table"):
        return ""
    if pile.name == "table" and not abilities_of(game, card):
        return ""
    verb = moves.PLAYS if pile.name == "hand" else moves.USES
    # Of several like cards, the legal moves name only one.
    offered = (move.card for move in decision.moves if move.verb == verb)
    if any(other is not None and _are_alike(game, card, other) for other in offered):
        return ""
    return game.why_not(Move(decision.player, verb, card))


def _are_alike(game: CardGame, card: int, other: int) -> bool:
    is_same = game.designs[other] is game.designs[card]
    return is_same and game.states.get(other) == game.states.get(card)


def options_of(game: Game) -> tuple[Option, ...]:
    return tuple(
        Option(number, _label(game, move), move.verb, _cards(game, move), *_defender(move))
        for number, move in enumerate(game.legal_moves(), 1)
    )


def _defender(move: Move) -> tuple[int | None, int | None]:
    return (move.number, move.seat) if move.verb == moves.ATTACKS else (None, None)


def _cards(game: Game, move: Move) -> tuple[int, ...]:
    if isinstance(game, Pinks) and move.verb == moves.PLAYS:
        return game.cards_of(move)
    return () if move.card is None else (move.card,)


_YES_AND_NO = {"fact": ("Yes", "No"), "may": ("Yes", "No"), "offer": ("Accept", "Decline")}
_LABELS = {
    moves.PLAYS: "Play {}",
    moves.USES: "Use {}",
    moves.CHOOSES: "{}",
    moves.CONTRIBUTES: "Contribute {}",
    moves.PASSES: "Pass",
    moves.DECLINES: "None, or no more",
    moves.ENDS_TURN: "End your turn",
    moves.LETS_IT_GO: "Let it go",
    moves.DEALS: "Deal the next round",
    BOOSTS: "Boost: turn up a NOS card",
    IS_DONE: "Done",
}


def _label(game: Game, move: Move) -> str:
    assert game.decision is not None
    if answers := _YES_AND_NO.get(game.decision.kind):
        return answers[move.verb == moves.DECLINES]
    if move.verb == DECLARES:
        return f"Use {counted(move.number or 0, 'card')}"
    if isinstance(game, CardGame) and game.layout.is_special and (label := _special(game, move)):
        return label
    what = game.describe(move).removeprefix(f"{game.names[move.player]} {move.verb}").strip()
    if isinstance(game, Pinks) and move.verb == moves.PLAYS:
        numbers = game.numbers_of(game.cards_of(move))
        forces = f"; forces {forced} NOS" if (forced := forced_by(numbers)) else ""
        what += f" (total {sum(numbers) + game.handicaps[move.player]}{forces})"
    elif isinstance(game, CardGame) and move.verb == moves.CHOOSES:
        if move.card is None:
            is_a_mode = move.words and game.decision.about == "what to do"
            what = _said_to(game, move.player, what) if is_a_mode else what
            what = what[:1].upper() + what[1:] if move.words else what
        elif game.in_play(move.card) and what == game.title(move.card):
            what = f"{game.names[game.holder(move.card) or 0]}'s {what}"
    return _LABELS.get(move.verb, move.verb.capitalize() + " {}").format(what)


def _special(game: CardGame, move: Move) -> str:
    """The label of a move under special rules, which names a card as the table shows it."""
    card = move.card
    if card is None:
        return "Don't block" if move.verb == moves.DECLINES and _is_a_block(game) else ""
    if game.designs[card].kind == RULE:
        return f"Use {game.title(card)}: {rule_text(game.designs[card])}"
    match move:
        case Move(verb=moves.ATTACKS, seat=int(seat)):
            return f"Attack {game.names[seat]} with {name_of(game, card)}"
        case Move(verb=moves.ATTACKS, number=int(defender)):
            return f"Attack {_whose(game, defender)} with {name_of(game, card)}"
        case Move(verb=moves.BLOCKS):
            return f"Block with {name_of(game, card)}"
        case Move(verb=moves.USES) if game.in_play(card):
            is_own = game.holder(card) == move.player
            return f"Use {name_of(game, card) if is_own else _whose(game, card)}"
        case Move(verb=moves.CHOOSES, words="") if game.in_play(card):
            return _whose(game, card)
    return ""


def _whose(game: CardGame, card: int) -> str:
    holder = game.holder(card)
    return ("" if holder is None else f"{game.names[holder]}'s ") + name_of(game, card)


def _is_a_block(game: Game) -> bool:
    return any(move.verb == moves.BLOCKS for move in game.legal_moves())


def prompt_of(game: Game) -> str:
    decision = game.decision
    assert decision is not None
    source = "" if decision.source is None else game.title(decision.source)
    if decision.kind == "deal":
        return "The round is over."
    if isinstance(game, Pinks):
        return _pinks_prompt(game, decision)
    if is_waiting(game):
        player = game.names[decision.player]
        return f"{source} is a manual card. Do what it says for {player}, by hand."
    if isinstance(game, CardGame) and decision.source is not None and _is_a_block(game):
        return f"{_whose(game, decision.source)} attacks you. Will you block?"
    match decision.kind:
        case "turn":
            return "It is your turn."
        case "fact":
            return f'{source} needs to know: is "{decision.about}" true of you?'
        case "offer":
            return f"You are offered {decision.about}. Do you accept?"
        case "may":
            words = _said_to(game, decision.player, decision.about)
            return f"Will you {words}?" if decision.moves[1:] else f"You cannot {words}."
        case "response":
            return f"You may respond to {source}." if source else "You may respond."
    if decision.moves[0].verb == moves.CONTRIBUTES:
        return "You may add a card's value to the Magic Number, and draw another card."
    if [move.verb for move in decision.moves] == [moves.DECLINES]:
        return f"You may choose {decision.about}, but there is none."
    return f"Choose {decision.about}."


def _said_to(game: Game, seat: int, words: str) -> str:
    """A card's own words, where "you" is its controller, as they are put to one player."""
    if not isinstance(game, CardGame) or game.scope.source is None:
        return words
    swaps, is_controller = dict[str, str](), seat == game.scope.you
    text = game.designs[game.scope.source].face.fields.get(fx.Field.TEXT, "")
    # "Their" is the asked player's, unless the card speaks to them as "you" or names someone else.
    if (not is_controller or _ASKS_EVERYONE.search(text)) and not _SOMEONE.search(words):
        swaps |= {"their": "your", "theirs": "yours", "they": "you"}
    if not is_controller:
        name = game.names[game.scope.you]
        swaps |= {"you": name, "your": f"{name}'s", "yours": f"{name}'s"}
        words = re.sub(r"(?i)^you ", "let you ", words)
    return re.sub(r"\w+", lambda word: swaps.get(word[0].lower(), word[0]), words)


_ASKS_EVERYONE = re.compile(r"(?i)\b((each|every|any|all) players?|everyone|anyone) (may|choose)")
_SOMEONE = re.compile(r"(?i)\b(an?|another|any|that) (other )?(player|opponent)\b(?! chooses)")


def _pinks_prompt(game: Pinks, decision: Decision) -> str:
    seat = decision.player
    if game.phase == DECLARING:
        if not game.declared[seat]:
            return "How many cards will you use? Everyone hears this."
        return f"You said {game.declared[seat]}. Say it again, or change your mind."
    if game.phase == PICKING:
        return f"Pick your {counted(game.declared[seat], 'card')}, in secret."
    gap = game.totals[seat] - max(t for other, t in enumerate(game.totals) if other != seat)
    standing = f"lead by {gap}" if gap > 0 else f"are {-gap} behind" if gap else "share the lead"
    return f"You {standing}. Will you boost?"

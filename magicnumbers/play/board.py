"""The table as a page draws it: plain JSON that holds what one viewer knows, and nothing else.

A card is known by its spot, such as "table/1#0", and never by its number in the game: that would
tell one copy from another as they pass through hidden places.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from magicnumbers.core import zones
from magicnumbers.deck import Card
from magicnumbers.effects.schema import BEING_PLAYED, HAND, MIDDLE, SET_ASIDE, TABLE, UNDER
from magicnumbers.engine import Game, Move, Pile, moves
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import is_waiting
from magicnumbers.games.pinks import Pinks
from magicnumbers.play import scene, teaching
from magicnumbers.play.chronicle import Chronicle, Json
from magicnumbers.play.faces import Face, Faces, piles_in_sight
from magicnumbers.play.narration import ending, narrated, told_to
from magicnumbers.play.questions import Question, Questions, is_secret
from magicnumbers.play.sitting import Sitting

#: Says how a card looks, given whether it is a token.
Looks = Callable[[Card, bool], Json]

#: Their cards lie side by side. Of any other pile only the top shows, however large it grows.
_SPREAD = (HAND, TABLE, MIDDLE, BEING_PLAYED, SET_ASIDE, UNDER, "chosen")
_BUTTONS = {
    moves.PLAYS: "Play",
    moves.USES: "Use",
    moves.CONTRIBUTES: "Add it",
    moves.ATTACKS: "Attack",
    moves.BLOCKS: "Block",
}


class Board:
    """A viewer is a seat, or None for a spectator."""

    def __init__(self, sitting: Sitting, looks: Looks) -> None:
        self.sitting, self.questions = sitting, Questions(sitting)
        self._history, self._looks = sitting.history, looks
        self._chronicles: dict[int, Chronicle] = {}
        #: By design, or in PINKs by card.
        self._designs: dict[object, Json] = {}
        deck = self._history.setup.deck
        self._about = {
            "game": deck.game,
            "deck": deck.name,
            "description": deck.description,
            "goal": teaching.goal_of(deck, self._history.rules),
            "rules": teaching.how_to_play(deck),
            "specialRules": [" ".join(rule.text.split()) for rule in deck.special_rules],
        }
        # Every picture is named now. Else whether one is served would show that a hand holds it.
        for card in self._history.printed.values() if self._history.setup.is_discreet else ():
            looks(card, False)
        self.questions.settle()

    def _seat(self, viewer: int | None) -> int:
        """A spectator is a seat past the last, to whom nothing has ever been shown."""
        return len(self.sitting.names) if viewer is None else viewer

    def _is_shown(self, game: Game) -> bool:
        return not is_secret(game) and not self.questions.is_automatic(game)

    def _last_seen(self, viewer: int | None) -> int | None:
        """The latest moment that the viewer may know the game to have stopped at."""
        moments = self._history.moments
        for at in reversed(range(len(moments))):
            game = moments[at].game
            is_asked = game.decision is not None and game.decision.player == viewer
            if self._is_shown(game) or (is_asked and not self.questions.is_automatic(game)):
                return at
        return None

    def story(self, viewer: int | None) -> list[Json]:
        if (last := self._last_seen(viewer)) is None:
            return []
        seat = self._seat(viewer)
        chronicle = self._chronicles.setdefault(seat, Chronicle(seat, self._is_shown, self._design))
        return chronicle.lines(self._history.moments, last)

    def _faces(self, game: Game, viewer: int | None = None) -> Faces:
        return Faces(game, self._history.printed, self._history.setup.deck.glossary, viewer)

    def _design(self, game: Game, card: int) -> Json:
        """What is printed on a card."""
        design = game.designs[card] if isinstance(game, CardGame) else None
        if (key := design or card) not in self._designs:
            written = self._faces(game).written(card)
            value = design.value if design else int(game.title(card))
            is_rule = isinstance(game, CardGame) and card in game.library.rules
            looks = (
                {"rule": True}
                if is_rule
                else self._looks(written, bool(design and design.is_token))
            )
            title = design.title if design else written.title or str(value)
            self._designs[key] = _sparse(
                title=title, type=written.type, text=written.text.strip(), value=value,
                playsAs=written.plays_as.strip(), manual=written.manual, creator=written.creator,
            ) | looks  # fmt: skip
        return self._designs[key]

    def first_words(self, moment: int) -> str:
        """How everyone was first told of what was done then; empty if they were not."""
        game, remarks, *_ = self._history.moments[moment]
        onlooker = self._seat(None)
        lines = narrated(game, told_to(onlooker, remarks)[:1], onlooker, None)
        return next((text for _, text, _ in lines), "")

    def look_through(self, viewer: int | None, pile: str) -> list[Json]:
        """The cards in a pile that the viewer knows, top first."""
        if (last := self._last_seen(viewer)) is None:
            return []
        game = self._history.moments[last].game
        found = (each for each in piles_in_sight(game, self._seat(viewer)) if _key(each) == pile)
        return [self._design(game, c) for each in found for c in _known(game, each, viewer)]

    def views(self, viewers: Sequence[int | None]) -> dict[int | None, Json | None]:
        """None while a viewer has been shown nothing yet."""
        asked = self.questions.open()
        in_play: dict[int, dict[int, Json]] = defaultdict(dict)
        return {v: self._view(v, None if v is None else asked.get(v), in_play) for v in viewers}

    def _view(
        self, viewer: int | None, question: Question | None, in_play: dict[int, dict[int, Json]]
    ) -> Json | None:
        """`in_play` keeps how each card in play stood at a moment, since all see that alike."""
        if (last := self._last_seen(viewer)) is None:
            return None
        game, deck = self._history.moments[last].game, self._history.setup.deck
        assert isinstance(game, CardGame | Pinks)
        layout = _Layout(
            game, self._faces(game, viewer), partial(self._design, game), in_play[last]
        )
        for pile in piles_in_sight(game, self._seat(viewer)):
            layout.add(pile, viewer)
        counts_points = not deck.special_rules or deck.rules.target_score is not None
        counts_points |= isinstance(game, CardGame) and any(game.scores)
        numbers = dict.fromkeys(deck.glossary.numbers, 0)
        players = [
            {
                "name": name,
                "bot": bool(self._history.setup.players[seat].bot),
                "out": isinstance(game, CardGame) and seat in game.out,
                "figures": {
                    key: number
                    for key, number in {**numbers, **game.figures(seat)}.items()
                    if key != "score" or counts_points
                },
            }
            for seat, name in enumerate(game.names)
        ]
        decision = game.decision
        is_anyones = decision is None or decision.kind == "response"
        return {
            "about": self._about,
            "you": viewer,
            "active": game.active,
            "figures": dict(game.figures(None)),
            "players": players,
            "piles": layout.piles,
            "designs": layout.designs,
            # Nobody is named while responses are awaited.
            "waitingFor": None if is_anyones else self.questions.seat_asked(game),
            "asked": self._asked(question, layout) if question and not question.bot else None,
            "outcome": ending(game),
            "winners": list(game.outcome.winners if game.outcome else ()),
            "canUndo": viewer is not None and bool(self.questions.undo_point(viewer, last=last)),
        }

    def _asked(self, question: Question, layout: "_Layout") -> Json:
        game, decision = question.game, question.decision
        options = [
            self._option(game, move, option, layout)
            for move, option in zip(decision.moves, scene.options_of(game), strict=True)
        ]
        is_turn = isinstance(game, CardGame) and decision.kind == "turn"
        return _sparse(
            id=question.id,
            kind="manual" if is_waiting(game) else decision.kind,
            prompt=scene.prompt_of(game),
            source=decision.source is not None and layout.card(decision.source),
            options=options,
            feint=question.is_feint,
            whyNot=is_turn and layout.refusals(question.seat, options),
            whyNotEnd=is_turn and game.why_not(Move(question.seat, moves.ENDS_TURN)),
            byHand=not self.sitting.why_not_by_hand() and self.sitting.by_hand_forms,
        )

    def _option(self, game: Game, move: Move, option: scene.Option, layout: "_Layout") -> Json:
        assert game.decision is not None
        found: Json = {"label": option.label, "verb": move.verb}
        if isinstance(game, Pinks):
            return found | _sparse(picks=sorted(game.numbers_of(option.cards)))
        if move.card is None:
            return found
        verb = game.decision.about.removeprefix("a card to ")
        button = _BUTTONS.get(move.verb) or (verb.capitalize() if " " not in verb else "Choose")
        spots = layout.spots_for(move.card)
        found |= _sparse(
            button=button, spots=spots, card=not spots and self._design(game, move.card)
        )
        if option.on_card is not None:
            found["onSpots"] = layout.spots_for(option.on_card)
        return found | ({} if option.on_seat is None else {"onSeat": option.on_seat})


class _Layout:
    """The piles of one view, and where each card in them lies."""

    def __init__(
        self, game: Game, faces: Faces, design: Callable[[int], Json], in_play: dict[int, Json]
    ) -> None:
        self._in_play = in_play
        self._game, self._faces, self._design = game, faces, design
        self.piles: Json = {}
        self.designs: Json = {}
        self._spots: dict[int, tuple[str, Pile, Json]] = {}

    def add(self, pile: Pile, viewer: int | None) -> None:
        game, key = self._game, _key(pile)
        is_spread = pile.name in _SPREAD or scene.shape_of(game, pile.name) == "row"
        known = _known(game, pile, viewer)
        shown = known if is_spread else [card for card in pile.cards[:1] if card is not None]
        shown = _beside_their_hosts(game, shown)
        kept = self._in_play if pile.name == TABLE else {}
        kept |= {card: self._entry(card) for card in shown if card not in kept}
        entries = [kept[card] for card in shown]
        self.designs |= {design["picture"]: design for design in map(self._design, shown)}
        for at, card in enumerate(shown if is_spread else ()):
            self._spots[card] = (f"{key}#{at}", pile, entries[at])
        self.piles[key] = {
            "name": pile.name,
            "owner": pile.owner,
            "size": len(pile.cards),
            "known": len(known),
            "spread": is_spread,
            "cards": entries,
        }

    def _entry(self, card: int) -> Json:
        """How a card stands, where that is not just as it is printed."""
        game, design, face = self._game, self._design(card), self._faces.of(card)
        entry = {"design": design["picture"]} | _standing(face)
        if face.value != design.get("value", 0):
            entry["value"] = face.value
        if isinstance(game, CardGame) and not game.in_play(card):
            entry |= _sparse(repriced=face.cost != self._faces.printed_cost(game, card))
        if face.host is not None and isinstance(game, CardGame) and game.in_play(face.host):
            entry["on"] = self._faces.of(face.host).name
        return entry

    def card(self, card: int) -> Json:
        """With how it stands, if it is in play."""
        is_in_play = card in self._spots and self._spots[card][1].name == TABLE
        return {"design": self._design(card)} | _sparse(entry=is_in_play and self._spots[card][2])

    def spots_for(self, card: int) -> list[str]:
        """Of several like cards the moves name only one, and a click on any of them will do."""
        game = self._game
        if card not in self._spots or not isinstance(game, CardGame):
            return []
        _, pile, entry = self._spots[card]
        return [
            spot
            for other, (spot, its_pile, its_entry) in self._spots.items()
            if its_pile is pile
            and its_entry | {"name": ""} == entry | {"name": ""}
            and (other == card or len(zones.distinct(game, [card, other])) == 1)
        ]

    def refusals(self, seat: int, options: list[Json]) -> dict[str, str]:
        """Why each of the player's other cards can do nothing on this turn."""
        game, offered = self._game, {spot for each in options for spot in each.get("spots", ())}
        assert isinstance(game, CardGame)
        found: dict[str, str] = {}
        for card, (spot, pile, _) in self._spots.items():
            if pile.owner == seat and spot not in offered:
                why = scene.why_not(game, seat, pile, card) or _why_no_attack(game, seat, card)
                found |= {spot: why} if why else {}
        return found


def _why_no_attack(game: CardGame, seat: int, card: int) -> str:
    if not game.layout.is_special or not game.in_play(card):
        return ""
    why = game.why_not(Move(seat, moves.ATTACKS, card, seat=game.next_player(seat)))
    return "" if why.startswith("no rule") else why


def _standing(face: Face) -> Json:
    stats = sorted(face.stats, key=lambda name: (*face.corner, name).index(name))
    return _sparse(
        name=face.name != face.title and face.name,
        counters=face.counters,
        stats=[[name, face.stats[name], face.printed_stats.get(name, 0)] for name in stats],
        damage=face.damage,
        keywords=list(face.keywords),
        states=list(face.states),
        cost=face.cost,
        under=face.under,
    )


def _key(pile: Pile) -> str:
    return pile.name if pile.owner is None else f"{pile.name}/{pile.owner}"


def _known(game: Game, pile: Pile, viewer: int | None) -> list[int]:
    known = [card for card in pile.cards if card is not None]
    # The order of another player's hand would show which cards they have drawn since.
    is_anothers = pile.name == HAND and pile.owner != viewer
    return sorted(known, key=game.title) if is_anothers else known


def _beside_their_hosts(game: Game, cards: list[int]) -> list[int]:
    hosts = game.hosts if isinstance(game, CardGame) else {}
    if not hosts:
        return cards
    places = {card: float(at) for at, card in enumerate(cards)}
    return sorted(cards, key=lambda c: places.get(hosts.get(c, -1), places[c] - 0.5) + 0.5)


def _sparse(**values: object) -> Json:
    return {key: value for key, value in values.items() if value}

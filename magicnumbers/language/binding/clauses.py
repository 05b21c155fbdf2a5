"""Chains of clauses: who does each, and how "may", "or" and "to" hold them together."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts
from magicnumbers.language.binding.context import Context, PlayerMention, Tried, misread, refuse
from magicnumbers.language.binding.meanings import PLAYERS, STEPS, Who
from magicnumbers.language.binding.players import settle, without
from magicnumbers.language.binding.riders import Clause, bind_clause
from magicnumbers.language.binding.rules import UNSAID
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import Token


def clauses_of(ctx: Context, chain: Phrase, link: str = "") -> list[Clause]:
    clauses: list[Clause] = []
    for part in chain.parts:
        if isinstance(part, Token):
            after_comma = ctx.text[: part.start].rstrip().endswith(",")
            link = (
                "to"
                if part.word == ":"
                else "then"
                if part.word == "and" and after_comma and any(c.link == "or" for c in clauses)
                else part.word
            )
            continue
        statement = part.get("command", "fate", "rule") or part
        if statement.name == "likewise":
            clauses += _likewise(ctx, statement, clauses[-1:], link)
            continue
        is_command = statement.rule == "command"
        before = ctx.text[: part.tokens()[0].start].rstrip()
        if (
            statement.rule == "rule"
            and isinstance(statement.parts[0], Token)
            and statement.has("worth", "immune to")
            and before[-1:].isalnum()
        ):
            raise misread(part)  # "Worth 2" with no subject can only open a sentence.
        mood = (
            next((t.word for t in statement.words("may", "must", "will")), "") if is_command else ""
        )
        verb = statement.one("action") if is_command else statement
        subject = statement.get("players") if is_command else None
        riders = tuple(part.all("rider"))
        mood = "may" if any(rider.name == "optional" for rider in riders) else mood
        clauses.append(Clause(link, subject, mood, verb, riders, part))
    ctx.last_chain = ctx.last_chain if chain.says("same", "so") else chain
    return clauses


def _likewise(ctx: Context, words: Phrase, before: list[Clause], link: str) -> list[Clause]:
    """The last clause again, for "and so do you" or "each opponent does the same"."""
    model = before or (clauses_of(ctx, ctx.last_chain) if ctx.last_chain else [])
    if (
        len(model) != 1
        or model[0].verb.rule != "action"
        or model[0].verb.says("you", "your", "it", "that")
    ):
        raise refuse(words, "it is not clear what is done again", "Say it in full.")
    mood = "may" if words.has("may") else model[0].mood
    return [model[0]._replace(link=link, subject=words.one("players"), mood=mood)]


def bind_chain(ctx: Context, clauses: Sequence[Clause], carried: Who | None = None) -> Who | None:
    """Emits the steps of a chain, and returns its last subject for a later run to carry on."""
    who, start, mark = carried, 0, len(ctx.steps)
    for end in range(1, len(clauses) + 1):
        if end == len(clauses) or _changes_subject(clauses[start:end], clauses[end]):
            inherits = start == 0 and carried is not None and _continues(None, clauses[0])
            who = _bind_segment(ctx, clauses[start:end], carried if inherits else None)
            start = end
    if _swaps_control(ctx.steps[mark:]) and not any(clause.link == "then" for clause in clauses):
        ctx.steps = (*ctx.steps[:mark], fx.AtOnce(fx.in_sequence(*ctx.steps[mark:])))
    return who


def _swaps_control(steps: tuple[fx.Effect, ...]) -> bool:
    """Whether each side takes all that the other has, which must be meant to happen at once."""
    moves = [n for n in fx.walk(steps) if isinstance(n, fx.Move) and n.to.kind in ("table", "hand")]
    whole = [
        n for n in fx.walk(steps) if isinstance(n, fx.Note) and isinstance(n.cards, fx.AllCards)
    ]
    return (
        len(moves) == len(whole) == 2
        and moves[0].to.kind == moves[1].to.kind
        and fx.contains(steps, fx.As)
    )


def _changes_subject(so_far: Sequence[Clause], clause: Clause) -> bool:
    if clause.link in ("or", "to") or any(earlier.link == "to" for earlier in so_far):
        return False
    if clause.subject or clause.verb.rule != "action" or so_far[0].verb.rule != "action":
        return True
    return so_far[0].subject is not None and not _continues(so_far[0], clause)


def _continues(first: Clause | None, clause: Clause) -> bool:
    """Whether a clause with no subject keeps the last one, or is an order to "you"."""
    if clause.subject or clause.verb.rule != "action":
        return False
    verb = clause.verb.tokens()[0]
    if clause.mood or verb.plural or verb.word == "cant":
        return True
    if clause.verb.says("your") and not (first and first.subject and first.subject.says("you")):
        return False
    takes_bare_verb = first is not None and (first.mood or not first.verb.tokens()[0].plural)
    return bool(takes_bare_verb) or (
        clause.verb.says("they", "their") and not clause.verb.get("players")
    )


def _bind_segment(ctx: Context, clauses: Sequence[Clause], who: Who | None) -> Who | None:
    first = clauses[0]
    if first.subject:
        words, meant = ctx.standing_for or (None, fx.You())
        who = (
            Who(meant, "fixed", first.subject)
            if first.subject == words
            else PLAYERS(ctx, first.subject)
        )
    if who and first.subject and (rider := next(_exceptions(clauses[-1]), None)):
        who = _excepting(ctx, who, rider)
        kept = tuple(other for other in clauses[-1].riders if other != rider)
        first, *_ = clauses = [*clauses[:-1], clauses[-1]._replace(riders=kept)]
    if first.verb.rule != "action" and len(clauses) == 1:
        bind_clause(ctx, first)
        return None
    who = who or Who(ctx.acting if ctx.imperative else fx.You(), "fixed", first.phrase)
    if who.how == "none":
        # `wording` has already turned "no player may" into "each player can't".
        raise misread(who.phrase)
    is_general = isinstance(who.ref, fx.AllPlayers) and (
        who.ref.where or first.mood == "may" or first.is_rule
    )
    is_whoever = (
        who.how == "one"
        and isinstance(who.ref, fx.AllPlayers)
        and who.ref.where
        and ctx.is_thing
        and first.verb.name in ("win", "lose_game")
    )
    if (
        is_whoever
        or (who.how == "any" and is_general)
        or (who.how == "one" and first.is_rule and ctx.is_thing and not ctx.parts)
    ):
        who = who._replace(how="each")
    ref = settle(ctx, who)
    each = who.how == "each" or (who.how == "tie" and ctx.ties_all)
    if first.verb.name == "swap_between":
        _swap_between(ctx, ref, clauses)
        return Who(ref, "each", who.phrase)
    if all(clause.is_rule for clause in clauses) and not (
        first.mood == "may" and first.verb.name in ("win", "lose_game")
    ):
        with ctx.meanwhile(subject=ref, acting=fx.Actor() if ref != ctx.acting else ref):
            if ref != ctx.you:
                ctx.player = PlayerMention(ref, "fixed")
            bind_links(ctx, clauses)
        if each:
            ctx.player = PlayerMention(ref, "each")
        return Who(ref, "each" if each else "fixed", who.phrase)
    is_some = not isinstance(ref, fx.AllPlayers) or ref.where or ref.rank
    ref = perform(ctx, ref, lambda: _bind_moods(ctx, clauses), each=each)
    if first.subject:
        ctx.singled_out = ref if is_some and ref != ctx.you else None
    return Who(ref, "each" if each else "fixed", who.phrase)


def _exceptions(clause: Clause) -> Iterator[Phrase]:
    return (rider for rider in clause.riders if rider.name == "excepting")


def _excepting(ctx: Context, who: Who, rider: Phrase) -> Who:
    """ "Everybody discards a card, except you"."""
    if who.how != "each" or not isinstance(who.ref, fx.AllPlayers):
        raise misread(rider)
    return without(ctx, who, rider.one("players"))


def _swap_between(ctx: Context, pair: fx.PlayerRef, clauses: Sequence[Clause]) -> None:
    """ "Two players swap hands"."""
    verb = clauses[0].verb
    if (
        not isinstance(pair, fx.PlayerGroup)
        or len(pair.members) != 2
        or clauses[1:]
        or clauses[0].riders
        or clauses[0].mood == "may"
    ):
        raise refuse(verb, "say which two players swap", 'Write "Swap hands with another player."')
    stock = verb.get("stock")
    ctx.emit(fx.SwapAll(amounts.stock_name(ctx, stock) if stock else "hand", *pair.members))


@STEPS.of("swap_between")
def _swap_alone(ctx: Context, phrase: Phrase) -> None:
    raise refuse(phrase, "say which two players swap", 'Write "Swap hands with another player."')


def perform(
    ctx: Context, ref: fx.PlayerRef, bind: Callable[[], object], *, each: bool
) -> fx.PlayerRef:
    """Has some players carry out what `bind` emits, and returns how to refer to them afterwards."""
    if ref == ctx.acting and not each:
        with ctx.meanwhile(subject=ref):
            bind()
        return ref
    inner: fx.PlayerRef
    if each and ctx.in_loop:
        slot, inner = None, fx.Actor()
    elif each or not isinstance(ref, fx.You | fx.ThosePlayers):
        continued = isinstance(ref, fx.ThosePlayers) and ref.slot in ctx.loops
        slot = ref.slot if continued and isinstance(ref, fx.ThosePlayers) else ctx.new_slot()
        inner = fx.ThosePlayers(slot)
    else:
        slot, inner = None, ref
    before, earlier = ctx.player, ctx.cards
    with ctx.meanwhile(acting=inner, subject=inner, in_loop=ctx.in_loop or each):
        if inner != ctx.you and not (before and before.ref == inner and not each):
            ctx.player = PlayerMention(inner, "fixed")
        effect = ctx.collect(bind)
    if each and not ctx.in_loop:
        ctx.loops += (slot,)
        ctx.cards = tuple(m if m in earlier else m._replace(one_each=True) for m in ctx.cards)
        ctx.player = before if isinstance(ref, fx.PlayerGroup) else PlayerMention(inner, "each")
    elif each:
        ctx.player = before
    if each and any(
        isinstance(node, fx.Move) and isinstance(node.to.owner, fx.Neighbour)
        for node in fx.walk(effect)
    ):
        ctx.emit(fx.AtOnce(fx.As(ref, effect, each, slot)))
    else:
        ctx.emit(fx.As(ref, effect, each, slot))
    return inner


def _bind_moods(ctx: Context, clauses: Sequence[Clause]) -> None:
    """A "may" covers its own clause and those after it."""
    at = next((i for i, c in enumerate(clauses) if c.mood == "may" and not c.is_rule), None)
    if at is None or any(clause.link in ("or", "to") for clause in clauses[1 : at + 1]):
        bind_links(ctx, clauses)
        return
    if at:
        bind_links(ctx, clauses[:at])
    # In "each player may discard a card, then draws one", the -s shows that the "may" has ended.
    later = (i for i, c in enumerate(clauses) if i > at and c.link in ("and", "then"))
    end = next((i for i in later if clauses[i].verb.tokens()[0].plural), len(clauses))
    optional = [clauses[at]._replace(mood="", subject=None), *clauses[at + 1 : end]]
    offer(ctx, lambda: bind_links(ctx, optional), words_of(ctx, optional))
    if clauses[end:]:
        _bind_moods(ctx, [clauses[end]._replace(link=""), *clauses[end + 1 :]])


def offer(ctx: Context, bind: Callable[[], object], words: str) -> None:
    slot, effect = ctx.new_slot(), ctx.collect(bind)
    if isinstance(effect, fx.May):
        ctx.emit(effect)  # "If you like, you may" asks once.
        return
    ctx.emit(fx.May(effect, words, slot))
    ctx.tried, ctx.offer = Tried(slot, ctx.acting, ctx.in_loop), None


def words_of(ctx: Context, clauses: Sequence[Clause], *, with_subject: bool = False) -> str:
    first = clauses[0].phrase if with_subject else clauses[0].verb
    words = " ".join(ctx.text[first.tokens()[0].start : _last_word(clauses[-1]).end].split())
    return words[:1].lower() + words[1:]


def _last_word(clause: Clause) -> Token:
    """Leaves out a rider such as "(their choice)", which is no part of the option."""
    kept = [rider for rider in clause.riders if rider.name in ("for_each", "times", "lasting")]
    return (kept[-1] if kept else clause.verb).tokens()[-1]


def bind_links(ctx: Context, clauses: Sequence[Clause]) -> None:
    """From the loosest link to the tightest: "to", "then", "or", "and"."""
    links = [clause.link for clause in clauses[1:]]
    first = clauses[0]._replace(subject=None)
    if links[:1] == ["to"] and first.verb.name == "choose_player":
        # "Choose an opponent to discard a card" is no cost.
        bind_clause(ctx, first)
        assert ctx.player is not None
        chosen = Who(ctx.player.ref, "each" if ctx.player.how == "each" else "fixed", first.phrase)
        _bind_segment(ctx, [clauses[1]._replace(link="", mood="must"), *clauses[2:]], chosen)
    elif cuts := _between_bargains(links):
        _bind_options(ctx, [first, *clauses[1:]], cuts)
    elif "to" in links:
        at = links.index("to") + 1
        start = max((i for i in range(1, at) if clauses[i].link == "then"), default=0)
        if start:
            bind_links(ctx, clauses[:start])
        _bind_cost(ctx, [first, *clauses[1:]][start:at], clauses[at:])
    elif "or" in links and "then" in links:
        at = links.index("then") + 1
        bind_links(ctx, clauses[:at])
        _bind_inner(ctx, clauses[at:])
    elif "or" in links:
        cuts = [at for at, link in enumerate(links, 1) if link in ("or", ",")]
        _bind_options(ctx, [first, *clauses[1:]], cuts)
    else:
        for clause in (first, *clauses[1:]):
            if clause.subject or (clause.mood == "may" and not clause.is_rule):
                _bind_inner(ctx, [clause])
            else:
                bind_clause(ctx, clause)


def _between_bargains(links: Sequence[str]) -> list[int]:
    """Where "A to B, or C to D" divides into options that each have their own cost."""
    return [
        at + 1
        for at, link in enumerate(links)
        if link == "or" and "to" in links[:at] and "to" in links[at:]
    ]


def _bind_options(ctx: Context, clauses: Sequence[Clause], cuts: Sequence[int]) -> None:
    options = [clauses[start:end] for start, end in pairwise([0, *cuts, len(clauses)])]
    bind_modes(
        ctx,
        [
            (words_of(ctx, o, with_subject=bool(o[0].subject)), partial(_bind_inner, ctx, o))
            for o in options
        ],
        clauses[0].phrase,
        compulsory=clauses[0].mood == "must" or ctx.acting != fx.You(),
    )


def _bind_inner(ctx: Context, clauses: Sequence[Clause]) -> None:
    """Clauses inside a cost or a mode, whose subject is already acting unless they name another."""
    if clauses[0].subject:
        bind_chain(ctx, clauses)
    else:
        _bind_moods(ctx, clauses)


def _bind_cost(ctx: Context, cost: Sequence[Clause], effect: Sequence[Clause]) -> None:
    means_the_price = any(clause.phrase.says("its") for clause in effect)
    answered = () if means_the_price or not cost[0].verb.has("discard") else ctx.cards[-1:]
    price = as_cost(ctx.collect(lambda: bind_links(ctx, cost)), cost[0].phrase)
    for mention in answered:
        ctx.mention(mention)  # In "discard a card to copy it", "it" is not the card discarded.
    ctx.emit(fx.Pay(price, ctx.collect(lambda: _bind_inner(ctx, effect))))


def as_cost(effect: fx.Effect, phrase: Phrase) -> fx.Effect:
    if fx.contains(effect, fx.Lasting) or not fx.contains(
        effect, fx.Move, fx.Change, fx.Transfer, fx.SkipTurns, fx.Show
    ):
        raise misread(phrase)

    def in_full(node: fx.Node) -> fx.Node:
        if isinstance(node, fx.Change) and node.how == "subtract":
            return fx.changed(node, how="pay")
        return fx.changed(node, paying=True) if isinstance(node, fx.Transfer) else node

    return fx.rewrite(effect, in_full)


def bind_modes(
    ctx: Context,
    options: Sequence[tuple[str, Callable[[], object]]],
    phrase: Phrase,
    count: int = 1,
    *,
    compulsory: bool = False,
) -> None:
    modes, slot = [], ctx.new_slot()
    for words, bind in options:
        # What one mode mentions is not there to be referred to after another.
        with ctx.meanwhile(cards=ctx.cards, player=ctx.player, number=ctx.number):
            effect = ctx.collect(bind)
        modes.append(fx.Mode(words, effect, compulsory or _is_a_price(effect)))
    if any(node == UNSAID for node in fx.walk(tuple(modes))):
        raise misread(phrase)
    ctx.emit(fx.Attempt(fx.Modes(tuple(modes), count), slot))
    ctx.tried = Tried(slot, ctx.acting, ctx.in_loop)


def _is_a_price(effect: fx.Effect) -> bool:
    """Whether the first thing that an effect does is to give up something of the actor's own."""
    for node in fx.walk(effect):
        if isinstance(node, fx.ChooseCards):
            owner = getattr(getattr(node.among, "among", None), "owner", None)
            return owner in (fx.Actor(), fx.You()) and node.purpose in (
                "discard",
                "destroy",
                "give",
            )
        if isinstance(node, fx.Change | fx.Transfer | fx.Draw | fx.Move):
            return getattr(node, "how", "") in ("pay", "subtract") or getattr(node, "paying", False)
    return False


@STEPS.of("make", "request")
def _make(ctx: Context, phrase: Phrase) -> None:
    mood = "must" if phrase.name == "make" else "may"
    clause = Clause("", phrase.one("players"), mood, phrase.one("action"), (), phrase)
    _bind_segment(ctx, [clause], None)

"""Points and counters in a step: how many, of what, and from whom."""

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, Sum
from magicnumbers.language.names import words_of
from magicnumbers.language.resolving.amounts import parameter
from magicnumbers.language.resolving.discourse import ANY_KIND, Context
from magicnumbers.language.resolving.players import has_a_victim_in_view, some_victim

_FROM_THE_PLAYER = ("steal stock", "strip")
_ON_CARDS = ("add counters", "remove counters", "move counters")
_FROM_THE_SUPPLY = ("gain", "award", "add counters", "deal", "heal")


def summed(c: Context, do: fx.Do, draft: Sum, before: list[fx.Effect]) -> fx.Do:
    """A choice of player that the amount depends on is added to `before`."""
    discourse = c.discourse
    stock = draft.stock
    if stock is None:
        stock = next(
            (t.stock for t in reversed(discourse.taken) if t.stock is not None), discourse.counted
        )
        after = words_of(discourse.source.text[draft.span[1] :])[:2]
        is_banked = do.verb == "pay" and after in (("to", "the"), ("into", "the"))
        if stock is None and is_banked:
            # What is paid to the bank is money, if players have just one number.
            schema = discourse.source.schema
            numbers = {n.name for n in schema.all(fx.PlayerNumber)}
            numbers |= {n.name for n in schema.all(fx.StartingStock)}
            stock = numbers.pop() if len(numbers) == 1 else None
        stock = stock if _is_the_only_one_meant(c, do, draft, stock) else None
        is_of_cards = (
            discourse.taken and discourse.taken[-1].cards and discourse.taken[-1].stock is None
        )
        is_in_doubt = is_of_cards and do.verb != "gain" and not is_banked
        is_marker = stock in discourse.own_counters | discourse.counters_on_others
        if discourse.counted == ANY_KIND != stock:  # "If it has a token, remove one".
            stock, is_in_doubt = ANY_KIND, is_in_doubt or do.verb not in ("lose", *_ON_CARDS)
        if stock is None or is_in_doubt or _could_be_cards(c, draft):
            raise draft.refusal(
                "this does not say what is counted", 'Add "points", or the name of a counter.'
            )
        draft = fx.changed(draft, is_marker=is_marker)
    owner = c.read(draft.owner)
    if owner and do.verb in ("gain", "steal stock") and not do.player and owner != do.who:
        do = fx.changed(do, verb="steal stock", player=owner)
    elif do.verb == "steal stock" and not do.player:
        do = fx.changed(do, player=c.read(some_victim(c, draft)))
    elif _is_taken(c, draft, stock) and do.verb == "gain" and has_a_victim_in_view(c):
        raise draft.refusal("this does not say from whom", 'Say "gain", or "from that player".')
    elif _is_taken(c, draft, stock) and do.verb == "remove counters":
        advice = 'Say "remove" them, and go on with "and gain that much" if you keep them.'
        raise draft.refusal("it is not clear whether you keep these", advice)
    elif do.verb == "award" and (owner or c.doer != c.you or _is_from_you(c, draft, stock)):
        do = fx.changed(do, verb="transfer")
    elif (
        do.verb in ("lose", "pay")
        and draft.is_marker
        and do.who == fx.YOU
        and (stock in discourse.own_counters or (not stock and discourse.own_counters))
    ):
        do = fx.changed(do, verb="remove counters", cards=c.read(fx.THIS))
    if do.verb == "lose" and draft.is_marker and stock in discourse.counters_on_others:
        raise draft.refusal("this does not say which card the counter is on", 'Add "from it".')
    if do.verb in _ON_CARDS and (stock == fx.POINTS or owner):
        raise draft.refusal("only counters can lie on a card")
    if not stock and do.verb not in _ON_CARDS:
        if (
            "token" not in discourse.source.text[slice(*draft.span)].lower()
            or draft.quantity.many is Many.THE
        ):
            raise draft.refusal(
                "this does not say where the counter is",
                'Add "from this card", or name a kind of token.',
            )
        stock = "token"
    quantity = draft.quantity
    needs_whole = quantity.many is not Many.NUMBER or fx.contains(quantity, d.Share)
    if (
        isinstance(do.player, fx.LabelledPlayers)
        and needs_whole
        and quantity.many is not Many.A
        and not do.cards
    ):
        before.append(fx.Do("choose", do.who, player=do.player))
        do = fx.changed(do, player=fx.PlayerRef(do.player.label))
    source = do.player if do.verb in _FROM_THE_PLAYER else do.who
    source = fx.PlayerRef(source.label) if isinstance(source, fx.LabelledPlayers) else source
    if owner and source not in (owner, fx.PlayerRef(getattr(owner, "label", 0))):
        raise draft.refusal("it is not clear whose these are")
    whole: fx.Amount | None = fx.Stock(source or do.who, stock)
    if c.event and c.event.stock == stock and fx.contains(quantity, d.Share) and not owner:
        whole = fx.AmountRef(c.event.label)  # "If you would lose gold, lose half instead".
    elif do.verb in _FROM_THE_SUPPLY:
        whole = whole if owner else None
    elif do.cards:
        cards = do.cards
        whole = fx.CountersOn(
            fx.CardRef(cards.label, many=fx.are_several(cards))
            if isinstance(cards, fx.LabelledCards)
            else cards,
            stock,
        )
    size = _size(c, draft, whole)
    if (
        quantity.extra
        and c.would
        and c.event
        and (c.event.stock, c.event.verbs[0]) == (stock, do.verb)
    ):
        size = fx.Arithmetic(fx.AmountRef(c.event.label), fx.Operator.PLUS, size)
    return fx.changed(do, amount=size, stock=stock)


def _is_the_only_one_meant(c: Context, do: fx.Do, draft: Sum, stock: str | None) -> bool:
    """Where a text counts several things, a bare number must repeat the step just before."""
    counting = [taken for taken in c.discourse.taken if taken.stock is not None]
    stocks = {c.discourse.counted, *(taken.stock for taken in counting)} - {None, ANY_KIND}
    if len(stocks) < 2 or not counting:
        return True
    sized = [taken.stock for taken in counting if taken.has_amount]
    is_of_another = fx.contains(draft, d.ThatMany) and sized[-1:] not in ([], [stock])
    return do.verb in counting[-1].verbs and not (counting[-1].is_a_cost or is_of_another)


def _is_taken(c: Context, draft: Sum, stock: str | None) -> bool:
    """Whether the verb is "take", of something that players like to have."""
    deed, says = c.discourse.last_deed, c.discourse.says
    if not deed or draft.is_marker or stock == fx.DAMAGE:
        return False
    return says("take", "takes", "grab", "grabs", within=deed.span) and not says("bank", "supply")


def _could_be_cards(c: Context, draft: Sum) -> bool:
    """ "Discard one" is of cards, whatever came before."""
    return (
        c.discourse.source.text[: draft.span[0]]
        .rstrip()
        .lower()
        .removesuffix("s")
        .endswith("discard")
    )


def _size(c: Context, draft: Sum, whole: fx.Amount | None) -> fx.Amount:
    quantity = draft.quantity
    is_open = isinstance(quantity.amount, d.Unknown) and not any(
        "x" in t.verbs for t in c.discourse.taken
    )
    if whole and (quantity.many is Many.ANY_NUMBER or (is_open and not parameter(c))):
        return fx.PickNumber(whole)
    if whole and quantity.many in (Many.ALL, Many.EACH):
        return whole
    if quantity.many is Many.A or (
        quantity.many is Many.THE
        and draft.is_marker
        and not c.discourse.source.text[: draft.span[1]].endswith("s")
    ):
        return fx.ONE
    amount: fx.Amount = c.looking.but(whole=whole, do=c.do).read(quantity.amount)
    if whole and quantity.many is Many.ALL_BUT:
        return fx.Arithmetic(whole, fx.Operator.MINUS, amount)
    if quantity.many is Many.NUMBER and quantity.relation in (None, fx.Relation.EXACTLY):
        return amount
    if quantity.relation is fx.Relation.AT_MOST:
        return fx.PickNumber(amount)
    raise draft.refusal("this does not say how many", "Give a number.")


def _is_from_you(c: Context, draft: Sum, stock: str | None) -> bool:
    """To "give 2 gold" is likely a gift, and to "give 2 poison" is not. Only the writer knows."""
    if draft.is_marker or stock == fx.POINTS:
        return False
    return c.is_paying or c.discourse.choices.whether(draft.span, "whether these come from you")

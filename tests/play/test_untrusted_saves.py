"""A save may have been made by anyone. A senseless one gives an error, and nothing worse."""

import json
from functools import cache
from random import Random

import pytest

from magicnumbers import Card, InputError, check
from magicnumbers import effects as fx
from magicnumbers.api.playing import resume_game
from magicnumbers.core.generator import Script
from magicnumbers.deck import THING
from magicnumbers.effects.encoding import encoded
from magicnumbers.games import CARD_GAMES
from magicnumbers.play import meanings, watchdog
from magicnumbers.play.vetting import vetted
from magicnumbers.verbs import VERBS, lowered
from tests.helpers import DATA as DECKS
from tests.helpers import write
from tests.play.helpers import DATA, make, play_on, sit, table_of

TABLE = fx.Place("table")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.save"


@cache
def harbour_save():
    return sit(deal="Good Catch").save_text()


def with_good_catch(file, effect):
    document = json.loads(harbour_save())
    (card,) = (card for card in document["deck"]["cards"] if card["title"] == "Good Catch")
    card["program"] = encoded(fx.Program((fx.OnPlay(effect),)))
    return write(file, json.dumps(document))


def gain(amount, stock="points"):
    return fx.Do("gain", amount=amount, stock=stock)


def nested(wrap, core, times):
    return wrap(nested(wrap, core, times - 1)) if times else core


def counted_again(amount):
    """Counts the draw pile, and works `amount` out afresh for each card."""
    return fx.Count(fx.AllCards(fx.Place("draw pile"), (fx.Such(fx.at_least(amount)),)))


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        (fx.Do("explode"), "no verb 'explode'"),
        (fx.Do("arrive", cards=fx.THIS), "not something that a card can do"),
        (fx.Do("end the round"), "needs a game with rounds"),
        (fx.Do("destroy", cards=fx.AllCards(fx.Place("attic"))), "no zone 'attic'"),
        (gain(fx.Setting(fx.YOU, "luck")), "no setting 'luck'"),
        (gain(fx.Stat(fx.THIS, "luck")), "no stat 'luck'"),
        (gain(fx.GameNumber("tally")), "no number 'tally'"),
        (fx.Do("destroy"), 'lacks its "cards"'),
        (fx.Do("gain", amount=fx.ONE), 'lacks its "name"'),
        (fx.Do("roll", amount=fx.ONE), "do not fit together"),
        (fx.Do("destroy", cards=fx.CardRef(7)), "label 7, which nothing defines"),
        (gain(fx.Number(10**40)), "out of range"),
        (gain(fx.Dice(10**9, 6)), "out of range"),
        (gain(fx.Dice(1, 0)), "no sides"),
        (gain(fx.ONE, "gold" * 9_999), "too long"),
        (fx.Modes(fx.YOU, ()), "cannot be made"),
        (fx.Steps((gain(fx.ONE),) * 9_999), "more than 5,000 parts"),
        (nested(lambda inner: fx.May(fx.YOU, inner), gain(fx.ONE), 30), "nested too deep"),
        (nested(lambda inner: fx.Steps((inner,)), gain(fx.ONE), 60), "nested more than"),
        (gain(nested(counted_again, fx.ONE, 12)), "nested too deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_senseless_program_is_refused_as_the_save_opens(file, effect, cause):
    with pytest.raises(InputError, match=f"the program of Good Catch is refused, as .*{cause}"):
        resume_game(with_good_catch(file, effect))


def test_a_program_that_would_run_for_ever_is_stopped_when_it_is_played(file, monkeypatch):
    sitting = resume_game(with_good_catch(file, gain(nested(counted_again, fx.ONE, 9))))
    before = table_of(sitting)
    with monkeypatch.context() as patch:
        patch.setattr(watchdog, "PATIENCE", 0.2)
        with pytest.raises(InputError, match="takes far too long"):
            make(sitting, "Play Good Catch")
    assert table_of(sitting) == before


def test_a_program_that_fails_only_as_it_runs_is_refused_then(file):
    # This takes an amount for the number of a card.
    mistaken = fx.Do("destroy", cards=fx.CardRef(1, fx.Part.AMOUNT))
    effect = fx.Steps((fx.Step(gain(fx.Number(5_000), "gold"), 1), mistaken))
    sitting = resume_game(with_good_catch(file, effect))
    with pytest.raises(InputError, match="one of its cards cannot be played"):
        make(sitting, "Play Good Catch")
    assert sitting.scene(None).players[0].figures == {"score": 0}


def test_no_word_of_a_program_reaches_the_generated_code():
    word, schema = "'); raise SystemExit('injected", CARD_GAMES["dvorak"].schema
    cards = fx.AllCards(TABLE, (fx.IsA(word, word), fx.Printed(fx.Field.TEXT, word)))
    steps = (
        gain(fx.Stock(fx.YOU, word), word),
        fx.If(fx.Fact(fx.YOU, word, word), gain(fx.CountersOn(cards, word))),
        fx.May(fx.YOU, fx.Do("offer", player=fx.YOU, words=word), word),
        fx.Modes(fx.YOU, (fx.Mode(fx.Do("destroy", cards=cards), word),)),
    )
    abilities = (
        fx.Usable(fx.Steps(steps), (word,), words=word),
        fx.Trigger(fx.Happening(("play", "gain"), cards=cards, stock=word), gain(fx.ONE)),
    )
    program = vetted(encoded(fx.Program(abilities)), schema, stays=True)
    source = Script(lowered(program, stays=True), schema).source
    assert "do_offer" in source
    assert "injected" not in source


@pytest.mark.parametrize("deck", ["magic-numbers", DECKS / "practice.yaml"], ids=str)
def test_all_that_the_compiler_makes_passes_the_vetting(deck):
    checked = check(deck)
    schema = CARD_GAMES[checked.deck.game].schema
    for each in checked.cards:
        stays = each.card.kind == THING
        assert vetted(encoded(each.program), schema, stays=stays) == each.program


@cache
def busy_save():
    """It has lasting effects, a written card and lines done by hand."""
    sitting = resume_game(DATA / "format-1-by-hand.json")
    make(sitting, "Done")
    sitting.add_card(
        Card("Tithe", "Thing", "Whenever an opponent plays a Thing, steal 1 point from them.")
    )
    return play_on(sitting, 6).save_text()


def places_in(part):
    for key in list(part) if isinstance(part, dict) else range(len(part)):
        yield part, key
        if isinstance(part[key], dict | list):
            yield from places_in(part[key])


def mutated(document, random):
    """Half of the changes put one part of a program in another's place, which is well typed."""
    programs = [place for place in places_in(document) if place[1] == "program"]
    nodes = [place for holder, key in programs for place in places_in(holder[key])]
    is_subtle = random.random() < 0.5
    holder, key = random.choice(nodes if is_subtle else list(places_in(document)))
    alike = [other[name] for other, name in nodes if name == key] + [*VERBS] * (key == "verb")
    junk = [
        None,
        True,
        -1,
        0,
        99,
        10**30,
        1.5,
        "",
        "x" * 9_000,
        "\ud800",
        [],
        [[]],
        {},
        {"is": "You"},
    ]
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(random.choice(alike if is_subtle else junk)))
    return document


def fate_of(seed, file):
    random, document = Random(seed), json.loads(busy_save())
    if seed % 4 == 0:
        # Then the game begins from the stored table, which is no more to be trusted.
        document["first_check"] = "another"
    write(file, json.dumps(mutated(document, random)))
    try:
        play_on(resume_game(file), 10, seed).save(file, force=True)
    except InputError:
        return "refused"
    return "played"


def test_a_mutated_save_is_played_or_refused(file, monkeypatch):
    monkeypatch.setattr(meanings, "changes_of_meaning", lambda *_: [])
    fates = [fate_of(seed, file) for seed in range(100)]
    assert min(fates.count("played"), fates.count("refused")) >= 20

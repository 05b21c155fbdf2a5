"""The JSON Schemas say what the loaders do."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from magicnumbers.base.bundled import DECKS, TEMPLATES
from magicnumbers.deck.loader import CARD_KEYS, DECK_KEYS
from magicnumbers.deck.rules import OPTIONS
from magicnumbers.playtest import card_checks, card_position, pinks_stage, script
from tests.helpers import DATA, ROOT

DECK, PLAYTEST = (
    json.loads((TEMPLATES / f"{name}.schema.json").read_text(encoding="utf-8"))
    for name in ("deck", "playtest")
)


def load(path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def keys(schema, name=None):
    return set((schema["definitions"][name] if name else schema)["properties"])


def test_the_schemas_are_valid_and_agree():
    Draft7Validator.check_schema(DECK)
    Draft7Validator.check_schema(PLAYTEST)
    shared = DECK["definitions"].keys() - {"theme"}
    assert all(PLAYTEST["definitions"][name] == DECK["definitions"][name] for name in shared)


def test_the_deck_schema_has_the_loaders_keys():
    assert keys(DECK) == set(DECK_KEYS)
    assert keys(DECK, "card") == set(CARD_KEYS)
    assert keys(DECK, "rules") == {name for options in OPTIONS.values() for name in options}
    assert DECK["definitions"]["game"]["enum"] == list(OPTIONS)


def test_the_deck_schema_has_the_themes_keys():
    theme = load(TEMPLATES / "theme.yaml")
    assert keys(DECK, "theme") == set(theme)
    for name, section in DECK["definitions"]["theme"]["properties"].items():
        assert set(section.get("properties", ())) == set(
            theme[name] if isinstance(theme[name], dict) else ()
        )
    Draft7Validator(DECK).validate({"cards": [], "theme": theme})


def test_the_schema_allows_each_rule_option_its_whole_range():
    validator = Draft7Validator(DECK)
    for options in OPTIONS.values():
        for name, allowed in options.items():
            for setting in (allowed[0], allowed[-1]):
                validator.validate({"cards": [], "rules": {name: setting}})
            assert not validator.is_valid({"cards": [], "rules": {name: 10**10}})


def test_the_playtest_schema_has_the_loaders_keys():
    own = card_position.OWN_PILES
    assert keys(PLAYTEST) == set(script.FILE_KEYS)
    assert keys(PLAYTEST, "playtest") == set(script.PLAYTEST_KEYS)
    assert keys(PLAYTEST, "player") == {*card_position.SEAT_KEYS, *own, *pinks_stage.SEAT_KEYS}
    assert keys(PLAYTEST, "expect") == {*card_checks.GAME_CHECKS, *pinks_stage.GAME_CHECKS}
    assert keys(PLAYTEST, "player_expect") == {
        *card_checks.PLAYER_CHECKS,
        *own,
        *pinks_stage._PLAYER_CHECKS,
    }


@pytest.mark.parametrize(
    "path",
    sorted([*DECKS.rglob("*.yaml"), *DATA.glob("*.yaml"), *DATA.glob("decks/*.yaml")]),
    ids=lambda path: path.relative_to(ROOT).as_posix(),
)
def test_our_own_files_fit_their_schemas(path):
    document = load(path)
    if "cards" not in document and "playtests" not in document:
        pytest.skip("neither a deck nor playtests")
    Draft7Validator(PLAYTEST if "playtests" in document else DECK).validate(document)


@pytest.mark.parametrize(
    ("schema", "document"),
    [
        (DECK, {"cards": [{"title": "Pot"}]}),
        (DECK, {"cards": [{"title": "Pot", "type": "Thing", "txet": "Hum."}]}),
        (DECK, {"cards": [{"title": "Pot", "type": "Thing", "copies": -1}]}),
        (PLAYTEST, {"playtests": [{"players": {"Ann": {"hnad": []}}}]}),
        (PLAYTEST, {"playtests": [{"players": {}, "steps": [{"expect": {"taly": 3}}]}]}),
    ],
)
def test_mistakes_do_not_fit(schema, document):
    assert not Draft7Validator(schema).is_valid(document)

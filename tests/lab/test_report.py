"""The report, in a real browser."""

import os
import shlex

import pytest

from magicnumbers import UsageError, simulate
from tests.browsers import chromium
from tests.helpers import ROOT, cli, write
from tests.lab.decks import action, brawl, harbour, numbers, priced, thing, write_deck

HOSTILE = '</script><img src=x onerror="document.title=1"> 3'


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


def test_it_is_one_file_that_fits_a_phone_and_sorts_its_cards(browser, tmp_path):
    report = tmp_path / "report.html"
    deck = numbers(tmp_path, action(HOSTILE, "Draw a card.", value=3))
    simulate(deck, games=10, bots="greedy,random", report=report)
    page = browser.new_page(viewport={"width": 360, "height": 700})
    fetched, errors = [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.on("pageerror", errors.append)
    page.goto(report.as_uri())

    assert (fetched, errors) == ([report.as_uri()], [])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("h2").all_inner_texts() == [
        *("Findings", "Seat advantage", "Length", "How rounds end", "Resources over time"),
        *("Comebacks", "Skill against luck", "Cards", "Method"),
    ]
    assert page.locator("table").bounding_box()["width"] <= 360
    page.get_by_role("button", name="Drawn").click()
    drawn = [int(n) for n in page.locator("tbody td:nth-child(3)").all_inner_texts()]
    assert drawn == sorted(drawn, reverse=True) and drawn[0] > drawn[-1]
    page.get_by_role("searchbox").fill("onerror")
    assert page.locator("tbody tr:visible th").inner_text().startswith(HOSTILE)
    assert page.locator("img").count() == 0


def test_it_states_its_assumptions(tmp_path):
    deck = harbour(tmp_path, action("Mime", "Act out a film.", manual=True))
    simulate(deck, games=2, offer_rate=0.25, report=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "offers are accepted 25% of the time" in page
    assert "Manual cards were played as blanks: Mime." in page
    assert "Skill against luck" in page


def test_it_shows_a_loop_that_careful_bots_avoid(tmp_path, monkeypatch):
    monkeypatch.setattr("magicnumbers.core.table.MAX_CHAIN", 600)
    echo = thing("Echo", "Gain 1 point. Whenever you gain points, gain 1 point.", copies=20)
    deck = write_deck(tmp_path / "echo.yaml", [echo, action("Win", "You win.", copies=60)])
    run = simulate(deck, games=10, players=2, report=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert run.to_json()["loops"] == []
    assert "An endless loop runs through Echo." in page
    assert "<h3>Echo</h3><code>magicnumbers replay " in page


def test_the_pinks_report_shows_what_matters_there(tmp_path):
    simulate("pinks", games=10, bots="random", report=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    for chart in ("Winning margin", "Handicap", "NOS cards used in a game", "The stock"):
        assert f"<h3>{chart}</h3>" in page


@pytest.mark.parametrize("name", ["mine.html", "mine.html/inside.html", "."])
def test_a_report_that_cannot_be_written_is_refused_before_any_game(tmp_path, name):
    mine, calls = write(tmp_path / "mine.html", "My own page"), []
    with pytest.raises(UsageError):
        simulate(harbour(tmp_path), report=tmp_path / name, progress=lambda *at: calls.append(at))
    assert (calls, mine.read_text()) == ([], "My own page")


def test_it_says_what_won_what_was_too_dear_and_how_resources_went(tmp_path):
    palace = priced("Palace", "Charm", 40, "Gain 1 {gold}.", copies=4)
    deck = brawl(tmp_path, palace, priced("Coup", "Trick", 4, "You win the game.", copies=3))
    run = simulate(deck, games=60, players=2, bots="random,greedy", report=tmp_path / "report.html")
    document, page = run.to_json(), (tmp_path / "report.html").read_text(encoding="utf-8")
    won_by = {each["kind"]: each for each in document["won_by"]}
    assert won_by["card"]["name"] == "Coup" and "no life loses" in won_by["rule"]["name"]
    assert won_by["card"]["games"] + won_by["rule"]["games"] == 60
    headlines = [finding.headline for finding in run.findings]
    assert {"Palace is too dear to play.", "Coup often ends the game."} <= set(headlines)
    life = next(each for each in document["resources"] if each["name"] == "life")
    assert 10 >= life["winners"][0] > life["winners"][2] > life["others"][2]
    for words in ("Gain 1 gold.", "<h3>Life</h3>", f"<b>{document['median_turns']}</b> median"):
        assert words in page


def test_runaway_games_are_counted_and_the_longest_can_be_replayed(tmp_path):
    cards = [
        action("Luck", "Flip a coin. If heads, you win the game.", copies=4),
        thing("Rock", copies=26),
    ]
    run = simulate(write_deck(tmp_path / "deck.yaml", cards), games=100, players=2, bots="random")
    (finding,) = [each for each in run.findings if each.headline == "Some games run on and on."]
    assert run.to_json()["runaways"]["count"] > 5
    story = cli(*shlex.split(finding.command, posix=os.name != "nt")[1:]).stdout
    turns = story.count("'s turn")
    assert f"The longest took {turns}." in finding.evidence


def test_the_halfway_leader_is_whoever_the_bots_think_is_ahead():
    run = simulate(ROOT / "tests/bots/decks/poison.yaml", games=40, players=2, bots="greedy,random")
    comebacks = run.to_json()["comebacks"]
    assert comebacks["of"] > 30 and comebacks["value"] < 0.25


def test_doubt_about_manual_cards_comes_before_any_other_finding(tmp_path):
    def first_finding(copies):
        mime = action("Mime", "Act out a film.", manual=True, copies=copies)
        locked = action("Locked", "Play this only if you control 40 Things. Draw a card.", copies=4)
        return simulate(harbour(tmp_path, mime, locked), games=40, bots="random").findings[0]

    assert first_finding(1).headline == "Locked is never played."
    assert first_finding(4).headline.startswith("These figures are doubtful")

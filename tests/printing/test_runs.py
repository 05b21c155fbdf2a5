import pytest
from PIL import Image

from magicnumbers.api.printing import print_deck
from magicnumbers.base.bundled import DECKS
from tests.helpers import cli
from tests.printing.paper import deck_file, pages_of


@pytest.fixture
def run(tmp_path):
    """Writes the deck, prints it, and gives what was said and the titles on the paper."""

    def run(cards, *options, **settings):
        output = tmp_path / "cards.pdf"
        output.unlink(missing_ok=True)
        result = cli("print", deck_file(tmp_path, *cards, **settings), "-o", output, *options)
        assert result.exit_code == 0, result.stderr
        pages = pages_of(output) if output.exists() else []
        faces = [page.text(card) for page in pages for card in page.cards()]
        return result.stdout, [face.split("Thing")[0].split("Rules")[0] for face in faces]

    return run


def test_only_new_and_changed_cards_are_printed_and_the_old_ones_listed(run):
    run(["Tug", "Barge", "Wreck", {"title": "Buoy", "copies": 3}, "Gull"])
    said, titles = run(
        [
            "Ferry",
            {"title": "Gull", "copies": 3},
            {"title": "Barge", "text": "Draw a card."},
            "Tug",
            {"title": "Buoy", "copies": 2},
        ],
        "--changed",
    )
    assert titles == ["Ferry", "Gull", "Gull", "Barge"]
    assert said.splitlines()[1:] == [
        "Take these out of the box:",
        "  Barge (1 copy; changed)",
        "  Wreck (1 copy; no longer in the deck)",
        "  Buoy (1 copy; keep 2)",
        "This is print run 2. To make it again, use --since 1.",
    ]


def test_with_nothing_changed_nothing_is_written(run):
    assert run(["Tug"], "--changed")[1] == ["Tug"]
    said, titles = run([{"title": "Tug", "manual": True}], "--changed")
    assert titles == [] and said.startswith("Nothing to print")


def test_a_run_that_went_wrong_can_be_made_again(run):
    run(["Tug"])
    run(["Tug", "Ferry"], "--changed")
    assert run(["Tug", "Ferry"], "--since", "1")[1] == ["Ferry"]


def test_a_proof_and_a_build_are_not_print_runs(run, tmp_path):
    run(["Tug"])
    run(["Tug", "Ferry"], "--proof")
    print_deck(tmp_path / "harbour.yaml", tmp_path / "built.pdf")
    assert run(["Tug", "Ferry"], "--changed")[1] == ["Ferry"]


def test_chosen_cards_count_as_printed_and_the_others_do_not(run):
    run(["Tug"], description="Sail.")
    cards = ["Tug", "Ferry", "Gull"]
    assert run(cards, "--only", "gull", description="Sail.")[1] == ["Gull"]
    assert run(cards, "--changed", description="Sail.")[1] == ["Ferry"]
    said, titles = run(cards, "--changed", description="Row.")
    assert titles == ["Harbour"] and "Rules cards (1 copy; changed)" in said


def test_a_record_from_the_first_release_still_knows_its_cards(run, tmp_path):
    (tmp_path / "harbour.printed.json").write_text(
        '{"about": "Made by magicnumbers, to remember which cards have been printed.", '
        '"format": 1, "runs": [{"run": 1, "date": "2026-12-29", '
        '"box": [["Tug", "4784d01a89f8a090", 2]]}]}'
    )
    said, titles = run([{"title": "Tug", "text": "Draw a card.", "copies": 2}, "Buoy"], "--changed")
    assert titles == ["Buoy"]
    assert "print run 2" in said


def test_a_redrawn_picture_is_a_change(run, tmp_path):
    cards = [{"title": "Tug", "image": "tug.png"}, "Gull"]
    Image.new("RGB", (9, 9), "red").save(tmp_path / "tug.png")
    run(cards)
    Image.new("RGB", (90, 90), "blue").save(tmp_path / "tug.png")
    assert run(cards, "--changed")[1] == ["Tug"]


def test_drafts_wait_until_asked_for(run):
    cards = ["Tug", {"title": "Raft", "draft": True}]
    assert run(cards)[1] == ["Tug"]
    assert run(cards, "--changed", "--drafts")[1] == ["Raft"]


@pytest.mark.parametrize(
    "record", ["my notes", "[]", '{"format": 1, "runs": [3]}', '{"format": 2}']
)
def test_a_record_that_cannot_be_read_is_left_alone(tmp_path, record):
    deck, path = deck_file(tmp_path, "Tug"), tmp_path / "harbour.printed.json"
    path.write_text(record)
    changed = cli("print", deck, "-o", tmp_path / "cards.pdf", "--changed")
    assert changed.exit_code == 2 and path.name in changed.stderr
    whole = cli("print", deck, "-o", tmp_path / "cards.pdf")
    assert whole.exit_code == 0 and "could not be remembered" in whole.stderr
    assert path.read_text() == record


def test_a_bundled_decks_runs_are_kept_with_the_users_data(tmp_path, monkeypatch):
    monkeypatch.setenv("MAGICNUMBERS_DATA", str(tmp_path / "data"))
    cli("print", "pinks", "-o", tmp_path / "cards.pdf")
    assert (tmp_path / "data" / "pinks.printed.json").is_file()
    assert not list(DECKS.glob("*.json"))
    assert "Nothing" in cli("print", "pinks", "-o", tmp_path / "cards.pdf", "--changed").stdout


def test_someone_elses_pdf_is_not_replaced_and_no_run_is_remembered(tmp_path):
    (output := tmp_path / "cards.pdf").write_bytes(b"%PDF-1.4 my thesis")
    assert cli("print", deck_file(tmp_path, "Tug"), "-o", output).exit_code == 2
    assert output.read_bytes() == b"%PDF-1.4 my thesis" and not list(tmp_path.glob("*.json"))


def test_a_deck_with_nothing_to_print_says_so(tmp_path):
    result = cli("print", deck_file(tmp_path, {"draft": True}), "-o", tmp_path / "cards.pdf")
    assert result.exit_code == 1 and "no cards to print" in result.stderr

"""The long work behind the page's buttons."""

import io
import multiprocessing
import re
import time
import zipfile
from pathlib import Path

import pypdfium2
import pytest

SHEETS = {"paper": "a4", "backs": "none"}


def wait_for(workshop, path, key):
    deadline = time.monotonic() + 120
    while not (state := workshop.get(path).json).get(key):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return state


def begin(workshop, kind, options):
    return f"/tasks/{workshop.post(f'/tasks/{kind}', options).json['id']}"


def run(workshop, kind, options):
    task = begin(workshop, kind, options)
    state, file = wait_for(workshop, task, "finished"), workshop.get(f"{task}/file")
    workshop.post(f"{task}/collected")
    return state, file


def test_the_pdf_of_changed_cards_holds_only_those(workshop, harbour):
    run(workshop, "pdf", SHEETS)
    harbour.write_text(harbour.read_text().replace("Destroy a Ship.", "Steal a Ship."))
    state, file = run(workshop, "pdf", {**SHEETS, "changed": True})
    with pypdfium2.PdfDocument(file.body) as pdf:
        text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert "Steal a Ship." in text
    assert "Two Tugs" not in text
    assert "Force Nine" in state["result"]["pull"][0]


def test_a_card_that_cannot_be_printed_is_named_and_may_be_passed_over(workshop, harbour):
    harbour.write_text(harbour.read_text().replace("Force Nine", "Force Nine 嵐"), "utf-8")
    state, file = run(workshop, "pdf", SHEETS)
    assert (state["refusal"]["canCarryOn"], file.status) == (True, 404)
    assert "Force Nine" in state["refusal"]["problems"][0]["message"]
    assert run(workshop, "pdf", {**SHEETS, "carry_on": True})[1].body.startswith(b"%PDF")


@pytest.mark.parametrize("format, inside", [("lackey", "/plugininfo.txt"), ("png", "/back.png")])
def test_an_export_of_several_files_comes_as_a_zip(workshop, format, inside):
    state, file = run(workshop, "export", {"format": format})
    assert state["result"]["name"] == f"harbour-{format}.zip"
    assert any(name.endswith(inside) for name in zipfile.ZipFile(io.BytesIO(file.body)).namelist())


def test_a_saved_object_points_at_sheets_that_stay_beside_the_deck(workshop, harbour):
    state, _ = run(workshop, "export", {"format": "tts"})
    folder = harbour.parent / "build" / "harbour-tts"
    assert str(folder) in state["result"]["summary"]
    sheets = re.findall(r'"FaceURL": "file:///(.*?)"', (folder / "harbour.json").read_text("utf-8"))
    assert sheets
    assert all(Path(folder.anchor, sheet).is_file() for sheet in sheets)


def test_a_simulation_shows_progress_and_can_be_stopped_with_a_report(workshop):
    task = begin(workshop, "simulation", {"games": 100_000, "players": 2, "bot": "random"})
    assert wait_for(workshop, task, "done")["total"] >= 100_000
    workshop.post(f"{task}/stop")
    assert "before they were stopped" in wait_for(workshop, task, "finished")["result"]["summary"]
    report = workshop.get(f"{task}/report")
    assert b"Harbour" in report.body
    assert "sandbox allow-scripts;" in report.headers["Content-Security-Policy"]


def test_the_impact_of_a_card_that_is_not_saved_yet(start_workshop, tmp_path):
    (tmp_path / "pebbles.yaml").write_text(
        "cards:\n- {title: Pebble, type: Thing, copies: 30, text: "
        "'If you control three or more Things, you win.'}"
    )
    card = {"title": "Checkmate", "type": "Action", "text": "You win the game."}
    state, _ = run(start_workshop("pebbles.yaml"), "impact", {"card": card})
    assert state["result"]["verdict"] == "too strong"


def test_closing_the_workshop_ends_its_work(workshop):
    before = set(multiprocessing.active_children())
    begin(workshop, "simulation", {"games": 100_000, "players": 2, "bot": "random"})
    [worker] = set(multiprocessing.active_children()) - before
    workshop.close()
    assert not worker.is_alive()

"""The long work behind the page's buttons."""

import io
import multiprocessing
import re
import time
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from magicnumbers import load_deck, print_deck
from magicnumbers.api.printing import print_runs
from tests.browsers import button
from tests.workshop.pages import edit_file, tab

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


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as pages:
        return " ".join(page.get_textpage().get_text_range() for page in pages)


def test_cards_count_as_printed_only_once_the_page_has_their_pdf(visit, harbour):
    print_deck(harbour, harbour.with_name("first.pdf"), remember=True)
    edit_file(harbour, "Destroy a Ship.", "Steal a Ship.")
    page = visit(harbour)
    tab(page, "Print")
    with page.expect_response("**/tasks/pdf"):
        button(page, "PDF of changed cards").dblclick()
    page.reload()
    expect(page.get_by_text("Ready to download")).to_be_visible()
    expect(page.get_by_text("Force Nine (1 copy; changed)")).to_be_visible()
    assert print_runs(load_deck(harbour)) == [1]

    with page.expect_response("**/collected"), page.expect_download() as first:
        page.get_by_role("link", name="harbour-changes.pdf").click()
    assert print_runs(load_deck(harbour)) == [1, 2]
    page.get_by_label("Paper").select_option("A4")
    with page.expect_download() as second:
        button(page, "Make the last changes again").click()
    for text in (text_of(each.value.path()) for each in (first, second)):
        assert "Steal a Ship." in text
        assert "Two Tugs" not in text


def test_a_copy_knows_which_cards_of_the_bundled_deck_were_printed(
    start_workshop, tmp_path, monkeypatch
):
    monkeypatch.setenv("MAGICNUMBERS_DATA", str(tmp_path / "data"))
    print_deck("pinks", tmp_path / "all.pdf", remember=True)
    start_workshop("pinks").post("/folder/copy", {"file": "pinks", "name": "PINKs"})
    assert print_deck(tmp_path / "my-pinks.yaml", tmp_path / "more.pdf", changed=True).pages == 0


def test_a_draft_that_was_printed_is_not_called_changed(harbour, tmp_path):
    harbour.write_text(harbour.read_text() + "  - {title: Two Tugs, type: Action, draft: true}\n")
    print_deck(harbour, tmp_path / "all.pdf", drafts=True, remember=True)
    printed = print_deck(harbour, tmp_path / "more.pdf", changed=True)
    assert printed.summary == "no card needs printing since print run 1"
    assert printed.pull == ("Two Tugs (1 copy; a draft)",)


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


def test_a_simulation_outlasts_a_reload_stops_with_a_report_and_goes_out_of_date(visit, harbour):
    page = visit(harbour)
    tab(page, "Simulate")
    page.get_by_label("Games").fill("100000")
    page.get_by_label("Players").fill("2")
    page.get_by_label("Bots").select_option("Careless")
    with page.expect_response("**/tasks/simulation"):
        button(page, "Run the simulation").click()
    page.reload()
    expect(page.get_by_title("Running")).to_be_visible()
    expect(page.locator("progress[value]:not([value='0'])")).to_be_visible()
    with page.expect_response("**/report") as answer:
        button(page, "Stop here").click()
    expect(page.get_by_text("before they were stopped")).to_be_visible()
    assert "sandbox allow-scripts;" in answer.value.headers["content-security-policy"]
    report = page.frame_locator("iframe").locator("body")
    expect(report).to_contain_text("careless bots")
    assert not re.search(r"magicnumbers \w+ |--\w|random bots|\w_\w", report.inner_text())

    expect(page.get_by_text("before its latest changes")).to_be_hidden()
    edit_file(harbour, "Destroy a Ship.", "Steal a Ship.")
    expect(page.get_by_text("before its latest changes")).to_be_visible()


def test_closing_the_workshop_ends_its_work(workshop):
    before = set(multiprocessing.active_children())
    begin(workshop, "simulation", {"games": 100_000, "players": 2, "bot": "random"})
    [worker] = set(multiprocessing.active_children()) - before
    workshop.close()
    assert not worker.is_alive()

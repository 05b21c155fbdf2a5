"""Output arrives whole or not at all, and never at the cost of someone else's file."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from magicnumbers import UsageError
from magicnumbers.base.files import replace_file, write_file
from magicnumbers.base.outputs import RECORD, write_folder, write_output
from tests.helpers import ROOT, cli, open_in_a_viewer, write

needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def deck_with(folder, text):
    return write(
        folder / "deck.yaml",
        f"""
        description: Made by magicnumbers
        cards:
          - {{title: Kettle, type: Action, text: {text}, copies: 12}}
          - {{title: Pot, type: Action, text: You win., copies: 4}}
        """,
    )


#: Each command that writes one file, up to the option that names it.
COMMANDS = {
    "cards": ("print", "-o"),
    "calibration": ("print", "--calibrate", "-o"),
    "report": ("simulate", "--games=2", "--jobs=1", "--report"),
    "playtest": ("replay", "--playtest"),
    **{f: ("export", f, "-o") for f in ("wiki", "csv", "mush", "dvorax", "mush-table", "lackey")},
}
each_kind = pytest.mark.parametrize("kind", COMMANDS)


def make(kind, deck, path, *flags):
    return cli(*COMMANDS[kind], path, deck, *flags)


@each_kind
def test_an_unchanged_output_is_replaced(tmp_path, kind):
    make(kind, deck_with(tmp_path, "Draw a card."), path := tmp_path / "out.zip")
    first = path.read_bytes()
    assert make(kind, deck_with(tmp_path, "You win."), path).exit_code == 0
    assert path.read_bytes() != first or kind == "calibration"


@each_kind
def test_an_output_that_was_edited_needs_force(tmp_path, kind):
    make(kind, deck := deck_with(tmp_path, "Draw a card."), path := tmp_path / "out.zip")
    path.write_bytes(edited := path.read_bytes() + b"# My note\n")
    result = make(kind, deck, path)
    assert (result.exit_code, path.read_bytes()) == (2, edited)
    assert "has been changed since it was made" in result.stderr
    assert make(kind, deck, path, "--force").exit_code == 0
    assert path.read_bytes() != edited


@each_kind
def test_an_output_of_another_kind_needs_force(tmp_path, kind):
    deck, path = deck_with(tmp_path, "Draw a card."), tmp_path / "out.zip"
    make("mush" if kind != "mush" else "wiki", deck, path)
    other = path.read_bytes()
    assert (make(kind, deck, path).exit_code, path.read_bytes()) == (2, other)


@each_kind
@pytest.mark.parametrize("flags", [(), ("--force",)])
def test_no_output_replaces_a_deck_or_a_save(tmp_path, kind, flags):
    deck = deck_with(tmp_path, "Draw a card.").rename(tmp_path / "deck.zip")
    save = tmp_path / "save.zip"
    save.write_bytes((ROOT / "tests/play/data/format-1-dvorak.json").read_bytes())
    before = contents(tmp_path)
    assert "is a deck, which no output replaces" in make(kind, deck, deck, *flags).stderr
    assert "is a saved game" in make(kind, deck, save, *flags).stderr
    assert contents(tmp_path) == before


def test_a_moved_folder_still_knows_its_outputs(tmp_path):
    write_output(tmp_path / "here" / "page", b"1", "wiki")
    moved = (tmp_path / "here").rename(tmp_path / "there")
    write_output(moved / "page", b"2", "wiki")
    assert contents(moved) == {"page": b"2"}


def test_commands_that_write_to_one_folder_at_once_all_keep_their_files(tmp_path):
    for data in (b"1", b"2"):
        with ThreadPoolExecutor(8) as pool:
            jobs = [pool.submit(write_output, tmp_path / n, data, "wiki") for n in "abcdefgh"]
        assert [job.exception() for job in jobs] == [None] * 8
    assert contents(tmp_path) == dict.fromkeys("abcdefgh", b"2")


def test_a_copied_file_never_replaces_a_different_one(tmp_path):
    write_file(tmp_path / "boat.png", b"Made by magicnumbers")
    with pytest.raises(UsageError, match="already there"):
        write_file(tmp_path / "boat.png", b"another")


def test_a_folder_keeps_the_files_of_another_kind(tmp_path):
    write_folder(tmp_path, {"card.png": b"1"}, "png")
    write_folder(tmp_path, {"plugininfo.txt": b"1"}, "lackey")
    assert contents(tmp_path) == {"card.png": b"1", "plugininfo.txt": b"1"}


KILLED = """
import os, sys
from pathlib import Path
from magicnumbers.base.outputs import write_folder

moves, replace = iter(range(int(sys.argv[2]), -1, -1)), Path.replace
Path.replace = lambda *paths: replace(*paths) if next(moves) else os._exit(9)
write_folder(Path(sys.argv[1]), {"a": b"2", "sets/b": b"2", "new": b"2"}, "lackey")
"""


@pytest.mark.parametrize("moves", range(5))
def test_the_run_after_a_killed_one_works_and_tidies_up(tmp_path, moves):
    write_folder(tmp_path, {"a": b"1", "sets/b": b"1", "old": b"1"}, "lackey")
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path, str(moves)]).returncode == 9
    write_folder(tmp_path, {"a": b"3", "sets/b": b"3"}, "lackey")
    assert contents(tmp_path) == {"a": b"3", "sets/b": b"3"}


def test_the_export_after_one_that_met_a_locked_file_works(tmp_path, monkeypatch):
    plugin = tmp_path / "plugin"
    make("lackey", deck_with(tmp_path, "Gain 1 point."), plugin)
    with monkeypatch.context() as patch:
        open_in_a_viewer(patch, "pot.jpg")
        assert "close it" in make("lackey", deck_with(tmp_path, "Gain 2 points."), plugin).stderr
    assert make("lackey", deck_with(tmp_path, "Gain 3 points."), plugin).exit_code == 0
    assert b"Gain 3 points." in contents(plugin)["sets/carddata.txt"]
    assert not list(plugin.rglob("*.tmp"))


def test_a_folder_loses_only_our_stale_files(tmp_path):
    write_folder(tmp_path, {"kept": b"1", "a/stale": b"1", "edited": b"1"}, "png")
    (tmp_path / "edited").write_bytes(b"mine")
    (tmp_path / "added").write_bytes(b"mine")
    write_folder(tmp_path, {"kept": b"2"}, "png")
    assert contents(tmp_path) == {"kept": b"2", "edited": b"mine", "added": b"mine"}


def test_a_folder_is_not_written_over_a_file_the_user_edited(tmp_path):
    write_folder(tmp_path, {"a": b"1", "b": b"1"}, "png")
    (tmp_path / "b").write_bytes(b"mine")
    with pytest.raises(UsageError, match="--force"):
        write_folder(tmp_path, {"a": b"2", "b": b"2"}, "png")
    assert contents(tmp_path) == {"a": b"1", "b": b"mine"}


def test_a_full_disk_leaves_earlier_output_whole(tmp_path, monkeypatch):
    write_folder(tmp_path, {"a": b"1", "b": b"1", "stale": b"1"}, "png")
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        write_bytes(path, data[:2])
        if len(data) > 2:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(UsageError, match="No space left"):
        write_folder(tmp_path, {"a": b"2", "b": b"too long"}, "png")
    assert contents(tmp_path) == {"a": b"1", "b": b"1", "stale": b"1"}


def test_no_name_leads_out_of_the_folder(tmp_path):
    with pytest.raises(UsageError, match="outside"):
        write_folder(tmp_path / "out", {"../escaped": b"1"}, "png")
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("record", [b"{", b"[1]", b"\xff", b'{"../mine": ["png", ["0"]]}'])
def test_a_damaged_record_is_ignored(tmp_path, record):
    (tmp_path / RECORD).write_bytes(record)
    write_folder(tmp_path, {"a": b"1"}, "png")
    assert contents(tmp_path) == {"a": b"1"}


def test_a_file_and_a_folder_in_each_others_way_are_named(tmp_path):
    (tmp_path / "file").write_bytes(b"mine")
    with pytest.raises(UsageError, match="not an ordinary file"):
        replace_file(tmp_path, b"1")
    with pytest.raises(UsageError, match="where its folder must go"):
        replace_file(tmp_path / "file" / "inside", b"1")


@needs_unix
def test_replacing_keeps_a_files_link_and_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"1")
    real.chmod(0o600)
    link.symlink_to(real)
    replace_file(link, b"2")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"2",
        0o600,
    )

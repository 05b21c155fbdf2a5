"""Output arrives whole or not at all, and never at the cost of someone else's file."""

import sys
from pathlib import Path

import pytest

from magicnumbers import UsageError
from magicnumbers.base.files import MANIFEST, SIGNATURE, replace_file, write_file, write_folder

needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_only_our_own_file_is_replaced_unasked(tmp_path):
    path = tmp_path / "out.txt"
    write_file(path, SIGNATURE.encode())
    write_file(path, b"no longer signed")
    with pytest.raises(UsageError, match="--force"):
        write_file(path, b"new")
    assert path.read_bytes() == b"no longer signed"
    write_file(path, b"new", force=True)
    assert contents(tmp_path) == {"out.txt": b"new"}


def test_a_folder_loses_only_our_stale_files(tmp_path):
    write_folder(tmp_path, {"kept": b"1", "a/stale": b"1", "edited": b"1"})
    (tmp_path / "edited").write_bytes(b"mine")
    (tmp_path / "added").write_bytes(b"mine")
    write_folder(tmp_path, {"kept": b"2"})
    assert contents(tmp_path) == {"kept": b"2", "edited": b"mine", "added": b"mine"}


def test_a_folder_is_not_written_over_a_file_the_user_edited(tmp_path):
    write_folder(tmp_path, {"a": b"1", "b": b"1"})
    (tmp_path / "b").write_bytes(b"mine")
    with pytest.raises(UsageError, match="--force"):
        write_folder(tmp_path, {"a": b"2", "b": b"2"})
    assert contents(tmp_path) == {"a": b"1", "b": b"mine"}


def test_a_full_disk_leaves_earlier_output_whole(tmp_path, monkeypatch):
    write_folder(tmp_path, {"a": b"1", "b": b"1", "stale": b"1"})
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        write_bytes(path, data[:2])
        if len(data) > 2:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(UsageError, match="No space left"):
        write_folder(tmp_path, {"a": b"2", "b": b"too long"})
    assert contents(tmp_path) == {"a": b"1", "b": b"1", "stale": b"1"}


def test_no_name_leads_out_of_the_folder(tmp_path):
    with pytest.raises(UsageError, match="outside"):
        write_folder(tmp_path / "out", {"../escaped": b"1"})
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("manifest", [b"{", b"[1]", b"\xff", b'{"../mine": "0"}'])
def test_a_damaged_manifest_is_ignored(tmp_path, manifest):
    (tmp_path / MANIFEST).write_bytes(manifest)
    write_folder(tmp_path, {"a": b"1"})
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

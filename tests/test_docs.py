"""The manual's examples, run as a reader would run them."""

import re
import shlex
import shutil

import pytest

from tests.helpers import ROOT, cli, write

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_commands_in_the_readme_work_in_order(folder):
    shutil.copytree(ROOT / "decks" / "playtests", folder / "decks" / "playtests")
    lines = "".join(examples("README.md", "sh")).splitlines()
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("magicnumbers ")]

    for command in commands:
        result = cli(*command)
        assert result.exit_code == 0, (command, result.output)

    assert (folder / "cards.pdf").read_bytes().startswith(b"%PDF")


def test_ci_runs_the_test_line_of_the_readme():
    (line,) = (example.strip() for example in examples("README.md", "sh") if "pytest" in example)

    assert line in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


def test_the_first_playtest_in_the_manual_passes(folder):
    result = cli("playtest", write(folder / "mine.yaml", examples("docs/playtests.md", "yaml")[0]))

    assert "1 passed, 0 failed" in result.stdout


def test_the_python_example_prints_the_deck(folder):
    exec(examples("docs/api.md", "python")[0], {})

    assert (folder / "cards.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))

    assert [target for target in targets if not (page.parent / target).exists()] == []

"""The manual's examples, run as a reader would run them."""

import re
import shlex
import shutil

import pytest

from tests.helpers import ROOT, cli, write

PAGES = sorted(page for folder in ("", "docs", "grammar") for page in (ROOT / folder).glob("*.md"))


def examples(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_commands_in_the_readme_work_in_order(folder):
    # test_bundled_deck.py runs the rest of the folder.
    (playtests := folder / "decks" / "playtests").mkdir(parents=True)
    shutil.copy(ROOT / "decks" / "playtests" / "published.yaml", playtests)
    lines = "".join(examples("README.md", "sh")).splitlines()
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("magicnumbers ")]

    for command in commands:
        result = cli(*command)
        assert result.exit_code == 0, (command, result.output)

    assert (folder / "cards.pdf").read_bytes().startswith(b"%PDF")


def test_ci_runs_the_test_line_of_the_readme():
    (line,) = (example.strip() for example in examples("README.md", "sh") if "pytest" in example)

    assert line in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", examples("docs/playtests.md", "yaml"), ids=["plain", "special"])
def test_the_playtests_in_the_manual_pass(folder, example):
    result = cli("playtest", write(folder / "mine.yaml", example))

    assert "1 passed, 0 failed" in result.stdout


def test_the_python_example_prints_the_deck(folder):
    exec(examples("docs/api.md", "python")[0], {})

    assert (folder / "cards.pdf").read_bytes().startswith(b"%PDF")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_files_and_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))

    for file, heading in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not heading or heading in anchors(target), f"{file}#{heading}"

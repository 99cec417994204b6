import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/api.md", "docs/records.md", "docs/environments.md"]
)
def test_the_first_python_example_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = re.search(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]
    names = {}
    exec(example, names)
    assert names["game"].record().moves


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def links(page):
    """Each one's file, and its anchor or an empty string."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_to_one_of_its_headings(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchors(file).count(anchor) == 1, f"{file.name}#{anchor}"


def test_the_readme_lists_every_page():
    readme, *manual = PAGES
    assert set(manual) - {file for file, _ in links(readme)} == set()


def test_the_pages_that_the_source_names_exist():
    folders = ("src/duellum", "tests", "benchmarks", "examples", "tools", "web/src")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*")]
    texts = [file.read_text("utf-8") for file in files if file.suffix in (".py", ".toml", ".ts")]
    named = {ROOT / path for text in texts for path in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert named - set(PAGES) == set()


def test_nothing_says_to_install_duellum_by_name():
    """It is not on PyPI, so that could fetch a stranger's package."""
    by_name = re.compile(r"""pip install\s+\\?["']?duellum""")
    files = [*PAGES, *ROOT.glob("src/duellum/**/*.py")]
    assert [file.name for file in files if by_name.search(file.read_text("utf-8"))] == []

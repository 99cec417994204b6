import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/api.md", "docs/records.md", "docs/environments.md"]
)
def test_the_python_example_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["game"].record().moves


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_nothing_says_to_install_duellum_by_name():
    """It is not on PyPI, so that could fetch a stranger's package."""
    by_name = re.compile(r"""pip install\s+\\?["']?duellum""")
    files = [*PAGES, *ROOT.glob("src/duellum/**/*.py")]
    assert [file.name for file in files if by_name.search(file.read_text("utf-8"))] == []

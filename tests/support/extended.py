"""A copy of the package with code added to it, as a contributor would add it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import duellum


def extend(folder, additions):
    """Append each text to the file at its path, where the package is `src/duellum`."""
    skipped = shutil.ignore_patterns("*.so", "*.pyd", "static")
    shutil.copytree(Path(duellum.__file__).parent, folder / "src/duellum", ignore=skipped)
    for path, text in additions:
        (folder / path).parent.mkdir(exist_ok=True)
        with (folder / path).open("a", encoding="utf-8") as file:
            file.write(f"\n\n{text}")


def run_python(folder, *arguments):
    """What it prints, which is JSON."""
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder / "src")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def scenarios_passed(folder, *files):
    return run_python(folder, "-m", "duellum", "scenario", "--json", *files)["passed"]

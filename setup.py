"""Compile the engine where a C compiler works, and build the browser client where Node.js does.

The package installs without either. DUELLUM_COMPILE=0 never compiles, and DUELLUM_COMPILE=1 makes
a failure to compile an error. DUELLUM_CLIENT does the same for the client.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

COMPILED = (
    "effects/terms.py",
    "engine/*.py",
    "engine/queries/*.py",
    "engine/steps/*.py",
    "rules/economies.py",
    "rules/fatigue.py",
    "rules/keywords.py",
    "rules/layouts.py",
    "rules/rulebooks.py",
    "records/start.py",
    "api/game.py",
    "bots/*.py",
    "envs/encoder.py",
    "envs/episode.py",
    "envs/menu.py",
    "envs/rows.py",
    "envs/stepping.py",
    "server/tables/position.py",
)
INTERPRETED = {"__init__.py", "refusals.py", "registry.py"}  # Never hot; they would slow the build.
# Direct calls between modules; and no fused float operations, which vary by machine.
FLAGS = ("-fvisibility=hidden", "-fno-plt", "-ffp-contract=off", "-Wno-error")
COMPILE = os.environ.get("DUELLUM_COMPILE")
CLIENT = os.environ.get("DUELLUM_CLIENT")
WEB = Path("web")


def fall_back(error: Exception) -> None:
    if COMPILE == "1":
        raise error
    print(f"duellum: not compiling the engine, which will run slower: {error}", file=sys.stderr)


def check_compiler() -> None:
    """Build an empty extension, to learn in a second what the real build would in a minute."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        command.ensure_finalized()
        command.run()


def extensions() -> list[Extension]:
    # An editable install stays plain, since a stale extension would hide edits.
    if COMPILE == "0" or not {"bdist_wheel", "build", "build_ext"} & set(sys.argv):
        return []
    try:
        check_compiler()
    except Exception as error:
        fall_back(error)
        return []
    from mypyc.build import mypycify

    paths = {path for pattern in COMPILED for path in Path("src/duellum").glob(pattern)}
    sources = sorted(str(path) for path in paths if path.name not in INTERPRETED)
    options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    modules: list[Extension] = mypycify(
        [*options, *sources], opt_level="2", debug_level="0", group_name="duellum._compiled"
    )
    for module in modules if os.name == "posix" else ():
        module.extra_compile_args = [*module.extra_compile_args, *FLAGS]
    return modules


class BuildAllOrNothing(build_ext):
    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            fall_back(error)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)


def build_client(destination: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise FileNotFoundError("it needs Node.js 20.19 or later, and npm is not on the PATH")
    locked, installed = WEB / "package-lock.json", WEB / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < locked.stat().st_mtime:
        subprocess.run([npm, "ci", "--include=dev", "--no-audit", "--no-fund"], cwd=WEB, check=True)
    options = ["--outDir", str(destination.resolve()), "--emptyOutDir"]
    subprocess.run([npm, "run", "build", "--", *options], cwd=WEB, check=True)


class BuildWithClient(build_py):
    def run(self) -> None:
        super().run()
        if CLIENT == "0":
            return
        static = Path("src" if self.editable_mode else self.build_lib, "duellum/server/static")
        try:
            build_client(static)
        except (OSError, subprocess.CalledProcessError) as error:
            shutil.rmtree(static, ignore_errors=True)
            if CLIENT == "1":
                sys.exit(f"duellum: cannot build the browser client: {error}")
            print(f"duellum: leaving out the browser client: {error}", file=sys.stderr)


setup(
    ext_modules=extensions(),
    cmdclass={"build_ext": BuildAllOrNothing, "build_py": BuildWithClient},
)

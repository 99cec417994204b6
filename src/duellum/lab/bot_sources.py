"""The source of a user's bots, found without running it."""

import ast
import sys
from collections.abc import Iterable, Iterator
from importlib.machinery import PathFinder
from pathlib import Path, PurePosixPath

from duellum.bots.registry import is_bundled
from duellum.lab.job import Job

_GAMES_SEARCHED = 10_000  # A job's bots take turns, so by then each has had one.
_INSTALLED = {"site-packages", "dist-packages"}


def bots_of(job: Job, games: int) -> set[str]:
    return {spec for index in range(min(games, _GAMES_SEARCHED)) for spec in job.seated(index)}


def bot_sources(specs: Iterable[str]) -> dict[str, bytes]:
    """The bots' modules and those they import, by relative path. Installed ones are left out."""
    wanted = [spec.partition(":")[0].strip() for spec in specs if not is_bundled(spec)]
    sources: dict[str, bytes] = {}
    while wanted:
        for place, file in _files(wanted.pop()):
            if str(place) not in sources:
                source = sources[str(place)] = file.read_bytes()
                wanted.extend(_imports(source, place.parent.parts))
    return dict(sorted(sources.items()))


def _files(name: str) -> Iterator[tuple[PurePosixPath, Path]]:
    """The files that importing a dotted name would run, and their places on the import path."""
    parts = name.split(".")
    if parts[0] == "duellum" or parts[0] in sys.stdlib_module_names:
        return
    folders = [*sys.path, str(Path.cwd())]
    for depth, part in enumerate(parts):
        spec = PathFinder.find_spec(part, folders)
        if spec is None:
            return
        folders = list(spec.submodule_search_locations or ())
        file = Path(spec.origin or "")
        if file.suffix == ".py" and file.is_file() and _INSTALLED.isdisjoint(file.parts):
            yield PurePosixPath(*parts[: depth + bool(folders)], file.name), file


def _imports(source: bytes, package: tuple[str, ...]) -> Iterator[str]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return  # Should a bot ever import it, the game's failure says so.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            for alias in node.names:
                yield ".".join(filter(None, (*base, node.module, alias.name)))

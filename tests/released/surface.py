"""Every public name, argument, command and flag, one fact a line.

With a release installed, `python -m tests.released.surface` prints the fixture.
"""

import inspect
from importlib import import_module
from importlib.metadata import entry_points

import gymnasium
from typer.main import get_command

MODULES = ("duellum", "duellum.envs")
# What the manual and the examples import besides, and what a saved policy names.
OTHERS = (
    "duellum.lab.statistics.wilson",
    "duellum.envs.sb3.CardPolicy",
    "duellum.envs.sb3.Games",
    "duellum.envs.sb3_env.Observations",
    "duellum.envs.sb3_file.SavedPolicy",
    "duellum.envs.sb3_network.CardNetwork",
)
# A program gets these from the library, so how they are made is not public.
RECEIVED = ("Game", "View", "Record", "Move", "Bot", "Layout", "CardNetwork", "SavedPolicy")
BASES = (ValueError, tuple)


def facts():
    names = [f"{module}.{name}" for module in MODULES for name in import_module(module).__all__]
    for path in [*names, *OTHERS]:
        module, _, name = path.rpartition(".")
        yield from _of_value(path, getattr(import_module(module), name))
    yield from (f"gymnasium {name}" for name in gymnasium.registry if name.startswith("duellum/"))
    (script,) = entry_points(group="console_scripts", name="duellum")
    yield from _of_command("$ duellum", get_command(import_module(script.module).app))


def _of_value(path, value):
    yield path
    if not inspect.isclass(value):
        yield from _of_call(path, value)
        return
    if path in OTHERS:
        if value.__name__ not in RECEIVED:
            yield from _of_call(path, value)
        return
    ours = [each for each in value.__mro__ if each.__module__.startswith("duellum")]
    yield from (f"{path} is a {each.__name__}" for each in value.__mro__ if each in BASES)
    if value.__name__ == "Move":  # Compiled, and the manual lists one member.
        yield from [f"{path}.kind"] * hasattr(value, "kind")
        return
    members = {name for each in ours for name in (*vars(each), *inspect.get_annotations(each))}
    for name in sorted(name for name in members if not name.startswith("_")):
        yield f"{path}.{name}"
        if inspect.isfunction(member := getattr(value, name, None)):
            yield from _of_call(f"{path}.{name}", member)


def _of_call(path, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_KEYWORD, each.VAR_POSITIONAL):
            continue
        yield f"{path} takes {each.name}"
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{path} takes {each.name} at {place}"
        if each.default is each.empty:
            yield f"{path} needs {each.name}"
        elif isinstance(each.default, int | float | str | None):
            yield f"{path} has {each.name}={each.default!r}"


def _of_command(path, command):
    yield path
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        is_argument = each in arguments
        names = [f"#{arguments.index(each)}"] if is_argument else each.opts + each.secondary_opts
        for name in names:
            yield f"{path} {name} {'alone' if getattr(each, 'is_flag', False) else 'VALUE'}"
            if each.multiple or each.nargs == -1:
                yield f"{path} {name} many times"
            if each.required:
                yield f"{path} needs {name}"
    for name, each in getattr(command, "commands", {}).items():
        yield from _of_command(f"{path} {name}", each)


if __name__ == "__main__":
    print("\n".join(facts()))
